name: beekeeping_supplies
description: Order beekeeping equipment or track an order
slots:
  product:
    description: item to buy
    values: [frames, wax foundation, smoker, bee suit, honey jars]
    ask: What can I get you? We stock frames, wax foundation, smokers, bee suits and honey jars.
  hive_type:
    description: hive model that the parts must fit
    values: [National, Langstroth, Dadant]
    ask: Is your hive a National, a Langstroth or a Dadant?
  quantity:
    description: how many to buy
    ask: How many would you like?
  delivery:
    description: how the order reaches the customer
    values: [post, collection]
    ask: By post, or for collection from the shop?
  order_number:
    description: number of an order already placed
    ask: What's the order number?
user_actions:
  track_order: user asks where an earlier order has got to
  ask_postage: user asks what shipping costs
  ask_returns: user asks about returning goods or refunds
system_actions:
  tell_postage:
    description: give the shipping cost
    say: Postage is £4.95, or free on orders over £60.
  tell_returns:
    description: explain the returns policy
    say: Unused goods can come back within 30 days for a full refund.
  place_order:
    description: place the order
    call: place_order
    say: "Ordered on your account: {summary}. {next_step}"
  report_status:
    description: say where the order is
    call: look_up_order
    say: Order {number} is with the courier and should reach you tomorrow.
  offer_more:
    description: ask whether the customer needs anything else
    say: Anything else for you or the bees?
