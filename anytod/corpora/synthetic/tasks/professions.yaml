- name: will_drafting
  about: ["Have a will drawn up or changed", "Wills and estates desk at a law firm"]
  slots:
    - names: [will_type, document, instrument]
      about: ["kind of will wanted", "which document is to be drafted"]
      ask: ["What kind of will do you need?", "Which document shall we draft?"]
      listed:
        single: ["a single will", "one just for me", "a solo will"]
        mirror: ["mirror wills", "a matching pair", "his-and-hers wills"]
        trust: ["a trust will", "one with a trust in it"]
      say: ["I need {}", "please draft {}", "the document should be {}", "I was advised to get {}"]
      answers: ["{}, I believe it's called", "{} would cover it"]
      changes: ["having talked it over, draft {} instead"]
    - names: [executor, personal_representative, administrator]
      about: ["person who will carry out the will", "name of the executor"]
      ask: ["Who will be your executor?", "Who should handle the estate?"]
      kind: person
      say: ["my executor is {}", "{} will handle the estate", "put {} in charge of carrying it out", "I'm appointing {} to sort everything"]
      answers: ["{}, the organised one", "I've asked {} and they agreed"]
      changes: ["make {} the executor instead"]
    - names: [beneficiary, heir, left_to]
      about: ["person who inherits", "name of the beneficiary"]
      ask: ["Who is to inherit?", "Who is the beneficiary?"]
      kind: person
      say: ["it goes to {}", "{} inherits", "my heir is {}", "I'm leaving it to {}"]
      answers: ["{}, who's always been good to me", "my godchild {}"]
      changes: ["I want {} to inherit instead"]
    - names: [bequest, gift_item, heirloom]
      about: ["particular item left to someone", "possession named in the will"]
      ask: ["Which item are you leaving?", "What is the gift?"]
      values: ["stamp collection", "grandfather clock", "wedding ring", "vintage Jaguar", "war medals", "oak dresser", "share portfolio", "violin", "pearl necklace"]
      say: ["the gift is my {}", "I want to pass on my {}", "include my {}", "it concerns the {}"]
      answers: ["my {}, it means a lot to me", "only the {}"]
      changes: ["the gift should be the {}, not that"]
    - names: [home_visit, sign_at_home, house_call]
      about: ["whether the solicitor should visit the home", "client wants to sign at home"]
      ask: ["Would you like a home visit?", "Shall we come to you for the signing?"]
      yes_no:
        "yes": ["please come to the house", "I'd like a home visit", "I can't get out, so you'll need to come here"]
        "no": ["I'll come to your office", "no home visit needed", "I can get to you for the signing"]
  requests:
    - names: [make_will, new_will]
      about: ["user wants a will written", "client has no will yet and wants one"]
      slots: [will_type, executor, beneficiary, home_visit]
      say: ["it's time I put my affairs in order", "I've never had a will and I should", "I'd like it in writing who gets what when I die.", "can you draw up {will_type}", "I want everything left to {beneficiary} when I go", "I need {will_type} with {executor} as executor and {beneficiary} inheriting", "get my last wishes on paper, with {executor} carrying them out", "looking to have {will_type} written in favour of {beneficiary}"]
      done: "We'll draft it with {executor} as executor."
    - names: [add_codicil, amend_will]
      about: ["user wants to add a gift to an existing will", "client amends their will"]
      slots: [beneficiary, bequest, home_visit]
      say: ["I left something out of my will", "need a codicil", "Can I tack a small gift on to what you wrote for me?", "add a line giving my {bequest} to {beneficiary}", "I forgot to mention the {bequest} in it", "update mine so {beneficiary} gets something"]
      done: "The codicil leaves your {bequest} to {beneficiary}."
  together:
    - "{executor} as executor, {beneficiary} as heir"
    - "the {bequest}, to {beneficiary}"
    - "{will_type}, with {executor} handling things"
    - "it all goes to {beneficiary} and {executor} does the paperwork"
    - "{will_type} please, in favour of {beneficiary}"
  actions:
    - names: [ask_inheritance_tax, estate_duty]
      about: ["user asks about inheritance tax", "question on duty owed by the estate"]
      say: ["will there be inheritance tax?", "how much does the government take", "is 325,000 still the threshold", "Does HMRC get a slice?", "what about death duty", "can I keep the Revenue's hands off it"]
      reply: "Most estates owe none; we'll check yours."
    - names: [can_be_contested, ask_challenge]
      about: ["user asks if the will can be contested", "worry about a challenge from relatives"]
      say: ["can it be contested?", "could my stepson overturn it", "is it watertight", "what if Gerald kicks up a fuss", "Might the family fight it in court?", "how do I prevent a challenge"]
      reply: "A properly signed will is hard to overturn."
    - names: [intestacy_info, die_without_will]
      about: ["user asks about dying without a will", "question on intestacy rules"]
      say: ["what happens if I die without one?", "explain intestacy", "doesn't my spouse get the lot automatically", "Who'd get it if I never bothered?", "would the Crown take everything by default", "suppose I go under a bus tomorrow, before it's signed"]
      reply: "The law then decides, starting with spouse and children."
    - names: [ask_witnesses, who_can_witness]
      about: ["user asks who can be a witness", "question about witnessing the signature"]
      say: ["who can witness it?", "do 2 people have to watch me sign", "can the neighbours countersign", "Must anyone else be in the room?", "do you provide witnesses", "could my friend Jean attest it"]
      reply: "Any two adults who don't benefit from it."
  facts:
    - names: [solicitor, drafter]
      about: ["lawyer drafting the will"]
      nouns: ["solicitor's name", "name of the lawyer"]
      say: ["who'll be writing it?", "who's looking after me"]
      value: "Fiona Marsh"
    - names: [fee, fixed_price]
      about: ["fixed fee for the work"]
      nouns: ["fee", "fixed price"]
      say: ["what do you charge?", "how much will your bill be"]
      value: "195 pounds"
    - names: [storage_place, vault]
      about: ["where the original is stored"]
      nouns: ["storage location", "place it's kept"]
      say: ["where's the original kept?", "where will it live afterwards"]
      value: "our Bridge Street strongroom"
  chatter: ["I've been putting this off for years", "not that I'm planning on going anywhere", "it's a bit morbid, isn't it"]

- name: tax_return_accountant
  about: ["Have an accountant prepare a tax return", "Client assistant at an accounting practice"]
  slots:
    - names: [tax_year, year, filing_year]
      about: ["tax year of the return", "which year's accounts are concerned"]
      ask: ["Which tax year?", "What year is the return for?"]
      kind: year
      say: ["it's for {}", "the {} return", "tax year {}", "the year in question is {}"]
      answers: ["{}, I'm a bit behind", "{}, embarrassingly"]
      changes: ["wrong tax year, it's {}"]
    - names: [income_source, earnings_type, main_income]
      about: ["where the income comes from", "client's main source of earnings"]
      ask: ["Where does your income come from?", "What's your main source of earnings?"]
      listed:
        self_employment: ["self-employment", "freelancing", "working for myself"]
        salary: ["salary", "wages", "my day job"]
        investments: ["investments", "dividends", "stocks and shares"]
        pension: ["a pension", "my retirement fund", "an annuity"]
      say: ["my income is from {}", "I live off {}", "the money comes from {}", "it's mostly earnings from {}"]
      answers: ["{}, pretty much all of it", "these days it's {}"]
      changes: ["that year my income was actually from {}"]
    - names: [income, gross_earnings, money_in]
      about: ["total earned in the period", "gross income to declare"]
      ask: ["How much did you earn?", "What was the gross income?"]
      kind: money
      say: ["I earned {}", "income was {}", "I brought in {}", "gross takings of {}"]
      answers: ["a grand total of {}", "{}, it was a lean spell"]
      changes: ["I missed an invoice, income was {}"]
    - names: [expenses, deductions, money_out]
      about: ["total costs to deduct", "expenses being claimed"]
      ask: ["What were your expenses?", "How much are you deducting?"]
      kind: money
      say: ["expenses were {}", "I spent {}", "deduct {}", "my outgoings came to {}"]
      answers: ["{} going by the receipts", "somewhere round {}"]
      changes: ["the expenses figure should be {}"]
    - names: [letter_type, notice, correspondence]
      about: ["kind of letter from the tax office", "what the tax authority has sent"]
      ask: ["What kind of letter is it?", "What have they sent you?"]
      listed:
        Audit Notice: ["an audit notice", "an audit", "word of an investigation"]
        Late Penalty: ["a late penalty", "a penalty", "a fine for missing the deadline"]
        Underpayment Demand: ["an underpayment demand", "a demand", "a bill for extra tax"]
      say: ["they've sent {}", "I've received {}", "the letter is about {}", "I've been hit with {}"]
      answers: ["{}, by the look of it", "{}, out of the blue"]
      changes: ["reading it properly, the letter is {}"]
  requests:
    - names: [prepare_return, file_taxes]
      about: ["user wants a tax return prepared", "client asks the accountant to file"]
      slots: [tax_year, income_source, income, expenses]
      say: ["can you do my self assessment?", "I need my 1040 done", "It's that time again and I can't face the forms.", "sort out {tax_year} for me", "I made {income} from {income_source} and need to declare it", "For {tax_year} I earned {income} and spent {expenses}. Can you submit it?", "I have to declare money from {income_source}", "do my {tax_year} taxes, income's from {income_source}"]
      done: "We'll prepare your {tax_year} return."
    - names: [handle_letter, tax_office_dispute]
      about: ["user wants help with a tax office letter", "client needs a reply to the tax authority"]
      slots: [tax_year, letter_type]
      say: ["the IRS has written to me, help", "scary brown envelope from HMRC", "can you get the taxman off my back", "I've been sent {letter_type}", "got {letter_type} for {tax_year}, please deal with it", "they're writing to me about {tax_year}"]
      done: "We'll reply to them about {tax_year}."
  together:
    - "{income} in, {expenses} out"
    - "{tax_year}, {income_source}"
    - "it's {letter_type}, about {tax_year}"
    - "spent {expenses} and made {income}, all from {income_source}"
    - "so in {tax_year} I took in {income}"
  actions:
    - names: [ask_deductible, what_can_i_claim]
      about: ["user asks what is deductible", "question about allowable claims"]
      say: ["what's deductible?", "can I write off my laptop", "does a $90 lunch count", "Is mileage allowable?", "can I put the spare room through", "what can I claim"]
      reply: "Anything spent wholly on earning the income."
    - names: [lost_receipts, missing_records]
      about: ["user asks about missing receipts", "has lost some records"]
      say: ["I've lost some receipts, does it matter?", "what if I can't prove a purchase", "half the slips have faded", "Will card statements do instead?", "my records are missing for March", "the shoebox got thrown out"]
      reply: "Statements usually do as backup."
    - names: [retention_period, ask_keep_papers]
      about: ["user asks how long to keep papers", "question on the retention period"]
      say: ["how long must I keep the papers?", "can I shred 2012 yet", "when is it safe to bin old files", "is it 7 years you hang on to things", "What's the retention rule?", "can I clear out the filing cabinet"]
      reply: "Keep everything for six years."
    - names: [ask_software, bookkeeping_app]
      about: ["user asks about bookkeeping software", "wants an app recommendation"]
      say: ["which software do you recommend?", "is Xero any good", "do you work with QuickBooks", "Is Excel enough?", "is there an app for bookkeeping", "what should I track it all in"]
      reply: "We work with any of the main packages."
  facts:
    - names: [filing_deadline, due_date]
      about: ["deadline for filing"]
      nouns: ["filing deadline", "due date"]
      say: ["when does it have to be in?", "what's the last day to submit"]
      value: "31 January"
    - names: [accountant, preparer]
      about: ["accountant assigned to the client"]
      nouns: ["accountant's name", "name of my preparer"]
      say: ["who's doing mine?", "who'll be crunching the numbers"]
      value: "Imran"
    - names: [agent_code, firm_reference]
      about: ["the firm's agent code at the tax office"]
      nouns: ["agent code", "firm's reference"]
      say: ["what code do I use to authorise you?", "how does the tax office identify you"]
      value: "AG-6620"
  chatter: ["numbers were never my strong point", "every year I swear I'll be organised", "I've made a big pot of coffee for this"]

- name: architect_brief
  about: ["Commission an architect", "Enquiry assistant for an architecture studio"]
  slots:
    - names: [project, scheme, build_type]
      about: ["what is to be designed", "kind of building project"]
      ask: ["What would you like designed?", "What's the project?"]
      values: ["loft conversion", "kitchen extension", "garden studio", "barn conversion", "granny annexe", "basement dig", "roof terrace", "double garage", "new bungalow"]
      say: ["we're planning a {}", "the project is a {}", "I want a {} designed", "it's for a {}"]
      answers: ["a {}, we've dreamed of it for ages", "nothing grand, just a {}"]
      changes: ["we've rethought it and want a {}"]
    - names: [style, look, design_language]
      about: ["architectural style wanted", "the look the client likes"]
      ask: ["What style do you like?", "What look are you after?"]
      listed:
        Contemporary: ["contemporary", "modern", "sleek and glassy"]
        Traditional: ["traditional", "period", "old-fashioned"]
        Industrial: ["industrial", "warehouse-like", "raw steel and concrete"]
        Scandinavian: ["Scandinavian", "Scandi", "Nordic"]
      say: ["the look should be {}", "something {} in style", "our taste is {}", "keep the design {}"]
      answers: ["{}, going by my scrapbook", "we both lean {}"]
      changes: ["my husband wants the style more {}, so go with that"]
      any: ["we're open on style", "any look, surprise us"]
    - names: [floor_area, square_metres, size]
      about: ["floor area in square metres", "how large the new space is"]
      ask: ["How many square metres?", "What floor area are you thinking of?"]
      kind: number
      say: ["about {} square metres", "{} sqm", "the floor area is {}", "{} m2 of new space"]
      answers: ["{} by my tape measure", "roughly {}, give or take"]
      changes: ["I remeasured and the area's {}"]
    - names: [scope, service_stage, engagement]
      about: ["how much of the work the architect does", "level of service wanted"]
      ask: ["How far should we take it?", "Which level of service?"]
      listed:
        concept sketches: ["concept sketches", "sketches", "some rough ideas"]
        planning drawings: ["planning drawings", "drawings for the council", "a permit set"]
        full service: ["the full service", "everything through to completion", "start-to-finish management"]
      say: ["we need {}", "quote us for {}", "your part would be {}", "I'm hiring you for {}"]
      answers: ["{}, I should think", "let's go for {}"]
      changes: ["change your brief to {}"]
    - names: [listed_building, heritage_protected, historic_status]
      about: ["whether the property is heritage protected", "building is listed"]
      ask: ["Is the building listed?", "Does it have heritage protection?"]
      yes_no:
        "yes": ["it's a listed building", "the house is Grade II", "it's on the historic register"]
        "no": ["it isn't listed", "there's no heritage protection", "it has no historic status"]
  requests:
    - names: [commission_design, request_proposal]
      about: ["user wants an architect for a project", "client asks for a design proposal"]
      slots: [project, style, floor_area, scope, listed_building]
      say: ["we want to build and need someone to draw it", "are you taking on new clients?", "I'm looking for an architect.", "we'd love a {project}", "can you do {scope} for a {project}", "Thinking of a {project}, {floor_area} square metres, quite {style}.", "I want to add {floor_area} sqm to my house", "after {scope} for something {style}"]
      done: "We'll send a proposal for your {project}."
  together:
    - "{project}, {floor_area} sqm"
    - "{style}, and {scope}"
    - "a {project}, fairly {style} we thought"
    - "{scope} for about {floor_area} square metres"
    - "it's a {floor_area} m2 {project} and we'd want {scope}"
  actions:
    - names: [see_portfolio, past_work]
      about: ["user wants to see the portfolio", "asks for examples of past work"]
      say: ["can I see your portfolio?", "what have you built before", "any photos of finished jobs", "was the glass house at number 40 one of yours?", "Show me some examples.", "could I tour something you've done"]
      reply: "There are thirty finished projects on our site."
    - names: [recommend_builder, ask_contractors]
      about: ["user asks for a builder recommendation", "question about contractors"]
      say: ["can you recommend a builder?", "who'd actually put it up", "know any good firms for the construction", "do you have your own contractors", "Who do you trust to lay the bricks?", "is Harris and Sons any good"]
      reply: "We can invite three trusted builders to tender."
    - names: [need_engineer, structural_question]
      about: ["user asks if an engineer is needed", "question about structural calculations"]
      say: ["will we need an engineer?", "who works out the beams", "do you do structural calculations", "Who checks it'll stand up?", "who says if the foundations can take it", "does someone else size the steels"]
      reply: "We bring in a structural engineer where needed."
    - names: [live_in_during_works, ask_disruption]
      about: ["user asks about living there during works", "worry about disruption"]
      say: ["can we live there during the works?", "would we have to move out", "how bad is the dust", "is it bearable with 3 kids at home", "Will it be chaos?", "how much disruption is there"]
      reply: "Most clients stay put."
  facts:
    - names: [lead_architect, designer]
      about: ["architect who would lead the project"]
      nouns: ["lead architect", "designer's name"]
      say: ["who'd be designing it?", "which partner would we get"]
      value: "Ingrid Sole"
    - names: [fee_rate, percentage]
      about: ["fee as a share of the build cost"]
      nouns: ["fee rate", "fee percentage"]
      say: ["what's your cut?", "how do you charge"]
      value: "9 percent"
    - names: [lead_time, earliest_start]
      about: ["how soon the studio can start"]
      nouns: ["lead time", "earliest start"]
      say: ["how soon could you begin?", "are you very booked up"]
      value: "six weeks"
  chatter: ["we watch far too much Grand Designs", "we love the street and don't want to leave", "I've doodled on a lot of napkins"]

- name: temp_staffing_agency
  about: ["Hire temporary workers through an agency", "Employer line of a recruitment agency"]
  slots:
    - names: [role, job_title, worker_type]
      about: ["kind of workers needed", "job the temps will do"]
      ask: ["What sort of staff do you need?", "Which role is it?"]
      values: ["forklift drivers", "receptionists", "kitchen porters", "order pickers", "data entry clerks", "stewards", "machine operators", "call handlers", "labourers"]
      say: ["we need {}", "we're short of {}", "the role is {}", "they'd be working as {}"]
      answers: ["{}, experienced if possible", "{} again, as usual"]
      changes: ["the floor manager says it's {} we need"]
    - names: [headcount, workers, number_needed]
      about: ["number of temps", "how many people are wanted"]
      ask: ["How many people?", "What headcount do you need?"]
      kind: count
      say: ["{} people", "send {} of them", "a headcount of {}", "{} temps"]
      answers: ["{} would get us through", "{}, if you can find them"]
      changes: ["bump the headcount to {}"]
    - names: [shift, hours_pattern, rota]
      about: ["shift to be worked", "working pattern of the assignment"]
      ask: ["Which shift?", "What pattern will they work?"]
      listed:
        EARLY: ["earlies", "mornings", "the dawn shift"]
        LATE: ["lates", "afternoons and evenings", "the back shift"]
        NIGHT: ["nights", "overnights", "the graveyard shift"]
        WEEKEND: ["weekends", "Saturdays and Sundays"]
      say: ["they'd be on {}", "it's to cover {}", "the gap is on {}", "working {}"]
      answers: ["{}, nobody wants those", "{} I'm afraid"]
      changes: ["rota's changed, put them on {}"]
    - names: [start_date, first_day, from_date]
      about: ["first day of the assignment", "when the temps begin"]
      ask: ["When should they start?", "What's the first day?"]
      kind: date
      say: ["starting {}", "first day {}", "on site from {}", "they'd begin {}"]
      answers: ["{}, sorry for the short notice", "ideally {}"]
      changes: ["bring the start to {}"]
    - names: [end_date, last_day, until]
      about: ["last day of the assignment", "when the temps finish"]
      ask: ["When should they finish?", "What's the last day?"]
      kind: date
      say: ["until {}", "finishing {}", "last day {}", "we'd keep them through {}"]
      answers: ["{}, the rush is over by then", "pencil in {}"]
      changes: ["have them finish {} instead"]
    - names: [temp_name, worker, placed_person]
      about: ["name of a temp already placed", "worker whose assignment is extended"]
      ask: ["Which worker is it?", "What's the temp's name?"]
      kind: person
      say: ["the temp is {}", "it's about {}", "the worker's called {}", "you sent us {}"]
      answers: ["{}, who's been brilliant", "it's {} on the timesheet"]
      changes: ["I've muddled my temps, I mean {}"]
  requests:
    - names: [book_temps, request_staff]
      about: ["user wants temporary staff", "employer places an order for workers"]
      slots: [role, headcount, shift, start_date, end_date]
      say: ["we're short-handed", "I need some extra bodies in", "Could you supply some cover for us?", "got any {role}?", "{headcount} {role} from {start_date}", "We need {headcount} {role} on {shift} until {end_date}.", "cover needed {start_date} through {end_date}", "can you find people for {shift}"]
      done: "{headcount} {role} will start {start_date}."
    - names: [extend_assignment, keep_temp_longer]
      about: ["user wants to keep a temp for longer", "employer extends a placement"]
      slots: [temp_name, end_date]
      say: ["can the person you sent stay on a bit?", "we need our temp for longer", "I'd like to prolong a placement", "keep {temp_name} with us until {end_date}", "we're not ready to lose {temp_name} yet", "push our current worker's finish to {end_date}"]
      done: "{temp_name} is extended to {end_date}."
  together:
    - "{headcount} {role}"
    - "{start_date} to {end_date}"
    - "{temp_name}, till {end_date}"
    - "it's {shift}, from {start_date}, and I'd want {headcount} people"
    - "{role} on {shift}"
  actions:
    - names: [ask_vetting, background_checks]
      about: ["user asks how workers are vetted", "question on background checks"]
      say: ["are they vetted?", "do you take up references", "have they all got the right to work", "Any criminal record screening?", "what checks do you run", "do you look back 5 years"]
      reply: "We check identity, references and right to work."
    - names: [no_show_policy, ask_absence]
      about: ["user asks what happens on a no-show", "question about temps being absent"]
      say: ["what if one doesn't turn up?", "do you replace no-shows", "suppose somebody calls in sick", "2 flaked last Monday, what's the plan if that recurs", "Is there a backup?", "what if they walk off halfway"]
      reply: "We send a replacement within three hours."
    - names: [unsuitable_worker, ask_send_back]
      about: ["user asks about rejecting an unsuitable worker", "question about poor performance"]
      say: ["what if they're no good?", "can I send someone home", "do I pay for an unsuitable worker", "and if one's hopeless at the job", "Is there a guarantee on quality?", "what do you do about poor performance"]
      reply: "Tell us within four hours and there's no charge."
    - names: [temp_to_perm, ask_permanent_hire]
      about: ["user asks about hiring permanently", "question on the transfer fee"]
      say: ["can we hire them permanently?", "is there a transfer fee", "what if I want to poach one", "Could they join our own payroll?", "is it free to take them on after 12 weeks", "may I offer someone a proper contract"]
      reply: "Yes, free of charge after twelve weeks."
  facts:
    - names: [charge_rate, hourly_rate]
      about: ["hourly rate per worker"]
      nouns: ["hourly rate", "charge rate"]
      say: ["what do they cost an hour?", "how much per head"]
      value: "17.80"
    - names: [account_manager, consultant]
      about: ["recruiter who looks after the account"]
      nouns: ["account manager", "consultant's name"]
      say: ["who's my contact there?", "who looks after us"]
      value: "Chantelle"
    - names: [timesheet_cutoff, timesheet_deadline]
      about: ["when timesheets are due"]
      nouns: ["timesheet deadline", "cut-off for hours"]
      say: ["when do you need the hours by?", "when are timesheets due"]
      value: "Monday at 10am"
  chatter: ["it's our busiest year yet", "I've been filling in myself", "good people are hard to find"]

- name: funeral_arrangement
  about: ["Arrange a funeral", "Funeral home assistant for bereaved families"]
  slots:
    - names: [deceased, loved_one, name_of_deceased]
      about: ["name of the person who died", "whom the funeral is for"]
      ask: ["May I have the name of the person who has died?", "Who is the funeral for?"]
      kind: person
      say: ["the funeral is for {}", "we've lost {}", "{} has passed away", "the deceased is {}"]
      answers: ["{}, my dear old friend", "it's {}. still feels strange to say"]
      changes: ["everyone knew the deceased as {}, please use that"]
    - names: [next_of_kin, arranger, family_contact]
      about: ["relative making the arrangements", "living contact for the funeral home"]
      ask: ["Who is making the arrangements?", "Who should be our contact?"]
      kind: person
      say: ["the next of kin is {}", "{} is making the arrangements", "your contact is {}", "my own name is {}"]
      answers: ["that falls to me, {}", "{} is holding us all together"]
      changes: ["please deal with {} as the contact from now on"]
    - names: [funeral_type, disposition, committal]
      about: ["how the person is laid to rest", "type of funeral"]
      ask: ["What kind of funeral would you like?", "How are they to be laid to rest?"]
      listed:
        cremation: ["cremation", "service at the crematorium"]
        cemetery burial: ["cemetery burial", "grave in the cemetery", "churchyard interment"]
        woodland burial: ["woodland burial", "natural burial", "resting place among trees"]
      say: ["it's to be a {}", "the wish was for a {}", "we've chosen a {}", "the family would like a {}"]
      answers: ["a {}, it was written down", "we all agree on a {}"]
      changes: ["we found a letter asking for a {}, so that instead"]
    - names: [coffin, casket, coffin_model]
      about: ["coffin chosen", "model of casket"]
      ask: ["Which coffin would you like?", "Have you chosen a casket?"]
      listed:
        Windsor Oak: ["Windsor Oak", "oak one", "solid hardwood one"]
        Somerset Willow: ["Somerset Willow", "willow", "wicker one"]
        Simple Cardboard: ["Simple Cardboard", "cardboard one", "recycled paper one"]
      say: ["we'd like the {}", "for the coffin, the {}", "the {} seems fitting", "we picked out the {}"]
      answers: ["the {}, I think that's right", "the {} from your brochure"]
      changes: ["my sister would prefer the {} for the coffin"]
      any: ["any coffin, you choose", "we have no feelings about the casket"]
    - names: [service_date, funeral_day, date]
      about: ["day of the funeral", "when the service is held"]
      ask: ["Which day would you like the service?", "When should it take place?"]
      kind: date
      say: ["we'd like it held {}", "the service should be {}", "{} for the funeral", "everyone can gather {}"]
      answers: ["{}, so people have time to travel", "we were thinking {}"]
      changes: ["could the service be {} instead"]
    - names: [viewing_time, chapel_time, visit_at]
      about: ["time of the visit to the chapel of rest", "when the family comes for a viewing"]
      ask: ["What time would you like to come?", "When shall we have the chapel ready?"]
      kind: time
      say: ["I'd like to come at {}", "a viewing at {}", "have the chapel ready for {}", "we'll be there at {}"]
      answers: ["{}, when it's quiet", "perhaps {}"]
      changes: ["we'll come to the chapel at {} rather"]
  requests:
    - names: [arrange_funeral, plan_service]
      about: ["user needs to arrange a funeral", "family begins planning the service"]
      slots: [deceased, next_of_kin, funeral_type, coffin, service_date]
      say: ["there's been a death in the family", "my father died and I don't know where to start", "I need an undertaker.", "we'd like a {funeral_type} for {deceased}", "can you do a {funeral_type} {service_date}", "I'm {next_of_kin}, and I need to organise a {funeral_type} for {deceased} {service_date}.", "{deceased} has died and we'd like you to look after things", "we want to lay her to rest in the {coffin}"]
      done: "The service for {deceased} will be {service_date}."
    - names: [book_viewing, chapel_of_rest]
      about: ["user wants to see the person who died", "asks to visit the chapel of rest"]
      slots: [deceased, viewing_time]
      say: ["can I see her one last time?", "I'd like to come and sit with him", "is it possible to pay my respects beforehand", "may I see {deceased} at {viewing_time}", "I want a few minutes with {deceased}", "could the chapel be opened for me at {viewing_time}?"]
      done: "The chapel will be ready at {viewing_time}."
  together:
    - "{funeral_type}, {service_date}"
    - "it's for {deceased}, and I'm {next_of_kin}"
    - "{deceased}, at {viewing_time}"
    - "a {funeral_type} with the {coffin}, we thought"
    - "{next_of_kin} is the contact, and {service_date} if you can"
  actions:
    - names: [ask_music, own_songs]
      about: ["user asks about music", "question on choosing songs"]
      say: ["can we choose the music?", "could you play Frank Sinatra", "is there an organist", "are 3 hymns too many", "Would a piper be allowed?", "do we bring our own songs"]
      reply: "Any music you like, live or recorded."
    - names: [ask_livestream, remote_mourners]
      about: ["user asks about a livestream", "question about mourners joining remotely"]
      say: ["is there a livestream?", "can cousins in Australia watch", "do you do a webcast", "Could it be put on Zoom?", "how can people join remotely", "some can't travel, can they still see it"]
      reply: "We can give you a private link to share."
    - names: [own_clothes, ask_dressing]
      about: ["user asks about dressing the deceased", "question on using their own clothes"]
      say: ["can she be in her own clothes?", "could he wear his football shirt", "should I bring an outfit", "who does the dressing", "What about his best suit from 1985?", "does it have to be a gown"]
      reply: "Of course. Bring whatever feels right."
    - names: [keepsakes, items_in_coffin]
      about: ["user asks about placing keepsakes in the coffin", "question on items left with the deceased"]
      say: ["can we put keepsakes in?", "may I tuck a letter beside him", "could her teddy go too", "the grandchildren drew 2 pictures, can those go in", "Can a photo travel with her?", "what items are allowed inside"]
      reply: "Letters, photos and soft things are all fine."
  facts:
    - names: [director, funeral_director]
      about: ["funeral director looking after the family"]
      nouns: ["director's name", "name of the undertaker"]
      say: ["who will be looking after us?", "who leads things on the day"]
      value: "Mr Ashworth"
    - names: [estimate, total_cost]
      about: ["estimated cost of the funeral"]
      nouns: ["estimate", "total cost"]
      say: ["I hate to ask, but how much?", "what will it all come to"]
      value: "3,400 pounds"
    - names: [chapel_capacity, seats]
      about: ["number of seats in the chapel"]
      nouns: ["chapel capacity", "number of seats"]
      say: ["how many does the chapel hold?", "will there be room for everyone"]
      value: "eighty"
  chatter: ["it hasn't really sunk in", "it was very peaceful at the end", "people have been so kind"]

- name: notary_public
  about: ["Get a document notarized", "Booking assistant for a notary's office"]
  slots:
    - names: [document, paper, instrument]
      about: ["document to be notarized", "what needs the notary's seal"]
      ask: ["What document is it?", "What needs notarizing?"]
      values: ["power of attorney", "property deed", "travel consent letter", "sworn statement", "university diploma", "bill of sale", "prenup", "company resolution"]
      say: ["it's a {}", "the document is a {}", "I have a {} to be stamped", "my {} needs the seal"]
      answers: ["a {}, only a couple of pages", "they called it a {}"]
      changes: ["sorry, the document's actually a {}"]
    - names: [destination_country, for_use_in, receiving_country]
      about: ["country where the document will be used", "where the papers are going"]
      ask: ["In which country will it be used?", "Where is it going?"]
      kind: country
      say: ["it's for use in {}", "it's going to {}", "the authorities in {} want it", "I'm sending it to {}"]
      answers: ["{}, they're very particular", "an office in {}"]
      changes: ["it'll be used in {} as it turns out"]
    - names: [issuing_country, issued_in, origin_country]
      about: ["country the document comes from", "where the papers were drawn up"]
      ask: ["Where was it issued?", "Which country does it come from?"]
      kind: country
      say: ["it was issued in {}", "it comes from {}", "it was drawn up in {}", "the original is from {}"]
      answers: ["{}, back when I lived there", "the letterhead says {}"]
      changes: ["I'm wrong, it was issued in {}"]
    - names: [id_type, identification, proof_of_identity]
      about: ["identity document the signer will show", "form of ID brought"]
      ask: ["What ID will you bring?", "How will you prove who you are?"]
      listed:
        passport: ["passport", "passport book"]
        drivers_license: ["driver's license", "driving licence", "DL"]
        military_id: ["military ID", "army card", "forces pass"]
        residence_permit: ["residence permit", "green card", "residency card"]
      say: ["I'll show my {}", "for ID I have my {}", "I can identify myself with a {}", "my {} is my proof of identity"]
      answers: ["my {}, awful photo and all", "will a {} do?"]
      changes: ["that's expired, I'll show my {}"]
    - names: [signing_place, mode, setting]
      about: ["where the signing happens", "office, mobile or remote notarization"]
      ask: ["Where would you like to sign?", "In our office, at yours or online?"]
      listed:
        Office: ["at your office", "at your premises", "over at your place"]
        Mobile: ["with a mobile notary", "at my home", "here at mine"]
        Remote: ["remotely", "online", "by webcam"]
      say: ["I'd like to sign {}", "let's do it {}", "can it be witnessed {}", "the signing should be {}"]
      answers: ["{} is simplest", "{}, if that's offered"]
      changes: ["on second thought I'll sign {}"]
      any: ["I can sign anywhere", "wherever suits the notary"]
  requests:
    - names: [notarize, witness_signature]
      about: ["user wants a signature notarized", "client needs to sign before a notary"]
      slots: [document, id_type, signing_place]
      say: ["I have to sign something in front of an official", "need a notary", "I've been told my signature must be witnessed and sealed.", "can you notarize a {document}", "I'd like to sign my {document} {signing_place}", "Got a {document} to sign {signing_place}, and I have my {id_type}.", "can I get something witnessed {signing_place}?", "need a signature sealed, I've got my {id_type} ready"]
      done: "A notary will witness your {document}."
    - names: [legalize_document, get_apostille]
      about: ["user needs a document legalized for another country", "client asks for an apostille"]
      slots: [document, destination_country, issuing_country]
      say: ["I need an apostille", "my papers have to be made valid overseas", "the consulate wants this authenticated", "make my {document} valid in {destination_country}", "I have a {document} from {issuing_country} that {destination_country} must accept", "legalization for {destination_country} please"]
      done: "We'll legalize it for {destination_country}."
  together:
    - "from {issuing_country}, for {destination_country}"
    - "{document}, {signing_place}"
    - "{signing_place}, and I'll have my {id_type}"
    - "it's a {document} headed to {destination_country}"
    - "going to {destination_country} but issued in {issuing_country}"
  actions:
    - names: [sign_beforehand, ask_presigning]
      about: ["user asks whether to sign beforehand", "question about signing in advance"]
      say: ["should I sign it beforehand?", "do I leave the line blank", "is it ruined if my name's already on it", "can I fill in page 3 now", "Must I wait to put pen to paper?", "ok to do my bit in advance"]
      reply: "Leave it unsigned until the notary is present."
    - names: [legal_advice, ask_review]
      about: ["user asks for legal advice on the document", "wants the wording reviewed"]
      say: ["can you give me legal advice on it?", "is it a fair deal for me", "what does clause 7 mean", "would you review the wording", "Am I wise to agree to this?", "can you explain the small print"]
      reply: "A notary can't advise on the contents."
    - names: [foreign_language, ask_non_english]
      about: ["user asks about documents in another language", "question on non-English text"]
      say: ["does it matter if it's not in English?", "it's all in Portuguese, is that ok", "can you stamp what you can't read", "Must it be translated first?", "do you accept other languages", "is Cyrillic a problem"]
      reply: "That's fine as long as you understand it."
    - names: [validity_period, ask_expiry]
      about: ["user asks how long the notarization is valid", "question about expiry"]
      say: ["how long is it valid?", "does the stamp run out", "will it still be good in 2 years", "Would I ever need it redone?", "is there an expiry", "does the seal last forever"]
      reply: "It doesn't expire, though some bodies want a recent one."
  facts:
    - names: [notary_name, notary]
      about: ["name of the notary"]
      nouns: ["notary's name", "name of the official"]
      say: ["who will I be seeing?", "whose name goes on the seal"]
      value: "Carla Whitfield"
    - names: [commission_number, notary_id]
      about: ["the notary's commission number"]
      nouns: ["commission number", "notary ID"]
      say: ["what number are they registered under?", "what's the number on the stamp"]
      value: "2291840"
    - names: [fee, cost_per_seal]
      about: ["fee for each seal"]
      nouns: ["fee", "cost per seal"]
      say: ["how much per stamp?", "what will I owe"]
      value: "$15"
  chatter: ["so much red tape", "I'd never heard of a notary until last week", "this is the last hoop to jump through"]

- name: trademark_attorney
  about: ["Search for or register a trademark", "Intake assistant for an intellectual property firm"]
  slots:
    - names: [mark, brand_name, sign]
      about: ["the client's own brand", "name to be protected"]
      ask: ["What's your brand called?", "Which name is yours?"]
      values: ["Blue Heron", "Snackaroo", "Northwick", "Glimmer & Co", "Trailfox", "Oaty Boaty", "Velora", "Tiny Titan", "Kettlebright"]
      say: ["my brand is {}", "we trade as {}", "our name is {}", "the mark I want protected is {}"]
      answers: ["{}, it came to me in the shower", "we've settled on {}"]
      changes: ["we've renamed our brand to {}"]
    - names: [rival_mark, copycat, infringing_name]
      about: ["name used by the imitator", "the other party's conflicting brand"]
      ask: ["What name are they using?", "What is the other brand called?"]
      values: ["Blue Herring", "Snackeroo", "Northwick", "Trailfoxx", "Velora", "Tiny Titans", "Glimmr", "Kettlebrite"]
      say: ["they call themselves {}", "the copycat is {}", "the other lot use {}", "a rival has launched as {}"]
      answers: ["{}, can you believe it", "their website says {}"]
      changes: ["the imitator's name is {}, I checked"]
    - names: [goods_class, nice_class, sector]
      about: ["class of goods the mark covers", "what the brand is used on"]
      ask: ["What do you sell under it?", "Which class of goods?"]
      listed:
        Cosmetics: ["cosmetics", "skincare", "make-up"]
        Software: ["software", "apps", "computer programs"]
        Clothing: ["clothing", "apparel", "hoodies and tees"]
        Food: ["food", "snacks", "things to eat"]
        Toys: ["toys", "children's playthings", "dolls and puzzles"]
      say: ["we sell {}", "it's used on {}", "the class is {}", "it should cover {}"]
      answers: ["{}, mostly online", "just {} so far"]
      changes: ["the class ought to be {}"]
    - names: [territory, jurisdiction, region]
      about: ["where protection is wanted", "territory of the trademark"]
      ask: ["Where do you want protection?", "Which territory?"]
      listed:
        UK: ["the UK", "Britain", "the United Kingdom"]
        EU: ["the EU", "Europe", "the European Union"]
        US: ["the US", "the States", "America"]
        WIPO: ["the WIPO system", "the whole world", "every country possible"]
      say: ["across {}", "the territory is {}", "cover me for {}", "our market is {}"]
      answers: ["{}, that's where the customers are", "start with {}"]
      changes: ["make the territory {} instead"]
    - names: [include_logo, with_device, logo_too]
      about: ["whether the logo is registered too", "filing includes the graphic"]
      ask: ["Should we include a logo?", "Is there a graphic to protect as well?"]
      yes_no:
        "yes": ["include the logo", "protect the emblem as well", "the artwork should be covered too"]
        "no": ["just the words", "leave the logo out", "we don't have a logo"]
  requests:
    - names: [register_mark, file_trademark]
      about: ["user wants to register a trademark", "client seeks protection for a brand"]
      slots: [mark, goods_class, territory, include_logo]
      say: ["I want to own my brand name legally", "trademark application please", "How do I lock down what we're called?", "I'd like to protect {mark}", "file {mark} for {goods_class} in {territory}", "We sell {goods_class} as {mark} and want it registered.", "need my brand protected in {territory}", "get me the rights to {mark} across {territory}"]
      done: "We'll file {mark} for you."
    - names: [clearance_search, check_availability]
      about: ["user asks if a name is free to use", "wants a trademark search"]
      slots: [mark, goods_class, territory]
      say: ["is my name already taken?", "see if anyone got there first", "I'd like the register looked through before we launch", "is {mark} free?", "does anybody own {mark} for {goods_class}", "would {mark} clash with anything in {territory}"]
      done: "We'll send search results for {mark}."
    - names: [cease_and_desist, stop_infringement]
      about: ["user wants an imitator stopped", "client asks for a warning letter to a rival"]
      slots: [mark, rival_mark]
      say: ["someone's ripping off my brand", "send these copycats a stiff letter", "a competitor is passing themselves off as us", "{rival_mark} is copying us", "we're {mark} and some outfit called {rival_mark} has appeared", "make them stop imitating {mark}"]
      done: "We'll write to {rival_mark}."
  together:
    - "{mark}, {goods_class}"
    - "{goods_class} in {territory}"
    - "ours is {mark}, theirs is {rival_mark}"
    - "it's {mark}, for {goods_class}, mainly {territory}"
    - "they're {rival_mark} and we've always been {mark}"
  actions:
    - names: [ask_symbols, tm_or_r]
      about: ["user asks about the TM and R symbols", "question on which symbol may be shown"]
      say: ["can I use the TM symbol?", "when do I get the little circle", "what are those tiny letters after a brand", "may I print the R already", "What badge goes on my packaging?", "is the superscript thing compulsory"]
      reply: "TM any time; the R only once registered."
    - names: [versus_copyright, ask_difference]
      about: ["user asks how it differs from copyright", "confusion with patents or copyright"]
      say: ["how's it different from copyright?", "isn't this a patent", "aren't I covered automatically as the creator", "does it protect my invention as well", "Which kind of IP is which?", "does it stop people lifting my photos"]
      reply: "Trademarks cover brands; copyright covers works and patents inventions."
    - names: [domain_rights, ask_web_address]
      about: ["user asks whether it gives domain rights", "question about web addresses"]
      say: ["do I get the domain with it?", "does owning the dot com count", "could I claim the Instagram handle", "I've had the URL since 2018, does that help", "Would it dislodge a cybersquatter?", "what about the web address"]
      reply: "Domains are separate, but a mark helps in disputes."
    - names: [sell_or_license, ask_licensing]
      about: ["user asks about selling or licensing a mark", "question on transferring rights"]
      say: ["can I license it out?", "could I sell it later", "can franchisees use it", "Could I charge royalties?", "does it pass to whoever buys the business", "can 2 companies share one"]
      reply: "Yes, it's property you can sell or license."
  facts:
    - names: [protection_term, validity]
      about: ["how long a registration lasts"]
      nouns: ["term of protection", "validity period"]
      say: ["how long does it last?", "when would I have to renew"]
      value: "ten years"
    - names: [attorney, handler]
      about: ["attorney handling the matter"]
      nouns: ["attorney's name", "name of the handler"]
      say: ["who's acting for me?", "who takes this on"]
      value: "Joon Park"
    - names: [matter_ref, file_number]
      about: ["the firm's reference for the matter"]
      nouns: ["matter reference", "file number"]
      say: ["what do I quote in emails?", "what's it under on your system"]
      value: "IP-9043"
  chatter: ["it started at my kitchen table", "I've poured my savings into this", "naming things is harder than it looks"]

- name: conveyancing_solicitor
  about: ["Instruct a solicitor for a house sale or purchase", "Property law firm's client assistant"]
  slots:
    - names: [transaction, deal_type, matter]
      about: ["kind of property transaction", "what the client is doing with the house"]
      ask: ["What kind of transaction is it?", "Are you buying, selling or something else?"]
      listed:
        purchase: ["purchasing", "buying", "acquiring a place"]
        sale: ["selling", "making a sale", "offloading the house"]
        remortgage: ["remortgaging", "refinancing", "switching lender"]
        gift: ["gifting it", "giving it to my children", "signing it over for nothing"]
      say: ["I'm {}", "we're {}", "the job is that we're {}", "I'll be {}"]
      answers: ["{}, at long last", "we're {}, fingers crossed"]
      changes: ["change of plan, we're {}"]
    - names: [property_address, house, premises]
      about: ["address of the property", "house the transaction concerns"]
      ask: ["What's the property's address?", "Which house is it?"]
      kind: address
      say: ["the property is {}", "it's the house at {}", "the address is {}", "this concerns {}"]
      answers: ["{}, the one with the red door", "it's {} on the particulars"]
      changes: ["the property's address should read {}"]
    - names: [tenure, ownership_type, title_type]
      about: ["legal tenure of the property", "how the property is owned"]
      ask: ["What's the tenure?", "Is it freehold, leasehold or shared ownership?"]
      listed:
        Freehold: ["freehold", "owned outright with the land", "fee simple"]
        Leasehold: ["leasehold", "on a long lease", "leased from a freeholder"]
        Shared Ownership: ["shared ownership", "part-buy part-rent", "split with a housing association"]
      say: ["it's {}", "the title is {}", "the place is {}", "tenure-wise it's {}"]
      answers: ["{}, according to the agent", "pretty sure it's {}"]
      changes: ["the deeds say it's {} after all"]
    - names: [in_chain, linked_deals, chain]
      about: ["whether the deal is part of a chain", "other transactions depend on this one"]
      ask: ["Are you in a chain?", "Does it depend on other deals?"]
      yes_no:
        "yes": ["we're in a chain", "it hangs on another deal going through", "there are several linked moves"]
        "no": ["it's chain free", "nothing else depends on it", "there's no chain"]
    - names: [exchange_date, contracts_day, exchange_on]
      about: ["day contracts are exchanged", "when the deal becomes binding"]
      ask: ["When would you like to exchange?", "Which day for exchanging contracts?"]
      kind: date
      say: ["exchange {}", "swap contracts {}", "make it binding {}", "we want exchange to be {}"]
      answers: ["{}, before anyone gets cold feet", "the other side suggested {}"]
      changes: ["exchange will have to be {}"]
    - names: [completion_date, closing_day, handover]
      about: ["day the deal completes", "when the keys change hands"]
      ask: ["When would you like to complete?", "Which day for closing?"]
      kind: date
      say: ["complete {}", "keys {}", "closing {}", "the handover should be {}"]
      answers: ["{}, the van's booked", "we're hoping for {}"]
      changes: ["slide completion to {}"]
  requests:
    - names: [instruct_firm, open_matter]
      about: ["user wants a conveyancer to act", "client starts the legal work on a property"]
      slots: [transaction, property_address, tenure, in_chain]
      say: ["I need a property lawyer", "can you handle the legal side of a house for me?", "The estate agent told me to appoint a solicitor.", "we're {transaction} and need a conveyancer", "please act for me on {property_address}", "I'm {transaction}. It's {property_address}, which is {tenure}.", "need legal work on a place that's {tenure}", "{transaction}, {property_address}, can you take it on"]
      done: "We've opened a file for {property_address}."
    - names: [set_dates, propose_timetable]
      about: ["user wants to fix exchange and completion dates", "client proposes a timetable"]
      slots: [property_address, exchange_date, completion_date]
      say: ["we're ready to pin down the big days", "let's agree a schedule with the other side", "time to get things in the diary", "can we complete {completion_date}", "exchange {exchange_date} and keys {completion_date} please", "On {property_address}, I'd like to exchange {exchange_date}."]
      done: "We'll propose completing {completion_date}."
  together:
    - "{transaction}, {tenure}"
    - "exchange {exchange_date}, complete {completion_date}"
    - "{property_address}, and it's {tenure}"
    - "keys {completion_date}, so contracts {exchange_date}"
    - "we're {transaction} and the address is {property_address}"
  actions:
    - names: [explain_searches, ask_searches]
      about: ["user asks what searches are", "question about local searches"]
      say: ["what are searches?", "do you check for old mine shafts", "will you find out about new roads nearby", "Can I skip the local search?", "what do you ask the council", "do you look into contaminated land"]
      reply: "They check planning, drainage and environmental records."
    - names: [pull_out, ask_withdrawal]
      about: ["user asks about pulling out", "question on whether they may withdraw"]
      say: ["can I still pull out?", "what if I get cold feet", "at what point am I committed", "would I lose 10 percent by walking away", "Am I free to change my mind?", "is withdrawing allowed"]
      reply: "You're free to withdraw until contracts are exchanged."
    - names: [falls_through_fee, no_deal_charges]
      about: ["user asks about fees if the deal collapses", "question on charges for a failed transaction"]
      say: ["do I pay if it falls through?", "is it no move, no fee", "would you still bill me if it all goes wrong", "Do I owe you anything if they back off?", "what are the charges if the deal collapses", "my last lot kept 400 when it died, would you"]
      reply: "You'd only cover costs we've already paid out."
    - names: [complain_slow, delay_grumble]
      about: ["user complains the process is slow", "frustration at delays"]
      say: ["why is this all so slow", "lawyers take forever", "I'm sick of the delays", "my friend waited 20 weeks, it's absurd", "Glaciers move faster than this.", "nobody ever seems in a hurry"]
      reply: "I understand. We chase the other side every week."
  facts:
    - names: [title_number, registry_ref]
      about: ["land registry title number"]
      nouns: ["title number", "registry reference"]
      say: ["what's it listed as at the Land Registry?", "which number is on the deeds"]
      value: "WK-448120"
    - names: [conveyancer, fee_earner]
      about: ["lawyer handling the file"]
      nouns: ["conveyancer's name", "name of my lawyer"]
      say: ["who has my file?", "who should I ask for"]
      value: "Owen Pryce"
    - names: [other_firm, opposing_solicitor]
      about: ["firm acting for the other party"]
      nouns: ["other side's solicitor", "name of the other firm"]
      say: ["who's acting for them?", "which firm is on the other end"]
      value: "Bell & Tranter"
  chatter: ["they say it's one of life's most stressful things", "the jargon goes over my head", "it has a lovely apple tree"]

- name: chartered_surveyor
  about: ["Book a building survey", "Home inspection firm's assistant"]
  slots:
    - names: [survey_level, report_type, product]
      about: ["level of survey", "how detailed an inspection is wanted"]
      ask: ["Which survey would you like?", "How detailed should it be?"]
      listed:
        Condition Check: ["Condition Check", "basic one", "quick once-over"]
        HomeBuyer Report: ["HomeBuyer Report", "homebuyer one", "mid-range survey"]
        Full Structural: ["Full Structural", "structural", "most thorough one"]
      say: ["I want the {}", "book the {}", "we'll go with the {}", "the {} is the level I need"]
      answers: ["the {}, on my dad's advice", "the {} should do"]
      changes: ["switch the survey to the {}"]
    - names: [house_type, dwelling, building_form]
      about: ["type of house", "form of the building inspected"]
      ask: ["What type of house is it?", "What sort of building?"]
      listed:
        detached: ["detached house", "standalone house", "freestanding home"]
        semi-detached: ["semi-detached", "semi", "house joined on one side"]
        terraced: ["terraced house", "terrace", "row house"]
        bungalow: ["bungalow", "single-storey home", "ranch"]
      say: ["it's a {}", "the building is a {}", "we've offered on a {}", "you'd be looking at a {}"]
      answers: ["a rather tired {}", "a {} with a long garden"]
      changes: ["technically the house is a {}"]
    - names: [year_built, construction_year, built]
      about: ["year the house was built", "age of the building"]
      ask: ["When was it built?", "What year does it date from?"]
      kind: year
      say: ["it was built in {}", "it dates from {}", "constructed {}", "it went up in {}"]
      answers: ["{} says the listing", "around {}, I'm told"]
      changes: ["the seller now says it was built in {}"]
    - names: [concern, suspected_defect, focus]
      about: ["defect the client is worried about", "what the surveyor should look at closely"]
      ask: ["Is anything worrying you?", "What should we pay special attention to?"]
      values: ["rising damp", "subsidence", "woodworm", "dry rot", "asbestos", "roof sag", "Japanese knotweed", "wall cracks", "black mould"]
      say: ["I'm worried about {}", "look closely for {}", "there are signs of {}", "my fear is {}"]
      answers: ["{}, I spotted it at the viewing", "possibly {}, though I'm no expert"]
      changes: ["my bigger worry is {}, focus on that"]
    - names: [postcode, property_zip, area_code]
      about: ["postcode of the house", "where the property is"]
      ask: ["What's the property's postcode?", "Which postal code is it in?"]
      kind: postcode
      say: ["it's in {}", "the postcode is {}", "the house is over in {}", "zip {}"]
      answers: ["{}, hope that's in your patch", "the brochure has {}"]
      changes: ["I gave my own postcode, the house is in {}"]
  requests:
    - names: [book_survey, order_inspection]
      about: ["user wants a house surveyed", "buyer orders an inspection"]
      slots: [survey_level, house_type, year_built, concern, postcode]
      say: ["I want a place looked over before I buy it", "need a surveyor", "Can somebody tell me if this house is sound?", "the {survey_level} on a {house_type} please", "please check a house in {postcode} for {concern}", "We're buying a {year_built} {house_type} in {postcode} and want the {survey_level}.", "I suspect {concern} at a place I've offered on", "can you look over a {house_type} built in {year_built}"]
      done: "A surveyor will inspect the house in {postcode}."
  together:
    - "{house_type}, {year_built}"
    - "{postcode}, the {survey_level}"
    - "a {house_type} with what might be {concern}"
    - "built {year_built}, in {postcode}, and I'm nervous about {concern}"
    - "the {survey_level}, mainly because of {concern}"
  actions:
    - names: [attend_survey, ask_come_along]
      about: ["user asks to attend the inspection", "question about being present"]
      say: ["can I attend?", "do I have to be there", "may I tag along", "could I drop by for the last 20 minutes", "Is the buyer usually present?", "can I follow them round"]
      reply: "You're welcome for the last half hour."
    - names: [ask_invasive, lifting_floors]
      about: ["user asks if the inspection is invasive", "question on whether floors are lifted"]
      say: ["do you lift the floors?", "will you drill any holes", "is it invasive", "Do the carpets come up?", "do you move furniture", "will it leave any damage"]
      reply: "No, we only inspect what can be reached."
    - names: [renegotiate_price, use_findings]
      about: ["user asks about renegotiating with the findings", "question on lowering the offer"]
      say: ["can I renegotiate with it?", "could I knock 5000 off if it's bad", "will it help me haggle", "can I lower my offer after", "Would the seller have to fix things?", "does it give me leverage"]
      reply: "Many buyers use the report to reopen the price."
    - names: [missed_defect, ask_liability]
      about: ["user asks about missed defects", "question on the surveyor's liability"]
      say: ["what if you miss something?", "are you insured for mistakes", "can I sue if the ceiling falls in later", "What comeback do I have?", "do you accept liability", "is your opinion guaranteed"]
      reply: "We carry full professional indemnity cover."
  facts:
    - names: [report_turnaround, delivery_time]
      about: ["how soon the report is ready"]
      nouns: ["turnaround", "report delivery time"]
      say: ["when do I get the write-up?", "how quickly will I know"]
      value: "four working days"
    - names: [surveyor, inspector]
      about: ["surveyor who will visit"]
      nouns: ["surveyor's name", "name of the inspector"]
      say: ["who are you sending?", "whose name do I give the agent"]
      value: "Alistair Boyd"
    - names: [fee, quote]
      about: ["fee for the survey"]
      nouns: ["fee", "quote"]
      say: ["how much is it?", "what'll it set me back"]
      value: "540 pounds"
  chatter: ["we fell for it straight away", "it's the biggest thing I'll ever buy", "we've been outbid so many times"]

- name: public_relations_agency
  about: ["Hire a PR agency", "New business assistant at a communications firm"]
  slots:
    - names: [client_company, business_name, organisation]
      about: ["name of the client's company", "business the publicity is for"]
      ask: ["What's the company called?", "Which business is this for?"]
      values: ["Fernway Foods", "Orbit Tiles", "Marlow Robotics", "Pip & Pear", "Dunmore Dairy", "Zenly Labs", "Copperleaf", "Halden Sports"]
      say: ["we're {}", "the company is {}", "I'm writing from {}", "it's on behalf of {}"]
      answers: ["{}, you may not have heard of us", "{}, a family firm"]
      changes: ["use our trading name, {}"]
    - names: [news, announcement, story]
      about: ["news to be announced", "what the publicity is about"]
      ask: ["What's the news?", "What are you announcing?"]
      listed:
        product_launch: ["a product launch", "a launch", "something new going on sale"]
        funding_round: ["a funding round", "new funding", "a big investment"]
        merger: ["a merger", "a takeover", "our joining with a rival"]
        award_win: ["an award win", "an award", "a prize we picked up"]
      say: ["we're announcing {}", "the news is {}", "the story is {}", "we want to shout about {}"]
      answers: ["{}, we're very excited", "{}, still hush-hush"]
      changes: ["lead with {} as the story instead"]
    - names: [target_media, outlets, audience]
      about: ["media to be approached", "where coverage is wanted"]
      ask: ["Which media should we target?", "Where do you want coverage?"]
      listed:
        National Press: ["the national press", "the nationals", "the big daily papers"]
        Trade Magazines: ["trade magazines", "the trades", "industry journals"]
        Broadcast: ["broadcast", "TV and radio", "the airwaves"]
        Influencers: ["influencers", "TikTokers", "Instagram creators"]
      say: ["aim for {}", "we want coverage through {}", "pitch it to {}", "target {}"]
      answers: ["{} matter most to us", "the boss dreams of {}"]
      changes: ["go after {} instead"]
      any: ["any outlet that'll have us", "we're not fussy where it appears"]
    - names: [embargo_date, release_day, go_public]
      about: ["day the news goes public", "when the embargo lifts"]
      ask: ["When can it go public?", "What's the release date?"]
      kind: date
      say: ["it goes public {}", "embargoed until {}", "release it {}", "we announce {}"]
      answers: ["{}, not a moment before", "the board agreed {}"]
      changes: ["hold the release until {}"]
    - names: [crisis, incident, bad_story]
      about: ["damaging event to be handled", "what has gone wrong in public"]
      ask: ["What has happened?", "What's the damaging story?"]
      values: ["product recall", "data breach", "staff walkout", "viral complaint", "leaked memo", "factory spill", "boycott", "whistleblower claim"]
      say: ["we've had a {}", "the trouble is a {}", "we're being hammered over a {}", "the fallout is from a {}"]
      answers: ["a {}, and it's spreading", "there's been a {}, unfortunately"]
      changes: ["it's turned into a {} now"]
    - names: [spokesperson, media_contact, face]
      about: ["person who speaks for the company", "who will be quoted"]
      ask: ["Who is your spokesperson?", "Who should be quoted?"]
      kind: person
      say: ["our spokesperson is {}", "quote {}", "{} will do the interviews", "{} speaks for us"]
      answers: ["{}, our founder", "{} is the least camera-shy"]
      changes: ["put {} up as spokesperson instead"]
  requests:
    - names: [press_campaign, announce_news]
      about: ["user wants publicity for good news", "client commissions a press release"]
      slots: [client_company, news, target_media, embargo_date, spokesperson]
      say: ["we'd like to get some attention", "I need a press release written", "Can you make some noise for us?", "we have {news} to publicise", "{client_company} wants to reach {target_media}", "{client_company} is announcing {news} {embargo_date}, with {spokesperson} fronting it", "get {news} in front of {target_media}", "we've a story breaking {embargo_date}"]
      done: "We'll have the release ready for {embargo_date}."
    - names: [crisis_support, damage_control]
      about: ["user needs help with bad publicity", "client wants crisis communications"]
      slots: [client_company, crisis, spokesperson]
      say: ["reporters are camped outside, help", "our reputation's in freefall", "we need a holding statement fast", "we've got a {crisis} on our hands", "{client_company} here, there's been a {crisis}", "{spokesperson} has to face the cameras about a {crisis}"]
      done: "Our crisis team will brief {spokesperson}."
  together:
    - "{client_company}, {news}"
    - "{target_media}, out {embargo_date}"
    - "a {crisis}, and {spokesperson} is speaking"
    - "it's {news}, going out {embargo_date}, quote {spokesperson}"
    - "we're {client_company} and {spokesperson} does the talking"
  actions:
    - names: [guarantee_coverage, ask_results]
      about: ["user asks if coverage is guaranteed", "wants a promise of results"]
      say: ["is coverage guaranteed?", "what if nobody bites", "can you promise 10 articles", "Will anyone definitely run it?", "do I get my money back if it flops", "how sure are the results"]
      reply: "No honest agency can guarantee coverage."
    - names: [measure_success, ask_reporting]
      about: ["user asks how success is measured", "question about reporting"]
      say: ["how do you measure success?", "will I get clippings", "what metrics do you track", "How would I know it worked?", "is there a monthly report", "do you count mentions"]
      reply: "You get a report of every mention and its reach."
    - names: [sign_nda, confidentiality]
      about: ["user asks for an NDA", "question about confidentiality"]
      say: ["will you sign an NDA?", "does this stay between us", "can you keep a secret", "Who at your end will know?", "is this confidential", "promise you won't tip anyone off"]
      reply: "We sign an NDA before any briefing."
    - names: [competitor_conflict, other_clients]
      about: ["user asks about conflicts with other clients", "question on whether competitors are represented"]
      say: ["do you work for our competitors?", "who else is on your books", "don't you act for Brightwell Ltd", "Any conflict of interest?", "would we be exclusive in our sector", "might you take on a rival"]
      reply: "We never act for direct rivals."
  facts:
    - names: [retainer, monthly_fee]
      about: ["monthly retainer"]
      nouns: ["retainer", "monthly fee"]
      say: ["what do you cost a month?", "what budget do we need"]
      value: "$3,500"
    - names: [account_director, lead]
      about: ["person leading the account"]
      nouns: ["account director", "name of the lead"]
      say: ["who'd run our account?", "who would we deal with"]
      value: "Saskia"
    - names: [minimum_term, contract_length]
      about: ["shortest contract offered"]
      nouns: ["minimum term", "contract length"]
      say: ["how long are we tied in?", "what's the shortest we can sign for"]
      value: "three months"
  chatter: ["we've always relied on word of mouth", "journalists terrify me", "the whole office is buzzing"]

- name: heir_tracing_genealogist
  about: ["Hire a professional genealogist", "Family history research bureau"]
  slots:
    - names: [surname, family_name, lineage]
      about: ["surname to be researched", "family name of the ancestors"]
      ask: ["Which surname shall we research?", "What was the family name?"]
      values: ["Kowalski", "O'Rourke", "Pemberton", "Lindgren", "Castellano", "MacAllister", "Abara", "Weissman", "Trevithick"]
      say: ["the surname is {}", "they were called {}", "it's the {} family", "the name to look for is {}"]
      answers: ["{}, though the spelling wandered", "{}, it's on the back of a photo"]
      changes: ["my aunt says the surname was {}"]
    - names: [side, branch, line]
      about: ["side of the family", "which parent's line is traced"]
      ask: ["Which side of the family?", "Whose line shall we follow?"]
      listed:
        maternal: ["the maternal side", "my mother's side", "Mum's people"]
        paternal: ["the paternal side", "my father's side", "Dad's lot"]
        both: ["both sides", "each parent's line", "Mom's and Dad's alike"]
      say: ["follow {}", "it's {} I'm curious about", "concentrate on {}", "the branch is {}"]
      answers: ["{}, that's where the mystery is", "{} please, we know so little"]
      changes: ["follow {} instead"]
    - names: [origin_country, emigrated_from, homeland]
      about: ["country the ancestors left", "where the family came from"]
      ask: ["Where did they come from?", "Which country did they leave?"]
      kind: country
      say: ["they came from {}", "they left {}", "the roots are in {}", "they emigrated from {}"]
      answers: ["{}, so the story goes", "a village somewhere in {}"]
      changes: ["an old letter shows they came from {}"]
    - names: [settled_country, emigrated_to, destination]
      about: ["country the ancestors settled in", "where the family ended up"]
      ask: ["Where did they settle?", "Which country did they move to?"]
      kind: country
      say: ["they settled in {}", "they ended up in {}", "they sailed for {}", "they made a new life in {}"]
      answers: ["{}, with one suitcase", "eventually {}"]
      changes: ["no, they settled in {}"]
    - names: [generations, depth, how_far_back]
      about: ["number of generations to trace", "depth of the research"]
      ask: ["How many generations?", "How far back should we go?"]
      kind: count
      say: ["go back {} generations", "{} generations deep", "trace {} levels of the tree", "stop after {} generations"]
      answers: ["{} if the records allow", "let's try {}"]
      changes: ["make it {} generations"]
      any: ["however many generations you can", "no set depth"]
    - names: [relation, sought_relative, kinship]
      about: ["which living relative is sought", "how the lost person is related"]
      ask: ["Which relative are you looking for?", "How are they related to you?"]
      listed:
        Birth Parent: ["birth parent", "biological mother", "natural father"]
        Sibling: ["sibling", "half-brother", "sister"]
        Cousin: ["cousin", "uncle's child"]
      say: ["I'm looking for my {}", "it's my {} I want to find", "the person is my {}", "I never knew my {}"]
      answers: ["my {}, we've never met", "a {}, I only just found out"]
      changes: ["start with my {} instead"]
  requests:
    - names: [research_tree, trace_ancestry]
      about: ["user wants a family tree researched", "client commissions ancestry research"]
      slots: [surname, side, origin_country, settled_country, generations]
      say: ["I want to know where I come from", "can you dig into my forebears?", "I've hit a brick wall with my family history.", "look into the {surname} family for me", "take {side} back {generations} generations", "The {surname} family went from {origin_country} to {settled_country} and I'd love the full story.", "I'd like my roots in {origin_country} explored", "what can you find on {side}"]
      done: "We'll start on the {surname} records."
    - names: [find_living_relative, reunite]
      about: ["user wants a living relative found", "client hopes to reconnect with family"]
      slots: [surname, relation]
      say: ["there's family out there I've never met", "can you locate someone I'm related to who's still alive", "I'm hoping for a reunion", "help me find my {relation}", "my {relation} may be going by {surname}", "is anyone from the {surname} family still living?"]
      done: "We'll search and write to them first for consent."
  together:
    - "{origin_country} to {settled_country}"
    - "{surname}, on {side}"
    - "my {relation}, surname {surname}"
    - "{generations} generations of {side}"
    - "they landed in {settled_country} from {origin_country}, name of {surname}"
  actions:
    - names: [ask_dna, dna_testing]
      about: ["user asks about DNA tests", "question on genetic evidence"]
      say: ["do you use DNA?", "should I do one of those spit kits", "is 23andMe any help", "Would a cheek swab speed it up?", "can you read genetic results", "mine said 12 percent Viking, is that reliable"]
      reply: "We can work with results from any major test."
    - names: [coat_of_arms, ask_heraldry]
      about: ["user asks about a coat of arms", "question on heraldry"]
      say: ["do we have a coat of arms?", "is there a crest", "am I entitled to a shield and motto", "Do you do heraldry?", "are those souvenir emblems real", "could I put a lion on my notepaper"]
      reply: "Arms belong to individuals, but we can check."
    - names: [unpleasant_findings, ask_skeletons]
      about: ["user asks about unpleasant findings", "worry about family secrets"]
      say: ["what if you find something awful?", "will you tell me about any skeletons", "suppose there's a murderer in there", "Do you soften bad news?", "can I choose not to hear secrets", "there was a scandal in 1920, would you hide it from me"]
      reply: "We ask before sharing anything sensitive."
    - names: [sources_used, ask_archives]
      about: ["user asks which sources are used", "question about archives"]
      say: ["which archives do you use?", "do you read parish registers", "is the 1911 census any good", "Where does your information come from?", "do you check ship manifests", "what are your sources"]
      reply: "Censuses, parish books, passenger lists and wills."
  facts:
    - names: [researcher, genealogist]
      about: ["genealogist doing the work"]
      nouns: ["researcher's name", "name of the genealogist"]
      say: ["who'll do the digging?", "who's on my case"]
      value: "Dr Anneke Vos"
    - names: [hourly_rate, rate]
      about: ["hourly research rate"]
      nouns: ["hourly rate", "research fee"]
      say: ["what do you charge?", "how much an hour"]
      value: "$55"
    - names: [timescale, completion_time]
      about: ["usual time a project takes"]
      nouns: ["timescale", "completion time"]
      say: ["how long will it take?", "when might I hear something"]
      value: "about ten weeks"
  chatter: ["I wish I'd asked Grandma more", "we found a tin of old photographs", "everyone says I have the family nose"]

- name: auctioneer_valuation
  about: ["Have an antique valued or auctioned", "Valuations desk at a fine art auctioneer"]
  slots:
    - names: [item, object, piece]
      about: ["object to be valued or sold", "what the client owns"]
      ask: ["What is the item?", "What do you have?"]
      values: ["silver teapot", "Chinese vase", "carriage clock", "seascape painting", "Persian rug", "diamond brooch", "bronze figure", "writing bureau", "cavalry sword"]
      say: ["it's a {}", "I have a {}", "the piece is a {}", "I inherited a {}"]
      answers: ["a {} from my great-aunt", "some sort of {}, it was in the attic"]
      changes: ["forget that, the item is the {}"]
    - names: [condition, state, wear]
      about: ["condition of the item", "how well preserved it is"]
      ask: ["What condition is it in?", "How has it held up?"]
      listed:
        mint: ["mint", "flawless", "like new"]
        lightly worn: ["lightly worn", "a bit scuffed", "showing slight wear"]
        restored: ["restored", "professionally repaired", "mended"]
        damaged: ["damaged", "broken", "in a bad way"]
      say: ["it's {}", "condition is {}", "I'd describe it as {}", "the thing looks {}"]
      answers: ["{}, to my untrained eye", "honestly, {}"]
      changes: ["in daylight I'd say it's {}"]
    - names: [purpose, valuation_basis, needed_for]
      about: ["why the valuation is needed", "purpose of the appraisal"]
      ask: ["What's the valuation for?", "Why do you need it?"]
      listed:
        Insurance: ["insurance", "my contents policy", "replacement cover"]
        Probate: ["probate", "settling an estate", "the executors"]
        Curiosity: ["curiosity", "fun", "my own interest"]
      say: ["it's for {}", "the figure is just for {}", "I want it done for {}", "the purpose is {}"]
      answers: ["{}, nothing more", "oh, only {}"]
      changes: ["the valuation's really for {}"]
    - names: [reserve, minimum_price, floor]
      about: ["lowest price the seller will accept", "reserve on the lot"]
      ask: ["What reserve would you like?", "What's the least you'd take?"]
      kind: money
      say: ["set the reserve at {}", "I won't take under {}", "no less than {}", "my minimum is {}"]
      answers: ["{}, or I'd sooner keep it", "shall we say {}"]
      changes: ["change the reserve to {}"]
      any: ["any reserve you think fit", "I've no view on the reserve"]
    - names: [purchase_price, paid, original_cost]
      about: ["what was originally paid for the item", "price when it was acquired"]
      ask: ["What was paid for it?", "Do you know the original price?"]
      kind: money
      say: ["it was bought for {}", "we paid {}", "it originally cost {}", "the old receipt says {}"]
      answers: ["{}, decades ago", "a mere {}"]
      changes: ["found the receipt, it cost {}"]
  requests:
    - names: [get_valuation, appraise_item]
      about: ["user wants to know an item's worth", "client asks for an appraisal"]
      slots: [item, condition, purpose, purchase_price]
      say: ["is this old thing worth anything?", "I'd like an expert to put a figure on something", "appraisal please", "what's my {item} worth", "I need a {item} valued for {purpose}", "We paid {purchase_price} for a {item}, it's {condition}. What would it be worth now?", "need a written figure for {purpose}", "price up a {item} for me, it's {condition}"]
      done: "A specialist will value your {item}."
    - names: [consign_lot, sell_at_auction]
      about: ["user wants an item auctioned", "client consigns a lot"]
      slots: [item, condition, reserve, purchase_price]
      say: ["I've something to put under the hammer", "can you include a piece of mine in your next sale", "time to part with an antique", "auction my {item}", "sell my {item} for at least {reserve}", "I paid {purchase_price} for this {item} and will let it go above {reserve}"]
      done: "Your {item} is entered in the next sale."
  together:
    - "{item}, {condition}"
    - "paid {purchase_price}, want at least {reserve}"
    - "a {item}, for {purpose}"
    - "it's {condition} and cost {purchase_price} back then"
    - "reserve {reserve} on the {item}"
  actions:
    - names: [should_i_clean, ask_polishing]
      about: ["user asks whether to clean the item", "question about polishing"]
      say: ["should I clean it first?", "can I give it a polish", "is Brasso safe on it", "Do I leave the grime on?", "would a wipe with soap hurt", "there's 50 years of dust, shall I shift it"]
      reply: "Please don't. Cleaning can lower the value."
    - names: [ask_authenticity, fake_check]
      about: ["user asks how fakes are detected", "question about authenticity"]
      say: ["how do you spot a fake?", "could it be a reproduction", "can you tell if it's the real thing", "do you certify authenticity", "What if it's a forgery?", "how would you know it's genuine"]
      reply: "Our specialists examine marks, materials and history."
    - names: [unsold_lot, if_no_bids]
      about: ["user asks what happens to unsold lots", "question about getting no bids"]
      say: ["what if nobody bids?", "are unsold lots returned", "suppose there are no takers", "do I owe $20 or so if it flops", "Would you try it again another time?", "and if the room stays silent"]
      reply: "We can reoffer it or return it free."
    - names: [seller_anonymous, ask_discretion]
      about: ["user asks to stay anonymous", "wants discretion about ownership"]
      say: ["can I stay anonymous?", "is my name in the catalogue", "I'd rather my brother didn't hear of this", "Will buyers know whose it was?", "can I count on your discretion", "does it say 'property of a lady'"]
      reply: "Owners are never named without permission."
  facts:
    - names: [commission, sellers_fee]
      about: ["commission taken from the seller"]
      nouns: ["commission rate", "seller's fee"]
      say: ["what's your cut?", "what percentage do you keep"]
      value: "15 percent"
    - names: [next_sale, auction_date]
      about: ["date of the next auction"]
      nouns: ["next sale date", "auction date"]
      say: ["when's the next auction?", "when do you next hold one"]
      value: "18 September"
    - names: [specialist, valuer]
      about: ["expert who examines the item"]
      nouns: ["specialist's name", "name of the valuer"]
      say: ["who'll look at it?", "who's your expert"]
      value: "Hugo Lacey"
  chatter: ["I never miss Antiques Roadshow", "it's been on the landing as long as I remember", "I always thought it was rather ugly"]

- name: payroll_bureau
  about: ["Update an outsourced payroll", "Employer assistant at a payroll bureau"]
  slots:
    - names: [employee, staff_member, worker_name]
      about: ["name of the employee", "person the payroll change concerns"]
      ask: ["Which employee?", "What's the person's name?"]
      kind: person
      say: ["the employee is {}", "it's for {}", "their name is {}", "this concerns {}"]
      answers: ["{} from the workshop", "{}, spelt as it sounds"]
      changes: ["wrong employee, I meant {}"]
    - names: [pay_frequency, pay_cycle, run]
      about: ["how often the employee is paid", "which pay run they belong to"]
      ask: ["How often will they be paid?", "Which pay cycle?"]
      listed:
        weekly: ["weekly", "every week", "each Friday"]
        biweekly: ["biweekly", "fortnightly", "every other week"]
        monthly: ["monthly", "once a month", "at each month end"]
      say: ["they're paid {}", "wages go out {}", "run their pay {}", "payday comes {}"]
      answers: ["{}, like the others", "they asked for it {}"]
      changes: ["they should be paid {} actually"]
    - names: [old_rate, current_pay, previous_rate]
      about: ["pay rate before the change", "what the employee earns now"]
      ask: ["What are they on now?", "What's the current rate?"]
      kind: money
      say: ["they're currently on {}", "the old rate is {}", "up to now it's been {}", "they used to get {}"]
      answers: ["{}, unchanged for ages", "last payslip shows {}"]
      changes: ["their existing rate is {}, I looked it up"]
    - names: [new_rate, agreed_pay, rate_going_forward]
      about: ["pay rate from now on", "newly agreed rate"]
      ask: ["What will they be paid?", "What's the newly agreed rate?"]
      kind: money
      say: ["put them on {}", "the new rate is {}", "from now on it's {}", "we've agreed {}"]
      answers: ["{}, they drove a hard bargain", "we shook on {}"]
      changes: ["the new rate should be {}, my slip"]
    - names: [leaving_reason, exit_type, separation]
      about: ["why the employee is leaving", "kind of departure"]
      ask: ["Why are they leaving?", "What's the reason for the exit?"]
      listed:
        RESIGNED: ["resigned", "quit", "handed in their notice"]
        RETIRED: ["retired", "reached pension age"]
        REDUNDANT: ["been made redundant", "been laid off"]
        DISMISSED: ["been dismissed", "been fired", "been sacked"]
      say: ["they've {}", "the reason is they have {}", "this person has {}", "record that they've {}"]
      answers: ["they've {}, sadly", "{}, it was on the cards"]
      changes: ["correction, officially they've {}"]
    - names: [pension, enrol_in_scheme, retirement_plan]
      about: ["whether to enrol them in the pension", "employee joins the retirement plan"]
      ask: ["Should we enrol them in the pension?", "Are they joining the retirement plan?"]
      yes_no:
        "yes": ["enrol them in the pension", "they want the 401k", "add them to the retirement scheme"]
        "no": ["they've opted out of the pension", "no retirement plan", "skip the pension"]
  requests:
    - names: [add_starter, onboard_employee]
      about: ["user wants a new hire put on the payroll", "employer registers a starter"]
      slots: [employee, pay_frequency, new_rate, pension]
      say: ["we've taken someone on", "new hire to set up", "There's a fresh face who needs to go on the books.", "{employee} has just joined us", "set up {employee} on {new_rate}, paid {pay_frequency}", "got a recruit who'll be paid {pay_frequency}", "We hired {employee} at {new_rate}.", "a newcomer starts on {new_rate}"]
      done: "{employee} is on the payroll."
    - names: [change_rate, adjust_wage]
      about: ["user wants an employee's rate changed", "employer reports a pay adjustment"]
      slots: [employee, old_rate, new_rate]
      say: ["someone's getting a raise", "I need to alter what one of my staff earns", "salary review came through", "move {employee} from {old_rate} to {new_rate}", "{employee} has been promoted and goes to {new_rate}", "the person on {old_rate} needs a different figure"]
      done: "{employee} moves to {new_rate}."
    - names: [process_leaver, remove_employee]
      about: ["user wants someone taken off the payroll", "employer reports a leaver"]
      slots: [employee, leaving_reason]
      say: ["one of the team is going", "I need a P45 issued", "take someone off the books", "{employee} has {leaving_reason}", "final payslip for {employee} please", "a member of staff has {leaving_reason}"]
      done: "We'll prepare final pay for {employee}."
  together:
    - "{old_rate} to {new_rate}"
    - "{employee}, {pay_frequency}"
    - "it's {employee}, who has {leaving_reason}"
    - "{new_rate} now for {employee}, was {old_rate}"
    - "{new_rate}, paid {pay_frequency}"
  actions:
    - names: [payslip_access, ask_payslips]
      about: ["user asks how staff get payslips", "question on payslip access"]
      say: ["how do staff get their payslips?", "is there an employee portal", "do you print the stubs", "can Donna download hers from last June", "Where do people see their breakdown?", "are wage statements emailed"]
      reply: "Each person has a login to our portal."
    - names: [sick_pay_rules, ask_illness]
      about: ["user asks about sick pay", "question on rules during illness"]
      say: ["how does sick pay work?", "what do I owe someone who's off with flu", "are the first 3 days unpaid", "Who calculates SSP?", "what happens during illness", "what if they're signed off for a while"]
      reply: "Tell us the dates and we calculate it."
    - names: [parental_pay_rules, ask_maternity]
      about: ["user asks about maternity or paternity pay", "question on parental entitlements"]
      say: ["how does maternity pay work?", "one of them is expecting, what do I owe", "do new dads get 2 weeks", "Can I reclaim SMP?", "what about when someone has a baby", "explain parental entitlements"]
      reply: "We work it out and reclaim what we can for you."
    - names: [who_files, ask_tax_submission]
      about: ["user asks who files with the tax office", "question about submissions"]
      say: ["who files with the tax office?", "do you tell HMRC or do I", "is the IRS side taken care of", "Are the year-end forms your job?", "do you make the submissions", "must I notify the government myself"]
      reply: "We make all the filings for you."
  facts:
    - names: [cutoff, change_deadline]
      about: ["last day for changes to this run"]
      nouns: ["cut-off", "deadline for changes"]
      say: ["how late can I send changes?", "when does this run lock"]
      value: "the 22nd"
    - names: [employer_ref, scheme_number]
      about: ["employer's payroll reference"]
      nouns: ["employer reference", "scheme number"]
      say: ["what's our PAYE code?", "what are we registered as"]
      value: "475/KB210"
    - names: [staff_total, people_on_payroll]
      about: ["number of people on the payroll"]
      nouns: ["staff total", "current headcount"]
      say: ["how many have we got on there?", "how many people do you run for us"]
      value: "23"
  chatter: ["I used to do all this by hand", "we've grown faster than I expected", "admin is my least favourite part"]

- name: family_mediation
  about: ["Arrange mediation after a separation", "Intake assistant for a family mediator"]
  slots:
    - names: [client_name, applicant, your_name]
      about: ["name of the person enquiring", "the user's own name"]
      ask: ["What's your name?", "Who am I speaking with?"]
      kind: person
      say: ["my name is {}", "I'm {}", "this is {} writing", "put me down as {}"]
      answers: ["{}, and thanks for being gentle", "it's {}, for now anyway"]
      changes: ["I've gone back to calling myself {}"]
    - names: [other_party, ex_partner, respondent]
      about: ["name of the former partner", "the other person in the dispute"]
      ask: ["What's the other person's name?", "Who is your former partner?"]
      kind: person
      say: ["my ex is {}", "the other party is {}", "I'm separating from {}", "the invitation should go to {}"]
      answers: ["{}, who knows I'm getting in touch", "that would be {}"]
      changes: ["address my ex as {}, that's the legal name"]
    - names: [issue, sticking_point, agenda]
      about: ["main matter to be resolved", "what the couple disagree on"]
      ask: ["What do you need to agree on?", "What's the main sticking point?"]
      listed:
        child_arrangements: ["child arrangements", "custody", "who has the kids when"]
        family_home: ["the family home", "the house", "who stays in the property"]
        maintenance: ["maintenance", "alimony", "monthly support"]
        pensions: ["pensions", "retirement savings"]
        pets: ["pets", "the dog", "who keeps the cat"]
      say: ["we can't agree on {}", "the sticking point is {}", "we keep arguing about {}", "we need to settle {}"]
      answers: ["{}, everything else is sorted", "it always comes back to {}"]
      changes: ["let's tackle {} instead, it's more pressing"]
    - names: [room_setup, format, seating]
      about: ["how the two parties are placed", "format of the mediation"]
      ask: ["Same room, separate rooms or online?", "Which format would feel comfortable?"]
      listed:
        Joint: ["jointly", "in the same room", "round one table"]
        Shuttle: ["shuttle style", "in separate rooms", "with a wall between us"]
        Online: ["online", "over video", "on Zoom"]
      say: ["I'd like to do it {}", "hold the sessions {}", "we'd cope best {}", "can we talk {}"]
      answers: ["{} would be calmer", "I think {}, if that's all right"]
      changes: ["I'd feel better doing it {} after all"]
      any: ["any format is okay", "whatever setup the mediator prefers"]
    - names: [separated_for, time_apart, since_split]
      about: ["how long the couple have been apart", "time since the separation"]
      ask: ["How long have you been separated?", "How long ago did you split?"]
      kind: duration
      say: ["we've been apart {}", "we split {} ago", "separated for {}", "it's been {} since we broke up"]
      answers: ["{}, though it feels longer", "only {}"]
      changes: ["counting properly, we've been apart {}"]
    - names: [court_started, proceedings, in_litigation]
      about: ["whether a court case has begun", "proceedings are under way"]
      ask: ["Has a court case started?", "Are there any proceedings?"]
      yes_no:
        "yes": ["it's already in court", "papers have been filed", "we have a hearing listed"]
        "no": ["nothing's gone to court", "nobody has filed anything", "there are no proceedings"]
  requests:
    - names: [start_mediation, refer_dispute]
      about: ["user wants to begin mediation", "separated person seeks a neutral go-between"]
      slots: [client_name, other_party, issue, room_setup, separated_for, court_started]
      say: ["my ex and I need a referee", "we're divorcing and every talk ends in a row", "I'd like someone neutral to help us reach a deal.", "we need help agreeing on {issue}", "{other_party} and I are stuck over {issue}", "I'm {client_name}, I split from {other_party} {separated_for} ago and we can't settle {issue}", "could you mediate for us {room_setup}?", "after {separated_for} apart we still can't agree on anything"]
      done: "We'll send {other_party} an invitation."
  together:
    - "I'm {client_name}, my ex is {other_party}"
    - "{issue}, {room_setup}"
    - "apart {separated_for}, and it's about {issue}"
    - "the other party's {other_party} and I'd want to do it {room_setup}"
    - "{client_name}, separated {separated_for}"
  actions:
    - names: [is_it_binding, legal_force]
      about: ["user asks if the agreement is binding", "question on its legal force"]
      say: ["is it binding?", "can they go back on it later", "would a judge uphold what we decide", "Is it worth the paper it's written on?", "does it have legal force", "could it be torn up 6 months on"]
      reply: "It becomes binding once made into a consent order."
    - names: [ex_refuses, ask_nonattendance]
      about: ["user asks what happens if the other party refuses", "worry that the ex won't attend"]
      say: ["what if my ex refuses?", "can they be made to come", "suppose your letter's ignored", "Is it voluntary?", "what if I'm the only one who shows up", "and if the answer's a flat no"]
      reply: "It's voluntary, but we can certify that you tried."
    - names: [ask_impartial, takes_sides]
      about: ["user asks if the mediator is impartial", "worry about bias"]
      say: ["are you impartial?", "will you take sides", "do mums always get the sympathy", "I get talked over, will it be fair", "Does whoever rang first have an edge?", "how do you avoid bias"]
      reply: "The mediator never takes sides."
    - names: [bring_supporter, ask_companion]
      about: ["user asks about bringing a supporter", "question on having a companion present"]
      say: ["can I bring a supporter?", "could my sister Jo sit in", "may my solicitor come", "Do I have to face it alone?", "is a friend allowed", "can I have a companion there"]
      reply: "Yes, if you both agree."
  facts:
    - names: [mediator, practitioner]
      about: ["name of the mediator"]
      nouns: ["mediator's name", "name of the practitioner"]
      say: ["who would we be seeing?", "who runs the sessions"]
      value: "Ruth Calloway"
    - names: [typical_sessions, session_count]
      about: ["usual number of sessions"]
      nouns: ["usual number of sessions", "session count"]
      say: ["how many times would we come?", "how many goes does it take"]
      value: "three"
    - names: [session_fee, cost_each]
      about: ["fee per person per session"]
      nouns: ["session fee", "cost per person"]
      say: ["what does it cost?", "how much do we each pay"]
      value: "120 pounds"
  chatter: ["we were happy once", "I'm just so tired of it all", "I want us both to be able to move on"]

- name: voiceover_agency
  about: ["Book a voice artist", "Casting assistant at a voice talent agency"]
  slots:
    - names: [production, job_type, usage]
      about: ["what the recording is for", "kind of production"]
      ask: ["What's the recording for?", "What kind of production is it?"]
      values: ["radio advert", "training video", "phone menu", "documentary", "cartoon pilot", "podcast intro", "museum guide", "game trailer", "meditation app"]
      say: ["it's for a {}", "we're making a {}", "the production is a {}", "the audio goes in a {}"]
      answers: ["a {}, our first", "just a little {}"]
      changes: ["the client's turned it into a {}"]
    - names: [accent, dialect, voice_region]
      about: ["accent of the voice", "where the artist should sound from"]
      ask: ["Which accent?", "Where should they sound like they're from?"]
      listed:
        Received Pronunciation: ["Received Pronunciation", "RP", "posh English"]
        General American: ["General American", "American", "neutral US"]
        Scottish: ["Scottish", "Scots", "Glaswegian"]
        Australian: ["Australian", "Aussie"]
      say: ["the accent should be {}", "someone {} sounding", "we want {} for the accent", "have them speak {}"]
      answers: ["{} tested well", "{}, but not overdone"]
      changes: ["marketing now wants the accent {}"]
      any: ["any accent", "doesn't matter where they're from"]
    - names: [tone, delivery, mood]
      about: ["tone of the read", "mood the artist should convey"]
      ask: ["What tone do you want?", "How should it be delivered?"]
      listed:
        warm: ["warm", "friendly", "reassuring"]
        authoritative: ["authoritative", "commanding", "full of gravitas"]
        upbeat: ["upbeat", "energetic", "bouncy"]
        deadpan: ["deadpan", "dry", "straight-faced"]
      say: ["the tone is {}", "keep the read {}", "it should feel {}", "delivery needs to be {}"]
      answers: ["{}, if that makes sense", "the brief says {}"]
      changes: ["let's have the tone {} instead"]
    - names: [word_count, script_length, words]
      about: ["number of words in the script", "length of the text to record"]
      ask: ["How many words is it?", "How long is the script?"]
      kind: number
      say: ["it's {} words", "the script runs to {} words", "word count {}", "{} words to read"]
      answers: ["{} after my last trim", "my laptop says {}"]
      changes: ["legal added a bit, it's {} words"]
    - names: [job_ref, booking_code, session_id]
      about: ["reference of an earlier recording", "code of the finished job"]
      ask: ["What's the job reference?", "Which booking was it?"]
      kind: code
      say: ["the job was {}", "booking {}", "the file's named {}", "session ref {}"]
      answers: ["{}, from the invoice", "I think it was {}"]
      changes: ["not that session, it's {}"]
  requests:
    - names: [cast_voice, book_artist]
      about: ["user wants a voice artist", "client asks for a voiceover to be cast"]
      slots: [production, accent, tone, word_count]
      say: ["I need a narrator", "looking for someone to read a script", "Can you find us some talent for a recording?", "who've you got for a {production}", "I want someone {accent} and {tone}", "We have {word_count} words for a {production}, ideally {accent} and {tone}.", "need a {production} narrated, something {tone}", "get {word_count} words recorded for me"]
      done: "We'll send a shortlist for your {production}."
    - names: [request_pickups, rerecord]
      about: ["user wants part of a recording redone", "client asks for retakes"]
      slots: [job_ref, word_count, tone]
      say: ["we need a few lines done again", "the copy changed after the session", "retakes please", "redo part of {job_ref}", "{word_count} words of {job_ref} need another take", "can {job_ref} be read again, more {tone}"]
      done: "Retakes for {job_ref} are booked."
  together:
    - "{accent}, {tone}"
    - "{production}, {word_count} words"
    - "{job_ref}, about {word_count} words"
    - "it's a {production} so fairly {tone}"
    - "{word_count} words, {accent}, and {tone} please"
  actions:
    - names: [hear_demos, ask_samples]
      about: ["user wants to hear demos", "asks for samples of the artists"]
      say: ["can I hear some demos?", "got any showreels", "could 3 of them audition", "Let me listen before I choose.", "send samples", "what do your people sound like"]
      reply: "Every artist has a reel on our site."
    - names: [direct_live, join_session]
      about: ["user asks to direct the session live", "question about joining the recording"]
      say: ["can I direct live?", "may I dial in while they do it", "can I give notes between takes", "Could I sit in the booth?", "can we join the session", "can my boss Karen patch in"]
      reply: "Yes, we send a link so you can direct."
    - names: [ask_ai_voices, real_humans]
      about: ["user asks whether the voices are AI", "wants assurance that artists are human"]
      say: ["are these AI?", "is it an actual person", "do you use synthetic speech", "No robots, right?", "are they all human", "is any of it computer generated"]
      reply: "All our artists are human."
    - names: [usage_rights, ask_buyout]
      about: ["user asks about usage rights", "question on buyouts"]
      say: ["what rights do we get?", "is it a full buyout", "do we own it afterwards", "can we still air it in 5 years", "Are there repeat royalties?", "can we recycle it elsewhere"]
      reply: "The standard licence covers one year."
  facts:
    - names: [file_format, audio_spec]
      about: ["format of the delivered audio"]
      nouns: ["file format", "audio spec"]
      say: ["what kind of file do we get?", "is it WAV or MP3"]
      value: "48 kHz WAV"
    - names: [turnaround, delivery_time]
      about: ["time until the audio is delivered"]
      nouns: ["turnaround", "delivery time"]
      say: ["how fast can we have it?", "when would it be back"]
      value: "48 hours"
    - names: [studio_fee, base_rate]
      about: ["basic fee for a session"]
      nouns: ["studio fee", "base rate"]
      say: ["what does it cost?", "where do prices start"]
      value: "$275"
  chatter: ["I tried doing it myself and cringed", "the edit is nearly locked", "the intern wrote most of it"]

- name: iso_certification_consultant
  about: ["Get help achieving a management standard", "Assistant for a compliance consultancy"]
  slots:
    - names: [standard, certification, framework]
      about: ["standard to be certified against", "which certification is sought"]
      ask: ["Which standard?", "What certification are you going for?"]
      listed:
        ISO 9001: ["ISO 9001", "9001", "the quality standard"]
        ISO 14001: ["ISO 14001", "14001", "the environmental one"]
        ISO 27001: ["ISO 27001", "27001", "the information security one"]
        ISO 45001: ["ISO 45001", "45001", "the health and safety one"]
      say: ["we're going for {}", "the standard is {}", "a customer insists on {}", "it's for {}"]
      answers: ["{}, it's in all the tenders", "{} to begin with"]
      changes: ["I quoted the wrong standard, it's {}"]
    - names: [industry, sector, line_of_business]
      about: ["client's industry", "what the company does"]
      ask: ["What industry are you in?", "What does the company do?"]
      values: ["plastics moulding", "road haulage", "software development", "food packing", "civil engineering", "metal fabrication", "commercial printing", "waste recycling"]
      say: ["we're in {}", "our business is {}", "the sector is {}", "we do {}"]
      answers: ["{}, third generation", "mostly {} these days"]
      changes: ["put our industry as {}, that's the bigger part"]
    - names: [employees, workforce, staff_count]
      about: ["number of employees", "size of the workforce"]
      ask: ["How many employees?", "How big is the workforce?"]
      kind: number
      say: ["we have {} staff", "{} employees", "a workforce of {}", "{} people on the payroll"]
      answers: ["{} at the last count", "{} with part-timers"]
      changes: ["HR says it's {} staff"]
    - names: [sites, locations, premises_count]
      about: ["number of sites in scope", "how many premises are covered"]
      ask: ["How many sites?", "How many locations are in scope?"]
      kind: count
      say: ["across {} sites", "{} locations", "we run {} premises", "{} depots in scope"]
      answers: ["{} with head office", "{}, all fairly close"]
      changes: ["make it {} sites"]
    - names: [audit_date, mock_day, visit_date]
      about: ["day of the practice audit", "when the consultant visits"]
      ask: ["When should we run it?", "Which day suits for the practice audit?"]
      kind: date
      say: ["come and audit us {}", "run it {}", "the dry run should be {}", "we can host you {}"]
      answers: ["{}, the managers are all in", "{} gives us time to prepare"]
      changes: ["move the practice audit to {}"]
      any: ["turn up any day", "no preference on the date"]
    - names: [has_procedures, documented, existing_manual]
      about: ["whether written procedures exist", "company already has documentation"]
      ask: ["Do you have written procedures?", "Is anything documented already?"]
      yes_no:
        "yes": ["we have procedures written down", "there's already a manual", "our processes are documented"]
        "no": ["nothing's written down", "it's all in people's heads", "we have no documentation"]
  requests:
    - names: [implementation_support, get_certified]
      about: ["user wants help getting certified", "company seeks a consultant to implement a standard"]
      slots: [standard, industry, employees, sites, has_procedures]
      say: ["we keep losing bids for lack of an ISO", "I've been told to get us accredited", "need a compliance consultant", "help us achieve {standard}", "we're in {industry} and need {standard}", "Can you take {employees} staff over {sites} sites through {standard}?", "a {industry} firm of {employees} people, looking to get the badge", "we want all {sites} locations brought up to standard"]
      done: "We'll send a plan for {standard}."
    - names: [mock_audit, practice_assessment]
      about: ["user wants a practice audit", "client asks for a rehearsal before assessment"]
      slots: [standard, sites, audit_date]
      say: ["test us before the real assessor does", "we'd like a dry run", "can you come and pick holes in our system", "rehearsal for {standard} please", "put us through our paces {audit_date}", "trial inspection of {sites} sites against {standard}, {audit_date}"]
      done: "Your practice audit is {audit_date}."
  together:
    - "{employees} staff, {sites} sites"
    - "{standard}, {audit_date}"
    - "{industry}, about {employees} of us"
    - "it's {standard} and we've {sites} locations"
    - "{sites} premises doing {industry}, {employees} employees in all"
  actions:
    - names: [what_if_fail, ask_failure]
      about: ["user asks what happens on failing", "worry about not passing"]
      say: ["what if we fail?", "do we get a second go", "is one major finding fatal", "Suppose we flunk it?", "can we retake within 90 days", "what happens if we don't pass"]
      reply: "You get time to fix the findings and be rechecked."
    - names: [staff_workload, ask_effort]
      about: ["user asks how much work falls on staff", "question about internal effort"]
      say: ["how much work is it for us?", "will we drown in forms", "do I need someone on it full time", "is 4 hours a week enough", "What effort is expected our end?", "will it distract the team"]
      reply: "Allow one person about a day a week."
    - names: [who_certifies, ask_issuing_body]
      about: ["user asks who issues the certificate", "question about the certifying body"]
      say: ["who issues the certificate?", "do you award it yourselves", "is it BSI that signs off", "Who has the final say?", "is the assessor independent", "which body do you use"]
      reply: "An independent accredited body does."
    - names: [display_logo, ask_marketing_use]
      about: ["user asks about displaying the logo", "question on using it in marketing"]
      say: ["can we display the logo?", "may it go on our vans", "can we brag about it online", "Is it allowed on packaging?", "can we use it in marketing", "ok to put it on 500 brochures"]
      reply: "On marketing yes, on products no."
  facts:
    - names: [day_rate, consulting_fee]
      about: ["consultant's daily rate"]
      nouns: ["day rate", "consulting fee"]
      say: ["what do you charge a day?", "how pricey are you"]
      value: "750 euros"
    - names: [certificate_life, validity]
      about: ["how long a certificate is valid"]
      nouns: ["validity period", "life of the certificate"]
      say: ["how long does it last?", "when would it need renewing"]
      value: "three years"
    - names: [consultant, adviser]
      about: ["consultant assigned to the client"]
      nouns: ["consultant's name", "name of our adviser"]
      say: ["who would you send?", "who'll be guiding us"]
      value: "Marek"
  chatter: ["this landed on my desk with no warning", "the old hands are sceptical", "I'm learning a lot of acronyms"]

- name: cv_writing_service
  about: ["Have a CV written or practise interviews", "Assistant for a career coach"]
  slots:
    - names: [current_job, present_role, occupation]
      about: ["job the client does now", "current occupation"]
      ask: ["What do you do now?", "What's your current job?"]
      values: ["teacher", "store manager", "data analyst", "chef", "project manager", "paralegal", "sales rep", "graphic designer", "warehouse supervisor"]
      say: ["I'm currently a {}", "I work as a {}", "my present job is {}", "I've been a {} so far"]
      answers: ["{}, for my sins", "a {}, and I've had enough"]
      changes: ["my current title is officially {}"]
    - names: [target_job, desired_role, goal]
      about: ["job the client wants", "role being applied for"]
      ask: ["What job are you going for?", "Which role do you want?"]
      values: ["project manager", "data analyst", "teacher", "UX researcher", "head of operations", "copywriter", "software tester", "policy adviser", "graphic designer"]
      say: ["I want to be a {}", "I'm applying for {} roles", "my goal is {}", "aim it at {} jobs"]
      answers: ["{}, if anyone will have me", "I've set my heart on {}"]
      changes: ["target {} roles instead"]
    - names: [package, plan, bundle]
      about: ["writing package chosen", "level of CV service"]
      ask: ["Which package would you like?", "How much help do you want?"]
      listed:
        Quick Polish: ["Quick Polish", "polish", "light tidy-up"]
        Fresh Start: ["Fresh Start", "complete rewrite", "from-scratch option"]
        Executive Suite: ["Executive Suite", "executive one", "top-tier bundle"]
      say: ["I'll take the {}", "the {} please", "sign me up for the {}", "package-wise, the {}"]
      answers: ["the {} looks right", "the {}, it's an investment"]
      changes: ["change my package to the {}"]
    - names: [interview_style, round, practice_format]
      about: ["kind of interview to practise", "format of the rehearsal"]
      ask: ["What kind of interview is it?", "Which format should we rehearse?"]
      listed:
        phone_screen: ["phone screen", "screening call", "telephone chat"]
        panel: ["panel interview", "panel", "grilling by several people"]
        case_study: ["case study", "case interview", "business problem exercise"]
        presentation: ["presentation", "slide talk", "pitch"]
      say: ["it's a {}", "I'm facing a {}", "let's rehearse a {}", "the next round is a {}"]
      answers: ["a {}, which I dread", "the recruiter said a {}"]
      changes: ["they've changed the round to a {}"]
    - names: [email, send_to, client_email]
      about: ["client's email address", "where drafts and links are sent"]
      ask: ["What's your email?", "Where should we send things?"]
      kind: email
      say: ["send it to {}", "my email is {}", "reach me at {}", "use the address {}"]
      answers: ["{}, not my work one obviously", "{} is safest"]
      changes: ["my boss can see that inbox, use {}"]
    - names: [cover_letter, add_letter, with_letter]
      about: ["whether a cover letter is included", "client also wants a letter written"]
      ask: ["Would you like a cover letter too?", "Shall we add a letter?"]
      yes_no:
        "yes": ["add a cover letter", "I need the letter too", "write me a covering note as well"]
        "no": ["no cover letter", "I'll write the letter myself", "only the CV itself"]
  requests:
    - names: [write_cv, resume_service]
      about: ["user wants a CV written", "client orders résumé help"]
      slots: [current_job, target_job, package, email, cover_letter]
      say: ["my resume needs help", "I never get called back, can you make me look better on paper?", "I'd like a professional CV.", "I'm a {current_job} trying to become a {target_job}", "I'd like the {package}", "Give me the {package} aimed at {target_job} jobs, and send it to {email}.", "need a resume for {target_job} openings", "{current_job} here with a badly dated CV"]
      done: "Your draft will go to {email}."
    - names: [mock_interview, practice_session]
      about: ["user wants interview practice", "client books a rehearsal with a coach"]
      slots: [target_job, interview_style, email]
      say: ["I freeze when employers ask me things, can we rehearse", "grill me before the real thing", "I've been shortlisted and need to prepare", "help me get ready for a {interview_style}", "I have a {interview_style} for a {target_job} post", "throw some {target_job} questions at me"]
      done: "A practice link will go to {email}."
  together:
    - "{current_job} now, {target_job} next"
    - "{package}, {email}"
    - "a {interview_style}, for {target_job}"
    - "hoping for {target_job} after years as a {current_job}"
    - "it's a {interview_style} and you can write to {email}"
  actions:
    - names: [career_gap, explain_break]
      about: ["user asks how to explain a career gap", "worry about a break in employment"]
      say: ["how do I explain a gap?", "I was out for 3 years, does that look bad", "should I hide time off with the kids", "Will a career break count against me?", "what do I say about being laid off", "there's a hole in my history"]
      reply: "One honest line is all it needs."
    - names: [ask_ats, screening_software]
      about: ["user asks about screening software", "question on applicant tracking systems"]
      say: ["will it get past the ATS?", "do robots read these first", "should I stuff in keywords", "Can Workday parse it?", "how do I beat the filters", "is it built for screening software"]
      reply: "All our layouts are machine readable."
    - names: [include_photo, ask_headshot]
      about: ["user asks whether to include a photo", "question about headshots"]
      say: ["should I include a photo?", "do employers want to see my face", "is a picture expected", "Would a selfie be a mistake?", "do I need a headshot", "is a portrait from 2016 okay to use"]
      reply: "Leave it off unless the employer asks."
    - names: [salary_negotiation, ask_pay_tips]
      about: ["user asks how to negotiate salary", "wants tips on discussing pay"]
      say: ["how do I negotiate salary?", "is asking for 60k cheeky", "who should name a figure first", "Should I push back on an offer?", "any tips on pay", "how do I bring up money with them"]
      reply: "Research the range and let them go first."
  facts:
    - names: [coach, writer]
      about: ["coach assigned to the client"]
      nouns: ["coach's name", "name of my writer"]
      say: ["who will I work with?", "who's been assigned to me"]
      value: "Denise"
    - names: [revisions, free_edits]
      about: ["number of revisions included"]
      nouns: ["number of revisions", "edit allowance"]
      say: ["how many rounds of changes do I get?", "can I send it back more than once"]
      value: "two rounds"
    - names: [draft_time, turnaround]
      about: ["time until the first draft"]
      nouns: ["turnaround", "first draft date"]
      say: ["when will I see something?", "how quick are you"]
      value: "five days"
  chatter: ["I hate blowing my own trumpet", "job hunting is soul destroying", "my partner nagged me into this"]

- name: company_formation_agent
  about: ["Form, rename or close a company", "Assistant for a company secretarial firm"]
  slots:
    - names: [new_name, proposed_name, desired_name]
      about: ["name the company should have", "proposed company name"]
      ask: ["What should it be called?", "What name do you propose?"]
      values: ["Bramble Works", "Ninefold Media", "Hartley Joinery", "Quill Analytics", "Saltmarsh Trading", "Red Kite Events", "Ember Studio", "Tern Logistics"]
      say: ["call it {}", "the new name is {}", "it should be named {}", "we want to be known as {}"]
      answers: ["{}, after much debate", "we all like {}"]
      changes: ["make the new name {} instead"]
    - names: [existing_name, registered_name, current_name]
      about: ["name the company has now", "company's name on the register"]
      ask: ["What is it called at present?", "Which name is on the register?"]
      values: ["Ember Studio", "Tern Logistics", "Bramble Works", "Acorn Ventures", "Pixel Barn", "Greyfriars Supply", "Lumen Partners", "Quill Analytics"]
      say: ["it's currently called {}", "we're registered as {}", "the existing name is {}", "until now we've been {}"]
      answers: ["{}, which I never liked", "the certificate says {}"]
      changes: ["the name on the register is actually {}"]
    - names: [structure, entity_type, legal_form]
      about: ["legal form of the company", "type of entity to create"]
      ask: ["Which legal structure?", "What type of entity?"]
      listed:
        ltd: ["Ltd", "private limited company", "company with shareholders"]
        llp: ["limited liability partnership", "partnership", "partners' LLP"]
        cic: ["CIC", "community interest company", "social enterprise"]
      say: ["set it up as a {}", "the structure is a {}", "we want a {}", "it'll be a {}"]
      answers: ["a {}, my accountant says", "a plain {}"]
      changes: ["make the structure a {} instead"]
    - names: [directors, officers, board_size]
      about: ["number of directors", "how many people sit on the board"]
      ask: ["How many directors?", "How many will be on the board?"]
      kind: count
      say: ["{} directors", "a board of {}", "{} of us will run it", "appoint {} officers"]
      answers: ["{}, me included", "{} for the moment"]
      changes: ["it'll be {} directors now"]
    - names: [company_number, registration_no, crn]
      about: ["company's registration number", "number on the certificate of incorporation"]
      ask: ["What's the company number?", "Which number is it registered under?"]
      kind: digits
      say: ["company number {}", "it's registered under {}", "our CRN is {}", "the registration no. is {}"]
      answers: ["{}, it's on our letterhead", "let me look. {}"]
      changes: ["I transposed the company number, it's {}"]
    - names: [use_our_address, registered_office_service, address_service]
      about: ["whether the agent's address is the registered office", "client wants the address service"]
      ask: ["Would you like to use our address?", "Do you want our registered office service?"]
      yes_no:
        "yes": ["I'll use your address", "add the registered office service", "make your office the official one"]
        "no": ["I'll use my own address", "we have our own premises for that", "no address service"]
  requests:
    - names: [incorporate, form_company]
      about: ["user wants to set up a company", "founder registers a new business"]
      slots: [new_name, structure, directors, use_our_address]
      say: ["I'm starting a business and want it official", "time to stop being a sole trader", "Can you get me incorporated?", "register {new_name} for me", "I want to create a {structure}", "Please set up {new_name} as a {structure} with {directors} directors.", "{directors} of us are founding a firm", "launching a {structure} called {new_name}"]
      done: "{new_name} will be registered."
    - names: [rename_company, change_name]
      about: ["user wants to change a company's name", "client rebrands on the register"]
      slots: [existing_name, new_name, company_number]
      say: ["we're rebranding", "I regret what I called my firm", "the register needs to show a different title for us", "turn {existing_name} into {new_name}", "company {company_number} should become {new_name}", "we don't want to be called {existing_name} any more"]
      done: "{existing_name} will become {new_name}."
    - names: [dissolve, strike_off]
      about: ["user wants to close a company", "client applies for dissolution"]
      slots: [existing_name, company_number]
      say: ["we've stopped trading for good", "I want to wind it up", "shut my firm down", "{existing_name} has run its course", "take {company_number} off the register", "close {existing_name}, number {company_number}"]
      done: "We'll apply to dissolve {existing_name}."
  together:
    - "{new_name}, {structure}"
    - "from {existing_name} to {new_name}"
    - "{existing_name}, {company_number}"
    - "a {structure} with {directors} directors"
    - "we'd be {new_name}, we're {existing_name} now, number {company_number}"
  actions:
    - names: [personal_liability, ask_debts]
      about: ["user asks about personal liability", "worry about company debts"]
      say: ["am I personally liable?", "could I lose my house", "who pays the debts if it goes bust", "Can creditors come after me?", "is my own money at risk", "do I only stand to lose 100 pounds"]
      reply: "Normally only what you put in is at risk."
    - names: [annual_filings, yearly_duties]
      about: ["user asks about annual filings", "question on yearly duties"]
      say: ["what must be filed each year?", "what's a confirmation statement", "is there ongoing paperwork", "do I send in accounts every 12 months", "What are my duties afterwards?", "any regular forms to keep up with"]
      reply: "Accounts and a confirmation statement, once a year."
    - names: [ask_vat, vat_registration]
      about: ["user asks about VAT", "question on sales tax registration"]
      say: ["do I need to register for VAT?", "is the threshold 90,000", "must I add 20 percent to invoices", "what about sales tax", "Does a VAT number come with it?", "at what turnover does the extra levy kick in"]
      reply: "Only once turnover passes the threshold."
    - names: [non_resident, overseas_director]
      about: ["user asks if directors may live overseas", "question about non-residents"]
      say: ["can a director live overseas?", "my cofounder's in Brazil, is that ok", "do I have to be a citizen", "Are foreigners allowed?", "what about non-residents", "could I run it from abroad"]
      reply: "Directors can live anywhere."
  facts:
    - names: [processing_time, turnaround]
      about: ["how long the registry takes"]
      nouns: ["processing time", "turnaround"]
      say: ["how fast does it go through?", "when will it be official"]
      value: "one working day"
    - names: [filing_fee, price]
      about: ["fee for the filing"]
      nouns: ["filing fee", "price"]
      say: ["what does it cost?", "how much do you charge"]
      value: "79 pounds"
    - names: [order_number, submission_ref]
      about: ["reference of the submission"]
      nouns: ["order number", "submission reference"]
      say: ["what do I track it with?", "is there a reference for this"]
      value: "CF-20871"
  chatter: ["it all feels very grown up", "business is a rollercoaster", "my dad ran his own firm too"]

- name: process_server
  about: ["Have legal papers served", "Order desk for a process serving agency"]
  slots:
    - names: [papers, document_type, process]
      about: ["legal papers to be served", "kind of document delivered"]
      ask: ["What papers are being served?", "Which document is it?"]
      listed:
        Summons and Complaint: ["summons and complaint", "summons", "lawsuit"]
        Subpoena: ["subpoena", "demand to testify", "witness order"]
        Divorce Petition: ["divorce petition", "divorce filing", "petition to end the marriage"]
        Statutory Demand: ["statutory demand", "formal debt notice"]
      say: ["it's a {}", "the papers are a {}", "serve the {}", "I have a {} ready"]
      answers: ["a {}, stamped by the clerk", "just the one {}"]
      changes: ["my attorney says the document is a {}"]
    - names: [recipient, servee, person_to_serve]
      about: ["person who must receive the papers", "name of the one being served"]
      ask: ["Who is being served?", "Who must receive them?"]
      kind: person
      say: ["serve {}", "they go to {}", "the recipient is {}", "{} has to be handed them"]
      answers: ["{}, who won't be pleased", "the caption names {}"]
      changes: ["the one to serve is {}, sorry"]
    - names: [attorney, instructed_by, ordering_party]
      about: ["lawyer ordering the service", "person the proof is returned to"]
      ask: ["Who is the instructing attorney?", "Who is ordering this?"]
      kind: person
      say: ["the attorney is {}", "it's on behalf of {}", "proof goes back to {}", "ordered by {}"]
      answers: ["{}, I'm the assistant", "{} at our firm"]
      changes: ["{} has taken over as attorney"]
    - names: [service_address, serve_at, location]
      about: ["address where the papers are served", "where the recipient can be found"]
      ask: ["Where should we serve them?", "At what address?"]
      kind: address
      say: ["serve them at {}", "they can be found at {}", "go to {}", "the address for service is {}"]
      answers: ["{}, side entrance", "the court file gives {}"]
      changes: ["try them at {} instead"]
    - names: [urgency, service_speed, tier]
      about: ["how quickly the first attempt is made", "speed of service"]
      ask: ["Routine, rush or same day?", "How fast do you need it?"]
      listed:
        routine: ["routine", "standard", "regular-speed"]
        rush: ["rush", "expedited", "48-hour"]
        same_day: ["same-day", "immediate", "drop-everything"]
      say: ["make it a {} job", "{} service", "we need the {} tier", "treat it as {} work"]
      answers: ["{}, the client's approved it", "{} is what we need"]
      changes: ["change the speed to {}"]
    - names: [work_order, job_id, tracking_code]
      about: ["reference of an existing order", "the agency's job number"]
      ask: ["What's the work order?", "Which job number?"]
      kind: code
      say: ["work order {}", "the job ID is {}", "your confirmation said {}", "tracking {}"]
      answers: ["{}, per your email", "I wrote down {}"]
      changes: ["that's another matter, the work order is {}"]
  requests:
    - names: [order_service, serve_papers]
      about: ["user wants papers served", "places a new order for service of process"]
      slots: [papers, recipient, attorney, service_address, urgency]
      say: ["I need court documents hand-delivered", "got someone who needs serving", "New job for one of your servers.", "get a {papers} to {recipient}", "{urgency} job at {service_address}", "Please hand a {papers} to {recipient} at {service_address}, {urgency} service.", "attorney {attorney} has a {papers} to go out", "{recipient} needs to be served"]
      done: "We'll attempt service on {recipient}."
    - names: [attempt_status, check_service]
      about: ["user asks whether service succeeded", "wants an update on attempts"]
      slots: [work_order]
      say: ["did you get them yet?", "any luck at the door", "how are the attempts going", "status on {work_order}", "has {work_order} been done?", "following up on job {work_order}"]
      done: "Job {work_order} was served this morning."
  together:
    - "{recipient}, {service_address}"
    - "{papers}, {urgency}"
    - "to {recipient}, from attorney {attorney}"
    - "it's a {papers} and they'll be at {service_address}"
    - "{attorney} is instructing, {urgency} service, on {recipient}"
  actions:
    - names: [refuses_papers, ask_refusal]
      about: ["user asks what happens if papers are refused", "question about refusal to accept"]
      say: ["what if they refuse?", "suppose the door gets slammed", "do they have to take it in their hand", "Does it count if they rip it up?", "must they sign to accept", "and if they let it drop on the floor"]
      reply: "Once they're identified, refusal still counts as service."
    - names: [substitute_service, leave_with_other]
      about: ["user asks about leaving papers with someone else", "question on substitute service"]
      say: ["can you leave it with someone else?", "would a roommate do", "is substitute service allowed", "could their 16 year old take it", "Does the front desk count?", "what if only the spouse is home"]
      reply: "Often yes, with an adult who lives there."
    - names: [sunday_service, ask_off_hours]
      about: ["user asks about serving on weekends or at night", "question on off-hours attempts"]
      say: ["do you serve on weekends?", "can you knock at 6am", "is Sunday legal", "Do your people go out after dark?", "what about public holidays", "do you try evenings"]
      reply: "We go out early, late and on Saturdays."
    - names: [ask_licensed, server_credentials]
      about: ["user asks if servers are licensed", "question about credentials"]
      say: ["are your servers licensed?", "are you bonded", "will the judge recognize your people", "Are they registered with the county?", "what credentials do you hold", "do they get any training"]
      reply: "Every server is registered and bonded."
  facts:
    - names: [attempts_included, tries]
      about: ["number of attempts included"]
      nouns: ["number of attempts", "attempt limit"]
      say: ["how many times will you try?", "how many visits do I get"]
      value: "four"
    - names: [flat_fee, price]
      about: ["flat fee per address"]
      nouns: ["flat fee", "price"]
      say: ["what's the charge?", "how much do you bill"]
      value: "$85"
    - names: [upload_email, intake_address]
      about: ["email for sending in the documents"]
      nouns: ["intake email", "upload address"]
      say: ["where do I send the PDF?", "how do I get the documents to you"]
      value: "intake@swiftserve.example"
  chatter: ["this case has dragged on forever", "I assume it's not like in the movies", "I don't envy you the job"]

- name: memorial_mason
  about: ["Order or restore a headstone", "Assistant for a monumental mason"]
  slots:
    - names: [stone, material, stone_type]
      about: ["stone the memorial is made of", "material of the headstone"]
      ask: ["Which stone?", "What material is it to be?"]
      listed:
        Black Granite: ["black granite", "granite", "the shiny dark stone"]
        Carrara Marble: ["Carrara marble", "marble", "the white Italian stone"]
        Welsh Slate: ["Welsh slate", "slate", "the blue-grey one from Wales"]
        York Sandstone: ["York sandstone", "sandstone", "the honey-coloured stone"]
      say: ["in {}", "the material is {}", "made from {}", "{} for the headstone"]
      answers: ["{}, to match the others", "I believe it's called {}"]
      changes: ["sorry, the stone should be {}"]
    - names: [epitaph, inscription, wording]
      about: ["words carved below the name", "the epitaph"]
      ask: ["What should it say?", "Which words would you like?"]
      values: ["Forever in our hearts", "Rest in peace", "Gone but not forgotten", "Dearly loved", "Until we meet again", "A life well lived", "Reunited", "Always with us"]
      say: ["it should read {}", "the epitaph is {}", "carve the words {}", "underneath put {}"]
      answers: ["{}, simple as that", "the children chose {}"]
      changes: ["change the wording to {}"]
    - names: [birth_year, born, first_year]
      about: ["year of birth on the stone", "when the person was born"]
      ask: ["What was the year of birth?", "When were they born?"]
      kind: year
      say: ["born in {}", "the birth year is {}", "she came into the world in {}", "the first date is {}"]
      answers: ["{}, I checked the certificate", "it was {}, in the spring"]
      changes: ["the birth year should be {}"]
    - names: [death_year, died, final_year]
      about: ["year of death on the stone", "when the person died"]
      ask: ["What was the year of death?", "When did they pass away?"]
      kind: year
      say: ["died in {}", "passed away in {}", "we lost them in {}", "the closing date is {}"]
      answers: ["{}, just before Christmas", "{}, it seems like yesterday"]
      changes: ["I've got the death year wrong, it's {}"]
    - names: [cemetery, burial_ground, graveyard]
      about: ["cemetery where the grave is", "where the memorial stands"]
      ask: ["Which cemetery?", "Where is the grave?"]
      values: ["St Mary's", "Highfield", "Greenlawn", "All Saints", "Mount Pleasant", "Southern Cemetery", "Holy Cross", "Elm Grove"]
      say: ["the grave is at {}", "they're buried at {}", "the cemetery is {}", "it's a plot in {}"]
      answers: ["{}, near the yew tree", "up at {} with the rest of the family"]
      changes: ["I've mixed up the cemeteries, it's {}"]
    - names: [repair, restoration_job, work_needed]
      about: ["restoration work wanted", "what an old stone needs"]
      ask: ["What does it need?", "Which work should we do?"]
      listed:
        cleaning: ["cleaning", "a good scrub", "the moss taking off"]
        regilding: ["regilding", "new gold leaf", "the letters repainting"]
        refixing: ["refixing", "straightening", "standing back up"]
      say: ["it needs {}", "the job is {}", "it could do with {}", "please quote for {}"]
      answers: ["{}, by the look of it", "mainly {}"]
      changes: ["I went up there and what it really needs is {}"]
  requests:
    - names: [order_headstone, new_memorial]
      about: ["user wants a new headstone", "family commissions a memorial"]
      slots: [stone, epitaph, birth_year, death_year, cemetery]
      say: ["we're ready to mark the grave", "I need a gravestone made", "It's time to replace the wooden cross with something permanent.", "I'd like a marker in {stone}", "something for a grave at {cemetery} that reads {epitaph}", "A headstone in {stone} please, {birth_year} to {death_year}, saying {epitaph}.", "Mum died in {death_year} and still has no stone", "can you make one for a plot at {cemetery}"]
      done: "We'll send a drawing of the stone for {cemetery}."
    - names: [restore_memorial, repair_stone]
      about: ["user wants an old headstone restored", "asks for work on an existing memorial"]
      slots: [stone, cemetery, repair]
      say: ["my grandparents' grave is in a sorry state", "can you smarten up an old gravestone", "the family marker has seen better days", "a headstone at {cemetery} needs {repair}", "ours is {stone} and wants {repair}", "please see to an old one at {cemetery}"]
      done: "A mason will visit {cemetery}."
  together:
    - "{birth_year} to {death_year}"
    - "{stone}, at {cemetery}"
    - "{repair}, it's at {cemetery}"
    - "died {death_year}, born {birth_year}, and the words {epitaph}"
    - "we'd like {stone} with {epitaph} on it"
  actions:
    - names: [cemetery_rules, ask_permission]
      about: ["user asks about cemetery rules", "question on getting permission"]
      say: ["do we need permission?", "does the vicar have to approve", "is there a height limit", "what are the cemetery's rules", "Would 4 feet be too tall for them?", "who applies to the council"]
      reply: "We obtain the permit for you."
    - names: [add_portrait, ask_pictures]
      about: ["user asks about adding a portrait or picture", "question on carved images"]
      say: ["can it have a portrait?", "could you do a robin", "do you fit those ceramic photos", "Is a football crest possible?", "can you add images", "how about 2 roses in the corner"]
      reply: "We can carve a motif or fit a photo plaque."
    - names: [leave_space, second_name_later]
      about: ["user asks about leaving space for a second name", "question on adding someone later"]
      say: ["can you leave space for another name?", "I'd like to go on it too one day, is that possible", "could Dad join her on it eventually", "Can more be added later?", "is there room for 2", "can it serve a couple in time"]
      reply: "Yes, we can leave the lower half blank."
    - names: [care_advice, ask_upkeep]
      about: ["user asks how to care for the stone", "question about upkeep"]
      say: ["how do I care for it?", "is bleach safe", "can I use a pressure washer", "What stops it going green?", "is there much upkeep", "should I wax it"]
      reply: "Plain water and a soft brush only."
  facts:
    - names: [lead_time, wait]
      about: ["how long the work takes"]
      nouns: ["lead time", "waiting time"]
      say: ["how long will it take?", "when would it be finished"]
      value: "twelve weeks"
    - names: [guarantee, warranty]
      about: ["length of the guarantee"]
      nouns: ["guarantee", "warranty period"]
      say: ["is your work guaranteed?", "how long are we covered"]
      value: "thirty years"
    - names: [mason, carver]
      about: ["mason who does the work"]
      nouns: ["mason's name", "name of the carver"]
      say: ["who does the carving?", "whose hands will it be in"]
      value: "Gareth"
  chatter: ["I go up there most weeks", "it's a lovely quiet spot", "I want to get this right for the family"]
