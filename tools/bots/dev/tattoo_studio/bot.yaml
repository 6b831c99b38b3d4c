name: tattoo_studio
description: Send a tattoo enquiry to an artist at Black Heron Tattoo
slots:
  adult:
    description: Is the client 18 or older?
    allow_any: true
    values: ["yes", "no"]
    ask: First things first, are you 18 or over?
  subject:
    description: What the tattoo shows
    allow_any: true
    ask: What do you want a tattoo of?
  placement:
    description: Part of the body it goes on
    allow_any: true
    ask: Where on your body?
  size:
    description: Rough size of the piece
    allow_any: true
    ask: About how big?
  style:
    description: Tattoo style
    allow_any: true
    values: [fine line, traditional, realism, blackwork, watercolour]
    ask: Fine line, traditional, realism, blackwork or watercolour?
  artist:
    description: Preferred artist
    allow_any: true
    values: [Mika, Rosa, Dev]
    ask: Would you like Mika, Rosa or Dev?
  email:
    description: Client's email address
    allow_any: true
    ask: What email should the artist reply to?
user_actions:
  ask_pain: Client asks how much it hurts
  ask_cost: Client asks about the price or the deposit
  ask_aftercare: Client asks about healing or looking after a new tattoo
system_actions:
  pain:
    description: Say how much it hurts
    say: It's a hot scratch. Bony spots are worse, and you can take breaks.
  cost:
    description: Give the rate and the deposit
    say: We charge 90 an hour, with a 50 deposit.
  aftercare:
    description: Give healing advice
    say: Keep it clean, and stay out of pools and the sun for three weeks.
  too_young:
    description: Turn down a minor
    say: Sorry, we can't tattoo anyone under 18, even with a parent's consent.
  send:
    description: Send the enquiry to the artist
    call: send
    say: Sent. You'll get a sketch at {email} within the week.
  sent_already:
    description: Say that the artist will be in touch
    say: The artist will be in touch soon.
