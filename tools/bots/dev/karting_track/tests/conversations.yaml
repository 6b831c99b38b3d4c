name: checks a lap and wants to beat it
turns:
  - user: whats my pb? im apex_99 on the board
    state: {nickname: apex_99}
    user_actions: [lap_times, inform_nickname]
    selected: [best_lap]
  - user: i can beat that. book me a practice session
    state: {nickname: apex_99, format: practice}
    user_actions: [race, inform_format]
    selected: [request_drivers]
  - user: "1"
    state: {nickname: apex_99, format: practice, drivers: "1"}
    user_actions: [inform_drivers]
    selected: [offer_heat]
  - user: yup. do i need to bring my own lid
    state: {nickname: apex_99}
    user_actions: [affirm, ask_gear]
    selected: [gear, grid]
  - user: sweet ty
    state: {nickname: apex_99}
    user_actions: [thank]
    selected: [np]
---
name: a stag party
turns:
  - user: Alright, looking to get the lads on track tonight
    state: {}
    user_actions: [race]
    selected: [request_format]
  - user: The GP
    state: {format: grand prix}
    user_actions: [inform_format]
    selected: [request_drivers]
  - user: 12 of us but only 10 driving
    state: {format: grand prix, drivers: "10"}
    user_actions: [inform_drivers]
    selected: [request_nickname]
  - user: Stick me down as Captain Chaos
    state: {format: grand prix, drivers: "10", nickname: Captain Chaos}
    user_actions: [inform_nickname]
    selected: [offer_heat]
  - user: Might do. Are they properly quick or is it kiddie stuff?
    state: {format: grand prix, drivers: "10", nickname: Captain Chaos}
    user_actions: [ask_speed]
    selected: [speed, offer_heat]
  - user: No, swap it to the really long one where you race for hours
    state: {format: endurance, drivers: "10", nickname: Captain Chaos}
    user_actions: [negate, inform_format]
    selected: [offer_heat]
  - user: Done deal
    state: {nickname: Captain Chaos}
    user_actions: [affirm]
    selected: [grid]
  - user: Laters
    state: {nickname: Captain Chaos}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a forgotten nickname
turns:
  - user: hi
    state: {}
    user_actions: []
    selected: [menu]
  - user: the second thing
    state: {}
    user_actions: [lap_times]
    selected: [request_nickname]
  - user: i think it was Tess the Best
    heard: {nickname: Tess the Best}
    state: {}
    user_actions: [inform_nickname]
    selected: [request_nickname]
  - user: argh what did i put
    state: {}
    user_actions: []
    selected: [request_nickname]
  - user: try Turbo Tess
    state: {nickname: Turbo Tess}
    user_actions: [inform_nickname]
    selected: [best_lap]
  - user: yay thanks, bye!
    state: {nickname: Turbo Tess}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: too late for a school night
turns:
  - user: My daughter is ten and quite small for her age. Would she be allowed to drive?
    state: {}
    user_actions: [ask_height]
    selected: [height, menu]
  - user: She just scrapes in. I'd like to book for two, please.
    state: {drivers: two}
    user_actions: [race, inform_drivers]
    selected: [request_format]
  - user: Whatever's on next, we don't mind.
    state: {drivers: two, format: dontcare}
    user_actions: [inform_format]
    selected: [request_nickname]
  - user: She'd like to be Rocket. Are trainers and leggings all right?
    state: {drivers: two, format: dontcare, nickname: Rocket}
    user_actions: [inform_nickname, ask_gear]
    selected: [gear, offer_heat]
  - user: That's too late on a school night, so we'll leave it.
    state: {nickname: Rocket}
    user_actions: [negate]
    selected: [pass]
  - user: Thanks all the same.
    state: {nickname: Rocket}
    user_actions: [thank]
    selected: [np]
---
name: no drifting
turns:
  - user: can we book in, 3 drivers
    state: {drivers: "3"}
    user_actions: [race, inform_drivers]
    selected: [request_format]
  - user: drift challenge
    state: {drivers: "3"}
    user_actions: []
    selected: [request_format]
  - user: spirnt then
    state: {drivers: "3", format: sprint}
    user_actions: [inform_format]
    selected: [request_nickname]
  - user: how long do you boil an egg
    off_topic: true
    state: {drivers: "3", format: sprint}
    user_actions: []
    selected: [fallback, request_nickname]
  - user: slowcoach
    state: {drivers: "3", format: sprint, nickname: slowcoach}
    user_actions: [inform_nickname]
    selected: [offer_heat]
  - user: yes if you can squeeze in 4
    state: {drivers: "4", format: sprint, nickname: slowcoach}
    user_actions: [inform_drivers]
    selected: [offer_heat]
  - user: we'll take it
    state: {nickname: slowcoach}
    user_actions: [affirm]
    selected: [grid]
  - user: how quick did i go round last time
    state: {nickname: slowcoach}
    user_actions: [lap_times]
    selected: [best_lap]
---
name: settles an argument
turns:
  - user: Top speed of the karts? And is there an age limit?
    state: {}
    user_actions: [ask_speed, ask_height]
    selected: [height, speed, menu]
  - user: I was in on Sunday and lost my results printout, can you pull it up
    state: {}
    user_actions: [lap_times]
    selected: [request_nickname]
  - user: Nothing clever, just Dan
    state: {nickname: Dan}
    user_actions: [inform_nickname]
    selected: [best_lap]
  - user: Knew I'd beaten my brother. Cheers
    state: {nickname: Dan}
    user_actions: [thank]
    selected: [np]
  - user: Right I'm off
    state: {nickname: Dan}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a rematch in one message
turns:
  - user: book a sprint for 2 under Mad Maxine
    state: {format: sprint, drivers: "2", nickname: Mad Maxine}
    user_actions: [race, inform_format, inform_drivers, inform_nickname]
    selected: [offer_heat]
  - user: hmm cutting it fine, lemme check the bus
    state: {format: sprint, drivers: "2", nickname: Mad Maxine}
    user_actions: []
    selected: [offer_heat]
  - user: ok we can make that, yes
    state: {nickname: Mad Maxine}
    user_actions: [affirm]
    selected: [grid]
