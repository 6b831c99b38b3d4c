name: a nervous first donor
turns:
  - user: Hi there
    state: {}
    user_actions: []
    selected: [ask_goal]
  - user: I'd like to book a slot. I've never donated before so bear with me
    state: {first_time: yes}
    user_actions: [book, inform_first_time]
    selected: [request_donation]
  - user: I got a tattoo last spring, does that rule me out?
    state: {first_time: yes}
    user_actions: [ask_eligibility]
    selected: [tell_eligibility, request_donation]
  - user: ok just the ordinary pint of blood then
    state: {first_time: yes, donation: whole blood}
    user_actions: [inform_donation]
    selected: [request_date]
  - user: Thursday
    state: {first_time: yes, donation: whole blood, date: Thursday}
    user_actions: [inform_date]
    selected: [request_time]
  - user: I finish work at 4 so 5:15pm would be safest
    state: {first_time: yes, donation: whole blood, date: Thursday, time: "5:15pm"}
    user_actions: [inform_time]
    selected: [request_donor_name]
  - user: Hattie Brownlow
    state: {first_time: yes, donation: whole blood, date: Thursday, time: "5:15pm", donor_name: Hattie Brownlow}
    user_actions: [inform_donor_name]
    selected: [confirm_booking]
  - user: Yes please
    state: {}
    user_actions: [affirm]
    selected: [make_booking]
  - user: thank you!
    state: {}
    user_actions: [thank]
    selected: [welcome]
---
name: a regular in a hurry
turns:
  - user: book platelets 12 March 9am
    state: {donation: platelets, date: 12 March, time: 9am}
    user_actions: [book, inform_donation, inform_date, inform_time]
    selected: [request_first_time]
  - user: ha, this will be number 43
    state: {donation: platelets, date: 12 March, time: 9am, first_time: no}
    user_actions: [inform_first_time]
    selected: [request_donor_name]
  - user: Devendra Kulkarni
    state: {donation: platelets, date: 12 March, time: 9am, first_time: no, donor_name: Devendra Kulkarni}
    user_actions: [inform_donor_name]
    selected: [confirm_booking]
  - user: yes but push it to 10am
    state: {donation: platelets, date: 12 March, time: 10am, first_time: no, donor_name: Devendra Kulkarni}
    user_actions: [inform_time]
    selected: [confirm_booking]
  - user: yep
    state: {}
    user_actions: [affirm]
    selected: [make_booking]
---
name: cancels with a cold
turns:
  - user: I've come down with a rotten cold and won't be able to make my appointment, please take me off the list
    state: {}
    user_actions: [cancel]
    selected: [request_booking_ref]
  - user: hang on, it's in my emails somewhere
    state: {}
    user_actions: []
    selected: [request_booking_ref]
  - user: BD-20417
    state: {booking_ref: BD-20417}
    user_actions: [inform_booking_ref]
    selected: [confirm_cancel]
  - user: No wait that's my husband's. Mine is BD-20471
    state: {booking_ref: BD-20471}
    user_actions: [negate, inform_booking_ref]
    selected: [confirm_cancel]
  - user: That's the one
    state: {}
    user_actions: [affirm]
    selected: [do_cancel]
  - user: Thanks, bye now
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: asks for something the centre does not take
turns:
  - user: Good morning, I want to make an appointment for donating
    state: {}
    user_actions: [book]
    selected: [request_donation]
  - user: bone marrow
    state: {}
    user_actions: []
    selected: [request_donation]
  - user: Ah I see. Then plasma. How much time I must plan for it?
    state: {donation: plasma}
    user_actions: [inform_donation, ask_duration]
    selected: [tell_duration, request_date]
  - user: Next Monday, the hour is not important for me
    state: {donation: plasma, date: Next Monday, time: dontcare}
    user_actions: [inform_date, inform_time]
    selected: [request_first_time]
  - user: "no"
    state: {donation: plasma, date: Next Monday, time: dontcare, first_time: no}
    user_actions: [inform_first_time]
    selected: [request_donor_name]
  - user: My name is Jolanta Wrzesień
    state: {donation: plasma, date: Next Monday, time: dontcare, first_time: no, donor_name: Jolanta Wrzesień}
    user_actions: [inform_donor_name]
    selected: [confirm_booking]
  - user: All is correct
    state: {}
    user_actions: [affirm]
    selected: [make_booking]
---
name: cancels one and books another
turns:
  - user: pls cancel BD-77302
    state: {booking_ref: BD-77302}
    user_actions: [cancel, inform_booking_ref]
    selected: [confirm_cancel]
  - user: "yes"
    state: {}
    user_actions: [affirm]
    selected: [do_cancel]
  - user: now can u set me up a new one for saturday, whole blood
    state: {date: saturday, donation: whole blood}
    user_actions: [book, inform_date, inform_donation]
    selected: [request_time]
  - user: who won the lakers game last night
    off_topic: true
    state: {date: saturday, donation: whole blood}
    user_actions: []
    selected: [fallback, request_time]
  - user: noon. im Terrell Oakes and ive given twice before
    state: {date: saturday, donation: whole blood, time: noon, donor_name: Terrell Oakes, first_time: no}
    user_actions: [inform_time, inform_donor_name, inform_first_time]
    selected: [confirm_booking]
  - user: nah
    state: {date: saturday, donation: whole blood, time: noon, donor_name: Terrell Oakes, first_time: no}
    user_actions: [negate]
    selected: [ask_change]
  - user: forgot i got a shift saturday, do sunday
    state: {date: sunday, donation: whole blood, time: noon, donor_name: Terrell Oakes, first_time: no}
    user_actions: [inform_date]
    selected: [confirm_booking]
  - user: perfect lock it in
    state: {}
    user_actions: [affirm]
    selected: [make_booking]
---
name: only has questions
turns:
  - user: Is 68 too old to be a donor?
    state: {}
    user_actions: [ask_eligibility]
    selected: [tell_eligibility, ask_goal]
  - user: And would my daughter be in and out within her lunch break if she went?
    state: {}
    user_actions: [ask_duration]
    selected: [tell_duration, ask_goal]
  - user: That's very helpful, thank you.
    state: {}
    user_actions: [thank]
    selected: [welcome]
  - user: Goodbye.
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
