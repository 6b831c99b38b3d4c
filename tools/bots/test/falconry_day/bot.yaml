name: falconry_day
description: Book a bird of prey experience at Highmoor Falconry, or buy one as a gift voucher
slots:
  experience:
    description: which experience
    allow_any: true
    values: [owl encounter, hawk walk, eagle day]
    ask: Which would you like, the owl encounter, the hawk walk or the eagle day?
  handlers:
    description: number of people who will fly the birds
    allow_any: true
    ask: How many people will be flying the birds?
  spectators:
    description: number of people who will only watch
    allow_any: true
    ask: How many are coming just to watch?
  date:
    description: date of the visit
    allow_any: true
    ask: What date would you like?
  your_name:
    description: name of the person booking or buying
    allow_any: true
    ask: And your own name?
  recipient:
    description: name of the person who gets the voucher
    allow_any: true
    ask: Whose name should go on the voucher?
user_actions:
  want_visit: user wants to book a visit
  want_voucher: user wants to buy a gift voucher
  ask_min_age: user asks whether children are old enough
  ask_weather: user asks what happens in bad weather
  ask_clothing: user asks what to wear
system_actions:
  visit_or_voucher:
    description: ask whether it is a visit or a voucher
    say: Are you booking a visit, or buying a voucher?
  min_age:
    description: give the age limits
    say: Owls are for ages 6 and up, hawks 12 and eagles 16. Anyone can watch.
  weather:
    description: give the weather policy
    say: We fly in drizzle. In a gale or heavy rain we move you for free.
  clothing:
    description: say what to wear
    say: Boots and long sleeves, and nothing with fur. We lend you the glove.
  check_visit:
    description: check the visit
    say: The {experience} on {date}, {handlers} flying and {spectators} watching, for {your_name}. Book it?
  check_voucher:
    description: check the voucher
    say: One {experience} voucher for {recipient}, from {your_name}. Is that right?
  complete:
    description: complete the sale
    call: complete
    say: All done. You can pay at the link we send next.
  which_part:
    description: ask which part is wrong
    say: Which part shall I alter?
  glad:
    description: answer thanks
    say: Glad to help.
