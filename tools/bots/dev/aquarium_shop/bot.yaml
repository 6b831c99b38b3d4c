name: aquarium_shop
description: Fish shop assistant that checks livestock, holds fish for collection and advises on water tests
slots:
  species:
    description: kind of fish or invertebrate wanted
    allow_any: true
    ask: Which fish are you after?
  count:
    description: number of animals to hold
    allow_any: true
    ask: How many shall I put by?
  customer:
    description: name to hold them under
    allow_any: true
    ask: What name shall I put on the bag?
  ph:
    description: pH reading of the tank
    allow_any: true
    ask: What is the pH?
  nitrate:
    description: nitrate reading of the tank
    allow_any: true
    ask: What is the nitrate reading?
  tank_volume:
    description: how much water the tank holds
    allow_any: true
    ask: How much does the tank hold?
user_actions:
  water_help: user wants help with water quality or test results
  ask_hours: user asks when the shop is open
  ask_guarantee: user asks what happens if a fish dies after purchase
system_actions:
  hours:
    description: give opening hours
    say: We're open 10 to 6 every day but Monday.
  guarantee:
    description: explain the livestock guarantee
    say: We replace any loss within 7 days if you bring a water sample.
  offer_hold:
    description: say the fish is in stock and offer to hold some
    say: We have {species} in. Shall I hold some for you?
  hold:
    description: put the fish aside
    call: hold
    say: "{count} x {species} held for {customer} for two days."
  no_hold:
    description: accept that no hold is wanted
    call: hold
    say: No problem, they're in the shop if you want a look.
  advise:
    description: advise on the water readings
    call: advise
    say: "{advice}"
  more:
    description: offer more help
    say: Ask away if you need anything else.
