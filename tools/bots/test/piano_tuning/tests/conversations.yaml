name: an inherited upright
turns:
  - user: Dear Marguerite, I have inherited my mother's upright and it sounds dreadful. Could you help?
    state: {piano: upright}
    user_actions: [inform_piano]
    selected: [request_maker]
  - user: Let me go and lift the lid.
    state: {piano: upright}
    user_actions: []
    selected: [request_maker]
  - user: It says Chappell in gold letters.
    state: {piano: upright, maker: Chappell}
    user_actions: [inform_maker]
    selected: [request_last_tuned]
  - user: There is a card inside from the previous tuner, dated 1998.
    state: {piano: upright, maker: Chappell, last_tuned: "1998"}
    user_actions: [inform_last_tuned]
    selected: [request_village]
  - user: I ought to mention that two of the low keys go down and stay down.
    state: {piano: upright, maker: Chappell, last_tuned: "1998"}
    user_actions: [report_fault]
    selected: [note_fault, request_village]
  - user: Little Harting.
    state: {piano: upright, maker: Chappell, last_tuned: "1998", village: Little Harting}
    user_actions: [inform_village]
    selected: [request_visit_day]
  - user: Wednesday would be convenient, once lunch is over.
    state: {piano: upright, maker: Chappell, last_tuned: "1998", village: Little Harting, visit_day: Wednesday, half_of_day: afternoon}
    user_actions: [inform_visit_day, inform_half_of_day]
    selected: [propose]
  - user: Please do.
    state: {piano: upright, maker: Chappell, last_tuned: "1998", village: Little Harting, visit_day: Wednesday, half_of_day: afternoon}
    user_actions: [affirm]
    selected: [enter]
  - user: Most kind, thank you.
    state: {piano: upright, maker: Chappell, last_tuned: "1998", village: Little Harting, visit_day: Wednesday, half_of_day: afternoon}
    user_actions: [thank]
    selected: [pleasure]
---
name: a teacher before the exams
turns:
  - user: Yamaha grand, last done in January, needs tuning before my pupils' exams
    state: {maker: Yamaha, piano: grand, last_tuned: January}
    user_actions: [inform_maker, inform_piano, inform_last_tuned]
    selected: [request_village]
  - user: Oxbury. Sunday if poss
    heard: {village: Oxbury, visit_day: Sunday}
    state: {maker: Yamaha, piano: grand, last_tuned: January, village: Oxbury}
    user_actions: [inform_village, inform_visit_day]
    selected: [request_visit_day]
  - user: Ah. Friday then
    state: {maker: Yamaha, piano: grand, last_tuned: January, village: Oxbury, visit_day: Friday}
    user_actions: [inform_visit_day]
    selected: [request_half_of_day]
  - user: either, I'm in all day
    state: {maker: Yamaha, piano: grand, last_tuned: January, village: Oxbury, visit_day: Friday, half_of_day: dontcare}
    user_actions: [inform_half_of_day]
    selected: [propose]
  - user: Yes. It gets about five hours' playing daily, should I be having it done more regularly?
    state: {maker: Yamaha, piano: grand, last_tuned: January, village: Oxbury, visit_day: Friday, half_of_day: dontcare}
    user_actions: [affirm, ask_frequency]
    selected: [tell_frequency, enter]
  - user: Noted. Bye for now
    state: {maker: Yamaha, piano: grand, last_tuned: January, village: Oxbury, visit_day: Friday, half_of_day: dontcare}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: starts with a keyboard
turns:
  - user: hi how much is a tuning
    state: {}
    user_actions: [ask_charge]
    selected: [tell_charge, request_piano]
  - user: its a digital one
    state: {}
    user_actions: []
    selected: [request_piano]
  - user: oh lol do they not need it. we do have a real one at my dads, the tall kind that goes against the wall
    state: {piano: upright}
    user_actions: [inform_piano]
    selected: [request_maker]
  - user: kemble
    state: {piano: upright, maker: kemble}
    user_actions: [inform_maker]
    selected: [request_last_tuned]
  - user: like 6 years ago
    state: {piano: upright, maker: kemble, last_tuned: 6 years ago}
    user_actions: [inform_last_tuned]
    selected: [request_village]
  - user: im in Stoke Ferris but the piano is in Nether Wick
    state: {piano: upright, maker: kemble, last_tuned: 6 years ago, village: Nether Wick}
    user_actions: [inform_village]
    selected: [request_visit_day]
  - user: next tuesday mornign
    state: {piano: upright, maker: kemble, last_tuned: 6 years ago, village: Nether Wick, visit_day: next tuesday, half_of_day: morning}
    user_actions: [inform_visit_day, inform_half_of_day]
    selected: [propose]
  - user: probably, id have to check hes home
    state: {piano: upright, maker: kemble, last_tuned: 6 years ago, village: Nether Wick, visit_day: next tuesday, half_of_day: morning}
    user_actions: []
    selected: [propose]
  - user: he says fine, book it
    state: {piano: upright, maker: kemble, last_tuned: 6 years ago, village: Nether Wick, visit_day: next tuesday, half_of_day: morning}
    user_actions: [affirm]
    selected: [enter]
---
name: the village hall
turns:
  - user: I'm writing for the village hall committee in Ashcombe. We have a Bechstein baby grand and the sustain pedal has stopped working.
    state: {village: Ashcombe, maker: Bechstein, piano: grand}
    user_actions: [report_fault, inform_village, inform_maker, inform_piano]
    selected: [note_fault, request_last_tuned]
  - user: Last Easter, and we have a recital coming so we'd like her on 9 October
    state: {village: Ashcombe, maker: Bechstein, piano: grand, last_tuned: Last Easter, visit_day: 9 October}
    user_actions: [inform_last_tuned, inform_visit_day]
    selected: [request_half_of_day]
  - user: Before noon, please
    state: {village: Ashcombe, maker: Bechstein, piano: grand, last_tuned: Last Easter, visit_day: 9 October, half_of_day: morning}
    user_actions: [inform_half_of_day]
    selected: [propose]
  - user: No, hold on, that clashes with the toddler group.
    state: {village: Ashcombe, maker: Bechstein, piano: grand, last_tuned: Last Easter, visit_day: 9 October, half_of_day: morning}
    user_actions: [negate]
    selected: [what_instead]
  - user: Same day but the afternoon
    state: {village: Ashcombe, maker: Bechstein, piano: grand, last_tuned: Last Easter, visit_day: 9 October, half_of_day: afternoon}
    user_actions: [inform_half_of_day]
    selected: [propose]
  - user: What figure should I give the treasurer?
    state: {village: Ashcombe, maker: Bechstein, piano: grand, last_tuned: Last Easter, visit_day: 9 October, half_of_day: afternoon}
    user_actions: [ask_charge]
    selected: [tell_charge, propose]
  - user: That's acceptable, go ahead.
    state: {village: Ashcombe, maker: Bechstein, piano: grand, last_tuned: Last Easter, visit_day: 9 October, half_of_day: afternoon}
    user_actions: [affirm]
    selected: [enter]
  - user: Many thanks. Cheerio.
    state: {village: Ashcombe, maker: Bechstein, piano: grand, last_tuned: Last Easter, visit_day: 9 October, half_of_day: afternoon}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: a distracted parent
turns:
  - user: Hello!
    state: {}
    user_actions: []
    selected: [request_piano]
  - user: Upright
    state: {piano: upright}
    user_actions: [inform_piano]
    selected: [request_maker]
  - user: Kawai. We bought it new in 2019 and it had its one and only tuning in 2020
    state: {piano: upright, maker: Kawai, last_tuned: "2020"}
    user_actions: [inform_maker, inform_last_tuned]
    selected: [request_village]
  - user: Is that bad? How long are you meant to leave it?
    state: {piano: upright, maker: Kawai, last_tuned: "2020"}
    user_actions: [ask_frequency]
    selected: [tell_frequency, request_village]
  - user: how long do fish fingers take in an air fryer
    off_topic: true
    state: {piano: upright, maker: Kawai, last_tuned: "2020"}
    user_actions: []
    selected: [fallback, request_village]
  - user: Sorry, wrong window! Bramley Cross
    state: {piano: upright, maker: Kawai, last_tuned: "2020", village: Bramley Cross}
    user_actions: [inform_village]
    selected: [request_visit_day]
  - user: Whatever day she has free, but it has to be a morning
    state: {piano: upright, maker: Kawai, last_tuned: "2020", village: Bramley Cross, visit_day: dontcare, half_of_day: morning}
    user_actions: [inform_visit_day, inform_half_of_day]
    selected: [propose]
  - user: Actually no, I've just seen the calendar. It can only be Monday
    state: {piano: upright, maker: Kawai, last_tuned: "2020", village: Bramley Cross, visit_day: Monday, half_of_day: morning}
    user_actions: [negate, inform_visit_day]
    selected: [propose]
  - user: Lovely, yes
    state: {piano: upright, maker: Kawai, last_tuned: "2020", village: Bramley Cross, visit_day: Monday, half_of_day: morning}
    user_actions: [affirm]
    selected: [enter]
