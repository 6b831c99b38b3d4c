name: a builder
turns:
  - user: alright mate need 2 basic site loos dropping monday
    state: {quantity: "2", unit_type: standard, delivery_date: monday}
    user_actions: [inform_quantity, inform_unit_type, inform_delivery_date]
    selected: [request_postcode]
  - user: ZN4 7QP
    state: {quantity: "2", unit_type: standard, delivery_date: monday, postcode: ZN4 7QP}
    user_actions: [inform_postcode]
    selected: [request_collection_date]
  - user: job should wrap up 20th nov so then
    state: {quantity: "2", unit_type: standard, delivery_date: monday, postcode: ZN4 7QP, collection_date: 20th nov}
    user_actions: [inform_collection_date]
    selected: [request_lorry_access]
  - user: yeah we get concrete wagons in all day
    state: {quantity: "2", unit_type: standard, delivery_date: monday, postcode: ZN4 7QP, collection_date: 20th nov, lorry_access: yes}
    user_actions: [inform_lorry_access]
    selected: [quote]
  - user: any chance of knocking a bit off for trade
    state: {quantity: "2", unit_type: standard, delivery_date: monday, postcode: ZN4 7QP, collection_date: 20th nov, lorry_access: yes}
    user_actions: [ask_discount]
    selected: [hold_price, quote]
  - user: worth a try. stick the order through
    state: {quantity: "2", unit_type: standard, delivery_date: monday, postcode: ZN4 7QP, collection_date: 20th nov, lorry_access: yes}
    user_actions: [affirm]
    selected: [place_order]
  - user: who empties them, us or you
    state: {quantity: "2", unit_type: standard, delivery_date: monday, postcode: ZN4 7QP, collection_date: 20th nov, lorry_access: yes}
    user_actions: [ask_servicing]
    selected: [explain_servicing]
  - user: ta
    state: {quantity: "2", unit_type: standard, delivery_date: monday, postcode: ZN4 7QP, collection_date: 20th nov, lorry_access: yes}
    user_actions: [thank]
    selected: [all_set]
---
name: a wedding in a field
turns:
  - user: We're getting married in my parents' field and have 140 guests. I've no idea how many toilets that means!
    state: {}
    user_actions: [ask_how_many]
    selected: [advise_ratio, request_unit_type]
  - user: The posh one on wheels with proper sinks and mirrors please
    state: {unit_type: luxury trailer}
    user_actions: [inform_unit_type]
    selected: [request_quantity]
  - user: Let's say two
    state: {unit_type: luxury trailer, quantity: two}
    user_actions: [inform_quantity]
    selected: [request_postcode]
  - user: It's ZT11 3HB. The wedding is 14 June so we'd want them there on 13 June and gone on 16 June
    state: {unit_type: luxury trailer, quantity: two, postcode: ZT11 3HB, delivery_date: 13 June, collection_date: 16 June}
    user_actions: [inform_postcode, inform_delivery_date, inform_collection_date]
    selected: [request_lorry_access]
  - user: Unfortunately the only way in is a tiny gate, you'd barely get a car through
    state: {unit_type: luxury trailer, quantity: two, postcode: ZT11 3HB, delivery_date: 13 June, collection_date: 16 June, lorry_access: no}
    user_actions: [inform_lorry_access]
    selected: [quote]
  - user: Ouch. No, I can't stretch to that
    state: {unit_type: luxury trailer, quantity: two, postcode: ZT11 3HB, delivery_date: 13 June, collection_date: 16 June, lorry_access: no}
    user_actions: [negate]
    selected: [keep_quote]
  - user: What about if we only had one?
    state: {unit_type: luxury trailer, quantity: one, postcode: ZT11 3HB, delivery_date: 13 June, collection_date: 16 June, lorry_access: no}
    user_actions: [inform_quantity]
    selected: [quote]
  - user: OK yes, let's do it
    state: {unit_type: luxury trailer, quantity: one, postcode: ZT11 3HB, delivery_date: 13 June, collection_date: 16 June, lorry_access: no}
    user_actions: [affirm]
    selected: [place_order]
  - user: Thank you!! Bye x
    state: {unit_type: luxury trailer, quantity: one, postcode: ZT11 3HB, delivery_date: 13 June, collection_date: 16 June, lorry_access: no}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: the council's fun run
turns:
  - user: Good morning. I require a quotation for the borough fun run.
    state: {}
    user_actions: []
    selected: [request_unit_type]
  - user: Wheelchair-friendly units, 3 of them.
    state: {unit_type: accessible, quantity: "3"}
    user_actions: [inform_unit_type, inform_quantity]
    selected: [request_postcode]
  - user: I shall have to look that up.
    state: {unit_type: accessible, quantity: "3"}
    user_actions: []
    selected: [request_postcode]
  - user: ZE2 9LW
    state: {unit_type: accessible, quantity: "3", postcode: ZE2 9LW}
    user_actions: [inform_postcode]
    selected: [request_delivery_date]
  - user: 4 April
    state: {unit_type: accessible, quantity: "3", postcode: ZE2 9LW, delivery_date: 4 April}
    user_actions: [inform_delivery_date]
    selected: [request_collection_date]
  - user: Collect at your convenience; they will be in a locked compound and we have no preference.
    state: {unit_type: accessible, quantity: "3", postcode: ZE2 9LW, delivery_date: 4 April, collection_date: dontcare}
    user_actions: [inform_collection_date]
    selected: [request_lorry_access]
  - user: Yes.
    state: {unit_type: accessible, quantity: "3", postcode: ZE2 9LW, delivery_date: 4 April, collection_date: dontcare, lorry_access: yes}
    user_actions: [inform_lorry_access]
    selected: [quote]
  - user: Apologies, I gave you the town hall's postcode. The park is ZE2 4RD.
    state: {unit_type: accessible, quantity: "3", postcode: ZE2 4RD, delivery_date: 4 April, collection_date: dontcare, lorry_access: yes}
    user_actions: [inform_postcode]
    selected: [quote]
  - user: Confirmed, please proceed.
    state: {unit_type: accessible, quantity: "3", postcode: ZE2 4RD, delivery_date: 4 April, collection_date: dontcare, lorry_access: yes}
    user_actions: [affirm]
    selected: [place_order]
---
name: wanted showers
turns:
  - user: do you do hot shower cabins
    state: {}
    user_actions: []
    selected: [request_unit_type]
  - user: shame. urinals then, its a beer festival
    state: {unit_type: urinal block}
    user_actions: [inform_unit_type]
    selected: [request_quantity]
  - user: 4. do they come with hand gel and does someone top it up
    state: {unit_type: urinal block, quantity: "4"}
    user_actions: [ask_servicing, inform_quantity]
    selected: [explain_servicing, request_postcode]
  - user: whats the capital of peru, settling a bet
    off_topic: true
    state: {unit_type: urinal block, quantity: "4"}
    user_actions: []
    selected: [fallback, request_postcode]
  - user: zb8 1aa, in thursday out tuesday, its a big car park so trucks are no bother
    state: {unit_type: urinal block, quantity: "4", postcode: zb8 1aa, delivery_date: thursday, collection_date: tuesday, lorry_access: yes}
    user_actions: [inform_postcode, inform_delivery_date, inform_collection_date, inform_lorry_access]
    selected: [quote]
  - user: ill take it if you drop the haulage
    state: {unit_type: urinal block, quantity: "4", postcode: zb8 1aa, delivery_date: thursday, collection_date: tuesday, lorry_access: yes}
    user_actions: [ask_discount]
    selected: [hold_price, quote]
  - user: then no
    state: {unit_type: urinal block, quantity: "4", postcode: zb8 1aa, delivery_date: thursday, collection_date: tuesday, lorry_access: yes}
    user_actions: [negate]
    selected: [keep_quote]
  - user: bye
    state: {unit_type: urinal block, quantity: "4", postcode: zb8 1aa, delivery_date: thursday, collection_date: tuesday, lorry_access: yes}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a bathroom refit
turns:
  - user: Our only bathroom is being ripped out. How many would a household of five need?
    state: {}
    user_actions: [ask_how_many]
    selected: [advise_ratio, request_unit_type]
  - user: standrad, just 1
    state: {unit_type: standard, quantity: "1"}
    user_actions: [inform_unit_type, inform_quantity]
    selected: [request_postcode]
  - user: ZL6 2EF from tomorrow
    state: {unit_type: standard, quantity: "1", postcode: ZL6 2EF, delivery_date: tomorrow}
    user_actions: [inform_postcode, inform_delivery_date]
    selected: [request_collection_date]
  - user: next Friday
    state: {unit_type: standard, quantity: "1", postcode: ZL6 2EF, delivery_date: tomorrow, collection_date: next Friday}
    user_actions: [inform_collection_date]
    selected: [request_lorry_access]
  - user: "no"
    state: {unit_type: standard, quantity: "1", postcode: ZL6 2EF, delivery_date: tomorrow, collection_date: next Friday, lorry_access: no}
    user_actions: [inform_lorry_access]
    selected: [quote]
  - user: No sorry, the plumber now says he's starting later. Deliver Wednesday
    state: {unit_type: standard, quantity: "1", postcode: ZL6 2EF, delivery_date: Wednesday, collection_date: next Friday, lorry_access: no}
    user_actions: [negate, inform_delivery_date]
    selected: [quote]
  - user: That's fine, order it
    state: {unit_type: standard, quantity: "1", postcode: ZL6 2EF, delivery_date: Wednesday, collection_date: next Friday, lorry_access: no}
    user_actions: [affirm]
    selected: [place_order]
