- name: staff_shift_swap
  about: ["Swap or give away a work shift", "Rota assistant for shop floor staff"]
  slots:
    - names: [give_up_day, current_day, old_date]
      about: ["day of the shift being given up", "date the employee can no longer work"]
      ask: ["Which day can't you work?", "When is the shift you want rid of?"]
      kind: date
      say: ["I can't work {}", "I'm down for {} at the moment", "take me off {}", "the one I'm giving up is {}"]
      answers: ["{}, it's my sister's graduation", "the problem one is {}"]
      changes: ["I misread the rota, the one I can't do is {}"]
    - names: [take_day, new_day, replacement_date]
      about: ["day worked in exchange", "date the employee takes on instead"]
      ask: ["Which day will you work instead?", "What day are you taking in return?"]
      kind: date
      say: ["I'll work {} in return", "put me on {}", "I can cover {}", "I'd pick up {} in exchange"]
      answers: ["I'm free {} so that one", "{} is what we agreed"]
      changes: ["the day I take on should be {}"]
    - names: [shift, shift_type, rota_slot]
      about: ["which shift of the day", "early, late or night shift"]
      ask: ["Which shift is it?", "Early, late or night?"]
      listed:
        early: ["early", "morning", "opening"]
        late: ["late", "evening", "closing"]
        night: ["night", "graveyard", "overnight"]
      say: ["it's the {} shift", "I'm on the {} one", "my {} slot", "this is about the {} turn"]
      answers: ["the {} one, worse luck", "{}, same as always"]
      changes: ["hang on, the rota has me on the {} shift"]
    - names: [colleague, swap_with, partner]
      about: ["colleague taking the shift", "who the swap is with"]
      ask: ["Who are you swapping with?", "Which colleague will take it?"]
      kind: person
      say: ["{} will take it", "I'm trading with {}", "give it to {}", "{} has offered to step in"]
      answers: ["{}, who owes me one", "I talked {} into it"]
      changes: ["they've backed out, so I'm swapping with {}"]
    - names: [manager_told, supervisor_aware, lead_informed]
      about: ["whether the manager has been told", "supervisor already knows of the change"]
      ask: ["Does your manager know?", "Have you told your supervisor?"]
      yes_no:
        "yes": ["my manager knows", "I've cleared it with the supervisor", "the boss is in the loop"]
        "no": ["I haven't told my manager", "the supervisor doesn't know yet", "not mentioned it to the boss"]
  requests:
    - names: [swap_shift, trade_shift]
      about: ["user wants to swap a shift with a colleague", "exchange of working days"]
      slots: [give_up_day, take_day, shift, colleague, manager_told]
      say: ["I need to switch days with someone", "can two of us change places on the rota?", "A workmate and I would like to do each other's hours.", "me and {colleague} want to switch", "can I work {take_day} rather than {give_up_day}", "{colleague} does my {shift} shift {give_up_day} and I do theirs {take_day}", "I'd like to exchange my {shift} one", "switch my {give_up_day} with {colleague}"]
      done: "Swapped with {colleague}. You now work {take_day}."
    - names: [offer_shift, post_to_board]
      about: ["user wants to offer a shift to anyone", "puts a shift on the open board"]
      slots: [give_up_day, shift]
      say: ["put my hours up for grabs", "can anyone at all take one off me?", "I want to advertise a shift", "see if somebody wants my {shift} one {give_up_day}", "open up {give_up_day} to the whole team", "my {shift} slot is going spare"]
      done: "Your {shift} shift is on the board."
  together: ["off {give_up_day}, on {take_day}", "{shift}, with {colleague}", "the {shift} one {give_up_day} is what I'm dropping", "{colleague}, and I'd do {take_day} for them", "so I work {take_day}, and {colleague} covers me {give_up_day}"]
  actions:
    - names: [ask_rest_gap, minimum_rest]
      about: ["user asks about minimum rest between shifts", "question on back-to-back working"]
      say: ["what's the minimum rest?", "can I close and then open", "is 9 hours off in between enough", "Are doubles allowed?", "can I do two back to back", "how much sleep time must I be given"]
      reply: "You need eleven hours between shifts."
    - names: [ask_swap_limit, monthly_cap]
      about: ["user asks how many swaps are allowed", "question on a cap on swaps"]
      say: ["is there a limit on swaps?", "I've done this 3 times already, is that too many", "how often can I do this", "Will it count against me if it's a habit?", "what's the monthly cap", "is there a quota"]
      reply: "Up to four a month."
    - names: [rota_release, next_schedule]
      about: ["user asks when the next rota is published", "question about the upcoming schedule"]
      say: ["when's the next rota out?", "are December's hours up yet", "how far ahead do we get told", "Has the new schedule been published?", "when will I know what I'm doing next month", "wasn't it meant to be posted last Friday"]
      reply: "It comes out on the 20th."
    - names: [complain_rota, unfair_allocation]
      about: ["user complains that the rota is unfair", "unhappy with how shifts are shared out"]
      say: ["the rota is so unfair", "I always get the rubbish ones", "how come Kevin never does weekends", "Whoever plans this has favourites.", "my availability keeps being ignored", "sick of drawing the short straw"]
      reply: "I've noted that for the planner."
  facts:
    - {names: [duty_manager, shift_lead], about: ["manager on duty for the shift"], nouns: ["duty manager's name", "name of the shift lead"], say: ["who's in charge that day?", "who would I report to"], value: "Carla"}
    - {names: [station, assigned_section], about: ["section worked on the shift"], nouns: ["assigned section", "station"], say: ["where would I be posted?", "is it tills or stockroom"], value: "checkouts"}
    - {names: [weekly_hours, hours_total], about: ["the employee's hours that week"], nouns: ["weekly total", "total hours"], say: ["how many hours does that leave me on?", "what's my week add up to"], value: "32"}
  chatter: ["it's been manic on the floor", "I should really keep a diary", "we're short-handed as usual"]

- name: warehouse_overtime_signup
  about: ["Sign up for overtime", "Extra hours desk of a distribution centre"]
  slots:
    - names: [work_area, department, zone]
      about: ["area where the overtime is worked", "warehouse department"]
      ask: ["Which area?", "Where do you want to work it?"]
      listed:
        Goods In: ["goods in", "inbound", "receiving"]
        Picking: ["picking", "the pick aisles"]
        Dispatch: ["dispatch", "outbound", "shipping"]
        Cold Store: ["the cold store", "the freezer", "chilled"]
      say: ["in {}", "put me in {}", "I know my way round {}", "{} is where I'd work"]
      answers: ["{}, I like the crew there", "I'm signed off for {}"]
      changes: ["they're shorter in {}, move me there"]
      any: ["wherever you need me", "any department"]
    - names: [overtime_day, date, day]
      about: ["day of the overtime", "date the extra hours fall on"]
      ask: ["Which day?", "What date is the overtime?"]
      kind: date
      say: ["the day is {}", "it's for {}", "the extra hours {}", "I mean the one {}"]
      answers: ["{}, going by the noticeboard", "that'd be {}"]
      changes: ["wrong day, I meant {}"]
    - names: [extra_hours, hours, hours_offered]
      about: ["number of extra hours", "how many hours of overtime"]
      ask: ["How many hours?", "How much extra can you do?"]
      kind: count
      say: ["{} hours", "I can do {} extra hours", "an additional {} hrs", "I've got {} hours in me"]
      answers: ["{}, any more and I'm useless", "go on then, {}"]
      changes: ["make it {} hours, I've got the school run"]
    - names: [compensation, reward, taken_as]
      about: ["how the overtime is rewarded", "pay or time off"]
      ask: ["Pay or time off?", "How do you want it back?"]
      listed:
        pay: ["pay", "money", "extra wages"]
        time_in_lieu: ["time in lieu", "time off", "TOIL"]
        half_and_half: ["half and half", "a bit of both", "a mix"]
      say: ["I'll take it as {}", "give me {} for it", "{} in return", "I'd like it back as {}"]
      answers: ["{}, with Christmas coming", "{} is more use to me"]
      changes: ["can I have it as {} after all"]
  requests:
    - names: [volunteer_overtime, add_hours]
      about: ["user wants to work overtime", "volunteers for extra hours"]
      slots: [work_area, overtime_day, extra_hours, compensation]
      say: ["any OT going?", "I'm happy to stay on", "I could do with more work this month.", "need hands in {work_area}?", "I can give you {extra_hours} hours {overtime_day}", "{extra_hours} more hours in {work_area} {overtime_day}, taken as {compensation}", "count me in for {overtime_day}", "I'll stay on if I get {compensation} for it"]
      done: "You're down for {extra_hours} hours {overtime_day}."
    - names: [withdraw_overtime, cancel_hours]
      about: ["user wants to pull out of overtime", "cancels extra hours"]
      slots: [overtime_day]
      say: ["I can't stay on after all", "take my name off the OT sheet", "I've overcommitted, drop me", "scrap my extra {overtime_day}", "I have to back out of {overtime_day}", "cross me off for {overtime_day} please"]
      done: "You're off the list for {overtime_day}."
  together: ["{overtime_day}, {extra_hours} hours", "{work_area}, as {compensation}", "{extra_hours} hrs in {work_area}", "I could do {overtime_day} and I'd want {compensation}", "say {extra_hours} hours, {overtime_day}, over in {work_area}"]
  actions:
    - names: [ask_breaks, break_entitlement]
      about: ["user asks about breaks during overtime", "question on rest breaks"]
      say: ["do I get another break?", "is there a breather after 6 hours", "when would I eat", "Can I sit down at some point?", "are rest breaks paid", "is it straight through"]
      reply: "Twenty minutes for each four hours."
    - names: [ask_canteen, food_available]
      about: ["user asks if the canteen is open", "question on food out of hours"]
      say: ["will the canteen be open?", "is it vending machines only", "should I pack sandwiches", "Do they still serve at 9pm?", "any hot food on", "is the kitchen staffed that late"]
      reply: "The canteen runs all night."
    - names: [allocation_rule, who_gets_it]
      about: ["user asks how overtime is allocated", "question about who has priority"]
      say: ["how is it allocated?", "is it first come first served", "do old-timers get dibs", "What if too many people put their hand up?", "who has priority", "do agency lads go ahead of us"]
      reply: "Those with the fewest hours go first."
    - names: [is_compulsory, right_to_refuse]
      about: ["user asks whether overtime is compulsory", "question about refusing"]
      say: ["is overtime compulsory?", "can they make me do it at peak", "will saying no look bad", "Is Black Friday mandatory?", "am I allowed to refuse", "does my contract force me"]
      reply: "It's always voluntary."
  facts:
    - {names: [overtime_rate, multiplier], about: ["rate at which overtime counts"], nouns: ["overtime rate", "multiplier"], say: ["is it double time?", "what rate is it"], value: "time and a half"}
    - {names: [team_leader, supervisor], about: ["team leader on that day"], nouns: ["team leader's name", "supervisor's name"], say: ["who's running it?", "who do I check in with"], value: "Marek"}
    - {names: [places_left, open_spots], about: ["overtime places still open"], nouns: ["number of places left", "count of open spots"], say: ["how many spots remain?", "is it nearly full"], value: "5"}
  chatter: ["peak season again", "I'm saving for a motorbike", "the trailers were stacked up this morning"]

- name: timesheet_correction
  about: ["Correct clocked hours", "Time and attendance self-service"]
  slots:
    - names: [work_date, day_affected, entry_date]
      about: ["day of the timesheet entry", "date that is affected"]
      ask: ["Which day is it?", "What date is the entry for?"]
      kind: date
      say: ["the entry for {}", "it's the line dated {}", "this concerns {}", "look at {}"]
      answers: ["{}, I'm fairly certain", "the one marked {}"]
      changes: ["I was looking at the wrong row, it's {}"]
    - names: [clock_in, actual_start, time_in]
      about: ["time work really started", "correct clock-in time"]
      ask: ["When did you start?", "What should the clock-in be?"]
      kind: time
      say: ["I started at {}", "clock-in should be {}", "I got in at {}", "I was on the floor from {}"]
      answers: ["{}, the guard saw me", "bang on {}"]
      changes: ["come to think of it I arrived at {}"]
    - names: [clock_out, actual_finish, time_out]
      about: ["time work really ended", "correct clock-out time"]
      ask: ["When did you finish?", "What should the clock-out be?"]
      kind: time
      say: ["I left at {}", "clock-out should be {}", "I knocked off at {}", "I worked through to {}"]
      answers: ["not until {}", "{}, I locked up"]
      changes: ["the finish was really {}"]
    - names: [cause, reason, why_wrong]
      about: ["why the record is wrong", "cause of the missing punch"]
      ask: ["What went wrong?", "Why is the record off?"]
      listed:
        forgot: ["I forgot to punch", "it slipped my mind"]
        terminal_fault: ["the terminal was faulty", "the machine was down", "the reader froze"]
        no_badge: ["I had no badge", "my card was at home"]
        off_site: ["I was off site", "I was out at a customer's"]
      say: ["it's because {}", "what happened is {}", "the reason is {}", "it didn't register as {}"]
      answers: ["honestly, {}", "{}, simple as that"]
      changes: ["change the reason, in fact {}"]
    - names: [lunch_taken, had_break, deduct_lunch]
      about: ["whether a lunch break was taken", "lunch should be deducted"]
      ask: ["Did you take lunch?", "Should I deduct a lunch break?"]
      yes_no:
        "yes": ["I took my lunch", "deduct the usual break", "I did stop to eat"]
        "no": ["I worked through lunch", "don't take a break off", "never got to eat"]
    - names: [payroll_number, staff_id, employee_no]
      about: ["employee's payroll number", "staff ID"]
      ask: ["What's your payroll number?", "Your staff ID, please?"]
      kind: digits
      say: ["my payroll number is {}", "staff ID {}", "I'm employee {}", "my payslip has me as {}"]
      answers: ["{}, I know it by heart", "one sec, {}"]
      changes: ["I mixed up my staff number, it's {}"]
  requests:
    - names: [correct_entry, fix_punch]
      about: ["user wants to correct clocked times", "a timesheet entry needs amending"]
      slots: [work_date, clock_in, clock_out, cause, lunch_taken, payroll_number]
      say: ["my hours are wrong", "the system shows me absent but I was here", "Could you amend my timesheet?", "{work_date} is showing blank", "I really worked {clock_in} to {clock_out}", "for {work_date} put me in at {clock_in} and out at {clock_out}, {cause}", "my times need sorting because {cause}", "employee {payroll_number}, my finish should say {clock_out}"]
      done: "Changed to {clock_in} to {clock_out}, pending approval."
    - names: [view_entry, check_hours]
      about: ["user wants to see recorded hours", "asks what was clocked on a day"]
      slots: [work_date, payroll_number]
      say: ["what have you got me down for?", "show my punches", "I'd like to see what was logged", "what's recorded for {work_date}", "pull up {work_date} for staff ID {payroll_number}", "read me the times for employee {payroll_number}"]
      done: "The record for {work_date} shows 7.5 hours."
  together: ["{clock_in} to {clock_out}", "{work_date}, ID {payroll_number}", "left at {clock_out}, {cause}", "it was {work_date} and I was in from {clock_in}", "out {clock_out}, in {clock_in}, number's {payroll_number}"]
  actions:
    - names: [ask_rounding, rounding_rule]
      about: ["user asks how times are rounded", "question on rounding of minutes"]
      say: ["do you round the times?", "does 8:07 count as quarter past", "is it to the exact minute", "Do I get docked for being a touch late?", "how does rounding work", "are odd bits of an hour lost"]
      reply: "Times go to the nearest five minutes."
    - names: [ask_travel_time, what_counts]
      about: ["user asks whether travel counts as work", "question on journey time"]
      say: ["does travel count?", "is driving between branches on the clock", "am I paid for getting to a client", "Can I include 2 hours on the motorway?", "what about my commute", "is journey time claimable"]
      reply: "Travel between sites counts, commuting doesn't."
    - names: [discipline_worry, in_trouble]
      about: ["user asks whether they will be disciplined", "worry about consequences"]
      say: ["will I be disciplined?", "am I in trouble", "does this go on my file", "Is it 3 strikes and out?", "will HR have a word", "any consequences for this"]
      reply: "No, occasional corrections are normal."
    - names: [wants_payroll_person, escalate]
      about: ["user wants to talk to someone in payroll", "asks for a human"]
      say: ["let me talk to payroll", "is there a real person", "can Janet ring me", "I'd rather explain this out loud.", "human please", "put me through to the wages office"]
      reply: "Payroll is on extension 210."
  facts:
    - {names: [approver, signed_off_by], about: ["who approves the timesheet"], nouns: ["approver's name", "name of the signer"], say: ["who signs it off?", "who has to OK this"], value: "Helen Ruiz"}
    - {names: [cutoff, submission_deadline], about: ["payroll cut-off date"], nouns: ["cut-off date", "deadline"], say: ["when does this period close?", "how long have I got to sort it"], value: "the 22nd"}
    - {names: [flexi_balance, hours_in_credit], about: ["the employee's flexitime balance"], nouns: ["flexi balance", "flexitime total"], say: ["how much flexi have I got?", "am I in credit"], value: "plus 3 hours"}
  chatter: ["I only noticed this morning", "I miss the old paper cards", "it's been one of those weeks"]

- name: staff_uniform_order
  about: ["Order or exchange work uniform", "Workwear stores assistant"]
  slots:
    - names: [garment, item, clothing]
      about: ["item of uniform", "which garment it is"]
      ask: ["Which item?", "What garment is it?"]
      values: ["polo shirt", "fleece", "tunic", "softshell jacket", "waistcoat", "blouse", "lab coat", "body warmer", "boiler suit"]
      say: ["the item is a {}", "it's the {}", "one {} please", "I mean the company {}"]
      answers: ["just the {} this time", "the {}, the one with the logo"]
      changes: ["I picked the wrong garment, it's the {}"]
    - names: [size_wanted, new_size, size]
      about: ["size the employee needs", "size to be sent out"]
      ask: ["What size do you need?", "Which size shall we send?"]
      listed:
        S: ["small", "size S"]
        M: ["medium", "size M"]
        L: ["large", "size L"]
        XL: ["extra large", "XL", "x-large"]
      say: ["I need {}", "send it in {}", "{} is what fits me", "I should have {}"]
      answers: ["{}, I like room to move", "better go {}"]
      changes: ["they shrink, so send {} instead"]
    - names: [size_returned, old_size, issued_size]
      about: ["size being sent back", "size that was issued and doesn't fit"]
      ask: ["What size were you given?", "Which size are you returning?"]
      listed:
        S: ["small", "size S"]
        M: ["medium", "size M"]
        L: ["large", "size L"]
        XL: ["extra large", "XL", "x-large"]
      say: ["I was given {}", "I'm returning the {}", "the one I have is {}", "its label says {}"]
      answers: ["{}, heaven knows why", "they issued me {}"]
      changes: ["checked the tag, the one going back is {}"]
    - names: [embroidered_name, name_on_chest, stitching]
      about: ["name stitched on the garment", "name to embroider"]
      ask: ["What name should be stitched on?", "Which name goes on the chest?"]
      kind: person
      say: ["stitch {} on it", "the chest should read {}", "embroider it with {}", "with the name {}"]
      answers: ["{}, that's what customers call me", "just {} is fine"]
      changes: ["have the stitching say {} instead"]
    - names: [depot, send_to_site, workplace]
      about: ["site the uniform is sent to", "where the employee picks it up"]
      ask: ["Which site should it go to?", "Where will you pick it up?"]
      listed:
        Head Office: ["head office", "HQ"]
        Quarry Road Depot: ["Quarry Road Depot", "the depot", "Quarry Road"]
        Lakeside Store: ["Lakeside Store", "Lakeside", "the shop"]
      say: ["deliver to {}", "I'll collect at {}", "I'm based at {}", "it can go to {}"]
      answers: ["{}, I'm there all month", "leave it at {} for me"]
      changes: ["I'm being transferred, so deliver to {}"]
  requests:
    - names: [order_uniform, new_workwear]
      about: ["user wants new uniform", "orders an item of workwear"]
      slots: [garment, size_wanted, embroidered_name, depot]
      say: ["my work clothes are falling apart", "I need some kit to wear", "How do I get another top issued?", "can I have a new {garment}", "{garment} in {size_wanted} to {depot}", "I'd like a {garment}, {size_wanted}, with {embroidered_name} on it, sent to {depot}", "send fresh gear to {depot}", "get me a {garment} that says {embroidered_name}"]
      done: "Your {garment} will be sent to {depot}."
    - names: [exchange_size, swap_garment]
      about: ["user wants a different size", "exchanges uniform that doesn't fit"]
      slots: [garment, size_returned, size_wanted]
      say: ["what you sent doesn't fit", "I can't do the buttons up", "I'm drowning in this thing", "my {garment} is the wrong fit", "got {size_returned}, need {size_wanted}", "can I change this {garment} to {size_wanted} from {size_returned}"]
      done: "We'll swap it for {size_wanted}."
  together: ["{garment}, {size_wanted}", "have {size_returned}, want {size_wanted}", "{embroidered_name} on the front, to {depot}", "it's the {garment} and they gave me {size_returned}", "{size_wanted} please, marked {embroidered_name}, I'm at {depot}"]
  actions:
    - names: [ask_laundering, washing_instructions]
      about: ["user asks how to wash the uniform", "question about laundering"]
      say: ["how do I wash it?", "can it go in the dryer", "is 60 degrees too hot", "Does it need ironing?", "will bleach wreck the logo", "any laundering instructions"]
      reply: "Wash at 40 and hang to dry."
    - names: [ask_own_clothes, dress_code]
      about: ["user asks what else may be worn", "question on the dress code"]
      say: ["what's the dress code?", "can I put my own hoodie over it", "are shorts OK in July", "Are jeans allowed meanwhile?", "do shoes have to be black", "is a headscarf fine with it"]
      reply: "Plain dark items of your own are fine."
    - names: [old_items, disposal_rule]
      about: ["user asks what to do with worn-out uniform", "question on disposal"]
      say: ["what do I do with the worn-out ones?", "can I bin the ripped stuff", "could it go to a charity shop", "Is there a recycling box?", "I've 4 tatty ones at home, want them?", "how do I dispose of it"]
      reply: "Put it in the textile bin at your site."
    - names: [complain_fabric, comfort_feedback]
      about: ["user complains that the uniform is uncomfortable", "negative feedback on the fabric"]
      say: ["this fabric is horrible", "it itches like mad", "we all sweat buckets in these", "Whoever chose polyester should try wearing it.", "so uncomfortable", "the seams rub me raw"]
      reply: "I'll pass that to the buyers."
  facts:
    - {names: [allowance_left, items_remaining], about: ["items left in the yearly allowance"], nouns: ["remaining allowance", "number of items I have left"], say: ["how many more can I order this year?", "have I used my quota"], value: "3 items"}
    - {names: [lead_time, arrival], about: ["how long the order takes"], nouns: ["lead time", "delivery estimate"], say: ["when will it turn up?", "how long does it take"], value: "8 working days"}
    - {names: [garment_colour, colour], about: ["colour issued for the role"], nouns: ["colour", "shade for my role"], say: ["what colour will it be?", "which shade does my team get"], value: "bottle green"}
  chatter: ["the area manager visits soon", "at least I never have to choose an outfit", "I've been here since the old logo"]

- name: site_ppe_request
  about: ["Draw protective equipment from stores", "Safety gear counter on a building site"]
  slots:
    - names: [ppe_item, gear, equipment]
      about: ["protective item needed", "which safety gear"]
      ask: ["What gear do you need?", "Which item?"]
      values: ["safety goggles", "ear defenders", "rigger gloves", "dust masks", "hard hats", "knee pads", "hi-vis vests", "face shields", "harnesses"]
      say: ["we need {}", "the item is {}", "some {} please", "we're out of {}"]
      answers: ["{}, the decent ones", "only {} today"]
      changes: ["the foreman says it's {} we're short of"]
    - names: [quantity, how_many, units]
      about: ["number of items", "how many to issue"]
      ask: ["How many?", "What quantity?"]
      kind: count
      say: ["{} of them", "quantity {}", "enough for {} people", "issue {} please"]
      answers: ["{} should cover the gang", "better make it {}"]
      changes: ["I've counted heads again, we need {}"]
    - names: [job_type, activity, work_planned]
      about: ["work the gear is for", "activity to be carried out"]
      ask: ["What work is it for?", "What will you be doing?"]
      listed:
        Demolition: ["demolition", "knocking walls down", "the strip-out"]
        Hot Works: ["hot works", "welding", "torch cutting"]
        Work At Height: ["work at height", "roofing", "going up the scaffold"]
        Groundworks: ["groundworks", "digging", "trenching"]
      say: ["it's for {}", "the job is {}", "we've got {} coming up", "today's task is {}"]
      answers: ["{}, all week", "mostly {} by the look of it"]
      changes: ["we've been moved on to {}, so log that as the job"]
    - names: [latex_free, latex_allergy, no_latex]
      about: ["whether the gear must be latex-free", "someone has a latex allergy"]
      ask: ["Does it need to be latex-free?", "Any latex allergy?"]
      yes_no:
        "yes": ["latex-free please", "one of the lads is allergic to latex", "rubber brings me out in a rash"]
        "no": ["latex is fine", "no allergies in the crew", "doesn't need to be latex-free"]
  requests:
    - names: [draw_ppe, request_gear]
      about: ["user wants protective equipment", "asks stores for safety gear"]
      slots: [ppe_item, quantity, job_type, latex_free]
      say: ["I need some PPE", "can you kit my crew out?", "We can't start until we're properly protected.", "got any {ppe_item}?", "{quantity} x {ppe_item}", "need {ppe_item} for {job_type}, {quantity} of them", "sort us out with stuff for {job_type}", "could I get {ppe_item} before {job_type} starts"]
      done: "Your {ppe_item} will be at the hatch."
  together: ["{ppe_item}, {quantity}", "{quantity}, for {job_type}", "{ppe_item} as we're on {job_type}", "it's {job_type} so {ppe_item}, say {quantity}", "about {quantity} lots of {ppe_item} would do"]
  actions:
    - names: [ask_own_gear, bring_your_own]
      about: ["user asks about using their own gear", "question on personal equipment"]
      say: ["can I use my own?", "I bought boots at Screwfix, are they allowed", "does it have to be company issue", "Is stuff from my last site acceptable?", "may I bring mine from home", "is personal equipment OK"]
      reply: "Yes, once the supervisor has checked it."
    - names: [ask_sharing, lend_gear]
      about: ["user asks whether gear can be shared", "question about lending to others"]
      say: ["can we share?", "could 2 of us take turns with one", "may I lend it to a visitor", "Is it OK to pass on to the night crew?", "is it strictly one each", "can my apprentice borrow mine"]
      reply: "Anything that touches skin is personal issue."
    - names: [lost_charge, pay_if_lost]
      about: ["user asks if lost gear is charged for", "worry about paying for losses"]
      say: ["do I get charged if it's lost?", "will it come out of my wages", "what if it goes walkabout", "Is it true you dock 20 quid for a missing one?", "who pays for losses", "am I liable if it's nicked"]
      reply: "You're never charged for PPE."
    - names: [fit_test_info, fitting_help]
      about: ["user asks about fit testing", "wants help with fitting gear properly"]
      say: ["do I need a fit test?", "will it seal over a beard", "can someone show me how to put it on", "How tight should the straps be?", "who does the fitting", "does it work over glasses"]
      reply: "The safety adviser does fittings each morning."
  facts:
    - {names: [stock_level, on_shelf], about: ["how many are in stock"], nouns: ["stock level", "number in stock"], say: ["how many have you got left?", "are you running low"], value: "46"}
    - {names: [storeman, issued_by], about: ["who is on the stores hatch"], nouns: ["storeman's name", "name of the storekeeper"], say: ["who's on the hatch?", "who do I see for it"], value: "Big Tom"}
    - {names: [replace_after, service_life], about: ["how long the item may be used"], nouns: ["service life", "replacement interval"], say: ["how long is it good for?", "when does it need renewing"], value: "12 months"}
  chatter: ["the inspector was round yesterday", "it's a mudbath out there", "we're a week behind programme"]

- name: company_phone_refresh
  about: ["Replace or hand back a company phone", "Device desk for employees"]
  slots:
    - names: [handset, new_model, device_choice]
      about: ["model of the new phone", "handset chosen from the catalogue"]
      ask: ["Which handset would you like?", "Which model?"]
      listed:
        Nova Mini: ["Nova Mini", "mini", "little one"]
        Nova Pro Max: ["Nova Pro Max", "Pro Max", "big-screen one"]
        Titan Rugged: ["Titan Rugged", "Titan", "tough one"]
        Flex Fold: ["Flex Fold", "Flex", "folding one"]
      say: ["I'd like the {}", "order me the {}", "the {} as my next phone", "I've picked the {}"]
      answers: ["the {}, my teammate rates it", "go on, the {}"]
      changes: ["I held one today and now want the {}"]
      any: ["any model", "whatever handset's in stock"]
    - names: [asset_tag, old_device_id, sticker_code]
      about: ["asset tag of the current phone", "code on the old device's sticker"]
      ask: ["What's the asset tag?", "What does the sticker on the back say?"]
      kind: code
      say: ["the asset tag is {}", "the sticker says {}", "my current one is tagged {}", "device {}"]
      answers: ["it's half rubbed off but {}", "under the case it says {}"]
      changes: ["I misread the tag, it's {}"]
    - names: [cost_centre, budget_code, charge_to]
      about: ["cost centre paying for the phone", "budget code to charge"]
      ask: ["Which cost centre?", "What budget code do I charge?"]
      kind: code
      say: ["charge it to {}", "cost centre {}", "our budget code is {}", "{} is paying"]
      answers: ["finance told me {}", "same as the rest of the team, {}"]
      changes: ["bill it to {} instead, we've been reorganised"]
    - names: [trouble, replacement_reason, fault]
      about: ["what is wrong with the current phone", "reason for the replacement"]
      ask: ["What's wrong with the current one?", "Why does it need replacing?"]
      values: ["cracked screen", "dying battery", "water damage", "muffled microphone", "full storage", "random reboots", "loose charging port", "broken camera"]
      say: ["the trouble is the {}", "I'm fed up with the {}", "reason is {}", "it's unusable thanks to the {}"]
      answers: ["{}, for months now", "mainly the {}"]
      changes: ["put the reason as {}, that's the worse problem"]
    - names: [keep_number, port_number, same_number]
      about: ["whether the phone number is kept", "employee wants the same number"]
      ask: ["Do you want to keep your number?", "Same number on the new one?"]
      yes_no:
        "yes": ["I need to keep my number", "same number please", "clients all know this number so move it over"]
        "no": ["give me a fresh number", "I don't want the old number", "new number, this one gets endless spam"]
  requests:
    - names: [replace_phone, upgrade_device]
      about: ["user wants a replacement work phone", "asks for a new handset"]
      slots: [handset, asset_tag, cost_centre, trouble, keep_number]
      say: ["my work mobile is on its last legs", "I'm due an upgrade", "Could I be issued a newer cell?", "can I get the {handset}", "need another one because of the {trouble}", "swap device {asset_tag} for the {handset} and bill {cost_centre}", "{trouble} on tag {asset_tag}, time for a new one", "one {handset} on cost centre {cost_centre} please"]
      done: "Your new phone is ordered on {cost_centre}."
    - names: [return_phone, hand_back]
      about: ["user wants to hand a phone back", "returns a device no longer needed"]
      slots: [asset_tag]
      say: ["I don't need a work mobile any more", "I'm leaving, who gets this?", "there's a spare in my drawer you can have", "take {asset_tag} off my name", "I'm giving up device {asset_tag}", "send me a prepaid bag for {asset_tag}"]
      done: "A return bag for {asset_tag} is on its way."
  together: ["{handset}, cost centre {cost_centre}", "tag {asset_tag}, {trouble}", "sticker says {asset_tag} and the budget is {cost_centre}", "it's the {trouble}, and I fancy the {handset}", "{handset}, charged to {cost_centre}, replacing {asset_tag}"]
  actions:
    - names: [ask_personal_use, private_use_policy]
      about: ["user asks about personal use", "question on private calls and apps"]
      say: ["is personal use allowed?", "can I put Spotify on it", "may I ring my mum from it", "Are games OK?", "can it be my only mobile", "what about private calls"]
      reply: "Reasonable personal use is fine."
    - names: [ask_monitoring, privacy_question]
      about: ["user asks whether the phone is monitored", "concern about privacy"]
      say: ["is it monitored?", "can my boss see where I am", "does IT read my texts", "Am I being tracked after 5pm?", "how much privacy do I have", "who can look at my browsing"]
      reply: "We see only the work profile."
    - names: [data_transfer, migrate_contacts]
      about: ["user asks how to transfer data", "question about moving contacts"]
      say: ["how do I transfer my data?", "will I lose my photos", "does the authenticator come across", "I've 900 contacts, must I retype them?", "is it all backed up", "will my apps reappear"]
      reply: "Everything restores when you sign in."
    - names: [roaming_faq, abroad_use]
      about: ["user asks about using it abroad", "question on roaming"]
      say: ["is roaming included?", "will it work in Canada", "can I take it overseas", "Do I need a travel bundle?", "any charges abroad", "what about signal in other countries"]
      reply: "Roaming is included in most countries."
  facts:
    - {names: [carrier, network], about: ["mobile network used"], nouns: ["network name", "carrier"], say: ["which network is it on?", "who's the provider"], value: "Skylink"}
    - {names: [data_allowance, monthly_gigabytes], about: ["monthly data allowance"], nouns: ["data allowance", "monthly data cap"], say: ["how many gigs do I get?", "is data unlimited"], value: "20 GB"}
    - {names: [dispatch_date, ships_on], about: ["when the order is dispatched"], nouns: ["dispatch date", "shipping day"], say: ["when does it ship?", "how soon will it be sent"], value: "Thursday"}
  chatter: ["I'm on the road most days", "I inherited it from my predecessor", "I'm hopeless with gadgets"]

- name: compliance_training_booking
  about: ["Book, move or check mandatory staff training", "Learning portal assistant"]
  slots:
    - names: [course, module, training_topic]
      about: ["course to be taken", "name of the training module"]
      ask: ["Which course?", "Which module is it?"]
      values: ["fire safety", "manual handling", "first aid", "data protection", "food hygiene", "safeguarding", "anti-bribery", "conflict resolution", "lone working"]
      say: ["the {} course", "it's {} I need", "the module is {}", "training in {}"]
      answers: ["{}, according to the nagging email", "the dreaded {}"]
      changes: ["wrong module, it should be {}"]
    - names: [delivery, mode, format]
      about: ["how the course is delivered", "classroom, webinar or self-paced"]
      ask: ["How would you like to take it?", "Classroom, webinar or self-paced?"]
      listed:
        classroom: ["in a classroom", "in person", "face to face"]
        live_webinar: ["as a live webinar", "by webinar", "on a video call"]
        self_paced: ["self-paced", "as e-learning", "in my own time"]
      say: ["I'd like to do it {}", "I learn best {}", "let me take it {}", "delivered {}"]
      answers: ["{}, or I won't concentrate", "{} if that's offered"]
      changes: ["could I take it {} instead"]
      any: ["any format's fine"]
    - names: [session_date, new_date, attend_on]
      about: ["date the employee wants to attend", "day of the session to book"]
      ask: ["Which day would you like?", "When can you attend?"]
      kind: date
      say: ["I can attend {}", "get me a seat {}", "{} would suit", "I'd like to go {}"]
      answers: ["we're quiet {} so then", "is there one {}?"]
      changes: ["I'd sooner attend {}"]
      any: ["whichever day has space"]
    - names: [booked_date, original_date, existing_session]
      about: ["date of the existing booking", "session the employee is leaving"]
      ask: ["When are you booked at present?", "Which session are you on now?"]
      kind: date
      say: ["I'm currently booked {}", "my invite says {}", "I can no longer make {}", "it was meant to be {}"]
      answers: ["my calendar has it {}", "{}, which clashes with stocktake"]
      changes: ["my present booking is actually {}"]
    - names: [refresher, taken_before, repeat]
      about: ["whether it is a refresher", "employee has done the course before"]
      ask: ["Is it a refresher?", "Have you taken it before?"]
      yes_no:
        "yes": ["it's just a refresher", "I've done it before", "this is my third time round"]
        "no": ["it's my first time", "never taken it", "I need the full version, not the refresher"]
  requests:
    - names: [book_course, enrol]
      about: ["user wants to book training", "enrols on a course"]
      slots: [course, delivery, session_date, refresher]
      say: ["I've been told to do some training", "sign me up for a module", "My dashboard has gone red and I need a seat on something.", "put me on {course}", "is there {course} {session_date}?", "I'd like to do {course} {delivery} {session_date}", "can I do my mandatory stuff {delivery}", "need a place for {session_date}"]
      done: "You're enrolled on {course}."
    - names: [reschedule_course, move_session]
      about: ["user wants to move a training booking", "changes the session date"]
      slots: [course, booked_date, session_date]
      say: ["my training clashes with something", "can I go on a different day?", "I have to postpone", "shift me from {booked_date} to {session_date}", "I can't make {course} {booked_date}", "bump {course} to {session_date}, it's {booked_date} now"]
      done: "Moved from {booked_date} to {session_date}."
    - names: [check_validity, expiry_lookup]
      about: ["user asks whether their training is still valid", "checks when a course expires"]
      slots: [course]
      say: ["am I up to date?", "has mine lapsed", "when do I have to redo it", "is my {course} still in date", "when does {course} run out for me", "am I covered for {course}"]
      done: "Your {course} is valid until June."
  together: ["{course}, {delivery}", "from {booked_date} to {session_date}", "{delivery}, {session_date}", "it's {course} and I'm on the list for {booked_date}", "{course} please, {session_date} if possible, {delivery}"]
  actions:
    - names: [ask_test, assessment_info]
      about: ["user asks whether there is a test", "question on the assessment"]
      say: ["is there a test?", "will I be quizzed at the end", "is it multiple choice", "Do I need 80 percent?", "how are we assessed", "should I revise"]
      reply: "There's a short quiz."
    - names: [ask_retake, if_i_fail]
      about: ["user asks what happens on failing", "question about retakes"]
      say: ["what if I fail?", "do I get another go", "are 2 attempts the limit", "Could I lose my job if I flunk it?", "can I retake it", "is there a second chance"]
      reply: "You can retake it as often as needed."
    - names: [paid_time, counts_as_work]
      about: ["user asks if training time is paid", "whether the course counts as working hours"]
      say: ["is it paid?", "does it count towards my hours", "am I on the clock for this", "If it lands on my day off do I get it back?", "do I have to use holiday", "does it go on my timesheet"]
      reply: "Training is paid working time."
    - names: [grumble_training, waste_of_time]
      about: ["user grumbles about mandatory training", "complains the courses are pointless"]
      say: ["this is pointless", "what a box-ticking exercise", "those videos are from 1995", "I have real work to do, you know.", "death by slideshow", "mandatory training is such a waste"]
      reply: "Noted. We're updating the material."
  facts:
    - {names: [trainer, tutor], about: ["who teaches the course"], nouns: ["trainer's name", "name of the tutor"], say: ["who's teaching it?", "who leads the session"], value: "Priya Nair"}
    - {names: [course_length, duration], about: ["how long the course takes"], nouns: ["course length", "duration"], say: ["how long does it go on?", "is it all day"], value: "3 hours"}
    - {names: [cpd_points, credits], about: ["development points earned"], nouns: ["CPD points", "number of credits"], say: ["how many points is it worth?", "does it earn CPD"], value: "4"}
  chatter: ["my appraisal is coming up", "I've just changed teams", "the reminders keep landing in spam"]

- name: forklift_authorisation
  about: ["Get assessed to drive lift trucks on site", "Plant operator authorisation desk"]
  slots:
    - names: [truck_type, machine, plant_class]
      about: ["type of lift truck", "machine the operator wants to drive"]
      ask: ["Which type of truck?", "What machine is it for?"]
      listed:
        Counterbalance: ["counterbalance", "standard forklift"]
        Reach Truck: ["reach truck", "reach"]
        Powered Pallet Truck: ["powered pallet truck", "PPT", "electric pallet jack"]
        Scissor Lift: ["scissor lift", "scissor", "access platform"]
      say: ["on the {}", "it's for the {}", "the machine is the {}", "{} is the class"]
      answers: ["the {}, that's all we have in our bay", "my team leader said the {}"]
      changes: ["I named the wrong machine, it's the {}"]
    - names: [experience, skill_level, background]
      about: ["operator's level of experience", "how much they have driven before"]
      ask: ["How experienced are you?", "How much have you driven one?"]
      listed:
        novice: ["a novice", "a total beginner", "brand new to it"]
        rusty: ["rusty", "out of practice", "a lapsed driver"]
        experienced: ["experienced", "an old hand", "a daily driver"]
      say: ["I'm {}", "class me as {}", "skill-wise I'm {}", "you'd call me {}"]
      answers: ["{}, if I'm honest", "I'd say I'm {}"]
      changes: ["for experience, better put me as {}"]
    - names: [assessment_time, start_time, slot]
      about: ["time of the assessment", "when the practical begins"]
      ask: ["What time suits?", "When can you be in the yard?"]
      kind: time
      say: ["assess me at {}", "I can be in the yard by {}", "the {} slot", "I'm free from {}"]
      answers: ["{}, once the lorries have gone", "how about {}"]
      changes: ["there's a delivery then, make my slot {}"]
      any: ["any time in my shift"]
    - names: [certificate_number, ticket_no, licence_ref]
      about: ["number of an existing operator certificate", "reference on the outside licence"]
      ask: ["What's the certificate number?", "Can you read me the licence reference?"]
      kind: code
      say: ["certificate {}", "my licence number is {}", "the card reads {}", "ticket ref {}"]
      answers: ["bottom corner says {}", "got it here, {}"]
      changes: ["that was my expired card, the number is {}"]
    - names: [year_passed, issued_in, qualified_year]
      about: ["year the certificate was issued", "when the operator qualified"]
      ask: ["What year did you pass?", "When was it issued?"]
      kind: year
      say: ["I passed in {}", "issued {}", "I've held it since {}", "it dates from {}"]
      answers: ["way back in {}", "{}, at my last firm"]
      changes: ["the issue year is {}, sorry"]
  requests:
    - names: [book_assessment, get_authorised]
      about: ["user wants a driving assessment", "seeks authorisation to operate a truck"]
      slots: [truck_type, experience, assessment_time]
      say: ["I want to be allowed to drive in the warehouse", "how do I get signed off on the trucks?", "Please arrange my practical.", "can I be tested on the {truck_type}", "I'm {experience} and want a go at the {truck_type}", "I'm {experience}, could someone watch me on the {truck_type} at {assessment_time}", "is the instructor free at {assessment_time}?", "{truck_type} sign-off at {assessment_time} please"]
      done: "Report to the yard for your {truck_type} assessment."
    - names: [register_certificate, add_licence]
      about: ["user wants an outside certificate recorded", "adds an existing licence to their file"]
      slots: [truck_type, certificate_number, year_passed]
      say: ["I've already got a ticket from my old job", "put my qualification on file", "can you log my card?", "please record {certificate_number}", "I passed the {truck_type} in {year_passed}, note that down", "{truck_type} card {certificate_number} from {year_passed} for my file"]
      done: "Certificate {certificate_number} is on your file."
  together: ["{truck_type}, {assessment_time}", "{certificate_number}, {year_passed}", "I'm {experience} on the {truck_type}", "{assessment_time} works, and I'm {experience}", "got it in {year_passed} for the {truck_type}, number {certificate_number}"]
  actions:
    - names: [ask_medical, health_check]
      about: ["user asks whether a medical is needed", "question on health requirements"]
      say: ["do I need a medical?", "is there an eye test", "does being colour blind rule me out", "I'm diabetic, does that matter?", "any health requirements", "can I do it with a hearing aid"]
      reply: "There's a short health questionnaire."
    - names: [ask_min_age, age_rule]
      about: ["user asks about the minimum age", "question on age limits"]
      say: ["what's the minimum age?", "is 17 too young", "I was born in 2007, do I qualify", "Can school leavers do it?", "is there an age limit", "would 63 be past it"]
      reply: "Anyone 18 or over can apply."
    - names: [pay_uplift, skill_allowance]
      about: ["user asks if drivers earn more", "question about a skill allowance"]
      say: ["do drivers earn more?", "is there a raise in it", "does my hourly go up", "Is it true it's an extra 50p?", "any allowance for it", "will I see it in my wages"]
      reply: "Drivers get a small hourly allowance."
    - names: [valid_elsewhere, portability]
      about: ["user asks if the authorisation is valid elsewhere", "whether it transfers to other employers"]
      say: ["is it valid elsewhere?", "can I take it with me if I quit", "would an agency accept it", "Does it count at the Leeds branch?", "is it transferable", "is it nationally recognised"]
      reply: "It covers all our sites, but not other firms."
  facts:
    - {names: [assessor, instructor], about: ["who carries out assessments"], nouns: ["assessor's name", "instructor's name"], say: ["who'll be testing me?", "who's the examiner"], value: "Gwen"}
    - {names: [renewal_period, lasts_for], about: ["how long authorisation lasts"], nouns: ["renewal period", "length of validity"], say: ["how long before I have to redo it?", "when would it expire"], value: "3 years"}
    - {names: [speed_limit, site_limit], about: ["speed limit for trucks on site"], nouns: ["site speed limit", "maximum speed"], say: ["how fast can we go?", "what's the limit in the aisles"], value: "5 mph"}
  chatter: ["we're always waiting for someone to move pallets", "the new racking is really tall", "I'd like a change from packing"]

- name: office_facilities_fault
  about: ["Report a fault in the office building", "Facilities helpdesk for staff"]
  slots:
    - names: [fault, defect, problem]
      about: ["what is broken", "the fault being reported"]
      ask: ["What's the problem?", "What needs fixing?"]
      values: ["flickering light", "dripping tap", "jammed door", "blocked sink", "dead socket", "rattling vent", "broken blind", "loose carpet tile", "leaking radiator"]
      say: ["there's a {}", "we've got a {}", "it's a {}", "the {} needs seeing to"]
      answers: ["a {}, and it's driving us mad", "same {} as ever"]
      changes: ["I went and looked, it's really a {}"]
    - names: [floor, level, storey]
      about: ["floor of the building", "level the fault is on"]
      ask: ["Which floor?", "What level is it on?"]
      listed:
        basement: ["the basement", "lower ground", "level minus one"]
        ground: ["the ground floor", "street level"]
        mezzanine: ["the mezzanine", "the mezz", "the half landing"]
        top: ["the top floor", "the highest level", "the penthouse"]
      say: ["the level is {}", "go to {}", "we sit at {}", "send them to {}"]
      answers: ["{}, left out of the lift", "it's {} I'm afraid"]
      changes: ["wrong floor, they want {}"]
    - names: [room, spot, area]
      about: ["room where the fault is", "exact place on the floor"]
      ask: ["Which room?", "Whereabouts exactly?"]
      values: ["kitchenette", "print room", "accessible toilet", "post room", "east stairwell", "breakout area", "shower room", "sales office"]
      say: ["in the {}", "the room is the {}", "you'll find it in the {}", "just inside the {}"]
      answers: ["the {}, far corner", "it's the {}, you can't miss it"]
      changes: ["sorry, the room's the {}"]
    - names: [priority, urgency, severity]
      about: ["how urgent the repair is", "priority of the job"]
      ask: ["How urgent is it?", "What priority?"]
      listed:
        P1: ["an emergency", "critical", "a drop-everything job"]
        P2: ["normal priority", "routine", "a standard job"]
        P3: ["low priority", "minor", "no rush at all"]
      say: ["it's {}", "treat it as {}", "I'd call it {}", "log it as {}"]
      answers: ["{}, in my opinion", "oh, {} really"]
      changes: ["change the urgency, it's {}"]
    - names: [ticket, job_ref, work_order]
      about: ["reference of an earlier report", "work order number"]
      ask: ["What's the ticket number?", "Do you have the job reference?"]
      kind: code
      say: ["ticket {}", "the work order is {}", "I was given ref {}", "it's logged as {}"]
      answers: ["the auto-reply said {}", "{}, from ages ago"]
      changes: ["that's a different ticket, I meant {}"]
  requests:
    - names: [report_fault, log_repair]
      about: ["user reports something broken in the building", "asks for a repair"]
      slots: [fault, floor, room, priority]
      say: ["something's bust up here", "can you send maintenance?", "I'd like to flag an issue with the building.", "{fault} in the {room}", "we need a handyman sent to {floor}", "there's a {fault} in the {room}, {floor}, and it's {priority}", "who do I tell about a {fault}", "the {room} needs attention, it's {priority}"]
      done: "Logged. Someone will see to the {fault}."
    - names: [chase_job, ticket_status]
      about: ["user chases an earlier report", "asks for progress on a repair"]
      slots: [ticket]
      say: ["nobody's been yet", "any update on what I reported?", "still waiting for that fix", "where are we with {ticket}", "has {ticket} been looked at", "nudging you about {ticket}"]
      done: "{ticket} is waiting for a part."
    - names: [close_job, withdraw_report]
      about: ["user wants a report closed", "the repair is no longer needed"]
      slots: [ticket]
      say: ["it's sorted itself out", "no need to send anyone now", "call off the engineer", "you can bin {ticket}", "{ticket} is fixed, mark it done", "scratch {ticket}, false report"]
      done: "{ticket} is closed."
  together: ["{floor}, {room}", "{fault}, {priority}", "a {fault} in the {room}", "it's {priority}, send them to {floor}", "{room}, {floor}, there's a {fault}"]
  actions:
    - names: [ask_diy, fix_it_myself]
      about: ["user asks if they may fix it themselves", "offers to do the repair"]
      say: ["can I fix it myself?", "I've got a screwdriver, shall I have a go", "is there a ladder I could borrow", "It'd take me 5 minutes, am I allowed?", "is DIY frowned upon", "would gaffer tape be OK for now"]
      reply: "Please leave it to the team."
    - names: [ask_presence, need_to_be_there]
      about: ["user asks whether they must be present", "question on being there for the repair"]
      say: ["do I need to be present?", "I'm remote on Fridays, does that matter", "must someone let them in", "Should I hang around?", "can they do it while I'm out", "will they want me to show them"]
      reply: "No, the team has keys."
    - names: [ask_disruption, noise_question]
      about: ["user asks whether the repair will be disruptive", "worry about noise during the work"]
      say: ["will it be noisy?", "is there going to be drilling", "should we move seats while they work", "Will the power go off?", "how disruptive is it", "I've a client call at 3, will they be banging about"]
      reply: "Noisy work is done after hours."
    - names: [send_photo, attach_picture]
      about: ["user offers a photo of the fault", "asks how to attach a picture"]
      say: ["want a photo?", "I took a video, where does it go", "can I attach a picture", "Would a snap help?", "I could show you on camera", "how do I upload 2 images"]
      reply: "Reply to the confirmation with it attached."
  facts:
    - {names: [technician, assigned_to], about: ["technician given the job"], nouns: ["technician's name", "name of the engineer"], say: ["who's coming?", "who has it been given to"], value: "Owen"}
    - {names: [target_fix, due_by], about: ["target time for the fix"], nouns: ["target fix time", "due date"], say: ["what's the turnaround?", "how soon should it be done"], value: "two working days"}
    - {names: [helpdesk_extension, desk_phone], about: ["phone extension of the helpdesk"], nouns: ["helpdesk extension", "facilities phone number"], say: ["what number are facilities on?", "is there an extension I can dial"], value: "4400"}
  chatter: ["this building is showing its age", "everyone assumed someone else had reported it", "we only moved in last spring"]

- name: staff_locker_allocation
  about: ["Get a staff locker or regain entry to one", "Changing room locker service"]
  slots:
    - names: [locker_size, size, compartment]
      about: ["size of locker", "how big a locker is needed"]
      ask: ["What size of locker?", "Cube, half height or full height?"]
      listed:
        cube: ["cube", "little box", "smallest"]
        half_height: ["half height", "medium", "half"]
        full_height: ["full height", "tall", "floor-to-ceiling"]
      say: ["a {} one", "the {} size", "my stuff needs a {} locker", "{} would be ideal"]
      answers: ["{}, going by what I carry", "a {} one if there's a choice"]
      changes: ["I've seen them now and want the {} size"]
      any: ["any size"]
    - names: [locker_room, location, block]
      about: ["where the locker is", "which locker room"]
      ask: ["Which locker room?", "Where in the building?"]
      listed:
        Main Entrance: ["the main entrance", "reception", "the front doors"]
        Cycle Store: ["the cycle store", "the bike shed"]
        Theatre Corridor: ["the theatre corridor", "theatres", "the operating suite"]
        Staff Canteen: ["the staff canteen", "the cafeteria"]
      say: ["by {}", "in the bank near {}", "the ones next to {}", "close to {}"]
      answers: ["{}, I pass it every day", "over by {}"]
      changes: ["I meant the lockers near {}"]
      any: ["anywhere in the building"]
    - names: [needed_for, term, period]
      about: ["how long the locker is needed", "length of the allocation"]
      ask: ["How long do you need it?", "For what period?"]
      kind: duration
      say: ["for {}", "I'm here {}", "my placement lasts {}", "I'd keep it {}"]
      answers: ["{}, then I rotate", "only {} for now"]
      changes: ["my contract's changed, I need it for {}"]
    - names: [locker_number, door_number, unit]
      about: ["number on the locker door", "which locker is the employee's"]
      ask: ["What's the locker number?", "Which number is on the door?"]
      kind: number
      say: ["locker {}", "mine's number {}", "the door says {}", "I've got {} on the fob"]
      answers: ["{}, bottom row", "pretty sure it's {}"]
      changes: ["I was at the wrong door, mine is {}"]
  requests:
    - names: [request_locker, allocate]
      about: ["user wants a locker", "asks to be given a locker"]
      slots: [locker_size, locker_room, needed_for]
      say: ["I've nowhere to put my things", "can I have a locker?", "I'm new and need somewhere for my coat.", "anything free by {locker_room}", "a {locker_size} one for {needed_for} please", "I'd like a {locker_size} one near {locker_room} for {needed_for}", "need somewhere to keep my bag for {needed_for}", "is a {locker_size} one available"]
      done: "You've been given one for {needed_for}."
    - names: [reset_code, forgot_combination]
      about: ["user has forgotten the locker code", "needs the combination reset"]
      slots: [locker_number, locker_room]
      say: ["I can't remember my PIN", "my stuff's stuck inside", "the keypad won't take my code", "I can't get into {locker_number}", "number {locker_number} by {locker_room} won't open for me", "blanked on the digits for mine near {locker_room}"]
      done: "A new code for locker {locker_number} is in your inbox."
    - names: [release_locker, give_up]
      about: ["user no longer needs their locker", "hands a locker back"]
      slots: [locker_number]
      say: ["I've emptied mine", "someone else can have it", "it's my last day so take it back", "I'm finished with {locker_number}", "free up {locker_number}", "number {locker_number} is vacant now"]
      done: "Locker {locker_number} is released."
  together: ["{locker_size}, by {locker_room}", "{locker_number}, near {locker_room}", "{locker_size} for {needed_for}", "close to {locker_room} please, I'm here {needed_for}", "for {needed_for}, a {locker_size} one, {locker_room} end"]
  actions:
    - names: [ask_banned_items, what_can_i_store]
      about: ["user asks what may be stored", "question on banned items"]
      say: ["what can't I store?", "is food OK in there", "can an e-bike battery go in", "May I leave wet towels for 2 days?", "are any items banned", "is deodorant spray allowed"]
      reply: "No food, batteries or medicines."
    - names: [ask_searches, inspection_policy]
      about: ["user asks whether lockers are searched", "question about inspections"]
      say: ["do they get searched?", "can security look inside", "who holds a master key", "Would I be warned before it's opened?", "are there inspections", "can my boss go through it"]
      reply: "Only with you present."
    - names: [ask_liability, theft_cover]
      about: ["user asks who is liable for theft", "question on insurance of contents"]
      say: ["who's liable for theft?", "if my wallet vanishes do I get it back", "are contents insured", "Would a 300 pound watch be covered?", "is it at my own risk", "would you reimburse me after a break-in"]
      reply: "Items are left at your own risk."
    - names: [decorate, stickers_ok]
      about: ["user asks about decorating the locker", "wants to personalise it"]
      say: ["can I decorate it?", "are stickers OK", "may I put up a mirror", "Could I tape a photo of my kids inside?", "can I add a hook", "is personalising allowed"]
      reply: "Magnets only, please."
  facts:
    - {names: [deposit, bond], about: ["deposit for a locker"], nouns: ["deposit amount", "size of the bond"], say: ["is there a deposit?", "do I put any money down"], value: "5"}
    - {names: [lock_brand, lock_type], about: ["kind of lock fitted"], nouns: ["lock type", "kind of lock"], say: ["what sort of lock is it?", "do I bring a padlock"], value: "digital keypad"}
    - {names: [clear_out_day, annual_clean], about: ["date of the yearly clear-out"], nouns: ["clear-out date", "date of the deep clean"], say: ["when do they all get emptied?", "when's the yearly clean"], value: "1 August"}
  chatter: ["the changing room is packed at handover", "I carry far too much around", "this place is a maze"]

- name: purchase_requisition
  about: ["Raise and track purchase requests", "Procurement assistant for employees"]
  slots:
    - names: [goods, item, description]
      about: ["what is being bought", "goods on the requisition"]
      ask: ["What do you need to buy?", "What are the goods?"]
      values: ["label printers", "torque wrenches", "display stands", "barcode scanners", "pipettes", "shelving units", "projectors", "two-way radios", "step ladders"]
      say: ["we need {}", "it's for {}", "the goods are {}", "I'm buying {}"]
      answers: ["{}, ours have had it", "some {} for the new site"]
      changes: ["change the item to {}"]
    - names: [quantity, units, qty]
      about: ["number of units", "how many to buy"]
      ask: ["How many?", "What quantity?"]
      kind: count
      say: ["{} units", "qty {}", "we'd want {} of them", "{} in all"]
      answers: ["{}, one per bench", "{} to begin with"]
      changes: ["amend the quantity to {}"]
    - names: [unit_price, price_each, item_cost]
      about: ["price of one unit", "cost per item"]
      ask: ["What's the price each?", "How much per unit?"]
      kind: money
      say: ["{} each", "they're {} apiece", "unit price {}", "quoted at {} per item"]
      answers: ["the quote says {}", "{} before tax"]
      changes: ["the rep came back, it's {} each now"]
    - names: [shipping_cost, carriage, freight]
      about: ["delivery charge on the order", "cost of shipping"]
      ask: ["How much is shipping?", "What's the carriage charge?"]
      kind: money
      say: ["{} for delivery", "shipping is {}", "carriage comes to {}", "they add {} freight"]
      answers: ["a flat {}, cheeky really", "{} on top"]
      changes: ["the delivery charge has gone to {}"]
    - names: [budget_line, funded_from, account]
      about: ["budget the purchase comes from", "which pot pays"]
      ask: ["Which budget?", "What's it funded from?"]
      listed:
        CAPEX: ["capex", "capital", "fixed assets"]
        OPEX: ["opex", "running costs", "day-to-day"]
        Research Grant: ["research grant", "grant", "funder's"]
      say: ["out of the {} budget", "charge the {} line", "it's {} money", "use the {} pot"]
      answers: ["{}, there's some left", "my director said {}"]
      changes: ["finance want it on the {} budget"]
    - names: [requisition_number, req_id, pr_number]
      about: ["number of an existing requisition", "reference of the request"]
      ask: ["What's the requisition number?", "Which reference?"]
      kind: digits
      say: ["requisition {}", "the PR number is {}", "my reference is {}", "req no. {}"]
      answers: ["it came back as {}", "let me look, {}"]
      changes: ["wrong req, it's {}"]
  requests:
    - names: [raise_requisition, new_purchase]
      about: ["user wants to raise a purchase request", "needs something bought for work"]
      slots: [goods, quantity, unit_price, shipping_cost, budget_line]
      say: ["I need to buy something for the team", "can you start a PO?", "We've had a quote and would like to go ahead.", "we need {quantity} {goods}", "{goods} at {unit_price} each please", "order {quantity} {goods} at {unit_price} apiece plus {shipping_cost} delivery", "I want to spend some of the {budget_line} budget", "get us {goods} from the {budget_line} pot"]
      done: "Your request for {goods} has gone for approval."
    - names: [track_requisition, approval_status]
      about: ["user asks about a request's progress", "checks whether it is approved"]
      slots: [requisition_number]
      say: ["has my order been signed off?", "where's my PO got to", "is it stuck somewhere", "any movement on {requisition_number}", "did {requisition_number} go through?", "chasing {requisition_number}"]
      done: "{requisition_number} is approved."
    - names: [cancel_requisition, withdraw_purchase]
      about: ["user wants to cancel a request", "withdraws a purchase"]
      slots: [requisition_number]
      say: ["we don't need that order now", "stop my PO", "I raised one by mistake", "kill {requisition_number}", "please pull {requisition_number}", "{requisition_number} is a duplicate, delete it"]
      done: "{requisition_number} is cancelled."
  together: ["{quantity} at {unit_price}", "{unit_price} each, {shipping_cost} shipping", "{goods}, on {budget_line}", "{quantity} {goods}, carriage is {shipping_cost}", "delivery's {shipping_cost} and they're {unit_price} a go, all from {budget_line}"]
  actions:
    - names: [ask_quotes_needed, tender_rule]
      about: ["user asks how many quotes are needed", "question on competitive tendering"]
      say: ["how many quotes do I need?", "must I shop around", "is it still 3 bids", "Can I go with the first firm I rang?", "does this have to be tendered", "do you want comparisons"]
      reply: "Three quotes above 5,000, otherwise one."
    - names: [ask_any_vendor, approved_list]
      about: ["user asks which vendors may be used", "question on the approved supplier list"]
      say: ["which vendors can I use?", "is eBay allowed", "is there an approved list", "Can I get it from my cousin's shop?", "are we tied to the catalogue", "who are we allowed to deal with"]
      reply: "Use the approved list on the intranet."
    - names: [year_end_cutoff, last_order_date]
      about: ["user asks about the year-end cut-off", "question on the last date for orders"]
      say: ["when's the year-end cut-off?", "does unspent money vanish on 31 March", "when do the books close", "Will this land in the current financial period?", "what's the last date for orders", "can leftover funds roll over"]
      reply: "Orders close two weeks before year end."
    - names: [complain_process, red_tape]
      about: ["user complains about the purchasing process", "frustration with red tape"]
      say: ["this process is ridiculous", "so much red tape", "I could've walked to the shop by now", "It took 6 signatures to get a kettle.", "why so many hoops", "purchasing here is painfully slow"]
      reply: "I understand. I'll pass that on."
  facts:
    - {names: [buyer, procurement_contact], about: ["buyer handling the request"], nouns: ["buyer's name", "procurement contact"], say: ["who in purchasing has it?", "which buyer deals with us"], value: "Sunil"}
    - {names: [budget_remaining, balance], about: ["money left in the budget"], nouns: ["remaining budget", "budget balance"], say: ["how much have we got left?", "what's still in the pot"], value: "8,200"}
    - {names: [delivery_point, goods_in], about: ["where orders are delivered"], nouns: ["delivery point", "drop-off location"], say: ["where will it be delivered?", "which door does it come to"], value: "loading bay B"}
  chatter: ["we've been making do for months", "my predecessor used to handle all this", "the team's doubled in size"]

- name: new_supplier_setup
  about: ["Add a supplier to the purchasing system", "Vendor records assistant"]
  slots:
    - names: [supplier, vendor_name, company]
      about: ["name of the supplier", "company being set up or changed"]
      ask: ["What's the supplier called?", "Which company?"]
      values: ["Birchwood Packaging", "Norvale Ltd", "Apex Fasteners", "Tidy Crew", "Kestrel Labs", "Holm and Daughters", "BlueArc Media", "Orbit Freight"]
      say: ["they're called {}", "the vendor is {}", "they trade as {}", "the firm's {}"]
      answers: ["{}, that's how it's on the letterhead", "a small outfit called {}"]
      changes: ["the registered name is {}, use that"]
    - names: [country, registered_in, jurisdiction]
      about: ["country the supplier is registered in", "where the vendor is based"]
      ask: ["Which country are they in?", "Where are they registered?"]
      kind: country
      say: ["based in {}", "they're registered in {}", "they invoice from {}", "head office is in {}"]
      answers: ["{}, going by their website", "over in {}"]
      changes: ["the legal entity turns out to be in {}"]
    - names: [terms, credit_terms, invoice_terms]
      about: ["credit terms agreed", "how soon invoices fall due"]
      ask: ["What terms were agreed?", "When do their invoices fall due?"]
      listed:
        Prepaid: ["prepaid", "up front", "in advance"]
        Net 14: ["net 14", "a fortnight", "two weeks"]
        Net 30: ["net 30", "30 days", "one month"]
        Net 60: ["net 60", "sixty days", "two months"]
      say: ["terms are {}", "we agreed {}", "they want {} on invoices", "set the terms to {}"]
      answers: ["{}, they wouldn't budge", "the contract says {}"]
      changes: ["I renegotiated the terms to {}"]
    - names: [orders_email, sales_contact, po_address]
      about: ["email that orders are sent to", "supplier's sales address"]
      ask: ["Where do orders go?", "What's their sales email?"]
      kind: email
      say: ["orders go to {}", "their sales desk is {}", "send POs to {}", "the rep's email is {}"]
      answers: ["{}, they answer quickly", "the card says {}"]
      changes: ["orders should go to {} instead"]
    - names: [accounts_email, billing_contact, statement_address]
      about: ["email of the supplier's accounts team", "address for invoice queries"]
      ask: ["What's their accounts email?", "Where do invoice queries go?"]
      kind: email
      say: ["their accounts team is {}", "invoice queries to {}", "billing contact {}", "their bookkeeper is on {}"]
      answers: ["it's {} on the invoice footer", "I believe {}"]
      changes: ["their accounts address is really {}"]
    - names: [personal_link, conflict_of_interest, related_party]
      about: ["whether the employee has a personal link to the supplier", "a conflict of interest exists"]
      ask: ["Do you have any personal link to them?", "Is there a conflict of interest?"]
      yes_no:
        "yes": ["I should declare my brother works there", "I do have a personal connection", "I own shares in them"]
        "no": ["no conflict of interest", "I've no ties to them", "nothing to declare"]
  requests:
    - names: [add_supplier, onboard_vendor]
      about: ["user wants a new supplier set up", "adds a vendor to the system"]
      slots: [supplier, country, terms, orders_email, accounts_email, personal_link]
      say: ["the firm I want isn't in the dropdown", "we're starting with a new company", "How do I get someone onto our books?", "please create {supplier}", "I want to start buying from {supplier} in {country}", "register {supplier}, {country}, terms {terms}, orders to {orders_email}", "got a new outfit in {country} to put on", "{supplier} need an account, we agreed {terms}"]
      done: "{supplier} will get an onboarding form."
    - names: [change_terms, amend_vendor]
      about: ["user wants a supplier's terms changed", "amends credit terms on a record"]
      slots: [supplier, terms]
      say: ["one of our vendors has new conditions", "the due dates on a record are wrong", "I need to edit credit terms", "move {supplier} to {terms}", "{supplier} have renegotiated", "an existing account should now be {terms}"]
      done: "{supplier} is now on {terms}."
  together: ["{supplier}, {country}", "orders {orders_email}, accounts {accounts_email}", "{terms}, and they're in {country}", "it's {supplier} and we settled on {terms}", "billing is {accounts_email} but POs go to {orders_email}"]
  actions:
    - names: [ask_vetting, due_diligence]
      about: ["user asks what checks are run", "question about vetting suppliers"]
      say: ["what checks do you run?", "will you look at their credit score", "do they get screened for sanctions", "Does anyone make sure they're legit?", "how does vetting work", "do you take up 2 references"]
      reply: "We run credit and sanctions checks."
    - names: [ask_paperwork, forms_required]
      about: ["user asks what paperwork the supplier must send", "question about required forms"]
      say: ["what paperwork must they send?", "do you want a W-9", "is an insurance certificate needed", "Should I warn them to dig anything out?", "which forms do they fill in", "must they sign an NDA"]
      reply: "A tax form and proof of insurance."
    - names: [order_meanwhile, jump_ahead]
      about: ["user asks if they can order before setup finishes", "wants to start early"]
      say: ["can I order in the meantime?", "may they begin work on Monday regardless", "do I really have to wait", "Could I give a verbal go-ahead?", "can we start before it's finished", "is there a temporary workaround"]
      reply: "Please wait until they're approved."
    - names: [gift_policy, hospitality_rule]
      about: ["user asks about gifts from suppliers", "question on hospitality rules"]
      say: ["can I accept gifts?", "they sent a hamper, may I keep it", "is it OK if the rep buys lunch", "What about match tickets worth 80 euros?", "what's the hospitality rule", "do freebies have to be logged"]
      reply: "Log anything over 25 in the gift register."
  facts:
    - {names: [vendor_id, supplier_code], about: ["code given to the supplier"], nouns: ["vendor ID", "supplier code"], say: ["what's their code in the system?", "what ID do I search for"], value: "V-20931"}
    - {names: [setup_time, turnaround], about: ["how long setup takes"], nouns: ["turnaround time", "setup time"], say: ["how long until they're live?", "is it a quick job"], value: "5 working days"}
    - {names: [record_owner, data_steward], about: ["who maintains the record"], nouns: ["record owner", "name of the data steward"], say: ["who looks after their record?", "whose desk does this land on"], value: "Ines"}
  chatter: ["we met them at a trade fair", "the last lot kept letting us down", "their samples were impressive"]

- name: near_miss_report
  about: ["Report a near miss at work", "Health and safety reporting line of a factory"]
  slots:
    - names: [hazard, danger, cause]
      about: ["hazard that nearly caused harm", "what the danger was"]
      ask: ["What was the hazard?", "What nearly caused an accident?"]
      values: ["trailing cable", "falling box", "reversing van", "wet floor", "missing guard", "leaning stack", "frayed sling", "swinging load", "broken step"]
      say: ["it was a {}", "the hazard was a {}", "a {} almost got someone", "all down to a {}"]
      answers: ["a {}, gave me a real fright", "that {} again"]
      changes: ["the real danger was a {}, put that"]
    - names: [place, location, site_area]
      about: ["where it happened", "area of the site"]
      ask: ["Where did it happen?", "Which area?"]
      listed:
        loading_dock: ["the loading dock", "the dock", "the lorry bay"]
        paint_shop: ["the paint shop", "the spray booths"]
        assembly_hall: ["the assembly hall", "assembly", "the production line"]
        car_park: ["the car park", "the parking lot"]
      say: ["at {}", "it happened by {}", "I was walking through {}", "the location was {}"]
      answers: ["{}, near the door", "right in the middle of {}"]
      changes: ["strictly speaking the spot was {}"]
    - names: [time_seen, when, event_time]
      about: ["time of the near miss", "when it happened"]
      ask: ["What time was it?", "When did it happen?"]
      kind: time
      say: ["it happened at {}", "around {}", "the clock said {}", "this was about {}"]
      answers: ["{} or thereabouts", "must have been {}, I'd just had my break"]
      changes: ["it was nearer {}, now I think"]
    - names: [potential_harm, worst_case, severity]
      about: ["how bad it could have been", "worst likely outcome"]
      ask: ["How bad could it have been?", "What was the worst likely outcome?"]
      listed:
        Minor: ["minor", "a scratch", "a few bruises"]
        Serious: ["serious", "a hospital job", "broken bones"]
        Fatal: ["fatal", "deadly", "a death"]
      say: ["it could have been {}", "worst case, {}", "a second later and it's {}", "I'd rate the potential as {}"]
      answers: ["{}, no exaggeration", "realistically {}"]
      changes: ["on reflection the worst case was {}"]
    - names: [made_safe, hazard_removed, area_secured]
      about: ["whether the hazard has been made safe", "the danger is dealt with"]
      ask: ["Has it been made safe?", "Is the danger dealt with?"]
      yes_no:
        "yes": ["we've made it safe", "I coned it off", "it's been dealt with"]
        "no": ["it's still like that", "nobody has made it safe", "the danger's there right now"]
    - names: [anonymous, hide_name, confidential]
      about: ["whether the report is anonymous", "reporter wants their name withheld"]
      ask: ["Do you want to stay anonymous?", "Shall I leave your name off?"]
      yes_no:
        "yes": ["keep my name out of it", "make it anonymous", "I don't want anyone knowing it was me"]
        "no": ["you can put my name on it", "no need for anonymity", "I'm happy to be identified"]
  requests:
    - names: [report_near_miss, log_close_call]
      about: ["user reports a near miss", "something almost caused an accident"]
      slots: [hazard, place, time_seen, potential_harm, made_safe, anonymous]
      say: ["someone almost got hurt just now", "that was a close one, I should log it", "I'd like to raise a safety observation.", "narrow escape at {place}", "a {hazard} nearly had me at {time_seen}", "at {time_seen} a {hazard} by {place} could have been {potential_harm}", "you should know about a {hazard} at {place}", "we had a scare that might have been {potential_harm}"]
      done: "Thank you. The {hazard} has been reported."
  together: ["{place}, {time_seen}", "{hazard}, could've been {potential_harm}", "a {hazard} over at {place}", "about {time_seen}, and worst case {potential_harm}", "it was {time_seen}, I was at {place} and there was this {hazard}"]
  actions:
    - names: [ask_blame, will_someone_be_punished]
      about: ["user asks whether anyone will be blamed", "worry about punishment"]
      say: ["will anyone be blamed?", "I don't want to get Steve sacked, will I", "is this grassing", "Does somebody get a warning over this?", "will they be punished", "is my mate in trouble"]
      reply: "Reports are for learning, not blame."
    - names: [ask_feedback, hear_outcome]
      about: ["user asks if they will hear the outcome", "wants feedback on the report"]
      say: ["will I hear the outcome?", "does anyone get back to me", "how will I know what was decided", "Do the findings get shared?", "do I get feedback", "is it posted on the board after 30 days"]
      reply: "Outcomes go on the safety board weekly."
    - names: [what_qualifies, definition_question]
      about: ["user asks what counts as a near miss", "unsure whether something is reportable"]
      say: ["what counts as a near miss?", "is this too trivial to bother you with", "do you want the small stuff as well", "Where's the line between this and an accident?", "what's the definition", "does it qualify if I only heard about it"]
      reply: "If it could have hurt someone, tell us."
    - names: [suggest_fix, safety_idea]
      about: ["user suggests a safety improvement", "offers an idea for prevention"]
      say: ["I suggest a mirror on that corner", "we ought to paint walkways", "better lighting would help", "Why not put up 2 barriers?", "here's an idea, make it one-way", "a warning sign would solve it"]
      reply: "Good idea, I've added it."
  facts:
    - {names: [safety_rep, area_rep], about: ["safety representative for the area"], nouns: ["safety rep's name", "name of the area rep"], say: ["who's our safety rep?", "who covers that area"], value: "Lorna"}
    - {names: [report_number, log_id], about: ["reference of the report"], nouns: ["report number", "log reference"], say: ["what's it logged under?", "is there a reference"], value: "NM-318"}
    - {names: [days_accident_free, safe_days], about: ["days since the last accident"], nouns: ["accident-free count", "number of safe days"], say: ["how long since the last accident?", "what's the counter on"], value: "142 days"}
  chatter: ["my heart's still thumping", "everyone's rushing this week", "I've worked here eleven years"]

- name: accident_book_entry
  about: ["Record an injury at work", "Digital accident book"]
  slots:
    - names: [injured_person, casualty, who_was_hurt]
      about: ["person who was injured", "name of the casualty"]
      ask: ["Who was hurt?", "What's the injured person's name?"]
      kind: person
      say: ["{} got hurt", "the casualty is {}", "it happened to {}", "the injured one is {}"]
      answers: ["poor {} from the bakery section", "{}, one of our temps"]
      changes: ["I mixed them up, the one hurt was {}"]
    - names: [witness, seen_by, onlooker]
      about: ["person who saw the accident", "name of the witness"]
      ask: ["Who saw it?", "Was there a witness?"]
      kind: person
      say: ["{} saw it", "the witness is {}", "{} was standing right there", "seen by {}"]
      answers: ["{} had the best view", "only {}, as far as I know"]
      changes: ["put {} as the witness, the other had their back turned"]
    - names: [injury, injury_type, harm]
      about: ["type of injury", "what harm was done"]
      ask: ["What kind of injury?", "What harm was done?"]
      listed:
        cut: ["cut", "gash", "laceration"]
        burn: ["burn", "scald"]
        sprain: ["sprain", "twist", "strain"]
        bruise: ["bruise", "knock", "bump"]
        fracture: ["fracture", "broken bone"]
      say: ["it's a {}", "they got a {}", "the injury is a {}", "looks like a nasty {}"]
      answers: ["a {}, from what I could see", "the first aider called it a {}"]
      changes: ["the injury's turned out to be a {}"]
    - names: [body_part, injured_area, where_on_body]
      about: ["part of the body injured", "where on the body"]
      ask: ["Which part of the body?", "Where were they hurt?"]
      values: ["left thumb", "right ankle", "lower back", "forehead", "wrist", "shin", "right forearm", "shoulder", "big toe"]
      say: ["to the {}", "on their {}", "it caught the {}", "the {} took it"]
      answers: ["the {}, mostly", "just the {} thankfully"]
      changes: ["correction, the body part is the {}"]
    - names: [sent_home, left_work, stopped_working]
      about: ["whether the person had to leave work", "casualty went home"]
      ask: ["Did they have to leave work?", "Were they sent home?"]
      yes_no:
        "yes": ["we sent them home", "they couldn't finish the shift", "they had to leave"]
        "no": ["they carried on working", "they stayed till the end", "no time was lost"]
  requests:
    - names: [record_injury, new_entry]
      about: ["user wants to record an injury", "makes an accident book entry"]
      slots: [injured_person, witness, injury, body_part, sent_home]
      say: ["someone's been hurt and I need to write it up", "one for the accident book", "We had a mishap in the stockroom earlier.", "{injured_person} has had an accident", "need to log a {injury} to the {body_part}", "{injured_person} got a {injury} on the {body_part} and {witness} saw it", "writing up a {injury}", "{witness} watched {injured_person} take a tumble"]
      done: "The entry for {injured_person} is saved."
    - names: [request_copy, get_record]
      about: ["user wants a copy of an entry", "asks for the accident record"]
      slots: [injured_person]
      say: ["can I have a printout of the report?", "the union wants to see what was written", "send me the PDF", "I need the paperwork on the accident {injured_person} had", "pull the page about {injured_person}", "email me what we filed when {injured_person} was hurt"]
      done: "I've sent you the entry for {injured_person}."
  together: ["{injury}, {body_part}", "{injured_person} was hurt, {witness} saw", "{injured_person}, a {injury}", "it was the {body_part}, and {witness} can back that up", "{witness} was watching when {injured_person} got the {injury}"]
  actions:
    - names: [ask_regulator, must_notify]
      about: ["user asks if the regulator must be told", "question on legal reporting"]
      say: ["do we tell the regulator?", "is this RIDDOR", "does OSHA need to know", "Isn't there something about 7 days off?", "is it legally reportable", "will an inspector turn up"]
      reply: "The safety team decides and notifies them."
    - names: [ask_family_told, next_of_kin]
      about: ["user asks about telling the family", "question on contacting next of kin"]
      say: ["should I tell their family?", "who rings the husband", "where do I find next of kin", "Does anyone let their parents know?", "ought I to phone home for them", "is there an emergency contact I should use"]
      reply: "HR will call if they'd like that."
    - names: [restock_kit, first_aid_supplies]
      about: ["user says the first aid kit needs restocking", "asks for more supplies"]
      say: ["the first aid kit needs restocking", "we used the last 3 plasters", "can we get more bandages", "The green box is nearly empty.", "no ice packs left", "who tops up the supplies"]
      reply: "A refill is on its way."
    - names: [sick_pay_question, wages_while_off]
      about: ["user asks about pay after an injury", "question on sick pay"]
      say: ["is there sick pay for this?", "would they lose money by resting", "do temps get anything while recovering", "Would 2 weeks off be unpaid?", "are wages covered", "does the firm make up lost earnings"]
      reply: "Work injuries are on full pay."
  facts:
    - {names: [entry_number, page_ref], about: ["number of the entry"], nouns: ["entry number", "page reference"], say: ["what number is this entry?", "what do I quote if asked"], value: "A-0772"}
    - {names: [retention, kept_for], about: ["how long entries are kept"], nouns: ["retention period", "storage period"], say: ["how long is it kept?", "when does it get deleted"], value: "3 years"}
    - {names: [investigator, reviewed_by], about: ["who investigates the accident"], nouns: ["investigator's name", "name of the reviewer"], say: ["who looks into it?", "who'll be following up"], value: "Martin Oakes"}
  chatter: ["it all happened so fast", "I've never filled one of these in", "everyone's a bit shaken"]

- name: door_access_change
  about: ["Change what a staff pass opens", "Building security self-service"]
  slots:
    - names: [add_zone, area_wanted, grant_area]
      about: ["area the employee needs access to", "zone to add to the pass"]
      ask: ["Which area do you need to get into?", "What should I add to your pass?"]
      listed:
        Server Room: ["the server room", "the comms room", "the data hall"]
        Clean Lab: ["the clean lab", "the laboratory"]
        Records Archive: ["the records archive", "the archive", "the file store"]
        Roof Plant: ["the roof plant", "the rooftop"]
      say: ["I need to get into {}", "add {}", "let my pass open {}", "grant me {}"]
      answers: ["{}, I keep having to knock", "my new job takes me to {}"]
      changes: ["the one to add is {}, sorry"]
    - names: [remove_zone, area_dropped, revoke_area]
      about: ["area the employee no longer needs", "zone to take off the pass"]
      ask: ["Which area should come off?", "What don't you need any more?"]
      listed:
        Server Room: ["the server room", "the comms room", "the data hall"]
        Clean Lab: ["the clean lab", "the laboratory"]
        Records Archive: ["the records archive", "the archive", "the file store"]
        Roof Plant: ["the roof plant", "the rooftop"]
      say: ["take off {}", "I no longer need {}", "revoke {}", "I'm done with {}"]
      answers: ["{}, haven't been there in months", "you can drop {}"]
      changes: ["it's {} that should be removed"]
    - names: [pass_number, card_id, badge_no]
      about: ["number on the staff pass", "ID of the access card"]
      ask: ["What's your pass number?", "Which number is on the card?"]
      kind: digits
      say: ["my pass is {}", "card number {}", "the badge has {} on the back", "badge ID {}"]
      answers: ["under my photo it says {}", "{}, if I'm reading it right"]
      changes: ["that was my old card, this one's {}"]
    - names: [sponsor, authorised_by, approving_manager]
      about: ["manager who authorises the change", "who vouches for the access"]
      ask: ["Who's authorising this?", "Which manager will vouch for it?"]
      kind: person
      say: ["{} approved it", "my sponsor is {}", "{} will vouch for me", "authorised by {}"]
      answers: ["{}, my new line manager", "check with {}"]
      changes: ["they're on leave, so {} is approving"]
    - names: [out_of_hours, evenings_weekends, extended_hours]
      about: ["whether access is needed out of hours", "pass should work at night and weekends"]
      ask: ["Do you need it out of hours?", "Should it work nights and weekends?"]
      yes_no:
        "yes": ["including nights and weekends", "I get called in at all hours", "it must work out of hours"]
        "no": ["working hours only", "I'm never here after dark", "no weekend access needed"]
  requests:
    - names: [change_access, update_zones]
      about: ["user wants their door access changed", "asks for different zones on a pass"]
      slots: [add_zone, remove_zone, pass_number, sponsor, out_of_hours]
      say: ["I've moved teams and the doors don't know", "my badge opens the wrong places", "Could you reprogram my card?", "I can't get into {add_zone}", "give me {add_zone} in place of {remove_zone}", "on pass {pass_number} drop {remove_zone} and add {add_zone}, {sponsor} has agreed", "{sponsor} says I should have {add_zone}", "I shouldn't still have {remove_zone}"]
      done: "Once {sponsor} confirms, your pass will open {add_zone}."
    - names: [block_pass, report_lost_card]
      about: ["user has lost their pass", "wants a card blocked"]
      slots: [pass_number]
      say: ["I can't find my badge anywhere", "my lanyard was stolen", "I dropped it on the bus", "deactivate {pass_number}", "card {pass_number} has gone missing", "please stop {pass_number} before someone uses it"]
      done: "Pass {pass_number} is blocked."
  together: ["add {add_zone}, remove {remove_zone}", "{pass_number}, approved by {sponsor}", "I need {add_zone}, card's {pass_number}", "{sponsor} wants me out of {remove_zone}", "lose {remove_zone}, gain {add_zone}, and ask {sponsor}"]
  actions:
    - names: [ask_escort, bring_someone_in]
      about: ["user asks about escorting others in", "question on taking someone through a door"]
      say: ["can I escort someone in?", "may a contractor come through with me", "is holding the door for Pete OK", "Could I show 2 students round?", "what's the rule on tailgating", "can my trainee follow me inside"]
      reply: "Only if they're signed in and stay with you."
    - names: [ask_lending, share_pass]
      about: ["user asks about lending their pass", "question on sharing a card"]
      say: ["can I lend my pass?", "could a teammate use mine while I'm away", "is sharing a card OK", "May I hand it over for 10 minutes?", "can we keep one in the drawer for everybody", "what if a colleague borrows it"]
      reply: "Never lend your pass."
    - names: [swipe_logs, tracking_question]
      about: ["user asks whether swipes are logged", "concern about being tracked"]
      say: ["are swipes logged?", "can my boss see when I arrive", "is this used for timekeeping", "Do you keep a history of where I go?", "am I being tracked", "who sees the entry data"]
      reply: "Logs are used for security only."
    - names: [new_photo, retake_picture]
      about: ["user wants a new photo on the pass", "asks to change their picture"]
      say: ["can I get a new photo?", "my mugshot is from 2009", "I look nothing like that now", "Could I send in a selfie?", "I hate my picture", "the face has worn off, can it be reprinted"]
      reply: "Drop by security for a new photo."
  facts:
    - {names: [pass_expiry, valid_until], about: ["expiry date of the pass"], nouns: ["expiry date", "end date of my pass"], say: ["when does my card run out?", "how long is it valid"], value: "31 January"}
    - {names: [security_office, pass_office], about: ["where the pass office is"], nouns: ["pass office location", "security office room"], say: ["where's the pass office?", "where do I find security"], value: "room G04"}
    - {names: [activation_delay, takes_effect], about: ["how soon changes take effect"], nouns: ["activation time", "delay before it works"], say: ["when will it kick in?", "is it instant"], value: "within an hour"}
  chatter: ["that red beep is so embarrassing", "the reorg has moved everyone", "I'm still learning my way round"]

- name: workstation_assessment
  about: ["Arrange a desk assessment or ergonomic equipment", "Occupational ergonomics assistant"]
  slots:
    - names: [discomfort, sore_area, symptom_site]
      about: ["where the employee feels discomfort", "part of the body that aches"]
      ask: ["Where's the discomfort?", "What aches?"]
      listed:
        neck: ["neck", "nape"]
        back: ["back", "spine", "lumbar region"]
        wrists: ["wrists", "hands and forearms"]
        eyes: ["eyes", "eyeballs"]
        legs: ["legs", "knees", "thighs"]
      say: ["I feel it in my {}", "the ache is in my {}", "trouble with my {}", "by evening it's my {} I notice"]
      answers: ["my {}, mostly after lunch", "it's the {} more than anything"]
      changes: ["the worst pain is really in my {}"]
    - names: [work_location, desk_place, setting]
      about: ["where the employee works", "location of the desk"]
      ask: ["Where do you work?", "Home, office or both?"]
      listed:
        Home: ["at home", "remotely", "from my spare room"]
        Office: ["in the office", "on site", "at HQ"]
        Hybrid: ["hybrid", "in both places", "half here and half at home"]
      say: ["I work {}", "I do my job {}", "these days I'm working {}", "my contract has me working {}"]
      answers: ["{}, since the reshuffle", "{} at the moment"]
      changes: ["from next month I'll be working {}, use that"]
    - names: [screen_hours, hours_per_day, daily_use]
      about: ["hours a day at the screen", "daily time at the desk"]
      ask: ["How many hours a day are you at the screen?", "How long do you sit each day?"]
      kind: count
      say: ["{} hours a day at the screen", "I sit for {} hours daily", "I type about {} hours each day", "screen time is {} hours"]
      answers: ["{}, more at month end", "embarrassingly, {}"]
      changes: ["my daily hours are closer to {}"]
    - names: [aid, equipment, ergonomic_item]
      about: ["ergonomic item requested", "equipment that would help"]
      ask: ["Which item would you like?", "What equipment do you need?"]
      values: ["footrest", "vertical mouse", "monitor arm", "split keyboard", "standing desk", "laptop riser", "kneeling chair", "document holder"]
      say: ["I'd like a {}", "a {} would help", "please supply a {}", "the item is a {}"]
      answers: ["a {}, I tried a colleague's", "my physio recommends a {}"]
      changes: ["could I have a {} instead of that"]
  requests:
    - names: [book_assessment, desk_check]
      about: ["user wants a workstation assessment", "asks for their desk setup to be checked"]
      slots: [discomfort, work_location, screen_hours]
      say: ["can someone look at how I sit?", "I need a DSE review", "My setup is making me ache.", "my desk is wrecking my {discomfort}", "I work {work_location} and want my setup looked at", "{screen_hours} hours a day {work_location} is hurting my {discomfort}, can an expert come", "I sit {screen_hours} hours daily and would like advice", "could somebody see why I get pain in my {discomfort}"]
      done: "An assessor will be in touch this week."
    - names: [order_aid, request_equipment]
      about: ["user wants ergonomic equipment", "orders a desk aid"]
      slots: [aid, work_location]
      say: ["I know what kit I need", "can I get something from the ergo catalogue?", "I'd like a gadget to make my desk comfier", "send me a {aid}", "I work {work_location} and need a {aid}", "any chance of a {aid}"]
      done: "Your {aid} is ordered."
  together: ["{discomfort}, {screen_hours} hours a day", "a {aid}, I work {work_location}", "{work_location}, about {screen_hours} hours", "it's my {discomfort} and I work {work_location}", "{screen_hours} hours, {work_location}, and my {discomfort} can tell"]
  actions:
    - names: [ask_doctors_note, evidence_needed]
      about: ["user asks if a doctor's note is needed", "question about medical evidence"]
      say: ["do I need a doctor's note?", "must I prove it", "will you want a letter from my GP", "Is my word enough?", "any evidence required", "would a scan from 2021 be useful"]
      reply: "No note is needed."
    - names: [ask_confidential, who_sees_it]
      about: ["user asks whether it is confidential", "worry about who sees health details"]
      say: ["is this confidential?", "will my manager find out", "does HR get a copy", "Could it affect my promotion if people knew?", "who sees my answers", "does it stay between us"]
      reply: "Only the recommendations are shared."
    - names: [stretch_tips, exercises]
      about: ["user asks for stretches", "wants exercises to do at the desk"]
      say: ["any stretches I can do?", "should I get up every 30 minutes", "got exercises for the meantime", "Would yoga help?", "how do I loosen up between calls", "is there a quick routine"]
      reply: "There's a five-minute routine on the intranet."
    - names: [keep_equipment, ownership_question]
      about: ["user asks who owns the equipment", "whether they keep it on leaving"]
      say: ["do I get to keep it?", "must I give it back if I resign", "who owns the equipment", "Does it follow me to another department?", "is it mine or a loan", "could I buy it off you later"]
      reply: "It stays company property."
  facts:
    - {names: [assessor, ergonomist], about: ["who does the assessment"], nouns: ["assessor's name", "name of the ergonomist"], say: ["who would I be seeing?", "who does these"], value: "Fiona"}
    - {names: [spend_limit, equipment_allowance], about: ["allowance for equipment"], nouns: ["equipment allowance", "spending limit"], say: ["how much can be spent on me?", "is there a cap"], value: "350"}
    - {names: [last_assessed, previous_review], about: ["date of the previous assessment"], nouns: ["date of my last review", "previous assessment date"], say: ["when was I last assessed?", "have I had one before"], value: "two years ago"}
  chatter: ["I'm not getting any younger", "it's been spreadsheets all month", "I should have asked sooner"]

- name: on_call_override
  about: ["Arrange on-call cover", "Pager rota bot for an engineering department"]
  slots:
    - names: [rota, schedule, service_team]
      about: ["on-call rota concerned", "which team's pager"]
      ask: ["Which rota?", "Which team's pager is it?"]
      values: ["platform", "database", "network ops", "mobile apps", "search", "security", "data pipeline", "storefront"]
      say: ["the {} rota", "it's the {} pager", "on the {} schedule", "for team {}"]
      answers: ["{}, the noisy one", "that'd be {}"]
      changes: ["wrong schedule, I meant {}"]
    - names: [tier, escalation_level, line]
      about: ["escalation tier", "primary, secondary or manager level"]
      ask: ["Which tier?", "Primary, secondary or duty manager?"]
      listed:
        primary: ["primary", "first line", "first responder"]
        secondary: ["secondary", "backup", "second line"]
        duty_manager: ["duty manager", "management", "incident commander"]
      say: ["the {} tier", "at {} level", "it's the {} slot", "the role is {}"]
      answers: ["{} this week", "just {}"]
      changes: ["I checked and the tier is {}"]
    - names: [stand_in, cover_person, substitute]
      about: ["colleague who takes the pager", "who provides cover"]
      ask: ["Who's covering?", "Who takes the pager?"]
      kind: person
      say: ["{} is covering", "route pages to {}", "hand it to {}", "{} will stand in"]
      answers: ["{}, bless them", "{} volunteered"]
      changes: ["make {} the stand-in instead"]
    - names: [cover_from, override_start, begins]
      about: ["time the cover begins", "start of the override"]
      ask: ["From what time?", "When does the cover start?"]
      kind: time
      say: ["from {}", "starting at {}", "I go offline at {}", "they take over at {}"]
      answers: ["{}, when I leave for the cinema", "say {} to be safe"]
      changes: ["start the cover at {} instead"]
    - names: [cover_until, override_end, ends]
      about: ["time the cover ends", "end of the override"]
      ask: ["Until when?", "When do you take it back?"]
      kind: time
      say: ["until {}", "I'll take it back at {}", "ending {}", "I'm online again by {}"]
      answers: ["I should be home by {}", "{} at the latest"]
      changes: ["let it run till {} instead"]
  requests:
    - names: [create_override, arrange_cover]
      about: ["user wants someone to cover their on-call", "sets an override on the rota"]
      slots: [rota, tier, stand_in, cover_from, cover_until]
      say: ["I need to hand off the pager for a bit", "set an override", "I'll be unreachable later and someone's stepping in.", "give {rota} to {stand_in}", "I'm away from {cover_from} to {cover_until}", "{stand_in} has {tier} on {rota} until {cover_until}", "take me off {tier} starting {cover_from}", "send {rota} pages to {stand_in} between {cover_from} and {cover_until}"]
      done: "{stand_in} is on from {cover_from} to {cover_until}."
    - names: [who_is_on_call, lookup_responder]
      about: ["user asks who is on call", "looks up the current responder"]
      slots: [rota, tier]
      say: ["who's got the pager?", "who do I wake up", "which engineer is on right now", "who's holding {rota}", "who is {tier} for {rota}?", "need the name of tonight's {tier}"]
      done: "Alex is {tier} for {rota}."
  together: ["{cover_from} to {cover_until}", "{rota}, {tier}", "{stand_in}, till {cover_until}", "{stand_in} picks up {tier} at {cover_from}", "back at {cover_until}, gone from {cover_from}, it's {rota}"]
  actions:
    - names: [ask_standby_pay, allowance_split]
      about: ["user asks about standby pay", "question on who gets the allowance"]
      say: ["who gets the standby pay?", "do I lose money for those hours", "is the allowance split", "Does the 40 quid go to them?", "is it pro rata", "how are we compensated"]
      reply: "The allowance follows the hours."
    - names: [ask_recovery_time, lie_in_rule]
      about: ["user asks about rest after a night callout", "question on recovery time"]
      say: ["do I get recovery time?", "if I'm up at 3am can I start late", "is a lie-in allowed after a bad one", "Must I make standup after being woken?", "what rest do we get after a callout", "can I take the morning off if it blows up"]
      reply: "Take the next morning off."
    - names: [runbook_location, find_docs]
      about: ["user asks where the runbooks are", "wants the on-call documentation"]
      say: ["where are the runbooks?", "is there a cheat sheet", "link to the docs please", "What should a first-timer read?", "are the fix steps written down anywhere", "which wiki page explains error 502"]
      reply: "They're in the ops wiki."
    - names: [complain_noise, alert_fatigue]
      about: ["user complains about too many alerts", "fed up with noisy pages"]
      say: ["there are far too many alerts", "it went off 11 times last night", "that disk warning is pure noise", "I haven't slept all week because of this thing.", "most of them aren't even real", "this is burning people out"]
      reply: "I've flagged it for the next review."
  facts:
    - {names: [ack_window, response_time], about: ["time allowed to acknowledge a page"], nouns: ["acknowledgement window", "response target"], say: ["how fast must a page be acked?", "how long before it escalates"], value: "10 minutes"}
    - {names: [open_incidents, active_count], about: ["number of open incidents"], nouns: ["open incident count", "number of live incidents"], say: ["is anything on fire right now?", "how many incidents are open"], value: "1"}
    - {names: [next_turn, my_next_week], about: ["when the user is next on call"], nouns: ["date of my next turn", "start of my next stint"], say: ["when am I up again?", "when's my next week"], value: "the 14th"}
  chatter: ["I bought the tickets before the rota came out", "we shipped a big release today", "my partner hates the ringtone"]

- name: lab_waste_collection
  about: ["Request collection of hazardous lab waste", "Waste service for research staff"]
  slots:
    - names: [waste_stream, waste_type, category]
      about: ["category of waste", "which waste stream it belongs to"]
      ask: ["What kind of waste?", "Which stream is it?"]
      listed:
        Solvents: ["solvents", "used acetone", "flammable liquids"]
        Corrosives: ["corrosives", "spent acid", "caustics"]
        Sharps: ["sharps", "needles", "scalpel blades"]
        Biological: ["biological waste", "old cultures", "biohazard material"]
      say: ["it's {}", "the stream is {}", "the contents are {}", "the label says {}"]
      answers: ["{}, from the teaching practicals", "nothing exotic, {}"]
      changes: ["I've read the label again and the waste is {}"]
    - names: [full_containers, to_collect, pickup_count]
      about: ["number of full containers to collect", "how many go out"]
      ask: ["How many full containers?", "How many are we taking away?"]
      kind: count
      say: ["{} full ones", "take away {}", "there are {} to collect", "we've filled {} containers"]
      answers: ["{}, all sealed", "I count {} under the hood"]
      changes: ["it's now {} to be collected"]
    - names: [empty_containers, to_deliver, replacements]
      about: ["number of empty containers to leave", "how many new ones are wanted"]
      ask: ["How many empties do you want?", "How many new containers shall we leave?"]
      kind: count
      say: ["{} empties", "leave us {} new ones", "bring {} fresh containers", "we need {} replacements"]
      answers: ["{} will last the month", "we've only shelf space for {}"]
      changes: ["make that {} empties"]
    - names: [lab_number, room, lab]
      about: ["room number of the lab", "where the porter should come"]
      ask: ["Which lab?", "What's the room number?"]
      kind: number
      say: ["lab {}", "we're in room {}", "come to {}", "the door number is {}"]
      answers: ["{}, end of the corridor", "it's {}, knock loudly"]
      changes: ["we've shifted it all to room {}"]
    - names: [leaking, damaged_container, seepage]
      about: ["whether any container is leaking", "a container is damaged"]
      ask: ["Is anything leaking?", "Are any containers damaged?"]
      yes_no:
        "yes": ["one is leaking", "there's seepage round a lid", "a container has cracked"]
        "no": ["nothing's leaking", "they're all intact", "no damage or drips"]
  requests:
    - names: [request_collection, waste_pickup]
      about: ["user wants lab waste collected", "asks for a hazardous waste pickup"]
      slots: [waste_stream, full_containers, empty_containers, lab_number, leaking]
      say: ["our bins are full", "can the porter come round?", "We have some nasties to get rid of.", "please take the {waste_stream} from lab {lab_number}", "{full_containers} drums ready to go", "room {lab_number} has {full_containers} containers of {waste_stream} to go and needs {empty_containers} empties", "need {waste_stream} taken off our hands", "swap {full_containers} full for {empty_containers} empty"]
      done: "The porter will call at lab {lab_number}."
    - names: [order_containers, empties_only]
      about: ["user only wants empty containers", "orders new waste containers"]
      slots: [waste_stream, empty_containers, lab_number]
      say: ["we've run out of tubs", "nothing to collect, just need empties", "can we have more drums?", "drop {empty_containers} new bins at {lab_number}", "we've nothing to put {waste_stream} in", "{empty_containers} fresh tubs for {waste_stream} please"]
      done: "We'll bring {empty_containers} to lab {lab_number}."
  together: ["{full_containers} out, {empty_containers} in", "{waste_stream}, lab {lab_number}", "{full_containers} full of {waste_stream}", "room {lab_number}, and leave {empty_containers} empties", "bring {empty_containers}, take {full_containers}, we're in {lab_number}"]
  actions:
    - names: [ask_labelling, label_rules]
      about: ["user asks how to label waste", "question about labels"]
      say: ["how should I label it?", "is marker pen enough", "do you need the concentration written on", "Which hazard diamond do I stick on?", "where do I get labels", "are abbreviations OK on the tag"]
      reply: "Use the yellow label, with full names."
    - names: [ask_fill_level, how_full]
      about: ["user asks how full a container may be", "question on the fill line"]
      say: ["how full can they be?", "is 90 percent too much", "should I leave headspace", "Can I go right to the brim?", "where's the fill line", "when do I stop pouring"]
      reply: "No more than three quarters."
    - names: [unknown_bottle, unidentified_substance]
      about: ["user asks about an unidentified substance", "found a bottle of something unknown"]
      say: ["what do I do with an unknown bottle?", "there's a mystery jar from 1987 in the cupboard", "a postdoc left stuff nobody recognises", "Can you work out what this brown goo is?", "who handles unidentified things", "we found a flask and have no clue what's in it"]
      reply: "Don't move it. The safety officer will call."
    - names: [where_it_goes, disposal_route]
      about: ["user asks what happens to the waste", "curious about final disposal"]
      say: ["what happens to it afterwards?", "does it get burned", "is any of it recycled", "Where does it all end up?", "it's not landfilled, is it", "how's it finally disposed of"]
      reply: "A licensed plant recovers or incinerates it."
  facts:
    - {names: [round_day, next_round], about: ["day of the next round"], nouns: ["next round day", "collection day"], say: ["when do they come?", "what day's the round"], value: "Tuesday"}
    - {names: [consignment_note, note_number], about: ["number of the consignment note"], nouns: ["consignment number", "note reference"], say: ["what do I write in our log?", "is there a tracking reference"], value: "CN-5520"}
    - {names: [recharge, cost_to_group], about: ["amount recharged to the group"], nouns: ["recharge amount", "cost"], say: ["what does our group get billed?", "is it free"], value: "12 per container"}
  chatter: ["the students have been busy", "we've an audit coming", "it's my turn on lab duties"]

- name: employment_letter_request
  about: ["Get a letter confirming employment", "HR documents self-service"]
  slots:
    - names: [purpose, letter_for, reason]
      about: ["what the letter is for", "purpose of the confirmation"]
      ask: ["What's it for?", "Why do you need the letter?"]
      values: ["visa application", "mortgage", "nursery place", "court hearing", "scholarship", "car lease", "professional registration", "residence permit"]
      say: ["it's for my {}", "to support a {}", "the purpose is a {}", "they want it for the {}"]
      answers: ["a {}, fingers crossed", "my {}, they keep asking for more papers"]
      changes: ["put the purpose as {} instead"]
    - names: [addressee, addressed_to, recipient]
      about: ["person the letter is addressed to", "name in the salutation"]
      ask: ["Who should it be addressed to?", "Whose name goes at the top?"]
      kind: person
      say: ["address it to {}", "for the attention of {}", "{} is the one who'll read it", "make it out to {}"]
      answers: ["{}, the case officer", "the form says {}"]
      changes: ["my case has moved, so address it to {}"]
      any: ["it needn't be addressed to anyone in particular"]
    - names: [language, written_in, letter_language]
      about: ["language of the letter", "which language it is written in"]
      ask: ["In which language?", "What language should it be in?"]
      listed:
        en: ["English", "plain English"]
        fr: ["French", "francais"]
        de: ["German", "Deutsch"]
        es: ["Spanish", "Castilian"]
      say: ["written in {}", "they only accept {}", "the language should be {}", "do it in {}"]
      answers: ["{}, to save on a translator", "{} is safest"]
      changes: ["they've now asked for it in {}"]
    - names: [delivery, copy_type, format]
      about: ["how the letter is delivered", "form the letter comes in"]
      ask: ["How would you like to receive it?", "PDF, post or collection?"]
      listed:
        pdf: ["as a PDF", "by email", "digitally"]
        post: ["by post", "in the mail", "through my letterbox"]
        collect: ["for collection", "in person", "at the HR counter"]
      say: ["I'd like it {}", "let me have it {}", "I need to get it {}", "provide it {}"]
      answers: ["{} is quickest for me", "{}, if it's no bother"]
      changes: ["on second thoughts I'll have it {}"]
    - names: [show_salary, include_pay, state_earnings]
      about: ["whether the salary is stated", "the letter should include pay"]
      ask: ["Should it state your salary?", "Shall I include your pay?"]
      yes_no:
        "yes": ["include my salary", "they need to see what I earn", "with my pay on it"]
        "no": ["leave my salary out", "don't mention money", "my earnings are none of their business"]
  requests:
    - names: [request_letter, confirm_employment]
      about: ["user wants a letter confirming employment", "asks HR for proof of their job"]
      slots: [purpose, addressee, language, delivery, show_salary]
      say: ["I need proof that I work here", "can HR write something on headed paper for me?", "I've been asked to verify my job.", "need something from you for my {purpose}", "could you write to {addressee} saying I'm on staff", "proof of my job in {language} for a {purpose}, {delivery}", "can I get a verification {delivery}", "{addressee} wants a statement in {language} for my {purpose}"]
      done: "Your letter for the {purpose} is being prepared."
  together: ["{language}, {delivery}", "{purpose}, attention of {addressee}", "it's a {purpose} so it has to be in {language}", "to {addressee}, and I'd like it {delivery}", "for my {purpose}, in {language}, {delivery} please"]
  actions:
    - names: [ask_stamp, wet_signature]
      about: ["user asks about a stamp or signature", "whether the letter is officially stamped"]
      say: ["will it be stamped?", "is it signed in real ink", "does it carry the company seal", "Can it be notarised?", "will it look official", "is a wet signature possible"]
      reply: "It's signed and stamped."
    - names: [ask_custom_wording, edit_text]
      about: ["user asks to change the wording", "wants their own text in the letter"]
      say: ["can I change the wording?", "could you add a line about my 2 secondments", "they have their own template, can you use it", "May I see a draft and tweak it?", "is the text fixed", "can it say I'm permanent in bold"]
      reply: "Small changes are possible on request."
    - names: [manager_notified, discretion_question]
      about: ["user asks whether their manager is told", "worry about discretion"]
      say: ["will my manager be told?", "does Sandra get copied in", "can this stay quiet", "I don't want the team thinking I'm off, will they know?", "is the boss notified", "who else hears about this"]
      reply: "Nobody outside HR is told."
    - names: [character_reference, ask_testimonial]
      about: ["user asks about a character reference", "wants a testimonial on performance"]
      say: ["do you do character references?", "could someone say I'm good at what I do", "can I get a testimonial too", "Who would write me a recommendation?", "will you vouch for my conduct", "what about something more glowing"]
      reply: "Ask your manager for a personal reference."
  facts:
    - {names: [job_title, title_on_file], about: ["job title held on file"], nouns: ["job title on file", "official title"], say: ["what am I listed as?", "which title will it show"], value: "Senior Analyst"}
    - {names: [hire_date, start_of_service], about: ["date employment began"], nouns: ["hire date", "start date on record"], say: ["when did I officially join?", "what start date have you got"], value: "4 June 2018"}
    - {names: [ready_in, processing_time], about: ["how long the letter takes"], nouns: ["processing time", "turnaround"], say: ["how soon will it be ready?", "is it same day"], value: "2 working days"}
  chatter: ["the forms never end", "it's a big year for us", "I thought a payslip would be enough"]

- name: data_incident_report
  about: ["Report a loss or leak of company data", "Information security reporting bot"]
  slots:
    - names: [incident_type, what_happened, event]
      about: ["kind of data incident", "how the data was exposed"]
      ask: ["What happened?", "What kind of incident is it?"]
      listed:
        misdirected_email: ["a misdirected email", "an email to the wrong person", "a reply-all blunder"]
        lost_device: ["a lost device", "a missing USB stick", "a mislaid laptop"]
        phishing: ["phishing", "a dodgy link I clicked", "a fake login page"]
        paper_left_out: ["paper left out", "a forgotten printout", "a folder left in a cafe"]
      say: ["it was {}", "the cause was {}", "this is about {}", "it all comes down to {}"]
      answers: ["{}, I'm sorry to say", "ugh, {}"]
      changes: ["I've learned more, it was really {}"]
    - names: [data_involved, information, records_type]
      about: ["kind of information exposed", "what the data was"]
      ask: ["What information was involved?", "What sort of data?"]
      values: ["home addresses", "salary details", "customer orders", "passport scans", "sick notes", "contract drafts", "exam marks", "CVs"]
      say: ["it contained {}", "the data was {}", "{} were exposed", "there were {} in it"]
      answers: ["{}, nothing else I hope", "mainly {}"]
      changes: ["I checked the file and it held {}"]
    - names: [people_affected, record_count, individuals]
      about: ["number of people affected", "how many individuals' data it was"]
      ask: ["How many people are affected?", "Roughly how many individuals?"]
      kind: number
      say: ["{} people are affected", "about {} individuals", "it covers {} names", "{} records"]
      answers: ["{}, going by the row count", "at a guess {}"]
      changes: ["the number affected is more like {}"]
    - names: [occurred_on, incident_date, date_happened]
      about: ["day the incident happened", "when the data was exposed"]
      ask: ["When did it happen?", "What day did it occur?"]
      values: ["yesterday", "this morning", "last Friday", "2 March", "Monday night", "last week", "three days ago", "19 October"]
      say: ["it happened {}", "the slip was {}", "it went astray {}", "the incident itself was {}"]
      answers: ["{}, as far as I can tell", "must have been {}"]
      changes: ["it actually occurred {}"]
    - names: [noticed_on, discovery_date, date_found]
      about: ["day the incident was discovered", "when the employee realised"]
      ask: ["When did you notice?", "What day was it discovered?"]
      values: ["yesterday", "this morning", "last Friday", "4 March", "just now", "today", "an hour ago", "20 October"]
      say: ["I noticed {}", "we only found out {}", "it came to light {}", "I realised {}"]
      answers: ["{}, when a client rang", "the penny dropped {}"]
      changes: ["strictly, I first spotted it {}"]
    - names: [encrypted, password_protected, secured]
      about: ["whether the data was encrypted", "the information was password protected"]
      ask: ["Was it encrypted?", "Did it have a password?"]
      yes_no:
        "yes": ["it was encrypted", "there's a password on it", "the contents were scrambled"]
        "no": ["it wasn't encrypted", "no password, sadly", "anyone could read it"]
  requests:
    - names: [report_incident, notify_breach]
      about: ["user reports a data incident", "company information may have leaked"]
      slots: [incident_type, data_involved, people_affected, occurred_on, noticed_on, encrypted]
      say: ["I think I've leaked something", "who do I tell about a GDPR slip?", "Some confidential material has ended up where it shouldn't.", "I have to own up to {incident_type}", "{data_involved} for {people_affected} people got out", "there was {incident_type} {occurred_on} involving {data_involved}, and I realised {noticed_on}", "found out {noticed_on} that we've exposed {data_involved}", "something went wrong {occurred_on} with {people_affected} records"]
      done: "Logged. The privacy team will ring you within the hour."
  together: ["happened {occurred_on}, noticed {noticed_on}", "{data_involved}, {people_affected} people", "{incident_type}, {occurred_on}", "it was {incident_type} with {data_involved} in it", "I spotted it {noticed_on} but it dates from {occurred_on}, about {people_affected} names"]
  actions:
    - names: [ask_tell_affected, contact_subjects]
      about: ["user asks whether to tell those affected", "question on contacting the individuals"]
      say: ["should I tell the people affected?", "do I write and apologise", "ought I to warn the customers", "Shall I ring Mr Patel myself?", "who contacts the individuals", "do they have a right to know"]
      reply: "Leave that to the privacy team."
    - names: [ask_tell_colleagues, keep_quiet]
      about: ["user asks whether to tell colleagues", "question on discussing it internally"]
      say: ["can I tell my colleagues?", "should I keep this under my hat", "may I mention it at the 10 o'clock standup", "Does my boss need looping in?", "can I discuss it internally", "is it OK to post in the team chat"]
      reply: "Tell your manager only."
    - names: [preserve_evidence, delete_or_keep]
      about: ["user asks whether to delete or keep evidence", "question about preserving traces"]
      say: ["should I delete anything?", "do you want screenshots", "shall I leave everything as it is", "Can I clear my history?", "what evidence do I keep", "is it OK to restart my machine"]
      reply: "Keep everything as it is."
    - names: [fear_dismissal, job_worry]
      about: ["user fears losing their job", "worry about being dismissed"]
      say: ["will I lose my job?", "am I getting fired", "is this gross misconduct", "I've 15 clean years here, does that count for anything?", "could I be dismissed", "how much trouble am I in"]
      reply: "Honest, prompt reports are treated fairly."
  facts:
    - {names: [case_number, incident_id], about: ["reference of the case"], nouns: ["case number", "incident ID"], say: ["what's the reference?", "what do I quote when they ring"], value: "SEC-904"}
    - {names: [privacy_officer, dpo], about: ["the data protection officer"], nouns: ["privacy officer's name", "name of the DPO"], say: ["who's our DPO?", "who'll handle the case"], value: "Nadia Brandt"}
    - {names: [hotline, urgent_number], about: ["security hotline number"], nouns: ["hotline number", "urgent contact number"], say: ["is there a number for emergencies?", "how do I reach security by phone"], value: "extension 7777"}
  chatter: ["I'm normally so careful", "it was the end of a long day", "we've been swamped lately"]
