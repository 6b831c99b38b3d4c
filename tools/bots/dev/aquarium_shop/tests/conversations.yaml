name: a shoal of tetras
turns:
  - user: Have you got any neon tetras in at the moment?
    state: {species: neon tetras}
    user_actions: [inform_species]
    selected: [offer_hold]
  - user: Ooh yes if you would
    state: {species: neon tetras}
    user_actions: [affirm]
    selected: [request_count]
  - user: I've 4 left from the old shoal so another 8
    state: {species: neon tetras, count: "8"}
    user_actions: [inform_count]
    selected: [request_customer]
  - user: Priya Nair
    heard: {customer: Priya Nair}
    state: {}
    user_actions: [inform_customer]
    selected: [hold]
  - user: What time do you shut?
    state: {}
    user_actions: [ask_hours]
    selected: [hours, more]
  - user: Lovely, thanks. See you later
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: cloudy water
turns:
  - user: my water has gone all cloudy and i dont understand the test strip, help
    state: {}
    user_actions: [water_help]
    selected: [request_ph]
  - user: hold on its still changing colour
    state: {}
    user_actions: []
    selected: [request_ph]
  - user: looks like 7.8
    state: {ph: "7.8"}
    user_actions: [inform_ph]
    selected: [request_nitrate]
  - user: nitrite says 0 and nitrate says 80
    state: {ph: "7.8", nitrate: "80"}
    user_actions: [inform_nitrate]
    selected: [request_tank_volume]
  - user: the box said 54 litres
    heard: {tank_volume: 54 litres}
    state: {}
    user_actions: [inform_tank_volume]
    selected: [advise]
  - user: your a lifesaver thank you
    state: {}
    user_actions: [thank]
    selected: [more]
---
name: out of stock
turns:
  - user: Afternoon
    state: {}
    user_actions: []
    selected: [request_species]
  - user: Discus
    heard: {species: Discus}
    state: {}
    user_actions: [inform_species]
    selected: [request_species]
  - user: Shame. What about angelfish
    state: {species: angelfish}
    user_actions: [inform_species]
    selected: [offer_hold]
  - user: Maybe. Last ones I bought elsewhere were dead in two days, would you refund that?
    state: {species: angelfish}
    user_actions: [ask_guarantee]
    selected: [guarantee, offer_hold]
  - user: No need, I'd rather pick them out myself
    state: {}
    user_actions: [negate]
    selected: [no_hold]
  - user: Ta-ra
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: an expert with two errands
turns:
  - user: Can you sanity check my parameters? pH 6.6, NO3 10 ppm
    state: {ph: "6.6", nitrate: 10 ppm}
    user_actions: [water_help, inform_ph, inform_nitrate]
    selected: [request_tank_volume]
  - user: Misread the card, pH is 6.8
    state: {ph: "6.8", nitrate: 10 ppm}
    user_actions: [inform_ph]
    selected: [request_tank_volume]
  - user: 20 gallons
    heard: {tank_volume: 20 gallons}
    state: {}
    user_actions: [inform_tank_volume]
    selected: [advise]
  - user: Great. Set aside 15 cherry shrimp for me then
    state: {species: cherry shrimp, count: "15"}
    user_actions: [inform_species, inform_count]
    selected: [request_customer]
  - user: Under Kowalski, and bump that to 20
    heard: {customer: Kowalski, count: "20"}
    state: {}
    user_actions: [inform_customer, inform_count]
    selected: [hold]
  - user: Much obliged
    state: {}
    user_actions: [thank]
    selected: [more]
---
name: a present for a son
turns:
  - user: r u open sundays
    state: {}
    user_actions: [ask_hours]
    selected: [hours, request_species]
  - user: my son wants a clownfish for his bday
    heard: {species: clownfish}
    state: {}
    user_actions: [inform_species]
    selected: [request_species]
  - user: erm ill ask him what else he likes
    state: {}
    user_actions: []
    selected: [request_species]
  - user: he says guppys
    state: {species: guppys}
    user_actions: [inform_species]
    selected: [offer_hold]
  - user: yes pls, six
    state: {species: guppys, count: six}
    user_actions: [affirm, inform_count]
    selected: [request_customer]
  - user: can u do his maths homework too lol whats 3/4 of 96
    off_topic: true
    state: {species: guppys, count: six}
    user_actions: []
    selected: [fallback, request_customer]
  - user: im kerry but put Alfie on it he'll love that
    heard: {customer: Alfie}
    state: {}
    user_actions: [inform_customer]
    selected: [hold]
---
name: changes fish at the offer
turns:
  - user: This is Tom Brandt, I'm looking for nerite snails
    state: {customer: Tom Brandt, species: nerite snails}
    user_actions: [inform_customer, inform_species]
    selected: [offer_hold]
  - user: No, on second thoughts they'd lay eggs everywhere. Do you have panda corydoras?
    state: {customer: Tom Brandt, species: panda corydoras}
    user_actions: [negate, inform_species]
    selected: [offer_hold]
  - user: Please do
    state: {customer: Tom Brandt, species: panda corydoras}
    user_actions: [affirm]
    selected: [request_count]
  - user: Are they covered if they don't survive the move?
    state: {customer: Tom Brandt, species: panda corydoras}
    user_actions: [ask_guarantee]
    selected: [guarantee, request_count]
  - user: five
    heard: {count: five}
    state: {}
    user_actions: [inform_count]
    selected: [hold]
  - user: I'd also like some advice about my water before I add them
    state: {}
    user_actions: [water_help]
    selected: [request_ph]
  - user: It's 180L, nitrates at 25 mg/l, and 7.2 for the pH
    heard: {tank_volume: 180L, nitrate: 25 mg/l, ph: "7.2"}
    state: {}
    user_actions: [inform_tank_volume, inform_nitrate, inform_ph]
    selected: [advise]
  - user: That's all, goodbye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
