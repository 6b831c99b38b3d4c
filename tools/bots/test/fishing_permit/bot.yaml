name: fishing_permit
description: Sells recreational fishing permits for the waters of the Tarn Valley district
slots:
  water:
    description: Name of the lake or river the permit is for
    allow_any: true
    ask: Which lake or river will you be fishing?
  term:
    description: How long the permit is valid
    allow_any: true
    values: [day, week, season]
    ask: Do you need a day, week or season permit?
  start_date:
    description: Date on which the permit becomes valid
    allow_any: true
    ask: When should it start?
  rods:
    description: Number of rods the angler will use
    allow_any: true
    ask: How many rods?
  age:
    description: Age of the permit holder in years
    allow_any: true
    ask: How old is the permit holder?
  email:
    description: Email address the permit is sent to
    allow_any: true
    ask: Which email address should the permit go to?
user_actions:
  ask_fee: The user asks what a permit costs
  ask_catch_limit: The user asks how many fish, or which sizes, may be kept
  ask_bait_rules: The user asks which bait or tackle is allowed
system_actions:
  tell_fee:
    description: State the permit fees
    say: A day is $12, a week $35 and a season $90. Under-16s pay half.
  tell_catch_limit:
    description: State the bag and size limits
    say: You may keep four fish a day, each at least 30 cm long.
  tell_bait_rules:
    description: State the rules on bait and tackle
    say: Flies, lures and worms are allowed. Live fish and nets are not.
  confirm:
    description: Summarise the permit and ask for approval
    say: A {term} permit for {water} from {start_date}, rods {rods}, sent to {email}. Issue it?
  issue:
    description: Issue the permit
    call: issue
    say: Permit {permit} is on its way to {email}.
  ask_correction:
    description: Ask which detail is wrong
    say: Which detail is wrong?
  sign_off:
    description: Wish the angler luck
    say: Tight lines!
