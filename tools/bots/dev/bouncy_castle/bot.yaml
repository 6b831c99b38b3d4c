name: bouncy_castle
description: Hire a bouncy castle for a children's party
slots:
  theme:
    description: castle design
    allow_any: true
    values: [princess, pirate, jungle, dinosaur, space]
    ask: We have princess, pirate, jungle, dinosaur and space castles. Which would you like?
  party_date:
    description: date of the party
    allow_any: true
    ask: When is the party?
  surface:
    description: what the castle will stand on
    allow_any: true
    values: [grass, hard ground, indoors]
    ask: Will it be on grass, on hard ground or indoors?
  address:
    description: where to deliver the castle
    allow_any: true
    ask: Where are we delivering to?
  drop_off:
    description: time we deliver the castle
    allow_any: true
    ask: What time shall we drop it off?
  pick_up:
    description: time we take the castle away
    allow_any: true
    ask: What time shall we pick it up?
  rain_cover:
    description: whether to add a rain cover
    allow_any: true
    values: ["yes", "no"]
    ask: Would you like a rain cover for £10?
user_actions:
  ask_space: the parent asks how big the castle is or how much room it needs
  ask_adults: the parent asks whether grown-ups may bounce
  ask_price: the parent asks what the hire costs
system_actions:
  say_space:
    description: give the space needed
    say: You need a clear patch 5 metres square.
  say_adults:
    description: say that it is for children only
    say: Sorry, under-12s only.
  say_price:
    description: give the hire price
    say: It's £85 for the day.
  recap:
    description: recap the hire and ask to go ahead
    say: "The {theme} castle at {address}, {party_date}, {drop_off} to {pick_up}. Shall I book it?"
  what_to_fix:
    description: ask what to fix
    say: Oops! What shall I fix?
  hire:
    description: book the castle
    call: hire
    say: All booked. Pay the driver on the day.
  happy_party:
    description: wish them a good party
    say: Have a brilliant party!
