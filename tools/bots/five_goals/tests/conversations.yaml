# Model-written and model-labelled from docs/goals.md, without running the bot.
name: transfer, straight through
turns:
  - user: "Hi there"
    state: {}
    user_actions: []
    selected: [ask_goal]
  - user: "I'd like to send some money"
    state: {}
    user_actions: [transfer]
    selected: [request_recipient]
  - user: "To Maria Lopez"
    state: {recipient: Maria Lopez}
    user_actions: [inform_recipient]
    selected: [request_amount]
  - user: "$120"
    state: {recipient: Maria Lopez, amount: "$120"}
    user_actions: [inform_amount]
    selected: [request_account]
  - user: "from checking please"
    state: {recipient: Maria Lopez, amount: "$120", account: checking}
    user_actions: [inform_account]
    selected: [confirm_send_money]
  - user: "Yes"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
  - user: "Thanks, bye"
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: balance, straight through and then in one message
turns:
  - user: "can you tell me my balance"
    state: {}
    user_actions: [balance]
    selected: [request_account]
  - user: "checking"
    heard: {account: checking}
    state: {}
    user_actions: [inform_account]
    selected: [tell_balance]
  - user: "and how much do I have in savings?"
    heard: {account: savings}
    state: {}
    user_actions: [balance, inform_account]
    selected: [tell_balance]
  - user: "thank you"
    state: {}
    user_actions: [thank]
    selected: [ask_goal]
---
name: contact, straight through
turns:
  - user: "I need to add a new payee"
    state: {}
    user_actions: [contacts]
    selected: [request_contact_name]
  - user: "Her name is Priya Nair"
    state: {contact_name: Priya Nair}
    user_actions: [inform_contact_name]
    selected: [request_contact_phone]
  - user: "415-555-0132"
    state: {contact_name: Priya Nair, contact_phone: "415-555-0132"}
    user_actions: [inform_contact_phone]
    selected: [confirm_add_contact]
  - user: "Yep, that's right"
    state: {}
    user_actions: [affirm]
    selected: [add_contact]
---
name: card, straight through
turns:
  - user: "Hello, I need to block my card"
    state: {}
    user_actions: [card]
    selected: [request_card_type]
  - user: "the debit one"
    state: {card_type: debit}
    user_actions: [inform_card_type]
    selected: [request_block_reason]
  - user: "I lost it somewhere on the way home last night"
    state: {card_type: debit, block_reason: lost}
    user_actions: [inform_block_reason]
    selected: [confirm_block_card]
  - user: "yes please"
    state: {}
    user_actions: [affirm]
    selected: [block_card]
---
name: standing order, straight through
now: 2026-03-10 09:00
turns:
  - user: "I want to set up a standing order"
    state: {}
    user_actions: [standing_order]
    selected: [request_recipient]
  - user: "It's for Oakwood Rentals"
    state: {recipient: Oakwood Rentals}
    user_actions: [inform_recipient]
    selected: [request_amount]
  - user: "950 dollars"
    state: {recipient: Oakwood Rentals, amount: 950 dollars}
    user_actions: [inform_amount]
    selected: [request_frequency]
  - user: "once a month"
    state: {recipient: Oakwood Rentals, amount: 950 dollars, frequency: monthly}
    user_actions: [inform_frequency]
    selected: [request_start_date]
  - user: "On April 1st"
    state: {recipient: Oakwood Rentals, amount: 950 dollars, frequency: monthly, start_date: April 1st}
    user_actions: [inform_start_date]
    selected: [request_account]
  - user: "Use my checking account"
    state: {recipient: Oakwood Rentals, amount: 950 dollars, frequency: monthly, start_date: April 1st, account: checking}
    user_actions: [inform_account]
    selected: [confirm_create_standing_order]
  - user: "Yes, go ahead"
    state: {}
    user_actions: [affirm]
    selected: [create_standing_order]
---
name: transfer with every value in the opening message
turns:
  - user: "Please send $45.50 to Daniel from my checking account"
    state: {recipient: Daniel, amount: "$45.50", account: checking}
    user_actions: [transfer, inform_recipient, inform_amount, inform_account]
    selected: [confirm_send_money]
  - user: "yeah"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
  - user: "Thanks a lot!"
    state: {}
    user_actions: [thank]
    selected: [ask_goal]
---
name: standing order with opening values, corrected mid-form
now: 2026-03-10 09:00
turns:
  - user: "can i pay Emma $25 every week automatically"
    state: {recipient: Emma, amount: "$25", frequency: weekly}
    user_actions: [standing_order, inform_recipient, inform_amount, inform_frequency]
    selected: [request_start_date]
  - user: "oops, i meant $35"
    state: {recipient: Emma, amount: "$35", frequency: weekly}
    user_actions: [inform_amount]
    selected: [request_start_date]
  - user: "start on Friday and take it out of savings"
    state: {recipient: Emma, amount: "$35", frequency: weekly, start_date: Friday, account: savings}
    user_actions: [inform_start_date, inform_account]
    selected: [confirm_create_standing_order]
  - user: "yes thats correct"
    state: {}
    user_actions: [affirm]
    selected: [create_standing_order]
---
name: transfer corrected at the confirmation
turns:
  - user: "I owe Tom Becker 60 dollars for dinner, can you send it to him?"
    state: {recipient: Tom Becker, amount: 60 dollars}
    user_actions: [transfer, inform_recipient, inform_amount]
    selected: [request_account]
  - user: "Checking"
    state: {recipient: Tom Becker, amount: 60 dollars, account: checking}
    user_actions: [inform_account]
    selected: [confirm_send_money]
  - user: "No, make it 70 dollars, I forgot the tip"
    state: {recipient: Tom Becker, amount: 70 dollars, account: checking}
    user_actions: [negate, inform_amount]
    selected: [confirm_send_money]
  - user: "Yes, send it"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
---
name: transfer interrupted by a balance, which shares the account slot
turns:
  - user: "I need to transfer money to Kevin from checking"
    state: {recipient: Kevin, account: checking}
    user_actions: [transfer, inform_recipient, inform_account]
    selected: [request_amount]
  - user: "wait, what's my balance?"
    state: {recipient: Kevin}
    user_actions: [balance]
    selected: [request_account]
  - user: "savings"
    heard: {account: savings}
    state: {recipient: Kevin, account: checking}
    user_actions: [inform_account]
    selected: [tell_balance, resume_goal, request_amount]
  - user: "$300 then"
    state: {recipient: Kevin, amount: "$300", account: checking}
    user_actions: [inform_amount]
    selected: [confirm_send_money]
  - user: "Confirm"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
---
name: standing order interrupted by a card
now: 2026-03-10 09:00
turns:
  - user: "Set up a monthly payment of $80 to Riverside Gym"
    state: {recipient: Riverside Gym, amount: "$80", frequency: monthly}
    user_actions: [standing_order, inform_recipient, inform_amount, inform_frequency]
    selected: [request_start_date]
  - user: "Hang on, I just realized my credit card has been stolen. Can you block it first?"
    state: {recipient: Riverside Gym, amount: "$80", frequency: monthly, card_type: credit, block_reason: stolen}
    user_actions: [card, inform_card_type, inform_block_reason]
    selected: [confirm_block_card]
  - user: "Yes, right away please"
    state: {recipient: Riverside Gym, amount: "$80", frequency: monthly}
    user_actions: [affirm]
    selected: [block_card, resume_goal, request_start_date]
  - user: "March 20"
    state: {recipient: Riverside Gym, amount: "$80", frequency: monthly, start_date: March 20}
    user_actions: [inform_start_date]
    selected: [request_account]
  - user: "checking is fine"
    state: {recipient: Riverside Gym, amount: "$80", frequency: monthly, start_date: March 20, account: checking}
    user_actions: [inform_account]
    selected: [confirm_create_standing_order]
  - user: "Looks good"
    state: {}
    user_actions: [affirm]
    selected: [create_standing_order]
---
name: transfer cancelled mid-form, then a balance
turns:
  - user: "make a payment to Alicia"
    state: {recipient: Alicia}
    user_actions: [transfer, inform_recipient]
    selected: [request_amount]
  - user: "actually never mind, I'll give her cash"
    state: {}
    user_actions: [never_mind]
    selected: [say_dropped]
  - user: "just show me what's left in checking"
    heard: {account: checking}
    state: {}
    user_actions: [balance, inform_account]
    selected: [tell_balance]
  - user: "bye"
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: card refused at the confirmation
turns:
  - user: "I think I've lost my credit card"
    state: {card_type: credit, block_reason: lost}
    user_actions: [card, inform_card_type, inform_block_reason]
    selected: [confirm_block_card]
  - user: "Oh no, don't! It was in my coat pocket"
    state: {}
    user_actions: [negate]
    selected: [say_dropped]
  - user: "Sorry about that. Goodbye"
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: two goals in one message, a card and a transfer
turns:
  - user: "My debit card was stolen so please block it, and then send $200 to Rachel"
    state: {card_type: debit, block_reason: stolen, recipient: Rachel, amount: "$200"}
    user_actions: [card, transfer, inform_card_type, inform_block_reason, inform_recipient, inform_amount]
    selected: [confirm_block_card]
  # No `selected`: the docs do not say whether resume_goal joins block_card and request_account.
  - user: "Yes"
    state: {recipient: Rachel, amount: "$200"}
    user_actions: [affirm]
  - user: "From my savings"
    state: {recipient: Rachel, amount: "$200", account: savings}
    user_actions: [inform_account]
    selected: [confirm_send_money]
  - user: "Yes, do it"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
---
name: two goals in one message, a contact and a balance
turns:
  - user: "Could you add Omar Haddad to my contacts? I'd also like to check my balance"
    state: {contact_name: Omar Haddad}
    user_actions: [contacts, balance, inform_contact_name]
    selected: [request_contact_phone]
  - user: "His number is 212 555 0187"
    state: {contact_name: Omar Haddad, contact_phone: "212 555 0187"}
    user_actions: [inform_contact_phone]
    selected: [confirm_add_contact]
  # No `selected`: the docs do not say whether resume_goal joins add_contact and request_account.
  - user: "Correct"
    state: {}
    user_actions: [affirm]
  - user: "The savings account"
    heard: {account: savings}
    state: {}
    user_actions: [inform_account]
    selected: [tell_balance]
---
name: hesitation and a balance at a transfer's confirmation
turns:
  - user: "Transfer $1,500 from savings to Grace Kim"
    state: {recipient: Grace Kim, amount: "$1,500", account: savings}
    user_actions: [transfer, inform_recipient, inform_amount, inform_account]
    selected: [confirm_send_money]
  - user: "hmm, let me think"
    state: {recipient: Grace Kim, amount: "$1,500", account: savings}
    user_actions: []
    selected: [confirm_send_money]
  - user: "How much is in my checking at the moment?"
    heard: {account: checking}
    state: {recipient: Grace Kim, amount: "$1,500", account: savings}
    user_actions: [balance, inform_account]
    selected: [tell_balance, resume_goal, confirm_send_money]
  - user: "OK yes, go ahead"
    state: {}
    user_actions: [affirm]
    selected: [send_money]
---
name: contact with a slot named for change at the confirmation
turns:
  - user: "new contact: Ben Carter, 646-555-0119"
    state: {contact_name: Ben Carter, contact_phone: "646-555-0119"}
    user_actions: [contacts, inform_contact_name, inform_contact_phone]
    selected: [confirm_add_contact]
  - user: "I need to change the phone number"
    state: {contact_name: Ben Carter}
    user_actions: []
    selected: [request_contact_phone]
  - user: "it's 646-555-0191"
    state: {contact_name: Ben Carter, contact_phone: "646-555-0191"}
    user_actions: [inform_contact_phone]
    selected: [confirm_add_contact]
  - user: "yes, thanks"
    state: {}
    user_actions: [affirm, thank]
    selected: [add_contact]
