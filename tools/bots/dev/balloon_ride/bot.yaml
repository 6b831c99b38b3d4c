name: balloon_ride
description: Reserves places in the basket on a hot air balloon flight, and answers common questions from passengers about flying with us
slots:
  launch_site:
    description: The field from which the passengers would like the balloon to take off
    allow_any: true
    values: [Ashdown Park, Miller's Meadow, Castle Green]
    ask: We launch from Ashdown Park, Miller's Meadow and Castle Green. Which would you like?
  flight:
    description: Whether the passengers want the early morning flight or the evening flight
    allow_any: true
    values: [sunrise, sunset]
    ask: Would you rather fly at sunrise or at sunset?
  preferred_date:
    description: The date on which the passengers would most like to fly
    allow_any: true
    ask: What is your first choice of date?
  backup_date:
    description: A second date, which is used only if the weather stops the flight on the first
    allow_any: true
    ask: And which date shall we hold in case of bad weather?
  passengers:
    description: The number of people who will be flying in the basket, not counting spectators
    allow_any: true
    ask: How many people will be flying?
  total_weight:
    description: The combined body weight of all the passengers, which the pilot needs in order to work out the lift
    allow_any: true
    ask: Roughly what do the passengers weigh altogether?
user_actions:
  ask_duration: The customer wants to know how long the flight or the whole outing takes
  ask_clothing: The customer wants to know what they should wear or bring
  ask_safety: The customer wants to know whether ballooning is safe
  abandon: The customer says that they no longer want to make the reservation at all
system_actions:
  explain_duration:
    description: Explain how long the flight and the outing last
    say: You are in the air for an hour, and with us for about four.
  explain_clothing:
    description: Explain what to wear
    say: Dress for a country walk, with flat shoes and a hat.
  explain_safety:
    description: Reassure the customer about safety
    say: Our pilots hold commercial licences, and we fly only in calm weather.
  summarise:
    description: Summarise the reservation and ask the customer to approve it
    say: "{passengers} flying from {launch_site} at {flight} on {preferred_date}, or else {backup_date}, weighing {total_weight}. May I reserve that?"
  ask_amendment:
    description: Ask which part of the summary is wrong
    say: Of course. What would you like to amend?
  reserve:
    description: Reserve the places
    call: finish
    say: Your places are reserved. Please ring the flight line the night before.
  discard:
    description: Throw the unfinished reservation away
    call: finish
    say: Understood, nothing has been reserved.
  courtesy:
    description: Close politely when there is nothing left to do
    say: It has been a pleasure.
