name: a low ceiling
turns:
  - user: Hi, after a real tree this year. Which sort won't shed all over the floor?
    state: {}
    user_actions: [ask_needles]
    selected: [needles, request_variety]
  - user: Nordman then
    state: {variety: Nordmann fir}
    user_actions: [inform_variety]
    selected: [request_height]
  - user: Ceiling's only 7ft so 6ft
    state: {variety: Nordmann fir, height: 6ft}
    user_actions: [inform_height]
    selected: [request_handover]
  - user: It'll never go in my Fiat, you'd better bring it
    state: {variety: Nordmann fir, height: 6ft, handover: delivery}
    user_actions: [inform_handover]
    selected: [request_village]
  - user: Little Marlow
    state: {variety: Nordmann fir, height: 6ft, handover: delivery, village: Little Marlow}
    user_actions: [inform_village]
    selected: [request_date]
  - user: Dec 6th if poss
    state: {variety: Nordmann fir, height: 6ft, handover: delivery, village: Little Marlow, date: Dec 6th}
    user_actions: [inform_date]
    selected: [offer_wreath]
  - user: Oh go on, twist my arm
    state: {}
    user_actions: [affirm]
    selected: [order_both]
  - user: Thank you!
    state: {}
    user_actions: [thank]
    selected: [merry]
---
name: knows what he wants
turns:
  - user: 8 foot Norway spruce, I'll fetch it Saturday with the trailer
    state: {height: 8 foot, variety: Norway spruce, handover: collection, date: Saturday}
    user_actions: [inform_height, inform_variety, inform_handover, inform_date]
    selected: [offer_wreath]
  - user: Just the tree
    state: {}
    user_actions: [negate]
    selected: [order_tree]
  - user: Do you take them back after?
    state: {}
    user_actions: [ask_recycling]
    selected: [recycling, merry]
  - user: Same to you, bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a second chance
turns:
  - user: Last year your driver turned up two days late and dumped the tree in our hedge. Not impressed.
    state: {}
    user_actions: [complain]
    selected: [apologise, request_variety]
  - user: Hm. Well, I'll have a Fraser, and I shall pick it up myself this time.
    state: {variety: Fraser fir, handover: collection}
    user_actions: [inform_variety, inform_handover]
    selected: [request_height]
  - user: 180 cm
    state: {variety: Fraser fir, handover: collection, height: 180 cm}
    user_actions: [inform_height]
    selected: [request_date]
  - user: We're away until 12 December, so 13 December.
    state: {variety: Fraser fir, handover: collection, height: 180 cm, date: 13 December}
    user_actions: [inform_date]
    selected: [offer_wreath]
  - user: My wife says that's too small. Change it to 210 cm.
    state: {variety: Fraser fir, handover: collection, height: 210 cm, date: 13 December}
    user_actions: [inform_height]
    selected: [offer_wreath]
  - user: Certainly not at that price.
    state: {}
    user_actions: [negate]
    selected: [order_tree]
---
name: for the pub
turns:
  - user: need a big one delivering to our pub in Wexcombe, 10ft
    state: {handover: delivery, village: Wexcombe, height: 10ft}
    user_actions: [inform_handover, inform_village, inform_height]
    selected: [request_variety]
  - user: a trees a tree, you choose
    state: {handover: delivery, village: Wexcombe, height: 10ft, variety: dontcare}
    user_actions: [inform_variety]
    selected: [request_date]
  - user: next tuesday. how do we stop it going brown by new year
    state: {handover: delivery, village: Wexcombe, height: 10ft, variety: dontcare, date: next tuesday}
    user_actions: [inform_date, ask_needles]
    selected: [needles, offer_wreath]
  - user: ill have to ask the landlady, 2 secs
    state: {handover: delivery, village: Wexcombe, height: 10ft, variety: dontcare, date: next tuesday}
    user_actions: []
    selected: [offer_wreath]
  - user: she says yes
    state: {}
    user_actions: [affirm]
    selected: [order_both]
  - user: ta very much
    state: {}
    user_actions: [thank]
    selected: [merry]
---
name: a first flat
turns:
  - user: hellooo 🎄
    state: {}
    user_actions: []
    selected: [request_variety]
  - user: do you do the white plastic ones
    state: {}
    user_actions: []
    selected: [request_variety]
  - user: ok the pine, just a diddy one like 4 feet
    state: {variety: Scots pine, height: 4 feet}
    user_actions: [inform_variety, inform_height]
    selected: [request_handover]
  - user: i'll come get it
    state: {variety: Scots pine, height: 4 feet, handover: collection}
    user_actions: [inform_handover]
    selected: [request_date]
  - user: wait i cant take a tree on the bus can i. deliver it pls
    state: {variety: Scots pine, height: 4 feet, handover: delivery}
    user_actions: [inform_handover]
    selected: [request_village]
  - user: just moved from leeds to thornby
    state: {variety: Scots pine, height: 4 feet, handover: delivery, village: thornby}
    user_actions: [inform_village]
    selected: [request_date]
  - user: i wfh so literally any day
    state: {variety: Scots pine, height: 4 feet, handover: delivery, village: thornby, date: dontcare}
    user_actions: [inform_date]
    selected: [offer_wreath]
  - user: nooo im skint
    state: {}
    user_actions: [negate]
    selected: [order_tree]
---
name: a last-minute shopper
turns:
  - user: Any chance of a tree for Christmas Eve?
    state: {date: Christmas Eve}
    user_actions: [inform_date]
    selected: [request_variety]
  - user: The spruce. The one you sold me before was bald down one side, mind
    state: {date: Christmas Eve, variety: Norway spruce}
    user_actions: [inform_variety, complain]
    selected: [apologise, request_height]
  - user: Is the Xbox or the PlayStation better for a 12 year old?
    off_topic: true
    state: {date: Christmas Eve, variety: Norway spruce}
    user_actions: []
    selected: [fallback, request_height]
  - user: Two metres, and I'll drive over for it
    state: {date: Christmas Eve, variety: Norway spruce, height: Two metres, handover: collection}
    user_actions: [inform_height, inform_handover]
    selected: [offer_wreath]
  - user: Yes, add one. What do I do with the tree in January?
    state: {}
    user_actions: [affirm, ask_recycling]
    selected: [recycling, order_both]
  - user: Ha! Thanks, goodnight
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
