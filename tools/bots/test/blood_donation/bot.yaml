name: blood_donation
description: Book or cancel an appointment to give blood
slots:
  donation:
    description: what the donor will give
    allow_any: true
    values: [whole blood, plasma, platelets]
    ask: Will you give whole blood, plasma or platelets?
  date:
    description: day of the appointment
    allow_any: true
    ask: Which day would you like to come in?
  time:
    description: time of the appointment
    allow_any: true
    ask: What time suits you?
  first_time:
    description: whether this is the user's first ever donation
    allow_any: true
    values: [yes, no]
    ask: Is this your first time donating?
  donor_name:
    description: full name of the donor
    allow_any: true
    ask: What is your full name?
  booking_ref:
    description: reference of the appointment to cancel
    allow_any: true
    ask: What is the reference on your appointment?
user_actions:
  book: user wants to make an appointment to donate
  cancel: user wants to cancel an existing appointment
  ask_eligibility: user asks whether they are allowed to donate
  ask_duration: user asks how long donating takes
system_actions:
  ask_goal:
    description: ask what the user wants to do
    say: Would you like to book an appointment or cancel one?
  tell_eligibility:
    description: explain who can donate
    say: Most people aged 17 to 65 and over 50 kg can give. A nurse checks the rest on the day.
  tell_duration:
    description: say how long a visit takes
    say: Allow an hour for whole blood, and 90 minutes for plasma or platelets.
  confirm_booking:
    description: read back the appointment
    say: "{donor_name}, giving {donation}, {date} at {time}. Shall I book that?"
  make_booking:
    description: book the appointment
    call: finish
    say: You are booked for {date}. Eat and drink well beforehand.
  confirm_cancel:
    description: check before cancelling
    say: Shall I cancel appointment {booking_ref}?
  do_cancel:
    description: cancel the appointment
    call: finish
    say: Appointment {booking_ref} is cancelled.
  ask_change:
    description: ask what is wrong
    say: What should I change?
  welcome:
    description: answer thanks
    say: You are welcome.
