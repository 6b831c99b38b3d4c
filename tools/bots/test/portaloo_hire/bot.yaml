name: portaloo_hire
description: Quotes and orders for portable toilet hire, for building sites and outdoor events
slots:
  unit_type:
    description: Type of toilet unit required
    allow_any: true
    values: [standard, accessible, luxury trailer, urinal block]
    ask: Which unit do you need? We have standard, accessible, luxury trailer and urinal block.
  quantity:
    description: Number of units required (not the number of people)
    allow_any: true
    ask: How many units?
  postcode:
    description: Postcode of the delivery site
    allow_any: true
    ask: What is the site postcode?
  delivery_date:
    description: Date the units are to be delivered
    allow_any: true
    ask: When should we deliver?
  collection_date:
    description: Date the units are to be taken away
    allow_any: true
    ask: When should we collect?
  lorry_access:
    description: Whether a lorry can drive up to where the units will stand
    allow_any: true
    values: [yes, no]
    ask: Can a lorry get right up to the spot?
user_actions:
  ask_how_many: Customer wants advice on how many units they need
  ask_servicing: Customer asks about emptying, cleaning or restocking
  ask_discount: Customer asks for a lower price
system_actions:
  advise_ratio:
    description: Advise on numbers
    say: Allow one unit per 7 workers, or one per 75 guests.
  explain_servicing:
    description: Explain the servicing
    say: We empty, clean and restock weekly at no extra charge.
  hold_price:
    description: Decline to discount
    say: Our rates are fixed, I'm afraid.
  quote:
    description: Quote and ask for the order
    call: price
    say: "{quantity} x {unit_type} to {postcode}, {delivery_date} to {collection_date}: £{weekly} each a week, plus £{haulage} haulage. Place the order?"
  place_order:
    description: Place the order
    say: Order placed. The driver will be with you {delivery_date}.
  keep_quote:
    description: Leave the quote open
    say: No problem. The quote stands for 14 days, and you can change any detail.
  all_set:
    description: Say that the order is in hand
    say: Your order is in hand.
