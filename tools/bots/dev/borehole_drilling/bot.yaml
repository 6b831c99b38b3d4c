name: borehole_drilling
description: Enquiry desk of a water well contractor, which arranges site surveys for new boreholes and call-outs for existing boreholes that have a fault
slots:
  water_use:
    description: What the water from a proposed new borehole will mainly be used for
    allow_any: true
    values: [household, irrigation, livestock, industrial]
    ask: Is the water for a household, irrigation, livestock or industrial use?
  daily_demand:
    description: The volume of water that the customer expects to need in a day, including the unit they give it in
    allow_any: true
    ask: Roughly how much water will you need each day?
  fault:
    description: The symptom shown by an existing borehole that is not working as it should
    allow_any: true
    values: [no water, low pressure, dirty water, bad smell]
    ask: Is the trouble no water, low pressure, dirty water or a bad smell?
  depth:
    description: How deep the customer's existing borehole is, including the unit
    allow_any: true
    ask: How deep is the borehole?
  nearest_town:
    description: The town that is closest to the property on which the work is to be done
    allow_any: true
    ask: What is the nearest town to the property?
  contact_name:
    description: The name of the person whom our engineer should ask for when telephoning
    allow_any: true
    ask: Whom should the engineer ask for?
  phone:
    description: The telephone number on which that person can be reached
    allow_any: true
    ask: And on what number?
user_actions:
  new_borehole: The customer says that they want to have a new borehole or well drilled
  ask_permit: The customer asks whether a licence, permit or other permission is needed
  ask_cost: The customer asks how much drilling or a visit is likely to cost
  ask_dry_hole: The customer asks what happens if the drilling finds no water
system_actions:
  ask_need:
    description: Ask whether the enquiry concerns a new borehole or a faulty one
    say: Do you need a new borehole, or is something wrong with one you have?
  explain_permit:
    description: Explain when a licence is required
    say: You need a licence only above 20,000 litres a day, and we can apply for you.
  explain_cost:
    description: Give a guide to the charges
    say: A visit is £150, and drilling is about £110 a metre.
  explain_dry_hole:
    description: Explain who bears the risk of a dry hole
    say: If we find no water after a favourable survey, you pay half.
  log_survey:
    description: Pass the request for a site survey to a hydrogeologist
    call: log
    say: Our hydrogeologist will ring {contact_name} on {phone} to arrange a survey.
  log_callout:
    description: Pass the fault to the duty engineer
    call: log
    say: The duty engineer will ring {contact_name} on {phone} within two hours.
  in_hand:
    description: Assure the customer that the enquiry is being dealt with
    say: It is all in hand.
