name: vending_refund
description: SnackPoint vending machine refunds
slots:
  problem:
    description: what went wrong
    allow_any: true
    values: [item stuck, wrong item, no change, charged twice, out of date]
    ask: What went wrong?
  machine:
    description: machine number
    allow_any: true
    ask: What's the number on the sticker by the coin slot?
  amount:
    description: money to refund
    allow_any: true
    ask: How much are you owed?
  paid_by:
    description: payment method used
    allow_any: true
    values: [cash, card, phone]
    ask: Did you pay by cash, card or phone?
  email:
    description: customer email
    allow_any: true
    ask: What email should the refund go to?
user_actions:
  want_human: wants a real person
  ask_when: asks when the refund arrives
  cant_find_number: can't find the machine number
system_actions:
  when:
    description: refund timing
    say: Refunds take 3 to 5 working days.
  number_help:
    description: where the number is
    say: It's also on the left side, near the top, and on any card receipt.
  handoff:
    description: pass to staff
    say: Call 555-0142, weekdays 9 to 5, and a person will pick up.
  verify:
    description: verify claim
    say: Refund {amount} for machine {machine} to {email}?
  refund:
    description: file refund
    call: file_refund
    say: Filed. Sorry about that.
  what_wrong:
    description: ask for the fix
    say: What did I get wrong?
  done:
    description: nothing left to do
    say: You're all set.
