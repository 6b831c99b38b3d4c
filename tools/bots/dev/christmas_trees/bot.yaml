name: christmas_trees
description: Buy a fresh-cut Christmas tree from Holly Hill Farm
slots:
  variety:
    description: kind of tree
    allow_any: true
    values: [Nordmann fir, Norway spruce, Fraser fir, Scots pine]
    ask: We grow Nordmann fir, Norway spruce, Fraser fir and Scots pine. Which takes your fancy?
  height:
    description: height of the tree
    allow_any: true
    ask: How tall?
  handover:
    description: how the tree gets to the customer
    allow_any: true
    values: [delivery, collection]
    ask: Shall we deliver it, or will you collect?
  village:
    description: town or village to deliver to
    allow_any: true
    ask: Which town or village are you in?
  date:
    description: day the customer gets the tree
    allow_any: true
    ask: Which day would you like it?
user_actions:
  ask_needles: user asks about needle drop or keeping the tree fresh
  ask_recycling: user asks how to get rid of the tree after Christmas
  complain: user complains about a past tree or service
system_actions:
  needles:
    description: advise on needle drop
    say: Firs hold their needles best. Water any tree daily, away from radiators.
  recycling:
    description: explain tree recycling
    say: Bring it back in January and our goats will eat it.
  apologise:
    description: apologise
    say: I'm sorry about that, and I'll tell the farmer.
  offer_wreath:
    description: offer a wreath with the tree
    say: That's everything for the tree. Can I tempt you to a door wreath for £15?
  order_both:
    description: order the tree and a wreath
    call: order
    say: A {height} {variety} and a wreath, for {handover} on {date}. Done!
  order_tree:
    description: order the tree alone
    call: order
    say: A {height} {variety}, for {handover} on {date}. Done!
  merry:
    description: give season's greetings
    say: Merry Christmas from all of us.
