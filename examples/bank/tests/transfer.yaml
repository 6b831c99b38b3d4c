name: sends money after a correction and an interruption
turns:
  - user: I want to send $50 to Maria
    user_actions: [transfer, inform_recipient, inform_amount]
    state: {recipient: Maria, amount: $50}
    selected: [request_name]
  - user: Jane Doe
    heard: {name: Jane Doe}
  - user: "351531"
    heard: {account: "351531"}
  - user: "4821"
    heard: {pin: "4821"}
    reply: Send $50.00 to Maria?
  - user: yes but make it 40
    heard: {amount: "40"}
    reply: Send $40.00 to Maria?
  - user: wait, I need to block my credit card first
    user_actions: [block_card, inform_card]
    heard: {card: credit}
    reply: Block your credit card?
  - user: "yes"
    user_actions: [affirm]
    reply: Your credit card is blocked. Back to your transfer. Send $40.00 to Maria?
  - user: go ahead
    user_actions: [affirm]
    state: {}
    selected: [send]
  - user: what's my balance now?
    user_actions: [balance]
    reply: Jane Doe, your balance is $1,480.75.
