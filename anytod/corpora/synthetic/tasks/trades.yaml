- name: electrician_visit
  about: ["Book or move an electrician's visit", "Job desk of an electrical contractor"]
  slots:
    - names: [job, work_needed, electrical_task]
      about: ["electrical work to be done", "what the electrician is coming for"]
      ask: ["What work do you need?", "What's the electrician coming to do?"]
      listed:
        extra_sockets: ["extra sockets", "more outlets", "more places to plug things in"]
        fuse_box: ["a new fuse box", "a consumer unit upgrade", "a new breaker panel"]
        lighting: ["lighting", "spotlights put in", "a ceiling lamp fitted"]
        full_rewire: ["a full rewire", "a rewire", "all the old cabling replaced"]
      say: ["I need {}", "the job is {}", "we're after {}", "the work would be {}"]
      answers: ["{}, we've put it off for years", "the surveyor reckons we need {}"]
      changes: ["I've had a rethink about the job, let's go for {}"]
    - names: [address, site, property_address]
      about: ["address of the job", "where the electrician should go"]
      ask: ["Where's the job?", "Which address should they come to?"]
      kind: address
      say: ["we live at {}", "the property is {}", "send them round to {}", "the work is at {}"]
      answers: ["{}, the one with the green gate", "it's my mum's place, {}"]
      changes: ["sorry, I gave you my old address. it's {}"]
    - names: [visit_day, booked_date, original_day]
      about: ["day the visit is booked for", "date first agreed for the electrician"]
      ask: ["Which day is the visit for?", "What date is the booking for?"]
      kind: date
      say: ["the visit is for {}", "the booking's for {}", "the appointment date is {}", "{} is the day for the diary"]
      answers: ["{} according to my calendar", "let me look... {}"]
      changes: ["I misread my diary, the booked day should say {}"]
    - names: [new_day, moved_to, rebooked_date]
      about: ["day the visit is moved to", "replacement date for the appointment"]
      ask: ["When would you like it instead?", "Which day shall I move it to?"]
      kind: date
      say: ["move it to {}", "the new date would be {}", "push it to {}", "rebook me for {}"]
      answers: ["I'm working from home {} so that'd be ideal", "any chance of {}?"]
      changes: ["that new date clashes too, shift it to {}"]
    - names: [power_on, has_supply, mains_live]
      about: ["whether the property has power", "the mains supply is working"]
      ask: ["Do you have power at the moment?", "Is the mains supply live?"]
      yes_no:
        "yes": ["the power's on", "we do still have electricity", "the supply is live"]
        "no": ["we've no power at all", "the whole house is dead", "the electric is off"]
  requests:
    - names: [book_electrician, new_job]
      about: ["user wants an electrician to come", "the customer books electrical work"]
      slots: [job, address, visit_day, power_on]
      say: ["I need a sparky", "can you send someone to do some electrics?", "Got a bit of work at the house for one of your team.", "we need {job}", "can someone come out {visit_day}", "I'd like {job} at {address}, {visit_day} if you can", "electrician to {address} please", "Could you fit us in {visit_day} for {job}?"]
      done: "An electrician will be at {address} {visit_day}."
    - names: [reschedule_visit, move_job]
      about: ["user wants to move a booked visit", "asks for a different appointment day"]
      slots: [address, visit_day, new_day]
      say: ["I won't be in when your guy is due", "need to rearrange", "you're due {visit_day}, could it be {new_day} instead?", "switch the job at {address} from {visit_day} to {new_day}", "can we put my appointment back to {new_day}", "I can't do {visit_day} any more"]
      done: "Moved to {new_day}."
  together: ["{job}, {address}", "{visit_day} please, we're at {address}", "from {visit_day} to {new_day}", "{new_day} rather than {visit_day}", "it's {job} over at {address}, ideally {visit_day}"]
  actions:
    - names: [ask_outage_length, power_off_time]
      about: ["user asks how long the power will be cut during the work", "question about the outage on the day"]
      say: ["how long will the power be cut?", "will there be an outage", "is my freezer going to defrost?", "I've a video call at 2, will the wifi stay up?", "will I be sat in the dark while they're at it", "can I still boil a kettle while he's here"]
      reply: "The supply is usually off for under an hour."
    - names: [ask_plaster_damage, making_good]
      about: ["user asks whether walls get damaged and repaired", "question about making good afterwards"]
      say: ["will you damage the walls?", "do you make good afterwards", "am I going to need a decorator?", "we only papered last Friday, will it get ripped", "who fills the holes", "Will they be cutting channels everywhere?"]
      reply: "We fill any holes, but we don't repaint."
    - names: [ask_dust, cleanup_info]
      about: ["user asks about dust and tidying up", "question on cleaning after the job"]
      say: ["is there much dust?", "do they tidy up after", "should I cover the sofa", "will they bring a hoover?", "the last lot left a right mess, will yours?", "Do they put sheets down?"]
      reply: "We lay sheets and vacuum before leaving."
    - names: [wants_certificate, compliance_papers]
      about: ["user asks for an electrical certificate", "question about compliance paperwork"]
      say: ["do I get a certificate?", "what paperwork comes with it", "my landlord will want proof it's safe", "will you notify building control?", "I need something in writing for when we sell", "is it signed off to the 18th edition"]
      reply: "A certificate follows within a week."
  facts:
    - names: [electrician_name, assigned_engineer]
      about: ["name of the electrician attending"]
      nouns: ["electrician's name", "name of the engineer"]
      say: ["who's coming?", "who should I expect at the door"]
      value: "Marta"
    - names: [hourly_rate, labour_rate]
      about: ["labour charge per hour"]
      nouns: ["hourly rate", "labour charge"]
      say: ["what do you charge an hour?", "how much is labour"]
      value: "55 an hour"
    - names: [arrival_window, eta]
      about: ["hours between which the electrician arrives"]
      nouns: ["arrival window", "ETA"]
      say: ["what time will they turn up?", "how early do I have to be up"]
      value: "8 to 10am"
  chatter: ["I never touch electrics myself", "the previous owner was a keen DIYer", "my neighbour recommended you"]

- name: roof_repair
  about: ["Arrange a roof repair", "Enquiry line of a roofing company"]
  slots:
    - names: [covering, roof_material, roof_type]
      about: ["what the roof is covered with", "roofing material"]
      ask: ["What's the roof made of?", "Which covering does it have?"]
      listed:
        Slate: ["slate", "Welsh slate", "thin grey stone"]
        Clay Tile: ["clay tile", "clay", "terracotta"]
        Felt: ["felt", "bitumen", "tar paper"]
        Metal: ["metal", "tin", "corrugated steel"]
        Thatch: ["thatch", "straw", "reed"]
      say: ["the roof is {}", "it's covered in {}", "ours is made of {}", "it's a {} roof"]
      answers: ["{} as far as I can tell from the garden", "the deeds say {}"]
      changes: ["I've just been out to look and the covering is really {}"]
    - names: [damage, defect, roof_problem]
      about: ["what is wrong with the roof", "the damage to be repaired"]
      ask: ["What's the damage?", "What have you noticed up there?"]
      values: ["sagging ridge", "split valley", "loose fascia", "rotten rafter", "leaking skylight", "gaping hole", "lifted edge", "cracked verge", "collapsed soffit"]
      say: ["there's a {}", "we've spotted a {}", "the damage is a {}", "it has a {}"]
      answers: ["a {}, and it's getting worse", "the window cleaner pointed out a {}"]
      changes: ["I described the damage wrong, it's more of a {}"]
    - names: [storeys, floors, building_height]
      about: ["number of storeys the building has", "how many floors high it is"]
      ask: ["How many storeys is the building?", "How many floors up is the roof?"]
      kind: count
      say: ["it's {} storeys", "the building has {} floors", "we're {} stories tall", "it's a {} storey place"]
      answers: ["{} if you count the attic", "only {}, nothing huge"]
      changes: ["I miscounted the floors, it's {}"]
    - names: [postcode, zip, area_code]
      about: ["postcode of the building", "postal code where the roof is"]
      ask: ["What's the postcode?", "Can I have the building's postal code?"]
      kind: postcode
      say: ["the postcode is {}", "we're in {}", "zip {}", "the house is in {}"]
      answers: ["{}, top of the hill", "should be {}"]
      changes: ["that was my work postcode, the house is {}"]
    - names: [temporary_cover, needs_tarp, make_safe]
      about: ["whether a temporary cover is wanted", "customer wants a tarpaulin put up first"]
      ask: ["Do you want a temporary cover put on?", "Shall we tarp it in the meantime?"]
      yes_no:
        "yes": ["please tarp it for now", "we need a temporary cover", "get some sheeting over it first"]
        "no": ["no tarp needed", "skip the temporary cover", "it'll hold without sheeting"]
  requests:
    - names: [request_roofer, report_roof_damage]
      about: ["user wants a roof repaired", "the customer reports roof damage"]
      slots: [covering, damage, storeys, postcode, temporary_cover]
      say: ["need a roofer", "Something's not right on top of our house.", "can one of you get up a ladder and look at mine", "we have a {damage} that needs seeing to", "can you mend a {covering} roof?", "{damage} on a {storeys} storey house in {postcode}", "Our {covering} roof has a {damage}, it's {storeys} floors up and we're in {postcode}.", "anyone free to come out to {postcode}?"]
      done: "A roofer will come to {postcode} about the {damage}."
  together: ["{covering}, {storeys} storeys", "a {damage}, postcode {postcode}", "it's {covering} with a {damage}", "{storeys} floors and we're in {postcode}", "well it's {covering}, {storeys} stories, and there's a {damage}"]
  actions:
    - names: [ask_scaffolding, access_equipment]
      about: ["user asks if scaffolding is needed", "question about access equipment"]
      say: ["will it need scaffolding?", "what equipment do you use for access", "how do they get up there", "would a 6 metre ladder reach?", "are you bringing a cherry picker", "Will I have poles all round the house?"]
      reply: "Small repairs are done from a tower we bring."
    - names: [ask_photos, before_after_pictures]
      about: ["user asks for photos of the work", "wants pictures as evidence"]
      say: ["will you take photos?", "I'd like before and after pictures", "how will I know it's really been done", "I can't climb up, can you show me?", "could they film it", "send me 2 or 3 snaps when they finish"]
      reply: "We photograph every repair."
    - names: [ask_insurer_report, insurance_letter]
      about: ["user asks for a report for their insurer", "question about insurance paperwork"]
      say: ["can you write a report for my insurer?", "do you deal with insurance", "I'll be making a claim, can you back it up", "the loss adjuster wants the cause in writing", "my policy needs a statement from you", "Would you talk to the underwriters?"]
      reply: "We can write a report for your insurer free of charge."
    - names: [ask_nesting_wildlife, birds_and_bats]
      about: ["user asks about wildlife in the roof", "question on nesting birds or bats"]
      say: ["what if there are bats?", "can you work around nesting birds", "we've got swifts up there, is that a problem", "something's living in the eaves, does it matter?", "I saw 4 chicks, will they be hurt", "Would squirrels hold things up?"]
      reply: "We check first and never disturb an active nest."
  facts:
    - names: [guarantee, warranty_period]
      about: ["length of the guarantee on the repair"]
      nouns: ["guarantee period", "warranty length"]
      say: ["how long is it guaranteed?", "how many years am I covered"]
      value: "10 years"
    - names: [inspection_fee, survey_cost]
      about: ["fee for the first inspection"]
      nouns: ["inspection fee", "cost of the first visit"]
      say: ["what do you charge to come and look?", "how much is the inspection"]
      value: "45"
    - names: [foreman, crew_leader]
      about: ["name of the foreman"]
      nouns: ["foreman's name", "name of the crew leader"]
      say: ["who's in charge of the job?", "who runs the crew"]
      value: "Big Col"
  chatter: ["I'm terrible with heights", "we only moved in this year", "next door had theirs done recently"]

- name: glazier_pane
  about: ["Order or track replacement glass", "Assistant for a glazing firm"]
  slots:
    - names: [glass, glass_type, glazing]
      about: ["type of glass wanted", "which glazing goes in"]
      ask: ["What sort of glass?", "Which glazing would you like?"]
      listed:
        clear: ["clear", "plain", "ordinary see-through"]
        frosted: ["frosted", "obscured", "privacy"]
        toughened: ["toughened", "tempered", "safety"]
        double glazed: ["double glazed", "double", "twin-pane"]
      say: ["I want {} glass", "it should be the {} kind", "use {} glass", "the glazing needs to be {}"]
      answers: ["{}, same as the one beside it", "I suppose {} makes most sense"]
      changes: ["my wife would rather have {} glass"]
    - names: [width_cm, pane_width, across]
      about: ["width of the pane in centimetres", "how wide the glass is"]
      ask: ["How wide is it, in cm?", "What's the width?"]
      kind: number
      say: ["it's {} cm wide", "the width is {}", "{} across", "side to side it measures {}"]
      answers: ["I make it {} with my tape", "{}, give or take a hair"]
      changes: ["measured again and it's {} wide"]
    - names: [height_cm, pane_height, tall]
      about: ["height of the pane in centimetres", "how tall the glass is"]
      ask: ["How tall is it, in cm?", "What's the height?"]
      kind: number
      say: ["it's {} cm tall", "the height is {}", "{} top to bottom", "it stands {} high"]
      answers: ["hang on... {} exactly", "{}, had to get on a chair for that"]
      changes: ["the tape slipped, height should be {}"]
    - names: [frame, frame_material, surround]
      about: ["what the frame is made of", "material around the glass"]
      ask: ["What's the frame made of?", "Is the frame wood, uPVC or aluminium?"]
      listed:
        wood: ["wood", "timber", "oak"]
        uPVC: ["uPVC", "plastic", "vinyl"]
        aluminium: ["aluminium", "aluminum", "metal"]
      say: ["the frame is {}", "it sits in {}", "they're {} frames", "the surround's made of {}"]
      answers: ["{}, pretty old now", "looks like {} to me"]
      changes: ["scraped the paint and the frame's actually {}"]
    - names: [order_ref, glass_order, reference]
      about: ["reference of the glass order", "order number on the quote"]
      ask: ["What's the order reference?", "Can you give me the number on your quote?"]
      kind: code
      say: ["my order is {}", "reference {}", "the quote says {}", "it's under {}"]
      answers: ["the email has {} at the top", "{} if I'm reading it right"]
      changes: ["wrong quote, the reference is {}"]
  requests:
    - names: [replace_pane, order_glass]
      about: ["user wants a pane replaced", "the customer orders new glass"]
      slots: [glass, width_cm, height_cm, frame]
      say: ["my window's smashed", "I need a glazier", "A football has just come through the kitchen window.", "need a piece of {glass} glass put in", "broken window, {width_cm} wide by {height_cm} high", "can you reglaze a {frame} frame?", "I'm after {glass} glass, {height_cm} tall and {width_cm} across, for a {frame} frame", "cracked one in a {frame} frame, about {width_cm} cm wide"]
      done: "We'll cut a {glass} pane, {width_cm} by {height_cm}."
    - names: [track_order, glass_status]
      about: ["user asks whether their glass has arrived", "wants the progress of an order"]
      slots: [order_ref]
      say: ["has my pane come in yet?", "still waiting on my window", "any update on {order_ref}", "chasing {order_ref}", "Is the unit you measured up for made yet?", "where have you got to with {order_ref}?"]
      done: "Order {order_ref} has been cut and is ready to fit."
  together: ["{width_cm} wide, {height_cm} high", "height {height_cm} and width {width_cm}", "{glass} glass, {frame} frame", "it's {frame} and {width_cm} across", "{glass} please, {height_cm} tall by {width_cm} wide"]
  actions:
    - names: [ask_boarding, board_up]
      about: ["user asks about boarding up the opening", "question on securing the window meanwhile"]
      say: ["can you board it up?", "how do I secure it meanwhile", "anyone could climb in tonight", "do you put plywood over the gap?", "I can't leave a hole for 3 nights", "Will cardboard do till then?"]
      reply: "We can board it up the same day."
    - names: [ask_shard_disposal, broken_glass_removal]
      about: ["user asks how to dispose of the broken glass", "question about removing shards"]
      say: ["how do I dispose of the broken glass?", "do you remove the shards", "can the bits go in my bin?", "will you take the old one away", "I've 2 bags of sharp stuff, what now", "Should I sweep up or leave it to you?"]
      reply: "Leave it; we take all the old glass away."
    - names: [ask_cat_flap, pet_door_hole]
      about: ["user asks about fitting a cat flap", "question on a pet door in the glass"]
      say: ["could you put a cat flap in?", "do you do pet doors", "our tabby needs a way in and out", "can you cut a 21 cm circle for the kitten?", "I'd love the dog to let himself out through it", "Is a flap possible?"]
      reply: "We can cut a hole for a flap at the factory."
    - names: [faq_measuring, how_to_measure]
      about: ["user asks how to measure", "wants guidance on taking dimensions"]
      say: ["how do I measure it?", "any guidance on taking dimensions", "do I include the putty?", "inside edge or outside edge", "where do I hold the tape", "Does it matter if I'm a bit off?"]
      reply: "Measure the visible glass; we check before cutting."
  facts:
    - names: [thickness, glass_gauge]
      about: ["thickness of the glass"]
      nouns: ["thickness", "glass gauge"]
      say: ["how thick is it?", "how many mil is the glass"]
      value: "6 mm"
    - names: [quote, total_price]
      about: ["price of the pane with fitting"]
      nouns: ["total price", "quote"]
      say: ["what's it come to?", "how much, fitted"]
      value: "140"
    - names: [manufacturer, glass_maker]
      about: ["company that makes the glass"]
      nouns: ["manufacturer", "maker's name"]
      say: ["who makes it?", "which factory is it from"]
      value: "Northlight Glassworks"
  chatter: ["nobody was hurt, luckily", "the kids swear it wasn't them", "it gave me such a fright"]

- name: cobbler_repairs
  about: ["Have shoes mended or check on them", "Counter assistant at a cobbler's"]
  slots:
    - names: [footwear, shoe_type, item]
      about: ["kind of footwear to mend", "what shoes are brought in"]
      ask: ["What kind of shoes are they?", "What are you bringing in?"]
      values: ["brogues", "hiking boots", "loafers", "stilettos", "cowboy boots", "sandals", "ballet flats", "Chelsea boots", "clogs"]
      say: ["they're {}", "it's a pair of {}", "my {} need the work", "I'm bringing {}"]
      answers: ["my favourite {}, I live in them", "just some old {}"]
      changes: ["leave that pair, I'll bring the {} instead"]
    - names: [repair, mend, service]
      about: ["repair the shoes need", "which job the cobbler does"]
      ask: ["What do they need?", "Which repair would you like?"]
      listed:
        resole: ["resoling", "new soles", "new bottoms"]
        reheel: ["reheeling", "new heels", "heel tips"]
        stitching: ["stitching", "sewing up", "a seam redone"]
        stretch: ["stretching", "widening", "making roomier"]
        zip: ["a new zip", "the zipper replacing"]
      say: ["they need {}", "the job is {}", "they could do with {}", "I'm asking for {}"]
      answers: ["{} I think, you're the expert", "only {}, the rest is fine"]
      changes: ["looking closer, what they really need is {}"]
    - names: [needed_by, deadline, ready_date]
      about: ["day the shoes are needed back", "deadline for the repair"]
      ask: ["When do you need them back?", "What day should they be ready?"]
      kind: date
      say: ["I need them back by {}", "have them ready {}", "the deadline's {}", "I'd collect them {}"]
      answers: ["I've a wedding so {} at the latest", "{} would be lovely"]
      changes: ["my trip's moved, I now need them by {}"]
      any: ["no deadline", "whenever they're done is fine"]
    - names: [ticket, stub_number, docket]
      about: ["number on the repair ticket", "the customer's stub number"]
      ask: ["What's on your ticket?", "Can you read me the stub number?"]
      kind: digits
      say: ["ticket {}", "my stub says {}", "the docket number is {}", "they're tagged {}"]
      answers: ["it's a bit crumpled but {}", "found it, {}"]
      changes: ["that was my dry cleaning stub, yours says {}"]
    - names: [polish, add_shine, wants_polish]
      about: ["whether the shoes should be polished too", "a shine is added to the job"]
      ask: ["Shall we polish them too?", "Would you like a shine as well?"]
      yes_no:
        "yes": ["give them a polish too", "add a shine", "buff them up while you're at it"]
        "no": ["no polish", "I'll shine them myself", "don't bother buffing them"]
  requests:
    - names: [mend_shoes, new_repair]
      about: ["user wants shoes repaired", "the customer leaves footwear to be mended"]
      slots: [footwear, repair, needed_by, polish]
      say: ["I've a pair that's falling apart", "need a cobbler", "Can you rescue something from my wardrobe floor?", "my {footwear} need {repair}", "can you fix some {footwear} by {needed_by}?", "{repair} please", "I have {footwear} that want {repair} and I need them by {needed_by}.", "got some worn out {footwear} for you"]
      done: "Your {footwear} will be ready {needed_by}."
    - names: [check_ready, collection_status]
      about: ["user asks if their shoes are done", "checks on a repair left earlier"]
      slots: [ticket]
      say: ["are mine finished?", "can I come and get my pair yet", "is {ticket} done", "ticket {ticket}, any news?", "I left something with you and haven't heard", "Wondering how {ticket} is coming along."]
      done: "Ticket {ticket} is on the shelf waiting for you."
  together: ["{footwear}, {repair}", "{repair} by {needed_by}", "they're {footwear} and I'd want them {needed_by}", "{repair} on my {footwear}", "some {footwear}, they need {repair}, back by {needed_by} if poss"]
  actions:
    - names: [ask_laces, sells_laces]
      about: ["user asks if the shop sells laces", "question about buying shoelaces"]
      say: ["do you sell laces?", "can I buy shoelaces there", "got anything to tie them with?", "any 120 cm ones in brown for threading through", "I need new strings for them too", "Do you stock waxed laces?"]
      reply: "We have laces in most colours and lengths."
    - names: [ask_insoles, sells_inserts]
      about: ["user asks about insoles", "question on cushioned inserts"]
      say: ["do you have insoles?", "any cushioned inserts", "got something for fallen arches?", "anything soft to pop inside a size 9", "my feet ache, is there padding I can get", "Do you carry gel pads?"]
      reply: "We stock leather and gel insoles."
    - names: [ask_bag_repair, other_leather_goods]
      about: ["user asks if bags and belts are mended", "question about other leather goods"]
      say: ["do you mend bags too?", "what about belts", "could you look at a satchel strap?", "can you punch 2 more holes in something for my waist", "my briefcase handle's gone, is that your line", "Do you take other leather things?"]
      reply: "We mend bags and belts as well."
    - names: [ask_uncollected, holding_period]
      about: ["user asks how long uncollected shoes are kept", "question on late collection"]
      say: ["how long do you keep uncollected shoes?", "what if I collect late", "you won't bin them if I forget?", "do they go to charity after 30 days", "will you hang on to them if I'm away", "Is there a limit on leaving them with you?"]
      reply: "We keep repairs for three months."
  facts:
    - names: [repair_price, cost]
      about: ["price of the repair"]
      nouns: ["price", "cost of the repair"]
      say: ["what do I owe?", "how much is that"]
      value: "28"
    - names: [shop_address, location]
      about: ["where the shop is"]
      nouns: ["shop address", "location"]
      say: ["where are you?", "which street are you on"]
      value: "4 Market Arcade"
    - names: [closing_time, open_until]
      about: ["time the shop closes"]
      nouns: ["closing time", "time you shut"]
      say: ["how late are you open?", "when do you lock up"]
      value: "5:30pm"
  chatter: ["I walk everywhere", "they don't make them like they used to", "I hate throwing things out"]

- name: window_cleaning_round
  about: ["Join, pause or complain about a window cleaning round", "Customer line for a window cleaner"]
  slots:
    - names: [frequency, interval, how_often]
      about: ["how often the windows are cleaned", "interval between visits"]
      ask: ["How often would you like us?", "What interval suits you?"]
      listed:
        2 weeks: ["every 2 weeks", "fortnightly", "every other week"]
        4 weeks: ["every 4 weeks", "monthly", "once a month"]
        12 weeks: ["every 12 weeks", "quarterly", "four times a year"]
      say: ["come {}", "I'd like them done {}", "{} is often enough", "put us down for a wash {}"]
      answers: ["{}, we're on a main road", "oh {} should be plenty"]
      changes: ["money's a bit tight, make the visits {}"]
    - names: [sides, coverage, which_windows]
      about: ["which sides of the house are cleaned", "front, back or all round"]
      ask: ["Front, back or all round?", "Which sides should we do?"]
      listed:
        front only: ["the front only", "just the front", "only the street side"]
        back only: ["the back only", "just the rear", "only the garden side"]
        all round: ["all round", "every side", "front and back"]
      say: ["do {}", "I want {} cleaned", "wash {}", "it's {} that needs doing"]
      answers: ["{} please, it's filthy", "{} for now and we'll see"]
      changes: ["on the sides, could you do {} after all"]
    - names: [address, house, round_stop]
      about: ["address of the house", "the customer's home on the round"]
      ask: ["Which house is it?", "What's your address?"]
      kind: address
      say: ["I'm at {}", "the house is {}", "this is for {}", "our address is {}"]
      answers: ["{}, end of the terrace", "we're {}, behind the big hedge"]
      changes: ["wrong house, I meant {}"]
    - names: [pause_from, break_start, stop_date]
      about: ["day the pause begins", "first day with no cleaning"]
      ask: ["When should the break start?", "From what day shall we stop?"]
      kind: date
      say: ["stop from {}", "the break starts {}", "no visits as of {}", "pause it beginning {}"]
      answers: ["the builders arrive {} so from then", "{}, that's when we leave"]
      changes: ["we're leaving on a different day, stop from {}"]
    - names: [resume_on, break_end, restart_date]
      about: ["day cleaning starts again", "end of the pause"]
      ask: ["When should we start again?", "What day does the break end?"]
      kind: date
      say: ["start again {}", "resume {}", "the break ends {}", "hold off until {}"]
      answers: ["we should be straight by {}", "{}, fingers crossed"]
      changes: ["it's overrunning, don't restart until {}"]
    - names: [complaint, what_went_wrong, fault_left]
      about: ["what was wrong after the clean", "the fault being complained of"]
      ask: ["What was wrong?", "What did you find after the clean?"]
      values: ["streaks", "dirty sills", "water spots", "cobwebs", "smears", "muddy footprints", "soap marks", "bird droppings"]
      say: ["they left {}", "I can still see {}", "there are {} everywhere", "my complaint is the {}"]
      answers: ["{}, really obvious in the sun", "loads of {}, I'm afraid"]
      changes: ["to be fair the real trouble is the {}"]
  requests:
    - names: [join_round, start_service]
      about: ["user wants regular window cleaning", "signs up to the round"]
      slots: [frequency, sides, address]
      say: ["can you take on another house?", "looking for someone to do my windows", "I saw your van in our road and I'd like in.", "could you come {frequency}?", "add {address} to your list", "I'd like {sides} washed {frequency} at {address}", "new customer, {sides} please", "We've moved to {address} and want the glass done {frequency}."]
      done: "{address} is on the round."
    - names: [pause_round, suspend_visits]
      about: ["user wants a break from visits", "suspends the cleaning for a while"]
      slots: [address, pause_from, resume_on]
      say: ["can you miss us out for a bit", "we won't need you for a while", "skip us from {pause_from} until {resume_on}", "don't come to {address} until {resume_on}", "put mine on hold from {pause_from}", "Please leave out {address} between {pause_from} and {resume_on}."]
      done: "Paused from {pause_from} until {resume_on}."
    - names: [request_reclean, report_poor_job]
      about: ["user wants a poor clean redone", "complains about the last visit"]
      slots: [address, complaint]
      say: ["not happy with the last wash", "you'll have to come back and do it properly", "your lad left {complaint}", "{complaint} all over at {address}", "The job at {address} wasn't up to scratch.", "I paid and there are still {complaint}"]
      done: "We'll come back to {address} and deal with the {complaint}."
  together: ["{sides}, {frequency}", "{address}, and come {frequency}", "{pause_from} to {resume_on}", "back on {resume_on}, off from {pause_from}", "{complaint}, at {address}"]
  actions:
    - names: [ask_need_home, presence_required]
      about: ["user asks if they must be at home", "question about being present"]
      say: ["do I need to be home?", "must someone be present", "I'm at work till 6, does that matter", "can you do it while we're out?", "will you knock first or just get on with it", "Is an empty house OK?"]
      reply: "You needn't be in."
    - names: [ask_outside_tap, water_supply]
      about: ["user asks if the cleaner needs their water", "question about an outside tap"]
      say: ["do you need an outside tap?", "do you bring your own water", "should I leave the hose out?", "will they want a bucket filling", "is it going on my meter", "Does the van have a tank?"]
      reply: "We carry our own purified water."
    - names: [ask_gutters, gutter_clearing]
      about: ["user asks about gutter clearing", "question on whether gutters are done"]
      say: ["do you do gutters?", "is gutter clearing something you offer", "could you scoop the leaves out while you're up there", "my downpipe's choked, can you help?", "there's grass growing along the roof edge, do you shift that", "number 14 said you unblocked theirs, true?"]
      reply: "We clear gutters as a separate job."
    - names: [ask_ladders, pole_method]
      about: ["user asks whether ladders or poles are used", "question about the cleaning method"]
      say: ["do you use ladders?", "is it the pole method", "how do you reach upstairs?", "will someone be peering in my bedroom", "is it done from the ground", "Squeegee or one of those long brushes?"]
      reply: "We work from the ground with a pole."
  facts:
    - names: [price_per_visit, visit_cost]
      about: ["cost of each visit"]
      nouns: ["price per visit", "cost each time"]
      say: ["how much a go?", "what's each wash cost"]
      value: "16"
    - names: [round_day, usual_weekday]
      about: ["weekday the round passes the street"]
      nouns: ["round day", "usual weekday"]
      say: ["which day do you do my street?", "what day of the week are you round"]
      value: "Wednesdays"
    - names: [cleaner, operative]
      about: ["name of the cleaner on this round"]
      nouns: ["cleaner's name", "name of the operative"]
      say: ["who does our road?", "what's the chap called"]
      value: "Kieran"
  chatter: ["the seagulls round here are a menace", "our last man retired", "I do love a bright room"]

- name: carpet_steam_clean
  about: ["Book carpet cleaning", "Booking bot of a carpet and stain specialist"]
  slots:
    - names: [treatment, package, clean_level]
      about: ["cleaning package chosen", "which treatment the carpets get"]
      ask: ["Which package would you like?", "Quick Refresh, Deep Steam or Allergy Shield?"]
      listed:
        Quick Refresh: ["Quick Refresh", "refresh", "light freshen-up"]
        Deep Steam: ["Deep Steam", "steam one", "hot water extraction"]
        Allergy Shield: ["Allergy Shield", "shield one", "anti dust mite one"]
      say: ["I'll take the {}", "go with the {}", "the {} is the package I want", "give them the {}"]
      answers: ["the {} sounds about right", "my sister had the {} so that"]
      changes: ["swap my package to the {}"]
    - names: [rooms, room_count, num_rooms]
      about: ["number of carpeted rooms", "how many rooms are cleaned"]
      ask: ["How many rooms?", "How many rooms have carpet to be done?"]
      kind: count
      say: ["there are {} rooms", "{} rooms to do", "it's carpet in {} rooms", "room count is {}"]
      answers: ["{} including the box room", "let's say {}"]
      changes: ["forgot the study, so {} rooms"]
    - names: [rugs, rug_count, num_rugs]
      about: ["number of loose rugs", "how many rugs are cleaned"]
      ask: ["How many rugs?", "How many loose rugs should we do?"]
      kind: count
      say: ["we have {} rugs", "{} rugs as well", "loose mats: {}", "add {} rugs"]
      answers: ["{}, none very big", "I count {} dotted about"]
      changes: ["make it {} rugs, I've been round and counted"]
    - names: [stain, worst_mark, spill]
      about: ["what caused the worst stain", "the substance spilt"]
      ask: ["What's the worst stain?", "What was spilt?"]
      values: ["red wine", "coffee", "candle wax", "nail polish", "curry", "ink", "engine oil", "blackcurrant juice", "mud"]
      say: ["there's a {} stain", "someone spilt {}", "the worst mark is {}", "we've got {} ground in"]
      answers: ["{}, don't ask", "pretty sure it's {}"]
      changes: ["my son's owned up, the stain is {}"]
    - names: [start_time, arrival, slot_time]
      about: ["time the cleaner arrives", "when the clean starts"]
      ask: ["What time should we come?", "When shall we start?"]
      kind: time
      say: ["come at {}", "start at {}", "{} is a good time to arrive", "I'll be in from {}"]
      answers: ["{}, once the dog's been walked", "would {} be doable?"]
      changes: ["I'll be out then, arrive at {} instead"]
      any: ["come at any time", "I'm in all day"]
  requests:
    - names: [book_carpet_clean, schedule_clean]
      about: ["user wants carpets cleaned", "books a carpet cleaning visit"]
      slots: [treatment, rooms, rugs, stain, start_time]
      say: ["my floors are a disgrace", "I'd like the carpets shampooed", "Can you bring one of those big machines round?", "can you get {stain} out?", "{rooms} rooms and {rugs} rugs need doing", "the {treatment} at {start_time} please", "I want the {treatment} for {rooms} rooms, there's {stain} in one, starting {start_time}", "help, {stain} all over the lounge"]
      done: "{treatment} booked for {start_time}."
  together: ["{rooms} rooms, {rugs} rugs", "{rugs} rugs plus {rooms} rooms, the {treatment}", "{stain}, and come at {start_time}", "{treatment}, {start_time}", "it's {rooms} rooms and mostly {stain}"]
  actions:
    - names: [ask_drying_time, how_long_wet]
      about: ["user asks how long carpets take to dry", "question about wetness afterwards"]
      say: ["how long does it take to dry?", "will it be very wet", "when can we walk on it?", "guests come at 7, will they get soggy socks", "should I leave the heating on after", "Will it still be damp at bedtime?"]
      reply: "Allow four to six hours to dry."
    - names: [ask_furniture, move_furniture]
      about: ["user asks who moves the furniture", "question about clearing rooms first"]
      say: ["do you move the furniture?", "must I clear the rooms first", "I can't lift the sofa, will you?", "what about under the bed", "there are 3 wardrobes, can they stay put", "Do you go round the bookcase or shift it?"]
      reply: "We move sofas and tables, but not wardrobes."
    - names: [ask_pet_safe, chemical_safety]
      about: ["user asks if the chemicals are safe", "question on safety for pets and children"]
      say: ["are the chemicals safe?", "is it ok for pets", "my 1 year old crawls on it, will she be alright", "anything toxic in there?", "what if the puppy licks it", "Could it irritate skin?"]
      reply: "Our products are safe for children and pets."
    - names: [ask_shrinkage, fibre_damage]
      about: ["user asks if the carpet could shrink or fade", "worry about damage to fibres"]
      say: ["could it shrink?", "will the colour fade", "is pure wool going to survive this", "do the dyes ever run?", "I'm scared it'll pull away from the edges", "Might it ruin the pile?"]
      reply: "We test a hidden patch first."
  facts:
    - names: [total, estimate]
      about: ["estimated cost of the clean"]
      nouns: ["estimate", "total"]
      say: ["what will it set me back?", "how much altogether"]
      value: "120"
    - names: [technician, cleaner_name]
      about: ["name of the technician"]
      nouns: ["technician's name", "name of the cleaner"]
      say: ["who are you sending?", "who'll be at the door"]
      value: "Oksana"
    - names: [office_phone, contact_line]
      about: ["phone number of the office"]
      nouns: ["office number", "phone number"]
      say: ["what do I ring if I'm held up?", "how do I phone you"]
      value: "0161 496 0233"
  chatter: ["cream was a silly colour to choose", "it came with the house", "I vacuum constantly, honest"]

- name: solar_panel_install
  about: ["Get a solar quote or report low output", "Assistant for a rooftop solar installer"]
  slots:
    - names: [orientation, roof_aspect, facing]
      about: ["direction the roof faces", "aspect of the roof slope"]
      ask: ["Which way does the roof face?", "What's the roof's aspect?"]
      listed:
        S: ["south", "due south", "the midday sun"]
        E: ["east", "the sunrise", "the morning sun"]
        W: ["west", "the sunset", "the evening sun"]
        N: ["north", "due north"]
      say: ["the roof faces {}", "it looks towards {}", "our slope is facing {}", "the panels would face {}"]
      answers: ["it faces {}, more or less", "{}, I checked on my phone"]
      changes: ["I had the map upside down, it faces {}"]
    - names: [panel_count, modules, array_size]
      about: ["number of panels", "how many modules are in the array"]
      ask: ["How many panels?", "What size of array, in panels?"]
      kind: count
      say: ["it's for {} panels", "an array of {}", "{} modules in all", "the panel count is {}"]
      answers: ["{}, that's all there's room for", "{} in a single row"]
      changes: ["sorry, that should be {} panels"]
    - names: [monthly_bill, current_spend, electricity_cost]
      about: ["current monthly electricity bill", "what the household pays for power each month"]
      ask: ["What's your monthly electricity bill?", "How much do you pay for power a month?"]
      kind: money
      say: ["we pay {} a month", "the bill is about {}", "electricity costs us {} monthly", "our supplier takes {} each month"]
      answers: ["{} and climbing", "last one was {}"]
      changes: ["found the statement, the bill's really {}"]
    - names: [battery, with_storage, add_battery]
      about: ["whether a storage battery is included", "customer wants to store power"]
      ask: ["Would you like a battery too?", "Shall I include storage?"]
      yes_no:
        "yes": ["include a battery", "I want to store it for the night", "with storage"]
        "no": ["no battery", "panels only", "leave the storage out"]
    - names: [inverter, inverter_model, converter_box]
      about: ["model of the inverter", "which inverter is installed"]
      ask: ["Which inverter do you have?", "What model is on the inverter's label?"]
      listed:
        SunBridge Mini: ["SunBridge Mini", "SunBridge", "Mini"]
        Helio Max Hybrid: ["Helio Max Hybrid", "Helio", "hybrid one"]
        Volta Micro: ["Volta Micro", "Volta", "microinverter type"]
      say: ["the inverter is the {}", "we have the {}", "you fitted the {}", "ours runs off the {}"]
      answers: ["the {}, going by the sticker", "I believe it's the {}"]
      changes: ["been up to look and the inverter's the {}"]
    - names: [install_year, fitted_in, commissioned]
      about: ["year the system was installed", "when the panels went up"]
      ask: ["What year was it installed?", "When did the panels go up?"]
      kind: year
      say: ["it was installed in {}", "they went up in {}", "the system dates from {}", "fitted {}"]
      answers: ["{}, before we bought the place", "must have been {}"]
      changes: ["the paperwork says it was fitted in {}, my mistake"]
  requests:
    - names: [get_solar_quote, new_system]
      about: ["user wants a quote for solar panels", "enquires about a new installation"]
      slots: [orientation, panel_count, monthly_bill, battery]
      say: ["thinking about going solar", "I'd like to make my own electricity", "Could you price up my roof?", "quote me for {panel_count} panels", "we pay {monthly_bill} a month and want to generate our own", "my roof faces {orientation}, what could you put on it?", "I'd like {panel_count} panels on a roof facing {orientation}; our bill is {monthly_bill}.", "sick of {monthly_bill} bills, sell me a system"]
      done: "A quote for {panel_count} panels is on its way."
    - names: [report_low_output, system_fault]
      about: ["user reports that the system underperforms", "existing panels generate too little"]
      slots: [inverter, install_year, panel_count]
      say: ["we're barely generating anything", "the app has shown zero for days", "my {inverter} has a red light", "our {install_year} array has stopped producing", "{panel_count} panels on the {inverter} and hardly a watt", "The {panel_count} panels you put up in {install_year} have gone feeble."]
      done: "An engineer will test your {inverter}."
  together: ["faces {orientation}, {panel_count} panels", "{panel_count} panels and we spend {monthly_bill} a month", "{inverter}, {install_year}", "it's the {inverter} with {panel_count} panels, from {install_year}", "{monthly_bill} monthly, roof towards {orientation}"]
  actions:
    - names: [ask_export, sell_to_grid]
      about: ["user asks about selling power to the grid", "question on export payments"]
      say: ["can I sell power to the grid?", "how do export payments work", "what happens to the surplus?", "my brother gets 15p a unit, would I", "do I earn anything from what we don't use", "Does the meter run backwards?"]
      reply: "Your supplier pays for each unit you export."
    - names: [ask_grants, subsidy_info]
      about: ["user asks about grants", "question on government subsidies"]
      say: ["are there any grants?", "is it subsidised", "will the council chip in?", "is the 2019 scheme still going", "any tax breaks", "Do pensioners get help towards it?"]
      reply: "Some households qualify; we check for you."
    - names: [ask_planning, permission_needed]
      about: ["user asks if planning permission is needed", "question about permits"]
      say: ["do I need planning permission?", "is a permit required", "we're in a conservation area, is that a snag", "can the neighbours object?", "does the HOA get a say", "Is it allowed on a listed cottage?"]
      reply: "Most homes need no permission."
    - names: [ask_panel_washing, upkeep]
      about: ["user asks about washing the panels", "question on routine upkeep"]
      say: ["do the panels need washing?", "what upkeep is there", "should I hose them down", "what about pigeon muck?", "is wiping them every 6 months enough", "Do they look after themselves?"]
      reply: "A rinse once a year is plenty."
  facts:
    - names: [panel_wattage, rated_output]
      about: ["rated power of each panel"]
      nouns: ["panel wattage", "rated output"]
      say: ["how many watts is each one?", "how powerful are they"]
      value: "430 W"
    - names: [warranty, cover_length]
      about: ["length of the panel warranty"]
      nouns: ["warranty length", "guarantee period"]
      say: ["how long are they guaranteed?", "how many years of cover"]
      value: "25 years"
    - names: [surveyor, adviser]
      about: ["name of the adviser handling the case"]
      nouns: ["adviser's name", "name of my contact"]
      say: ["who's handling this?", "who will I be dealing with"]
      value: "Priya"
  chatter: ["half our street has them", "we're trying to be greener", "my dad thinks it's all a fad"]

- name: boiler_annual_service
  about: ["Book a boiler service or join a care plan", "Heating engineer's booking assistant"]
  slots:
    - names: [fuel, fuel_type, runs_on]
      about: ["fuel the boiler burns", "what the heating runs on"]
      ask: ["What does the boiler run on?", "Which fuel is it?"]
      listed:
        mains_gas: ["mains gas", "natural gas", "piped gas"]
        oil: ["oil", "kerosene", "heating oil"]
        lpg: ["LPG", "propane", "bottled gas"]
        biomass: ["biomass", "wood pellets", "woodchip"]
      say: ["it runs on {}", "we're on {}", "it burns {}", "the fuel is {}"]
      answers: ["{}, like everyone round here", "{}, costs a fortune"]
      changes: ["I'm thinking of our old house, this one burns {}"]
    - names: [make, boiler_brand, manufacturer]
      about: ["make of the boiler", "the brand on its case"]
      ask: ["What make is it?", "Which brand is on the front?"]
      values: ["Vaillant", "Worcester Bosch", "Baxi", "Viessmann", "Potterton", "Navien", "Glow-worm", "Rinnai"]
      say: ["it's a {}", "the make is {}", "it says {} on the front", "ours is made by {}"]
      answers: ["a {}, I had to get the torch out", "{} according to the manual"]
      changes: ["that's the thermostat brand, the boiler is a {}"]
    - names: [fitted_year, installed, boiler_year]
      about: ["year the boiler was fitted", "when it was first installed"]
      ask: ["What year was it fitted?", "When was it installed?"]
      kind: year
      say: ["it was put in in {}", "installed {}", "we got it new in {}", "the boiler dates from {}"]
      answers: ["{}, same time as the kitchen", "oh, {} or thereabouts"]
      changes: ["the install sticker says {}, ignore what I said"]
    - names: [last_serviced, previous_service, last_check_year]
      about: ["year of the last service", "when an engineer last checked it"]
      ask: ["What year was it last serviced?", "When did an engineer last see it?"]
      kind: year
      say: ["last serviced in {}", "nobody's looked at it since {}", "its last check was {}", "the latest stamp in the logbook is {}"]
      answers: ["{}, I'm ashamed to say", "the logbook has {}"]
      changes: ["no wait, the last service was {}"]
    - names: [plan, care_plan, cover_tier]
      about: ["care plan chosen", "tier of heating cover"]
      ask: ["Which plan would you like?", "Boiler Basic, Warm Home or Total Peace?"]
      listed:
        Boiler Basic: ["Boiler Basic", "the basic one", "the cheapest tier"]
        Warm Home: ["Warm Home", "the warm one", "the middle tier"]
        Total Peace: ["Total Peace", "the total one", "the top tier"]
      say: ["put me on {}", "I'll have {}", "{} is the plan for us", "cover us with {}"]
      answers: ["{} looks best value", "go on then, {}"]
      changes: ["having read the leaflet I'd prefer {}"]
    - names: [service_day, visit_date, engineer_day]
      about: ["day of the service", "date the engineer visits"]
      ask: ["Which day for the service?", "When can the engineer come?"]
      kind: date
      say: ["send the engineer {}", "do the service {}", "I'm home {}", "book the visit for {}"]
      answers: ["{} is my day off", "how about {}"]
      changes: ["something's come up, can the engineer do {}"]
      any: ["any day's fine", "I don't mind which day"]
  requests:
    - names: [book_service, annual_check]
      about: ["user wants the boiler serviced", "books the yearly check"]
      slots: [fuel, make, last_serviced, service_day]
      say: ["the boiler's due its once-over", "can someone look over our heating before winter", "Time for the yearly visit, I think.", "my {make} needs servicing", "engineer {service_day} please", "we've a {make} on {fuel}, not touched since {last_serviced}", "Could you service a {make} {service_day}? It burns {fuel}.", "overdue, last one was {last_serviced}"]
      done: "Your {make} will be serviced {service_day}."
    - names: [join_plan, buy_cover]
      about: ["user wants a care plan", "signs up for heating cover"]
      slots: [plan, make, fitted_year]
      say: ["I'd like to pay monthly and be protected if it breaks", "sign me up to one of your schemes", "I want {plan}", "can I get my {fitted_year} {make} covered?", "{plan} for a {make} installed in {fitted_year}", "Looking to insure a {make} against breakdowns."]
      done: "Your {make} is now on {plan}."
  together: ["{make}, {fuel}", "last done {last_serviced}, and {service_day} suits", "a {make} fitted in {fitted_year}", "{plan}, it was installed {fitted_year}", "it's a {make} running on {fuel}, last seen in {last_serviced}"]
  actions:
    - names: [ask_pressure, gauge_reading]
      about: ["user asks about boiler pressure", "question on the gauge"]
      say: ["what should the pressure be?", "how do I read the gauge", "the needle's on 3, is that bad", "how do I top it up?", "the dial keeps dropping, should I worry", "Is the red zone dangerous?"]
      reply: "Between 1 and 1.5 bar when cold is normal."
    - names: [ask_bleeding, radiator_air]
      about: ["user asks how to bleed radiators", "question about air in a radiator"]
      say: ["how do I bleed a radiator?", "how do you get the air out", "one's cold at the top, what do I do", "what's the little brass key for?", "2 of the rads gurgle, any tips", "Which valve do I open to stop the glugging?"]
      reply: "Open the top valve until water appears, then close it."
    - names: [ask_co_test, fumes_check]
      about: ["user asks about carbon monoxide testing", "question about fumes"]
      say: ["do you test for carbon monoxide?", "will they check for fumes", "could it be poisoning us", "is CO measured?", "do they put a probe in the flue", "How would I know it's giving off something nasty?"]
      reply: "Every visit includes a carbon monoxide test."
    - names: [wants_reminder, yearly_nudge]
      about: ["user wants a reminder next year", "asks to be prompted when it is due"]
      say: ["can you remind me next year?", "do you send reminders", "I always forget, chase me", "give me a nudge in 11 months", "will you get in touch when it comes round again?", "Please don't let me miss the next one."]
      reply: "We'll write a month before it's due."
  facts:
    - names: [registration_number, licence]
      about: ["the firm's safety register number"]
      nouns: ["registration number", "licence number"]
      say: ["what number are you registered under?", "how do I look you up on the register"]
      value: "552817"
    - names: [visit_length, service_duration]
      about: ["how long a visit takes"]
      nouns: ["length of the visit", "service duration"]
      say: ["how long will they be here?", "is it a quick job"]
      value: "about an hour"
    - names: [emergency_line, out_of_hours_number]
      about: ["out-of-hours phone number"]
      nouns: ["emergency number", "out-of-hours line"]
      say: ["who do I call at night?", "what do I ring if it dies at the weekend"]
      value: "0113 496 0871"
  chatter: ["it lives in the airing cupboard", "I really feel the cold", "we argue about the thermostat constantly"]

- name: watch_repair_bench
  about: ["Send in a watch or answer an estimate", "Assistant for a watchmaker's workshop"]
  slots:
    - names: [brand, watch_make, maker]
      about: ["brand of the watch", "who made the watch"]
      ask: ["What brand is it?", "Whose name is on the dial?"]
      values: ["Seiko", "Omega", "Tissot", "Longines", "Citizen", "Tag Heuer", "Timex", "Hamilton", "Raymond Weil"]
      say: ["it's a {}", "the dial says {}", "made by {}", "the brand is {}"]
      answers: ["a {}, it was my grandfather's", "{}, nothing too fancy"]
      changes: ["I picked up the wrong one, it's the {} I'm sending"]
    - names: [movement, mechanism, calibre_type]
      about: ["type of movement", "how the watch is powered"]
      ask: ["What kind of movement is it?", "Quartz, automatic or hand-wound?"]
      listed:
        Quartz: ["quartz", "battery powered", "electronic"]
        Automatic: ["automatic", "self-winding"]
        Hand Wound: ["hand wound", "manual", "wind-up"]
      say: ["the movement is {}", "it's the {} sort", "inside it's {}", "it has a {} mechanism"]
      answers: ["{}, I'm fairly sure", "the box says {}"]
      changes: ["my husband says the movement's {} actually"]
    - names: [symptom, fault, trouble]
      about: ["what is wrong with the watch", "the symptom noticed"]
      ask: ["What's it doing?", "What's the fault?"]
      listed:
        stopped: ["has stopped", "is dead", "won't tick"]
        slow: ["runs slow", "loses time", "lags behind"]
        fast: ["runs fast", "gains time", "races ahead"]
        water ingress: ["has water inside", "is fogged up", "has condensation under the glass"]
        cracked crystal: ["has a cracked crystal", "has broken glass", "has a smashed face"]
      say: ["it {}", "the trouble is it {}", "the watch {}", "the poor thing {}"]
      answers: ["it {}, ever since my holiday", "well it {} and I've no idea why"]
      changes: ["I got the fault wrong, really it {}"]
    - names: [estimate_number, job_ref, quote_id]
      about: ["number of the estimate", "reference of the workshop's quote"]
      ask: ["What's the estimate number?", "Which quote is this about?"]
      kind: code
      say: ["estimate {}", "the quote is {}", "your letter has ref {}", "it's job {}"]
      answers: ["{}, top right of the letter", "I wrote down {}"]
      changes: ["misread it, the estimate is {}"]
    - names: [decision, estimate_response, verdict]
      about: ["the customer's answer to the estimate", "what the workshop should do next"]
      ask: ["What would you like us to do?", "Go ahead, hold it, or return it?"]
      listed:
        proceed: ["proceed", "do the work", "carry out the repair"]
        hold: ["put it on hold", "wait while I think", "sit on it a while"]
        return_unrepaired: ["return it unrepaired", "send it back as it is", "give it back untouched"]
      say: ["please {}", "I'd like you to {}", "my decision is to have you {}", "you can {}"]
      answers: ["it's a lot of money, but {}", "we talked it over, {}"]
      changes: ["I've changed my mind on the estimate, {}"]
  requests:
    - names: [send_in_watch, start_repair]
      about: ["user wants a watch repaired", "registers a watch for the workshop"]
      slots: [brand, movement, symptom]
      say: ["my watch is playing up", "got a timepiece for you to look at", "I need a watchmaker, please.", "my {brand} {symptom}", "can you work on a {brand}?", "I have a {movement} {brand} that {symptom}", "the thing on my wrist {symptom}", "An old {movement} watch of mine needs attention."]
      done: "A padded box for your {brand} is in the post."
    - names: [answer_estimate, respond_to_quote]
      about: ["user responds to an estimate", "gives a decision on a quote received"]
      slots: [estimate_number, decision]
      say: ["I got your letter with the figure", "getting back to you about what it'll cost", "about {estimate_number}", "{estimate_number}: {decision}", "I've seen the quote, {decision}", "Regarding {estimate_number}, kindly {decision}."]
      done: "Your answer on {estimate_number} is noted."
  together: ["{brand}, {movement}", "a {brand} and it {symptom}", "{estimate_number}, {decision}", "{decision}, the ref's {estimate_number}", "it's {movement}, by {brand}, and it {symptom}"]
  actions:
    - names: [ask_genuine_parts, original_spares]
      about: ["user asks if parts are genuine", "question about original spares"]
      say: ["do you use genuine parts?", "are the spares original", "no knock-off bits, I hope", "is it all OEM?", "can you still source pieces for a 1968 model", "Do components come from the factory?"]
      reply: "We fit original parts wherever they exist."
    - names: [wants_old_parts, keep_replaced_pieces]
      about: ["user wants the replaced parts back", "asks to keep old pieces"]
      say: ["can I have the old parts back?", "I want to keep whatever's replaced", "don't bin anything you take out", "pop the worn bits in a bag for me", "save the 2 hands if you swap them", "Collectors like everything retained, can you do that?"]
      reply: "Replaced parts come back in a small bag."
    - names: [ask_valuation, appraisal]
      about: ["user asks for a valuation", "wants the watch appraised"]
      say: ["can you do a valuation?", "do you appraise them", "what's it worth?", "would it fetch 500 at auction", "am I sitting on a fortune", "How much could I sell it for?"]
      reply: "We offer written valuations."
    - names: [ask_transit_cover, postal_insurance]
      about: ["user asks if the watch is insured in the post", "question about loss in transit"]
      say: ["is it insured in the post?", "what if it's lost in transit", "I'm nervous about mailing it", "who pays if the courier drops it?", "suppose the parcel goes missing", "Is the package tracked and protected?"]
      reply: "It's fully insured both ways."
  facts:
    - names: [turnaround, lead_time]
      about: ["how long repairs take"]
      nouns: ["turnaround", "lead time"]
      say: ["how long will I be without it?", "how many weeks does it take"]
      value: "three weeks"
    - names: [watchmaker, craftsman]
      about: ["name of the watchmaker"]
      nouns: ["watchmaker's name", "name of the repairer"]
      say: ["whose bench will it be on?", "who does the work"]
      value: "Anselm"
    - names: [workshop_address, postal_address]
      about: ["address of the workshop"]
      nouns: ["workshop address", "mailing address"]
      say: ["where are you based?", "where does it get sent"]
      value: "9 Goldsmith Row"
  chatter: ["my wrist feels bare without it", "it has a lot of sentimental value", "I never got on with smartwatches"]

- name: reupholstery_quote
  about: ["Get furniture reupholstered or order swatches", "Enquiries for an upholsterer"]
  slots:
    - names: [piece, furniture, item]
      about: ["piece of furniture to re-cover", "what is being upholstered"]
      ask: ["What's the piece?", "What are we re-covering?"]
      values: ["wingback chair", "chaise longue", "footstool", "loveseat", "headboard", "corner sofa", "window seat", "recliner", "dining bench"]
      say: ["it's a {}", "the piece is a {}", "my {} needs re-covering", "I want the {} redone"]
      answers: ["a {} I found at a flea market", "my nan's {}, bless her"]
      changes: ["let's start with the {} rather than that one"]
    - names: [current_fabric, old_cover, existing_material]
      about: ["material on the furniture now", "the old covering being removed"]
      ask: ["What's it covered in now?", "What's the existing material?"]
      listed:
        velvet: ["velvet", "velour", "plush"]
        leather: ["leather", "hide", "cowhide"]
        linen: ["linen", "flax"]
        wool: ["wool", "tweed"]
      say: ["it's currently in {}", "the old cover is {}", "right now it has {} on it", "you'd be stripping off {}"]
      answers: ["{}, worn right through", "some sort of faded {}"]
      changes: ["I checked the label and what's on it now is {}"]
    - names: [new_fabric, new_cover, chosen_material]
      about: ["material wanted for the new cover", "the fabric chosen"]
      ask: ["Which new fabric would you like?", "What should the new cover be?"]
      listed:
        velvet: ["velvet", "velour", "plush"]
        leather: ["leather", "hide", "cowhide"]
        linen: ["linen", "flax"]
        wool: ["wool", "tweed"]
      say: ["I'd like the new one in {}", "re-cover it in {}", "I fancy {} this time", "the new fabric should be {}"]
      answers: ["I've always dreamed of {}", "{} would suit the room"]
      changes: ["for the new cover let's go {} instead"]
      any: ["any new fabric is fine", "I'm open on the new material"]
    - names: [colour, shade, new_colour]
      about: ["colour wanted", "shade of the new fabric"]
      ask: ["What colour?", "Which shade did you have in mind?"]
      values: ["mustard", "teal", "bottle green", "oatmeal", "burnt orange", "charcoal", "dusky pink", "navy", "plum"]
      say: ["the colour should be {}", "in a {} shade", "I'm picturing {}", "{} for the colour"]
      answers: ["{}, to go with the curtains", "something like {} maybe"]
      changes: ["I've gone off that shade, make it {}"]
      any: ["any colour", "I'm not fussed about the shade"]
    - names: [new_padding, replace_foam, restuff]
      about: ["whether the padding is replaced", "new foam is wanted"]
      ask: ["Do you want new padding?", "Shall we replace the foam?"]
      yes_no:
        "yes": ["replace the foam too", "it needs restuffing", "new padding please"]
        "no": ["keep the old foam", "the stuffing's fine", "no new padding"]
    - names: [send_to, swatch_address, mailing_address]
      about: ["address the swatches go to", "where samples are posted"]
      ask: ["Where shall I post them?", "What address for the samples?"]
      kind: address
      say: ["post them to {}", "mail the samples to {}", "my address is {}", "they should go to {}"]
      answers: ["{}, they'll fit through the letterbox", "to my office, {}"]
      changes: ["I'll be away, post them to {} instead"]
  requests:
    - names: [request_quote, recover_furniture]
      about: ["user wants furniture reupholstered", "asks for a re-covering quote"]
      slots: [piece, current_fabric, new_fabric, colour, new_padding]
      say: ["I've something threadbare that deserves a second life", "need an upholsterer", "The cat has shredded my best seat.", "can you redo a {piece}?", "I want my {piece} done in {colour} {new_fabric}", "swap the {current_fabric} on my {piece} for {new_fabric}", "My {current_fabric} {piece} would look great in {colour} {new_fabric}.", "got a tatty {current_fabric} thing to be stripped and redone"]
      done: "We'll send a quote for the {piece} in {new_fabric}."
    - names: [order_swatches, send_samples]
      about: ["user wants fabric samples", "orders swatches by post"]
      slots: [new_fabric, colour, send_to]
      say: ["can I get a few cuttings to look at?", "I'd like to feel the cloth before deciding", "send me some {new_fabric} samples", "little squares of {colour} to {send_to} please", "Could you post {colour} {new_fabric} offcuts to {send_to}?", "any swatches in {colour}"]
      done: "Swatches are on their way to {send_to}."
  together: ["{current_fabric} now, {new_fabric} after", "{colour} {new_fabric}", "a {piece}, in {current_fabric} at the moment", "{new_fabric} to replace the {current_fabric}, in {colour}", "{colour}, to {send_to}"]
  actions:
    - names: [ask_own_fabric, supply_own]
      about: ["user asks if they may supply their own fabric", "question on customer-provided material"]
      say: ["can I supply my own fabric?", "do you accept customers' material", "I've 8 metres in the loft, any use?", "what if I buy the cloth elsewhere", "could you use some old curtains", "May I bring a roll I got abroad?"]
      reply: "You can, if it's upholstery grade."
    - names: [ask_fire_rating, flame_retardant]
      about: ["user asks about fire safety of fabrics", "question about flame retardant treatment"]
      say: ["is it fire rated?", "are they flame retardant", "would it go up if a candle fell on it", "does it pass the cigarette test?", "it'll sit by the log burner, is that risky", "Does it meet the 1988 regs?"]
      reply: "All our fabrics meet the fire regulations."
    - names: [ask_pickup, furniture_transport]
      about: ["user asks if the furniture is picked up", "question about transport to the workshop"]
      say: ["do you pick it up?", "is transport included", "it won't fit in my car", "how does it get to you?", "can you carry it down 3 flights", "Have you got a van?"]
      reply: "We collect and return free within 20 miles."
    - names: [ask_frame_repair, woodwork_fix]
      about: ["user asks about repairing the frame", "question on woodwork"]
      say: ["do you repair frames?", "can you do woodwork as well", "a leg's wobbly, could you glue it", "what if you find worm?", "one arm creaks, is that fixable", "Would you tighten the joints?"]
      reply: "We mend frames while the cover is off."
  facts:
    - names: [waiting_list, next_opening]
      about: ["current wait before work starts"]
      nouns: ["waiting time", "length of the waiting list"]
      say: ["how soon could you start?", "how booked up are you"]
      value: "five weeks"
    - names: [deposit, upfront_payment]
      about: ["deposit taken before work"]
      nouns: ["deposit amount", "upfront payment"]
      say: ["how much do you want up front?", "what's the deposit"]
      value: "30 percent"
    - names: [mill, fabric_source]
      about: ["mill that supplies the fabric"]
      nouns: ["name of the mill", "fabric supplier"]
      say: ["where's the cloth from?", "who supplies you"]
      value: "Calder Mills"
  chatter: ["it's the comfiest thing we own", "we're redoing the whole lounge", "I watch too many restoration shows"]

- name: fence_installation
  about: ["Order a new garden fence", "Quoting assistant for a fencing contractor"]
  slots:
    - names: [style, fence_type, design]
      about: ["style of fence", "which design is put up"]
      ask: ["What style of fence?", "Which design do you like?"]
      listed:
        picket: ["picket", "pointy cottage-style", "palisade"]
        closeboard: ["closeboard", "featheredge", "solid board"]
        chain link: ["chain link", "wire mesh", "chain"]
        post and rail: ["post and rail", "ranch-style", "paddock"]
      say: ["I'd like {} fencing", "the style is {}", "make it the {} kind", "we want a {} fence"]
      answers: ["{}, like the people opposite", "we've settled on {}"]
      changes: ["we've been outvoted on the style, it's {} now"]
    - names: [length_m, run, metres]
      about: ["length of the fence in metres", "how long the boundary is"]
      ask: ["How many metres?", "How long is the run?"]
      kind: number
      say: ["it's {} metres long", "the run is {} m", "{} metres of boundary", "end to end it's {}"]
      answers: ["I paced it at {}", "{} going by the plans"]
      changes: ["I left out the side bit, the length is {}"]
    - names: [height, fence_height, feet_tall]
      about: ["height of the fence in feet", "how tall it stands"]
      ask: ["How tall should it be?", "3, 4 or 6 feet?"]
      listed:
        3 ft: ["3 ft", "three feet", "a yard"]
        4 ft: ["4 ft", "four foot", "48 inches"]
        6 ft: ["6 ft", "six feet", "two yards"]
      say: ["{} high", "it should stand {} tall", "the height is {}", "build it up to {}"]
      answers: ["{}, so the dog can't jump it", "{} ought to do"]
      changes: ["thinking about the light, go {} high"]
    - names: [gates, gate_count, num_gates]
      about: ["number of gates", "how many gates go in the fence"]
      ask: ["How many gates?", "What number of gates do you need?"]
      kind: count
      say: ["with {} gates", "gates: {}", "put in {} gates", "we need {} ways through"]
      answers: ["{}, for the bins and so on", "I reckon {}"]
      changes: ["change the number of gates to {}"]
    - names: [remove_old, clear_existing, tear_out]
      about: ["whether the old fence is removed", "existing fencing must be taken away"]
      ask: ["Should we remove an old fence?", "Is there existing fencing to clear?"]
      yes_no:
        "yes": ["take the old fence away", "the existing one needs ripping out", "clear what's there first"]
        "no": ["there's nothing to remove", "I'll pull the old one down myself", "no clearance needed"]
  requests:
    - names: [quote_fence, new_fence]
      about: ["user wants a fence put up", "asks for a fencing quote"]
      slots: [style, length_m, height, gates, remove_old]
      say: ["I want to close off the garden", "we need something between us and next door", "Can you price a boundary job?", "{length_m} metres of {style} please", "I'm after a fence {height} high", "do you put up {style} fencing?", "We'd like {length_m} m of {style}, {height} tall, with {gates} gates.", "need {length_m} metres enclosed, {gates} gates"]
      done: "A quote for {length_m} metres of {style} is on its way."
  together: ["{style}, {height} high", "{length_m} metres, {gates} gates", "{height} tall and {length_m} metres long", "{gates} gates, and {style} for the rest", "roughly {length_m} m in {style}, {height} high"]
  actions:
    - names: [ask_boundary_owner, whose_fence]
      about: ["user asks who owns the boundary", "question on responsibility for a fence"]
      say: ["who owns the boundary?", "whose responsibility is it", "is the left side always mine?", "should number 12 be paying half", "what do the T marks on the deeds mean", "Is it legally theirs or ours?"]
      reply: "Your title plan usually shows who owns it."
    - names: [ask_good_side, facing_direction]
      about: ["user asks which way the good side faces", "question about the fence's facing"]
      say: ["which way does the good side face?", "who gets the nice face", "will I be looking at the posts?", "can the smooth bit be towards us", "do the neighbours see the rails", "Is it the same front and back?"]
      reply: "The smooth side faces whichever way you choose."
    - names: [ask_rot, timber_treatment]
      about: ["user asks if the timber is treated", "question about rot"]
      say: ["is the timber treated?", "will it rot", "do I have to paint it?", "our last went soft in 5 years, will this", "does it need creosote", "How does it cope with damp ground?"]
      reply: "All timber is pressure treated."
    - names: [wants_hedgehog_gap, wildlife_holes]
      about: ["user wants gaps for hedgehogs", "asks about wildlife passing through"]
      say: ["can you leave a hedgehog gap?", "will wildlife get through", "I don't want to trap the frogs", "could you cut a 13 cm hole at the bottom", "little creatures visit at night, can they still?", "Do you do hedgehog highways?"]
      reply: "We cut hedgehog holes for free."
  facts:
    - names: [price_per_metre, unit_rate]
      about: ["price for each metre"]
      nouns: ["price per metre", "rate"]
      say: ["what's it per metre?", "how much does that work out at"]
      value: "68"
    - names: [post_depth, footing]
      about: ["depth the posts are sunk"]
      nouns: ["post depth", "depth of the footings"]
      say: ["how deep do you dig?", "how far down do the posts go"]
      value: "60 cm"
    - names: [days_on_site, build_time]
      about: ["how long the installation takes"]
      nouns: ["build time", "number of days on site"]
      say: ["how long will you be here?", "how quickly does it go up"]
      value: "two days"
  chatter: ["we've just got a puppy", "the garden's my pride and joy", "it's been on my list for ages"]

- name: scaffold_erection
  about: ["Order, extend or take down scaffolding", "Hire desk of a scaffolding firm"]
  slots:
    - names: [structure, scaffold_type, setup]
      about: ["kind of scaffold needed", "which structure is erected"]
      ask: ["What kind of scaffold?", "Which setup do you need?"]
      listed:
        mobile_tower: ["mobile tower", "tower", "platform on wheels"]
        single_face: ["single face", "one-wall scaffold", "run along one side"]
        full_wrap: ["full wrap", "wrap", "scaffold round the whole house"]
        temporary_roof: ["temporary roof", "tin hat", "canopy over the top"]
      say: ["we need a {}", "put up a {}", "the setup is a {}", "a {} will do the job"]
      answers: ["the builder's asked for a {}", "a {}, nothing clever"]
      changes: ["the plans changed so it's a {} we need"]
    - names: [site, site_address, job_address]
      about: ["address of the site", "where the scaffold stands"]
      ask: ["Where's the site?", "What's the job address?"]
      kind: address
      say: ["the site is {}", "it's at {}", "the job's on {}", "site address {}"]
      answers: ["{}, you'll see the skip", "our job at {}"]
      changes: ["mixing up my sites, this is {}"]
    - names: [erect_on, up_date, build_day]
      about: ["day the scaffold goes up", "date of erection"]
      ask: ["When should it go up?", "Which day do we build it?"]
      kind: date
      say: ["put it up {}", "it needs to be standing by {}", "erect it {}", "build day is {}"]
      answers: ["{}, the painters start straight after", "{} if you've a gang free"]
      changes: ["materials are late, put it up {}"]
    - names: [strike_on, down_date, removal_day]
      about: ["day the scaffold comes down", "date of dismantling"]
      ask: ["When should it come down?", "Which day do we dismantle it?"]
      kind: date
      say: ["take it down {}", "strike it {}", "dismantle {}", "it can come away {}"]
      answers: ["we'll be finished by {}", "{}, the client wants it gone"]
      changes: ["snagging's dragging on, take it down {} instead"]
    - names: [extra_time, extension, added_period]
      about: ["how much longer the scaffold is kept", "length of the hire extension"]
      ask: ["How much longer do you need?", "Extend it by how long?"]
      kind: duration
      say: ["another {} please", "extend by {}", "we need it {} longer", "add {} to the hire"]
      answers: ["{} should see us through", "call it {} to be safe"]
      changes: ["better make the extension {}"]
    - names: [on_pavement, public_footway, over_sidewalk]
      about: ["whether it stands on a public pavement", "the scaffold takes up the footway"]
      ask: ["Will it stand on the public pavement?", "Does it take up any of the footway?"]
      yes_no:
        "yes": ["it'll be on the pavement", "it has to stand on the sidewalk", "the legs go on the public path"]
        "no": ["it's all on private land", "it won't touch the pavement", "it stays inside our garden"]
  requests:
    - names: [order_scaffold, new_hire]
      about: ["user wants scaffolding put up", "orders a new scaffold"]
      slots: [structure, site, erect_on, strike_on, on_pavement]
      say: ["need some scaffolding", "we've got work at height coming up", "My builder says I have to sort out the access.", "can I get a {structure} at {site}", "can you put one up {erect_on}?", "{structure} at {site}, up {erect_on}, down {strike_on}", "I need poles and boards from {erect_on} to {strike_on}", "after a {structure}"]
      done: "It goes up at {site} {erect_on}."
    - names: [extend_hire, keep_longer]
      about: ["user wants to keep the scaffold longer", "extends the hire"]
      slots: [site, extra_time]
      say: ["we're running behind, leave it up", "not finished with it yet", "can we have another {extra_time}?", "{site} needs {extra_time} more", "don't touch the one at {site} yet", "The job's overrun by {extra_time}."]
      done: "Extended by {extra_time}."
    - names: [off_hire, dismantle]
      about: ["user wants the scaffold taken down", "ends the hire"]
      slots: [site, strike_on]
      say: ["we're done, come and get it", "your poles are still outside my house", "clear {site} please", "can it come down {strike_on}?", "strike {site} {strike_on}", "All finished at {site}, so fetch your kit."]
      done: "We'll take it down {strike_on}."
  together: ["up {erect_on}, down {strike_on}", "{structure}, {site}", "{site}, another {extra_time}", "down by {strike_on}, and it's at {site}", "a {structure} from {erect_on} until {strike_on}"]
  actions:
    - names: [ask_inspections, weekly_checks]
      about: ["user asks about safety inspections", "question on who checks the scaffold"]
      say: ["do you inspect it?", "who does the safety checks", "does someone sign the tag every 7 days?", "how do I know it's still sound", "will anyone come and tighten things", "Who fills in the register?"]
      reply: "We inspect it weekly."
    - names: [ask_intruders, scaffold_security]
      about: ["user asks about intruders climbing it", "question on security"]
      say: ["could intruders climb it?", "what security is there", "I'm worried about burglars", "can the ladder be locked away at night?", "what stops kids getting up", "Could someone reach my bedroom from it?"]
      reply: "We fit a ladder guard as standard."
    - names: [ask_alter_myself, modify_boards]
      about: ["user asks if they can alter the scaffold", "question about modifying it themselves"]
      say: ["can I alter it myself?", "are we allowed to modify it", "ok to shift 2 planks?", "a tube's in my way, can I undo it", "can the brickie take a tie out", "May we raise a platform on our own?"]
      reply: "Only our crew may alter it."
    - names: [ask_tv_signal, dish_blocked]
      about: ["user asks if it will block the satellite dish", "question about TV signal"]
      say: ["will it block my dish?", "does it affect TV signal", "can I still watch the football", "will I lose my channels?", "there's a match on Saturday, will the picture go", "Can you move the satellite thing out onto a pole?"]
      reply: "We can remount a dish on the scaffold."
  facts:
    - names: [max_load, load_rating]
      about: ["weight the platform can carry"]
      nouns: ["load rating", "weight limit"]
      say: ["how much weight will it take?", "how heavily can we load it"]
      value: "200 kg per square metre"
    - names: [weekly_rate, hire_charge]
      about: ["hire charge per week"]
      nouns: ["weekly rate", "hire charge"]
      say: ["what's it a week?", "how much is the hire"]
      value: "95 a week"
    - names: [contract_number, hire_ref]
      about: ["number of the hire contract"]
      nouns: ["contract number", "hire reference"]
      say: ["what do I quote on the purchase order?", "what's this filed under"]
      value: "SC-2280"
  chatter: ["this renovation is ageing me", "the client's very particular", "it's a Victorian place"]

- name: knife_sharpening
  about: ["Have blades sharpened", "Order bot for a mobile knife grinder"]
  slots:
    - names: [knives, knife_count, num_knives]
      about: ["number of knives", "how many knives need an edge"]
      ask: ["How many knives?", "How many knives have you got for us?"]
      kind: count
      say: ["I have {} knives", "{} kitchen knives", "knives: {}", "there are {} knives in the block"]
      answers: ["{}, all blunt as spoons", "{} if the little parer counts"]
      changes: ["been through the drawer and it's {} knives"]
    - names: [scissors, scissor_pairs, num_scissors]
      about: ["number of pairs of scissors", "how many scissors need sharpening"]
      ask: ["How many pairs of scissors?", "And the number of scissors?"]
      kind: count
      say: ["{} pairs of scissors", "scissors: {}", "I've {} scissors too", "there are {} pairs of snips"]
      answers: ["{}, I do a lot of sewing", "just the {}"]
      changes: ["for scissors put {} instead"]
    - names: [finish, edge, grind]
      about: ["edge finish wanted", "which grind is put on the blades"]
      ask: ["Which finish would you like?", "Everyday Edge, Japanese Whetstone or Mirror Polish?"]
      listed:
        Everyday Edge: ["Everyday Edge", "everyday one", "standard grind"]
        Japanese Whetstone: ["Japanese Whetstone", "whetstone", "Japanese one"]
        Mirror Polish: ["Mirror Polish", "mirror one", "really shiny one"]
      say: ["give them the {}", "I'd like the {}", "finish them with the {}", "the {} for the edges"]
      answers: ["the {}, they deserve it", "I'll try the {}"]
      changes: ["switch the finish to the {}"]
      any: ["whatever finish you think", "any grind is fine"]
    - names: [handover, delivery_method, how_sent]
      about: ["how the blades reach the grinder", "way of handing them over"]
      ask: ["How will you get them to us?", "By post, at the market, or on your doorstep?"]
      listed:
        postal: ["by post", "by mail", "in a prepaid envelope"]
        market stall: ["at the market stall", "at the market", "at your stand"]
        doorstep: ["on my doorstep", "at my house", "at my front door"]
      say: ["I'll hand them over {}", "you'll get them {}", "let's do it {}", "handover {}"]
      answers: ["{} is easiest for me", "{}, if that's still a thing"]
      changes: ["on reflection I'd sooner hand them over {}"]
    - names: [customer, name, label_name]
      about: ["name to label the blades with", "the customer's name"]
      ask: ["What name shall I put on them?", "Who's the order for?"]
      kind: person
      say: ["my name's {}", "label them {}", "put it under {}", "this is {}"]
      answers: ["{}, I've used you before", "oh, {} will do"]
      changes: ["label them for my flatmate, {}"]
  requests:
    - names: [order_sharpening, sharpen_blades]
      about: ["user wants blades sharpened", "places a sharpening order"]
      slots: [knives, scissors, finish, handover, customer]
      say: ["nothing in my kitchen cuts any more", "I can't even slice a tomato", "Do you have room for some grinding work?", "{knives} knives to sharpen", "{knives} knives and {scissors} pairs of scissors, all dull", "I'd like the {finish} on my set", "It's {customer}, I've {knives} knives for the {finish} and I'll hand them over {handover}.", "can I get my blades to you {handover}?"]
      done: "Order taken for {customer}."
  together: ["{knives} knives, {scissors} scissors", "{finish}, {handover}", "{scissors} pairs of scissors and {knives} knives, name's {customer}", "{handover}, under {customer}", "the {finish} on all {knives} knives"]
  actions:
    - names: [ask_serrated, bread_knife_faq]
      about: ["user asks about serrated blades", "question on bread knives"]
      say: ["can you do serrated blades?", "what about a bread knife", "are ones with teeth possible?", "mine has a wavy edge, is that ok", "do you handle the saw-like sort", "Is a 10 inch scalloped slicer beyond you?"]
      reply: "We sharpen serrated blades by hand."
    - names: [ask_chips, broken_tip]
      about: ["user asks if chips or broken tips can be fixed", "question about damaged blades"]
      say: ["can you fix a chip?", "what about a broken tip", "there's a nick in one, will it come out", "the point snapped off, is it a goner?", "about 3 mm is missing from the end, any hope", "Can a notch be ground away?"]
      reply: "Small chips and tips are reground at no charge."
    - names: [ask_safe_packing, wrapping_advice]
      about: ["user asks how to pack blades safely", "wants wrapping advice"]
      say: ["how should I pack them?", "what's the safe way to wrap them", "is a tea towel round them enough", "I don't want anyone getting stabbed by the bag", "should I put corks on the ends?", "Will newspaper do?"]
      reply: "Fold cardboard round each blade and tape it."
    - names: [ask_edge_care, keep_sharp_tips]
      about: ["user asks how to keep an edge", "wants care tips"]
      say: ["how do I keep them sharp?", "any care tips", "is the dishwasher bad for them?", "should I use a steel", "does a glass board ruin them", "What stops them going dull so fast?"]
      reply: "Hand wash, use a wooden board and hone weekly."
  facts:
    - names: [price_each, per_blade]
      about: ["price for each blade"]
      nouns: ["price per blade", "cost of each"]
      say: ["how much apiece?", "what do you charge"]
      value: "6"
    - names: [bevel_angle, edge_angle]
      about: ["angle the edge is ground to"]
      nouns: ["bevel angle", "edge angle"]
      say: ["what angle do you grind at?", "how many degrees a side"]
      value: "15 degrees"
    - names: [turnaround, return_time]
      about: ["time until the blades are returned"]
      nouns: ["turnaround", "return time"]
      say: ["when do I get them back?", "how long will you have them"]
      value: "48 hours"
  chatter: ["I cook every night", "they were a wedding present", "my grandad used the back step"]

- name: blind_fitting
  about: ["Arrange measuring for blinds or get one mended", "Assistant for a made-to-measure blinds fitter"]
  slots:
    - names: [blind_style, product, blind_type]
      about: ["style of blind", "which type of window covering"]
      ask: ["Which style of blind?", "Roller, Venetian, Roman or vertical?"]
      listed:
        Roller: ["roller", "roll-up", "pull-down"]
        Venetian: ["Venetian", "horizontal slat"]
        Roman: ["Roman", "folding fabric", "soft fold"]
        Vertical: ["vertical", "upright strip", "hanging vane"]
      say: ["the style is {}", "it's about {} blinds", "the {} sort", "we're talking {} shades"]
      answers: ["{}, like in your advert", "the {} type, I think they're called"]
      changes: ["I used the wrong word, I mean {} blinds"]
    - names: [windows, window_count, num_windows]
      about: ["number of windows to dress", "how many windows get blinds"]
      ask: ["How many windows?", "How many windows are we measuring?"]
      kind: count
      say: ["there are {} windows", "{} windows to cover", "it's for {} windows", "measure {} openings"]
      answers: ["{}, all upstairs", "{} to begin with"]
      changes: ["let's do {} windows while you're here"]
    - names: [opacity, light_control, fabric_density]
      about: ["how much light the blind lets through", "opacity of the material"]
      ask: ["How much light should they block?", "Sheer, dim-out or blackout?"]
      listed:
        sheer: ["sheer", "see-through", "gauzy"]
        dim-out: ["dim-out", "semi-opaque", "partly darkening"]
        blackout: ["blackout", "totally lightproof", "pitch dark"]
      say: ["I want them {}", "the material should be {}", "{} for the light level", "make them {}"]
      answers: ["{}, I work nights", "{} would be nicest"]
      changes: ["light-wise, go {} instead"]
    - names: [motorised, electric, remote_control]
      about: ["whether the blinds are motorised", "they open by remote control"]
      ask: ["Would you like them motorised?", "Do you want a remote control?"]
      yes_no:
        "yes": ["I want them motorised", "with a remote", "they should open at the press of a button"]
        "no": ["no motors", "hand operated is fine", "I'll pull them myself"]
    - names: [broken_part, failed_component, part]
      about: ["part of the blind that has broken", "which component failed"]
      ask: ["Which part has broken?", "What's failed on it?"]
      values: ["chain", "bracket", "tilt wand", "bottom bar", "lift cord", "headrail", "spring", "end cap"]
      say: ["the {} has broken", "it's the {} that's gone", "the {} snapped", "it needs a new {}"]
      answers: ["the {}, it came off in my hand", "I think you'd call it the {}"]
      changes: ["had another look, the broken bit is the {}"]
    - names: [phone, mobile, contact_number]
      about: ["number the fitter should ring", "the customer's phone"]
      ask: ["What number can the fitter call?", "Your phone number?"]
      kind: phone
      say: ["ring me on {}", "my mobile is {}", "the fitter can call {}", "I'm on {}"]
      answers: ["{}, afternoons are best", "try {}"]
      changes: ["that phone's dead, use {}"]
  requests:
    - names: [book_measuring, home_consultation]
      about: ["user wants windows measured for blinds", "books a visit for new blinds"]
      slots: [blind_style, windows, opacity, motorised, phone]
      say: ["our windows are completely bare", "I'd like some new shades", "Can someone come out with a tape and the sample books?", "I want {blind_style} blinds", "{windows} windows need something {opacity}", "looking for {opacity} {blind_style} blinds for {windows} windows, I'm on {phone}", "call {phone} about kitting out my new house", "Could you size up {windows} windows?"]
      done: "The fitter will ring {phone} to arrange measuring."
    - names: [repair_blind, report_breakage]
      about: ["user wants a blind mended", "reports a broken blind"]
      slots: [blind_style, broken_part, phone]
      say: ["one of mine won't go up", "the thing you fitted is hanging off", "the {broken_part} has gone", "my {blind_style} blind is stuck", "{broken_part} snapped on a {blind_style} blind, call {phone}", "Can you replace a {broken_part}?"]
      done: "We'll bring a new {broken_part}."
  together: ["{blind_style}, {opacity}", "{windows} windows, ring {phone}", "the {broken_part}, on a {blind_style} one", "{opacity} for all {windows} windows", "it's the {broken_part} and my number is {phone}"]
  actions:
    - names: [ask_child_safety, cord_hazard]
      about: ["user asks if blinds are child safe", "question about cord hazards"]
      say: ["are they child safe?", "are the cords a hazard", "could my 2 year old get tangled", "is it ok next to a cot?", "do the loops break away", "We've a toddler who grabs everything, any risk?"]
      reply: "Every blind has a child safety device."
    - names: [ask_no_drill, fixing_method]
      about: ["user asks if they can be fitted without drilling", "question about fixings"]
      say: ["can they go up without drilling?", "what fixings do you use", "I rent, so I can't make holes", "do they clip on?", "will you put screws in my frames", "Is there a stick-on option?"]
      reply: "We have a no-drill bracket."
    - names: [ask_cleaning, washing_blinds]
      about: ["user asks how to clean blinds", "question about washing them"]
      say: ["how do I clean them?", "are they washable", "can they go in the machine at 30?", "do they collect dust", "what gets grease off", "Will a damp cloth hurt them?"]
      reply: "Wipe them with a damp cloth."
    - names: [ask_steamy_rooms, moisture_resistance]
      about: ["user asks if blinds resist moisture", "question on use in steamy rooms"]
      say: ["are they moisture resistant?", "ok in a steamy room?", "would they go mouldy by the shower", "do they warp over a sink", "can one hang in the bathroom", "Does condensation spoil them?"]
      reply: "Our vinyl range is made for damp rooms."
  facts:
    - names: [fitter, installer_name]
      about: ["name of the local fitter"]
      nouns: ["fitter's name", "name of the installer"]
      say: ["who'll be ringing me?", "who covers my area"]
      value: "Gwen"
    - names: [visit_fee, callout_cost]
      about: ["charge for the home visit"]
      nouns: ["visit fee", "call-out charge"]
      say: ["do I pay for the visit?", "what's it cost to have you out"]
      value: "free"
    - names: [showroom, showroom_address]
      about: ["address of the showroom"]
      nouns: ["showroom address", "shop location"]
      say: ["where's your showroom?", "where can I see them in person"]
      value: "Unit 6, Canal Park"
  chatter: ["the neighbours can see straight in", "I've never liked curtains", "we've just finished decorating"]

- name: wood_floor_sanding
  about: ["Have a wooden floor sanded and sealed", "Estimator for a floor restorer"]
  slots:
    - names: [floor_type, flooring, timber_floor]
      about: ["kind of wooden floor", "what the floor is made of"]
      ask: ["What kind of floor is it?", "Boards, parquet or engineered?"]
      listed:
        pine boards: ["pine boards", "pine", "softwood planks"]
        parquet: ["parquet", "herringbone", "little wooden blocks"]
        engineered oak: ["engineered oak", "engineered", "oak veneer"]
      say: ["the floor is {}", "we've got {}", "it's laid in {}", "you'd be sanding {}"]
      answers: ["{}, we found it under the lino", "I'm told it's {}"]
      changes: ["lifted a corner and the floor's actually {}"]
    - names: [area_sqm, floor_area, size]
      about: ["floor area in square metres", "size of the floor"]
      ask: ["How many square metres?", "What's the floor area?"]
      kind: number
      say: ["it's {} square metres", "the area is {}", "about {} sqm", "{} m2 in total"]
      answers: ["{} going by the floor plan", "somewhere near {}"]
      changes: ["with the hall the area comes to {}"]
    - names: [tint, stain_colour, wood_tone]
      about: ["colour the wood is stained", "tone of the stain"]
      ask: ["Which stain colour?", "What tone would you like?"]
      values: ["walnut", "honey", "ebony", "whitewash", "driftwood", "mahogany", "chestnut", "smoked grey"]
      say: ["stain it {}", "I'd like a {} tone", "the colour should be {}", "tint it {}"]
      answers: ["{}, to match the stairs", "I keep coming back to {}"]
      changes: ["I've seen a photo and want the stain {} now"]
      any: ["any tone you like", "the colour's up to you"]
    - names: [sheen, gloss_level, topcoat]
      about: ["how shiny the finish is", "sheen of the top coat"]
      ask: ["How shiny do you want it?", "Matt, satin or gloss?"]
      listed:
        MATT: ["matt", "matte", "flat and shine-free"]
        SATIN: ["satin", "eggshell", "slightly shiny"]
        GLOSS: ["gloss", "glossy", "really shiny"]
      say: ["the top coat should be {}", "finish it {}", "{} for the sheen", "I want the varnish {}"]
      answers: ["{}, it hides the scuffs", "{} please, like in the brochure"]
      changes: ["for the sheen I'd sooner have {}"]
    - names: [start_date, begin_on, first_day]
      about: ["day the sanding starts", "when work begins"]
      ask: ["When should we start?", "Which day can work begin?"]
      kind: date
      say: ["start {}", "you can begin {}", "the room's empty from {}", "first day would be {}"]
      answers: ["we get the keys {} so then", "{}, all being well"]
      changes: ["the plasterer's late, start {} instead"]
  requests:
    - names: [book_sanding, restore_floor]
      about: ["user wants a floor sanded", "asks for floor restoration"]
      slots: [floor_type, area_sqm, tint, sheen, start_date]
      say: ["my floor's scratched to bits", "we pulled up the carpet and want the wood brought back", "Do you strip and revarnish?", "{area_sqm} square metres of {floor_type} to do", "can you refinish {floor_type}?", "I want my floor taken back and stained {tint}", "Could you start {start_date} on {area_sqm} sqm of {floor_type}, finished {sheen}?", "need a floor redone, starting {start_date}"]
      done: "We'll start on your {floor_type} {start_date}."
  together: ["{tint}, {sheen}", "{floor_type}, {area_sqm} sqm", "{area_sqm} square metres, from {start_date}", "stain it {tint} and begin {start_date}", "it's {floor_type} and I'd love {tint} with the varnish {sheen}"]
  actions:
    - names: [ask_noise, machine_loudness]
      about: ["user asks how noisy it is", "question about loud machines"]
      say: ["how noisy is it?", "are the machines loud", "should I warn the people downstairs", "could I take calls in the next room?", "the baby naps at 1, will it wake her", "Do I need earplugs?"]
      reply: "It's about as loud as a big vacuum cleaner."
    - names: [ask_odour, varnish_smell]
      about: ["user asks about the smell of the varnish", "question about odour"]
      say: ["does the varnish smell?", "is there much odour", "will it stink the house out", "can we sleep there with the fumes?", "am I going to get a headache from it", "Must we air the place for 3 days?"]
      reply: "Our water-based lacquer has very little smell."
    - names: [ask_gap_filling, draughty_gaps]
      about: ["user asks about filling gaps", "question on draughts between boards"]
      say: ["do you fill the gaps?", "can you stop the draughts", "coins fall down the cracks, can that be sorted", "some slits are 8 mm, will they show?", "cold air comes up through it, any cure", "Do you put slivers in?"]
      reply: "We fill gaps with resin or slivers."
    - names: [ask_squeaks, creaking_boards]
      about: ["user asks about curing squeaks", "question on creaking"]
      say: ["can you cure the squeaks?", "will it still creak", "it groans when I walk on it, fixable?", "do you screw down the loose ones", "I'd love to sneak to the fridge in silence", "Will the bouncy bit be secured?"]
      reply: "We refix loose boards before sanding."
  facts:
    - names: [coats, layer_count]
      about: ["number of coats applied"]
      nouns: ["number of coats", "layer count"]
      say: ["how many coats go on?", "how many layers do you apply"]
      value: "three"
    - names: [cure_time, walk_on_after]
      about: ["time before the floor can be used"]
      nouns: ["curing time", "drying time"]
      say: ["when can we walk on it?", "how long till it's hard"]
      value: "24 hours"
    - names: [rate, price_per_sqm]
      about: ["price per square metre"]
      nouns: ["rate", "price per square metre"]
      say: ["what do you charge?", "how much a square metre"]
      value: "32"
  chatter: ["I tried a hired sander once, never again", "the dog's claws haven't helped", "it's the first thing you see coming in"]

- name: tv_wall_mounting
  about: ["Book or cancel TV wall mounting", "Scheduling bot for a home AV installer"]
  slots:
    - names: [screen_size, tv_inches, diagonal]
      about: ["screen size in inches", "how big the TV is"]
      ask: ["What size is the TV?", "How many inches is the screen?"]
      listed:
        "43": ["43", "forty-three"]
        "55": ["55", "fifty-five"]
        "65": ["65", "sixty-five"]
        "75": ["75", "seventy-five"]
      say: ["it's a {} inch", "the screen is {} inches", "size {}", "{} inches corner to corner"]
      answers: ["{}, probably too big for the room", "the box says {}"]
      changes: ["we exchanged it for the {} inch"]
    - names: [wall, wall_type, surface]
      about: ["what the wall is made of", "surface the TV hangs on"]
      ask: ["What's the wall made of?", "What kind of wall is it?"]
      listed:
        brick: ["brick", "brickwork", "red masonry"]
        plasterboard: ["plasterboard", "drywall", "a hollow stud partition"]
        concrete: ["concrete", "poured cement", "breeze block"]
      say: ["the wall is {}", "it's going on {}", "you'd be drilling into {}", "behind the paint it's {}"]
      answers: ["{}, judging by the knock", "my landlord says {}"]
      changes: ["we've picked another wall and that one's {}"]
    - names: [bracket, mount, mount_model]
      about: ["bracket model", "which mount is used"]
      ask: ["Which bracket would you like?", "Slim Fix, Easy Tilt or Full Swing?"]
      listed:
        Slim Fix: ["Slim Fix", "slim one", "flat non-moving one"]
        Easy Tilt: ["Easy Tilt", "tilting one", "one that angles down"]
        Full Swing: ["Full Swing", "swing one", "swivel arm"]
      say: ["use the {}", "I want the {}", "hang it on the {}", "bring the {} as the mount"]
      answers: ["the {}, because of the glare", "the {} seems sensible"]
      changes: ["can I have the {} as my bracket instead"]
      any: ["any bracket", "whichever mount you've got"]
    - names: [hide_cables, concealed_wiring, cable_tidy]
      about: ["whether cables are hidden", "wires go inside the wall"]
      ask: ["Do you want the cables hidden?", "Shall we run the wires inside the wall?"]
      yes_no:
        "yes": ["hide the cables", "I don't want to see any wires", "bury the leads"]
        "no": ["the cables can show", "don't bother hiding wires", "dangling leads are fine"]
    - names: [time, appointment_time, arrive_at]
      about: ["time of the appointment", "when the installer arrives"]
      ask: ["What time is the appointment for?", "What time should I put?"]
      kind: time
      say: ["the appointment's for {}", "arrival at {}", "the {} slot", "the time is {}"]
      answers: ["{}, straight after work", "{} I believe"]
      changes: ["sorry, the time should be {}"]
    - names: [booking_id, confirmation, job_code]
      about: ["code of the booking", "confirmation reference"]
      ask: ["What's your booking code?", "Can I have the confirmation reference?"]
      kind: code
      say: ["booking {}", "my confirmation is {}", "the code's {}", "it's under ref {}"]
      answers: ["the text says {}", "one sec, {}"]
      changes: ["that's the TV receipt, the booking is {}"]
  requests:
    - names: [book_mounting, hang_tv]
      about: ["user wants a TV mounted", "books a wall installation"]
      slots: [screen_size, wall, bracket, hide_cables, time]
      say: ["I want my telly off its stand and up high", "can someone put my new screen up?", "Need a television fixed above the sideboard.", "got a {screen_size} inch to go up", "can you put a TV on {wall}?", "{screen_size} inch on {wall} with the {bracket}, at {time} please", "installer at {time} to put my set up", "I'd like my telly on the {bracket}"]
      done: "An installer will come at {time} with the {bracket}."
    - names: [cancel_mounting, call_off]
      about: ["user cancels the installation", "no longer wants the installer"]
      slots: [booking_id, time]
      say: ["don't send anyone, my brother did it", "I won't be needing you after all", "scrap {booking_id}", "drop my {time} appointment", "Please take {booking_id} at {time} out of the diary.", "telly's gone back to the shop so forget {booking_id}"]
      done: "Booking {booking_id} is cancelled."
  together: ["{screen_size} inch, {wall}", "the {bracket}, at {time}", "{booking_id}, the {time} one", "it's {wall} so I thought the {bracket}", "{screen_size} inches, {bracket}, come at {time}"]
  actions:
    - names: [ask_best_height, viewing_position]
      about: ["user asks how high the TV should hang", "question about viewing position"]
      say: ["how high should it hang?", "what's the best viewing position", "is eye level right?", "we sit 3 metres away, where should it go", "will I get a stiff neck", "Is 120 cm off the floor too low?"]
      reply: "The centre should be at seated eye level."
    - names: [ask_over_fireplace, heat_risk]
      about: ["user asks about mounting over a fireplace", "question on heat damage"]
      say: ["can it go over a fireplace?", "would heat damage it", "is above a radiator ok", "will the stove cook it?", "it gets warm by the mantel, problem?", "Could it melt near the burner?"]
      reply: "It's fine if the wall stays cool to the touch."
    - names: [ask_soundbar, speaker_setup]
      about: ["user asks about fitting a soundbar", "question on speaker setup"]
      say: ["do you fit soundbars?", "can you set up speakers", "could he hook up my subwoofer", "what about 5.1 surround?", "will they sort the audio too", "I've a long black bar for underneath, can that go up?"]
      reply: "We can add a soundbar on the day."
    - names: [ask_hidden_pipes, detector_check]
      about: ["user asks about hitting hidden pipes", "question on checking before drilling"]
      say: ["what if you hit a pipe?", "do you check before drilling", "the shower's on the other side, is that risky", "do they scan first?", "I don't want a flood", "How do you know what's in there?"]
      reply: "We scan every wall before we drill."
  facts:
    - names: [weight_limit, bracket_capacity]
      about: ["weight the bracket holds"]
      nouns: ["weight limit", "bracket's capacity"]
      say: ["how heavy a set can it hold?", "how many kilos is it good for"]
      value: "50 kg"
    - names: [fee, install_price]
      about: ["price of the installation"]
      nouns: ["installation fee", "price"]
      say: ["what's the damage?", "how much is the job"]
      value: "89"
    - names: [installer, technician]
      about: ["name of the installer"]
      nouns: ["installer's name", "name of the technician"]
      say: ["who's got the job?", "who's assigned"]
      value: "Tobias"
  chatter: ["we watch a lot of films", "I don't even own a drill", "it was in the sale"]

- name: ring_resizing
  about: ["Resize a ring or replace a lost stone", "Repairs desk at a goldsmith's"]
  slots:
    - names: [metal, ring_metal, material]
      about: ["metal the ring is made of", "material of the band"]
      ask: ["What metal is it?", "What's the band made of?"]
      listed:
        yellow_gold: ["yellow gold", "the classic yellow kind of gold"]
        rose_gold: ["rose gold", "pink gold", "coppery gold"]
        silver: ["silver", "sterling", "925"]
        platinum: ["platinum", "plat"]
      say: ["the band is {}", "it's made of {}", "the metal's {}", "it's a ring in {}"]
      answers: ["{}, there's a tiny stamp", "I was always told {}"]
      changes: ["found the receipt and the metal is {}"]
    - names: [current_size, size_now, old_size]
      about: ["size the ring is now", "present ring size"]
      ask: ["What size is it now?", "What's its present size?"]
      kind: count
      say: ["it's a size {} at the moment", "currently a {}", "it was made as a {}", "right now it measures {}"]
      answers: ["a {} according to the box", "{}, it was my mother's size"]
      changes: ["put it on a sizing stick and it's currently a {}"]
    - names: [target_size, size_wanted, new_size]
      about: ["size the ring should become", "ring size wanted"]
      ask: ["What size should it be?", "Which size do you need?"]
      kind: count
      say: ["it needs to be a {}", "take it to size {}", "my finger is a {}", "I want it to end up a {}"]
      answers: ["{}, I got measured properly", "a {} should get over the knuckle"]
      changes: ["for the new size, go to {} instead"]
    - names: [stone, gem, missing_stone]
      about: ["gemstone to be replaced", "which stone is missing"]
      ask: ["Which stone is missing?", "What kind of gem was it?"]
      values: ["sapphire", "ruby", "diamond", "garnet", "topaz", "pearl", "moonstone", "peridot", "tourmaline"]
      say: ["the missing stone is a {}", "it held a {}", "I've lost the {}", "it needs a new {}"]
      answers: ["a little {}, my birthstone", "{}, about the size of a lentil"]
      changes: ["my aunt says the stone was a {}"]
    - names: [engraved, has_inscription, inscribed]
      about: ["whether the ring is engraved", "there is an inscription on the band"]
      ask: ["Is it engraved?", "Does the band have an inscription?"]
      yes_no:
        "yes": ["it's engraved inside", "there's an inscription", "our initials are cut into it"]
        "no": ["it isn't engraved", "there's no writing on it", "the inside is blank"]
    - names: [email, contact_email, notify_at]
      about: ["email for updates", "where the estimate is sent"]
      ask: ["What's your email?", "Where shall we send the estimate?"]
      kind: email
      say: ["email me at {}", "send the estimate to {}", "my email is {}", "updates to {}"]
      answers: ["{}, it's a surprise so only that one", "use {} please"]
      changes: ["she reads that inbox, write to {}"]
  requests:
    - names: [resize_ring, alter_size]
      about: ["user wants a ring resized", "the ring does not fit"]
      slots: [metal, current_size, target_size, engraved, email]
      say: ["my wedding band doesn't fit any more", "I guessed her finger wrong", "Can you adjust something I've inherited so I can wear it?", "take a ring from {current_size} to {target_size}", "I need a band in {metal} made a {target_size}", "it's a {current_size} and doesn't fit me", "My {metal} ring is a {current_size} and should be a {target_size}; I'm at {email}.", "can you make mine a size {target_size}?"]
      done: "We'll take it to size {target_size} and write to {email}."
    - names: [replace_stone, reset_gem]
      about: ["user wants a lost stone replaced", "a gem has fallen out"]
      slots: [stone, metal, email]
      say: ["there's an empty hole where the sparkly bit was", "something's dropped out of my ring", "I've lost a {stone}", "the {stone} fell out of my {metal} ring", "can you set a new {stone}? I'm on {email}", "My band in {metal} has a gap in its setting."]
      done: "We'll source a {stone} and write to {email}."
  together: ["{current_size} now, {target_size} wanted", "to a {target_size} from a {current_size}", "{stone}, set in {metal}", "{metal}, and my email's {email}", "it's {metal}, a {current_size}, needs to be {target_size}"]
  actions:
    - names: [ask_visible_join, will_it_show]
      about: ["user asks if the repair will be visible", "question about a join showing"]
      say: ["will the repair be visible?", "does the join show", "could anyone tell afterwards?", "is there going to be a line", "will it look the same", "Does it leave a mark?"]
      reply: "The work is polished until it can't be seen."
    - names: [ask_weakening, band_strength]
      about: ["user asks if the work weakens the ring", "question about strength"]
      say: ["does it weaken the ring?", "will it be as strong", "could it snap later", "it's been done 2 times before, can it take more?", "does the shank get thinner", "Will it stand up to daily wear after?"]
      reply: "Done properly, it's as strong as before."
    - names: [ask_on_site, kept_in_house]
      about: ["user asks if the work is done on site", "question on whether the ring is sent away"]
      say: ["is it done on site?", "do you send it away", "does it ever leave your shop?", "I don't want it going to a third party", "is the bench in your own building", "Do you outsource?"]
      reply: "Everything is done in our own workshop."
    - names: [ask_stuck_ring, cut_off_help]
      about: ["user asks how to get a stuck ring off", "question about cutting a ring off"]
      say: ["what if it's stuck on?", "can you cut it off", "any tricks for getting it over the knuckle?", "soap hasn't shifted it, what else", "it hasn't budged in 12 years, can you free it", "How do I remove it from a swollen finger?"]
      reply: "Come in and we'll remove it safely."
  facts:
    - names: [goldsmith, jeweller]
      about: ["name of the goldsmith"]
      nouns: ["goldsmith's name", "name of the jeweller"]
      say: ["who'll work on it?", "who should I ask for"]
      value: "Ines"
    - names: [starting_price, from_price]
      about: ["lowest price for the job"]
      nouns: ["starting price", "rough cost"]
      say: ["what sort of money is it?", "how much, roughly"]
      value: "from 45"
    - names: [working_days, completion_time]
      about: ["how long the job takes"]
      nouns: ["completion time", "turnaround"]
      say: ["how soon will I have it back?", "how long does it take"]
      value: "six working days"
  chatter: ["it's been in the family for generations", "our anniversary is coming up", "I fiddle with it all day"]

- name: garage_door_service
  about: ["Repair a garage door or order remotes", "Support bot for a garage door company"]
  slots:
    - names: [door_type, door_style, mechanism]
      about: ["type of garage door", "how the door opens"]
      ask: ["What type of door is it?", "How does the door open?"]
      listed:
        Up And Over: ["up and over", "one-piece tilting", "canopy"]
        Roller: ["roller", "roll-up", "shutter"]
        Sectional: ["sectional", "overhead panel"]
        Side Hinged: ["side hinged", "barn-style", "swing-out"]
      say: ["it's the {} type", "we have the {} kind", "the door is {}", "ours is one of those {} doors"]
      answers: ["{}, came with the house", "I'd describe it as {}"]
      changes: ["googled it and the door's really {}"]
    - names: [fault, symptom, door_problem]
      about: ["what is wrong with the door", "the fault seen"]
      ask: ["What's gone wrong?", "What's the fault?"]
      values: ["snapped spring", "frayed cable", "bent track", "dead motor", "dented panel", "grinding noise", "perished seal", "faulty sensor"]
      say: ["it has a {}", "the fault is a {}", "there's a {}", "I can blame a {}"]
      answers: ["a {}, happened this morning", "my neighbour reckons a {}"]
      changes: ["on closer inspection the fault's a {}"]
    - names: [car_trapped, vehicle_inside, blocked_in]
      about: ["whether a car is trapped inside", "a vehicle cannot get out"]
      ask: ["Is a car trapped inside?", "Is your vehicle stuck in there?"]
      yes_no:
        "yes": ["my car's trapped inside", "I can't get the car out", "the van is shut in there"]
        "no": ["the car's on the drive", "nothing's trapped", "there's no vehicle inside"]
    - names: [opener, motor_model, operator_unit]
      about: ["model of the electric opener", "which motor unit is fitted"]
      ask: ["Which opener do you have?", "What's written on the motor unit?"]
      listed:
        Lift King 500: ["Lift King 500", "Lift King", "500"]
        Whisper Drive: ["Whisper Drive", "Whisper", "quiet model"]
        Titan Pro: ["Titan Pro", "Titan", "Pro"]
      say: ["the opener is the {}", "it's for the {}", "our motor's the {}", "they must work with the {}"]
      answers: ["the {}, says the sticker", "got on the steps, it's the {}"]
      changes: ["I was reading the old manual, the opener's the {}"]
    - names: [remotes, fob_count, quantity]
      about: ["number of remotes ordered", "how many fobs are wanted"]
      ask: ["How many remotes?", "How many fobs would you like?"]
      kind: count
      say: ["I need {} remotes", "{} fobs", "send {} clickers", "make it {} handsets"]
      answers: ["{}, we keep losing them", "{} should cover the family"]
      changes: ["my daughter wants one, so {} remotes"]
    - names: [address, home_address, location]
      about: ["the customer's address", "where the garage is"]
      ask: ["What's the address?", "Where is the garage?"]
      kind: address
      say: ["we're at {}", "the address is {}", "the garage is at {}", "I live at {}"]
      answers: ["{}, round the back", "it's {}, corner plot"]
      changes: ["got the address muddled, it's {}"]
  requests:
    - names: [repair_door, send_technician]
      about: ["user wants the garage door repaired", "reports a door fault"]
      slots: [door_type, fault, car_trapped, address]
      say: ["the garage won't open", "there was a bang and now it's jammed halfway", "Could somebody come and look at my garage?", "I've a {fault} on the garage", "my {door_type} door is stuck", "{door_type} door with a {fault} at {address}", "need someone at {address}, it won't shut", "Can you deal with a {fault}? We're at {address}."]
      done: "A technician will come to {address}."
    - names: [order_remotes, buy_fobs]
      about: ["user wants extra remotes", "orders replacement fobs"]
      slots: [opener, remotes, address]
      say: ["lost the clicker", "I need a spare zapper", "{remotes} remotes please", "got any handsets for the {opener}?", "Send {remotes} fobs for the {opener} to {address}.", "we'd like {remotes} more of the button things"]
      done: "{remotes} remotes are on their way to {address}."
  together: ["{door_type}, {fault}", "a {fault}, at {address}", "{remotes} for the {opener}", "{remotes} fobs to {address}", "it's the {door_type} sort with a {fault}, we're at {address}"]
  actions:
    - names: [ask_manual_release, open_by_hand]
      about: ["user asks how to open the door by hand", "question about the manual release"]
      say: ["how do I open it by hand?", "where's the manual release", "what's the red rope for", "can I lift it in a power cut?", "is there an override", "Can I disconnect it and heave?"]
      reply: "Pull the red cord, but only if the springs are intact."
    - names: [ask_pairing, program_remote]
      about: ["user asks how to pair a remote", "question about programming"]
      say: ["how do I pair a remote?", "do they need programming", "what's the learn button do", "do I hold it down for 10 seconds?", "will they work straight out of the box", "How do I sync one?"]
      reply: "Press Learn on the motor, then the remote's button."
    - names: [ask_wipe_codes, disable_old_remote]
      about: ["user asks how to disable an old remote", "question on wiping stored codes"]
      say: ["how do I disable an old remote?", "can the codes be wiped", "could whoever finds it get in?", "my ex still has one, can I block it", "can the last owners still open it", "Is there a factory reset?"]
      reply: "Hold Learn until the light goes out to erase them all."
    - names: [ask_lubricant, oiling_advice]
      about: ["user asks what lubricant to use", "wants advice on oiling"]
      say: ["what lubricant should I use?", "does it need oiling", "is WD-40 ok on it?", "should I grease the runners", "would 3-in-1 do for the hinges", "What do I spray on it?"]
      reply: "Use silicone spray twice a year."
  facts:
    - names: [parts_warranty, guarantee]
      about: ["warranty on parts supplied"]
      nouns: ["parts warranty", "guarantee length"]
      say: ["how long are parts covered?", "what guarantee do I get"]
      value: "two years"
    - names: [order_number, reference]
      about: ["reference for this order"]
      nouns: ["order number", "reference"]
      say: ["what do I quote if I call back?", "has this got a number"]
      value: "GD-7714"
    - names: [branch, local_depot]
      about: ["branch handling the order"]
      nouns: ["branch name", "local depot"]
      say: ["which branch is dealing with it?", "where are you coming from"]
      value: "Eastfield"
  chatter: ["the garage is mostly full of junk", "it's always something with this house", "we use it more than the front door"]

- name: graffiti_removal
  about: ["Have graffiti cleaned off a property", "Intake for an exterior cleaning crew"]
  slots:
    - names: [surface, substrate, material]
      about: ["surface the graffiti is on", "what has been marked"]
      ask: ["What surface is it on?", "What have they marked?"]
      values: ["sandstone wall", "steel shutter", "shop window", "wooden gate", "rendered gable", "brick pillar", "marble step", "plastic sign", "tiled doorway"]
      say: ["it's on the {}", "they got our {}", "the surface is a {}", "all over the {}"]
      answers: ["the {}, right where customers see it", "our {}, of all things"]
      changes: ["my colleague says it's actually on the {}"]
    - names: [medium, marked_with, paint_type]
      about: ["what the graffiti was made with", "kind of paint or marking"]
      ask: ["What did they use?", "Is it spray, marker or stickers?"]
      listed:
        spray paint: ["spray paint", "spray", "aerosol"]
        marker: ["marker", "felt pen", "Sharpie"]
        stickers: ["stickers", "sticky labels", "decals"]
        etching: ["etching", "scratching", "something sharp"]
      say: ["they used {}", "it's done with {}", "looks like {}", "the marks are from {}"]
      answers: ["{} by the look of it", "{}, and plenty of it"]
      changes: ["up close I can see they used {}"]
    - names: [offensive, abusive_content, is_obscene]
      about: ["whether the graffiti is offensive", "it contains abuse or obscenity"]
      ask: ["Is it offensive?", "Does it contain anything abusive?"]
      yes_no:
        "yes": ["it's really offensive", "there's swearing in it", "it's obscene"]
        "no": ["it's nothing rude", "just a harmless squiggle", "it isn't offensive"]
    - names: [reporter, caller_name, reported_by]
      about: ["name of the person reporting", "who is making the request"]
      ask: ["What's your name?", "Who's reporting this?"]
      kind: person
      say: ["I'm {}", "my name is {}", "{} speaking", "log it as reported by {}"]
      answers: ["{}, I manage the building", "it's {} from head office"]
      changes: ["put my own name down as {}, that's how it's on the lease"]
    - names: [site_contact, meet_on_site, keyholder]
      about: ["person who meets the crew", "who will be on site"]
      ask: ["Who will meet the crew?", "Who's the contact on site?"]
      kind: person
      say: ["{} will meet you", "ask for {} when you arrive", "the site contact is {}", "{} can let the crew in"]
      answers: ["{}, our caretaker", "that'll be {}, always there early"]
      changes: ["the rota changed, {} is meeting the crew now"]
    - names: [postcode, site_postcode, zip]
      about: ["postcode of the premises", "postal code of the marked property"]
      ask: ["What's the postcode of the premises?", "Which postal code is it in?"]
      kind: postcode
      say: ["the premises are at {}", "postcode {}", "we're located in {}", "the zip is {}"]
      answers: ["{}, next to the bookies", "the shop's {}"]
      changes: ["that's our other branch, the postcode is {}"]
  requests:
    - names: [remove_graffiti, request_cleanup]
      about: ["user wants graffiti removed", "asks for a cleaning crew"]
      slots: [surface, medium, offensive, reporter, site_contact, postcode]
      say: ["we've been tagged overnight", "someone's scrawled on our building", "Vandals again. Can you get it off?", "there's {medium} on our {surface}", "{reporter} here, our {surface} has been defaced", "crew to {postcode} please, ask for {site_contact}", "I'm {reporter}; we have {medium} on the {surface} at {postcode}.", "can you shift {medium}?"]
      done: "A crew will meet {site_contact} at {postcode}."
  together: ["{medium}, on the {surface}", "I'm {reporter} but {site_contact} will meet you", "{postcode}, ask for {site_contact}", "{site_contact} is on site, and my name's {reporter}", "the {surface} at {postcode}, done with {medium}"]
  actions:
    - names: [ask_protective_coat, anti_graffiti_coating]
      about: ["user asks about a protective coating", "question on preventing a repeat"]
      say: ["do you offer a protective coating?", "how do I prevent a repeat", "can you seal it so it wipes off next time", "that's 3 times since March, what can be done?", "is there a clear film or wax", "Anything that stops it sticking?"]
      reply: "We can add a clear anti-graffiti coat."
    - names: [ask_ghosting, shadow_left]
      about: ["user asks if a shadow will remain", "question about ghosting"]
      say: ["will it leave a shadow?", "is there any ghosting", "does it come off completely", "will you still be able to read it?", "am I going to have a pale patch", "Will it be 100% gone?"]
      reply: "Porous stone can keep a faint shadow; most surfaces don't."
    - names: [ask_police, crime_report]
      about: ["user asks whether to tell the police", "question about a crime report"]
      say: ["should I tell the police?", "do you need a crime number", "is it worth ringing 101", "do the cops have to see it first?", "we've got them on CCTV, who do I give it to", "Can they be prosecuted?"]
      reply: "Photograph it and report it; we don't need a crime number."
    - names: [ask_diy, scrub_myself]
      about: ["user asks if they should scrub it themselves", "question about DIY attempts"]
      say: ["should I scrub it myself first?", "is DIY a bad idea", "would bleach help?", "can I have a go with white spirit", "Dave wants to jet wash it, should he", "Would wire wool make it worse?"]
      reply: "Please don't; it can drive the paint deeper."
  facts:
    - names: [response_time, attendance_target]
      about: ["how soon the crew attends"]
      nouns: ["response time", "ETA"]
      say: ["how soon can they be here?", "when will it be dealt with"]
      value: "within 24 hours"
    - names: [minimum_charge, base_fee]
      about: ["minimum charge for a visit"]
      nouns: ["minimum charge", "base fee"]
      say: ["what's the least it'll cost?", "what do prices start at"]
      value: "110"
    - names: [case_number, job_id]
      about: ["number of the case"]
      nouns: ["case number", "job ID"]
      say: ["what's this logged as?", "is there a ref for my records"]
      value: "GR-3059"
  chatter: ["it used to be such a nice street", "it's bad for business", "they can't even spell"]

- name: sewing_machine_repair
  about: ["Have a sewing machine repaired", "Workshop bot of a sewing machine mechanic"]
  slots:
    - names: [machine_kind, machine_type, category]
      about: ["kind of machine", "which sort of sewing machine it is"]
      ask: ["What kind of machine is it?", "Domestic, overlocker, industrial or treadle?"]
      listed:
        domestic: ["domestic machine", "regular home machine", "household model"]
        overlocker: ["overlocker", "serger"]
        industrial: ["industrial machine", "factory machine", "commercial model"]
        treadle: ["treadle", "foot-powered antique", "treadle machine"]
      say: ["it's my {}", "I sew on the {}", "the {} needs the work", "I'm bringing the {}"]
      answers: ["my trusty {}", "just the {}, the others are fine"]
      changes: ["the {} is more urgent, do that machine instead"]
    - names: [symptom, problem, fault]
      about: ["what goes wrong when sewing", "the fault to be cured"]
      ask: ["What's going wrong?", "What problem are you getting?"]
      values: ["skipped stitches", "thread bunching", "needle breakage", "uneven tension", "loud knocking", "puckered seams", "bobbin jams", "erratic speed"]
      say: ["I keep getting {}", "the problem is {}", "it suffers from {}", "there's constant {}"]
      answers: ["{}, it's driving me up the wall", "mostly {}, especially on denim"]
      changes: ["tried it again and the fault is really {}"]
    - names: [spend_limit, max_cost, budget]
      about: ["most the customer will pay", "limit on the repair bill"]
      ask: ["What's the most you'd spend?", "Is there a limit on the bill?"]
      kind: money
      say: ["don't go over {}", "my limit is {}", "I can spend up to {}", "cap the bill at {}"]
      answers: ["{}, beyond that I'd buy new", "I could stretch to {}"]
      changes: ["I've checked my purse, make the limit {}"]
      any: ["no limit", "whatever it costs"]
    - names: [bring_in, drop_off, arrival_day]
      about: ["day the machine is brought in", "date of drop-off"]
      ask: ["When will you bring it in?", "Which day can you drop it off?"]
      kind: date
      say: ["I'll bring it in {}", "drop-off is {}", "I can leave it with you {}", "you'll have it {}"]
      answers: ["{}, when I've got the car", "I'm in town {}"]
      changes: ["my lift fell through, I'll drop it off {}"]
    - names: [take_home, pick_up, return_day]
      about: ["day the machine is collected", "date the customer wants it back"]
      ask: ["When would you like it back?", "Which day will you collect it?"]
      kind: date
      say: ["I'll collect it {}", "I need it back {}", "pick-up is {}", "have it ready by {}"]
      answers: ["{}, I've costumes to finish", "by {} would be wonderful"]
      changes: ["can I fetch it {} rather than what I said"]
  requests:
    - names: [book_machine_repair, new_repair]
      about: ["user wants a sewing machine fixed", "books a machine into the workshop"]
      slots: [machine_kind, symptom, spend_limit, bring_in, take_home]
      say: ["I can't sew a thing on it any more", "my Singer's misbehaving", "Have you space on the bench for one more?", "my {machine_kind} needs looking at", "can you cure {symptom}?", "if I bring my {machine_kind} in {bring_in} can I have it back {take_home}", "I'm getting {symptom} on my {machine_kind} and can spend up to {spend_limit}.", "I'd like to leave one with you {bring_in}"]
      done: "Bring your {machine_kind} in {bring_in}."
  together: ["{machine_kind}, {symptom}", "in {bring_in}, out {take_home}", "back by {take_home} and no more than {spend_limit}", "collect {take_home}, drop off {bring_in}", "it's {symptom}, and my limit's {spend_limit}"]
  actions:
    - names: [ask_what_to_bring, accessories_needed]
      about: ["user asks which accessories to bring", "question on what should come with the machine"]
      say: ["which accessories should I bring?", "what needs to come with it", "do you want the pedal too?", "shall I leave the mains lead at home", "it has 12 feet, do you need them all", "Would a scrap showing the trouble help?"]
      reply: "Bring the pedal, the lead and a sample."
    - names: [ask_trade_in, part_exchange]
      about: ["user asks about trading the machine in", "question on part exchange"]
      say: ["do you take trade-ins?", "is part exchange possible", "would you buy it off me", "could I put it towards a newer one?", "would you give me 50 for it", "Any chance of swapping it?"]
      reply: "We take most machines in part exchange."
    - names: [ask_refurbished, used_stock]
      about: ["user asks if refurbished machines are sold", "question about used stock"]
      say: ["do you sell refurbished ones?", "any used stock", "got anything second hand?", "my niece wants a cheap starter, have you one", "what's on the pre-loved shelf", "Anything reconditioned for sale?"]
      reply: "We usually have a few reconditioned machines."
    - names: [wants_demo, threading_lesson]
      about: ["user wants to be shown how to thread it", "asks for a short demonstration"]
      say: ["could you show me how to thread it?", "I'd love a quick demo", "I lost the manual, can someone teach me", "can I have 10 minutes of tuition?", "will you walk me through the dials", "I never learned to use it properly, can you help?"]
      reply: "We'll gladly show you at the counter."
  facts:
    - names: [bench_fee, diagnosis_charge]
      about: ["charge for diagnosing the fault"]
      nouns: ["bench fee", "diagnosis charge"]
      say: ["what do you charge just to look?", "how much to open it up"]
      value: "20"
    - names: [mechanic, repairer]
      about: ["name of the mechanic"]
      nouns: ["mechanic's name", "name of the repairer"]
      say: ["who'll be fixing it?", "who do I hand it to"]
      value: "Mr Okoro"
    - names: [opening_hours, shop_hours]
      about: ["hours the workshop is open"]
      nouns: ["opening hours", "shop hours"]
      say: ["when are you open?", "what hours do you keep"]
      value: "9 to 5, Tuesday to Saturday"
  chatter: ["I'm halfway through a quilt", "it weighs a ton", "I make most of my own clothes"]
