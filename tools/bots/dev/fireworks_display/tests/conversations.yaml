name: horses next door
turns:
  - user: My daughter's getting married on 23 August and I want to surprise her with fireworks
    state: {occasion: wedding, date: 23 August}
    user_actions: [inform_occasion, inform_date]
    selected: [request_firing_time]
  - user: Midnight
    heard: {firing_time: Midnight}
    state: {occasion: wedding, date: 23 August}
    user_actions: [inform_firing_time]
    selected: [request_firing_time]
  - user: Ah. 10.45pm in that case
    state: {occasion: wedding, date: 23 August, firing_time: 10.45pm}
    user_actions: [inform_firing_time]
    selected: [request_duration]
  - user: Five minutes, and could you set it to Moon River?
    state: {occasion: wedding, date: 23 August, firing_time: 10.45pm, duration: Five minutes, song: Moon River}
    user_actions: [inform_duration, inform_song]
    selected: [request_low_noise]
  - user: There are horses in the next field so it had better be
    state: {occasion: wedding, date: 23 August, firing_time: 10.45pm, duration: Five minutes, song: Moon River, low_noise: "yes"}
    user_actions: [inform_low_noise]
    selected: [quote]
  - user: Ouch. Is that the best you can do?
    state: {occasion: wedding, date: 23 August, firing_time: 10.45pm, duration: Five minutes, song: Moon River, low_noise: "yes"}
    user_actions: [haggle]
    selected: [quote]
  - user: You have a deal
    state: {}
    user_actions: [affirm]
    selected: [accept]
  - user: Thanks ever so
    state: {}
    user_actions: [thank]
    selected: [sign_off]
---
name: the town council
turns:
  - user: The town council requires a display of 20 minutes for its annual carnival, open to all, on 5 November at 19:30.
    state: {occasion: public festival, duration: 20 minutes, date: 5 November, firing_time: "19:30"}
    user_actions: [inform_occasion, inform_duration, inform_date, inform_firing_time]
    selected: [request_low_noise]
  - user: It does not.
    state: {occasion: public festival, duration: 20 minutes, date: 5 November, firing_time: "19:30", low_noise: "no"}
    user_actions: [inform_low_noise]
    selected: [quote]
  - user: Subject to your being adequately insured. What cover do you hold?
    state: {occasion: public festival, duration: 20 minutes, date: 5 November, firing_time: "19:30", low_noise: "no"}
    user_actions: [ask_insurance]
    selected: [insurance, quote]
  - user: And who picks the spent cases off the football pitch?
    state: {occasion: public festival, duration: 20 minutes, date: 5 November, firing_time: "19:30", low_noise: "no"}
    user_actions: [ask_cleanup]
    selected: [cleanup, quote]
  - user: We accept.
    state: {}
    user_actions: [affirm]
    selected: [accept]
  - user: Good day.
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: beyond a friend's means
turns:
  - user: my mate turns 30 next friday n we want the loudest bangs youve got
    state: {occasion: birthday, date: next friday, low_noise: "no"}
    user_actions: [inform_occasion, inform_date, inform_low_noise]
    selected: [request_firing_time]
  - user: 9pm for like 10 mins
    state: {occasion: birthday, date: next friday, low_noise: "no", firing_time: 9pm, duration: 10 mins}
    user_actions: [inform_firing_time, inform_duration]
    selected: [quote]
  - user: HOW much?? any chance of mates rates
    state: {occasion: birthday, date: next friday, low_noise: "no", firing_time: 9pm, duration: 10 mins}
    user_actions: [haggle]
    selected: [quote]
  - user: what if its only 3 mins
    state: {occasion: birthday, date: next friday, low_noise: "no", firing_time: 9pm, duration: 3 mins}
    user_actions: [inform_duration]
    selected: [quote]
  - user: yeah no we'll pass
    state: {}
    user_actions: [negate]
    selected: [decline]
  - user: cya
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a product launch
turns:
  - user: Hi there, I'd like some info on booking a display
    state: {}
    user_actions: []
    selected: [request_occasion]
  - user: Our firm is throwing a launch party for clients
    state: {occasion: corporate event}
    user_actions: [inform_occasion]
    selected: [request_date]
  - user: Feb 12. What if it's chucking it down?
    state: {occasion: corporate event, date: Feb 12}
    user_actions: [inform_date, ask_rain]
    selected: [rain, request_firing_time]
  - user: Speeches are at 7, fireworks at 8
    state: {occasion: corporate event, date: Feb 12, firing_time: "8"}
    user_actions: [inform_firing_time]
    selected: [request_duration]
  - user: 12 min. The CEO insists on Don't Stop Me Now as the soundtrack
    state: {occasion: corporate event, date: Feb 12, firing_time: "8", duration: 12 min, song: Don't Stop Me Now}
    user_actions: [inform_duration, inform_song]
    selected: [request_low_noise]
  - user: Either way is fine
    state: {occasion: corporate event, date: Feb 12, firing_time: "8", duration: 12 min, song: Don't Stop Me Now, low_noise: dontcare}
    user_actions: [inform_low_noise]
    selected: [quote]
  - user: Probably, just pinging finance
    state: {occasion: corporate event, date: Feb 12, firing_time: "8", duration: 12 min, song: Don't Stop Me Now, low_noise: dontcare}
    user_actions: []
    selected: [quote]
  - user: Approved! Thanks
    state: {}
    user_actions: [affirm, thank]
    selected: [accept]
---
name: an occasion that is not listed
turns:
  - user: Do you do displays for funerals?
    state: {}
    user_actions: []
    selected: [request_occasion]
  - user: Well it would have been Grandad's 90th, so put birthday
    state: {occasion: birthday}
    user_actions: [inform_occasion]
    selected: [request_date]
  - user: 17 January, any time of the evening suits us
    state: {occasion: birthday, date: 17 January, firing_time: dontcare}
    user_actions: [inform_date, inform_firing_time]
    selected: [request_duration]
  - user: Why is my printer saying it's offline
    off_topic: true
    state: {occasion: birthday, date: 17 January, firing_time: dontcare}
    user_actions: []
    selected: [fallback, request_duration]
  - user: Sorry. 4 minutes
    state: {occasion: birthday, date: 17 January, firing_time: dontcare, duration: 4 minutes}
    user_actions: [inform_duration]
    selected: [request_low_noise]
  - user: Yes, Nan hates bangs
    state: {occasion: birthday, date: 17 January, firing_time: dontcare, duration: 4 minutes, low_noise: "yes"}
    user_actions: [inform_low_noise]
    selected: [quote]
  - user: No, I've given you the wrong day, it's 18 January
    state: {occasion: birthday, date: 18 January, firing_time: dontcare, duration: 4 minutes, low_noise: "yes"}
    user_actions: [negate, inform_date]
    selected: [quote]
  - user: I do
    state: {}
    user_actions: [affirm]
    selected: [accept]
  - user: If a spark hits the neighbour's shed, are we the ones who pay?
    state: {}
    user_actions: [ask_insurance]
    selected: [insurance]
  - user: That's a relief, thank you
    state: {}
    user_actions: [thank]
    selected: [sign_off]
  - user: Bye bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
