name: five_goals
description: >-
  A bank's chat assistant. It sends money, tells account balances, adds contacts, blocks cards and sets up
  standing orders.

slots:
  recipient:
    description: name of the person or business that gets the money
    ask: Who should get the money?
  amount:
    description: amount of money to send
    type: money
    currency: USD
    ask: How much should I send?
  account:
    description: the user's own account that the money is taken from, or whose balance they want
    values: [checking, savings]
    buttons: true
    ask: Which account, checking or savings?
  frequency:
    description: how often the standing order is paid
    values: [weekly, monthly, yearly]
    buttons: true
    ask: Should it be paid weekly, monthly or yearly?
  start_date:
    description: date of the first payment of the standing order
    type: date
    ask: When should the first payment go out?
  contact_name:
    description: name of the person or business to save as a new contact
    ask: What is the new contact's name?
  contact_phone:
    description: phone number of the new contact
    type: phone
    ask: What is their phone number?
  card_type:
    description: which of the user's cards to block
    values: [debit, credit]
    buttons: true
    ask: Which card should I block, debit or credit?
  block_reason:
    description: what happened to the card that is to be blocked
    values: [lost, stolen, damaged]
    buttons: true
    ask: Was the card lost, stolen or damaged?

system_actions:
  send_money:
    description: send the money to the recipient, once
    call: send_money
    confirm: Send {amount} to {recipient} from your {account} account?
    buttons: true
    say: I sent {amount} to {recipient}. Your reference is {transfer_reference}.
  tell_balance:
    description: tell the user how much money is in the account
    call: get_balance
    say: Your {account} account has {available}.
  add_contact:
    description: save the new contact
    call: add_contact
    confirm: Add {contact_name} to your contacts, with the number {contact_phone}?
    buttons: true
    say: I added {contact_name} to your contacts.
  block_card:
    description: block the card, so that nobody can use it
    call: block_card
    confirm: Block your {card_type} card as {block_reason}? This cannot be undone.
    buttons: true
    say: Your {card_type} card ending in {last_four} is blocked. A new one will arrive within five working days.
  create_standing_order:
    description: set up the repeating payment
    call: create_standing_order
    confirm: Pay {recipient} {amount} {frequency} from your {account} account, starting {start_date}?
    buttons: true
    say: Your standing order to {recipient} is set up. Its reference is {order_reference}.

goals:
  transfer:
    title: your transfer
    description: user wants to send money to someone or pay them, one time only
    slots: [recipient, amount, account]
    then: send_money
  balance:
    title: your balance
    description: user asks for their balance, or how much money they have in an account
    slots: [account]
    then: tell_balance
  contacts:
    title: adding a contact
    description: user wants to add or save a new contact or payee
    slots: [contact_name, contact_phone]
    then: add_contact
  card:
    title: blocking your card
    description: user wants to block or freeze a card, or reports that it is lost, stolen or damaged
    slots: [card_type, block_reason]
    then: block_card
  standing_order:
    title: your standing order
    description: user wants to set up a standing order, a payment that repeats every week, month or year
    slots: [recipient, amount, frequency, start_date, account]
    then: create_standing_order
