name: a grandmother and the twins
turns:
  - user: "Morning! I've got the grandchildren all half term and I'm running out of ideas"
    state: {}
    user_actions: []
    selected: [request_show]
  - user: "They're only 4, so whichever one is made for tots"
    state: {show: "Little Stargazers"}
    user_actions: [inform_show]
    selected: [request_day]
  - user: "Monday would be handiest"
    heard: {day: "Monday"}
    state: {show: "Little Stargazers"}
    user_actions: [inform_day]
    selected: [request_day]
  - user: "Oh bother. The day after, then. Will they have to sit still for long?"
    state: {show: "Little Stargazers", day: "Tuesday"}
    user_actions: [ask_length, inform_day]
    selected: [tell_length, request_adults]
  - user: "Just me, so one"
    state: {show: "Little Stargazers", day: "Tuesday", adults: "one"}
    user_actions: [inform_adults]
    selected: [request_children]
  - user: "two, they're twins"
    state: {show: "Little Stargazers", day: "Tuesday", adults: "one", children: "two"}
    user_actions: [inform_children]
    selected: [offer_seats]
  - user: "Lovely, we'll take them"
    state: {}
    user_actions: [affirm]
    selected: [sell]
---
name: a member with a date
turns:
  - user: "2 adults for the aurora one on fri, im a member, HS-20417"
    state: {adults: "2", show: "Northern Lights", day: "Friday", member_id: "HS-20417"}
    user_actions: [inform_adults, inform_show, inform_day, inform_member_id]
    selected: [offer_seats]
  - user: "do we get to look at the real sky through anything afterwards"
    state: {adults: "2", show: "Northern Lights", day: "Friday", member_id: "HS-20417"}
    user_actions: [ask_telescope]
    selected: [tell_telescope, offer_seats]
  - user: "ah no, she works friday. saturday?"
    state: {adults: "2", show: "Northern Lights", day: "Saturday", member_id: "HS-20417"}
    user_actions: [negate, inform_day]
    selected: [offer_seats]
  - user: "yep book it, cheers"
    state: {}
    user_actions: [affirm, thank]
    selected: [sell]
  - user: "oh where do i leave the car"
    state: {}
    user_actions: [ask_parking]
    selected: [tell_parking]
  - user: "sorted, see ya"
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: three generations
turns:
  - user: "My father uses a wheelchair. Would he manage all right at your place?"
    state: {}
    user_actions: [ask_access]
    selected: [tell_access, request_show]
  - user: "Good. We saw Black Holes last time, so the trip to the red planet please"
    state: {show: "Journey to Mars"}
    user_actions: [inform_show]
    selected: [request_day]
  - user: "Sunday, with 3 grown-ups and 2 kids aged 9 and 12"
    state: {show: "Journey to Mars", day: "Sunday", adults: "3", children: "2"}
    user_actions: [inform_day, inform_adults, inform_children]
    selected: [offer_seats]
  - user: "Hmm, that won't work for us"
    state: {show: "Journey to Mars", day: "Sunday", adults: "3", children: "2"}
    user_actions: [negate]
    selected: [ask_instead]
  - user: "My brother wants to come too, so 4 adults. And my card says 558201 if members get anything off"
    state: {show: "Journey to Mars", day: "Sunday", adults: "4", children: "2", member_id: "558201"}
    user_actions: [inform_adults, inform_member_id]
    selected: [offer_seats]
  - user: "Yes, those will do nicely"
    state: {}
    user_actions: [affirm]
    selected: [sell]
---
name: students at a loose end
turns:
  - user: "is the dinosaur asteroid show still on"
    state: {}
    user_actions: []
    selected: [request_show]
  - user: "shame. the one about collapsed stars that swallow light then, five of us, all over 18"
    state: {show: "Black Holes", adults: "five"}
    user_actions: [inform_show, inform_adults]
    selected: [request_day]
  - user: "whats a good way to get curry out of a hoodie"
    off_topic: true
    state: {show: "Black Holes", adults: "five"}
    user_actions: []
    selected: [fallback, request_day]
  - user: "we're free all week so whenever"
    state: {show: "Black Holes", adults: "five", day: "dontcare"}
    user_actions: [inform_day]
    selected: [offer_seats]
  - user: "probably, if the others pay me back. lemme ask"
    state: {show: "Black Holes", adults: "five", day: "dontcare"}
    user_actions: []
    selected: [offer_seats]
  - user: "theyve all gone quiet, ill try later. bye"
    state: {show: "Black Holes", adults: "five", day: "dontcare"}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a club outing
turns:
  - user: "I'm bringing 14 children from our science club on Wednesday. Is there room for a minibus outside, and what is the running time?"
    state: {children: "14", day: "Wednesday"}
    user_actions: [ask_length, ask_parking, inform_children, inform_day]
    selected: [tell_length, tell_parking, request_show]
  - user: "You pick, they'll be happy with any of them"
    state: {children: "14", day: "Wednesday", show: "dontcare"}
    user_actions: [inform_show]
    selected: [request_adults]
  - user: "I don't know yet, let me find the list of helpers"
    state: {children: "14", day: "Wednesday", show: "dontcare"}
    user_actions: []
    selected: [request_adults]
  - user: "Three. Sorry, it's Thursday, not Wednesday. One helper wears a hearing aid, is there a loop?"
    state: {children: "14", day: "Thursday", show: "dontcare", adults: "Three"}
    user_actions: [ask_access, inform_adults, inform_day]
    selected: [tell_access, offer_seats]
  - user: "Please do reserve them. Could the children have a peep through the telescope as well?"
    state: {}
    user_actions: [affirm, ask_telescope]
    selected: [tell_telescope, sell]
