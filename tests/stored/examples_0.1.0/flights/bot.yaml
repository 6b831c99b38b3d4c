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
    ask: Which airline?
user_actions:
  ask_bags: user asks about luggage
system_actions:
  tell_bags:
    description: explain the baggage allowance
    say: One bag of 23 kg is free.
  offer:
    description: offer the cheapest flight
    call: search
    say: "{carrier} {flight} {route} leaves at {time} for ${fare}. Shall I book it?"
  book:
    description: book the flight
    call: book
    say: You are booked on {flight} {route}.
  ask_change:
    description: ask what to change
    say: What should I change?
  offer_more:
    description: offer another search
    say: Can I find you another flight?
