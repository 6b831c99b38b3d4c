name: piano_tuning
description: Arrange a home visit from a piano tuner
slots:
  piano:
    description: type of piano
    values: [upright, grand, digital]
    ask: What kind of piano is it, upright, grand or digital?
  town:
    description: town or village where the piano is
    ask: Which town are you in?
  preferred_day:
    description: first choice of day for the visit
    values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
    ask: Which day would suit you best?
  backup_day:
    description: second choice of day, in case the first is taken
    values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
    ask: And a second choice, in case that day is full?
user_actions:
  ask_fee: user asks the price of a tuning
  ask_frequency: user asks how often a piano should be tuned
  report_fault: user mentions a sticking key, broken string, faulty pedal or other repair
system_actions:
  quote_fee:
    description: give the fee
    say: An upright is £70 and a grand is £85.
  advise_frequency:
    description: say how often to tune
    say: Twice a year is ideal, and once a year the least I'd advise.
  note_fault:
    description: promise to look at the fault
    say: I'll look at that while I'm there. Small repairs are included.
  decline_digital:
    description: explain that digital pianos are not tuned
    say: Happily, digital pianos never need tuning. Do tell me if you have an acoustic one.
  arrange_visit:
    description: put the visit in the diary
    call: arrange_visit
    say: I'll be with you in {town} on {day} at ten.
  sign_off:
    description: close politely
    say: My pleasure. Do write if anything else comes up.
