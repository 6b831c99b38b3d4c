name: chimney_sweep
description: Book a visit from a chimney sweep
slots:
  appliance:
    description: kind of fire or stove that the chimney serves
    values: [open fire, wood burner, gas fire, oil boiler]
    ask: Is it for an open fire, a wood burner, a gas fire or an oil boiler?
  address:
    description: street address of the house
    ask: What is the address?
  day:
    description: day of the visit
    values: [Monday, Tuesday, Wednesday, Thursday, Friday]
    ask: Which weekday suits you?
user_actions:
  ask_price: user asks how much a sweep costs
  ask_mess: user asks whether the sweep leaves soot or mess in the room
  ask_certificate: user asks about getting a certificate for their insurance
system_actions:
  tell_price:
    description: give the price of a sweep
    say: A sweep is £65 a chimney.
  tell_mess:
    description: explain how the room is kept clean
    say: We seal the fireplace and lay dust sheets, so the room stays clean.
  tell_certificate:
    description: explain the certificate
    say: You get a certificate on the day, and all the main insurers accept it.
  book_visit:
    description: book the visit
    call: book_visit
    say: The sweep will be at {address} on {visit_day} morning.
  remind:
    description: remind the customer how to prepare for the booked visit
    say: You're all set. Please leave the fire unlit the night before.
