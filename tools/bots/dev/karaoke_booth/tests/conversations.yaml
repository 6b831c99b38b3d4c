name: a hen night
turns:
  - user: heyyy
    state: {}
    user_actions: [greet]
    selected: [hello, request_heads]
  - user: 11 of us, its a hen do!!
    state: {heads: "11"}
    user_actions: [inform_heads]
    selected: [request_start]
  - user: 9pm til midnight
    state: {heads: "11", start: 9pm, end: midnight}
    user_actions: [inform_start, inform_end]
    selected: [request_drinks]
  - user: mojitos and margaritas all the way
    state: {heads: "11", start: 9pm, end: midnight, drinks: cocktails}
    user_actions: [inform_drinks]
    selected: [check]
  - user: only if you have shania twain
    state: {heads: "11", start: 9pm, end: midnight, drinks: cocktails}
    user_actions: [songs]
    selected: [song_info, check]
  - user: YESSS book it
    state: {}
    user_actions: [affirm]
    selected: [done]
  - user: thanks babe x
    state: {}
    user_actions: [thank]
    selected: [cheer]
---
name: bare numbers
turns:
  - user: booth for 6
    state: {heads: "6"}
    user_actions: [inform_heads]
    selected: [request_start]
  - user: "8"
    state: {heads: "6", start: "8"}
    user_actions: [inform_start]
    selected: [request_end]
  - user: "10"
    state: {heads: "6", start: "8", end: "10"}
    user_actions: [inform_end]
    selected: [request_drinks]
  - user: nah we're good without
    state: {heads: "6", start: "8", end: "10", drinks: none}
    user_actions: [inform_drinks]
    selected: [check]
  - user: no, finish at 11
    state: {heads: "6", start: "8", end: "11", drinks: none}
    user_actions: [negate, inform_end]
    selected: [check]
  - user: k
    state: {}
    user_actions: [affirm]
    selected: [done]
---
name: a teenager's birthday
turns:
  - user: Hello, I'd like a booth at 5:30pm for my daughter's 13th birthday.
    state: {start: "5:30pm"}
    user_actions: [greet, inform_start]
    selected: [hello, request_heads]
  - user: Nine girls. Do you have much K-pop?
    state: {start: "5:30pm", heads: Nine}
    user_actions: [inform_heads, songs]
    selected: [song_info, request_end]
  - user: Their parents are collecting them at 7:30pm
    state: {start: "5:30pm", heads: Nine, end: "7:30pm"}
    user_actions: [inform_end]
    selected: [request_drinks]
  - user: Just cola and lemonade, obviously
    state: {start: "5:30pm", heads: Nine, end: "7:30pm", drinks: soft drinks}
    user_actions: [inform_drinks]
    selected: [check]
  - user: That all looks right. Can we bring a cake?
    state: {}
    user_actions: [affirm, food]
    selected: [food_info, done]
  - user: Wonderful, bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: the plan falls apart
turns:
  - user: 4 ppl 7pm-9pm w beers
    state: {heads: "4", start: 7pm, end: 9pm, drinks: beer}
    user_actions: [inform_heads, inform_start, inform_end, inform_drinks]
    selected: [check]
  - user: uhh hang on everyones texting me
    state: {heads: "4", start: 7pm, end: 9pm, drinks: beer}
    user_actions: []
    selected: [check]
  - user: scrap all that and lets go from the top
    state: {}
    user_actions: [restart]
    selected: [wipe, request_heads]
  - user: 7, and we gotta be out by 1am
    state: {heads: "7", end: 1am}
    user_actions: [inform_heads, inform_end]
    selected: [request_start]
  - user: "10.30"
    state: {heads: "7", end: 1am, start: "10.30"}
    user_actions: [inform_start]
    selected: [request_drinks]
  - user: whichever, we'll drink anything
    state: {heads: "7", end: 1am, start: "10.30", drinks: dontcare}
    user_actions: [inform_drinks]
    selected: [check]
  - user: 👍
    state: {}
    user_actions: [affirm]
    selected: [done]
---
name: a duet that wants wine
turns:
  - user: Evening! Anything free for two?
    state: {heads: two}
    user_actions: [greet, inform_heads]
    selected: [hello, request_start]
  - user: From half eight until ten
    state: {heads: two, start: half eight, end: ten}
    user_actions: [inform_start, inform_end]
    selected: [request_drinks]
  - user: A bottle of red wine
    state: {heads: two, start: half eight, end: ten}
    user_actions: []
    selected: [request_drinks]
  - user: Lager will have to do
    state: {heads: two, start: half eight, end: ten, drinks: beer}
    user_actions: [inform_drinks]
    selected: [check]
  - user: Not quite
    state: {heads: two, start: half eight, end: ten, drinks: beer}
    user_actions: [negate]
    selected: [fix]
  - user: Dinner's running late, we can't get there before nine
    state: {heads: two, start: nine, end: ten, drinks: beer}
    user_actions: [inform_start]
    selected: [check]
  - user: That's the one
    state: {}
    user_actions: [affirm]
    selected: [done]
---
name: hungry and distracted
turns:
  - user: is there anything to eat at ur place
    state: {}
    user_actions: [food]
    selected: [food_info, request_heads]
  - user: prob 5
    state: {heads: "5"}
    user_actions: [inform_heads]
    selected: [request_start]
  - user: why does my laptop keep overheating
    off_topic: true
    state: {heads: "5"}
    user_actions: []
    selected: [fallback, request_start]
  - user: whenever u have space
    state: {heads: "5", start: dontcare}
    user_actions: [inform_start]
    selected: [request_end]
  - user: any songs in tagalog?
    state: {heads: "5", start: dontcare}
    user_actions: [songs]
    selected: [song_info, request_end]
  - user: cool thx, gtg
    state: {heads: "5", start: dontcare}
    user_actions: [thank, goodbye]
    selected: [goodbye]
