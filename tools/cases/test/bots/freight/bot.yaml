name: freight
description: Arrange a freight pickup
slots:
  fragile:
    description: whether the goods are fragile
    values: [yes, no]
    ask: Are the goods fragile?
  boxes:
    description: number of boxes
    ask: How many boxes are there?
  weight:
    description: total weight of the shipment
    ask: What is the total weight?
system_actions:
  done:
    description: say that the pickup is arranged
    say: Your pickup is arranged.
