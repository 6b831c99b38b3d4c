name: ice_sculpture
description: Takes enquiries for carved ice centrepieces and passes them to the studio for a sketch
slots:
  subject:
    description: what the sculpture should depict
    allow_any: true
    ask: What would you like us to carve?
  scale:
    description: overall size of the piece
    allow_any: true
    values: [tabletop, half height, life size]
    ask: Tabletop, half height or life size?
  inscription:
    description: words to engrave on the base, if the client wants any
    allow_any: true
    ask: What should the engraving say?
  lighting:
    description: colour of the light under the ice
    allow_any: true
    values: [white, blue, pink, amber, unlit]
    ask: Shall we light it in white, blue, pink or amber, or leave it unlit?
  event_date:
    description: date of the event
    allow_any: true
    ask: When is the event?
  venue:
    description: name of the venue
    allow_any: true
    ask: Where is it being held?
  setup_time:
    description: time by which the piece must be in place
    allow_any: true
    ask: By what time must it be in place?
  outdoors:
    description: whether the piece will stand outside
    allow_any: true
    values: [yes, no]
    ask: Will it stand outdoors?
  budget:
    description: amount the client can spend
    allow_any: true
    ask: What is your budget?
user_actions:
  ask_melt: client asks how long the ice lasts or where the meltwater goes
  ask_portfolio: client asks to see earlier work
system_actions:
  melt:
    description: explain melting
    say: Detail holds for six hours indoors and about three outside. A hidden tray takes the water.
  portfolio:
    description: point to the gallery
    say: There are photographs at example.com/ice.
  recap:
    description: recap the enquiry
    say: "{subject}, {scale}, at {venue} on {event_date} by {setup_time}, within {budget}. Send this to the studio?"
  send:
    description: send the enquiry
    say: Sent. Expect a sketch in two days.
  revise:
    description: ask what to revise
    say: What shall I revise?
  with_studio:
    description: say that the studio has the enquiry
    say: It is with our carvers now.
