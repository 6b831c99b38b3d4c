name: a nervous first-timer
turns:
  - user: hiya, thinking about getting some ink
    state: {}
    user_actions: []
    selected: [request_design]
  - user: a hummingbird
    state: {design: hummingbird}
    user_actions: [inform_design]
    selected: [request_placement]
  - user: on my ankle. is that gonna be really painful?
    state: {design: hummingbird, placement: leg}
    user_actions: [inform_placement, ask_pain]
    selected: [tell_pain]
  - user: ok, i only want it tiny anyway
    state: {design: hummingbird, placement: leg, size: small}
    user_actions: [inform_size]
    selected: [request_first_tattoo]
  - user: "yes"
    state: {design: hummingbird, placement: leg, size: small, first_tattoo: "yes"}
    user_actions: [inform_first_tattoo]
    selected: [offer_consultation]
  - user: yes please
    state: {design: hummingbird, placement: leg, size: small, first_tattoo: "yes"}
    user_actions: [affirm]
    selected: [book_consultation]
---
name: a regular who knows what they want
turns:
  - user: I want a large dragon on my back
    state: {design: dragon, size: large, placement: back}
    user_actions: [inform_design, inform_size, inform_placement]
    selected: [request_first_tattoo]
  - user: Nope, I've got loads
    state: {design: dragon, size: large, placement: back, first_tattoo: "no"}
    user_actions: [inform_first_tattoo]
    selected: [offer_consultation]
  - user: Sure
    state: {design: dragon, size: large, placement: back, first_tattoo: "no"}
    user_actions: [affirm]
    selected: [book_consultation]
  - user: Do I have to put any money down beforehand?
    state: {design: dragon, size: large, placement: back, first_tattoo: "no"}
    user_actions: [ask_deposit]
    selected: [tell_deposit]
  - user: Cool, thanks
    state: {design: dragon, size: large, placement: back, first_tattoo: "no"}
    user_actions: [thank]
    selected: [anything_else]
---
name: only wants the quote
turns:
  - user: Could I get a quote for a compass on my forearm?
    state: {design: compass, placement: arm}
    user_actions: [inform_design, inform_placement]
    selected: [request_size]
  - user: medium
    state: {design: compass, placement: arm, size: medium}
    user_actions: [inform_size]
    selected: [request_first_tattoo]
  - user: "no"
    state: {design: compass, placement: arm, size: medium, first_tattoo: "no"}
    user_actions: [inform_first_tattoo]
    selected: [offer_consultation]
  - user: Not right now, I need to save up
    state: {design: compass, placement: arm, size: medium, first_tattoo: "no"}
    user_actions: [negate]
    selected: [leave_open]
  - user: catch you later
    state: {design: compass, placement: arm, size: medium, first_tattoo: "no"}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: changes the design
turns:
  - user: I've never had a tattoo before but I'd love a sunflower
    state: {first_tattoo: "yes", design: sunflower}
    user_actions: [inform_first_tattoo, inform_design]
    selected: [request_placement]
  - user: Chest
    state: {first_tattoo: "yes", design: sunflower, placement: chest}
    user_actions: [inform_placement]
    selected: [request_size]
  - user: Actually can I have a lotus flower instead
    state: {first_tattoo: "yes", design: lotus flower, placement: chest}
    user_actions: [inform_design]
    selected: [request_size]
  - user: I'm not fussed about size
    state: {first_tattoo: "yes", design: lotus flower, placement: chest, size: dontcare}
    user_actions: [inform_size]
    selected: [offer_consultation]
  - user: How long does it take to heal?
    state: {first_tattoo: "yes", design: lotus flower, placement: chest, size: dontcare}
    user_actions: [ask_aftercare]
    selected: [tell_aftercare]
  - user: Alright, yes, book me in for the consultation
    state: {first_tattoo: "yes", design: lotus flower, placement: chest, size: dontcare}
    user_actions: [affirm]
    selected: [book_consultation]
---
name: gets distracted and scales down
turns:
  - user: do u do tattoos of wolves? thats what im after
    state: {design: wolves}
    user_actions: [inform_design]
    selected: [request_placement]
  - user: ugh my bus is late again
    state: {design: wolves}
    user_actions: []
    off_topic: true
    selected: [fallback, request_placement]
  - user: thigh, pretty big
    state: {design: wolves, placement: leg, size: large}
    user_actions: [inform_placement, inform_size]
    selected: [request_first_tattoo]
  - user: it'll be my third
    state: {design: wolves, placement: leg, size: large, first_tattoo: "no"}
    user_actions: [inform_first_tattoo]
    selected: [offer_consultation]
  - user: ouch. lets go medium then
    state: {design: wolves, placement: leg, size: medium, first_tattoo: "no"}
    user_actions: [inform_size]
    selected: [offer_consultation]
  - user: yeah go on
    state: {design: wolves, placement: leg, size: medium, first_tattoo: "no"}
    user_actions: [affirm]
    selected: [book_consultation]
