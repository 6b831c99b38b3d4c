name: shut out in the rain
turns:
  - user: HELP door slammed behind me and my keys are on the kitchen table
    state: {job: lockout}
    user_actions: [inform_job]
    selected: [request_address]
  - user: 14 Cobden Terrace. how fast can you get here its pouring
    state: {job: lockout, address: 14 Cobden Terrace}
    user_actions: [inform_address, ask_eta]
    selected: [eta, request_has_id]
  - user: all my ID is inside too, ive got nothing on me
    state: {job: lockout, address: 14 Cobden Terrace, has_id: no}
    user_actions: [inform_has_id]
    selected: [request_phone]
  - user: 07700 900318
    state: {job: lockout, address: 14 Cobden Terrace, has_id: no, phone: 07700 900318}
    user_actions: [inform_phone]
    selected: [check]
  - user: YES
    state: {job: lockout, address: 14 Cobden Terrace, has_id: no, phone: 07700 900318}
    user_actions: [affirm]
    selected: [dispatch]
  - user: ur a lifesaver thank you
    state: {job: lockout, address: 14 Cobden Terrace, has_id: no, phone: 07700 900318}
    user_actions: [thank]
    selected: [en_route]
---
name: new owners
turns:
  - user: Good afternoon. We've just bought 3 Larkfield Rise and would like new locks fitted, as goodness knows who has keys.
    state: {job: lock change, address: 3 Larkfield Rise}
    user_actions: [inform_job, inform_address]
    selected: [request_has_id]
  - user: Yes, of course.
    state: {job: lock change, address: 3 Larkfield Rise, has_id: yes}
    user_actions: [inform_has_id]
    selected: [request_phone]
  - user: The landline isn't connected yet, so use 07700 900642.
    state: {job: lock change, address: 3 Larkfield Rise, has_id: yes, phone: 07700 900642}
    user_actions: [inform_phone]
    selected: [check]
  - user: That rather depends on what you charge.
    state: {job: lock change, address: 3 Larkfield Rise, has_id: yes, phone: 07700 900642}
    user_actions: [ask_cost]
    selected: [cost, check]
  - user: Very well, please send someone.
    state: {job: lock change, address: 3 Larkfield Rise, has_id: yes, phone: 07700 900642}
    user_actions: [affirm]
    selected: [dispatch]
  - user: Roughly when should we expect them?
    state: {job: lock change, address: 3 Larkfield Rise, has_id: yes, phone: 07700 900642}
    user_actions: [ask_eta]
    selected: [eta]
  - user: Splendid. Goodbye.
    state: {job: lock change, address: 3 Larkfield Rise, has_id: yes, phone: 07700 900642}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: the flatmate turns up
turns:
  - user: anyone there
    state: {}
    user_actions: []
    selected: [request_job]
  - user: lockout
    state: {job: lockout}
    user_actions: [inform_job]
    selected: [request_address]
  - user: will you have to drill it? landlord will kill me
    state: {job: lockout}
    user_actions: [ask_damage]
    selected: [damage, request_address]
  - user: 82b Minster Road
    state: {job: lockout, address: 82b Minster Road}
    user_actions: [inform_address]
    selected: [request_has_id]
  - user: got my driving licence yeah. number is 07700900155
    state: {job: lockout, address: 82b Minster Road, has_id: yes, phone: "07700900155"}
    user_actions: [inform_has_id, inform_phone]
    selected: [check]
  - user: oh wait no dont, flatmate just showed up lol
    state: {}
    user_actions: [negate]
    selected: [stand_down]
  - user: bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a shop with half a key
turns:
  - user: Key has snapped in the shutter of my shop, half is still stuck inside
    state: {job: broken key}
    user_actions: [inform_job]
    selected: [request_address]
  - user: You can ring me on 020 7946 0831
    state: {job: broken key, phone: 020 7946 0831}
    user_actions: [inform_phone]
    selected: [request_address]
  - user: We are at 211 Harrow Parade, next to the bakery
    state: {job: broken key, phone: 020 7946 0831, address: 211 Harrow Parade}
    user_actions: [inform_address]
    selected: [request_has_id]
  - user: "yes"
    state: {job: broken key, phone: 020 7946 0831, address: 211 Harrow Parade, has_id: yes}
    user_actions: [inform_has_id]
    selected: [check]
  - user: Sorry I typed wrong, 217 Harrow Parade
    state: {job: broken key, phone: 020 7946 0831, address: 217 Harrow Parade, has_id: yes}
    user_actions: [inform_address]
    selected: [check]
  - user: Yes send please. How much cash should I keep ready?
    state: {job: broken key, phone: 020 7946 0831, address: 217 Harrow Parade, has_id: yes}
    user_actions: [affirm, ask_cost]
    selected: [cost, dispatch]
---
name: grandad's strongbox
turns:
  - user: hiya, bit of an odd one
    state: {}
    user_actions: []
    selected: [request_job]
  - user: my late grandad left a big iron strongbox and nobody knows the combination
    state: {job: safe opening}
    user_actions: [inform_job]
    selected: [request_address]
  - user: whats the cost, and would it still be usable after or do you wreck it
    state: {job: safe opening}
    user_actions: [ask_cost, ask_damage]
    selected: [cost, damage, request_address]
  - user: 6 Penrhos Lane
    state: {job: safe opening, address: 6 Penrhos Lane}
    user_actions: [inform_address]
    selected: [request_has_id]
  - user: any idea how to get red wine out of a carpet btw
    off_topic: true
    state: {job: safe opening, address: 6 Penrhos Lane}
    user_actions: []
    selected: [fallback, request_has_id]
  - user: I'll have my passport with me
    state: {job: safe opening, address: 6 Penrhos Lane, has_id: yes}
    user_actions: [inform_has_id]
    selected: [request_phone]
  - user: 01632 960774
    state: {job: safe opening, address: 6 Penrhos Lane, has_id: yes, phone: 01632 960774}
    user_actions: [inform_phone]
    selected: [check]
  - user: aye do it
    state: {job: safe opening, address: 6 Penrhos Lane, has_id: yes, phone: 01632 960774}
    user_actions: [affirm]
    selected: [dispatch]
---
name: wants a job that is not offered
turns:
  - user: need a locksmith
    state: {}
    user_actions: []
    selected: [request_job]
  - user: burglar alarm install
    state: {}
    user_actions: []
    selected: [request_job]
  - user: what's your callout fee anyway
    state: {}
    user_actions: [ask_cost]
    selected: [cost, request_job]
  - user: ok I'll try elsewhere, thanks, bye
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
