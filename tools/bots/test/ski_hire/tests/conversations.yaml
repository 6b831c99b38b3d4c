name: hires skis step by step
turns:
  - user: Hi, I'd like to rent some skis
    state: {gear: skis}
    user_actions: [inform_gear]
    selected: [request_level]
  - user: Intermediate
    state: {gear: skis, level: intermediate}
    user_actions: [inform_level]
    selected: [request_boot_size]
  - user: "42"
    state: {gear: skis, level: intermediate, boot_size: "42"}
    user_actions: [inform_boot_size]
    selected: [request_days]
  - user: "5"
    state: {gear: skis, level: intermediate, boot_size: "42", days: "5"}
    user_actions: [inform_days]
    selected: [request_helmet]
  - user: "Yes"
    state: {gear: skis, level: intermediate, boot_size: "42", days: "5", helmet: "yes"}
    user_actions: [inform_helmet]
    selected: [confirm_hire]
  - user: Yes, reserve it
    state: {gear: skis, level: intermediate, boot_size: "42", days: "5", helmet: "yes"}
    user_actions: [affirm]
    selected: [reserve]
  - user: Thank you!
    state: {gear: skis, level: intermediate, boot_size: "42", days: "5", helmet: "yes"}
    user_actions: [thank]
    selected: [enjoy]
---
name: a first-time snowboarder
turns:
  - user: can i get a board for three days
    state: {gear: snowboard, days: "3"}
    user_actions: [inform_gear, inform_days]
    selected: [request_level]
  - user: never done it before lol. is there anyone who can teach me?
    state: {gear: snowboard, days: "3", level: beginner}
    user_actions: [inform_level, ask_lessons]
    selected: [tell_lessons, request_boot_size]
  - user: i'm a 38, and add a helmet
    state: {gear: snowboard, days: "3", level: beginner, boot_size: "38", helmet: "yes"}
    user_actions: [inform_boot_size, inform_helmet]
    selected: [confirm_hire]
  - user: what if i break it
    state: {gear: snowboard, days: "3", level: beginner, boot_size: "38", helmet: "yes"}
    user_actions: [ask_damage]
    selected: [tell_damage, confirm_hire]
  - user: ok do it
    state: {gear: snowboard, days: "3", level: beginner, boot_size: "38", helmet: "yes"}
    user_actions: [affirm]
    selected: [reserve]
---
name: shortens the hire at the price
turns:
  - user: Advanced skier here, size 45 boots, need skis for a week
    state: {gear: skis, level: expert, boot_size: "45", days: "7"}
    user_actions: [inform_gear, inform_level, inform_boot_size, inform_days]
    selected: [request_helmet]
  - user: I've brought my own
    state: {gear: skis, level: expert, boot_size: "45", days: "7", helmet: "no"}
    user_actions: [inform_helmet]
    selected: [confirm_hire]
  - user: No, change it to 6 days
    state: {gear: skis, level: expert, boot_size: "45", days: "6", helmet: "no"}
    user_actions: [negate, inform_days]
    selected: [confirm_hire]
  - user: That works
    state: {gear: skis, level: expert, boot_size: "45", days: "6", helmet: "no"}
    user_actions: [affirm]
    selected: [reserve]
  - user: How early can I come by in the morning?
    state: {gear: skis, level: expert, boot_size: "45", days: "6", helmet: "no"}
    user_actions: [ask_hours]
    selected: [tell_hours]
  - user: Great, see you
    state: {gear: skis, level: expert, boot_size: "45", days: "6", helmet: "no"}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: declines the price
turns:
  - user: Hello there
    state: {}
    user_actions: []
    selected: [request_gear]
  - user: Either, I'm a novice at both
    state: {gear: dontcare, level: beginner}
    user_actions: [inform_gear, inform_level]
    selected: [request_boot_size]
  - user: 9.5, and I only need it for 2 days
    state: {gear: dontcare, level: beginner, boot_size: "9.5", days: "2"}
    user_actions: [inform_boot_size, inform_days]
    selected: [request_helmet]
  - user: nah
    state: {gear: dontcare, level: beginner, boot_size: "9.5", days: "2", helmet: "no"}
    user_actions: [inform_helmet]
    selected: [confirm_hire]
  - user: No, I'll shop around first
    state: {}
    user_actions: [negate]
    selected: [start_over]
  - user: Bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: switches gear after a stray question
turns:
  - user: what time do you shut?
    state: {}
    user_actions: [ask_hours]
    selected: [tell_hours, request_gear]
  - user: snowbaord, with a helmet
    state: {gear: snowboard, helmet: "yes"}
    user_actions: [inform_gear, inform_helmet]
    selected: [request_level]
  - user: whats a good film to watch on netflix
    state: {gear: snowboard, helmet: "yes"}
    user_actions: []
    off_topic: true
    selected: [fallback, request_level]
  - user: intermediate. actually give me skis instead
    state: {gear: skis, helmet: "yes", level: intermediate}
    user_actions: [inform_level, inform_gear]
    selected: [request_boot_size]
  - user: size 40
    state: {gear: skis, helmet: "yes", level: intermediate, boot_size: "40"}
    user_actions: [inform_boot_size]
    selected: [request_days]
  - user: just the one
    state: {gear: skis, helmet: "yes", level: intermediate, boot_size: "40", days: "1"}
    user_actions: [inform_days]
    selected: [confirm_hire]
  - user: yup
    state: {gear: skis, helmet: "yes", level: intermediate, boot_size: "40", days: "1"}
    user_actions: [affirm]
    selected: [reserve]
