name: chimney_sweep
description: chimney sweep visits
slots:
  appliance:
    description: what the flue serves
    allow_any: true
    values: [open fire, wood stove, gas fire, oil boiler]
    ask: Is it an open fire, a wood stove, a gas fire or an oil boiler?
  address:
    description: street address
    allow_any: true
    ask: What's the address?
  day:
    description: visit day
    allow_any: true
    ask: What day suits you?
  job_ref:
    description: existing job reference
    allow_any: true
    ask: What's the job reference on your text from us?
user_actions:
  book: wants a sweep
  reschedule: wants to move a visit
  cancel: wants to cancel a visit
  ask_price: asks the price
  ask_mess: asks about soot or mess
  ask_certificate: asks about a certificate
system_actions:
  menu:
    description: list the options
    say: I can book, move or cancel a sweep. Which is it?
  price:
    description: price
    say: It's €70 a flue.
  mess:
    description: mess
    say: We sheet the room and vacuum as we go.
  certificate:
    description: certificate
    say: You get a certificate for your insurer on the day.
  check_booking:
    description: confirm new visit
    say: "{appliance} at {address}, {day}. Book it?"
  check_cancel:
    description: confirm cancellation
    say: Cancel job {job_ref}?
  booked:
    description: book
    call: close
    say: Booked for {day}.
  moved:
    description: move
    call: close
    say: Job {job_ref} is now on {day}.
  cancelled:
    description: cancel
    call: close
    say: Job {job_ref} is cancelled.
  dropped:
    description: leave things as they were
    call: close
    say: Grand, I've changed nothing.
  no_bother:
    description: answer thanks
    say: No bother.
