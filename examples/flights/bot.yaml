name: flights
description: Search for a flight and book it
slots:
  origin:
    description: city to fly from
    ask: Where are you flying from?
  destination:
    description: city to fly to
    ask: Where are you going?
  airline:
    description: airline to fly with
    values: [Emirates, Lufthansa, Qantas]
    allow_any: true
system_actions:
  tell_bags:
    description: explain the baggage allowance
    say: One bag of 23 kg is free.
  book:
    description: book the flight
    confirm: "{carrier} {flight} {route} leaves at {time} for ${fare}. Shall I book it?"
    buttons: true
    say: You are booked on {flight} {route}.
  confirm_book:  # Built in. Its call finds the flight that the confirmation shows.
    call: search
  ask_goal:
    say: Can I find you a flight?
goals:
  find_flight:
    description: user wants a flight
    slots: [destination, origin]
    optional: [airline]
    then: book
  ask_bags:
    description: user asks about luggage
    then: tell_bags
