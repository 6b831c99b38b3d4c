name: library
description: Renew a borrowed book

# What the bot needs to find out.
slots:
  title:
    description: title of the book
    ask: Which book is it?
  period:
    description: how long to keep it
    values: [one week, two weeks]
    ask: For one week or two?

# What the bot can do and say.
system_actions:
  renew:
    description: renew the loan
    call: renew
    say: "{title} is now due on {due}."
  tell_fine:
    description: explain the late fee
    say: It is 20 cents a day.

# What users can ask for. The bot collects a goal's slots, then does its action.
goals:
  renew_loan:
    description: user wants to renew a book
    slots: [title, period]
    then: renew
  ask_fine:
    description: user asks about late fees
    then: tell_fine
