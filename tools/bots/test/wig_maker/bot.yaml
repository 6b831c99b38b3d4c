name: wig_maker
description: The enquiry desk of a small atelier that makes wigs to measure. It takes down what the client would like and arranges a first fitting.
slots:
  fibre:
    description: The material the wig is to be made from, which is either real hair, a man-made fibre, or a mixture of the two
    allow_any: true
    values: [human hair, synthetic, blend]
    ask: Would you like human hair, synthetic, or a blend?
  colour:
    description: The colour the client would like the finished wig to be, in their own words
    allow_any: true
    ask: What colour do you have in mind?
  length:
    description: How far down the hair of the finished wig should fall
    allow_any: true
    values: [cropped, chin, shoulder, waist]
    ask: Should it be cropped, or fall to the chin, the shoulder or the waist?
  head_size:
    description: The measurement around the client's head, taken along the hairline
    allow_any: true
    ask: What does your head measure, around the hairline?
  medical:
    description: Whether the wig is needed because of hair loss from an illness or its treatment, in which case no tax is charged
    allow_any: true
    values: [yes, no]
    ask: May I ask whether the wig is for medical hair loss? If so it is tax free.
  fitting_date:
    description: The day on which the client would like to come to the atelier for a first fitting
    allow_any: true
    ask: Which day would you like to come for a fitting?
user_actions:
  ask_measuring: The client would like to be told how to measure their head
  ask_lead_time: The client would like to know how long it takes for a wig to be made
  ask_upkeep: The client asks about washing, styling or otherwise looking after a wig
  ask_price: The client would like to know how much a wig is going to cost
system_actions:
  explain_measuring:
    description: Explain how to take the head measurement
    say: Run a soft tape from the forehead, above each ear and round the nape, snug but not tight.
  explain_lead_time:
    description: Say how many weeks the making takes
    say: We need about six weeks from the first fitting.
  explain_upkeep:
    description: Explain how to wash and style a wig
    say: Wash it in cool water every ten wears. Only human hair will take heated tools.
  explain_price:
    description: Give the starting prices
    say: Synthetic starts at £350, a blend at £700 and human hair at £1,200.
  summarise:
    description: Read the commission back and ask whether it is right
    say: I have {fibre}, {colour}, {length} length, with a fitting {fitting_date}. Is that all correct?
  open_commission:
    description: Open the commission and reserve the fitting
    call: open_commission
    say: Your fitting is reserved for {fitting_date}, in a private room.
  invite_change:
    description: Ask what the client would like to be different
    say: Of course. What would you like to be different?
  farewell:
    description: Close warmly once the fitting is reserved
    say: We look forward to meeting you.
