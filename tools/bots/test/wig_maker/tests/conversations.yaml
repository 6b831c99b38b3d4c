name: before treatment
turns:
  - user: Hello. I start chemo next month and I've been told I'll lose my hair, so I'd like to get a wig sorted first.
    state: {medical: yes}
    user_actions: [inform_medical]
    selected: [request_fibre]
  - user: Which is easier to look after? I won't have much energy for washing and styling.
    state: {medical: yes}
    user_actions: [ask_upkeep]
    selected: [explain_upkeep, request_fibre]
  - user: The man-made one will do.
    state: {medical: yes, fibre: synthetic}
    user_actions: [inform_fibre]
    selected: [request_colour]
  - user: Ash blonde, in a bob that stops at my jaw
    state: {medical: yes, fibre: synthetic, colour: Ash blonde, length: chin}
    user_actions: [inform_colour, inform_length]
    selected: [request_head_size]
  - user: I've never done that. Where does the tape go?
    state: {medical: yes, fibre: synthetic, colour: Ash blonde, length: chin}
    user_actions: [ask_measuring]
    selected: [explain_measuring, request_head_size]
  - user: I make it 54.5 cm
    state: {medical: yes, fibre: synthetic, colour: Ash blonde, length: chin, head_size: 54.5 cm}
    user_actions: [inform_head_size]
    selected: [request_fitting_date]
  - user: Could I come on Tuesday?
    state: {medical: yes, fibre: synthetic, colour: Ash blonde, length: chin, head_size: 54.5 cm, fitting_date: Tuesday}
    user_actions: [inform_fitting_date]
    selected: [summarise]
  - user: Yes, that's all correct.
    state: {}
    user_actions: [affirm]
    selected: [open_commission]
  - user: Thank you for making that painless.
    state: {}
    user_actions: [thank]
    selected: [farewell]
---
name: for the stage
turns:
  - user: hiii I need a showstopper for my drag act. hot pink, all the way down to my waist
    state: {colour: hot pink, length: waist}
    user_actions: [inform_colour, inform_length]
    selected: [request_fibre]
  - user: whats the damage for each of those, money wise
    state: {colour: hot pink, length: waist}
    user_actions: [ask_price]
    selected: [explain_price, request_fibre]
  - user: half and half then
    state: {colour: hot pink, length: waist, fibre: blend}
    user_actions: [inform_fibre]
    selected: [request_head_size]
  - user: 23 inches, big brain
    state: {colour: hot pink, length: waist, fibre: blend, head_size: 23 inches}
    user_actions: [inform_head_size]
    selected: [request_medical]
  - user: nope just vanity
    state: {colour: hot pink, length: waist, fibre: blend, head_size: 23 inches, medical: no}
    user_actions: [inform_medical]
    selected: [request_fitting_date]
  - user: 19 june
    state: {colour: hot pink, length: waist, fibre: blend, head_size: 23 inches, medical: no, fitting_date: 19 june}
    user_actions: [inform_fitting_date]
    selected: [summarise]
  - user: omg no wait, the gown is green now. make it copper
    state: {colour: copper, length: waist, fibre: blend, head_size: 23 inches, medical: no, fitting_date: 19 june}
    user_actions: [negate, inform_colour]
    selected: [summarise]
  - user: yesss
    state: {}
    user_actions: [affirm]
    selected: [open_commission]
  - user: how long til its ready btw
    state: {}
    user_actions: [ask_lead_time]
    selected: [explain_lead_time, farewell]
---
name: a returning client
turns:
  - user: Real hair, shoulder length, dark brown, 56cm. I have alopecia.
    state: {fibre: human hair, length: shoulder, colour: dark brown, head_size: 56cm, medical: yes}
    user_actions: [inform_fibre, inform_length, inform_colour, inform_head_size, inform_medical]
    selected: [request_fitting_date]
  - user: Any day, I'm retired
    state: {fibre: human hair, length: shoulder, colour: dark brown, head_size: 56cm, medical: yes, fitting_date: dontcare}
    user_actions: [inform_fitting_date]
    selected: [summarise]
  - user: Not quite
    state: {fibre: human hair, length: shoulder, colour: dark brown, head_size: 56cm, medical: yes, fitting_date: dontcare}
    user_actions: [negate]
    selected: [invite_change]
  - user: On reflection I'd like it very short, a pixie cut
    state: {fibre: human hair, length: cropped, colour: dark brown, head_size: 56cm, medical: yes, fitting_date: dontcare}
    user_actions: [inform_length]
    selected: [summarise]
  - user: Correct
    state: {}
    user_actions: [affirm]
    selected: [open_commission]
  - user: Bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a theatre's wardrobe
turns:
  - user: Wardrobe dept at the Corn Exchange here, we need a period wig. Nothing medical, it's for a play
    state: {medical: no}
    user_actions: [inform_medical]
    selected: [request_fibre]
  - user: Yak, ideally
    state: {medical: no}
    user_actions: []
    selected: [request_fibre]
  - user: In that case whichever you like, the audience won't be able to tell
    state: {medical: no, fibre: dontcare}
    user_actions: [inform_fibre]
    selected: [request_colour]
  - user: The actor is ginger but the wig has to be white
    state: {medical: no, fibre: dontcare, colour: white}
    user_actions: [inform_colour]
    selected: [request_length]
  - user: shoulders
    state: {medical: no, fibre: dontcare, colour: white, length: shoulder}
    user_actions: [inform_length]
    selected: [request_head_size]
  - user: Bear with, he's in rehearsal
    state: {medical: no, fibre: dontcare, colour: white, length: shoulder}
    user_actions: []
    selected: [request_head_size]
  - user: 59 cm. What's your turnaround, and roughly what will it come to?
    state: {medical: no, fibre: dontcare, colour: white, length: shoulder, head_size: 59 cm}
    user_actions: [ask_lead_time, ask_price, inform_head_size]
    selected: [explain_lead_time, explain_price, request_fitting_date]
  - user: We open 3 May so let's do the fitting 10 March
    state: {medical: no, fibre: dontcare, colour: white, length: shoulder, head_size: 59 cm, fitting_date: 10 March}
    user_actions: [inform_fitting_date]
    selected: [summarise]
  - user: Spot on
    state: {}
    user_actions: [affirm]
    selected: [open_commission]
---
name: not ready yet
turns:
  - user: good evening
    state: {}
    user_actions: []
    selected: [request_fibre]
  - user: human hair. can i use straighteners on it?
    state: {fibre: human hair}
    user_actions: [ask_upkeep, inform_fibre]
    selected: [explain_upkeep, request_colour]
  - user: salt and pepper
    state: {fibre: human hair, colour: salt and pepper}
    user_actions: [inform_colour]
    selected: [request_length]
  - user: why is my phone battery draining so fast
    off_topic: true
    state: {fibre: human hair, colour: salt and pepper}
    user_actions: []
    selected: [fallback, request_length]
  - user: chin. my head is 22 in
    state: {fibre: human hair, colour: salt and pepper, length: chin, head_size: 22 in}
    user_actions: [inform_length, inform_head_size]
    selected: [request_medical]
  - user: "yes"
    state: {fibre: human hair, colour: salt and pepper, length: chin, head_size: 22 in, medical: yes}
    user_actions: [inform_medical]
    selected: [request_fitting_date]
  - user: i'll have to ask my son when he can drive me
    state: {fibre: human hair, colour: salt and pepper, length: chin, head_size: 22 in, medical: yes}
    user_actions: []
    selected: [request_fitting_date]
  - user: i will write again when i know. thank you, goodnight
    state: {fibre: human hair, colour: salt and pepper, length: chin, head_size: 22 in, medical: yes}
    user_actions: [thank, goodbye]
    selected: [goodbye]
