name: signs in by PIN
turns:
  - user: what is my balance?
    user_actions: [balance]
    state: {}
    selected: [request_name]
  - user: Jane Doe
    state: {name: Jane Doe}
    selected: [request_account]
  - user: "351531"
    state: {name: Jane Doe, account: "351531"}
    selected: [request_pin]
  - user: it is 4821
    heard: {pin: "4821"}
    state: {}
    reply: Jane Doe, your balance is $1,520.75.
  - user: thank you
    user_actions: [thank]
    selected: [ask_goal]
  - user: that's all, bye
    user_actions: [goodbye]
    selected: [goodbye]
---
name: falls back on the security questions
turns:
  - user: this is John Roe, how much money do I have?
    user_actions: [sign_in, balance, inform_name]
    state: {name: John Roe}
    selected: [request_account]
  - user: I forgot my number
    user_actions: [forgot]
    selected: [request_birthplace]
  - user: in Boston
    state: {name: John Roe, birthplace: Boston}
    selected: [request_pet]
  - user: Bella
    heard: {pet: Bella}
    reply: John Roe, your balance is $86.10.
---
name: refuses a wrong PIN
turns:
  - user: I am John Roe and my account is 774002
    user_actions: [sign_in, inform_name, inform_account]
    state: {name: John Roe, account: "774002"}
    selected: [request_pin]
  - user: "1111"
    heard: {pin: "1111"}
    state: {}
    reply: Those details do not match our records. What is your full name?
