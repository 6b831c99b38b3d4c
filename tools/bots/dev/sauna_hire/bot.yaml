name: sauna_hire
description: Rent a mobile sauna that we tow to you, or keep one you already have for longer
slots:
  unit:
    description: which sauna
    allow_any: true
    values: [barrel, horsebox, tent]
    ask: The barrel, the horsebox or the tent?
  first_day:
    description: day the rental starts
    allow_any: true
    ask: When should it arrive?
  rental_length:
    description: how long a new rental lasts
    allow_any: true
    ask: How long do you want it for?
  location:
    description: place we tow it to
    allow_any: true
    ask: Where are we towing it?
  plunge_tub:
    description: add a cold plunge tub
    allow_any: true
    values: ["yes", "no"]
    ask: Fancy a cold plunge tub with it?
  booking_code:
    description: code of a rental that is under way
    allow_any: true
    ask: What's the code on your key fob?
  extra_time:
    description: how much longer to keep a sauna that is already out
    allow_any: true
    ask: How much longer would you like it?
user_actions:
  extend: user already has a sauna from us and wants to keep it longer
  ask_capacity: user asks how many people fit inside
  ask_firewood: user asks about fuel or how the sauna is heated
system_actions:
  capacity:
    description: say how many fit
    say: The tent seats 4, the barrel 6 and the horsebox 8.
  firewood:
    description: explain the stove
    say: They all burn wood, and the logs are included.
  check_rental:
    description: confirm a new rental
    say: "The {unit} at {location} from {first_day} for {rental_length}, plunge tub: {plunge_tub}. All good?"
  check_extension:
    description: confirm an extension
    say: Add {extra_time} to {booking_code}?
  what_instead:
    description: ask what should be different
    say: What should be different?
  rented:
    description: book the rental
    call: save
    say: Booked. We'll text when we set off.
  extended:
    description: extend the rental
    call: save
    say: Done, it's yours for longer.
  enjoy:
    description: friendly sign-off
    say: Enjoy the steam.
