name: arranges a visit step by step
turns:
  - user: Good afternoon, my piano needs tuning
    state: {}
    user_actions: []
    selected: [request_piano]
  - user: An upright
    state: {piano: upright}
    user_actions: [inform_piano]
    selected: [request_town]
  - user: Ludlow
    state: {piano: upright, town: Ludlow}
    user_actions: [inform_town]
    selected: [request_preferred_day]
  - user: Wednesday
    state: {piano: upright, town: Ludlow, preferred_day: Wednesday}
    user_actions: [inform_preferred_day]
    selected: [request_backup_day]
  - user: Friday
    state: {piano: upright, town: Ludlow, preferred_day: Wednesday, backup_day: Friday}
    user_actions: [inform_backup_day]
    selected: [arrange_visit]
  - user: Splendid, thank you
    state: {piano: upright, town: Ludlow, preferred_day: Wednesday, backup_day: Friday}
    user_actions: [thank]
    selected: [sign_off]
---
name: gives both days at once
turns:
  - user: We have a baby grand in Market Drayton that's badly out of tune
    state: {piano: grand, town: Market Drayton}
    user_actions: [inform_piano, inform_town]
    selected: [request_preferred_day]
  - user: One of the keys sticks as well
    state: {piano: grand, town: Market Drayton}
    user_actions: [report_fault]
    selected: [note_fault, request_preferred_day]
  - user: Tuesday ideally, or failing that Thursday
    state: {piano: grand, town: Market Drayton, preferred_day: Tuesday, backup_day: Thursday}
    user_actions: [inform_preferred_day, inform_backup_day]
    selected: [arrange_visit]
  - user: How regularly should we be getting it done?
    state: {piano: grand, town: Market Drayton, preferred_day: Tuesday, backup_day: Thursday}
    user_actions: [ask_frequency]
    selected: [advise_frequency]
  - user: Right, goodbye then
    state: {piano: grand, town: Market Drayton, preferred_day: Tuesday, backup_day: Thursday}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: starts with a digital piano
turns:
  - user: hi can you tune my sons electric piano
    state: {}
    heard: {piano: digital}
    user_actions: [inform_piano]
    selected: [decline_digital]
  - user: oh! well we've got my mums old upright too, how much for that
    state: {piano: upright}
    user_actions: [inform_piano, ask_fee]
    selected: [quote_fee, request_town]
  - user: we live in telford
    state: {piano: upright, town: telford}
    user_actions: [inform_town]
    selected: [request_preferred_day]
  - user: whenever, im always home
    state: {piano: upright, town: telford, preferred_day: dontcare}
    user_actions: [inform_preferred_day]
    selected: [arrange_visit]
  - user: thx bye
    state: {piano: upright, town: telford, preferred_day: dontcare}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: changes the first choice of day
turns:
  - user: Could you come and tune our Steinway grand on Monday?
    state: {piano: grand, preferred_day: Monday}
    user_actions: [inform_piano, inform_preferred_day]
    selected: [request_town]
  - user: Shrewsbury. Actually Thursday would suit us better than Monday
    state: {piano: grand, preferred_day: Thursday, town: Shrewsbury}
    user_actions: [inform_town, inform_preferred_day]
    selected: [request_backup_day]
  - user: Saturday would also work
    state: {piano: grand, preferred_day: Thursday, town: Shrewsbury, backup_day: Saturday}
    user_actions: [inform_backup_day]
    selected: [arrange_visit]
  - user: I forgot to say, the right pedal squeaks terribly
    state: {piano: grand, preferred_day: Thursday, town: Shrewsbury, backup_day: Saturday}
    user_actions: [report_fault]
    selected: [note_fault]
---
name: asks the rate and gets sidetracked
turns:
  - user: What are your rates?
    state: {}
    user_actions: [ask_fee]
    selected: [quote_fee, request_piano]
  - user: its an uprigth
    state: {piano: upright}
    user_actions: [inform_piano]
    selected: [request_town]
  - user: hang on, the dog's just run off with my sandwich
    state: {piano: upright}
    user_actions: []
    off_topic: true
    selected: [fallback, request_town]
  - user: I'm in Church Stretton, and Fri is best for me
    state: {piano: upright, town: Church Stretton, preferred_day: Friday}
    user_actions: [inform_town, inform_preferred_day]
    selected: [request_backup_day]
  - user: any other day, I don't mind
    state: {piano: upright, town: Church Stretton, preferred_day: Friday, backup_day: dontcare}
    user_actions: [inform_backup_day]
    selected: [arrange_visit]
  - user: is once a year enough for a tuning?
    state: {piano: upright, town: Church Stretton, preferred_day: Friday, backup_day: dontcare}
    user_actions: [ask_frequency]
    selected: [advise_frequency]
