name: a layover
turns:
  - user: Hi, I've got time to kill between trains and need somewhere to dump my bag
    state: {}
    user_actions: [rent]
    selected: [request_size]
  - user: It's only a backpack
    state: {size: small}
    user_actions: [inform_size]
    selected: [request_hall]
  - user: Don't mind which
    state: {size: small, hall: dontcare}
    user_actions: [inform_hall]
    selected: [request_duration]
  - user: 5 hours. Is it ok that there's a laptop in it?
    state: {size: small, hall: dontcare, duration: 5 hours}
    user_actions: [ask_allowed, inform_duration]
    selected: [allowed, request_mobile]
  - user: "+44 7700 900471"
    state: {size: small, hall: dontcare, duration: 5 hours, mobile: "+44 7700 900471"}
    user_actions: [inform_mobile]
    selected: [offer_locker]
  - user: "Yes"
    state: {}
    user_actions: [affirm]
    selected: [assign]
  - user: Great, thanks
    state: {}
    user_actions: [thank]
    selected: [safe_travels]
---
name: a missed train
turns:
  - user: missed my train, need to keep locker 212 another 3 hours
    state: {locker_number: "212", duration: 3 hours}
    user_actions: [extend, inform_locker_number, inform_duration]
    selected: [offer_extension]
  - user: whats that cost
    state: {locker_number: "212", duration: 3 hours}
    user_actions: [ask_tariff]
    selected: [tariff, offer_extension]
  - user: no make it 4 hours to be safe
    state: {locker_number: "212", duration: 4 hours}
    user_actions: [negate, inform_duration]
    selected: [offer_extension]
  - user: ok
    state: {}
    user_actions: [affirm]
    selected: [add_time]
  - user: also i deleted the text with my pin like an idiot
    state: {}
    user_actions: [lost_code]
    selected: [request_locker_number]
  - user: "212"
    state: {locker_number: "212"}
    user_actions: [inform_locker_number]
    selected: [request_mobile]
  - user: 07700 900826
    heard: {mobile: 07700 900826}
    state: {}
    user_actions: [inform_mobile]
    selected: [resend]
  - user: got it ty
    state: {}
    user_actions: [thank]
    selected: [safe_travels]
---
name: cannot open the door
turns:
  - user: Excuse me, I am standing before my locker and I do not remember the numbers for opening
    state: {}
    user_actions: [lost_code]
    selected: [request_locker_number]
  - user: I thought it was B14 but my wife is sure, it is B41
    state: {locker_number: B41}
    user_actions: [inform_locker_number]
    selected: [request_mobile]
  - user: Moment please, it is a new SIM card
    state: {locker_number: B41}
    user_actions: []
    selected: [request_mobile]
  - user: The number is 07700 900059
    heard: {mobile: 07700 900059}
    state: {}
    user_actions: [inform_mobile]
    selected: [resend]
  - user: It is open! Thank you, good bye
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: a family's suitcases
turns:
  - user: how much are the lockers
    state: {}
    user_actions: [ask_tariff]
    selected: [tariff, menu]
  - user: rent one, the biggest you have
    state: {size: large}
    user_actions: [rent, inform_size]
    selected: [request_hall]
  - user: airport
    state: {size: large}
    user_actions: []
    selected: [request_hall]
  - user: oh only at the station. the one by the coaches then
    state: {size: large, hall: bus terminal}
    user_actions: [inform_hall]
    selected: [request_duration]
  - user: two days
    state: {size: large, hall: bus terminal, duration: two days}
    user_actions: [inform_duration]
    selected: [request_mobile]
  - user: we bought a whole salmon at the market can that go in
    state: {size: large, hall: bus terminal, duration: two days}
    user_actions: [ask_allowed]
    selected: [allowed, request_mobile]
  - user: hm. 07700900733
    state: {size: large, hall: bus terminal, duration: two days, mobile: "07700900733"}
    user_actions: [inform_mobile]
    selected: [offer_locker]
  - user: no forget it, we'll ask the hotel
    state: {}
    user_actions: [negate]
    selected: [abandon]
  - user: bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a conference guest
turns:
  - user: Medium locker, north side, 90 minutes please. Mobile 07700 900204.
    state: {size: medium, hall: north entrance, duration: 90 minutes, mobile: 07700 900204}
    user_actions: [rent, inform_size, inform_hall, inform_duration, inform_mobile]
    selected: [offer_locker]
  - user: Sorry, I'm actually coming in from the south.
    state: {size: medium, hall: south entrance, duration: 90 minutes, mobile: 07700 900204}
    user_actions: [inform_hall]
    selected: [offer_locker]
  - user: What's the exchange rate for Swiss francs today?
    off_topic: true
    state: {size: medium, hall: south entrance, duration: 90 minutes, mobile: 07700 900204}
    user_actions: []
    selected: [fallback, offer_locker]
  - user: I'll take it.
    state: {}
    user_actions: [affirm]
    selected: [assign]
---
name: dinner runs late
turns:
  - user: hello?
    state: {}
    user_actions: []
    selected: [menu]
  - user: extnd
    state: {}
    user_actions: [extend]
    selected: [request_locker_number]
  - user: locker 87
    state: {locker_number: "87"}
    user_actions: [inform_locker_number]
    selected: [request_duration]
  - user: not sure, depends how long dinner goes
    state: {locker_number: "87"}
    user_actions: []
    selected: [request_duration]
  - user: lets say half an hour
    state: {locker_number: "87", duration: half an hour}
    user_actions: [inform_duration]
    selected: [offer_extension]
  - user: yes do that
    state: {}
    user_actions: [affirm]
    selected: [add_time]
  - user: night!
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
