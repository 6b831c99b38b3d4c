name: a twelfth birthday
turns:
  - user: I'm planning a birthday party for my son, there would be 9 kids
    state: {players: "9"}
    user_actions: [inform_players]
    selected: [request_youngest]
  - user: Most are 12 but his little brother is 8
    heard: {youngest: "8"}
    state: {players: "9"}
    user_actions: [inform_youngest]
    selected: [request_youngest]
  - user: Okay he'll have to sit out. So 8 players and the youngest is 11
    state: {players: "8", youngest: "11"}
    user_actions: [inform_players, inform_youngest]
    selected: [request_game_day]
  - user: Are they going to come home covered in bruises?
    state: {players: "8", youngest: "11"}
    user_actions: [ask_pain]
    selected: [pain, request_game_day]
  - user: April 26. He'd love the one with the towers and drawbridge
    state: {players: "8", youngest: "11", game_day: April 26, arena: castle}
    user_actions: [inform_game_day, inform_arena]
    selected: [request_paintballs]
  - user: The smallest pack
    state: {players: "8", youngest: "11", game_day: April 26, arena: castle, paintballs: "200"}
    user_actions: [inform_paintballs]
    selected: [request_own_gear]
  - user: "No"
    state: {players: "8", youngest: "11", game_day: April 26, arena: castle, paintballs: "200", own_gear: no}
    user_actions: [inform_own_gear]
    selected: [request_lunch]
  - user: "Yes"
    state: {players: "8", youngest: "11", game_day: April 26, arena: castle, paintballs: "200", own_gear: no, lunch: yes}
    user_actions: [inform_lunch]
    selected: [briefing]
  - user: Yes, book it
    state: {players: "8", youngest: "11", game_day: April 26, arena: castle, paintballs: "200", own_gear: no, lunch: yes}
    user_actions: [affirm]
    selected: [enlist_minors]
  - user: Thanks for the help!
    state: {players: "8", youngest: "11", game_day: April 26, arena: castle, paintballs: "200", own_gear: no, lunch: yes}
    user_actions: [thank]
    selected: [dismissed]
---
name: a team practises
turns:
  - user: speedball sunday, 10 guys, 1000 each, we got our own markers and masks
    state: {arena: speedball, game_day: sunday, players: "10", paintballs: "1000", own_gear: yes}
    user_actions: [inform_arena, inform_game_day, inform_players, inform_paintballs, inform_own_gear]
    selected: [request_youngest]
  - user: "19"
    state: {arena: speedball, game_day: sunday, players: "10", paintballs: "1000", own_gear: yes, youngest: "19"}
    user_actions: [inform_youngest]
    selected: [request_lunch]
  - user: nah we'll hit a drive thru
    state: {arena: speedball, game_day: sunday, players: "10", paintballs: "1000", own_gear: yes, youngest: "19", lunch: no}
    user_actions: [inform_lunch]
    selected: [briefing]
  - user: lets gooo
    state: {arena: speedball, game_day: sunday, players: "10", paintballs: "1000", own_gear: yes, youngest: "19", lunch: no}
    user_actions: [affirm]
    selected: [enlist]
  - user: can we pay cash
    state: {arena: speedball, game_day: sunday, players: "10", paintballs: "1000", own_gear: yes, youngest: "19", lunch: no}
    user_actions: [ask_deposit]
    selected: [deposit]
---
name: a bachelorette party
turns:
  - user: heyyy looking to book for a bachelorette
    state: {}
    user_actions: []
    selected: [request_players]
  - user: fourteen, ages 24 to 58
    state: {players: fourteen, youngest: "24"}
    user_actions: [inform_players, inform_youngest]
    selected: [request_game_day]
  - user: first Saturday in May
    state: {players: fourteen, youngest: "24", game_day: first Saturday in May}
    user_actions: [inform_game_day]
    selected: [request_arena]
  - user: the zombie one!
    state: {players: fourteen, youngest: "24", game_day: first Saturday in May}
    user_actions: []
    selected: [request_arena]
  - user: aw thought you had that. surprise us then, any is fine
    state: {players: fourteen, youngest: "24", game_day: first Saturday in May, arena: dontcare}
    user_actions: [inform_arena]
    selected: [request_paintballs]
  - user: five hundred. we need to rent everything and we def want the bbq
    state: {players: fourteen, youngest: "24", game_day: first Saturday in May, arena: dontcare, paintballs: "500", own_gear: no, lunch: yes}
    user_actions: [inform_paintballs, inform_own_gear, inform_lunch]
    selected: [briefing]
  - user: almost, how much do I have to put down up front?
    state: {players: fourteen, youngest: "24", game_day: first Saturday in May, arena: dontcare, paintballs: "500", own_gear: no, lunch: yes}
    user_actions: [ask_deposit]
    selected: [deposit, briefing]
  - user: ok yes commit! and where exactly are you guys
    state: {players: fourteen, youngest: "24", game_day: first Saturday in May, arena: dontcare, paintballs: "500", own_gear: no, lunch: yes}
    user_actions: [affirm, ask_directions]
    selected: [directions, enlist]
  - user: perfect byeee
    state: {players: fourteen, youngest: "24", game_day: first Saturday in May, arena: dontcare, paintballs: "500", own_gear: no, lunch: yes}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a team-building day
turns:
  - user: We have 22 staff for next Friday, and would like lunch included.
    state: {players: "22", game_day: next Friday, lunch: yes}
    user_actions: [inform_players, inform_game_day, inform_lunch]
    selected: [request_youngest]
  - user: Our apprentice, who is 17.
    state: {players: "22", game_day: next Friday, lunch: yes, youngest: "17"}
    user_actions: [inform_youngest]
    selected: [request_arena]
  - user: In among the trees, I think.
    state: {players: "22", game_day: next Friday, lunch: yes, youngest: "17", arena: woodland}
    user_actions: [inform_arena]
    selected: [request_paintballs]
  - user: "750"
    state: {players: "22", game_day: next Friday, lunch: yes, youngest: "17", arena: woodland}
    user_actions: []
    selected: [request_paintballs]
  - user: Round it up to a thousand, then.
    state: {players: "22", game_day: next Friday, lunch: yes, youngest: "17", arena: woodland, paintballs: "1000"}
    user_actions: [inform_paintballs]
    selected: [request_own_gear]
  - user: We're accountants. We own nothing of the sort.
    state: {players: "22", game_day: next Friday, lunch: yes, youngest: "17", arena: woodland, paintballs: "1000", own_gear: no}
    user_actions: [inform_own_gear]
    selected: [briefing]
  - user: Not as it stands, no.
    state: {players: "22", game_day: next Friday, lunch: yes, youngest: "17", arena: woodland, paintballs: "1000", own_gear: no}
    user_actions: [negate]
    selected: [regroup]
  - user: Finance says 500 each, and drop the barbecue.
    state: {players: "22", game_day: next Friday, lunch: no, youngest: "17", arena: woodland, paintballs: "500", own_gear: no}
    user_actions: [inform_paintballs, inform_lunch]
    selected: [briefing]
  - user: Agreed.
    state: {players: "22", game_day: next Friday, lunch: no, youngest: "17", arena: woodland, paintballs: "500", own_gear: no}
    user_actions: [affirm]
    selected: [enlist_minors]
---
name: cold feet
turns:
  - user: does getting shot hurt a lot? also is there a bus that goes there
    state: {}
    user_actions: [ask_pain, ask_directions]
    selected: [pain, directions, request_players]
  - user: 6 of us, trenchs
    state: {players: "6", arena: trenches}
    user_actions: [inform_players, inform_arena]
    selected: [request_youngest]
  - user: write me a poem about my cat
    off_topic: true
    state: {players: "6", arena: trenches}
    user_actions: []
    selected: [fallback, request_youngest]
  - user: lol ok. 15
    state: {players: "6", arena: trenches, youngest: "15"}
    user_actions: [inform_youngest]
    selected: [request_game_day]
  - user: idk yet nobody is answering
    state: {players: "6", arena: trenches, youngest: "15"}
    user_actions: []
    selected: [request_game_day]
  - user: gtg, thanks tho
    state: {players: "6", arena: trenches, youngest: "15"}
    user_actions: [thank, goodbye]
    selected: [goodbye]
