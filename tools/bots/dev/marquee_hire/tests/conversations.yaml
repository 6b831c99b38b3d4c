name: a farm wedding
turns:
  - user: Hi! We're getting married on 19 July at Coldharbour Farm and need a marquee
    state: {event_date: 19 July, site: Coldharbour Farm}
    user_actions: [inform_event_date, inform_site]
    selected: [request_structure]
  - user: We love the teepee look
    state: {event_date: 19 July, site: Coldharbour Farm, structure: tipi}
    user_actions: [inform_structure]
    selected: [request_seated_guests]
  - user: 90 for the meal and then another 40 turning up for the party at night
    state: {event_date: 19 July, site: Coldharbour Farm, structure: tipi, seated_guests: "90", evening_guests: "40"}
    user_actions: [inform_seated_guests, inform_evening_guests]
    selected: [request_dance_floor]
  - user: Definitely, there's a ceilidh band
    state: {event_date: 19 July, site: Coldharbour Farm, structure: tipi, seated_guests: "90", evening_guests: "40", dance_floor: "yes"}
    user_actions: [inform_dance_floor]
    selected: [request_heating]
  - user: Not in the middle of summer
    state: {event_date: 19 July, site: Coldharbour Farm, structure: tipi, seated_guests: "90", evening_guests: "40", dance_floor: "yes", heating: "no"}
    user_actions: [inform_heating]
    selected: [request_email]
  - user: amy.and.raf@example.com. We can't go above £5,000 by the way
    state: {event_date: 19 July, site: Coldharbour Farm, structure: tipi, seated_guests: "90", evening_guests: "40", dance_floor: "yes", heating: "no", email: amy.and.raf@example.com, budget: "£5,000"}
    user_actions: [inform_email, inform_budget]
    selected: [review]
  - user: Yes send it over
    state: {}
    user_actions: [affirm]
    selected: [send_quote]
  - user: Forgot to ask, do you supply loos?
    state: {}
    user_actions: [ask_toilets]
    selected: [toilets]
---
name: an events professional
turns:
  - user: Quote please for a clearspan at Denby Showground, 4 October, 250 seated, heated, no dance floor.
    state: {structure: clearspan, site: Denby Showground, event_date: 4 October, seated_guests: "250", heating: "yes", dance_floor: "no"}
    user_actions: [inform_structure, inform_site, inform_event_date, inform_seated_guests, inform_heating, inform_dance_floor]
    selected: [request_email]
  - user: events@example.com
    state: {structure: clearspan, site: Denby Showground, event_date: 4 October, seated_guests: "250", heating: "yes", dance_floor: "no", email: events@example.com}
    user_actions: [inform_email]
    selected: [review]
  - user: No, use procurement@example.com. When would your crew need access to build?
    state: {structure: clearspan, site: Denby Showground, event_date: 4 October, seated_guests: "250", heating: "yes", dance_floor: "no", email: procurement@example.com}
    user_actions: [negate, inform_email, ask_setup]
    selected: [setup, review]
  - user: Confirmed.
    state: {}
    user_actions: [affirm]
    selected: [send_quote]
  - user: Thanks.
    state: {}
    user_actions: [thank]
    selected: [pleasure]
---
name: a birthday on a clifftop
turns:
  - user: looking for a tent for my dads 70th, ive got about 1500 quid
    state: {budget: 1500 quid}
    user_actions: [inform_budget]
    selected: [request_structure]
  - user: no idea what any of those are, im happy with any of them
    state: {budget: 1500 quid, structure: dontcare}
    user_actions: [inform_structure]
    selected: [request_event_date]
  - user: march 22
    state: {budget: 1500 quid, structure: dontcare, event_date: march 22}
    user_actions: [inform_event_date]
    selected: [request_site]
  - user: Gull Cottage. its right on the cliff, it wont blow away will it
    state: {budget: 1500 quid, structure: dontcare, event_date: march 22, site: Gull Cottage}
    user_actions: [inform_site, ask_wind]
    selected: [wind, request_seated_guests]
  - user: thirty five
    state: {budget: 1500 quid, structure: dontcare, event_date: march 22, site: Gull Cottage, seated_guests: thirty five}
    user_actions: [inform_seated_guests]
    selected: [request_dance_floor]
  - user: not with his hips. we will want heaters tho
    state: {budget: 1500 quid, structure: dontcare, event_date: march 22, site: Gull Cottage, seated_guests: thirty five, dance_floor: "no", heating: "yes"}
    user_actions: [inform_dance_floor, inform_heating]
    selected: [request_email]
  - user: lukep@example.com
    state: {budget: 1500 quid, structure: dontcare, event_date: march 22, site: Gull Cottage, seated_guests: thirty five, dance_floor: "no", heating: "yes", email: lukep@example.com}
    user_actions: [inform_email]
    selected: [review]
  - user: go for it
    state: {}
    user_actions: [affirm]
    selected: [send_quote]
---
name: the cricket club dinner
turns:
  - user: Good evening. I'm after one of those old-fashioned canvas ones with the poles and guy ropes, to seat 120.
    state: {structure: traditional pole, seated_guests: "120"}
    user_actions: [inform_structure, inform_seated_guests]
    selected: [request_event_date]
  - user: 6 September, on Hartley Green.
    state: {structure: traditional pole, seated_guests: "120", event_date: 6 September, site: Hartley Green}
    user_actions: [inform_event_date, inform_site]
    selected: [request_dance_floor]
  - user: "Yes"
    state: {structure: traditional pole, seated_guests: "120", event_date: 6 September, site: Hartley Green, dance_floor: "yes"}
    user_actions: [inform_dance_floor]
    selected: [request_heating]
  - user: "No"
    state: {structure: traditional pole, seated_guests: "120", event_date: 6 September, site: Hartley Green, dance_floor: "yes", heating: "no"}
    user_actions: [inform_heating]
    selected: [request_email]
  - user: To the secretary, hon.sec@example.com
    state: {structure: traditional pole, seated_guests: "120", event_date: 6 September, site: Hartley Green, dance_floor: "yes", heating: "no", email: hon.sec@example.com}
    user_actions: [inform_email]
    selected: [review]
  - user: No, don't send it like that.
    state: {structure: traditional pole, seated_guests: "120", event_date: 6 September, site: Hartley Green, dance_floor: "yes", heating: "no", email: hon.sec@example.com}
    user_actions: [negate]
    selected: [amend]
  - user: Only 100 are dining. The other 20 are just coming along in the evening.
    state: {structure: traditional pole, seated_guests: "100", evening_guests: "20", event_date: 6 September, site: Hartley Green, dance_floor: "yes", heating: "no", email: hon.sec@example.com}
    user_actions: [inform_seated_guests, inform_evening_guests]
    selected: [review]
  - user: Splendid, please do.
    state: {}
    user_actions: [affirm]
    selected: [send_quote]
  - user: Good night to you.
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: early days
turns:
  - user: hey do you have yurts
    state: {}
    user_actions: []
    selected: [request_structure]
  - user: strech tent could work. do they leak if it pours
    state: {structure: stretch tent}
    user_actions: [inform_structure, ask_wind]
    selected: [wind, request_event_date]
  - user: umm we havent actually settled that
    state: {structure: stretch tent}
    user_actions: []
    selected: [request_event_date]
  - user: lets pencil in 30 may
    state: {structure: stretch tent, event_date: 30 may}
    user_actions: [inform_event_date]
    selected: [request_site]
  - user: how do you say good morning in portuguese
    off_topic: true
    state: {structure: stretch tent, event_date: 30 may}
    user_actions: []
    selected: [fallback, request_site]
  - user: do we have to put it up ourselves
    state: {structure: stretch tent, event_date: 30 may}
    user_actions: [ask_setup]
    selected: [setup, request_site]
  - user: sorry 31 may not 30
    state: {structure: stretch tent, event_date: 31 may}
    user_actions: [inform_event_date]
    selected: [request_site]
  - user: we still need to find a field tbh. ill be back, thanks, bye
    state: {structure: stretch tent, event_date: 31 may}
    user_actions: [thank, goodbye]
    selected: [goodbye]
