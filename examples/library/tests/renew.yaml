name: renews a book, with a question on the way
now: 2026-05-04 10:00
turns:
  - user: I'd like to renew Emma
    user_actions: [renew_loan, inform_title]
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
    reply: Emma is now due on 18 May.
  - user: thanks, bye
    user_actions: [thank, goodbye]
    selected: [goodbye]
