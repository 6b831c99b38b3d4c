name: boat_mooring
description: Reserve a visitor's berth for a boat at Gannet Quay Marina
slots:
  vessel_name:
    description: The name of the visiting boat
    allow_any: true
    ask: What is the boat's name?
  length:
    description: The boat's overall length from bow to stern, with its unit
    allow_any: true
    ask: What is her length overall?
  draft:
    description: How deep the boat sits in the water (her draft), with its unit
    allow_any: true
    ask: How much does she draw?
  arrival_date:
    description: The day on which the boat arrives at the marina
    allow_any: true
    ask: Which day do you arrive?
  departure_date:
    description: The day on which the boat leaves the marina
    allow_any: true
    ask: Which day do you leave?
  shore_power:
    description: Whether the boat needs an electrical hook-up at the berth
    allow_any: true
    values: ["yes", "no"]
    ask: Do you need shore power?
user_actions:
  ask_rates: The skipper asks how much a berth costs
  ask_radio: The skipper asks which VHF channel to call the marina on
  ask_fuel: The skipper asks whether or where diesel or petrol can be bought
system_actions:
  tell_rates:
    description: Give the nightly price of a berth
    say: Berths are 3.20 a metre for each night.
  tell_radio:
    description: Give the marina's VHF channel
    say: Call Gannet Quay on channel 80.
  tell_fuel:
    description: Describe the fuel dock
    say: The fuel dock by the entrance has diesel and petrol from 8 to 6.
  confirm_berth:
    description: Read the reservation back and ask for agreement
    say: "{vessel_name}, {length}, drawing {draft}, {arrival_date} to {departure_date}. Reserve it?"
  ask_correction:
    description: Ask which detail is wrong
    say: Which detail should I correct?
  reserve_berth:
    description: Make the reservation
    call: reserve
    say: Berth {berth} is yours.
  fair_winds:
    description: Wish the skipper a good passage once the berth is reserved
    say: Fair winds, and see you on the pontoon.
