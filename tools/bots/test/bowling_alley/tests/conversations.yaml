name: a family afternoon
turns:
  - user: Hi!
    state: {}
    user_actions: [greet]
    selected: [hello, request_day]
  - user: This Saturday around 2pm
    state: {day: This Saturday, start: 2pm}
    user_actions: [inform_day, inform_start]
    selected: [request_bowlers]
  - user: There's 6 of us coming but grandma just watches, so 5
    state: {day: This Saturday, start: 2pm, bowlers: "5"}
    user_actions: [inform_bowlers]
    selected: [request_games]
  - user: One is plenty
    state: {day: This Saturday, start: 2pm, bowlers: "5", games: One}
    user_actions: [inform_games]
    selected: [request_bumpers]
  - user: Definitely, the little ones need all the help they can get
    state: {day: This Saturday, start: 2pm, bowlers: "5", games: One, bumpers: yes}
    user_actions: [inform_bumpers]
    selected: [request_name]
  - user: Do you have shoes small enough for a 4 year old?
    state: {day: This Saturday, start: 2pm, bowlers: "5", games: One, bumpers: yes}
    user_actions: [ask_shoes]
    selected: [shoes, request_name]
  - user: Okafor
    state: {day: This Saturday, start: 2pm, bowlers: "5", games: One, bumpers: yes, name: Okafor}
    user_actions: [inform_name]
    selected: [recap]
  - user: Yes!
    state: {}
    user_actions: [affirm]
    selected: [booked]
  - user: Thanks so much
    state: {}
    user_actions: [thank]
    selected: [see_you]
---
name: numbers everywhere
turns:
  - user: lane for 4 at 8 tonight, 3 games
    state: {bowlers: "4", start: "8", day: tonight, games: "3"}
    user_actions: [inform_bowlers, inform_start, inform_day, inform_games]
    selected: [request_bumpers]
  - user: lol no
    state: {bowlers: "4", start: "8", day: tonight, games: "3", bumpers: no}
    user_actions: [inform_bumpers]
    selected: [request_name]
  - user: dre
    state: {bowlers: "4", start: "8", day: tonight, games: "3", bumpers: no, name: dre}
    user_actions: [inform_name]
    selected: [recap]
  - user: nah make it 9, one of us is running late
    state: {bowlers: "4", start: "9", day: tonight, games: "3", bumpers: no, name: dre}
    user_actions: [negate, inform_start]
    selected: [recap]
  - user: bet, book it
    state: {}
    user_actions: [affirm]
    selected: [booked]
  - user: yall serve beer?
    state: {}
    user_actions: [ask_food]
    selected: [food, see_you]
---
name: the office party is too big
turns:
  - user: Hello, I'm organizing a team outing for 20 people on June 6.
    heard: {bowlers: "20", day: June 6}
    state: {day: June 6}
    user_actions: [greet, inform_bowlers, inform_day]
    selected: [hello, request_start]
  - user: 5:30 PM
    state: {day: June 6, start: "5:30 PM"}
    user_actions: [inform_start]
    selected: [request_bowlers]
  - user: I'll just book for my own department then, which is 11.
    state: {day: June 6, start: "5:30 PM", bowlers: "11"}
    user_actions: [inform_bowlers]
    selected: [request_games]
  - user: Two games. Can we bring in a cake, or do you cater?
    state: {day: June 6, start: "5:30 PM", bowlers: "11", games: Two}
    user_actions: [ask_food, inform_games]
    selected: [food, request_bumpers]
  - user: Makes no difference to us.
    state: {day: June 6, start: "5:30 PM", bowlers: "11", games: Two, bumpers: dontcare}
    user_actions: [inform_bumpers]
    selected: [request_name]
  - user: Put it under Priscilla Vance.
    state: {day: June 6, start: "5:30 PM", bowlers: "11", games: Two, bumpers: dontcare, name: Priscilla Vance}
    user_actions: [inform_name]
    selected: [recap]
  - user: Only if my manager signs off, give me a second.
    state: {day: June 6, start: "5:30 PM", bowlers: "11", games: Two, bumpers: dontcare, name: Priscilla Vance}
    user_actions: []
    selected: [recap]
  - user: Approved. Please book it.
    state: {}
    user_actions: [affirm]
    selected: [booked]
  - user: Thank you, have a good day. Bye!
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: begins again
turns:
  - user: wanna bowl friday
    state: {day: friday}
    user_actions: [inform_day]
    selected: [request_start]
  - user: 7ish
    state: {day: friday, start: 7ish}
    user_actions: [inform_start]
    selected: [request_bowlers]
  - user: ugh the group chat just changed everything. scrap all that and start fresh
    state: {}
    user_actions: [start_over]
    selected: [wiped, request_day]
  - user: sunday 11am
    state: {day: sunday, start: 11am}
    user_actions: [inform_day, inform_start]
    selected: [request_bowlers]
  - user: "3"
    state: {day: sunday, start: 11am, bowlers: "3"}
    user_actions: [inform_bowlers]
    selected: [request_games]
  - user: "2"
    state: {day: sunday, start: 11am, bowlers: "3", games: "2"}
    user_actions: [inform_games]
    selected: [request_bumpers]
  - user: no bumpers, name is Kenji
    state: {day: sunday, start: 11am, bowlers: "3", games: "2", bumpers: no, name: Kenji}
    user_actions: [inform_bumpers, inform_name]
    selected: [recap]
  - user: "no"
    state: {day: sunday, start: 11am, bowlers: "3", games: "2", bumpers: no, name: Kenji}
    user_actions: [negate]
    selected: [fix]
  - user: should be 4 people, forgot to count myself
    state: {day: sunday, start: 11am, bowlers: "4", games: "2", bumpers: no, name: Kenji}
    user_actions: [inform_bowlers]
    selected: [recap]
  - user: thats right
    state: {}
    user_actions: [affirm]
    selected: [booked]
---
name: date night
turns:
  - user: hey there, can I get a lane for two tomorrow
    state: {bowlers: two, day: tomorrow}
    user_actions: [greet, inform_bowlers, inform_day]
    selected: [hello, request_start]
  - user: whenever, we're both off work
    state: {bowlers: two, day: tomorrow, start: dontcare}
    user_actions: [inform_start]
    selected: [request_games]
  - user: can I just wear my own sneakers
    state: {bowlers: two, day: tomorrow, start: dontcare}
    user_actions: [ask_shoes]
    selected: [shoes, request_games]
  - user: what should I text a girl after a first date
    off_topic: true
    state: {bowlers: two, day: tomorrow, start: dontcare}
    user_actions: []
    selected: [fallback, request_games]
  - user: ok ok. three games, and leave the rails down, I'm trying to look good
    state: {bowlers: two, day: tomorrow, start: dontcare, games: three, bumpers: no}
    user_actions: [inform_games, inform_bumpers]
    selected: [request_name]
  - user: Its Marcus Bell
    state: {bowlers: two, day: tomorrow, start: dontcare, games: three, bumpers: no, name: Marcus Bell}
    user_actions: [inform_name]
    selected: [recap]
  - user: sounds good thanks
    state: {}
    user_actions: [affirm, thank]
    selected: [booked]
