name: library
description: Renew a borrowed book

# What the bot needs to find out. Each slot has the actions inform_<slot> and request_<slot>.
slots:
  title:
    description: title of the book
    ask: Which book is it?
  period:
    description: how long to keep it
    values: [one week, two weeks]
    ask: For one week or two?

# What else users do, besides affirm, negate, thank and goodbye.
user_actions:
  ask_fine: user asks about late fees

# What the bot can do, besides goodbye and fallback.
system_actions:
  tell_fine:
    description: explain the late fee
    say: It is 20 cents a day.
  renew:
    description: renew the loan
    call: renew
    say: "{title} is now due on {due}."
  offer_more:
    description: offer to renew another book
    say: Tell me if there is another book to renew.
