name: boat_mooring
description: Reserve or cancel a visitor berth at a marina
slots:
  boat_name:
    description: name of the boat
    ask: What is the name of your boat?
  arrival:
    description: day the boat arrives
    ask: When do you arrive?
  departure:
    description: day the boat leaves
    ask: When do you leave?
  shore_power:
    description: whether the boat needs an electric hook-up
    values: ["yes", "no"]
    ask: Do you need shore power?
user_actions:
  book_berth: user wants to reserve a berth or mooring
  cancel_berth: user wants to cancel a reservation
  ask_rates: user asks what a berth costs
  ask_facilities: user asks about showers, laundry, fuel or other facilities
system_actions:
  tell_rates:
    description: give the nightly rate
    say: Visitor berths are £32 a night, plus £4 for power.
  tell_facilities:
    description: list the facilities
    say: We have showers, a laundry, fresh water and a diesel pontoon.
  reserve_berth:
    description: reserve the berth
    call: reserve_berth
    say: Berth {berth} is held for {vessel}, {stay}. Call us on channel 80 as you approach.
  release_berth:
    description: cancel the reservation
    call: release_berth
    say: The reservation for {vessel} is cancelled.
  offer_help:
    description: ask what the skipper needs
    say: Harbour office here. I can reserve or cancel a berth whenever you need.
