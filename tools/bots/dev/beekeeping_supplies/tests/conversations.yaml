name: frames before the spring flow
turns:
  - user: Morning, I'd like to order some frames
    state: {item: frames}
    user_actions: [buy, inform_item]
    selected: [request_hive_type]
  - user: National
    state: {item: frames, hive_type: National}
    user_actions: [inform_hive_type]
    selected: [request_quantity]
  - user: I've got three hives so 30 should see me through
    state: {item: frames, hive_type: National, quantity: "30"}
    user_actions: [inform_quantity]
    selected: [request_postcode]
  - user: HR4 7QZ
    state: {item: frames, hive_type: National, quantity: "30", postcode: HR4 7QZ}
    user_actions: [inform_postcode]
    selected: [confirm_order]
  - user: is there a charge for p&p?
    state: {item: frames, hive_type: National, quantity: "30", postcode: HR4 7QZ}
    user_actions: [ask_postage]
    selected: [tell_postage, confirm_order]
  - user: Fair enough, go ahead
    state: {}
    user_actions: [affirm]
    selected: [place_order]
  - user: Many thanks
    state: {}
    user_actions: [thank]
    selected: [welcome]
---
name: a late parcel with a mistyped number
turns:
  - user: ordered a week ago and still nothing has turned up
    state: {}
    user_actions: [track]
    selected: [request_order_number]
  - user: hang on let me dig out the email
    state: {}
    user_actions: []
    selected: [request_order_number]
  - user: BK-2014
    heard: {order_number: BK-2014}
    state: {}
    user_actions: [inform_order_number]
    selected: [request_order_number]
  - user: oops swapped the last two, its BK-2041
    heard: {order_number: BK-2041}
    state: {}
    user_actions: [inform_order_number]
    selected: [tell_status]
  - user: ok ta, bye
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: a beginner who lacks the words
turns:
  - user: Hello!
    state: {}
    user_actions: []
    selected: [ask_goal]
  - user: Do you sell the actual bees as well?
    state: {}
    user_actions: [ask_live_bees]
    selected: [tell_live_bees, ask_goal]
  - user: Oh well. I want to buy that tin with the bellows that you puff at them to calm them down
    state: {item: smoker}
    user_actions: [buy, inform_item]
    selected: [request_quantity]
  - user: Just one
    state: {item: smoker, quantity: one}
    user_actions: [inform_quantity]
    selected: [request_postcode]
  - user: We're at TA19 3XB
    state: {item: smoker, quantity: one, postcode: TA19 3XB}
    user_actions: [inform_postcode]
    selected: [confirm_order]
  - user: Yes but make it two, my husband wants his own
    state: {item: smoker, quantity: two, postcode: TA19 3XB}
    user_actions: [inform_quantity]
    selected: [confirm_order]
  - user: Yes please
    state: {}
    user_actions: [affirm]
    selected: [place_order]
---
name: a terse regular
turns:
  - user: need to order 12 langstroth feeders, ship to LD3 9WN
    state: {item: feeder, hive_type: Langstroth, quantity: "12", postcode: LD3 9WN}
    user_actions: [buy, inform_item, inform_hive_type, inform_quantity, inform_postcode]
    selected: [confirm_order]
  - user: "no"
    state: {item: feeder, hive_type: Langstroth, quantity: "12", postcode: LD3 9WN}
    user_actions: [negate]
    selected: [ask_change]
  - user: theyre for the dadants not the langs
    state: {item: feeder, hive_type: Dadant, quantity: "12", postcode: LD3 9WN}
    user_actions: [inform_hive_type]
    selected: [confirm_order]
  - user: yep
    state: {}
    user_actions: [affirm]
    selected: [place_order]
  - user: also whats happening with BK-1877 from last week
    heard: {order_number: BK-1877}
    state: {}
    user_actions: [track, inform_order_number]
    selected: [tell_status]
  - user: bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: something that is not stocked
turns:
  - user: I would like to make a purchase
    state: {}
    user_actions: [buy]
    selected: [request_item]
  - user: A pair of leather gloves
    state: {}
    user_actions: []
    selected: [request_item]
  - user: Then only the sheets of beeswax, 50 of them
    state: {item: wax foundation, quantity: "50"}
    user_actions: [inform_item, inform_quantity]
    selected: [request_hive_type]
  - user: The delivery is to IV30 6YT
    state: {item: wax foundation, quantity: "50", postcode: IV30 6YT}
    user_actions: [inform_postcode]
    selected: [request_hive_type]
  - user: Langstrot
    state: {item: wax foundation, quantity: "50", postcode: IV30 6YT, hive_type: Langstroth}
    user_actions: [inform_hive_type]
    selected: [confirm_order]
  - user: That is correct
    state: {}
    user_actions: [affirm]
    selected: [place_order]
  - user: Goodbye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a wandering mind
turns:
  - user: can i buy a queen excluder for a national hive
    state: {item: queen excluder, hive_type: National}
    user_actions: [buy, inform_item, inform_hive_type]
    selected: [request_quantity]
  - user: who won the snooker last night
    off_topic: true
    state: {item: queen excluder, hive_type: National}
    user_actions: []
    selected: [fallback, request_quantity]
  - user: 4. how much do you charge to send them
    state: {item: queen excluder, hive_type: National, quantity: "4"}
    user_actions: [inform_quantity, ask_postage]
    selected: [tell_postage, request_postcode]
  - user: nr21 0zp
    state: {item: queen excluder, hive_type: National, quantity: "4", postcode: nr21 0zp}
    user_actions: [inform_postcode]
    selected: [confirm_order]
  - user: hmm let me think a sec
    state: {item: queen excluder, hive_type: National, quantity: "4", postcode: nr21 0zp}
    user_actions: []
    selected: [confirm_order]
  - user: go on then
    state: {}
    user_actions: [affirm]
    selected: [place_order]
  - user: cheers for the help
    state: {}
    user_actions: [thank]
    selected: [welcome]
