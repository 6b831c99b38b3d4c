task: Submit energy meter readings
slots:
  - {name: account, about: energy account number, ask: "What's your account number?"}
  - {name: gas_reading, about: figure on the gas meter, type: integer, ask: "What does the gas meter say?"}
  - {name: elec_reading, about: figure on the electricity meter, type: integer, ask: "And the electricity meter?"}
  - {name: read_on, about: day the meters were read, type: date, ask: "When did you take the readings?"}
actions:
  - {name: how_to_read, about: user needs help reading a meter}
  - {name: meter_faulty, about: user says that a meter is not working}
  - {name: want_smart_meter, about: user would like a smart meter}
turns:
  - {user: "I'd like to give a meter reading"}
  - {asked: account, user: "A-7F21C90B", set: {account: A-7F21C90B}}
  - {asked: gas_reading, state: {account: A-7F21C90B}, user: "04417", set: {gas_reading: "04417"}}
  - {asked: elec_reading, state: {account: A-7F21C90B, gas_reading: "04417"}, user: "38920", set: {elec_reading: "38920"}}
  - {asked: read_on, state: {gas_reading: "04417", elec_reading: "38920"}, user: "today", set: {read_on: today}}
  - {asked: gas_reading, state: {account: "880213"}, user: "How do I read it?", did: [how_to_read]}
  - {system: "Readings saved.", user: "thx", did: [thank]}
  - {user: "leccy 51208 gas 7731", set: {elec_reading: "51208", gas_reading: "7731"}}
  - {user: "On 30 June the gas stood at 2290 and the electric at 16044. The account is 9921406.", set: {read_on: 30 June, gas_reading: "2290", elec_reading: "16044", account: "9921406"}}
  - {asked: account, user: "310077 / E 20981 / G 1184", set: {account: "310077", elec_reading: "20981", gas_reading: "1184"}}
  - {asked: elec_reading, state: {gas_reading: "903"}, user: "44102 as of yesterday", set: {elec_reading: "44102", read_on: yesterday}}
  - {asked: read_on, state: {gas_reading: "7731", elec_reading: "51208"}, user: "that 7731 is really 7781, it's dark in that cupboard", set: {gas_reading: "7781"}}
  - {asked: read_on, state: {gas_reading: "1184", elec_reading: "20981"}, user: "sorry 20891", set: {elec_reading: "20891"}}
  - {system: "Gas 2290, electricity 16044. Submit?", state: {gas_reading: "2290", elec_reading: "16044", read_on: 30 June}, user: "matches what I wrote down", did: [affirm]}
  - {system: "Gas 44102, electricity 903. Submit?", state: {gas_reading: "44102", elec_reading: "903"}, user: "No, gas is 903 and electric's 44102", set: {gas_reading: "903", elec_reading: "44102"}, did: [negate]}
  - {asked: gas_reading, state: {account: "310077"}, user: "it was 1102 last quarter, I'll nip out and see what it is now"}
  - {asked: elec_reading, state: {gas_reading: "665"}, user: "the meter's behind the fridge, give me 2 mins"}
  - {asked: elec_reading, state: {gas_reading: "665"}, user: "screen's totally blank whatever I press", did: [meter_faulty]}
  - {asked: read_on, state: {gas_reading: "665", elec_reading: "9011"}, user: "Sunday. can't you fit one that sends these by itself?", set: {read_on: Sunday}, did: [want_smart_meter]}
  - {asked: read_on, state: {gas_reading: "665", elec_reading: "9011"}, user: "bin the gas figure, I think that was next door's meter", clear: [gas_reading]}
---
task: Start, stop or transfer electric service
slots:
  - {name: old_address, about: "Address where service stops", ask: "What address are you leaving?"}
  - {name: new_address, about: "Address where service starts", ask: "What's the new address?"}
  - {name: stop_date, about: "Date to shut off", ask: "When should we shut off the old service?"}
  - {name: start_date, about: "Date to turn on", ask: "When should the power be on at the new place?"}
  - {name: tenure, about: "Own or rent the new address", values: [own, rent], ask: "Do you own or rent?"}
  - {name: dog, about: "Is there a dog that the technician should know about?", values: ["yes", "no"], ask: "Is there a dog on the property?"}
goals:
  - {name: start_service, about: "Open service as a new customer"}
  - {name: stop_service, about: "Close service with no new address"}
  - {name: transfer_service, about: "Move existing service to another address"}
actions:
  - {name: ask_deposit, about: "Asks if a deposit is required"}
  - {name: ask_be_home, about: "Asks if someone must be there"}
turns:
  - {user: "transfer service", did: [transfer_service]}
  - {user: "I'm a new customer and need power turned on.", did: [start_service]}
  - {asked: old_address, user: "731 Pecan St", set: {old_address: 731 Pecan St}}
  - {asked: new_address, state: {old_address: 731 Pecan St}, user: "18 Harlow Circle, Unit 4", set: {new_address: "18 Harlow Circle, Unit 4"}}
  - {asked: stop_date, state: {old_address: 731 Pecan St, new_address: 18 Harlow Circle}, user: "8/31", set: {stop_date: "8/31"}}
  - {asked: tenure, state: {new_address: 18 Harlow Circle, start_date: "9/1"}, user: "renting", set: {tenure: rent}}
  - {asked: dog, state: {tenure: rent}, user: "No", set: {dog: "no"}}
  - {user: "move my service to 90 Ridge Rd from 12 Locust Ave", set: {new_address: 90 Ridge Rd, old_address: 12 Locust Ave}, did: [transfer_service]}
  - {asked: stop_date, user: "on 3/28 at the new one, off 4/2 at the old", set: {start_date: "3/28", stop_date: "4/2"}}
  - {user: "We just bought 605 Magnolia Blvd and have never had an account with y'all, can we get lights by Friday? Fair warning we have a rottweiler", set: {tenure: own, new_address: 605 Magnolia Blvd, start_date: Friday, dog: "yes"}, did: [start_service]}
  - {user: "close acct, 44 Finch Ln, Dec 15, leaving the state", set: {old_address: 44 Finch Ln, stop_date: Dec 15}, did: [stop_service]}
  - {asked: tenure, state: {stop_date: May 30, start_date: June 3}, user: "we get the keys early so June 1 instead of June 3", set: {start_date: June 1}}
  - {asked: stop_date, state: {old_address: 12 Locust Ave, new_address: 90 Ridge Rd}, user: "typo, 900 Ridge Rd", set: {new_address: 900 Ridge Rd}}
  - {system: "Off May 30, on June 1. Schedule it?", state: {stop_date: May 30, start_date: June 1}, user: "works for me", did: [affirm]}
  - {system: "Start service at 605 Magnolia Blvd on Friday?", state: {new_address: 605 Magnolia Blvd, start_date: Friday}, user: "okay so long as I don't have to put money down. do I?", did: [ask_deposit]}
  - {asked: new_address, state: {old_address: 44 Finch Ln}, user: "it's across from the Kroger, I don't have the street yet"}
  - {asked: start_date, state: {stop_date: July 9}, user: "soonish"}
  - {asked: start_date, state: {stop_date: July 9}, user: "that same day", take: {start_date: July 9}}
  - {asked: dog, state: {tenure: own}, user: "just two cats. do I need to take off work for this?", set: {dog: "no"}, did: [ask_be_home]}
  - {asked: tenure, state: {new_address: 3 Vine St}, user: "landlord's name is Mr. Ruiz if that answers it", set: {tenure: rent}}
---
task: Report a water supply problem
slots:
  - {name: problem, about: problem, values: [no water, low pressure, discoloured water, leak in street, blocked sewer, odd taste], ask: "What's the problem?"}
  - {name: street, about: street, ask: "Which street?"}
  - {name: house_no, about: house number, ask: "House number?"}
  - {name: noticed, about: when noticed, ask: "When did you notice it?"}
  - {name: neighbours, about: neighbours affected too, values: ["yes", "no"], ask: "Are your neighbours affected too?"}
  - {name: callback, about: phone for updates, type: phone}
actions:
  - {name: ask_fix_time, about: when will it be fixed}
  - {name: need_bottled, about: wants bottled water delivered}
  - {name: ask_safe, about: is the water safe to drink}
turns:
  - {asked: problem, user: "low pressure", set: {problem: low pressure}}
  - {asked: street, state: {problem: low pressure}, user: "Tanners Row", set: {street: Tanners Row}}
  - {asked: house_no, state: {problem: low pressure, street: Tanners Row}, user: "27b", set: {house_no: 27b}}
  - {asked: noticed, state: {problem: no water, street: Mill Hill, house_no: "4"}, user: "this morning", set: {noticed: this morning}}
  - {asked: neighbours, state: {problem: no water}, user: "Yes they are", set: {neighbours: "yes"}}
  - {user: "Good afternoon"}
  - {system: "I've logged it.", user: "When will it be fixed?", did: [ask_fix_time]}
  - {user: "taps running brown 14 Orchard Close since 7am", set: {problem: discoloured water, house_no: "14", street: Orchard Close, noticed: 7am}}
  - {user: "Not a drop from any tap and next door is the same. We're on Glebe Road, number 112.", set: {problem: no water, neighbours: "yes", street: Glebe Road, house_no: "112"}}
  - {asked: street, state: {problem: leak in street}, user: "Ash Grove outside no 9, updates to 07700 900764", set: {street: Ash Grove, house_no: "9", callback: "07700 900764"}}
  - {asked: noticed, state: {problem: odd taste}, user: "tuesday, only us as far as I've asked", set: {noticed: tuesday, neighbours: "no"}}
  - {asked: noticed, state: {problem: no water, street: Glebe Road, house_no: "112"}, user: "121 sorry", set: {house_no: "121"}}
  - {asked: street, state: {problem: no water}, user: "well there is a trickle now so it's more that it's weak", set: {problem: low pressure}}
  - {system: "A leak outside 9 Ash Grove. Send a crew?", state: {problem: leak in street, street: Ash Grove, house_no: "9"}, user: "sooner the better", did: [affirm]}
  - {system: "A blocked sewer at 3 Park View. Send a crew?", state: {problem: blocked sewer, street: Park View, house_no: "3"}, user: "no no, Park Crescent", set: {street: Park Crescent}, did: [negate]}
  - {asked: problem, user: "the pipes make a knocking noise at night"}
  - {asked: neighbours, state: {house_no: "14"}, user: "knocked at 16 but they're out"}
  - {asked: noticed, state: {problem: no water}, user: "I've a newborn and nothing to make bottles with, can somebody drop some off", did: [need_bottled]}
  - {asked: house_no, state: {problem: odd taste, street: Kiln Lane}, user: "6. should we stop making tea with it?", set: {house_no: "6"}, did: [ask_safe]}
  - {asked: neighbours, user: "who won the darts last night", did: [off_topic]}
---
task: Switch to a different energy tariff
slots:
  - {name: fuel, about: "Which fuels does the customer want supplied?", values: [gas, electricity, both], ask: "Gas, electricity or both?"}
  - {name: tariff, about: "Which tariff have they picked?", values: [fixed, variable, tracker, overnight EV], ask: "Fixed, variable, tracker or overnight EV?"}
  - {name: bedrooms, about: "How many bedrooms are there?", values: ["1", "2", "3", "4", "5"], ask: "How many bedrooms?"}
  - {name: occupants, about: "How many people live there?", type: integer, ask: "How many people live there?"}
  - {name: annual_kwh, about: "How much electricity do they use in a year?", type: number, ask: "Do you know your yearly usage?"}
  - {name: current_supplier, about: "Who supplies them today?", ask: "Who are you with now?"}
  - {name: green, about: "Do they want renewable-only supply?", values: ["yes", "no"], ask: "Would you like 100% renewable supply?"}
actions:
  - {name: ask_unit_rate, about: "Do they ask for the price per unit or the standing charge?"}
  - {name: ask_cooling_off, about: "Do they ask whether they can change their mind later?"}
turns:
  - {asked: fuel, user: "both", set: {fuel: both}}
  - {asked: tariff, state: {fuel: both}, user: "Tracker", set: {tariff: tracker}}
  - {asked: bedrooms, state: {fuel: both, tariff: tracker}, user: "3", set: {bedrooms: "3"}}
  - {asked: occupants, state: {fuel: both, bedrooms: "3"}, user: "There are five of us.", set: {occupants: five}}
  - {asked: annual_kwh, state: {bedrooms: "2", occupants: "2"}, user: "2,900 kWh", set: {annual_kwh: "2,900 kWh"}}
  - {asked: current_supplier, state: {fuel: gas}, user: "brightwell energy", set: {current_supplier: brightwell energy}}
  - {asked: tariff, state: {fuel: electricity}, user: "what are the unit rates", did: [ask_unit_rate]}
  - {user: "4 people 2 bed elec only fixed", set: {occupants: "4", bedrooms: "2", fuel: electricity, tariff: fixed}}
  - {user: "We're with Northern Spark for gas and electric and I'd like a price that's locked in, all renewable please", set: {current_supplier: Northern Spark, fuel: both, tariff: fixed, green: "yes"}}
  - {asked: bedrooms, user: "four, but only 1 person, 1800 kwh a yr", set: {bedrooms: "4", occupants: "1", annual_kwh: 1800 kwh}}
  - {asked: tariff, state: {fuel: electricity}, user: "the one for charging the car at night. coming from Voltaire Power", set: {tariff: overnight EV, current_supplier: Voltaire Power}}
  - {asked: annual_kwh, state: {bedrooms: "2", occupants: "4"}, user: "3 of us actually, my daughter's moved out", set: {occupants: "3"}}
  - {asked: green, state: {fuel: both, tariff: variable}, user: "thinking about it I'd sleep better on fixed", set: {tariff: fixed}}
  - {system: "Both fuels on the fixed tariff. Start the switch?", state: {fuel: both, tariff: fixed}, user: "go on then, you've twisted my arm", did: [affirm]}
  - {system: "Electricity on the tracker. Start the switch?", state: {fuel: electricity, tariff: tracker}, user: "I'd say yes if I knew I could back out. Can I?", did: [ask_cooling_off]}
  - {asked: fuel, user: "heating oil"}
  - {asked: annual_kwh, state: {bedrooms: "3"}, user: "no idea, I pay £140 a month"}
  - {asked: green, state: {tariff: fixed}, user: "not fussed either way", set: {green: dontcare}}
  - {system: "A home like yours uses about 3,100 kWh. Shall I go with that?", state: {bedrooms: "3", occupants: "3"}, user: "sounds fair", take: {annual_kwh: "3,100 kWh"}, did: [affirm]}
  - {asked: occupants, state: {bedrooms: "1"}, user: "2. and the standing charge is what?", set: {occupants: "2"}, did: [ask_unit_rate]}
---
task: Arrange a payment plan for an overdue gas bill
slots:
  - {name: upfront, about: sum paid straight away, type: money, ask: "How much can you pay today?"}
  - {name: instalment, about: sum paid each time after that, type: money, ask: "How much can you manage per instalment?"}
  - {name: frequency, about: how often instalments are paid, values: [weekly, fortnightly, monthly], ask: "Weekly, fortnightly or monthly?"}
  - {name: first_date, about: date of the first instalment, type: date, ask: "When should the first one be?"}
goals:
  - {name: set_up_plan, about: user wants to spread what they owe}
  - {name: hardship_help, about: user asks about grants or hardship support}
actions:
  - {name: ask_owed, about: user asks how much they owe}
  - {name: ask_disconnection, about: user asks whether they will be cut off}
turns:
  - {user: "Can I set up a payment plan?", did: [set_up_plan]}
  - {user: "how much do I owe", did: [ask_owed]}
  - {asked: upfront, user: "$100", set: {upfront: "$100"}}
  - {asked: instalment, state: {upfront: "$100"}, user: "35", set: {instalment: "35"}}
  - {asked: frequency, state: {upfront: "$100", instalment: "35"}, user: "fortnightly", set: {frequency: fortnightly}}
  - {asked: first_date, state: {instalment: "35", frequency: fortnightly}, user: "Let's start on 12 July.", set: {first_date: 12 July}}
  - {system: "Your plan is set up.", user: "Thank you so much, goodbye", did: [thank, goodbye]}
  - {asked: upfront, user: "$20 a week and $80 now", set: {instalment: "$20", frequency: weekly, upfront: "$80"}}
  - {user: "I can't clear the $640 in one go. Could I give you $150 today and then $70 each month from the 1st?", set: {upfront: "$150", instalment: "$70", frequency: monthly, first_date: the 1st}, did: [set_up_plan]}
  - {asked: instalment, state: {upfront: "$50"}, user: "45 every 2 wks starting thurs", set: {instalment: "45", frequency: fortnightly, first_date: thurs}}
  - {asked: frequency, state: {instalment: "$60"}, user: "mthly, 15 Sept", set: {frequency: monthly, first_date: 15 Sept}}
  - {asked: first_date, state: {upfront: "$150", instalment: "$70", frequency: monthly}, user: "$70 is pushing it, say $55", set: {instalment: "$55"}}
  - {asked: frequency, state: {upfront: "$80", instalment: "$20"}, user: "can bump today's up to $120", set: {upfront: "$120"}}
  - {system: "$50 now, then $45 fortnightly. Agree?", state: {upfront: "$50", instalment: "$45", frequency: fortnightly}, user: "I can live with that", did: [affirm]}
  - {system: "$120 now, then $20 weekly. Agree?", state: {upfront: "$120", instalment: "$20", frequency: weekly}, user: "yeah if my shifts don't get cut again"}
  - {asked: frequency, state: {instalment: "$90"}, user: "quarterly"}
  - {asked: upfront, user: "rent just took $480 off me so not a lot"}
  - {asked: instalment, state: {upfront: "$30"}, user: "the same amount again each time", take: {instalment: "$30"}}
  - {user: "lost my job, is there any kind of fund for people like me? you won't turn the gas off will you", did: [hardship_help, ask_disconnection]}
  - {system: "Noted.", state: {instalment: "$30", first_date: 3 Oct}, user: "don't put a start date yet, waiting to hear when I get paid", clear: [first_date]}
---
task: Join an electricity network's priority services register
slots:
  - {name: registrant, about: the person who needs the extra support, ask: "Who is the registration for?"}
  - {name: nominee, about: a relative or carer who may speak on their behalf, ask: "Who may speak on their behalf?"}
  - {name: needs, about: reasons for needing support in a power cut, many: true, values: [oxygen machine, dialysis, stairlift, refrigerated medicine, sight loss, hearing loss, dementia, pension age, child under five, limited mobility], ask: "What needs should we record?"}
  - {name: doorstep_word, about: a word that our staff say at the door to prove who they are, ask: "Please choose a doorstep password."}
  - {name: format, about: format of letters, values: [standard, large print, braille, audio], ask: "Which format would you like letters in?"}
actions:
  - {name: ask_benefits, about: the user asks what being on the register gives them}
  - {name: ask_cost, about: the user asks if there is a charge}
turns:
  - {user: "hello is this the priority register"}
  - {asked: registrant, user: "Edith Marlowe", set: {registrant: Edith Marlowe}}
  - {asked: nominee, state: {registrant: Edith Marlowe}, user: "Colin Marlowe", set: {nominee: Colin Marlowe}}
  - {asked: needs, state: {registrant: Edith Marlowe}, user: "She has a stairlift.", add: {needs: [stairlift]}}
  - {asked: doorstep_word, state: {registrant: Edith Marlowe}, user: "daffodil", set: {doorstep_word: daffodil}}
  - {asked: format, state: {doorstep_word: daffodil}, user: "large print", set: {format: large print}}
  - {user: "Is there a charge for this?", did: [ask_cost]}
  - {user: "I'm Sunita Rao and I'll be the contact, it's for my father Venkat Rao who is deaf and keeps insulin in the fridge", set: {nominee: Sunita Rao, registrant: Venkat Rao}, add: {needs: [hearing loss, refrigerated medicine]}}
  - {asked: registrant, user: "Alf Tindall, blind, braille letters", set: {registrant: Alf Tindall, format: braille}, add: {needs: [sight loss]}}
  - {asked: doorstep_word, user: "Rosie. and normal letters are fine", set: {doorstep_word: Rosie, format: standard}}
  - {asked: needs, state: {registrant: Mo Khan}, user: "dialysis, oxygen, pensioner", add: {needs: [dialysis, oxygen machine, pension age]}}
  - {asked: format, state: {registrant: Edith Marlowe, doorstep_word: daffodil}, user: "she'll never remember that, make it teapot", set: {doorstep_word: teapot}}
  - {asked: needs, state: {registrant: Alf Tindall, nominee: June Tindall}, user: "June's not well herself. Better have Karen Pike", set: {nominee: Karen Pike}}
  - {system: "Register Venkat Rao, with Sunita Rao as nominee?", state: {registrant: Venkat Rao, nominee: Sunita Rao}, user: "That would be a weight off my mind, please do", did: [affirm]}
  - {system: "Register Mo Khan with standard letters?", state: {registrant: Mo Khan, format: standard}, user: "no he'd prefer them recorded so he can listen", set: {format: audio}, did: [negate]}
  - {asked: needs, state: {registrant: Mo Khan}, user: "he's got hay fever, but no dementia or anything"}
  - {asked: nominee, state: {registrant: Mo Khan}, user: "Nurse Patel told us to ring you, I'm not sure who should be named"}
  - {system: "Anything else?", state: {needs: [stairlift, pension age]}, user: "the stairlift's been taken out now", remove: {needs: [stairlift]}}
  - {asked: registrant, user: "Doris Webb. What do you actually do for her if the lights go out?", set: {registrant: Doris Webb}, did: [ask_benefits]}
  - {asked: format, state: {registrant: Doris Webb, nominee: Tom Webb}, user: "remove Tom, she wants to deal with it herself", clear: [nominee]}
---
task: Order heating oil
slots:
  - {name: litres, about: quantity to deliver, ask: "How many litres?"}
  - {name: tank_size, about: what the tank holds when full, ask: "How big is the tank?"}
  - {name: eircode, about: Eircode, ask: "What's your Eircode?"}
  - {name: delivery_day, about: delivery day, ask: "Which day?"}
  - {name: narrow_lane, about: access needs the small lorry, values: ["yes", "no"], ask: "Is the lane too narrow for a full-size tanker?"}
  - {name: gate_code, about: code for the gate}
goals:
  - {name: order_oil, about: order a delivery}
  - {name: track_delivery, about: find out where an existing order is}
actions:
  - {name: ask_price, about: today's price}
  - {name: run_dry, about: says that the tank is already empty}
turns:
  - {user: "I'd like to order some oil", did: [order_oil]}
  - {user: "where's my delivery?", did: [track_delivery]}
  - {asked: litres, user: "500", set: {litres: "500"}}
  - {asked: tank_size, state: {litres: "500"}, user: "1200 litres", set: {tank_size: 1200 litres}}
  - {asked: eircode, state: {litres: "500", tank_size: 1200 litres}, user: "V94 T2K8", set: {eircode: V94 T2K8}}
  - {asked: delivery_day, state: {eircode: V94 T2K8}, user: "Monday please", set: {delivery_day: Monday}}
  - {asked: narrow_lane, state: {delivery_day: Monday}, user: "it is", set: {narrow_lane: "yes"}}
  - {user: "1000L tank, send 700L weds, H91 X0P3", set: {tank_size: 1000L, litres: 700L, delivery_day: weds, eircode: H91 X0P3}, did: [order_oil]}
  - {asked: delivery_day, state: {litres: "300"}, user: "friday, gate is 1916", set: {delivery_day: friday, gate_code: "1916"}}
  - {user: "Howya, could ye bring 900 litres out to F12 RW66 on Saturday, it's only a boreen so the big truck won't fit", set: {litres: 900 litres, eircode: F12 RW66, delivery_day: Saturday, narrow_lane: "yes"}, did: [order_oil]}
  - {asked: litres, user: "holds 1350, want 600", set: {tank_size: "1350", litres: "600"}}
  - {asked: eircode, state: {litres: "600", tank_size: "1350"}, user: "ah sure go 800 while you're coming", set: {litres: "800"}}
  - {asked: narrow_lane, state: {delivery_day: Friday, gate_code: "1916"}, user: "himself changed the code, it's 2740 now", set: {gate_code: "2740"}}
  - {system: "700L on Wednesday to H91 X0P3. Confirm?", state: {litres: 700L, delivery_day: Wednesday, eircode: H91 X0P3}, user: "grand so", did: [affirm]}
  - {system: "900 litres on Saturday. Confirm?", state: {litres: 900 litres, delivery_day: Saturday}, user: "depends what you're charging today", did: [ask_price]}
  - {asked: litres, user: "we got 500 at Christmas and it didn't last. I'll go dip the tank"}
  - {asked: tank_size, state: {litres: "400"}, user: "it's a big green one"}
  - {asked: delivery_day, state: {litres: "400"}, user: "tomorrow, there's not a drop left and the boiler's stopped", set: {delivery_day: tomorrow}, did: [run_dry]}
  - {asked: delivery_day, state: {litres: "1000"}, user: "whenever you're passing", set: {delivery_day: dontcare}}
  - {system: "We're in your area on Tuesday or Thursday.", state: {litres: "500"}, user: "the later one", take: {delivery_day: Thursday}}
---
task: Manage household bin collections
slots:
  - {name: bins, about: the bins concerned, many: true, values: [general waste, recycling, garden, food, glass], ask: "Which bins?"}
  - {name: address, about: the property, ask: "What's the address?"}
  - {name: due_day, about: day the collection should have happened, type: date, ask: "When was it due?"}
  - {name: size, about: size of a new bin in litres, values: ["140", "240", "360"], ask: "140, 240 or 360 litres?"}
goals:
  - {name: missed_collection, about: report a bin that was not emptied}
  - {name: new_bin, about: order a new or replacement bin}
  - {name: collection_day, about: find out when bins are collected}
actions:
  - {name: what_goes_where, about: asks which bin an item belongs in}
  - {name: complain_crew, about: complains about how the crew behaved}
turns:
  - {user: "You missed my bin", did: [missed_collection]}
  - {user: "when is bin day", did: [collection_day]}
  - {asked: bins, user: "recycling", add: {bins: [recycling]}}
  - {asked: address, state: {bins: [recycling]}, user: "Flat 2, 66 Victoria Terrace", set: {address: "Flat 2, 66 Victoria Terrace"}}
  - {asked: due_day, state: {bins: [food], address: 8 Beck Side}, user: "It was due on Tuesday.", set: {due_day: Tuesday}}
  - {asked: size, state: {bins: [garden]}, user: "240", set: {size: "240"}}
  - {system: "Shall I log that?", state: {bins: [food], address: 8 Beck Side, due_day: Tuesday}, user: "Yes please", did: [affirm]}
  - {user: "food + glass not emptied mon, 140 High St", add: {bins: [food, glass]}, set: {due_day: mon, address: 140 High St}, did: [missed_collection]}
  - {user: "Someone has melted our general waste bin at 5 Rook Lane, so we need another, the biggest you do", add: {bins: [general waste]}, set: {address: 5 Rook Lane, size: "360"}, did: [new_bin]}
  - {asked: bins, user: "the grass cuttings one, smallest size", add: {bins: [garden]}, set: {size: "140"}}
  - {asked: address, state: {bins: [glass]}, user: "yesterday, 19 Weir Rd", set: {due_day: yesterday, address: 19 Weir Rd}}
  - {asked: address, state: {bins: [garden]}, user: "not garden sorry, food", remove: {bins: [garden]}, add: {bins: [food]}}
  - {system: "Noted.", state: {bins: [recycling], size: "360"}, user: "that won't fit through the gate, middle one", set: {size: "240"}}
  - {system: "Glass missed at 19 Weir Rd on Monday. Log it?", state: {bins: [glass], address: 19 Weir Rd, due_day: Monday}, user: "no it was Friday", set: {due_day: Friday}, did: [negate]}
  - {system: "Recycling missed at 2 The Green. Log it?", state: {bins: [recycling], address: 2 The Green}, user: "right, and that'll achieve what exactly"}
  - {asked: size, state: {bins: [general waste]}, user: "1100 litre"}
  - {asked: due_day, state: {bins: [food]}, user: "I lose track with the holidays"}
  - {asked: address, user: "do yoghurt pots count as recycling", did: [what_goes_where]}
  - {asked: due_day, state: {bins: [general waste]}, user: "Thursday, and one of them swore at me when I ran after the lorry", set: {due_day: Thursday}, did: [complain_crew]}
  - {asked: due_day, state: {bins: [general waste], address: 5 Rook Lane}, user: "oh the glass is still sat there as well", add: {bins: [glass]}}
---
task: Register rooftop solar for export payments
slots:
  - {name: capacity, about: rated output of the panels, type: number, ask: "What size is the system?"}
  - {name: battery, about: storage capacity of the battery, type: number, ask: "How big is the battery?"}
  - {name: panels, about: number of panels, type: integer, ask: "How many panels?"}
  - {name: installer, about: firm that fitted it, ask: "Who installed it?"}
  - {name: commissioned, about: date it was switched on, type: date, ask: "When was it commissioned?"}
  - {name: certificate, about: certificate number, ask: "What's the certificate number?"}
  - {name: meter_id, about: meter serial}
  - {name: email, about: where statements go, type: email, ask: "Where should we email statements?"}
actions:
  - {name: ask_export_rate, about: user asks what they get per unit exported}
  - {name: lost_certificate, about: user does not have the certificate}
turns:
  - {asked: capacity, user: "6.6 kW", set: {capacity: 6.6 kW}}
  - {asked: battery, state: {capacity: 6.6 kW}, user: "13.5", set: {battery: "13.5"}}
  - {asked: panels, state: {capacity: 6.6 kW, battery: "13.5"}, user: "sixteen", set: {panels: sixteen}}
  - {asked: installer, state: {panels: "16"}, user: "It was done by Sunward Electrical.", set: {installer: Sunward Electrical}}
  - {asked: certificate, state: {installer: Sunward Electrical}, user: "MCS-01774209-K", set: {certificate: MCS-01774209-K}}
  - {asked: email, state: {certificate: MCS-01774209-K}, user: "the.bakers+solar@example.com", set: {email: the.bakers+solar@example.com}}
  - {user: "What's your export rate?", did: [ask_export_rate]}
  - {user: "10kWh battery, 12 panels, 5.2kW", set: {battery: 10kWh, panels: "12", capacity: 5.2kW}}
  - {user: "Helios Homes put 20 panels up for us and they went live on 9 April. The meter is 21L4409812.", set: {installer: Helios Homes, panels: "20", commissioned: 9 April, meter_id: 21L4409812}}
  - {asked: certificate, user: "meter Z18N00231 cert 7740-AB", set: {meter_id: Z18N00231, certificate: 7740-AB}}
  - {asked: commissioned, state: {panels: "8"}, user: "2/2/25 by RayTec, statements to olu@example.com", set: {commissioned: "2/2/25", installer: RayTec, email: olu@example.com}}
  - {asked: installer, state: {capacity: 5.2kW, battery: 10kWh, panels: "12"}, user: "14, forgot the two on the garage", set: {panels: "14"}}
  - {asked: panels, state: {capacity: 4 kW, battery: 5 kWh}, user: "the battery's 5.8 kWh to be exact", set: {battery: 5.8 kWh}}
  - {system: "A 4 kW system fitted by RayTec. Register it?", state: {capacity: 4 kW, installer: RayTec}, user: "all present and correct", did: [affirm]}
  - {system: "A 6.6 kW system live since 9 April. Register it?", state: {capacity: 6.6 kW, commissioned: 9 April}, user: "Yes, but not until my other contract runs out"}
  - {asked: capacity, user: "it cost us 8,400 if that helps"}
  - {asked: installer, state: {panels: "10"}, user: "we had a quote from Helios Homes but went with someone else, name escapes me"}
  - {asked: certificate, state: {panels: "10"}, user: "previous owners never left us any paperwork", did: [lost_certificate]}
  - {asked: commissioned, state: {panels: "10"}, user: "ordered in January, switched on 17 March", set: {commissioned: 17 March}}
  - {asked: email, state: {capacity: 3 kW, battery: 5 kWh}, user: "delete the battery, that's not fitted yet", clear: [battery]}
---
task: Report a power cut
slots:
  - {name: suburb, about: suburb, ask: "Which suburb are you in?"}
  - {name: extent, about: how much is without power, values: [part of the house, whole house, whole street], ask: "Is it part of the house, the whole house or the whole street?"}
  - {name: went_off, about: time the power went, ask: "What time did it go off?"}
actions:
  - {name: line_down, about: user reports a fallen or sparking power line}
  - {name: ask_restore, about: user asks when power will return}
  - {name: text_updates, about: user wants to be kept updated}
  - {name: power_back, about: user says power has returned}
  - {name: spoiled_food, about: user wants to claim for spoiled food}
turns:
  - {user: "kia ora"}
  - {asked: suburb, user: "Island Bay", set: {suburb: Island Bay}}
  - {asked: extent, state: {suburb: Island Bay}, user: "whole house", set: {extent: whole house}}
  - {asked: went_off, state: {suburb: Island Bay, extent: whole house}, user: "7:15", set: {went_off: "7:15"}}
  - {user: "When will the power be back on?", did: [ask_restore]}
  - {system: "A crew is on the way.", user: "Please keep me updated", did: [text_updates]}
  - {system: "Log this outage?", state: {suburb: Karori, extent: whole street, went_off: 3pm}, user: "y", did: [affirm]}
  - {user: "karori, out since 3pm, whole road dark", set: {suburb: karori, went_off: 3pm, extent: whole street}}
  - {user: "There was a bang at quarter past nine and now the upstairs has nothing though the kitchen's fine. We're in Te Aro.", set: {went_off: quarter past nine, extent: part of the house, suburb: Te Aro}}
  - {asked: extent, user: "all our rooms but neighbours have lights. midnight it went", set: {extent: whole house, went_off: midnight}}
  - {asked: suburb, user: "5am Miramar", set: {went_off: 5am, suburb: Miramar}}
  - {asked: went_off, state: {suburb: Miramar, extent: whole house}, user: "just stuck my head out, everyone along here is off too", set: {extent: whole street}}
  - {asked: extent, state: {suburb: Newtown}, user: "well strictly we're Berhampore", set: {suburb: Berhampore}}
  - {system: "Whole house in Te Aro since 9pm. Log it?", state: {suburb: Te Aro, extent: whole house, went_off: 9pm}, user: "yeah nah it was 8pm", set: {went_off: 8pm}, did: [negate]}
  - {system: "Part of the house in Brooklyn. Log it?", state: {suburb: Brooklyn, extent: part of the house}, user: "yep in a sec, let me try the fuse box first"}
  - {asked: went_off, state: {suburb: Brooklyn}, user: "dunno, got home at 6 and it was already out"}
  - {asked: suburb, user: "my phone line's down to one bar so bear with me"}
  - {asked: suburb, user: "Ngaio. there's a cable lying across the footpath spitting sparks", set: {suburb: Ngaio}, did: [line_down]}
  - {asked: went_off, state: {suburb: Ngaio}, user: "oh! fridge just started humming again, we're good", did: [power_back]}
  - {system: "I've logged it.", user: "$200 of meat thawing in my freezer, who's paying for that", did: [spoiled_food]}
