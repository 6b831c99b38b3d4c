name: one answer at a time
turns:
  - user: I need a fishing license
    state: {}
    user_actions: []
    selected: [request_water]
  - user: Lake Orrin
    state: {water: Lake Orrin}
    user_actions: [inform_water]
    selected: [request_term]
  - user: What do they run, price wise?
    state: {water: Lake Orrin}
    user_actions: [ask_fee]
    selected: [tell_fee, request_term]
  - user: Might as well get the one that lasts till the fishing closes in the fall
    state: {water: Lake Orrin, term: season}
    user_actions: [inform_term]
    selected: [request_start_date]
  - user: May 3rd
    state: {water: Lake Orrin, term: season, start_date: May 3rd}
    user_actions: [inform_start_date]
    selected: [request_rods]
  - user: "2"
    state: {water: Lake Orrin, term: season, start_date: May 3rd, rods: "2"}
    user_actions: [inform_rods]
    selected: [request_age]
  - user: "61"
    state: {water: Lake Orrin, term: season, start_date: May 3rd, rods: "2", age: "61"}
    user_actions: [inform_age]
    selected: [request_email]
  - user: walt.hendry@example.com
    state: {water: Lake Orrin, term: season, start_date: May 3rd, rods: "2", age: "61", email: walt.hendry@example.com}
    user_actions: [inform_email]
    selected: [confirm]
  - user: Yes sir
    state: {}
    user_actions: [affirm]
    selected: [issue]
  - user: Much obliged
    state: {}
    user_actions: [thank]
    selected: [sign_off]
---
name: too many rods
turns:
  - user: week permit for Heron Mere starting friday, 5 rods
    heard: {term: week, water: Heron Mere, start_date: friday, rods: "5"}
    state: {term: week, water: Heron Mere, start_date: friday}
    user_actions: [inform_term, inform_water, inform_start_date, inform_rods]
    selected: [request_rods]
  - user: ugh fine 3. am i ok using maggots and sweetcorn?
    state: {term: week, water: Heron Mere, start_date: friday, rods: "3"}
    user_actions: [inform_rods, ask_bait_rules]
    selected: [tell_bait_rules, request_age]
  - user: 34, carpdaz88@example.com
    state: {term: week, water: Heron Mere, start_date: friday, rods: "3", age: "34", email: carpdaz88@example.com}
    user_actions: [inform_age, inform_email]
    selected: [confirm]
  - user: how much is that gonna set me back
    state: {term: week, water: Heron Mere, start_date: friday, rods: "3", age: "34", email: carpdaz88@example.com}
    user_actions: [ask_fee]
    selected: [tell_fee, confirm]
  - user: go on then
    state: {}
    user_actions: [affirm]
    selected: [issue]
---
name: a parent buys for a child
turns:
  - user: Kia ora, my son is 13 and wants to try for trout at Kettle Creek tomorrow
    state: {age: "13", water: Kettle Creek, start_date: tomorrow}
    user_actions: [inform_age, inform_water, inform_start_date]
    selected: [request_term]
  - user: Just the 24 hours, he'll probably be bored by lunch
    state: {age: "13", water: Kettle Creek, start_date: tomorrow, term: day}
    user_actions: [inform_term]
    selected: [request_rods]
  - user: If he does catch any, is he allowed to bring them all home?
    state: {age: "13", water: Kettle Creek, start_date: tomorrow, term: day}
    user_actions: [ask_catch_limit]
    selected: [tell_catch_limit, request_rods]
  - user: He only owns one rod
    state: {age: "13", water: Kettle Creek, start_date: tomorrow, term: day, rods: one}
    user_actions: [inform_rods]
    selected: [request_email]
  - user: Send it to me, aroha.pene@example.com
    state: {age: "13", water: Kettle Creek, start_date: tomorrow, term: day, rods: one, email: aroha.pene@example.com}
    user_actions: [inform_email]
    selected: [confirm]
  - user: Oops, no
    state: {age: "13", water: Kettle Creek, start_date: tomorrow, term: day, rods: one, email: aroha.pene@example.com}
    user_actions: [negate]
    selected: [ask_correction]
  - user: I don't use that address any more, it should be a.pene@example.com
    state: {age: "13", water: Kettle Creek, start_date: tomorrow, term: day, rods: one, email: a.pene@example.com}
    user_actions: [inform_email]
    selected: [confirm]
  - user: Sweet as, go ahead
    state: {}
    user_actions: [affirm]
    selected: [issue]
---
name: a tourist changes lakes
turns:
  - user: Hello. What is the price of the permit and is there a minimum size for the fishes?
    state: {}
    user_actions: [ask_fee, ask_catch_limit]
    selected: [tell_fee, tell_catch_limit, request_water]
  - user: We are staying seven days so I take it for this long
    state: {term: week}
    user_actions: [inform_term]
    selected: [request_water]
  - user: Silver Tarn, from 18 July
    state: {term: week, water: Silver Tarn, start_date: 18 July}
    user_actions: [inform_water, inform_start_date]
    selected: [request_rods]
  - user: Sorry, my wife says that is too far from the hotel. Better Loch Avery
    state: {term: week, water: Loch Avery, start_date: 18 July}
    user_actions: [inform_water]
    selected: [request_rods]
  - user: Do you know how I can change the language on my rental car?
    off_topic: true
    state: {term: week, water: Loch Avery, start_date: 18 July}
    user_actions: []
    selected: [fallback, request_rods]
  - user: Two rods, and I am 47. Mail is u.brandstetter@example.com
    state: {term: week, water: Loch Avery, start_date: 18 July, rods: Two, age: "47", email: u.brandstetter@example.com}
    user_actions: [inform_rods, inform_age, inform_email]
    selected: [confirm]
  - user: One moment, I check with her
    state: {term: week, water: Loch Avery, start_date: 18 July, rods: Two, age: "47", email: u.brandstetter@example.com}
    user_actions: []
    selected: [confirm]
  - user: Yes, it is fine like this
    state: {}
    user_actions: [affirm]
    selected: [issue]
  - user: Thanks and goodbye
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: wants a term that is not sold
turns:
  - user: can i get a permit for Blackwater Reservoir
    state: {water: Blackwater Reservoir}
    user_actions: [inform_water]
    selected: [request_term]
  - user: lifetime
    state: {water: Blackwater Reservoir}
    user_actions: []
    selected: [request_term]
  - user: seaosn then
    state: {water: Blackwater Reservoir, term: season}
    user_actions: [inform_term]
    selected: [request_start_date]
  - user: is it fly only up there or can i spin
    state: {water: Blackwater Reservoir, term: season}
    user_actions: [ask_bait_rules]
    selected: [tell_bait_rules, request_start_date]
  - user: hmm need to look at my roster first
    state: {water: Blackwater Reservoir, term: season}
    user_actions: []
    selected: [request_start_date]
  - user: ill come back to it later, cya
    state: {water: Blackwater Reservoir, term: season}
    user_actions: [goodbye]
    selected: [goodbye]
