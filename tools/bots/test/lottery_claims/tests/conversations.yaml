name: a big win
turns:
  - user: I THINK I WON. oh my god. what do I do
    state: {}
    user_actions: []
    selected: [request_game]
  - user: mega star, the draw was last night
    state: {game: Mega Star, draw_date: last night}
    user_actions: [inform_game, inform_draw_date]
    selected: [request_serial]
  - user: sorry my hands are shaking give me a sec
    state: {game: Mega Star, draw_date: last night}
    user_actions: []
    selected: [request_serial]
  - user: "8841-2207-5163"
    state: {game: Mega Star, draw_date: last night, serial: "8841-2207-5163"}
    user_actions: [inform_serial]
    selected: [request_prize]
  - user: $1.2 million. how much of that does the government take
    state: {game: Mega Star, draw_date: last night, serial: "8841-2207-5163", prize: $1.2 million}
    user_actions: [ask_tax, inform_prize]
    selected: [explain_tax, request_claimant]
  - user: Denise Marie Kowalczyk
    state: {game: Mega Star, draw_date: last night, serial: "8841-2207-5163", prize: $1.2 million, claimant: Denise Marie Kowalczyk}
    user_actions: [inform_claimant]
    selected: [request_payout]
  - user: straight into my account
    state: {game: Mega Star, draw_date: last night, serial: "8841-2207-5163", prize: $1.2 million, claimant: Denise Marie Kowalczyk, payout: bank transfer}
    user_actions: [inform_payout]
    selected: [request_publicity]
  - user: absolutely not, my ex must never find out
    state: {game: Mega Star, draw_date: last night, serial: "8841-2207-5163", prize: $1.2 million, claimant: Denise Marie Kowalczyk, payout: bank transfer, publicity: no}
    user_actions: [inform_publicity]
    selected: [declaration]
  - user: I do
    state: {}
    user_actions: [affirm]
    selected: [register]
  - user: thank you thank you thank you
    state: {}
    user_actions: [thank]
    selected: [congratulate]
---
name: a scratcher through the wash
turns:
  - user: won $100 on a scratcher but it went thru the washing machine
    state: {prize: $100, game: scratch card}
    user_actions: [report_damage, inform_prize, inform_game]
    selected: [explain_damage, request_serial]
  - user: can still make it out, SC0094417
    state: {prize: $100, game: scratch card, serial: SC0094417}
    user_actions: [inform_serial]
    selected: [request_claimant]
  - user: Luis Arriaga
    state: {prize: $100, game: scratch card, serial: SC0094417, claimant: Luis Arriaga}
    user_actions: [inform_claimant]
    selected: [request_payout]
  - user: paypal
    state: {prize: $100, game: scratch card, serial: SC0094417, claimant: Luis Arriaga}
    user_actions: []
    selected: [request_payout]
  - user: cash then
    state: {prize: $100, game: scratch card, serial: SC0094417, claimant: Luis Arriaga, payout: cash}
    user_actions: [inform_payout]
    selected: [declaration]
  - user: no the last digit is a 1. SC0094411
    state: {prize: $100, game: scratch card, serial: SC0094411, claimant: Luis Arriaga, payout: cash}
    user_actions: [negate, inform_serial]
    selected: [declaration]
  - user: "yes"
    state: {}
    user_actions: [affirm]
    selected: [register]
---
name: found in a coat
turns:
  - user: I have found an old Lotto Six ticket in my winter coat. Is it too late to do anything with it?
    state: {game: Lotto Six}
    user_actions: [ask_deadline, inform_game]
    selected: [explain_deadline, request_draw_date]
  - user: I bought it on February 2 for the drawing on February 5.
    state: {game: Lotto Six, draw_date: February 5}
    user_actions: [inform_draw_date]
    selected: [request_serial]
  - user: The number is 5530 1198 7742 and by my reckoning it is worth 2,400 dollars.
    state: {game: Lotto Six, draw_date: February 5, serial: 5530 1198 7742, prize: "2,400 dollars"}
    user_actions: [inform_serial, inform_prize]
    selected: [request_claimant]
  - user: Everyone calls me Bud, but legally it's Eugene T. Halloran.
    state: {game: Lotto Six, draw_date: February 5, serial: 5530 1198 7742, prize: "2,400 dollars", claimant: Eugene T. Halloran}
    user_actions: [inform_claimant]
    selected: [request_payout]
  - user: I'd like it in bills, please.
    heard: {payout: cash}
    state: {game: Lotto Six, draw_date: February 5, serial: 5530 1198 7742, prize: "2,400 dollars", claimant: Eugene T. Halloran}
    user_actions: [inform_payout]
    selected: [request_payout]
  - user: Then mail me a paper check.
    state: {game: Lotto Six, draw_date: February 5, serial: 5530 1198 7742, prize: "2,400 dollars", claimant: Eugene T. Halloran, payout: check}
    user_actions: [inform_payout]
    selected: [declaration]
  - user: Yes, that is all true.
    state: {}
    user_actions: [affirm]
    selected: [register]
  - user: Good night.
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: happy to be in the paper
turns:
  - user: "Claiming $25,000 on Daily Pick, draw 10/14, serial DP-771-3058. Name: Yolanda Freeman"
    state: {prize: "$25,000", game: Daily Pick, draw_date: 10/14, serial: DP-771-3058, claimant: Yolanda Freeman}
    user_actions: [inform_prize, inform_game, inform_draw_date, inform_serial, inform_claimant]
    selected: [request_payout]
  - user: Any of them is fine
    state: {prize: "$25,000", game: Daily Pick, draw_date: 10/14, serial: DP-771-3058, claimant: Yolanda Freeman, payout: dontcare}
    user_actions: [inform_payout]
    selected: [request_publicity]
  - user: Sure!
    state: {prize: "$25,000", game: Daily Pick, draw_date: 10/14, serial: DP-771-3058, claimant: Yolanda Freeman, payout: dontcare, publicity: yes}
    user_actions: [inform_publicity]
    selected: [declaration]
  - user: Hold on, no
    state: {prize: "$25,000", game: Daily Pick, draw_date: 10/14, serial: DP-771-3058, claimant: Yolanda Freeman, payout: dontcare, publicity: yes}
    user_actions: [negate]
    selected: [ask_amendment]
  - user: My ID has my married name, Yolanda Freeman-Pike
    state: {prize: "$25,000", game: Daily Pick, draw_date: 10/14, serial: DP-771-3058, claimant: Yolanda Freeman-Pike, payout: dontcare, publicity: yes}
    user_actions: [inform_claimant]
    selected: [declaration]
  - user: I believe so? Let me look at the ticket one more time
    state: {prize: "$25,000", game: Daily Pick, draw_date: 10/14, serial: DP-771-3058, claimant: Yolanda Freeman-Pike, payout: dontcare, publicity: yes}
    user_actions: []
    selected: [declaration]
  - user: Yes it's all correct
    state: {}
    user_actions: [affirm]
    selected: [register]
  - user: Do I have to put this on my tax return?
    state: {}
    user_actions: [ask_tax]
    selected: [explain_tax, congratulate]
---
name: another state's game
turns:
  - user: hello i need to claim a prize
    state: {}
    user_actions: []
    selected: [request_game]
  - user: powerball
    state: {}
    user_actions: []
    selected: [request_game]
  - user: oh wrong ticket, thats from vacation. this one says lotto 6
    state: {game: Lotto Six}
    user_actions: [inform_game]
    selected: [request_draw_date]
  - user: saturday. the dog chewed a corner off it btw
    state: {game: Lotto Six, draw_date: saturday}
    user_actions: [report_damage, inform_draw_date]
    selected: [explain_damage, request_serial]
  - user: whats a good name for a puppy
    off_topic: true
    state: {game: Lotto Six, draw_date: saturday}
    user_actions: []
    selected: [fallback, request_serial]
  - user: its at home and im at work. how many days do i have before it expires
    state: {game: Lotto Six, draw_date: saturday}
    user_actions: [ask_deadline]
    selected: [explain_deadline, request_serial]
  - user: cool ill do it tonight, thanks bye
    state: {game: Lotto Six, draw_date: saturday}
    user_actions: [thank, goodbye]
    selected: [goodbye]
