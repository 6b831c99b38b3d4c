name: planetarium_visit
description: Tickets and visitor information for the dome shows at the Halley Street Planetarium
slots:
  show:
    description: the dome show that the visitor wants to see
    allow_any: true
    values: [Black Holes, Journey to Mars, Little Stargazers, Northern Lights]
    ask: Now showing are Black Holes, Journey to Mars, Little Stargazers and Northern Lights. Which one?
  day:
    description: the day of the week of the visit
    allow_any: true
    values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    ask: Which day of the week are you coming?
  adults:
    description: how many adult tickets are needed
    allow_any: true
    ask: How many adults?
  children:
    description: how many child tickets are needed; only set when the visitor brings children
    allow_any: true
    ask: How many children?
  member_id:
    description: the visitor's membership number, if they offer one
    allow_any: true
    ask: What is your membership number?
user_actions:
  ask_length: the visitor asks how long a show runs
  ask_parking: the visitor asks where to park
  ask_access: the visitor asks about wheelchair access or hearing support
  ask_telescope: the visitor asks about looking through a telescope
system_actions:
  tell_length:
    description: give the running time
    say: Every show runs for 40 minutes.
  tell_parking:
    description: say where to park
    say: There is free parking behind the dome.
  tell_access:
    description: describe accessibility
    say: The dome is step-free and has a hearing loop.
  tell_telescope:
    description: describe the observatory
    say: The roof telescope opens after dark on clear nights, free with any ticket.
  offer_seats:
    description: offer seats at the showing
    call: showing
    say: "{show} is at {starts} on {day}, and I have seats for {party}. Would you like them?"
  sell:
    description: issue the tickets
    call: finish
    say: Your tickets are waiting at the front desk.
  ask_instead:
    description: ask what the visitor would prefer
    say: What would suit you better?
  clear_skies:
    description: wish the visitor a good visit
    say: Clear skies!
