name: bank
description: Tell customers their account balance, send money and block cards
slots:
  name:
    description: the customer's full name
    ask: What is your full name?
    keep: true  # Both ways to sign in use it.
  account:
    description: account number
    pattern: '\d{6}'
    ask: What is your account number?
    invalid: An account number has six digits.
  pin:
    description: secret PIN
    pattern: '\d{4}'
    secret: true
    ask: And your PIN?
    invalid: A PIN has four digits.
  birthplace:
    description: city where the customer was born
    secret: true
    ask: In which city were you born?
  pet:
    description: name of the childhood pet
    secret: true
    ask: What was your childhood pet called?
  recipient:
    description: person who gets the money
    ask: Who should get the money?
  amount:
    description: amount of money to send
    type: money
    currency: USD
    ask: How much should I send?
  card:
    description: which card to block
    values: [debit, credit]
    buttons: true
    ask: Your debit card or your credit card?
system_actions:
  check_pin:
    call: check_pin
  check_answers:
    call: check_answers
  tell_balance:
    call: look_up
    say: "{holder}, your balance is ${balance}."
  send:
    call: send
    confirm: Send {amount} to {recipient}?
    buttons: true
    say: I have sent {amount} to {recipient}.
  block:
    confirm: Block your {card} card?
    buttons: true
    say: Your {card} card is blocked.
goals:
  sign_in:
    description: user says who they are
    title: signing in
    slots: [name, account, pin]
    then: check_pin
  forgot:
    description: user has forgotten or does not know their number or PIN
    slots: [name, birthplace, pet]
    then: check_answers
  balance:
    description: user asks how much money they have
    then: tell_balance
  transfer:
    description: user wants to send money to someone
    title: your transfer
    slots: [recipient, amount]
    then: send
  block_card:
    description: user has lost a card or wants to block it
    title: your card
    slots: [card]
    then: block
