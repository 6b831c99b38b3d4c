name: a ruby wedding
turns:
  - user: Good morning. It is our ruby wedding soon and I should like to arrange a balloon trip.
    state: {}
    user_actions: []
    selected: [request_launch_site]
  - user: Castle Green is nearest to us.
    state: {launch_site: Castle Green}
    user_actions: [inform_launch_site]
    selected: [request_flight]
  - user: Neither of us is an early riser, I'm afraid.
    state: {launch_site: Castle Green, flight: sunset}
    user_actions: [inform_flight]
    selected: [request_preferred_date]
  - user: 18th June
    state: {launch_site: Castle Green, flight: sunset, preferred_date: 18th June}
    user_actions: [inform_preferred_date]
    selected: [request_backup_date]
  - user: 25th June
    state: {launch_site: Castle Green, flight: sunset, preferred_date: 18th June, backup_date: 25th June}
    user_actions: [inform_backup_date]
    selected: [request_passengers]
  - user: Two flying, though our three grandchildren will come to wave.
    state: {launch_site: Castle Green, flight: sunset, preferred_date: 18th June, backup_date: 25th June, passengers: Two}
    user_actions: [inform_passengers]
    selected: [request_total_weight]
  - user: What a question! About 23 stone between us.
    state: {launch_site: Castle Green, flight: sunset, preferred_date: 18th June, backup_date: 25th June, passengers: Two, total_weight: 23 stone}
    user_actions: [inform_total_weight]
    selected: [summarise]
  - user: You may indeed.
    state: {}
    user_actions: [affirm]
    selected: [reserve]
  - user: Will my wife need a warm coat up there?
    state: {}
    user_actions: [ask_clothing]
    selected: [explain_clothing]
---
name: both dates at once
turns:
  - user: dawn flight for 4 from ashdown, May 3 ideally, May 10 if it's rained off
    state: {flight: sunrise, passengers: "4", launch_site: Ashdown Park, preferred_date: May 3, backup_date: May 10}
    user_actions: [inform_flight, inform_passengers, inform_launch_site, inform_preferred_date, inform_backup_date]
    selected: [request_total_weight]
  - user: 310kg give or take
    state: {flight: sunrise, passengers: "4", launch_site: Ashdown Park, preferred_date: May 3, backup_date: May 10, total_weight: 310kg}
    user_actions: [inform_total_weight]
    selected: [summarise]
  - user: all good except the fallback should be May 17
    state: {flight: sunrise, passengers: "4", launch_site: Ashdown Park, preferred_date: May 3, backup_date: May 17, total_weight: 310kg}
    user_actions: [inform_backup_date]
    selected: [summarise]
  - user: "yes"
    state: {}
    user_actions: [affirm]
    selected: [reserve]
  - user: brill thanks
    state: {}
    user_actions: [thank]
    selected: [courtesy]
---
name: cold feet
turns:
  - user: Do these things ever crash?
    state: {}
    user_actions: [ask_safety]
    selected: [explain_safety, request_launch_site]
  - user: Right. Well, the meadow I suppose
    state: {launch_site: Miller's Meadow}
    user_actions: [inform_launch_site]
    selected: [request_flight]
  - user: And how long would I be stuck up there for?
    state: {launch_site: Miller's Meadow}
    user_actions: [ask_duration]
    selected: [explain_duration, request_flight]
  - user: I feel sick just thinking about it. Forget the whole thing
    state: {}
    user_actions: [abandon]
    selected: [discard]
  - user: Thanks for being patient with me
    state: {}
    user_actions: [thank]
    selected: [courtesy]
---
name: tourists who are easy to please
turns:
  - user: Hi there! We're visiting from Ohio, party of three, and would love to fly on Thursday
    state: {passengers: three, preferred_date: Thursday}
    user_actions: [inform_passengers, inform_preferred_date]
    selected: [request_launch_site]
  - user: Can you take off from Stonehenge?
    state: {passengers: three, preferred_date: Thursday}
    user_actions: []
    selected: [request_launch_site]
  - user: We have a rental car so any of those works
    state: {passengers: three, preferred_date: Thursday, launch_site: dontcare}
    user_actions: [inform_launch_site]
    selected: [request_flight]
  - user: Morning for sure, we're jet lagged anyway
    state: {passengers: three, preferred_date: Thursday, launch_site: dontcare, flight: sunrise}
    user_actions: [inform_flight]
    selected: [request_backup_date]
  - user: We head home Sunday so it'd have to be Saturday
    state: {passengers: three, preferred_date: Thursday, launch_site: dontcare, flight: sunrise, backup_date: Saturday}
    user_actions: [inform_backup_date]
    selected: [request_total_weight]
  - user: Let me do the math
    state: {passengers: three, preferred_date: Thursday, launch_site: dontcare, flight: sunrise, backup_date: Saturday}
    user_actions: []
    selected: [request_total_weight]
  - user: 505 lbs
    state: {passengers: three, preferred_date: Thursday, launch_site: dontcare, flight: sunrise, backup_date: Saturday, total_weight: 505 lbs}
    user_actions: [inform_total_weight]
    selected: [summarise]
  - user: Absolutely!
    state: {}
    user_actions: [affirm]
    selected: [reserve]
---
name: a friend joins late
turns:
  - user: one place on an evening flight please, im 68 kilos
    state: {passengers: one, flight: sunset, total_weight: 68 kilos}
    user_actions: [inform_passengers, inform_flight, inform_total_weight]
    selected: [request_launch_site]
  - user: millers medow, 2 sept
    state: {passengers: one, flight: sunset, total_weight: 68 kilos, launch_site: Miller's Meadow, preferred_date: 2 sept}
    user_actions: [inform_launch_site, inform_preferred_date]
    selected: [request_backup_date]
  - user: doesnt matter, im retired
    state: {passengers: one, flight: sunset, total_weight: 68 kilos, launch_site: Miller's Meadow, preferred_date: 2 sept, backup_date: dontcare}
    user_actions: [inform_backup_date]
    selected: [summarise]
  - user: no not like that
    state: {passengers: one, flight: sunset, total_weight: 68 kilos, launch_site: Miller's Meadow, preferred_date: 2 sept, backup_date: dontcare}
    user_actions: [negate]
    selected: [ask_amendment]
  - user: my neighbour wants to come so thats 2 of us and 150 kilos
    state: {passengers: "2", flight: sunset, total_weight: 150 kilos, launch_site: Miller's Meadow, preferred_date: 2 sept, backup_date: dontcare}
    user_actions: [inform_passengers, inform_total_weight]
    selected: [summarise]
  - user: thats right now
    state: {}
    user_actions: [affirm]
    selected: [reserve]
  - user: cheerio
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: planning ahead
turns:
  - user: How many hours should we set aside, and are sandals OK?
    state: {}
    user_actions: [ask_duration, ask_clothing]
    selected: [explain_duration, explain_clothing, request_launch_site]
  - user: Ashdown Park. I'm not fussed whether it's morning or evening
    state: {launch_site: Ashdown Park, flight: dontcare}
    user_actions: [inform_launch_site, inform_flight]
    selected: [request_preferred_date]
  - user: Unrelated, but how do I get red wine out of a sofa?
    off_topic: true
    state: {launch_site: Ashdown Park, flight: dontcare}
    user_actions: []
    selected: [fallback, request_preferred_date]
  - user: Keep 21 August as the reserve day, but our first pick is 14 August
    state: {launch_site: Ashdown Park, flight: dontcare, backup_date: 21 August, preferred_date: 14 August}
    user_actions: [inform_backup_date, inform_preferred_date]
    selected: [request_passengers]
  - user: That's the door, I'll finish this tonight. Bye
    state: {launch_site: Ashdown Park, flight: dontcare, backup_date: 21 August, preferred_date: 14 August}
    user_actions: [goodbye]
    selected: [goodbye]
