- name: pallet_freight_booking
  about: ["Send palletised goods by road", "Booking desk of a pallet haulage network"]
  slots:
    - names: [collect_from, origin, pickup_town]
      about: ["town where the pallets are collected", "where the load starts"]
      ask: ["Where are we collecting from?", "Which town are the goods in now?"]
      kind: city
      say: ["collect from {}", "the goods are sitting in {}", "it ships out of {}", "loading is in {}"]
      answers: ["our works, just outside {}", "{}, on the industrial estate"]
      changes: ["the stock's been moved, so pick it up in {} instead"]
    - names: [deliver_to, destination, drop_town]
      about: ["town the pallets are delivered to", "where the load ends up"]
      ask: ["Where is it going?", "Which town do we deliver to?"]
      kind: city
      say: ["it's bound for {}", "deliver to {}", "the consignee is in {}", "it gets unloaded in {}"]
      answers: ["a new customer of ours in {}", "all the way over to {} I'm afraid"]
      changes: ["the buyer now wants it dropped at their {} branch"]
    - names: [pallets, pallet_count, spaces]
      about: ["number of pallets", "how many pallet spaces the load takes"]
      ask: ["How many pallets?", "How many spaces do you need on the truck?"]
      kind: count
      say: ["there are {} pallets", "it takes up {} spaces", "we've wrapped {} skids", "pallet count is {}"]
      answers: ["the lads reckon it'll go on {}", "{}, all shrink-wrapped"]
      changes: ["we restacked and it's come to {} pallets"]
    - names: [service, speed, service_level]
      about: ["how quickly the load travels", "delivery service chosen"]
      ask: ["Economy Saver, Overnight Priority or Dedicated Vehicle?", "Which service do you want?"]
      listed:
        Economy Saver: ["Economy Saver", "economy", "the cheapest option", "the slow service"]
        Overnight Priority: ["Overnight Priority", "overnight", "next-day"]
        Dedicated Vehicle: ["Dedicated Vehicle", "dedicated", "a truck to ourselves"]
      say: ["go with {}", "for the service we want {}", "book it as {}", "we'll pay for {}"]
      answers: ["{} should do for this one", "the boss said {}"]
      changes: ["switch the service to {}, would you"]
      any: ["whichever service has room", "speed makes no odds"]
    - names: [tail_lift, needs_liftgate, lift_required]
      about: ["whether a truck with a tail lift is needed", "load must be lowered by liftgate"]
      ask: ["Do you need a tail lift?", "Should the truck have a liftgate?"]
      yes_no:
        "yes": ["we'll need a tail lift", "send a truck with a liftgate", "they've nothing to unload with, so it has to be lowered down"]
        "no": ["no tail lift needed", "skip the liftgate", "there's a forklift at both ends"]
    - names: [consignment, con_number, pro_number]
      about: ["consignment number", "reference of a load already booked"]
      ask: ["What's the consignment number?", "Which reference is on the note?"]
      kind: code
      say: ["consignment {}", "the con note says {}", "our PRO number is {}", "it went under ref {}"]
      answers: ["hang on, it's on the label... {}", "{} according to the paperwork"]
      changes: ["I read you the wrong note, the consignment is {}"]
  requests:
    - names: [book_haulage, new_consignment]
      about: ["user wants pallets transported", "book a new freight movement"]
      slots: [collect_from, deliver_to, pallets, service, tail_lift]
      say: ["I've got a load that needs shifting", "can you send a lorry for some goods?", "We have an order wrapped and ready to go out.", "{pallets} pallets from {collect_from} to {deliver_to}", "need some freight taken to {deliver_to}", "Could you get {pallets} skids over to {deliver_to} from our {collect_from} plant? We'd like {service}.", "got a collection for you in {collect_from}", "new load, {service} please"]
      done: "Booked from {collect_from} to {deliver_to}."
    - names: [trace_load, freight_status]
      about: ["user wants to know where a load is", "trace a consignment in transit"]
      slots: [consignment]
      say: ["where's our stuff got to?", "customer says nothing has turned up", "can you chase a shipment for me", "any sign of {consignment}?", "has {consignment} left the hub", "I'm after an update on {consignment}"]
      done: "{consignment} is on the delivery vehicle."
  together: ["{collect_from} to {deliver_to}", "{pallets} of them, {service}", "going to {deliver_to}, coming out of {collect_from}", "so it's {pallets} pallets for {deliver_to} and we'd prefer {service}", "pick up in {collect_from}, {pallets} spaces"]
  actions:
    - names: [ask_height_limit, max_height]
      about: ["user asks how high a pallet may be stacked", "question about the height limit"]
      say: ["what's the height limit?", "how high can we stack", "is 7 feet too tall?", "will it fit under the trailer roof", "Can we put another layer on top?", "ours come up past my head, is that a problem"]
      reply: "Up to 2.2 metres including the pallet."
    - names: [ask_weight_limit, max_weight]
      about: ["user asks how heavy a pallet may be", "question about the weight limit"]
      say: ["is there a weight limit", "how heavy can each one be?", "would 900 kilos be ok", "can you take over a tonne?", "At what point is it overloaded?", "how many pounds before you refuse it"]
      reply: "Up to 1,200 kg each."
    - names: [transit_cover, faq_insurance]
      about: ["user asks about insurance in transit", "whether damage to goods is covered"]
      say: ["are the goods insured?", "who pays if it gets smashed", "what cover is included", "if it goes missing do we get our money back?", "one got crushed in Leeds once, could I have claimed?", "What's your liability?"]
      reply: "Goods are covered up to 1,300 a tonne."
    - names: [wants_labels, print_labels]
      about: ["user wants the shipping labels", "asks to be sent labels to print"]
      say: ["send me the labels", "what do I stick on the side?", "I need the barcodes", "where do I print the labels", "Could I have the stickers as a PDF?", "we've nothing to tag them with"]
      reply: "Labels are in your account under Documents."
  facts:
    - {names: [depot, handling_depot], about: ["depot that handles the load"], nouns: ["depot name", "handling depot"], say: ["which of your branches is dealing with it?", "what depot does it go through"], value: "Northgate depot"}
    - {names: [fuel_surcharge, diesel_levy], about: ["current fuel surcharge"], nouns: ["fuel surcharge", "diesel levy"], say: ["what do you add on for diesel?", "how much is fuel on top"], value: "8 percent"}
    - {names: [driver, driver_name], about: ["name of the driver"], nouns: ["driver's name", "name of the trucker"], say: ["who's driving?", "who should the gatehouse expect"], value: "Marek"}
  chatter: ["our usual haulier went bust", "the yard is rammed at the moment", "it's our biggest order this year"]

- name: loading_dock_slot
  about: ["Reserve an unloading slot at a warehouse", "Goods-in scheduler for a distribution centre"]
  slots:
    - names: [po_number, purchase_order, order_ref]
      about: ["purchase order being delivered", "the warehouse's order number"]
      ask: ["What's the PO number?", "Which order are you delivering against?"]
      kind: digits
      say: ["the PO is {}", "it's against order {}", "purchase order {}", "your buyer raised it as {}"]
      answers: ["top of the sheet says {}", "{}, if I'm reading this right"]
      changes: ["that PO was closed, use {}"]
    - names: [arrival_day, delivery_date, day]
      about: ["day the vehicle arrives", "date of the unloading slot"]
      ask: ["Which day will you arrive?", "What date do you want?"]
      kind: date
      say: ["we'll deliver {}", "the wagon's due {}", "put us down for {}", "arriving {}"]
      answers: ["we're in your area {} anyway", "{}, provided production finishes"]
      changes: ["the run's been replanned, we're now coming {}"]
    - names: [arrival_time, slot_time, eta]
      about: ["time the vehicle reaches the dock", "start time of the slot"]
      ask: ["What time?", "When will the driver be at the gate?"]
      kind: time
      say: ["he'll be at the gate at {}", "we'd like the {} slot", "backing on at {}", "expect us around {}"]
      answers: ["traffic permitting, {}", "{} would keep him inside his hours"]
      changes: ["he has another drop first so push the time to {}"]
      any: ["any time you've a door free", "the hour doesn't matter"]
    - names: [goods_temperature, storage_zone, temp_class]
      about: ["temperature class of the goods", "which zone the load goes into"]
      ask: ["Is it ambient, chilled or frozen?", "Which temperature zone?"]
      listed:
        ambient: ["ambient", "room temperature", "shelf-stable"]
        chilled: ["chilled", "fridge-cold", "chiller"]
        frozen: ["frozen", "deep-freeze", "sub-zero"]
      say: ["it's all {} stock", "we're carrying {} goods", "a {} load", "the product is {} stuff"]
      answers: ["{}, front to back", "this lot's {}"]
      changes: ["I had the wrong manifest, the goods are {}"]
    - names: [vehicle, truck_type, vehicle_class]
      about: ["type of delivery vehicle", "what the goods arrive in"]
      ask: ["What vehicle is coming?", "Van, rigid or articulated?"]
      listed:
        van: ["van", "Sprinter", "Transit"]
        rigid_truck: ["rigid truck", "rigid", "box truck"]
        articulated_lorry: ["articulated lorry", "artic", "semi", "tractor-trailer"]
      say: ["it's coming on our {}", "we're sending the {}", "he drives the {}", "vehicle type is {}"]
      answers: ["the big white {}", "{}, same as always"]
      changes: ["that vehicle's off the road so it'll be the {}"]
  requests:
    - names: [reserve_dock, book_in]
      about: ["user wants an unloading slot", "book a delivery in to the warehouse"]
      slots: [po_number, arrival_day, arrival_time, goods_temperature, vehicle]
      say: ["we've got goods to bring you", "need a door at your DC", "Hello, supplier here, I'd like to schedule an inbound.", "can we tip {arrival_day} at {arrival_time}?", "bringing order {po_number} in", "Our {vehicle} will have {goods_temperature} stock for you {arrival_day}, is {arrival_time} free?", "any bays for a {goods_temperature} load", "want to deliver PO {po_number} {arrival_day}"]
      done: "You're booked in {arrival_day} at {arrival_time}."
    - names: [move_slot, reschedule_inbound]
      about: ["user wants to move an existing slot", "reschedule a booked delivery"]
      slots: [po_number, arrival_day, arrival_time]
      say: ["we won't make our booking, can we have another", "need to shift when we're coming", "can our delivery be put back?", "rebook {po_number} for {arrival_day}", "could you bump our booking to {arrival_time}", "order {po_number} has slipped, make it {arrival_day} at {arrival_time}"]
      done: "Order {po_number} is now due {arrival_day}."
    - names: [cancel_slot, release_dock]
      about: ["user wants to cancel a slot", "give up a booked delivery"]
      slots: [po_number]
      say: ["we're not coming after all", "take us off the goods-in diary", "scrap our booking please", "{po_number} won't be delivered, free up the door", "drop the booking for {po_number}", "call off the inbound on PO {po_number}"]
      done: "The slot for {po_number} is released."
  together: ["{arrival_day}, {arrival_time}", "{goods_temperature}, on the {vehicle}", "PO {po_number}, and ideally {arrival_day}", "he could get the {vehicle} to you by {arrival_time} {arrival_day}", "it's {po_number}, all {goods_temperature}"]
  actions:
    - names: [driver_facilities, ask_amenities]
      about: ["user asks about facilities for drivers", "question on toilets and refreshments"]
      say: ["what facilities are there for drivers?", "is there a loo he can use", "anywhere to get a coffee?", "do you have showers", "Can she use the canteen?", "are there toilets on site"]
      reply: "There is a drivers' room with toilets and a drinks machine."
    - names: [overnight_parking, ask_layover]
      about: ["user asks if a truck can park overnight", "question about staying in the yard"]
      say: ["is there overnight parking?", "can he sleep in the cab there", "could he take his 11 hour rest with you?", "anywhere to lay over nearby", "May we stay in the yard till morning?", "is it ok to bed down outside the gate"]
      reply: "No overnight parking, but there is a truck stop nearby."
    - names: [ask_late_policy, lateness]
      about: ["user asks what happens if they are late", "rules on missed slots"]
      say: ["what if we're late?", "is there a grace period", "would you turn him away for being 20 minutes behind", "do you fine no-shows?", "Suppose he's stuck in traffic, what then?", "how strict are you on punctuality"]
      reply: "We hold a door for 30 minutes."
    - names: [complain_waiting, slow_unloading]
      about: ["user complains about slow unloading", "unhappy about past waiting"]
      say: ["your unloading is far too slow", "last Friday he sat there till 4pm", "we lost half a shift in your queue", "Nobody came out to him for ages.", "fed up with being kept waiting", "your turnaround is a joke"]
      reply: "Sorry about that. I'll tell the shift manager."
  facts:
    - {names: [door, bay_number], about: ["dock door allocated"], nouns: ["bay number", "door number"], say: ["which bay does he back onto?", "what door have we got"], value: "Door 14"}
    - {names: [gate_pin, barrier_code], about: ["code for the entry barrier"], nouns: ["gate PIN", "barrier code"], say: ["what does he punch in at the barrier?", "how does he open the gate"], value: "5082"}
    - {names: [office_phone, goods_in_line], about: ["phone number of the goods-in office"], nouns: ["goods-in phone number", "office number"], say: ["what number does he ring on arrival?", "how do I phone the office"], value: "0116 496 0231"}
  chatter: ["we've only just started supplying you", "our planner is off so I'm covering", "peak season is killing us"]

- name: production_line_breakdown
  about: ["Report a failed machine to factory maintenance", "Engineering call-out bot for the shop floor"]
  slots:
    - names: [machine, equipment, asset]
      about: ["machine that needs attention", "which piece of equipment it is"]
      ask: ["Which machine?", "What equipment is it?"]
      values: ["case packer", "bottle filler", "shrink tunnel", "palletiser", "labeller", "infeed conveyor", "checkweigher", "ribbon blender", "capping head"]
      say: ["it's the {}", "the machine is the {}", "I'm stood at the {}", "send them to the {}"]
      answers: ["the {}, surprise surprise", "that old {} by the wall"]
      changes: ["turns out it's the {} that needs them, not that one"]
    - names: [symptom, fault_type, failure]
      about: ["what the machine is doing wrong", "kind of fault seen"]
      ask: ["What's it doing?", "What sort of fault is it?"]
      listed:
        jam: ["jammed", "stuck solid", "blocked up"]
        leak: ["leaking", "dripping oil", "losing fluid"]
        overheating: ["overheating", "running hot", "too hot to touch"]
        no power: ["without power", "completely dead", "not switching on"]
        abnormal noise: ["making an abnormal noise", "noisy", "screeching"]
      say: ["it's {}", "the thing is {}", "the operator says it's {}", "we found it {}"]
      answers: ["{} by the look of it", "well it's been {} since break"]
      changes: ["had a closer look and really it's {}"]
    - names: [line, line_number, production_line]
      about: ["number of the production line", "which line the machine is on"]
      ask: ["Which line is that on?", "Line number?"]
      kind: count
      say: ["on line {}", "we're line {}", "line {} is the one affected", "it's part of line number {}"]
      answers: ["{}, far end of the hall", "I'm on {} this week"]
      changes: ["sorry, they renumbered us, it's line {}"]
    - names: [line_stopped, production_halted, is_down]
      about: ["whether production has stopped", "the line is at a standstill"]
      ask: ["Has production stopped?", "Is the line down?"]
      yes_no:
        "yes": ["production has stopped", "we're at a standstill", "nothing's coming off the end"]
        "no": ["we're still running", "production hasn't stopped", "we're limping along for now"]
    - names: [service_day, planned_date, pm_date]
      about: ["day for planned servicing", "when the machine can be released to engineers"]
      ask: ["Which day can you release it?", "When should the service happen?"]
      kind: date
      say: ["they can have it {}", "service it {}", "we've a gap in the plan {}", "it's idle {}"]
      answers: ["we're doing a changeover {} so then", "{} would hurt least"]
      changes: ["a rush order came in, do the service {} instead"]
      any: ["whichever day suits the fitters", "service it any day"]
  requests:
    - names: [report_breakdown, call_engineer]
      about: ["user reports a machine fault", "an engineer is needed for a failure"]
      slots: [machine, symptom, line, line_stopped]
      say: ["need a fitter down here", "something's gone wrong with one of the machines", "Can I log a fault?", "the {machine} is {symptom}", "trouble on line {line}", "{machine} on line {line} is {symptom}, get someone over", "{machine} playing up again", "one of ours is {symptom}, can somebody look"]
      done: "An engineer is heading to line {line}."
    - names: [plan_service, preventive_maintenance]
      about: ["user wants to plan routine servicing", "schedule preventive maintenance"]
      slots: [machine, line, service_day]
      say: ["we're due a routine once-over", "can I put a PM in the diary", "time for the regular grease and inspection", "the {machine} is due its overhaul", "schedule the line {line} {machine} for a checkup {service_day}", "could you do our quarterly {service_day}?"]
      done: "The {machine} will be serviced {service_day}."
  together: ["{machine}, line {line}", "it's the {machine} and it's {symptom}", "line {line}, {symptom}", "do the {machine} {service_day} if they can", "over on {line}, the {machine}, it's been {symptom} a while"]
  actions:
    - names: [ask_lockout, isolation_help]
      about: ["user asks how to isolate the machine", "question about lockout procedure"]
      say: ["how do I isolate it?", "should I put my padlock on", "what's the lockout procedure", "Do I pull the main breaker first?", "does it need a red tag hanging on it", "where's the kill switch"]
      reply: "Turn the red isolator off and fit your own padlock."
    - names: [ask_self_fix, operator_repair]
      about: ["user asks if they may fix it themselves", "whether operators are allowed to repair"]
      say: ["am I allowed to fix it myself?", "can I take the guard off and have a go", "I've got a spanner, shall I try?", "are operators allowed inside the panel", "I did 6 years as a mechanic, mind if I tinker", "Could we just sort it ourselves?"]
      reply: "Please leave guards and panels to the engineers."
    - names: [spares_in_stock, parts_question]
      about: ["user asks whether spare parts are held", "question about parts stock"]
      say: ["do we hold spares for it?", "will anything need ordering in", "have stores got belts", "any size 8 bearings on the shelf?", "are the parts in stock", "Is there a replacement motor in the building?"]
      reply: "Common spares are kept in the engineering store."
    - names: [wish_replacement, wants_new_machine]
      about: ["user wishes the machine were replaced", "remark that new equipment should be bought"]
      say: ["they should just replace it", "this belongs in a museum", "wish they'd buy us a new one", "It's only fit for the skip.", "about time management got the chequebook out", "I'd love some modern kit"]
      reply: "I'll add that to the capital request log."
  facts:
    - {names: [duty_engineer, on_call], about: ["engineer on duty"], nouns: ["duty engineer's name", "name of the fitter on shift"], say: ["who's on this shift?", "who will you send"], value: "Priya"}
    - {names: [work_order, wo_number], about: ["number of the work order"], nouns: ["work order number", "job reference"], say: ["what do I write on the downtime sheet?", "what's it logged as"], value: "WO-77310"}
    - {names: [radio_channel, channel], about: ["radio channel used by maintenance"], nouns: ["radio channel", "maintenance channel"], say: ["how do I raise them on the walkie-talkie?", "what channel are they on"], value: "Channel 3"}
  chatter: ["it's been one of those shifts", "we've got auditors walking round", "I only took over as team leader recently"]

- name: ready_mix_concrete
  about: ["Order ready-mixed concrete", "Dispatch assistant for a concrete batching plant"]
  slots:
    - names: [mix, concrete_grade, product]
      about: ["concrete mix wanted", "which product is batched"]
      ask: ["Which mix?", "Trench Fill, Drive Tough or Easy Level?"]
      listed:
        Trench Fill: ["Trench Fill", "the trench one", "the foundation mix", "the footings stuff"]
        Drive Tough: ["Drive Tough", "the tough one", "the driveway mix"]
        Easy Level: ["Easy Level", "the level one", "the floor screed"]
      say: ["we want {}", "batch us {}", "the spec calls for {}", "we're pouring {}"]
      answers: ["engineer's put down {}", "{}, same as next door had"]
      changes: ["the inspector wants a different mix, {}"]
    - names: [volume, cubic_metres, quantity]
      about: ["cubic metres of concrete", "how much concrete is needed"]
      ask: ["How many cubic metres?", "What volume do you need?"]
      kind: count
      say: ["{} cubic metres", "we need {} cube", "it works out at {} m3", "send {} cubes"]
      answers: ["I make it {} with a bit spare", "call it {} to be safe"]
      changes: ["we dug deeper than planned so it's {} cube now"]
    - names: [site_address, pour_location, site]
      about: ["address of the site", "where the concrete is poured"]
      ask: ["Where's the site?", "What address is the pour at?"]
      kind: address
      say: ["the site is {}", "we're working at {}", "send the mixer to {}", "the job's at {}"]
      answers: ["{}, you'll see the hoarding", "it's the plot at {}"]
      changes: ["I gave you our office by mistake, the site's {}"]
    - names: [pour_day, date, delivery_day]
      about: ["day of the pour", "when the concrete is delivered"]
      ask: ["Which day are you pouring?", "What date do you need it?"]
      kind: date
      say: ["we pour {}", "have it here {}", "the shuttering's ready for {}", "deliver {}"]
      answers: ["I've got the gang in {}", "{}, all being well"]
      changes: ["steel fixers are behind, move the pour to {}"]
    - names: [placing, discharge_method, unload_by]
      about: ["how the concrete gets from the truck to the pour", "method of discharge"]
      ask: ["Chute, pump or barrow?", "How will it be placed?"]
      listed:
        chute: ["by chute", "straight off the truck", "direct from the drum"]
        pump: ["by pump", "through a boom", "down a hose"]
        barrow: ["by barrow", "in wheelbarrows"]
      say: ["we'll place it {}", "it has to go in {}", "discharge {}", "plan on unloading {}"]
      answers: ["given the layout, {}", "{} I should think"]
      changes: ["new plan for unloading, it'll go in {}"]
  requests:
    - names: [order_concrete, book_pour]
      about: ["user wants concrete delivered", "order a load for a pour"]
      slots: [mix, volume, site_address, pour_day, placing]
      say: ["need a mixer sent out", "can I get some ready-mix", "We're all dug out and ready for a load.", "{volume} cube to {site_address} please", "can you do {mix} {pour_day}?", "I'm after {volume} cubic metres of {mix} at {site_address} {pour_day}", "got a load to go in {placing}", "any wagons free {pour_day}"]
      done: "{volume} cubic metres booked for {pour_day}."
  together: ["{volume} cube, {mix}", "{site_address}, {pour_day}", "{mix}, going in {placing}", "we'd want {volume} metres {pour_day}, over at {site_address}", "{pour_day} and we'll take it {placing}"]
  actions:
    - names: [ask_curing, setting_time]
      about: ["user asks how long concrete takes to harden", "question about curing"]
      say: ["how long does it take to cure?", "when can we walk on it", "can the brickies start on it after 2 days?", "how soon does it go off", "When do I strike the forms?", "how long until it's hard"]
      reply: "Walk on it after two days and load it after seven."
    - names: [frost_advice, cold_pouring]
      about: ["user asks about protecting concrete from frost", "question on pouring in the cold"]
      say: ["will frost hurt it?", "should I blanket it overnight", "is 3 degrees too chilly", "what if it freezes", "Do you add antifreeze in winter?", "how do I protect it from the cold"]
      reply: "Cover it with frost blankets below five degrees."
    - names: [leftovers, ask_surplus]
      about: ["user asks what happens to surplus concrete", "question about over-ordering"]
      say: ["what happens to any surplus?", "do you take back what we don't use", "what if I've ordered too much", "Where does the rest end up?", "will he dump the remainder on us", "can the excess go back to the plant"]
      reply: "Surplus goes back to the plant for recycling."
    - names: [truck_access, ask_clearance]
      about: ["user asks how much room the truck needs", "question about access width"]
      say: ["how much room does the truck need?", "will he get through a 9 foot gate", "it's a narrow lane, is that ok?", "how wide is your wagon", "Could low branches be an issue?", "can he turn in a cul-de-sac"]
      reply: "The truck needs three metres of width and four of height."
  facts:
    - {names: [plant, batching_plant], about: ["plant supplying the load"], nouns: ["plant name", "supplying plant"], say: ["where's it batched?", "which yard does it come from"], value: "Quarry Lane plant"}
    - {names: [slump, consistence], about: ["slump class of the mix"], nouns: ["slump class", "consistence"], say: ["how wet does it come?", "what slump is it"], value: "S3"}
    - {names: [total, order_price], about: ["price of the order"], nouns: ["total", "price"], say: ["what's the damage?", "how much does that come to"], value: "780 plus tax"}
  chatter: ["the client keeps hovering", "my back's too old for mixing by hand", "this job's been dragging on forever"]

- name: scaffold_hire_and_strike
  about: ["Have scaffolding put up or taken down", "Contracts assistant for a scaffolding firm"]
  slots:
    - names: [property, job_address, location]
      about: ["address of the building", "where the scaffold stands"]
      ask: ["What's the address?", "Where is the building?"]
      kind: address
      say: ["the building is {}", "it's at {}", "the job address is {}", "come to {}"]
      answers: ["corner house, {}", "{}, with the skip outside"]
      changes: ["I'm muddling two jobs, this one's at {}"]
    - names: [elevation, side, face]
      about: ["side of the building to scaffold", "which elevation needs access"]
      ask: ["Which side of the building?", "Front, rear, gable or all round?"]
      listed:
        Front: ["the front", "the street side", "the frontage"]
        Rear: ["the rear", "the back", "the garden side"]
        Gable End: ["the gable end", "the gable", "the end wall"]
        Full Wrap: ["a full wrap", "all four sides", "the whole building"]
      say: ["we need {} done", "it's for {}", "set it up for {}", "we want access for {}"]
      answers: ["{}, that's where the work is", "looks like {}"]
      changes: ["the roofer now says he needs it for {}"]
    - names: [erect_date, start, up_on]
      about: ["day the scaffold goes up", "date of erection"]
      ask: ["When should it go up?", "Which day do we erect?"]
      kind: date
      say: ["put it up {}", "erect {}", "I need it standing by {}", "the hire starts {}"]
      answers: ["{}, ahead of the trades arriving", "could the crew manage {}?"]
      changes: ["we're starting late, so have it go up {}"]
    - names: [strike_date, end, down_on]
      about: ["day the scaffold comes down", "date of dismantling"]
      ask: ["When can it come down?", "Which day do we dismantle?"]
      kind: date
      say: ["take it down {}", "strike it {}", "the hire ends {}", "it can be dismantled {}"]
      answers: ["we'll be finished with it {}", "{}, once the gutters are back on"]
      changes: ["the render's not dry, bring it down {} instead"]
      any: ["take it down whenever", "no preference on the strike day"]
    - names: [over_pavement, on_highway, public_footway]
      about: ["whether the scaffold stands on a public pavement", "it encroaches on the sidewalk"]
      ask: ["Will it stand on a public pavement?", "Does it go over the sidewalk?"]
      yes_no:
        "yes": ["it'll be on the pavement", "the legs have to go on the sidewalk", "the public will be walking underneath"]
        "no": ["it's all on private land", "it won't touch the pavement", "everything stays inside our boundary"]
  requests:
    - names: [erect_scaffold, new_hire]
      about: ["user wants scaffolding put up", "arrange a new scaffold"]
      slots: [property, elevation, erect_date, strike_date, over_pavement]
      say: ["we need some staging to reach a roof", "can your lads put a scaffold up for us", "Ladders won't do for this job, I need proper access.", "scaffolding at {property} please", "up {erect_date}, down {strike_date}, can you do it?", "I need {elevation} scaffolded at {property} from {erect_date} until {strike_date}", "got a crew free to build one {erect_date}?", "want tubes and boards for {elevation}"]
      done: "The scaffold goes up at {property} {erect_date}."
    - names: [off_hire, dismantle]
      about: ["user wants a standing scaffold removed", "end the hire"]
      slots: [property, strike_date]
      say: ["we're done, come and get your poles", "your scaffold's no longer needed", "can you clear your gear away?", "finished at {property}, it can come down", "please strip ours {strike_date}", "fetch the scaffold from {property} {strike_date}"]
      done: "We'll strike it {strike_date}."
  together: ["{erect_date} to {strike_date}", "{property}, {elevation}", "down {strike_date}, up {erect_date}", "it's {elevation} at {property} and I'd like it there by {erect_date}", "{property}, gone by {strike_date} please"]
  actions:
    - names: [ask_inspections, safety_checks]
      about: ["user asks about scaffold inspections", "who checks that it stays safe"]
      say: ["who inspects it?", "does someone come out every 7 days", "who signs the tag", "Is it looked over after a storm?", "are safety checks included", "do I get a handover certificate"]
      reply: "We inspect weekly and sign the tag."
    - names: [ask_wall_ties, drilling]
      about: ["user asks whether the wall is drilled for ties", "question about fixing to the building"]
      say: ["will you drill the wall?", "does it leave holes", "can it be freestanding", "Do anchors go into the brickwork?", "how is it tied in", "will you be bolting into the stone"]
      reply: "We use a few anchors and plug the holes afterwards."
    - names: [may_alter, move_boards]
      about: ["user asks if they may alter the scaffold", "whether trades can move parts themselves"]
      say: ["can we alter it ourselves?", "ok if the plasterer takes a rail off", "mind if I shift 2 planks?", "Is unclipping a brace allowed?", "can my guys move boards", "could we add a bit on top ourselves"]
      reply: "Only our scaffolders may change it."
    - names: [security_worry, intruders]
      about: ["user worries about people climbing it", "concern over intruders"]
      say: ["I'm worried about intruders", "couldn't a burglar get to the windows?", "what stops kids climbing it", "do you lock the ladder", "Doesn't it make a break-in easy?", "the owner's nervous about thieves"]
      reply: "We fit a locked ladder guard."
  facts:
    - {names: [load_rating, duty_class], about: ["load the platforms can carry"], nouns: ["load rating", "duty class"], say: ["how much weight will it take?", "what's it rated for"], value: "200 kg per square metre"}
    - {names: [chargehand, crew_lead], about: ["person leading the crew"], nouns: ["chargehand's name", "foreman's name"], say: ["who runs the gang?", "who's in charge on the day"], value: "Col"}
    - {names: [weekly_rate, hire_rate], about: ["weekly hire charge"], nouns: ["weekly rate", "hire charge"], say: ["what's it cost per week?", "how much is the hire"], value: "95 a week"}
  chatter: ["I'm no good with heights myself", "it's a lovely old place", "a roofer gave me your name"]

- name: water_sample_analysis
  about: ["Submit water samples to a testing laboratory", "Client services bot of an analytical lab"]
  slots:
    - names: [suite, analysis, test_panel]
      about: ["set of tests to run", "what the water is analysed for"]
      ask: ["Which analysis do you need?", "What should we test for?"]
      listed:
        heavy_metals: ["heavy metals", "metals", "lead and mercury"]
        microbiology: ["microbiology", "bacteria", "E. coli"]
        pesticide_residues: ["pesticide residues", "pesticides", "weedkiller traces"]
        hydrocarbons: ["hydrocarbons", "oil and fuel", "petroleum"]
      say: ["test for {}", "we're looking for {}", "run the {} panel", "screen it for {}"]
      answers: ["the regulator's asking about {}", "just {} this round"]
      changes: ["my manager says the test should be {}"]
    - names: [source, sample_point, taken_from]
      about: ["where the water was drawn", "the sampling point"]
      ask: ["Where was it taken from?", "What's the sampling point?"]
      values: ["cooling tower", "borehole", "effluent outfall", "boiler feed", "canteen tap", "rinse tank", "storm drain", "settling pond", "roof cistern"]
      say: ["it's from the {}", "we drew it at the {}", "the sampling point is the {}", "taken out of our {}"]
      answers: ["the {} behind the plant room", "{}, the usual spot"]
      changes: ["I misread the label, it came from the {}"]
    - names: [bottles, sample_count, n_samples]
      about: ["number of samples", "how many bottles are sent"]
      ask: ["How many samples?", "How many bottles are you sending?"]
      kind: count
      say: ["there are {} bottles", "we filled {} jars", "{} samples in total", "I'm sending {} of them"]
      answers: ["{} counting the blank", "looks like {} in the cool box"]
      changes: ["recounted the bottles, there are {}"]
    - names: [report_email, send_results_to, email]
      about: ["email address for the results", "where the report is sent"]
      ask: ["Where should the report go?", "Which email gets the results?"]
      kind: email
      say: ["send results to {}", "the report goes to {}", "my email is {}", "mail the findings to {}"]
      answers: ["{}, we all read that one", "best use {}"]
      changes: ["I'll be away, so email it to {}"]
    - names: [lab_ref, submission_id, job_code]
      about: ["lab reference of an earlier submission", "ID on the sample receipt"]
      ask: ["What's the lab reference?", "Do you have the submission ID?"]
      kind: code
      say: ["lab ref {}", "you logged it as {}", "the submission is {}", "our receipt shows {}"]
      answers: ["I wrote down {}", "{}, from your acknowledgement"]
      changes: ["that was the older submission, I mean {}"]
  requests:
    - names: [submit_samples, request_analysis]
      about: ["user wants water tested", "register new samples"]
      slots: [suite, source, bottles, report_email]
      say: ["I need to know what's in our water", "got some bottles for the lab", "We'd like to send something in for checking.", "can you check our {source} for {suite}?", "{bottles} samples coming your way", "I have {bottles} bottles from the {source} to screen for {suite}, results to {report_email}", "need a {suite} screen done", "the {source} needs testing"]
      done: "Registered. The report will go to {report_email}."
    - names: [get_results, resend_report]
      about: ["user wants the results of earlier samples", "send a finished report"]
      slots: [lab_ref, report_email]
      say: ["did we pass?", "I never got our figures", "can I have the certificate for what we sent in", "what came back on {lab_ref}", "forward the numbers for {lab_ref} to {report_email}", "send our last findings to {report_email}"]
      done: "The report for {lab_ref} has been sent."
  together: ["{bottles} bottles, {suite}", "{source}, for {suite}", "{lab_ref}, and send it to {report_email}", "we took {bottles} from the {source}, and I'm on {report_email}", "{suite} please, results to {report_email}"]
  actions:
    - names: [ask_storage, keep_samples]
      about: ["user asks how to store samples before sending", "question on keeping samples fresh"]
      say: ["how should I store them?", "do they go in the fridge", "is 48 hours in the van too long?", "Should I pack ice around them?", "does sunlight spoil them", "how do I keep them fresh"]
      reply: "Keep them cold and dark and send them within a day."
    - names: [sampling_method, how_to_fill]
      about: ["user asks how to take a sample properly", "question on filling technique"]
      say: ["what's the proper way to take a sample?", "do I fill to the brim", "should I let it run for 5 minutes first", "Do I rinse the container beforehand?", "need I wear gloves", "leave an air gap or not?"]
      reply: "Flush for two minutes, don't rinse, and fill to the line."
    - names: [faq_accreditation, is_accredited]
      about: ["user asks if the lab is accredited", "whether results are officially recognised"]
      say: ["are you accredited?", "do you hold ISO 17025", "would this stand up in court?", "Will an inspector accept it?", "who audits you", "are your results officially recognised"]
      reply: "All our methods are accredited."
    - names: [wants_chemist, talk_to_analyst]
      about: ["user wants to speak with a chemist", "asks for a human analyst"]
      say: ["can I speak with a chemist", "put me through to someone technical", "I'd rather discuss it with a scientist", "Is anyone at the bench free for a word?", "get me an analyst", "a real person please"]
      reply: "I'll ask a chemist to call you."
  facts:
    - {names: [turnaround, lead_time], about: ["working days until results"], nouns: ["turnaround time", "lead time"], say: ["how long does the testing take?", "how quick are you"], value: "5 working days"}
    - {names: [lab_address, ship_to], about: ["address of sample reception"], nouns: ["lab's address", "shipping address"], say: ["where do I post them?", "where's your sample reception"], value: "Unit 6, Faraday Park"}
    - {names: [detection_limit, lod], about: ["lowest level the lab can detect"], nouns: ["detection limit", "reporting limit"], say: ["how low can you measure?", "how sensitive is the method"], value: "0.1 micrograms per litre"}
  chatter: ["chemistry was never my subject", "it looks perfectly clear to me", "I inherited this job from a colleague"]

- name: gauge_calibration
  about: ["Get measuring instruments calibrated", "Front desk of a metrology lab"]
  slots:
    - names: [instrument, device, item_type]
      about: ["instrument to be calibrated", "what kind of measuring device it is"]
      ask: ["What's the instrument?", "Which device needs calibrating?"]
      values: ["torque wrench", "micrometer", "pressure gauge", "digital caliper", "bench scale", "multimeter", "dial indicator", "temperature probe", "height gauge"]
      say: ["it's a {}", "the instrument is a {}", "we have a {} to do", "our {} is due"]
      answers: ["a {}, fairly well used", "just the one {}"]
      changes: ["wrong item, I meant the {}"]
    - names: [serial, serial_number, unit_id]
      about: ["serial number of the instrument", "number engraved on the device"]
      ask: ["What's the serial number?", "Which number is engraved on it?"]
      kind: digits
      say: ["serial {}", "it's stamped {}", "the S/N is {}", "the plate reads {}"]
      answers: ["tiny print but I think {}", "{}, it's on the back"]
      changes: ["that was our asset tag, the serial's {}"]
    - names: [where_done, service_mode, venue]
      about: ["where the calibration is carried out", "at the customer's site or in the lab"]
      ask: ["On site or in our lab?", "Where should the work be done?"]
      listed:
        on site: ["on site", "at our factory", "here on our premises"]
        in lab: ["in the lab", "at your place", "on your bench"]
      say: ["do it {}", "we'd like it done {}", "the work should happen {}", "calibrate it {}"]
      answers: ["{} is less hassle", "probably {}"]
      changes: ["on reflection have the work done {}"]
      any: ["I don't mind where it's done", "your place or ours, either's fine"]
    - names: [interval, recall_period, cycle]
      about: ["months between calibrations", "how often the instrument is recalled"]
      ask: ["What recall interval do you want?", "Every 3, 6, 12 or 24 months?"]
      listed:
        "3": ["every 3 months", "quarterly", "four times a year"]
        "6": ["every 6 months", "twice a year", "half-yearly"]
        "12": ["every 12 months", "annually", "once a year"]
        "24": ["every 24 months", "every other year", "every two years"]
      say: ["recall it {}", "it needs redoing {}", "our procedure says {}", "set it to come round {}"]
      answers: ["{}, keeps the auditor happy", "we've always done it {}"]
      changes: ["quality want the recall changed to {}"]
    - names: [cert_year, year_issued, year]
      about: ["year an old certificate was issued", "which year's certificate is wanted"]
      ask: ["Which year's certificate?", "What year was it issued?"]
      kind: year
      say: ["the one from {}", "it was issued in {}", "I need the {} certificate", "you did it back in {}"]
      answers: ["the gap in our file is {}", "{} I believe"]
      changes: ["no, the missing year is {}"]
  requests:
    - names: [book_calibration, calibrate]
      about: ["user wants an instrument calibrated", "book a new calibration"]
      slots: [instrument, serial, where_done, interval]
      say: ["one of our tools is out of date", "need something checked against a standard", "The sticker on our kit has expired.", "can you certify a {instrument}?", "{instrument}, serial {serial}, needs doing", "I'd like our {instrument} verified {where_done} and then {interval} after that", "could you check some kit {where_done}", "unit {serial} is due again"]
      done: "Your {instrument} is booked for calibration."
    - names: [copy_certificate, duplicate_cert]
      about: ["user wants a copy of an old certificate", "reissue past calibration paperwork"]
      slots: [serial, cert_year]
      say: ["we've lost some paperwork you gave us", "can you dig out an old record?", "there's a hole in our files, need a reprint", "resend the {cert_year} cert", "I need the old sheet for serial {serial}", "have you still got the {cert_year} record for {serial}?"]
      done: "The {cert_year} certificate has been reissued."
  together: ["{instrument}, {serial}", "{where_done}, {interval}", "serial {serial}, year {cert_year}", "it's a {instrument} and we'd want it done {where_done}", "{serial} is the number, it's a {instrument}, recall {interval}"]
  actions:
    - names: [ask_if_fails, out_of_tolerance]
      about: ["user asks what happens if the instrument fails", "question about out-of-tolerance results"]
      say: ["what if it fails?", "do you adjust it when it's reading wrong", "suppose it's 2 percent off, then what", "Would you scrap a bad one?", "what happens if it's out of tolerance", "will you tell me if it has drifted"]
      reply: "We record the error and call before adjusting."
    - names: [ask_traceability, reference_standards]
      about: ["user asks if results trace to national standards", "question about traceability"]
      say: ["is it traceable?", "what do you compare it against", "does the chain go back to NIST", "Who checks your own masters?", "which national standards do you use", "how do I know your kit is right"]
      reply: "Our references trace to national standards."
    - names: [ask_uncertainty, measurement_precision]
      about: ["user asks about measurement uncertainty", "how precise the lab's readings are"]
      say: ["what's your uncertainty?", "can you get within 5 microns", "plus or minus what?", "how many decimal places do you go to", "How precise are you?", "what are the error bars like"]
      reply: "Uncertainty is stated for every point measured."
    - names: [loaner_request, borrow_instrument]
      about: ["user asks to borrow a stand-in instrument", "wants a loan unit meanwhile"]
      say: ["can we borrow one meanwhile?", "got anything to tide us over", "we can't work without it, is there a spare", "do you do loan units", "Could you lend us a substitute?", "any temporary swap available"]
      reply: "Loan units can be had for most common instruments."
  facts:
    - {names: [fee, calibration_price], about: ["charge per instrument"], nouns: ["fee", "price per item"], say: ["what do you charge?", "how much is it"], value: "65"}
    - {names: [technician, metrologist], about: ["technician assigned"], nouns: ["technician's name", "name of the signatory"], say: ["who does the work?", "who signs it off"], value: "Ingrid"}
    - {names: [lab_temperature, reference_temp], about: ["temperature at which readings are taken"], nouns: ["reference temperature", "test temperature"], say: ["how warm is it when you measure?", "what temperature do you work at"], value: "20 C"}
  chatter: ["we make parts for pumps", "the apprentices are hard on tools", "our audit is coming up"]

- name: laser_cut_parts
  about: ["Get a quote for laser-cut sheet metal", "Estimating bot for a metal fabricator"]
  slots:
    - names: [material, metal, sheet_type]
      about: ["metal the parts are cut from", "sheet material"]
      ask: ["Which metal?", "What material should we cut?"]
      listed:
        Mild Steel: ["mild steel", "mild", "carbon steel"]
        Stainless Steel: ["stainless steel", "stainless", "inox"]
        Aluminium: ["aluminium", "aluminum", "ally"]
        Brass: ["brass", "brass sheet"]
      say: ["cut them from {}", "in {}", "the material is {}", "they have to be {}"]
      answers: ["drawing says {}", "{} if you've got it in"]
      changes: ["the designer's switched the material to {}"]
    - names: [thickness, gauge_mm, sheet_mm]
      about: ["sheet thickness in millimetres", "how thick the metal is"]
      ask: ["How thick, in mm?", "What thickness of sheet?"]
      kind: count
      say: ["{} mm thick", "use {} mil plate", "thickness is {}", "out of {} millimetre sheet"]
      answers: ["{} should be stiff enough", "we usually go with {} mm"]
      changes: ["redid the sums and the thickness should be {}"]
    - names: [length, part_length, long_side]
      about: ["length of the part in millimetres", "how long each piece is"]
      ask: ["How long is each part?", "What's the length in mm?"]
      kind: number
      say: ["{} long", "the length is {} mm", "they measure {} end to end", "lengthwise it's {}"]
      answers: ["{} overall", "I measured {} off the old one"]
      changes: ["forgot the tabs, the length is really {}"]
    - names: [width, part_width, cross_size]
      about: ["width of the part in millimetres", "how wide each piece is"]
      ask: ["How wide is each part?", "What's the width in mm?"]
      kind: number
      say: ["{} wide", "the width is {} mm", "they measure {} across", "side to side it's {}"]
      answers: ["{} at the broadest point", "it has to fit a channel, so {}"]
      changes: ["change the width to {}, it won't fit otherwise"]
    - names: [quantity, pieces, batch_size]
      about: ["number of parts", "how many pieces to make"]
      ask: ["How many do you need?", "What quantity?"]
      kind: number
      say: ["we need {} pieces", "{} off", "a run of {}", "quantity {}"]
      answers: ["{} to begin with", "let's say {}, allowing for scrap"]
      changes: ["sales have revised the quantity to {}"]
    - names: [finish, coating, surface]
      about: ["surface finish of the parts", "treatment after cutting"]
      ask: ["What finish?", "Bare, powder coated or polished?"]
      listed:
        bare: ["bare", "untreated", "as cut"]
        powder_coated: ["powder coated", "coated", "painted"]
        polished: ["polished", "shiny", "buffed to a mirror"]
      say: ["supply them {}", "we want them {}", "finish should be {}", "they need to arrive {}"]
      answers: ["{} please, that's how the last lot were", "oh, {} I suppose"]
      changes: ["for the finish, make them {} after all"]
      any: ["any finish will do", "they're hidden, so I don't care about the surface"]
  requests:
    - names: [quote_parts, request_estimate]
      about: ["user wants a price for cut parts", "estimate a laser cutting job"]
      slots: [material, thickness, length, width, quantity, finish]
      say: ["I need some plates made", "can you price up a profiling job", "We're looking for someone to make brackets for us.", "what would {quantity} blanks in {material} run me?", "need plates {length} long by {width} wide", "Please price {quantity} pieces in {thickness} mm {material}, {finish}.", "after some {material} shapes", "RFQ: {quantity} off, {thickness} mm thick"]
      done: "Your quote for {quantity} pieces is being prepared."
  together: ["{length} long, {width} wide", "{thickness} mm {material}", "{quantity} of them, {finish}", "width {width}, length {length}, and {thickness} thick", "we were thinking {material}, about {quantity} pieces"]
  actions:
    - names: [file_formats, ask_drawing_type]
      about: ["user asks which drawing files are accepted", "question about file format"]
      say: ["what file format do you need?", "is a DXF ok", "can you work from a pencil sketch?", "will a STEP model do", "I only have AutoCAD 2010, is that too old?", "how should I export the drawing"]
      reply: "DXF or STEP files are best."
    - names: [ask_bending, folding_service]
      about: ["user asks whether parts can be bent too", "question about folding"]
      say: ["do you do bending too?", "have you got a press brake", "could you put a 90 degree return on one edge", "can you fold them", "Are you able to form a U shape?", "is it flat work only"]
      reply: "Yes, we fold up to three metres."
    - names: [ask_welding, joining_service]
      about: ["user asks whether parts can be welded", "question about joining pieces"]
      say: ["can you weld as well?", "do you have TIG in house", "could you tack 2 together", "Would you attach studs for us?", "is there a MIG guy there", "do you join pieces up"]
      reply: "We offer MIG and TIG welding."
    - names: [wants_nda, confidentiality]
      about: ["user wants the design kept confidential", "asks for a non-disclosure agreement"]
      say: ["will you sign an NDA?", "this has to stay confidential", "you won't show our competitors, right", "It's not patented yet so keep it quiet.", "who else gets to see it?", "please don't put photos online"]
      reply: "We're happy to sign your NDA."
  facts:
    - {names: [tolerance, cut_accuracy], about: ["accuracy of the cut"], nouns: ["cutting tolerance", "accuracy figure"], say: ["how accurate is the laser?", "what tolerance do you hold"], value: "0.1 mm"}
    - {names: [lead_time, production_days], about: ["time needed to make the parts"], nouns: ["lead time", "production time"], say: ["how soon could they be made?", "how long's the queue"], value: "8 working days"}
    - {names: [validity, quote_expiry], about: ["how long the quote is valid"], nouns: ["validity period", "quote's expiry"], say: ["how long do you hold the price?", "when does the quote lapse"], value: "30 days"}
  chatter: ["they're for a machine we're building", "I tried with an angle grinder, never again", "our old supplier retired"]

- name: ppe_stores_counter
  about: ["Draw protective equipment from works stores", "Safety kit issue and exchange for plant staff"]
  slots:
    - names: [item, ppe_item, kit]
      about: ["protective item concerned", "which piece of safety wear"]
      ask: ["Which item?", "What piece of kit is it?"]
      values: ["hi-vis jacket", "rigger gloves", "overalls", "welding apron", "fall harness", "half mask", "waterproof trousers", "chemical gauntlets", "freezer coat"]
      say: ["it's the {}", "the item is {}", "I'm asking about the {}", "put {} on the slip"]
      answers: ["just the {} for now", "{}, the standard issue"]
      changes: ["I named the wrong item, it's the {}"]
    - names: [size_wanted, new_size, size]
      about: ["size the worker needs", "size to be issued"]
      ask: ["What size do you need?", "Which size should we issue?"]
      listed:
        S: ["small", "size S"]
        M: ["medium", "size M", "the middle size"]
        L: ["large", "size L"]
        XL: ["extra large", "XL", "the biggest size"]
      say: ["I need {}", "issue me {}", "I take {}", "{} would fit me"]
      answers: ["{}, I wear a jumper underneath", "better give me {}"]
      changes: ["tried a mate's on and the size I need is {}"]
    - names: [size_returned, old_size, handed_back]
      about: ["size being handed back", "size that was issued and doesn't fit"]
      ask: ["What size were you given?", "Which size are you handing back?"]
      listed:
        S: ["small", "size S"]
        M: ["medium", "size M", "the middle size"]
        L: ["large", "size L"]
        XL: ["extra large", "XL", "the biggest size"]
      say: ["I was given {}", "I'm handing back {}", "what I've got now is {}", "you issued {} before"]
      answers: ["the tag says {}", "{}, still in the bag"]
      changes: ["checked the label, what I'm returning is {}"]
    - names: [clock_number, employee_id, payroll_no]
      about: ["worker's clock number", "employee ID the kit is booked to"]
      ask: ["What's your clock number?", "Employee ID?"]
      kind: digits
      say: ["my clock number is {}", "book it to {}", "employee {}", "badge reads {}"]
      answers: ["{}, it's on my fob", "pretty sure I'm {}"]
      changes: ["that's my old agency ID, I'm {} now"]
    - names: [department, work_area, cost_centre]
      about: ["department the worker belongs to", "area that is charged"]
      ask: ["Which department are you in?", "Where do you work?"]
      listed:
        Paint Shop: ["the paint shop", "paint", "the spray booths"]
        Final Assembly: ["final assembly", "assembly", "the build line"]
        Despatch: ["despatch", "shipping", "goods out"]
        Foundry: ["the foundry", "casting", "the furnace area"]
      say: ["I work in {}", "charge it to {}", "I'm from {}", "my department is {}"]
      answers: ["{}, for my sins", "they've got me in {} these days"]
      changes: ["I've just transferred, so put {} as the department"]
  requests:
    - names: [issue_kit, draw_ppe]
      about: ["user needs protective equipment issued", "request a new item from stores"]
      slots: [item, size_wanted, clock_number, department]
      say: ["my gear's worn through", "I've just started and have nothing to wear on the floor", "can I sign something out?", "new {item} please", "need the {item} in {size_wanted}", "This is {clock_number} from {department}, could I get the {item} in {size_wanted}?", "{department} sent me to get kitted out", "employee {clock_number}, need some safety gear"]
      done: "Your {item} will be at the hatch."
    - names: [exchange_size, swap_kit]
      about: ["user wants a different size", "exchange an item that does not fit"]
      slots: [item, size_returned, size_wanted, clock_number]
      say: ["what you gave me doesn't fit", "can I trade this for another size", "I can hardly move in this, can it be changed?", "got {size_returned} but I need {size_wanted}", "wrong fit on the {item}", "I'd like the {item} in {size_wanted} rather than {size_returned}"]
      done: "Bring the {item} to the hatch and we'll swap."
  together: ["{item}, {size_wanted}", "{clock_number}, {department}", "have {size_returned}, want {size_wanted}", "give me {size_wanted} and take back {size_returned}, I'm number {clock_number}", "it's the {item} and I'm over in {department}"]
  actions:
    - names: [ask_laundering, washing_kit]
      about: ["user asks how kit gets washed", "question about laundering"]
      say: ["how do I get it washed?", "can it go in my machine at home", "is 60 degrees too hot for it", "where do dirty ones go", "Is there a laundry service?", "will oil stains come out"]
      reply: "Use the blue laundry bins by the lockers."
    - names: [ask_deduction, do_i_pay]
      about: ["user asks if they pay for the kit", "whether the cost comes out of wages"]
      say: ["do I have to pay?", "is it free", "will I be docked for this?", "does it come out of my wages", "Someone said it's 15 quid off your slip, true?", "is the company footing the bill"]
      reply: "Protective equipment is always free."
    - names: [lost_kit_policy, if_lost]
      about: ["user asks what to do if kit is lost", "rules about missing equipment"]
      say: ["what if I lose it?", "who do I tell if it gets nicked", "would I be in trouble for mislaying it", "what's the rule on missing equipment", "Things walk off round here, what do I do then?", "suppose I leave it on the bus"]
      reply: "Tell your supervisor and we'll reissue it."
    - names: [complain_comfort, uncomfortable]
      about: ["user complains that the kit is uncomfortable", "grumble about the brand supplied"]
      say: ["this brand is so uncomfortable", "we all sweat buckets in this stuff", "the fabric itches like mad", "Whoever chose these never wore them.", "the seams rub me raw", "everyone hates the new supplier's gear"]
      reply: "I'll pass that to the safety committee."
  facts:
    - {names: [hatch_location, pickup_point], about: ["where kit is collected"], nouns: ["pickup point", "hatch location"], say: ["where do I fetch it from?", "whereabouts are stores"], value: "Block C, ground floor"}
    - {names: [manufacturer, make], about: ["maker of the item"], nouns: ["manufacturer", "make"], say: ["who makes it?", "what brand do you stock"], value: "Hardwick Safety"}
    - {names: [service_life, replace_after], about: ["how long the item should last"], nouns: ["service life", "replacement period"], say: ["how long is it meant to last?", "when would it need renewing"], value: "12 months"}
  chatter: ["I'm on my break so I'll be quick", "my supervisor is a stickler", "the app is easier than the old paper forms"]

- name: site_near_miss_log
  about: ["Log a near miss on a building site", "Safety reporting assistant for construction crews"]
  slots:
    - names: [hazard, incident_type, category]
      about: ["kind of hazard involved", "what nearly caused harm"]
      ask: ["What kind of hazard was it?", "What was involved?"]
      listed:
        falling_object: ["a falling object", "something dropped from above", "stuff falling"]
        moving_vehicle: ["a moving vehicle", "a reversing dumper", "a vehicle"]
        electrical: ["an electrical hazard", "a live cable", "bare wires"]
        slip_or_trip: ["a slip or trip", "a trip", "a slippery patch"]
        open_edge: ["an open edge", "a missing guardrail", "an unprotected drop"]
      say: ["it involved {}", "the danger was {}", "it came down to {}", "log it as {}"]
      answers: ["{}, gave me a right fright", "basically {}"]
      changes: ["having talked to the others, the hazard was {}"]
    - names: [area, where, site_zone]
      about: ["part of the site where it happened", "location of the near miss"]
      ask: ["Where on site?", "Which area was it in?"]
      values: ["north stairwell", "basement ramp", "laydown yard", "lift shaft", "roof deck", "main gate", "welfare cabins", "east hoist", "drainage trench"]
      say: ["it was by the {}", "over at the {}", "the location was the {}", "it happened near the {}"]
      answers: ["right next to the {}", "{}, where we've been all week"]
      changes: ["put the location as the {}, that's closer"]
    - names: [when, incident_time, time]
      about: ["time it happened", "time of the near miss"]
      ask: ["What time did it happen?", "When was this?"]
      kind: time
      say: ["it happened at {}", "this was around {}", "the clock said {}", "time of the incident was {}"]
      answers: ["must have been {} or so", "{}, I'd just looked at my watch"]
      changes: ["the photo's timestamp says {}, use that"]
    - names: [reporter, reported_by, your_name]
      about: ["person making the report", "name of the user who reports"]
      ask: ["What's your name?", "Who is reporting this?"]
      kind: person
      say: ["my name's {}", "this is {}", "put me down as {}", "reported by {}"]
      answers: ["{}, with the groundworks gang", "it's {} here"]
      changes: ["my name is {} on the induction list, use that"]
    - names: [witness, seen_by, witness_name]
      about: ["another person who saw it", "name of the witness"]
      ask: ["Who else saw it?", "Can you name a witness?"]
      kind: person
      say: ["{} saw it too", "the witness is {}", "{} can back me up", "it was right in front of {}"]
      answers: ["{} was stood beside me", "ask {}, one of the sparkies"]
      changes: ["it was {} who witnessed it, I mixed them up"]
    - names: [made_safe, area_secured, controlled]
      about: ["whether the hazard has been made safe", "the area is now secured"]
      ask: ["Has it been made safe?", "Is the area secured now?"]
      yes_no:
        "yes": ["it's been made safe", "we've barriered it off", "the danger's been dealt with"]
        "no": ["it hasn't been made safe", "it's still a risk right now", "nobody has secured the spot yet"]
  requests:
    - names: [log_near_miss, report_hazard]
      about: ["user wants to report a near miss", "record an unsafe event"]
      slots: [hazard, area, when, reporter, witness, made_safe]
      say: ["someone nearly got hurt", "I want to flag a close call", "That could have ended badly, it needs writing up.", "close shave with {hazard} at the {area}", "{reporter} here, got a safety card to put in", "At {when} we had a scare with {hazard} by the {area}, {witness} saw it.", "something dodgy happened at the {area}", "I'm {reporter} and {witness} and I saw a close one at {when}"]
      done: "Logged. The safety team will visit the {area}."
  together: ["{area}, about {when}", "I'm {reporter}, witness is {witness}", "{hazard}, by the {area}", "{witness} saw it, and my name is {reporter}", "it was {hazard} at roughly {when}, down near the {area}"]
  actions:
    - names: [fear_blame, ask_consequences]
      about: ["user asks whether anyone will be punished", "worry about blame"]
      say: ["will anyone be punished?", "am I going to get the sack for this", "I don't want to drop a mate in it", "is this about blame", "Could it cost us the contract?", "Gary got sent home for speaking up once, will I?"]
      reply: "Reports are for learning, not for blame."
    - names: [who_reads, ask_visibility]
      about: ["user asks who can see the report", "question about who reads it"]
      say: ["who reads these?", "does my boss get a copy", "is it shared with the client?", "who can see the report", "Does it go to head office?", "will it be pinned up in the canteen"]
      reply: "Only the site safety team reads it."
    - names: [attach_photo, add_picture]
      about: ["user wants to attach a photo", "asks how to add pictures"]
      say: ["can I attach a photo?", "I took 3 snaps, want them?", "there's video on my phone if that helps", "how do I add pictures", "Where do I upload an image?", "I've got footage to send"]
      reply: "Use the paperclip to upload it."
    - names: [suggest_training, toolbox_talk]
      about: ["user suggests more safety training", "proposes a toolbox talk"]
      say: ["we need a toolbox talk on this", "the new lads ought to be shown properly", "how about a refresher for everyone", "more training would help", "Bring it up at the 7am briefing, I say.", "the induction should cover it"]
      reply: "Good idea. I'll pass it on."
  facts:
    - {names: [safety_officer, hse_lead], about: ["site safety officer"], nouns: ["safety officer's name", "name of the investigator"], say: ["who looks after safety here?", "who'll investigate"], value: "Noreen"}
    - {names: [report_id, log_number], about: ["number of the report"], nouns: ["report number", "log reference"], say: ["what's it filed under?", "is there a number for this"], value: "NM-208"}
    - {names: [days_without_injury, safe_days], about: ["days since the last injury on site"], nouns: ["injury-free day count", "safe days tally"], say: ["how long since anyone was injured?", "what's our streak"], value: "143 days"}
  chatter: ["I've been on sites most of my life", "my hands are still shaking", "there are a lot of trades in at once"]

- name: welding_gas_cylinders
  about: ["Order and return industrial gas cylinders", "Account assistant for a bottled gas supplier"]
  slots:
    - names: [gas, gas_type, product]
      about: ["gas in the cylinders", "which gas is supplied"]
      ask: ["Which gas?", "What do you need in them?"]
      listed:
        argon: ["argon", "pure argon", "TIG gas"]
        oxygen: ["oxygen", "O2", "oxy"]
        carbon dioxide: ["carbon dioxide", "CO2"]
        nitrogen: ["nitrogen", "N2", "OFN"]
      say: ["the gas is {}", "we use {}", "filled with {}", "it's {} we're after"]
      answers: ["{}, we get through loads", "only {} this time"]
      changes: ["the foreman says the gas should be {}"]
    - names: [full_cylinders, deliver_count, fulls]
      about: ["number of full cylinders to deliver", "how many new bottles are wanted"]
      ask: ["How many full ones do you want?", "How many shall we bring?"]
      kind: count
      say: ["bring {} full ones", "drop off {}", "we want {} fresh bottles", "{} fulls"]
      answers: ["{} ought to see us through", "we've room in the cage for {}"]
      changes: ["big job just landed, make it {} full ones"]
    - names: [empty_cylinders, collect_count, empties]
      about: ["number of empty cylinders to collect", "how many used bottles go back"]
      ask: ["How many empties are there?", "How many are we taking away?"]
      kind: count
      say: ["there are {} empties", "take {} away", "{} spent bottles to go back", "we've drained {}"]
      answers: ["I counted {} by the door", "{}, chalked MT"]
      changes: ["had another look round, it's {} empties"]
    - names: [cylinder_size, bottle_size, format]
      about: ["size of cylinder to deliver", "which bottle format"]
      ask: ["Handy Carry, Workshop Standard or Tall Max?", "Which cylinder size?"]
      listed:
        Handy Carry: ["Handy Carry", "handy", "portable", "smallest"]
        Workshop Standard: ["Workshop Standard", "standard", "mid-size"]
        Tall Max: ["Tall Max", "tall", "biggest"]
      say: ["the {} cylinders", "send the {} bottles", "we take the {} ones", "go for the {} format"]
      answers: ["the {} ones fit our trolley", "{}, as per usual"]
      changes: ["swap the bottle size for the {} ones"]
      any: ["whatever size is on the truck", "any bottle size works"]
    - names: [account, account_number, customer_no]
      about: ["customer's account number", "trade account to be billed"]
      ask: ["What's your account number?", "Which account is this for?"]
      kind: digits
      say: ["our account is {}", "bill it to {}", "customer number {}", "we trade under {}"]
      answers: ["the invoice has {} on it", "{}, I know it by heart"]
      changes: ["use the other branch's account, {}"]
  requests:
    - names: [exchange_cylinders, order_gas]
      about: ["user wants full cylinders delivered", "order a refill exchange"]
      slots: [gas, full_cylinders, empty_cylinders, cylinder_size, account]
      say: ["we're running low", "need some bottles swapped", "The needle's in the red, can you top us up?", "{full_cylinders} bottles of {gas} please", "out of {gas} again", "account {account}: bring {full_cylinders} {gas} and take {empty_cylinders} empties", "can we have more of the {cylinder_size} bottles", "{empty_cylinders} going back, {full_cylinders} wanted"]
      done: "Your {gas} is on the next round."
    - names: [return_only, collect_empties]
      about: ["user only wants empties taken away", "return cylinders without replacing them"]
      slots: [empty_cylinders, account]
      say: ["come and fetch your bottles, we don't want more", "pickup only please", "We've stopped welding and want rid of the cylinders.", "{empty_cylinders} to go back, nothing to deliver", "take the bottles off account {account} for good", "just a collection of {empty_cylinders} for customer {account}"]
      done: "We'll collect {empty_cylinders} and stop the rental."
  together: ["{full_cylinders} full, {empty_cylinders} empty", "{gas}, the {cylinder_size} ones", "{empty_cylinders} to collect, account {account}", "take {empty_cylinders} and leave us {full_cylinders} of {gas}", "we're {account} and it's {gas}"]
  actions:
    - names: [storage_rules, ask_storing]
      about: ["user asks how to store cylinders", "question on safe storage at the premises"]
      say: ["how should we store them?", "do they need chaining up", "is it ok to leave them outdoors?", "Is 3 metres from the heater far enough?", "any storage rules", "must they be in a cage"]
      reply: "Store them upright, chained and ventilated."
    - names: [transport_rules, carry_in_vehicle]
      about: ["user asks about carrying cylinders in a vehicle", "question on transporting them"]
      say: ["can I carry one in my vehicle?", "is it legal to put 2 in the boot", "does the van need a warning diamond", "May I drive one to a job?", "rules for transporting them?", "ok to have one on the pickup bed"]
      reply: "Secure it, close the valve and ventilate the vehicle."
    - names: [regulator_question, ask_fittings]
      about: ["user asks about regulators and fittings", "which connector suits the valve"]
      say: ["which regulator fits?", "what thread is the outlet", "do you sell flowmeters", "Will my old gauges screw on?", "would I need an adaptor", "what fittings do they take"]
      reply: "They take a standard bullnose regulator."
    - names: [complain_rental, rental_gripe]
      about: ["user complains about cylinder rental charges", "unhappy with the monthly rent"]
      say: ["your rental is a rip-off", "why am I billed for steel that just sits here", "the monthly charge keeps creeping up", "It went up 12 percent, that's outrageous.", "we could have bought them outright by now", "not happy about the rent"]
      reply: "I'll ask your account manager to review it."
  facts:
    - {names: [round_day, next_round], about: ["day the truck is next in the area"], nouns: ["delivery day", "day of the next round"], say: ["when's the truck next round?", "which day do you come our way"], value: "Thursday"}
    - {names: [fill_pressure, bar], about: ["pressure the cylinders are filled to"], nouns: ["fill pressure", "cylinder pressure"], say: ["how many bar are they?", "what are they filled to"], value: "230 bar"}
    - {names: [purity, grade], about: ["purity of the gas"], nouns: ["purity", "gas grade"], say: ["how pure is it?", "what grade do you supply"], value: "99.99 percent"}
  chatter: ["we mostly do gates and railings", "somebody keeps leaving the valves open", "the shop's flat out"]

- name: container_customs_clearance
  about: ["Clear an import container through customs", "Assistant of a customs broker at a sea port"]
  slots:
    - names: [container, box_number, container_id]
      about: ["number of the container", "identifier of the shipping box"]
      ask: ["What's the container number?", "Which box is it?"]
      kind: code
      say: ["container {}", "the box is {}", "the bill of lading lists unit {}", "it's marked {}"]
      answers: ["the forwarder gave me {}", "{}, a forty footer"]
      changes: ["it was reloaded, the container's now {}"]
    - names: [made_in, origin_country, manufactured]
      about: ["country where the goods were made", "country of origin"]
      ask: ["Where were the goods made?", "What's the country of origin?"]
      kind: country
      say: ["they were made in {}", "origin is {}", "the factory's in {}", "manufactured in {}"]
      answers: ["the cartons all say {}", "{}, I've visited the plant"]
      changes: ["supplier's corrected the origin, they're made in {}"]
    - names: [shipped_from, dispatch_country, exported_from]
      about: ["country the container was shipped from", "country of dispatch"]
      ask: ["Which country did it ship from?", "Where was it dispatched from?"]
      kind: country
      say: ["it shipped from {}", "it was dispatched out of {}", "the container was loaded in {}", "it left from {}"]
      answers: ["a distributor in {} sent it", "{}, going by the waybill"]
      changes: ["correction, the country it shipped from is {}"]
    - names: [commodity, goods, cargo]
      about: ["what the goods are", "description of the cargo"]
      ask: ["What's inside?", "What are you importing?"]
      values: ["ceramic tiles", "cotton towels", "solar panels", "office chairs", "steel fasteners", "green coffee", "LED lamps", "plywood sheets", "rubber hoses"]
      say: ["it's full of {}", "the cargo is {}", "we're importing {}", "declare it as {}"]
      answers: ["nothing but {}", "{}, floor to ceiling"]
      changes: ["I was thinking of another shipment, this one holds {}"]
    - names: [invoice_value, goods_value, declared_value]
      about: ["value of the goods", "amount on the commercial invoice"]
      ask: ["What are the goods worth?", "What's the invoice value?"]
      kind: money
      say: ["the invoice is for {}", "they're worth {}", "declared value {}", "we paid the supplier {}"]
      answers: ["{} before freight", "the bottom line says {}"]
      changes: ["a revised invoice just arrived, it's {}"]
    - names: [incoterm, trade_terms, terms]
      about: ["trade terms of the purchase", "Incoterm agreed with the seller"]
      ask: ["Which Incoterm applies?", "EXW, FOB or CIF?"]
      listed:
        EXW: ["EXW", "ex works", "factory gate"]
        FOB: ["FOB", "free on board"]
        CIF: ["CIF", "cost, insurance and freight"]
      say: ["we bought {}", "the terms are {}", "it's on a {} basis", "the contract says {}"]
      answers: ["{}, as with all our orders", "I'm told it's {}"]
      changes: ["purchasing say the terms were {}"]
  requests:
    - names: [lodge_entry, clear_import]
      about: ["user wants an import declared", "lodge a customs entry"]
      slots: [container, made_in, shipped_from, commodity, invoice_value, incoterm]
      say: ["we have a box landing and need the paperwork done", "can you get a shipment through the border for us", "I need a broker.", "please clear {container}", "got {commodity} arriving, shipped from {shipped_from}", "{container} has {commodity} made in {made_in}, worth {invoice_value}. Can you declare it?", "need a declaration for goods made in {made_in} but sent from {shipped_from}", "new {incoterm} shipment to declare"]
      done: "The entry for {container} is lodged."
    - names: [release_status, check_hold]
      about: ["user asks if a container has been released", "check the clearance status"]
      slots: [container]
      say: ["can our haulier pick it up yet?", "is our box still stuck at the port", "have customs let it go", "is {container} through?", "what's holding up {container}", "green light on {container} yet?"]
      done: "{container} has been released."
    - names: [estimate_duty, tariff_estimate]
      about: ["user wants an estimate of import duty", "work out the tariff before buying"]
      slots: [commodity, made_in, invoice_value]
      say: ["what tax would we owe on an import?", "trying to work out landed cost", "how much will the government take", "what's the rate on {commodity}", "if I buy {invoice_value} of {commodity} made in {made_in}, what do I owe?", "how hard are goods made in {made_in} taxed"]
      done: "Duty on {commodity} is about 4 percent."
  together: ["made in {made_in}, shipped from {shipped_from}", "{commodity}, {invoice_value}", "{container}, {incoterm}", "they left {shipped_from} but the origin's {made_in}", "it's {invoice_value} worth of {commodity}, bought {incoterm}"]
  actions:
    - names: [ask_documents, paperwork_needed]
      about: ["user asks which documents are required", "question about supporting paperwork"]
      say: ["which documents do you need?", "is a packing list enough", "will scans do or must it be originals?", "What should I dig out for you?", "my broker in Canada wanted 4 forms, do you?", "what paperwork do I send"]
      reply: "The invoice, packing list and bill of lading."
    - names: [demurrage_info, port_storage]
      about: ["user asks about charges for a container left at port", "question on demurrage"]
      say: ["when does demurrage start?", "how many free days do we get", "is it really $150 a day if it sits there", "Does the terminal bill us for waiting?", "what's the quay rent", "what are port storage charges like"]
      reply: "You have five free days, then daily charges apply."
    - names: [inspection_odds, ask_exam]
      about: ["user asks how likely a physical inspection is", "question about customs examinations"]
      say: ["how likely is an inspection?", "will they open it up", "do they x-ray everything", "Might officers go through the cartons?", "how are examinations picked", "chances of being pulled?"]
      reply: "About one box in twenty is examined."
    - names: [inspection_damage, ask_exam_liability]
      about: ["user asks who pays for damage during an inspection", "liability when officers break goods"]
      say: ["who pays if an inspection damages something?", "if they break stock can I claim", "do they compensate for slashed cartons", "Are officers liable for breakages?", "suppose it's ruined by their rummaging, any refund?", "do we just swallow the loss if they wreck it"]
      reply: "Claims go to the examining authority, and we can file one."
  facts:
    - {names: [broker_fee, entry_fee], about: ["the broker's fee per entry"], nouns: ["brokerage fee", "fee per entry"], say: ["what's your cut?", "what do you charge for your part"], value: "55 per entry"}
    - {names: [terminal, port_terminal], about: ["terminal where the box lands"], nouns: ["terminal name", "discharge terminal"], say: ["which terminal is it at?", "where in the port does it land"], value: "East Quay Terminal"}
    - {names: [hs_code, commodity_code], about: ["tariff classification code"], nouns: ["HS code", "commodity code"], say: ["what heading does it fall under?", "how is it classified"], value: "9403 10"}
  chatter: ["we're fairly new to importing", "all these acronyms do my head in", "we used to buy locally"]

- name: factory_shift_swap
  about: ["Swap shifts or pick up overtime at a plant", "Rota assistant for production staff"]
  slots:
    - names: [give_up_day, original_date, from_day]
      about: ["day of the shift being given away", "date the worker can no longer do"]
      ask: ["Which day are you giving up?", "What day can't you work?"]
      kind: date
      say: ["I can't work {}", "take me off {}", "I'm giving away {}", "I need rid of my shift {}"]
      answers: ["{}, I've got a christening", "it's {} that's the problem"]
      changes: ["misread the rota, the day I can't do is {}"]
    - names: [work_day, new_date, to_day]
      about: ["day the worker will come in", "date of the shift being taken on"]
      ask: ["Which day will you work?", "What day can you come in?"]
      kind: date
      say: ["I'll work {}", "put me on {}", "I can come in {}", "I'm picking up {}"]
      answers: ["I've nothing on {}", "{} suits me fine"]
      changes: ["I'd rather the day I come in was {}"]
      any: ["I'll come in any day", "whichever day you're short"]
    - names: [shift, pattern, shift_wanted]
      about: ["shift the worker will take on", "which part of the day they will work"]
      ask: ["Which shift will you take?", "Earlies, lates or nights?"]
      listed:
        Early: ["early", "morning", "dawn"]
        Late: ["late", "afternoon", "swing"]
        Night: ["night", "graveyard", "overnight"]
      say: ["I'll take the {} shift", "put me with the {} crew", "I'd be doing the {} one", "give me the {} turn"]
      answers: ["the {} one, I like that crew", "{} fits round the kids"]
      changes: ["make the shift I'm taking the {} one"]
      any: ["any shift is ok", "I don't care what hours"]
    - names: [swap_with, colleague, partner]
      about: ["colleague on the other side of the swap", "who the worker trades with"]
      ask: ["Who are you swapping with?", "Which colleague is covering?"]
      kind: person
      say: ["I'm swapping with {}", "{} will cover me", "the other person is {}", "I'm trading with {}"]
      answers: ["{}, who owes me one", "I talked {} into it"]
      changes: ["they backed out, so I'm trading with {} now"]
    - names: [forklift_licence, flt_ticket, can_drive_forklift]
      about: ["whether the worker holds a forklift licence", "certified to drive a lift truck"]
      ask: ["Do you hold a forklift licence?", "Are you certified on lift trucks?"]
      yes_no:
        "yes": ["I've got my forklift ticket", "I'm certified on the trucks", "my FLT licence is current"]
        "no": ["I don't have a forklift licence", "my truck ticket has lapsed", "never been trained on forklifts"]
  requests:
    - names: [swap_shift, trade_days]
      about: ["user wants to swap a shift", "exchange a working day with a colleague"]
      slots: [give_up_day, work_day, shift, swap_with]
      say: ["a mate and I want to switch", "need to change my rota with someone", "Could I do somebody else's hours in place of mine?", "switching with {swap_with}", "I can't do {give_up_day}, want to switch it", "{swap_with} takes mine {give_up_day} and I do the {shift} one {work_day}", "can I work {work_day} instead of {give_up_day}", "want to switch onto {swap_with}'s {shift} shift"]
      done: "Swap with {swap_with} recorded."
    - names: [volunteer_overtime, extra_shift]
      about: ["user wants overtime", "sign up for an additional shift"]
      slots: [work_day, shift, forklift_licence]
      say: ["any more hours going?", "I could use a bigger pay packet, got any work", "put my name down for OT", "I can do an extra one {work_day}", "any spare {shift} shifts to pick up", "happy to add the {shift} shift {work_day} on top of mine"]
      done: "You're down for overtime {work_day}."
  together: ["off {give_up_day}, on {work_day}", "{work_day}, {shift} shift", "with {swap_with}, and it's {give_up_day} I'm dropping", "I'd do {work_day} so that I don't have to do {give_up_day}", "the {shift} one {work_day}, it's {swap_with}'s"]
  actions:
    - names: [rest_rule, ask_min_gap]
      about: ["user asks about the minimum rest between shifts", "question on back-to-back working"]
      say: ["what's the minimum rest between shifts?", "am I allowed to pull a double", "is 8 hours at home enough", "Can I clock out and straight in again?", "is back-to-back ok", "how long must I be off before starting again"]
      reply: "You need 11 hours between shifts."
    - names: [weekly_cap, ask_max_hours]
      about: ["user asks the most hours allowed in a week", "question on the weekly cap"]
      say: ["what's the weekly cap?", "would 60 be over the limit", "could someone do all 7 days", "Is there a ceiling on my total?", "most hours I can do in a week?", "at what point does HR say I've done too much"]
      reply: "The cap is 55 hours a week."
    - names: [canteen_open, ask_meals]
      about: ["user asks if the canteen will be open", "question about meals on shift"]
      say: ["will the canteen be open?", "should I bring sandwiches", "is there hot food", "it was just vending machines last Sunday, still the case?", "Can I get anything to eat?", "are meals served then"]
      reply: "The canteen serves every shift."
    - names: [complain_rota, unfair_schedule]
      about: ["user complains that the rota is unfair", "grievance about scheduling"]
      say: ["this rota is so unfair", "I always get the rubbish weekends", "the same favourites get first pick", "Why is it me every bank holiday?", "whoever does the scheduling hates me", "we're never given enough warning"]
      reply: "I'll raise that with the planner."
  facts:
    - {names: [hourly_rate, pay_rate], about: ["hourly pay for the shift"], nouns: ["hourly rate", "rate of pay"], say: ["what does it pay?", "how much an hour is that one"], value: "17.40 an hour"}
    - {names: [shift_leader, supervisor], about: ["supervisor of that shift"], nouns: ["supervisor's name", "shift leader"], say: ["who would I report to?", "who's running that crew"], value: "Tomasz"}
    - {names: [station, assigned_cell], about: ["work station assigned"], nouns: ["work station", "cell assignment"], say: ["where will they put me?", "what job would I be on"], value: "Packing cell 2"}
  chatter: ["I've been here since the plant opened", "the notice board is a mess", "we've a good bunch on our line"]

- name: cash_and_carry_account
  about: ["Open or manage a trade account at a wholesaler", "Trade desk of a cash and carry"]
  slots:
    - names: [business_name, trading_as, company]
      about: ["name of the business", "what the customer trades as"]
      ask: ["What's the business called?", "What name do you trade under?"]
      values: ["Harlow and Finch", "Blue Door Trading", "The Copper Fox", "Maple Row", "Okafor Brothers", "Sunny Side Ltd", "Two Magpies", "Greenaway's", "Westfold Partners"]
      say: ["we trade as {}", "the business is called {}", "I run {}", "the name over the door is {}"]
      answers: ["{}, you may have passed us", "we're {}, family run"]
      changes: ["use the registered business name, {}"]
    - names: [sector, business_type, trade]
      about: ["type of business", "the customer's line of trade"]
      ask: ["What type of business is it?", "Which trade are you in?"]
      listed:
        convenience_store: ["convenience store", "corner shop", "mini-mart", "bodega"]
        mobile_caterer: ["mobile caterer", "food truck", "burger van"]
        care_home: ["care home", "nursing home", "home for the elderly"]
        pub: ["pub", "bar", "tavern"]
      say: ["we're a {}", "I'm buying for a {}", "it's a small {}", "class us as a {}"]
      answers: ["a {}, nothing fancy", "I manage a busy {}"]
      changes: ["for business type, {} is more accurate"]
    - names: [payment_terms, terms, settlement]
      about: ["when invoices are paid", "payment terms on the account"]
      ask: ["Which terms would you like?", "Pay upfront, in 14 days or in 30?"]
      listed:
        Upfront: ["upfront", "at the till", "on the spot"]
        Net 14: ["net 14", "within a fortnight", "in two weeks"]
        Net 30: ["net 30", "within a month", "in thirty days"]
      say: ["we'd settle {}", "I'd like to pay invoices {}", "bills get cleared {}", "let us pay {}"]
      answers: ["{} suits our cash flow", "my bookkeeper prefers {}"]
      changes: ["change the terms so we pay {}"]
    - names: [current_limit, old_limit, existing_credit]
      about: ["credit limit the account has now", "the present limit"]
      ask: ["What's your limit at the moment?", "How much credit do you have now?"]
      kind: money
      say: ["we're capped at {} now", "the current limit is {}", "you give us {} at present", "it's been {} since we joined"]
      answers: ["a measly {}", "the statement shows {}"]
      changes: ["just checked, our present limit is {}"]
    - names: [requested_limit, new_limit, credit_wanted]
      about: ["credit limit asked for", "the limit the customer would like"]
      ask: ["What limit would you like?", "How much credit do you need?"]
      kind: money
      say: ["we'd like a limit of {}", "set it to {}", "I'm asking for {}", "the new limit should be {}"]
      answers: ["{} would cover a busy week", "can you stretch to {}?"]
      changes: ["on second thoughts I'll ask for {}"]
    - names: [buys_alcohol, licensed_goods, alcohol_access]
      about: ["whether the account will buy alcohol", "access to the drinks aisles is needed"]
      ask: ["Will you be buying alcohol?", "Do you need access to licensed goods?"]
      yes_no:
        "yes": ["we'll be buying alcohol", "we need beers and spirits too", "include the booze aisles"]
        "no": ["no alcohol for us", "we won't be buying any booze", "leave licensed goods off the account"]
  requests:
    - names: [open_account, register_trade]
      about: ["user wants a trade account", "register a new business customer"]
      slots: [business_name, sector, payment_terms, buys_alcohol]
      say: ["how do I start buying from you?", "I'd like a membership card", "We want to get our stock at wholesale.", "sign up {business_name} please", "I've just taken over a {sector} and need a supplier", "We're {business_name}, a {sector}, and we'd like to join and pay {payment_terms}.", "can I join and settle {payment_terms}?", "new customer, {sector}"]
      done: "The account for {business_name} is open."
    - names: [change_credit, review_limit]
      about: ["user wants a different credit limit", "review the account's limit"]
      slots: [business_name, current_limit, requested_limit]
      say: ["we keep maxing out", "can you look at how much we're allowed on tick", "our ceiling doesn't suit us any more", "move us from {current_limit} to {requested_limit}", "{business_name} here, we'd like our tab to be {requested_limit}", "being capped at {current_limit} isn't working"]
      done: "A limit of {requested_limit} has gone for approval."
  together: ["{business_name}, a {sector}", "{current_limit} now, {requested_limit} wanted", "we'd like {requested_limit}, it's only {current_limit} today", "we're a {sector} and would pay {payment_terms}", "it's {business_name} and we're hoping for {requested_limit}"]
  actions:
    - names: [proof_needed, ask_id]
      about: ["user asks what proof of business is needed", "question about ID documents"]
      say: ["what proof do you need?", "will a utility bill do", "must I show a VAT certificate", "Is a lease from 2019 recent enough?", "do I bring my passport", "what ID should I have"]
      reply: "Photo ID and one recent supplier invoice."
    - names: [extra_cards, staff_cardholders]
      about: ["user asks for cards for staff", "whether employees can shop on the account"]
      say: ["can my staff have cards?", "could my 2 managers get one each", "does it have to be me in person every time", "May my business partner be added?", "can employees shop for me", "can I send the lad down to buy things"]
      reply: "You can name up to three cardholders."
    - names: [bring_guest, ask_companions]
      about: ["user asks about bringing a guest round the warehouse", "whether family may come in"]
      say: ["can I bring a guest?", "is my 9 year old allowed in", "could a friend tag along for a look", "Are children ok in the aisles?", "may family come in with me", "can my mum walk round with me"]
      reply: "One adult guest is welcome, but no children."
    - names: [split_cases, singles_question]
      about: ["user asks if cases can be split", "whether single units are sold"]
      say: ["do you split cases?", "can I buy just one jar", "I'd never get through 48 tins, any way round that?", "is everything in bulk", "Do you sell singles?", "must I take the whole tray"]
      reply: "Most lines are sold by the case only."
  facts:
    - {names: [rep, account_manager], about: ["sales rep for the account"], nouns: ["rep's name", "account manager"], say: ["who looks after us?", "who's my contact there"], value: "Sunita"}
    - {names: [home_branch, nearest_depot], about: ["branch the account belongs to"], nouns: ["home branch", "nearest depot"], say: ["which branch would we use?", "where's your closest warehouse"], value: "Canal Road"}
    - {names: [rebate, loyalty_rate], about: ["yearly rebate on spending"], nouns: ["rebate rate", "loyalty percentage"], say: ["what do we get back at year end?", "how big is the rebate"], value: "1.5 percent"}
  chatter: ["margins are thin these days", "I do the books at the kitchen table", "trade has picked up lately"]

- name: mobile_crane_lift
  about: ["Hire a mobile crane for a lift", "Lift planning desk at a crane company"]
  slots:
    - names: [load, object, item_lifted]
      about: ["what is being lifted", "the load for the crane"]
      ask: ["What are we lifting?", "What's the load?"]
      values: ["steel beam", "rooftop chiller", "site cabin", "transformer", "precast staircase", "standby generator", "storage tank", "roof truss", "printing press"]
      say: ["we're lifting a {}", "the load is a {}", "there's a {} to go up", "it's a {} on the hook"]
      answers: ["a great big {}", "one {}, arriving on a flatbed"]
      changes: ["the sequence changed, it's the {} being lifted"]
    - names: [tonnes, load_weight, mass]
      about: ["weight of the load in tonnes", "how heavy the load is"]
      ask: ["How many tonnes is it?", "What does it weigh?"]
      kind: count
      say: ["it weighs {} tonnes", "about {} ton", "weight is {} t", "it tips the scales at {} tonnes"]
      answers: ["the data plate says {}", "{} including the packing"]
      changes: ["the maker's come back with a weight of {} tonnes"]
    - names: [radius, reach, distance_m]
      about: ["reach from the crane to the load in metres", "working radius"]
      ask: ["What reach is needed, in metres?", "How far from the crane does it land?"]
      kind: number
      say: ["the reach is {} metres", "it lands {} m from the crane", "radius {}", "you'd be jibbing out {} metres"]
      answers: ["I paced it at {}", "{} off the drawing"]
      changes: ["you'll have to set up elsewhere, so the reach is {} metres"]
    - names: [ground, standing, surface]
      about: ["ground the crane will stand on", "surface under the outriggers"]
      ask: ["What will the crane stand on?", "What's the ground like?"]
      listed:
        Tarmac: ["tarmac", "asphalt", "blacktop"]
        Concrete Slab: ["a concrete slab", "concrete", "a cement pad"]
        Crushed Stone: ["crushed stone", "stone", "hardcore", "gravel"]
        Soft Ground: ["soft ground", "grass", "bare earth"]
      say: ["you'll be standing on {}", "the setup area is {}", "it's {} underfoot", "outriggers go on {}"]
      answers: ["{}, fairly level", "mostly {} there"]
      changes: ["the new setup spot is on {}"]
    - names: [lift_date, day, on_site]
      about: ["day of the lift", "when the crane is needed"]
      ask: ["When's the lift?", "Which day do you need the crane?"]
      kind: date
      say: ["the lift is {}", "we need the crane {}", "be on site {}", "it goes up {}"]
      answers: ["the delivery's {} so then", "{}, first thing"]
      changes: ["supplier's let us down, the lift moves to {}"]
    - names: [overhead_lines, power_lines, cables_nearby]
      about: ["whether there are overhead lines nearby", "power cables cross the lift area"]
      ask: ["Are there overhead lines nearby?", "Any power cables above the area?"]
      yes_no:
        "yes": ["there are power lines close by", "cables run right over the yard", "you'll have to mind the overhead wires"]
        "no": ["no overhead lines", "it's clear sky above", "all the cables here are underground"]
  requests:
    - names: [hire_crane, plan_lift]
      about: ["user wants a crane", "arrange a lifting operation"]
      slots: [load, tonnes, radius, ground, lift_date, overhead_lines]
      say: ["we've something too heavy for the telehandler", "need a hook for a day", "Could you hoist something into place for us?", "got a {load} to put in {lift_date}", "{tonnes} tonnes at {radius} metres, can you do it", "We need a {tonnes} ton {load} swung in {lift_date}, working off {ground}.", "have you a machine free {lift_date}?", "how do we get a {load} over a building? need you guys I think"]
      done: "A crane is reserved for {lift_date}."
  together: ["{tonnes} tonnes, {radius} metres", "a {load}, {lift_date}", "reach of {radius}, standing on {ground}", "it's a {load}, near enough {tonnes} ton, going {radius} m out", "{lift_date}, and the yard is {ground}"]
  actions:
    - names: [road_closure, ask_permits]
      about: ["user asks about closing the road", "question on street permits"]
      say: ["will we need a road closure?", "who talks to the council", "do you put out cones and diversions", "Does traffic have to be stopped?", "who gets the street permit", "can buses still get past"]
      reply: "We apply for any closure that is needed."
    - names: [slinger_included, ask_crew]
      about: ["user asks if a slinger or signaller is provided", "question about the crew supplied"]
      say: ["do you provide a slinger?", "is it just the driver who comes", "must we find our own banksman", "Who hooks it on?", "we've only 2 labourers, do you bring people", "what crew is included"]
      reply: "An operator and a slinger come with the crane."
    - names: [tackle_included, ask_rigging]
      about: ["user asks if rigging gear is provided", "question about chains and slings"]
      say: ["is the rigging gear included?", "do you bring shackles", "have you got a spreader bar", "should we supply our own chains?", "Are there 6 metre straps on board?", "what tackle comes with it"]
      reply: "Certified chains, slings and shackles are on board."
    - names: [cancellation_terms, if_called_off]
      about: ["user asks about cancellation charges", "what is owed if the lift is called off"]
      say: ["what are your cancellation terms?", "do we still pay if we pull out", "is 24 hours notice enough to postpone for free", "Any penalty for backing out?", "what's owed if it's called off", "would I lose the deposit if the job fell through"]
      reply: "Cancellation is free until two days before."
  facts:
    - {names: [crane_model, machine], about: ["crane allocated to the job"], nouns: ["crane model", "size of crane"], say: ["what will you send?", "which machine would it be"], value: "90 tonne all-terrain"}
    - {names: [setup_time, rigging_time], about: ["time needed to set the crane up"], nouns: ["setup time", "rig-up time"], say: ["how long does it take to set up?", "how soon after arriving can he start"], value: "45 minutes"}
    - {names: [day_rate, hire_price], about: ["daily price of the crane"], nouns: ["day rate", "hire price"], say: ["what's it cost for the day?", "how much are we talking"], value: "1,850"}
  chatter: ["the whole office wants to come and watch", "it's the last big piece of the project", "I've not organised one of these before"]

- name: batch_quality_hold
  about: ["Put a production batch on hold or decide its fate", "Quality control assistant in a factory"]
  slots:
    - names: [batch, lot_number, lot]
      about: ["batch concerned", "lot number on the pallet ticket"]
      ask: ["Which batch?", "What's the lot number?"]
      kind: code
      say: ["batch {}", "the lot is {}", "the ticket reads {}", "it's production run {}"]
      answers: ["{}, came off this morning", "scanner gives me {}"]
      changes: ["scanned the neighbouring pallet, the batch is {}"]
    - names: [defect, nonconformity, reason]
      about: ["defect found", "what is wrong with the product"]
      ask: ["What's the defect?", "What did you find?"]
      values: ["cracked housings", "smudged print", "weak seals", "sharp burrs", "missing screws", "colour streaks", "warped lids", "short fills", "rust spots"]
      say: ["we found {}", "the defect is {}", "it's showing {}", "inspection picked up {}"]
      answers: ["{}, plain as day", "mainly {} from what I can see"]
      changes: ["record the defect as {}, that's the real issue"]
    - names: [units_checked, sample_size, inspected]
      about: ["number of units inspected", "size of the sample"]
      ask: ["How many did you inspect?", "What was the sample size?"]
      kind: number
      say: ["we checked {}", "the sample was {} units", "I went through {} of them", "{} were inspected"]
      answers: ["{}, took me an hour", "the plan calls for {} so that's what I did"]
      changes: ["the tally sheet says we inspected {}"]
    - names: [units_failed, rejects, bad_count]
      about: ["number of units that failed", "how many rejects were in the sample"]
      ask: ["How many failed?", "How many rejects?"]
      kind: count
      say: ["{} failed", "there were {} rejects", "{} were no good", "I pulled out {} bad ones"]
      answers: ["{}, they're on my bench", "only {} but that's over the line"]
      changes: ["second look puts the rejects at {}"]
    - names: [disposition, decision, outcome]
      about: ["what is to be done with the held batch", "disposition decided"]
      ask: ["What's the disposition?", "Release, rework, scrap or return to supplier?"]
      listed:
        release: ["released", "used as is", "cleared for sale"]
        rework: ["reworked", "put right", "repaired"]
        scrap: ["scrapped", "binned", "destroyed"]
        return to supplier: ["returned to supplier", "returned", "sent back to the vendor"]
      say: ["it's to be {}", "have it {}", "we agreed it gets {}", "the lot should be {}"]
      answers: ["{}, no real choice", "the review board wants it {}"]
      changes: ["decision's been overruled, it's being {}"]
    - names: [authorised_by, approver, signed_off]
      about: ["person who approved the decision", "who signs off the disposition"]
      ask: ["Who authorised that?", "Whose sign-off is it?"]
      kind: person
      say: ["{} signed it off", "approved by {}", "on {}'s authority", "I have the ok from {}"]
      answers: ["{} in QA", "that'd be {}, the duty manager"]
      changes: ["the approver should be {}, my mistake"]
  requests:
    - names: [place_hold, quarantine_batch]
      about: ["user wants a batch quarantined", "block suspect product from shipping"]
      slots: [batch, defect, units_checked, units_failed]
      say: ["this lot mustn't go out", "I need to red-tag some product", "We have a problem with what just came off the line.", "freeze {batch}", "seeing {defect}, stop it shipping", "Lock down {batch}: {units_failed} out of {units_checked} had {defect}.", "{units_failed} bad in a sample of {units_checked}, raising an NCR", "don't let {batch} leave, it has {defect}"]
      done: "Batch {batch} is on hold."
    - names: [close_hold, record_disposition]
      about: ["user wants to record the decision on a held batch", "close a quality hold"]
      slots: [batch, disposition, authorised_by]
      say: ["we've made up our minds on the quarantined stock", "I have a verdict on that red-tagged lot", "need to wrap up an NCR", "{batch} is to be {disposition}", "{authorised_by} has ruled on {batch}", "per {authorised_by}, lot {batch} gets {disposition}"]
      done: "The hold on {batch} is closed."
  together: ["{units_failed} out of {units_checked}", "{batch}, {defect}", "{disposition}, signed by {authorised_by}", "looked at {units_checked} and {units_failed} had {defect}", "it's {batch} and {authorised_by} wants it {disposition}"]
  actions:
    - names: [tell_customer, ask_notification]
      about: ["user asks whether customers are told", "question on notifying the customer"]
      say: ["do we tell the customer?", "should sales ring the buyer", "does the client hear about this", "Will anyone outside the company know?", "who notifies customers", "need we warn the retailer"]
      reply: "Customers are told only if stock has shipped."
    - names: [tell_planning, ask_schedule_impact]
      about: ["user asks whether planning is informed", "question on the effect on the production schedule"]
      say: ["does planning get told?", "will this trigger a remake", "does MRP see the shortfall", "Is Friday's run going to be bumped?", "what does it do to the schedule", "will they have to make more to cover it"]
      reply: "Planning is alerted automatically."
    - names: [keep_samples, ask_retention]
      about: ["user asks whether to keep the faulty samples", "question about retaining evidence"]
      say: ["should I keep the samples?", "do I bag up the duds", "does the lab want 3 to look at", "Shall I hang on to them?", "what evidence do we retain", "ok to chuck the ones on my bench?"]
      reply: "Bag and label them for the lab."
    - names: [wants_spec, show_standard]
      about: ["user wants to see the product specification", "asks for the acceptance standard"]
      say: ["show me the spec", "what counts as a pass?", "where's revision 4 of the drawing", "I'd like the acceptance standard", "Are there photos of good and bad ones?", "pull up the criteria"]
      reply: "The specification is in the quality portal."
  facts:
    - {names: [ncr_number, case_id], about: ["number of the nonconformance report"], nouns: ["NCR number", "case ID"], say: ["what number goes on the red tag?", "what's this case logged as"], value: "NCR-1196"}
    - {names: [cage, quarantine_location], about: ["where held stock is kept"], nouns: ["quarantine location", "cage number"], say: ["where does held stock sit?", "which cage does it go in"], value: "Cage Q2"}
    - {names: [stock_value, batch_worth], about: ["value of the batch"], nouns: ["stock value", "value of the lot"], say: ["what's that lot worth?", "how much money is tied up in it"], value: "12,400"}
  chatter: ["production won't love me for this", "never a dull day in quality", "the lighting at my bench is much better now"]

- name: lab_freezer_storage
  about: ["Deposit or retrieve samples in a research freezer facility", "Cold storage desk for a science campus"]
  slots:
    - names: [specimen, material, contents]
      about: ["material being stored", "what the tubes contain"]
      ask: ["What's the material?", "What do the tubes contain?"]
      values: ["plasmid DNA", "yeast strains", "leaf tissue", "purified protein", "soil extracts", "RNA preps", "algae cultures", "enzyme aliquots", "antibody stocks"]
      say: ["the tubes contain {}", "it's all {}", "the material is {}", "I'm storing {}"]
      answers: ["{} from my thesis work", "mostly {}, nothing exotic"]
      changes: ["list the contents as {}, I was looking at the wrong rack"]
    - names: [temperature, storage_temp, freezer_class]
      about: ["storage temperature", "which class of freezer is needed"]
      ask: ["Minus 20, minus 80 or liquid nitrogen?", "How cold does it need to be?"]
      listed:
        minus_20: ["minus 20", "-20", "ordinary freezer"]
        minus_80: ["minus 80", "-80", "ultra-low"]
        liquid_nitrogen: ["liquid nitrogen", "LN2", "cryogenic"]
      say: ["it needs {} storage", "keep it at {} temperature", "I want {} space", "the protocol says {} conditions"]
      answers: ["{}, or it degrades", "{} is what the paper used"]
      changes: ["my supervisor insists on {} storage"]
    - names: [boxes, box_count, racks_needed]
      about: ["number of boxes to store", "how many cryoboxes there are"]
      ask: ["How many boxes?", "How many cryoboxes are you bringing?"]
      kind: count
      say: ["I have {} boxes", "space for {} cryoboxes", "it fills {} boxes", "box count is {}"]
      answers: ["{} if I pack them tight", "should be {}"]
      changes: ["I've repacked into {} boxes"]
    - names: [period, storage_length, how_long]
      about: ["how long the samples are stored", "length of the storage period"]
      ask: ["For how long?", "What storage period do you need?"]
      kind: duration
      say: ["keep them for {}", "I need the space for {}", "they'll stay {}", "a storage period of {}"]
      answers: ["{}, until ours is repaired", "I'd guess {}"]
      changes: ["could you hold them for {} instead"]
    - names: [deposit_id, barcode, accession]
      about: ["barcode of a stored deposit", "ID given when samples were deposited"]
      ask: ["What's the deposit ID?", "Which barcode is it under?"]
      kind: code
      say: ["the barcode is {}", "deposit {}", "it's filed under {}", "accession {}"]
      answers: ["my notebook says {}", "{}, top shelf I think"]
      changes: ["the deposit I want is {}, not that one"]
    - names: [pickup_time, collect_at, time]
      about: ["time the samples are picked up", "when the researcher comes to collect"]
      ask: ["What time will you collect?", "When should it be ready?"]
      kind: time
      say: ["I'll collect at {}", "have it ready by {}", "I can come down at {}", "pickup {}"]
      answers: ["{}, after my gel's run", "is {} doable?"]
      changes: ["my assay's overrunning, I'll collect at {}"]
      any: ["I can collect any time", "whenever you've dug it out"]
  requests:
    - names: [deposit_samples, request_space]
      about: ["user wants to store samples", "request freezer space"]
      slots: [specimen, temperature, boxes, period]
      say: ["our freezer's full, can you take some things", "I need somewhere cold for my tubes", "We're defrosting and need a temporary home for everything.", "room for {boxes} boxes?", "want to put away some {specimen}", "Could you hold {boxes} boxes of {specimen} in {temperature} storage for {period}?", "any {temperature} shelves free", "need a shelf for {period}"]
      done: "Space is reserved for {period}."
    - names: [retrieve_samples, withdraw]
      about: ["user wants stored samples back", "take a deposit out of the freezer"]
      slots: [deposit_id, pickup_time]
      say: ["I need my tubes back", "can you pull something out for me", "time to thaw what I left with you", "fetch {deposit_id} please", "I'd like to pick up my box at {pickup_time}", "get {deposit_id} out for {pickup_time}"]
      done: "{deposit_id} will be at the hatch."
  together: ["{boxes} boxes, {temperature}", "{specimen}, for {period}", "{deposit_id} at {pickup_time}", "it's {specimen}, {boxes} boxes of it, and it needs {temperature} storage", "I'll be there at {pickup_time}, barcode's {deposit_id}"]
  actions:
    - names: [power_cut, ask_backup]
      about: ["user asks what happens in a power cut", "question about backup power"]
      say: ["what happens in a power cut?", "is there a generator", "would they survive 6 hours of blackout", "Suppose the grid goes down?", "do you have backup", "are the units on a UPS"]
      reply: "A generator takes over within a minute."
    - names: [temperature_logs, ask_monitoring]
      about: ["user asks for temperature records", "question about monitoring"]
      say: ["can I see the temperature logs?", "is there a chart I can download", "my reviewer wants proof it stayed frozen", "how is it monitored", "Do sensors take readings round the clock?", "I need last Tuesday's trace"]
      reply: "Logs can be downloaded from the facility page."
    - names: [label_rules, how_to_mark]
      about: ["user asks how to label boxes", "question on labelling rules"]
      say: ["how should I label them?", "is Sharpie ok", "what do I write on the lid", "will normal stickers peel off?", "Any labelling rules?", "do you want my initials on every tube"]
      reply: "Use cryo labels with your name and group."
    - names: [dry_ice, ask_coolant]
      about: ["user asks for dry ice", "wants coolant for carrying samples"]
      say: ["can I get some dry ice?", "what do I carry them across campus in", "it's a 10 minute walk, got anything to keep them cold", "do you lend polystyrene tubs with pellets", "Is coolant provided?", "they'll melt in the corridor, can you help"]
      reply: "Dry ice and carriers are free at the hatch."
  facts:
    - {names: [room, facility_location], about: ["room of the freezer facility"], nouns: ["room number", "facility's location"], say: ["where are you in the building?", "which room do I come to"], value: "B-014"}
    - {names: [recharge, cost_per_box], about: ["charge per box"], nouns: ["recharge rate", "cost per box"], say: ["what's billed to our grant?", "how much per box"], value: "3 a month"}
    - {names: [curator, facility_manager], about: ["person who runs the facility"], nouns: ["curator's name", "facility manager"], say: ["who runs the place?", "who's responsible for the freezers"], value: "Dr Amadi"}
  chatter: ["this is most of my PhD", "our lab is bursting at the seams", "the postdoc who made these has left"]

- name: corrugated_carton_run
  about: ["Order cardboard cartons from a box plant", "Sales assistant for a packaging manufacturer"]
  slots:
    - names: [style, carton_style, design]
      about: ["style of carton", "which box design"]
      ask: ["Which style of box?", "Classic Slotted, Snap Base, Postal Wrap or Open Tray?"]
      listed:
        Classic Slotted: ["Classic Slotted", "slotted", "ordinary four-flap"]
        Snap Base: ["Snap Base", "snap", "pop-up", "crash lock"]
        Postal Wrap: ["Postal Wrap", "wrap", "book mailer"]
        Open Tray: ["Open Tray", "tray", "lidless"]
      say: ["the {} style", "we want the {} design", "make them the {} type", "go with {} cartons"]
      answers: ["the {} ones are quickest to pack", "{}, like your sample"]
      changes: ["the packers would prefer the {} style"]
    - names: [board, wall, board_grade]
      about: ["strength of the board", "number of walls in the cardboard"]
      ask: ["Single, double or triple wall?", "Which board grade?"]
      listed:
        single wall: ["single wall", "single", "the lightest board"]
        double wall: ["double wall", "double", "twin wall"]
        triple wall: ["triple wall", "triple", "the strongest board"]
      say: ["use {}", "made from {}", "for the grade, {}", "they should be in {}"]
      answers: ["{} ought to be right for what's inside", "we've had no trouble with {}"]
      changes: ["after the drop test we want {} instead"]
      any: ["whatever board you recommend", "no view on the grade"]
    - names: [run_size, quantity, cartons]
      about: ["number of cartons", "size of the production run"]
      ask: ["How many cartons?", "What run size?"]
      kind: number
      say: ["we need {} cartons", "run {} of them", "a quantity of {}", "{} boxes"]
      answers: ["{} will last us a while", "we can only store {}"]
      changes: ["adjust the quantity to {}"]
    - names: [print_text, wording, marking]
      about: ["wording printed on the cartons", "text for the side of the box"]
      ask: ["What should be printed on them?", "What wording do you want?"]
      values: ["This Way Up", "Handle With Care", "Keep Dry", "Do Not Stack", "Fragile Glass", "Open Other End", "Please Recycle", "No Knives", "Packed By Hand"]
      say: ["print {} on the side", "they should say {}", "the wording is {}", "mark them {}"]
      answers: ["{}, in big letters", "simply {}"]
      changes: ["marketing want the print to read {}"]
    - names: [previous_job, repeat_ref, spec_number]
      about: ["job number of an earlier run", "reference of the run to repeat"]
      ask: ["What was the earlier job number?", "Which reference is on the old boxes?"]
      kind: code
      say: ["the old job was {}", "spec {}", "the bottom flap says {}", "repeat reference {}"]
      answers: ["found it, {}", "{} on the last delivery note"]
      changes: ["that spec's obsolete, repeat {}"]
    - names: [needed_by, due_date, deadline]
      about: ["day the cartons are needed", "delivery deadline"]
      ask: ["When do you need them?", "What's the deadline?"]
      kind: date
      say: ["we need them by {}", "deliver {}", "the deadline is {}", "they have to be here {}"]
      answers: ["we start packing {}", "{} at the latest"]
      changes: ["launch has moved, so they're needed {}"]
  requests:
    - names: [new_run, order_cartons]
      about: ["user wants a new design of carton made", "order a first run of boxes"]
      slots: [style, board, run_size, print_text, needed_by]
      say: ["we need packaging for a new product", "can you make us some custom boxes", "I'm looking to have cases made from scratch.", "{run_size} new boxes in {board}", "we'd like to try the {style} design", "New job: {run_size} {style} cartons printed {print_text}, for {needed_by}.", "could you make up boxes that say {print_text}?", "need a new box made by {needed_by}"]
      done: "{run_size} cartons are scheduled for {needed_by}."
    - names: [repeat_run, reorder]
      about: ["user wants an earlier run repeated", "reorder the same cartons"]
      slots: [previous_job, run_size, needed_by]
      say: ["same again please", "we're nearly out of the ones you made us", "can I have more like last time", "another {run_size} of {previous_job}", "rerun {previous_job} for {needed_by}", "top us up with {run_size} of the usual by {needed_by}"]
      done: "Job {previous_job} will be rerun."
  together: ["{style}, {board}", "{run_size} by {needed_by}", "{previous_job}, {run_size} of them", "do them in {board} with {print_text} on the side", "we'd take {run_size} of the {style} type, {needed_by} if you can"]
  actions:
    - names: [recycled_content, ask_eco]
      about: ["user asks how much of the board is recycled", "question about where the fibre comes from"]
      say: ["how much is recycled?", "is it FSC certified", "are trees cut down for it", "Can I tell buyers it's 100 percent reclaimed?", "where does the fibre come from", "how green is it"]
      reply: "Our board is 80 percent recycled and FSC certified."
    - names: [food_safe, ask_food_contact]
      about: ["user asks if the board is safe for food", "question on food contact"]
      say: ["is it food safe?", "can fruit go straight in", "would the ink taint biscuits", "Could bread touch it unwrapped?", "approved for food contact?", "ok for things people eat"]
      reply: "It's approved for dry food."
    - names: [wants_prototype, sample_box]
      about: ["user wants a sample box first", "asks for a prototype"]
      say: ["can I have a sample first?", "I'd like to try one for fit", "could you knock up 2 mock-ups", "send a prototype", "I want to hold one before committing.", "any chance of a dummy"]
      reply: "We'll cut a plain sample free of charge."
    - names: [stock_holding, call_off]
      about: ["user asks if the plant can hold stock", "wants cartons released in instalments"]
      say: ["can you hold stock for us?", "could we draw down 50 at a time", "we've nowhere to put them all, would you keep some", "do you do call-off", "Can they come in instalments?", "would you warehouse half"]
      reply: "We can hold a run for three months."
  facts:
    - {names: [unit_price, price_each], about: ["price of one carton"], nouns: ["unit price", "price per box"], say: ["what do they work out at each?", "how much apiece"], value: "62p"}
    - {names: [bundle_size, pack_quantity], about: ["cartons in each strapped bundle"], nouns: ["bundle size", "pack quantity"], say: ["how many come strapped together?", "how are they bundled"], value: "25"}
    - {names: [ink_colour, print_colour], about: ["colour of the standard ink"], nouns: ["ink colour", "print colour"], say: ["what colour is the lettering?", "which ink do you use"], value: "black"}
  chatter: ["we sell candles online", "I never knew there was so much to cardboard", "the packing room is my domain"]

- name: permit_to_work
  about: ["Apply for, extend or close a permit to work", "Permit office of a process plant"]
  slots:
    - names: [permit_type, work_class, category]
      about: ["class of hazardous work", "type of permit needed"]
      ask: ["What type of work is it?", "Which permit do you need?"]
      listed:
        HOT_WORK: ["hot work", "welding", "flame cutting"]
        CONFINED_SPACE: ["confined space entry", "confined space", "going inside a vessel"]
        AT_HEIGHT: ["work at height", "height work", "working up high"]
        EXCAVATION: ["excavation", "digging", "breaking ground"]
      say: ["it's for {}", "the job involves {}", "class it as {}", "we need cover for {}"]
      answers: ["{}, nothing else", "the method statement says {}"]
      changes: ["scope's changed, the permit is for {}"]
    - names: [plant_area, work_location, unit]
      about: ["area of the plant where the work is", "location of the job"]
      ask: ["Where's the job?", "Which plant area?"]
      values: ["boiler house", "tank farm", "compressor hall", "effluent plant", "solvent store", "pipe bridge", "dryer building", "tanker bay", "substation yard"]
      say: ["we're at the {}", "the job's in the {}", "location is the {}", "we'll be working round the {}"]
      answers: ["north side of the {}", "the {}, same as the last visit"]
      changes: ["operations have sent us to the {} instead"]
    - names: [start_time, valid_from, begins]
      about: ["time the work starts", "when the permit becomes valid"]
      ask: ["When do you start?", "From what time?"]
      kind: time
      say: ["we start at {}", "valid from {}", "kicking off at {}", "tools out at {}"]
      answers: ["{}, once we're unloaded", "hoping for {}"]
      changes: ["the van's delayed, we'll start at {}"]
    - names: [finish_time, valid_until, expires]
      about: ["time the work ends", "when the permit runs out"]
      ask: ["When will you finish?", "Until what time?"]
      kind: time
      say: ["we'll finish at {}", "valid until {}", "we should be packed up by {}", "let it run to {}"]
      answers: ["{} if nothing fights back", "say {} to be safe"]
      changes: ["put the finish as {} instead"]
    - names: [permit_number, ptw_ref, permit_id]
      about: ["number of an issued permit", "reference at the top of the permit"]
      ask: ["What's the permit number?", "Which permit is it?"]
      kind: code
      say: ["permit {}", "the PTW number is {}", "my copy says {}", "it was issued as {}"]
      answers: ["{}, the pink copy", "it's a bit smudged but {}"]
      changes: ["that's the other crew's permit, ours is {}"]
    - names: [job_complete, work_finished, completed]
      about: ["whether the work was completed", "the job is fully finished"]
      ask: ["Is the job complete?", "Did you finish all the work?"]
      yes_no:
        "yes": ["the job's complete", "we got everything done", "nothing is left outstanding"]
        "no": ["the job isn't finished", "there's still work left", "we only got halfway"]
  requests:
    - names: [apply_permit, new_ptw]
      about: ["user wants a permit to work", "apply for authorisation of a hazardous job"]
      slots: [permit_type, plant_area, start_time, finish_time]
      say: ["contractor here, we need the go-ahead for a job", "can you write us up before we begin", "I was told I can't touch anything without paperwork.", "need sign-off for {permit_type}", "we want to work at the {plant_area} from {start_time}", "Requesting {permit_type} at the {plant_area}, {start_time} to {finish_time}.", "can we be authorised from {start_time} until {finish_time}?", "got some {permit_type} to do at the {plant_area}"]
      done: "Your permit for the {plant_area} is ready to sign."
    - names: [extend_permit, more_time]
      about: ["user wants a permit extended", "push back the expiry of a live permit"]
      slots: [permit_number, finish_time]
      say: ["we're going to overrun", "our ticket's about to lapse and we want to carry on", "can we have a bit longer", "stretch {permit_number} to {finish_time}", "could we keep going until {finish_time}?", "{permit_number} needs a later cutoff"]
      done: "{permit_number} now runs until {finish_time}."
    - names: [close_permit, hand_back]
      about: ["user wants to hand a permit back", "close out a permit"]
      slots: [permit_number, job_complete]
      say: ["I'd like to sign off our paperwork", "surrendering our ticket", "we're leaving site, take the permit back", "sign off {permit_number}", "returning {permit_number} to you", "you can take {permit_number} off the board"]
      done: "{permit_number} is closed."
  together: ["{start_time} till {finish_time}", "{permit_type}, {plant_area}", "{permit_number}, until {finish_time}", "done by {finish_time} if we begin at {start_time}", "it's {permit_type} over at the {plant_area}, starting {start_time}"]
  actions:
    - names: [gas_test, ask_atmosphere_check]
      about: ["user asks about gas testing", "who checks the atmosphere"]
      say: ["who does the gas test?", "will someone sniff the area first", "do we bring our own detector", "Is an oxygen reading taken every 2 hours?", "is the atmosphere checked", "has anyone looked for fumes"]
      reply: "Our operator tests before you begin."
    - names: [evacuation_rule, if_siren]
      about: ["user asks what to do in an evacuation", "question about the site siren"]
      say: ["what do we do in an evacuation?", "if the hooter goes do we just run", "what does the two-tone siren mean", "Should we down tools when everyone's ordered out?", "what's the drill if there's a fire", "how would we know to get out"]
      reply: "Stop work, make safe and go to the muster point."
    - names: [induction_validity, ask_induction]
      about: ["user asks if a site induction is needed", "whether an old induction is still valid"]
      say: ["do we need an induction?", "I watched the video in 2021, does that count", "must the new lad sit the safety film", "How long is my orientation good for?", "is my induction still valid", "is there a quiz before they let us in"]
      reply: "Inductions last one year."
    - names: [complain_bureaucracy, red_tape]
      about: ["user complains about bureaucracy", "grumble over the amount of red tape"]
      say: ["so much red tape", "the forms take longer than the job", "other plants don't make this fuss", "I spend my life signing things.", "this bureaucracy is ridiculous", "stood about till 10am last time waiting for a signature"]
      reply: "I understand. We try to keep it short."
  facts:
    - {names: [issuer, area_authority], about: ["person who issues the permit"], nouns: ["issuer's name", "area authority"], say: ["who countersigns it?", "who do I see at the permit hut"], value: "Hamid"}
    - {names: [control_room, extension], about: ["phone extension of the control room"], nouns: ["control room number", "control room extension"], say: ["how do I ring the control room?", "what do I dial for operations"], value: "extension 2200"}
    - {names: [required_ppe, minimum_kit], about: ["protective wear required"], nouns: ["PPE list", "required kit"], say: ["what do we have to wear?", "what PPE applies"], value: "helmet, goggles and flame-retardant overalls"}
  chatter: ["we're subbing for the main contractor", "this place is a maze", "we drove up this morning"]

- name: scrap_metal_merchant
  about: ["Sell factory scrap metal", "Buying desk at a metal recycling yard"]
  slots:
    - names: [metal, grade, scrap_type]
      about: ["kind of scrap metal", "grade being sold"]
      ask: ["What metal is it?", "Which grade have you got?"]
      listed:
        Bright Copper: ["bright copper", "copper", "stripped wire"]
        Steel Turnings: ["steel turnings", "turnings", "steel swarf"]
        Cast Iron: ["cast iron", "iron", "old iron castings"]
        Aluminium Offcuts: ["aluminium offcuts", "aluminum", "ally"]
        Lead: ["lead", "roof flashing"]
      say: ["it's {}", "we've a heap of {}", "the grade is {}", "I'm selling {}"]
      answers: ["{}, pretty clean", "nearly all {}"]
      changes: ["I've been out to look and the metal's {}"]
    - names: [kilos, weight, estimated_kg]
      about: ["estimated weight in kilograms", "how much scrap there is"]
      ask: ["Roughly how many kilos?", "What does it weigh?"]
      kind: number
      say: ["about {} kilos", "it weighs {} kg", "there's {} kilograms of it", "weight is around {}"]
      answers: ["at a guess {}", "our scales made it {}"]
      changes: ["we weighed it properly, {} kg"]
    - names: [yard_postcode, postcode, collect_from]
      about: ["postcode of the premises", "where the scrap is"]
      ask: ["What's your postcode?", "Where are you based?"]
      kind: postcode
      say: ["our postcode is {}", "the works is at {}", "we're based in {}", "come out to {}"]
      answers: ["{}, round the back", "satnav likes {}"]
      changes: ["it's at our other unit, postcode {}"]
    - names: [collection_day, date, when]
      about: ["day the yard's truck comes", "date of the visit"]
      ask: ["Which day shall we come?", "When do you want the truck?"]
      kind: date
      say: ["come {}", "send the truck {}", "we're ready for you {}", "{} is good for the wagon"]
      answers: ["{}, the yard's quiet then", "how about {}"]
      changes: ["we've stocktake then, come {}"]
      any: ["come whenever you're passing", "any day at all"]
    - names: [bin_type, container, skip_kind]
      about: ["type of scrap bin to leave on site", "which container is wanted"]
      ask: ["Which bin would you like?", "Stillage, lockable skip or roll-on?"]
      listed:
        stillage: ["stillage", "mesh cage", "forkliftable crate"]
        lockable_skip: ["lockable skip", "lockable one", "secure lidded one"]
        roll_on: ["roll-on", "roro", "roll-off dumpster"]
      say: ["leave us a {}", "we'd like a {}", "a {} would suit", "the bin should be a {}"]
      answers: ["a {} if you've one spare", "there's just room for a {}"]
      changes: ["make the bin a {} instead"]
  requests:
    - names: [sell_scrap, book_collection]
      about: ["user wants scrap collected and bought", "one-off collection of metal"]
      slots: [metal, kilos, yard_postcode, collection_day]
      say: ["we've a pile of old metal to get rid of", "will you come and buy our offcuts", "The corner of the workshop needs clearing, it's all metal.", "{kilos} kg of {metal} for you to fetch", "can you pick up a load {collection_day}?", "We have about {kilos} kilos of {metal} at {yard_postcode}, ready {collection_day}.", "want some {metal} taken away", "pickup from {yard_postcode} please"]
      done: "We'll collect {collection_day}."
    - names: [get_rate, todays_price]
      about: ["user wants today's price for a metal", "check what scrap is worth"]
      slots: [metal, kilos]
      say: ["what are you paying at the moment?", "how's the market", "just want a valuation", "what's {metal} fetching", "what would I get for {kilos} kilos of {metal}?", "value {kilos} kg for me"]
      done: "Today's rate for {metal} is on its way to you."
    - names: [request_bin, site_container]
      about: ["user wants a bin left on site", "set up a regular scrap container"]
      slots: [bin_type, yard_postcode, collection_day]
      say: ["can you leave us something to chuck it in", "we make scrap every day and need somewhere to put it", "I'd like a permanent receptacle here", "drop a {bin_type} at {yard_postcode}", "could we have a {bin_type} from {collection_day}?", "need an empty one left at {yard_postcode} {collection_day}"]
      done: "A bin will be left at {yard_postcode}."
  together: ["{metal}, {kilos} kg", "{yard_postcode}, {collection_day}", "a {bin_type}, {collection_day} ideally", "maybe {kilos} kilos, and we're at {yard_postcode}", "it's {metal}, about {kilos} kg, come {collection_day}"]
  actions:
    - names: [ask_sorting, must_separate]
      about: ["user asks if metals must be sorted", "question on separating grades"]
      say: ["do we have to sort it?", "can it all go in together", "is a mixed heap alright", "Is it worth splitting into 3 piles?", "should grades be separated", "do I need to go over it with a magnet"]
      reply: "Sorted metal earns more, but we take it mixed."
    - names: [ask_contamination, dirty_scrap]
      about: ["user asks about oily or painted scrap", "whether contamination matters"]
      say: ["does oil on it matter?", "some is covered in coolant, ok?", "must I hose it down first", "Is rust a problem?", "do you knock money off for contamination", "there's plastic stuck to bits of it, will you mind"]
      reply: "Drain any liquids. Paint and rust are fine."
    - names: [transfer_note, waste_paperwork]
      about: ["user asks for a waste transfer note", "wants proof of legal disposal"]
      say: ["do we get a waste transfer note?", "I need something for our ISO 14001 file", "will the driver leave a docket", "Can you give proof of disposal?", "our auditor wants a paper trail", "is there a receipt showing where it went"]
      reply: "The driver issues a transfer note every time."
    - names: [distrust_scales, doubt_weighing]
      about: ["user doubts the yard's scales", "concern about honest weighing"]
      say: ["how do I know your scales are honest?", "the last yard shorted us by 80 kilos", "can I watch it go over the bridge", "Is your equipment stamped by trading standards?", "I don't trust the weighing", "what stops you fiddling the figure"]
      reply: "Our weighbridge is certified and you can watch."
  facts:
    - {names: [carrier_licence, licence_no], about: ["the yard's waste carrier licence number"], nouns: ["carrier licence number", "registration number"], say: ["what's your licence number?", "what are you registered as"], value: "CB-49027"}
    - {names: [truck_reg, vehicle_plate], about: ["registration of the collecting truck"], nouns: ["truck's registration", "number plate"], say: ["what plate should security look for?", "which wagon's coming"], value: "YK21 SCR"}
    - {names: [buyer, yard_contact], about: ["buyer who handles the account"], nouns: ["buyer's name", "contact at the yard"], say: ["who am I dealing with?", "who do I ask for at your end"], value: "Lenny"}
  chatter: ["the proceeds go in the Christmas fund", "my predecessor never threw anything out", "we're a small machine shop"]
