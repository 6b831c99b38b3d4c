name: dangling chips
turns:
  - user: my chips are just hanging there on the spiral and wont drop
    state: {problem: item stuck}
    user_actions: [inform_problem]
    selected: [request_machine]
  - user: what sticker, theres nothing there its been peeled off
    state: {problem: item stuck}
    user_actions: [cant_find_number]
    selected: [number_help, request_machine]
  - user: oh found it. 40913
    state: {problem: item stuck, machine: "40913"}
    user_actions: [inform_machine]
    selected: [request_amount]
  - user: $1.75
    state: {problem: item stuck, machine: "40913", amount: $1.75}
    user_actions: [inform_amount]
    selected: [request_paid_by]
  - user: quarters
    state: {problem: item stuck, machine: "40913", amount: $1.75, paid_by: cash}
    user_actions: [inform_paid_by]
    selected: [request_email]
  - user: jojo.banks@example.com
    state: {problem: item stuck, machine: "40913", amount: $1.75, paid_by: cash, email: jojo.banks@example.com}
    user_actions: [inform_email]
    selected: [verify]
  - user: ya
    state: {}
    user_actions: [affirm]
    selected: [refund]
  - user: how long til i see it
    state: {}
    user_actions: [ask_when]
    selected: [when]
---
name: a double charge
turns:
  - user: My Visa statement shows two identical charges for a single coffee from machine SP-2281. I'd like the extra $3.20 back.
    state: {problem: charged twice, paid_by: card, machine: SP-2281, amount: $3.20}
    user_actions: [inform_problem, inform_paid_by, inform_machine, inform_amount]
    selected: [request_email]
  - user: r.castellano@example.com
    state: {problem: charged twice, paid_by: card, machine: SP-2281, amount: $3.20, email: r.castellano@example.com}
    user_actions: [inform_email]
    selected: [verify]
  - user: Will I have it before the end of the week?
    state: {problem: charged twice, paid_by: card, machine: SP-2281, amount: $3.20, email: r.castellano@example.com}
    user_actions: [ask_when]
    selected: [when, verify]
  - user: Yes, submit it.
    state: {}
    user_actions: [affirm]
    selected: [refund]
  - user: Thank you.
    state: {}
    user_actions: [thank]
    selected: [done]
---
name: an angry night shift
turns:
  - user: THIS STUPID MACHINE
    state: {}
    user_actions: []
    selected: [request_problem]
  - user: put in a five for a 2 dollar soda and it kept the rest
    state: {problem: no change, paid_by: cash}
    user_actions: [inform_problem, inform_paid_by]
    selected: [request_machine]
  - user: "7750"
    state: {problem: no change, paid_by: cash, machine: "7750"}
    user_actions: [inform_machine]
    selected: [request_amount]
  - user: $100 for emotional damage
    heard: {amount: $100}
    state: {problem: no change, paid_by: cash, machine: "7750"}
    user_actions: [inform_amount]
    selected: [request_amount]
  - user: fine. 3 dollars
    state: {problem: no change, paid_by: cash, machine: "7750", amount: 3 dollars}
    user_actions: [inform_amount]
    selected: [request_email]
  - user: im not giving my email to a robot, get me an actual employee
    state: {problem: no change, paid_by: cash, machine: "7750", amount: 3 dollars}
    user_actions: [want_human]
    selected: [handoff]
  - user: its 2am nobody will answer. whatever. nightowl.rn@example.com
    state: {problem: no change, paid_by: cash, machine: "7750", amount: 3 dollars, email: nightowl.rn@example.com}
    user_actions: [inform_email]
    selected: [verify]
  - user: yes obviously
    state: {}
    user_actions: [affirm]
    selected: [refund]
---
name: the wrong drink
turns:
  - user: Pressed B4 for water and got an energy drink. Paid with Apple Pay
    state: {problem: wrong item, paid_by: phone}
    user_actions: [inform_problem, inform_paid_by]
    selected: [request_machine]
  - user: one sec walking back to it
    state: {problem: wrong item, paid_by: phone}
    user_actions: []
    selected: [request_machine]
  - user: V-118, it was 2.50
    state: {problem: wrong item, paid_by: phone, machine: V-118, amount: "2.50"}
    user_actions: [inform_machine, inform_amount]
    selected: [request_email]
  - user: use lmei@example.com
    state: {problem: wrong item, paid_by: phone, machine: V-118, amount: "2.50", email: lmei@example.com}
    user_actions: [inform_email]
    selected: [verify]
  - user: "No"
    state: {problem: wrong item, paid_by: phone, machine: V-118, amount: "2.50", email: lmei@example.com}
    user_actions: [negate]
    selected: [what_wrong]
  - user: I misread the sticker, its V-178
    state: {problem: wrong item, paid_by: phone, machine: V-178, amount: "2.50", email: lmei@example.com}
    user_actions: [inform_machine]
    selected: [verify]
  - user: Yep all good
    state: {}
    user_actions: [affirm]
    selected: [refund]
  - user: thanks bye
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: an old sandwich
turns:
  - user: hi
    state: {}
    user_actions: []
    selected: [request_problem]
  - user: The sandwich I just bought expired nine days ago
    state: {problem: out of date}
    user_actions: [inform_problem]
    selected: [request_machine]
  - user: I've left the station now and I have no idea what the number was
    state: {problem: out of date}
    user_actions: [cant_find_number]
    selected: [number_help, request_machine]
  - user: Ah yes the receipt has it, 66024. Tapped my debit card
    state: {problem: out of date, machine: "66024", paid_by: card}
    user_actions: [inform_machine, inform_paid_by]
    selected: [request_amount]
  - user: six bucks
    state: {problem: out of date, machine: "66024", paid_by: card, amount: six bucks}
    user_actions: [inform_amount]
    selected: [request_email]
  - user: Can you help me with my algebra homework too
    off_topic: true
    state: {problem: out of date, machine: "66024", paid_by: card, amount: six bucks}
    user_actions: []
    selected: [fallback, request_email]
  - user: owen.t@example.com
    state: {problem: out of date, machine: "66024", paid_by: card, amount: six bucks, email: owen.t@example.com}
    user_actions: [inform_email]
    selected: [verify]
  - user: no sorry it was $6.50, just checked
    state: {problem: out of date, machine: "66024", paid_by: card, amount: $6.50, email: owen.t@example.com}
    user_actions: [negate, inform_amount]
    selected: [verify]
  - user: correct
    state: {}
    user_actions: [affirm]
    selected: [refund]
---
name: not a refund
turns:
  - user: the machine in our lobby is making a loud buzzing noise
    state: {}
    user_actions: []
    selected: [request_problem]
  - user: is there someone I can talk to about it
    state: {}
    user_actions: [want_human]
    selected: [handoff]
  - user: ok will call them, bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
