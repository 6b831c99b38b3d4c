name: a proposal
turns:
  - user: "I'm going to propose and I want to do it in a balloon. She has no idea!"
    state: {}
    user_actions: []
    selected: [request_launch_site]
  - user: "The one by the castle, as the sun's going down"
    state: {launch_site: "Castle Green", flight: "sunset"}
    user_actions: [inform_launch_site, inform_flight]
    selected: [request_preferred_date]
  - user: "14 June ideally, and 21 June if the weather's against us"
    state: {launch_site: "Castle Green", flight: "sunset", preferred_date: "14 June", backup_date: "21 June"}
    user_actions: [inform_preferred_date, inform_backup_date]
    selected: [request_passengers]
  - user: "Four of her family will be watching from the ground, but only two going up"
    state: {launch_site: "Castle Green", flight: "sunset", preferred_date: "14 June", backup_date: "21 June", passengers: "two"}
    user_actions: [inform_passengers]
    selected: [request_total_weight]
  - user: "I'm 85 and she's about 60, so 145 kg. What should I tell her to put on?"
    state: {launch_site: "Castle Green", flight: "sunset", preferred_date: "14 June", backup_date: "21 June", passengers: "two", total_weight: "145 kg"}
    user_actions: [ask_clothing, inform_total_weight]
    selected: [explain_clothing, summarise]
  - user: "Yes, do it, before I lose my nerve"
    state: {}
    user_actions: [affirm]
    selected: [reserve]
  - user: "You've been brilliant, thank you"
    state: {}
    user_actions: [thank]
    selected: [courtesy]
---
name: cold feet
turns:
  - user: "got given this as a present and im terrified. do they ever crash"
    state: {}
    user_actions: [ask_safety]
    selected: [explain_safety, request_launch_site]
  - user: "ok. the meadow i suppose, 3 of us"
    state: {launch_site: "Miller's Meadow", passengers: "3"}
    user_actions: [inform_launch_site, inform_passengers]
    selected: [request_flight]
  - user: "im useless in the mornings so the later one. how long am i stuck up there"
    state: {launch_site: "Miller's Meadow", passengers: "3", flight: "sunset"}
    user_actions: [ask_duration, inform_flight]
    selected: [explain_duration, request_preferred_date]
  - user: "ugh my palms are sweating just typing this"
    state: {launch_site: "Miller's Meadow", passengers: "3", flight: "sunset"}
    user_actions: []
    selected: [request_preferred_date]
  - user: "no i cant do it, forget the whole thing"
    state: {}
    user_actions: [abandon]
    selected: [discard]
---
name: a photographer
turns:
  - user: "Dawn flight from Ashdown for 4 people on 2 September, fallback 5 September. We come to 48 stone between us."
    state: {flight: "sunrise", launch_site: "Ashdown Park", passengers: "4", preferred_date: "2 September", backup_date: "5 September", total_weight: "48 stone"}
    user_actions: [inform_flight, inform_launch_site, inform_passengers, inform_preferred_date, inform_backup_date, inform_total_weight]
    selected: [summarise]
  - user: "Not quite, no."
    state: {flight: "sunrise", launch_site: "Ashdown Park", passengers: "4", preferred_date: "2 September", backup_date: "5 September", total_weight: "48 stone"}
    user_actions: [negate]
    selected: [ask_amendment]
  - user: "Keep the first date, but the reserve day should be 9 September."
    state: {flight: "sunrise", launch_site: "Ashdown Park", passengers: "4", preferred_date: "2 September", backup_date: "9 September", total_weight: "48 stone"}
    user_actions: [inform_backup_date]
    selected: [summarise]
  - user: "No, wait, Colin has just dropped out. That leaves 3, at 35 stone."
    state: {flight: "sunrise", launch_site: "Ashdown Park", passengers: "3", preferred_date: "2 September", backup_date: "9 September", total_weight: "35 stone"}
    user_actions: [negate, inform_passengers, inform_total_weight]
    selected: [summarise]
  - user: "Correct. How much of the day should we set aside, and will we need boots?"
    state: {}
    user_actions: [affirm, ask_duration, ask_clothing]
    selected: [explain_duration, explain_clothing, reserve]
  - user: "Thanks, see you on the field."
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: an eightieth birthday
turns:
  - user: "Could you take off from our village cricket pitch?"
    state: {}
    user_actions: []
    selected: [request_launch_site]
  - user: "Then any of the three, we don't mind driving"
    state: {launch_site: "dontcare"}
    user_actions: [inform_launch_site]
    selected: [request_flight]
  - user: "Dad's always up with the lark, so first light. He turns 80 on May 3rd and we'd like to fly on May 4th"
    state: {launch_site: "dontcare", flight: "sunrise", preferred_date: "May 4th"}
    user_actions: [inform_flight, inform_preferred_date]
    selected: [request_backup_date]
  - user: "Do you know how to get my printer back online?"
    off_topic: true
    state: {launch_site: "dontcare", flight: "sunrise", preferred_date: "May 4th"}
    user_actions: []
    selected: [fallback, request_backup_date]
  - user: "May 11th. There'll be five aboard. Is it risky for someone his age?"
    state: {launch_site: "dontcare", flight: "sunrise", preferred_date: "May 4th", backup_date: "May 11th", passengers: "five"}
    user_actions: [ask_safety, inform_backup_date, inform_passengers]
    selected: [explain_safety, request_total_weight]
  - user: "No idea, I can hardly put them all on the scales"
    state: {launch_site: "dontcare", flight: "sunrise", preferred_date: "May 4th", backup_date: "May 11th", passengers: "five"}
    user_actions: []
    selected: [request_total_weight]
  - user: "I'll ask around and get back to you. Bye for now"
    state: {launch_site: "dontcare", flight: "sunrise", preferred_date: "May 4th", backup_date: "May 11th", passengers: "five"}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: friends who cannot agree
turns:
  - user: "hiya, 6 for an evening flight next Saturday, from the park rather than the green"
    state: {passengers: "6", flight: "sunset", preferred_date: "next Saturday", launch_site: "Ashdown Park"}
    user_actions: [inform_passengers, inform_flight, inform_preferred_date, inform_launch_site]
    selected: [request_backup_date]
  - user: "whatever day you've got. we're roughly 1050 lbs all in"
    state: {passengers: "6", flight: "sunset", preferred_date: "next Saturday", launch_site: "Ashdown Park", backup_date: "dontcare", total_weight: "1050 lbs"}
    user_actions: [inform_backup_date, inform_total_weight]
    selected: [summarise]
  - user: "yeah except scrap the evening, they want to go before breakfast now, and from Millers"
    state: {passengers: "6", flight: "sunrise", preferred_date: "next Saturday", launch_site: "Miller's Meadow", backup_date: "dontcare", total_weight: "1050 lbs"}
    user_actions: [inform_flight, inform_launch_site]
    selected: [summarise]
  - user: "hold on, the group chat's kicking off"
    state: {passengers: "6", flight: "sunrise", preferred_date: "next Saturday", launch_site: "Miller's Meadow", backup_date: "dontcare", total_weight: "1050 lbs"}
    user_actions: []
    selected: [summarise]
  - user: "right, trip's off, we won't be needing the places. thanks anyway"
    state: {}
    user_actions: [abandon, thank]
    selected: [discard]
