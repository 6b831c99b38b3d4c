name: karaoke_booth
description: private karaoke booths, tonight only
slots:
  heads:
    description: group size
    allow_any: true
    ask: How many singers?
  start:
    description: start time
    allow_any: true
    ask: From when?
  end:
    description: end time
    allow_any: true
    ask: Till when?
  drinks:
    description: drinks package
    allow_any: true
    values: [beer, cocktails, soft drinks, none]
    ask: Drinks package? Beer, cocktails, soft drinks or none.
user_actions:
  greet: says hello
  songs: asks about the song catalogue
  food: asks about food
  restart: wants to start over
system_actions:
  hello:
    description: greet
    say: Hey, superstar!
  song_info:
    description: catalogue
    say: 90,000 songs in 14 languages, updated weekly.
  food_info:
    description: food
    say: Pizza and wings to your booth. Cakes welcome, no other outside food.
  wipe:
    description: start over
    call: wipe
    say: Clean slate.
  check:
    description: confirm
    say: "{heads} singers, {start} to {end}, drinks: {drinks}. Good?"
  fix:
    description: ask what's wrong
    say: What's off?
  done:
    description: book
    call: book
    say: Booth {booth} is yours.
  cheer:
    description: sign off
    say: Warm up those pipes.
