name: roaming
description: Buy a roaming pass for a mobile phone
slots:
  country:
    description: country that the user will visit
    values: [Austria, France, Ireland, United Kingdom, United States]
    ask: Which country are you visiting?
  duration:
    description: how long the pass should last
    values: [one day, one week, one month]
    ask: For one day, one week or one month?
  calls:
    description: whether the pass should include calls
    values: [yes, no]
    ask: Do you want calls included?
system_actions:
  done:
    description: say that the pass is active
    say: Your pass is active.
