name: locksmith
description: 24h locksmith call-outs
slots:
  job:
    description: job type
    allow_any: true
    values: [lockout, broken key, lock change, safe opening]
    ask: What's the job - lockout, broken key, lock change or safe opening?
  address:
    description: street address
    allow_any: true
    ask: What's the address?
  has_id:
    description: customer can show ID
    allow_any: true
    values: [yes, no]
    ask: Can you show ID when we arrive?
  phone:
    description: callback number
    allow_any: true
    ask: Best number to call you on?
user_actions:
  ask_cost: asks price
  ask_eta: asks how soon we arrive
  ask_damage: asks if door or lock gets damaged
system_actions:
  cost:
    description: give price
    say: Call-out is £70, plus parts.
  eta:
    description: give arrival time
    say: Usually within 40 minutes.
  damage:
    description: explain damage risk
    say: Nine times in ten we leave no mark.
  check:
    description: confirm call-out
    say: Send a van to {address} for a {job}?
  dispatch:
    description: send van
    say: Van's on its way. The driver will ring {phone}.
  stand_down:
    description: drop the call-out
    call: drop
    say: OK, nobody's coming out.
  en_route:
    description: reassure
    say: We'll be with you soon.
