name: piano_tuning
description: Arranges home visits from Marguerite, an independent piano tuner
slots:
  piano:
    description: the kind of piano
    allow_any: true
    values: [upright, grand]
    ask: Is it an upright or a grand?
  maker:
    description: the firm that built the piano
    allow_any: true
    ask: Who made it? The name is usually above the keys.
  last_tuned:
    description: when the piano was last tuned
    allow_any: true
    ask: When was it last tuned?
  visit_day:
    description: the day Marguerite should come
    allow_any: true
    ask: Which day shall she come?
  half_of_day:
    description: the part of the day for the visit
    allow_any: true
    values: [morning, afternoon]
    ask: Morning or afternoon?
  village:
    description: the town or village where the piano is
    allow_any: true
    ask: Which town or village are you in?
user_actions:
  report_fault: mentions a mechanical fault, such as a bad key, pedal or string
  ask_charge: wants to know what a tuning costs
  ask_frequency: wants to know how often a piano should be tuned
system_actions:
  note_fault:
    description: promise to look at the fault
    say: She carries spares, and will look at that while she is there.
  tell_charge:
    description: give the charge
    say: It is £75 for an upright and £90 for a grand.
  tell_frequency:
    description: advise how often to tune
    say: Twice a year is ideal, and once is enough for most homes.
  propose:
    description: propose the visit
    say: "{village}, {visit_day}, {half_of_day}, to tune the {maker} {piano}. Shall I put it in the diary?"
  enter:
    description: put the visit in the diary
    say: It is in the diary. She will write for directions the day before.
  what_instead:
    description: ask what would suit better
    say: What would suit you better?
  pleasure:
    description: close politely
    say: Marguerite looks forward to it.
