name: escape_room
description: Book a one-hour escape game at Lock & Lantern
slots:
  room:
    description: which game to play
    allow_any: true
    values: [Pharaoh's Tomb, Bank Heist, Haunted Manor, Submarine]
    ask: Pharaoh's Tomb, Bank Heist, Haunted Manor or Submarine?
  players:
    description: number of people playing
    allow_any: true
    ask: How many players?
  date:
    description: day of the game
    allow_any: true
    ask: Which day?
  time:
    description: start time of the game
    allow_any: true
    ask: What time do you want to be locked in?
  team_name:
    description: name of the team for the leaderboard
    allow_any: true
    ask: What is your team called?
user_actions:
  ask_difficulty: user asks how hard the games are
  ask_age_limit: user asks whether children can play
  ask_locked_in: user asks whether they can leave the room during the game
system_actions:
  tell_difficulty:
    description: rank the games by difficulty
    say: Pharaoh's Tomb is the easiest and Submarine the hardest.
  tell_age_limit:
    description: give the minimum age
    say: Anyone from 8 up can play with an adult.
  tell_exit:
    description: explain that players can always get out
    say: A green button opens the door at any time.
  confirm:
    description: check the booking with the user
    say: "{room} for {players}, {date} at {time}, team {team_name}. Lock it in?"
  ask_change:
    description: ask what to change
    say: What needs changing?
  book:
    description: book the game
    call: book
    say: You're in! Come 15 minutes early for the briefing.
  good_luck:
    description: wish the team luck
    say: Good luck getting out.
