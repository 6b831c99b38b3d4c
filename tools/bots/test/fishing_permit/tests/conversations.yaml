name: buys a day permit
turns:
  - user: I need a fishing permit
    state: {}
    user_actions: []
    selected: [request_water]
  - user: lake
    state: {water: lake}
    user_actions: [inform_water]
    selected: [request_permit_type]
  - user: just for the day
    state: {water: lake, permit_type: day}
    user_actions: [inform_permit_type]
    selected: [request_start_date]
  - user: tomorrow
    state: {water: lake, permit_type: day, start_date: tomorrow}
    user_actions: [inform_start_date]
    selected: [request_holder]
  - user: Colin Marsh
    state: {water: lake, permit_type: day, start_date: tomorrow, holder: Colin Marsh}
    user_actions: [inform_holder]
    selected: [review]
  - user: "yes"
    state: {}
    user_actions: [affirm]
    selected: [issue]
  - user: ta very much
    state: {}
    user_actions: [thank]
    selected: [offer_another]
---
name: buys a second permit for a friend
turns:
  - user: Season ticket for the river please, in the name of Helen Brandt
    state: {permit_type: season, water: river, holder: Helen Brandt}
    user_actions: [inform_permit_type, inform_water, inform_holder]
    selected: [request_start_date]
  - user: From 1 April
    state: {permit_type: season, water: river, holder: Helen Brandt, start_date: 1 April}
    user_actions: [inform_start_date]
    selected: [review]
  - user: That's all correct
    state: {}
    user_actions: [affirm]
    selected: [issue]
  - user: I also need a weekly one for my friend Raj Patel
    state: {permit_type: week, holder: Raj Patel}
    user_actions: [inform_permit_type, inform_holder]
    selected: [request_water]
  - user: River as well, starting 12 April
    state: {permit_type: week, holder: Raj Patel, water: river, start_date: 12 April}
    user_actions: [inform_water, inform_start_date]
    selected: [review]
  - user: Please do
    state: {}
    user_actions: [affirm]
    selected: [issue]
---
name: corrects the name at the review
turns:
  - user: can i get a canal day ticket for sunday
    state: {water: canal, permit_type: day, start_date: sunday}
    user_actions: [inform_water, inform_permit_type, inform_start_date]
    selected: [request_holder]
  - user: steve walkr
    state: {water: canal, permit_type: day, start_date: sunday, holder: steve walkr}
    user_actions: [inform_holder]
    selected: [review]
  - user: no thats wrong
    state: {water: canal, permit_type: day, start_date: sunday, holder: steve walkr}
    user_actions: [negate]
    selected: [amend]
  - user: the name should be steve walker
    state: {water: canal, permit_type: day, start_date: sunday, holder: steve walker}
    user_actions: [inform_holder]
    selected: [review]
  - user: spot on
    state: {}
    user_actions: [affirm]
    selected: [issue]
  - user: am i ok to use maggots
    state: {}
    user_actions: [ask_bait]
    selected: [bait_rules]
---
name: a visitor asks about the rules
turns:
  - user: Can I take home what I catch?
    state: {}
    user_actions: [ask_catch_limit]
    selected: [catch_rules]
  - user: Then I'll have a permit for seven days
    state: {permit_type: week}
    user_actions: [inform_permit_type]
    selected: [request_water]
  - user: No preference, anywhere will do
    state: {permit_type: week, water: dontcare}
    user_actions: [inform_water]
    selected: [request_start_date]
  - user: July 5th. Are spinners permitted?
    state: {permit_type: week, water: dontcare, start_date: July 5th}
    user_actions: [inform_start_date, ask_bait]
    selected: [bait_rules]
  - user: Put it under Ingrid Voss
    state: {permit_type: week, water: dontcare, start_date: July 5th, holder: Ingrid Voss}
    user_actions: [inform_holder]
    selected: [review]
  - user: Yes, go ahead
    state: {}
    user_actions: [affirm]
    selected: [issue]
  - user: Thanks, have a good day. Bye
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: upgrades to the whole season
turns:
  - user: Morning. I'm Dai Evans and I want to fish the lake
    state: {holder: Dai Evans, water: lake}
    user_actions: [inform_holder, inform_water]
    selected: [request_permit_type]
  - user: Who do you reckon will win the election?
    state: {holder: Dai Evans, water: lake}
    user_actions: []
    off_topic: true
    selected: [fallback, request_permit_type]
  - user: A week, beginning Saturday
    state: {holder: Dai Evans, water: lake, permit_type: week, start_date: Saturday}
    user_actions: [inform_permit_type, inform_start_date]
    selected: [review]
  - user: No, I may as well get the whole season
    state: {holder: Dai Evans, water: lake, permit_type: season, start_date: Saturday}
    user_actions: [negate, inform_permit_type]
    selected: [review]
  - user: Is there a bag limit on trout?
    state: {holder: Dai Evans, water: lake, permit_type: season, start_date: Saturday}
    user_actions: [ask_catch_limit]
    selected: [catch_rules]
  - user: Fine, yes, issue it
    state: {}
    user_actions: [affirm]
    selected: [issue]
