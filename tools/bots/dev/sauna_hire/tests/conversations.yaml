name: a swimming club
turns:
  - user: Hi, our wild swimming group would love to rent a sauna. How many can you get in one?
    state: {}
    user_actions: [ask_capacity]
    selected: [capacity, request_unit]
  - user: The biggest one then
    state: {unit: horsebox}
    user_actions: [inform_unit]
    selected: [request_first_day]
  - user: New Year's Day
    state: {unit: horsebox, first_day: New Year's Day}
    user_actions: [inform_first_day]
    selected: [request_rental_length]
  - user: Only 6 hours
    state: {unit: horsebox, first_day: New Year's Day, rental_length: 6 hours}
    user_actions: [inform_rental_length]
    selected: [request_location]
  - user: Down to Skerry Beach
    state: {unit: horsebox, first_day: New Year's Day, rental_length: 6 hours, location: Skerry Beach}
    user_actions: [inform_location]
    selected: [request_plunge_tub]
  - user: We've got the North Sea for that!
    state: {unit: horsebox, first_day: New Year's Day, rental_length: 6 hours, location: Skerry Beach, plunge_tub: "no"}
    user_actions: [inform_plunge_tub]
    selected: [check_rental]
  - user: All good
    state: {}
    user_actions: [affirm]
    selected: [rented]
  - user: Can't wait, thank you
    state: {}
    user_actions: [thank]
    selected: [enjoy]
---
name: cannot bear to give it back
turns:
  - user: you're meant to be collecting ours but we really dont want to give it back yet
    state: {}
    user_actions: [extend]
    selected: [request_booking_code]
  - user: its outside, let me get my shoes on
    state: {}
    user_actions: []
    selected: [request_booking_code]
  - user: STM-482
    state: {booking_code: STM-482}
    user_actions: [inform_booking_code]
    selected: [request_extra_time]
  - user: weve had it 3 nights, so another 2 nights
    state: {booking_code: STM-482, extra_time: 2 nights}
    user_actions: [inform_extra_time]
    selected: [check_extension]
  - user: as long as we get more logs, is that part of it?
    state: {booking_code: STM-482, extra_time: 2 nights}
    user_actions: [ask_firewood]
    selected: [firewood, check_extension]
  - user: yes then
    state: {}
    user_actions: [affirm]
    selected: [extended]
---
name: a homesick Finn
turns:
  - user: Moi. Barrel sauna to 9 Birch Avenue on Friday for one week, with the ice bath
    state: {unit: barrel, location: 9 Birch Avenue, first_day: Friday, rental_length: one week, plunge_tub: "yes"}
    user_actions: [inform_unit, inform_location, inform_first_day, inform_rental_length, inform_plunge_tub]
    selected: [check_rental]
  - user: First tell me, is it real fire or electric
    state: {unit: barrel, location: 9 Birch Avenue, first_day: Friday, rental_length: one week, plunge_tub: "yes"}
    user_actions: [ask_firewood]
    selected: [firewood, check_rental]
  - user: Then I take it for two weeks
    state: {unit: barrel, location: 9 Birch Avenue, first_day: Friday, rental_length: two weeks, plunge_tub: "yes"}
    user_actions: [inform_rental_length]
    selected: [check_rental]
  - user: Yes it is good
    state: {}
    user_actions: [affirm]
    selected: [rented]
  - user: Thanks and goodbye
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: a weekend away
turns:
  - user: do you have an infrared cabin
    state: {}
    user_actions: []
    selected: [request_unit]
  - user: ok not bothered which then
    state: {unit: dontcare}
    user_actions: [inform_unit]
    selected: [request_first_day]
  - user: 14 feb, 48 hrs
    state: {unit: dontcare, first_day: 14 feb, rental_length: 48 hrs}
    user_actions: [inform_first_day, inform_rental_length]
    selected: [request_location]
  - user: we live in bristol but itll be at Fernhill Lodge
    state: {unit: dontcare, first_day: 14 feb, rental_length: 48 hrs, location: Fernhill Lodge}
    user_actions: [inform_location]
    selected: [request_plunge_tub]
  - user: yeah why not
    state: {unit: dontcare, first_day: 14 feb, rental_length: 48 hrs, location: Fernhill Lodge, plunge_tub: "yes"}
    user_actions: [inform_plunge_tub]
    selected: [check_rental]
  - user: hmm no actually
    state: {unit: dontcare, first_day: 14 feb, rental_length: 48 hrs, location: Fernhill Lodge, plunge_tub: "yes"}
    user_actions: [negate]
    selected: [what_instead]
  - user: lose the tub, he says theres no way hes getting in it
    state: {unit: dontcare, first_day: 14 feb, rental_length: 48 hrs, location: Fernhill Lodge, plunge_tub: "no"}
    user_actions: [inform_plunge_tub]
    selected: [check_rental]
  - user: perfect
    state: {}
    user_actions: [affirm]
    selected: [rented]
---
name: a retreat runs over
turns:
  - user: Please extend STM-917 by three days.
    state: {booking_code: STM-917, extra_time: three days}
    user_actions: [extend, inform_booking_code, inform_extra_time]
    selected: [check_extension]
  - user: No, I misread the fob. It is STM-971.
    state: {booking_code: STM-971, extra_time: three days}
    user_actions: [negate, inform_booking_code]
    selected: [check_extension]
  - user: Yes, thank you.
    state: {}
    user_actions: [affirm, thank]
    selected: [extended]
  - user: We have more guests arriving. What is the most we should have in there at once?
    state: {}
    user_actions: [ask_capacity]
    selected: [capacity, enjoy]
  - user: Noted. Until next time.
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a camper who has not booked a pitch
turns:
  - user: Howdy
    state: {}
    user_actions: []
    selected: [request_unit]
  - user: The canvas pop-up one, for 4 days
    state: {unit: tent, rental_length: 4 days}
    user_actions: [inform_unit, inform_rental_length]
    selected: [request_first_day]
  - user: What's the euro exchange rate today?
    off_topic: true
    state: {unit: tent, rental_length: 4 days}
    user_actions: []
    selected: [fallback, request_first_day]
  - user: Starting 2 May. Do I need to bring gas or anything for it?
    state: {unit: tent, rental_length: 4 days, first_day: 2 May}
    user_actions: [inform_first_day, ask_firewood]
    selected: [firewood, request_location]
  - user: Good question, we haven't picked a campsite
    state: {unit: tent, rental_length: 4 days, first_day: 2 May}
    user_actions: []
    selected: [request_location]
  - user: I'll sort that and message again. Bye
    state: {unit: tent, rental_length: 4 days, first_day: 2 May}
    user_actions: [goodbye]
    selected: [goodbye]
