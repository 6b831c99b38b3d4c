name: ski_hire
description: Reserve ski or snowboard equipment at the Col Blanc rental shop
slots:
  equipment:
    description: Equipment to rent
    allow_any: true
    values: [skis, snowboard]
    ask: Skis or a snowboard?
  level:
    description: Ability of the rider
    allow_any: true
    values: [beginner, intermediate, expert]
    ask: Are you a beginner, intermediate or expert?
  height:
    description: Height of the rider
    allow_any: true
    ask: How tall are you?
  weight:
    description: Body weight, for setting the bindings
    allow_any: true
    ask: What do you weigh? We need it for the bindings.
  shoe_size:
    description: Shoe size, for the boots
    allow_any: true
    ask: What is your shoe size?
  pickup_day:
    description: Day the equipment is collected
    allow_any: true
    ask: When will you pick it up?
  return_day:
    description: Day the equipment is brought back
    allow_any: true
    ask: When will you bring it back?
  helmet:
    description: Whether to add a helmet
    allow_any: true
    values: [yes, no]
    ask: Would you like a helmet?
user_actions:
  ask_rates: Asks about rental prices
  ask_insurance: Asks what happens if the equipment is damaged or stolen
  ask_hours: Asks when the shop opens or closes
system_actions:
  rates:
    description: Give the rental prices
    say: A set with boots is €29 a day. A helmet adds €4.
  insurance:
    description: Explain the cover for damage and theft
    say: Damage is covered. For theft you pay the first €100.
  hours:
    description: Give the opening hours
    say: We are open every day from 8:00 to 19:00.
  review:
    description: Read back the reservation
    say: "{equipment}, {level}, {pickup_day} to {return_day}, helmet {helmet}. Reserve?"
  reserve:
    description: Make the reservation
    call: reserve
    say: Reserved. Show code {code} at the counter.
  amend:
    description: Ask what to amend
    say: What needs changing?
  enjoy:
    description: Wish the customer a good trip
    say: Enjoy the snow!
