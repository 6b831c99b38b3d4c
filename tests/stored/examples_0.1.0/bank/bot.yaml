name: bank
description: Tell customers their account balance
slots:
  name:
    description: the customer's full name
    ask: What is your full name?
  account:
    description: account number
    ask: What is your account number?
  pin:
    description: secret PIN
    ask: And your PIN?
  birthplace:
    description: city where the customer was born
    ask: In which city were you born?
  pet:
    description: name of the childhood pet
    ask: What was your childhood pet called?
user_actions:
  forgot: user has forgotten or does not know their number or PIN
system_actions:
  tell_balance:
    description: give the balance
    call: look_up
    say: "{holder}, your balance is ${balance}."
  offer_more:
    description: offer more help
    say: Is there anything else?
