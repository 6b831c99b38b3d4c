name: pool_maintenance
description: Schedule a technician for a backyard swimming pool
slots:
  issue:
    description: what the pool needs
    allow_any: true
    values: [algae, leak, pump repair, heater repair, routine cleaning]
    ask: Is this for algae, a leak, a pump repair, a heater repair or a routine cleaning?
  sanitizer:
    description: how the pool water is sanitized
    allow_any: true
    values: [chlorine, saltwater]
    ask: Is it a chlorine or a saltwater pool?
  zip_code:
    description: ZIP code of the property
    allow_any: true
    ask: What's your ZIP code?
  gate_code:
    description: code that opens the gate to the yard
    allow_any: true
    ask: What's the gate code?
  dog:
    description: whether a dog will be in the yard
    allow_any: true
    values: ["yes", "no"]
    ask: Will there be a dog in the yard?
user_actions:
  other_time: customer asks for a different appointment than the one offered
  ask_fee: customer asks about the service charge
  ask_swim: customer asks if or when it is safe to swim
  human: customer wants to speak to a real person
system_actions:
  fee:
    description: state the service charge
    say: The visit is $95, plus parts and chemicals.
  swim:
    description: advise about swimming
    say: Please stay out until the technician has tested the water.
  offer:
    description: offer an appointment
    call: opening
    say: I can send someone {when}. Does that work?
  schedule:
    description: schedule the offered appointment
    call: close_ticket
    say: You're on the schedule for {when}.
  transfer:
    description: hand over to the office
    call: close_ticket
    say: Connecting you with the office now.
  all_set:
    description: say that nothing more is needed
    say: You're all set.
