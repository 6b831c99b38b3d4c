name: green after a vacation
turns:
  - user: Got back from two weeks away and the pool looks like pea soup
    state: {issue: algae}
    user_actions: [inform_issue]
    selected: [request_sanitizer]
  - user: Salt. Can the kids still go in?
    state: {issue: algae, sanitizer: saltwater}
    user_actions: [inform_sanitizer, ask_swim]
    selected: [swim, request_zip_code]
  - user: "85283"
    state: {issue: algae, sanitizer: saltwater, zip_code: "85283"}
    user_actions: [inform_zip_code]
    selected: [request_gate_code]
  - user: "4471"
    state: {issue: algae, sanitizer: saltwater, zip_code: "85283", gate_code: "4471"}
    user_actions: [inform_gate_code]
    selected: [request_dog]
  - user: Our lab is always out there but he's friendly
    state: {issue: algae, sanitizer: saltwater, zip_code: "85283", gate_code: "4471", dog: "yes"}
    user_actions: [inform_dog]
    selected: [offer]
  - user: What else do you have open?
    state: {issue: algae, sanitizer: saltwater, zip_code: "85283", gate_code: "4471", dog: "yes"}
    user_actions: [other_time]
    selected: [offer]
  - user: That works
    state: {}
    user_actions: [affirm]
    selected: [schedule]
  - user: Thanks a bunch
    state: {}
    user_actions: [thank]
    selected: [all_set]
---
name: a property manager
turns:
  - user: pump is grinding and wont prime. zip 85016, gate 9020, no pets
    state: {issue: pump repair, zip_code: "85016", gate_code: "9020", dog: "no"}
    user_actions: [inform_issue, inform_zip_code, inform_gate_code, inform_dog]
    selected: [offer]
  - user: whats the trip charge
    state: {issue: pump repair, zip_code: "85016", gate_code: "9020", dog: "no"}
    user_actions: [ask_fee]
    selected: [fee, offer]
  - user: tenant just told me they changed the keypad to 1188
    state: {issue: pump repair, zip_code: "85016", gate_code: "1188", dog: "no"}
    user_actions: [inform_gate_code]
    selected: [offer]
  - user: ok send them
    state: {}
    user_actions: [affirm]
    selected: [schedule]
  - user: bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a winter visitor gives the wrong ZIP
turns:
  - user: Hello, is this the pool company?
    state: {}
    user_actions: []
    selected: [request_issue]
  - user: The pump runs fine but the water stays ice cold no matter where I set the thermostat.
    state: {issue: heater repair}
    user_actions: [inform_issue]
    selected: [request_zip_code]
  - user: It's 55811.
    heard: {zip_code: "55811"}
    state: {issue: heater repair}
    user_actions: [inform_zip_code]
    selected: [request_zip_code]
  - user: Oh silly me, that's our summer place. Down here we are 85375.
    state: {issue: heater repair, zip_code: "85375"}
    user_actions: [inform_zip_code]
    selected: [request_gate_code]
  - user: Harold wrote it down somewhere, bear with me.
    state: {issue: heater repair, zip_code: "85375"}
    user_actions: []
    selected: [request_gate_code]
  - user: Here we are, 0630.
    state: {issue: heater repair, zip_code: "85375", gate_code: "0630"}
    user_actions: [inform_gate_code]
    selected: [request_dog]
  - user: Only a cat.
    state: {issue: heater repair, zip_code: "85375", gate_code: "0630", dog: "no"}
    user_actions: [inform_dog]
    selected: [offer]
  - user: That will be fine, thank you dear.
    state: {}
    user_actions: [affirm, thank]
    selected: [schedule]
---
name: wants the pool retiled
turns:
  - user: I want all the tile around the edge replaced
    state: {}
    user_actions: []
    selected: [request_issue]
  - user: None of those. It's a remodel
    state: {}
    user_actions: []
    selected: [request_issue]
  - user: Is there an actual person I can talk to
    state: {}
    user_actions: [human]
    selected: [transfer]
---
name: a regular clean
turns:
  - user: nothing's broken, just need the usual skim and vacuum. how much is that
    state: {issue: routine cleaning}
    user_actions: [inform_issue, ask_fee]
    selected: [fee, request_sanitizer]
  - user: we use the clorine tablets
    state: {issue: routine cleaning, sanitizer: chlorine}
    user_actions: [inform_sanitizer]
    selected: [request_zip_code]
  - user: 85704 and the side gate is 2580
    state: {issue: routine cleaning, sanitizer: chlorine, zip_code: "85704", gate_code: "2580"}
    user_actions: [inform_zip_code, inform_gate_code]
    selected: [request_dog]
  - user: we have two but i'll keep them shut in the house
    state: {issue: routine cleaning, sanitizer: chlorine, zip_code: "85704", gate_code: "2580", dog: "no"}
    user_actions: [inform_dog]
    selected: [offer]
  - user: nope
    state: {issue: routine cleaning, sanitizer: chlorine, zip_code: "85704", gate_code: "2580", dog: "no"}
    user_actions: [negate]
    selected: [offer]
  - user: it might, i need to look at my shifts
    state: {issue: routine cleaning, sanitizer: chlorine, zip_code: "85704", gate_code: "2580", dog: "no"}
    user_actions: []
    selected: [offer]
  - user: yeah i'm off then, put me down
    state: {}
    user_actions: [affirm]
    selected: [schedule]
  - user: how soon after can we get back in the water
    state: {}
    user_actions: [ask_swim]
    selected: [swim, all_set]
---
name: losing water and patience
turns:
  - user: Water level drops 3 inches a day and the ground next to it is soaked
    state: {issue: leak}
    user_actions: [inform_issue]
    selected: [request_zip_code]
  - user: Mesa, 85204
    state: {issue: leak, zip_code: "85204"}
    user_actions: [inform_zip_code]
    selected: [request_gate_code]
  - user: Who do you like for the Super Bowl
    off_topic: true
    state: {issue: leak, zip_code: "85204"}
    user_actions: []
    selected: [fallback, request_gate_code]
  - user: Punch in 77315
    state: {issue: leak, zip_code: "85204", gate_code: "77315"}
    user_actions: [inform_gate_code]
    selected: [request_dog]
  - user: Yep
    state: {issue: leak, zip_code: "85204", gate_code: "77315", dog: "yes"}
    user_actions: [inform_dog]
    selected: [offer]
  - user: Got any other slots?
    state: {issue: leak, zip_code: "85204", gate_code: "77315", dog: "yes"}
    user_actions: [other_time]
    selected: [offer]
  - user: Just get me your dispatcher on the line
    state: {}
    user_actions: [human]
    selected: [transfer]
