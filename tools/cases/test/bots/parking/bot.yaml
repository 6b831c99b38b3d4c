name: parking
description: Buy a parking permit
slots:
  plate:
    description: license plate of the car
    ask: What is your license plate?
  term:
    description: how long the permit lasts
    values: [one month, six months, one year]
    ask: For one month, six months or one year?
system_actions:
  confirm:
    description: confirm the details
    say: Buy a permit for {plate} for {term}?
  ask_change:
    description: ask what to change
    say: What should I change?
  done:
    description: say that the permit is issued
    say: Your permit is issued.
