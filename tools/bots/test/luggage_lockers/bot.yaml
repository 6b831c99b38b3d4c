name: luggage_lockers
description: Left-luggage lockers at Central Station. Rent one, keep one for longer, or get a new door code.
slots:
  size:
    description: locker size; small takes a backpack, medium a cabin case, large a full suitcase
    allow_any: true
    values: [small, medium, large]
    ask: Small (backpack), medium (cabin case) or large (full suitcase)?
  hall:
    description: which locker hall
    allow_any: true
    values: [north entrance, south entrance, bus terminal]
    ask: North entrance, south entrance or bus terminal?
  duration:
    description: length of time to pay for
    allow_any: true
    ask: For how long?
  locker_number:
    description: number on the door of a locker the user already has
    allow_any: true
    ask: What is your locker number?
  mobile:
    description: mobile number that the door code is texted to
    allow_any: true
    ask: What is your mobile number?
user_actions:
  rent: user wants a new locker
  extend: user wants more time on their locker
  lost_code: user has lost or forgotten the door code
  ask_tariff: user asks about prices
  ask_allowed: user asks whether something may be stored
system_actions:
  menu:
    description: list the services
    say: Do you want to rent a locker, extend one, or get a new code?
  tariff:
    description: give the prices
    say: Small is €1 an hour, medium €1.50 and large €2, capped at eight hours a day.
  allowed:
    description: say what may be stored
    say: Anything but animals, fresh food, fuel and weapons.
  offer_locker:
    description: offer a locker
    say: A {size} locker at the {hall} for {duration}. Take it?
  assign:
    description: rent the locker
    call: close
    say: It is yours. The number and code are on their way to {mobile}.
  offer_extension:
    description: offer the extension
    say: Add {duration} to locker {locker_number}?
  add_time:
    description: extend the rental
    call: close
    say: Locker {locker_number} is extended.
  resend:
    description: text a new code
    call: close
    say: If {mobile} rented locker {locker_number}, a new code is on its way.
  abandon:
    description: drop the request
    call: close
    say: All right, nothing has been charged.
  safe_travels:
    description: answer thanks
    say: Safe travels.
