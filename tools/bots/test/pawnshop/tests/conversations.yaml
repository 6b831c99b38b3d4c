name: short on rent
turns:
  - user: im short on rent, can i borrow against my guitar
    state: {item: guitar}
    user_actions: [pawn, inform_item]
    selected: [request_condition]
  - user: been gigging it for years, some scratches but plays fine
    state: {item: guitar, condition: used}
    user_actions: [inform_condition]
    selected: [request_amount]
  - user: paid $900 for it, need $300
    state: {item: guitar, condition: used, amount: $300}
    user_actions: [inform_amount]
    selected: [request_term]
  - user: whats the rate on that
    state: {item: guitar, condition: used, amount: $300}
    user_actions: [ask_interest]
    selected: [interest, request_term]
  - user: two months
    state: {item: guitar, condition: used, amount: $300, term: 60 days}
    user_actions: [inform_term]
    selected: [request_visit]
  - user: and if i cant come up with the money in time do i lose it
    state: {item: guitar, condition: used, amount: $300, term: 60 days}
    user_actions: [ask_default]
    selected: [default, request_visit]
  - user: alright. today
    state: {item: guitar, condition: used, amount: $300, term: 60 days, visit: today}
    user_actions: [inform_visit]
    selected: [offer_appraisal]
  - user: yeah put me down
    state: {}
    user_actions: [affirm]
    selected: [schedule]
  - user: appreciate it
    state: {}
    user_actions: [thank]
    selected: [anytime]
---
name: gets a ring back
turns:
  - user: I finally have the money to get my mother's ring back.
    state: {}
    user_actions: [redeem]
    selected: [request_ticket]
  - user: It's faded, let me get my glasses.
    state: {}
    user_actions: []
    selected: [request_ticket]
  - user: P-55180
    state: {ticket: P-55180}
    user_actions: [inform_ticket]
    selected: [request_visit]
  - user: Friday. Do I need to bring my license?
    state: {ticket: P-55180, visit: Friday}
    user_actions: [ask_documents, inform_visit]
    selected: [documents, offer_pickup]
  - user: No, sorry, make that Saturday. I forgot I'm working.
    state: {ticket: P-55180, visit: Saturday}
    user_actions: [negate, inform_visit]
    selected: [offer_pickup]
  - user: Yes ma'am.
    state: {}
    user_actions: [affirm]
    selected: [schedule]
  - user: God bless, thank you. Bye now.
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: clearing the garage
turns:
  - user: Howdy
    state: {}
    user_actions: []
    selected: [which_service]
  - user: Selling. Got a shotgun
    heard: {item: shotgun}
    state: {}
    user_actions: [sell, inform_item]
    selected: [request_item]
  - user: Huh. How about a table saw, still sealed in the box
    state: {item: table saw, condition: like new}
    user_actions: [inform_item, inform_condition]
    selected: [request_amount]
  - user: Whatever you'll give me, I just want it gone
    state: {item: table saw, condition: like new, amount: dontcare}
    user_actions: [inform_amount]
    selected: [request_visit]
  - user: Think it'll rain this weekend?
    off_topic: true
    state: {item: table saw, condition: like new, amount: dontcare}
    user_actions: []
    selected: [fallback, request_visit]
  - user: Monday
    state: {item: table saw, condition: like new, amount: dontcare, visit: Monday}
    user_actions: [inform_visit]
    selected: [offer_appraisal]
  - user: Works for me
    state: {}
    user_actions: [affirm]
    selected: [schedule]
---
name: a loan becomes a sale
turns:
  - user: pawn PS5 250 bucks
    state: {item: PS5, amount: 250 bucks}
    user_actions: [pawn, inform_item, inform_amount]
    selected: [request_condition]
  - user: doesnt turn on
    state: {item: PS5, amount: 250 bucks, condition: broken}
    user_actions: [inform_condition]
    selected: [request_term]
  - user: 6 months
    state: {item: PS5, amount: 250 bucks, condition: broken}
    user_actions: []
    selected: [request_term]
  - user: nvm ill just sell it. 80 bucks
    state: {item: PS5, amount: 80 bucks, condition: broken}
    user_actions: [sell, inform_amount]
    selected: [request_visit]
  - user: tomorow
    state: {item: PS5, amount: 80 bucks, condition: broken, visit: tomorow}
    user_actions: [inform_visit]
    selected: [offer_appraisal]
  - user: depends, what papers do u need from me
    state: {item: PS5, amount: 80 bucks, condition: broken, visit: tomorow}
    user_actions: [ask_documents]
    selected: [documents, offer_appraisal]
  - user: nah dont bother, my id is expired
    state: {}
    user_actions: [negate]
    selected: [no_problem]
  - user: later
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: one out and one in
turns:
  - user: What do you charge on a loan, and does it hurt my credit score if I never pay it off?
    state: {}
    user_actions: [ask_interest, ask_default]
    selected: [interest, default, which_service]
  - user: First I need to pick up what I left on ticket 30962, on Wednesday.
    state: {ticket: "30962", visit: Wednesday}
    user_actions: [redeem, inform_ticket, inform_visit]
    selected: [offer_pickup]
  - user: Please.
    state: {}
    user_actions: [affirm]
    selected: [schedule]
  - user: Then I'd like a new loan of $1,200 on a Rolex. It's in mint condition.
    state: {amount: "$1,200", item: Rolex, condition: like new}
    user_actions: [pawn, inform_amount, inform_item, inform_condition]
    selected: [request_term]
  - user: The longest you offer.
    state: {amount: "$1,200", item: Rolex, condition: like new, term: 90 days}
    user_actions: [inform_term]
    selected: [request_visit]
  - user: Also Wednesday.
    state: {amount: "$1,200", item: Rolex, condition: like new, term: 90 days, visit: Wednesday}
    user_actions: [inform_visit]
    selected: [offer_appraisal]
  - user: Better ask for $1,500, come to think of it.
    state: {amount: "$1,500", item: Rolex, condition: like new, term: 90 days, visit: Wednesday}
    user_actions: [inform_amount]
    selected: [offer_appraisal]
  - user: Yes, thanks.
    state: {}
    user_actions: [affirm, thank]
    selected: [schedule]
