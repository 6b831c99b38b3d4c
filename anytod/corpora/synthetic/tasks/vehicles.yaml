- name: tyre_fitting
  about: ["Buy and fit new tyres", "Booking assistant for a tyre centre"]
  slots:
    - names: [tyre_size, size, dimensions]
      about: ["size printed on the tyre", "tyre dimensions"]
      ask: ["What size are they?", "What's the size on the sidewall?"]
      values: ["205/55 R16", "195/65 R15", "225/45 R17", "175/65 R14", "235/40 R18", "215/60 R16", "255/35 R19", "185/60 R15"]
      say: ["the size is {}", "the sidewall says {}", "it takes {}", "they're {}"]
      answers: ["just been out with a torch, {}", "{} if I've copied it right"]
      changes: ["that was the spare, the size I need is {}"]
    - names: [quantity, tyre_count, how_many]
      about: ["number of tyres", "how many tyres are replaced"]
      ask: ["How many tyres?", "How many need replacing?"]
      kind: count
      say: ["I need {} tyres", "{} of them", "replace {}", "{} new ones"]
      answers: ["{}, they're practically bald", "the garage told me {}"]
      changes: ["may as well do {} tyres"]
    - names: [range, tyre_model, product_line]
      about: ["tyre range chosen", "which model of tyre"]
      ask: ["Which range would you like?", "Road Saver, Rain Master or Track Attack?"]
      listed:
        Road Saver: ["Road Saver", "Saver", "budget range"]
        Rain Master: ["Rain Master", "rain range", "wet-grip range"]
        Track Attack: ["Track Attack", "track range", "sporty range"]
      say: ["I'll go for the {}", "fit the {}", "the {} will do me", "I want the {} on it"]
      answers: ["the {}, had them last time", "reviews say the {}"]
      changes: ["on second thoughts fit the {}"]
      any: ["any range", "whatever's in stock"]
    - names: [fitting_time, slot, time]
      about: ["time of the fitting", "when the car comes in"]
      ask: ["What time can you come in?", "Which fitting slot suits?"]
      kind: time
      say: ["I'll be there at {}", "fit them at {}", "the {} slot", "I can bring the car at {}"]
      answers: ["{}, I can nip out of work", "is {} free?"]
      changes: ["I'm stuck at work, make the fitting {}"]
    - names: [alignment, add_tracking, wheel_alignment]
      about: ["whether wheel alignment is added", "the tracking is done too"]
      ask: ["Would you like wheel alignment too?", "Shall we do the tracking?"]
      yes_no:
        "yes": ["do the alignment too", "add tracking", "get the wheels pointing straight while it's in"]
        "no": ["no alignment", "skip the tracking", "the alignment's been done already"]
  requests:
    - names: [book_fitting, buy_tyres]
      about: ["user wants new tyres fitted", "books a tyre replacement"]
      slots: [tyre_size, quantity, range, fitting_time, alignment]
      say: ["my tread's nearly gone", "need new rubber on the car", "I'd like to get some tires put on.", "{quantity} tyres in {tyre_size} please", "can you put the {range} on my car?", "got a slot at {fitting_time}?", "I want {quantity} of the {range}, size {tyre_size}, fitted at {fitting_time}.", "after some {tyre_size}"]
      done: "{quantity} tyres will be fitted at {fitting_time}."
  together: ["{quantity}, size {tyre_size}", "the {range} at {fitting_time}", "{tyre_size} in the {range}", "{quantity} tyres and I'll come at {fitting_time}", "they're {tyre_size}, I need {quantity}, the {range} ideally"]
  actions:
    - names: [ask_locking_nut, lost_wheel_key]
      about: ["user asks about locking wheel nuts", "question on a missing wheel key"]
      say: ["do you need my locking nut?", "what if I've lost the wheel key", "can you get the security bolts off", "is it that little socket in the glovebox?", "1 bolt looks different, is that a problem", "Can you drill out the anti-theft ones?"]
      reply: "Bring the key if you can; we can remove them without it."
    - names: [ask_old_tyres, disposal_info]
      about: ["user asks what happens to the old tyres", "question about disposal"]
      say: ["what happens to the old tyres?", "is disposal included", "do they get recycled", "can I keep one for a swing?", "do I have to take the worn ones home", "They don't go to landfill, do they?"]
      reply: "We recycle them unless you want them."
    - names: [ask_legal_tread, minimum_depth]
      about: ["user asks the legal tread depth", "question on minimum tread"]
      say: ["what's the legal tread depth?", "what's the minimum allowed", "is 2 mm still ok?", "could I get points for them being worn", "how does the coin test work", "When do they count as bald?"]
      reply: "The legal minimum is 1.6 mm."
    - names: [ask_pressure, inflation_advice]
      about: ["user asks what pressure to use", "wants inflation advice"]
      say: ["what pressure should they be?", "how much do I inflate them", "is 32 psi about right?", "do I add air for a heavy load", "how hard should I pump them", "How many bar?"]
      reply: "Use the figures inside the driver's door."
  facts:
    - names: [price_each, unit_price]
      about: ["price of each tyre fitted"]
      nouns: ["price per tyre", "unit price"]
      say: ["how much each?", "what are they a corner"]
      value: "84"
    - names: [fitting_duration, wait_time]
      about: ["how long fitting takes"]
      nouns: ["fitting duration", "waiting time"]
      say: ["how long will I be waiting?", "is it quick"]
      value: "40 minutes"
    - names: [centre_address, branch_location]
      about: ["address of the tyre centre"]
      nouns: ["centre's address", "branch location"]
      say: ["where are you?", "where do I bring it"]
      value: "22 Foundry Lane"
  chatter: ["the potholes round here are shocking", "I do a lot of motorway miles", "cars are a money pit"]

- name: roadworthiness_test
  about: ["Book an MOT or a retest", "Assistant at a vehicle inspection station"]
  slots:
    - names: [registration, plate, reg_number]
      about: ["registration of the vehicle", "its licence plate"]
      ask: ["What's the registration?", "Can I have the plate?"]
      kind: code
      say: ["the reg is {}", "plate {}", "it's registered as {}", "my number plate is {}"]
      answers: ["{}, I had to look out the window", "erm, {}"]
      changes: ["that's my wife's plate, mine is {}"]
    - names: [vehicle_class, test_class, vehicle_type]
      about: ["class of vehicle tested", "what sort of vehicle it is"]
      ask: ["What sort of vehicle is it?", "Which class is it?"]
      listed:
        motorcycle: ["motorcycle", "motorbike", "bike"]
        car: ["car", "hatchback", "saloon"]
        minibus: ["minibus", "small bus", "sixteen-seater"]
        light_goods: ["light goods vehicle", "van", "goods van"]
      say: ["it's a {}", "test my {}", "the vehicle is a {}", "I'm bringing a {}"]
      answers: ["a {}, getting on a bit", "just a normal {}"]
      changes: ["the {} is due first, so test that"]
    - names: [expiry, certificate_ends, due_date]
      about: ["day the current certificate expires", "when the present test runs out"]
      ask: ["When does the current one expire?", "What's the due date?"]
      kind: date
      say: ["it runs out {}", "the certificate expires {}", "it's only valid until {}", "the old one lapses {}"]
      answers: ["{}, I've cut it fine", "the reminder says {}"]
      changes: ["checked online and it expires {}"]
    - names: [test_day, appointment, inspection_date]
      about: ["day of the test", "date the vehicle is inspected"]
      ask: ["Which day for the test?", "When can you bring it?"]
      kind: date
      say: ["test it {}", "I'll bring it {}", "book me in {}", "I'd like the inspection {}"]
      answers: ["{} if you've a gap", "I can spare it {}"]
      changes: ["I need it that day, test it {} instead"]
      any: ["any day for the test", "whenever you have a gap"]
    - names: [failed_on, fail_item, defect]
      about: ["what the vehicle failed on", "defect listed at the first test"]
      ask: ["What did it fail on?", "Which defect was listed?"]
      values: ["headlamp aim", "emissions", "handbrake", "wiper blades", "corrosion", "suspension", "horn", "brake pads", "steering play"]
      say: ["it failed on {}", "the sheet lists {}", "the defect was {}", "you marked it down for {}"]
      answers: ["only {}, annoyingly", "{}, all sorted now"]
      changes: ["that was an advisory, the fail was {}"]
    - names: [waiting, wait_on_site, stays]
      about: ["whether the customer waits during the test", "the driver stays on site"]
      ask: ["Will you wait while we test it?", "Are you staying on site?"]
      yes_no:
        "yes": ["I'll wait while you do it", "I'm staying on site", "I'll sit in reception"]
        "no": ["I'll leave it with you", "I won't be waiting", "I'll drop it and go"]
  requests:
    - names: [book_test, annual_inspection]
      about: ["user wants the yearly vehicle test", "books a roadworthiness inspection"]
      slots: [registration, vehicle_class, expiry, test_day, waiting]
      say: ["MOT time again", "I need my sticker renewed", "Got a letter saying it's due to be checked.", "my {vehicle_class} needs its MOT", "mine runs out {expiry}, can you do it {test_day}?", "MOT for {registration} please", "Could you see my {vehicle_class}, reg {registration}, {test_day}? It expires {expiry}.", "any MOT slots {test_day}"]
      done: "{registration} is booked in {test_day}."
    - names: [book_retest, recheck]
      about: ["user wants a retest after a fail", "brings a repaired vehicle back"]
      slots: [registration, failed_on, test_day]
      say: ["it didn't pass and I've had it fixed", "need a second go", "retest for {registration}", "it failed on {failed_on}, can I bring it back {test_day}?", "{registration} has had the {failed_on} put right", "Can you look at it again {test_day} now it's mended?"]
      done: "Retest booked {test_day}."
  together: ["{vehicle_class}, {registration}", "expires {expiry}, so test it {test_day}", "{registration}, failed on {failed_on}", "{test_day} please, it runs out {expiry}", "it was {failed_on} and I can come {test_day}"]
  actions:
    - names: [ask_drive_expired, lapsed_rules]
      about: ["user asks about driving with an expired certificate", "question on the rules once it lapses"]
      say: ["can I drive with an expired certificate?", "what are the rules once it lapses", "is there a grace period?", "do I get 14 days' leeway", "would the police stop me on the way to you", "Am I still insured if it's overdue?"]
      reply: "You may only drive it to a booked test."
    - names: [ask_drive_failed, after_fail_rules]
      about: ["user asks about driving away after a fail", "question on what a fail means"]
      say: ["can I drive away if it fails?", "what does a fail mean for me", "do you keep it if it doesn't pass", "could I still get home in it if it flunks?", "must you be the ones to put it right", "Are you allowed to hold on to it?"]
      reply: "You can take it away unless a defect is dangerous."
    - names: [ask_documents, papers_needed]
      about: ["user asks which documents to bring", "question about papers"]
      say: ["which documents do I bring?", "need any papers?", "do you want the V5", "should I dig out the logbook", "is ID required?", "Do you need to see my 2023 sheet?"]
      reply: "No documents are needed."
    - names: [ask_warning_light, dashboard_lamp]
      about: ["user asks if a warning light matters", "question about a dashboard lamp"]
      say: ["does a warning light matter?", "is a lamp on the dashboard a fail", "the orange engine symbol's on, will that count", "what about an airbag icon?", "ABS is glowing at me, is that bad", "Do you look at what's lit up behind the wheel?"]
      reply: "Engine, airbag and ABS lights are all fails."
  facts:
    - names: [test_fee, price]
      about: ["fee for the test"]
      nouns: ["test fee", "price"]
      say: ["how much is it?", "what do you charge for it"]
      value: "49"
    - names: [tester, examiner]
      about: ["name of the tester"]
      nouns: ["tester's name", "name of the examiner"]
      say: ["who's testing it?", "who's on the ramp that day"]
      value: "Wes"
    - names: [bay, test_lane]
      about: ["bay to drive into"]
      nouns: ["bay number", "test lane"]
      say: ["which bay do I pull into?", "where do I put it when I arrive"]
      value: "bay 3"
  chatter: ["I dread this every year", "she's been a faithful old thing", "I've even cleaned it specially"]

- name: van_hire
  about: ["Hire a van or keep it longer", "Reservations for a self-drive van firm"]
  slots:
    - names: [van_size, van, vehicle_group]
      about: ["size of van", "which van group is hired"]
      ask: ["What size of van?", "Which van would you like?"]
      listed:
        Small: ["small van", "little one", "compact van"]
        Long Wheelbase: ["long wheelbase", "long one", "LWB"]
        Luton: ["Luton", "box van", "box truck"]
        Tipper: ["tipper", "dump-bed one", "tipping one"]
      say: ["I need a {}", "a {} should fit it all", "give me the {}", "the van should be a {}"]
      answers: ["a {}, it's mostly boxes", "my mate reckons a {}"]
      changes: ["I've seen the pile now, I'd better have the {}"]
    - names: [pickup_city, from_branch, collect_in]
      about: ["city where the van is collected", "the pick-up branch"]
      ask: ["Where will you collect it?", "Which branch are you starting from?"]
      kind: city
      say: ["I'll collect in {}", "pick-up from {}", "starting in {}", "I'd get it from the {} branch"]
      answers: ["{} is nearest me", "your {} depot, if it's still there"]
      changes: ["it's easier to collect in {} actually"]
    - names: [return_city, to_branch, drop_in]
      about: ["city where the van is returned", "the drop-off branch"]
      ask: ["Where will you return it?", "Which branch will you leave it at?"]
      kind: city
      say: ["I'll return it in {}", "drop-off in {}", "leaving it at {}", "it ends up in {}"]
      answers: ["{}, that's where I'm headed", "I'll finish up in {}"]
      changes: ["plans changed, I'll hand it back in {}"]
    - names: [start_day, hire_date, pickup_date]
      about: ["day the hire starts", "date the van is collected"]
      ask: ["Which day do you need it?", "When does the hire start?"]
      kind: date
      say: ["I need it {}", "the hire starts {}", "collecting {}", "I'll take it out {}"]
      answers: ["{}, bright and early", "my helpers are free {}"]
      changes: ["completion's slipped, I need it {}"]
    - names: [agreement, rental_number, contract]
      about: ["number of the rental agreement", "reference of the current hire"]
      ask: ["What's your agreement number?", "Which rental is this?"]
      kind: digits
      say: ["agreement {}", "my rental number is {}", "the contract says {}", "it's hire no. {}"]
      answers: ["the key fob has {} on it", "{}, from the pink sheet"]
      changes: ["I read the wrong line, the agreement is {}"]
    - names: [extension, extra_time, keep_for]
      about: ["how much longer the van is kept", "length of the extension"]
      ask: ["How much longer?", "How long shall I add?"]
      kind: duration
      say: ["another {}", "add {}", "I need it {} more", "extend it by {}"]
      answers: ["{} and I swear that's it", "probably {}"]
      changes: ["it's going slowly, add {} instead"]
  requests:
    - names: [reserve_van, new_hire]
      about: ["user wants to hire a van", "makes a van reservation"]
      slots: [van_size, pickup_city, return_city, start_day]
      say: ["I need something to shift a load of furniture in", "got any vans?", "I'd like to rent one of your vehicles.", "a {van_size} for {start_day}", "one way from {pickup_city} to {return_city}", "anything free in {pickup_city} {start_day}?", "I want a {van_size} from {pickup_city} {start_day}, leaving it in {return_city}.", "can I rent a {van_size}"]
      done: "Your {van_size} will be waiting in {pickup_city}."
    - names: [extend_hire, keep_van]
      about: ["user wants to keep the van longer", "extends a current hire"]
      slots: [agreement, extension]
      say: ["I'm not going to get it back on time", "can I hang on to it a bit?", "need {extension} more", "add {extension} to {agreement}", "running late with rental {agreement}", "Could I have the van for another {extension}?"]
      done: "Extended by {extension}."
  together: ["{pickup_city} to {return_city}", "{van_size}, {start_day}", "ending in {return_city}, starting from {pickup_city}", "{agreement}, another {extension}", "a {van_size} out of {pickup_city} {start_day}"]
  actions:
    - names: [ask_licence, driver_requirements]
      about: ["user asks what licence is needed", "question about driver requirements"]
      say: ["what licence do I need?", "any requirements for the driver", "I'm 22, is that old enough", "I've 3 points, will you still have me?", "I only passed in June, ok?", "Is a normal car license enough?"]
      reply: "A car licence held for a year, and you must be 21."
    - names: [ask_second_driver, share_driving]
      about: ["user asks about a second driver", "question on sharing the driving"]
      say: ["can I add a second driver?", "can we share the driving", "may my brother take a turn at the wheel", "is my partner covered too?", "can 2 of us be named", "What if I get tired and we swap?"]
      reply: "Extra drivers can be added at the desk."
    - names: [ask_fuel_policy, refuelling]
      about: ["user asks about the fuel policy", "question about refuelling"]
      say: ["what's the fuel policy?", "must I refuel it", "does it come with a full tank", "do I top it up before handing it in?", "what if I bring it back on empty", "Is diesel included?"]
      reply: "It goes out full and comes back full."
    - names: [ask_straps, loading_kit]
      about: ["user asks about straps and loading kit", "question on moving equipment"]
      say: ["does it come with straps?", "any loading kit", "can I borrow a trolley", "are there blankets in the back?", "how do I tie a fridge down", "Got a sack barrow I could use?"]
      reply: "Straps, blankets and a trolley are available."
  facts:
    - names: [payload, max_load]
      about: ["weight the van can carry"]
      nouns: ["payload", "maximum load"]
      say: ["how much weight can it take?", "how many kilos can go in"]
      value: "1,100 kg"
    - names: [daily_rate, day_price]
      about: ["hire price per day"]
      nouns: ["daily rate", "price per day"]
      say: ["what's it a day?", "how much is the hire"]
      value: "72"
    - names: [excess, deductible]
      about: ["insurance excess"]
      nouns: ["excess", "deductible"]
      say: ["what do I pay if I scrape it?", "how much am I liable for"]
      value: "750"
  chatter: ["I've never driven anything big", "I own far too much stuff", "my back's already aching"]

- name: escooter_sharing
  about: ["Buy a scooter pass, report a scooter or dispute a charge", "Help bot of a shared e-scooter scheme"]
  slots:
    - names: [pass, bundle, plan]
      about: ["pass being bought", "which scooter bundle"]
      ask: ["Which pass would you like?", "Day Zipper, Week Cruiser or Monthly Commuter?"]
      listed:
        Day Zipper: ["Day Zipper", "Zipper", "24-hour pass"]
        Week Cruiser: ["Week Cruiser", "Cruiser", "seven-day pass"]
        Monthly Commuter: ["Monthly Commuter", "Commuter", "30-day pass"]
      say: ["I'll have the {}", "get me the {}", "the {} suits me", "activate the {}"]
      answers: ["the {}, I'll see how it goes", "think the {} works out cheapest"]
      changes: ["switch my pass to the {}"]
    - names: [city, service_area, town]
      about: ["city the pass is for", "where the scooters will be used"]
      ask: ["Which city?", "Where will you be scooting?"]
      kind: city
      say: ["I'm in {}", "it's for {}", "I'll use it around {}", "valid in {} please"]
      answers: ["{}, just moved here", "mainly {}"]
      changes: ["I meant to say {} for the city"]
    - names: [scooter_id, vehicle_code, qr_number]
      about: ["code on the scooter", "the scooter's ID"]
      ask: ["What's the code on the handlebar?", "Which scooter is it?"]
      kind: code
      say: ["it's scooter {}", "the handlebar says {}", "ID {}", "under the QR it says {}"]
      answers: ["{}, it's half scratched off", "looks like {}"]
      changes: ["that's the one beside it, the scooter is {}"]
    - names: [issue, scooter_problem, report_type]
      about: ["what is wrong with the scooter", "kind of problem reported"]
      ask: ["What's wrong with it?", "What's the problem?"]
      listed:
        brakes: ["has bad brakes", "won't stop properly", "doesn't slow down"]
        flat_battery: ["has a flat battery", "is out of juice", "has no charge"]
        obstruction: ["is causing an obstruction", "is blocking the pavement", "is in everyone's way"]
        vandalised: ["is vandalised", "has been smashed up", "was wrecked on purpose"]
      say: ["it {}", "the scooter {}", "the problem is it {}", "this one {}"]
      answers: ["it {}, someone should come out", "well, it {}"]
      changes: ["I picked the wrong problem, it {}"]
    - names: [charged, amount_billed, taken]
      about: ["amount that was charged", "what the user was billed"]
      ask: ["How much were you charged?", "What amount was taken?"]
      kind: money
      say: ["I was charged {}", "you took {}", "the receipt shows {}", "it billed me {}"]
      answers: ["{}, can you believe it", "a whopping {}"]
      changes: ["looked again, you actually took {}"]
    - names: [expected, correct_amount, should_be]
      about: ["amount the user expected to pay", "what the charge should have been"]
      ask: ["What should it have been?", "How much did you expect?"]
      kind: money
      say: ["it should have been {}", "I expected {}", "the app quoted {}", "the right amount is {}"]
      answers: ["{} at the very most", "by my sums, {}"]
      changes: ["redid the maths, it ought to be {}"]
  requests:
    - names: [buy_pass, get_bundle]
      about: ["user wants to buy a pass", "purchases a scooter bundle"]
      slots: [pass, city]
      say: ["I'm sick of paying by the minute", "do you have a subscription I can get?", "I'd like unlimited scooting.", "one {pass} please", "I want the {pass} for {city}", "set me up to scoot round {city}", "can I get the {pass}?", "I'm spending some time in {city} and want to prepay"]
      done: "Your {pass} is active in {city}."
    - names: [report_scooter, flag_vehicle]
      about: ["user reports a problem scooter", "flags a faulty or badly left vehicle"]
      slots: [scooter_id, issue]
      say: ["one of yours needs attention", "I want to tell you about a dodgy one", "{scooter_id} {issue}", "there's one here that {issue}", "something's up with {scooter_id}", "Just so you know, number {scooter_id} {issue}."]
      done: "We'll send someone to {scooter_id}."
    - names: [dispute_charge, overcharged]
      about: ["user disputes a charge", "says they were billed too much"]
      slots: [scooter_id, charged, expected]
      say: ["the timer kept running after I parked", "that receipt can't be right", "why did you take {charged}?", "billed {charged} instead of {expected}", "My go on {scooter_id} should be {expected} but cost {charged}.", "I only owe you {expected}, fix it"]
      done: "We'll review the {charged} charge."
  together: ["{pass}, {city}", "{scooter_id}, it {issue}", "{charged} taken, {expected} expected", "should be {expected} but you took {charged}", "scooter {scooter_id} and I was billed {charged}"]
  actions:
    - names: [ask_helmet, headgear_rules]
      about: ["user asks about helmets", "question on headgear rules"]
      say: ["do I need a helmet?", "any rules on headgear", "do you supply a lid", "can I go bareheaded?", "will I be fined 50 for not wearing one", "Is there something to protect my skull?"]
      reply: "Helmets are recommended but not required."
    - names: [ask_passenger, two_up]
      about: ["user asks about carrying a passenger", "question on two people sharing a scooter"]
      say: ["can I carry a passenger?", "are two people allowed", "can my 8 year old stand in front", "could my girlfriend hop on the back?", "ok to double up", "Is it strictly solo?"]
      reply: "One person per scooter."
    - names: [ask_group_unlock, multiple_scooters]
      about: ["user asks about unlocking several scooters", "question on group use of one account"]
      say: ["can I unlock several at once?", "does one account work for a group", "my friends haven't got the app, can I start theirs", "can I get 3 going from my phone?", "can I treat a guest to one", "Do we each have to register?"]
      reply: "You can unlock up to four."
    - names: [ask_slow_zones, speed_restriction]
      about: ["user asks about slow zones", "question on why speed is restricted"]
      say: ["what are slow zones?", "why's my speed restricted", "why does it crawl through the park", "what's the yellow shading on the map?", "how come it drops to 8 near the school", "Why does it beep and ease off downtown?"]
      reply: "Scooters slow automatically in busy areas."
  facts:
    - names: [range, distance_per_charge]
      about: ["distance on a full battery"]
      nouns: ["range", "distance per charge"]
      say: ["how far do they go?", "how many miles on a full battery"]
      value: "25 miles"
    - names: [operating_hours, service_hours]
      about: ["hours the scooters can be used"]
      nouns: ["operating hours", "service hours"]
      say: ["when do they switch off?", "how late can I take one"]
      value: "5am to midnight"
    - names: [support_email, help_address]
      about: ["email address of support"]
      nouns: ["support email", "help address"]
      say: ["where do I send a screenshot?", "how do I email you"]
      value: "help@zipabout.example"
  chatter: ["beats sitting in traffic", "I see them all over the place", "my balance isn't the best"]

- name: ev_charging_network
  about: ["Reserve a charger or report a broken one", "Driver support for an electric car charging network"]
  slots:
    - names: [hub, charging_site, station]
      about: ["charging site", "which hub the driver uses"]
      ask: ["Which site?", "Which hub is that?"]
      values: ["Riverside Retail Park", "Northgate Services", "Mill Street", "Oakwood Leisure Centre", "Harbour Point", "Kings Meadow", "Junction West", "Elm Square"]
      say: ["the site is {}", "it's the hub at {}", "over at {}", "I use the {} chargers"]
      answers: ["{}, by the coffee place", "the sign says {}"]
      changes: ["wrong site, I mean {}"]
    - names: [connector, plug, socket_type]
      about: ["connector the car uses", "type of charging plug"]
      ask: ["Which connector?", "What plug does your car take?"]
      listed:
        CCS: ["CCS", "combo", "combined charging system"]
        CHAdeMO: ["CHAdeMO", "Japanese standard"]
        Type 2: ["Type 2", "Mennekes", "type two"]
        NACS: ["NACS", "Tesla-style", "North American standard"]
      say: ["my car takes {}", "the connector is {}", "it's the {} plug", "I use the {} lead"]
      answers: ["{}, the handbook says", "pretty sure it's {}"]
      changes: ["I'm in the other car today, so the plug's {}"]
    - names: [battery_now, current_percent, start_charge]
      about: ["battery percentage at present", "state of charge on arrival"]
      ask: ["What percentage are you on?", "How much charge is left?"]
      values: ["5", "8", "12", "15", "20", "27", "35", "40", "50"]
      say: ["I'm on {} percent", "I've {}% left", "the battery's down to {}", "I'll arrive with {} percent"]
      answers: ["{} and dropping", "dash says {}"]
      changes: ["the heater's eaten some, I'm now on {}"]
    - names: [charge_to, target_percent, end_charge]
      about: ["battery percentage wanted", "level at which charging stops"]
      ask: ["What percentage do you want to reach?", "Where should charging stop?"]
      values: ["50", "60", "70", "75", "80", "85", "90", "100"]
      say: ["take it up to {} percent", "stop at {}%", "I want to leave with {}", "my target is {} percent"]
      answers: ["{} will get me home", "{} is plenty"]
      changes: ["I've a detour to make, charge it to {}"]
    - names: [arrival, reserve_from, plug_in_time]
      about: ["time the driver arrives", "start of the reservation"]
      ask: ["When will you arrive?", "What time shall I hold it from?"]
      kind: time
      say: ["I'll get there at {}", "hold it from {}", "plugging in at {}", "arriving {}"]
      answers: ["satnav says {}", "{}, traffic permitting"]
      changes: ["there's a jam, I'll arrive at {}"]
    - names: [fault, charger_problem, error]
      about: ["what is wrong with the charger", "the fault seen on the unit"]
      ask: ["What's wrong with the charger?", "What's the unit doing?"]
      listed:
        blank screen: ["the screen is blank", "the display is dead", "nothing lights up"]
        cable stuck: ["the cable is stuck", "I can't unplug", "the lead won't release"]
        card declined: ["my card is declined", "it refuses my payment", "contactless gets rejected"]
        slow charge: ["the charge is slow", "it's only trickling", "hardly any power comes through"]
      say: ["the fault is that {}", "at this unit {}", "my trouble is {}", "basically {}"]
      answers: ["{}, I've tried three times", "ugh, {}"]
      changes: ["the fault's changed, now {}"]
  requests:
    - names: [reserve_charger, hold_bay]
      about: ["user wants to reserve a charger", "books a charging bay"]
      slots: [hub, connector, battery_now, charge_to, arrival]
      say: ["I need to top up soon", "can you keep a plug free for me?", "I'd like somewhere guaranteed to juice the car.", "save me a {connector} at {hub}", "I need to get from {battery_now} to {charge_to} percent", "a bay at {arrival} please", "I'll reach {hub} at {arrival} on {battery_now}% and want to go up to {charge_to}.", "keep me a spot at {hub}"]
      done: "A bay at {hub} is held from {arrival}."
    - names: [report_charger, unit_fault]
      about: ["user reports a faulty charger", "a charging unit is not working"]
      slots: [hub, connector, fault]
      say: ["your machine's useless", "this post isn't working", "I'm at {hub} and {fault}", "help, {fault}", "the {connector} at {hub} is broken", "On the {connector} unit at {hub}, {fault}."]
      done: "We've reported the unit at {hub}."
  together: ["{hub}, {connector}", "on {battery_now} now, want {charge_to}", "up to {charge_to} from {battery_now}", "{hub} at {arrival}", "it's the {connector} one and {fault}"]
  actions:
    - names: [ask_idle_fee, overstay_penalty]
      about: ["user asks about idle fees", "question on overstaying after charging"]
      say: ["is there an idle fee?", "what if I overstay", "can I leave it there once it's full", "do I get fined after 90 minutes?", "must I rush back when it finishes", "Ok to go shopping and move it later?"]
      reply: "Idle fees start ten minutes after charging ends."
    - names: [ask_no_show, late_arrival]
      about: ["user asks what happens if they arrive late", "question about missing a reservation"]
      say: ["what if I arrive late?", "is there a no-show penalty", "will you give my spot away", "how long do you wait for me?", "if I'm 20 minutes behind do I lose it", "Suppose I never turn up?"]
      reply: "A bay is held for fifteen minutes."
    - names: [ask_green_power, energy_source]
      about: ["user asks where the electricity comes from", "question about green energy"]
      say: ["where does the electricity come from?", "is it green energy", "is it 100% renewable", "am I really running on coal?", "wind or gas?", "How clean is your supply?"]
      reply: "It's all from wind and solar."
    - names: [ask_amenities, site_facilities]
      about: ["user asks about facilities at the site", "question on amenities"]
      say: ["what facilities are there?", "any amenities", "is there a loo", "can I get a coffee while I wait?", "anywhere for the kids to run about", "Is there wifi?"]
      reply: "Every hub has toilets and a cafe."
  facts:
    - names: [tariff, price_per_kwh]
      about: ["price per kilowatt hour"]
      nouns: ["tariff", "price per kWh"]
      say: ["what's it per unit?", "how much do you charge for the power"]
      value: "0.69"
    - names: [max_power, charger_speed]
      about: ["top power of the chargers"]
      nouns: ["maximum power", "charger speed"]
      say: ["how fast are they?", "how many kilowatts"]
      value: "150 kW"
    - names: [bay_count, stalls]
      about: ["number of bays at the site"]
      nouns: ["number of bays", "stall count"]
      say: ["how many chargers are there?", "how big is the site"]
      value: "eight"
  chatter: ["it's my first electric car", "range anxiety is real", "I don't miss petrol stations"]

- name: toll_tag_account
  about: ["Order a toll tag, swap its vehicle or query a crossing", "Account assistant for a toll road operator"]
  slots:
    - names: [vehicle_class, toll_band, category]
      about: ["toll class of the vehicle", "which band it is charged in"]
      ask: ["What kind of vehicle is it for?", "Which toll class?"]
      listed:
        A_motorcycle: ["motorcycle", "motorbike", "two-wheeler"]
        B_car: ["car", "sedan", "family hatchback"]
        C_van: ["van", "Transit", "panel van"]
        D_heavy: ["heavy goods vehicle", "lorry", "semi truck"]
      say: ["it's for a {}", "I drive a {}", "class it as a {}", "the vehicle's a {}"]
      answers: ["a {}, nothing special", "my work {}"]
      changes: ["the tag's going on the {} after all"]
    - names: [plate, current_plate, registered_vehicle]
      about: ["plate of the vehicle held on the account", "registration currently on record"]
      ask: ["Which plate is the account for?", "What's the current registration?"]
      kind: code
      say: ["my current plate is {}", "the account is for {}", "the reg on record is {}", "I've been driving {}"]
      answers: ["{}, had it for years", "should be {}"]
      changes: ["mistyped the current plate, it's {}"]
    - names: [new_plate, replacement_vehicle, new_registration]
      about: ["plate of the new vehicle", "registration the tag moves to"]
      ask: ["What's the new plate?", "Which registration should it move to?"]
      kind: code
      say: ["the new plate is {}", "move it to {}", "my new one is {}", "from now on it's {}"]
      answers: ["{}, picked it up this morning", "still learning it... {}"]
      changes: ["the dealer gave me the wrong one, the new reg is {}"]
    - names: [crossing, toll_point, plaza]
      about: ["toll crossing used", "which bridge, tunnel or road"]
      ask: ["Which crossing was it?", "Which toll point?"]
      listed:
        Queens Bridge: ["Queens Bridge", "bridge", "Queens one"]
        Estuary Tunnel: ["Estuary Tunnel", "tunnel", "one under the river"]
        Western Expressway: ["Western Expressway", "expressway", "toll motorway"]
      say: ["it was the {}", "I used the {}", "the charge is for the {}", "it happened at the {}"]
      answers: ["the {}, heading home", "the statement says the {}"]
      changes: ["no, that trip was the {}"]
    - names: [trip_date, crossing_day, travelled_on]
      about: ["date of the crossing", "day the toll was incurred"]
      ask: ["What date was the crossing?", "Which day is the charge for?"]
      kind: date
      say: ["the trip is dated {}", "it's the entry for {}", "crossing date {}", "the charge shows {}"]
      answers: ["it's down as {}", "{}, going by the statement"]
      changes: ["I was on the wrong row, the date is {}"]
    - names: [auto_top_up, auto_reload, automatic_refill]
      about: ["whether the balance tops up automatically", "automatic reload is on"]
      ask: ["Do you want automatic top-ups?", "Should the balance reload itself?"]
      yes_no:
        "yes": ["turn on auto top-up", "let it refill itself", "reload it automatically"]
        "no": ["no auto top-up", "I'll add credit myself", "don't reload it automatically"]
  requests:
    - names: [order_tag, new_transponder]
      about: ["user wants a toll tag", "orders a transponder"]
      slots: [vehicle_class, plate, auto_top_up]
      say: ["I'm fed up queuing at the booths", "how do I get one of those windscreen beepers", "I'd like to use the fast lane.", "tag for my {vehicle_class} please", "sign up {plate}", "I need a transponder for a {vehicle_class}, plate {plate}", "can {plate} get a tag?", "I commute by {vehicle_class} and want to stop fumbling for coins"]
      done: "A tag for {plate} is in the post."
    - names: [swap_vehicle, update_plate]
      about: ["user moves the tag to another vehicle", "updates the registration on the account"]
      slots: [plate, new_plate]
      say: ["I've changed what I drive", "sold the old motor, need to tell you", "replace {plate} with {new_plate}", "put {new_plate} on my account instead", "{plate} has been sold", "It's {new_plate} now, no longer {plate}."]
      done: "Your tag now belongs to {new_plate}."
    - names: [query_toll, challenge_charge]
      about: ["user queries a toll charge", "says a crossing was wrongly billed"]
      slots: [plate, crossing, trip_date]
      say: ["there's a trip on my statement I never made", "you've billed me twice", "I wasn't on the {crossing}", "what's this entry for {trip_date}?", "{plate} is down for the {crossing} {trip_date} and that's wrong", "Please look into a toll against {plate}."]
      done: "We'll check the cameras at the {crossing}."
  together: ["{vehicle_class}, {plate}", "old {plate}, new {new_plate}", "{new_plate} replaces {plate}", "the {crossing}, {trip_date}", "{plate} at the {crossing}"]
  actions:
    - names: [ask_mounting, tag_position]
      about: ["user asks where to mount the tag", "question on tag position"]
      say: ["where do I mount the tag?", "what position should it be in", "does it stick behind the mirror", "can it live in the glovebox?", "is 5 cm from the top ok", "Which way up does it go?"]
      reply: "Stick it behind the rear-view mirror."
    - names: [ask_not_read, barrier_stays_down]
      about: ["user asks what to do if the tag isn't read", "question about the barrier staying down"]
      say: ["what if the tag isn't read?", "what do I do if the barrier stays down", "and if it doesn't beep?", "should I reverse out when nothing happens", "lane 4 never picks it up, what then", "Is there a button if I'm stuck?"]
      reply: "Press the help button and we'll read your plate."
    - names: [ask_resident_discount, local_rate]
      about: ["user asks about a residents' discount", "question on a rate for locals"]
      say: ["is there a residents' discount?", "do locals get a better rate", "I live 2 miles away, do I pay less", "anything off for people in the borough?", "my neighbour goes half price, how", "Does my postcode get me a deal?"]
      reply: "Residents pay half with proof of address."
    - names: [ask_disabled_exemption, blue_badge]
      about: ["user asks about exemption for disabled drivers", "question about a blue badge"]
      say: ["are disabled drivers exempt?", "does a blue badge count", "I use a wheelchair, do I still pay", "is it free on Motability?", "any waiver for mobility allowance", "Does a handicap placard help?"]
      reply: "Badge holders can apply to cross free."
  facts:
    - names: [balance, credit]
      about: ["credit on the account"]
      nouns: ["balance", "remaining credit"]
      say: ["how much have I got on there?", "what's left in the account"]
      value: "18.50"
    - names: [tag_deposit, device_fee]
      about: ["deposit for a tag"]
      nouns: ["tag deposit", "device fee"]
      say: ["what's the gadget itself cost?", "how much is the deposit"]
      value: "10"
    - names: [account_number, customer_id]
      about: ["number of the toll account"]
      nouns: ["account number", "customer ID"]
      say: ["what number is my account?", "what do I log in with"]
      value: "7730215"
  chatter: ["they said it'd be free once it was paid off", "the long way round takes forever", "I never carry change"]

- name: multistorey_car_park
  about: ["Prebook a space or sort out a lost ticket", "Assistant for a city centre car park operator"]
  slots:
    - names: [car_park, site, garage]
      about: ["which car park", "name of the parking garage"]
      ask: ["Which car park?", "Corn Exchange, Castle Gate or Waterfront Plaza?"]
      listed:
        Corn Exchange: ["Corn Exchange", "the Exchange", "the corn one"]
        Castle Gate: ["Castle Gate", "the castle one", "Castle"]
        Waterfront Plaza: ["Waterfront Plaza", "the Plaza", "the one by the water"]
      say: ["the car park is {}", "I'm using {}", "it's at {}", "{} is where I park"]
      answers: ["{}, it's closest", "I think it's called {}"]
      changes: ["I've mixed the car parks up, it's {}"]
    - names: [entry_time, time_in, arrival]
      about: ["time the car enters", "when parking begins"]
      ask: ["What's your time of entry?", "What time in?"]
      kind: time
      say: ["in at {}", "entry at {}", "my arrival time is {}", "parked from {}"]
      answers: ["{} or a few minutes after", "about {}, I'd say"]
      changes: ["put my entry as {} instead"]
    - names: [exit_time, time_out, departure]
      about: ["time the car leaves", "when parking ends"]
      ask: ["What time will you leave?", "What time out?"]
      kind: time
      say: ["out at {}", "leaving at {}", "I'll be gone by {}", "parked until {}"]
      answers: ["{}, when the show finishes", "{} at the latest"]
      changes: ["we're staying for a drink, so leaving at {}"]
    - names: [bay_type, space_kind, space]
      about: ["type of bay", "kind of parking space wanted"]
      ask: ["What type of bay?", "Do you need a particular kind of space?"]
      listed:
        standard: ["standard", "normal", "regular"]
        accessible: ["accessible", "disabled", "wheelchair"]
        family: ["family", "parent and child", "pushchair-friendly"]
        electric: ["electric", "EV", "charging"]
      say: ["I need the {} type of bay", "one of the {} spaces", "make the bay {}", "put me in the {} section"]
      answers: ["{} if there's one going", "just {} is what I need"]
      changes: ["can the bay be {} instead"]
      any: ["any bay", "I don't mind what space"]
    - names: [registration, number_plate, license_plate]
      about: ["registration of the car", "plate the camera reads"]
      ask: ["What's your registration?", "Which plate?"]
      kind: code
      say: ["my reg is {}", "the plate's {}", "license plate {}", "the car is {}"]
      answers: ["{}, a grubby blue thing", "hold on, {}"]
      changes: ["it's the other car, plate {}"]
  requests:
    - names: [prebook_space, reserve_parking]
      about: ["user wants to prebook parking", "reserves a space"]
      slots: [car_park, entry_time, exit_time, bay_type, registration]
      say: ["I need somewhere to leave the car in town", "can I make sure of a spot?", "Coming in later and don't want to circle for ages.", "a spot at {car_park} please", "parking from {entry_time} to {exit_time}", "save me one of your {bay_type} bays", "I'd like {registration} in {car_park} from {entry_time} until {exit_time}.", "room for me at {car_park} at {entry_time}?"]
      done: "{registration} has a space at {car_park}."
    - names: [lost_ticket, replace_ticket]
      about: ["user has lost their ticket", "needs to exit without a ticket"]
      slots: [car_park, registration, entry_time]
      say: ["I can't find the little card to get out", "stuck at the barrier with nothing to put in", "lost my ticket at {car_park}", "no ticket, I drove in at {entry_time}", "{registration} here, my stub's vanished", "I parked {registration} at {car_park} at {entry_time} and dropped the ticket somewhere."]
      done: "The barrier will open for {registration}."
  together: ["{entry_time} till {exit_time}", "{car_park}, {registration}", "out by {exit_time}, in at {entry_time}", "{bay_type} bay at {car_park}", "{registration}, in at {entry_time}"]
  actions:
    - names: [ask_reentry, leave_and_return]
      about: ["user asks if they can leave and return", "question about re-entry"]
      say: ["can I leave and return?", "is re-entry allowed", "could I pop out for 20 minutes", "do I get in-and-out privileges?", "if I drive off at lunch do I pay again", "Is it one visit only?"]
      reply: "Prebooked cars may come and go."
    - names: [ask_overnight, locked_in]
      about: ["user asks about leaving a car overnight", "worry about being locked in"]
      say: ["can I leave it overnight?", "will it get locked in", "do the shutters come down at 11", "what if I fetch it in the morning?", "can I get to it in the small hours", "Is it 24/7?"]
      reply: "We never close."
    - names: [ask_cctv, security_patrols]
      about: ["user asks about CCTV", "question on security"]
      say: ["is there CCTV?", "what's the security like", "will my laptop be safe in the boot", "do you get break-ins?", "does a guard walk round", "Is it well lit for a woman on her own?"]
      reply: "There's CCTV and a patrol on every level."
    - names: [ask_lifts, step_free]
      about: ["user asks if there are lifts", "question about step-free access"]
      say: ["are there lifts?", "is it step-free", "is the elevator working", "will I have to climb to level 6?", "how do I get down with a suitcase", "Stairs only?"]
      reply: "Lifts serve every level."
  facts:
    - names: [height_limit, clearance]
      about: ["maximum vehicle height"]
      nouns: ["height limit", "clearance"]
      say: ["how low is the ceiling?", "how tall a vehicle fits"]
      value: "2.1 m"
    - names: [amount_due, parking_charge]
      about: ["charge for the stay"]
      nouns: ["amount due", "parking charge"]
      say: ["what do I owe?", "how much does it come to"]
      value: "14.40"
    - names: [entrance_street, way_in]
      about: ["street the entrance is on"]
      nouns: ["entrance address", "name of the street"]
      say: ["what street's the entrance on?", "which road is the ramp in"]
      value: "Cooper Street"
  chatter: ["town's heaving today", "those ramps make me dizzy", "I always forget which floor I'm on"]

- name: caravan_storage_yard
  about: ["Store a caravan or arrange to take it out", "Assistant at a secure caravan storage yard"]
  slots:
    - names: [make, caravan_brand, model]
      about: ["make of the caravan", "the caravan's brand or model"]
      ask: ["What make is the caravan?", "Which model is it?"]
      values: ["Swift Challenger", "Bailey Pegasus", "Elddis", "Coachman", "Airstream", "Adria Altea", "Lunar Clubman", "Eriba Touring", "Hobby"]
      say: ["ours is the {}", "the make is {}", "the badge says {}", "we tow the {}"]
      answers: ["our beloved {}", "{}, bought second hand"]
      changes: ["I named our old one, this caravan's the {}"]
    - names: [length_m, caravan_length, size]
      about: ["length of the caravan in metres", "how long it is with the hitch"]
      ask: ["How many metres long is it?", "What's the length with the hitch?"]
      kind: count
      say: ["it's {} metres long", "the length is {} m", "{} metres with the hitch", "nose to tail it's {}"]
      answers: ["{} near enough", "the brochure says {}"]
      changes: ["I forgot the A-frame, the length is {}"]
    - names: [storage_type, plot_kind, shelter]
      about: ["kind of storage", "how sheltered the plot is"]
      ask: ["Outdoors, under a canopy or indoors?", "What kind of storage?"]
      listed:
        outdoor: ["outdoors", "in the open", "outside"]
        canopy: ["under a canopy", "under the open-sided roof", "beneath a carport"]
        indoor: ["indoors", "in the barn", "fully inside"]
      say: ["keep it {}", "I want it stored {}", "it should sit {}", "a plot {}"]
      answers: ["{}, if you have room", "{} is what we can afford"]
      changes: ["we'd prefer it kept {} after all"]
      any: ["anywhere you have room", "any kind of plot"]
    - names: [plot, plot_number, space_id]
      about: ["number of the storage plot", "where the caravan stands"]
      ask: ["What's your plot number?", "Which plot is it on?"]
      kind: number
      say: ["we're on plot {}", "plot number {}", "it's in space {}", "it stands on {}"]
      answers: ["{}, down by the hedge", "{} unless you've moved it"]
      changes: ["that was last year's plot, we're on {}"]
    - names: [out_day, collection_date, taking_out]
      about: ["day the caravan is taken out", "date it leaves the yard"]
      ask: ["When are you taking it out?", "Which day will you collect it?"]
      kind: date
      say: ["we're taking it out {}", "collecting {}", "have it ready {}", "we hitch up {}"]
      answers: ["{}, soon as school finishes", "hoping for {}"]
      changes: ["we're setting off {} now"]
    - names: [back_day, return_date, bringing_back]
      about: ["day the caravan comes back", "date it returns to the yard"]
      ask: ["When will it be back?", "Which day do you return?"]
      kind: date
      say: ["it'll be back {}", "returning {}", "we bring it home {}", "it's away until {}"]
      answers: ["{}, probably quite late", "we're due back {}"]
      changes: ["we've changed the last night, so back {}"]
  requests:
    - names: [rent_plot, start_storage]
      about: ["user wants to store a caravan", "asks for a storage plot"]
      slots: [make, length_m, storage_type]
      say: ["the caravan can't stay on our drive", "have you any room for a tourer?", "I need somewhere for my travel trailer between trips.", "can you take our {make}?", "space for a {length_m} metre van?", "I'd like my {make} kept {storage_type}", "Our {make} is {length_m} metres and we'd want it {storage_type}.", "anything available {storage_type}"]
      done: "We have a plot for your {make}."
    - names: [take_out, book_pull_out]
      about: ["user wants to take the caravan out", "gives notice of a trip"]
      slots: [plot, out_day, back_day]
      say: ["we're off on holiday, can you get ours to the front", "going away and need the van", "we'll fetch ours {out_day}", "plot {plot} is going out {out_day} until {back_day}", "please pull {plot} forward", "We're touring from {out_day} to {back_day}."]
      done: "It'll be by the gate {out_day}."
  together: ["{make}, {length_m} metres", "{length_m} m, kept {storage_type}", "out {out_day}, back {back_day}", "plot {plot}, collecting {out_day}", "home {back_day}, leaving {out_day}, we're plot {plot}"]
  actions:
    - names: [ask_gas_bottles, cylinder_rules]
      about: ["user asks about leaving gas bottles", "question on cylinder rules"]
      say: ["can gas bottles stay in it?", "any rules on cylinders", "must I take the propane home", "there's a 6 kg Calor in the locker, ok?", "is butane allowed on site", "Should the cooking fuel come out?"]
      reply: "Bottles may stay if they're turned off."
    - names: [ask_drain_down, frost_prep]
      about: ["user asks about draining down", "question on frost preparation"]
      say: ["do you do a drain down?", "how do I prepare it for frost", "could the pipes freeze", "should the taps be left open?", "will it be ok at minus 10", "Can you winterise it?"]
      reply: "We can drain it down each autumn."
    - names: [ask_sleep_over, stay_in_caravan]
      about: ["user asks if they can sleep in it at the yard", "question about staying on site"]
      say: ["can we sleep in it there?", "is staying on site allowed", "could I kip in it for 1 night", "ok to bed down before an early start?", "can my son live in it a while", "Is camping at the yard out of the question?"]
      reply: "Nobody may stay overnight."
    - names: [ask_rodents, mice_control]
      about: ["user asks about mice", "question on rodent control"]
      say: ["do you get mice?", "what rodent control is there", "will anything chew the cushions", "do you put traps down?", "last place had rats, do you", "Should I worry about things nesting in it?"]
      reply: "The yard is baited and checked monthly."
  facts:
    - names: [gate_hours, access_times]
      about: ["hours the gate is open"]
      nouns: ["gate hours", "access times"]
      say: ["when can I get in?", "how early does the gate open"]
      value: "7am to 8pm"
    - names: [annual_fee, yearly_rent]
      about: ["storage fee per year"]
      nouns: ["annual fee", "yearly rent"]
      say: ["what's it a year?", "how much is a plot"]
      value: "480"
    - names: [warden, yard_manager]
      about: ["name of the yard manager"]
      nouns: ["warden's name", "name of the manager"]
      say: ["who runs the yard?", "who do I see at the gate"]
      value: "Bryn"
  chatter: ["we've been caravanning for decades", "reversing it is my nightmare", "the grandchildren adore it"]

- name: coach_charter
  about: ["Hire a coach with a driver for a group", "Quotes desk of a coach operator"]
  slots:
    - names: [origin, from_city, departure_town]
      about: ["city the coach leaves from", "where the group boards"]
      ask: ["Where does the group set off from?", "Which town do you board in?"]
      kind: city
      say: ["we leave from {}", "boarding in {}", "pick the group up in {}", "we're based in {}"]
      answers: ["{}, outside the clubhouse", "everyone lives around {}"]
      changes: ["most of them would rather board in {}"]
    - names: [destination, to_city, going_to]
      about: ["city the coach goes to", "where the group is headed"]
      ask: ["Where are you going?", "What's the destination?"]
      kind: city
      say: ["we're going to {}", "the destination is {}", "take the group to {}", "bound for {}"]
      answers: ["{}, same as every year", "the committee voted for {}"]
      changes: ["the venue's moved, we're going to {}"]
    - names: [passengers, headcount, group_size]
      about: ["number of passengers", "how many people travel"]
      ask: ["How many passengers?", "How big is the group?"]
      kind: number
      say: ["there are {} of us", "{} passengers", "we need {} seats", "the headcount is {}"]
      answers: ["{} at the last count", "{} if everyone shows"]
      changes: ["the list has changed, we're {} people"]
    - names: [coach_class, comfort_level, fleet_type]
      about: ["class of coach", "level of comfort"]
      ask: ["Which class of coach?", "Standard Tourer, Executive Gold or Vintage Classic?"]
      listed:
        Standard Tourer: ["Standard Tourer", "standard one", "no-frills coach"]
        Executive Gold: ["Executive Gold", "executive", "luxury coach"]
        Vintage Classic: ["Vintage Classic", "vintage one", "old-fashioned bus"]
      say: ["we'd like the {}", "send the {}", "the {} for us", "price it on the {}"]
      answers: ["the {}, the treasurer insists", "oh, the {} I should think"]
      changes: ["we've had a vote and want the {}"]
      any: ["any class of coach", "whichever is available"]
    - names: [travel_date, outing_day, date]
      about: ["day of the trip", "date the coach is needed"]
      ask: ["What date is the trip?", "Which day do you travel?"]
      kind: date
      say: ["we travel {}", "the trip is {}", "we need the coach {}", "the outing's {}"]
      answers: ["{}, it's fixed now", "pencil in {}"]
      changes: ["the fixture's been moved to {}"]
    - names: [return_trip, round_trip, needs_return]
      about: ["whether the coach brings the group back", "it is a round trip"]
      ask: ["Do you need bringing back?", "Is it a round trip?"]
      yes_no:
        "yes": ["we need bringing back too", "it's a round trip", "there and back"]
        "no": ["one way only", "we'll make our own way home", "no return needed"]
  requests:
    - names: [charter_coach, group_quote]
      about: ["user wants to hire a coach", "asks for group transport"]
      slots: [origin, destination, passengers, coach_class, travel_date, return_trip]
      say: ["I'm organising our club's outing", "need a bus for a big crowd", "We'd like a vehicle and driver for our choir.", "coach from {origin} to {destination}", "can you move {passengers} people {travel_date}?", "is the {coach_class} free {travel_date}", "There are {passengers} of us going to {destination} from {origin} {travel_date}.", "our supporters need getting to {destination}"]
      done: "A quote for {origin} to {destination} is on its way."
  together: ["{origin} to {destination}", "{passengers} of us, {travel_date}", "to {destination}, out of {origin}", "the {coach_class} for {passengers}", "{travel_date}, leaving {origin}, about {passengers} people"]
  actions:
    - names: [ask_alcohol, drinks_on_board]
      about: ["user asks if alcohol is allowed", "question about drinking on board"]
      say: ["is alcohol allowed?", "can we drink on board", "ok to bring 2 crates of beer", "would the driver mind some prosecco?", "is it a dry bus", "The lads will want cans, is that a problem?"]
      reply: "No alcohol on board, sorry."
    - names: [ask_food, eating_on_board]
      about: ["user asks if food is allowed", "question about eating on board"]
      say: ["is food allowed?", "can we eat on board", "are packed lunches ok", "can we bring chips on?", "I'm making 40 sandwiches, may I hand them round", "Any objection to snacks?"]
      reply: "Cold food is fine."
    - names: [ask_wheelchair, accessibility]
      about: ["user asks about wheelchair access", "question on accessibility"]
      say: ["is it wheelchair accessible?", "what's the accessibility like", "one lady can't manage steps", "is there a ramp or a lift?", "can a mobility scooter come", "2 members use walking frames, will they get on?"]
      reply: "We can send a coach with a lift."
    - names: [ask_comfort_stops, driver_breaks]
      about: ["user asks about stops on the way", "question on driver breaks"]
      say: ["can we stop on the way?", "does the driver need breaks", "will we get to stretch our legs", "could we pull in at the services?", "is it 4 hours straight through", "Is there a pause halfway?"]
      reply: "We stop about every two hours."
  facts:
    - names: [quote_total, price]
      about: ["price of the charter"]
      nouns: ["total price", "quote"]
      say: ["what will it cost us?", "how much for the lot"]
      value: "890"
    - names: [luggage_capacity, hold_space]
      about: ["luggage the coach can carry"]
      nouns: ["luggage allowance", "hold capacity"]
      say: ["how many bags can we bring?", "how much fits underneath"]
      value: "one case each"
    - names: [driver, driver_name]
      about: ["name of the driver"]
      nouns: ["driver's name", "name of our driver"]
      say: ["who's driving us?", "who'll be at the wheel"]
      value: "Maureen"
  chatter: ["somehow I always end up organising", "it's like herding cats", "there will be singing, I'm afraid"]

- name: lorry_rental_depot
  about: ["Rent a lorry or end a rental", "Commercial vehicle rental desk for businesses"]
  slots:
    - names: [body, body_type, truck_body]
      about: ["body type of the lorry", "what kind of load space it has"]
      ask: ["Which body type?", "Box, curtainsider, flatbed or refrigerated?"]
      listed:
        box: ["box", "solid-sided", "dry freight"]
        curtainsider: ["curtainsider", "curtain", "tautliner"]
        flatbed: ["flatbed", "open deck", "flat"]
        refrigerated: ["refrigerated", "reefer", "chiller"]
      say: ["we need a {} body", "a {} truck", "the body should be {}", "make it a {} lorry"]
      answers: ["{}, same as our own", "has to be {} for this customer"]
      changes: ["the load's changed so we need a {} body"]
    - names: [gross_weight, tonnage, gvw]
      about: ["gross weight of the lorry", "its weight class in tonnes"]
      ask: ["What weight class?", "7.5, 18 or 26 tonnes?"]
      listed:
        7.5t: ["7.5", "seven and a half", "seven point five"]
        18t: ["18", "eighteen"]
        26t: ["26", "twenty-six"]
      say: ["{} tonnes gross", "the {} tonner", "weight class {}", "rated at {} tonnes"]
      answers: ["{} ought to be enough", "our driver's only done {} so that"]
      changes: ["the weight class should be {}, I've had the manifest"]
    - names: [period, rental_length, term]
      about: ["how long the lorry is rented", "length of the rental"]
      ask: ["How long do you need it?", "What rental period?"]
      kind: duration
      say: ["for {}", "we'd keep it {}", "the term is {}", "{} of hire"]
      answers: ["{}, till ours is out of the shop", "say {} to start with"]
      changes: ["the contract's different now, make the term {}"]
    - names: [company, business_name, account_name]
      about: ["name of the renting business", "company on the account"]
      ask: ["What's the company name?", "Which business is this for?"]
      values: ["Harlow Freight", "Greenacre Produce", "Pike & Sons", "Blue Anchor Logistics", "Midland Timber", "Stagecraft Ltd", "Orchard Dairies", "Redline Couriers"]
      say: ["it's for {}", "I'm with {}", "bill {}", "the account is {}"]
      answers: ["{}, we've rented before", "we trade as {}"]
      changes: ["put it through our sister company, {}"]
    - names: [tail_lift, needs_lift, liftgate]
      about: ["whether a tail lift is needed", "the lorry must have a liftgate"]
      ask: ["Do you need a tail lift?", "Should it have a liftgate?"]
      yes_no:
        "yes": ["we need a tail lift", "with a liftgate", "it has to have the platform on the back"]
        "no": ["no tail lift", "we can do without a liftgate", "we load from a dock so no lift"]
    - names: [fleet_number, unit, truck_id]
      about: ["fleet number of the rented lorry", "number on the cab door"]
      ask: ["What's the fleet number?", "Which unit is it?"]
      kind: digits
      say: ["fleet number {}", "it's unit {}", "the cab door says {}", "truck {}"]
      answers: ["driver says {}", "{} per the hire sheet"]
      changes: ["we're keeping that one, the unit going back is {}"]
    - names: [odometer, mileage, km_reading]
      about: ["odometer reading", "distance on the clock"]
      ask: ["What's on the odometer?", "Can I have the mileage?"]
      kind: digits
      say: ["the odometer reads {}", "mileage is {}", "it has {} on the clock", "closing reading {}"]
      answers: ["{} as of this morning", "he's texted me {}"]
      changes: ["it did one more run, the mileage is {}"]
  requests:
    - names: [rent_lorry, new_rental]
      about: ["user wants to rent a lorry", "a business needs a truck"]
      slots: [body, gross_weight, period, company, tail_lift]
      say: ["we're a wagon short", "one of our fleet's off the road and we need cover", "Have you any HGVs available?", "need a {body} truck for {period}", "{company} here, after the {gross_weight} tonner", "got a {body} lorry spare?", "{company} would like a {body} at {gross_weight} tonnes for {period}.", "we need extra capacity for {period}"]
      done: "A truck is reserved for {company}."
    - names: [end_rental, off_hire]
      about: ["user ends a lorry rental", "gives a truck back"]
      slots: [company, fleet_number, odometer]
      say: ["we've finished with your wagon", "stop the clock on ours please", "unit {fleet_number} can go back", "{company} here, done with the truck", "handing back {fleet_number} with {odometer} on the clock", "Close the hire for {company}; final mileage {odometer}."]
      done: "Unit {fleet_number} is off hire."
  together: ["{body}, {gross_weight} tonnes", "{period}, for {company}", "unit {fleet_number}, mileage {odometer}", "{odometer} on the clock of {fleet_number}", "a {body} body for {period}, bill {company}"]
  actions:
    - names: [ask_operator_licence, o_licence_rules]
      about: ["user asks about an operator's licence", "question on licensing the business needs"]
      say: ["do we need an operator's licence?", "what licensing must the business have", "do we put our own disc in the window", "does it count against our margin?", "must we tell the traffic commissioner", "Is a DOT number required?"]
      reply: "You'll need your own operator's licence."
    - names: [ask_tachograph, drivers_hours_data]
      about: ["user asks about the tachograph", "question on drivers' hours data"]
      say: ["has it got a digital tachograph?", "how do we get the drivers' hours data", "will our company card lock in", "do we download every 28 days?", "is there an ELD fitted", "Does it take paper charts?"]
      reply: "All our trucks have digital tachographs."
    - names: [ask_livery, own_branding]
      about: ["user asks about putting their branding on it", "question on livery"]
      say: ["can we add our branding?", "is it in your livery", "does it come plain white", "are magnetic signs ok?", "could we stick a logo on the doors", "Will customers see your name on the side?"]
      reply: "They're plain white, and magnetic signs are fine."
    - names: [ask_abroad, cross_border_use]
      about: ["user asks about taking it abroad", "question on cross-border use"]
      say: ["can we take it abroad?", "is cross-border use ok", "we've a drop in Lille, is that allowed", "are we covered on the continent?", "can it go over to Ireland", "Do you issue a VE103?"]
      reply: "Yes, with three days' notice."
  facts:
    - names: [weekly_rate, rental_price]
      about: ["rental price per week"]
      nouns: ["weekly rate", "rental price"]
      say: ["what's it per week?", "how much are we paying"]
      value: "620 plus tax"
    - names: [pallet_capacity, pallet_spaces]
      about: ["number of pallets it holds"]
      nouns: ["pallet capacity", "number of pallet spaces"]
      say: ["how many pallets go on?", "how many skids will it take"]
      value: "14"
    - names: [account_manager, rep]
      about: ["name of the account manager"]
      nouns: ["account manager's name", "name of our rep"]
      say: ["who looks after our account?", "who's our contact there"]
      value: "Sandeep"
  chatter: ["it's our busiest season", "good drivers are like gold dust", "diesel's killing us"]

- name: overseas_car_shipping
  about: ["Ship a vehicle abroad or track it", "Assistant for an international vehicle shipper"]
  slots:
    - names: [vehicle, make_model, car]
      about: ["make and model shipped", "which vehicle is being sent"]
      ask: ["What vehicle is it?", "Which make and model?"]
      values: ["Toyota Hilux", "Ford Mustang", "Land Rover Defender", "VW Golf", "Honda Civic", "Porsche 911", "Mini Cooper", "Jeep Wrangler", "Volvo XC60"]
      say: ["it's a {}", "I'm sending my {}", "the vehicle is a {}", "a {} is what's going"]
      answers: ["a {}, my pride and joy", "just a stock {}"]
      changes: ["we're selling that one and shipping the {}"]
    - names: [export_country, from_country, origin]
      about: ["country the vehicle leaves", "where it is exported from"]
      ask: ["Which country is it leaving?", "Where is the vehicle now?"]
      kind: country
      say: ["it's leaving {}", "it's currently in {}", "export from {}", "it sails out of {}"]
      answers: ["{}, in my uncle's garage", "it's sitting in {} for now"]
      changes: ["the seller's moved it, so it leaves from {}"]
    - names: [import_country, to_country, destination]
      about: ["country the vehicle goes to", "where it is imported"]
      ask: ["Which country is it going to?", "Where should it end up?"]
      kind: country
      say: ["it's going to {}", "deliver it to {}", "import into {}", "it needs to land in {}"]
      answers: ["{}, I've got a job there", "we're retiring to {}"]
      changes: ["my posting changed, send it to {}"]
    - names: [method, shipping_mode, service]
      about: ["how the vehicle is shipped", "shipping method"]
      ask: ["Which shipping method?", "Roll-on roll-off, a shared container or your own?"]
      listed:
        roro: ["roll-on roll-off", "RoRo", "the drive-on ship"]
        shared_container: ["shared container", "groupage", "a box split with other cars"]
        sole_container: ["sole container", "a container to itself", "its own private box"]
      say: ["ship it via {}", "I'd prefer {}", "the method is {}", "let's use {}"]
      answers: ["{}, the forums swear by it", "I was leaning towards {}"]
      changes: ["change the method to {}"]
      any: ["any method", "I don't care how it travels"]
    - names: [runs, drivable, in_running_order]
      about: ["whether the vehicle can be driven", "it starts and moves on its own"]
      ask: ["Does it run?", "Can it be driven?"]
      yes_no:
        "yes": ["it runs fine", "it starts and drives", "it moves under its own power"]
        "no": ["it's a non-runner", "it won't start", "it'll have to be winched"]
    - names: [bill_of_lading, shipment_ref, bl_number]
      about: ["bill of lading number", "reference of the shipment"]
      ask: ["What's the bill of lading number?", "Your shipment reference?"]
      kind: code
      say: ["the bill of lading is {}", "shipment {}", "my BL number is {}", "it's travelling under {}"]
      answers: ["your agent gave me {}", "{}, from the PDF"]
      changes: ["that was the invoice, the shipment is {}"]
  requests:
    - names: [quote_shipping, ship_vehicle]
      about: ["user wants a vehicle shipped abroad", "asks for an overseas shipping quote"]
      slots: [vehicle, export_country, import_country, method, runs]
      say: ["we're emigrating and the car's coming too", "I need to get a motor across an ocean", "I've bought something at a foreign auction and need it home.", "send my {vehicle} to {import_country}", "car from {export_country} to {import_country}", "I'd like to book {method}", "I have a {vehicle} in {export_country} that needs to reach {import_country} via {method}.", "can you get a car out of {export_country}?"]
      done: "We'll quote for your {vehicle} to {import_country}."
    - names: [track_shipment, locate_vehicle]
      about: ["user asks where a shipped vehicle is", "tracks a shipment"]
      slots: [bill_of_lading]
      say: ["has my car docked yet?", "is it still at sea", "where's {bill_of_lading}", "status of {bill_of_lading} please", "It's been weeks and I've had no word of my car.", "did {bill_of_lading} make the sailing?"]
      done: "Shipment {bill_of_lading} is at sea and on schedule."
  together: ["{export_country} to {import_country}", "{vehicle}, via {method}", "into {import_country}, out of {export_country}", "a {vehicle} bound for {import_country}", "it's in {export_country} and I'd like {method}"]
  actions:
    - names: [ask_belongings, pack_items_inside]
      about: ["user asks about packing belongings inside", "question on personal items in the vehicle"]
      say: ["can I pack belongings inside?", "are personal items allowed", "could 4 suitcases go in the boot", "may I fill it with boxes?", "does it have to be empty", "Can the child seat stay?"]
      reply: "Only when it travels in a container."
    - names: [ask_fuel_level, tank_rules]
      about: ["user asks how much fuel may be left in", "question on tank rules"]
      say: ["how much fuel can be in it?", "any rules about the tank", "do I siphon the petrol out", "is 10 litres too much?", "I've just filled up, does that matter", "Should the needle be near empty?"]
      reply: "No more than a quarter of a tank."
    - names: [ask_duty, import_taxes]
      about: ["user asks about import duty", "question on taxes at the destination"]
      say: ["will I pay import duty?", "what taxes are due", "is customs going to sting me", "is VAT 20% on arrival?", "does the government take a cut", "Are returning residents exempt from tariffs?"]
      reply: "Our agent works out the duty before it lands."
    - names: [ask_marine_cover, damage_at_sea]
      about: ["user asks about marine insurance", "question about damage at sea"]
      say: ["do you offer marine insurance?", "what if it's damaged at sea", "and if the boat sinks?", "who pays for a dent", "am I protected against salt and scratches", "Would I get the full 30,000 back if it's lost?"]
      reply: "Marine cover is 1.5 percent of its value."
  facts:
    - names: [vessel, ship_name]
      about: ["name of the ship"]
      nouns: ["vessel name", "name of the ship"]
      say: ["which ship is it on?", "what's the boat called"]
      value: "Aurora Leader"
    - names: [transit_time, days_at_sea]
      about: ["length of the voyage"]
      nouns: ["transit time", "length of the voyage"]
      say: ["how long is the crossing?", "how many weeks on the water"]
      value: "32 days"
    - names: [port_agent, clearing_agent]
      about: ["agent at the arrival port"]
      nouns: ["port agent", "clearing agent's name"]
      say: ["who handles it at the other end?", "who do I contact at the docks"]
      value: "Meridian Port Services"
  chatter: ["I couldn't bear to sell it", "there's so much to organise", "I've never done this before"]

- name: winter_wheel_storage
  about: ["Swap seasonal wheels or have stored ones sent out", "Assistant for a seasonal tyre storage service"]
  slots:
    - names: [set_to_fit, season_set, going_on]
      about: ["which stored set is wanted", "season of the tyres to come out of storage"]
      ask: ["Which set do you want?", "Summer, winter or studded?"]
      listed:
        summer: ["summer", "warm-season", "sunny-months"]
        winter: ["winter", "cold-season", "snowflake-marked"]
        studded: ["studded", "spiked", "metal-pin"]
      say: ["I want the {} set", "get my {} tyres out", "it's the {} wheels I need", "time for the {} ones"]
      answers: ["the {} ones, about time too", "{}, if they've any tread left"]
      changes: ["silly me, I meant the {} set"]
    - names: [rack_tag, storage_number, shelf_id]
      about: ["number on the storage tag", "ID of the stored set"]
      ask: ["What's your storage tag number?", "Which rack number is on your card?"]
      kind: digits
      say: ["my tag is {}", "rack number {}", "they're stored under {}", "the card says {}"]
      answers: ["{}, it's on my keyring", "I've got {} written down"]
      changes: ["that's my son's tag, mine's {}"]
    - names: [swap_day, changeover_date, day]
      about: ["day of the wheel swap", "date of the changeover"]
      ask: ["Which day for the swap?", "When will you come in?"]
      kind: date
      say: ["swap them {}", "I'll come in {}", "changeover {}", "{} is good for the switch"]
      answers: ["{}, before the rush", "could you manage {}?"]
      changes: ["I'm away then, do the swap {}"]
      any: ["any day works", "whenever you're quiet"]
    - names: [wash_wheels, rim_cleaning, add_wash]
      about: ["whether the removed wheels are washed", "rim cleaning before storage"]
      ask: ["Shall we wash the set that comes off?", "Would you like the rims cleaned?"]
      yes_no:
        "yes": ["wash the ones that come off", "clean the rims before storing them", "add the wheel wash"]
        "no": ["no wash", "store them dirty", "don't bother cleaning the rims"]
    - names: [deliver_to, address, ship_address]
      about: ["address the wheels are sent to", "where the stored set is delivered"]
      ask: ["Where shall we send them?", "What's the delivery address?"]
      kind: address
      say: ["send them to {}", "deliver to {}", "drop them at {}", "they should go to {}"]
      answers: ["{}, leave them by the shed", "my new place, {}"]
      changes: ["the buyer wants them, so deliver to {}"]
  requests:
    - names: [book_changeover, seasonal_swap]
      about: ["user wants their seasonal wheels swapped", "books a changeover"]
      slots: [set_to_fit, rack_tag, swap_day, wash_wheels]
      say: ["it's that time of year again, other wheels please", "you're holding my second set and I want it on the car", "Can I come in and switch over?", "put my {set_to_fit} tyres on", "switch me over {swap_day}", "tag {rack_tag}, ready to go on the car", "I'd like my {set_to_fit} set, tag {rack_tag}, fitted {swap_day}.", "can the {set_to_fit} ones go on {swap_day}?"]
      done: "Your {set_to_fit} set goes on {swap_day}."
    - names: [send_wheels, end_storage]
      about: ["user wants stored wheels delivered", "takes a set out of storage for good"]
      slots: [set_to_fit, rack_tag, deliver_to]
      say: ["I'm moving away and want my set back", "sold the car so no need to keep them", "ship tag {rack_tag} to me", "courier my wheels to {deliver_to}", "Please send the {set_to_fit} set under {rack_tag} to {deliver_to}.", "I'll keep my {set_to_fit} tyres at home from now on"]
      done: "They'll be delivered to {deliver_to}."
  together: ["{set_to_fit}, {swap_day}", "tag {rack_tag}, the {set_to_fit} set", "{rack_tag}, to {deliver_to}", "{swap_day} please, my number's {rack_tag}", "the {set_to_fit} ones, sent to {deliver_to}"]
  actions:
    - names: [ask_retorque, recheck_nuts]
      about: ["user asks about retorquing", "question on rechecking the wheel nuts"]
      say: ["do they need retorquing?", "should the nuts be rechecked", "do I come back after 50 km", "could the bolts work loose?", "must I tighten anything later", "Should I go round with a wrench afterwards?"]
      reply: "Drop in after a few days and we'll check them."
    - names: [ask_tpms, sensor_reset]
      about: ["user asks about resetting pressure sensors", "question on TPMS"]
      say: ["do you reset the sensors?", "will the TPMS work", "am I going to get that dashboard symbol again", "does the car have to relearn them?", "it bleeped for 3 weeks last time, will it again", "Do the valves get paired?"]
      reply: "We reset the sensors at every swap."
    - names: [ask_storage_conditions, warehouse_climate]
      about: ["user asks how the wheels are stored", "question on warehouse conditions"]
      say: ["how are they stored?", "what's the warehouse like", "are they kept out of the sun", "stacked or upright?", "is it dry in there", "Does the rubber perish on your shelves?"]
      reply: "They're kept upright in a cool, dark warehouse."
    - names: [ask_fire_theft, stored_set_insurance]
      about: ["user asks if stored wheels are insured", "question about fire and theft"]
      say: ["are they insured with you?", "what about fire or theft", "who pays if they go missing", "my alloys cost 900, would you replace them?", "what if the building burns down", "Suppose you hand mine to someone else?"]
      reply: "Every set is insured at replacement value."
  facts:
    - names: [tread_depth, remaining_tread]
      about: ["tread left on the stored set"]
      nouns: ["tread depth", "remaining tread"]
      say: ["how worn are they?", "how many mil are left on them"]
      value: "5.5 mm"
    - names: [season_fee, storage_price]
      about: ["storage price per season"]
      nouns: ["season fee", "storage price"]
      say: ["what am I paying per season?", "how much is the storage"]
      value: "55"
    - names: [stored_since, check_in_date]
      about: ["date the set was put into storage"]
      nouns: ["check-in date", "date they went in"]
      say: ["how long have you had them?", "when did I leave them"]
      value: "12 April"
  chatter: ["the year's flown by", "I've no room at home for anything", "I used to jack it up myself"]

- name: motorhome_rental
  about: ["Rent a motorhome for a holiday", "Booking assistant of a campervan rental firm"]
  slots:
    - names: [model, motorhome, camper]
      about: ["motorhome model", "which camper is rented"]
      ask: ["Which model would you like?", "Little Wanderer, Coast Explorer or Grand Nomad?"]
      listed:
        Little Wanderer: ["Little Wanderer", "Wanderer", "smallest one"]
        Coast Explorer: ["Coast Explorer", "Explorer", "mid-size one"]
        Grand Nomad: ["Grand Nomad", "Nomad", "biggest one"]
      say: ["we'd like the {}", "the {} is the one for us", "reserve the {}", "we'll take the {}"]
      answers: ["the {}, loved the photos", "probably the {}"]
      changes: ["we watched the video tour and now want the {}"]
      any: ["any model", "whichever camper's free"]
    - names: [adults, grown_ups, adult_count]
      about: ["number of adults", "how many grown-ups travel"]
      ask: ["How many adults?", "How many grown-ups are going?"]
      kind: count
      say: ["{} adults", "there are {} grown-ups", "adults: {}", "{} of us are over eighteen"]
      answers: ["{}, including grandad", "just {} of us"]
      changes: ["my sister's plans changed so it's {} adults"]
    - names: [children, kids, child_count]
      about: ["number of children", "how many kids travel"]
      ask: ["How many children?", "How many kids are coming?"]
      kind: count
      say: ["{} children", "we've {} kids", "{} little ones are coming", "children: {}"]
      answers: ["{}, heaven help us", "{} with the baby"]
      changes: ["counting the cousins it's {} kids"]
    - names: [pickup_date, start, first_day]
      about: ["day the motorhome is collected", "start of the rental"]
      ask: ["When do you want to collect it?", "Which day does the trip start?"]
      kind: date
      say: ["we'd collect {}", "starting {}", "we hit the road {}", "pick-up {}"]
      answers: ["{}, first day of the holidays", "we're free from {}"]
      changes: ["my leave got moved, we'd collect {}"]
    - names: [gearbox, transmission, shift_type]
      about: ["type of gearbox", "manual or automatic transmission"]
      ask: ["Manual or automatic?", "Which gearbox do you want?"]
      listed:
        manual: ["manual", "stick shift", "stick"]
        automatic: ["automatic", "auto", "self-shifting"]
      say: ["the gearbox should be {}", "I drive {}", "{} transmission", "it has to be {}"]
      answers: ["{}, it's what I'm used to", "{} for the hills"]
      changes: ["my wife's driving too, so make it {}"]
      any: ["either gearbox", "I can drive both"]
    - names: [extra, add_on, accessory]
      about: ["optional extra wanted", "accessory added to the rental"]
      ask: ["Which extra would you like?", "What shall I add on?"]
      values: ["bike rack", "bedding kit", "camping table", "barbecue", "awning", "wifi router", "booster seat", "outdoor chairs"]
      say: ["add the {}", "we'd like the {} as an extra", "throw in the {}", "include the {}"]
      answers: ["only the {}, we have the rest", "the {} would be handy"]
      changes: ["swap that extra for the {}"]
  requests:
    - names: [rent_motorhome, book_camper]
      about: ["user wants to rent a motorhome", "books a campervan holiday"]
      slots: [model, adults, children, pickup_date, gearbox, extra]
      say: ["we fancy a road trip with beds in the back", "looking for an RV", "We'd love to try van life for a bit.", "is the {model} free {pickup_date}?", "something that sleeps {adults} adults and {children} kids", "I need a camper, {gearbox}, from {pickup_date}", "We'd like the {model} {pickup_date} for {adults} adults and {children} children.", "can I get the {model} with the {extra}"]
      done: "The {model} is yours from {pickup_date}."
  together: ["{adults} adults, {children} kids", "{model}, {gearbox}", "{children} children and {adults} grown-ups, from {pickup_date}", "the {model} plus the {extra}", "{pickup_date}, and {gearbox} please"]
  actions:
    - names: [ask_toilet_emptying, waste_cassette]
      about: ["user asks how the toilet is emptied", "question about the waste cassette"]
      say: ["how do I empty the toilet?", "how does the cassette work", "who deals with the loo", "where does the, er, sewage go?", "is the black tank my job", "Will the potty last 3 days?"]
      reply: "Empty the cassette at any site's disposal point."
    - names: [ask_fresh_water, tank_refill]
      about: ["user asks about fresh water", "question on refilling the tank"]
      say: ["how do I refill the fresh water?", "how big is the tank", "can we drink from the tap", "is there enough for 4 showers?", "does it come with a hose", "What if the sink runs dry?"]
      reply: "It holds 100 litres and a hose is supplied."
    - names: [ask_dogs, pet_policy]
      about: ["user asks if dogs are allowed", "question on the pet policy"]
      say: ["are dogs allowed?", "what's your pet policy", "can our 2 spaniels come", "would a cat be ok?", "we can't leave Biscuit in kennels, can he join us", "Are four-legged passengers welcome?"]
      reply: "Pets are welcome for a cleaning fee."
    - names: [ask_wild_camping, off_grid_nights]
      about: ["user asks about wild camping", "question on spending nights off-grid"]
      say: ["can we go wild camping?", "does it work off-grid", "may we sleep in a lay-by", "do we have to use proper sites?", "is boondocking ok", "Could we just pull up by a beach till morning?"]
      reply: "Yes, where local rules allow it."
  facts:
    - names: [nightly_rate, price_per_night]
      about: ["price per night"]
      nouns: ["nightly rate", "price per night"]
      say: ["what's it a night?", "how much does it cost"]
      value: "135"
    - names: [mileage_allowance, included_miles]
      about: ["miles included per day"]
      nouns: ["mileage allowance", "included mileage"]
      say: ["how far can we drive?", "how many miles are included"]
      value: "150 a day"
    - names: [security_deposit, bond]
      about: ["security deposit held"]
      nouns: ["security deposit", "bond"]
      say: ["how much do you hold on my card?", "what deposit do you take"]
      value: "1,000"
  chatter: ["we've only ever had tents", "it's been on the bucket list for years", "no plan, just the open road"]

- name: vehicle_pound_release
  about: ["Find a towed vehicle and arrange its release", "Enquiry bot of a city vehicle pound"]
  slots:
    - names: [plate, registration, tag_number]
      about: ["plate of the towed vehicle", "its registration"]
      ask: ["What's the plate?", "Can I have the registration?"]
      kind: code
      say: ["the plate is {}", "reg {}", "it's registered {}", "my tag number's {}"]
      answers: ["{}, please say you have it", "I'm flustered... {}"]
      changes: ["I swapped two characters, the plate's {}"]
    - names: [colour, paint_color, vehicle_colour]
      about: ["colour of the vehicle", "its paint"]
      ask: ["What colour is it?", "What's the paint colour?"]
      values: ["silver", "black", "dark blue", "red", "white", "lime green", "beige", "maroon", "metallic grey"]
      say: ["it's {}", "the colour is {}", "it's painted {}", "look for the {} one"]
      answers: ["{} under all the dirt", "sort of {}"]
      changes: ["the logbook gives the colour as {}"]
    - names: [parked_at, last_seen, tow_location]
      about: ["where the vehicle was parked", "address it was taken from"]
      ask: ["Where was it parked?", "Where did you last see it?"]
      kind: address
      say: ["I left it outside {}", "it was parked at {}", "last seen by {}", "it was taken from {}"]
      answers: ["right in front of {}", "{}, only for ten minutes"]
      changes: ["come to think of it I parked at {}"]
    - names: [owner, registered_keeper, keeper]
      about: ["name of the registered owner", "who the vehicle belongs to"]
      ask: ["Who's the registered owner?", "Whose name is it in?"]
      kind: person
      say: ["the owner is {}", "it's registered to {}", "it belongs to {}", "the keeper's {}"]
      answers: ["{}, on paper anyway", "it's in the name of {}"]
      changes: ["we transferred it, so the owner is {}"]
    - names: [collector, collected_by, driver_collecting]
      about: ["person collecting the vehicle", "who comes to the pound"]
      ask: ["Who will collect it?", "Who's coming to drive it away?"]
      kind: person
      say: ["{} will collect it", "release it to {}", "{} is coming for it", "hand the keys to {}"]
      answers: ["{}, who lives nearest", "it'll have to be {}"]
      changes: ["change of plan, {} is fetching it"]
    - names: [id_document, proof_of_identity, id_type]
      about: ["identity document that will be shown", "ID the collector brings"]
      ask: ["Which ID will be shown?", "What proof of identity are you bringing?"]
      listed:
        driving_licence: ["driving licence", "driver's license", "DL"]
        passport: ["passport", "travel document"]
        national_id: ["national ID card", "identity card", "state ID"]
      say: ["the ID will be a {}", "we'll show a {}", "a {} as proof", "bringing a {}"]
      answers: ["a {}, it's all I can find", "{}, still in date"]
      changes: ["that's locked in the car, so the ID will be a {}"]
  requests:
    - names: [locate_vehicle, was_it_towed]
      about: ["user asks if their vehicle was towed", "looks for a missing vehicle"]
      slots: [plate, colour, parked_at]
      say: ["my car's gone!", "I came back to an empty space", "Have you lot taken my van?", "do you have {plate}?", "I left my car at {parked_at} and it's vanished", "is there a {colour} car in your yard", "My {colour} car, {plate}, has disappeared from {parked_at}.", "did you lift anything from {parked_at}"]
      done: "{plate} is in our pound."
    - names: [arrange_release, collect_vehicle]
      about: ["user wants the vehicle released", "arranges collection from the pound"]
      slots: [plate, owner, collector, id_document]
      say: ["I want my car back", "you've got it, now how do I get it out", "we're coming for {plate}", "{collector} will fetch the car belonging to {owner}", "Please let {collector} take {plate}, with a {id_document} as ID.", "need to free a car registered to {owner}"]
      done: "{plate} will be released to {collector}."
  together: ["{plate}, {colour}", "it's {colour} and was at {parked_at}", "owner {owner}, collector {collector}", "{collector} is coming but it belongs to {owner}", "{collector}, with a {id_document}"]
  actions:
    - names: [ask_appeal, contest_tow]
      about: ["user asks how to appeal", "wants to contest the tow"]
      say: ["how do I appeal?", "I want to contest this", "there was no sign, who do I take that up with", "can I fight it?", "I had a ticket valid till 6, can I get this overturned", "Is there a tribunal?"]
      reply: "You can appeal within 28 days."
    - names: [report_tow_damage, damage_complaint]
      about: ["user asks about damage caused by towing", "question on claiming for damage"]
      say: ["what if towing damaged it?", "how do I claim for damage", "if the bumper's scraped who pays", "do you photograph them before lifting?", "it's a 4x4, dragging could wreck the gearbox, then what", "Are you liable for dents?"]
      reply: "Note any damage with staff before you drive out."
    - names: [ask_get_belongings, access_contents]
      about: ["user asks to get belongings out", "wants access to the contents"]
      say: ["can I get my belongings out?", "I need access to the contents", "my medication's in the glovebox", "could I just grab my laptop?", "there are 2 bags of shopping in there, can I have them", "My house keys are inside it."]
      reply: "You can collect belongings with ID."
    - names: [ask_unclaimed, disposal_deadline]
      about: ["user asks what happens to unclaimed vehicles", "question on disposal"]
      say: ["what happens if it's unclaimed?", "when do you dispose of them", "will you crush it", "is it auctioned after 35 days?", "what if I just leave it with you", "Could it be sold from under me?"]
      reply: "Unclaimed vehicles are sold or scrapped after five weeks."
  facts:
    - names: [release_fee, amount_owed]
      about: ["fee to release the vehicle"]
      nouns: ["release fee", "amount owed"]
      say: ["what's this going to cost me?", "how much to get it out"]
      value: "240"
    - names: [tow_reason, contravention]
      about: ["why the vehicle was towed"]
      nouns: ["reason for the tow", "contravention"]
      say: ["why was it taken?", "what did I do wrong"]
      value: "parked in a loading bay"
    - names: [pound_address, yard_location]
      about: ["address of the pound"]
      nouns: ["pound's address", "yard location"]
      say: ["where's the pound?", "where are you keeping it"]
      value: "70 Gasworks Road"
  chatter: ["what a day I'm having", "I nearly had a heart attack", "this has never happened to me before"]

- name: scrap_car_collection
  about: ["Sell a car for scrap", "Valuation and collection bot of a vehicle recycler"]
  slots:
    - names: [car, make_model, vehicle]
      about: ["make and model to be scrapped", "which car it is"]
      ask: ["What's the car?", "Make and model?"]
      values: ["Ford Fiesta", "Vauxhall Corsa", "Renault Clio", "Nissan Micra", "Peugeot 206", "Chevy Malibu", "Fiat Punto", "Saab 9-3", "Dodge Neon"]
      say: ["it's a {}", "I'm scrapping a {}", "the car's a {}", "my old {}"]
      answers: ["a very tired {}", "{}, or what's left of one"]
      changes: ["we're keeping that, it's the {} that's going"]
    - names: [year, model_year, built]
      about: ["year the car was made", "its model year"]
      ask: ["What year is it?", "When was it built?"]
      kind: year
      say: ["it's from {}", "built in {}", "a {} model", "first registered {}"]
      answers: ["{}, older than my son", "{} I believe"]
      changes: ["the title says it was built in {}"]
    - names: [condition, state, why_scrapped]
      about: ["condition of the car", "why it is being scrapped"]
      ask: ["What condition is it in?", "What's wrong with it?"]
      listed:
        Still Driving: ["still driving", "a runner", "old but working"]
        Engine Failure: ["suffering engine failure", "seized", "dead under the bonnet"]
        Crash Damaged: ["crash damaged", "smashed up", "wrecked from an accident"]
        Burnt Out: ["burnt out", "fire damaged", "charred"]
      say: ["it's {}", "condition-wise it's {}", "the car is {}", "I'd describe it as {}"]
      answers: ["it's {}, no point lying", "{}, as you'll see"]
      changes: ["I should be honest about the condition, it's {}"]
    - names: [has_logbook, has_title, ownership_papers]
      about: ["whether the seller has the logbook", "the title document is available"]
      ask: ["Do you have the logbook?", "Have you got the title?"]
      yes_no:
        "yes": ["I have the logbook", "the title's right here", "I've got the ownership papers"]
        "no": ["the logbook's lost", "I don't have the title", "no papers, sorry"]
    - names: [postcode, collection_postcode, zip]
      about: ["postcode where the car is", "where it is collected from"]
      ask: ["What postcode is the car at?", "Where would we collect it, by postcode?"]
      kind: postcode
      say: ["it's at {}", "collect from {}", "the postcode's {}", "it's sitting in {}"]
      answers: ["{}, on the verge", "it's at the garage, {}"]
      changes: ["it's been moved to {}"]
    - names: [collection_day, pickup_date, day]
      about: ["day the car is collected", "date the truck comes"]
      ask: ["When shall we collect it?", "Which day for the truck?"]
      kind: date
      say: ["collect it {}", "send the truck {}", "take it away {}", "I'm around {} for the pickup"]
      answers: ["{}, sooner the better", "someone's in {}"]
      changes: ["nobody's home then, collect it {}"]
      any: ["collect whenever", "any day, it's not going anywhere"]
  requests:
    - names: [get_offer, scrap_valuation]
      about: ["user asks what a scrap car is worth", "wants an offer"]
      slots: [car, year, condition]
      say: ["what would you give me for my old banger?", "is my junker worth anything", "Just curious what it'd fetch as metal.", "price on a {year} {car}?", "how much for a {car} that's {condition}", "value my {car}", "I have a {year} {car}, it's {condition}. What's it worth?", "what do you pay for one that's {condition}"]
      done: "We can offer 260 for the {car}."
    - names: [book_collection, scrap_it]
      about: ["user wants the car taken away", "books a scrap collection"]
      slots: [car, has_logbook, postcode, collection_day]
      say: ["just get this heap off my drive", "I'm ready to let it go, send the truck", "come for my {car}", "can you tow one from {postcode} {collection_day}?", "Please fetch a {car} from {postcode} {collection_day}.", "I want it gone {collection_day}"]
      done: "We'll collect the {car} {collection_day}."
  together: ["{year} {car}", "{postcode}, {collection_day}", "a {car}, it's {condition}", "it's from {year} and {condition}", "the {car} is at {postcode}, come {collection_day}"]
  actions:
    - names: [ask_destruction_certificate, proof_scrapped]
      about: ["user asks for a certificate of destruction", "wants proof it was scrapped"]
      say: ["do I get a certificate of destruction?", "what proof is there it's scrapped", "how do I know it won't be back on the road", "will I have something in writing?", "I don't want tickets arriving in 6 months, what protects me", "Do you issue a CoD?"]
      reply: "We email the certificate within a week."
    - names: [ask_tax_refund, road_tax_back]
      about: ["user asks about a road tax refund", "question on unused vehicle tax"]
      say: ["do I get a road tax refund?", "what about the unused tax", "I've paid DVLA up to March, is that lost", "are the remaining months reimbursed?", "does the government send anything back", "Is my registration fee prorated?"]
      reply: "Full unused months are refunded automatically."
    - names: [ask_keep_parts, remove_items_first]
      about: ["user asks about keeping parts", "question on removing items first"]
      say: ["can I keep some parts?", "may I remove things first", "I'd like to hang on to the stereo", "the battery's only 1 year old, can I have it?", "does it have to be complete", "Could I save the badge as a souvenir?"]
      reply: "You can, though big parts lower the offer."
    - names: [ask_recycling, environmental_handling]
      about: ["user asks how it is recycled", "question on environmental handling"]
      say: ["how is it recycled?", "is it handled in an environmental way", "where do the oil and fluids go", "does any of it get reused?", "is it true 95% is recovered", "Does it just get cubed and buried?"]
      reply: "We drain it, strip it and recycle the metal."
  facts:
    - names: [payment_method, how_paid]
      about: ["how the seller is paid"]
      nouns: ["payment method", "way I'm paid"]
      say: ["how do I get my money?", "is it cash"]
      value: "cheque on collection"
    - names: [yard_licence, permit_number]
      about: ["the yard's licence number"]
      nouns: ["licence number", "permit number"]
      say: ["what licence do you trade under?", "how can I check you're authorised"]
      value: "ATF-40912"
    - names: [offer_validity, quote_expiry]
      about: ["how long an offer stands"]
      nouns: ["offer's validity", "quote expiry"]
      say: ["how long does the offer stand?", "when does the quote run out"]
      value: "seven days"
  chatter: ["I learned to drive in it", "we called her Doris", "I'll be oddly sad to see it go"]

- name: used_car_inspection
  about: ["Have a used car inspected before buying it", "Booking bot for independent pre-purchase inspections"]
  slots:
    - names: [car, advertised_vehicle, make_model]
      about: ["car being considered", "make and model to inspect"]
      ask: ["Which car are you looking at?", "What's the make and model?"]
      values: ["BMW 320d", "Mazda MX-5", "Skoda Octavia", "Kia Sportage", "Subaru Outback", "Toyota Prius", "Range Rover Evoque", "Tesla Model 3"]
      say: ["it's a {}", "I'm looking at a {}", "the advert is for a {}", "inspect the {}"]
      answers: ["a {}, looks mint in the photos", "{}, one owner apparently"]
      changes: ["that one sold, now it's a {}"]
    - names: [seller_type, sold_by, vendor_kind]
      about: ["kind of seller", "who is selling the car"]
      ask: ["Is it a dealer, a private seller or an auction?", "What kind of seller is it?"]
      listed:
        dealer: ["a dealer", "a showroom", "a used car lot"]
        private: ["a private seller", "an individual", "some bloke at his house"]
        auction: ["an auction", "a bidding site", "an auction house"]
      say: ["it's being sold by {}", "I'm buying from {}", "the vendor is {}", "I found it through {}"]
      answers: ["{}, hence the nerves", "just {} nearby"]
      changes: ["turns out the seller is really {}"]
    - names: [level, inspection_package, check_tier]
      about: ["inspection package", "how thorough the check is"]
      ask: ["Which package?", "Quick Look, Road Ready or Full Forensic?"]
      listed:
        Quick Look: ["Quick Look", "quick one", "most basic check"]
        Road Ready: ["Road Ready", "road one", "middle option"]
        Full Forensic: ["Full Forensic", "forensic", "most thorough check"]
      say: ["I want the {}", "do the {}", "the {} package please", "book the {}"]
      answers: ["the {}, for peace of mind", "I think the {} is right"]
      changes: ["change my package to the {}"]
    - names: [seller_phone, vendor_number, seller_contact]
      about: ["phone number of the seller", "number to ring for access to the car"]
      ask: ["What's the seller's number?", "How do we reach the seller?"]
      kind: phone
      say: ["the seller's on {}", "ring the vendor on {}", "the advert gives {}", "their number is {}"]
      answers: ["{}, he's slow to pick up", "the listing has {}"]
      changes: ["the seller says to use {} instead"]
    - names: [buyer_phone, my_number, customer_contact]
      about: ["phone number of the buyer", "number to ring with the findings"]
      ask: ["What's your own number?", "Where do we call you with the findings?"]
      kind: phone
      say: ["my number is {}", "call me on {}", "ring me with the verdict on {}", "I'm on {}"]
      answers: ["{}, leave a voicemail if need be", "mine's {}"]
      changes: ["I'll be at work, call me on {}"]
    - names: [asking_price, advertised_price, listed_at]
      about: ["price the seller is asking", "advertised price of the car"]
      ask: ["What's the asking price?", "How much is it advertised for?"]
      values: ["3,500", "4995", "7,250", "9k", "12,000", "15500", "18k", "23,995"]
      say: ["they're asking {}", "it's listed at {}", "the price on the ad is {}", "it's up for {}"]
      answers: ["{}, which seems cheap", "{} or near offer"]
      changes: ["they've just changed the price to {}"]
  requests:
    - names: [book_inspection, pre_purchase_check]
      about: ["user wants a used car inspected", "books a check before buying"]
      slots: [car, seller_type, level, seller_phone, buyer_phone, asking_price]
      say: ["I don't want to buy a lemon", "can a mechanic look one over before I commit?", "I've found a second hand motor and need an expert opinion.", "please check out a {car} for me", "the {level} on a {car}", "I'm buying from {seller_type} and want it vetted", "There's a {car} at {asking_price} from {seller_type}; their number is {seller_phone}.", "need one looked over, seller's on {seller_phone} and I'm on {buyer_phone}"]
      done: "We'll inspect the {car} and ring you on {buyer_phone}."
  together: ["{car}, up for {asking_price}", "seller {seller_phone}, me {buyer_phone}", "I'm on {buyer_phone} and they're on {seller_phone}", "the {level}, it's with {seller_type}", "a {car} from {seller_type} at {asking_price}"]
  actions:
    - names: [ask_finance_check, outstanding_loan]
      about: ["user asks about outstanding finance", "question on loans secured on the car"]
      say: ["do you check for outstanding finance?", "could there be a loan on it", "what if they still owe money on it", "can you see liens?", "might it get repossessed off me", "Is an HPI search part of it?"]
      reply: "Every package includes a finance check."
    - names: [ask_clocking, mileage_fraud]
      about: ["user asks if clocking can be detected", "question about mileage fraud"]
      say: ["can you tell if it's been clocked?", "do you verify the mileage", "40,000 seems low, would you spot a fiddle", "could the odometer be wound back?", "how do I know the dash is truthful", "Can you prove how far it's really gone?"]
      reply: "We compare the reading with test and ECU records."
    - names: [ask_attend, come_along]
      about: ["user asks to attend the inspection", "wants to come along"]
      say: ["can I attend?", "may I come along", "I'd like to watch", "do I have to be there?", "could my dad tag along and look over his shoulder", "Ok if I turn up for the last 10 minutes?"]
      reply: "You're welcome to, but you needn't."
    - names: [ask_haggling, negotiation_help]
      about: ["user asks for help negotiating", "question about haggling"]
      say: ["will you help me negotiate?", "any haggling advice", "can you get 500 knocked off", "would you tell me what to offer?", "could your guy beat them down", "Can I use the findings as leverage?"]
      reply: "The report prices each fault so you can negotiate."
  facts:
    - names: [inspection_fee, cost]
      about: ["fee for the inspection"]
      nouns: ["inspection fee", "cost"]
      say: ["what do you charge?", "how much is your bit"]
      value: "149"
    - names: [report_time, results_eta]
      about: ["when the report is delivered"]
      nouns: ["report turnaround", "time to get results"]
      say: ["how soon do I get the report?", "when will I hear"]
      value: "the same evening"
    - names: [inspector, engineer]
      about: ["name of the inspector"]
      nouns: ["inspector's name", "name of the engineer"]
      say: ["who's going to look at it?", "who are you sending"]
      value: "Farida"
  chatter: ["I know nothing about engines", "I got burned last time", "I've been searching for months"]

- name: moped_courier_lease
  about: ["Lease a moped or hand it back", "Assistant for weekly moped leasing"]
  slots:
    - names: [moped, model, scooter_model]
      about: ["moped model", "which scooter is leased"]
      ask: ["Which moped would you like?", "City Buzz 50, Metro Dash 125 or Silent Volt?"]
      listed:
        City Buzz 50: ["City Buzz 50", "Buzz", "50cc"]
        Metro Dash 125: ["Metro Dash 125", "Dash", "125"]
        Silent Volt: ["Silent Volt", "Volt", "electric one"]
      say: ["I want the {}", "the {} is the model", "lease me the {}", "I'd go with the {}"]
      answers: ["the {}, my cousin has one", "the {} if any are left"]
      changes: ["swap the model to the {}"]
      any: ["any model", "whichever moped you've got"]
    - names: [usage, purpose, use_class]
      about: ["what the moped is used for", "class of use"]
      ask: ["What will you use it for?", "Is it for deliveries, commuting or leisure?"]
      listed:
        delivery: ["deliveries", "courier work", "dropping off takeaways"]
        commuting: ["commuting", "getting to work", "going to the office and back"]
        leisure: ["leisure", "fun", "weekend pottering"]
      say: ["it's for {}", "I'll use it for {}", "mainly {}", "the purpose is {}"]
      answers: ["{}, pretty much daily", "only {}, nothing else"]
      changes: ["things have changed, it'll be used for {}"]
    - names: [rider_age, age, years_old]
      about: ["age of the rider", "how old the customer is"]
      ask: ["How old are you?", "What's the rider's age?"]
      values: ["18", "19", "21", "24", "28", "33", "41", "56"]
      say: ["I'm {} years old", "my age is {}", "I've just turned {}", "the rider is aged {}"]
      answers: ["{}, though I look younger", "{} last birthday"]
      changes: ["typo, my age is {}"]
    - names: [top_box, cargo_box, with_box]
      about: ["whether a top box is fitted", "a cargo box is wanted"]
      ask: ["Do you want a top box?", "Shall we fit a cargo box?"]
      yes_no:
        "yes": ["fit a top box", "I need the box on the back", "with a cargo box"]
        "no": ["no top box", "I'll use my backpack", "leave the box off"]
    - names: [lease_id, contract_ref, agreement]
      about: ["reference of the lease", "the contract number"]
      ask: ["What's your lease reference?", "Which contract is it?"]
      kind: code
      say: ["my lease is {}", "contract {}", "the agreement ref is {}", "it's under {}"]
      answers: ["the app shows {}", "{} I think, it's on the key tag"]
      changes: ["that's my previous lease, this one's {}"]
    - names: [hand_back_day, end_date, return_on]
      about: ["day the moped is handed back", "last day of the lease"]
      ask: ["When will you hand it back?", "What's your last day with it?"]
      kind: date
      say: ["I'll hand it back {}", "my last day is {}", "end it {}", "returning it {}"]
      answers: ["{}, after my final shift", "is {} ok?"]
      changes: ["I need it a different length of time, I'll return it {}"]
  requests:
    - names: [start_lease, get_moped]
      about: ["user wants to lease a moped", "starts a weekly scooter lease"]
      slots: [moped, usage, rider_age, top_box]
      say: ["I need two wheels but can't buy outright", "can I rent a scooter by the week?", "Interested in one of your Vespa-type things.", "I need something for {usage}", "is the {moped} available?", "I'm {rider_age} and want the {moped}", "I'm {rider_age}, and I'd like the {moped} for {usage}.", "{moped} for {usage} pls"]
      done: "Your {moped} is ready to collect."
    - names: [end_lease, give_notice]
      about: ["user ends their lease", "gives notice to return the moped"]
      slots: [lease_id, hand_back_day]
      say: ["I don't need the bike any more", "I've bought my own so you can have yours back", "close {lease_id}", "I'm bringing it back {hand_back_day}", "finish {lease_id} {hand_back_day}", "Please stop my weekly payments on {lease_id}."]
      done: "Lease {lease_id} ends {hand_back_day}."
  together: ["{moped}, for {usage}", "I'm {rider_age}, it's for {usage}", "{lease_id}, {hand_back_day}", "age {rider_age} and the {moped}", "back {hand_back_day}, the contract's {lease_id}"]
  actions:
    - names: [ask_training, cbt_required]
      about: ["user asks what training is required", "question about the CBT"]
      say: ["what training is required?", "do I need a CBT", "is a provisional enough", "can I go on L plates?", "I passed my car test in 2015, does that count", "Must I take a course first?"]
      reply: "You need a valid CBT or a motorcycle licence."
    - names: [ask_theft, stolen_moped]
      about: ["user asks what happens if it is stolen", "question about theft"]
      say: ["what if it's stolen?", "am I covered for theft", "they get nicked a lot here, who pays", "is there a tracker on it?", "would I owe the whole 2000 if it vanished", "What if someone wheels it off in the night?"]
      reply: "It's tracked and insured; you pay the excess."
    - names: [ask_servicing, maintenance_included]
      about: ["user asks if servicing is included", "question about maintenance"]
      say: ["is servicing included?", "who does the maintenance", "do I buy my own brake pads", "is it an oil change every 1000 miles?", "who pays for worn tyres", "Do you look after wear and tear?"]
      reply: "Routine servicing is included."
    - names: [ask_buy_out, own_it_later]
      about: ["user asks about buying the moped later", "question on rent-to-own"]
      say: ["can I buy it later?", "do you do rent-to-own", "is it mine after 18 months", "could I keep it at the end?", "do my payments count towards it", "Is there an option to purchase?"]
      reply: "You can buy it after a year."
  facts:
    - names: [weekly_payment, rate]
      about: ["lease payment per week"]
      nouns: ["weekly payment", "rate"]
      say: ["how much a week?", "what's the rent on it"]
      value: "65"
    - names: [top_speed, max_speed]
      about: ["top speed of the moped"]
      nouns: ["top speed", "maximum speed"]
      say: ["how fast does it go?", "what'll it do flat out"]
      value: "45 mph"
    - names: [depot, depot_address]
      about: ["address of the depot"]
      nouns: ["depot address", "location of the depot"]
      say: ["where's your depot?", "where do I go"]
      value: "Arch 12, Viaduct Street"
  chatter: ["the buses round here are hopeless", "I know every back street", "my mum thinks I'm mad"]

- name: clean_air_zone
  about: ["Check a vehicle against a clean air zone or apply for an exemption", "City assistant for the low emission zone"]
  slots:
    - names: [fuel, fuel_type, powertrain]
      about: ["fuel the vehicle uses", "what powers it"]
      ask: ["What fuel does it use?", "Petrol, diesel, hybrid or electric?"]
      listed:
        PETROL: ["petrol", "gasoline", "unleaded"]
        DIESEL: ["diesel", "derv", "TDI"]
        HYBRID: ["hybrid", "part-electric", "plug-in hybrid"]
        ELECTRIC: ["electric", "battery only", "fully electric"]
      say: ["it's {}", "the engine is {}", "fuel type is {}", "mine's the {} version"]
      answers: ["{}, they told us it was greener", "plain old {}"]
      changes: ["I was thinking of my last car, this one's {}"]
    - names: [first_registered, reg_year, vehicle_year]
      about: ["year the vehicle was first registered", "how old it is"]
      ask: ["What year was it first registered?", "Which year is it from?"]
      kind: year
      say: ["first registered in {}", "it's a {} model", "it dates from {}", "it was new in {}"]
      answers: ["{}, but low mileage", "late {}"]
      changes: ["that's when I bought it, it was registered in {}"]
    - names: [zone, charging_area, ring]
      about: ["zone being entered", "which charging area"]
      ask: ["Which zone?", "Old Town Core, Inner Ring or Docklands Corridor?"]
      listed:
        Old Town Core: ["Old Town Core", "old town", "historic centre"]
        Inner Ring: ["Inner Ring", "ring", "inner zone"]
        Docklands Corridor: ["Docklands Corridor", "docklands", "port area"]
      say: ["I drive into the {}", "it's for the {}", "the zone is the {}", "my route crosses the {}"]
      answers: ["the {}, can't avoid it", "only the edge of the {}"]
      changes: ["looked at the map, it's the {} I go through"]
    - names: [grounds, exemption_reason, basis]
      about: ["grounds for the exemption", "why the charge should not apply"]
      ask: ["On what grounds?", "Why should you be exempt?"]
      listed:
        resident: ["I'm a resident", "I live inside the zone", "my home is within the boundary"]
        disability: ["I have a disability", "I hold a blue badge", "I'm registered disabled"]
        low_income: ["I'm on a low income", "I earn very little", "I'm on minimum wage"]
        charity: ["it's a charity vehicle", "we're a non-profit", "it's used by a good cause"]
      say: ["the reason is {}", "I qualify because {}", "my grounds are that {}", "I'm applying since {}"]
      answers: ["well, {}", "{}, and I can prove it"]
      changes: ["put different grounds down: {}"]
    - names: [plate, registration, vrm]
      about: ["registration of the vehicle", "plate to be exempted"]
      ask: ["What's the registration?", "Which plate is it for?"]
      kind: code
      say: ["the reg is {}", "for plate {}", "my registration's {}", "the vehicle is {}"]
      answers: ["{}, it's our only one", "that would be {}"]
      changes: ["one character off, the plate is {}"]
    - names: [email, contact_email, reply_to]
      about: ["email the decision is sent to", "the applicant's email"]
      ask: ["Where shall we email the decision?", "Your email address?"]
      kind: email
      say: ["email {}", "send the decision to {}", "my address is {}", "write to me at {}"]
      answers: ["{}, I check it daily", "my daughter handles it, {}"]
      changes: ["that inbox is full, use {}"]
  requests:
    - names: [check_compliance, will_i_pay]
      about: ["user asks if their vehicle is charged", "checks whether it meets the zone's standard"]
      slots: [fuel, first_registered, zone]
      say: ["is my car too dirty for town?", "does this new scheme affect me", "I can't work out if I'm caught by these cameras.", "is a {first_registered} {fuel} ok?", "can I take my car in the {zone} for free", "mine's {fuel}, am I affected", "Would a {fuel} from {first_registered} be charged in the {zone}?", "my van's from {first_registered}, does it pass"]
      done: "I've checked your vehicle against the {zone}."
    - names: [apply_exemption, request_waiver]
      about: ["user applies for an exemption", "asks for the charge to be waived"]
      slots: [grounds, plate, zone, email]
      say: ["I shouldn't have to pay this", "how do I get on the let-off list", "{grounds}, so I'd like the fee dropped", "exempt {plate} please", "I want {plate} excused in the {zone} because {grounds}.", "start a waiver for {plate} and reply to {email}"]
      done: "We'll email {email} with a decision."
  together: ["{fuel}, {first_registered}", "{plate}, {email}", "a {first_registered} one going into the {zone}", "{grounds}, and the reg is {plate}", "the {zone}, plate {plate}"]
  actions:
    - names: [ask_scrappage, upgrade_grant]
      about: ["user asks about a scrappage scheme", "question on grants to upgrade"]
      say: ["is there a scrappage scheme?", "any grant to upgrade", "will you help me buy a cleaner one", "I heard you give 2000 for old cars, true?", "is there money for replacing it", "Does the city subsidise trading in?"]
      reply: "Grants are open to residents and small firms."
    - names: [ask_retrofit, modify_exhaust]
      about: ["user asks about retrofitting", "question on modifying the exhaust to comply"]
      say: ["can it be retrofitted?", "could the exhaust be modified", "would a better filter get it through", "does an LPG conversion count?", "can it be brought up to Euro 6", "Is there a kit that cleans it up?"]
      reply: "Approved retrofits are accepted."
    - names: [ask_parked_inside, stationary_vehicle]
      about: ["user asks if a parked vehicle is charged", "question on stationary vehicles"]
      say: ["is a parked car charged?", "what if it's stationary all day", "do I owe anything if I don't move it", "it sat on the street on Sunday, does that count?", "only when the wheels turn?", "Is leaving it on a driveway free?"]
      reply: "You're only charged on days it moves."
    - names: [complain_scheme, policy_objection]
      about: ["user complains about the scheme", "objects to the policy"]
      say: ["this scheme is a disgrace", "I object to the whole policy", "it's just a cash grab", "nobody voted for this", "another war on motorists", "30 years I've driven here and now I'm punished for it."]
      reply: "I'll pass your comment to the council."
  facts:
    - names: [daily_charge, zone_fee]
      about: ["charge per day"]
      nouns: ["daily charge", "zone fee"]
      say: ["how much is it a day?", "what's the fee"]
      value: "9"
    - names: [penalty, fine]
      about: ["fine for not paying"]
      nouns: ["penalty amount", "size of the fine"]
      say: ["what's the fine?", "how much if I forget to pay"]
      value: "120"
    - names: [zone_hours, operating_times]
      about: ["hours the zone operates"]
      nouns: ["zone hours", "operating times"]
      say: ["when does it apply?", "what hours are the cameras on"]
      value: "7am to 7pm daily"
  chatter: ["I only saw the signs last week", "my son has asthma", "I don't drive in very often"]

- name: towbar_fitting
  about: ["Have a towbar fitted", "Order assistant of a towbar specialist"]
  slots:
    - names: [tow_car, vehicle, make_model]
      about: ["car the towbar goes on", "make and model of the towing vehicle"]
      ask: ["What car is it for?", "Which make and model?"]
      values: ["Volvo V60", "Nissan Qashqai", "Ford Ranger", "Hyundai Tucson", "VW Tiguan", "Dacia Duster", "Toyota RAV4", "Skoda Kodiaq"]
      say: ["it's going on a {}", "I drive a {}", "the car is a {}", "fit it to my {}"]
      answers: ["a {}, just picked it up", "our family {}"]
      changes: ["we'll tow with the {} instead"]
    - names: [bar_style, hitch_type, towbar]
      about: ["style of towbar", "type of hitch"]
      ask: ["Which style of towbar?", "Fixed, detachable or retractable?"]
      listed:
        fixed: ["fixed", "permanent", "always-on"]
        detachable: ["detachable", "removable", "take-off"]
        retractable: ["retractable", "fold-away", "swing-under"]
      say: ["I want a {} bar", "the {} style", "a {} hitch", "make the towbar {}"]
      answers: ["{}, I keep banging my shins", "{} seems the sensible choice"]
      changes: ["I've seen a friend's and want the {} style"]
      any: ["any style of bar", "whichever hitch fits"]
    - names: [electrics, socket, wiring_kit]
      about: ["electrical socket fitted", "number of pins on the wiring"]
      ask: ["7 pin or 13 pin electrics?", "Which socket do you need?"]
      listed:
        7 pin: ["7 pin", "seven pin", "lights-only"]
        13 pin: ["13 pin", "thirteen pin", "full Euro"]
      say: ["{} electrics", "wire it with the {} socket", "I need the {} plug", "the wiring should be {}"]
      answers: ["{}, I counted the holes", "the handbook says {}"]
      changes: ["checked the plug and I need {} wiring"]
    - names: [towing, load, what_is_towed]
      about: ["what will be towed", "the load behind the car"]
      ask: ["What will you be towing?", "What's going on the back?"]
      values: ["horsebox", "caravan", "camping trailer", "jet ski", "cycle carrier", "mini digger", "catering trailer", "glider"]
      say: ["I'll be towing a {}", "it's to pull a {}", "there'll be a {} on the back", "we've a {} to haul"]
      answers: ["a {}, most weekends", "only a {}"]
      changes: ["we bought a {} instead, so that's what I'm towing"]
    - names: [load_kg, trailer_weight, towed_mass]
      about: ["weight towed in kilograms", "how heavy the load is"]
      ask: ["How heavy is it, in kilos?", "What weight will you tow?"]
      kind: number
      say: ["it weighs {} kg", "the load is {} kilos", "about {} kg laden", "towed weight {}"]
      answers: ["the plate says {}", "{} with everything in it"]
      changes: ["that was empty, the real weight is {}"]
    - names: [mobile_fitting, at_home, come_to_me]
      about: ["whether the fitter comes to the customer", "it is fitted at home rather than the workshop"]
      ask: ["Would you like us to come to you?", "Do you want mobile fitting?"]
      yes_no:
        "yes": ["come and fit it at my house", "I'd like the mobile service", "do it on my drive"]
        "no": ["I'll bring it to the workshop", "no need to come out", "I'll drive over to you"]
  requests:
    - names: [order_towbar, fit_hitch]
      about: ["user wants a towbar fitted", "orders a hitch"]
      slots: [tow_car, bar_style, electrics, towing, load_kg, mobile_fitting]
      say: ["I've nothing to hook onto", "need a ball on the back of the car", "I'd like my car set up for pulling things.", "towbar for a {tow_car}", "I've bought a {towing} and can't move it", "a {bar_style} bar with {electrics} electrics please", "My {tow_car} needs a {bar_style} hitch for a {towing} of {load_kg} kg.", "can you set up a {tow_car} to pull {load_kg} kilos?"]
      done: "We'll order a {bar_style} bar for your {tow_car}."
  together: ["{bar_style}, {electrics}", "a {towing}, {load_kg} kg", "{tow_car}, pulling a {towing}", "{electrics} socket on the {tow_car}", "it's {load_kg} kilos and I'd like the bar {bar_style}"]
  actions:
    - names: [ask_bumper_cut, visible_cutout]
      about: ["user asks if the bumper is cut", "question about a visible cut-out"]
      say: ["do you cut the bumper?", "will there be a visible cut-out", "are you going to saw into my car", "does any plastic get trimmed?", "will it leave a 10 cm notch", "Will it spoil the look of the rear?"]
      reply: "Any cut is underneath and out of sight."
    - names: [ask_parking_sensors, reversing_aids]
      about: ["user asks if parking sensors still work", "question on reversing aids"]
      say: ["will my parking sensors still work?", "does it upset the reversing aids", "is it going to beep constantly", "will the camera be blocked?", "there are 4 little dots back there, will they see it", "Could it trigger the auto braking?"]
      reply: "We code the car so the sensors allow for it."
    - names: [ask_car_warranty, manufacturer_cover]
      about: ["user asks if the car's warranty is affected", "question on manufacturer cover"]
      say: ["does it affect my warranty?", "is the manufacturer's cover still valid", "will the dealer kick up a fuss", "I've 5 years left, would this void it?", "could they refuse a repair because of it", "Is aftermarket kit held against me?"]
      reply: "Approved kits don't affect the warranty."
    - names: [ask_tell_insurer, declare_modification]
      about: ["user asks if the insurer must be told", "question about declaring a modification"]
      say: ["must I tell my insurer?", "do I declare it as a modification", "will my premium go up", "does my policy need updating?", "should I ring my broker", "Could a claim be refused over it?"]
      reply: "Yes, tell your insurer; it rarely costs more."
  facts:
    - names: [fitted_price, total]
      about: ["price with fitting"]
      nouns: ["fitted price", "total"]
      say: ["how much all in?", "what's it cost fitted"]
      value: "520"
    - names: [nose_weight, ball_load]
      about: ["maximum load on the ball"]
      nouns: ["nose weight limit", "maximum ball load"]
      say: ["how much can press down on the ball?", "what tongue weight is it rated for"]
      value: "85 kg"
    - names: [job_length, fitting_hours]
      about: ["how long fitting takes"]
      nouns: ["fitting time", "length of the job"]
      say: ["how long does it take?", "how many hours is the job"]
      value: "three hours"
  chatter: ["I've never towed before", "we've big plans for the summer", "I'm tired of borrowing my brother's truck"]

- name: abnormal_load_escort
  about: ["Notify an oversize load and book its escort", "Permit desk for heavy haulage movements"]
  slots:
    - names: [cargo, load, load_description]
      about: ["what is being carried", "the oversize item"]
      ask: ["What's the load?", "What are you moving?"]
      values: ["turbine blade", "transformer", "static caravan", "combine harvester", "bridge beam", "crawler crane", "grain silo", "modular classroom", "yacht hull"]
      say: ["we're carrying a {}", "the load is a {}", "there's a {} on the trailer", "it's a {} we're hauling"]
      answers: ["a {}, awkward brute", "one {}, brand new"]
      changes: ["the client's swapped the job, the load is a {}"]
    - names: [gross_tonnes, weight, total_mass]
      about: ["gross weight in tonnes", "how heavy the loaded vehicle is"]
      ask: ["What's the gross weight in tonnes?", "How heavy is the whole outfit?"]
      kind: number
      say: ["it grosses {} tonnes", "the weight is {}", "{} tonnes all up", "it weighs {} t"]
      answers: ["{} on the weighbridge", "{} including the tractor unit"]
      changes: ["with ballast the weight is {}"]
    - names: [length_ft, overall_length, length]
      about: ["overall length in feet", "how long the loaded vehicle is"]
      ask: ["What's the overall length in feet?", "How long is it?"]
      kind: number
      say: ["it's {} feet long", "the length is {}", "{} ft bumper to tail", "{} feet overall"]
      answers: ["{} with the overhang", "the drawing shows {}"]
      changes: ["we're using another trailer, so the length is {}"]
    - names: [start_city, from, loading_point]
      about: ["city the load starts from", "where it is loaded"]
      ask: ["Where does it start?", "Where are you loading?"]
      kind: city
      say: ["loading in {}", "it starts from {}", "we pull out of {}", "ex works {}"]
      answers: ["the docks at {}", "{}, straight from the factory"]
      changes: ["it's being loaded in {} now"]
    - names: [end_city, to, delivery_point]
      about: ["city the load goes to", "where it is delivered"]
      ask: ["Where's it going?", "Where do you deliver?"]
      kind: city
      say: ["delivering to {}", "it's bound for {}", "we unload in {}", "the move ends at {}"]
      answers: ["a site just outside {}", "{}, eventually"]
      changes: ["the delivery's been diverted to {}"]
    - names: [escort, escort_type, accompaniment]
      about: ["kind of escort", "who accompanies the load"]
      ask: ["Which escort do you need?", "Pilot car, police or your own?"]
      listed:
        Pilot Car: ["a pilot car", "one of your lead vehicles", "a private pilot"]
        Police: ["police", "blue lights", "traffic officers"]
        Self Escort: ["a self escort", "our own van", "our own people"]
      say: ["we'll run with {}", "the escort will be {}", "put down {} to accompany it", "we want {} out front"]
      answers: ["{}, same as last time", "the route survey calls for {}"]
      changes: ["change the escort to {}"]
    - names: [permit_number, movement_ref, notice_id]
      about: ["number of the movement permit", "reference of the notification"]
      ask: ["What's the permit number?", "Which movement is it?"]
      kind: code
      say: ["permit {}", "the movement ref is {}", "our notice is {}", "it's filed as {}"]
      answers: ["the office gave me {}", "{}, submitted last week"]
      changes: ["that's the return leg, I mean permit {}"]
  requests:
    - names: [notify_movement, apply_permit]
      about: ["user notifies an oversize movement", "applies for a permit"]
      slots: [cargo, gross_tonnes, length_ft, start_city, end_city, escort]
      say: ["we've got a big one to move", "need clearance for a wide load", "I have something that won't go on the road without paperwork.", "{cargo} from {start_city} to {end_city}", "we're shifting a {cargo}, {gross_tonnes} tonnes", "oversize run to {end_city} with {escort}", "We have a {cargo} leaving {start_city}, {length_ft} feet long and {gross_tonnes} tonnes.", "clearance for a {length_ft} ft outfit please"]
      done: "The move from {start_city} to {end_city} is notified."
    - names: [permit_status, check_approval]
      about: ["user asks if a permit is approved", "checks on a notification"]
      slots: [permit_number]
      say: ["are we cleared to roll?", "heard anything on our application", "has {permit_number} gone through", "chasing {permit_number}", "My driver's waiting for the green light.", "any objections to {permit_number}?"]
      done: "Permit {permit_number} is approved."
  together: ["{gross_tonnes} tonnes, {length_ft} feet", "{start_city} to {end_city}", "{length_ft} long and weighing {gross_tonnes}", "a {cargo}, with {escort}", "into {end_city} from {start_city}, {gross_tonnes} tonnes"]
  actions:
    - names: [ask_night_travel, curfew_hours]
      about: ["user asks about travelling at night", "question on curfew hours"]
      say: ["can we travel at night?", "what's the curfew", "are we barred in rush hour", "could we roll at 4am?", "is running after dark ok", "Must we park up between 7 and 9?"]
      reply: "No moves in peak hours; nights need approval."
    - names: [ask_weekend_moves, holiday_embargo]
      about: ["user asks about weekend moves", "question on holiday embargoes"]
      say: ["are weekend moves allowed?", "is there a holiday embargo", "is Sunday out of the question", "do you shut the roads to us at Easter?", "what about Christmas week", "Can these things go on a Saturday?"]
      reply: "Weekends are fine, except public holidays."
    - names: [ask_marker_boards, signage_rules]
      about: ["user asks about marker boards", "question on signs and beacons"]
      say: ["do we need marker boards?", "which signs and beacons", "are flags enough on the overhang", "will 2 amber flashers do?", "does the tail have to be lit", "Should the sides carry red and white triangles?"]
      reply: "Fit marker boards and amber beacons."
    - names: [ask_street_furniture, remove_obstacles]
      about: ["user asks about removing street furniture", "question on obstacles along the route"]
      say: ["who removes street furniture?", "what about obstacles on the route", "can bollards be taken out", "will someone lift the phone wires?", "there are 3 lamp posts on a tight bend, can they go", "Do you trim overhanging trees?"]
      reply: "The highway authority does it at your cost."
  facts:
    - names: [notice_period, lead_days]
      about: ["notice required before a move"]
      nouns: ["notice period", "lead time"]
      say: ["how much warning do you need?", "how far ahead must we file"]
      value: "five working days"
    - names: [speed_limit, convoy_speed]
      about: ["speed limit for the convoy"]
      nouns: ["speed limit", "convoy speed"]
      say: ["how fast may we go?", "what speed are we held to"]
      value: "30 mph"
    - names: [case_officer, permit_officer]
      about: ["officer handling the movement"]
      nouns: ["case officer", "officer's name"]
      say: ["who's dealing with it?", "whose desk is it on"]
      value: "Ms Lindqvist"
  chatter: ["our driver's been doing this thirty years", "people always stop to film us", "roundabouts are the worst part"]
