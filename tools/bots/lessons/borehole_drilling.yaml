name: a dairy farmer
turns:
  - user: "Our mains bill has doubled and I'm thinking it's time we sank a well of our own"
    state: {}
    user_actions: [new_borehole]
    selected: [request_water_use]
  - user: "The house can stay on the mains. It's to fill the troughs for 180 cows"
    state: {water_use: "livestock"}
    user_actions: [inform_water_use]
    selected: [request_daily_demand]
  - user: "Near enough 15,000 litres. Do I have to clear that with anybody official?"
    state: {water_use: "livestock", daily_demand: "15,000 litres"}
    user_actions: [ask_permit, inform_daily_demand]
    selected: [explain_permit, request_nearest_town]
  - user: "We're six miles out of Market Drayton"
    state: {water_use: "livestock", daily_demand: "15,000 litres", nearest_town: "Market Drayton"}
    user_actions: [inform_nearest_town]
    selected: [request_contact_name]
  - user: "I'm Alan, but I'm always in the parlour, so ask for Jean Pritchard on 01632 960418"
    heard: {contact_name: "Jean Pritchard", phone: "01632 960418"}
    state: {}
    user_actions: [inform_contact_name, inform_phone]
    selected: [log_survey]
  - user: "Grand, much appreciated"
    state: {}
    user_actions: [thank]
    selected: [in_hand]
---
name: dry taps
turns:
  - user: "help, pump's humming away but not a drop is coming out of the taps"
    state: {fault: "no water"}
    user_actions: [inform_fault]
    selected: [request_depth]
  - user: "no clue, it came with the house. let me dig out the paperwork"
    state: {fault: "no water"}
    user_actions: []
    selected: [request_depth]
  - user: "says drilled 2009, 62 metres. oh and theres a feeble trickle now so its not totally dry, just really weak"
    state: {fault: "low pressure", depth: "62 metres"}
    user_actions: [inform_depth, inform_fault]
    selected: [request_nearest_town]
  - user: "hexham. im Dev, 960772"
    heard: {nearest_town: "hexham", contact_name: "Dev", phone: "960772"}
    state: {fault: "low pressure", depth: "62 metres", nearest_town: "hexham", contact_name: "Dev"}
    user_actions: [inform_nearest_town, inform_contact_name, inform_phone]
    selected: [request_phone]
  - user: "sorry 01632 960772. whats the callout going to set me back"
    heard: {phone: "01632 960772"}
    state: {}
    user_actions: [ask_cost, inform_phone]
    selected: [explain_cost, log_callout]
  - user: "ok ta, bye"
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: a cautious grower
turns:
  - user: "Good afternoon. My neighbour suggested I get in touch"
    state: {}
    user_actions: []
    selected: [ask_need]
  - user: "I'd like one drilled to keep the polytunnels and strawberries watered, about 30 cubic metres a day"
    state: {water_use: "irrigation", daily_demand: "30 cubic metres"}
    user_actions: [new_borehole, inform_water_use, inform_daily_demand]
    selected: [request_nearest_town]
  - user: "What's your rate per metre? And am I still on the hook if you go down and hit nothing?"
    state: {water_use: "irrigation", daily_demand: "30 cubic metres"}
    user_actions: [ask_cost, ask_dry_hole]
    selected: [explain_cost, explain_dry_hole, request_nearest_town]
  - user: "The office is in Worcester but the land is just outside Evesham. And make it 40 cubic metres, I forgot the new field"
    state: {water_use: "irrigation", daily_demand: "40 cubic metres", nearest_town: "Evesham"}
    user_actions: [inform_nearest_town, inform_daily_demand]
    selected: [request_contact_name]
  - user: "Can you recommend a film for tonight?"
    off_topic: true
    state: {water_use: "irrigation", daily_demand: "40 cubic metres", nearest_town: "Evesham"}
    user_actions: []
    selected: [fallback, request_contact_name]
  - user: "Mrs Okafor, 07700 900316"
    heard: {contact_name: "Mrs Okafor", phone: "07700 900316"}
    state: {}
    user_actions: [inform_contact_name, inform_phone]
    selected: [log_survey]
---
name: a holiday cottage
turns:
  - user: "The water from our 200 ft borehole near Bodmin stinks of rotten eggs"
    state: {fault: "bad smell", depth: "200 ft", nearest_town: "Bodmin"}
    user_actions: [inform_fault, inform_depth, inform_nearest_town]
    selected: [request_contact_name]
  - user: "Honestly, with guests in all week this is the last thing I needed"
    state: {fault: "bad smell", depth: "200 ft", nearest_town: "Bodmin"}
    user_actions: []
    selected: [request_contact_name]
  - user: "Tom Hale. Actually he says the smell was the drains, the real trouble is it's running brown and gritty"
    state: {fault: "dirty water", depth: "200 ft", nearest_town: "Bodmin", contact_name: "Tom Hale"}
    user_actions: [inform_contact_name, inform_fault]
    selected: [request_phone]
  - user: "07700 900852, and he reckons it's 240 ft, not 200"
    heard: {phone: "07700 900852", depth: "240 ft"}
    state: {}
    user_actions: [inform_phone, inform_depth]
    selected: [log_callout]
  - user: "While I have you, we also want a fresh one put in at our own place, for showers, cooking and so on"
    state: {water_use: "household"}
    user_actions: [new_borehole, inform_water_use]
    selected: [request_daily_demand]
  - user: "I couldn't tell you. I'll read the meter and come back another day, goodbye"
    state: {water_use: "household"}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a concrete works
turns:
  - user: "Is planning consent required for a borehole, generally speaking?"
    state: {}
    user_actions: [ask_permit]
    selected: [explain_permit, ask_need]
  - user: "We haven't got one yet, we need you to drill it. Site's at Corby"
    state: {nearest_town: "Corby"}
    user_actions: [new_borehole, inform_nearest_town]
    selected: [request_water_use]
  - user: "Process water for our concrete plant, 8000 gallons daily over 2 shifts"
    state: {nearest_town: "Corby", water_use: "industrial", daily_demand: "8000 gallons"}
    user_actions: [inform_water_use, inform_daily_demand]
    selected: [request_contact_name]
  - user: "Whoever picks up, it doesn't matter. Sorry, Kettering is closer than Corby"
    state: {nearest_town: "Kettering", water_use: "industrial", daily_demand: "8000 gallons", contact_name: "dontcare"}
    user_actions: [inform_contact_name, inform_nearest_town]
    selected: [request_phone]
  - user: "The firm next door drilled 90 m and it came up dry. What if that happens to us?"
    state: {nearest_town: "Kettering", water_use: "industrial", daily_demand: "8000 gallons", contact_name: "dontcare"}
    user_actions: [ask_dry_hole]
    selected: [explain_dry_hole, request_phone]
  - user: "Fair enough. Switchboard is 01632 960055, thanks"
    heard: {phone: "01632 960055"}
    state: {}
    user_actions: [thank, inform_phone]
    selected: [log_survey]
