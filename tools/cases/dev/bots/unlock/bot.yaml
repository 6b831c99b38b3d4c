name: unlock
description: Unlock a user's account
slots:
  username:
    description: username of the account
    ask: What is your username?
  member:
    description: membership number
    ask: What is your membership number?
  code:
    description: verification code sent by text message
    ask: What is the code that we texted you?
system_actions:
  done:
    description: say that the account is unlocked
    say: Your account is unlocked.
