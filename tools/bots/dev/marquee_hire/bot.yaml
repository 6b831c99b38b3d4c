name: marquee_hire
description: Request a quotation for hiring a marquee for an outdoor event
slots:
  structure:
    description: style of marquee
    allow_any: true
    values: [clearspan, traditional pole, tipi, stretch tent]
    ask: Would you like a clearspan, a traditional pole marquee, a tipi or a stretch tent?
  event_date:
    description: date of the event
    allow_any: true
    ask: What is the date of the event?
  site:
    description: name of the place where the marquee goes up
    allow_any: true
    ask: Where is it to go up?
  seated_guests:
    description: number of guests sitting down to a meal
    allow_any: true
    ask: How many guests will be seated?
  evening_guests:
    description: number of extra guests who come only in the evening
    allow_any: true
  dance_floor:
    description: whether a dance floor is wanted
    allow_any: true
    values: ["yes", "no"]
    ask: Do you want a dance floor?
  heating:
    description: whether heaters are wanted
    allow_any: true
    values: ["yes", "no"]
    ask: Do you want heating?
  budget:
    description: most that the client wants to spend
    allow_any: true
  email:
    description: email address for the quotation
    allow_any: true
    ask: Where shall I email the quotation?
user_actions:
  ask_setup: client asks when or how the marquee is put up
  ask_wind: client asks how the marquee copes with wind or rain
  ask_toilets: client asks about toilets
system_actions:
  setup:
    description: explain the build
    say: Our crew builds two days before, and takes it down the day after.
  wind:
    description: explain weather resistance
    say: Everything is waterproof, and rated to 50 mph.
  toilets:
    description: explain toilet hire
    say: Our partner hires out toilet trailers, and the quotation lists them.
  review:
    description: review the request before it is sent
    say: "A {structure} at {site} on {event_date}, seating {seated_guests}. Send the quotation to {email}?"
  amend:
    description: ask what to amend
    say: What should I amend?
  send_quote:
    description: send the quotation
    call: send_quote
    say: It is on its way.
  pleasure:
    description: respond to thanks
    say: Our pleasure.
