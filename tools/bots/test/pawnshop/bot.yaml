name: pawnshop
description: Counter assistant for Goldie's Loan & Pawn - borrow against an item, sell one outright, or pick up a pawned item
slots:
  item:
    description: the thing the customer is bringing in
    allow_any: true
    ask: What's the item?
  condition:
    description: shape the item is in
    allow_any: true
    values: [like new, used, broken]
    ask: Is it like new, used or broken?
  amount:
    description: how much money the customer wants
    allow_any: true
    ask: How much are you looking to get?
  term:
    description: loan length
    allow_any: true
    values: [30 days, 60 days, 90 days]
    ask: Do you want 30, 60 or 90 days to pay it back?
  ticket:
    description: pawn ticket number
    allow_any: true
    ask: What's the number on your pawn ticket?
  visit:
    description: day the customer will come to the store
    allow_any: true
    ask: What day are you coming in?
user_actions:
  pawn: customer wants a loan against an item
  sell: customer wants to sell an item for good
  redeem: customer wants to pay off a loan and get their item back
  ask_interest: customer asks about interest or fees
  ask_default: customer asks what happens if they don't repay
  ask_documents: customer asks what ID or papers to bring
system_actions:
  which_service:
    description: ask what they came for
    say: Are you pawning, selling or picking up?
  interest:
    description: state the interest
    say: It's 8% a month, with no other fees.
  default:
    description: explain forfeiting
    say: After ten days' grace we keep the item. You owe nothing, and your credit isn't touched.
  documents:
    description: list what to bring
    say: Bring a government photo ID, and your ticket if you have one.
  offer_appraisal:
    description: offer an appraisal
    say: We'll need to see the {item} before we promise {amount}. Put you down for {visit}?
  offer_pickup:
    description: offer to have the item ready
    say: Have ticket {ticket} out of the vault for {visit}?
  schedule:
    description: put the visit on the calendar
    call: reset
    say: You're down for {visit}.
  no_problem:
    description: drop it
    call: reset
    say: No problem, I haven't put you down.
  anytime:
    description: answer thanks
    say: Anytime.
