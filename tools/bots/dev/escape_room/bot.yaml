name: escape_room
description: Reserve an escape room game for a group
slots:
  room:
    description: which themed room to play
    values: [Egyptian Tomb, Submarine, Haunted Library, Bank Heist]
    ask: Pick your adventure! Egyptian Tomb, Submarine, Haunted Library or Bank Heist?
  players:
    description: number of players
    values: ["2", "3", "4", "5", "6", "7", "8"]
    ask: How many of you are playing?
  date:
    description: date of the game
    ask: What day are you coming?
  time:
    description: start time of the game
    ask: What time would you like to start?
user_actions:
  ask_duration: user asks how long a game lasts
  ask_age_limit: user asks whether children can play or about the minimum age
  ask_parking: user asks where to park
system_actions:
  tell_duration:
    description: say how long a game lasts
    say: You get 60 minutes to escape, after a ten-minute briefing.
  tell_age_limit:
    description: give the age limit
    say: Anyone from eight up can play. Under-16s need an adult in the room.
  tell_parking:
    description: explain the parking
    say: There's free parking behind the building.
  confirm:
    description: read the booking back and ask to confirm it
    call: describe_game
    say: "{game} for {players}, {date} at {time}, £{total} in all. Shall I lock it in?"
  ask_change:
    description: ask which detail should change
    say: No problem. What should I change?
  reserve:
    description: reserve the game
    call: reserve
    say: You're in! Your booking code is {code}.
  wish_luck:
    description: wish the booked team luck
    say: Your game is booked. Good luck getting out!
