version: 1
name: renew
turns:
- user: title Zoë
  state: {title: Zoë}
  user_actions: [inform_title]
  selected: [request_period]
  reply: For one week or two?
- user: off topic
  state: {title: Zoë}
  user_actions: []
  off_topic: true
  selected: [fallback, request_period]
  reply: Sorry, I can't help with that. For one week or two?
- user: period one week
  state: {title: Zoë, period: one week}
  user_actions: [inform_period]
  selected: [renew]
  reply: Zoë is now due on 3 May.
