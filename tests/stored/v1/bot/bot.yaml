name: library
description: Renew a borrowed book
slots:
  title:
    description: title of the book
    ask: Which book is it?
  period:
    description: how long to keep it
    values: [one week, two weeks]
    ask: For one week or two?
user_actions:
  ask_fine: user asks about late fees
system_actions:
  tell_fine:
    description: explain the late fee
    say: It is 20 cents a day.
  renew:
    description: renew the loan
    call: renew
    say: "{title} is now due on {due}."
