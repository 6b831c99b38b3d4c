name: one answer at a time
turns:
  - user: Good afternoon, have you a berth for a visiting yacht?
    state: {}
    user_actions: []
    selected: [request_vessel_name]
  - user: Second Wind
    state: {vessel_name: Second Wind}
    user_actions: [inform_vessel_name]
    selected: [request_length]
  - user: 11.4 m
    state: {vessel_name: Second Wind, length: 11.4 m}
    user_actions: [inform_length]
    selected: [request_draft]
  - user: 1.9 m
    state: {vessel_name: Second Wind, length: 11.4 m, draft: 1.9 m}
    user_actions: [inform_draft]
    selected: [request_arrival_date]
  - user: We'll come in on 6 July and be off again on 9 July
    state: {vessel_name: Second Wind, length: 11.4 m, draft: 1.9 m, arrival_date: 6 July, departure_date: 9 July}
    user_actions: [inform_arrival_date, inform_departure_date]
    selected: [request_shore_power]
  - user: Yes please
    state: {vessel_name: Second Wind, length: 11.4 m, draft: 1.9 m, arrival_date: 6 July, departure_date: 9 July, shore_power: "yes"}
    user_actions: [inform_shore_power]
    selected: [confirm_berth]
  - user: Yes please
    state: {vessel_name: Second Wind, length: 11.4 m, draft: 1.9 m, arrival_date: 6 July, departure_date: 9 July, shore_power: "yes"}
    user_actions: [affirm]
    selected: [reserve_berth]
  - user: Thank you kindly
    state: {vessel_name: Second Wind, length: 11.4 m, draft: 1.9 m, arrival_date: 6 July, departure_date: 9 July, shore_power: "yes"}
    user_actions: [thank]
    selected: [fair_winds]
---
name: radio manners
turns:
  - user: This is motor yacht Osprey, 42 ft, draws 4 ft, need a slip Friday through Monday
    state: {vessel_name: Osprey, length: 42 ft, draft: 4 ft, arrival_date: Friday, departure_date: Monday}
    user_actions: [inform_vessel_name, inform_length, inform_draft, inform_arrival_date, inform_departure_date]
    selected: [request_shore_power]
  - user: Gotta plug in to run the A/C. Can I top off my tanks there?
    state: {vessel_name: Osprey, length: 42 ft, draft: 4 ft, arrival_date: Friday, departure_date: Monday, shore_power: "yes"}
    user_actions: [inform_shore_power, ask_fuel]
    selected: [tell_fuel, confirm_berth]
  - user: Negative, we'll be pulling out Tuesday
    state: {vessel_name: Osprey, length: 42 ft, draft: 4 ft, arrival_date: Friday, departure_date: Tuesday, shore_power: "yes"}
    user_actions: [negate, inform_departure_date]
    selected: [confirm_berth]
  - user: Affirmative
    state: {vessel_name: Osprey, length: 42 ft, draft: 4 ft, arrival_date: Friday, departure_date: Tuesday, shore_power: "yes"}
    user_actions: [affirm]
    selected: [reserve_berth]
  - user: What channel do I hail you on?
    state: {vessel_name: Osprey, length: 42 ft, draft: 4 ft, arrival_date: Friday, departure_date: Tuesday, shore_power: "yes"}
    user_actions: [ask_radio]
    selected: [tell_radio]
  - user: So long
    state: {vessel_name: Osprey, length: 42 ft, draft: 4 ft, arrival_date: Friday, departure_date: Tuesday, shore_power: "yes"}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a Dutch skipper answers out of order
turns:
  - user: Hallo, we arrive tomorrow from IJmuiden. What is the price for one night?
    state: {arrival_date: tomorrow}
    user_actions: [inform_arrival_date, ask_rates]
    selected: [tell_rates, request_vessel_name]
  - user: The ship is called Zeemeeuw
    state: {arrival_date: tomorrow, vessel_name: Zeemeeuw}
    user_actions: [inform_vessel_name]
    selected: [request_length]
  - user: The keel goes 2.1 meters deep, the length I must look up
    state: {arrival_date: tomorrow, vessel_name: Zeemeeuw, draft: 2.1 meters}
    user_actions: [inform_draft]
    selected: [request_length]
  - user: In the papers it says 12 meters
    state: {arrival_date: tomorrow, vessel_name: Zeemeeuw, draft: 2.1 meters, length: 12 meters}
    user_actions: [inform_length]
    selected: [request_departure_date]
  - user: Sunday
    state: {arrival_date: tomorrow, vessel_name: Zeemeeuw, draft: 2.1 meters, length: 12 meters, departure_date: Sunday}
    user_actions: [inform_departure_date]
    selected: [request_shore_power]
  - user: Our solar panels make all that we need
    state: {arrival_date: tomorrow, vessel_name: Zeemeeuw, draft: 2.1 meters, length: 12 meters, departure_date: Sunday, shore_power: "no"}
    user_actions: [inform_shore_power]
    selected: [confirm_berth]
  - user: Yes, all is right
    state: {arrival_date: tomorrow, vessel_name: Zeemeeuw, draft: 2.1 meters, length: 12 meters, departure_date: Sunday, shore_power: "no"}
    user_actions: [affirm]
    selected: [reserve_berth]
---
name: the weather moves the arrival
turns:
  - user: berth for Kittiwake pls, in 3 aug out 10 aug
    state: {vessel_name: Kittiwake, arrival_date: 3 aug, departure_date: 10 aug}
    user_actions: [inform_vessel_name, inform_arrival_date, inform_departure_date]
    selected: [request_length]
  - user: loa 28ft draught 5ft
    state: {vessel_name: Kittiwake, arrival_date: 3 aug, departure_date: 10 aug, length: 28ft, draft: 5ft}
    user_actions: [inform_length, inform_draft]
    selected: [request_shore_power]
  - user: nope
    state: {vessel_name: Kittiwake, arrival_date: 3 aug, departure_date: 10 aug, length: 28ft, draft: 5ft, shore_power: "no"}
    user_actions: [inform_shore_power]
    selected: [confirm_berth]
  - user: ah no dont book that
    state: {vessel_name: Kittiwake, arrival_date: 3 aug, departure_date: 10 aug, length: 28ft, draft: 5ft, shore_power: "no"}
    user_actions: [negate]
    selected: [ask_correction]
  - user: gale coming so we wont reach you till 5 aug
    state: {vessel_name: Kittiwake, arrival_date: 5 aug, departure_date: 10 aug, length: 28ft, draft: 5ft, shore_power: "no"}
    user_actions: [inform_arrival_date]
    selected: [confirm_berth]
  - user: depends what its going to cost me
    state: {vessel_name: Kittiwake, arrival_date: 5 aug, departure_date: 10 aug, length: 28ft, draft: 5ft, shore_power: "no"}
    user_actions: [ask_rates]
    selected: [tell_rates, confirm_berth]
  - user: ok reserve it
    state: {vessel_name: Kittiwake, arrival_date: 5 aug, departure_date: 10 aug, length: 28ft, draft: 5ft, shore_power: "no"}
    user_actions: [affirm]
    selected: [reserve_berth]
---
name: only asking
turns:
  - user: Kia ora
    state: {}
    user_actions: []
    selected: [request_vessel_name]
  - user: Before I commit, what are your fees and do you sell diesel?
    state: {}
    user_actions: [ask_rates, ask_fuel]
    selected: [tell_rates, tell_fuel, request_vessel_name]
  - user: Can you help me reset my Netflix password?
    off_topic: true
    state: {}
    user_actions: []
    selected: [fallback, request_vessel_name]
  - user: Ha, worth a try. She's Tui
    state: {vessel_name: Tui}
    user_actions: [inform_vessel_name]
    selected: [request_length]
  - user: I'll have to measure and come back to you. Bye for now
    state: {vessel_name: Tui}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a borrowed boat
turns:
  - user: I'm bringing my brother's boat round on Saturday and we'll need an electric hookup
    state: {arrival_date: Saturday, shore_power: "yes"}
    user_actions: [inform_arrival_date, inform_shore_power]
    selected: [request_vessel_name]
  - user: Lady Margret
    state: {arrival_date: Saturday, shore_power: "yes", vessel_name: Lady Margret}
    user_actions: [inform_vessel_name]
    selected: [request_length]
  - user: Sorry, that should read Lady Margaret. She's 9 metres
    state: {arrival_date: Saturday, shore_power: "yes", vessel_name: Lady Margaret, length: 9 metres}
    user_actions: [inform_vessel_name, inform_length]
    selected: [request_draft]
  - user: Erm, one moment, I'm texting him
    state: {arrival_date: Saturday, shore_power: "yes", vessel_name: Lady Margaret, length: 9 metres}
    user_actions: []
    selected: [request_draft]
  - user: He says 80 cm, and he wants her gone from yours on Wednesday
    state: {arrival_date: Saturday, shore_power: "yes", vessel_name: Lady Margaret, length: 9 metres, draft: 80 cm, departure_date: Wednesday}
    user_actions: [inform_draft, inform_departure_date]
    selected: [confirm_berth]
  - user: Spot on, thanks
    state: {arrival_date: Saturday, shore_power: "yes", vessel_name: Lady Margaret, length: 9 metres, draft: 80 cm, departure_date: Wednesday}
    user_actions: [affirm, thank]
    selected: [reserve_berth]
