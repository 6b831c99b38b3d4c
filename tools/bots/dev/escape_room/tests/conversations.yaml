name: first timers
turns:
  - user: hi! we've never done one of these, which is best for total beginners?
    state: {}
    user_actions: [ask_difficulty]
    selected: [tell_difficulty, request_room]
  - user: the egyptian one then
    state: {room: Pharaoh's Tomb}
    user_actions: [inform_room]
    selected: [request_players]
  - user: there'll be four of us
    state: {room: Pharaoh's Tomb, players: four}
    user_actions: [inform_players]
    selected: [request_date]
  - user: saturday at 3pm
    state: {room: Pharaoh's Tomb, players: four, date: saturday, time: 3pm}
    user_actions: [inform_date, inform_time]
    selected: [request_team_name]
  - user: oh god we hadn't thought of that
    state: {room: Pharaoh's Tomb, players: four, date: saturday, time: 3pm}
    user_actions: []
    selected: [request_team_name]
  - user: ok put us down as No Clue
    state: {room: Pharaoh's Tomb, players: four, date: saturday, time: 3pm, team_name: No Clue}
    user_actions: [inform_team_name]
    selected: [confirm]
  - user: lock it in!
    state: {}
    user_actions: [affirm]
    selected: [book]
  - user: thank youuu
    state: {}
    user_actions: [thank]
    selected: [good_luck]
---
name: an office party that is too big
turns:
  - user: I'm organising a team social for 14 people on 12 March and we'd like Bank Heist.
    heard: {players: "14", date: 12 March, room: Bank Heist}
    state: {date: 12 March, room: Bank Heist}
    user_actions: [inform_players, inform_date, inform_room]
    selected: [request_players]
  - user: In that case put down 7 and the rest can go to the pub.
    state: {date: 12 March, room: Bank Heist, players: "7"}
    user_actions: [inform_players]
    selected: [request_time]
  - user: We finish work at 5, so 6:15 please.
    state: {date: 12 March, room: Bank Heist, players: "7", time: "6:15"}
    user_actions: [inform_time]
    selected: [request_team_name]
  - user: Call us Accounts Escapable.
    state: {date: 12 March, room: Bank Heist, players: "7", time: "6:15", team_name: Accounts Escapable}
    user_actions: [inform_team_name]
    selected: [confirm]
  - user: Possibly. One colleague is claustrophobic, could she step out if she needed to?
    state: {date: 12 March, room: Bank Heist, players: "7", time: "6:15", team_name: Accounts Escapable}
    user_actions: [ask_locked_in]
    selected: [tell_exit, confirm]
  - user: Good. Please proceed.
    state: {}
    user_actions: [affirm]
    selected: [book]
---
name: a room that has closed
turns:
  - user: wanna do the prison break room tmrw
    state: {date: tmrw}
    user_actions: [inform_date]
    selected: [request_room]
  - user: done the tomb already. sub
    state: {date: tmrw, room: Submarine}
    user_actions: [inform_room]
    selected: [request_players]
  - user: "3"
    state: {date: tmrw, room: Submarine, players: "3"}
    user_actions: [inform_players]
    selected: [request_time]
  - user: any time were off all day
    state: {date: tmrw, room: Submarine, players: "3", time: dontcare}
    user_actions: [inform_time]
    selected: [request_team_name]
  - user: keymasters
    state: {date: tmrw, room: Submarine, players: "3", time: dontcare, team_name: keymasters}
    user_actions: [inform_team_name]
    selected: [confirm]
  - user: nah its 5 now, jakes bringing ppl
    state: {date: tmrw, room: Submarine, players: "5", time: dontcare, team_name: keymasters}
    user_actions: [negate, inform_players]
    selected: [confirm]
  - user: ya
    state: {}
    user_actions: [affirm]
    selected: [book]
---
name: a family in the holidays
turns:
  - user: Is a 9 year old allowed in?
    state: {}
    user_actions: [ask_age_limit]
    selected: [tell_age_limit, request_room]
  - user: She's begging for the ghost house one. Five players, next Wednesday
    state: {room: Haunted Manor, players: Five, date: next Wednesday}
    user_actions: [inform_room, inform_players, inform_date]
    selected: [request_time]
  - user: 11am, and the kids want to be Team Waffles
    state: {room: Haunted Manor, players: Five, date: next Wednesday, time: 11am, team_name: Team Waffles}
    user_actions: [inform_time, inform_team_name]
    selected: [confirm]
  - user: Hmm, no
    state: {room: Haunted Manor, players: Five, date: next Wednesday, time: 11am, team_name: Team Waffles}
    user_actions: [negate]
    selected: [ask_change]
  - user: Her brother will have nightmares. Let's rob the bank instead
    state: {room: Bank Heist, players: Five, date: next Wednesday, time: 11am, team_name: Team Waffles}
    user_actions: [inform_room]
    selected: [confirm]
  - user: Perfect, thank you
    state: {}
    user_actions: [affirm, thank]
    selected: [book]
  - user: See you then
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: cannot pin the friends down
turns:
  - user: yo
    state: {}
    user_actions: []
    selected: [request_room]
  - user: honestly dont mind which, surprise us
    state: {room: dontcare}
    user_actions: [inform_room]
    selected: [request_players]
  - user: whats the capital of mongolia
    off_topic: true
    state: {room: dontcare}
    user_actions: []
    selected: [fallback, request_players]
  - user: lol wrong chat. six
    state: {room: dontcare, players: six}
    user_actions: [inform_players]
    selected: [request_date]
  - user: do many people actually get out in time or is it really tough
    state: {room: dontcare, players: six}
    user_actions: [ask_difficulty]
    selected: [tell_difficulty, request_date]
  - user: ill ask the group chat and come back, later
    state: {room: dontcare, players: six}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: all in one message
turns:
  - user: Haunted Manor, 2 players, Oct 31, 9pm, team name Graveyard Shift
    state: {room: Haunted Manor, players: "2", date: Oct 31, time: 9pm, team_name: Graveyard Shift}
    user_actions: [inform_room, inform_players, inform_date, inform_time, inform_team_name]
    selected: [confirm]
  - user: Could we do 10pm rather than 9
    state: {room: Haunted Manor, players: "2", date: Oct 31, time: 10pm, team_name: Graveyard Shift}
    user_actions: [inform_time]
    selected: [confirm]
  - user: One sec, checking with the sitter
    state: {room: Haunted Manor, players: "2", date: Oct 31, time: 10pm, team_name: Graveyard Shift}
    user_actions: []
    selected: [confirm]
  - user: We're good, book it
    state: {}
    user_actions: [affirm]
    selected: [book]
  - user: Appreciate it. Bye!
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
