# Model-written and model-labelled from docs/goals.md, without running the bot.
name: balance, then a transfer with its values out of order
turns:
  - user: "Morning! What have I got in my checking account?"
    heard: {account: checking}
    state: {}
    user_actions: [balance, inform_account]
    selected: [tell_balance]
  - user: "I want to wire 250 dollars to a friend"
    state: {amount: 250 dollars}
    user_actions: [transfer, inform_amount]
    selected: [request_recipient]
  - user: "Luis Ortega, and take it from checking"
    state: {recipient: Luis Ortega, amount: 250 dollars, account: checking}
    user_actions: [inform_recipient, inform_account]
    selected: [confirm_send_money]
  - user: "Sure"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
---
name: card corrected at the confirmation
turns:
  - user: "please freeze my credit card"
    state: {card_type: credit}
    user_actions: [card, inform_card_type]
    selected: [request_block_reason]
  - user: "someone stole my bag with it inside"
    state: {card_type: credit, block_reason: stolen}
    user_actions: [inform_block_reason]
    selected: [confirm_block_card]
  - user: "sorry I mixed them up, it's the debit card"
    state: {card_type: debit, block_reason: stolen}
    user_actions: [inform_card_type]
    selected: [confirm_block_card]
  - user: "yes block it"
    state: {}
    user_actions: [affirm]
    selected: [block_card]
  - user: "thanks for your help"
    state: {}
    user_actions: [thank]
    selected: [ask_goal]
---
name: contact corrected mid-form
turns:
  - user: "Save Jon Miller as a payee for me"
    state: {contact_name: Jon Miller}
    user_actions: [contacts, inform_contact_name]
    selected: [request_contact_phone]
  - user: "Typo, sorry. It's John Miller"
    state: {contact_name: John Miller}
    user_actions: [inform_contact_name]
    selected: [request_contact_phone]
  - user: "You can reach him on (312) 555-0164"
    state: {contact_name: John Miller, contact_phone: "(312) 555-0164"}
    user_actions: [inform_contact_phone]
    selected: [confirm_add_contact]
  - user: "That's correct"
    state: {}
    user_actions: [affirm]
    selected: [add_contact]
---
name: standing order in one message, with a yes and a correction
now: 2026-03-10 09:00
turns:
  - user: "I'd like $400 to go to Little Acorns Daycare every month from my checking, beginning April 3"
    state: {recipient: Little Acorns Daycare, amount: "$400", frequency: monthly, start_date: April 3, account: checking}
    user_actions: [standing_order, inform_recipient, inform_amount, inform_frequency, inform_start_date, inform_account]
    selected: [confirm_create_standing_order]
  - user: "Yes but start on April 6 instead"
    state: {recipient: Little Acorns Daycare, amount: "$400", frequency: monthly, start_date: April 6, account: checking}
    user_actions: [affirm, inform_start_date]
    selected: [confirm_create_standing_order]
  - user: "Perfect, set it up"
    state: {}
    user_actions: [affirm]
    selected: [create_standing_order]
  - user: "Bye for now"
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: transfer interrupted by a contact
turns:
  - user: "need to pay Sophie back"
    state: {recipient: Sophie}
    user_actions: [transfer, inform_recipient]
    selected: [request_amount]
  - user: "oh before I forget, can you add a contact for me"
    state: {recipient: Sophie}
    user_actions: [contacts]
    selected: [request_contact_name]
  - user: "Marcus Webb, 503-555-0148"
    state: {recipient: Sophie, contact_name: Marcus Webb, contact_phone: "503-555-0148"}
    user_actions: [inform_contact_name, inform_contact_phone]
    selected: [confirm_add_contact]
  - user: "yup"
    state: {recipient: Sophie}
    user_actions: [affirm]
    selected: [add_contact, resume_goal, request_amount]
  - user: "40 bucks"
    state: {recipient: Sophie, amount: 40 bucks}
    user_actions: [inform_amount]
    selected: [request_account]
  - user: "my checking"
    state: {recipient: Sophie, amount: 40 bucks, account: checking}
    user_actions: [inform_account]
    selected: [confirm_send_money]
  - user: "go for it"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
---
name: standing order interrupted by a transfer, which shares its slots
now: 2026-03-10 09:00
turns:
  - user: "Can I arrange a recurring payment to Helen Park?"
    state: {recipient: Helen Park}
    user_actions: [standing_order, inform_recipient]
    selected: [request_amount]
  - user: "$55 a week"
    state: {recipient: Helen Park, amount: "$55", frequency: weekly}
    user_actions: [inform_amount, inform_frequency]
    selected: [request_start_date]
  - user: "One moment, first I have to make a one-off transfer of $90 to Victor"
    state: {recipient: Victor, amount: "$90", frequency: weekly}
    user_actions: [transfer, inform_recipient, inform_amount]
    selected: [request_account]
  - user: "Savings"
    state: {recipient: Victor, amount: "$90", frequency: weekly, account: savings}
    user_actions: [inform_account]
    selected: [confirm_send_money]
  - user: "Yes please"
    state: {recipient: Helen Park, amount: "$55", frequency: weekly}
    user_actions: [affirm]
    selected: [send_money, resume_goal, request_start_date]
  - user: "From next Monday"
    state: {recipient: Helen Park, amount: "$55", frequency: weekly, start_date: next Monday}
    user_actions: [inform_start_date]
    selected: [request_account]
  - user: "This one should come out of checking"
    state: {recipient: Helen Park, amount: "$55", frequency: weekly, start_date: next Monday, account: checking}
    user_actions: [inform_account]
    selected: [confirm_create_standing_order]
  - user: "Yes, all correct"
    state: {}
    user_actions: [affirm]
    selected: [create_standing_order]
---
name: an interrupting card is cancelled, and the transfer resumes
turns:
  - user: "Send Nadia $75"
    state: {recipient: Nadia, amount: "$75"}
    user_actions: [transfer, inform_recipient, inform_amount]
    selected: [request_account]
  - user: "Also I might need to get one of my cards blocked"
    state: {recipient: Nadia, amount: "$75"}
    user_actions: [card]
    selected: [request_card_type]
  - user: "Forget it, I'll deal with that later"
    state: {recipient: Nadia, amount: "$75"}
    user_actions: [never_mind]
    selected: [say_dropped, resume_goal, request_account]
  - user: "Out of savings"
    state: {recipient: Nadia, amount: "$75", account: savings}
    user_actions: [inform_account]
    selected: [confirm_send_money]
  - user: "OK"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
---
name: standing order cancelled mid-form
turns:
  - user: "hey"
    state: {}
    user_actions: []
    selected: [ask_goal]
  - user: "i want to start a regular payment, once a year"
    state: {frequency: yearly}
    user_actions: [standing_order, inform_frequency]
    selected: [request_recipient]
  - user: "Harbor Insurance"
    state: {recipient: Harbor Insurance, frequency: yearly}
    user_actions: [inform_recipient]
    selected: [request_amount]
  - user: "ugh i dont have the bill with me, cancel this"
    state: {}
    user_actions: [never_mind]
    selected: [say_dropped]
  - user: "thanks anyway"
    state: {}
    user_actions: [thank]
    selected: [ask_goal]
---
name: transfer with doubt and then a no at the confirmation
turns:
  - user: "Pay Greenline Plumbing $640 from checking"
    state: {recipient: Greenline Plumbing, amount: "$640", account: checking}
    user_actions: [transfer, inform_recipient, inform_amount, inform_account]
    selected: [confirm_send_money]
  - user: "One sec, I'm checking with my wife"
    state: {recipient: Greenline Plumbing, amount: "$640", account: checking}
    user_actions: []
    selected: [confirm_send_money]
  - user: "No. She already paid them"
    state: {}
    user_actions: [negate]
    selected: [say_dropped]
  - user: "Thank you, goodbye"
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: two goals in one message, a balance and a transfer
turns:
  # No `selected`: the docs do not say whether resume_goal joins tell_balance and request_account.
  - user: "What's my savings balance? And I need to send Isabel $130"
    heard: {account: savings, recipient: Isabel, amount: "$130"}
    state: {recipient: Isabel, amount: "$130"}
    user_actions: [balance, transfer, inform_account, inform_recipient, inform_amount]
  - user: "Let's do checking"
    state: {recipient: Isabel, amount: "$130", account: checking}
    user_actions: [inform_account]
    selected: [confirm_send_money]
  - user: "Actually use savings"
    state: {recipient: Isabel, amount: "$130", account: savings}
    user_actions: [inform_account]
    selected: [confirm_send_money]
  - user: "Yes that's fine"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
---
name: two goals in one message, a contact and a card
turns:
  - user: "Two things: put Aisha Bello in my contacts and block my debit card"
    state: {contact_name: Aisha Bello, card_type: debit}
    user_actions: [contacts, card, inform_contact_name, inform_card_type]
    selected: [request_contact_phone]
  - user: "2025550173"
    state: {contact_name: Aisha Bello, contact_phone: "2025550173", card_type: debit}
    user_actions: [inform_contact_phone]
    selected: [confirm_add_contact]
  # No `selected`: the docs do not say whether resume_goal joins add_contact and request_block_reason.
  - user: "Yes, add her"
    state: {card_type: debit}
    user_actions: [affirm]
  - user: "It's cracked down the middle"
    state: {card_type: debit, block_reason: damaged}
    user_actions: [inform_block_reason]
    selected: [confirm_block_card]
  - user: "Please do"
    state: {}
    user_actions: [affirm]
    selected: [block_card]
---
name: transfer corrected mid-form, with a slot named for change at the confirmation
turns:
  - user: "how do i send someone money"
    state: {}
    user_actions: [transfer]
    selected: [request_recipient]
  - user: "Chris Dunn"
    state: {recipient: Chris Dunn}
    user_actions: [inform_recipient]
    selected: [request_amount]
  - user: "wait, it should go to Laura Dunn instead"
    state: {recipient: Laura Dunn}
    user_actions: [inform_recipient]
    selected: [request_amount]
  - user: "85 from checking"
    state: {recipient: Laura Dunn, amount: "85", account: checking}
    user_actions: [inform_amount, inform_account]
    selected: [confirm_send_money]
  - user: "can i change the amount?"
    state: {recipient: Laura Dunn, account: checking}
    user_actions: []
    selected: [request_amount]
  - user: "make it 100"
    state: {recipient: Laura Dunn, amount: "100", account: checking}
    user_actions: [inform_amount]
    selected: [confirm_send_money]
  - user: "yes"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
