name: a young owl fan
turns:
  - user: My daughter is 7, is she too little to hold a bird?
    state: {}
    user_actions: [ask_min_age]
    selected: [min_age, visit_or_voucher]
  - user: Brilliant, then I'd like to book us in for the owls
    state: {experience: owl encounter}
    user_actions: [want_visit, inform_experience]
    selected: [request_date]
  - user: August 2nd
    state: {experience: owl encounter, date: August 2nd}
    user_actions: [inform_date]
    selected: [request_handlers]
  - user: one, just her
    state: {experience: owl encounter, date: August 2nd, handlers: one}
    user_actions: [inform_handlers]
    selected: [request_spectators]
  - user: "3"
    state: {experience: owl encounter, date: August 2nd, handlers: one, spectators: "3"}
    user_actions: [inform_spectators]
    selected: [request_your_name]
  - user: What if it's chucking it down on the day?
    state: {experience: owl encounter, date: August 2nd, handlers: one, spectators: "3"}
    user_actions: [ask_weather]
    selected: [weather, request_your_name]
  - user: Carys Pugh
    state: {experience: owl encounter, date: August 2nd, handlers: one, spectators: "3", your_name: Carys Pugh}
    user_actions: [inform_your_name]
    selected: [check_visit]
  - user: Yes go for it
    state: {}
    user_actions: [affirm]
    selected: [complete]
  - user: Thanks, she'll be over the moon
    state: {}
    user_actions: [thank]
    selected: [glad]
---
name: a birthday voucher
turns:
  - user: I want to get my dad a gift certificate for his 70th
    state: {}
    user_actions: [want_voucher]
    selected: [request_experience]
  - user: The one with the biggest birds
    state: {experience: eagle day}
    user_actions: [inform_experience]
    selected: [request_recipient]
  - user: Alan Whitcombe, and it's from me, Jess Whitcombe
    state: {experience: eagle day, recipient: Alan Whitcombe, your_name: Jess Whitcombe}
    user_actions: [inform_recipient, inform_your_name]
    selected: [check_voucher]
  - user: No, my mistake, he spells it Allan Whitcombe
    state: {experience: eagle day, recipient: Allan Whitcombe, your_name: Jess Whitcombe}
    user_actions: [negate, inform_recipient]
    selected: [check_voucher]
  - user: That's right
    state: {}
    user_actions: [affirm]
    selected: [complete]
  - user: bye!
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a stag party
turns:
  - user: booking a hawk walk for sat 21st, 6 flying and 2 watching
    state: {experience: hawk walk, date: sat 21st, handlers: "6", spectators: "2"}
    user_actions: [want_visit, inform_experience, inform_date, inform_handlers, inform_spectators]
    selected: [request_your_name]
  - user: Fergus
    state: {experience: hawk walk, date: sat 21st, handlers: "6", spectators: "2", your_name: Fergus}
    user_actions: [inform_your_name]
    selected: [check_visit]
  - user: nope
    state: {experience: hawk walk, date: sat 21st, handlers: "6", spectators: "2", your_name: Fergus}
    user_actions: [negate]
    selected: [which_part]
  - user: one of the watchers has found his courage. 7 flying 1 watching
    state: {experience: hawk walk, date: sat 21st, handlers: "7", spectators: "1", your_name: Fergus}
    user_actions: [inform_handlers, inform_spectators]
    selected: [check_visit]
  - user: are trainers ok or do we need wellies
    state: {experience: hawk walk, date: sat 21st, handlers: "7", spectators: "1", your_name: Fergus}
    user_actions: [ask_clothing]
    selected: [clothing, check_visit]
  - user: grand, book it
    state: {}
    user_actions: [affirm]
    selected: [complete]
  - user: can i also grab a voucher for the bride, Niamh
    state: {recipient: Niamh}
    user_actions: [want_voucher, inform_recipient]
    selected: [request_experience]
  - user: owl one. from Fergus again
    state: {recipient: Niamh, experience: owl encounter, your_name: Fergus}
    user_actions: [inform_experience, inform_your_name]
    selected: [check_voucher]
  - user: yep cheers
    state: {}
    user_actions: [affirm, thank]
    selected: [complete]
---
name: a visit becomes a voucher
turns:
  - user: Hello there
    state: {}
    user_actions: []
    selected: [visit_or_voucher]
  - user: A visit
    state: {}
    user_actions: [want_visit]
    selected: [request_experience]
  - user: The vulture feeding
    state: {}
    user_actions: []
    selected: [request_experience]
  - user: Oh, I must have seen that somewhere else. Walking with the hawks, then.
    state: {experience: hawk walk}
    user_actions: [inform_experience]
    selected: [request_date]
  - user: Hmm, I don't actually know when my partner is free
    state: {experience: hawk walk}
    user_actions: []
    selected: [request_date]
  - user: Can I do it as a voucher instead, so he can pick?
    state: {experience: hawk walk}
    user_actions: [want_voucher]
    selected: [request_recipient]
  - user: Tobias Renner
    state: {experience: hawk walk, recipient: Tobias Renner}
    user_actions: [inform_recipient]
    selected: [request_your_name]
  - user: Sunil Mehra
    state: {experience: hawk walk, recipient: Tobias Renner, your_name: Sunil Mehra}
    user_actions: [inform_your_name]
    selected: [check_voucher]
  - user: Yes, exactly
    state: {}
    user_actions: [affirm]
    selected: [complete]
---
name: photographers
turns:
  - user: We'd like to reserve the eagle day. Two of us taking part, and any date works.
    state: {experience: eagle day, handlers: Two, date: dontcare}
    user_actions: [want_visit, inform_experience, inform_handlers, inform_date]
    selected: [request_spectators]
  - user: "0"
    state: {experience: eagle day, handlers: Two, date: dontcare, spectators: "0"}
    user_actions: [inform_spectators]
    selected: [request_your_name]
  - user: Is it still on if it's windy? And how should we dress?
    state: {experience: eagle day, handlers: Two, date: dontcare, spectators: "0"}
    user_actions: [ask_weather, ask_clothing]
    selected: [weather, clothing, request_your_name]
  - user: Unrelated, but do you know if the clocks go back this weekend?
    off_topic: true
    state: {experience: eagle day, handlers: Two, date: dontcare, spectators: "0"}
    user_actions: []
    selected: [fallback, request_your_name]
  - user: Dr Ilse Marten
    state: {experience: eagle day, handlers: Two, date: dontcare, spectators: "0", your_name: Dr Ilse Marten}
    user_actions: [inform_your_name]
    selected: [check_visit]
  - user: Fine, as long as you can make it 12 September after all
    state: {experience: eagle day, handlers: Two, date: 12 September, spectators: "0", your_name: Dr Ilse Marten}
    user_actions: [inform_date]
    selected: [check_visit]
  - user: Yes.
    state: {}
    user_actions: [affirm]
    selected: [complete]
  - user: Thanks very much, see you then
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
