name: lottery_claims
description: The State Lottery's prize claims service, which registers a claim on a winning ticket and explains how prizes are paid
slots:
  game:
    description: The lottery game for which the ticket was bought
    allow_any: true
    values: [Lotto Six, Daily Pick, Mega Star, scratch card]
    ask: Which game is the ticket for? We run Lotto Six, Daily Pick, Mega Star and scratch cards.
  draw_date:
    description: The date of the draw in which the ticket won, as opposed to the date it was bought
    allow_any: true
    ask: What was the date of the draw?
  serial:
    description: The serial number printed under the barcode of the ticket
    allow_any: true
    ask: What is the serial number under the barcode?
  prize:
    description: The sum of money the claimant believes the ticket has won
    allow_any: true
    ask: How much has the ticket won?
  claimant:
    description: The full legal name of the person making the claim
    allow_any: true
    ask: What is your full legal name?
  payout:
    description: The way in which the claimant wishes to receive the money
    allow_any: true
    values: [bank transfer, check, cash]
    ask: Would you like to be paid by bank transfer, check or cash?
  publicity:
    description: Whether the claimant agrees to being named in the Lottery's announcements
    allow_any: true
    values: [yes, no]
    ask: May we name you in our winner announcements?
user_actions:
  ask_tax: The claimant asks whether tax is owed on, or withheld from, a prize
  ask_deadline: The claimant asks how long they have to claim a prize
  report_damage: The claimant says that the ticket is torn, wet, faded or otherwise damaged
system_actions:
  explain_tax:
    description: Explain tax withholding
    say: We withhold tax from prizes over $5,000. Smaller prizes are paid in full, and you report them yourself.
  explain_deadline:
    description: Explain the claim period
    say: You have 180 days from the draw, or from the close of a scratch card game.
  explain_damage:
    description: Explain what to do with a damaged ticket
    say: Keep every piece and do not tape it. Our examiners can usually validate it.
  declaration:
    description: Ask the claimant to declare that the details are true
    say: "{claimant} claims {prize} on {game} ticket {serial}, to be paid by {payout}. Do you declare this to be correct?"
  register:
    description: Register the claim
    call: register
    say: Claim {claim} is registered. Sign the back of the ticket and keep it safe.
  ask_amendment:
    description: Ask which detail must be amended
    say: Which detail should be amended?
  congratulate:
    description: Congratulate the claimant
    say: Congratulations once again.
