task: Help with a pay-as-you-go gas and electricity meter
slots:
  - {name: elec_amount, about: money to put on the electricity, type: money, ask: "How much on the electricity?"}
  - {name: gas_amount, about: money to put on the gas, type: money, ask: "How much on the gas?"}
  - {name: topup_number, about: the long top-up number, ask: "What's your top-up number?"}
  - {name: error, about: code on the meter's display, ask: "What does the display show?"}
  - {name: off_supply, about: whether the supply has already cut out, values: ["yes", "no"], ask: "Has your supply gone off?"}
goals:
  - {name: top_up, about: add credit}
  - {name: emergency_credit, about: borrow credit until they can pay}
  - {name: replace_key, about: get a new meter key}
  - {name: meter_fault, about: report that the meter is not working}
actions:
  - {name: ask_debt, about: asks how much they owe}
  - {name: ask_shop, about: asks where the nearest top-up shop is}
turns:
  - {user: "stick £15 on the gas and £25 on the leccy", set: {gas_amount: "£15", elec_amount: "£25"}, did: [top_up]}
  - {asked: topup_number, state: {gas_amount: "£15", elec_amount: "£25"}, user: "9826 0031 7745 1209 338", set: {topup_number: "9826 0031 7745 1209 338"}}
  - {system: "£25 electricity and £15 gas. Credit can't be moved once it's on. Go ahead?", state: {gas_amount: "£15", elec_amount: "£25"}, user: "its meant to snow, make the 15 £30", set: {gas_amount: "£30"}}
  - {system: "£25 electricity and £30 gas. Go ahead?", state: {gas_amount: "£30", elec_amount: "£25"}, user: "yeah go ed", did: [affirm]}
  - {system: "Both are topped up.", user: "boss. how much is left of that arrears youse keep taking off it", did: [ask_debt]}
  - {system: "£62.40.", user: "nearly there then. ta la", did: [thank]}
  - {user: "i dont get paid till friday and ive got nothing to put on it can you tide me over", did: [emergency_credit]}
  - {asked: off_supply, user: "were sat here with candles", set: {off_supply: "yes"}}
  - {asked: topup_number, state: {off_supply: "yes"}, user: "hang on need the torch"}
  - {asked: topup_number, state: {off_supply: "yes"}, user: "9826114400927753016", set: {topup_number: "9826114400927753016"}}
  - {system: "I can lend £20 on the electricity, repaid from later top-ups. Shall I?", state: {off_supply: "yes", topup_number: "9826114400927753016"}, user: "oh god yes thank you", take: {elec_amount: "£20"}, did: [affirm, thank]}
  - {system: "It's on.", user: "lights are back. night night", did: [goodbye]}
  - {user: "The meter is flashing D4 and beeping, and on top of that I have snapped the key, so I shall need another.", set: {error: D4}, did: [meter_fault, replace_key]}
  - {asked: off_supply, state: {error: D4}, user: "No, not yet.", set: {off_supply: "no"}}
  - {system: "Your old key will be cancelled, along with any credit on it. Issue a new one?", state: {error: D4, off_supply: "no"}, user: "I dare say, but where would I have to go to fetch it?", did: [ask_shop]}
  - {system: "The newsagent on Carr Lane. Issue it?", state: {error: D4, off_supply: "no"}, user: "Very well.", did: [affirm]}
  - {system: "It's ready to collect.", user: "Good. I should like to top up as well.", did: [top_up]}
  - {asked: elec_amount, user: "£40", set: {elec_amount: "£40"}}
  - {asked: gas_amount, state: {elec_amount: "£40"}, user: "The same again.", take: {gas_amount: "£40"}}
  - {system: "£40 electricity and £40 gas. Go ahead?", state: {elec_amount: "£40", gas_amount: "£40"}, user: "No, that is too much for the lights. £20 there.", set: {elec_amount: "£20"}, did: [negate]}
---
task: Propane supplier's customer line
slots:
  - {name: account, about: account number, ask: "What's your account number?"}
  - {name: gauge, about: what the tank gauge reads now, ask: "What does your gauge read?"}
  - {name: refill_at, about: gauge level at which an automatic refill is sent, ask: "At what level should we refill?"}
  - {name: gallons, about: gallons to buy, type: integer, ask: "How many gallons?"}
  - {name: tank_owner, about: who owns the tank, values: [customer, supplier], ask: "Do you own the tank or do we?"}
  - {name: uses, about: what runs on propane, many: true, values: [furnace, water heater, stove, dryer, generator, fireplace]}
goals:
  - {name: order_fill, about: one delivery}
  - {name: auto_fill, about: sign up for automatic deliveries}
  - {name: price_lock, about: prepay for the season at a fixed price}
  - {name: remove_tank, about: have the tank taken away}
actions:
  - {name: smell_gas, about: reports a possible leak}
  - {name: ask_rate, about: asks the price per gallon}
turns:
  - {user: "Needle's down to 15% so y'all better bring me 200 gallons", set: {gauge: "15%", gallons: "200"}, did: [order_fill]}
  - {asked: account, state: {gauge: "15%", gallons: "200"}, user: "It's 30-118274. What's it going for this week?", set: {account: "30-118274"}, did: [ask_rate]}
  - {system: "$2.89 a gallon. Do you own the tank or do we?", asked: tank_owner, state: {gauge: "15%", gallons: "200", account: "30-118274"}, user: "I pay you rent on it every year, don't I", set: {tank_owner: supplier}}
  - {system: "200 gallons on Thursday. Order it?", state: {gauge: "15%", gallons: "200", tank_owner: supplier}, user: "Yes ma'am. And I'm tired of calling, just come on your own whenever it hits 30%", set: {refill_at: "30%"}, did: [affirm, auto_fill]}
  - {system: "It reads 15% now, and we'll refill at 30% in future. Right?", state: {gauge: "15%", refill_at: "30%"}, user: "Let it get down to 25% before you come", set: {refill_at: "25%"}}
  - {system: "Set to 25%.", user: "Much obliged. Y'all stay warm now, bye", did: [thank, goodbye]}
  - {user: "I'd like to pay up front for the winter before prices jump.", did: [price_lock]}
  - {system: "What do you run on propane?", user: "We cook with it and it heats the house. The dryer is electric.", add: {uses: [stove, furnace]}}
  - {asked: gallons, state: {uses: [stove, furnace]}, user: "We burned 640 last year, so let's say 700.", set: {gallons: "700"}}
  - {asked: account, state: {uses: [stove, furnace], gallons: "700"}, user: "30-220951", set: {account: "30-220951"}}
  - {system: "700 gallons for $1,883, non-refundable. Lock it in?", state: {gallons: "700", account: "30-220951"}, user: "Okay, wow. Let me get my calculator."}
  - {system: "Sure. Lock it in?", state: {gallons: "700", account: "30-220951"}, user: "No, 600 is all I can swing.", set: {gallons: "600"}, did: [negate]}
  - {system: "600 gallons for $1,614. Lock it in?", state: {gallons: "600", account: "30-220951"}, user: "Deal.", did: [affirm]}
  - {user: "got a heat pump, come get this thing outta my yard. kinda stinks like rotten eggs out there too", did: [remove_tank, smell_gas]}
  - {system: "Please keep away from it; a technician is on the way. Do you own the tank or do we?", asked: tank_owner, user: "bought it outright in 09", set: {tank_owner: customer}}
  - {asked: gauge, state: {tank_owner: customer}, user: "was 40 percent last i looked", set: {gauge: 40 percent}}
  - {system: "We'll scrap the tank and you won't be paid for the gas in it. Agreed?", state: {tank_owner: customer, gauge: 40 percent}, user: "heck no", did: [negate]}
  - {system: "Then we'll only fix the leak.", state: {tank_owner: customer, gauge: 40 percent}, user: "fine. might keep it for the generator. auto deliveries, trigger 20 percent, and its really 35 percent now", add: {uses: [generator]}, set: {refill_at: 20 percent, gauge: 35 percent}, did: [auto_fill]}
  - {system: "That's set up.", user: "you catch the packers game", did: [off_topic]}
  - {system: "I only know about propane.", user: "alrighty see ya", did: [goodbye]}
---
task: Driver support for a public electric car charging network
slots:
  - {name: charger_id, about: "ID printed on the charging post", ask: "What's the ID on the post?"}
  - {name: connector, about: "plug type", values: [CCS, CHAdeMO, Type 2], ask: "Which connector?"}
  - {name: billed, about: "amount the driver was billed", type: money, ask: "How much were you billed?"}
  - {name: expected, about: "amount the driver thinks is right", type: money, ask: "What should it have been?"}
  - {name: fob, about: "number of the driver's charging fob", ask: "What's your fob number?"}
goals:
  - {name: start_charge, about: "start a session remotely"}
  - {name: release_cable, about: "free a plug that is stuck"}
  - {name: dispute_session, about: "challenge what a session cost"}
  - {name: cancel_fob, about: "deactivate a fob"}
actions:
  - {name: find_other_charger, about: "user wants another charger nearby"}
  - {name: report_blocked_bay, about: "user says that a vehicle that is not charging is in the bay"}
turns:
  - {user: "I'm tethered to your post GB-40771 and it won't let go of my car", set: {charger_id: GB-40771}, did: [release_cable]}
  - {asked: connector, state: {charger_id: GB-40771}, user: "CCS", set: {connector: CCS}}
  - {system: "I'll reboot GB-40771, which ends your session. OK?", state: {charger_id: GB-40771, connector: CCS}, user: "Stop, I read the neighbour's. Mine is GB-40772", set: {charger_id: GB-40772}, did: [negate]}
  - {system: "Reboot GB-40772?", state: {charger_id: GB-40772, connector: CCS}, user: "Hit it", did: [affirm]}
  - {system: "The plug should be free now.", user: "It is! But it's taken £45 for what the screen said was £18.20", set: {billed: "£45", expected: "£18.20"}, did: [dispute_session]}
  - {system: "Billed £45, should be £18.20. Raise the dispute?", state: {billed: "£45", expected: "£18.20", charger_id: GB-40772}, user: "Receipt's just come, the true figure is £19.05", set: {expected: "£19.05"}}
  - {system: "The dispute is raised for £19.05.", user: "Thanks, must dash", did: [thank, goodbye]}
  - {user: "app wont load im on 4 percent can you switch it on from your end", did: [start_charge]}
  - {asked: charger_id, user: "getting out to look"}
  - {asked: charger_id, user: "bay 3 and the sticker says NL-2290", set: {charger_id: NL-2290}}
  - {asked: connector, state: {charger_id: NL-2290}, user: "the chademo one not ccs", set: {connector: CHAdeMO}}
  - {system: "That side is out of order, but the next post works.", state: {charger_id: NL-2290, connector: CHAdeMO}, user: "theres a diesel van parked on it. where else can i limp to", did: [report_blocked_bay, find_other_charger]}
  - {system: "NL-2304 is 800 m away. Shall I hold it for you?", state: {charger_id: NL-2290, connector: CHAdeMO}, user: "yes please", take: {charger_id: NL-2304}, did: [affirm]}
  - {user: "My keyring was stolen and there is a session on my bill which is not mine. Please block the tag and correct the bill.", did: [cancel_fob, dispute_session]}
  - {asked: fob, user: "04A2 77F1 9C30", set: {fob: 04A2 77F1 9C30}}
  - {system: "A blocked fob can never be reactivated. Block 04A2 77F1 9C30?", state: {fob: 04A2 77F1 9C30}, user: "Yes, unless it is that of my wife. I will compare."}
  - {system: "Block 04A2 77F1 9C30?", state: {fob: 04A2 77F1 9C30}, user: "It is mine. Proceed.", did: [affirm]}
  - {system: "Blocked. How much were you billed?", asked: billed, user: "61 euros", set: {billed: 61 euros}}
  - {asked: expected, state: {billed: 61 euros}, user: "0 euros, naturally.", set: {expected: 0 euros}}
  - {system: "We'll refund it.", user: "That was efficient. My compliments and thanks.", did: [thank]}
---
task: Tell an energy supplier that an account holder has died
slots:
  - {name: deceased, about: full name of the person who has died, ask: "What was their name?"}
  - {name: caller, about: full name of the person getting in touch, ask: "And your name?"}
  - {name: date_of_death, about: when they died, type: date, ask: "When did they pass away?"}
  - {name: account_no, about: energy account number, ask: "Do you have the account number?"}
  - {name: occupied, about: whether anyone still lives at the property, values: ["yes", "no"], ask: "Is anyone living at the property?"}
  - {name: role, about: the caller's connection to them, values: [spouse or partner, child, sibling, solicitor, friend, landlord], ask: "How were you connected to them?"}
goals:
  - {name: take_over_account, about: put the account in the caller's name}
  - {name: close_account, about: close the account}
  - {name: freeze_bills, about: hold bills and reminders while the estate is settled}
actions:
  - {name: ask_documents, about: asks what paperwork is needed}
  - {name: ask_balance, about: asks whether money is owed either way}
turns:
  - {user: "My husband Alan Pryce died on 2 March and everything was in his name. I need it in mine.", set: {role: spouse or partner, deceased: Alan Pryce, date_of_death: 2 March}, did: [take_over_account]}
  - {asked: caller, state: {role: spouse or partner, deceased: Alan Pryce, date_of_death: 2 March}, user: "Maureen Pryce", set: {caller: Maureen Pryce}}
  - {asked: account_no, state: {deceased: Alan Pryce, caller: Maureen Pryce}, user: "I'm sorry, I need a moment. It's all in his handwriting."}
  - {asked: account_no, state: {deceased: Alan Pryce, caller: Maureen Pryce}, user: "Here we are. 850041176622", set: {account_no: "850041176622"}}
  - {asked: occupied, state: {deceased: Alan Pryce, caller: Maureen Pryce, account_no: "850041176622"}, user: "Forty-one years I've been in this house and I'm not going anywhere.", set: {occupied: "yes"}}
  - {system: "I'll move the account from Alan Pryce to Maureen Pryce. Is that right?", state: {deceased: Alan Pryce, caller: Maureen Pryce, occupied: "yes"}, user: "On paper he was John Alan Pryce, he never used the John.", set: {deceased: John Alan Pryce}}
  - {system: "It's in your name now. I'm very sorry for your loss.", user: "You've been very kind.", did: [thank]}
  - {user: "This is Helen Marsh, solicitor, for the estate of Victor Obuya, account 850099310457. Please suspend billing pending probate and advise the sum outstanding.", set: {caller: Helen Marsh, role: solicitor, deceased: Victor Obuya, account_no: "850099310457"}, did: [freeze_bills, ask_balance]}
  - {system: "It's £112 in credit. When did they pass away?", asked: date_of_death, state: {caller: Helen Marsh, deceased: Victor Obuya, role: solicitor}, user: "The death was registered on 19 June, having occurred on 15 June.", set: {date_of_death: 15 June}}
  - {asked: occupied, state: {caller: Helen Marsh, deceased: Victor Obuya, date_of_death: 15 June}, user: "No.", set: {occupied: "no"}}
  - {system: "Bills for Victor Obuya on hold, with Helen Marsh as contact. Correct?", state: {caller: Helen Marsh, deceased: Victor Obuya, occupied: "no"}, user: "That is in order.", did: [affirm]}
  - {system: "Done.", user: "Good afternoon to you. I shall ring off.", did: [goodbye]}
  - {user: "mums flat is sold so the gas and electric account needs shutting, she passed in january", set: {role: child, date_of_death: january}, did: [close_account]}
  - {asked: deceased, state: {role: child, date_of_death: january}, user: "im dean holt, she was sandra holt", set: {caller: dean holt, deceased: sandra holt}}
  - {asked: account_no, state: {caller: dean holt, deceased: sandra holt}, user: "cant find it. do u need the certificate or anything", did: [ask_documents]}
  - {system: "A photo of it is enough. Is anyone living at the property?", asked: occupied, state: {caller: dean holt, deceased: sandra holt}, user: "been stood empty since the funeral", set: {occupied: "no"}}
  - {system: "Close Sandra Holt's account? It can't be reopened.", state: {caller: dean holt, deceased: sandra holt, occupied: "no"}, user: "yeah i guess, well, once the buyers have actually signed"}
  - {system: "Shall I close it today?", state: {caller: dean holt, deceased: sandra holt, occupied: "no"}, user: "no. can u just stop the red letters coming for now", did: [negate, freeze_bills]}
  - {system: "I'll hold all bills for 60 days. All right?", state: {caller: dean holt, deceased: sandra holt}, user: "thatll do", did: [affirm]}
  - {system: "They're on hold.", user: "cheers for that. bye", did: [thank, goodbye]}
---
task: Water company billing adjustments
slots:
  - {name: usual_bill, about: Normal bill, type: money, ask: "What's your bill normally?"}
  - {name: high_bill, about: Bill in question, type: money, ask: "How much is the bill you're querying?"}
  - {name: found_on, about: Leak discovered, type: date, ask: "When did you find the leak?"}
  - {name: fixed_on, about: Leak repaired, type: date, ask: "When was it repaired?"}
  - {name: leak_place, about: Where the leak was, values: [underground pipe, toilet, irrigation, water heater, faucet], ask: "Where was the leak?"}
  - {name: customer_no, about: Customer number, ask: "Customer number?"}
goals:
  - {name: leak_credit, about: Have a bill reduced because of a leak}
  - {name: test_meter, about: Have the meter checked for accuracy}
  - {name: waive_late_fee, about: Have a late charge removed}
actions:
  - {name: ask_shutoff, about: Asks whether the water will be cut off}
  - {name: send_receipt, about: Offers the plumber's invoice}
turns:
  - {user: "$612 instead of the usual $70, all because a pipe split under the driveway. Can you knock something off?", set: {high_bill: "$612", usual_bill: "$70", leak_place: underground pipe}, did: [leak_credit]}
  - {asked: found_on, state: {high_bill: "$612", usual_bill: "$70", leak_place: underground pipe}, user: "Plumber patched it Aug 9, we'd noticed the puddle Aug 4", set: {fixed_on: Aug 9, found_on: Aug 4}}
  - {asked: customer_no, state: {fixed_on: Aug 9, found_on: Aug 4}, user: "0071-55320. I've got his paperwork here if you want it", set: {customer_no: "0071-55320"}, did: [send_receipt]}
  - {system: "Found Aug 4, repaired Aug 9. You get one leak credit every five years. Use it now?", state: {fixed_on: Aug 9, found_on: Aug 4, high_bill: "$612", usual_bill: "$70"}, user: "He had to come back and redo it, so really Aug 12", set: {fixed_on: Aug 12}}
  - {system: "Found Aug 4, repaired Aug 12. Use the credit?", state: {fixed_on: Aug 12, found_on: Aug 4}, user: "You bet", did: [affirm]}
  - {system: "$390 has been credited.", user: "Whew. Can't thank you enough", did: [thank]}
  - {user: "no way one person uses this much. that meter is lying and im not paying a penalty on top either", did: [test_meter, waive_late_fee]}
  - {asked: high_bill, user: "$240", set: {high_bill: "$240"}}
  - {asked: usual_bill, state: {high_bill: "$240"}, user: "like $45", set: {usual_bill: "$45"}}
  - {system: "The test costs $60 if the meter proves accurate. Order it?", state: {high_bill: "$240", usual_bill: "$45"}, user: "oh sure charge me more why dont you. am i gonna lose my water in the meantime", did: [ask_shutoff]}
  - {system: "No, not during a dispute. Order the test?", state: {high_bill: "$240", usual_bill: "$45"}, user: "hold up i hear something hissing"}
  - {system: "Take your time. Order the test?", state: {high_bill: "$240", usual_bill: "$45"}, user: "no skip it. the commode has been running nonstop. can i get the leak discount", set: {leak_place: toilet}, did: [negate, leak_credit]}
  - {asked: found_on, state: {leak_place: toilet}, user: "today obviously", set: {found_on: today}}
  - {system: "Come back once it's repaired.", user: "fine. later", did: [goodbye]}
  - {user: "Good morning, I apply for leak adjustment, customer 0088-10467.", set: {customer_no: "0088-10467"}, did: [leak_credit]}
  - {asked: leak_place, state: {customer_no: "0088-10467"}, user: "In the dishwasher."}
  - {system: "Appliances aren't on my list. Where was the leak?", asked: leak_place, user: "There was also one in the system for watering the grass.", set: {leak_place: irrigation}}
  - {asked: fixed_on, state: {leak_place: irrigation, found_on: May 3}, user: "The same day I found it.", take: {fixed_on: May 3}}
  - {system: "Normally $55, this bill $180. Submit?", state: {usual_bill: "$55", high_bill: "$180", leak_place: irrigation, found_on: May 3, fixed_on: May 3}, user: "No, in ordinary months I pay $65.", set: {usual_bill: "$65"}, did: [negate]}
  - {system: "Normally $65, this bill $180. Submit?", state: {usual_bill: "$65", high_bill: "$180"}, user: "Yes it is good, thank you", did: [affirm, thank]}
---
task: Tenant line of a district heating network
slots:
  - {name: flat, about: flat number, ask: "Which flat?"}
  - {name: block, about: block number or name, ask: "Which block?"}
  - {name: affected, about: what has stopped working, values: [radiators, hot water, both], ask: "Is it the radiators, the hot water or both?"}
  - {name: old_payment, about: present monthly payment, type: money}
  - {name: new_payment, about: monthly payment wanted, type: money, ask: "What would you like to pay each month?"}
  - {name: vulnerable, about: "is someone very old, very young or ill in the home?", values: ["yes", "no"], ask: "Is anyone at home very old, very young or unwell?"}
goals:
  - {name: report_no_heat, about: report a loss of heating or hot water}
  - {name: change_payment, about: alter the monthly payment}
  - {name: refund_credit, about: get a credit balance paid out}
actions:
  - {name: request_heater, about: wants a portable heater in the meantime}
  - {name: ask_fix_time, about: asks when service will be back}
turns:
  - {user: "Block 4 flat 27, we're freezing and the shower's stone cold too", set: {block: "4", flat: "27", affected: both}, did: [report_no_heat]}
  - {asked: vulnerable, state: {block: "4", flat: "27", affected: both}, user: "My dad's 91 and on oxygen. Have you got something we can plug in till it's sorted?", set: {vulnerable: "yes"}, did: [request_heater]}
  - {system: "An engineer and a heater to flat 27, block 4. Right?", state: {block: "4", flat: "27", affected: both, vulnerable: "yes"}, user: "27's mine, sorry, he lives at 29", set: {flat: "29"}}
  - {system: "Flat 29, block 4. Right?", state: {block: "4", flat: "29", affected: both, vulnerable: "yes"}, user: "That's it. Will we be warm by tonight?", did: [affirm, ask_fix_time]}
  - {system: "It should be fixed by 4pm.", user: "Thank goodness. Cheers for your help", did: [thank]}
  - {user: "I want to come down to 600 kr from 850 kr a month, and have the surplus you are sitting on sent back.", set: {new_payment: 600 kr, old_payment: 850 kr}, did: [change_payment, refund_credit]}
  - {asked: flat, state: {new_payment: 600 kr, old_payment: 850 kr}, user: "12", set: {flat: "12"}}
  - {asked: block, state: {flat: "12"}, user: "8", set: {block: "8"}}
  - {system: "The lowest I can set is 675 kr. Is that acceptable?", state: {new_payment: 600 kr, old_payment: 850 kr, flat: "12", block: "8"}, user: "I can live with that.", take: {new_payment: 675 kr}, did: [affirm]}
  - {system: "Your credit is 2,100 kr. Once it's paid out, winter bills may be higher. Pay it out?", state: {new_payment: 675 kr}, user: "Ah. Yes, that is a point. Hmm."}
  - {system: "Pay it out?", state: {new_payment: 675 kr}, user: "No, keep it where it is.", did: [negate]}
  - {system: "Then only the payment changes.", user: "Fine. Hej hej, have a nice weekend.", did: [goodbye]}
  - {user: "somethings wrong with my heating system", did: [report_no_heat]}
  - {asked: affected, user: "lemme go feel the rads"}
  - {asked: affected, user: "ok rads are toasty its only the taps", set: {affected: hot water}}
  - {asked: flat, state: {affected: hot water}, user: "Alder House, 5B, second floor", set: {block: Alder House, flat: 5B}}
  - {asked: vulnerable, state: {affected: hot water, block: Alder House, flat: 5B}, user: "just me, 26 and fit as a fiddle", set: {vulnerable: "no"}}
  - {system: "No hot water at 5B, Alder House. Log it?", state: {affected: hot water, block: Alder House, flat: 5B, vulnerable: "no"}, user: "no wait they renamed us, its Rowan Court now", set: {block: Rowan Court}, did: [negate]}
  - {system: "Logged for Rowan Court.", user: "safe. know anyone selling a sofa", did: [off_topic]}
  - {system: "I'm afraid not.", user: "worth a try. thanks bye", did: [thank, goodbye]}
---
task: Gas network works for builders and homeowners
slots:
  - {name: mprn, about: "The meter point reference number.", ask: "What's the meter point reference?"}
  - {name: site, about: "The address where the work is to be done.", ask: "What's the site address?"}
  - {name: invoice_address, about: "The address that the bill should go to.", ask: "Where should we send the invoice?"}
  - {name: distance, about: "How far the meter is to be moved.", ask: "How far is it moving?"}
  - {name: who_digs, about: "Who will dig the trench.", values: [customer, network], ask: "Will you dig, or shall we?"}
  - {name: work_date, about: "The preferred day for the work.", type: date, ask: "When would you like it done?"}
goals:
  - {name: disconnect, about: "Cut the gas pipe off permanently."}
  - {name: move_meter, about: "Relocate the meter."}
  - {name: new_connection, about: "Bring gas to a property that has none."}
  - {name: pipe_map, about: "Get a plan of where the pipes run."}
actions:
  - {name: ask_quote, about: "Asks what the work will cost."}
  - {name: withdraw, about: "Withdraws the application."}
turns:
  - {user: "Demolishing 14 Tanyard Row, need the service cut at the main and your drawings before we put a bucket in the ground", set: {site: 14 Tanyard Row}, did: [disconnect, pipe_map]}
  - {asked: mprn, state: {site: 14 Tanyard Row}, user: "7431180902", set: {mprn: "7431180902"}}
  - {asked: invoice_address, state: {site: 14 Tanyard Row, mprn: "7431180902"}, user: "Unit 6 Kiln Park", set: {invoice_address: Unit 6 Kiln Park}}
  - {asked: work_date, state: {site: 14 Tanyard Row, invoice_address: Unit 6 Kiln Park}, user: "Machines land on 20 Oct so get it done 13 Oct", set: {work_date: 13 Oct}}
  - {system: "Permanent cut-off at 14 Tanyard Row on 13 Oct, invoiced to Unit 6 Kiln Park. Confirm?", state: {site: 14 Tanyard Row, invoice_address: Unit 6 Kiln Park, work_date: 13 Oct}, user: "Client's paying this one, 2 Abbey Close", set: {invoice_address: 2 Abbey Close}}
  - {system: "Invoiced to 2 Abbey Close. Confirm?", state: {site: 14 Tanyard Row, invoice_address: 2 Abbey Close, work_date: 13 Oct}, user: "Bang on", did: [affirm]}
  - {system: "Booked.", user: "Good man, cheers", did: [thank]}
  - {user: "Our meter is exactly where the new fridge has to go, so it needs to shift about 3 metres.", set: {distance: 3 metres}, did: [move_meter]}
  - {asked: site, state: {distance: 3 metres}, user: "We're renting at 8 Lime Walk meanwhile, so bills there, but the house is 51 Orchard Way.", set: {invoice_address: 8 Lime Walk, site: 51 Orchard Way}}
  - {asked: who_digs, state: {distance: 3 metres, site: 51 Orchard Way}, user: "Neither of us has ever held a spade, so I'll leave that to the professionals at your end.", set: {who_digs: network}}
  - {asked: work_date, state: {distance: 3 metres, site: 51 Orchard Way, who_digs: network}, user: "We're completely flexible.", set: {work_date: dontcare}}
  - {system: "A move of 3 metres at 51 Orchard Way. Apply?", state: {distance: 3 metres, site: 51 Orchard Way, who_digs: network, work_date: dontcare}, user: "I expect so, but what sort of money are we talking about?", did: [ask_quote]}
  - {system: "About £1,400. Apply?", state: {distance: 3 metres, site: 51 Orchard Way}, user: "Goodness, no. We'll move the fridge. Tear up the form.", did: [negate, withdraw]}
  - {system: "Withdrawn.", user: "Bye for now.", did: [goodbye]}
  - {user: "we are on oil and want mains gas brought in", did: [new_connection]}
  - {asked: site, user: "Pentre Farm Cottage", set: {site: Pentre Farm Cottage}}
  - {asked: invoice_address, state: {site: Pentre Farm Cottage}, user: "same place", take: {invoice_address: Pentre Farm Cottage}}
  - {asked: who_digs, state: {site: Pentre Farm Cottage, invoice_address: Pentre Farm Cottage}, user: "got my own mini digger sat in the yard, ill sort that", set: {who_digs: customer}}
  - {system: "A new connection at Pentre Farm Cottage, with you digging. Apply?", state: {site: Pentre Farm Cottage, who_digs: customer}, user: "two ticks, wife's on the other line"}
  - {system: "No hurry. Apply?", state: {site: Pentre Farm Cottage, who_digs: customer}, user: "yes tidy, diolch, thanks", did: [affirm, thank]}
---
task: Home landline features and nuisance calls
slots:
  - {name: own_number, about: the customer's landline, type: phone, ask: "What's your home number?"}
  - {name: nuisance_number, about: the number that keeps calling, type: phone, ask: "Which number is calling you?"}
  - {name: barred, about: kinds of outgoing call to bar, many: true, values: [premium rate, international, mobiles, directory enquiries], ask: "Which calls should I bar?"}
  - {name: rings, about: rings before the answering service picks up, type: integer, ask: "How many rings?"}
  - {name: listed, about: appear in the phone book, values: ["yes", "no"], ask: "Do you want the new number in the phone book?"}
goals:
  - {name: block_caller, about: stop a number from getting through}
  - {name: change_number, about: get a different phone number}
  - {name: bar_calls, about: stop certain calls being made from the line}
  - {name: answering_service, about: change how the answering service works}
actions:
  - {name: ask_charge, about: asks if there is a charge}
  - {name: speak_to_someone, about: wants an adviser}
turns:
  - {user: "some man on 01632 960481 rings me at all hours about my computer and i want it stopped im on 01632 960017", set: {nuisance_number: "01632 960481", own_number: "01632 960017"}, did: [block_caller]}
  - {system: "Block 01632 960481 on 01632 960017?", state: {nuisance_number: "01632 960481", own_number: "01632 960017"}, user: "let me get my other glasses"}
  - {system: "Of course. Block 01632 960481?", state: {nuisance_number: "01632 960481", own_number: "01632 960017"}, user: "oh no thats the chiropodist he is 01632 960431", set: {nuisance_number: "01632 960431"}, did: [negate]}
  - {system: "Block 01632 960431?", state: {nuisance_number: "01632 960431", own_number: "01632 960017"}, user: "yes thats the blighter", did: [affirm]}
  - {system: "Blocked.", user: "good and that machine of yours cuts in before i can get out of my chair", did: [answering_service]}
  - {asked: rings, user: "its 4 now and i need about 10", set: {rings: "10"}}
  - {system: "It's now 10 rings.", user: "god bless you dear bye bye now", did: [thank, goodbye]}
  - {user: "My father has dementia and ran up a huge bill. Please stop his line dialling abroad or those pay-per-minute competition lines.", add: {barred: [international, premium rate]}, did: [bar_calls]}
  - {asked: own_number, state: {barred: [international, premium rate]}, user: "I'm on 07700 900214 but the landline is 01632 960755.", set: {own_number: "01632 960755"}}
  - {system: "Bar international and premium rate calls on 01632 960755?", state: {barred: [international, premium rate], own_number: "01632 960755"}, user: "Leave international, his brother's in Cork. Add directory enquiries.", remove: {barred: [international]}, add: {barred: [directory enquiries]}}
  - {system: "Bar premium rate and directory enquiries?", state: {barred: [premium rate, directory enquiries], own_number: "01632 960755"}, user: "If it's free. Is it?", did: [ask_charge]}
  - {system: "It's free. Shall I?", state: {barred: [premium rate, directory enquiries]}, user: "Then please do.", did: [affirm]}
  - {user: "my ex wont stop calling. block him AND give me a whole new number", did: [block_caller, change_number]}
  - {asked: nuisance_number, user: "07700 900666", set: {nuisance_number: "07700 900666"}}
  - {asked: own_number, state: {nuisance_number: "07700 900666"}, user: "020 7946 0388", set: {own_number: "020 7946 0388"}}
  - {asked: listed, state: {nuisance_number: "07700 900666", own_number: "020 7946 0388"}, user: "that would kind of defeat the point", set: {listed: "no"}}
  - {system: "Block 07700 900666 and give up 020 7946 0388 for good. Go ahead?", state: {nuisance_number: "07700 900666", own_number: "020 7946 0388", listed: "no"}, user: "hes actually using 07700 900671 these days", set: {nuisance_number: "07700 900671"}}
  - {system: "Block 07700 900671 and change your number for good?", state: {nuisance_number: "07700 900671", own_number: "020 7946 0388", listed: "no"}, user: "100%", did: [affirm]}
  - {system: "Both are done.", user: "ok. id feel better going over the police side with an actual person", did: [speak_to_someone]}
  - {system: "An adviser will ring within the hour.", user: "thank u so much", did: [thank]}
---
task: Community solar subscription office
slots:
  - {name: utility_account, about: electric utility account number, ask: "What's your utility account number?"}
  - {name: subscriber_id, about: our own subscriber ID, ask: "What's your subscriber ID?"}
  - {name: share, about: size of the share in the solar farm, ask: "What size share do you want?"}
  - {name: giver, about: person giving up a share, ask: "Whose share is it now?"}
  - {name: receiver, about: person taking over a share, ask: "Who is taking it over?"}
  - {name: housing, about: rents or owns, values: [renter, homeowner], ask: "Do you rent or own?"}
goals:
  - {name: enroll, about: subscribe}
  - {name: resize, about: make a share bigger or smaller}
  - {name: transfer_share, about: pass a share to someone else}
  - {name: missing_credit, about: solar credits are absent from the power bill}
  - {name: exit, about: give up the share}
actions:
  - {name: ask_savings, about: asks how much they would save}
turns:
  - {user: "Saw your flyer. I'd like in, and is it really worth anything to me?", did: [enroll, ask_savings]}
  - {system: "About 10% of your bill. Do you rent or own?", asked: housing, user: "My landlord won't allow panels, that's why I'm here", set: {housing: renter}}
  - {asked: utility_account, state: {housing: renter}, user: "5512-009-7734", set: {utility_account: "5512-009-7734"}}
  - {asked: share, state: {housing: renter, utility_account: "5512-009-7734"}, user: "Honestly no idea what's normal"}
  - {system: "For your usage I'd suggest 3 kW. Go with that?", state: {housing: renter, utility_account: "5512-009-7734"}, user: "Sure thing", take: {share: 3 kW}, did: [affirm]}
  - {system: "You're enrolled.", user: "Neat, thanks! Bye!", did: [thank, goodbye]}
  - {user: "Luis Ortega is buying our house and wants the share that's under Janet Kim.", set: {receiver: Luis Ortega, giver: Janet Kim}, did: [transfer_share]}
  - {asked: subscriber_id, state: {receiver: Luis Ortega, giver: Janet Kim}, user: "With the power company we're 5512-441-0086, with you it's CS-20417.", set: {utility_account: "5512-441-0086", subscriber_id: CS-20417}}
  - {system: "Transfer CS-20417 from Janet Kim to Luis Ortega? It can't be taken back.", state: {receiver: Luis Ortega, giver: Janet Kim, subscriber_id: CS-20417}, user: "The deed will be in his wife's name, so Marisol Ortega.", set: {receiver: Marisol Ortega}}
  - {system: "From Janet Kim to Marisol Ortega?", state: {receiver: Marisol Ortega, giver: Janet Kim, subscriber_id: CS-20417}, user: "Yes, assuming the sale closes Friday."}
  - {system: "I can only transfer today. Shall I?", state: {receiver: Marisol Ortega, giver: Janet Kim}, user: "Then no, better not.", did: [negate]}
  - {system: "Nothing has changed.", user: "Talk to you Friday.", did: [goodbye]}
  - {user: "3 months paying you guys and not one cent off my electric bill", did: [missing_credit]}
  - {asked: subscriber_id, user: "gimme a minute its in an email somewhere"}
  - {asked: subscriber_id, user: "cs-31188", set: {subscriber_id: cs-31188}}
  - {system: "For CS-31188 we have utility account 5512-700-1932. Is that right?", state: {subscriber_id: cs-31188, utility_account: "5512-700-1932"}, user: "nope theres your problem, 5512-700-1923", set: {utility_account: "5512-700-1923"}, did: [negate]}
  - {system: "Fixed. The credits will be backdated.", user: "ok but im over it, let me out", did: [exit]}
  - {system: "Your place goes to the waitlist permanently. Leave?", state: {subscriber_id: cs-31188}, user: "eh. no. just shrink it from 6 kW to 2 kW", set: {share: 2 kW}, did: [negate, resize]}
  - {system: "Change your share to 2 kW?", state: {share: 2 kW}, user: "yep", did: [affirm]}
  - {system: "Changed.", user: "appreciate you sorting it", did: [thank]}
---
task: Claim compensation from an electricity distributor
slots:
  - {name: went_off, about: when the power went off, type: time, ask: "What time did it go off?"}
  - {name: came_back, about: when the power came back, type: time, ask: "What time did it come back?"}
  - {name: day, about: day of the event, type: date, ask: "Which day was it?"}
  - {name: appliances, about: things damaged by a surge, many: true, ask: "What was damaged?"}
  - {name: food_value, about: value of spoiled food, type: money, ask: "What was the food worth?"}
  - {name: nmi, about: meter identifier (NMI), ask: "What's the NMI on your bill?"}
  - {name: payout, about: how to be paid, values: [bill credit, cheque], ask: "Bill credit or cheque?"}
goals:
  - {name: outage_payment, about: claim the fixed payment for a long outage}
  - {name: surge_claim, about: claim for damaged electrical goods}
  - {name: food_claim, about: claim for spoiled food}
actions:
  - {name: ask_evidence, about: asks what proof to send}
  - {name: go_to_ombudsman, about: says they will take it to an outside body}
turns:
  - {user: "When the power came back Monday it fried the telly and the modem, and I had to chuck $180 of meat. Who's paying?", set: {day: Monday, food_value: "$180"}, add: {appliances: [telly, modem]}, did: [surge_claim, food_claim]}
  - {asked: nmi, state: {day: Monday, food_value: "$180", appliances: [telly, modem]}, user: "6102 448 1937", set: {nmi: "6102 448 1937"}}
  - {asked: went_off, state: {day: Monday, nmi: "6102 448 1937"}, user: "Didn't get it back till 11pm, been out since 6am", set: {came_back: 11pm, went_off: 6am}}
  - {system: "Telly, modem and $180 of food, Monday 6am to 11pm. Lodge it?", state: {day: Monday, food_value: "$180", appliances: [telly, modem], came_back: 11pm, went_off: 6am}, user: "Modem's come good. The microwave is cactus though", remove: {appliances: [modem]}, add: {appliances: [microwave]}}
  - {system: "Telly, microwave and food. Lodge it?", state: {appliances: [telly, microwave], food_value: "$180"}, user: "Yeah mate. You want photos or dockets or what?", did: [affirm, ask_evidence]}
  - {system: "Photos will do.", user: "Too easy, catch ya", did: [goodbye]}
  - {user: "I understand there is a set sum for being without supply for over twelve hours, and I wish to claim it.", did: [outage_payment]}
  - {asked: day, user: "14 February", set: {day: 14 February}}
  - {asked: went_off, state: {day: 14 February}, user: "4.30am", set: {went_off: "4.30am"}}
  - {asked: came_back, state: {day: 14 February, went_off: "4.30am"}, user: "Your text promised 2pm; in the event it was 7pm.", set: {came_back: 7pm}}
  - {asked: payout, state: {day: 14 February, went_off: "4.30am", came_back: 7pm}, user: "Simply deduct it from what I next owe.", set: {payout: bill credit}}
  - {system: "4.30am to 7pm on 14 February, as bill credit. Correct?", state: {day: 14 February, went_off: "4.30am", came_back: 7pm, payout: bill credit}, user: "My diary has the clocks stopping at 3.50am.", set: {went_off: "3.50am"}}
  - {system: "We offer $90 in full and final settlement. Do you accept?", state: {day: 14 February, went_off: "3.50am", came_back: 7pm}, user: "Certainly not. The regulator shall hear of this.", did: [negate, go_to_ombudsman]}
  - {user: "whole freezer defrosted in the blackout, can i get anything for that", did: [food_claim]}
  - {asked: food_value, user: "um adding it up"}
  - {asked: food_value, user: "bout $95", set: {food_value: "$95"}}
  - {asked: payout, state: {food_value: "$95"}, user: "whichever", set: {payout: dontcare}}
  - {system: "$95 in full and final settlement. You can't claim more later. Accept?", state: {food_value: "$95", payout: dontcare}, user: "sounds ok but i havent checked the garage fridge yet"}
  - {system: "Accept $95?", state: {food_value: "$95", payout: dontcare}, user: "garage is fine. ill take it", did: [affirm]}
  - {system: "It will be paid this week.", user: "ta heaps", did: [thank]}
