name: books one answer at a time
turns:
  - user: Hello, I need my chimney swept
    state: {}
    user_actions: []
    selected: [request_appliance]
  - user: open fire
    state: {appliance: open fire}
    user_actions: [inform_appliance]
    selected: [request_address]
  - user: 14 Orchard Lane
    state: {appliance: open fire, address: 14 Orchard Lane}
    user_actions: [inform_address]
    selected: [request_day]
  - user: Tuesday
    state: {appliance: open fire, address: 14 Orchard Lane, day: Tuesday}
    user_actions: [inform_day]
    selected: [book_visit]
  - user: Lovely, thank you
    state: {appliance: open fire, address: 14 Orchard Lane, day: Tuesday}
    user_actions: [thank]
    selected: [remind]
  - user: Bye
    state: {appliance: open fire, address: 14 Orchard Lane, day: Tuesday}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: moves the visit after booking
turns:
  - user: can someone come thursday to do our log burner?
    state: {appliance: wood burner, day: Thursday}
    user_actions: [inform_appliance, inform_day]
    selected: [request_address]
  - user: we're at 3 mill cottages
    state: {appliance: wood burner, day: Thursday, address: 3 mill cottages}
    user_actions: [inform_address]
    selected: [book_visit]
  - user: ah sorry i'm at work that day, could you do friday instead
    state: {appliance: wood burner, day: Friday, address: 3 mill cottages}
    user_actions: [inform_day]
    selected: [book_visit]
  - user: do i get any paperwork to show the insurance company?
    state: {appliance: wood burner, day: Friday, address: 3 mill cottages}
    user_actions: [ask_certificate]
    selected: [tell_certificate]
  - user: great thanks, bye
    state: {appliance: wood burner, day: Friday, address: 3 mill cottages}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: asks questions first and takes any day
turns:
  - user: What do you charge?
    state: {}
    user_actions: [ask_price]
    selected: [tell_price, request_appliance]
  - user: It's a gas fire. Will I end up with soot all over my carpet?
    state: {appliance: gas fire}
    user_actions: [inform_appliance, ask_mess]
    selected: [tell_mess, request_address]
  - user: The address is 82 Victoria Road
    state: {appliance: gas fire, address: 82 Victoria Road}
    user_actions: [inform_address]
    selected: [request_day]
  - user: Any day is fine, I'm retired
    state: {appliance: gas fire, address: 82 Victoria Road, day: dontcare}
    user_actions: [inform_day]
    selected: [book_visit]
---
name: wanders off and comes back
turns:
  - user: hi, oil boiler flue needs sweeping
    state: {appliance: oil boiler}
    user_actions: [inform_appliance]
    selected: [request_address]
  - user: did you see the football last night
    state: {appliance: oil boiler}
    user_actions: []
    off_topic: true
    selected: [fallback, request_address]
  - user: 27 Station Street, and wednesday if poss
    state: {appliance: oil boiler, address: 27 Station Street, day: Wednesday}
    user_actions: [inform_address, inform_day]
    selected: [book_visit]
  - user: how much will that set me back
    state: {appliance: oil boiler, address: 27 Station Street, day: Wednesday}
    user_actions: [ask_price]
    selected: [tell_price]
  - user: cheers
    state: {appliance: oil boiler, address: 27 Station Street, day: Wednesday}
    user_actions: [thank]
    selected: [remind]
---
name: corrects the house number
turns:
  - user: I'd like to book a sweep at 9 Kestrel Close please
    state: {address: 9 Kestrel Close}
    user_actions: [inform_address]
    selected: [request_appliance]
  - user: We have a wood burning stove
    state: {address: 9 Kestrel Close, appliance: wood burner}
    user_actions: [inform_appliance]
    selected: [request_day]
  - user: Oops, I mistyped the address, it's 19 Kestrel Close
    state: {address: 19 Kestrel Close, appliance: wood burner}
    user_actions: [inform_address]
    selected: [request_day]
  - user: Is it a messy job? Should I cover the sofa?
    state: {address: 19 Kestrel Close, appliance: wood burner}
    user_actions: [ask_mess]
    selected: [tell_mess, request_day]
  - user: Monady please
    state: {address: 19 Kestrel Close, appliance: wood burner, day: Monday}
    user_actions: [inform_day]
    selected: [book_visit]
  - user: That's all, goodbye
    state: {address: 19 Kestrel Close, appliance: wood burner, day: Monday}
    user_actions: [goodbye]
    selected: [goodbye]
