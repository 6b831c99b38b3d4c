name: shirt
description: Order a T-shirt
slots:
  colour:
    description: colour of the shirt
    values: [red, blue, black, grey]
    ask: Which colour would you like?
  size:
    description: size of the shirt
    values: [small, medium, large]
    ask: Small, medium or large?
  gift_wrap:
    description: whether the shirt should be gift-wrapped
    values: [yes, no]
    ask: Should I gift-wrap it?
system_actions:
  confirm:
    description: confirm the order
    say: One {colour} shirt in {size}, gift wrap {gift_wrap}?
  done:
    description: say that it is ordered
    say: Your shirt is ordered.
