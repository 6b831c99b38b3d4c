name: makes an appointment
turns:
  - user: Hello, I'd like to give blood
    state: {}
    user_actions: [make_appointment]
    selected: [request_centre]
  - user: The hospital
    state: {centre: General Hospital}
    user_actions: [inform_centre]
    selected: [request_date]
  - user: Wednesday
    state: {centre: General Hospital, date: Wednesday}
    user_actions: [inform_date]
    selected: [request_session]
  - user: Before lunch if possible
    state: {centre: General Hospital, date: Wednesday, session: morning}
    user_actions: [inform_session]
    selected: [request_donor_name]
  - user: Amara Okafor
    state: {centre: General Hospital, date: Wednesday, session: morning, donor_name: Amara Okafor}
    user_actions: [inform_donor_name]
    selected: [schedule]
  - user: Should I have breakfast first?
    state: {centre: General Hospital, date: Wednesday, session: morning, donor_name: Amara Okafor}
    user_actions: [ask_preparation]
    selected: [explain_preparation]
  - user: Thanks for your help
    state: {centre: General Hospital, date: Wednesday, session: morning, donor_name: Amara Okafor}
    user_actions: [thank]
    selected: [thank_donor]
---
name: cancels and books another day
turns:
  - user: I've come down with a cold so I need to call off my appointment
    state: {}
    user_actions: [cancel_appointment]
    selected: [request_donor_name]
  - user: It's Peter Lindqvist
    state: {donor_name: Peter Lindqvist}
    user_actions: [inform_donor_name]
    selected: [check_cancellation]
  - user: Yes please
    state: {donor_name: Peter Lindqvist}
    user_actions: [affirm]
    selected: [cancel]
  - user: Could I book a new one for March 18 at the town hall?
    state: {donor_name: Peter Lindqvist, date: March 18, centre: Town Hall}
    user_actions: [make_appointment, inform_date, inform_centre]
    selected: [request_session]
  - user: Any time is OK
    state: {donor_name: Peter Lindqvist, date: March 18, centre: Town Hall, session: dontcare}
    user_actions: [inform_session]
    selected: [schedule]
  - user: Goodbye
    state: {donor_name: Peter Lindqvist, date: March 18, centre: Town Hall, session: dontcare}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a student checks the rules first
turns:
  - user: hi
    state: {}
    user_actions: []
    selected: [welcome]
  - user: im 18, is that old enough to donate?
    state: {}
    user_actions: [ask_eligibility]
    selected: [explain_eligibility]
  - user: cool, book me in at the uni on monday in the afternoon
    state: {centre: University, date: monday, session: afternoon}
    user_actions: [make_appointment, inform_centre, inform_date, inform_session]
    selected: [request_donor_name]
  - user: wait i have a lecture then, evening is better
    state: {centre: University, date: monday, session: evening}
    user_actions: [inform_session]
    selected: [request_donor_name]
  - user: chloe nguyen
    state: {centre: University, date: monday, session: evening, donor_name: chloe nguyen}
    user_actions: [inform_donor_name]
    selected: [schedule]
---
name: thinks better of cancelling
turns:
  - user: This is Margaret Doyle, I'd like to cancel my appointmnet
    state: {donor_name: Margaret Doyle}
    user_actions: [inform_donor_name, cancel_appointment]
    selected: [check_cancellation]
  - user: Well, I've started on blood pressure tablets. Does that rule me out?
    state: {donor_name: Margaret Doyle}
    user_actions: [ask_eligibility]
    selected: [explain_eligibility, check_cancellation]
  - user: No, leave it as it is then
    state: {donor_name: Margaret Doyle}
    user_actions: [negate]
    selected: [keep]
  - user: Thank you dear, bye bye
    state: {donor_name: Margaret Doyle}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: takes any centre and moves the day
turns:
  - user: My name is Yusuf Demir and I want to sign up for a donation
    state: {donor_name: Yusuf Demir}
    user_actions: [inform_donor_name, make_appointment]
    selected: [request_centre]
  - user: Doesn't matter which
    state: {donor_name: Yusuf Demir, centre: dontcare}
    user_actions: [inform_centre]
    selected: [request_date]
  - user: How do I reset my wifi router?
    state: {donor_name: Yusuf Demir, centre: dontcare}
    user_actions: []
    off_topic: true
    selected: [fallback, request_date]
  - user: Thursday. Anything I need to do beforehand?
    state: {donor_name: Yusuf Demir, centre: dontcare, date: Thursday}
    user_actions: [inform_date, ask_preparation]
    selected: [explain_preparation, request_session]
  - user: afternoon
    state: {donor_name: Yusuf Demir, centre: dontcare, date: Thursday, session: afternoon}
    user_actions: [inform_session]
    selected: [schedule]
  - user: Sorry, I meant Friday not Thursday
    state: {donor_name: Yusuf Demir, centre: dontcare, date: Friday, session: afternoon}
    user_actions: [inform_date]
    selected: [schedule]
