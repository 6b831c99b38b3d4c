name: fishing_permit
description: Buy a permit to fish the angling club's waters
slots:
  water:
    description: where the angler will fish
    values: [river, lake, canal]
    ask: Is the permit for the river, the lake or the canal?
  permit_type:
    description: how long the permit lasts
    values: [day, week, season]
    ask: A day, week or season permit?
  start_date:
    description: first day of the permit
    ask: When should it start?
  holder:
    description: name to print on the permit
    ask: What name goes on the permit?
user_actions:
  ask_catch_limit: user asks how many fish they may keep
  ask_bait: user asks which baits or lures are allowed
system_actions:
  catch_rules:
    description: state the catch limit
    say: You may keep two trout a day. Everything else goes back.
  bait_rules:
    description: state the bait rules
    say: Worms, maggots, flies and lures are allowed. Live fish are not.
  review:
    description: summarise the permit and ask whether to issue it
    call: fee
    say: "{permit_type} permit for {holder}, starting {start_date}: £{fee}. Shall I issue it?"
  amend:
    description: ask what is wrong with the summary
    say: Which detail needs correcting?
  issue:
    description: issue the permit
    call: issue
    say: Permit {number} is issued. Please carry it on the bank.
  offer_another:
    description: offer another permit
    say: Tight lines! Let me know if anyone else needs a permit.
