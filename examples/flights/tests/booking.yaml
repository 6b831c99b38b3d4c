name: books the paper's flight
turns:
  - user: I want to fly to Dubai with Emirates
    state: {destination: Dubai, airline: Emirates}
    selected: [request_origin]
  - user: London
    state: {destination: Dubai, airline: Emirates, origin: London}
    selected: [confirm_book]
    reply: Emirates EK2 from London to Dubai leaves at 13:40 for $540. Shall I book it?
  - user: yes please
    user_actions: [affirm]
    state: {}
    selected: [book]
    reply: You are booked on EK2 from London to Dubai.
  - user: thanks
    user_actions: [thank]
    selected: [ask_goal]
  - user: goodbye
    user_actions: [goodbye]
    selected: [goodbye]
---
name: answers a question, takes a correction and waits for a real yes
turns:
  - user: I need a flight
    state: {}
    selected: [request_destination]
  - user: can I bring a bag?
    user_actions: [ask_bags]
    selected: [tell_bags, request_destination]
  - user: to Sydney from Rome
    state: {destination: Sydney, origin: Rome}
    selected: [confirm_book]
  - user: I want to leave from London instead
    state: {destination: Sydney, origin: London}
    selected: [confirm_book]
  - user: okay, let me check with my wife first
    state: {destination: Sydney, origin: London}
    selected: [confirm_book]
  - user: go ahead
    user_actions: [affirm]
    selected: [book]
---
name: asks again for a city with no flights, and takes a no
turns:
  - user: find me a ticket from Paris to Lima
    heard: {origin: Paris, destination: Lima}
    state: {origin: Paris}
    reply: I have no flight to Lima. Where are you going?
  - user: São Paulo
    state: {origin: Paris, destination: São Paulo}
    selected: [confirm_book]
  - user: "no"
    user_actions: [negate]
    state: {}
    selected: [say_dropped]
