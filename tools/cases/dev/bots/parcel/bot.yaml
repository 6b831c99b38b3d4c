name: parcel
description: Get a price for sending a parcel abroad
slots:
  origin:
    description: country to send the parcel from
    values: [Canada, Germany, India, Netherlands]
    ask: Which country are you sending it from?
  destination:
    description: country to send the parcel to
    values: [Canada, Germany, India, Netherlands]
    ask: Which country is it going to?
  fragile:
    description: whether the contents are fragile
    values: [yes, no]
    ask: Is it fragile?
  weight:
    description: weight of the parcel
    ask: How much does it weigh?
system_actions:
  done:
    description: give the price
    say: That will cost $24.
