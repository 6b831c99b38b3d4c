name: a log burner and a cream carpet
turns:
  - user: Hiya, could someone come out and sweep our log burner?
    state: {appliance: wood stove}
    user_actions: [book, inform_appliance]
    selected: [request_address]
  - user: 14 Larkfield Grove
    state: {appliance: wood stove, address: 14 Larkfield Grove}
    user_actions: [inform_address]
    selected: [request_day]
  - user: We've just had a cream carpet put down, is it going to end up black?
    state: {appliance: wood stove, address: 14 Larkfield Grove}
    user_actions: [ask_mess]
    selected: [mess, request_day]
  - user: Sunday would be handiest
    heard: {day: Sunday}
    state: {appliance: wood stove, address: 14 Larkfield Grove}
    user_actions: [inform_day]
    selected: [request_day]
  - user: Monday so
    state: {appliance: wood stove, address: 14 Larkfield Grove, day: Monday}
    user_actions: [inform_day]
    selected: [check_booking]
  - user: Do, yeah
    state: {}
    user_actions: [affirm]
    selected: [booked]
  - user: Thanks a million
    state: {}
    user_actions: [thank]
    selected: [no_bother]
---
name: moves a visit
turns:
  - user: You're due here Tuesday but I've been called into work, can you come Thursday instead?
    state: {day: Thursday}
    user_actions: [reschedule, inform_day]
    selected: [request_job_ref]
  - user: where did I put my phone...
    state: {day: Thursday}
    user_actions: []
    selected: [request_job_ref]
  - user: SW5512
    heard: {job_ref: SW5512}
    state: {}
    user_actions: [inform_job_ref]
    selected: [moved]
  - user: Will I get something in writing for the house insurance?
    state: {}
    user_actions: [ask_certificate]
    selected: [certificate, menu]
  - user: Bye now
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: cancels after a wrong reference
turns:
  - user: hello
    state: {}
    user_actions: []
    selected: [menu]
  - user: we sold the house so wont be needing you after all
    state: {}
    user_actions: [cancel]
    selected: [request_job_ref]
  - user: its sw7730
    state: {job_ref: sw7730}
    user_actions: [inform_job_ref]
    selected: [check_cancel]
  - user: wait thats last years one. sw8094
    state: {job_ref: sw8094}
    user_actions: [inform_job_ref]
    selected: [check_cancel]
  - user: "yes"
    state: {}
    user_actions: [affirm]
    selected: [cancelled]
  - user: thx
    state: {}
    user_actions: [thank]
    selected: [no_bother]
---
name: a landlord with no preference
turns:
  - user: What do you charge?
    state: {}
    user_actions: [ask_price]
    selected: [price, menu]
  - user: I'll book one. It's a rental at 3 Weaver's Row.
    state: {address: 3 Weaver's Row}
    user_actions: [book, inform_address]
    selected: [request_appliance]
  - user: It's a pizza oven, actually.
    state: {address: 3 Weaver's Row}
    user_actions: []
    selected: [request_appliance]
  - user: Leave that, then, and do the boiler. It runs on heating oil.
    state: {address: 3 Weaver's Row, appliance: oil boiler}
    user_actions: [inform_appliance]
    selected: [request_day]
  - user: Whenever you like, the place is empty.
    state: {address: 3 Weaver's Row, appliance: oil boiler, day: dontcare}
    user_actions: [inform_day]
    selected: [check_booking]
  - user: Only if it comes with a cert. Does it?
    state: {address: 3 Weaver's Row, appliance: oil boiler, day: dontcare}
    user_actions: [ask_certificate]
    selected: [certificate, check_booking]
  - user: Then yes.
    state: {}
    user_actions: [affirm]
    selected: [booked]
---
name: thinks better of cancelling
turns:
  - user: cancel SW6201
    state: {job_ref: SW6201}
    user_actions: [cancel, inform_job_ref]
    selected: [check_cancel]
  - user: Actually no, keep it
    state: {}
    user_actions: [negate]
    selected: [dropped]
  - user: could I push it back instead
    state: {}
    user_actions: [reschedule]
    selected: [request_job_ref]
  - user: same one, SW6201
    state: {job_ref: SW6201}
    user_actions: [inform_job_ref]
    selected: [request_day]
  - user: know any good recipes for lamb shanks?
    off_topic: true
    state: {job_ref: SW6201}
    user_actions: []
    selected: [fallback, request_day]
  - user: 21 November
    heard: {day: 21 November}
    state: {}
    user_actions: [inform_day]
    selected: [moved]
  - user: thank you, goodbye
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: for an elderly parent
turns:
  - user: My mother's chimney hasn't been done in years and I'd like to get it seen to
    state: {}
    user_actions: [book]
    selected: [request_appliance]
  - user: She's only home on Friday
    state: {day: Friday}
    user_actions: [inform_day]
    selected: [request_appliance]
  - user: Just an ordinary fireplace with a grate, she burns coal in it
    state: {day: Friday, appliance: open fire}
    user_actions: [inform_appliance]
    selected: [request_address]
  - user: 82 Bracken Road. How much should she have ready for you?
    state: {day: Friday, appliance: open fire, address: 82 Bracken Road}
    user_actions: [inform_address, ask_price]
    selected: [price, check_booking]
  - user: No, sorry, I gave you my own address. Hers is 5 Chapel Lane
    state: {day: Friday, appliance: open fire, address: 5 Chapel Lane}
    user_actions: [negate, inform_address]
    selected: [check_booking]
  - user: That's it
    state: {}
    user_actions: [affirm]
    selected: [booked]
  - user: Good night
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
