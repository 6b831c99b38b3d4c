task: Claim for food spoiled in a long power outage
slots:
  - {name: account, about: utility account number, ask: "What's your account number?"}
  - {name: went_off, about: when the power failed, type: time, ask: "What time did the power go out?"}
  - {name: came_back, about: when the power was restored, type: time, ask: "What time did it come back?"}
  - {name: loss, about: value of the food thrown out, type: money, ask: "How much was the food worth?"}
  - {name: receipts, about: whether the customer can show receipts, values: ["yes", "no"], ask: "Do you have receipts?"}
  - {name: payout, about: how to be paid, values: [bill credit, check, prepaid card], ask: "Bill credit, check or prepaid card?"}
actions:
  - {name: ask_cap, about: customer asks the most that can be claimed}
  - {name: ask_when_paid, about: customer asks how soon the money comes}
  - {name: get_agent, about: customer wants a live agent}
turns:
  - {user: "Lights didn't come back till 11pm and they'd been out since 5am. I tossed $240 of groceries!", set: {came_back: "11pm", went_off: "5am", loss: "$240"}}
  - {asked: account, state: {came_back: "11pm", went_off: "5am", loss: "$240"}, user: "4471-0093", set: {account: "4471-0093"}}
  - {asked: receipts, state: {account: "4471-0093", came_back: "11pm", went_off: "5am", loss: "$240"}, user: "Who on earth hangs on to a slip for milk and eggs? Those are long gone", set: {receipts: "no"}}
  - {asked: payout, state: {account: "4471-0093", came_back: "11pm", went_off: "5am", loss: "$240", receipts: "no"}, user: "Just knock it off what I owe next month", set: {payout: bill credit}}
  - {system: "Out 5am to 11pm, $240, no receipts, bill credit. File it?", state: {account: "4471-0093", came_back: "11pm", went_off: "5am", loss: "$240", receipts: "no", payout: bill credit}, user: "My husband says it died earlier, 3:30am", set: {went_off: "3:30am"}}
  - {system: "Out 3:30am to 11pm. File it?", state: {account: "4471-0093", came_back: "11pm", went_off: "3:30am", loss: "$240", receipts: "no", payout: bill credit}, user: "Darn right", did: [affirm]}
  - {system: "Filed as FS-9021.", user: "Okay. Am I going to be old and gray before I see it?", did: [ask_when_paid]}
  - {system: "It takes about 30 days.", user: "Have a good one", did: [goodbye]}
  - {user: "whole freezer thawed. is there a ceiling on what u guys cover", did: [ask_cap]}
  - {system: "Up to $580. What's your account number?", asked: account, user: "outage ticket was 66120, acct is 8830-1145", set: {account: "8830-1145"}}
  - {asked: went_off, state: {account: "8830-1145"}, user: "6 am", set: {went_off: "6 am"}}
  - {asked: came_back, state: {account: "8830-1145", went_off: "6 am"}, user: "9:45 pm", set: {came_back: "9:45 pm"}}
  - {asked: loss, state: {account: "8830-1145", went_off: "6 am", came_back: "9:45 pm"}, user: "310 bucks, got every slip in a drawer", set: {loss: "310 bucks", receipts: "yes"}}
  - {asked: payout, state: {account: "8830-1145", went_off: "6 am", came_back: "9:45 pm", loss: "310 bucks", receipts: "yes"}, user: "venmo"}
  - {system: "I can't send it that way. Bill credit, check or prepaid card?", asked: payout, state: {account: "8830-1145", went_off: "6 am", came_back: "9:45 pm", loss: "310 bucks", receipts: "yes"}, user: "ugh moneys money, any of em", set: {payout: dontcare}}
  - {system: "Out 6 am to 9:45 pm, $310 with receipts. File it?", state: {account: "8830-1145", went_off: "6 am", came_back: "9:45 pm", loss: "310 bucks", receipts: "yes", payout: dontcare}, user: "no it only flickered at 9:45, properly on at 11:20 pm", set: {came_back: "11:20 pm"}, did: [negate]}
  - {system: "6 am to 11:20 pm. File it?", state: {account: "8830-1145", went_off: "6 am", came_back: "11:20 pm", loss: "310 bucks", receipts: "yes", payout: dontcare}, user: "yup thx", did: [affirm, thank]}
  - {user: "Account 2209-7716. The supply was interrupted between 7:00 and 22:00. Kindly mail me a cheque.", set: {account: "2209-7716", went_off: "7:00", came_back: "22:00", payout: check}}
  - {asked: loss, state: {account: "2209-7716", went_off: "7:00", came_back: "22:00", payout: check}, user: "I have yet to add it all up."}
  - {system: "An estimate is fine. How much was the food worth?", asked: loss, state: {account: "2209-7716", went_off: "7:00", came_back: "22:00", payout: check}, user: "I would sooner discuss it with someone who is not a computer.", did: [get_agent]}
---
task: Claim from the highways authority for pothole damage
slots:
  - {name: road, about: "On which road was the pothole?", ask: "Which road was it?"}
  - {name: hit_on, about: "On what date was it hit?", type: date, ask: "When did you hit it?"}
  - {name: repaired_on, about: "On what date was the vehicle repaired?", type: date, ask: "When was it repaired?"}
  - {name: parts, about: "Which parts were damaged?", many: true, values: [tyre, wheel, suspension, exhaust, bumper, steering], ask: "What was damaged?"}
  - {name: bill, about: "What did the repair cost?", type: money, ask: "What did it cost?"}
  - {name: photos, about: "Are there pictures of the hole?", values: ["yes", "no"], ask: "Do you have photos of the pothole?"}
goals:
  - {name: make_claim, about: user wants compensation for damage}
  - {name: chase_claim, about: user wants news of a claim already made}
  - {name: appeal, about: user contests a refused claim}
actions:
  - {name: request_inspection_log, about: user asks for the road's inspection records}
turns:
  - {user: "Your crater on Whalley Road has cost me £265 and I want it back", set: {road: Whalley Road, bill: "£265"}, did: [make_claim]}
  - {asked: hit_on, state: {road: Whalley Road, bill: "£265"}, user: "Garage fixed it 9 Feb, I'd clouted it 6 Feb", set: {repaired_on: "9 Feb", hit_on: "6 Feb"}}
  - {asked: parts, state: {road: Whalley Road, bill: "£265", repaired_on: "9 Feb", hit_on: "6 Feb"}, user: "Tyre split and the alloy's buckled. Suspension were fine, luckily", add: {parts: [tyre, wheel]}}
  - {asked: photos, state: {road: Whalley Road, bill: "£265", repaired_on: "9 Feb", hit_on: "6 Feb", parts: [tyre, wheel]}, user: "Took a dozen, one wi' me boot in it for scale", set: {photos: "yes"}}
  - {system: "Whalley Road, hit 6 Feb, repaired 9 Feb, tyre and wheel, £265. Lodge it?", state: {road: Whalley Road, bill: "£265", repaired_on: "9 Feb", hit_on: "6 Feb", parts: [tyre, wheel], photos: "yes"}, user: "Invoice here says they did the work 10 Feb", set: {repaired_on: "10 Feb"}}
  - {system: "Repaired 10 Feb. Lodge it?", state: {road: Whalley Road, bill: "£265", repaired_on: "10 Feb", hit_on: "6 Feb", parts: [tyre, wheel], photos: "yes"}, user: "Aye, get it in", did: [affirm]}
  - {system: "Lodged as HC-3317.", user: "Champion, ta", did: [thank]}
  - {user: "I was turned down in March and I do not accept that decision. I also want to see when the road was last checked.", did: [appeal, request_inspection_log]}
  - {asked: road, user: "The claim concerned the B4027.", set: {road: the B4027}}
  - {asked: hit_on, state: {road: the B4027}, user: "14 January", set: {hit_on: "14 January"}}
  - {asked: repaired_on, state: {road: the B4027, hit_on: "14 January"}, user: "That very afternoon.", take: {repaired_on: "14 January"}}
  - {asked: photos, state: {road: the B4027, hit_on: "14 January", repaired_on: "14 January"}, user: "It had been filled in by the time I returned with a camera.", set: {photos: "no"}}
  - {system: "An appeal for the B4027, 14 January, without photos. Lodge it?", state: {road: the B4027, hit_on: "14 January", repaired_on: "14 January", photos: "no"}, user: "Provided that a different officer looks at it."}
  - {system: "A different officer always does. Lodge it?", state: {road: the B4027, hit_on: "14 January", repaired_on: "14 January", photos: "no"}, user: "Then yes. Good afternoon to you, and goodbye.", did: [affirm, goodbye]}
  - {user: "sent u all the paperwork 8 wks ago n not heard a peep", did: [chase_claim]}
  - {asked: road, user: "i live on ash grove but it happend on ferry lane", set: {road: ferry lane}}
  - {asked: hit_on, state: {road: ferry lane}, user: "lemme scroll back thru my pics"}
  - {system: "Of course. When did you hit it?", asked: hit_on, state: {road: ferry lane}, user: "3rd april, sorted 5th april, £410", set: {hit_on: "3rd april", repaired_on: "5th april", bill: "£410"}}
  - {system: "Found it: exhaust and bumper, hit 3rd April, repaired 5th April. Is that right?", state: {road: ferry lane, hit_on: "3rd april", repaired_on: "5th april", bill: "£410", parts: [exhaust, bumper]}, user: "no take the bumper off, that scuff was already there", remove: {parts: [bumper]}, did: [negate]}
  - {system: "Exhaust only. A decision is due on Friday.", user: "bout time. cya", did: [goodbye]}
---
task: Apply for a home energy upgrade rebate
slots:
  - {name: upgrade, about: equipment that was installed, values: [heat pump, water heater, attic insulation, windows, induction range, smart thermostat, ceiling fan, air purifier, dehumidifier, clothes dryer, battery storage], ask: "What did you install?"}
  - {name: equipment_cost, about: price of the equipment alone, type: money, ask: "What did the equipment cost?"}
  - {name: labor_cost, about: what the installer charged for the work, type: money, ask: "And the labor?"}
  - {name: installer, about: company that did the work, ask: "Who installed it?"}
  - {name: primary_home, about: whether it is the applicant's main residence, values: ["yes", "no"], ask: "Is this your primary home?"}
actions:
  - {name: ask_amount, about: wants to know the size of the rebate}
  - {name: ask_deadline, about: wants to know the last date to apply}
  - {name: ask_stacking, about: asks about combining this with other incentives}
turns:
  - {user: "We had a bunch of that fluffy pink stuff blown in under the roof by Snug Brothers and they said there's a rebate", set: {upgrade: attic insulation, installer: Snug Brothers}}
  - {asked: equipment_cost, state: {upgrade: attic insulation, installer: Snug Brothers}, user: "So the guys' time came to $700 and the material itself was $1,150", set: {labor_cost: "$700", equipment_cost: "$1,150"}}
  - {asked: primary_home, state: {upgrade: attic insulation, installer: Snug Brothers, labor_cost: "$700", equipment_cost: "$1,150"}, user: "Thirty-one years and we've hardly spent a night anywhere else", set: {primary_home: "yes"}}
  - {system: "Attic insulation, $1,150 plus $700 labor, Snug Brothers. Submit?", state: {upgrade: attic insulation, installer: Snug Brothers, labor_cost: "$700", equipment_cost: "$1,150", primary_home: "yes"}, user: "Oh, I left out their second visit. The seven hundred is really $820", set: {labor_cost: "$820"}}
  - {system: "$1,150 plus $820 labor. Submit?", state: {upgrade: attic insulation, installer: Snug Brothers, labor_cost: "$820", equipment_cost: "$1,150", primary_home: "yes"}, user: "Sounds good so long as I can still take the federal credit too. Can I?", did: [ask_stacking]}
  - {system: "You can. Submit?", state: {upgrade: attic insulation, installer: Snug Brothers, labor_cost: "$820", equipment_cost: "$1,150", primary_home: "yes"}, user: "Then fire away", did: [affirm]}
  - {system: "Submitted.", user: "You've made this painless, I'm grateful", did: [thank]}
  - {user: "heat pump. how much do i get and how long have i got", set: {upgrade: heat pump}, did: [ask_amount, ask_deadline]}
  - {system: "Up to $2,000, until December 31. What did the equipment cost?", asked: equipment_cost, state: {upgrade: heat pump}, user: "5400", set: {equipment_cost: "5400"}}
  - {asked: labor_cost, state: {upgrade: heat pump, equipment_cost: "5400"}, user: "2100", set: {labor_cost: "2100"}}
  - {asked: installer, state: {upgrade: heat pump, equipment_cost: "5400", labor_cost: "2100"}, user: "got a quote from Arctic Air but went w Delmar HVAC", set: {installer: Delmar HVAC}}
  - {asked: primary_home, state: {upgrade: heat pump, equipment_cost: "5400", labor_cost: "2100", installer: Delmar HVAC}, user: "we're only up there a few weekends a year", set: {primary_home: "no"}}
  - {system: "Heat pump, 5400 plus 2100 labor, second home. Submit?", state: {upgrade: heat pump, equipment_cost: "5400", labor_cost: "2100", installer: Delmar HVAC, primary_home: "no"}, user: "no, unit was 5650", set: {equipment_cost: "5650"}, did: [negate]}
  - {system: "5650 plus 2100. Submit?", state: {upgrade: heat pump, equipment_cost: "5650", labor_cost: "2100", installer: Delmar HVAC, primary_home: "no"}, user: "y", did: [affirm]}
  - {user: "hello yes i'm calling about the uh the rebate thing"}
  - {asked: upgrade, user: "well a new dishwasher"}
  - {system: "Dishwashers don't qualify. Did you install anything else?", asked: upgrade, user: "oh there's the stove that works with magnets that was nine hundred dollars", set: {upgrade: induction range, equipment_cost: nine hundred dollars}}
  - {asked: labor_cost, state: {upgrade: induction range, equipment_cost: nine hundred dollars}, user: "gosh i'd have to dig out the invoice"}
  - {system: "I can hold the application until you find it.", state: {upgrade: induction range, equipment_cost: nine hundred dollars}, user: "okay and scratch that price too i might be thinking of the fridge", clear: [equipment_cost]}
  - {system: "Cleared. Come back when you have the invoice.", user: "will do thank you now buh bye", did: [thank, goodbye]}
---
task: State unclaimed property office
slots:
  - {name: current_surname, about: last name the claimant uses now, ask: "What is your last name?"}
  - {name: former_surname, about: an earlier last name the property may be under, ask: "Any former last name?"}
  - {name: current_city, about: where the claimant lives now, ask: "What city do you live in?"}
  - {name: former_city, about: where the claimant lived before, ask: "Where did you live before?"}
  - {name: claiming_as, about: claimant's relation to the property, values: [owner, heir, business, guardian], ask: "Are you claiming as owner, heir, business or guardian?"}
  - {name: property_id, about: ID from the notice letter}
goals:
  - {name: search_property, about: find out whether the state holds anything for the user}
  - {name: file_claim, about: claim property that has been found}
actions:
  - {name: ask_if_genuine, about: user doubts that the service or letter is real}
  - {name: ask_documents, about: user asks what proof is needed}
turns:
  - {user: "My neighbor found $300 through you, so I wondered if there's anything with my name on it", did: [search_property]}
  - {asked: current_surname, user: "I was a Delgado until I married, now it's Whitcomb", set: {former_surname: Delgado, current_surname: Whitcomb}}
  - {asked: current_city, state: {former_surname: Delgado, current_surname: Whitcomb}, user: "We moved to Dayton from Toledo", set: {current_city: Dayton, former_city: Toledo}}
  - {system: "I found an uncashed refund, ID P-55018. Do you want to claim it?", state: {former_surname: Delgado, current_surname: Whitcomb, current_city: Dayton, former_city: Toledo}, user: "Well, how do I know you're not some outfit after my details?", did: [ask_if_genuine]}
  - {system: "We're the state treasury, and claiming is free. Are you claiming as owner, heir, business or guardian?", asked: claiming_as, state: {former_surname: Delgado, current_surname: Whitcomb, current_city: Dayton, former_city: Toledo}, user: "It's my very own money", set: {claiming_as: owner}}
  - {system: "Whitcomb, formerly Delgado, of Dayton, formerly Toledo. Correct?", state: {former_surname: Delgado, current_surname: Whitcomb, current_city: Dayton, former_city: Toledo, claiming_as: owner}, user: "There's an e on the end, Whitcombe", set: {current_surname: Whitcombe}}
  - {system: "Whitcombe. Correct now?", state: {former_surname: Delgado, current_surname: Whitcombe, current_city: Dayton, former_city: Toledo, claiming_as: owner}, user: "To the letter", did: [affirm]}
  - {system: "All recorded.", user: "Bless your heart for helping", did: [thank]}
  - {user: "got letter P-70233, want to collect. it was my late dads and he left me everything", set: {property_id: P-70233, claiming_as: heir}, did: [file_claim]}
  - {asked: current_surname, state: {property_id: P-70233, claiming_as: heir}, user: "novak", set: {current_surname: novak}}
  - {asked: current_city, state: {property_id: P-70233, claiming_as: heir, current_surname: novak}, user: "akron. do i gotta dig up his death certificate or what", set: {current_city: akron}, did: [ask_documents]}
  - {system: "Yes, and your ID. Where did you live before?", asked: former_city, state: {property_id: P-70233, claiming_as: heir, current_surname: novak, current_city: akron}, user: "canton", set: {former_city: canton}}
  - {system: "Novak, heir, of Akron, formerly Canton. File the claim?", state: {property_id: P-70233, claiming_as: heir, current_surname: novak, current_city: akron, former_city: canton}, user: "no wait akron is just work, home is stow", set: {current_city: stow}, did: [negate]}
  - {system: "Stow, formerly Canton. File the claim?", state: {property_id: P-70233, claiming_as: heir, current_surname: novak, current_city: stow, former_city: canton}, user: "do it", did: [affirm]}
  - {system: "Filed.", user: "cool now check if theres anything else sitting there for me", did: [search_property]}
  - {user: "Please I want to make a search.", did: [search_property]}
  - {asked: current_surname, user: "My family name is Haddad.", set: {current_surname: Haddad}}
  - {asked: current_city, state: {current_surname: Haddad}, user: "Before I was in Parma. New address I must look, wait please.", set: {former_city: Parma}}
  - {asked: current_city, state: {current_surname: Haddad, former_city: Parma}, user: "Also where I can renew my passport?", did: [off_topic]}
  - {system: "I can't help with passports. What city do you live in?", asked: current_city, state: {current_surname: Haddad, former_city: Parma}, user: "I come back tomorrow. Good night.", did: [goodbye]}
---
task: Claim for a garment ruined or lost by a dry cleaning chain
slots:
  - {name: ticket, about: ticket no., ask: "Ticket number?"}
  - {name: garment, about: item, ask: "Which item?"}
  - {name: problem, about: what went wrong, values: [shrunk, stained, torn, colour ran, lost, scorched], ask: "What went wrong?"}
  - {name: dropped, about: drop-off day, ask: "When did you bring it in?"}
  - {name: collected, about: collection day, ask: "When did you come for it?"}
  - {name: remedy, about: remedy wanted, values: [repair, cash, store credit], ask: "Repair, cash or store credit?"}
actions:
  - {name: escalate, about: wants the branch manager}
  - {name: ask_valuation, about: asks how the item's worth is decided}
turns:
  - {user: "My cashmere jumper has come back small enough for a toddler.", set: {garment: cashmere jumper, problem: shrunk}}
  - {asked: ticket, state: {garment: cashmere jumper, problem: shrunk}, user: "D4418", set: {ticket: D4418}}
  - {asked: dropped, state: {garment: cashmere jumper, problem: shrunk, ticket: D4418}, user: "I fetched it on Friday, having left it on Monday.", set: {collected: Friday, dropped: Monday}}
  - {asked: remedy, state: {garment: cashmere jumper, problem: shrunk, ticket: D4418, collected: Friday, dropped: Monday}, user: "Certainly not credit, I shan't be back. I want the money. Will you go by what I paid for it?", set: {remedy: cash}, did: [ask_valuation]}
  - {system: "Price less wear. Shrunk jumper, in Monday, out Friday, cash. Submit?", state: {garment: cashmere jumper, problem: shrunk, ticket: D4418, collected: Friday, dropped: Monday, remedy: cash}, user: "No, you were shut on Monday. It was Tuesday.", set: {dropped: Tuesday}, did: [negate]}
  - {system: "In Tuesday, out Friday. Submit?", state: {garment: cashmere jumper, problem: shrunk, ticket: D4418, collected: Friday, dropped: Tuesday, remedy: cash}, user: "Quite so.", did: [affirm]}
  - {system: "Submitted. We'll write within five days.", user: "See that you do. Good day.", did: [goodbye]}
  - {user: "yo theres a brown iron shaped burn on my blazer, ticket K902", set: {problem: scorched, garment: blazer, ticket: K902}}
  - {asked: dropped, state: {problem: scorched, garment: blazer, ticket: K902}, user: "weds", set: {dropped: weds}}
  - {asked: collected, state: {problem: scorched, garment: blazer, ticket: K902, dropped: weds}, user: "same day, paid for express", take: {collected: weds}}
  - {asked: remedy, state: {problem: scorched, garment: blazer, ticket: K902, dropped: weds, collected: weds}, user: "not fussed just sort it", set: {remedy: dontcare}}
  - {system: "Scorched blazer, ticket K902, in and out Wednesday. Submit?", state: {problem: scorched, garment: blazer, ticket: K902, dropped: weds, collected: weds, remedy: dontcare}, user: "actually i didnt go get it til thurs", set: {collected: thurs}}
  - {system: "In Wednesday, out Thursday. Submit?", state: {problem: scorched, garment: blazer, ticket: K902, dropped: weds, collected: thurs, remedy: dontcare}, user: "yh safe cheers", did: [affirm, thank]}
  - {user: "Good evening, I am having one complaint regarding your Station Road branch"}
  - {asked: garment, user: "The trousers came fine, issue is with my silk saree", set: {garment: silk saree}}
  - {asked: problem, state: {garment: silk saree}, user: "Red from the border has spread into the cream portion", set: {problem: colour ran}}
  - {asked: ticket, state: {garment: silk saree, problem: colour ran}, user: "Just two minutes, it is in my other handbag"}
  - {system: "Of course. Ticket number?", asked: ticket, state: {garment: silk saree, problem: colour ran}, user: "M2276, given 4th July and taken back 8th July", set: {ticket: M2276, dropped: "4th July", collected: "8th July"}}
  - {asked: remedy, state: {garment: silk saree, problem: colour ran, ticket: M2276, dropped: "4th July", collected: "8th July"}, user: "First I will speak to whoever is running that shop", did: [escalate]}
  - {system: "She will ring you today.", user: "Thanks for doing the needful", did: [thank]}
---
task: Compensation for livestock killed by wolves or other protected predators
slots:
  - {name: animal, about: kind of livestock that was attacked, values: [sheep, cattle, goats, horses, poultry], ask: "What kind of livestock?"}
  - {name: killed, about: number of animals found dead, type: integer, ask: "How many were killed?"}
  - {name: injured, about: number of animals hurt but alive, type: integer, ask: "How many were injured?"}
  - {name: pasture, about: name or description of the place of the attack, ask: "Where did it happen?"}
  - {name: fenced, about: whether the stock were behind a working fence, values: ["yes", "no"], ask: "Were they fenced in?"}
  - {name: carcass_kept, about: whether the remains are still there for an investigator to see, values: ["yes", "no"], ask: "Are the carcasses still there?"}
actions:
  - {name: request_investigator, about: the rancher wants an officer to come out}
  - {name: ask_rate, about: the rancher asks what is paid per animal}
  - {name: ask_deterrents, about: the rancher asks for help preventing further attacks}
turns:
  - {user: "Wolves got into the ewes last night. 5 chewed up but walking, 3 dead", set: {animal: sheep, injured: "5", killed: "3"}}
  - {asked: pasture, state: {animal: sheep, injured: "5", killed: "3"}, user: "Down in Miller Bottom", set: {pasture: Miller Bottom}}
  - {asked: fenced, state: {animal: sheep, injured: "5", killed: "3", pasture: Miller Bottom}, user: "Five strands of hot wire and they still dug under", set: {fenced: "yes"}}
  - {asked: carcass_kept, state: {animal: sheep, injured: "5", killed: "3", pasture: Miller Bottom, fenced: "yes"}, user: "Laying where they fell under a tarp. Somebody better come look before the birds do", set: {carcass_kept: "yes"}, did: [request_investigator]}
  - {system: "An officer is coming. Sheep, 3 killed, 5 injured, Miller Bottom. File it?", state: {animal: sheep, injured: "5", killed: "3", pasture: Miller Bottom, fenced: "yes", carcass_kept: "yes"}, user: "Boy just found another body in the creek, so 4", set: {killed: "4"}}
  - {system: "4 killed, 5 injured. File it?", state: {animal: sheep, injured: "5", killed: "4", pasture: Miller Bottom, fenced: "yes", carcass_kept: "yes"}, user: "That's about the sorry size of it, go ahead", did: [affirm]}
  - {system: "Filed.", user: "Fine. What's a head fetch from you folks, and how do I keep them from coming back?", did: [ask_rate, ask_deterrents]}
  - {system: "Market value, and we lend lights and flagging.", user: "Obliged to you", did: [thank]}
  - {user: "bear attack on my animals, i want the compensation"}
  - {asked: animal, user: "goats", set: {animal: goats}}
  - {asked: killed, state: {animal: goats}, user: "from herd of 60 i lose 2", set: {killed: "2"}}
  - {asked: injured, state: {animal: goats, killed: "2"}, user: "1", set: {injured: "1"}}
  - {asked: fenced, state: {animal: goats, killed: "2", injured: "1"}, user: "they walk free on the mountain all summer", set: {fenced: "no"}}
  - {asked: carcass_kept, state: {animal: goats, killed: "2", injured: "1", fenced: "no"}, user: "no, i buried", set: {carcass_kept: "no"}}
  - {system: "Goats, 2 killed, 1 injured, unfenced. File it?", state: {animal: goats, killed: "2", injured: "1", fenced: "no", carcass_kept: "no"}, user: "no, with wounds are 3, i see now", set: {injured: "3"}, did: [negate]}
  - {system: "2 killed, 3 injured. File it?", state: {animal: goats, killed: "2", injured: "3", fenced: "no", carcass_kept: "no"}, user: "ok but only after the vet comes"}
  - {user: "A cougar has mauled two of our alpacas in the north paddock. Both survived.", set: {injured: two, pasture: the north paddock}}
  - {asked: animal, state: {injured: two, pasture: the north paddock}, user: "Alpacas, as I said."}
  - {system: "I'm sorry, alpacas aren't covered. Shall I send you the hardship fund's details?", state: {injured: two, pasture: the north paddock}, user: "Don't trouble yourself.", did: [negate]}
  - {system: "I hope they recover.", user: "Thanks anyway. I'd best get back to them, bye.", did: [thank, goodbye]}
---
task: Claim juror expenses
slots:
  - {name: juror_number, about: number on the summons, ask: "What is your juror number?"}
  - {name: full_days, about: whole days at court, type: integer, ask: "How many full days did you attend?"}
  - {name: half_days, about: days released by lunchtime, type: integer, ask: "How many half days?"}
  - {name: travel, about: how the juror got to court, values: [car, bicycle, motorbike, public transport, on foot], ask: "How did you travel?"}
  - {name: lost_pay, about: whether earnings were lost, values: ["yes", "no"], ask: "Did you lose any pay?"}
actions:
  - {name: ask_childcare, about: asks about reclaiming the cost of minding children}
  - {name: ask_meal_allowance, about: asks about money for food}
  - {name: request_attendance_letter, about: wants proof of having served}
turns:
  - {user: "Just finished jury service, 2 half days and 8 full ones, number's 660418", set: {half_days: "2", full_days: "8", juror_number: "660418"}}
  - {asked: travel, state: {half_days: "2", full_days: "8", juror_number: "660418"}, user: "Pedalled in, rain or shine", set: {travel: bicycle}}
  - {asked: lost_pay, state: {half_days: "2", full_days: "8", juror_number: "660418", travel: bicycle}, user: "I'm a self-employed plasterer, if I'm not on site nothing comes in", set: {lost_pay: "yes"}}
  - {system: "8 full days, 2 half days, bicycle, with lost pay. Send the claim?", state: {half_days: "2", full_days: "8", juror_number: "660418", travel: bicycle, lost_pay: "yes"}, user: "Forgot the morning we got sent home early, so 3 of those", set: {half_days: "3"}}
  - {system: "8 full and 3 half days. Send the claim?", state: {half_days: "3", full_days: "8", juror_number: "660418", travel: bicycle, lost_pay: "yes"}, user: "Bob on", did: [affirm]}
  - {system: "Sent.", user: "Great, what about all the sandwiches I bought?", did: [ask_meal_allowance]}
  - {system: "£5.71 a day is added automatically.", user: "Nice one, ta-ra", did: [thank, goodbye]}
  - {user: "Dear Sir or Madam, I wish to recover my expenses."}
  - {asked: juror_number, user: "I sat in Court 4. My number is 713025.", set: {juror_number: "713025"}}
  - {asked: full_days, state: {juror_number: "713025"}, user: "Five.", set: {full_days: Five}}
  - {asked: half_days, state: {juror_number: "713025", full_days: Five}, user: "One.", set: {half_days: One}}
  - {asked: travel, state: {juror_number: "713025", full_days: Five, half_days: One}, user: "I left the car at home and walked.", set: {travel: on foot}}
  - {asked: lost_pay, state: {juror_number: "713025", full_days: Five, half_days: One, travel: on foot}, user: "My firm paid my salary throughout, though they do want something showing I was really there.", set: {lost_pay: "no"}, did: [request_attendance_letter]}
  - {system: "I'll post a letter. Five full days, one half, on foot. Send the claim?", state: {juror_number: "713025", full_days: Five, half_days: One, travel: on foot, lost_pay: "no"}, user: "No, my diary shows six where I said five.", set: {full_days: six}, did: [negate]}
  - {system: "Six full days, one half. Send the claim?", state: {juror_number: "713025", full_days: six, half_days: One, travel: on foot, lost_pay: "no"}, user: "Kindly proceed.", did: [affirm]}
  - {user: "had to put the twins in nursery for the trial can i get that back", did: [ask_childcare]}
  - {system: "Yes, with receipts. What is your juror number?", asked: juror_number, user: "erm its on the fridge hang on"}
  - {system: "No problem. What is your juror number?", asked: juror_number, user: "590771. drove, 4 mornings only + 10 all day", set: {juror_number: "590771", travel: car, half_days: "4", full_days: "10"}}
  - {asked: lost_pay, state: {juror_number: "590771", travel: car, half_days: "4", full_days: "10"}, user: "dunno til payday"}
  - {system: "I'll keep the claim open until then.", user: "kk speak soon x", did: [goodbye]}
---
task: Weekly unemployment benefit certification
slots:
  - {name: able_to_work, about: "Was the claimant fit and free to work all week?", values: ["yes", "no"], ask: "Were you able and available to work?"}
  - {name: refused_work, about: "Did the claimant turn down a job offer?", values: ["yes", "no"], ask: "Did you refuse any work?"}
  - {name: hours, about: "Hours worked in the week", type: number, ask: "How many hours did you work?"}
  - {name: gross_pay, about: "Earnings before deductions", type: money, ask: "What did you earn before tax?"}
  - {name: employers, about: "Employers the claimant applied to", many: true, ask: "Which employers did you contact?"}
goals:
  - {name: certify_week, about: "File the weekly claim"}
  - {name: close_claim, about: "Stop benefits because the claimant is back in work"}
  - {name: missing_payment, about: "Report a payment that has not arrived"}
actions:
  - {name: ask_weeks_left, about: "Ask how much benefit remains"}
  - {name: ask_training, about: "Ask about retraining courses"}
turns:
  - {user: "doing my weekly. made $96 for 6 hrs of temp work", set: {gross_pay: "$96", hours: "6 hrs"}, did: [certify_week]}
  - {asked: able_to_work, state: {gross_pay: "$96", hours: "6 hrs"}, user: "healthy as a horse n sitting by the phone every day", set: {able_to_work: "yes"}}
  - {asked: refused_work, state: {gross_pay: "$96", hours: "6 hrs", able_to_work: "yes"}, user: "id have to get offered some first", set: {refused_work: "no"}}
  - {asked: employers, state: {gross_pay: "$96", hours: "6 hrs", able_to_work: "yes", refused_work: "no"}, user: "Brightway Foods, Kemp Steel and Alder Freight", add: {employers: [Brightway Foods, Kemp Steel, Alder Freight]}}
  - {system: "Available, no refusals, 6 hours, $96, three employers. Certify?", state: {gross_pay: "$96", hours: "6 hrs", able_to_work: "yes", refused_work: "no", employers: [Brightway Foods, Kemp Steel, Alder Freight]}, user: "kemp was the week before, this week it was Rudd Paving", add: {employers: [Rudd Paving]}, remove: {employers: [Kemp Steel]}}
  - {system: "Brightway Foods, Alder Freight, Rudd Paving. Certify?", state: {gross_pay: "$96", hours: "6 hrs", able_to_work: "yes", refused_work: "no", employers: [Brightway Foods, Alder Freight, Rudd Paving]}, user: "yessir", did: [affirm]}
  - {system: "Certified.", user: "ok how long til this runs dry? and do yall pay for welding school", did: [ask_weeks_left, ask_training]}
  - {system: "Nine weeks, and yes, through the career center.", user: "good lookin out", did: [thank]}
  - {user: "I would like to certify for last week.", did: [certify_week]}
  - {asked: able_to_work, user: "Yes.", set: {able_to_work: "yes"}}
  - {asked: refused_work, state: {able_to_work: "yes"}, user: "A warehouse offered me nights and I told them I'd pass.", set: {refused_work: "yes"}}
  - {asked: hours, state: {able_to_work: "yes", refused_work: "yes"}, user: "12", set: {hours: "12"}}
  - {asked: gross_pay, state: {able_to_work: "yes", refused_work: "yes", hours: "12"}, user: "I took home $171 out of $204.", set: {gross_pay: "$204"}}
  - {system: "Available all week, one refusal, 12 hours, $204. Certify?", state: {able_to_work: "yes", refused_work: "yes", hours: "12", gross_pay: "$204"}, user: "No. To be honest, I was in bed with flu from Wednesday on.", set: {able_to_work: "no"}, did: [negate]}
  - {system: "Not available all week, one refusal. Certify?", state: {able_to_work: "no", refused_work: "yes", hours: "12", gross_pay: "$204"}, user: "I suppose that's right, but let me reread it."}
  - {system: "Take your time. Certify?", state: {able_to_work: "no", refused_work: "yes", hours: "12", gross_pay: "$204"}, user: "All true. Thank you.", did: [affirm, thank]}
  - {user: "yeah so it's thursday and there's still nothing from you and rent's due", did: [missing_payment]}
  - {system: "Two questions were left blank. Were you able and available to work?", asked: able_to_work, user: "oh um yes i was available and no i didn't turn anything down", set: {able_to_work: "yes", refused_work: "no"}}
  - {system: "The payment is released.", state: {able_to_work: "yes", refused_work: "no"}, user: "awesome and uh that'll be my last one i start full time monday", did: [close_claim]}
  - {system: "Congratulations. Your claim is closed.", user: "all righty take it easy", did: [goodbye]}
---
task: Settlement administrator for a class action over faulty blenders
slots:
  - {name: notice_id, about: code printed on the postcard notice, ask: "What is your notice ID?"}
  - {name: first_name, about: claimant's first name, ask: "First name?"}
  - {name: last_name, about: claimant's last name, ask: "Last name?"}
  - {name: units, about: blenders bought, values: ["1", "2", "3", "4", "5"], ask: "How many did you buy?"}
  - {name: proof, about: has proof of purchase, values: ["yes", "no"], ask: "Do you have proof of purchase?"}
  - {name: email, about: address for updates, type: email, ask: "Email address?"}
goals:
  - {name: submit_claim, about: take a share of the settlement}
  - {name: opt_out, about: leave the class and keep the right to sue}
actions:
  - {name: ask_share, about: how much each claimant receives}
  - {name: ask_lawyer_fees, about: whether the user must pay the attorneys}
turns:
  - {user: "Got your postcard, BL-40917, and I'd like my piece of the pie", set: {notice_id: BL-40917}, did: [submit_claim]}
  - {asked: first_name, state: {notice_id: BL-40917}, user: "Loretta Vance", set: {first_name: Loretta, last_name: Vance}}
  - {asked: units, state: {notice_id: BL-40917, first_name: Loretta, last_name: Vance}, user: "One for me and one for each of my two girls", set: {units: "3"}}
  - {asked: proof, state: {notice_id: BL-40917, first_name: Loretta, last_name: Vance, units: "3"}, user: "The order confirmations are all still in my inbox", set: {proof: "yes"}}
  - {asked: email, state: {notice_id: BL-40917, first_name: Loretta, last_name: Vance, units: "3", proof: "yes"}, user: "lvance@example.com. No attorney's going to send me a bill, is he?", set: {email: lvance@example.com}, did: [ask_lawyer_fees]}
  - {system: "No. Loretta Vance, 3 blenders, with proof. Submit?", state: {notice_id: BL-40917, first_name: Loretta, last_name: Vance, units: "3", proof: "yes", email: lvance@example.com}, user: "Better make it Pruitt, I went back to that after the divorce", set: {last_name: Pruitt}}
  - {system: "Loretta Pruitt. Submit?", state: {notice_id: BL-40917, first_name: Loretta, last_name: Pruitt, units: "3", proof: "yes", email: lvance@example.com}, user: "Send it on its way", did: [affirm]}
  - {system: "Your claim is in.", user: "Toodle-oo", did: [goodbye]}
  - {user: "I intend to bring my own action, so count me out of this one.", did: [opt_out]}
  - {asked: notice_id, user: "BL-11852", set: {notice_id: BL-11852}}
  - {asked: first_name, state: {notice_id: BL-11852}, user: "Surname Ito, given name Kenji.", set: {last_name: Ito, first_name: Kenji}}
  - {system: "Exclude Kenji Ito from the settlement? You would receive nothing from it.", state: {notice_id: BL-11852, last_name: Ito, first_name: Kenji}, user: "Right. And what would I be giving up, in dollars?", did: [ask_share]}
  - {system: "About $35 a blender. Exclude you?", state: {notice_id: BL-11852, last_name: Ito, first_name: Kenji}, user: "Yes. I appreciate the candor.", did: [affirm, thank]}
  - {user: "claim pls. sam ortiz, 1 blender, no reciept", set: {first_name: sam, last_name: ortiz, units: "1", proof: "no"}, did: [submit_claim]}
  - {asked: notice_id, state: {first_name: sam, last_name: ortiz, units: "1", proof: "no"}, user: "uhh might be in the recycling, sec"}
  - {system: "I'll wait. What is your notice ID?", asked: notice_id, state: {first_name: sam, last_name: ortiz, units: "1", proof: "no"}, user: "the one on my claim card is bl-77310", set: {notice_id: bl-77310}}
  - {asked: email, state: {first_name: sam, last_name: ortiz, units: "1", proof: "no", notice_id: bl-77310}, user: "sortiz@example.com", set: {email: sortiz@example.com}}
  - {system: "Sam Ortiz, 1 blender, no proof. Submit?", state: {first_name: sam, last_name: ortiz, units: "1", proof: "no", notice_id: bl-77310, email: sortiz@example.com}, user: "no put samantha so it matches my id", set: {first_name: samantha}, did: [negate]}
  - {system: "Samantha Ortiz. Submit?", state: {first_name: samantha, last_name: ortiz, units: "1", proof: "no", notice_id: bl-77310, email: sortiz@example.com}, user: "mhm", did: [affirm]}
  - {system: "Your claim is in.", user: "tysm", did: [thank]}
---
task: Dispute deductions from a tenancy deposit
slots:
  - {name: deposit, about: the whole sum lodged at the start of the tenancy, ask: "How much was the deposit?"}
  - {name: withheld, about: the part that the landlord wants to keep, ask: "How much is being withheld?"}
  - {name: reason, about: the landlord's main ground for keeping it, values: [cleaning, damage, redecoration, gardening, unpaid rent, missing items], ask: "What is the landlord's reason?"}
  - {name: moved_in, about: start of the tenancy, ask: "When did you move in?"}
  - {name: moved_out, about: end of the tenancy, ask: "When did you move out?"}
  - {name: inventory, about: whether a check-in inventory was signed, values: ["yes", "no"], ask: "Did you sign an inventory?"}
actions:
  - {name: upload_evidence, about: tenant wants to hand in photos or documents}
  - {name: ask_if_binding, about: tenant asks whether the adjudicator's decision is final}
  - {name: drop_dispute, about: tenant abandons the dispute}
turns:
  - {user: "landlord's keeping £350 of my £900 cos apparently the oven was greasy", set: {withheld: "£350", deposit: "£900", reason: cleaning}}
  - {asked: moved_in, state: {withheld: "£350", deposit: "£900", reason: cleaning}, user: "was there sept 2022 thru june 2024", set: {moved_in: sept 2022, moved_out: june 2024}}
  - {asked: inventory, state: {withheld: "£350", deposit: "£900", reason: cleaning, moved_in: sept 2022, moved_out: june 2024}, user: "he literally just chucked us the keys, zero paperwork", set: {inventory: "no"}}
  - {system: "£350 of £900 for cleaning, no inventory. Open the dispute?", state: {withheld: "£350", deposit: "£900", reason: cleaning, moved_in: sept 2022, moved_out: june 2024, inventory: "no"}, user: "omg he's just texted, he wants £420 now", set: {withheld: "£420"}}
  - {system: "£420 of £900. Open the dispute?", state: {withheld: "£420", deposit: "£900", reason: cleaning, moved_in: sept 2022, moved_out: june 2024, inventory: "no"}, user: "100%", did: [affirm]}
  - {system: "Opened as DP-6604.", user: "ace. ive got a vid of it sparkling, where do i stick that", did: [upload_evidence]}
  - {system: "Use the link I've just sent.", user: "legend", did: [thank]}
  - {user: "Hello, I have problem to get my deposit back"}
  - {asked: deposit, user: "Rent was 800 per month, deposit 1200", set: {deposit: "1200"}}
  - {asked: withheld, state: {deposit: "1200"}, user: "All of it", take: {withheld: "1200"}}
  - {asked: reason, state: {deposit: "1200", withheld: "1200"}, user: "She says all walls must be painted again", set: {reason: redecoration}}
  - {asked: moved_in, state: {deposit: "1200", withheld: "1200", reason: redecoration}, user: "1 March 2021", set: {moved_in: "1 March 2021"}}
  - {asked: moved_out, state: {deposit: "1200", withheld: "1200", reason: redecoration, moved_in: "1 March 2021"}, user: "30 April 2024. If I lose, I can still go to court after?", set: {moved_out: "30 April 2024"}, did: [ask_if_binding]}
  - {system: "No, the decision is final. 1200 withheld, 1 March 2021 to 30 April 2024. Open the dispute?", state: {deposit: "1200", withheld: "1200", reason: redecoration, moved_in: "1 March 2021", moved_out: "30 April 2024"}, user: "No, sorry, keys I gave back 2 May 2024", set: {moved_out: "2 May 2024"}, did: [negate]}
  - {system: "Until 2 May 2024. Open the dispute?", state: {deposit: "1200", withheld: "1200", reason: redecoration, moved_in: "1 March 2021", moved_out: "2 May 2024"}, user: "I think yes but I ask my husband tonight"}
  - {user: "The agent proposes to retain £60. I'd need to look up the original total.", set: {withheld: "£60"}}
  - {asked: reason, state: {withheld: "£60"}, user: "An admin charge, whatever that may be."}
  - {system: "That isn't a ground I can list. Did you sign an inventory?", asked: inventory, state: {withheld: "£60"}, user: "I did.", set: {inventory: "yes"}}
  - {asked: moved_in, state: {withheld: "£60", inventory: "yes"}, user: "Do you know, life's too short. Let them have it.", did: [drop_dispute]}
  - {system: "I've closed the case.", user: "Thanks for your time, cheerio.", did: [thank, goodbye]}
