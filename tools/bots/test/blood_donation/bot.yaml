name: blood_donation
description: Make or cancel an appointment to give blood
slots:
  donor_name:
    description: full name of the donor
    ask: May I have your full name?
  centre:
    description: donation centre to attend
    values: [Town Hall, General Hospital, University]
    ask: Would you prefer the Town Hall, the General Hospital or the University?
  date:
    description: day of the appointment
    ask: Which day would you like to come?
  session:
    description: part of the day
    values: [morning, afternoon, evening]
    ask: Morning, afternoon or evening?
user_actions:
  make_appointment: user wants to give blood or book an appointment
  cancel_appointment: user wants to cancel an appointment
  ask_eligibility: user asks whether they are allowed to donate
  ask_preparation: user asks what to eat, drink or do before donating
system_actions:
  welcome:
    description: ask whether to make or cancel an appointment
    say: Welcome to the donor line. Would you like to make an appointment, or cancel one?
  explain_eligibility:
    description: explain who can donate
    say: Most healthy people aged 17 to 65 can give. A nurse will go through your history first.
  explain_preparation:
    description: explain how to prepare
    say: Have a proper meal and plenty of water beforehand, and avoid hard exercise.
  schedule:
    description: make the appointment
    call: schedule
    say: Thank you, {donor_name}. We'll see you at the {place}, {when}.
  check_cancellation:
    description: ask whether the donor really wants to cancel
    say: Shall I cancel the appointment for {donor_name}?
  cancel:
    description: cancel the appointment
    call: cancel
    say: Your appointment is cancelled. We hope to see you another time.
  keep:
    description: leave the appointment as it is
    say: Good, your appointment stands.
  thank_donor:
    description: thank the donor and offer more help
    say: Thank you for being a donor. Is there anything else I can do?
