name: shut out of the house
turns:
  - user: help, the door slammed behind me and my keys are inside
    state: {problem: locked out}
    user_actions: [inform_problem]
    selected: [request_address]
  - user: 41 Albion Street
    state: {problem: locked out, address: 41 Albion Street}
    user_actions: [inform_address]
    selected: [request_phone]
  - user: "07700 900412"
    state: {problem: locked out, address: 41 Albion Street, phone: "07700 900412"}
    user_actions: [inform_phone]
    selected: [dispatch]
  - user: how long til he gets here? its freezing
    state: {problem: locked out, address: 41 Albion Street, phone: "07700 900412"}
    user_actions: [ask_wait]
    selected: [tell_wait]
  - user: thank you so much
    state: {problem: locked out, address: 41 Albion Street, phone: "07700 900412"}
    user_actions: [thank]
    selected: [reassure]
---
name: corrects the phone number after dispatch
turns:
  - user: My key has snapped in half. I'm at 7 Priory Gardens
    state: {problem: broken key, address: 7 Priory Gardens}
    user_actions: [inform_problem, inform_address]
    selected: [request_phone]
  - user: Ring me on 07700 900155
    state: {problem: broken key, address: 7 Priory Gardens, phone: "07700 900155"}
    user_actions: [inform_phone]
    selected: [dispatch]
  - user: Sorry, that's my old one. Use 07700 900871
    state: {problem: broken key, address: 7 Priory Gardens, phone: "07700 900871"}
    user_actions: [inform_phone]
    selected: [update_job]
  - user: Do you take Visa?
    state: {problem: broken key, address: 7 Priory Gardens, phone: "07700 900871"}
    user_actions: [ask_payment]
    selected: [tell_payment]
  - user: OK bye
    state: {problem: broken key, address: 7 Priory Gardens, phone: "07700 900871"}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: finds a spare key
turns:
  - user: I need a locksmith
    state: {}
    user_actions: []
    selected: [request_problem]
  - user: Locked out
    state: {problem: locked out}
    user_actions: [inform_problem]
    selected: [request_address]
  - user: It's 118 Canal Road and my mobile is 07700900238
    state: {problem: locked out, address: 118 Canal Road, phone: "07700900238"}
    user_actions: [inform_address, inform_phone]
    selected: [dispatch]
  - user: Oh wait, my neighbour had a spare. Don't send anyone
    state: {}
    user_actions: [cancel_callout]
    selected: [stand_down]
  - user: Thanks anyway
    state: {}
    user_actions: [thank]
    selected: [stay_available]
---
name: wants new locks after moving in
turns:
  - user: We've just moved in and want the locks replaced. What would that cost?
    state: {problem: lock change}
    user_actions: [inform_problem, ask_cost]
    selected: [tell_cost, request_address]
  - user: Any idea what I should cook tonight?
    state: {problem: lock change}
    user_actions: []
    off_topic: true
    selected: [fallback, request_address]
  - user: Come to 5 Heron Way
    state: {problem: lock change, address: 5 Heron Way}
    user_actions: [inform_address]
    selected: [request_phone]
  - user: 020 7946 0533. Is cash alright?
    state: {problem: lock change, address: 5 Heron Way, phone: "020 7946 0533"}
    user_actions: [inform_phone, ask_payment]
    selected: [tell_payment, dispatch]
  - user: Thanks, goodbye
    state: {problem: lock change, address: 5 Heron Way, phone: "020 7946 0533"}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: cancels and then needs help after all
turns:
  - user: how quickly can you get someone out
    state: {}
    user_actions: [ask_wait]
    selected: [tell_wait, request_problem]
  - user: back door lock is stuck, wont turn at all
    state: {problem: jammed lock}
    user_actions: [inform_problem]
    selected: [request_address]
  - user: never mind, cancel that, my husband thinks he can fix it
    state: {}
    user_actions: [cancel_callout]
    selected: [stand_down]
  - user: aaand now hes broken the key. please come to 63 windsor avenue
    state: {problem: broken key, address: 63 windsor avenue}
    user_actions: [inform_problem, inform_address]
    selected: [request_phone]
  - user: is it going to be expensive
    state: {problem: broken key, address: 63 windsor avenue}
    user_actions: [ask_cost]
    selected: [tell_cost, request_phone]
  - user: my numbr is 0161 496 0724
    state: {problem: broken key, address: 63 windsor avenue, phone: "0161 496 0724"}
    user_actions: [inform_phone]
    selected: [dispatch]
