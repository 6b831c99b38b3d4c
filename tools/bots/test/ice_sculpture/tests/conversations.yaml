name: a wedding
turns:
  - user: Hi, we'd love something in ice for our wedding on 7 December
    state: {event_date: 7 December}
    user_actions: [inform_event_date]
    selected: [request_subject]
  - user: Have you got pictures of ones you've done before?
    state: {event_date: 7 December}
    user_actions: [ask_portfolio]
    selected: [portfolio, request_subject]
  - user: Swans! Small enough to sit on the cake table
    state: {event_date: 7 December, subject: Swans, scale: tabletop}
    user_actions: [inform_subject, inform_scale]
    selected: [request_lighting]
  - user: Pink. And could the base say Amara & Joel
    state: {event_date: 7 December, subject: Swans, scale: tabletop, lighting: pink, inscription: Amara & Joel}
    user_actions: [inform_lighting, inform_inscription]
    selected: [request_venue]
  - user: Thornfield Manor, inside in the ballroom
    state: {event_date: 7 December, subject: Swans, scale: tabletop, lighting: pink, inscription: Amara & Joel, venue: Thornfield Manor, outdoors: no}
    user_actions: [inform_venue, inform_outdoors]
    selected: [request_setup_time]
  - user: Guests come through at 6pm so it needs to be there by 5pm
    state: {event_date: 7 December, subject: Swans, scale: tabletop, lighting: pink, inscription: Amara & Joel, venue: Thornfield Manor, outdoors: no, setup_time: 5pm}
    user_actions: [inform_setup_time]
    selected: [request_budget]
  - user: We've put aside £450
    state: {event_date: 7 December, subject: Swans, scale: tabletop, lighting: pink, inscription: Amara & Joel, venue: Thornfield Manor, outdoors: no, setup_time: 5pm, budget: £450}
    user_actions: [inform_budget]
    selected: [recap]
  - user: Yes please send it
    state: {event_date: 7 December, subject: Swans, scale: tabletop, lighting: pink, inscription: Amara & Joel, venue: Thornfield Manor, outdoors: no, setup_time: 5pm, budget: £450}
    user_actions: [affirm]
    selected: [send]
  - user: Thank you so much
    state: {event_date: 7 December, subject: Swans, scale: tabletop, lighting: pink, inscription: Amara & Joel, venue: Thornfield Manor, outdoors: no, setup_time: 5pm, budget: £450}
    user_actions: [thank]
    selected: [with_studio]
---
name: an event planner
turns:
  - user: Life-size polar bear, blue uplight, Meridian Hotel, 15 Jan, installed by 18:30.
    state: {scale: life size, subject: polar bear, lighting: blue, venue: Meridian Hotel, event_date: 15 Jan, setup_time: "18:30"}
    user_actions: [inform_scale, inform_subject, inform_lighting, inform_venue, inform_event_date, inform_setup_time]
    selected: [request_outdoors]
  - user: Yes, roof terrace. How many hours will we get out of it?
    state: {scale: life size, subject: polar bear, lighting: blue, venue: Meridian Hotel, event_date: 15 Jan, setup_time: "18:30", outdoors: yes}
    user_actions: [ask_melt, inform_outdoors]
    selected: [melt, request_budget]
  - user: £3k
    state: {scale: life size, subject: polar bear, lighting: blue, venue: Meridian Hotel, event_date: 15 Jan, setup_time: "18:30", outdoors: yes, budget: £3k}
    user_actions: [inform_budget]
    selected: [recap]
  - user: No - client has just moved it to 22 Jan.
    state: {scale: life size, subject: polar bear, lighting: blue, venue: Meridian Hotel, event_date: 22 Jan, setup_time: "18:30", outdoors: yes, budget: £3k}
    user_actions: [negate, inform_event_date]
    selected: [recap]
  - user: Also engrave "Northwind Turns Ten" on it.
    state: {scale: life size, subject: polar bear, lighting: blue, venue: Meridian Hotel, event_date: 22 Jan, setup_time: "18:30", outdoors: yes, budget: £3k, inscription: Northwind Turns Ten}
    user_actions: [inform_inscription]
    selected: [recap]
  - user: Good to go.
    state: {scale: life size, subject: polar bear, lighting: blue, venue: Meridian Hotel, event_date: 22 Jan, setup_time: "18:30", outdoors: yes, budget: £3k, inscription: Northwind Turns Ten}
    user_actions: [affirm]
    selected: [send]
---
name: a birthday surprise
turns:
  - user: can you do any shape
    state: {}
    user_actions: []
    selected: [request_subject]
  - user: motorbike
    state: {subject: motorbike}
    user_actions: [inform_subject]
    selected: [request_scale]
  - user: the middle size
    state: {subject: motorbike, scale: half height}
    user_actions: [inform_scale]
    selected: [request_lighting]
  - user: green
    state: {subject: motorbike, scale: half height}
    user_actions: []
    selected: [request_lighting]
  - user: meh you pick, not fussed
    state: {subject: motorbike, scale: half height, lighting: dontcare}
    user_actions: [inform_lighting]
    selected: [request_event_date]
  - user: march 30 at Rossi's Bar
    state: {subject: motorbike, scale: half height, lighting: dontcare, event_date: march 30, venue: Rossi's Bar}
    user_actions: [inform_event_date, inform_venue]
    selected: [request_setup_time]
  - user: "7"
    state: {subject: motorbike, scale: half height, lighting: dontcare, event_date: march 30, venue: Rossi's Bar, setup_time: "7"}
    user_actions: [inform_setup_time]
    selected: [request_outdoors]
  - user: no. is it gonna leak all over their floor
    state: {subject: motorbike, scale: half height, lighting: dontcare, event_date: march 30, venue: Rossi's Bar, setup_time: "7", outdoors: no}
    user_actions: [ask_melt, inform_outdoors]
    selected: [melt, request_budget]
  - user: 600 tops
    state: {subject: motorbike, scale: half height, lighting: dontcare, event_date: march 30, venue: Rossi's Bar, setup_time: "7", outdoors: no, budget: "600"}
    user_actions: [inform_budget]
    selected: [recap]
  - user: yeah send it
    state: {subject: motorbike, scale: half height, lighting: dontcare, event_date: march 30, venue: Rossi's Bar, setup_time: "7", outdoors: no, budget: "600"}
    user_actions: [affirm]
    selected: [send]
---
name: a college ball
turns:
  - user: Good afternoon, I'm treasurer of the summer ball at St Brannock's College and we should like a phoenix.
    state: {venue: St Brannock's College, subject: phoenix}
    user_actions: [inform_venue, inform_subject]
    selected: [request_scale]
  - user: Half height, with a warm orangey glow if you can.
    state: {venue: St Brannock's College, subject: phoenix, scale: half height, lighting: amber}
    user_actions: [inform_scale, inform_lighting]
    selected: [request_event_date]
  - user: 21 June. It will be out on the lawn.
    state: {venue: St Brannock's College, subject: phoenix, scale: half height, lighting: amber, event_date: 21 June, outdoors: yes}
    user_actions: [inform_event_date, inform_outdoors]
    selected: [request_setup_time]
  - user: Do you happen to know a good mnemonic for the cranial nerves?
    off_topic: true
    state: {venue: St Brannock's College, subject: phoenix, scale: half height, lighting: amber, event_date: 21 June, outdoors: yes}
    user_actions: []
    selected: [fallback, request_setup_time]
  - user: Worth asking. Eight o'clock, and we have 900 pounds.
    state: {venue: St Brannock's College, subject: phoenix, scale: half height, lighting: amber, event_date: 21 June, outdoors: yes, setup_time: Eight o'clock, budget: 900 pounds}
    user_actions: [inform_setup_time, inform_budget]
    selected: [recap]
  - user: No, don't send it yet.
    state: {venue: St Brannock's College, subject: phoenix, scale: half height, lighting: amber, event_date: 21 June, outdoors: yes, setup_time: Eight o'clock, budget: 900 pounds}
    user_actions: [negate]
    selected: [revise]
  - user: The committee has cut me to 500 pounds, so it had better be the tabletop size.
    state: {venue: St Brannock's College, subject: phoenix, scale: tabletop, lighting: amber, event_date: 21 June, outdoors: yes, setup_time: Eight o'clock, budget: 500 pounds}
    user_actions: [inform_budget, inform_scale]
    selected: [recap]
  - user: Yes, send that.
    state: {venue: St Brannock's College, subject: phoenix, scale: tabletop, lighting: amber, event_date: 21 June, outdoors: yes, setup_time: Eight o'clock, budget: 500 pounds}
    user_actions: [affirm]
    selected: [send]
  - user: Thanks awfully. Bye.
    state: {venue: St Brannock's College, subject: phoenix, scale: tabletop, lighting: amber, event_date: 21 June, outdoors: yes, setup_time: Eight o'clock, budget: 500 pounds}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: only browsing
turns:
  - user: thinking about a dolphin for my mums party, no lights or anything
    state: {subject: dolphin, lighting: unlit}
    user_actions: [inform_subject, inform_lighting]
    selected: [request_scale]
  - user: errr
    state: {subject: dolphin, lighting: unlit}
    user_actions: []
    selected: [request_scale]
  - user: is there an instagram or something where i can see what the sizes look like
    state: {subject: dolphin, lighting: unlit}
    user_actions: [ask_portfolio]
    selected: [portfolio, request_scale]
  - user: ooh actually the seahorse is nicer, do that
    state: {subject: seahorse, lighting: unlit}
    user_actions: [inform_subject]
    selected: [request_scale]
  - user: would it survive a whole afternoon
    state: {subject: seahorse, lighting: unlit}
    user_actions: [ask_melt]
    selected: [melt, request_scale]
  - user: ok gonna talk to my sister first, bye
    state: {subject: seahorse, lighting: unlit}
    user_actions: [goodbye]
    selected: [goodbye]
