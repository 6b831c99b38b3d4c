name: a fifth birthday in the garden
turns:
  - user: Hi, my little boy turns 5 soon and he's T-rex mad, have you got a castle like that?
    state: {theme: dinosaur}
    user_actions: [inform_theme]
    selected: [request_party_date]
  - user: His birthday's 9 April but the party is 12 April
    state: {theme: dinosaur, party_date: 12 April}
    user_actions: [inform_party_date]
    selected: [request_surface]
  - user: On the back lawn. It's not huge though, will it fit?
    state: {theme: dinosaur, party_date: 12 April, surface: grass}
    user_actions: [inform_surface, ask_space]
    selected: [say_space, request_address]
  - user: 27 Foxglove Close
    state: {theme: dinosaur, party_date: 12 April, surface: grass, address: 27 Foxglove Close}
    user_actions: [inform_address]
    selected: [request_drop_off]
  - user: 10am
    state: {theme: dinosaur, party_date: 12 April, surface: grass, address: 27 Foxglove Close, drop_off: 10am}
    user_actions: [inform_drop_off]
    selected: [request_pick_up]
  - user: They'll all have gone home by 4, so say 5pm
    state: {theme: dinosaur, party_date: 12 April, surface: grass, address: 27 Foxglove Close, drop_off: 10am, pick_up: 5pm}
    user_actions: [inform_pick_up]
    selected: [request_rain_cover]
  - user: Knowing our luck we'd better
    state: {theme: dinosaur, party_date: 12 April, surface: grass, address: 27 Foxglove Close, drop_off: 10am, pick_up: 5pm, rain_cover: "yes"}
    user_actions: [inform_rain_cover]
    selected: [recap]
  - user: Yes that's great
    state: {}
    user_actions: [affirm]
    selected: [hire]
  - user: Thanks so much, he'll be thrilled
    state: {}
    user_actions: [thank]
    selected: [happy_party]
---
name: a hall needs no cover
turns:
  - user: Pirate castle for next Sunday please, we'll have it inside
    state: {theme: pirate, party_date: next Sunday, surface: indoors}
    user_actions: [inform_theme, inform_party_date, inform_surface]
    selected: [request_address]
  - user: Elmstead Village Hall. Bring it at 1pm and collect at 4pm
    state: {theme: pirate, party_date: next Sunday, surface: indoors, address: Elmstead Village Hall, drop_off: 1pm, pick_up: 4pm}
    user_actions: [inform_address, inform_drop_off, inform_pick_up]
    selected: [recap]
  - user: No wait
    state: {theme: pirate, party_date: next Sunday, surface: indoors, address: Elmstead Village Hall, drop_off: 1pm, pick_up: 4pm}
    user_actions: [negate]
    selected: [what_to_fix]
  - user: The caretaker can't let you in until 1.30pm
    state: {theme: pirate, party_date: next Sunday, surface: indoors, address: Elmstead Village Hall, drop_off: 1.30pm, pick_up: 4pm}
    user_actions: [inform_drop_off]
    selected: [recap]
  - user: Correct
    state: {}
    user_actions: [affirm]
    selected: [hire]
  - user: Can the dads have a go on it?
    state: {}
    user_actions: [ask_adults]
    selected: [say_adults]
---
name: no superheroes
turns:
  - user: hiya how much r ur castles
    state: {}
    user_actions: [ask_price]
    selected: [say_price, request_theme]
  - user: spiderman
    state: {}
    user_actions: []
    selected: [request_theme]
  - user: aw ok the one with rockets n planets. 3rd aug
    state: {theme: space, party_date: 3rd aug}
    user_actions: [inform_theme, inform_party_date]
    selected: [request_surface]
  - user: its all concrete out the back
    state: {theme: space, party_date: 3rd aug, surface: hard ground}
    user_actions: [inform_surface]
    selected: [request_address]
  - user: 6 tanner st, come whenever were in all morning
    state: {theme: space, party_date: 3rd aug, surface: hard ground, address: 6 tanner st, drop_off: dontcare}
    user_actions: [inform_address, inform_drop_off]
    selected: [request_pick_up]
  - user: 7pm
    state: {theme: space, party_date: 3rd aug, surface: hard ground, address: 6 tanner st, drop_off: dontcare, pick_up: 7pm}
    user_actions: [inform_pick_up]
    selected: [request_rain_cover]
  - user: no we'll risk it
    state: {theme: space, party_date: 3rd aug, surface: hard ground, address: 6 tanner st, drop_off: dontcare, pick_up: 7pm, rain_cover: "no"}
    user_actions: [inform_rain_cover]
    selected: [recap]
  - user: actually do put the cover on
    state: {theme: space, party_date: 3rd aug, surface: hard ground, address: 6 tanner st, drop_off: dontcare, pick_up: 7pm, rain_cover: "yes"}
    user_actions: [inform_rain_cover]
    selected: [recap]
  - user: yh
    state: {}
    user_actions: [affirm]
    selected: [hire]
---
name: a school fair
turns:
  - user: I'm writing on behalf of the PTA. We need a castle on 28 June at Oakridge Primary School, any design will do.
    state: {party_date: 28 June, address: Oakridge Primary School, theme: dontcare}
    user_actions: [inform_party_date, inform_address, inform_theme]
    selected: [request_surface]
  - user: The playing field, so grass. We won't be needing a rain cover.
    state: {party_date: 28 June, address: Oakridge Primary School, theme: dontcare, surface: grass, rain_cover: "no"}
    user_actions: [inform_surface, inform_rain_cover]
    selected: [request_drop_off]
  - user: It must be gone by 15:00. Delivery at 09:30, please.
    state: {party_date: 28 June, address: Oakridge Primary School, theme: dontcare, surface: grass, rain_cover: "no", pick_up: "15:00", drop_off: "09:30"}
    user_actions: [inform_pick_up, inform_drop_off]
    selected: [recap]
  - user: I think so, but the treasurer will want a figure first.
    state: {party_date: 28 June, address: Oakridge Primary School, theme: dontcare, surface: grass, rain_cover: "no", pick_up: "15:00", drop_off: "09:30"}
    user_actions: [ask_price]
    selected: [say_price, recap]
  - user: That's within budget. Go ahead.
    state: {}
    user_actions: [affirm]
    selected: [hire]
  - user: Many thanks and goodbye.
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: twins who disagree
turns:
  - user: need a bouncy castle
    state: {}
    user_actions: []
    selected: [request_theme]
  - user: ugh the twins are arguing about it, give me a minute
    state: {}
    user_actions: []
    selected: [request_theme]
  - user: princes castle, the pink one
    state: {theme: princess}
    user_actions: [inform_theme]
    selected: [request_party_date]
  - user: this saturday. and now apparently its jungle not princess
    state: {theme: jungle, party_date: this saturday}
    user_actions: [inform_theme, inform_party_date]
    selected: [request_surface]
  - user: how do i renew my car tax online
    off_topic: true
    state: {theme: jungle, party_date: this saturday}
    user_actions: []
    selected: [fallback, request_surface]
  - user: what are the measurements
    state: {theme: jungle, party_date: this saturday}
    user_actions: [ask_space]
    selected: [say_space, request_surface]
  - user: patio
    state: {theme: jungle, party_date: this saturday, surface: hard ground}
    user_actions: [inform_surface]
    selected: [request_address]
  - user: im going to go and measure first, speak later
    state: {theme: jungle, party_date: this saturday, surface: hard ground}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: not for a fortieth
turns:
  - user: Thinking of getting one for my 40th on 8 May, for a laugh
    state: {party_date: 8 May}
    user_actions: [inform_party_date]
    selected: [request_theme]
  - user: Has to be the skull and crossbones
    state: {party_date: 8 May, theme: pirate}
    user_actions: [inform_theme]
    selected: [request_surface]
  - user: Hang on, will it take fully grown men? And what's the damage for a day?
    state: {party_date: 8 May, theme: pirate}
    user_actions: [ask_adults, ask_price]
    selected: [say_adults, say_price, request_surface]
  - user: Gutted. Never mind, bye
    state: {party_date: 8 May, theme: pirate}
    user_actions: [goodbye]
    selected: [goodbye]
