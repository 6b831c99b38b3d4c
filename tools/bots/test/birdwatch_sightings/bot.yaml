name: birdwatch_sightings
description: Logs wild bird sightings for the county bird club's records
slots:
  species:
    description: Name of the bird that was observed
    allow_any: true
    ask: Which species was it?
  count:
    description: Number of individual birds
    allow_any: true
    ask: How many were there?
  site:
    description: Name of the place where the bird was observed
    allow_any: true
    ask: Where was this?
  day:
    description: Day of the observation
    allow_any: true
    ask: On which day?
  activity:
    description: What the bird was mainly doing
    allow_any: true
    values: [feeding, flying over, singing, nesting, resting]
    ask: Was it feeding, flying over, singing, nesting or resting?
  photo:
    description: Whether the observer has a photograph
    allow_any: true
    values: [yes, no]
    ask: That is scarce here. Did you get a photograph?
  observer:
    description: Name of the person to credit with the record
    allow_any: true
    ask: Who should be credited with the record?
user_actions:
  ask_recent: The user asks what other people have seen lately
  ask_privacy: The user asks who can see their record or its location
  discard: The user withdraws the record they are entering
system_actions:
  recent:
    description: List recent highlights
    say: This week's best are a bittern at Coot Fen and waxwings in Market Deeping.
  privacy:
    description: Explain who sees records
    say: Members see the species and site. Nest sites are seen by the recorder alone.
  discarded:
    description: Throw the record away
    call: next_record
    say: I have thrown that one away.
  read_back:
    description: Read the record back
    say: "{count} {species}, {activity}, {site}, {day}. Save it?"
  save:
    description: Save the record
    call: next_record
    say: Saved. Tell me if you have another.
  ask_edit:
    description: Ask what to edit
    say: What should I edit?
  good_birding:
    description: Answer thanks
    say: Good birding!
