name: paintball_field
description: Group bookings for Splat Ridge paintball
slots:
  players:
    description: group size
    allow_any: true
    ask: How many players?
  youngest:
    description: age of the youngest player
    allow_any: true
    ask: How old is your youngest player?
  arena:
    description: map to play on
    allow_any: true
    values: [woodland, castle, trenches, speedball]
    ask: Pick your map - woodland, castle, trenches or speedball?
  paintballs:
    description: paintballs per player
    allow_any: true
    values: ["200", "500", "1000"]
    ask: 200, 500 or 1000 paintballs each?
  game_day:
    description: day of play
    allow_any: true
    ask: What day are you playing?
  own_gear:
    description: group brings its own markers and masks
    allow_any: true
    values: [yes, no]
    ask: Bringing your own gear?
  lunch:
    description: group wants the barbecue lunch
    allow_any: true
    values: [yes, no]
    ask: Want the barbecue lunch?
user_actions:
  ask_pain: asks if it hurts or is safe
  ask_deposit: asks about the deposit or paying
  ask_directions: asks where the field is or how to get there
system_actions:
  pain:
    description: safety talk
    say: It stings like a rubber band. Masks stay on, and marshals watch every game.
  deposit:
    description: payment terms
    say: It's $10 a head now, and the rest on the day by cash or card.
  directions:
    description: location
    say: We're off Route 9, a mile past the quarry. Parking is free.
  briefing:
    description: confirm the booking
    say: "{players} players, {arena}, {paintballs} balls each, {game_day}. Ready to commit?"
  enlist:
    description: book the game
    say: You're on the roster!
  enlist_minors:
    description: book the game and mention waivers
    say: You're on the roster! Under-18s need a waiver signed by a parent.
  regroup:
    description: ask what to change
    say: What are we changing?
  dismissed:
    description: sign off
    say: See you on the field, soldier.
