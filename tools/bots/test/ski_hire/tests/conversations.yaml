name: never been on snow
turns:
  - user: hey, going on my first ever ski trip and need to rent skis. never even seen a mountain
    state: {equipment: skis, level: beginner}
    user_actions: [inform_equipment, inform_level]
    selected: [request_height]
  - user: 5'6"
    state: {equipment: skis, level: beginner, height: 5'6"}
    user_actions: [inform_height]
    selected: [request_weight]
  - user: rude haha. 140 lbs
    state: {equipment: skis, level: beginner, height: 5'6", weight: 140 lbs}
    user_actions: [inform_weight]
    selected: [request_shoe_size]
  - user: "8"
    state: {equipment: skis, level: beginner, height: 5'6", weight: 140 lbs, shoe_size: "8"}
    user_actions: [inform_shoe_size]
    selected: [request_pickup_day]
  - user: what if i snap one, do i have to buy it
    state: {equipment: skis, level: beginner, height: 5'6", weight: 140 lbs, shoe_size: "8"}
    user_actions: [ask_insurance]
    selected: [insurance, request_pickup_day]
  - user: phew. Feb 10 to Feb 15
    state: {equipment: skis, level: beginner, height: 5'6", weight: 140 lbs, shoe_size: "8", pickup_day: Feb 10, return_day: Feb 15}
    user_actions: [inform_pickup_day, inform_return_day]
    selected: [request_helmet]
  - user: oh god yes
    state: {equipment: skis, level: beginner, height: 5'6", weight: 140 lbs, shoe_size: "8", pickup_day: Feb 10, return_day: Feb 15, helmet: yes}
    user_actions: [inform_helmet]
    selected: [review]
  - user: looks good
    state: {}
    user_actions: [affirm]
    selected: [reserve]
  - user: tysm
    state: {}
    user_actions: [thank]
    selected: [enjoy]
---
name: everything in one line
turns:
  - user: Snowboard, expert, 182cm, 79kg, boots 44. Sat-Tue. Have my own helmet.
    state: {equipment: snowboard, level: expert, height: 182cm, weight: 79kg, shoe_size: "44", pickup_day: Sat, return_day: Tue, helmet: no}
    user_actions: [inform_equipment, inform_level, inform_height, inform_weight, inform_shoe_size, inform_pickup_day, inform_return_day, inform_helmet]
    selected: [review]
  - user: No, returning Wed
    state: {equipment: snowboard, level: expert, height: 182cm, weight: 79kg, shoe_size: "44", pickup_day: Sat, return_day: Wed, helmet: no}
    user_actions: [negate, inform_return_day]
    selected: [review]
  - user: Earliest I can collect in the morning?
    state: {equipment: snowboard, level: expert, height: 182cm, weight: 79kg, shoe_size: "44", pickup_day: Sat, return_day: Wed, helmet: no}
    user_actions: [ask_hours]
    selected: [hours, review]
  - user: Ok reserve it
    state: {}
    user_actions: [affirm]
    selected: [reserve]
---
name: two riders, one after the other
turns:
  - user: Buongiorno, I would like a board for my daughter and after something for me
    state: {equipment: snowboard}
    user_actions: [inform_equipment]
    selected: [request_level]
  - user: She is not new but not a champion, in the middle
    state: {equipment: snowboard, level: intermediate}
    user_actions: [inform_level]
    selected: [request_height]
  - user: She is 41 kg and 150 cm
    state: {equipment: snowboard, level: intermediate, weight: 41 kg, height: 150 cm}
    user_actions: [inform_weight, inform_height]
    selected: [request_shoe_size]
  - user: Last year 35, now she wears 37
    state: {equipment: snowboard, level: intermediate, weight: 41 kg, height: 150 cm, shoe_size: "37"}
    user_actions: [inform_shoe_size]
    selected: [request_pickup_day]
  - user: We arrive 27 December
    state: {equipment: snowboard, level: intermediate, weight: 41 kg, height: 150 cm, shoe_size: "37", pickup_day: 27 December}
    user_actions: [inform_pickup_day]
    selected: [request_return_day]
  - user: 2 January. And put the helmet also
    state: {equipment: snowboard, level: intermediate, weight: 41 kg, height: 150 cm, shoe_size: "37", pickup_day: 27 December, return_day: 2 January, helmet: yes}
    user_actions: [inform_return_day, inform_helmet]
    selected: [review]
  - user: Perfect, confirm
    state: {}
    user_actions: [affirm]
    selected: [reserve]
  - user: Now for me, skis. I was instructor for twenty years so the top level
    state: {equipment: skis, level: expert}
    user_actions: [inform_equipment, inform_level]
    selected: [request_height]
  - user: Ah the train is entering in a tunnel, I will finish tomorrow. Ciao
    state: {equipment: skis, level: expert}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: wanted a sledge
turns:
  - user: What are your prices like and what time do you shut?
    state: {}
    user_actions: [ask_rates, ask_hours]
    selected: [rates, hours, request_equipment]
  - user: I was after a toboggan really
    state: {}
    user_actions: []
    selected: [request_equipment]
  - user: Oh go on, I'll try skiing. Put me down as a novice
    state: {equipment: skis, level: beginner}
    user_actions: [inform_equipment, inform_level]
    selected: [request_height]
  - user: About 6 foot, and 14 stone on a good day
    state: {equipment: skis, level: beginner, height: 6 foot, weight: 14 stone}
    user_actions: [inform_height, inform_weight]
    selected: [request_shoe_size]
  - user: Can you recommend a good podcast for the drive?
    off_topic: true
    state: {equipment: skis, level: beginner, height: 6 foot, weight: 14 stone}
    user_actions: []
    selected: [fallback, request_shoe_size]
  - user: 11. I'll drop them back on Sunday
    state: {equipment: skis, level: beginner, height: 6 foot, weight: 14 stone, shoe_size: "11", return_day: Sunday}
    user_actions: [inform_shoe_size, inform_return_day]
    selected: [request_pickup_day]
  - user: tomorrow
    state: {equipment: skis, level: beginner, height: 6 foot, weight: 14 stone, shoe_size: "11", return_day: Sunday, pickup_day: tomorrow}
    user_actions: [inform_pickup_day]
    selected: [request_helmet]
  - user: No thanks
    state: {equipment: skis, level: beginner, height: 6 foot, weight: 14 stone, shoe_size: "11", return_day: Sunday, pickup_day: tomorrow, helmet: no}
    user_actions: [inform_helmet]
    selected: [review]
  - user: Hmm, no, don't reserve that
    state: {equipment: skis, level: beginner, height: 6 foot, weight: 14 stone, shoe_size: "11", return_day: Sunday, pickup_day: tomorrow, helmet: no}
    user_actions: [negate]
    selected: [amend]
  - user: The wife says I'm wearing a helmet
    state: {equipment: skis, level: beginner, height: 6 foot, weight: 14 stone, shoe_size: "11", return_day: Sunday, pickup_day: tomorrow, helmet: yes}
    user_actions: [inform_helmet]
    selected: [review]
  - user: Yes that's it
    state: {}
    user_actions: [affirm]
    selected: [reserve]
---
name: switches sport
turns:
  - user: need skis thursday thru monday
    state: {equipment: skis, pickup_day: thursday, return_day: monday}
    user_actions: [inform_equipment, inform_pickup_day, inform_return_day]
    selected: [request_level]
  - user: intermediat
    state: {equipment: skis, pickup_day: thursday, return_day: monday, level: intermediate}
    user_actions: [inform_level]
    selected: [request_height]
  - user: 1.68m 63 kilos size 39
    state: {equipment: skis, pickup_day: thursday, return_day: monday, level: intermediate, height: 1.68m, weight: 63 kilos, shoe_size: "39"}
    user_actions: [inform_height, inform_weight, inform_shoe_size]
    selected: [request_helmet]
  - user: is that extra? how much
    state: {equipment: skis, pickup_day: thursday, return_day: monday, level: intermediate, height: 1.68m, weight: 63 kilos, shoe_size: "39"}
    user_actions: [ask_rates]
    selected: [rates, request_helmet]
  - user: sure add it
    state: {equipment: skis, pickup_day: thursday, return_day: monday, level: intermediate, height: 1.68m, weight: 63 kilos, shoe_size: "39", helmet: yes}
    user_actions: [inform_helmet]
    selected: [review]
  - user: wait my friends are all boarding. swap me to a board, beginner tho
    state: {equipment: snowboard, pickup_day: thursday, return_day: monday, level: beginner, height: 1.68m, weight: 63 kilos, shoe_size: "39", helmet: yes}
    user_actions: [inform_equipment, inform_level]
    selected: [review]
  - user: yup
    state: {}
    user_actions: [affirm]
    selected: [reserve]
  - user: thx see ya
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
