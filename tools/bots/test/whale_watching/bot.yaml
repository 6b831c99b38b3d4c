name: whale_watching
description: Seats on whale watching trips out of Port Merrow
slots:
  trip_date:
    description: day of the trip
    allow_any: true
    ask: What day do you want to go out?
  sailing:
    description: which departure
    allow_any: true
    values: ["8:00", "12:30", "17:00"]
    ask: We sail at 8:00, 12:30 and 17:00. Which one?
  boat:
    description: the big covered catamaran or the fast open zodiac
    allow_any: true
    values: [catamaran, zodiac]
    ask: The big covered catamaran, or the fast open zodiac?
  adults:
    description: number of adult passengers
    allow_any: true
    ask: How many adults?
  children:
    description: number of passengers under 12
    allow_any: true
    ask: How many children under 12?
  surname:
    description: family name for the passenger list
    allow_any: true
    ask: What last name goes on the passenger list?
user_actions:
  ask_species: user asks what animals they might see
  ask_guarantee: user asks what happens if no whales show up
  ask_seasick: user asks about seasickness
  repeat: user asks the bot to say its last message again
system_actions:
  species:
    description: say what is being seen
    say: Humpbacks most days, orcas about once a week, and plenty of porpoises.
  guarantee:
    description: explain the sighting guarantee
    say: No whales, and your next trip is free.
  seasick:
    description: give seasickness advice
    say: Mornings are calmest. Take a tablet an hour before you board.
  hold:
    description: offer the seats
    say: The {sailing} {boat}, {trip_date}, adults {adults}, under {surname}. Want those seats?
  ticket:
    description: issue the tickets
    call: ticket
    say: You're aboard! Check in at Pier 3 half an hour ahead.
  adjust:
    description: ask what to adjust
    say: What would work better?
  ahoy:
    description: close after booking
    say: See you at Pier 3.
