name: for a desk
turns:
  - user: I'd love a little tree for my office desk
    state: {position: indoors}
    user_actions: [inform_position]
    selected: [request_species]
  - user: I wouldn't know one from another, anything is fine
    state: {position: indoors, species: dontcare}
    user_actions: [inform_species]
    selected: [request_budget]
  - user: Under $90
    state: {position: indoors, species: dontcare, budget: $90}
    user_actions: [inform_budget]
    selected: [show]
  - user: What else have you got?
    state: {position: indoors, species: dontcare, budget: $90}
    user_actions: [another]
    selected: [show]
  - user: Ooh. How old is that one?
    state: {position: indoors, species: dontcare, budget: $90}
    user_actions: [ask_age]
    selected: [age, show]
  - user: Yes, I'll have it
    state: {position: indoors, species: dontcare, budget: $90}
    user_actions: [affirm]
    selected: [request_customer]
  - user: Noor Haddad
    heard: {customer: Noor Haddad}
    state: {}
    user_actions: [inform_customer]
    selected: [set_aside]
  - user: How often does it need a drink? I killed a cactus once
    state: {}
    user_actions: [ask_care]
    selected: [care]
  - user: Thanks for your patience with me
    state: {}
    user_actions: [thank]
    selected: [bow]
---
name: a collector
turns:
  - user: Looking for an Acer to go on my patio, up to 250 dollars.
    state: {species: maple, position: outdoors, budget: 250 dollars}
    user_actions: [inform_species, inform_position, inform_budget]
    selected: [show]
  - user: Show me the next one.
    state: {species: maple, position: outdoors, budget: 250 dollars}
    user_actions: [another]
    selected: [show]
  - user: Age? And do you ship out of state?
    state: {species: maple, position: outdoors, budget: 250 dollars}
    user_actions: [ask_age, ask_shipping]
    selected: [age, shipping, show]
  - user: Hm. It's a long drive. Let me think.
    state: {species: maple, position: outdoors, budget: 250 dollars}
    user_actions: []
    selected: [show]
  - user: All right, hold it for me. Name's Lindqvist.
    heard: {customer: Lindqvist}
    state: {}
    user_actions: [affirm, inform_customer]
    selected: [set_aside]
  - user: Good day.
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a species they do not grow
turns:
  - user: hello do u sell bonsais
    state: {}
    user_actions: []
    selected: [request_position]
  - user: outside on the balcony
    state: {position: outdoors}
    user_actions: [inform_position]
    selected: [request_species]
  - user: wisteria
    state: {position: outdoors}
    user_actions: []
    selected: [request_species]
  - user: aw ok. junpier?
    state: {position: outdoors, species: juniper}
    user_actions: [inform_species]
    selected: [request_budget]
  - user: "60"
    state: {position: outdoors, species: juniper, budget: "60"}
    user_actions: [inform_budget]
    selected: [show]
  - user: do i have to cut it myself to keep the shape, how does that work
    state: {position: outdoors, species: juniper, budget: "60"}
    user_actions: [ask_care]
    selected: [care, show]
  - user: ok yes pls
    state: {position: outdoors, species: juniper, budget: "60"}
    user_actions: [affirm]
    selected: [request_customer]
  - user: tilly
    heard: {customer: tilly}
    state: {}
    user_actions: [inform_customer]
    selected: [set_aside]
---
name: a retirement present
turns:
  - user: This is Gordon Achebe. I'm after a retirement present for a colleague.
    state: {customer: Gordon Achebe}
    user_actions: [inform_customer]
    selected: [request_position]
  - user: She has a big garden, so it would go there.
    state: {customer: Gordon Achebe, position: outdoors}
    user_actions: [inform_position]
    selected: [request_species]
  - user: She already owns a maple, so a pine, I think.
    state: {customer: Gordon Achebe, position: outdoors, species: pine}
    user_actions: [inform_species]
    selected: [request_budget]
  - user: Money's no object, the whole department chipped in.
    state: {customer: Gordon Achebe, position: outdoors, species: pine, budget: dontcare}
    user_actions: [inform_budget]
    selected: [show]
  - user: Could you have it sent straight to her house?
    state: {customer: Gordon Achebe, position: outdoors, species: pine, budget: dontcare}
    user_actions: [ask_shipping]
    selected: [shipping, show]
  - user: Could you also write her farewell speech for me?
    off_topic: true
    state: {customer: Gordon Achebe, position: outdoors, species: pine, budget: dontcare}
    user_actions: []
    selected: [fallback, show]
  - user: Fair enough. Yes, set it aside.
    state: {}
    user_actions: [affirm]
    selected: [set_aside]
  - user: Thank you kindly, goodbye.
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: changes species
turns:
  - user: ficus, indoor
    state: {species: ficus, position: indoors}
    user_actions: [inform_species, inform_position]
    selected: [request_budget]
  - user: actually my flat is really dry, make that a jade
    state: {species: jade, position: indoors}
    user_actions: [inform_species]
    selected: [request_budget]
  - user: was going to say $50 but I got paid today so $100
    state: {species: jade, position: indoors, budget: $100}
    user_actions: [inform_budget]
    selected: [show]
  - user: how many years has it been going
    state: {species: jade, position: indoors, budget: $100}
    user_actions: [ask_age]
    selected: [age, show]
  - user: got a different one?
    state: {species: jade, position: indoors, budget: $100}
    user_actions: [another]
    selected: [show]
  - user: maybe...
    state: {species: jade, position: indoors, budget: $100}
    user_actions: []
    selected: [show]
  - user: yeah ok that one
    state: {species: jade, position: indoors, budget: $100}
    user_actions: [affirm]
    selected: [request_customer]
  - user: my brother's picking it up so write Mateo Ruiz
    heard: {customer: Mateo Ruiz}
    state: {}
    user_actions: [inform_customer]
    selected: [set_aside]
  - user: cheers
    state: {}
    user_actions: [thank]
    selected: [bow]
