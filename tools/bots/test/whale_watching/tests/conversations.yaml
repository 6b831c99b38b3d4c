name: children and the zodiac
turns:
  - user: Hi! 2 adults and 3 kids for Thursday please
    state: {adults: "2", children: "3", trip_date: Thursday}
    user_actions: [inform_adults, inform_children, inform_trip_date]
    selected: [request_sailing]
  - user: The lunchtime one
    state: {adults: "2", children: "3", trip_date: Thursday, sailing: "12:30"}
    user_actions: [inform_sailing]
    selected: [request_boat]
  - user: The boys are begging for the fast one
    heard: {boat: zodiac}
    state: {adults: "2", children: "3", trip_date: Thursday, sailing: "12:30"}
    user_actions: [inform_boat]
    selected: [request_boat]
  - user: Oh well, catamaran it is
    state: {adults: "2", children: "3", trip_date: Thursday, sailing: "12:30", boat: catamaran}
    user_actions: [inform_boat]
    selected: [request_surname]
  - user: My youngest throws up in the car, is he going to be ok out there?
    state: {adults: "2", children: "3", trip_date: Thursday, sailing: "12:30", boat: catamaran}
    user_actions: [ask_seasick]
    selected: [seasick, request_surname]
  - user: Let's switch to the earliest trip then. Last name Delacroix
    state: {adults: "2", children: "3", trip_date: Thursday, sailing: "8:00", boat: catamaran, surname: Delacroix}
    user_actions: [inform_sailing, inform_surname]
    selected: [hold]
  - user: We'll take them
    state: {}
    user_actions: [affirm]
    selected: [ticket]
  - user: Thanks a bunch
    state: {}
    user_actions: [thank]
    selected: [ahoy]
---
name: a solo traveller
turns:
  - user: any chance of orcas this time of year?
    state: {}
    user_actions: [ask_species]
    selected: [species, request_trip_date]
  - user: sick. tmrw
    state: {trip_date: tmrw}
    user_actions: [inform_trip_date]
    selected: [request_sailing]
  - user: 5pm, zodiac
    state: {trip_date: tmrw, sailing: "17:00", boat: zodiac}
    user_actions: [inform_sailing, inform_boat]
    selected: [request_adults]
  - user: "1"
    state: {trip_date: tmrw, sailing: "17:00", boat: zodiac, adults: "1"}
    user_actions: [inform_adults]
    selected: [request_surname]
  - user: nakamura
    state: {trip_date: tmrw, sailing: "17:00", boat: zodiac, adults: "1", surname: nakamura}
    user_actions: [inform_surname]
    selected: [hold]
  - user: do i get my money back if we see nothing
    state: {trip_date: tmrw, sailing: "17:00", boat: zodiac, adults: "1", surname: nakamura}
    user_actions: [ask_guarantee]
    selected: [guarantee, hold]
  - user: fair, im in
    state: {}
    user_actions: [affirm]
    selected: [ticket]
---
name: a retired couple
turns:
  - user: Good morning. My husband and I would like to see the whales on July 9th, so that's two seniors.
    state: {trip_date: July 9th, adults: two}
    user_actions: [inform_trip_date, inform_adults]
    selected: [request_sailing]
  - user: I'm sorry, could you tell me those times once more?
    state: {trip_date: July 9th, adults: two}
    user_actions: [repeat]
    selected: [request_sailing]
  - user: "10:30"
    state: {trip_date: July 9th, adults: two}
    user_actions: []
    selected: [request_sailing]
  - user: Then we'll be early birds and take the eight o'clock.
    state: {trip_date: July 9th, adults: two, sailing: "8:00"}
    user_actions: [inform_sailing]
    selected: [request_boat]
  - user: Whichever one has a roof, at our age.
    state: {trip_date: July 9th, adults: two, sailing: "8:00", boat: catamaran}
    user_actions: [inform_boat]
    selected: [request_surname]
  - user: We are Harold and June Pemberton.
    state: {trip_date: July 9th, adults: two, sailing: "8:00", boat: catamaran, surname: Pemberton}
    user_actions: [inform_surname]
    selected: [hold]
  - user: No, wait, Harold's sister wants to come, so three adults.
    state: {trip_date: July 9th, adults: three, sailing: "8:00", boat: catamaran, surname: Pemberton}
    user_actions: [negate, inform_adults]
    selected: [hold]
  - user: Yes, that's just right.
    state: {}
    user_actions: [affirm]
    selected: [ticket]
  - user: Thank you dear. Goodbye.
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: an easy-going group
turns:
  - user: 4 grown ups saturday, any departure is fine
    state: {adults: "4", trip_date: saturday, sailing: dontcare}
    user_actions: [inform_adults, inform_trip_date, inform_sailing]
    selected: [request_boat]
  - user: no preference there either
    state: {adults: "4", trip_date: saturday, sailing: dontcare, boat: dontcare}
    user_actions: [inform_boat]
    selected: [request_surname]
  - user: how do i reset my netflix password
    off_topic: true
    state: {adults: "4", trip_date: saturday, sailing: dontcare, boat: dontcare}
    user_actions: []
    selected: [fallback, request_surname]
  - user: O'Rourke
    state: {adults: "4", trip_date: saturday, sailing: dontcare, boat: dontcare, surname: O'Rourke}
    user_actions: [inform_surname]
    selected: [hold]
  - user: hmm no
    state: {adults: "4", trip_date: saturday, sailing: dontcare, boat: dontcare, surname: O'Rourke}
    user_actions: [negate]
    selected: [adjust]
  - user: sunday's better, and we do want the evening one for the sunset
    state: {adults: "4", trip_date: sunday, sailing: "17:00", boat: dontcare, surname: O'Rourke}
    user_actions: [inform_trip_date, inform_sailing]
    selected: [hold]
  - user: say that again?
    state: {adults: "4", trip_date: sunday, sailing: "17:00", boat: dontcare, surname: O'Rourke}
    user_actions: [repeat]
    selected: [hold]
  - user: yep book em
    state: {}
    user_actions: [affirm]
    selected: [ticket]
---
name: a cruise passenger
turns:
  - user: Our ship docks on 14 August. I want the catamarn at half past twelve that day
    state: {trip_date: 14 August, boat: catamaran, sailing: "12:30"}
    user_actions: [inform_trip_date, inform_boat, inform_sailing]
    selected: [request_adults]
  - user: Which whales are there, and what if they do not come?
    state: {trip_date: 14 August, boat: catamaran, sailing: "12:30"}
    user_actions: [ask_species, ask_guarantee]
    selected: [species, guarantee, request_adults]
  - user: We are five adults, and one child of 9 years
    state: {trip_date: 14 August, boat: catamaran, sailing: "12:30", adults: five, children: one}
    user_actions: [inform_adults, inform_children]
    selected: [request_surname]
  - user: van der Meulen
    state: {trip_date: 14 August, boat: catamaran, sailing: "12:30", adults: five, children: one, surname: van der Meulen}
    user_actions: [inform_surname]
    selected: [hold]
  - user: I think so, but first I must see when the ship leaves again
    state: {trip_date: 14 August, boat: catamaran, sailing: "12:30", adults: five, children: one, surname: van der Meulen}
    user_actions: []
    selected: [hold]
  - user: It is okay. Yes, we want the seats
    state: {}
    user_actions: [affirm]
    selected: [ticket]
  - user: Should I take a pill against the waves?
    state: {}
    user_actions: [ask_seasick]
    selected: [seasick, ahoy]
  - user: Okay, bye
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
