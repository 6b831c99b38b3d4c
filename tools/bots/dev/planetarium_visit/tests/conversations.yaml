name: a family at the weekend
turns:
  - user: 2 adults and 3 kids for the Mars show please
    state: {adults: "2", children: "3", show: Journey to Mars}
    user_actions: [inform_adults, inform_children, inform_show]
    selected: [request_day]
  - user: Sat
    state: {adults: "2", children: "3", show: Journey to Mars, day: Saturday}
    user_actions: [inform_day]
    selected: [offer_seats]
  - user: Depends, would we be out by 2? How long does it go on for
    state: {adults: "2", children: "3", show: Journey to Mars, day: Saturday}
    user_actions: [ask_length]
    selected: [tell_length, offer_seats]
  - user: Oh and my nephew's coming, so 4 kids
    state: {adults: "2", children: "4", show: Journey to Mars, day: Saturday}
    user_actions: [inform_children]
    selected: [offer_seats]
  - user: We'll take them
    state: {}
    user_actions: [affirm]
    selected: [sell]
  - user: Is there somewhere to leave the car?
    state: {}
    user_actions: [ask_parking]
    selected: [tell_parking]
  - user: Fab thank you
    state: {}
    user_actions: [thank]
    selected: [clear_skies]
---
name: a grandmother with toddlers
turns:
  - user: Hello, what do you have on at the moment?
    state: {}
    user_actions: []
    selected: [request_show]
  - user: Whichever is the one meant for very small children
    state: {show: Little Stargazers}
    user_actions: [inform_show]
    selected: [request_day]
  - user: I look after them on Mondays so Monday
    heard: {day: Monday}
    state: {show: Little Stargazers}
    user_actions: [inform_day]
    selected: [request_day]
  - user: What a nuisance. The day after, then
    state: {show: Little Stargazers, day: Tuesday}
    user_actions: [inform_day]
    selected: [request_adults]
  - user: One. I use a mobility scooter, will I be able to get in?
    state: {show: Little Stargazers, day: Tuesday, adults: One}
    user_actions: [inform_adults, ask_access]
    selected: [tell_access, request_children]
  - user: Two, aged 3 and 4
    state: {show: Little Stargazers, day: Tuesday, adults: One, children: Two}
    user_actions: [inform_children]
    selected: [offer_seats]
  - user: I would, yes
    state: {}
    user_actions: [affirm]
    selected: [sell]
---
name: a member on a date
turns:
  - user: member no. HP-20931, want to see the aurora one on friday
    state: {member_id: HP-20931, show: Northern Lights, day: Friday}
    user_actions: [inform_member_id, inform_show, inform_day]
    selected: [request_adults]
  - user: "2"
    state: {member_id: HP-20931, show: Northern Lights, day: Friday, adults: "2"}
    user_actions: [inform_adults]
    selected: [offer_seats]
  - user: ah no, she's working that evening
    state: {member_id: HP-20931, show: Northern Lights, day: Friday, adults: "2"}
    user_actions: [negate]
    selected: [ask_instead]
  - user: thurs. and can we look at saturn for real afterwards, through the big scope?
    state: {member_id: HP-20931, show: Northern Lights, day: Thursday, adults: "2"}
    user_actions: [inform_day, ask_telescope]
    selected: [tell_telescope, offer_seats]
  - user: sold
    state: {}
    user_actions: [affirm]
    selected: [sell]
  - user: see ya
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a show that has ended
turns:
  - user: Three adult tickets for the Pink Floyd laser night
    state: {adults: Three}
    user_actions: [inform_adults]
    selected: [request_show]
  - user: Hmm. Tough one
    state: {adults: Three}
    user_actions: []
    selected: [request_show]
  - user: blak holes
    state: {adults: Three, show: Black Holes}
    user_actions: [inform_show]
    selected: [request_day]
  - user: We're students, any day is as good as another
    state: {adults: Three, show: Black Holes, day: dontcare}
    user_actions: [inform_day]
    selected: [offer_seats]
  - user: No, make it Sunday after all, and five of us
    state: {adults: five, show: Black Holes, day: Sunday}
    user_actions: [negate, inform_day, inform_adults]
    selected: [offer_seats]
  - user: Sure
    state: {}
    user_actions: [affirm]
    selected: [sell]
---
name: a class outing
turns:
  - user: I'm bringing 26 pupils on Wednesday, with 4 teachers.
    state: {children: "26", day: Wednesday, adults: "4"}
    user_actions: [inform_children, inform_day, inform_adults]
    selected: [request_show]
  - user: One boy wears hearing aids. Do you have anything for that, and can a coach park nearby?
    state: {children: "26", day: Wednesday, adults: "4"}
    user_actions: [ask_access, ask_parking]
    selected: [tell_access, tell_parking, request_show]
  - user: They saw Black Holes last term, so let's do the red planet.
    state: {children: "26", day: Wednesday, adults: "4", show: Journey to Mars}
    user_actions: [inform_show]
    selected: [offer_seats]
  - user: Before I forget, the school has a membership, it's HP-00452.
    state: {children: "26", day: Wednesday, adults: "4", show: Journey to Mars, member_id: HP-00452}
    user_actions: [inform_member_id]
    selected: [offer_seats]
  - user: Yes, we'll have those. Thanks for your help.
    state: {}
    user_actions: [affirm, thank]
    selected: [sell]
  - user: Bye for now.
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: sheltering from the rain
turns:
  - user: looking for something to do sunday, dont mind what we watch
    state: {day: Sunday, show: dontcare}
    user_actions: [inform_day, inform_show]
    selected: [request_adults]
  - user: write me a cover letter for a barista job
    off_topic: true
    state: {day: Sunday, show: dontcare}
    user_actions: []
    selected: [fallback, request_adults]
  - user: fine. one grown up one child
    state: {day: Sunday, show: dontcare, adults: one, children: one}
    user_actions: [inform_adults, inform_children]
    selected: [offer_seats]
  - user: maybe, not sure yet
    state: {day: Sunday, show: dontcare, adults: one, children: one}
    user_actions: []
    selected: [offer_seats]
  - user: whats the runtime
    state: {day: Sunday, show: dontcare, adults: one, children: one}
    user_actions: [ask_length]
    selected: [tell_length, offer_seats]
  - user: no thats past her bedtime
    state: {day: Sunday, show: dontcare, adults: one, children: one}
    user_actions: [negate]
    selected: [ask_instead]
  - user: ill have a think. thanks anyway, bye
    state: {day: Sunday, show: dontcare, adults: one, children: one}
    user_actions: [thank, goodbye]
    selected: [goodbye]
