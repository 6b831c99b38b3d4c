name: locksmith
description: Call out an emergency locksmith
slots:
  problem:
    description: what is wrong with the lock or key
    values: [locked out, broken key, jammed lock, lock change]
    ask: What's happened? Locked out, a broken key, a jammed lock, or do you need a lock change?
  address:
    description: where the locksmith should come
    ask: What address should we come to?
  phone:
    description: contact phone number
    ask: What number can the locksmith reach you on?
user_actions:
  ask_cost: user asks about the price of a call-out
  ask_wait: user asks how soon the locksmith will arrive
  ask_payment: user asks how they can pay
  cancel_callout: user no longer needs the locksmith
system_actions:
  tell_cost:
    description: give the call-out charge
    say: It's £85 for the call-out and first hour, plus any parts.
  tell_wait:
    description: give the usual waiting time
    say: We usually arrive within 30 minutes of taking a job.
  tell_payment:
    description: list the ways to pay
    say: Card or cash, once the job is done.
  dispatch:
    description: send a locksmith
    call: dispatch
    say: "{locksmith} is heading to {address} and will ring {phone} on arrival."
  update_job:
    description: pass changed details to the locksmith
    say: "I've updated the job: {problem} at {address}, phone {phone}."
  reassure:
    description: say that the locksmith is on the way
    say: Sit tight, help is on the way.
  stand_down:
    description: cancel the call-out
    say: That's cancelled, and there's nothing to pay.
  stay_available:
    description: close after a cancellation
    say: We're here day and night if you need us.
