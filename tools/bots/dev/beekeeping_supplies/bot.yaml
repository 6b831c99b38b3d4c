name: beekeeping_supplies
description: Order beekeeping equipment by post, or track an order
slots:
  item:
    description: piece of equipment to buy
    allow_any: true
    values: [frames, wax foundation, smoker, feeder, queen excluder]
    ask: We stock frames, wax foundation, smokers, feeders and queen excluders. Which do you need?
  hive_type:
    description: hive pattern that the part has to fit
    allow_any: true
    values: [National, Langstroth, Dadant]
    ask: Is your hive a National, a Langstroth or a Dadant?
  quantity:
    description: how many to buy
    allow_any: true
    ask: How many would you like?
  postcode:
    description: delivery postcode
    allow_any: true
    ask: What postcode is it going to?
  order_number:
    description: number of an earlier order
    allow_any: true
    ask: What is the order number?
user_actions:
  buy: user wants to buy equipment
  track: user wants to know where an earlier order is
  ask_postage: user asks what delivery costs
  ask_live_bees: user asks whether the shop sells live bees or queens
system_actions:
  ask_goal:
    description: ask whether to order or to track
    say: Would you like to order something, or track an order?
  tell_postage:
    description: give the delivery charge
    say: Delivery is £4.95, and free over £60.
  tell_live_bees:
    description: say that no bees are sold
    say: We sell equipment only. Your local association can find you bees.
  confirm_order:
    description: read the order back
    say: "That is {quantity} x {item}, to {postcode}. Shall I place the order?"
  ask_change:
    description: ask what is wrong with the order
    say: What should I change?
  place_order:
    description: place the order
    call: place_order
    say: Ordered. Your number is {reference}.
  tell_status:
    description: say where the parcel is
    call: look_up
    say: Order {order_number} is {status}.
  welcome:
    description: answer thanks
    say: You're welcome.
