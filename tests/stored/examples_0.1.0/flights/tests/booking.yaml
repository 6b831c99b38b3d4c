name: books the paper's flight
turns:
  - user: I want to fly to Dubai with Emirates
    state: {destination: Dubai, airline: Emirates}
    selected: [request_origin]
  - user: London
    state: {destination: Dubai, airline: Emirates, origin: London}
    selected: [offer]
    reply: Emirates EK2 from London to Dubai leaves at 13:40 for $540. Shall I book it?
  - user: yes please
    user_actions: [affirm]
    state: {}
    selected: [book]
    reply: You are booked on EK2 from London to Dubai.
  - user: thanks
    user_actions: [thank]
    selected: [offer_more]
  - user: goodbye
    user_actions: [goodbye]
    selected: [goodbye]
---
name: answers a question and takes a correction
turns:
  - user: I need a flight
    state: {}
    selected: [request_destination]
  - user: can I bring a bag?
    user_actions: [ask_bags]
    selected: [tell_bags, request_destination]
  - user: to Sydney from Rome
    state: {destination: Sydney, origin: Rome}
    selected: [offer]
  - user: "no"
    user_actions: [negate]
    selected: [ask_change]
  - user: I want to leave from London instead
    state: {destination: Sydney, origin: London}
    selected: [offer]
  - user: go ahead
    user_actions: [affirm]
    selected: [book]
  - user: bye
    user_actions: [goodbye]
    selected: [goodbye]
---
name: asks again for a city with no flights
turns:
  - user: find me a ticket from Paris to Lima
    heard: {origin: Paris, destination: Lima}
    state: {origin: Paris}
    reply: I have no flight to Lima. Where are you going?
  - user: São Paulo
    state: {origin: Paris, destination: São Paulo}
    selected: [offer]
