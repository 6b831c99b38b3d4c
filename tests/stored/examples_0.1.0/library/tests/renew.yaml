name: renews a book, with a question on the way
turns:
  - user: I'd like to renew Emma
    state: {title: Emma}
    selected: [request_period]
    reply: For one week or two?
  - user: what's the late fee?
    user_actions: [ask_fine]
    selected: [tell_fine, request_period]
  - user: two weeks please
    heard: {period: two weeks}
    state: {}
    selected: [renew]
  - user: thanks, bye
    user_actions: [thank, goodbye]
    selected: [goodbye]
