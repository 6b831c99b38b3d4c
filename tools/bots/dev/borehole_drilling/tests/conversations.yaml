name: a dairy farmer
turns:
  - user: Mains bill is killing us. Want to get a hole drilled on the farm
    state: {}
    user_actions: [new_borehole]
    selected: [request_water_use]
  - user: Drinking troughs for the cows
    state: {water_use: livestock}
    user_actions: [inform_water_use]
    selected: [request_daily_demand]
  - user: 180 head so call it 15,000 litres
    state: {water_use: livestock, daily_demand: "15,000 litres"}
    user_actions: [inform_daily_demand]
    selected: [request_nearest_town]
  - user: Do I have to get the say so from anyone to take that much
    state: {water_use: livestock, daily_demand: "15,000 litres"}
    user_actions: [ask_permit]
    selected: [explain_permit, request_nearest_town]
  - user: We're 4 miles out of Llandovery
    state: {water_use: livestock, daily_demand: "15,000 litres", nearest_town: Llandovery}
    user_actions: [inform_nearest_town]
    selected: [request_contact_name]
  - user: Gethin Pryce 07700 900412
    heard: {contact_name: Gethin Pryce, phone: 07700 900412}
    state: {}
    user_actions: [inform_contact_name, inform_phone]
    selected: [log_survey]
  - user: Good man, thanks
    state: {}
    user_actions: [thank]
    selected: [in_hand]
---
name: dry taps
turns:
  - user: Please help, nothing at all is coming out of our taps since last night and we're on a borehole
    state: {fault: no water}
    user_actions: [inform_fault]
    selected: [request_depth]
  - user: Oh gosh. There's a folder somewhere, hang on
    state: {fault: no water}
    user_actions: []
    selected: [request_depth]
  - user: It says drilled in 2009 to 65 metres
    state: {fault: no water, depth: 65 metres}
    user_actions: [inform_depth]
    selected: [request_nearest_town]
  - user: Hexham
    state: {fault: no water, depth: 65 metres, nearest_town: Hexham}
    user_actions: [inform_nearest_town]
    selected: [request_contact_name]
  - user: I'm Clare but I'll be at work, so ask for Martin
    state: {fault: no water, depth: 65 metres, nearest_town: Hexham, contact_name: Martin}
    user_actions: [inform_contact_name]
    selected: [request_phone]
  - user: 960 118
    heard: {phone: 960 118}
    state: {fault: no water, depth: 65 metres, nearest_town: Hexham, contact_name: Martin}
    user_actions: [inform_phone]
    selected: [request_phone]
  - user: Sorry, 01632 960 118
    heard: {phone: 01632 960 118}
    state: {}
    user_actions: [inform_phone]
    selected: [log_callout]
  - user: Is there a call-out charge?
    state: {}
    user_actions: [ask_cost]
    selected: [explain_cost, in_hand]
---
name: a cautious self-builder
turns:
  - user: Hello
    state: {}
    user_actions: []
    selected: [ask_need]
  - user: A new one. We're building a cottage near Bodmin and it would supply the kitchen and bathrooms.
    state: {water_use: household, nearest_town: Bodmin}
    user_actions: [new_borehole, inform_water_use, inform_nearest_town]
    selected: [request_daily_demand]
  - user: What sort of money are we talking, and do I still pay if you hit nothing?
    state: {water_use: household, nearest_town: Bodmin}
    user_actions: [ask_cost, ask_dry_hole]
    selected: [explain_cost, explain_dry_hole, request_daily_demand]
  - user: The architect reckons 600 L
    state: {water_use: household, nearest_town: Bodmin, daily_demand: 600 L}
    user_actions: [inform_daily_demand]
    selected: [request_contact_name]
  - user: Ines Carvalho. Thinking about it, Liskeard is a bit closer than Bodmin
    state: {water_use: household, nearest_town: Liskeard, daily_demand: 600 L, contact_name: Ines Carvalho}
    user_actions: [inform_contact_name, inform_nearest_town]
    selected: [request_phone]
  - user: +44 7700 900763
    heard: {phone: +44 7700 900763}
    state: {}
    user_actions: [inform_phone]
    selected: [log_survey]
  - user: I'll wait for the call. Bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: rotten eggs
turns:
  - user: our well water stinks of rotten eggs. its 120ft deep, just outside alnwick
    state: {fault: bad smell, depth: 120ft, nearest_town: alnwick}
    user_actions: [inform_fault, inform_depth, inform_nearest_town]
    selected: [request_contact_name]
  - user: anyone who picks up is fine
    state: {fault: bad smell, depth: 120ft, nearest_town: alnwick, contact_name: dontcare}
    user_actions: [inform_contact_name]
    selected: [request_phone]
  - user: seen any good films lately
    off_topic: true
    state: {fault: bad smell, depth: 120ft, nearest_town: alnwick, contact_name: dontcare}
    user_actions: []
    selected: [fallback, request_phone]
  - user: landline is 01632960554
    heard: {phone: "01632960554"}
    state: {}
    user_actions: [inform_phone]
    selected: [log_callout]
  - user: cheers bye
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: a fruit grower
turns:
  - user: Does one need planning permission for a borehole?
    state: {}
    user_actions: [ask_permit]
    selected: [explain_permit, ask_need]
  - user: I'd like one sunk, please
    state: {}
    user_actions: [new_borehole]
    selected: [request_water_use]
  - user: Hmm, how best to put it
    state: {}
    user_actions: []
    selected: [request_water_use]
  - user: Not for the house, it's to water 12 acres of strawberries. Up to 40 cubic metres in a hot spell
    state: {water_use: irrigation, daily_demand: 40 cubic metres}
    user_actions: [inform_water_use, inform_daily_demand]
    selected: [request_nearest_town]
  - user: Ross-on-Wye. My mobile is 07700 900085
    state: {water_use: irrigation, daily_demand: 40 cubic metres, nearest_town: Ross-on-Wye, phone: 07700 900085}
    user_actions: [inform_nearest_town, inform_phone]
    selected: [request_contact_name]
  - user: Mrs Whitlock
    heard: {contact_name: Mrs Whitlock}
    state: {}
    user_actions: [inform_contact_name]
    selected: [log_survey]
  - user: And supposing it comes up dry?
    state: {}
    user_actions: [ask_dry_hole]
    selected: [explain_dry_hole, in_hand]
---
name: a campsite with brown water
turns:
  - user: Sandeep here from the campsite, the flow from our bore is down to a trickle
    state: {contact_name: Sandeep, fault: low pressure}
    user_actions: [inform_contact_name, inform_fault]
    selected: [request_depth]
  - user: pump hangs at 30m, hole itself is 48m
    state: {contact_name: Sandeep, fault: low pressure, depth: 48m}
    user_actions: [inform_depth]
    selected: [request_nearest_town]
  - user: update, the flow's back to normal but now its running brown and gritty
    state: {contact_name: Sandeep, fault: dirty water, depth: 48m}
    user_actions: [inform_fault]
    selected: [request_nearest_town]
  - user: Market Rasen
    state: {contact_name: Sandeep, fault: dirty water, depth: 48m, nearest_town: Market Rasen}
    user_actions: [inform_nearest_town]
    selected: [request_phone]
  - user: 07700900231 thank you
    heard: {phone: "07700900231"}
    state: {}
    user_actions: [inform_phone, thank]
    selected: [log_callout]
