name: ledger
description: Pay bills, and keep a ledger of every call, for the server's tests and benchmark
slots:
  bill:
    description: number of the bill to pay
    ask: Which bill?
  parcel:
    description: number of the parcel to send
    ask: Which parcel?
system_actions:
  pay:
    call: pay
    confirm: Pay bill {bill}?
    buttons: true
    say: Paid {bill}.
  post:
    call: post
    say: Posted {parcel}.
  tell_count:
    call: count
    say: This copy has made {payments} payments.
goals:
  payment:
    description: user wants to pay a bill
    slots: [bill]
    then: pay
  postage:
    description: user wants to send a parcel
    slots: [parcel]
    then: post
  count:
    description: user asks how many bills were paid
    then: tell_count
