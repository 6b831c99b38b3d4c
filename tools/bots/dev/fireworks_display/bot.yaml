name: fireworks_display
description: Hire a licensed crew to fire a professional fireworks display at your event
slots:
  occasion:
    description: What is being celebrated
    allow_any: true
    values: [wedding, birthday, corporate event, public festival]
    ask: Is it for a wedding, a birthday, a corporate event or a public festival?
  date:
    description: Night of the display
    allow_any: true
    ask: What night is it?
  firing_time:
    description: Clock time at which the display begins
    allow_any: true
    ask: What time should the first rocket go up?
  duration:
    description: How long the display lasts
    allow_any: true
    ask: How long should it last?
  low_noise:
    description: True if the customer wants quiet fireworks without loud bangs
    allow_any: true
    values: ["yes", "no"]
    ask: Does it need to be a low-noise display?
  song:
    description: Title of a piece of music to fire the display to, if the customer names one
    allow_any: true
user_actions:
  haggle: Customer says the price is too high or asks for a discount
  ask_insurance: Customer asks about insurance or liability
  ask_rain: Customer asks what happens in bad weather
  ask_cleanup: Customer asks who clears up the debris
system_actions:
  insurance:
    description: State the insurance cover
    say: We carry £10 million of public liability cover.
  rain:
    description: State the weather policy
    say: We fire in rain. In high wind we move the date for free.
  cleanup:
    description: State the clean-up policy
    say: The crew clears the site that night.
  quote:
    description: Quote a price and ask for acceptance
    call: price
    say: "{duration} on {date} at {firing_time} comes to £{pounds}. Do you accept?"
  accept:
    description: Book the crew
    call: close
    say: The crew is booked, and the contract follows.
  decline:
    description: Close the enquiry without a booking
    call: close
    say: Understood. Do think of us another time.
  sign_off:
    description: Sign off politely
    say: Thank you for talking to us.
