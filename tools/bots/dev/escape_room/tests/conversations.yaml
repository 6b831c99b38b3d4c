name: books with bare answers
turns:
  - user: hey, can I book a game?
    state: {}
    user_actions: []
    selected: [request_room]
  - user: submarine
    state: {room: Submarine}
    user_actions: [inform_room]
    selected: [request_players]
  - user: "4"
    state: {room: Submarine, players: "4"}
    user_actions: [inform_players]
    selected: [request_date]
  - user: Saturday
    state: {room: Submarine, players: "4", date: Saturday}
    user_actions: [inform_date]
    selected: [request_time]
  - user: 3pm
    state: {room: Submarine, players: "4", date: Saturday, time: 3pm}
    user_actions: [inform_time]
    selected: [confirm]
  - user: yep
    state: {room: Submarine, players: "4", date: Saturday, time: 3pm}
    user_actions: [affirm]
    selected: [reserve]
  - user: awesome, thanks!
    state: {room: Submarine, players: "4", date: Saturday, time: 3pm}
    user_actions: [thank]
    selected: [wish_luck]
---
name: gives everything at once and changes the head count
turns:
  - user: I'd like the Bank Heist for five people on June 14 at 7:30pm
    state: {room: Bank Heist, players: "5", date: June 14, time: "7:30pm"}
    user_actions: [inform_room, inform_players, inform_date, inform_time]
    selected: [confirm]
  - user: No, make it six, my brother's coming too
    state: {room: Bank Heist, players: "6", date: June 14, time: "7:30pm"}
    user_actions: [negate, inform_players]
    selected: [confirm]
  - user: Yes, go ahead
    state: {room: Bank Heist, players: "6", date: June 14, time: "7:30pm"}
    user_actions: [affirm]
    selected: [reserve]
  - user: Is there somewhere to leave the car?
    state: {room: Bank Heist, players: "6", date: June 14, time: "7:30pm"}
    user_actions: [ask_parking]
    selected: [tell_parking]
  - user: See you then, bye
    state: {room: Bank Heist, players: "6", date: June 14, time: "7:30pm"}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a parent with no favourite room
turns:
  - user: Is my 10 year old allowed to play?
    state: {}
    user_actions: [ask_age_limit]
    selected: [tell_age_limit, request_room]
  - user: We don't mind which one
    state: {room: dontcare}
    user_actions: [inform_room]
    selected: [request_players]
  - user: There will be 3 of us, coming tomorrow
    state: {room: dontcare, players: "3", date: tomorrow}
    user_actions: [inform_players, inform_date]
    selected: [request_time]
  - user: 11am. How long will we be in there?
    state: {room: dontcare, players: "3", date: tomorrow, time: 11am}
    user_actions: [inform_time, ask_duration]
    selected: [tell_duration, confirm]
  - user: Sounds good
    state: {room: dontcare, players: "3", date: tomorrow, time: 11am}
    user_actions: [affirm]
    selected: [reserve]
---
name: turns down the summary and moves the time
turns:
  - user: is the haunted one free on friday
    state: {room: Haunted Library, date: friday}
    user_actions: [inform_room, inform_date]
    selected: [request_players]
  - user: just the two of us
    state: {room: Haunted Library, date: friday, players: "2"}
    user_actions: [inform_players]
    selected: [request_time]
  - user: lets say 6pm
    state: {room: Haunted Library, date: friday, players: "2", time: 6pm}
    user_actions: [inform_time]
    selected: [confirm]
  - user: hmm no
    state: {room: Haunted Library, date: friday, players: "2", time: 6pm}
    user_actions: [negate]
    selected: [ask_change]
  - user: can we start at 8pm instead
    state: {room: Haunted Library, date: friday, players: "2", time: 8pm}
    user_actions: [inform_time]
    selected: [confirm]
  - user: perfect, book it
    state: {room: Haunted Library, date: friday, players: "2", time: 8pm}
    user_actions: [affirm]
    selected: [reserve]
---
name: a team outing with a stray question
turns:
  - user: Hi! Organising a work outing for 8 people
    state: {players: "8"}
    user_actions: [inform_players]
    selected: [request_room]
  - user: The Egypt one looks fun
    state: {players: "8", room: Egyptian Tomb}
    user_actions: [inform_room]
    selected: [request_date]
  - user: Do you know how to get a coffee stain out of a shirt?
    state: {players: "8", room: Egyptian Tomb}
    user_actions: []
    off_topic: true
    selected: [fallback, request_date]
  - user: 12 December at 17:00
    state: {players: "8", room: Egyptian Tomb, date: 12 December, time: "17:00"}
    user_actions: [inform_date, inform_time]
    selected: [confirm]
  - user: Before I decide, how long does the whole thing take?
    state: {players: "8", room: Egyptian Tomb, date: 12 December, time: "17:00"}
    user_actions: [ask_duration]
    selected: [tell_duration, confirm]
  - user: OK yes
    state: {players: "8", room: Egyptian Tomb, date: 12 December, time: "17:00"}
    user_actions: [affirm]
    selected: [reserve]
