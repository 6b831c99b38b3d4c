name: karting_track
description: Indoor go-kart track. Race bookings and lap time lookup.
slots:
  format:
    description: race format
    allow_any: true
    values: [practice, sprint, grand prix, endurance]
    ask: Practice, sprint, grand prix or endurance?
  drivers:
    description: no. of drivers
    allow_any: true
    ask: How many drivers?
  nickname:
    description: racer nickname on the timing system
    allow_any: true
    ask: What's your racer nickname?
user_actions:
  race: book a race
  lap_times: look up own lap times
  ask_gear: question about helmets, suits or clothing
  ask_height: question about minimum height or age
  ask_speed: question about how fast the karts are
system_actions:
  menu:
    description: ask race or lap times
    say: Want to race, or check your lap times?
  gear:
    description: kit info
    say: Helmet, suit and gloves are included. Wear closed shoes.
  height:
    description: height rule
    say: Drivers must be 8 or older and 130 cm tall.
  speed:
    description: kart speed
    say: They top out at 45 mph.
  offer_heat:
    description: offer next heat
    say: Next {format} with room for {drivers} is at 18:40. Take it?
  grid:
    description: book the heat
    call: reset
    say: You're on the grid, {nickname}.
  pass:
    description: drop the offer
    call: reset
    say: OK, not booked.
  best_lap:
    description: report best lap
    call: best_lap
    say: Best lap for {nickname} is {seconds} seconds.
  np:
    description: reply to thanks
    say: Any time.
