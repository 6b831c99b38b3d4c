name: bowling_alley
description: Lane bookings at Starlite Bowl
slots:
  bowlers:
    description: how many people are bowling
    allow_any: true
    ask: How many bowlers?
  games:
    description: how many games each
    allow_any: true
    ask: How many games?
  day:
    description: booking day
    allow_any: true
    ask: What day?
  start:
    description: start time
    allow_any: true
    ask: What time?
  bumpers:
    description: gutter bumpers wanted
    allow_any: true
    values: [yes, no]
    ask: Want the bumpers up?
  name:
    description: name on the booking
    allow_any: true
    ask: What name should I put it under?
user_actions:
  greet: says hello
  ask_shoes: asks about bowling shoes
  ask_food: asks about food or drinks
  start_over: wants to scrap the booking so far and begin again
system_actions:
  hello:
    description: greet
    say: Welcome to Starlite!
  shoes:
    description: shoe info
    say: Shoes are $4 a pair, toddler 8 to men's 16. No street shoes on the lanes.
  food:
    description: food info
    say: Pizza, wings, soda and beer come right to your lane. No outside food.
  wiped:
    description: say the booking was scrapped
    say: Clean slate.
  recap:
    description: recap and ask to book
    say: "{bowlers} bowling {games} game(s), {day} at {start}, under {name}. Lock it in?"
  booked:
    description: book the lane
    call: book
    say: Done! Get here 10 minutes early.
  fix:
    description: ask what's off
    say: What's off?
  see_you:
    description: wrap up
    say: See you on the lanes!
