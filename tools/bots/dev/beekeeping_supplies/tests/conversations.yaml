name: orders frames
turns:
  - user: Hi, I'd like to place an order
    state: {}
    user_actions: []
    selected: [request_product]
  - user: Frames
    state: {product: frames}
    user_actions: [inform_product]
    selected: [request_hive_type]
  - user: langstroth
    state: {product: frames, hive_type: Langstroth}
    user_actions: [inform_hive_type]
    selected: [request_quantity]
  - user: "20"
    state: {product: frames, hive_type: Langstroth, quantity: "20"}
    user_actions: [inform_quantity]
    selected: [request_delivery]
  - user: I'll come and pick them up
    state: {}
    heard: {delivery: collection}
    user_actions: [inform_delivery]
    selected: [place_order]
  - user: Thanks very much
    state: {}
    user_actions: [thank]
    selected: [offer_more]
---
name: places two orders
turns:
  - user: I need 48 honey jars
    state: {product: honey jars, quantity: "48"}
    user_actions: [inform_product, inform_quantity]
    selected: [request_delivery]
  - user: How much extra is it to have things sent?
    state: {product: honey jars, quantity: "48"}
    user_actions: [ask_postage]
    selected: [tell_postage, request_delivery]
  - user: Post them please
    state: {}
    heard: {delivery: post}
    user_actions: [inform_delivery]
    selected: [place_order]
  - user: Oh and I could do with some foundation for my National hive
    state: {product: wax foundation, hive_type: National}
    user_actions: [inform_product, inform_hive_type]
    selected: [request_quantity]
  - user: 30, by mail again
    state: {}
    heard: {quantity: "30", delivery: post}
    user_actions: [inform_quantity, inform_delivery]
    selected: [place_order]
  - user: That's everything, bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: chases a parcel
turns:
  - user: my parcel still hasnt turned up, can you check on it
    state: {}
    user_actions: [track_order]
    selected: [request_order_number]
  - user: BK4471
    state: {}
    heard: {order_number: BK4471}
    user_actions: [inform_order_number]
    selected: [report_status]
  - user: can i send it back if its not right?
    state: {}
    user_actions: [ask_returns]
    selected: [tell_returns]
  - user: ok thanks bye
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: changes the quantity of suits
turns:
  - user: I'm after some protective overalls for beekeeping
    state: {product: bee suit}
    user_actions: [inform_product]
    selected: [request_quantity]
  - user: Two. Could I get a refund if they don't fit?
    state: {product: bee suit, quantity: Two}
    user_actions: [inform_quantity, ask_returns]
    selected: [tell_returns, request_delivery]
  - user: Better make that three
    state: {product: bee suit, quantity: three}
    user_actions: [inform_quantity]
    selected: [request_delivery]
  - user: Either is fine
    state: {}
    heard: {delivery: dontcare}
    user_actions: [inform_delivery]
    selected: [place_order]
---
name: tracks an order and then buys a smoker
turns:
  - user: Any news on order 58213?
    state: {}
    heard: {order_number: "58213"}
    user_actions: [track_order, inform_order_number]
    selected: [report_status]
  - user: Good. I'd also like to buy smokers for our club
    state: {product: smoker}
    user_actions: [inform_product]
    selected: [request_quantity]
  - user: What's the capital of Australia? It's for my crossword
    state: {product: smoker}
    user_actions: []
    off_topic: true
    selected: [fallback, request_quantity]
  - user: 4 please
    state: {product: smoker, quantity: "4"}
    user_actions: [inform_quantity]
    selected: [request_delivery]
  - user: colection
    state: {}
    heard: {delivery: collection}
    user_actions: [inform_delivery]
    selected: [place_order]
