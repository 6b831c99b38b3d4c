name: trophy_engraving
description: Order an engraved award and approve its wording
slots:
  award:
    description: Type of award
    allow_any: true
    values: [cup, shield, medal, glass plaque]
    ask: Is it to be a cup, a shield, a medal or a glass plaque?
  title:
    description: Top line of the engraving, the name of the prize or competition
    allow_any: true
    ask: What is the prize called? That goes on the top line.
  winner:
    description: Second line of the engraving, the person or team receiving it
    allow_any: true
    ask: Who is it being awarded to?
  year:
    description: Year or season to engrave
    allow_any: true
    ask: Which year should it show?
  lettering:
    description: Typeface
    allow_any: true
    values: [block, script, gothic]
    ask: Block, script or gothic lettering?
user_actions:
  ask_turnaround: Asks how soon the award will be ready
  ask_logo: Asks about engraving a logo, badge or picture
  repeat: Asks to see the wording again
system_actions:
  turnaround:
    description: Give the lead time
    say: Engraving takes three working days.
  logo:
    description: Explain how to add artwork
    say: Send artwork to art@example.com and we add it for £6.
  proof:
    description: Show the proof and ask for approval
    say: "Your {award} will read {title} / {winner} / {year}, in {lettering} lettering. Is every letter right?"
  which_line:
    description: Ask what is wrong with the proof
    say: What needs correcting?
  engrave:
    description: Send the job to the engraver
    call: engrave
    say: It has gone to the bench as job {job}.
  at_service:
    description: Acknowledge thanks
    say: Glad to be of service.
