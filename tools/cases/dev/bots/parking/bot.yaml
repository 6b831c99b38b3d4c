name: parking
description: Pay for parking
slots:
  plate:
    description: licence plate of the car
    ask: What is your licence plate?
  bay:
    description: number of the parking bay
    ask: Which bay are you in?
  duration:
    description: how long the car will stay
    values: [30 minutes, 1 hour, 2 hours, all day]
    ask: How long will you stay?
system_actions:
  confirm:
    description: confirm the details
    say: Pay for {plate} in bay {bay}, {duration}?
  done:
    description: say that it is paid
    say: Your parking is paid.
