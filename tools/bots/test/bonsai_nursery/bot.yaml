name: bonsai_nursery
description: Helps a customer choose a bonsai from the nursery's benches and sets it aside for them
slots:
  position:
    description: where the tree is going to live
    allow_any: true
    values: [indoors, outdoors]
    ask: Will the tree live indoors or outdoors?
  species:
    description: kind of tree the customer would like
    allow_any: true
    values: [ficus, jade, juniper, maple, pine]
    ask: Do you have a species in mind? We grow ficus, jade, juniper, maple and pine.
  budget:
    description: the most the customer wants to spend
    allow_any: true
    ask: What is the most you would like to spend?
  customer:
    description: name to write on the tag
    allow_any: true
    ask: What name shall I write on the tag?
user_actions:
  another: the customer wants to see a different tree from the one offered
  ask_care: the customer asks how to water, feed or prune a tree
  ask_age: the customer asks how old the offered tree is
  ask_shipping: the customer asks whether trees can be posted or delivered
system_actions:
  care:
    description: give care advice
    say: Water when the soil starts to dry, feed monthly in summer, and trim new shoots.
  age:
    description: say how old the offered tree is
    say: It has been growing for {years} years.
  shipping:
    description: explain that trees are collected in person
    say: Trees travel badly, so we only sell for collection.
  show:
    description: offer a tree
    call: pick
    say: I have {tree} at ${price}. Shall I set it aside?
  set_aside:
    description: set the tree aside
    call: tag
    say: It is tagged for {customer}, and will wait a week.
  bow:
    description: close the visit
    say: May it grow well for you.
