name: a daughter's wedding
turns:
  - user: "Hello! Our daughter got engaged at Christmas and I've been put in charge of the tent, heaven help us"
    state: {}
    user_actions: []
    selected: [request_structure]
  - user: "She's set on the old-fashioned sort, with guy ropes and the big masts up the middle"
    state: {structure: "traditional pole"}
    user_actions: [inform_structure]
    selected: [request_event_date]
  - user: "Church is at St Anne's on 12 July, then everyone walks over to Glebe Farm for the party"
    state: {structure: "traditional pole", event_date: "12 July", site: "Glebe Farm"}
    user_actions: [inform_event_date, inform_site]
    selected: [request_seated_guests]
  - user: "110 for the meal, and another 45 turning up after dinner"
    state: {structure: "traditional pole", event_date: "12 July", site: "Glebe Farm", seated_guests: "110", evening_guests: "45"}
    user_actions: [inform_seated_guests, inform_evening_guests]
    selected: [request_dance_floor]
  - user: "Well, the ceilidh band would be wasted without one"
    state: {structure: "traditional pole", event_date: "12 July", site: "Glebe Farm", seated_guests: "110", evening_guests: "45", dance_floor: "yes"}
    user_actions: [inform_dance_floor]
    selected: [request_heating]
  - user: "In July? We'd roast. You can send the figures to m.harcourt@example.com"
    state: {structure: "traditional pole", event_date: "12 July", site: "Glebe Farm", seated_guests: "110", evening_guests: "45", dance_floor: "yes", heating: "no", email: "m.harcourt@example.com"}
    user_actions: [inform_heating, inform_email]
    selected: [review]
  - user: "That's the lot, fire away"
    state: {}
    user_actions: [affirm]
    selected: [send_quote]
---
name: a company dinner
turns:
  - user: "Quote please: aluminium frame marquee with no poles inside, Denby Showground, 3 October, 220 seated. Heaters yes, dance floor no. We can't go above £9,000."
    state: {structure: "clearspan", site: "Denby Showground", event_date: "3 October", seated_guests: "220", heating: "yes", dance_floor: "no", budget: "£9,000"}
    user_actions: [inform_structure, inform_site, inform_event_date, inform_seated_guests, inform_heating, inform_dance_floor, inform_budget]
    selected: [request_email]
  - user: "events@norvale.example. How far ahead would your crew need to get on to the field?"
    state: {structure: "clearspan", site: "Denby Showground", event_date: "3 October", seated_guests: "220", heating: "yes", dance_floor: "no", budget: "£9,000", email: "events@norvale.example"}
    user_actions: [ask_setup, inform_email]
    selected: [setup, review]
  - user: "No, 220 was last year's figure. It's 185."
    state: {structure: "clearspan", site: "Denby Showground", event_date: "3 October", seated_guests: "185", heating: "yes", dance_floor: "no", budget: "£9,000", email: "events@norvale.example"}
    user_actions: [negate, inform_seated_guests]
    selected: [review]
  - user: "Yes, send it, thanks"
    state: {}
    user_actions: [affirm, thank]
    selected: [send_quote]
  - user: "One more thing, there are no loos on site. Can you help with that?"
    state: {}
    user_actions: [ask_toilets]
    selected: [toilets]
---
name: a fortieth on a clifftop
turns:
  - user: "after one of those pointy wigwam things for my 40th. its on a clifftop tho, would it blow away"
    state: {structure: "tipi"}
    user_actions: [ask_wind, inform_structure]
    selected: [wind, request_event_date]
  - user: "hang on, just checking with my sister"
    state: {structure: "tipi"}
    user_actions: []
    selected: [request_event_date]
  - user: "bday is the 6th but the party's 9 may, at Gull Point Campsite. thirty of us eating"
    state: {structure: "tipi", event_date: "9 may", site: "Gull Point Campsite", seated_guests: "thirty"}
    user_actions: [inform_event_date, inform_site, inform_seated_guests]
    selected: [request_dance_floor]
  - user: "nah we'll dance on the grass, but def want something to keep the chill off"
    state: {structure: "tipi", event_date: "9 may", site: "Gull Point Campsite", seated_guests: "thirty", dance_floor: "no", heating: "yes"}
    user_actions: [inform_dance_floor, inform_heating]
    selected: [request_email]
  - user: "jojo84@example.org"
    state: {structure: "tipi", event_date: "9 may", site: "Gull Point Campsite", seated_guests: "thirty", dance_floor: "no", heating: "yes", email: "jojo84@example.org"}
    user_actions: [inform_email]
    selected: [review]
  - user: "hmm dont send it like that"
    state: {structure: "tipi", event_date: "9 may", site: "Gull Point Campsite", seated_guests: "thirty", dance_floor: "no", heating: "yes", email: "jojo84@example.org"}
    user_actions: [negate]
    selected: [amend]
  - user: "swap the tipi for the stretchy bedouin canopy, and put down that 2 grand is my limit"
    state: {structure: "stretch tent", event_date: "9 may", site: "Gull Point Campsite", seated_guests: "thirty", dance_floor: "no", heating: "yes", email: "jojo84@example.org", budget: "2 grand"}
    user_actions: [inform_structure, inform_budget]
    selected: [review]
---
name: a village supper, not yet settled
turns:
  - user: "Do you do yurts?"
    state: {}
    user_actions: []
    selected: [request_structure]
  - user: "Never mind, any style will do so long as it covers 70 people at tables"
    state: {structure: "dontcare", seated_guests: "70"}
    user_actions: [inform_structure, inform_seated_guests]
    selected: [request_event_date]
  - user: "By the way, who won the snooker last night?"
    off_topic: true
    state: {structure: "dontcare", seated_guests: "70"}
    user_actions: []
    selected: [fallback, request_event_date]
  - user: "The committee hasn't fixed a day. If it pours, will we stay dry in there? And do you supply portaloos?"
    state: {structure: "dontcare", seated_guests: "70"}
    user_actions: [ask_wind, ask_toilets]
    selected: [wind, toilets, request_event_date]
  - user: "Much obliged. I'll be back after our meeting, cheerio"
    state: {structure: "dontcare", seated_guests: "70"}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: an anniversary with second thoughts
turns:
  - user: "We'd like a stretch tent at Orchard House on August 23rd, sit-down lunch for 60, with somewhere to dance"
    state: {structure: "stretch tent", site: "Orchard House", event_date: "August 23rd", seated_guests: "60", dance_floor: "yes"}
    user_actions: [inform_structure, inform_site, inform_event_date, inform_seated_guests, inform_dance_floor]
    selected: [request_heating]
  - user: "No thanks"
    state: {structure: "stretch tent", site: "Orchard House", event_date: "August 23rd", seated_guests: "60", dance_floor: "yes", heating: "no"}
    user_actions: [inform_heating]
    selected: [request_email]
  - user: "It's priya.nair@example.net. Oh, and 25 neighbours are joining just for the evening"
    state: {structure: "stretch tent", site: "Orchard House", event_date: "August 23rd", seated_guests: "60", dance_floor: "yes", heating: "no", email: "priya.nair@example.net", evening_guests: "25"}
    user_actions: [inform_email, inform_evening_guests]
    selected: [review]
  - user: "Yes, but put the heaters in after all, Mum feels the cold"
    state: {structure: "stretch tent", site: "Orchard House", event_date: "August 23rd", seated_guests: "60", dance_floor: "yes", heating: "yes", email: "priya.nair@example.net", evening_guests: "25"}
    user_actions: [inform_heating]
    selected: [review]
  - user: "Before you do, are we expected to put it up ourselves?"
    state: {structure: "stretch tent", site: "Orchard House", event_date: "August 23rd", seated_guests: "60", dance_floor: "yes", heating: "yes", email: "priya.nair@example.net", evening_guests: "25"}
    user_actions: [ask_setup]
    selected: [setup, review]
  - user: "What a relief. Go ahead"
    state: {}
    user_actions: [affirm]
    selected: [send_quote]
