name: reserves step by step
turns:
  - user: Good morning, I'd like to reserve a visitor berth
    state: {}
    user_actions: [book_berth]
    selected: [request_boat_name]
  - user: Sea Otter
    state: {boat_name: Sea Otter}
    user_actions: [inform_boat_name]
    selected: [request_arrival]
  - user: Friday
    state: {boat_name: Sea Otter, arrival: Friday}
    user_actions: [inform_arrival]
    selected: [request_departure]
  - user: Sunday
    state: {boat_name: Sea Otter, arrival: Friday, departure: Sunday}
    user_actions: [inform_departure]
    selected: [request_shore_power]
  - user: Yes please
    state: {boat_name: Sea Otter}
    heard: {shore_power: "yes"}
    user_actions: [inform_shore_power]
    selected: [reserve_berth]
  - user: Many thanks, goodbye
    state: {boat_name: Sea Otter}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: gives both dates and extends the stay
turns:
  - user: Need a mooring from 3 August to 6 August
    state: {arrival: 3 August, departure: 6 August}
    user_actions: [book_berth, inform_arrival, inform_departure]
    selected: [request_boat_name]
  - user: She's called Morning Star. What's the damage per night?
    state: {arrival: 3 August, departure: 6 August, boat_name: Morning Star}
    user_actions: [inform_boat_name, ask_rates]
    selected: [tell_rates, request_shore_power]
  - user: In that case we'll stay until 8 August
    state: {arrival: 3 August, departure: 8 August, boat_name: Morning Star}
    user_actions: [inform_departure]
    selected: [request_shore_power]
  - user: No, we have solar panels
    state: {boat_name: Morning Star}
    heard: {shore_power: "no"}
    user_actions: [inform_shore_power]
    selected: [reserve_berth]
  - user: Can we get a shower there?
    state: {boat_name: Morning Star}
    user_actions: [ask_facilities]
    selected: [tell_facilities]
---
name: cancels and then reserves again
turns:
  - user: engine trouble, we wont make it so please scrap our booking
    state: {}
    user_actions: [cancel_berth]
    selected: [request_boat_name]
  - user: kittiwake
    state: {boat_name: kittiwake}
    user_actions: [inform_boat_name]
    selected: [release_berth]
  - user: can i book a new berth arriving on may 20
    state: {boat_name: kittiwake, arrival: may 20}
    user_actions: [book_berth, inform_arrival]
    selected: [request_departure]
  - user: may 23, and we'll need to plug in to the electric
    state: {boat_name: kittiwake}
    heard: {departure: may 23, shore_power: "yes"}
    user_actions: [inform_departure, inform_shore_power]
    selected: [reserve_berth]
  - user: thanks a lot
    state: {boat_name: kittiwake}
    user_actions: [thank]
    selected: [offer_help]
---
name: looks around before reserving
turns:
  - user: Hello
    state: {}
    user_actions: []
    selected: [offer_help]
  - user: Do you sell diesel?
    state: {}
    user_actions: [ask_facilities]
    selected: [tell_facilities]
  - user: Good. I'd like to book a space for my yacht Halcyon
    state: {boat_name: Halcyon}
    user_actions: [book_berth, inform_boat_name]
    selected: [request_arrival]
  - user: My granddaughter just passed her driving test, you know
    state: {boat_name: Halcyon}
    user_actions: []
    off_topic: true
    selected: [fallback, request_arrival]
  - user: We get in tomorrow and head off on Thursday
    state: {boat_name: Halcyon, arrival: tomorrow, departure: Thursday}
    user_actions: [inform_arrival, inform_departure]
    selected: [request_shore_power]
  - user: Don't mind either way
    state: {boat_name: Halcyon}
    heard: {shore_power: dontcare}
    user_actions: [inform_shore_power]
    selected: [reserve_berth]
---
name: reserves and then calls it off
turns:
  - user: Berth for Blue Moon please, no power needed
    state: {boat_name: Blue Moon, shore_power: "no"}
    user_actions: [book_berth, inform_boat_name, inform_shore_power]
    selected: [request_arrival]
  - user: Tuesday
    state: {boat_name: Blue Moon, shore_power: "no", arrival: Tuesday}
    user_actions: [inform_arrival]
    selected: [request_departure]
  - user: Sorry, we actually arive Wednesday. Leaving Saturday
    state: {boat_name: Blue Moon}
    heard: {arrival: Wednesday, departure: Saturday}
    user_actions: [inform_arrival, inform_departure]
    selected: [reserve_berth]
  - user: What are your fees?
    state: {boat_name: Blue Moon}
    user_actions: [ask_rates]
    selected: [tell_rates]
  - user: That's too steep for us. Cancel it please
    state: {boat_name: Blue Moon}
    user_actions: [cancel_berth]
    selected: [release_berth]
  - user: Bye for now
    state: {boat_name: Blue Moon}
    user_actions: [goodbye]
    selected: [goodbye]
