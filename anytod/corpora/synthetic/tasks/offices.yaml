- name: it_help_desk
  about: ["Log and follow up IT support tickets", "Company help desk for computer trouble"]
  slots:
    - names: [device, equipment, hardware_type]
      about: ["piece of equipment that is faulty", "which device the ticket concerns"]
      ask: ["Which device is affected?", "What equipment are you having trouble with?"]
      listed:
        laptop: ["laptop", "notebook", "ThinkPad"]
        desktop: ["desktop", "tower PC", "workstation"]
        phone: ["phone", "work mobile", "iPhone"]
        printer: ["printer", "LaserJet"]
      say: ["it's my {}", "the {} is the one affected", "this is about the {}", "I'm having trouble with a {}"]
    - names: [symptom, issue, fault_summary]
      about: ["what the device is doing wrong", "short description of the problem"]
      ask: ["What is it doing?", "Can you describe the problem?"]
      values: ["keeps restarting", "won't turn on", "freezes on startup", "drops off the network", "rejects my password", "overheats", "shows a blank screen", "runs very slowly", "makes a buzzing noise"]
      say: ["it {}", "the problem is that it {}", "the thing just {}", "what happens is it {}"]
    - names: [priority, urgency, ticket_level]
      about: ["how urgent the ticket is", "priority the employee asks for"]
      ask: ["How urgent is this?", "What priority should I set?"]
      listed:
        Low: ["low priority", "not urgent", "fine to leave for a while"]
        Normal: ["normal priority", "medium priority", "moderately urgent"]
        High: ["high priority", "really urgent", "an emergency"]
      say: ["it's {}", "I'd say this is {}", "mark it as {}", "treat the ticket as {}"]
    - names: [asset_tag, inventory_id, sticker_code]
      about: ["inventory code stuck on the device", "asset tag of the equipment"]
      ask: ["What's the asset tag?", "Which code is on the sticker?"]
      kind: code
      say: ["the asset tag is {}", "the sticker says {}", "it's labelled {}", "asset {}"]
    - names: [ticket_id, case_ref, incident_number]
      about: ["reference of an existing ticket", "number given when the problem was logged"]
      ask: ["What's the ticket number?", "Which case do you mean?"]
      kind: code
      say: ["the ticket is {}", "case ref {}", "it was logged as {}", "my incident number is {}"]
  requests:
    - names: [open_ticket, report_it_problem]
      about: ["user wants to log an IT problem", "employee needs help with faulty equipment"]
      slots: [device, symptom, priority, asset_tag]
      say: ["I need IT support", "can I raise a ticket?", "Some of my kit is playing up and I'd like help.", "my {device} {symptom}", "log a fault on asset {asset_tag}", "the {device} {symptom} and it's {priority}", "Could someone look at my {device}? The tag is {asset_tag}.", "need a ticket opened, it's {priority}"]
      done: "A ticket is open for your {device}."
    - names: [ticket_status, chase_ticket]
      about: ["user wants an update on a ticket", "asks how an existing case is progressing"]
      slots: [ticket_id]
      say: ["any update on my ticket?", "chasing something I already logged", "where are we with case {ticket_id}", "status of ticket {ticket_id} please", "Has anyone picked up my incident yet?"]
      done: "Ticket {ticket_id} is with a technician."
  together:
    - "{device}, {priority}"
    - "it {symptom}, tag is {asset_tag}"
    - "so the {device} {symptom}, and I'd call it {priority}"
    - "asset {asset_tag}, it's the {device}"
  actions:
    - names: [ask_loaner, spare_equipment]
      about: ["user asks to borrow equipment", "question about a temporary replacement"]
      say: ["can I borrow another one?", "do you have spare equipment", "what do I work on in the meantime?", "is there a loaner", "Any chance of a stand-in for now?", "could you lend me something"]
      reply: "Spares can be signed out from the ground floor desk."
    - names: [ask_data_loss, files_safe]
      about: ["user asks whether data will be lost", "worry about losing files in the repair"]
      say: ["will I lose my files?", "is my data safe", "are you going to wipe it?", "Will my documents still be there afterwards?", "does everything get erased", "please tell me my spreadsheets survive this"]
      reply: "We never erase anything without asking you first."
    - names: [backup_howto, ask_backup]
      about: ["user asks how to make a backup", "wants backup instructions"]
      say: ["how do I back it up?", "where are the backup instructions", "what's the way to copy my stuff off first", "How can I sync my folders to the cloud?", "where should I save a copy of everything", "talk me through a backup"]
      reply: "Open the Backup app and choose Run now."
    - names: [wants_human, speak_to_technician]
      about: ["user wants to talk to a person", "asks for a live technician"]
      say: ["let me talk to a technician", "human please", "is there anyone real there?", "put me through to someone", "I'd rather not do this with a bot", "agent"]
      reply: "You can reach the team on extension 4400."
  chatter: ["I'm not very technical", "I only joined the company in spring", "technology hates me"]

- name: leave_request
  about: ["Request time off work", "HR assistant for staff leave"]
  slots:
    - names: [leave_type, absence_category, kind_of_leave]
      about: ["category of leave", "what sort of absence it is"]
      ask: ["What type of leave is it?", "Which category should I record?"]
      listed:
        annual: ["annual leave", "holiday", "vacation", "PTO"]
        unpaid: ["unpaid leave", "leave without pay"]
        parental: ["parental leave", "time with the new baby"]
        study: ["study leave", "exam revision time"]
        compassionate: ["compassionate leave", "bereavement leave"]
      say: ["it's {}", "put it down as {}", "I'm taking {}", "this counts as {}"]
    - names: [first_day, start_date, leave_from]
      about: ["first day away from work", "when the leave begins"]
      ask: ["When does it start?", "What's your first day off?"]
      kind: date
      say: ["starting {}", "my first day off is {}", "I'm away from {}", "the leave begins {}"]
    - names: [last_day, end_date, leave_until]
      about: ["last day away from work", "when the leave ends"]
      ask: ["When does it end?", "What's your last day off?"]
      kind: date
      say: ["until {}", "my last day off is {}", "it ends {}", "up to and including {}"]
    - names: [approver, line_manager, supervisor]
      about: ["manager who signs off the leave", "person approving the request"]
      ask: ["Who approves your leave?", "Who is your manager?"]
      kind: person
      say: ["my manager is {}", "{} will approve it", "I report to {}", "it goes to {} for sign-off"]
    - names: [cover, stand_in, deputy]
      about: ["colleague covering the work", "who stands in during the absence"]
      ask: ["Who's covering for you?", "Which colleague takes over your work?"]
      kind: person
      say: ["{} is covering for me", "I'm handing over to {}", "my stand-in is {}", "{} will look after my work"]
  requests:
    - names: [request_leave, book_time_off]
      about: ["user wants to book leave", "employee asks for time off"]
      slots: [leave_type, first_day, last_day, approver, cover]
      say: ["I need some time off", "put in a leave request for me", "I'd like to book a few days away from work.", "I want to take {leave_type}", "book me off from {first_day} to {last_day}", "can I get {leave_type} starting {first_day}?", "new leave request, for {approver} to approve", "I'd like to be off until {last_day}, {cover} is covering"]
      done: "Your request has gone to {approver}."
    - names: [cancel_leave, withdraw_request]
      about: ["user wants to cancel booked leave", "employee withdraws a leave request"]
      slots: [leave_type, first_day]
      say: ["cancel my leave", "I don't need those days off after all", "withdraw my {leave_type} please", "scrap the time off that starts {first_day}", "Please cancel the {leave_type} beginning {first_day}."]
      done: "The leave starting {first_day} is cancelled."
  together:
    - "{first_day} to {last_day}"
    - "{leave_type}, from {first_day}"
    - "{cover} covers and {approver} signs it off"
    - "it'd be {leave_type} ending {last_day}, and my boss is {approver}"
  actions:
    - names: [ask_balance, days_remaining]
      about: ["user asks how much leave remains", "question about the current balance"]
      say: ["what's my balance?", "how many days do I have left", "have I used it all up?", "What am I still entitled to?", "have I got enough in the pot", "show remaining allowance"]
      reply: "You have 14 days left this year."
    - names: [ask_carry_over, rollover_policy]
      about: ["user asks about carrying leave into next year", "question on rollover of unused days"]
      say: ["can I carry days over?", "what's the rollover policy", "is it use it or lose it?", "Does my allowance expire in December?", "what happens to whatever I don't take", "do unused days move to next year"]
      reply: "Up to five days can be carried over."
    - names: [approval_time, ask_turnaround]
      about: ["user asks how long approval takes", "question about the wait for a decision"]
      say: ["how long does approval take?", "when will I hear back", "is sign-off usually quick?", "How soon will I know?", "when do I get a decision", "will I get an answer fast"]
      reply: "Managers answer within three working days."
    - names: [team_calendar, who_else_off]
      about: ["user asks which colleagues are off", "wants to check the team calendar"]
      say: ["who else is off then?", "show the team calendar", "does that clash with anyone", "Will we be short-staffed?", "any overlap with the others?", "are any colleagues away too"]
      reply: "Your team's absences are on the HR portal."
  chatter: ["it's been a hectic quarter", "I always forget to do this paperwork", "our project has just wrapped up"]

- name: expense_claim
  about: ["Claim back work expenses", "Staff reimbursement assistant"]
  slots:
    - names: [category, expense_type, spend_class]
      about: ["category of the expense", "what the money was spent on"]
      ask: ["What was the expense for?", "Which category does it fall under?"]
      listed:
        meals: ["meals", "lunch", "food"]
        mileage: ["mileage", "driving my own car"]
        training: ["training", "a course", "a certification exam"]
        software: ["software", "an app licence"]
        postage: ["postage", "stamps"]
      say: ["it was for {}", "the claim is for {}", "I spent it on {}", "the expense was {}"]
    - names: [amount, total, sum_claimed]
      about: ["amount being claimed", "how much the employee spent"]
      ask: ["How much was it?", "What's the total?"]
      kind: money
      say: ["it came to {}", "I paid {}", "the total is {}", "I'm {} out of pocket"]
    - names: [spent_on, expense_date, purchase_day]
      about: ["day the money was spent", "date of the expense"]
      ask: ["What's the date of the expense?", "Which day should it be dated?"]
      kind: date
      say: ["the expense date is {}", "date it {}", "the spend is dated {}", "put {} as the purchase date"]
    - names: [cost_centre, department, budget]
      about: ["department that bears the cost", "budget the expense is charged to"]
      ask: ["Which cost centre?", "Whose budget does it come from?"]
      values: ["Marketing", "Field Sales", "R&D", "Customer Success", "Legal", "Facilities", "People Ops", "Product Design", "Procurement"]
      say: ["charge it to {}", "the cost centre is {}", "it's on the {} budget", "{} is footing the bill"]
    - names: [has_receipt, receipt_kept, proof_available]
      about: ["whether the employee has a receipt", "proof of purchase is available"]
      ask: ["Do you have the receipt?", "Can you provide proof of purchase?"]
      yes_no:
        "yes": ["I have the receipt", "I kept the proof of purchase", "I've got a photo of the till slip"]
        "no": ["I lost the receipt", "I don't have proof of purchase", "they never gave me a receipt"]
  requests:
    - names: [submit_expense, claim_back]
      about: ["user wants to submit an expense", "employee asks to be reimbursed"]
      slots: [category, amount, spent_on, cost_centre, has_receipt]
      say: ["I need to do my expenses", "can I claim something back?", "I paid for a work thing myself and would like it reimbursed.", "expense {amount} for {category}", "I'd like to claim for {category}", "new claim against the {cost_centre} budget", "submit an expense of {amount} dated {spent_on}", "claiming {amount} for {category}, charge {cost_centre}"]
      done: "Your claim for {amount} is submitted."
  together:
    - "{amount}, {category}"
    - "{category}, dated {spent_on}"
    - "it was {amount} and it should go to {cost_centre}"
    - "{spent_on}, {amount}, {cost_centre} budget"
  actions:
    - names: [ask_payout_date, when_reimbursed]
      about: ["user asks when the reimbursement arrives", "question about payout timing"]
      say: ["when do I get reimbursed?", "when's the payout", "will it be in my next paycheck?", "How long till I see the money?", "does it come with my salary", "how soon do I get it back"]
      reply: "Approved claims are repaid with the next payroll."
    - names: [ask_deadline, submission_cutoff]
      about: ["user asks the deadline for submitting claims", "question about the cut-off for expenses"]
      say: ["what's the deadline for claims?", "when is the cut-off", "have I left it too late?", "How far back can I go?", "is there a point where it's too old", "how long do I have to submit"]
      reply: "Claims must be in within 60 days."
    - names: [faq_limits, spending_cap]
      about: ["user asks about spending limits", "question on the maximum allowed"]
      say: ["is there a limit?", "what's the cap", "what's the most I can put through?", "How high can I go?", "is there a ceiling on these", "max allowed?"]
      reply: "Anything over 500 needs a director's approval."
    - names: [complain_process, gripe]
      about: ["user complains about the expenses process", "expresses annoyance at the procedure"]
      say: ["this process is awful", "so much red tape", "Why is this always such a faff?", "I hate filling these in", "the expenses procedure is a joke", "way too many hoops to jump through"]
      reply: "Sorry about that. I'll pass it on to Finance."
  chatter: ["I've been on client sites a lot", "my boss reminded me to do this", "I'm clearing out my admin pile"]

- name: job_application
  about: ["Apply for a vacancy", "Recruitment assistant on a careers site"]
  slots:
    - names: [role, position, vacancy]
      about: ["job being applied for", "title of the vacancy"]
      ask: ["Which role are you interested in?", "What's the position?"]
      values: ["data analyst", "office manager", "forklift driver", "payroll clerk", "UX designer", "receptionist", "site engineer", "sales associate", "copywriter"]
      say: ["it's the {} vacancy", "the role I'm after is {}", "I saw your ad for the {} post", "I'm going for {}"]
    - names: [current_job, present_title, current_role]
      about: ["job the candidate holds now", "applicant's present job title"]
      ask: ["What do you do at the moment?", "What's your current title?"]
      values: ["data analyst", "receptionist", "sales associate", "barista", "teaching assistant", "payroll clerk", "store manager", "copywriter", "lab technician"]
      say: ["my current title is {}", "right now I'm employed as {}", "I'm leaving my {} job", "my present role is {}"]
    - names: [work_pattern, contract, hours_type]
      about: ["working pattern the candidate wants", "type of contract sought"]
      ask: ["What working pattern do you want?", "Which kind of contract are you after?"]
      listed:
        full_time: ["full time", "five days a week", "40 hours a week"]
        part_time: ["part time", "reduced hours", "just mornings"]
        freelance: ["freelance", "as a contractor"]
      say: ["I want to work {}", "I'd be joining {}", "ideally I'd work {}", "I'm available {}"]
      any: ["any working pattern suits me", "I'm open to any type of contract"]
    - names: [applicant_email, email, contact_address]
      about: ["candidate's email address", "where recruiters write to the applicant"]
      ask: ["What's your email?", "Which email address should we use?"]
      kind: email
      say: ["my email is {}", "reach me at {}", "use {} to contact me", "you can write to {}"]
    - names: [needs_visa, sponsorship, visa_required]
      about: ["whether visa sponsorship is needed", "candidate requires a work permit"]
      ask: ["Do you need visa sponsorship?", "Would we have to get you a work permit?"]
      yes_no:
        "yes": ["I'd need visa sponsorship", "you'd have to sponsor me", "I require a work permit"]
        "no": ["I don't need a visa", "I already have the right to work", "I'm a citizen, so no sponsorship"]
  requests:
    - names: [apply, submit_application]
      about: ["user wants to apply for a job", "candidate puts in an application"]
      slots: [role, current_job, work_pattern, applicant_email, needs_visa]
      say: ["I'd like to apply for a job", "I want to come and work for you", "Can I put my name forward for one of your openings?", "applying for {role}", "I'd love the {role} job, working {work_pattern}", "currently {current_job}, want to apply for {role}", "start an application, my email is {applicant_email}", "I'm applying to work {work_pattern}"]
      done: "Your application for {role} is in."
    - names: [withdraw_application, pull_out]
      about: ["user wants to withdraw an application", "candidate no longer wishes to be considered"]
      slots: [role, applicant_email]
      say: ["I want to withdraw my application", "take me out of the running", "I'm no longer interested in the {role} post", "pull the application under {applicant_email}", "Please withdraw me from {role}, I applied as {applicant_email}."]
      done: "You've been withdrawn from {role}."
  together:
    - "the {role} opening, {work_pattern}"
    - "I'm {current_job} now and going for {role}"
    - "{work_pattern} ideally, and my email's {applicant_email}"
    - "{applicant_email}, current title {current_job}"
  actions:
    - names: [ask_salary, pay_range]
      about: ["user asks about the salary", "question on the pay range"]
      say: ["what's the salary?", "how much does it pay", "what would I earn?", "Is the money any good?", "what are the wages like", "pay range?"]
      reply: "The range is shown at the top of each advert."
    - names: [ask_benefits, perks_info]
      about: ["user asks about staff benefits", "question about perks"]
      say: ["what are the benefits?", "any perks", "is there a pension?", "Do you offer dental?", "how much vacation would I get", "do people get a gym membership"]
      reply: "We offer a pension, health cover and 27 days off."
    - names: [hiring_stages, ask_interview_process]
      about: ["user asks about the interview process", "wants to know the hiring stages"]
      say: ["what's the interview process?", "how many rounds are there", "will I have to sit a test?", "Who would be assessing me?", "is there a take-home exercise", "tell me the hiring stages"]
      reply: "There is a short call, then one panel interview."
    - names: [ask_remote, wfh_policy]
      about: ["user asks about remote working", "question about working from home"]
      say: ["can I work from home?", "is it remote", "would I have to come into the office?", "Are you hybrid?", "do I need to be on site every day", "what's your wfh policy"]
      reply: "It depends on the team; many do two days at home."
  chatter: ["a friend speaks highly of the company", "I've just updated my CV", "job hunting is exhausting"]

- name: visitor_badge
  about: ["Register a visitor and get a badge", "Front desk assistant issuing guest passes"]
  slots:
    - names: [visitor_name, guest, badge_name]
      about: ["name of the visitor", "who the badge is for"]
      ask: ["Who is visiting?", "What name goes on the badge?"]
      kind: person
      say: ["the visitor is {}", "the badge is for {}", "my guest is called {}", "{} is the one visiting"]
    - names: [host, sponsor, staff_contact]
      about: ["employee hosting the visitor", "staff member responsible for the guest"]
      ask: ["Who is the host?", "Which employee will look after them?"]
      kind: person
      say: ["the host is {}", "they're here to see {}", "{} will escort them", "{} is hosting"]
    - names: [organisation, visitor_company, firm]
      about: ["company the visitor comes from", "guest's employer"]
      ask: ["Which company are they from?", "Who do they work for?"]
      values: ["Harlow Logistics", "Bluepeak", "Norwood & Finch", "Kestrel Audit", "Orbit Labs", "Tamar Electrical", "Redfern Partners", "Vantix"]
      say: ["they're from {}", "they work for {}", "their company is {}", "they represent {}"]
    - names: [arrival_time, eta, expected_at]
      about: ["time the visitor arrives", "when the guest is expected"]
      ask: ["What time do they arrive?", "When should reception expect them?"]
      kind: time
      say: ["they arrive at {}", "expect them around {}", "they'll get here by {}", "due in at {}"]
    - names: [access_zone, area, clearance]
      about: ["area the badge opens", "part of the site the visitor may enter"]
      ask: ["Which area do they need?", "Where should the badge let them in?"]
      listed:
        Office Floors: ["office floors", "desk areas", "open-plan space"]
        Laboratory: ["laboratory", "lab"]
        Server Room: ["server room", "data centre", "comms room"]
        Loading Bay: ["loading bay", "goods entrance", "dock"]
      say: ["they need access to the {}", "it should open the {}", "clear them for the {}", "they'll be in the {}"]
  requests:
    - names: [register_visitor, issue_badge]
      about: ["user wants a badge for a visitor", "registers a guest with reception"]
      slots: [visitor_name, host, organisation, arrival_time, access_zone]
      say: ["I need a visitor badge", "got a guest coming in", "Could you add someone to the visitor list?", "guest pass for {visitor_name} please", "{visitor_name} from {organisation} is coming to see {host}", "register a visitor arriving at {arrival_time}", "someone from {organisation} needs a pass for the {access_zone}", "{host} has a guest at {arrival_time}, can you do a badge"]
      done: "A badge for {visitor_name} will be at reception."
  together:
    - "{visitor_name}, {organisation}"
    - "{visitor_name} visiting {host}"
    - "about {arrival_time}, and just the {access_zone}"
    - "{host} is looking after them, the guest is {visitor_name}, due {arrival_time}"
  actions:
    - names: [ask_id, identification_needed]
      about: ["user asks what ID the visitor must bring", "question about identification"]
      say: ["do they need ID?", "what identification should they bring", "is a driving licence enough?", "Will security want a passport?", "do they have to prove who they are", "any documents to show at the door?"]
      reply: "Any photo ID is fine."
    - names: [parking_info, ask_parking]
      about: ["user asks about visitor parking", "question about where guests park"]
      say: ["is there visitor parking?", "where can they park", "can they leave a car here?", "Any free spaces in the garage?", "what if they drive", "is there room for their van"]
      reply: "Visitor bays are by the east gate."
    - names: [badge_return, ask_hand_back]
      about: ["user asks how to return the badge", "question about handing the pass back"]
      say: ["how do they return the badge?", "do they hand it back", "can they keep it afterwards?", "Is there a drop box on the way out?", "what do they do with it when they leave", "who collects the lanyard at the end"]
      reply: "Badges go in the box by the turnstiles."
    - names: [lost_badge_policy, ask_if_lost]
      about: ["user asks what happens if the badge is lost", "question about a missing pass"]
      say: ["what if they lose the badge?", "what happens if it goes missing", "can it be reprinted if they mislay it?", "Suppose they drop it somewhere?", "is there a fine for misplacing one", "who do we tell if it disappears"]
      reply: "Tell reception, who will block it and print another."
  chatter: ["it's their first time here", "we want to make a good impression", "the new lobby looks great"]

- name: office_supplies
  about: ["Order stationery for the office", "Internal supplies desk"]
  slots:
    - names: [item, product, supply]
      about: ["supplies concerned", "which stationery item it is"]
      ask: ["Which item?", "What supplies are we talking about?"]
      values: ["whiteboard markers", "A4 paper", "sticky notes", "staples", "blue biros", "padded envelopes", "binder clips", "highlighters", "printer labels", "AA batteries"]
      say: ["the item is {}", "it's the {}", "put {} on the form", "the product is {}"]
    - names: [boxes, quantity, pack_count]
      about: ["number of boxes", "how many packs are concerned"]
      ask: ["How many boxes?", "What quantity?"]
      kind: count
      say: ["{} boxes", "make it {} packs", "quantity {}", "{} boxes in total"]
    - names: [floor, deliver_to_floor, level]
      about: ["floor the order is delivered to", "which storey the team sits on"]
      ask: ["Which floor should it go to?", "What floor are you on?"]
      listed:
        "0": ["floor 0", "the ground floor", "street level"]
        "1": ["floor 1", "the first floor", "level one"]
        "2": ["floor 2", "the second floor", "level two"]
        "3": ["floor 3", "the third floor", "level three"]
      say: ["deliver to {}", "we're on {}", "bring it to {}", "our desks are on {}"]
    - names: [range, product_line, quality]
      about: ["product range to order from", "quality level of the supplies"]
      ask: ["Which range would you like?", "Value, recycled or premium?"]
      listed:
        value: ["value", "cheapest", "budget"]
        recycled: ["recycled", "eco", "environmentally friendly"]
        premium: ["premium", "top quality", "fancy"]
      say: ["go for the {} range", "the {} ones please", "we prefer the {} kind", "pick from the {} line"]
      any: ["any range will do", "I don't care about the quality"]
    - names: [return_reason, why_returned, complaint]
      about: ["why the supplies are sent back", "reason for the return"]
      ask: ["Why are you returning them?", "What's the reason for the return?"]
      values: ["wrong size", "crushed packaging", "duplicate order", "wrong colour", "water damage", "ordered by mistake", "poor quality", "no longer needed"]
      say: ["the reason is {}", "put {} as the reason", "it's a case of {}", "reason for return: {}"]
  requests:
    - names: [order_supplies, restock]
      about: ["user wants to order supplies", "asks for stationery to be restocked"]
      slots: [item, boxes, floor, range]
      say: ["I need to order stationery", "the supply cupboard needs refilling", "Can I put in a supplies order?", "we're out of {item}", "order {boxes} boxes of {item}", "could you get some {item} sent to {floor}?", "{boxes} packs of {item} please, the {range} ones", "supplies order for {floor}"]
      done: "Ordered: {item}, quantity {boxes}."
    - names: [return_supplies, send_back]
      about: ["user wants to return supplies", "sends delivered stationery back"]
      slots: [item, boxes, return_reason]
      say: ["I need to return an order", "can you take some of this stuff back?", "returning {boxes} boxes of {item}", "the {item} must go back, {return_reason}", "I'd like to send back the {item}."]
      done: "A porter will collect the {item}."
  together:
    - "{item}, {boxes} boxes"
    - "{range} ones, to {floor}"
    - "I reckon {boxes} packs of {item}, and we sit on {floor}"
    - "{item}, {return_reason}"
  actions:
    - names: [ask_delivery_time, lead_time]
      about: ["user asks how long delivery takes", "question about lead time"]
      say: ["how long is delivery?", "when will it turn up", "will we have it this week?", "What's the lead time?", "how soon can it get here", "is it next day"]
      reply: "Orders usually arrive in two working days."
    - names: [see_catalogue, browse]
      about: ["user wants to see the catalogue", "asks to browse available products"]
      say: ["show me the catalogue", "can I browse", "what else do you stock?", "Is there a list of everything?", "what's on offer", "got a brochure?"]
      reply: "The catalogue is on the intranet under Supplies."
    - names: [ask_approval, sign_off_needed]
      about: ["user asks if orders need approval", "question about manager sign-off"]
      say: ["does this need approval?", "does my manager have to sign off", "am I allowed to do this myself?", "Do I have to run it past my boss?", "must anyone authorise it", "is permission required"]
      reply: "Only orders over 200 need approval."
    - names: [ask_team_budget, funds_left]
      about: ["user asks what is left in the budget", "question about the team's remaining funds"]
      say: ["how much budget is left?", "what funds do we have", "can we still afford it?", "Have we overspent this quarter?", "what's in the kitty", "are we near our spending limit"]
      reply: "Your team has 340 left this quarter."
  chatter: ["I got stuck with the office admin", "we have three new starters", "I tidied the cupboard this morning"]

- name: bug_report
  about: ["Report a software bug", "Intake bot for a product's issue tracker"]
  slots:
    - names: [feature, component, app_area]
      about: ["part of the app with the bug", "feature where the defect appears"]
      ask: ["Where in the app does it happen?", "Which feature is affected?"]
      values: ["login page", "search bar", "PDF export", "settings menu", "file uploader", "dashboard", "checkout form", "date picker", "comment editor"]
      say: ["it's in the {}", "the {} is affected", "it happens when I use the {}", "the bug is in the {}"]
    - names: [platform, os, operating_system]
      about: ["operating system in use", "platform the bug was seen on"]
      ask: ["Which platform are you on?", "What operating system do you use?"]
      listed:
        Windows: ["Windows", "Win 11"]
        macOS: ["macOS", "a Mac", "my MacBook"]
        Linux: ["Linux", "Ubuntu", "Fedora"]
        Android: ["Android", "a Pixel phone"]
        iOS: ["iOS", "my iPhone"]
      say: ["I'm on {}", "I see it on {}", "running it on {}", "I use {}"]
    - names: [frequency, reproducibility, how_often]
      about: ["how often the bug occurs", "how reliably it can be reproduced"]
      ask: ["How often does it happen?", "Does it occur always, sometimes or just once?"]
      listed:
        always: ["always", "every single time", "without fail"]
        sometimes: ["sometimes", "now and then", "intermittently"]
        once: ["once", "just the one time"]
      say: ["it has happened {}", "I've hit it {}", "it's gone wrong {}", "I could reproduce it {}"]
    - names: [broken_build, affected_build, current_build]
      about: ["build in which the bug appears", "number of the faulty build"]
      ask: ["Which build has the bug?", "What build are you running now?"]
      kind: number
      say: ["it's broken in build {}", "I'm running build {} now", "it fails on {}", "build {} has the bug"]
    - names: [last_good_build, working_build, previous_build]
      about: ["last build that worked", "build before the bug appeared"]
      ask: ["Which build last worked?", "What was the last good build?"]
      kind: number
      say: ["it worked in build {}", "{} was the last good one", "build {} was fine", "no trouble back on {}"]
  requests:
    - names: [file_bug, report_defect]
      about: ["user wants to report a bug", "files a defect in the software"]
      slots: [feature, platform, frequency, broken_build, last_good_build]
      say: ["I found a bug", "something's broken in the app", "I'd like to file an issue, please.", "the {feature} is broken", "bug in the {feature} on {platform}", "regression: fine in {last_good_build}, broken in {broken_build}", "the {feature} has crashed {frequency}, want to report it", "reporting a problem with build {broken_build} on {platform}"]
      done: "Filed against the {feature}."
  together:
    - "{platform}, build {broken_build} is the bad one"
    - "fails in {broken_build}, worked in {last_good_build}"
    - "{feature}, {frequency}"
    - "it's the {feature} on {platform}, and it's happened {frequency}"
  actions:
    - names: [ask_workaround, temporary_fix]
      about: ["user asks for a workaround", "wants a temporary way past the bug"]
      say: ["is there a workaround?", "any temporary fix", "what can I do in the meantime?", "How do I get around it for now?", "any trick to keep me going", "can I avoid it somehow"]
      reply: "Clearing the cache often helps for now."
    - names: [ask_fix_date, patch_eta]
      about: ["user asks when a fix will ship", "question about the patch date"]
      say: ["when will it be fixed?", "eta on a patch", "how long until it's sorted?", "Will the next release solve it?", "how quickly do your devs deal with these", "when does the fix ship"]
      reply: "We ship fixes every second week."
    - names: [attach_file, send_screenshot]
      about: ["user wants to attach a screenshot or file", "offers attachments as evidence"]
      say: ["can I attach a screenshot?", "where do I send the file", "I have a screen recording if you want it", "Would the logs help?", "I can paste the stack trace", "want a picture of the error"]
      reply: "You can add attachments once the issue is filed."
    - names: [known_issue, ask_duplicate]
      about: ["user asks if the issue is already known", "checks for duplicate reports"]
      say: ["is this a known issue?", "is mine a duplicate", "is it just me?", "Has anyone else seen this?", "am I the first to notice", "are other people getting it too"]
      reply: "I don't see a matching report."
  chatter: ["our whole team uses the app", "I used to work in QA", "I was in the middle of a demo"]

- name: cloud_server
  about: ["Provision and manage cloud servers", "Virtual machine assistant for a hosting platform"]
  slots:
    - names: [hostname, server_name, instance_label]
      about: ["name of the server", "label identifying the instance"]
      ask: ["What's the server's name?", "Which hostname?"]
      values: ["web-01", "staging-api", "buildbox", "db-replica-2", "atlas", "cache-node", "ml-worker-7", "sandbox3", "wiki-prod"]
      say: ["the hostname is {}", "the server name is {}", "it goes by {}", "instance label {}"]
    - names: [image, os_image, distro]
      about: ["operating system image to install", "which OS the server boots"]
      ask: ["Which image do you want?", "What OS should it run?"]
      listed:
        ubuntu: ["Ubuntu", "Ubuntu LTS", "Canonical's distro"]
        debian: ["Debian", "Bookworm"]
        rocky_linux: ["Rocky Linux", "Rocky"]
        windows_server: ["Windows Server", "Windows", "Microsoft's OS"]
      say: ["install {}", "it should run {}", "put {} on it", "boot it with {}"]
      any: ["any OS is fine", "I don't mind which image"]
    - names: [region, location, data_centre]
      about: ["region the server is hosted in", "location of the data centre"]
      ask: ["Which region?", "Where should it be hosted?"]
      listed:
        eu_west: ["EU West", "Europe", "Dublin"]
        us_east: ["US East", "Virginia", "the States"]
        asia_pacific: ["Asia Pacific", "APAC", "Singapore"]
      say: ["host it in {}", "the region is {}", "deploy to {}", "it should sit in {}"]
      any: ["any region works", "I don't care where it's hosted"]
    - names: [cpus, cores, vcpu_count]
      about: ["number of processor cores", "how many vCPUs the server gets"]
      ask: ["How many cores?", "How many vCPUs do you need?"]
      kind: count
      say: ["{} cores", "give it {} vCPUs", "I need {} CPUs", "set the processor count to {}"]
    - names: [memory_gb, ram, memory_size]
      about: ["memory in gigabytes", "how much RAM the server gets"]
      ask: ["How many GB of memory?", "How much RAM?"]
      kind: count
      say: ["{} GB of RAM", "give it {} gigs of memory", "set memory to {}", "RAM should be {} GB"]
    - names: [backups, nightly_snapshots, backup_enabled]
      about: ["whether nightly backups are on", "server should be snapshotted automatically"]
      ask: ["Do you want nightly backups?", "Shall I enable snapshots?"]
      yes_no:
        "yes": ["turn backups on", "I want nightly snapshots", "make sure it's backed up"]
        "no": ["skip the backups", "snapshots off", "it's throwaway so don't back it up"]
  requests:
    - names: [create_server, provision_vm]
      about: ["user wants a new server", "provisions a virtual machine"]
      slots: [hostname, image, region, cpus, memory_gb, backups]
      say: ["I need a new server", "spin up a VM", "Could you provision an instance for me?", "new box running {image} in {region}", "create a server called {hostname}", "launch a VM with {cpus} cores and {memory_gb} GB of RAM", "I'd like a new machine in {region}", "set up {hostname} with {image} and {cpus} vCPUs"]
      done: "{hostname} is starting up."
    - names: [resize_server, scale_instance]
      about: ["user wants to resize a server", "changes the capacity of an existing instance"]
      slots: [hostname, cpus, memory_gb]
      say: ["I need to resize a server", "one of my VMs needs more power", "scale {hostname} to {cpus} cores", "bump my existing box to {memory_gb} GB of memory", "Can you resize {hostname}?"]
      done: "{hostname} has been resized."
    - names: [delete_server, terminate]
      about: ["user wants to delete a server", "tears down an instance for good"]
      slots: [hostname, region]
      say: ["delete a server", "I've got a VM to get rid of", "tear down {hostname}", "terminate {hostname} in {region}", "Please decommission my instance in {region}."]
      done: "{hostname} has been deleted."
  together:
    - "{cpus} cores, {memory_gb} GB"
    - "{image}, {region}"
    - "{memory_gb} gigs of RAM and {cpus} CPUs for {hostname}"
    - "let's call it {hostname} and stick it in {region} with {image}"
  actions:
    - names: [ask_uptime, sla_info]
      about: ["user asks about the uptime guarantee", "question on the SLA"]
      say: ["what's the SLA?", "what uptime do you guarantee", "how many nines?", "Do you go down much?", "how reliable is the platform", "are outages common"]
      reply: "We guarantee 99.95% uptime."
    - names: [ask_maintenance, maintenance_window]
      about: ["user asks about planned maintenance", "question about the maintenance window"]
      say: ["when's the maintenance window?", "any planned maintenance", "when do you patch the hosts?", "Are there scheduled reboots?", "what night do you do upgrades", "do you warn us before working on the hardware"]
      reply: "Maintenance is on the first Sunday of the month, with a week's notice."
    - names: [how_to_connect, ask_access]
      about: ["user asks how to connect to a server", "question about getting access"]
      say: ["how do I connect?", "how do I get access", "can I ssh in?", "Where do I add my public key?", "is there a web console", "what's the way to log on"]
      reply: "Add your public key in the dashboard, then use SSH."
    - names: [ask_quota, account_limits]
      about: ["user asks about their quota", "question on account limits"]
      say: ["what's my quota?", "am I near my limit", "how many of these can I have?", "Is there a cap on instances?", "have I maxed out yet", "how much headroom is left"]
      reply: "Your account allows 20 instances."
  chatter: ["we're moving off our old provider", "it's for a side project", "our devops person is away"]

- name: street_fault
  about: ["Report a pothole or streetlight fault", "Council highways reporting line"]
  slots:
    - names: [defect, fault_type, problem_kind]
      about: ["kind of street fault", "what is wrong on the road"]
      ask: ["What kind of fault is it?", "What have you spotted?"]
      listed:
        pothole: ["pothole", "hole in the road", "crater in the tarmac"]
        streetlight out: ["streetlight out", "dead street lamp", "lamp post that won't light"]
        blocked drain: ["blocked drain", "clogged gully"]
        broken paving: ["broken paving slab", "cracked sidewalk"]
      say: ["there's a {}", "it's a {}", "I've spotted a {}", "we've got a {}"]
    - names: [fault_address, location, site]
      about: ["address where the fault is", "location of the defect"]
      ask: ["Where is the fault?", "What's the nearest address to it?"]
      kind: address
      say: ["it's outside {}", "the fault is at {}", "you'll find it by {}", "the spot is in front of {}"]
    - names: [home_address, reporter_address, resident_address]
      about: ["address of the person reporting", "where the resident lives"]
      ask: ["What's your own address?", "Where do you live?"]
      kind: address
      say: ["I live at {}", "my own address is {}", "my home is {}", "write to me at {}"]
    - names: [landmark, nearby, reference_point]
      about: ["landmark near the fault", "something nearby that helps the crew find it"]
      ask: ["Is there a landmark nearby?", "What's it close to?"]
      values: ["bus shelter", "primary school", "post box", "petrol station", "zebra crossing", "war memorial", "corner shop", "playground", "fire hydrant"]
      say: ["it's next to the {}", "near the {}", "just past the {}", "the closest landmark is the {}"]
    - names: [dangerous, hazard, safety_risk]
      about: ["whether the fault is dangerous", "there is an immediate risk to the public"]
      ask: ["Is it dangerous?", "Could someone get hurt?"]
      yes_no:
        "yes": ["it's dangerous", "someone's going to get hurt", "it's a real hazard"]
        "no": ["it isn't dangerous", "nobody's at risk", "more a nuisance than a hazard"]
  requests:
    - names: [report_fault, log_street_defect]
      about: ["user wants to report a street fault", "resident tells the council about a defect"]
      slots: [defect, fault_address, home_address, landmark, dangerous]
      say: ["I want to report a problem in the street", "something on our road needs repairing", "Can I log a highways fault?", "there's a {defect} outside {fault_address}", "reporting a {defect}", "{defect} by the {landmark}, please fix", "I live at {home_address} and want to report a {defect}", "can you send a crew to {fault_address}, near the {landmark}?"]
      done: "Logged. An inspector will visit {fault_address}."
  together:
    - "{defect}, outside {fault_address}"
    - "it's at {fault_address} but I live at {home_address}"
    - "a {defect} right by the {landmark}"
    - "I'm a resident of {home_address}, the fault's at {fault_address} near the {landmark}"
  actions:
    - names: [ask_repair_time, fix_timescale]
      about: ["user asks how long the repair takes", "question about the timescale"]
      say: ["how long will the repair take?", "what's the timescale", "when will someone come out?", "Will it be sorted this month?", "how soon does a crew turn up", "are we talking days or weeks"]
      reply: "Most faults are repaired within 20 working days."
    - names: [complain_delay, slow_council]
      about: ["user complains that the council is slow", "frustration at delays"]
      say: ["the council is so slow", "these delays are unacceptable", "nothing ever gets done round here", "What do I pay my taxes for?", "you lot take forever", "we always get ignored"]
      reply: "I'm sorry. I've noted your complaint."
    - names: [ask_compensation, damage_claim_info]
      about: ["user asks about compensation", "question about claiming for damage"]
      say: ["can I get compensation?", "how do I claim for damage", "who pays if my car gets wrecked?", "Are you liable for this?", "would you reimburse me", "could I sue"]
      reply: "There's a claim form on the highways page."
    - names: [ask_privacy, stay_anonymous]
      about: ["user asks if the report is anonymous", "question about privacy"]
      say: ["is this anonymous?", "what about my privacy", "will my name be published?", "Can the neighbours tell it was me?", "who sees my details", "do you share my information"]
      reply: "Your details are never made public."
  chatter: ["I walk the dog that way", "I've lived in this town for twenty years", "my neighbour mentioned it too"]

- name: bulky_waste
  about: ["Book a bulky waste collection", "City service that takes away large household items"]
  slots:
    - names: [item, large_item, object]
      about: ["item to be taken away", "what is being thrown out"]
      ask: ["What needs collecting?", "What's the item?"]
      values: ["sofa", "double mattress", "fridge freezer", "wardrobe", "washing machine", "dining table", "treadmill", "rolled-up carpet", "chest of drawers"]
      say: ["it's a {}", "I'm throwing out a {}", "the {} has to go", "I've got an old {}"]
    - names: [address, property, pickup_address]
      about: ["address to collect from", "property where the item is"]
      ask: ["What's the address?", "Where are we collecting from?"]
      kind: address
      say: ["collect from {}", "I'm at {}", "the address is {}", "come to {}"]
    - names: [left_at, placement, collection_point]
      about: ["where on the property the item is left", "spot where the crew will find it"]
      ask: ["Where will you leave it?", "Whereabouts will the crew find it?"]
      listed:
        kerbside: ["at the kerbside", "on the curb", "out on the pavement"]
        driveway: ["on the driveway", "where the car normally goes"]
        back_lane: ["in the back lane", "in the alley", "behind the house"]
        bin_store: ["in the bin store", "with the communal bins"]
      say: ["I'll leave it {}", "it'll be {}", "the crew will find it {}", "we'll put it {}"]
    - names: [collection_day, pickup_date, day_wanted]
      about: ["day the customer wants the collection", "date the crew should come"]
      ask: ["Which day would you like?", "When should the crew come?"]
      kind: date
      say: ["I'd like it collected {}", "please come {}", "{} is the day I want", "make the pickup {}"]
      any: ["come any day you like", "whichever day is free"]
    - names: [booked_day, original_date, existing_slot]
      about: ["day the collection is currently booked for", "date of the existing booking"]
      ask: ["When is it booked for at the moment?", "What was the original date?"]
      kind: date
      say: ["it's currently booked for {}", "the original date was {}", "you were due to come {}", "my existing slot is {}"]
  requests:
    - names: [book_collection, new_pickup]
      about: ["user wants a large item collected", "books a bulky waste pickup"]
      slots: [item, address, left_at, collection_day]
      say: ["I need a bulky waste collection", "got something too big for the bin", "Could you take away a large item for me?", "need rid of a {item}", "can you pick up a {item} from {address}?", "book a bulk pickup for {collection_day}", "please take my {item} {collection_day}, it'll be {left_at}", "large item collection at {address}"]
      done: "We'll collect the {item} {collection_day}."
    - names: [move_collection, reschedule]
      about: ["user wants to move a booked collection", "changes the pickup date"]
      slots: [address, booked_day, collection_day]
      say: ["I need to reschedule my collection", "can the crew come a different day?", "move my pickup from {booked_day} to {collection_day}", "I'm booked for {booked_day} but need to change it", "Please shift the collection at {address} to {collection_day}."]
      done: "Moved to {collection_day}."
  together:
    - "{item}, {address}"
    - "{collection_day} instead of {booked_day}"
    - "{collection_day} would be good and I'll have it {left_at}"
    - "it's {address}, a {item}, {left_at}"
  actions:
    - names: [ask_banned_items, what_not_taken]
      about: ["user asks which items are not accepted", "question about banned waste"]
      say: ["what items aren't accepted?", "is anything banned", "are paint tins allowed?", "Would you refuse gas bottles?", "what about rubble, is that ok", "is there stuff the crew won't touch"]
      reply: "We can't take paint, rubble, gas bottles or asbestos."
    - names: [ask_recycled, where_it_goes]
      about: ["user asks if the item gets recycled", "question about what happens after collection"]
      say: ["does it get recycled?", "what happens to it after collection", "will it end up in landfill?", "Do you just burn everything?", "is any of it reused", "where does it all go"]
      reply: "About two thirds is reused or recycled."
    - names: [donate_instead, ask_charity]
      about: ["user asks about donating the item", "wants to know of charities that take goods"]
      say: ["could I donate it instead?", "would a charity want it", "is there a way to give it to a family in need?", "Would a thrift store be interested?", "how could I pass it on to a good cause", "any donation schemes?"]
      reply: "The Reuse Hub takes anything in good condition."
    - names: [must_be_home, ask_presence]
      about: ["user asks whether they must be home", "question about being present"]
      say: ["do I need to be home?", "must I be present", "can I go to work as usual?", "Will they knock?", "does someone have to sign", "what if nobody's in"]
      reply: "Nobody needs to be in."
  chatter: ["we're redecorating", "it came with the house", "I've been putting this off for months"]

- name: lost_property
  about: ["Report lost or found belongings", "Lost property office of a civic centre"]
  slots:
    - names: [object, item, belonging]
      about: ["the item concerned", "what was lost or found"]
      ask: ["What is the item?", "What sort of thing is it?"]
      values: ["wallet", "rucksack", "scarf", "glasses case", "water bottle", "raincoat", "teddy bear", "notebook", "wristwatch", "handbag"]
      say: ["it's a {}", "the item is a {}", "this is about a {}", "I'm talking about a {}"]
    - names: [colour, color, shade]
      about: ["main colour of the item", "what color it is"]
      ask: ["What colour is it?", "Can you tell me its color?"]
      values: ["black", "navy blue", "bright red", "olive green", "tan", "silver", "pale pink", "dark grey", "yellow"]
      say: ["it's {} in colour", "the color is {}", "it's mostly {}", "a {} one"]
    - names: [place, area, where_seen]
      about: ["part of the building where it was lost or found", "where the item was last seen"]
      ask: ["Whereabouts was that?", "Which part of the building?"]
      listed:
        Foyer: ["foyer", "lobby", "entrance area"]
        Cafe: ["cafe", "coffee shop", "canteen"]
        Toilets: ["toilets", "restroom", "loos"]
        Car Park: ["car park", "parking lot"]
        Main Hall: ["main hall", "auditorium"]
      say: ["it was in the {}", "the place was the {}", "somewhere around the {}", "this happened in the {}"]
    - names: [contact_number, phone, callback]
      about: ["phone number of the user", "number to ring about the item"]
      ask: ["What number can we reach you on?", "What's your phone number?"]
      kind: phone
      say: ["call me on {}", "my number is {}", "you can ring {}", "I'm reachable at {}"]
  requests:
    - names: [report_lost, missing_item]
      about: ["user has lost something", "reports a missing belonging"]
      slots: [object, colour, place, contact_number]
      say: ["I've lost something", "I think I left something behind", "One of my things has gone missing in your building.", "lost my {object}", "has anyone handed in a {colour} {object}?", "I left my {object} in the {place}", "mislaid something in the {place}, my number's {contact_number}", "can't find my {colour} {object}, last had it in the {place}"]
      done: "We'll ring {contact_number} if your {object} turns up."
    - names: [report_found, hand_in]
      about: ["user has found something", "hands in someone else's belonging"]
      slots: [object, colour, place]
      say: ["I found something", "I'd like to hand something in", "someone's left a {object} in the {place}", "picked up a {colour} {object} that isn't mine", "I came across somebody's things in the {place}."]
      done: "Please leave the {object} at the front desk."
  together:
    - "{colour} {object}"
    - "{object}, in the {place}"
    - "the {place} I think, and I'm on {contact_number}"
    - "it's a {object}, sort of {colour}, around the {place}"
  actions:
    - names: [ask_holding_period, how_long_kept]
      about: ["user asks how long items are kept", "question about the holding period"]
      say: ["how long do you keep things?", "what's the holding period", "when do you throw stuff out?", "Would it still be there in a month?", "is there a deadline for collecting", "do you clear the shelves every week"]
      reply: "We keep things for 90 days."
    - names: [ask_proof, ownership_proof]
      about: ["user asks what proof of ownership is needed", "question about proving an item is theirs"]
      say: ["what proof do you need?", "how is ownership proved", "is ID required to collect?", "Could just anybody walk off with it?", "how do you check who it belongs to", "would an old photo of it be enough"]
      reply: "Owners need photo ID and a description."
    - names: [ask_proxy, collect_on_behalf]
      about: ["user asks if someone else can collect", "question about collecting on the owner's behalf"]
      say: ["can someone else collect it?", "is collecting on someone's behalf ok", "could a relative fetch it?", "Can a friend pick things up?", "does it have to be in person", "would you release it to a partner"]
      reply: "Yes, with a signed note from the owner."
    - names: [request_cctv, ask_footage]
      about: ["user asks for CCTV to be checked", "wants to see camera footage"]
      say: ["can you check the CCTV?", "is there camera footage", "was it caught on video?", "Could security look at the tapes?", "is that area filmed", "I'd like to see the recording"]
      reply: "Footage is only released to the police."
  chatter: ["the place was packed", "I was there with my kids", "I come here most weeks"]

- name: passport_renewal
  about: ["Renew a passport", "Passport office assistant"]
  slots:
    - names: [passport_number, document_no, old_passport]
      about: ["number of the current passport", "document number on the photo page"]
      ask: ["What's your passport number?", "Which number is on the photo page?"]
      kind: digits
      say: ["my passport number is {}", "the photo page says {}", "document number {}", "the old passport is {}"]
    - names: [birth_year, year_born, yob]
      about: ["year the holder was born", "applicant's year of birth"]
      ask: ["What year were you born?", "Year of birth?"]
      kind: year
      say: ["I was born in {}", "birth year {}", "my year of birth is {}", "born {}"]
    - names: [issue_year, year_issued, issued_in]
      about: ["year the current passport was issued", "when the old document was granted"]
      ask: ["What year was it issued?", "When did you get your current passport?"]
      kind: year
      say: ["it was issued in {}", "I got the last one in {}", "it dates from {}", "issue year {}"]
    - names: [service, speed, processing]
      about: ["processing speed chosen", "how quickly the renewal is handled"]
      ask: ["Which service would you like?", "Standard, fast track or same day?"]
      listed:
        Standard: ["standard", "regular", "ordinary"]
        Fast Track: ["fast track", "one-week", "expedited"]
        Same Day: ["same day", "very quickest", "four-hour"]
      say: ["I'll take the {} service", "use {} processing", "the {} option please", "put it through the {} route"]
    - names: [booklet, page_count, book_size]
      about: ["size of the passport booklet", "how many pages the new passport has"]
      ask: ["34 or 54 pages?", "Which booklet size do you want?"]
      listed:
        34 pages: ["34 pages", "the smaller booklet", "the thin book"]
        54 pages: ["54 pages", "the jumbo booklet", "extra pages"]
      say: ["I'd like {}", "give me {}", "I'll go with {}", "{} will do for the new one"]
      any: ["either booklet size is fine", "I don't mind how many pages"]
    - names: [application_ref, tracking_code, case_id]
      about: ["reference of a submitted application", "code for tracking the renewal"]
      ask: ["What's your application reference?", "Do you have the tracking code?"]
      kind: code
      say: ["my application reference is {}", "tracking code {}", "the confirmation says {}", "it's application {}"]
  requests:
    - names: [renew_passport, start_renewal]
      about: ["user wants to renew a passport", "applies to replace an expiring passport"]
      slots: [passport_number, birth_year, issue_year, service, booklet]
      say: ["I need to renew my passport", "passport's about to run out", "My passport has expired and I'd like a new one.", "renew passport {passport_number}", "I'd like a {service} renewal", "my passport from {issue_year} needs replacing", "can I renew with {booklet} on the {service} service?", "renewal please, born {birth_year}, last issued {issue_year}"]
      done: "Your renewal of passport {passport_number} has been started."
    - names: [track_application, renewal_status]
      about: ["user wants to track a renewal", "asks about an application already sent"]
      slots: [application_ref, birth_year]
      say: ["where's my new passport?", "I applied a while ago and have heard nothing", "track {application_ref}", "Any progress on application {application_ref}?", "checking my application, ref {application_ref}, born {birth_year}"]
      done: "Application {application_ref} is being printed."
  together:
    - "born {birth_year}, issued {issue_year}"
    - "{service}, {booklet}"
    - "the number's {passport_number} and I got it in {issue_year}"
    - "{application_ref}, year of birth {birth_year}"
  actions:
    - names: [photo_rules, ask_photo_requirements]
      about: ["user asks about the photo rules", "question on picture requirements"]
      say: ["what are the photo rules?", "any requirements for the picture", "am I allowed to smile?", "Can I keep my glasses on?", "does the background have to be white", "is a headscarf ok"]
      reply: "Plain background, neutral face, and nothing covering the eyes."
    - names: [where_to_get_photo, photo_booths]
      about: ["user asks where to have a photo taken", "looks for a photo booth"]
      say: ["where can I get a photo taken?", "is there a booth nearby", "which shops do the headshots?", "Does the post office have a camera?", "know a studio that does them", "who can take my picture"]
      reply: "Most post offices and pharmacies take passport photos."
    - names: [old_passport_back, ask_return]
      about: ["user asks if the old passport is returned", "question about getting the previous document back"]
      say: ["do I get the old one back?", "will my previous passport be returned", "can I keep it as a souvenir?", "Do you shred the expired one?", "I'd hate to lose all my stamps, will I?", "what becomes of the cancelled book"]
      reply: "It comes back separately with a corner cut off."
    - names: [ask_fee, cost_info]
      about: ["user asks about the fee", "question on the cost of renewal"]
      say: ["what's the fee?", "how much does it cost", "is it pricey?", "What will I be charged?", "how much am I paying", "what's the damage"]
      reply: "Fees start at 95."
  chatter: ["I look so young in the old one", "it was at the back of a drawer", "my sister lives abroad"]

- name: insurance_claim
  about: ["Make a home insurance claim", "Claims line of a household insurer"]
  slots:
    - names: [policy_number, policy_id, cover_ref]
      about: ["number of the insurance policy", "reference on the policy schedule"]
      ask: ["What's your policy number?", "Which policy is this under?"]
      kind: code
      say: ["my policy number is {}", "I'm insured under {}", "policy {}", "the schedule says {}"]
    - names: [cause, incident_type, peril]
      about: ["what caused the loss", "type of incident"]
      ask: ["What happened?", "What caused the loss?"]
      listed:
        theft: ["theft", "a burglary", "a break-in"]
        fire: ["fire", "a blaze in the kitchen"]
        water_leak: ["a water leak", "a burst pipe", "an overflowing bath"]
        accidental_damage: ["accidental damage", "a clumsy accident"]
        vandalism: ["vandalism", "deliberate damage by vandals"]
      say: ["it was {}", "the cause was {}", "it's down to {}", "this is because of {}"]
    - names: [affected_item, property_claimed, belonging]
      about: ["item being claimed for", "what was damaged or taken"]
      ask: ["What are you claiming for?", "Which item was affected?"]
      values: ["television", "leather sofa", "engagement ring", "oak flooring", "games console", "camera", "Persian rug", "lawnmower", "sound system"]
      say: ["the item is my {}", "it's for the {}", "our {} was affected", "the loss is my {}"]
    - names: [estimated_value, worth, loss_amount]
      about: ["estimated value of the loss", "what the item is worth"]
      ask: ["What is it worth?", "Roughly how much is the loss?"]
      kind: money
      say: ["it's worth {}", "I'd put the loss at {}", "it was valued at {}", "my estimate is {}"]
    - names: [settlement, payout_method, remedy]
      about: ["how the claim should be settled", "form of settlement the customer prefers"]
      ask: ["How would you like it settled?", "Cash, replacement or vouchers?"]
      listed:
        cash: ["cash", "the money", "a payout"]
        replacement: ["a replacement", "a new one", "a like-for-like swap"]
        vouchers: ["vouchers", "a gift card", "store credit"]
      say: ["I'd prefer {}", "settle it with {}", "I'd like {} as settlement", "just give me {}"]
      any: ["settle it however you like", "any form of settlement is fine"]
  requests:
    - names: [make_claim, report_loss]
      about: ["user wants to make a claim", "policyholder reports a loss"]
      slots: [policy_number, cause, affected_item, estimated_value, settlement]
      say: ["I need to make a claim", "something's happened at home and I want to use my insurance", "Can I report a loss, please?", "claiming for my {affected_item}", "I want to claim after {cause}", "new claim on policy {policy_number}", "I lost my {affected_item} to {cause}, it's worth {estimated_value}", "I'd like to claim for our {affected_item} and get {settlement}"]
      done: "A claim is open on policy {policy_number}."
  together:
    - "{affected_item}, about {estimated_value}"
    - "{policy_number}, it was {cause}"
    - "worth {estimated_value} or so and I'd rather have {settlement}"
    - "so it was {cause}, it's the {affected_item}, policy {policy_number}"
  actions:
    - names: [ask_excess, deductible_info]
      about: ["user asks about the excess", "question on the deductible"]
      say: ["what's my excess?", "is there a deductible", "how much do I have to chip in?", "Do I cover the first bit myself?", "what comes out of my own pocket", "do you knock anything off"]
      reply: "The standard excess is 100."
    - names: [premium_impact, ask_premium_rise]
      about: ["user asks if the premium will rise", "worry about the effect on future premiums"]
      say: ["will my premium rise?", "does this affect future premiums", "will I pay more next year?", "Do I lose my bonus?", "is renewal going to be dearer", "will my rates go up"]
      reply: "It may affect your price at renewal."
    - names: [ask_assessor, inspection_visit]
      about: ["user asks if an assessor will visit", "question about an inspection"]
      say: ["will an assessor visit?", "is there an inspection", "does someone come to the house?", "Are you sending an adjuster?", "will anybody want to look at it", "should I expect a knock on the door"]
      reply: "We only visit for larger claims."
    - names: [express_distress, upset]
      about: ["user says they are upset", "expresses distress about the incident"]
      say: ["I'm so upset", "this has been really distressing", "I haven't slept since", "I'm still shaking", "honestly I could cry", "it's all too much for me"]
      reply: "I'm sorry. We'll make this as easy as we can."
  chatter: ["I've never claimed before", "we moved in three years ago", "my partner usually does the paperwork"]

- name: car_insurance_quote
  about: ["Get a car insurance quote", "Motor insurer's quoting assistant"]
  slots:
    - names: [vehicle, car_model, make_model]
      about: ["make and model of the car", "vehicle to be insured"]
      ask: ["What car is it?", "Which make and model?"]
      values: ["Ford Focus", "Toyota Corolla", "VW Golf", "Honda Civic", "Nissan Leaf", "Kia Sportage", "Mini Cooper", "Skoda Octavia", "Subaru Outback"]
      say: ["I drive a {}", "the car is a {}", "it's for a {}", "I've just bought a {}"]
    - names: [model_year, year_built, car_year]
      about: ["year the car was made", "model year of the vehicle"]
      ask: ["What year is the car?", "When was it built?"]
      kind: year
      say: ["it was built in {}", "it's a {} model", "the car dates from {}", "first registered in {}"]
    - names: [licence_year, licensed_since, test_passed]
      about: ["year the driver got their licence", "when the driving test was passed"]
      ask: ["What year did you get your licence?", "When did you pass your test?"]
      kind: year
      say: ["I passed my test in {}", "licensed since {}", "I've been driving since {}", "got my license in {}"]
    - names: [cover_level, coverage, policy_type]
      about: ["level of cover wanted", "how extensive the policy is"]
      ask: ["What level of cover do you want?", "Which coverage should I quote?"]
      listed:
        Third Party: ["third party only", "liability only", "the legal minimum"]
        Fire and Theft: ["fire and theft", "TPFT", "the mid-level cover"]
        Comprehensive: ["comprehensive", "fully comp", "full coverage"]
      say: ["I want {}", "quote me for {}", "{} is the cover I need", "make it {}"]
    - names: [overnight_parking, kept_at, parked]
      about: ["where the car is kept at night", "overnight parking place"]
      ask: ["Where is it kept overnight?", "Where do you park at night?"]
      listed:
        garage: ["in a garage", "in my lock-up"]
        driveway: ["on the driveway", "on my drive"]
        street: ["on the street", "at the roadside", "by the curb"]
      say: ["it's kept {}", "I park {}", "overnight it's {}", "it lives {}"]
    - names: [previous_claims, has_claimed, claims_history]
      about: ["whether the driver has claimed before", "there are recent claims on record"]
      ask: ["Have you claimed in the last five years?", "Any previous claims?"]
      yes_no:
        "yes": ["I made a claim last year", "I've claimed before", "there's one claim on my record"]
        "no": ["I've never claimed", "no previous claims", "my claims record is clean"]
  requests:
    - names: [get_quote, price_policy]
      about: ["user wants an insurance quote", "driver asks for a policy to be priced"]
      slots: [vehicle, model_year, licence_year, cover_level, overnight_parking, previous_claims]
      say: ["I'd like a car insurance quote", "need to insure my car", "Could you price up a motor policy for me?", "quote for a {model_year} {vehicle}", "looking for {cover_level} on a {vehicle}", "can I get a quote? driving since {licence_year}", "I want to insure a {vehicle} kept {overnight_parking}", "give me a quote for {cover_level}"]
      done: "The quote for your {vehicle} is 540 a year."
  together:
    - "{model_year} {vehicle}"
    - "car's from {model_year}, I passed in {licence_year}"
    - "{cover_level}, parked {overnight_parking}"
    - "had my licence since {licence_year}, it's a {vehicle} and I'm after {cover_level}"
  actions:
    - names: [ask_breakdown, roadside_included]
      about: ["user asks if breakdown cover is included", "question about roadside assistance"]
      say: ["is breakdown included?", "do I get roadside assistance", "would you tow me?", "What if I'm stranded on the motorway?", "does anyone come if the battery dies", "is recovery part of it"]
      reply: "Breakdown cover is an optional extra."
    - names: [ask_courtesy_car, replacement_vehicle]
      about: ["user asks about a courtesy car", "question about a replacement vehicle during repairs"]
      say: ["do I get a courtesy car?", "is there a replacement vehicle", "what would I drive while mine's in the shop?", "Would you pay for a rental?", "is a loaner provided", "would I be left without wheels after a crash"]
      reply: "Our approved repairers provide one."
    - names: [driving_abroad, faq_foreign_use]
      about: ["user asks about driving abroad", "question on use in foreign countries"]
      say: ["am I covered abroad?", "does it work in foreign countries", "can I take it to France?", "Is it valid overseas?", "what if I cross the border", "would a road trip round Europe be ok"]
      reply: "You get 60 days of cover abroad each year."
    - names: [quote_validity, ask_expiry]
      about: ["user asks how long the quote is valid", "question about when the quote expires"]
      say: ["how long is the quote valid?", "when does it expire", "do I have to decide today?", "Can I sleep on it?", "will you hold that figure for me", "would it be the same next week"]
      reply: "Quotes last for 30 days."
  chatter: ["my current insurer has got greedy", "I'm shopping around", "I mostly use it for the school run"]

- name: mobile_plan
  about: ["Change a mobile phone plan", "Account assistant for a mobile network"]
  slots:
    - names: [mobile_number, line, msisdn]
      about: ["mobile number on the account", "which line is being changed"]
      ask: ["What's the mobile number?", "Which line is this for?"]
      kind: phone
      say: ["my number is {}", "it's for the line {}", "the mobile is {}", "the account's under {}"]
    - names: [current_plan, old_tariff, from_plan]
      about: ["plan the customer has now", "tariff being left"]
      ask: ["Which plan are you on now?", "What's your current tariff?"]
      values: ["Flex 10", "Essentials", "Unlimited Max", "Student Saver", "Family Share", "Go 50", "Talk More", "Data Plus"]
      say: ["I'm on {} now", "my current plan is {}", "I want to come off {}", "I've had {} so far"]
    - names: [new_plan, target_tariff, to_plan]
      about: ["plan the customer wants", "tariff being moved to"]
      ask: ["Which plan would you like?", "What do you want to move to?"]
      values: ["Flex 10", "Essentials", "Unlimited Max", "Student Saver", "Family Share", "Go 50", "Talk More", "Data Plus"]
      say: ["move me to {}", "I'd like {} instead", "the new plan should be {}", "put me on {}"]
    - names: [term, contract_months, commitment]
      about: ["length of the new contract in months", "how long the customer commits"]
      ask: ["How long a contract do you want?", "1, 12 or 24 months?"]
      listed:
        "1": ["1 month", "a month at a time", "30 days rolling"]
        "12": ["12 months", "a year", "twelve months"]
        "24": ["24 months", "two years"]
      say: ["I'll commit for {}", "sign me up for {}", "a term of {}", "make the contract {}"]
      any: ["any contract length is fine", "I don't mind how long I'm tied in"]
    - names: [add_on, bolt_on, extra]
      about: ["add-on being bought", "extra bundle for the line"]
      ask: ["Which add-on would you like?", "What extra do you need?"]
      listed:
        data_boost: ["a data boost", "more gigs", "extra data"]
        roaming_pass: ["a roaming pass", "the travel bundle"]
        handset_cover: ["handset cover", "phone insurance", "device protection"]
      say: ["add {}", "I'd like {} on top", "the extra I want is {}", "bolt on {}"]
  requests:
    - names: [change_plan, switch_tariff]
      about: ["user wants a different plan", "customer switches tariff"]
      slots: [mobile_number, current_plan, new_plan, term]
      say: ["I want to change my plan", "my tariff doesn't suit me any more", "Could I move to a different deal?", "switch me to {new_plan}", "change from {current_plan} to {new_plan}", "I'm on {current_plan} and want something else", "plan change for {mobile_number}", "can I go onto {new_plan} for {term}?"]
      done: "{mobile_number} moves to {new_plan} from your next bill."
    - names: [buy_add_on, add_bundle]
      about: ["user wants an add-on", "customer buys an extra on top of the plan"]
      slots: [mobile_number, add_on]
      say: ["I'd like to buy an add-on", "need a bolt-on", "can I get {add_on}?", "put {add_on} on {mobile_number}", "I want to add an extra to {mobile_number}."]
      done: "That's been added to {mobile_number}."
  together:
    - "from {current_plan} to {new_plan}"
    - "{new_plan}, {term}"
    - "I'd like {new_plan}, got {current_plan} at the moment, number's {mobile_number}"
    - "{mobile_number}, {add_on}"
  actions:
    - names: [ask_keep_number, number_retention]
      about: ["user asks if they keep their number", "question about the number staying the same"]
      say: ["do I keep my number?", "will the number stay the same", "can people still reach me as before?", "Will I have to tell all my contacts?", "do my digits change", "I won't get a different number, right?"]
      reply: "Your number stays the same."
    - names: [ask_new_sim, sim_swap_needed]
      about: ["user asks if a new SIM is needed", "question about swapping the SIM"]
      say: ["do I need a new SIM?", "is there a sim swap", "will the card in my phone still work?", "Are you posting me a chip?", "do I have to open the little tray", "must I download another eSIM"]
      reply: "Your existing SIM will keep working."
    - names: [check_usage, ask_usage]
      about: ["user asks about their usage", "wants to know how much data was used"]
      say: ["what's my usage?", "how much data have I used", "how many gigs do I get through?", "Am I close to running out?", "how many minutes are left", "did I go over last month"]
      reply: "You've used 6 GB and 120 minutes this month."
    - names: [mention_competitor, rival_offer]
      about: ["user says a competitor has a better offer", "mentions a rival's deal"]
      say: ["your competitor has a better offer", "a rival gave me a great deal", "I've seen it cheaper elsewhere", "My brother pays half that on another network.", "the other lot give you way more", "other carriers beat you easily"]
      reply: "We review our deals often; I've noted that."
  chatter: ["I've been with you for ages", "I just got a new handset", "I listen to a lot of podcasts"]

- name: broadband_fault
  about: ["Report a broadband fault", "Technical support for a home internet provider"]
  slots:
    - names: [account_number, customer_id, account]
      about: ["customer's account number", "number printed on the bill"]
      ask: ["What's your account number?", "Can you give me the number on your bill?"]
      kind: digits
      say: ["my account number is {}", "account {}", "the bill says {}", "I'm customer {}"]
    - names: [fault, symptom, trouble_type]
      about: ["what is wrong with the connection", "type of broadband fault"]
      ask: ["What's the connection doing?", "What kind of fault is it?"]
      listed:
        no connection: ["giving me no connection", "completely dead", "totally down"]
        slow speed: ["running at a slow speed", "crawling", "really sluggish"]
        dropouts: ["having dropouts", "cutting in and out", "on and off"]
      say: ["the internet is {}", "it's {}", "my line is {}", "our broadband's {}"]
    - names: [router_light, led_status, hub_light]
      about: ["colour of the light on the router", "what the hub's LED shows"]
      ask: ["What's the light on the router showing?", "What colour is the LED?"]
      listed:
        green: ["green", "solid green"]
        amber: ["amber", "orange", "yellowish"]
        red: ["red", "flashing red"]
        "off": ["off", "not lit", "dark"]
      say: ["the router light is {}", "the LED is {}", "the light on the hub's {}", "the lamp on the box is {}"]
    - names: [fault_duration, how_long, ongoing_for]
      about: ["how long the fault has lasted", "time since the trouble began"]
      ask: ["How long has it been like this?", "How long ago did it start?"]
      kind: duration
      say: ["it's been like this for {}", "it started {} ago", "going on {} now", "I've put up with it for {}"]
    - names: [router_model, hub_model, modem]
      about: ["model of the router", "which hub the customer has"]
      ask: ["Which router do you have?", "What model is written on the hub?"]
      values: ["Smart Hub 2", "Archer C7", "FritzBox 7530", "Nighthawk", "HomeLink 400", "Eero 6", "Vigor 2865", "Fibre Box Pro"]
      say: ["the router is the {}", "I have the {}", "the model is {}", "we connect through the {}"]
    - names: [restarted, tried_reboot, power_cycled]
      about: ["whether the router has been restarted", "customer already tried a reboot"]
      ask: ["Have you restarted the router?", "Did you try a reboot?"]
      yes_no:
        "yes": ["I've already restarted it", "rebooted it twice", "I unplugged it and plugged it back in"]
        "no": ["I haven't restarted it", "not tried a reboot yet", "I haven't touched the power switch"]
  requests:
    - names: [report_fault, fix_internet]
      about: ["user reports a broadband problem", "customer wants the connection fixed"]
      slots: [account_number, fault, router_light, fault_duration, router_model, restarted]
      say: ["there's a problem with my broadband", "internet's playing up", "I'd like to report a fault on my line.", "my internet is {fault}", "broadband has been {fault} for {fault_duration}", "fault on account {account_number}", "something's wrong, the light on my {router_model} is {router_light}", "had internet trouble for {fault_duration}, please help"]
      done: "A fault is logged on account {account_number}."
  together:
    - "{fault}, for {fault_duration}"
    - "{router_model}, light is {router_light}"
    - "account {account_number} and it's {fault}"
    - "about {fault_duration} now, it's the {router_model} and the LED's {router_light}"
  actions:
    - names: [ask_area_outage, local_outage]
      about: ["user asks if there is an outage in the area", "question about local network problems"]
      say: ["is there an outage in my area?", "any local problems", "is it just my house?", "Are the neighbours affected too?", "has the whole street got this", "is it something at your end"]
      reply: "No outage is reported near you."
    - names: [ask_refund, bill_credit]
      about: ["user asks for a refund for lost service", "wants credit on the bill"]
      say: ["do I get a refund?", "I want credit on my bill", "will you compensate me?", "Can I have some money back?", "knock something off this month", "I expect a discount for this"]
      reply: "Credit is added automatically after two days of lost service."
    - names: [ask_callout_charge, engineer_fee]
      about: ["user asks if an engineer visit is charged", "question about call-out fees"]
      say: ["is there a call-out fee?", "do you charge for an engineer", "would I pay if someone comes round?", "Is the repair free?", "will a technician cost me anything", "who foots the bill for fixing it"]
      reply: "Visits are free if the fault is ours."
    - names: [threaten_to_leave, churn_risk]
      about: ["user threatens to leave the provider", "says they may cancel"]
      say: ["I'm about ready to leave", "I'll cancel if this goes on", "I'm taking my business elsewhere", "One more time and I'm gone.", "you're about to lose a customer", "might be time to switch"]
      reply: "I'm sorry. Let's try to put it right."
  chatter: ["I work from home", "the kids are driving me mad", "I'm typing this on my phone"]

- name: newspaper_subscription
  about: ["Manage a newspaper subscription", "Reader services for a newspaper"]
  slots:
    - names: [package, edition, subscription_type]
      about: ["subscription package", "format in which the paper is read"]
      ask: ["Which package would you like?", "Digital, daily print or weekend print?"]
      listed:
        Digital: ["digital", "online only", "app and website"]
        Daily Print: ["daily print", "seven-day paper", "every-morning delivery"]
        Weekend Print: ["weekend print", "Saturday and Sunday paper"]
      say: ["I'd like the {} package", "the {} option", "put me down for the {} one", "{} is the package for me"]
    - names: [billing, payment_frequency, billing_cycle]
      about: ["how often the reader is billed", "billing cycle of the subscription"]
      ask: ["How often would you like to be billed?", "Monthly, quarterly or annually?"]
      listed:
        monthly: ["monthly", "each month"]
        quarterly: ["quarterly", "every three months", "four times a year"]
        annually: ["annually", "once a year", "yearly"]
      say: ["bill me {}", "I'll pay {}", "charge me {}", "I prefer paying {}"]
      any: ["any billing cycle is fine", "I don't mind how often I pay"]
    - names: [subscriber, reader_name, account_holder]
      about: ["name on the subscription", "who the subscriber is"]
      ask: ["What name is it under?", "Who is the subscriber?"]
      kind: person
      say: ["the name is {}", "it's under {}", "the subscriber is {}", "in the name of {}"]
    - names: [pause_length, hold_for, break_duration]
      about: ["how long the subscription is paused", "length of the break"]
      ask: ["How long should we pause it?", "How long a break do you need?"]
      kind: duration
      say: ["hold it for {}", "a break of {}", "I'm away for {}", "the pause should last {}"]
    - names: [cancel_reason, why_leaving, leaving_reason]
      about: ["why the reader is cancelling", "reason for ending the subscription"]
      ask: ["May I ask why you're leaving?", "What's the reason for cancelling?"]
      values: ["moving abroad", "no time to read", "tight budget", "too many adverts", "failing eyesight", "news fatigue", "duplicate subscription", "change of job"]
      say: ["the reason is {}", "put it down to {}", "my reason for leaving: {}", "it's simply a case of {}"]
  requests:
    - names: [subscribe, new_subscription]
      about: ["user wants to subscribe", "reader starts a subscription"]
      slots: [package, billing, subscriber]
      say: ["I'd like to subscribe", "sign me up for the paper", "How do I become a regular reader? I'd like to start.", "I want the {package} subscription", "new subscription for {subscriber}", "subscribe me to {package}, billed {billing}", "can I sign up and pay {billing}?", "start the {package} package in the name of {subscriber}"]
      done: "The subscription for {subscriber} starts tomorrow."
    - names: [pause_subscription, holiday_hold]
      about: ["user wants to pause the subscription", "reader asks for a temporary stop"]
      slots: [subscriber, pause_length]
      say: ["can I pause my subscription?", "I need a vacation hold", "suspend the paper for {pause_length}", "put the account for {subscriber} on hold", "This is {subscriber}, please pause mine for {pause_length}."]
      done: "Paused for {pause_length}."
    - names: [cancel_subscription, unsubscribe]
      about: ["user wants to cancel the subscription", "reader stops the paper for good"]
      slots: [subscriber, cancel_reason]
      say: ["cancel my subscription", "I don't want the paper any more", "end the subscription for {subscriber}", "I'm unsubscribing, {cancel_reason}", "Please close the account under {subscriber}. Reason: {cancel_reason}."]
      done: "The subscription for {subscriber} is cancelled."
  together:
    - "{package}, {billing}"
    - "it's {subscriber} and I'd pay {billing}"
    - "{subscriber}, for {pause_length}"
    - "name's {subscriber}, and honestly it's just {cancel_reason}"
  actions:
    - names: [ask_archive, back_issues]
      about: ["user asks about the archive", "question on access to back issues"]
      say: ["do I get the archive?", "can I see back issues", "are old articles available?", "Can I look up a story from the eighties?", "how far into the past can I search", "is last year's coverage still readable"]
      reply: "Subscribers can search every issue since 1921."
    - names: [ask_puzzles, crossword_included]
      about: ["user asks if puzzles are included", "question about the crossword"]
      say: ["are the puzzles included?", "do I get the crossword", "is there sudoku?", "What about the word games?", "does it come with the cryptic", "any brain teasers in it"]
      reply: "Puzzles come with every package."
    - names: [letter_to_editor, submit_letter]
      about: ["user asks how to write to the editor", "wants to submit a letter"]
      say: ["how do I write to the editor?", "where do I send a letter", "can I get my opinion published?", "I'd like to respond to a column.", "do you print readers' views", "how do I have my say on an article"]
      reply: "Use the form on the Letters page."
    - names: [praise_paper, compliment]
      about: ["user praises the newspaper", "gives a compliment on the journalism"]
      say: ["it's a great newspaper", "your journalism is excellent", "I love your columnists", "That housing investigation was superb.", "best sports pages around", "your cartoonist is a genius"]
      reply: "I'll pass that on to the newsroom."
  chatter: ["my dad always read it", "I like reading over breakfast", "I'm sorting out the household admin"]

- name: stock_transfer
  about: ["Move stock between warehouses", "Inventory assistant for inter-depot transfers"]
  slots:
    - names: [product, goods, stock_line]
      about: ["product being moved", "which goods are transferred"]
      ask: ["Which product?", "What goods are you moving?"]
      values: ["ceramic tiles", "LED bulbs", "garden chairs", "dog food", "copper pipe", "bath towels", "olive oil", "safety boots", "shrink wrap", "brake pads"]
      say: ["the product is {}", "we're moving {}", "it's a load of {}", "the goods are {}"]
    - names: [units, quantity, case_count]
      about: ["number of units to move", "quantity transferred"]
      ask: ["How many units?", "What quantity?"]
      kind: number
      say: ["{} units", "the quantity is {}", "we need {} of them", "make it {} units"]
    - names: [source_depot, from_site, origin]
      about: ["warehouse the stock leaves", "city of the sending depot"]
      ask: ["Which warehouse is it coming from?", "Where is the stock now?"]
      kind: city
      say: ["from {}", "pull it out of {}", "the stock is sitting in {}", "{} is the sending depot"]
      any: ["take it from whichever depot has it", "any source warehouse will do"]
    - names: [destination_depot, to_site, receiver]
      about: ["warehouse the stock goes to", "city of the receiving depot"]
      ask: ["Where is it going?", "Which warehouse receives it?"]
      kind: city
      say: ["to {}", "it's needed in {}", "{} is receiving", "ship it over to the {} depot"]
    - names: [handling, load_type, care_class]
      about: ["handling the load needs", "how the goods must be treated in transit"]
      ask: ["What handling does it need?", "Is it general, fragile, chilled or hazardous?"]
      listed:
        general: ["general freight", "ordinary cargo", "nothing special"]
        fragile: ["fragile", "breakable", "delicate"]
        chilled: ["chilled", "refrigerated", "cold chain"]
        hazardous: ["hazardous", "hazmat", "dangerous goods"]
      say: ["the load is {}", "mark it as {}", "it travels as {}", "for handling, it's {}"]
  requests:
    - names: [transfer_stock, create_transfer]
      about: ["user wants to transfer stock", "moves goods from one depot to another"]
      slots: [product, units, source_depot, destination_depot, handling]
      say: ["I need a stock transfer", "got some inventory to move between sites", "Could you raise a transfer order?", "move {units} units of {product} to {destination_depot}", "transfer from {source_depot} to {destination_depot}", "{destination_depot} is short of {product}, send some over", "shift the {product} out of {source_depot}", "raise a transfer of {units} units, marked {handling}"]
      done: "Transfer raised: {units} units to {destination_depot}."
  together:
    - "{source_depot} to {destination_depot}"
    - "{product}, {units} units"
    - "into {destination_depot} out of {source_depot}, and it's {handling}"
    - "we'd want {units} of the {product} over in {destination_depot}"
  actions:
    - names: [ask_cutoff, dispatch_deadline]
      about: ["user asks the cut-off for dispatch", "question about the daily order deadline"]
      say: ["what's the cut-off?", "when's the dispatch deadline", "am I too late for tonight's truck?", "When does the last lorry leave?", "by when must this be entered", "can it still go out this shift"]
      reply: "Transfers raised by 3pm leave the same day."
    - names: [ask_transit_time, journey_length]
      about: ["user asks how long transit takes", "question about journey time between depots"]
      say: ["how long is transit?", "what's the journey time", "when would it land?", "Is it an overnight run?", "how many days on the road", "how soon will the other end have it"]
      reply: "Most transfers arrive within two days."
    - names: [ask_paperwork, documents_needed]
      about: ["user asks what paperwork is needed", "question about shipping documents"]
      say: ["what paperwork is needed?", "which documents go with it", "do I print a packing slip?", "Does the driver need a manifest?", "any forms to sign", "is a bill of lading required"]
      reply: "A transfer note prints automatically at the dock."
    - names: [flag_discrepancy, count_mismatch]
      about: ["user says the stock figures are wrong", "flags a discrepancy in the inventory count"]
      say: ["the stock figures are wrong", "there's a discrepancy in the count", "the system doesn't match the shelves", "Your numbers look off to me.", "what's on screen isn't what's in the racks", "the records are out again"]
      reply: "I've asked inventory control for a recount."
  chatter: ["peak season is coming", "we're a picker short today", "I'm covering for the shift lead"]
