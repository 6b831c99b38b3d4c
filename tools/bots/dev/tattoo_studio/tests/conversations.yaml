name: a nervous first tattoo
turns:
  - user: hey, thinking about getting my first tattoo
    state: {}
    user_actions: []
    selected: [request_adult]
  - user: yeah im 23
    state: {adult: "yes"}
    user_actions: [inform_adult]
    selected: [request_subject]
  - user: lavender, on my ribs
    state: {adult: "yes", subject: lavender, placement: ribs}
    user_actions: [inform_subject, inform_placement]
    selected: [request_size]
  - user: be honest am i going to cry
    state: {adult: "yes", subject: lavender, placement: ribs}
    user_actions: [ask_pain]
    selected: [pain, request_size]
  - user: ok maybe not there then lol. forearm, like 8cm
    state: {adult: "yes", subject: lavender, placement: forearm, size: 8cm}
    user_actions: [inform_placement, inform_size]
    selected: [request_style]
  - user: the really thin delicate kind
    state: {adult: "yes", subject: lavender, placement: forearm, size: 8cm, style: fine line}
    user_actions: [inform_style]
    selected: [request_artist]
  - user: whoever's free
    state: {adult: "yes", subject: lavender, placement: forearm, size: 8cm, style: fine line, artist: dontcare}
    user_actions: [inform_artist]
    selected: [request_email]
  - user: nell.ashby@example.com
    heard: {email: nell.ashby@example.com}
    state: {}
    user_actions: [inform_email]
    selected: [send]
  - user: eek thanks!!
    state: {}
    user_actions: [thank]
    selected: [sent_already]
---
name: a returning client
turns:
  - user: Dev did my sleeve last year but I want Rosa for this one. Old school swallow, 4 inches
    state: {artist: Rosa, style: traditional, subject: swallow, size: 4 inches}
    user_actions: [inform_artist, inform_style, inform_subject, inform_size]
    selected: [request_adult]
  - user: Mate I'm 46
    state: {artist: Rosa, style: traditional, subject: swallow, size: 4 inches, adult: "yes"}
    user_actions: [inform_adult]
    selected: [request_placement]
  - user: Left calf
    state: {artist: Rosa, style: traditional, subject: swallow, size: 4 inches, adult: "yes", placement: Left calf}
    user_actions: [inform_placement]
    selected: [request_email]
  - user: Use gaz.t@example.com. How much do you need up front these days?
    heard: {email: gaz.t@example.com}
    state: {}
    user_actions: [inform_email, ask_cost]
    selected: [cost, send]
  - user: Sound, catch you later
    state: {}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: too young
turns:
  - user: how much for a butterfly
    state: {subject: butterfly}
    user_actions: [ask_cost, inform_subject]
    selected: [cost, request_adult]
  - user: i will be in march
    state: {subject: butterfly, adult: "no"}
    user_actions: [inform_adult]
    selected: [too_young]
  - user: ugh fine bye
    state: {subject: butterfly, adult: "no"}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a style that nobody here does
turns:
  - user: Hello, I would like to have a koi carp tattooed on my upper back.
    state: {subject: koi carp, placement: upper back}
    user_actions: [inform_subject, inform_placement]
    selected: [request_adult]
  - user: I am.
    state: {subject: koi carp, placement: upper back, adult: "yes"}
    user_actions: [inform_adult]
    selected: [request_size]
  - user: Around 30 cm from nose to tail.
    state: {subject: koi carp, placement: upper back, adult: "yes", size: 30 cm}
    user_actions: [inform_size]
    selected: [request_style]
  - user: I was hoping for Japanese irezumi.
    state: {subject: koi carp, placement: upper back, adult: "yes", size: 30 cm}
    user_actions: []
    selected: [request_style]
  - user: I see. Watercolor could suit a fish.
    state: {subject: koi carp, placement: upper back, adult: "yes", size: 30 cm, style: watercolour}
    user_actions: [inform_style]
    selected: [request_artist]
  - user: How long before I can swim again afterwards?
    state: {subject: koi carp, placement: upper back, adult: "yes", size: 30 cm, style: watercolour}
    user_actions: [ask_aftercare]
    selected: [aftercare, request_artist]
  - user: The first one you mentioned.
    state: {subject: koi carp, placement: upper back, adult: "yes", size: 30 cm, style: watercolour, artist: Mika}
    user_actions: [inform_artist]
    selected: [request_email]
  - user: h.okafor.example.com
    heard: {email: h.okafor.example.com}
    state: {subject: koi carp, placement: upper back, adult: "yes", size: 30 cm, style: watercolour, artist: Mika}
    user_actions: [inform_email]
    selected: [request_email]
  - user: Apologies, h.okafor@example.com
    heard: {email: h.okafor@example.com}
    state: {}
    user_actions: [inform_email]
    selected: [send]
---
name: a portrait of a dog
turns:
  - user: Im over 18 and after somthing photo realistic
    state: {adult: "yes", style: realism}
    user_actions: [inform_adult, inform_style]
    selected: [request_subject]
  - user: A greyhound. Lost mine in the spring
    state: {adult: "yes", style: realism, subject: greyhound}
    user_actions: [inform_subject]
    selected: [request_placement]
  - user: Still going back and forth on that tbh
    state: {adult: "yes", style: realism, subject: greyhound}
    user_actions: []
    selected: [request_placement]
  - user: Go with thigh
    state: {adult: "yes", style: realism, subject: greyhound, placement: thigh}
    user_actions: [inform_placement]
    selected: [request_size]
  - user: Any size is fine by me
    state: {adult: "yes", style: realism, subject: greyhound, placement: thigh, size: dontcare}
    user_actions: [inform_size]
    selected: [request_artist]
  - user: Dev please, he can reach me on jo_marsh88@example.com
    heard: {artist: Dev, email: jo_marsh88@example.com}
    state: {}
    user_actions: [inform_artist, inform_email]
    selected: [send]
  - user: Is it bad pain wise on that bit? And what cream do I put on after
    state: {}
    user_actions: [ask_pain, ask_aftercare]
    selected: [pain, aftercare]
---
name: a change of insect
turns:
  - user: blackwork moth w/ mika
    state: {style: blackwork, subject: moth, artist: Mika}
    user_actions: [inform_style, inform_subject, inform_artist]
    selected: [request_adult]
  - user: y
    state: {style: blackwork, subject: moth, artist: Mika, adult: "yes"}
    user_actions: [inform_adult]
    selected: [request_placement]
  - user: should i buy bitcoin rn
    off_topic: true
    state: {style: blackwork, subject: moth, artist: Mika, adult: "yes"}
    user_actions: []
    selected: [fallback, request_placement]
  - user: sternum 6in
    state: {style: blackwork, subject: moth, artist: Mika, adult: "yes", placement: sternum, size: 6in}
    user_actions: [inform_placement, inform_size]
    selected: [request_email]
  - user: wait scrap the moth, beetle
    state: {style: blackwork, subject: beetle, artist: Mika, adult: "yes", placement: sternum, size: 6in}
    user_actions: [inform_subject]
    selected: [request_email]
  - user: vx@example.com ty
    heard: {email: vx@example.com}
    state: {}
    user_actions: [inform_email, thank]
    selected: [send]
