- name: robot_vacuum
  about: ["Control a robot vacuum cleaner", "Voice interface of a floor-cleaning robot"]
  slots:
    - names: [room, clean_area, zone]
      about: ["room to be cleaned", "where the robot should work"]
      ask: ["Which room shall I clean?", "Where do you want me?"]
      values: ["kitchen", "hallway", "living room", "study", "nursery", "dining room", "conservatory", "spare bedroom"]
      say: ["do the {}", "the {} needs it", "head for the {}", "clean the {}"]
      answers: ["the {}, it's a disgrace", "just the {} today"]
      changes: ["on second thoughts go and clean the {}"]
    - names: [avoid_room, no_go_zone, skip_area]
      about: ["room to stay out of", "area the robot must avoid"]
      ask: ["Anywhere I should stay out of?", "Which room is off limits?"]
      values: ["kitchen", "hallway", "study", "nursery", "bathroom", "playroom", "utility room", "spare bedroom"]
      say: ["stay out of the {}", "skip the {}", "the {} is off limits", "don't go near the {}"]
      answers: ["the {}, there's stuff all over the floor", "best avoid the {}"]
      changes: ["it's the {} you need to keep out of, sorry"]
    - names: [suction, power_level, fan_speed]
      about: ["suction strength", "how hard the motor runs"]
      ask: ["What suction level?", "Quiet, standard or turbo?"]
      listed:
        quiet: ["quiet", "low", "gentle"]
        standard: ["standard", "normal", "medium"]
        turbo: ["turbo", "maximum", "full"]
      say: ["on {} power", "use {} suction", "set the motor to {}", "{} strength"]
      answers: ["{} should get it all", "eh, {} is fine"]
      changes: ["put the suction on {} instead"]
      any: ["any power level", "you pick the suction"]
    - names: [start_time, begin_at, run_at]
      about: ["time cleaning starts", "when the robot sets off"]
      ask: ["When should I start?", "What time?"]
      kind: time
      say: ["start at {}", "set off at {}", "wait until {}", "get going at {}"]
      answers: ["{}, we'll be out by then", "any chance of {}?"]
      changes: ["I'm on a call then, begin at {}"]
    - names: [mop, wet_clean, use_water]
      about: ["whether to mop too", "wet cleaning on or off"]
      ask: ["Should I mop as well?", "Do you want a wet clean?"]
      yes_no:
        "yes": ["mop as well", "give it a wet wipe after", "use the water too"]
        "no": ["no mopping", "keep it dry", "don't get the floor wet"]
  requests:
    - names: [start_cleaning, run_vacuum]
      about: ["user wants the floor cleaned", "send the robot out"]
      slots: [room, avoid_room, suction, start_time, mop]
      say: ["there are crumbs everywhere", "time to earn your keep", "Could you hoover, please?", "sweep the {room}", "do the {room} on {suction} at {start_time} and keep out of the {avoid_room}", "have a run round at {start_time}", "get the fluff up but not in the {avoid_room}", "{room}, {suction} power, off you go"]
      done: "I'll clean the {room} at {start_time}."
  together: ["{room}, {suction}", "the {room} but not the {avoid_room}", "{start_time}, on {suction}", "leave the {avoid_room} alone and do the {room}", "say {start_time}, in the {room}, {suction} power"]
  actions:
    - names: [ask_stairs, fall_risk]
      about: ["user asks if the robot will fall down stairs", "question about drop sensors"]
      say: ["will you fall down the stairs?", "is the landing safe for you", "there are 3 steps by the door, will you notice", "Can you sense an edge?", "do I need to put up a gate", "you won't take a tumble, will you"]
      reply: "My sensors stop me at any drop."
    - names: [ask_rugs, carpet_handling]
      about: ["user asks if the robot copes with rugs", "question about carpets"]
      say: ["can you handle rugs?", "will tassels jam you", "is a 2 cm shag pile too much", "Do you manage carpet?", "would you get stuck on the doormat", "what about the sheepskin"]
      reply: "Most rugs are fine. Tuck tassels under."
    - names: [complain_missed_spots, poor_job]
      about: ["user complains that spots were missed", "unhappy with an earlier clean"]
      say: ["you missed a bit last time", "the corners were still filthy on Monday", "you never go under the sofa", "That was a sloppy effort yesterday.", "I had to redo it by hand", "you just pushed the dirt around"]
      reply: "Sorry. I'll take more care along the edges."
    - names: [howto_empty_bin, dustbin_help]
      about: ["user asks how to empty the dust bin", "help removing collected dirt"]
      say: ["how do I empty you?", "where does the muck come out", "which catch opens the container", "How's the bin removed?", "you swallowed an earring, how do I get at it", "how do I tip out the dust"]
      reply: "Lift my lid and pull the orange handle."
  facts:
    - {names: [battery, charge_level], about: ["battery charge"], nouns: ["battery level", "charge"], say: ["how much juice have you got?", "are you charged"], value: "82 percent"}
    - {names: [filter_life, filter_left], about: ["life left in the filter"], nouns: ["filter life", "filter status"], say: ["when's the filter due?", "how's your filter"], value: "40 hours left"}
    - {names: [run_time, job_length], about: ["how long the job takes"], nouns: ["estimated run time", "job length"], say: ["how long will you be?", "is it a long job"], value: "25 minutes"}
  chatter: ["the dog is moulting", "my mother's visiting", "the kids have named you Kevin"]

- name: voice_oven
  about: ["Operate an oven by voice", "Built-in assistant of a connected oven"]
  slots:
    - names: [temperature, degrees, heat]
      about: ["oven temperature in degrees", "how hot the oven gets"]
      ask: ["What temperature?", "How many degrees?"]
      kind: number
      say: ["at {} degrees", "heat to {}", "temperature {}", "bring it up to {} degrees"]
      answers: ["the packet says {}", "{} I think, it's an old recipe"]
      changes: ["make the heat {} instead"]
    - names: [mode, function, heating_type]
      about: ["heating function", "which oven mode to use"]
      ask: ["Which function?", "Fan, grill, conventional or steam?"]
      listed:
        fan: ["fan", "convection", "circulating air"]
        grill: ["grill", "broil", "broiler"]
        top_and_bottom: ["top and bottom", "conventional", "static"]
        steam: ["steam", "vapour"]
      say: ["on {}", "use the {} function", "{} mode", "switch to the {} setting"]
      answers: ["{} usually comes out best", "let's try {} this time"]
      changes: ["no, put it on {} mode"]
    - names: [dish, food, cooking]
      about: ["food going in the oven", "what is being cooked"]
      ask: ["What are you cooking?", "What's going in?"]
      values: ["lasagne", "salmon", "banana bread", "potato wedges", "chicken thighs", "apple crumble", "scones", "stuffed peppers"]
      say: ["I'm making {}", "it's for the {}", "we're having {}", "I'm putting in {}"]
      answers: ["{}, first attempt", "only some leftover {}"]
      changes: ["change of menu, it's {}"]
    - names: [cook_time, duration, run_for]
      about: ["how long to cook", "length of the cooking programme"]
      ask: ["For how long?", "How long does it need?"]
      kind: duration
      say: ["for {}", "give it {}", "switch off after {}", "it needs {} in there"]
      answers: ["{} and then I'll check", "about {} going by the book"]
      changes: ["let it cook {} instead"]
    - names: [clean_level, self_clean_cycle, soil]
      about: ["intensity of self-cleaning", "which cleaning cycle to run"]
      ask: ["Which cleaning cycle?", "Light or intensive?"]
      listed:
        Light Refresh: ["light refresh", "light", "quick"]
        Deep Burn: ["deep burn", "deep", "intensive"]
      say: ["the {} cycle", "make it a {} clean", "a {} one will sort the grease", "cleaning level {}"]
      answers: ["{}, judging by the door", "go for {} I suppose"]
      changes: ["do the {} clean rather"]
  requests:
    - names: [start_cooking, heat_oven]
      about: ["user wants to cook something", "turn the oven on"]
      slots: [temperature, mode, dish, cook_time]
      say: ["warm up, please", "let's get dinner on", "I've got something ready to go in.", "preheat to {temperature}", "{dish} at {temperature} on {mode} for {cook_time}", "do my {dish}", "come on in {mode} mode", "run at {temperature} for {cook_time}"]
      done: "Heating to {temperature} degrees."
    - names: [self_clean, clean_oven]
      about: ["user wants the oven to clean itself", "run the self-cleaning programme"]
      slots: [clean_level]
      say: ["you're filthy inside", "get rid of that baked-on gunk", "run a {clean_level} clean", "give yourself a {clean_level} scrub", "I'm not scouring you by hand, you do it", "degrease yourself, {clean_level} cycle"]
      done: "The door is locked and cleaning has begun."
  together: ["{temperature}, {mode}", "{dish} for {cook_time}", "{cook_time} at {temperature} degrees", "it's {dish}, so {mode} please", "oh, {mode} at {temperature} for around {cook_time}"]
  actions:
    - names: [ask_foil, foil_safe]
      about: ["user asks if foil can be used", "question about lining with aluminium"]
      say: ["can I use foil?", "is aluminium ok in there", "may I line the floor to catch drips", "Will a disposable metal tray hurt?", "is tinfoil a problem", "can I wrap it in the silver stuff"]
      reply: "Foil is fine on trays, but not on the oven floor."
    - names: [ask_glassware, dish_safe]
      about: ["user asks if glass or ceramic is safe", "question about ovenproof dishes"]
      say: ["is glass ok?", "will my Pyrex crack", "can a 30 year old casserole pot go in", "Is ceramic safe?", "what about stoneware", "would a china plate survive"]
      reply: "Yes, if it's marked ovenproof."
    - names: [light_on, show_inside]
      about: ["user wants the oven light on", "asks to light the cavity"]
      say: ["light on", "I can't see in there", "let me have a look inside", "Lamp, please.", "it's too dark behind the door", "put the light on a sec"]
      reply: "The light is on."
    - names: [report_rattle, odd_noise]
      about: ["user mentions a strange noise", "reports rattling"]
      say: ["what's that noise?", "you're rattling", "something's been clicking since Sunday", "That buzzing doesn't sound healthy.", "why the whirring", "there's a weird hum at the back"]
      reply: "Check the shelves are seated. If it goes on, call service."
  facts:
    - {names: [shelf, rack_position], about: ["recommended shelf"], nouns: ["shelf position", "best rack"], say: ["which shelf?", "how high up should it go"], value: "second from the bottom"}
    - {names: [inside_now, current_temp], about: ["temperature inside at present"], nouns: ["current temperature", "reading inside"], say: ["how hot are you now?", "what are you up to so far"], value: "95 degrees"}
    - {names: [capacity, volume], about: ["capacity of the oven"], nouns: ["capacity", "interior volume"], say: ["how much do you hold?", "how roomy are you"], value: "71 litres"}
  chatter: ["my hands are covered in flour", "everyone's starving", "I saw this on a cookery show"]

- name: washer_programme
  about: ["Start a washing machine", "Talking control panel of a washer"]
  slots:
    - names: [programme, cycle, wash_type]
      about: ["wash programme", "which cycle to run"]
      ask: ["Which programme?", "What cycle shall I run?"]
      listed:
        Cottons: ["cottons", "cotton"]
        Hand Wash Wool: ["hand wash wool", "wool", "knitwear"]
        Sports Kit: ["sports kit", "sports", "gym clothes"]
        Eco Saver: ["eco saver", "eco", "energy saving"]
      say: ["the {} programme", "run the {} cycle", "put it on {}", "select {}"]
      answers: ["{}, same as last time", "the {} one I guess"]
      changes: ["I read the label, use the {} cycle"]
    - names: [water_temp, degrees, wash_heat]
      about: ["water temperature", "how warm the wash is"]
      ask: ["What temperature?", "How warm?"]
      listed:
        "20": ["20", "twenty"]
        "40": ["40", "forty"]
        "60": ["60", "sixty"]
        "90": ["90", "ninety"]
      say: ["at {} degrees", "wash at {}", "water at {}", "a {} degree wash"]
      answers: ["the tag says {}", "{} ought to shift it"]
      changes: ["make the water {} degrees instead"]
    - names: [spin, spin_speed, rpm]
      about: ["spin speed", "how fast the drum spins at the end"]
      ask: ["What spin speed?", "How hard should I spin?"]
      listed:
        slow: ["slow", "gentle", "low"]
        medium: ["medium", "moderate", "middling"]
        fast: ["fast", "high", "top speed"]
      say: ["{} spin", "spin it on {}", "finish with a {} spin", "set the rpm to {}"]
      answers: ["{}, it's going on the line", "just {} thanks"]
      changes: ["change the spin to {}"]
      any: ["any spin", "spin it how you like"]
    - names: [finish_by, end_time, ready_at]
      about: ["time the wash should finish", "when the laundry must be ready"]
      ask: ["When should it finish?", "What time do you want it ready?"]
      kind: time
      say: ["finish by {}", "have it done for {}", "I'll unload at {}", "end at {}"]
      answers: ["{}, when I get in", "by {} if you can"]
      changes: ["I'll be home at a different time, finish at {}"]
      any: ["finish whenever", "I don't mind when it ends"]
    - names: [extra_rinse, rinse_plus, double_rinse]
      about: ["whether to add another rinse", "extra rinse option"]
      ask: ["Add an extra rinse?", "Rinse twice?"]
      yes_no:
        "yes": ["add an extra rinse", "rinse it twice", "one more rinse than usual"]
        "no": ["no extra rinse", "one rinse is enough", "skip the second rinse"]
  requests:
    - names: [start_wash, run_cycle]
      about: ["user wants to run a wash", "start the machine"]
      slots: [programme, water_temp, spin, finish_by, extra_rinse]
      say: ["you're loaded, go", "do the laundry", "I've shut the door, can you get on with it?", "put on a {programme} load", "{programme} at {water_temp} with a {spin} spin, done by {finish_by}", "I need these clean by {finish_by}", "do this lot at {water_temp} degrees", "kick off {programme}, {spin} spin"]
      done: "Running {programme} at {water_temp} degrees."
  together: ["{programme}, {water_temp}", "{water_temp} degrees, {spin} spin", "ready for {finish_by}, on {programme}", "go {spin} on the spin and be done by {finish_by}", "I'd say {programme} at {water_temp}, for {finish_by}"]
  actions:
    - names: [ask_drawer, detergent_where]
      about: ["user asks where the detergent goes", "which drawer compartment to use"]
      say: ["where does the detergent go?", "which of the 3 slots takes softener", "do pods go straight in with the clothes", "Left or right for powder?", "which compartment do I use", "where do I pour the liquid"]
      reply: "Left for detergent, middle for softener, pods in the drum."
    - names: [ask_dose, detergent_amount]
      about: ["user asks how much detergent to use", "question about dosing"]
      say: ["how much detergent?", "is one capful enough", "would 2 scoops be overdoing it", "What's the right dose?", "have I put too much soap in", "how many ml do you need"]
      reply: "About 50 ml for this load."
    - names: [ask_add_item, forgot_sock]
      about: ["user asks about adding an item after the start", "opening the door mid-cycle"]
      say: ["can I add something later?", "what if I find a stray sock", "does the door open midway", "Could I chuck in a shirt 10 minutes in?", "is it too late once you've filled", "any way to pop in one I forgot"]
      reply: "Press pause in the first quarter of an hour."
    - names: [complain_smell, musty_drum]
      about: ["user complains of a bad smell", "the drum is musty"]
      say: ["you smell awful", "everything comes out like wet dog", "there's a pong when I open you", "The drum is musty.", "it stinks of drains in there", "my things reeked last Tuesday"]
      reply: "Wipe the seal and leave the door ajar between loads."
  facts:
    - {names: [load_weight, kilos], about: ["weight of the load"], nouns: ["load weight", "weight of the laundry"], say: ["how heavy is this lot?", "how many kilos are in there"], value: "5.5 kg"}
    - {names: [water_use, litres], about: ["water the cycle uses"], nouns: ["water consumption", "number of litres"], say: ["how much water will it take?", "how thirsty is that cycle"], value: "48 litres"}
    - {names: [noise_level, decibels], about: ["how loud the machine gets"], nouns: ["noise level", "decibel rating"], say: ["how loud will it be?", "will the neighbours hear"], value: "72 dB"}
  chatter: ["the basket never empties", "I'm down to my last clean shirt", "teenagers get through so many clothes"]

- name: home_printer_support
  about: ["Troubleshoot a printer and order ink", "Support bot of a printer maker"]
  slots:
    - names: [model, printer, product_line]
      about: ["printer model", "which machine the user has"]
      ask: ["Which model is it?", "What does it say on the front?"]
      listed:
        InkWell Mini: ["InkWell Mini", "Mini", "compact one"]
        Photo Studio 8: ["Photo Studio 8", "Studio", "photo printer"]
        OfficeMate Duo: ["OfficeMate Duo", "OfficeMate", "Duo"]
      say: ["I have the {}", "it's your {}", "the model is the {}", "mine's the {}"]
      answers: ["the {}, a couple of years old", "pretty sure it's the {}"]
      changes: ["just looked at the lid, it's the {}"]
    - names: [symptom, fault, trouble]
      about: ["what the printer does wrong", "the symptom seen"]
      ask: ["What's it doing?", "What's the symptom?"]
      values: ["paper jams", "streaky lines", "blank pages", "smudged text", "grinding noises", "crooked printing", "dropped connections", "faded output"]
      say: ["I keep getting {}", "the trouble is {}", "it's giving me {}", "nothing but {} lately"]
      answers: ["{}, every single time", "well, {} mostly"]
      changes: ["a better description of the fault is {}"]
    - names: [error_code, display_code, fault_code]
      about: ["error code displayed", "code on the printer's screen"]
      ask: ["What code is on the display?", "Which error does it show?"]
      kind: code
      say: ["the screen shows {}", "error {}", "it's flashing {}", "the code is {}"]
      answers: ["{}, whatever that means", "let me squint, {}"]
      changes: ["I misread the display, it's {}"]
    - names: [ink_colour, cartridge, colour]
      about: ["colour of cartridge needed", "which ink to send"]
      ask: ["Which colour?", "Which cartridge do you need?"]
      listed:
        black: ["black", "mono"]
        cyan: ["cyan", "blue"]
        magenta: ["magenta", "pink"]
        yellow: ["yellow", "the yellowy colour"]
      say: ["I need {}", "the cartridge I want is {}", "it's out of {}", "{} ink"]
      answers: ["{}, it always goes first", "only {} this time"]
      changes: ["the empty one's actually {}"]
    - names: [quantity, cartridges, how_many]
      about: ["number of cartridges", "how many to send"]
      ask: ["How many cartridges?", "How many shall I send?"]
      kind: count
      say: ["{} cartridges", "send {} of them", "I'll take {}", "quantity {}"]
      answers: ["{}, so I've some in the drawer", "better have {}"]
      changes: ["make it {} cartridges"]
  requests:
    - names: [troubleshoot, fix_printer]
      about: ["user needs help with a printer fault", "diagnose a problem"]
      slots: [model, symptom, error_code]
      say: ["this thing won't work", "I'm about to throw it out of the window", "Nothing comes out properly.", "my {model} is plagued by {symptom}", "what do I do about {error_code}", "{symptom} and code {error_code} on the {model}", "how do I stop {symptom}", "the {model} is playing up"]
      done: "Here are the steps for {error_code}."
    - names: [order_ink, buy_cartridges]
      about: ["user wants to order ink", "buy replacement cartridges"]
      slots: [model, ink_colour, quantity]
      say: ["I need refills", "time to restock my supplies", "send me some {ink_colour}", "{quantity} {ink_colour} for the {model}", "refills for my {model} please", "can I get {quantity} replacements posted"]
      done: "{quantity} cartridges are on their way."
  together: ["{model}, {symptom}", "{quantity} of the {ink_colour}", "it says {error_code} and I get {symptom}", "{ink_colour} for the {model}", "it's the {model}, showing {error_code}"]
  actions:
    - names: [ask_third_party_ink, compatibles]
      about: ["user asks about other brands' ink", "use of compatible cartridges"]
      say: ["can I use other brands?", "do the cheap knock-offs work", "I saw 4 generic ones online for a fiver, are they ok", "Is third party ink blocked?", "must I buy genuine", "would supermarket own-label damage it"]
      reply: "They work, but we can't vouch for quality."
    - names: [ask_recycle_empties, empties_return]
      about: ["user asks how to recycle empty cartridges", "disposal of empties"]
      say: ["do you recycle empties?", "what do I do with the used ones", "can the old ones go in the bin", "Is there a freepost envelope?", "I've 6 spent ones in a drawer, want them?", "how do I dispose of them"]
      reply: "We'll take them back by freepost."
    - names: [howto_scan, scanning_help]
      about: ["user asks how to scan", "help with the scanner"]
      say: ["how do I scan?", "can it turn a letter into a PDF", "how do I get a page onto my laptop", "Which way up on the glass?", "where's the scanner button", "I want to digitise a receipt, how"]
      reply: "Lay it face down and press Scan in the app."
    - names: [gripe_running_cost, ink_too_dear]
      about: ["user complains that ink is expensive", "unhappy with running costs"]
      say: ["your ink is a rip-off", "it's dearer than champagne", "I've spent more feeding it than buying it", "Daylight robbery, these refills.", "running this is so expensive", "forty quid for a thimbleful, honestly"]
      reply: "I understand. The XL size costs less per page."
  facts:
    - {names: [page_yield, pages_per_cartridge], about: ["pages one cartridge prints"], nouns: ["page yield", "number of pages per cartridge"], say: ["how many sheets does one do?", "how long does a cartridge last"], value: "300 pages"}
    - {names: [driver_version, latest_driver], about: ["newest driver version"], nouns: ["latest driver", "driver version"], say: ["which driver should I have?", "what's the newest software for it"], value: "7.2"}
    - {names: [helpline, support_phone], about: ["phone number of support"], nouns: ["helpline number", "support phone number"], say: ["what number do I ring?", "how do I phone you"], value: "0800 555 0142"}
  chatter: ["it can sense when I'm in a hurry", "my daughter's homework is due", "I hardly ever print these days"]

- name: power_tool_warranty
  about: ["Register a power tool or claim on its warranty", "Guarantee desk of a tool manufacturer"]
  slots:
    - names: [tool, product, item]
      about: ["type of tool", "which product is covered"]
      ask: ["Which tool is it?", "What's the product?"]
      values: ["hammer drill", "jigsaw", "belt sander", "nail gun", "circular saw", "heat gun", "planer", "hedge trimmer"]
      say: ["it's a {}", "I own the {}", "the tool is a {}", "this concerns my {}"]
      answers: ["a {}, the blue one", "your {}, I use it daily"]
      changes: ["sorry, I'm thinking of the wrong tool, it's the {}"]
    - names: [serial, serial_number, unit_id]
      about: ["serial number", "code on the rating plate"]
      ask: ["What's the serial number?", "What's on the rating plate?"]
      kind: code
      say: ["serial {}", "the plate reads {}", "it's stamped {}", "S/N is {}"]
      answers: ["it's half rubbed off but {}", "found it, {}"]
      changes: ["wiped the dust off and the serial's {}"]
    - names: [bought_year, purchased, year_of_purchase]
      about: ["year the tool was bought", "when it was purchased"]
      ask: ["What year did you buy it?", "When was it purchased?"]
      kind: year
      say: ["bought in {}", "I got it in {}", "I've had it since {}", "purchase year {}"]
      answers: ["{}, when we did the loft", "must have been {}"]
      changes: ["my wife says we bought it in {}"]
    - names: [use_type, usage, duty]
      about: ["whether it is used at home or for work", "kind of use"]
      ask: ["Home or trade use?", "What sort of use does it get?"]
      listed:
        domestic: ["domestic use", "DIY", "odd jobs at home"]
        trade: ["trade use", "professional work", "my contracting business"]
      say: ["it's for {}", "I only use it for {}", "put it down as {}", "it was bought for {}"]
      answers: ["{}, nothing more", "oh, purely {}"]
      changes: ["to be honest it's really for {}"]
    - names: [remedy, resolution, outcome_wanted]
      about: ["remedy the customer wants", "how the claim should be settled"]
      ask: ["Repair, replacement or refund?", "How should we put it right?"]
      listed:
        Repair: ["a repair", "it mended", "it fixed"]
        Replacement: ["a replacement", "a new one", "a swap"]
        Refund: ["a refund", "my money back", "reimbursement"]
      say: ["I want {}", "I'd prefer {}", "I'm expecting {}", "ideally I'd get {}"]
      answers: ["I'd like {}, if that's quickest", "I think I'm owed {}"]
      changes: ["having slept on it I want {}"]
      any: ["settle it however you like", "any remedy is fine"]
    - names: [has_receipt, proof_of_purchase, receipt]
      about: ["whether the user has the receipt", "proof of purchase available"]
      ask: ["Do you have the receipt?", "Got proof of purchase?"]
      yes_no:
        "yes": ["I've got the receipt", "I kept the invoice", "I have proof of purchase"]
        "no": ["I lost the receipt", "no paperwork I'm afraid", "the invoice is long gone"]
  requests:
    - names: [register_product, activate_warranty]
      about: ["user wants to register a tool", "activate the guarantee"]
      slots: [tool, serial, bought_year, use_type]
      say: ["the card in the box said to sign it up", "I'd like to get my purchase on your records", "How do I start my cover?", "log my {tool} with you", "add a {tool}, serial {serial}, bought {bought_year} for {use_type}", "put {serial} under my name", "I got a {tool} for {use_type} and want it on file", "start the cover on {serial}"]
      done: "Your {tool} is registered."
    - names: [warranty_claim, report_failure]
      about: ["user wants to claim on the warranty", "a tool has failed"]
      slots: [tool, serial, bought_year, remedy, has_receipt]
      say: ["one of your tools died on me", "it packed up and should still be covered", "my {tool} has burnt out", "the {tool} from {bought_year} is dead and I want {remedy}", "{serial} has stopped working", "it's broken and I'd like {remedy}"]
      done: "A claim is open for {serial}."
  together: ["{tool}, {serial}", "{bought_year}, for {use_type}", "serial's {serial} and I want {remedy}", "a {tool} I picked up in {bought_year}", "it's the {tool}, {serial}, from {bought_year}"]
  actions:
    - names: [ask_battery_cover, batteries_included]
      about: ["user asks if batteries are covered", "warranty on battery and charger"]
      say: ["are batteries covered?", "does that go for the charger too", "what about the 18 volt pack", "Do the cells count?", "is the lithium bit included", "is the battery under the same terms"]
      reply: "Batteries and chargers are covered for one year."
    - names: [ask_accidents, drop_damage]
      about: ["user asks if accidental damage is covered", "cover for drops and spills"]
      say: ["is accidental damage covered?", "what if it fell off a ladder", "suppose it got left in the rain", "Would a 2 metre fall void it?", "do you pay out for my own clumsiness", "are drops included"]
      reply: "Only manufacturing faults are covered."
    - names: [faq_transferable, second_owner]
      about: ["user asks if the warranty passes to a new owner", "cover after resale"]
      say: ["is it transferable?", "what if I sell it on", "would my son be covered if I gave it to him", "Does it follow the tool or the person?", "do second hand buyers get anything", "can a new owner use it"]
      reply: "It passes to the next owner."
    - names: [wants_manual, instructions]
      about: ["user wants the instruction manual", "asks for a copy of the handbook"]
      say: ["can I get the manual?", "I binned the booklet", "is there a PDF guide", "Where are the instructions?", "got an exploded diagram", "need the leaflet that came with it"]
      reply: "All manuals are on our support page."
  facts:
    - {names: [cover_length, term], about: ["length of the guarantee"], nouns: ["guarantee period", "length of cover"], say: ["how long am I covered?", "how many years do I get"], value: "five years"}
    - {names: [service_centre, depot], about: ["nearest service centre"], nouns: ["service centre address", "nearest depot"], say: ["where's your workshop?", "where would I take it"], value: "Unit 4, Forge Park"}
    - {names: [made_in, origin], about: ["where the tool was made"], nouns: ["country of origin", "factory location"], say: ["where was it built?", "which country makes these"], value: "Slovenia"}
  chatter: ["my dad always bought your brand", "the shed's in chaos", "there's always another job to do"]

- name: ev_home_charger
  about: ["Schedule charging of an electric car", "Assistant of a home wallbox"]
  slots:
    - names: [vehicle, car, which_ev]
      about: ["car being charged", "which vehicle is plugged in"]
      ask: ["Which car?", "What's plugged in?"]
      values: ["Leaf", "Zoe", "Model 3", "Kona", "Polestar", "Ioniq", "Bolt", "e-Golf"]
      say: ["it's the {}", "the {} is plugged in", "I've hooked up the {}", "the car is the {}"]
      answers: ["the {} tonight", "my wife's {}"]
      changes: ["we swapped over, it's the {} on the drive"]
    - names: [start_time, charge_from, begin]
      about: ["time charging may start", "beginning of the charging window"]
      ask: ["When can I start?", "From what time?"]
      kind: time
      say: ["start at {}", "not before {}", "begin charging {}", "hold off until {}"]
      answers: ["{}, when the rate drops", "from {} on is fine"]
      changes: ["kick off at {} instead"]
      any: ["start whenever", "I don't care when it begins"]
    - names: [ready_by, departure, charge_until]
      about: ["time the car must be ready", "when the user drives off"]
      ask: ["When do you need the car?", "Ready by what time?"]
      kind: time
      say: ["ready by {}", "I leave at {}", "be finished for {}", "I need the car at {}"]
      answers: ["{} at the latest", "I'm out the door at {}"]
      changes: ["plans changed, I'm driving off at {}"]
    - names: [range_wanted, miles, target_range]
      about: ["miles of range wanted", "how far the car must be able to go"]
      ask: ["How many miles do you need?", "What range should I aim for?"]
      kind: number
      say: ["I need {} miles", "enough for {} miles", "get the range to {}", "it's a {} mile trip"]
      answers: ["{} there and back", "call it {} with a margin"]
      changes: ["there's a detour, so {} miles"]
    - names: [charge_mode, strategy, power_source]
      about: ["charging strategy", "how the charger draws power"]
      ask: ["Which mode?", "Solar, cheapest or fastest?"]
      listed:
        Solar Only: ["solar only", "solar", "sunshine"]
        Lowest Cost: ["lowest cost", "cheapest", "money saving"]
        Full Speed: ["full speed", "fastest", "flat out"]
      say: ["use {} mode", "go with the {} option", "set the strategy to {}", "the {} setting"]
      answers: ["{} as usual", "today it had better be {}"]
      changes: ["flip the mode to {}"]
  requests:
    - names: [schedule_charge, charge_car]
      about: ["user wants the car charged", "set up a charging session"]
      slots: [vehicle, start_time, ready_by, range_wanted, charge_mode]
      say: ["I've plugged in", "top her up", "The battery's nearly flat, sort it out please.", "juice up the {vehicle}", "give the {vehicle} {range_wanted} miles between {start_time} and {ready_by}", "I have to drive at {ready_by}, fill it", "power up on {charge_mode} mode", "put in {range_wanted} miles using the {charge_mode} setting"]
      done: "The {vehicle} will be ready by {ready_by}."
    - names: [stop_charging, release_cable]
      about: ["user wants charging stopped", "end the session and free the cable"]
      slots: [vehicle]
      say: ["that's enough, let me unplug", "cut the power now", "let go of the {vehicle}", "I'm taking the {vehicle} right away, end it", "halt the session", "disconnect the {vehicle}"]
      done: "Stopped. You can unplug."
  together: ["{start_time} to {ready_by}", "{vehicle}, {range_wanted} miles", "by {ready_by}, starting no sooner than {start_time}", "{charge_mode} mode and I'm off at {ready_by}", "the {vehicle} needs {range_wanted} miles by {ready_by}"]
  actions:
    - names: [ask_rain, wet_safety]
      about: ["user asks if charging in rain is safe", "question about waterproofing"]
      say: ["is it safe in the rain?", "the plug's dripping, does that matter", "can I hose down the drive near you", "Are you waterproof?", "the lead's lying in a puddle, ok?", "will snow get into the socket"]
      reply: "The unit and cable are weatherproof."
    - names: [ask_overload, house_fuse]
      about: ["user asks if the house supply will be overloaded", "worry about tripping the fuse"]
      say: ["will you trip the fuse?", "can I shower while you're running", "is a 60 amp feed enough", "Is the tumble dryer ok at the same time?", "could this overload the house", "the lights won't go out, will they"]
      reply: "I slow down when the house needs more."
    - names: [battery_care_tips, degradation]
      about: ["user asks about battery wear", "advice on battery health"]
      say: ["does this wear the battery?", "is going to 100 every night bad", "how do I make the pack last", "Should I run it right down first?", "any tips on battery health", "am I shortening its life"]
      reply: "Staying under 80 percent day to day is kindest."
    - names: [faq_strangers, theft_of_power]
      about: ["user asks if strangers can use the charger", "preventing unauthorised use"]
      say: ["can strangers use it?", "could next door plug in while I'm out", "is there a PIN", "What stops people nicking my electricity?", "does it only work for us", "how do I prevent unauthorised use"]
      reply: "I start only for cars you've approved."
  facts:
    - {names: [session_cost, estimate], about: ["estimated cost of the session"], nouns: ["estimated cost", "price of this charge"], say: ["what will this cost?", "how much is that on my bill"], value: "£4.20"}
    - {names: [state_of_charge, battery_now], about: ["present battery level"], nouns: ["battery level", "state of charge"], say: ["how full is it now?", "what percent is it on"], value: "34 percent"}
    - {names: [power, kilowatts], about: ["maximum charging power"], nouns: ["power rating", "output in kilowatts"], say: ["how many kW do you deliver?", "what's your top output"], value: "7.4 kW"}
  chatter: ["I don't miss petrol stations", "traffic was dreadful", "we're off to see the in-laws"]

- name: solar_panel_survey
  about: ["Get a quote for rooftop solar", "Enquiry bot of a solar installer"]
  slots:
    - names: [roof_facing, aspect, direction]
      about: ["direction the roof faces", "aspect of the main roof slope"]
      ask: ["Which way does the roof face?", "What's the roof's aspect?"]
      listed:
        south: ["south", "due south", "southwards"]
        east: ["east", "the sunrise", "eastwards"]
        west: ["west", "the sunset", "westwards"]
        north: ["north", "northwards"]
      say: ["the roof faces {}", "it slopes to face {}", "the big side faces {}", "our back pitch is facing {}"]
      answers: ["it faces {}, says my phone's compass", "more or less facing {}"]
      changes: ["I had the map upside down, it faces {}"]
    - names: [roof_material, covering, roof_type]
      about: ["what the roof is covered with", "roofing material"]
      ask: ["What's the roof made of?", "What covering is it?"]
      listed:
        Clay Tile: ["clay tile", "tiles", "terracotta"]
        Slate: ["slate", "slates"]
        Metal Sheet: ["metal sheet", "metal", "corrugated steel"]
        Asphalt Shingle: ["asphalt shingle", "shingles", "asphalt"]
      say: ["the roof is {}", "it's covered in {}", "we have {} up there", "roofed with {}"]
      answers: ["{}, redone not long ago", "looks like {} from the ground"]
      changes: ["my neighbour says the roof's {}"]
    - names: [monthly_bill, current_spend, electricity_cost]
      about: ["present monthly electricity bill", "what the household pays for power each month"]
      ask: ["What's your monthly bill?", "How much do you pay for electricity a month?"]
      kind: money
      say: ["we pay {} a month", "my bill is {}", "electricity runs us {} monthly", "the supplier takes {} each month"]
      answers: ["{}, and climbing", "averages out at {}"]
      changes: ["checked the statement, the bill's {}"]
    - names: [budget, max_spend, investment]
      about: ["most the customer will spend on the system", "budget for the installation"]
      ask: ["What's your budget?", "How much can you put into the system?"]
      kind: money
      say: ["my budget is {}", "I can invest {}", "the install can't top {}", "we've saved {} for it"]
      answers: ["{} at a push", "hoping to stay under {}"]
      changes: ["revise the budget to {}"]
      any: ["no fixed budget", "I'll spend whatever it takes"]
    - names: [postcode, zip, property_location]
      about: ["postcode of the property", "where the house is"]
      ask: ["What's the postcode?", "What's the property's postal code?"]
      kind: postcode
      say: ["we're in {}", "postcode {}", "the house is at {}", "my zip is {}"]
      answers: ["{}, edge of town", "it's {} round here"]
      changes: ["that was our old postcode, it's {}"]
    - names: [with_battery, storage, home_battery]
      about: ["whether battery storage is wanted", "include a home battery"]
      ask: ["Do you want a battery too?", "Should I include storage?"]
      yes_no:
        "yes": ["include a battery", "I want to store the surplus", "with storage"]
        "no": ["no battery", "panels alone, without storage", "I don't need to store any"]
  requests:
    - names: [get_quote, solar_estimate]
      about: ["user wants a quote for solar panels", "estimate for an installation"]
      slots: [roof_facing, roof_material, monthly_bill, budget, postcode, with_battery]
      say: ["I'd like to make my own electricity", "thinking of going off the grid a bit", "Can you price up a system for my house?", "what could I get for {budget}", "I'm in {postcode}, the roof's {roof_material} and faces {roof_facing}, price me a system", "sick of paying {monthly_bill} a month, what can you fit", "I want panels at {postcode}", "work me out a PV setup for {roof_material}"]
      done: "Your estimate for {postcode} is ready."
  together: ["{roof_material}, facing {roof_facing}", "bill {monthly_bill}, budget {budget}", "we can spend {budget}, and we pay {monthly_bill} a month now", "{postcode}, and it's {roof_material}", "we're at {postcode}, facing {roof_facing}, bills about {monthly_bill}"]
  actions:
    - names: [ask_cloudy, winter_output]
      about: ["user asks about output on cloudy days", "performance in poor light"]
      say: ["do they work when it's cloudy?", "are they any use in December", "it's always grey here, does that matter", "What happens on dull days?", "is winter output terrible", "do they need blazing sun"]
      reply: "They still generate, at around a quarter of peak."
    - names: [ask_shading, trees_nearby]
      about: ["user asks about shade from trees or buildings", "effect of obstructions"]
      say: ["is shade a problem?", "there's a 40 foot oak next door, does it matter", "the flats opposite cast a shadow, is that bad", "Would I have to prune anything?", "do trees ruin it", "what if the aerial blocks a corner"]
      reply: "Optimisers limit the loss from shade."
    - names: [planning_question, permits]
      about: ["user asks if permission is needed", "question about permits"]
      say: ["do I need planning permission?", "will the council object", "can the HOA stop me", "Is there red tape?", "who sorts the permits", "must anyone approve it first"]
      reply: "Usually not, and we handle any forms."
    - names: [faq_export, sell_surplus]
      about: ["user asks about selling surplus power", "export payments"]
      say: ["can I sell the surplus?", "do I get paid for what goes to the grid", "is it still 15p a unit for feeding in", "Does the meter run backwards?", "how do export payments work", "will the utility buy any off me"]
      reply: "Yes, through your supplier's export tariff."
  facts:
    - {names: [payback, break_even], about: ["years until the system pays for itself"], nouns: ["payback period", "break-even point"], say: ["when would it pay for itself?", "how long till I'm ahead"], value: "nine years"}
    - {names: [panel_brand, manufacturer], about: ["maker of the panels"], nouns: ["panel brand", "manufacturer's name"], say: ["whose panels do you use?", "what make are they"], value: "Helion"}
    - {names: [install_days, fitting_time], about: ["time the fitting takes"], nouns: ["installation time", "length of the job"], say: ["how long would you be on site?", "how many days is the work"], value: "two days"}
  chatter: ["half the street has them now", "we plan to stay here for good", "the kids keep on about the planet"]

- name: energy_tariff_switch
  about: ["Change energy tariff or instalments", "Billing assistant of a gas and electricity supplier"]
  slots:
    - names: [account_number, customer_no, account]
      about: ["energy account number", "number at the top of the bill"]
      ask: ["What's your account number?", "Which number is at the top of your bill?"]
      kind: digits
      say: ["account {}", "my customer number is {}", "the bill has {} at the top", "I'm customer {}"]
      answers: ["got the letter here, {}", "{} I believe"]
      changes: ["swapped two digits, the account's {}"]
    - names: [current_tariff, from_plan, existing_deal]
      about: ["tariff the customer is on now", "the plan being left"]
      ask: ["Which tariff are you on now?", "What's your current deal?"]
      listed:
        Steady Fix: ["Steady Fix", "the fixed one", "the locked price"]
        Flex Variable: ["Flex Variable", "Flex", "the variable rate"]
        Night Owl: ["Night Owl", "Owl", "the off-peak deal"]
        Pure Green: ["Pure Green", "the green one", "the renewable plan"]
      say: ["I'm on {} now", "take me off {}", "we've been with {} so far", "my current tariff is {}"]
      answers: ["{}, since we moved in", "the bill says {}"]
      changes: ["I was wrong, at present I'm on {}"]
    - names: [new_tariff, to_plan, wanted_deal]
      about: ["tariff the customer wants", "the plan being joined"]
      ask: ["Which tariff would you like?", "What do you want to move to?"]
      listed:
        Steady Fix: ["Steady Fix", "the fixed one", "the locked price"]
        Flex Variable: ["Flex Variable", "Flex", "the variable rate"]
        Night Owl: ["Night Owl", "Owl", "the off-peak deal"]
        Pure Green: ["Pure Green", "the green one", "the renewable plan"]
      say: ["move me to {}", "I'd like to go onto {}", "sign me up for {}", "{} from now on"]
      answers: ["{} looks best on paper", "my sister recommends {}"]
      changes: ["actually I'd rather end up on {}"]
    - names: [fuel, supply, energy_type]
      about: ["which supply is affected", "gas, electricity or both"]
      ask: ["Gas, electricity or both?", "Which supply?"]
      listed:
        gas: ["gas", "mains gas"]
        electricity: ["electricity", "electric", "leccy"]
        dual_fuel: ["dual fuel", "both supplies", "gas and electric"]
      say: ["it's for {}", "this is about {}", "apply it to {}", "I'm talking about {}"]
      answers: ["{}, that's what I have with you", "do it for {} please"]
      changes: ["sorry, it should cover {}"]
    - names: [instalment, monthly_amount, new_amount]
      about: ["new monthly instalment", "amount to be collected each month"]
      ask: ["What should the monthly amount be?", "How much a month?"]
      kind: money
      say: ["{} a month", "set the instalment to {}", "collect {} monthly", "I can manage {} each month"]
      answers: ["{} is what I can afford", "let's try {} for a while"]
      changes: ["did my sums, make it {} a month"]
  requests:
    - names: [switch_tariff, change_deal]
      about: ["user wants a different tariff", "move to another energy plan"]
      slots: [account_number, current_tariff, new_tariff, fuel]
      say: ["I want a better rate", "my contract's ending, what now", "Could I go on another of your plans?", "put me on {new_tariff}", "account {account_number}, move {fuel} from {current_tariff} to {new_tariff}", "I've had enough of {current_tariff}", "I'd like different rates for {fuel}", "{new_tariff} instead of {current_tariff} please"]
      done: "You're moving to {new_tariff}."
    - names: [adjust_instalment, change_monthly]
      about: ["user wants to change the monthly instalment", "alter the regular amount"]
      slots: [account_number, instalment, fuel]
      say: ["you're taking too much each month", "I'd like to put more by for winter", "make it {instalment} a month", "on {account_number}, collect {instalment} for {fuel}", "alter what you take for {fuel}", "can I go to {instalment} monthly"]
      done: "Your instalment is now {instalment}."
  together: ["{current_tariff} to {new_tariff}", "{account_number}, {fuel}", "onto {new_tariff}, I'm on {current_tariff} at the mo", "{instalment} a month for {fuel}", "it's {account_number} and I fancy {new_tariff}"]
  actions:
    - names: [ask_exit_fee, leaving_penalty]
      about: ["user asks about exit fees", "penalty for leaving early"]
      say: ["is there an exit fee?", "am I tied in", "would quitting after 6 months cost me", "Can I walk away whenever?", "any penalty for leaving", "do you fine people who go elsewhere"]
      reply: "There's no fee to move between our tariffs."
    - names: [explain_standing_charge, daily_fee]
      about: ["user asks what the standing charge is for", "explanation of the daily fee"]
      say: ["what's the standing charge for?", "why do I owe money when I've used nothing", "what's this 53p line on my statement", "Explain the daily fee.", "why was I billed while the house was empty", "what does that flat bit pay for"]
      reply: "It pays for the pipes, wires and metering."
    - names: [hardship, struggling_to_pay]
      about: ["user is struggling with bills", "asks about financial support"]
      say: ["I'm really struggling with bills", "it's heating or eating here", "are there any grants", "I lost my job and I'm scared of the debt.", "is there help for pensioners", "do you have a hardship fund"]
      reply: "Our support fund may help. I'll send the form."
    - names: [ask_interruption, supply_gap]
      about: ["user asks if the supply will be interrupted", "worry about being cut off during a change"]
      say: ["will my supply be interrupted?", "do the lights go off at any point", "will the freezer stay on", "Is there a gap in service?", "we won't be cut off, will we", "is it seamless"]
      reply: "Your supply carries on as normal."
  facts:
    - {names: [balance, account_credit], about: ["balance of the account"], nouns: ["account balance", "amount of credit"], say: ["am I in credit?", "where does my account stand"], value: "£86 in credit"}
    - {names: [annual_usage, yearly_kwh], about: ["energy used per year"], nouns: ["annual usage", "yearly consumption"], say: ["how much do I use a year?", "how many kWh did we get through"], value: "3,100 kWh"}
    - {names: [effective_date, starts_on], about: ["when the change takes effect"], nouns: ["effective date", "start date"], say: ["when does that kick in?", "from when does it apply"], value: "the 1st"}
  chatter: ["we've been with you for years", "it's a draughty old house", "I saw something on the news about prices"]

- name: power_cut_line
  about: ["Report a power cut or damaged equipment", "Fault line of an electricity network"]
  slots:
    - names: [address, property, location]
      about: ["address affected", "where the problem is"]
      ask: ["What's the address?", "Where is this?"]
      kind: address
      say: ["it's at {}", "the address is {}", "we're talking about {}", "come to {}"]
      answers: ["{}, the end house", "that'd be {}"]
      changes: ["wrong number, the address is {}"]
    - names: [off_since, went_off, outage_start]
      about: ["time the power went off", "when the outage began"]
      ask: ["When did it go off?", "Since what time?"]
      kind: time
      say: ["it went off at {}", "dead since {}", "we lost it around {}", "the cut began at {}"]
      answers: ["the clock stopped at {}", "{} give or take"]
      changes: ["my son says it went at {}"]
    - names: [extent, affected_area, how_widespread]
      about: ["how widespread the cut is", "how much is without power"]
      ask: ["Is it just you or the street?", "How much is affected?"]
      listed:
        some rooms: ["some rooms", "part of the house", "only the upstairs"]
        whole house: ["our whole house", "just our home", "the entire property"]
        whole street: ["the whole street", "all the neighbours", "the entire road"]
      say: ["it affects {}", "it's hit {}", "no power for {}", "it's taken out {}"]
      answers: ["{}, from what I can see", "seems to be {}"]
      changes: ["I've had a proper look and it's {} without power"]
    - names: [hazard, damage_seen, equipment_fault]
      about: ["damage the caller has seen", "what is wrong with the equipment"]
      ask: ["What have you seen?", "What's the damage?"]
      values: ["fallen cable", "leaning pole", "smoking transformer", "sparking wire", "broken substation gate", "smashed cabinet", "sagging line", "cracked insulator"]
      say: ["there's a {}", "I can see a {}", "I spotted a {}", "the danger is a {}"]
      answers: ["a {}, I'm keeping well back", "looks like a {} to me"]
      changes: ["with a torch I can see it's a {}"]
    - names: [callback, phone, contact_number]
      about: ["number for updates", "phone the crew can ring"]
      ask: ["What number can we reach you on?", "Where should updates go?"]
      kind: phone
      say: ["ring me on {}", "my mobile is {}", "updates to {}", "the crew can call {}"]
      answers: ["{}, while the battery lasts", "best is {}"]
      changes: ["that phone's dying, use {}"]
    - names: [medical_need, vulnerable, priority]
      about: ["whether someone relies on powered medical equipment", "priority household"]
      ask: ["Does anyone rely on medical equipment?", "Is anyone there medically dependent on power?"]
      yes_no:
        "yes": ["my mum's on an oxygen machine", "someone here needs powered medical kit", "we have home dialysis"]
        "no": ["nobody here needs medical equipment", "no one vulnerable", "we're all fit and well"]
  requests:
    - names: [report_outage, no_power]
      about: ["user reports a power cut", "the electricity is off"]
      slots: [address, off_since, extent, callback, medical_need]
      say: ["we're sitting in the dark", "everything just went dead", "I think there's a blackout.", "no electric at {address}", "nothing's worked since {off_since}", "{address} lost supply at {off_since} and it's hit {extent}", "lights are out for {extent}", "we've no juice, ring me on {callback}"]
      done: "The cut at {address} is logged."
    - names: [report_damage, dangerous_equipment]
      about: ["user reports damaged network equipment", "warns of a hazard"]
      slots: [hazard, address, callback]
      say: ["some of your kit looks unsafe", "I've seen something you should send a crew to", "{hazard} outside {address}", "you need to know about a {hazard}", "I'm on {callback}, there's a {hazard} by {address}", "a lorry's hit something of yours near {address}"]
      done: "Keep well clear. A crew is heading to {address}."
  together: ["{address}, since {off_since}", "{extent}, from about {off_since}", "a {hazard} at {address}", "it's {address} and my number's {callback}", "went at {off_since}, it's {extent}, call {callback}"]
  actions:
    - names: [ask_freezer, food_safety]
      about: ["user asks if frozen food will keep", "food safety without power"]
      say: ["will my freezer be ok?", "is the milk going to spoil", "how long before things thaw", "Would chicken still be safe after 4 hours?", "should I keep the fridge shut", "does the food need throwing out"]
      reply: "A closed freezer keeps for about a day."
    - names: [ask_compensation, claim_money]
      about: ["user asks about compensation", "payment for the disruption"]
      say: ["do I get compensation?", "who pays for my ruined shopping", "a friend got £95 last time, will I", "Am I owed anything?", "can I claim for lost work", "is there a payout for this"]
      reply: "You can claim if it lasts over twelve hours."
    - names: [ask_unplug, protect_appliances]
      about: ["user asks whether to unplug appliances", "worry about surges"]
      say: ["should I unplug things?", "will it fry my computer", "is there a risk of a surge", "Do I switch everything off at the wall?", "could the telly get damaged", "how do I protect my appliances"]
      reply: "Switch off sensitive devices and leave one lamp on."
    - names: [complain_frequency, keeps_happening]
      about: ["user complains that faults keep happening", "unhappy with reliability"]
      say: ["this keeps happening", "that's 3 times this month", "your network is a joke", "Every time it's windy, the same story.", "so unreliable round here", "why can't you mend it properly for once"]
      reply: "I'm sorry. I'll ask for a review of your line."
  facts:
    - {names: [fix_eta, restoration_time], about: ["expected time of repair"], nouns: ["estimated fix time", "restoration time"], say: ["when will it be sorted?", "how much longer"], value: "within three hours"}
    - {names: [cause, reason], about: ["likely cause of the fault"], nouns: ["cause", "reason for the fault"], say: ["what caused it?", "do you know what happened"], value: "wind damage"}
    - {names: [incident_number, log_ref], about: ["reference of the incident"], nouns: ["incident number", "log reference"], say: ["what do I quote if I ring back?", "is there a reference"], value: "INC-5092"}
  chatter: ["the dog's going mad", "I've no idea where the torch is", "we were in the middle of dinner"]

- name: desktop_3d_printer
  about: ["Run a desktop 3D printer", "Voice control for a filament printer"]
  slots:
    - names: [model_file, object, part]
      about: ["object to be printed", "which model file to use"]
      ask: ["What am I printing?", "Which model?"]
      values: ["phone stand", "cable clip", "chess knight", "wall hook", "plant pot", "gear wheel", "dice tower", "drawer knob"]
      say: ["the model is the {}", "use the {} file", "I want the {}", "it's the {} design"]
      answers: ["the {}, I just sliced it", "that {} from earlier"]
      changes: ["wrong file, do the {}"]
    - names: [material, filament, plastic]
      about: ["filament material", "type of plastic"]
      ask: ["Which filament?", "What material?"]
      listed:
        PLA: ["PLA", "the corn-based stuff", "polylactic"]
        PETG: ["PETG", "PET"]
        TPU: ["TPU", "the flexible one", "the rubbery stuff"]
      say: ["in {}", "use {}", "the filament is {}", "go with {} for the material"]
      answers: ["{}, I've loads of it", "{} should hold up"]
      changes: ["I'd better use {} instead"]
    - names: [nozzle_temp, hotend, extruder_heat]
      about: ["nozzle temperature", "heat of the hot end"]
      ask: ["What nozzle temperature?", "How hot for the hot end?"]
      kind: number
      say: ["nozzle at {}", "hot end {}", "extrude at {} degrees", "heat the tip to {}"]
      answers: ["the spool says {}", "{} worked last time"]
      changes: ["take the nozzle to {} instead"]
    - names: [bed_temp, plate_heat, platform_temp]
      about: ["bed temperature", "heat of the build plate"]
      ask: ["What bed temperature?", "How warm should the plate be?"]
      kind: number
      say: ["bed at {}", "plate {}", "warm the platform to {}", "{} degrees on the bed"]
      answers: ["{} or it won't stick", "try {} for now"]
      changes: ["the bed should be {}, sorry"]
    - names: [quality, layer_profile, detail]
      about: ["print quality profile", "how fine the layers are"]
      ask: ["Which quality?", "Draft, standard or fine?"]
      listed:
        draft: ["draft", "rough", "quick and dirty"]
        standard: ["standard", "normal", "everyday"]
        extra_fine: ["extra fine", "fine", "most detailed"]
      say: ["{} quality", "use the {} profile", "with {} layers", "the finish can be {}"]
      answers: ["{} suits this one", "oh {} I suppose"]
      changes: ["set the quality to {} after all"]
      any: ["any quality", "I'm not bothered about the finish"]
    - names: [supports, scaffolding, use_supports]
      about: ["whether to print supports", "add scaffolding under overhangs"]
      ask: ["Add supports?", "Do the overhangs need propping?"]
      yes_no:
        "yes": ["with supports", "prop up the overhangs", "it'll need scaffolding"]
        "no": ["no supports", "it stands without propping", "turn the scaffolding off"]
  requests:
    - names: [start_print, print_model]
      about: ["user wants an object printed", "start a print job"]
      slots: [model_file, material, nozzle_temp, bed_temp, quality, supports]
      say: ["let's make something", "I've a new file for you to build", "Ready for another one?", "run off the {model_file}", "{model_file} in {material}, nozzle {nozzle_temp}, bed {bed_temp}", "knock out a {quality} {model_file}", "build my upload in {material}", "make the next one at {quality} quality"]
      done: "Printing the {model_file}."
    - names: [load_filament, change_spool]
      about: ["user wants to change the filament", "load a new spool"]
      slots: [material, nozzle_temp]
      say: ["I need to swap reels", "the roll's run out", "feed in {material}", "I'm threading {material}, heat the tip to {nozzle_temp}", "get the nozzle to {nozzle_temp} so I can swap rolls", "fresh reel of {material} going on"]
      done: "Feed the filament in now."
  together: ["{model_file}, {material}", "nozzle {nozzle_temp}, bed {bed_temp}", "{bed_temp} on the plate and {nozzle_temp} at the hot end", "{quality}, in {material}", "the {model_file} at {quality} quality, bed at {bed_temp}"]
  actions:
    - names: [ask_fumes, ventilation]
      about: ["user asks if the fumes are harmful", "question about ventilation"]
      say: ["are the fumes harmful?", "should I open a window", "is it ok to breathe this", "Is the smell bad for my 2 budgies?", "do I need ventilation", "is the air in here toxic"]
      reply: "Keep the room aired while I run."
    - names: [ask_unattended, leave_running]
      about: ["user asks if it can run unattended", "safety when nobody is present"]
      say: ["can I leave you unattended?", "is it ok if I go to bed", "I'm out for 5 hours, is that a fire risk", "Do I have to babysit?", "could I pop to the shops", "does somebody need to be present"]
      reply: "I cut out if I overheat, but do check on me."
    - names: [complain_warping, failed_print]
      about: ["user complains about a failed print", "an earlier part warped"]
      say: ["the last one warped", "I came back to a pile of spaghetti", "3 in a row peeled off", "Yesterday's was covered in strings.", "that previous print failed badly", "the corners curled up again"]
      reply: "Cleaning the plate usually helps."
    - names: [howto_remove, part_stuck]
      about: ["user asks how to get the part off", "removing a finished object"]
      say: ["how do I get it off afterwards?", "should I use a scraper", "do I wait for it to cool before prying", "What if it's glued down solid?", "best way to remove the part", "can I just yank it"]
      reply: "Let it cool, then flex the sheet."
  facts:
    - {names: [print_time, eta], about: ["time the job takes"], nouns: ["print time", "time estimate"], say: ["how long will it take?", "when will it be done"], value: "3 h 40 min"}
    - {names: [spool_left, filament_remaining], about: ["filament left on the spool"], nouns: ["amount left on the spool", "remaining filament"], say: ["how much is on the reel?", "have I got enough left"], value: "310 g"}
    - {names: [build_volume, max_size], about: ["largest printable size"], nouns: ["build volume", "maximum size"], say: ["how big can you go?", "what's the largest thing that fits"], value: "22 by 22 by 25 cm"}
  chatter: ["I drew this one myself", "it would be cheaper to buy one", "this hobby has taken over the garage"]

- name: gadget_trade_in
  about: ["Trade in a used gadget", "Buy-back bot of an electronics refurbisher"]
  slots:
    - names: [device, gadget, item]
      about: ["gadget being traded in", "what the user is selling"]
      ask: ["What are you trading in?", "Which gadget is it?"]
      values: ["ThinkPad", "iPad Air", "Kindle", "GoPro", "Pixel 7", "Steam Deck", "Galaxy Tab", "Chromebook"]
      say: ["it's my {}", "I'm selling the {}", "the device is my old {}", "I've got this {}"]
      answers: ["my {}, it just sits in a drawer", "the {} I had at college"]
      changes: ["I'll keep that and sell the {} instead"]
    - names: [condition, grade, state]
      about: ["condition of the gadget", "how worn it is"]
      ask: ["What condition is it in?", "How's it looking?"]
      listed:
        Like New: ["like new", "mint", "spotless"]
        Lightly Worn: ["lightly worn", "worn", "a bit scuffed"]
        Not Working: ["not working", "dead", "kaput"]
      say: ["it's {}", "condition is {}", "I'd grade it {}", "the thing's {}"]
      answers: ["{}, to be fair", "I'd have to say {}"]
      changes: ["had a closer look and it's {}"]
    - names: [bought_in, year, age]
      about: ["year it was bought", "how old the gadget is, by year"]
      ask: ["What year is it from?", "When did you buy it?"]
      kind: year
      say: ["it's from {}", "bought in {}", "a {} model", "I've owned it since {}"]
      answers: ["Christmas {}", "{} or thereabouts"]
      changes: ["found the order, it dates from {}"]
    - names: [payout, reward_as, paid_by]
      about: ["form the payout takes", "how the user is rewarded"]
      ask: ["Cash, store credit or a donation?", "How would you like the value?"]
      listed:
        cash: ["cash", "actual money"]
        store_credit: ["store credit", "credit", "a voucher"]
        charity_donation: ["a charity donation", "a donation", "a gift to a good cause"]
      say: ["I'll take it as {}", "pay out in the form of {}", "I'd like {} for it", "turn the value into {}"]
      answers: ["{} would be lovely", "may as well be {}"]
      changes: ["can the payout be {} instead"]
    - names: [charger_included, has_cable, with_charger]
      about: ["whether the charger is included", "power lead comes with it"]
      ask: ["Is the charger included?", "Do you still have the power lead?"]
      yes_no:
        "yes": ["the charger comes with it", "I still have the lead", "cable and plug included"]
        "no": ["no charger", "I've lost the lead", "I'm keeping the cable"]
    - names: [offer_code, quote_ref, valuation_id]
      about: ["reference of the offer", "code on the valuation"]
      ask: ["What's the offer code?", "Which reference is on your valuation?"]
      kind: code
      say: ["offer {}", "my quote reference is {}", "the valuation says {}", "it's under {}"]
      answers: ["{}, from your email", "I screenshotted it, {}"]
      changes: ["that one's the older offer, use {}"]
  requests:
    - names: [get_valuation, value_device]
      about: ["user wants a gadget valued", "asks for a trade-in offer"]
      slots: [device, condition, bought_in, charger_included]
      say: ["what's my old tech worth?", "do you buy used electronics", "I've something to sell you.", "how much for my {device}", "price a {bought_in} {device} that's {condition}", "would you take one that's {condition}", "got a gizmo from {bought_in} to shift", "my {device} is {condition}, interested?"]
      done: "I've sent an offer for your {device}."
    - names: [accept_offer, confirm_trade]
      about: ["user accepts an offer already made", "go ahead with the trade-in"]
      slots: [offer_code, payout]
      say: ["I'll take the price you quoted", "you emailed a figure and I'm happy with it", "go ahead with {offer_code}", "deal on {offer_code}, as {payout}", "I agree to your quote and want {payout}", "let's close {offer_code}"]
      done: "Offer {offer_code} is accepted."
  together: ["{device}, {condition}", "{offer_code}, {payout}", "from {bought_in} and it's {condition}", "my {device}, got it in {bought_in}", "I'd like {payout}, the ref is {offer_code}"]
  actions:
    - names: [ask_data_wipe, erase_question]
      about: ["user asks if their data is wiped", "worry about personal files"]
      say: ["do you wipe it?", "what about my photos", "should I factory reset first", "Could the next owner see my passwords?", "there's 8 years of stuff on there, is it destroyed", "is my data safe"]
      reply: "Every device is securely erased."
    - names: [ask_fate, what_happens_next]
      about: ["user asks what becomes of the gadget", "whether it is resold or recycled"]
      say: ["what do you do with it?", "does it end up in landfill", "is it resold", "Will it be stripped for parts?", "do they get shipped overseas", "does it find a new home"]
      reply: "Most are refurbished and the rest recycled."
    - names: [ask_lost_in_post, transit_cover]
      about: ["user asks what happens if it is lost in the post", "insurance in transit"]
      say: ["what if it's lost in the post?", "is the parcel insured", "suppose the courier drops it", "Who's liable on the way?", "my last package vanished in 2022, am I protected", "is it at my risk until it arrives"]
      reply: "It's insured once the carrier scans it."
    - names: [price_match, rival_offer]
      about: ["user asks if rival offers are matched", "mentions a competitor's price"]
      say: ["do you price match?", "another site pays 30 more, can you beat it", "the shop in town is more generous", "Will you equal a rival's figure?", "I could do better on eBay you know", "would you top a competitor"]
      reply: "Send their quote and we'll consider it."
  facts:
    - {names: [offer_valid, lock_period], about: ["how long an offer stands"], nouns: ["offer's validity", "price lock period"], say: ["how long does the offer stand?", "when does the quote expire"], value: "14 days"}
    - {names: [carrier, shipping_firm], about: ["carrier that takes the parcel"], nouns: ["carrier's name", "shipping company"], say: ["who do I post it with?", "which courier is it"], value: "ParcelLink"}
    - {names: [inspection_time, checking_days], about: ["time taken to inspect it"], nouns: ["inspection time", "processing time"], say: ["how long do your checks take?", "how soon is it tested"], value: "two working days"}
  chatter: ["I'm decluttering", "it served me well", "I never throw anything away"]

- name: earbud_support
  about: ["Fix or replace wireless earbuds", "Help bot of an audio brand"]
  slots:
    - names: [model, product, buds]
      about: ["earbud model", "which product the user has"]
      ask: ["Which model do you have?", "Which buds are they?"]
      listed:
        Echo Sport: ["Echo Sport", "Sport", "running ones"]
        Hush Pro: ["Hush Pro", "Hush", "noise cancelling ones"]
        Pebble Kids: ["Pebble Kids", "Pebble", "children's ones"]
      say: ["I have the {}", "they're the {}", "I bought your {}", "the box says the {}"]
      answers: ["the {}, they were a present", "I went for the {}"]
      changes: ["mixed them up, these are the {}"]
    - names: [side, which_bud, ear]
      about: ["which earbud is affected", "left, right or both"]
      ask: ["Which side?", "Left, right or both?"]
      listed:
        left: ["the left one", "the left", "the bud marked L"]
        right: ["the right one", "the right", "the bud marked R"]
        both: ["both", "the pair", "each side"]
      say: ["it's {}", "this is about {}", "it concerns {}", "I mean {}"]
      answers: ["{}, annoyingly", "let me check... {}"]
      changes: ["I had them muddled, it's {}"]
    - names: [issue, symptom, problem]
      about: ["what is wrong with the sound or buds", "the symptom"]
      ask: ["What's the problem?", "What are you noticing?"]
      values: ["crackling", "low volume", "battery drain", "random dropouts", "audio lag", "hissing", "overheating", "pairing failures"]
      say: ["I'm getting {}", "the problem is {}", "there's constant {}", "they suffer from {}"]
      answers: ["{}, worse outdoors", "mainly {} and it's driving me mad"]
      changes: ["the real issue is {}"]
    - names: [source_device, paired_with, host]
      about: ["device the buds connect to", "what the audio comes from"]
      ask: ["What are they paired with?", "What do you play from?"]
      values: ["iPhone", "work laptop", "smart TV", "Android phone", "iPad", "Garmin watch", "gaming PC", "Chromebook"]
      say: ["I use them with my {}", "paired to the {}", "the sound comes from my {}", "they're connected to my {}"]
      answers: ["my {} nearly always", "just the {}"]
      changes: ["actually it happens with the {}"]
    - names: [ship_to, address, delivery_address]
      about: ["where the replacement is sent", "delivery address"]
      ask: ["Where shall I send it?", "What's your address?"]
      kind: address
      say: ["post it to {}", "I live at {}", "ship to {}", "delivery goes to {}"]
      answers: ["{}, someone's always in", "my office, {}"]
      changes: ["send it to {} instead, I'm house-sitting"]
  requests:
    - names: [troubleshoot_buds, get_help]
      about: ["user wants help with faulty earbuds", "diagnose a sound problem"]
      slots: [model, side, issue, source_device]
      say: ["my earphones are acting up", "something's off with these", "They were fine until recently and now they're not.", "how do I cure {issue}", "{issue} in {side} of my {model} when I use the {source_device}", "my {model} are misbehaving", "they don't get on with my {source_device}", "I have {issue} in {side}"]
      done: "Here's a reset that usually cures {issue}."
    - names: [replace_lost_bud, order_spare]
      about: ["user wants a lost earbud replaced", "order a spare bud"]
      slots: [model, side, ship_to]
      say: ["I dropped mine down a drain", "do you sell spares? mine's gone missing", "I've mislaid {side}", "need {side} for the {model}, sent to {ship_to}", "the dog ate {side}", "get a spare for my {model} to {ship_to}"]
      done: "A replacement is going to {ship_to}."
  together: ["{model}, {side}", "{issue}, on my {source_device}", "{side}, and post to {ship_to}", "it's {side} and I hear {issue}", "the {model} with my {source_device}, lots of {issue}"]
  actions:
    - names: [ask_waterproof, sweat_rating]
      about: ["user asks if the buds are waterproof", "resistance to water and sweat"]
      say: ["are they waterproof?", "can I shower in them", "would they survive 20 lengths of the pool", "Is drizzle a problem?", "does sweat harm them", "what's the IP rating"]
      reply: "They're splashproof, not for swimming."
    - names: [howto_clean, cleaning_advice]
      about: ["user asks how to clean the buds", "removing wax and dirt"]
      say: ["how do I clean them?", "are alcohol wipes ok", "the mesh is gunked up, what do I use", "Can I rinse the rubber bits?", "best way to get wax out", "is a toothbrush too harsh"]
      reply: "Use a dry, soft brush."
    - names: [complain_fit, uncomfortable]
      about: ["user complains about the fit", "the buds are uncomfortable"]
      say: ["the fit is terrible", "they ache after 30 minutes", "they never stay in", "My ears get sore.", "so uncomfortable", "whoever shaped these never wore them"]
      reply: "Try another tip size from the box."
    - names: [faq_multipoint, two_devices]
      about: ["user asks about connecting to two devices at once", "multipoint support"]
      say: ["do they do multipoint?", "can they link to 2 things at once", "will they hop between gadgets by themselves", "Must I re-pair each time I swap?", "is dual connection a thing", "could I have calls from one and music from another"]
      reply: "Yes, two devices at a time."
  facts:
    - {names: [playtime, battery_life], about: ["rated listening time"], nouns: ["rated battery life", "playtime"], say: ["how long should a charge last?", "how many hours are they meant to do"], value: "seven hours"}
    - {names: [firmware, latest_version], about: ["newest firmware"], nouns: ["firmware version", "latest firmware"], say: ["what version should they be on?", "is there newer firmware"], value: "4.1.2"}
    - {names: [range, wireless_reach], about: ["wireless range"], nouns: ["wireless range", "Bluetooth range"], say: ["how far can I wander?", "what distance do they reach"], value: "10 metres"}
  chatter: ["my commute is unbearable without them", "I listen to audiobooks all day", "I miss the headphone jack"]

- name: sprinkler_controller
  about: ["Run garden irrigation", "Voice assistant of a sprinkler controller"]
  slots:
    - names: [zone, area, valve]
      about: ["irrigation zone", "part of the garden watered"]
      ask: ["Which zone?", "What part of the garden?"]
      listed:
        front_lawn: ["front lawn", "lawn", "grass"]
        vegetable_beds: ["vegetable beds", "veg", "kitchen garden"]
        rose_border: ["rose border", "roses", "flowers"]
        greenhouse: ["greenhouse", "glasshouse"]
      say: ["the {} zone", "it's for the {}", "I mean the {}", "the valve for the {}"]
      answers: ["the {}, the rest is fine", "only the {} please"]
      changes: ["not there, I meant the {}"]
    - names: [run_length, water_for, duration]
      about: ["how long the water runs", "length of the watering"]
      ask: ["How long should it run?", "Water for how long?"]
      kind: duration
      say: ["run it for {}", "give it {} of water", "soak for {}", "shut off after {}"]
      answers: ["{} should soak in nicely", "oh, {} or so"]
      changes: ["let the water run {} instead"]
    - names: [start_at, time, begin]
      about: ["time watering starts", "when the valve opens"]
      ask: ["What time should it start?", "When do I open the valve?"]
      kind: time
      say: ["start at {}", "come on at {}", "open up at {}", "begin around {}"]
      answers: ["{}, nobody's out there then", "how about {}"]
      changes: ["shift the start to {}"]
      any: ["start any time", "whenever you think best"]
    - names: [repeat, frequency, how_often]
      about: ["how often it repeats", "watering frequency"]
      ask: ["How often?", "Just once, or regularly?"]
      listed:
        once: ["just once", "one time only", "as a one-off"]
        daily: ["daily", "every day"]
        alternate_days: ["on alternate days", "every other day", "every second day"]
        weekly: ["weekly", "once a week"]
      say: ["do it {}", "have it run {}", "schedule that {}", "I want it {}"]
      answers: ["{} while it's this dry", "{} is plenty"]
      changes: ["on reflection run it {}"]
    - names: [hold_for, suspension, delay_length]
      about: ["how long watering is suspended", "length of the hold"]
      ask: ["How long should I hold off?", "Suspend for how long?"]
      kind: duration
      say: ["hold off for {}", "no water for {}", "suspend it {}", "stay dry for the next {}"]
      answers: ["{}, till the paint's dry", "give it {} and we'll see"]
      changes: ["make the hold last {}"]
  requests:
    - names: [water_zone, schedule_watering]
      about: ["user wants part of the garden watered", "set the sprinklers to run"]
      slots: [zone, run_length, start_at, repeat]
      say: ["everything's wilting", "give the plants a drink", "It's parched out there, do something.", "soak the {zone}", "do the {zone} for {run_length} at {start_at} {repeat}", "spray for {run_length}", "come on at {start_at} {repeat}", "the {zone} could use {run_length}"]
      done: "Watering the {zone} at {start_at}."
    - names: [suspend_watering, rain_delay]
      about: ["user wants watering suspended", "put the schedule on hold"]
      slots: [zone, hold_for]
      say: ["it's waterlogged, give it a rest", "don't come on for a while", "stay off for {hold_for}", "leave the {zone} dry for {hold_for}", "skip the {zone} for now", "we've builders in, nothing for {hold_for}"]
      done: "On hold for {hold_for}."
  together: ["{zone}, {run_length}", "{start_at}, {repeat}", "the {zone}, off for {hold_for}", "{run_length} from {start_at}", "I'd do the {zone} {repeat}, around {start_at}"]
  actions:
    - names: [ask_winterise, frost_prep]
      about: ["user asks how to protect the system from frost", "winter preparation"]
      say: ["how do I winterise you?", "will the pipes burst if it freezes", "is minus 5 a danger", "Should I drain it in November?", "what about frost", "do the lines need blowing out"]
      reply: "Shut the supply and drain the pipes before frost."
    - names: [report_leak, broken_head]
      about: ["user reports a leak", "a sprinkler head is broken"]
      say: ["there's a leak", "one nozzle is gushing like a fountain", "I clipped a pop-up with the mower", "The pipe by the gate keeps dripping.", "2 of the heads are cracked", "something's bubbling up by the path"]
      reply: "I've noted it. Close that line's tap until it's mended."
    - names: [report_weak_spray, low_pressure]
      about: ["user says the spray is weak", "reports low pressure"]
      say: ["the spray's really weak", "it barely reaches the edge", "it's more of a dribble", "Pressure seems low.", "it used to throw 4 metres and now it doesn't", "the jets are feeble"]
      reply: "Rinse the inlet filter first."
    - names: [faq_restrictions, hosepipe_ban]
      about: ["user asks about water restrictions", "whether a hosepipe ban applies"]
      say: ["is there a hosepipe ban?", "are we even allowed to", "could I be fined for this", "Any drought rules in force?", "do restrictions apply here", "what does the county permit"]
      reply: "No restrictions are listed for your area."
  facts:
    - {names: [soil_moisture, dampness], about: ["soil moisture reading"], nouns: ["soil moisture", "moisture reading"], say: ["how dry is the ground?", "what does the probe say"], value: "22 percent"}
    - {names: [last_run, last_watered], about: ["when it last watered"], nouns: ["time of the last run", "last watering"], say: ["when did you last come on?", "how long since it had any"], value: "Sunday at 6am"}
    - {names: [monthly_litres, water_used], about: ["water used this month"], nouns: ["monthly water use", "total litres"], say: ["how much have we used?", "how many litres this month"], value: "2,400 litres"}
  chatter: ["the slugs are winning", "I used to lug a can around", "next door's always looks better"]

- name: camera_drone_pilot
  about: ["Direct a camera drone by voice", "Voice pilot of a hobby drone"]
  slots:
    - names: [shot, manoeuvre, move]
      about: ["camera move to perform", "type of automatic shot"]
      ask: ["Which shot?", "What move shall I do?"]
      listed:
        Slow Orbit: ["slow orbit", "orbit", "circling"]
        Top Down: ["top down", "overhead", "bird's eye"]
        Pull Away: ["pull away", "pull back", "retreating"]
        Wide Panorama: ["wide panorama", "panorama", "pano"]
      say: ["do the {} shot", "I want the {} move", "use the {} preset", "make it the {} one"]
      answers: ["the {} one, it always looks great", "let's try {}"]
      changes: ["scrap that move, do {}"]
    - names: [subject, target, point_of_interest]
      about: ["what the camera points at", "subject of the shot"]
      ask: ["What am I filming?", "What's the subject?"]
      values: ["old barn", "lighthouse", "oak tree", "camper van", "waterfall", "stone bridge", "tractor", "windmill"]
      say: ["point at the {}", "keep the {} in frame", "the subject is the {}", "focus on the {}"]
      answers: ["that {} over there", "the {}, while the light's good"]
      changes: ["aim at the {} instead"]
    - names: [altitude, height_ft, climb_to]
      about: ["height above ground in feet", "altitude to hold"]
      ask: ["How high, in feet?", "What altitude?"]
      kind: number
      say: ["{} feet up", "climb to {}", "altitude {}", "hold a height of {} feet"]
      answers: ["{} should clear everything", "go to about {}"]
      changes: ["change the height to {}"]
    - names: [distance, standoff_ft, radius]
      about: ["distance from the subject in feet", "how far away to stay"]
      ask: ["How far from it, in feet?", "What distance should I keep?"]
      kind: number
      say: ["{} feet away", "keep a distance of {}", "stand off {} feet", "no closer than {}"]
      answers: ["{} so it all fits in", "stay {} or so back"]
      changes: ["make the distance {} instead"]
    - names: [landing_spot, land_at, touchdown]
      about: ["where to land", "touchdown point"]
      ask: ["Where should I land?", "Which landing spot?"]
      listed:
        takeoff point: ["at the takeoff point", "where you started", "at the launch spot"]
        my position: ["at my position", "next to me", "where I'm standing"]
        directly below: ["directly below", "straight down", "right where you are"]
      say: ["land {}", "touch down {}", "set down {}", "I want you on the ground {}"]
      answers: ["{}, it's flat there", "just {} please"]
      changes: ["no no, come down {}"]
  requests:
    - names: [film_shot, capture]
      about: ["user wants something filmed", "perform a camera move"]
      slots: [shot, subject, altitude, distance]
      say: ["get me some footage", "up you go, let's record", "I'd love a clip of this.", "shoot the {subject}", "{shot} shot of the {subject}, {altitude} feet up and {distance} away", "give me the {shot} move", "record from {altitude} feet high", "get the {subject} from {distance} feet off"]
      done: "Filming the {subject}."
    - names: [land_drone, end_session]
      about: ["user wants the drone to land", "bring the aircraft down"]
      slots: [landing_spot]
      say: ["that's a wrap, come down", "time to get you on the ground", "set down {landing_spot}", "we're finished, park {landing_spot}", "descend and switch off", "bring it in {landing_spot}"]
      done: "Landing now."
  together: ["{shot}, the {subject}", "{altitude} up, {distance} out", "{distance} feet from it at a height of {altitude}", "the {subject}, from {altitude} feet up", "try {shot} on the {subject}, staying {distance} back"]
  actions:
    - names: [ask_signal_loss, failsafe_info]
      about: ["user asks what happens if the signal is lost", "failsafe behaviour"]
      say: ["what if I lose signal?", "suppose my controller dies", "will you wander off if we get cut off", "Is there a failsafe?", "what do you do when out of contact", "and if my phone freezes for 10 seconds?"]
      reply: "I return home by myself."
    - names: [ask_obstacles, collision_sensing]
      about: ["user asks if the drone avoids obstacles", "collision detection"]
      say: ["can you avoid obstacles?", "will you spot those branches", "you won't hit the wires, will you", "Do you have sensors at the back?", "could you crash into something", "would you dodge a gull"]
      reply: "I sense large objects, but not thin wires."
    - names: [licence_question, registration_rules]
      about: ["user asks if a licence is needed", "pilot registration rules"]
      say: ["do I need a licence?", "is under 250 grams exempt", "is there a test I should've sat", "Must I register?", "does an operator ID have to be on you", "what paperwork should I carry"]
      reply: "Most countries require you to register."
    - names: [complain_shaky, wobbly_video]
      about: ["user complains the video is shaky", "unhappy with stabilisation"]
      say: ["the video's shaky", "the horizon was wonky in the last 2 clips", "it looks like jelly", "That made me seasick.", "your stabilisation is poor", "why's the picture juddering"]
      reply: "I'll recalibrate the gimbal."
  facts:
    - {names: [air_time, battery_minutes], about: ["battery time left"], nouns: ["remaining air time", "battery time"], say: ["how long can you stay up?", "how's the battery"], value: "14 minutes"}
    - {names: [card_space, storage_free], about: ["space on the memory card"], nouns: ["free card space", "storage left"], say: ["is the card full?", "how much more can you record"], value: "21 GB"}
    - {names: [satellites, gps_lock], about: ["satellites in view"], nouns: ["satellite count", "GPS status"], say: ["have you got GPS?", "how many satellites do you see"], value: "16"}
  chatter: ["what a view", "this is for my channel", "a little crowd is gathering"]

- name: appliance_recall
  about: ["Check a product recall and arrange a collection", "Safety recall line of a small appliance maker"]
  slots:
    - names: [appliance, product, item]
      about: ["type of appliance", "the product in question"]
      ask: ["Which appliance is it?", "What's the product?"]
      values: ["kettle", "toaster", "fan heater", "hair dryer", "blender", "slow cooker", "dehumidifier", "steam iron"]
      say: ["it's a {}", "I have your {}", "the product is a {}", "this is about our {}"]
      answers: ["a {}, the cream one", "the {} we use every day"]
      changes: ["sorry, I meant the {}"]
    - names: [batch_code, lot, production_code]
      about: ["batch code on the label", "production lot"]
      ask: ["What's the batch code?", "Which lot is printed underneath?"]
      kind: code
      say: ["batch {}", "the lot code is {}", "it was made in batch {}", "next to LOT it says {}"]
      answers: ["tiny print, but {}", "turned it over and it's {}"]
      changes: ["with my glasses on the batch is {}"]
    - names: [model_code, model_number, type_no]
      about: ["model number", "code identifying the design"]
      ask: ["What's the model number?", "Which model code is on it?"]
      kind: code
      say: ["model {}", "the model number is {}", "type number {}", "next to MODEL it says {}"]
      answers: ["the box has {}", "{}, I'm fairly sure"]
      changes: ["the model's {}, I skipped a line"]
    - names: [collection_day, pickup_date, collect_on]
      about: ["day it is collected", "when the courier calls"]
      ask: ["Which day can we collect?", "When should the courier come?"]
      kind: date
      say: ["collect it {}", "I'm in {}", "the courier can come {}", "pickup {}"]
      answers: ["{}, I'm working from home", "would {} be possible?"]
      changes: ["something's come up, collect {} instead"]
      any: ["collect it any day", "I'm always in, so whenever"]
    - names: [settlement, in_return, compensation]
      about: ["what the owner gets in return", "choice of settlement"]
      ask: ["Would you like a new unit, a refund or a voucher?", "What would you like in return?"]
      listed:
        new unit: ["a new unit", "a replacement", "another one"]
        full refund: ["a full refund", "a refund", "my money back"]
        gift voucher: ["a gift voucher", "a voucher", "shop credit"]
      say: ["I'd like {}", "give me {} in return", "I'll settle for {}", "swap it for {}"]
      answers: ["{} seems only right", "oh, {} I think"]
      changes: ["my husband would rather have {}"]
  requests:
    - names: [check_recall, is_affected]
      about: ["user wants to know if their appliance is recalled", "look up a product in the recall list"]
      slots: [appliance, model_code, batch_code]
      say: ["is mine one of the dodgy ones?", "I saw a safety notice in the paper", "Should I be worried about something I bought from you?", "is my {appliance} on the list", "look up a {appliance}, model {model_code}, batch {batch_code}", "does the notice cover batch {batch_code}", "is model {model_code} involved?", "heard about the {appliance} scare, mine's lot {batch_code}"]
      done: "Batch {batch_code} is affected. Please unplug it."
    - names: [arrange_collection, return_product]
      about: ["user wants a recalled item collected", "send the appliance back"]
      slots: [appliance, collection_day, settlement]
      say: ["come and take this thing away", "your letter says it has to go back", "fetch my {appliance} {collection_day}", "take the {appliance} {collection_day} and give me {settlement}", "I'll hand it over for {settlement}", "can a van come {collection_day}"]
      done: "We'll collect it {collection_day}."
  together: ["model {model_code}, batch {batch_code}", "{collection_day}, and {settlement}", "lot {batch_code}, type {model_code}", "a {appliance}, model {model_code}", "it's the {appliance}, I'm home {collection_day} and I'd like {settlement}"]
  actions:
    - names: [ask_keep_using, interim_use]
      about: ["user asks if they can keep using it meanwhile", "safety of continued use"]
      say: ["can I keep using it?", "is it ok if I stand over it", "it's been fine for 3 years, must I stop", "Would one more go hurt?", "should it stay unplugged", "is it safe in the meantime"]
      reply: "Please don't use it."
    - names: [ask_self_repair, diy_fix]
      about: ["user asks about fixing it themselves", "home repair of the defect"]
      say: ["could I fix it myself?", "my brother's an electrician, can he do it", "can't you just post me the part", "Is there a DIY kit?", "what if I fit a 13 amp plug of my own", "I'm handy with a screwdriver, shall I open it"]
      reply: "Please don't open or alter it."
    - names: [report_incident, injury_or_damage]
      about: ["user reports injury or damage", "an incident has already happened"]
      say: ["it scorched my worktop", "I got a shock off it last Thursday", "it burnt my hand", "Ours melted and filled the room with smoke.", "it's already caused damage", "I was injured by it"]
      reply: "I'm very sorry. Our safety team will contact you."
    - names: [packaging_question, need_box]
      about: ["user asks how to pack it", "whether the original box is needed"]
      say: ["do I need the box?", "would a carrier bag do", "must I wrap it", "Will the driver bring materials?", "how should I pack it", "I threw the carton out, is that a problem"]
      reply: "The driver brings a box."
  facts:
    - {names: [defect, recall_reason], about: ["the defect behind the recall"], nouns: ["reason for the recall", "nature of the defect"], say: ["what's actually wrong with them?", "why are they being pulled"], value: "a switch that can overheat"}
    - {names: [units_affected, recall_size], about: ["number of units recalled"], nouns: ["number of units affected", "size of the recall"], say: ["how many were sold?", "how widespread is this"], value: "38,000"}
    - {names: [closing_date, scheme_end], about: ["when the recall scheme closes"], nouns: ["closing date", "deadline"], say: ["how long have I got?", "when does the scheme end"], value: "31 December"}
  chatter: ["it was a wedding present", "my neighbour tipped me off", "it matches the rest of the house, too"]

- name: heating_fuel_delivery
  about: ["Order heating oil for a home tank", "Order line of a rural fuel supplier"]
  slots:
    - names: [fuel, oil_type, product]
      about: ["type of fuel", "which oil to deliver"]
      ask: ["Which fuel?", "What type of oil do you take?"]
      listed:
        Standard Kerosene: ["standard kerosene", "standard", "the ordinary stuff"]
        Glow Premium: ["Glow Premium", "premium", "the one with additives"]
        Bio Blend: ["Bio Blend", "bio", "the plant-based one"]
      say: ["we burn {}", "fill it with {}", "the fuel is {}", "I'll have {}"]
      answers: ["{}, like always", "the engineer said to use {}"]
      changes: ["switch the fuel to {}"]
    - names: [litres, quantity, order_volume]
      about: ["litres ordered", "how much to deliver"]
      ask: ["How many litres do you want?", "How much shall we bring?"]
      kind: number
      say: ["bring {} litres", "I want {} litres", "put in {}", "an order of {} litres"]
      answers: ["{} should see us to spring", "just {} at these prices"]
      changes: ["make the order {} litres"]
    - names: [litres_left, tank_level, remaining]
      about: ["litres still in the tank", "current tank level"]
      ask: ["How much is left in the tank?", "What does the gauge read?"]
      kind: number
      say: ["we're down to {} litres", "the gauge reads {}", "there's {} left", "{} litres still in the tank"]
      answers: ["about {} by the dipstick", "{}, if the gauge is honest"]
      changes: ["I tapped the gauge and it now shows {}"]
    - names: [delivery_day, date, deliver_on]
      about: ["day of delivery", "when the tanker comes"]
      ask: ["Which day?", "When would you like it?"]
      kind: date
      say: ["deliver {}", "come {}", "the tanker can call {}", "I need it {}"]
      answers: ["{} if you're out our way", "ideally {}"]
      changes: ["the lane's shut then, come {}"]
      any: ["any day suits", "whenever you're passing"]
    - names: [tank_location, tank_spot, where_tank]
      about: ["where the tank stands", "part of the property with the tank"]
      ask: ["Where's the tank?", "Where will the driver find it?"]
      values: ["back garden", "side passage", "garage", "stable yard", "orchard", "courtyard", "lean-to", "paddock"]
      say: ["the tank's in the {}", "he'll find it in the {}", "it stands in the {}", "run the hose to the {}"]
      answers: ["in the {}, can't miss it", "tucked away in the {}"]
      changes: ["forgot we moved the tank to the {}"]
    - names: [small_tanker, narrow_access, mini_lorry]
      about: ["whether a small tanker is needed", "access is too tight for a full-size lorry"]
      ask: ["Do you need the small tanker?", "Is access tight?"]
      yes_no:
        "yes": ["send the small tanker", "our lane's very narrow", "a big lorry won't get in"]
        "no": ["a full-size lorry is fine", "access is wide open", "no need for the baby tanker"]
  requests:
    - names: [order_oil, book_delivery]
      about: ["user wants heating oil delivered", "refill the tank"]
      slots: [fuel, litres, litres_left, delivery_day, tank_location, small_tanker]
      say: ["we need a top-up", "the boiler's about to run dry", "Could you send the tanker round?", "{litres} litres please", "bring {litres} litres of {fuel} {delivery_day}, we're down to {litres_left}", "only {litres_left} litres left, help", "can you fill us up {delivery_day}", "more of {fuel} for the tank in the {tank_location}"]
      done: "{litres} litres will come {delivery_day}."
  together: ["{litres} litres, {delivery_day}", "got {litres_left}, want {litres} more", "bring {litres}, there's still {litres_left} in it", "{fuel}, tank's in the {tank_location}", "{delivery_day} would be grand, {litres} of {fuel}"]
  actions:
    - names: [ask_be_home, presence_needed]
      about: ["user asks if they must be home", "delivery while out"]
      say: ["do I need to be home?", "I'm at work till 6, does it matter", "can he do it with nobody there", "Is a signature required?", "must someone be present", "ok if I just leave the gate unlocked?"]
      reply: "No need, if the tank is reachable."
    - names: [ask_boiler_off, switch_off_first]
      about: ["user asks if the boiler should be off during filling", "precautions when refilling"]
      say: ["should the boiler be off?", "can the radiators stay on while he pumps", "do I wait 30 minutes before firing up", "Will it stir up sludge?", "any precautions during filling", "is it ok to have the Aga lit"]
      reply: "Turn it off until half an hour after filling."
    - names: [faq_group_buy, neighbour_discount]
      about: ["user asks about group orders", "discount for buying with neighbours"]
      say: ["do you do group orders?", "is it cheaper if 4 of us club together", "does the village have a syndicate", "Could I split a load with next door?", "any neighbour discount", "is there a buying co-op"]
      reply: "Three or more homes get 2p a litre off."
    - names: [theft_advice, tank_security]
      about: ["user asks how to prevent fuel theft", "tank security"]
      say: ["how do I stop it being stolen?", "the farm up the road got siphoned, any tips", "do you sell lockable caps", "I'm nervous about thieves.", "would a cage put crooks off", "any security advice"]
      reply: "A locking cap and a light help a lot."
  facts:
    - {names: [price_per_litre, unit_price], about: ["today's price per litre"], nouns: ["price per litre", "unit price"], say: ["what's it a litre today?", "how dear is it at the moment"], value: "68p"}
    - {names: [hose_length, reach], about: ["length of the delivery hose"], nouns: ["hose length", "reach of the hose"], say: ["how far does the hose stretch?", "how close must he park"], value: "45 metres"}
    - {names: [last_delivery, previous_fill], about: ["date of the previous delivery"], nouns: ["date of my last delivery", "last fill date"], say: ["when did you last come?", "when was our previous fill"], value: "9 October"}
  chatter: ["there's no mains gas out here", "we're all in two jumpers", "stone walls take some warming"]

- name: water_account_move
  about: ["Move a water account or report a supply problem", "Customer bot of a water company"]
  slots:
    - names: [current_address, moving_from, present_home]
      about: ["address the customer lives at now", "property currently supplied"]
      ask: ["What's your current address?", "Where do you live now?"]
      kind: address
      say: ["I currently live at {}", "you supply me at {}", "our present home is {}", "right now we're at {}"]
      answers: ["{}, been here ages", "it's {} on the bill"]
      changes: ["the place we're in now is {}, I mistyped"]
    - names: [new_address, moving_to, next_home]
      about: ["address the customer is moving to", "the next property"]
      ask: ["Where are you moving to?", "What's the new address?"]
      kind: address
      say: ["we're moving to {}", "the new place is {}", "we'll be at {} afterwards", "I've bought {}"]
      answers: ["{}, just across town", "{} if the sale holds"]
      changes: ["the new house is actually {}"]
    - names: [move_date, moving_day, handover]
      about: ["day of the move", "when the account changes over"]
      ask: ["When do you move?", "What's the moving day?"]
      kind: date
      say: ["we move {}", "keys are handed over {}", "moving day is {}", "change it over {}"]
      answers: ["{}, fingers crossed", "the van's booked for {}"]
      changes: ["the move has slipped to {}"]
    - names: [charging_basis, billing_type, charged_by]
      about: ["how water is to be charged", "metered or flat billing"]
      ask: ["Metered or flat rate?", "How would you like to be charged?"]
      listed:
        Metered: ["by meter", "metered", "for what we use"]
        Flat Rate: ["at a flat rate", "a fixed sum", "unmetered"]
      say: ["bill us {}", "I'd like to be charged {}", "we want to pay {}", "set it up so we pay {}"]
      answers: ["{} works out better for us", "{} please, it's simpler"]
      changes: ["having compared, charge us {}"]
      any: ["bill us either way", "I don't mind how it's charged"]
    - names: [water_problem, issue, symptom]
      about: ["what is wrong with the water", "supply problem noticed"]
      ask: ["What's wrong with the water?", "What have you noticed?"]
      values: ["brown water", "low pressure", "chlorine smell", "metallic taste", "cloudiness", "spluttering taps", "black specks", "banging pipes"]
      say: ["we've got {}", "the issue is {}", "I've noticed {}", "we're putting up with {}"]
      answers: ["{}, in every room", "{} and it's getting worse"]
      changes: ["I'd describe it more as {}"]
    - names: [lasted, going_on_for, problem_duration]
      about: ["how long the problem has lasted", "time since it began"]
      ask: ["How long has it been like that?", "How long has this gone on?"]
      kind: duration
      say: ["it's been {}", "going on for {}", "it started {} ago", "{} of this now"]
      answers: ["a good {}", "{} at least"]
      changes: ["my lodger says it's been {}"]
  requests:
    - names: [move_home, transfer_account]
      about: ["user is moving house", "transfer the account to another property"]
      slots: [current_address, new_address, move_date, charging_basis]
      say: ["we're relocating", "I've sold up and need to tell you", "My bills will have to follow me somewhere else.", "leaving {current_address} {move_date}", "we go from {current_address} to {new_address} {move_date}", "I get the keys to {new_address} soon", "we're off {move_date}", "take me over to {new_address} and bill me {charging_basis}"]
      done: "Your account moves to {new_address}."
    - names: [report_supply_problem, water_quality]
      about: ["user reports a problem with the water", "complaint about the supply"]
      slots: [current_address, water_problem, lasted]
      say: ["something's wrong with what comes out of the tap", "our water isn't right", "we have {water_problem}", "{water_problem} at {current_address} for {lasted}", "the taps have been funny for {lasted}", "please look into the {water_problem} here"]
      done: "An inspector will call at {current_address}."
  together: ["from {current_address} to {new_address}", "{water_problem}, {lasted}", "into {new_address}, out of {current_address}", "{move_date}, and bill us {charging_basis}", "I live at {current_address} and we've had {water_problem}"]
  actions:
    - names: [ask_stopcock, shutoff_location]
      about: ["user asks where the stopcock is", "how to shut off the water"]
      say: ["where's the stopcock?", "how do I turn it off at the mains", "is there a valve in the pavement", "Which way do I twist to isolate the house?", "I can't find the shutoff", "where would the main tap be in a 1930s semi"]
      reply: "It's usually under the kitchen sink."
    - names: [ask_pipe_ownership, responsibility]
      about: ["user asks who is responsible for pipes", "ownership of the supply pipe"]
      say: ["who's responsible for the pipes?", "is the bit under my drive mine or yours", "where does your part end", "Would a burst in the garden be down to me?", "who owns the supply pipe", "if 2 houses share a line who maintains it"]
      reply: "We own it up to your boundary."
    - names: [saving_devices, free_kit]
      about: ["user asks about water-saving devices", "wants help using less"]
      say: ["any water-saving freebies?", "do you give out shower heads", "can I get a rain butt", "How could we use less?", "is there something for the loo cistern", "tips for cutting down?"]
      reply: "Order a free kit on our site."
    - names: [protest_sewage, river_complaint]
      about: ["user complains about river pollution", "criticises sewage discharges"]
      say: ["stop dumping sewage", "our beach was shut 9 days thanks to you", "the state of the river is shameful", "Bonuses for bosses while the stream stinks!", "you're polluters", "I daren't swim locally any more"]
      reply: "I'll record your complaint."
  facts:
    - {names: [hardness, limescale_level], about: ["hardness of the water"], nouns: ["water hardness", "hardness level"], say: ["is it hard or soft round there?", "will I get limescale"], value: "moderately hard"}
    - {names: [source, reservoir], about: ["where the water comes from"], nouns: ["water source", "name of the reservoir"], say: ["where does it come from?", "which reservoir feeds us"], value: "Alder Reservoir"}
    - {names: [amount_owed, balance], about: ["amount owed on the account"], nouns: ["balance", "amount outstanding"], say: ["do I owe anything?", "what's on my account"], value: "£31.50"}
  chatter: ["I've a list of calls as long as my arm", "never had to contact you before", "we drink a lot of tea in this house"]

- name: tv_box_recorder
  about: ["Record and delete programmes on a TV box", "Voice remote of a set-top recorder"]
  slots:
    - names: [programme, show, title]
      about: ["name of the programme", "which show is meant"]
      ask: ["Which programme?", "What's the show called?"]
      values: ["Bake Masters", "Harbour Patrol", "Quiz Night", "Wild Shores", "Attic Treasures", "Dance Floor", "Inspector Vane", "Grand Builds"]
      say: ["the show is {}", "it's called {}", "I mean {}", "the programme's {}"]
      answers: ["{}, my guilty pleasure", "that one everyone's on about, {}"]
      changes: ["wrong show, I meant {}"]
    - names: [channel, station, channel_number]
      about: ["channel number", "which station it is on"]
      ask: ["Which channel?", "What number is it on?"]
      kind: number
      say: ["on channel {}", "it's on {} in the guide", "station {}", "tune to {}"]
      answers: ["{}, way down the list", "I think it's {}"]
      changes: ["they've moved it to channel {}"]
      any: ["any channel that has it", "whichever station"]
    - names: [air_day, day, broadcast_date]
      about: ["day it is broadcast", "date of the showing"]
      ask: ["Which day is it on?", "When does it air?"]
      kind: date
      say: ["it airs {}", "it's showing {}", "the broadcast is {}", "catch it {}"]
      answers: ["the trailer said {}", "{}, when I'm out of course"]
      changes: ["it's been rescheduled to {}"]
    - names: [scope, episodes, how_much]
      about: ["one episode or the whole series", "how many episodes are covered"]
      ask: ["One episode or the series?", "Just the one, or all of them?"]
      listed:
        single_episode: ["a single episode", "just the one", "one episode"]
        whole_series: ["the whole series", "every episode", "the entire season"]
      say: ["do {}", "I mean {}", "apply that to {}", "make it {}"]
      answers: ["{}, thanks", "oh go on, {}"]
      changes: ["actually it should be {}"]
    - names: [picture_quality, resolution, definition]
      about: ["recording quality", "picture definition"]
      ask: ["Which quality?", "SD, HD or 4K?"]
      listed:
        SD: ["SD", "standard definition", "low res"]
        HD: ["HD", "high def", "1080p"]
        UHD: ["UHD", "4K", "ultra"]
      say: ["in {}", "save it as {}", "{} picture", "I want the {} version"]
      answers: ["{} is fine on our set", "{} if there's room"]
      changes: ["change the quality to {}"]
      any: ["any quality", "I can't tell the resolutions apart anyway"]
    - names: [subtitles, captions, with_subs]
      about: ["whether subtitles are recorded", "keep captions"]
      ask: ["With subtitles?", "Do you want captions?"]
      yes_no:
        "yes": ["with subtitles", "I need the captions", "keep the words on screen"]
        "no": ["no subtitles", "captions off", "I don't want text on the picture"]
  requests:
    - names: [record_programme, set_recording]
      about: ["user wants a programme recorded", "set the box to record"]
      slots: [programme, channel, air_day, scope, picture_quality, subtitles]
      say: ["tape something for me", "I'm going to miss my show", "Can you save something for later?", "grab {programme}", "tape {programme} on {channel} {air_day} in {picture_quality}", "get {scope} of {programme}", "there's something on {air_day} I want kept", "catch a thing on channel {channel} for me"]
      done: "{programme} will be recorded."
    - names: [delete_recording, erase]
      about: ["user wants a recording deleted", "remove saved programmes"]
      slots: [programme, scope]
      say: ["clear out something I've watched", "I need to free up room", "bin {programme}", "wipe {scope} of {programme}", "we're done with {programme}, get rid", "chuck {scope} of something for me"]
      done: "{programme} is deleted."
  together: ["{programme}, {air_day}", "channel {channel}, {picture_quality}", "{scope} of {programme}", "it's {air_day} on {channel}", "{programme}, {scope}, in {picture_quality} if you can"]
  actions:
    - names: [ask_clash, simultaneous]
      about: ["user asks about recording several things at once", "what happens in a clash"]
      say: ["what if there's a clash?", "can you do 3 at the same time", "may I watch the football meanwhile", "How many tuners have you got?", "will it cancel my wife's soap", "do overlaps matter"]
      reply: "I can record three and show a fourth."
    - names: [ask_overrun, late_finish]
      about: ["user asks what happens if a programme overruns", "worry about missing the end"]
      say: ["what if it overruns?", "will you chop off the last 5 minutes", "suppose the news delays it", "Do you add padding?", "I won't lose the ending, will I", "what if it starts behind schedule"]
      reply: "I follow the broadcaster's signal, so it's all caught."
    - names: [howto_skip_ads, advert_skipping]
      about: ["user asks how to skip adverts", "jumping commercials"]
      say: ["can I skip the adverts?", "how do I whizz through the breaks", "is there a 30 second jump", "Must I sit through commercials?", "which button fast forwards", "any way to dodge the ads"]
      reply: "Press the right arrow to jump ahead."
    - names: [find_remote, lost_handset]
      about: ["user cannot find the remote", "wants the handset to beep"]
      say: ["where's the remote?", "make the clicker beep", "the zapper's gone down the sofa", "Ping the controller.", "I've lost the handset", "the doofer has vanished again"]
      reply: "The remote is beeping now."
  facts:
    - {names: [disk_free, space_left], about: ["free space on the box"], nouns: ["free space", "remaining capacity"], say: ["how full are you?", "how many hours can you still hold"], value: "61 hours"}
    - {names: [age_rating, certificate], about: ["age rating of the programme"], nouns: ["age rating", "certificate"], say: ["is it ok for kids?", "what's it rated"], value: "12"}
    - {names: [star, lead_name], about: ["main star of the programme"], nouns: ["star's name", "name of the lead"], say: ["who's in it?", "who fronts it"], value: "Marta Quill"}
  chatter: ["no spoilers please", "telly's not what it was", "everyone at work talks about it"]

- name: treadmill_console
  about: ["Set up a treadmill workout", "Voice console of a home treadmill"]
  slots:
    - names: [workout, programme, session_type]
      about: ["workout programme", "type of session"]
      ask: ["Which workout?", "What kind of session?"]
      listed:
        Rolling Hills: ["Rolling Hills", "hills", "up and down"]
        Sprint Intervals: ["Sprint Intervals", "intervals", "HIIT"]
        Steady State: ["Steady State", "steady", "constant pace"]
        Gentle Recovery: ["Gentle Recovery", "recovery", "easy"]
      say: ["the {} workout", "load the {} programme", "I'll do the {} one", "today's session is {}"]
      answers: ["{}, my coach's orders", "ugh, {} I suppose"]
      changes: ["my legs say do the {} one instead"]
      any: ["any workout", "you choose the programme"]
    - names: [speed, pace_kph, belt_speed]
      about: ["belt speed in km/h", "how fast the belt moves"]
      ask: ["What speed?", "How fast, in km/h?"]
      kind: count
      say: ["speed {}", "{} km an hour", "set the belt to {} kph", "pace at {}"]
      answers: ["{} to begin with", "I can hold {} on a good day"]
      changes: ["put the speed at {} instead"]
    - names: [incline, gradient, slope]
      about: ["incline in percent", "steepness of the deck"]
      ask: ["What incline?", "How steep?"]
      kind: count
      say: ["incline {}", "a {} percent slope", "tilt it to {}", "gradient of {}"]
      answers: ["{}, be kind", "let's brave {}"]
      changes: ["make the slope {} rather"]
    - names: [length, duration, workout_time]
      about: ["length of the workout", "how long the session lasts"]
      ask: ["For how long?", "How long have you got?"]
      kind: duration
      say: ["for {}", "I've got {}", "stop me after {}", "keep going {}"]
      answers: ["{} if I survive", "the plan says {}"]
      changes: ["change the length to {}"]
    - names: [scenery, virtual_route, backdrop]
      about: ["scenery shown on the screen", "virtual route"]
      ask: ["Which scenery?", "What should the screen show?"]
      values: ["alpine trail", "beach", "rainforest", "desert road", "canal path", "city park", "volcano", "fjord"]
      say: ["show me the {}", "put the {} on screen", "{} scenery", "take me through the {}"]
      answers: ["the {}, I need a holiday", "I liked the {} last time"]
      changes: ["bored of that view, give me the {}"]
    - names: [cool_down, wind_down, easy_finish]
      about: ["whether to add a cool-down", "slow down gradually at the end"]
      ask: ["Add a cool-down?", "Shall I wind you down at the end?"]
      yes_no:
        "yes": ["add a cool-down", "wind me down at the end", "tack on a walk afterwards"]
        "no": ["no cool-down", "just stop dead at the end", "skip the wind-down"]
  requests:
    - names: [start_workout, begin_run]
      about: ["user wants to start a workout", "get the belt moving"]
      slots: [workout, speed, incline, length, scenery, cool_down]
      say: ["let's go", "trainers on, I'm ready", "Time for some exercise.", "give me the {workout} programme", "{length} at speed {speed}, incline {incline}, through the {scenery}", "get moving at {speed} kph", "I fancy the {scenery} for {length}", "fire up {workout} on a {incline} percent slope"]
      done: "Starting in three, two, one."
  together: ["speed {speed}, incline {incline}", "{workout}, {length}", "{incline} percent at {speed} kph", "the {scenery}, for about {length}", "let's say {length} of {workout} at speed {speed}"]
  actions:
    - names: [ask_chest_strap, pair_monitor]
      about: ["user asks about pairing a heart monitor", "connecting a chest strap"]
      say: ["can I pair a heart monitor?", "will my Polar H10 link up", "can you read my pulse off my watch", "Do chest straps work?", "do you pick up ANT+", "how do I get my bpm on the display"]
      reply: "Any Bluetooth monitor will pair."
    - names: [ask_app_sync, upload_runs]
      about: ["user asks if workouts sync to fitness apps", "exporting results"]
      say: ["do you sync with fitness apps?", "will this land on Strava", "can my coach see it afterwards", "Did Monday's get uploaded?", "can I export results", "does it count towards Apple Health"]
      reply: "Finished workouts upload to linked apps."
    - names: [report_slipping, belt_trouble]
      about: ["user says the belt slips", "reports a belt fault"]
      say: ["the belt's slipping", "it lurches under my feet", "the mat has drifted 2 cm to the left", "It keeps catching when I land.", "the surface feels loose", "something stutters with each stride"]
      reply: "Tighten both rear bolts a quarter turn."
    - names: [wants_encouragement, pep_talk]
      about: ["user wants encouragement", "asks to be motivated"]
      say: ["motivate me", "tell me I can do this", "I need a pep talk", "Say something inspiring.", "cheer me on", "convince me not to go back to the sofa"]
      reply: "Showing up was the hard part. You've got this."
  facts:
    - {names: [calories, energy_burn], about: ["calories the workout burns"], nouns: ["calorie estimate", "expected burn"], say: ["how much will I burn?", "how many calories is that"], value: "about 320"}
    - {names: [weekly_distance, km_this_week], about: ["distance covered this week"], nouns: ["weekly distance", "total for the week"], say: ["how far have I gone this week?", "what's my mileage so far"], value: "18 km"}
    - {names: [personal_best, record_5k], about: ["the user's best 5k time"], nouns: ["personal best", "5k record"], say: ["what's my fastest ever?", "what time do I have to beat"], value: "26:41"}
  chatter: ["I ate far too much at lunch", "you've been a clothes rack for months", "these are new shoes"]

- name: warehouse_robot_dispatch
  about: ["Send a warehouse robot to move loads", "Voice dispatcher for autonomous pallet movers"]
  slots:
    - names: [robot, unit, vehicle]
      about: ["which robot is used", "type of mover"]
      ask: ["Which robot?", "Which unit should go?"]
      listed:
        Heavy Ox: ["Heavy Ox", "the Ox", "the big one"]
        Swift Mouse: ["Swift Mouse", "the Mouse", "the little one"]
        High Giraffe: ["High Giraffe", "the Giraffe", "the tall one"]
      say: ["use {}", "the unit is {}", "I want {} on it", "this is for {}"]
      answers: ["{}, it's nearest", "{} if it's free"]
      changes: ["wrong robot, make it {}"]
      any: ["any robot will do", "whichever unit is free"]
    - names: [pickup_point, from, origin]
      about: ["where the load is picked up", "starting point of the move"]
      ask: ["Where's the load now?", "Pick up from where?"]
      values: ["goods in", "cold store", "bay 3", "packing", "aisle 12", "quarantine", "mezzanine lift", "dock B"]
      say: ["from {}", "it's sitting in {}", "collect at {}", "take it out of {}"]
      answers: ["{}, just inside the door", "night shift left it in {}"]
      changes: ["it's been moved, pick up from {}"]
    - names: [drop_point, to, destination]
      about: ["where the load is taken", "end point of the move"]
      ask: ["Where's it going?", "Drop it where?"]
      values: ["dispatch", "cold store", "bay 3", "packing", "aisle 12", "quarantine", "line 2", "dock B"]
      say: ["to {}", "drop it at {}", "it's wanted in {}", "the destination is {}"]
      answers: ["{}, they're waiting on it", "stick it in {} for now"]
      changes: ["no room there, deliver to {}"]
    - names: [pallets, load_count, quantity]
      about: ["number of pallets", "how many loads to move"]
      ask: ["How many pallets?", "How many loads?"]
      kind: count
      say: ["{} pallets", "there are {} loads", "{} skids in all", "the pallet count is {}"]
      answers: ["{}, all wrapped", "I make it {}"]
      changes: ["miscounted, {} pallets"]
    - names: [priority, urgency, queue_level]
      about: ["urgency of the job", "place in the job queue"]
      ask: ["What priority?", "How urgent is it?"]
      listed:
        urgent: ["urgent", "top priority", "a rush job"]
        routine: ["routine", "normal priority", "a regular job"]
        when_idle: ["for when it's idle", "low priority", "a filler job"]
      say: ["it's {}", "treat it as {}", "queue it as {}", "this one's {}"]
      answers: ["{}, the supervisor says", "call it {}"]
      changes: ["reclass that as {}"]
  requests:
    - names: [move_load, transport_job]
      about: ["user wants a load moved", "create a transport job"]
      slots: [robot, pickup_point, drop_point, pallets, priority]
      say: ["I've got stuff that needs shifting", "need a hand with some stock", "Can something come and carry this?", "{pickup_point} to {drop_point}", "have {robot} take {pallets} pallets from {pickup_point} to {drop_point}", "clear {pallets} skids out of {pickup_point}", "run this over to {drop_point}, it's {priority}", "got a haul for {robot}"]
      done: "Job queued from {pickup_point} to {drop_point}."
    - names: [send_to_charge, dock_robot]
      about: ["user wants a robot sent to charge", "return a unit to its charger"]
      slots: [robot]
      say: ["one of them's nearly flat", "get a unit plugged in", "{robot} needs juice", "top up {robot}", "put {robot} on the power for a bit", "there's a low battery light on {robot}"]
      done: "{robot} is heading to the charger."
    - names: [cancel_job, abort_move]
      about: ["user wants a job cancelled", "call off a move"]
      slots: [robot, drop_point]
      say: ["scrub that last run", "the haul I booked isn't needed", "call off {robot}", "don't let {robot} carry on to {drop_point}", "forget the delivery to {drop_point}", "drop the task {robot} is on"]
      done: "That job is cancelled."
  together: ["{pickup_point} to {drop_point}", "{pallets} pallets, {priority}", "into {drop_point}, out of {pickup_point}", "{robot}, going to {drop_point}", "there's {pallets} of them in {pickup_point} and it's {priority}"]
  actions:
    - names: [report_spill, floor_hazard]
      about: ["user reports a spill", "warns of liquid on the floor"]
      say: ["there's a spill", "someone's burst a drum near door 5", "oil all over the concrete here", "It's slippery by the canteen.", "wet floor, warn them", "a case of pop has leaked everywhere"]
      reply: "I've slowed the fleet and called the cleaners."
    - names: [report_blockage, route_obstructed]
      about: ["user reports a blocked route", "something is in the robots' way"]
      say: ["the route's blocked", "somebody dumped 2 cages in the gangway", "a ladder's across the lane", "The shutter is stuck halfway down.", "there's an obstruction", "they won't get past that parked forklift"]
      reply: "I'll route round it."
    - names: [ask_pedestrian_safety, stops_for_people]
      about: ["user asks if robots stop for people", "safety of walking near them"]
      say: ["do they stop for people?", "can I walk in front of one", "will it run over my foot", "Is 1 metre enough clearance?", "who gives way, me or it", "is it safe to work alongside"]
      reply: "They stop for anyone in their path, but keep to the walkways."
    - names: [call_technician, wants_engineer]
      about: ["user wants a technician", "asks for maintenance staff"]
      say: ["get me a technician", "page whoever fixes these", "I need a person with a spanner", "Is the engineer about?", "call maintenance", "can a mechanic come down"]
      reply: "I've paged the technician."
  facts:
    - {names: [max_load, payload], about: ["heaviest load the robot carries"], nouns: ["maximum payload", "weight limit"], say: ["how much can it lift?", "what weight will it take"], value: "1,200 kg"}
    - {names: [jobs_waiting, backlog], about: ["jobs in the queue"], nouns: ["queue length", "backlog"], say: ["how many jobs are waiting?", "are they busy"], value: "6"}
    - {names: [position, whereabouts], about: ["where the robot is now"], nouns: ["robot's position", "current location"], say: ["where's it got to?", "whereabouts is it now"], value: "by aisle 7"}
  chatter: ["we're two people short today", "peak season's started early", "beats dragging a pump truck"]
