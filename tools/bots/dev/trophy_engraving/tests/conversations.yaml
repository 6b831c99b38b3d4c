name: a misspelt footballer
turns:
  - user: I coach the under 11s and need a cup doing for our presentation night
    state: {award: cup}
    user_actions: [inform_award]
    selected: [request_title]
  - user: Most Improved Player
    state: {award: cup, title: Most Improved Player}
    user_actions: [inform_title]
    selected: [request_winner]
  - user: It's going to Isabel Reid this time
    state: {award: cup, title: Most Improved Player, winner: Isabel Reid}
    user_actions: [inform_winner]
    selected: [request_year]
  - user: 2024/25
    state: {award: cup, title: Most Improved Player, winner: Isabel Reid, year: 2024/25}
    user_actions: [inform_year]
    selected: [request_lettering]
  - user: Plain capitals, nothing fancy
    state: {award: cup, title: Most Improved Player, winner: Isabel Reid, year: 2024/25, lettering: block}
    user_actions: [inform_lettering]
    selected: [proof]
  - user: No! Just checked the register and she's Isobel Reid with an o
    state: {award: cup, title: Most Improved Player, winner: Isobel Reid, year: 2024/25, lettering: block}
    user_actions: [negate, inform_winner]
    selected: [proof]
  - user: Now it is, yes
    state: {}
    user_actions: [affirm]
    selected: [engrave]
  - user: When can I pick it up?
    state: {}
    user_actions: [ask_turnaround]
    selected: [turnaround]
---
name: a title that does not fit
turns:
  - user: We would like a glass plaque for Dr Anand Mehta, who retires this month.
    state: {award: glass plaque, winner: Dr Anand Mehta}
    user_actions: [inform_award, inform_winner]
    selected: [request_title]
  - user: Lifetime Achievement in Veterinary Medicine
    heard: {title: Lifetime Achievement in Veterinary Medicine}
    state: {award: glass plaque, winner: Dr Anand Mehta}
    user_actions: [inform_title]
    selected: [request_title]
  - user: Shorten it to Lifetime Achievement, then.
    state: {award: glass plaque, winner: Dr Anand Mehta, title: Lifetime Achievement}
    user_actions: [inform_title]
    selected: [request_year]
  - user: He joined us in 1989, but it should say 2025.
    state: {award: glass plaque, winner: Dr Anand Mehta, title: Lifetime Achievement, year: "2025"}
    user_actions: [inform_year]
    selected: [request_lettering]
  - user: The joined-up, handwritten sort. Could our practice crest go on too?
    state: {award: glass plaque, winner: Dr Anand Mehta, title: Lifetime Achievement, year: "2025", lettering: script}
    user_actions: [inform_lettering, ask_logo]
    selected: [logo, proof]
  - user: It is. Thank you.
    state: {}
    user_actions: [affirm, thank]
    selected: [engrave]
---
name: the pub quiz and the runners-up
turns:
  - user: shield. top line Quiz League Champions, then Les Quizerables, then 2024. gothic
    state: {award: shield, title: Quiz League Champions, winner: Les Quizerables, year: "2024", lettering: gothic}
    user_actions: [inform_award, inform_title, inform_winner, inform_year, inform_lettering]
    selected: [proof]
  - user: show me that once more
    state: {award: shield, title: Quiz League Champions, winner: Les Quizerables, year: "2024", lettering: gothic}
    user_actions: [repeat]
    selected: [proof]
  - user: yep all fine
    state: {}
    user_actions: [affirm]
    selected: [engrave]
  - user: i also need a medal that says Wooden Spoon
    state: {award: medal, title: Wooden Spoon}
    user_actions: [inform_award, inform_title]
    selected: [request_winner]
  - user: Norfolk Enchants, 2024 again, font doesnt matter on this one
    state: {award: medal, title: Wooden Spoon, winner: Norfolk Enchants, year: "2024", lettering: dontcare}
    user_actions: [inform_winner, inform_year, inform_lettering]
    selected: [proof]
  - user: it is
    state: {}
    user_actions: [affirm]
    selected: [engrave]
  - user: nice one cheers
    state: {}
    user_actions: [thank]
    selected: [at_service]
---
name: a joke present
turns:
  - user: Can you engrave a hip flask?
    state: {}
    user_actions: []
    selected: [request_award]
  - user: Oh ok. The one you hang round your neck on a ribbon
    state: {award: medal}
    user_actions: [inform_award]
    selected: [request_title]
  - user: Put "World's Okayest Dad"
    state: {award: medal, title: World's Okayest Dad}
    user_actions: [inform_title]
    selected: [request_winner]
  - user: His name's Stephen but everyone calls him Big Steve so use that
    state: {award: medal, title: World's Okayest Dad, winner: Big Steve}
    user_actions: [inform_winner]
    selected: [request_year]
  - user: "2026"
    state: {award: medal, title: World's Okayest Dad, winner: Big Steve, year: "2026"}
    user_actions: [inform_year]
    selected: [request_lettering]
  - user: Comic Sans
    state: {award: medal, title: World's Okayest Dad, winner: Big Steve, year: "2026"}
    user_actions: []
    selected: [request_lettering]
  - user: Boo. The last one then
    state: {award: medal, title: World's Okayest Dad, winner: Big Steve, year: "2026", lettering: gothic}
    user_actions: [inform_lettering]
    selected: [proof]
  - user: Haha yes love it
    state: {}
    user_actions: [affirm]
    selected: [engrave]
---
name: the flower show
turns:
  - user: Good day. How long do you take over an order?
    state: {}
    user_actions: [ask_turnaround]
    selected: [turnaround, request_award]
  - user: A sheild, with Best in Show across the top in script
    state: {award: shield, title: Best in Show, lettering: script}
    user_actions: [inform_award, inform_title, inform_lettering]
    selected: [request_winner]
  - user: What's the train fare to Edinburgh these days?
    off_topic: true
    state: {award: shield, title: Best in Show, lettering: script}
    user_actions: []
    selected: [fallback, request_winner]
  - user: Mrs P. Thackeray won it for 2023
    state: {award: shield, title: Best in Show, lettering: script, winner: Mrs P. Thackeray, year: "2023"}
    user_actions: [inform_winner, inform_year]
    selected: [proof]
  - user: I believe so but I wouldn't swear to it, let me find the minutes
    state: {award: shield, title: Best in Show, lettering: script, winner: Mrs P. Thackeray, year: "2023"}
    user_actions: []
    selected: [proof]
  - user: There is a mistake in it, I'm afraid
    state: {award: shield, title: Best in Show, lettering: script, winner: Mrs P. Thackeray, year: "2023"}
    user_actions: [negate]
    selected: [which_line]
  - user: Hers was Best Dahlia, and the year was 2022
    state: {award: shield, title: Best Dahlia, lettering: script, winner: Mrs P. Thackeray, year: "2022"}
    user_actions: [inform_title, inform_year]
    selected: [proof]
  - user: Would you read it back to me again?
    state: {award: shield, title: Best Dahlia, lettering: script, winner: Mrs P. Thackeray, year: "2022"}
    user_actions: [repeat]
    selected: [proof]
  - user: Quite right
    state: {}
    user_actions: [affirm]
    selected: [engrave]
  - user: That is all for today, goodbye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
