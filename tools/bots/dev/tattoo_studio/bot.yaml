name: tattoo_studio
description: Get a quote for a tattoo and arrange a consultation
slots:
  design:
    description: what the tattoo shows
    ask: What would you like a tattoo of?
  placement:
    description: part of the body where the tattoo goes
    values: [arm, leg, back, chest, neck]
    ask: Where's it going? Arm, leg, back, chest or neck?
  size:
    description: size of the tattoo
    values: [small, medium, large]
    ask: Small, medium or large?
  first_tattoo:
    description: whether this is the customer's first tattoo
    values: ["yes", "no"]
    ask: Is this your first tattoo?
user_actions:
  ask_pain: user asks how much it hurts
  ask_deposit: user asks about paying a deposit
  ask_aftercare: user asks about healing or looking after a new tattoo
system_actions:
  tell_pain:
    description: say how much it hurts
    say: It's like a hot scratch, sharper over bone. We take breaks whenever you need.
  tell_deposit:
    description: explain the deposit
    say: We take £30 up front and knock it off the final price.
  tell_aftercare:
    description: explain aftercare
    say: Keep it clean, use the balm we give you, and stay out of pools for three weeks.
  offer_consultation:
    description: quote a price and offer a consultation
    call: quote
    say: That would be about £{price}. Want a free consultation with the artist?
  book_consultation:
    description: book the consultation
    call: book_consultation
    say: Done. {artist} will see you on Saturday at noon, for {minutes} minutes.
  leave_open:
    description: accept that the customer does not want a consultation now
    say: No pressure. The quote stands for three months.
  anything_else:
    description: offer more help
    say: Anything else you'd like to know?
