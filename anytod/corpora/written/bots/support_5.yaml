task: Service an existing whole life policy
slots:
  - {name: policy_no, about: policy number, ask: "What's the policy number?"}
  - {name: primary_beneficiary, about: who is paid on the insured's death, ask: "Who should be the primary beneficiary?"}
  - {name: contingent_beneficiary, about: who is paid if the primary has died first, ask: "And the contingent beneficiary?"}
  - {name: irrevocable, about: whether the choice is locked so that it can never be changed alone, values: ["yes", "no"], ask: "Should the designation be irrevocable?"}
  - {name: loan_amount, about: sum to borrow against the policy, type: money, ask: "How much would you like to borrow?"}
goals:
  - {name: change_beneficiary, about: name different beneficiaries}
  - {name: policy_loan, about: borrow against the policy}
  - {name: surrender, about: cash the policy in and end the cover}
  - {name: reinstate, about: revive a lapsed policy}
actions:
  - {name: ask_cash_value, about: asks what the policy is worth today}
  - {name: ask_tax, about: asks about tax consequences}
turns:
  - {user: "I remarried. The money should go to Carla Voss, and to Ethan Voss only if she's gone before me.", set: {primary_beneficiary: Carla Voss, contingent_beneficiary: Ethan Voss}, did: [change_beneficiary]}
  - {asked: policy_no, state: {primary_beneficiary: Carla Voss, contingent_beneficiary: Ethan Voss}, user: "WL-4409127", set: {policy_no: WL-4409127}}
  - {asked: irrevocable, state: {policy_no: WL-4409127, primary_beneficiary: Carla Voss, contingent_beneficiary: Ethan Voss}, user: "I've been divorced twice, I'd like to keep my options open.", set: {irrevocable: "no"}}
  - {system: "Primary Carla Voss, contingent Ethan Voss. Record it?", state: {primary_beneficiary: Carla Voss, contingent_beneficiary: Ethan Voss, irrevocable: "no"}, user: "The boy's only twelve. Put Diane Roth as the backup.", set: {contingent_beneficiary: Diane Roth}}
  - {system: "Primary Carla Voss, contingent Diane Roth. Record it?", state: {primary_beneficiary: Carla Voss, contingent_beneficiary: Diane Roth}, user: "That's how I want it.", did: [affirm]}
  - {system: "Recorded.", user: "Okay, and how much has built up in there by now?", did: [ask_cash_value]}
  - {system: "$31,200.", user: "Good to know. So long.", did: [goodbye]}
  - {user: "i want out, send me whatever its worth. policy 88120043", set: {policy_no: "88120043"}, did: [surrender]}
  - {system: "You'd get $14,050 and your cover would end for good. Surrender?", state: {policy_no: "88120043"}, user: "yes unless the irs takes a chunk, do they", did: [ask_tax]}
  - {system: "Part of it may be taxable. Surrender?", state: {policy_no: "88120043"}, user: "then no. roof costs $9,000 and i have half, can i just borrow $4,500", set: {loan_amount: "$4,500"}, did: [negate, policy_loan]}
  - {system: "A loan of $4,500 at 5%. Proceed?", state: {policy_no: "88120043", loan_amount: "$4,500"}, user: "round it up to $5,000", set: {loan_amount: "$5,000"}}
  - {system: "A loan of $5,000. Proceed?", state: {loan_amount: "$5,000"}, user: "go for it", did: [affirm]}
  - {system: "The check goes out tomorrow.", user: "huge help thanks", did: [thank]}
  - {user: "Sir, I missed premiums while abroad and wish to bring the policy back to life, also the nominee is to be changed.", did: [reinstate, change_beneficiary]}
  - {asked: policy_no, user: "Just a moment, the bond is in the almirah."}
  - {asked: policy_no, user: "The lapsed one is 57/330918.", set: {policy_no: "57/330918"}}
  - {asked: primary_beneficiary, state: {policy_no: "57/330918"}, user: "Meena Kulkarni", set: {primary_beneficiary: Meena Kulkarni}}
  - {asked: contingent_beneficiary, state: {primary_beneficiary: Meena Kulkarni}, user: "Arjun Kulkarni, my son", set: {contingent_beneficiary: Arjun Kulkarni}}
  - {system: "Primary Meena Kulkarni, contingent Arjun Kulkarni. Record it?", state: {primary_beneficiary: Meena Kulkarni, contingent_beneficiary: Arjun Kulkarni}, user: "No, her official name is Meenakshi Kulkarni.", set: {primary_beneficiary: Meenakshi Kulkarni}, did: [negate]}
  - {system: "Recorded, and the policy is in force again.", user: "Thanking you. I take your leave.", did: [thank, goodbye]}
---
task: Equine insurance desk
slots:
  - {name: horse, about: horse's name, ask: "What's the horse called?"}
  - {name: age, about: age in years, type: integer, ask: "How old?"}
  - {name: price_paid, about: purchase price, type: money, ask: "What did you pay?"}
  - {name: sum_insured, about: value to insure for, type: money, ask: "What value should we insure?"}
  - {name: use, about: main activity, values: [hacking, dressage, show jumping, eventing, hunting, polo, driving, breeding, endurance, retired], ask: "What do you do with the horse?"}
  - {name: vet_bill, about: vet's fees claimed, type: money, ask: "How much is the vet's bill?"}
goals:
  - {name: insure_horse, about: take out cover}
  - {name: claim_vet_fees, about: claim for treatment}
  - {name: change_cover, about: alter the value or use on a policy}
  - {name: remove_horse, about: take a horse off the policy}
actions:
  - {name: ask_exclusions, about: asks what is not covered}
  - {name: ask_premium, about: asks what it costs}
turns:
  - {user: "New boy needs covering. Biscuit, 16.2hh, 7 years old, worth £9,000 though I got him for £6,500", set: {horse: Biscuit, age: "7", sum_insured: "£9,000", price_paid: "£6,500"}, did: [insure_horse]}
  - {asked: use, state: {horse: Biscuit, age: "7", sum_insured: "£9,000", price_paid: "£6,500"}, user: "Just pootling round the lanes and bridleways at weekends", set: {use: hacking}}
  - {system: "Biscuit, 7, bought for £6,500, insured for £9,000, hacking. Start cover?", state: {horse: Biscuit, age: "7", sum_insured: "£9,000", price_paid: "£6,500", use: hacking}, user: "Tell a lie, I haggled her down to £6,200", set: {price_paid: "£6,200"}}
  - {system: "Bought for £6,200. Start cover?", state: {horse: Biscuit, sum_insured: "£9,000", price_paid: "£6,200"}, user: "Probably. He had a sarcoid once, will you refuse to pay for those?", did: [ask_exclusions]}
  - {system: "Sarcoids would be excluded. Start cover?", state: {horse: Biscuit, sum_insured: "£9,000", price_paid: "£6,200"}, user: "Fair enough, crack on", did: [affirm]}
  - {system: "He's covered.", user: "Super, thanks awfully", did: [thank]}
  - {user: "mare colicked sunday and ive a bill here for €2,340", set: {vet_bill: "€2,340"}, did: [claim_vet_fees]}
  - {asked: horse, state: {vet_bill: "€2,340"}, user: "vet was Dr Keane, the mare is Saoirse", set: {horse: Saoirse}}
  - {system: "The claim for Saoirse is open.", state: {horse: Saoirse, vet_bill: "€2,340"}, user: "grand. she'll never be ridden again, just a field ornament now, so update the policy", set: {use: retired}, did: [change_cover]}
  - {asked: sum_insured, state: {horse: Saoirse, use: retired}, user: "€1,000", set: {sum_insured: "€1,000"}}
  - {system: "Retired, insured for €1,000. You can't raise it again without a vetting. Confirm?", state: {horse: Saoirse, use: retired, sum_insured: "€1,000"}, user: "ah no say €2,000 so. what'll that be a month", set: {sum_insured: "€2,000"}, did: [negate, ask_premium]}
  - {system: "€18 a month. Confirm?", state: {horse: Saoirse, use: retired, sum_insured: "€2,000"}, user: "work away", did: [affirm]}
  - {system: "Changed.", user: "mind yourself, slán", did: [goodbye]}
  - {user: "Sold one and bought one, so I need one off and one on.", did: [remove_horse, insure_horse]}
  - {system: "The sold one first. What's the horse called?", asked: horse, user: "Major Tom", set: {horse: Major Tom}}
  - {system: "Cover for Major Tom ends now and can't be backdated. Remove him?", state: {horse: Major Tom}, user: "Yes.", did: [affirm]}
  - {system: "Removed. Now the new one. How old?", asked: age, user: "I'll fetch her passport from the tack room."}
  - {asked: price_paid, state: {horse: Juno, age: "5"}, user: "$12,000", set: {price_paid: "$12,000"}}
  - {asked: sum_insured, state: {horse: Juno, age: "5", price_paid: "$12,000"}, user: "What I paid.", take: {sum_insured: "$12,000"}}
  - {asked: use, state: {horse: Juno, age: "5", price_paid: "$12,000", sum_insured: "$12,000"}, user: "Barrel racing."}
---
task: Mid-term changes to a van fleet policy
slots:
  - {name: reg_on, about: registration of a vehicle joining the policy, ask: "Which registration is going on?"}
  - {name: reg_off, about: registration of a vehicle leaving the policy, ask: "Which registration is coming off?"}
  - {name: drivers, about: named drivers, many: true, ask: "Which drivers?"}
  - {name: effective, about: when the change takes effect, type: date, ask: "From when?"}
  - {name: overnight, about: where the vehicle is kept at night, values: [locked yard, driveway, street, garage], ask: "Where is it kept overnight?"}
goals:
  - {name: add_vehicle, about: "Put a vehicle on cover"}
  - {name: remove_vehicle, about: "Take a vehicle off cover"}
  - {name: update_drivers, about: "Change who may drive"}
  - {name: green_card, about: "Get papers for driving abroad"}
actions:
  - {name: ask_extra_premium, about: "Asks what the change will cost"}
  - {name: send_certificate, about: "Wants proof of cover sent"}
  - {name: scrap_change, about: "Abandons the change"}
turns:
  - {user: "YE74 KPA on, MT16 ZRC off, from Monday", set: {reg_on: YE74 KPA, reg_off: MT16 ZRC, effective: Monday}, did: [add_vehicle, remove_vehicle]}
  - {asked: overnight, state: {reg_on: YE74 KPA, reg_off: MT16 ZRC, effective: Monday}, user: "Behind the padlocked gates at the depot with the rest", set: {overnight: locked yard}}
  - {system: "YE74 KPA on and MT16 ZRC off from Monday. It will be illegal to drive MT16 ZRC after that. Confirm?", state: {reg_on: YE74 KPA, reg_off: MT16 ZRC, effective: Monday, overnight: locked yard}, user: "Whoa, no. The one going to auction is MT16 ZRD", set: {reg_off: MT16 ZRD}, did: [negate]}
  - {system: "YE74 KPA on and MT16 ZRD off. Confirm?", state: {reg_on: YE74 KPA, reg_off: MT16 ZRD, effective: Monday}, user: "Yep. Dealer won't hand over the keys without seeing something in writing", did: [affirm, send_certificate]}
  - {system: "The certificate is in your inbox.", user: "Top man", did: [thank]}
  - {state: {drivers: [Pete Salt, Imran Aziz]}, user: "Hi! Pete's left us and we've taken on Jodie Finch and Marek Wolny, could you sort the list?", remove: {drivers: [Pete Salt]}, add: {drivers: [Jodie Finch, Marek Wolny]}, did: [update_drivers]}
  - {asked: effective, state: {drivers: [Imran Aziz, Jodie Finch, Marek Wolny]}, user: "1st June", set: {effective: 1st June}}
  - {system: "Imran, Jodie and Marek from 1st June. Confirm?", state: {drivers: [Imran Aziz, Jodie Finch, Marek Wolny], effective: 1st June}, user: "I think so... Jodie's only 19, is that going to sting?", did: [ask_extra_premium]}
  - {system: "She adds £1,150 a year. Confirm?", state: {drivers: [Imran Aziz, Jodie Finch, Marek Wolny], effective: 1st June}, user: "Ouch! No, leave her off.", remove: {drivers: [Jodie Finch]}, did: [negate]}
  - {system: "Imran and Marek. Confirm?", state: {drivers: [Imran Aziz, Marek Wolny], effective: 1st June}, user: "Perfect, thank you!", did: [affirm, thank]}
  - {system: "Done.", user: "Great. Imran's delivering to Serbia next month, he'll need the document for the border", did: [green_card]}
  - {system: "It's in the post.", user: "Bye for now!", did: [goodbye]}
  - {user: "bought anuther van needs insuring", did: [add_vehicle]}
  - {asked: reg_on, user: "its same model as our bk19 wwe, reg is fn21 ods", set: {reg_on: fn21 ods}}
  - {asked: overnight, state: {reg_on: fn21 ods}, user: "no drive at mine so at the kerb", set: {overnight: street}}
  - {asked: effective, state: {reg_on: fn21 ods, overnight: street}, user: "hang on seller is txting"}
  - {asked: effective, state: {reg_on: fn21 ods, overnight: street}, user: "tomorow", set: {effective: tomorow}}
  - {system: "FN21 ODS from tomorrow, kept on the street. Confirm?", state: {reg_on: fn21 ods, overnight: street, effective: tomorow}, user: "its a zero he says, fn21 0ds", set: {reg_on: fn21 0ds}}
  - {system: "That registration is recorded as written off.", state: {reg_on: fn21 0ds}, user: "the crook. deals off, forget the whole thing", did: [scrap_change]}
  - {system: "Nothing was added.", user: "how do i leave a bad review on a selling site", did: [off_topic]}
---
task: Income protection claims line
slots:
  - {name: last_worked, about: "When did the claimant last work?", type: date, ask: "When did you last work?"}
  - {name: back_on, about: "When do they expect to work again?", type: date, ask: "When do you expect to be back?"}
  - {name: cause, about: "Why can't they work?", values: [illness, injury, redundancy], ask: "What's keeping you off work?"}
  - {name: gross_pay, about: "What is their monthly pay before tax?", type: money, ask: "What's your monthly pay before tax?"}
  - {name: net_pay, about: "What is their monthly pay after tax?", type: money, ask: "And after tax?"}
  - {name: claim_ref, about: "What is the claim reference?", ask: "What's your claim reference?"}
goals:
  - {name: open_claim, about: "Start a claim"}
  - {name: extend_claim, about: "Stay on claim for longer"}
  - {name: end_claim, about: "Stop the payments because they are working again"}
  - {name: chase_payment, about: "Find out about a payment that has not come"}
actions:
  - {name: ask_waiting_period, about: "Asks how long before payments begin"}
  - {name: upload_note, about: "Wants to send in a sick note"}
turns:
  - {user: "came off a scaffold and broke my pelvis, not worked since 6 May, need to claim", set: {cause: injury, last_worked: 6 May}, did: [open_claim]}
  - {asked: back_on, state: {cause: injury, last_worked: 6 May}, user: "surgeon reckons September", set: {back_on: September}}
  - {asked: gross_pay, state: {cause: injury, last_worked: 6 May, back_on: September}, user: "i take home £2,450 out of £3,100", set: {net_pay: "£2,450", gross_pay: "£3,100"}}
  - {system: "Off since 6 May, £3,100 gross and £2,450 net. Is that a true declaration?", state: {cause: injury, last_worked: 6 May, net_pay: "£2,450", gross_pay: "£3,100"}, user: "what lands in my account is more like £2,390", set: {net_pay: "£2,390"}}
  - {system: "£3,100 gross and £2,390 net. Is that true?", state: {net_pay: "£2,390", gross_pay: "£3,100"}, user: "it is. how long do i have to live on beans before you pay out", did: [affirm, ask_waiting_period]}
  - {system: "Payments start after eight weeks.", user: "could be worse. cheers", did: [thank]}
  - {user: "This month's money hasn't appeared, and I've been signed off for longer, until 30 November.", set: {back_on: 30 November}, did: [chase_payment, extend_claim]}
  - {asked: claim_ref, state: {back_on: 30 November}, user: "My policy is IP-55102 and the claim is CL-889034.", set: {claim_ref: CL-889034}}
  - {system: "The payment is waiting for new medical evidence.", state: {claim_ref: CL-889034}, user: "I have the GP's certificate right here; where do I put it?", did: [upload_note]}
  - {system: "Received. Extend to 30 November?", state: {claim_ref: CL-889034, back_on: 30 November}, user: "No, I misread her scrawl, it's 20 November.", set: {back_on: 20 November}, did: [negate]}
  - {system: "Extended to 20 November.", user: "Thank you. Goodbye.", did: [thank, goodbye]}
  - {user: "good news, I start new job so you can stop to pay me", did: [end_claim]}
  - {asked: claim_ref, user: "CL-770215", set: {claim_ref: CL-770215}}
  - {asked: back_on, state: {claim_ref: CL-770215}, user: "3 March", set: {back_on: 3 March}}
  - {system: "A closed claim can't be reopened. Close it from 3 March?", state: {claim_ref: CL-770215, back_on: 3 March}, user: "yes if they send the contract, I still wait it"}
  - {system: "Shall I close it now?", state: {claim_ref: CL-770215, back_on: 3 March}, user: "better no. and remove this date, is not sure", clear: [back_on], did: [negate]}
  - {user: "I need to make a claim", did: [open_claim]}
  - {asked: cause, user: "I'm perfectly healthy. They shut the whole branch and let us all go.", set: {cause: redundancy}}
  - {asked: gross_pay, state: {cause: redundancy, last_worked: last Friday}, user: "I'd have to pull up a payslip, two secs"}
  - {asked: gross_pay, state: {cause: redundancy, last_worked: last Friday}, user: "All I can see is the after-tax figure, $3,880", set: {net_pay: "$3,880"}}
---
task: List valuables on a household policy
slots:
  - {name: item, about: the valuable, ask: "What's the item?"}
  - {name: old_value, about: value on the policy now, type: money, ask: "What is it insured for now?"}
  - {name: new_value, about: value to put on the policy, type: money, ask: "What is it worth today?"}
  - {name: worn_outside, about: whether it leaves the house, values: ["yes", "no"], ask: "Does it ever leave the house?"}
  - {name: kept_in, about: storage, values: [safe, drawer, on display, deposit box], ask: "Where do you keep it?"}
  - {name: serial, about: serial or certificate number}
goals:
  - {name: add_item, about: insure another valuable}
  - {name: revalue_item, about: update what a listed valuable is insured for}
  - {name: remove_item, about: stop insuring a valuable}
  - {name: claim_item, about: claim for a lost or stolen valuable}
actions:
  - {name: ask_appraisal, about: asks whether a professional valuation is needed}
  - {name: ask_cost, about: asks about the premium}
turns:
  - {user: "She said yes!! Need to insure an engagement ring, $7,400, diamond cert 2215508841", set: {item: engagement ring, new_value: "$7,400", serial: "2215508841"}, did: [add_item]}
  - {asked: worn_outside, state: {item: engagement ring, new_value: "$7,400"}, user: "She's showing it to everyone in town", set: {worn_outside: "yes"}}
  - {asked: kept_in, state: {item: engagement ring, new_value: "$7,400", worn_outside: "yes"}, user: "In a soap dish lol"}
  - {system: "I need one from my list. Where do you keep it?", asked: kept_in, user: "Ok she'll shut it in the nightstand with her socks. Do I need a jeweler to sign off on the price?", set: {kept_in: drawer}, did: [ask_appraisal]}
  - {system: "The receipt is enough. Add the ring for $7,400?", state: {item: engagement ring, new_value: "$7,400", kept_in: drawer}, user: "Heck yes", did: [affirm]}
  - {system: "Added. Congratulations!", user: "Thanks!! Any tips for a wedding speech?", did: [thank, off_topic]}
  - {user: "My oil painting has been appraised at £22,000, whereas you have it down for £8,000.", set: {item: oil painting, new_value: "£22,000", old_value: "£8,000"}, did: [revalue_item]}
  - {asked: kept_in, state: {item: oil painting, new_value: "£22,000", old_value: "£8,000"}, user: "Over the mantelpiece, where guests may admire it.", set: {kept_in: on display}}
  - {asked: worn_outside, state: {item: oil painting, kept_in: on display}, user: "Never.", set: {worn_outside: "no"}}
  - {system: "From £8,000 to £22,000. Confirm?", state: {item: oil painting, new_value: "£22,000", old_value: "£8,000"}, user: "With the frame he makes it £23,500.", set: {new_value: "£23,500"}}
  - {system: "From £8,000 to £23,500. Confirm?", state: {item: oil painting, new_value: "£23,500", old_value: "£8,000"}, user: "Subject to hearing what you will charge me for it.", did: [ask_cost]}
  - {system: "£61 more a year. Confirm?", state: {item: oil painting, new_value: "£23,500", old_value: "£8,000"}, user: "Agreed. Good day.", did: [affirm, goodbye]}
  - {user: "my watch got nicked at the gym so i wanna claim and then take it off the policy", set: {item: watch}, did: [claim_item, remove_item]}
  - {asked: old_value, state: {item: watch}, user: "checking the schedule hold on"}
  - {asked: old_value, state: {item: watch}, user: "£3,000", set: {old_value: "£3,000"}}
  - {asked: new_value, state: {item: watch, old_value: "£3,000"}, user: "the one that was stolen goes for £3,600 now. serial 8R44Q107 if that helps", set: {new_value: "£3,600", serial: 8R44Q107}}
  - {system: "Insured for £3,000, worth £3,600. Right?", state: {item: watch, old_value: "£3,000", new_value: "£3,600"}, user: "no i was on last years schedule, youve got it at £3,300", set: {old_value: "£3,300"}, did: [negate]}
  - {system: "We'll pay £3,300, and the watch is ours if it's ever found. Accept?", state: {item: watch, old_value: "£3,300", new_value: "£3,600"}, user: "yeah alright", did: [affirm]}
  - {system: "Settled, and it's off the policy.", user: "nice one", did: [thank]}
  - {system: "Anything else?", user: "laters", did: [goodbye]}
---
task: Commercial insurance broker's certificate desk
slots:
  - {name: insured, about: "our client, the business that holds the policy", ask: "What's your business called?"}
  - {name: holder, about: "the party that is asking to see proof", ask: "Who is the certificate for?"}
  - {name: per_occurrence, about: "limit per occurrence", type: money, ask: "What limit per occurrence do they require?"}
  - {name: aggregate, about: "aggregate limit", type: money, ask: "And in aggregate?"}
  - {name: lines, about: "coverages to show", many: true, values: [general liability, auto, workers comp, umbrella, professional, cyber], ask: "Which coverages should it show?"}
  - {name: send_to, about: "email for the document", type: email, ask: "Where should I send it?"}
goals:
  - {name: issue_certificate, about: "get a certificate of insurance"}
  - {name: additional_insured, about: "add another party to the policy"}
  - {name: loss_runs, about: "get a report of past claims"}
  - {name: raise_limits, about: "buy higher limits"}
actions:
  - {name: rush, about: "says it is urgent"}
  - {name: ask_term, about: "asks what an insurance term means"}
turns:
  - {user: "Brandt Construction won't let Delgado Drywall on site without a COI and my guys are sitting in the truck right now", set: {holder: Brandt Construction, insured: Delgado Drywall}, did: [issue_certificate, rush]}
  - {asked: lines, state: {holder: Brandt Construction, insured: Delgado Drywall}, user: "GL and the one for when my crew gets hurt", add: {lines: [general liability, workers comp]}}
  - {asked: per_occurrence, state: {lines: [general liability, workers comp]}, user: "$2M agg, $1M occ", set: {aggregate: "$2M", per_occurrence: "$1M"}}
  - {asked: send_to, state: {aggregate: "$2M", per_occurrence: "$1M"}, user: "site.super@example.com", set: {send_to: site.super@example.com}}
  - {system: "Certificate for Delgado Drywall, holder Brandt Construction. Issue?", state: {holder: Brandt Construction, insured: Delgado Drywall, send_to: site.super@example.com}, user: "They're picky, it's gotta read Brandt Construction Group LLC", set: {holder: Brandt Construction Group LLC}}
  - {system: "Holder Brandt Construction Group LLC. Issue?", state: {holder: Brandt Construction Group LLC, insured: Delgado Drywall}, user: "10-4", did: [affirm]}
  - {system: "Sent.", user: "You saved my bacon", did: [thank]}
  - {user: "Hello, our landlord wants to be named on our policy, and says our limits need to go up too.", did: [additional_insured, raise_limits]}
  - {asked: insured, user: "Fern & Finch Studio", set: {insured: Fern & Finch Studio}}
  - {asked: per_occurrence, state: {insured: Fern & Finch Studio}, user: "Sorry, what's an occurrence?", did: [ask_term]}
  - {system: "One single incident. What limit per occurrence do they require?", asked: per_occurrence, user: "Let me flip through the lease."}
  - {asked: per_occurrence, state: {insured: Fern & Finch Studio}, user: "$2,000,000", set: {per_occurrence: "$2,000,000"}}
  - {asked: aggregate, state: {per_occurrence: "$2,000,000"}, user: "$3,000,000", set: {aggregate: "$3,000,000"}}
  - {system: "$2,000,000 and $3,000,000. The extra premium isn't refundable. Bind it?", state: {per_occurrence: "$2,000,000", aggregate: "$3,000,000"}, user: "No, wait, the total for the year has to be $4,000,000.", set: {aggregate: "$4,000,000"}, did: [negate]}
  - {system: "$2,000,000 and $4,000,000. Bind it?", state: {per_occurrence: "$2,000,000", aggregate: "$4,000,000"}, user: "Looks right, though my partner has the final say."}
  - {system: "I'll keep the quote for 30 days.", user: "Okay, talk soon!", did: [goodbye]}
  - {user: "5 yr claims history for Northway Towing, auto + umbrella, to kb@example.com", set: {insured: Northway Towing, send_to: kb@example.com}, add: {lines: [auto, umbrella]}, did: [loss_runs]}
  - {system: "Auto and umbrella loss runs to kb@example.com?", state: {insured: Northway Towing, send_to: kb@example.com, lines: [auto, umbrella]}, user: "skip umbrella", remove: {lines: [umbrella]}}
  - {system: "Auto only?", state: {insured: Northway Towing, lines: [auto]}, user: "y", did: [affirm]}
  - {system: "Sent.", user: "thx bye", did: [thank, goodbye]}
---
task: Claim on an everyday health cash plan
slots:
  - {name: benefit, about: kind of expense, values: [glasses, physiotherapy, prescriptions, hearing aids, chiropody, flu jab, hospital parking], ask: "What are you claiming for?"}
  - {name: amount, about: amount on the receipt, type: money, ask: "How much is the receipt for?"}
  - {name: treated_on, about: date of treatment, type: date, ask: "When was the treatment?"}
  - {name: paid_on, about: date it was paid for, type: date, ask: "When did you pay?"}
  - {name: for_whom, about: whose expense, values: [self, partner, child], ask: "Who was it for?"}
  - {name: member_no, about: membership number, ask: "Membership number?"}
goals:
  - {name: make_claim, about: claim money back}
  - {name: check_allowance, about: see how much of a yearly limit is left}
  - {name: add_dependant, about: put a family member on the plan}
  - {name: withdraw_claim, about: take back a claim already sent}
actions:
  - {name: lost_receipt, about: says they have no receipt}
  - {name: ask_when_paid, about: asks when the money will arrive}
turns:
  - {user: "New specs for my little girl, £85, can I get that back", set: {benefit: glasses, for_whom: child, amount: "£85"}, did: [make_claim]}
  - {asked: treated_on, state: {benefit: glasses, for_whom: child, amount: "£85"}, user: "Settled up on 11 April, but she was seen 2 April", set: {paid_on: 11 April, treated_on: 2 April}}
  - {asked: member_no, state: {paid_on: 11 April, treated_on: 2 April}, user: "H00729914", set: {member_no: H00729914}}
  - {system: "Glasses, £85, seen 2 April, paid 11 April. Submit?", state: {benefit: glasses, amount: "£85", paid_on: 11 April, treated_on: 2 April}, user: "The till slip says 12 April actually", set: {paid_on: 12 April}}
  - {system: "Paid 12 April. Submit?", state: {benefit: glasses, amount: "£85", paid_on: 12 April, treated_on: 2 April}, user: "Yes ta. Will I have it before the weekend?", did: [affirm, thank, ask_when_paid]}
  - {system: "Within two days.", user: "Brill, see you", did: [goodbye]}
  - {user: "how much have i got left this year for getting my feet done, and can my husband go on the plan", set: {benefit: chiropody}, did: [check_allowance, add_dependant]}
  - {asked: member_no, state: {benefit: chiropody}, user: "its in my purse wait there"}
  - {asked: member_no, state: {benefit: chiropody}, user: "h00381150", set: {member_no: h00381150}}
  - {system: "£90 is left. Adding him is £7 a month for at least a year. Add him?", state: {member_no: h00381150}, user: "ooh that is good. ill see what he says"}
  - {system: "Shall I add him?", state: {member_no: h00381150}, user: "no he says hes never ill", did: [negate]}
  - {system: "No problem.", user: "thanks anyway pet", did: [thank]}
  - {user: "I'd like to submit a claim.", did: [make_claim]}
  - {asked: benefit, user: "Acupuncture."}
  - {system: "That isn't covered. What are you claiming for?", asked: benefit, user: "Then just the physio on my own knee.", set: {benefit: physiotherapy, for_whom: self}}
  - {asked: amount, state: {benefit: physiotherapy, for_whom: self}, user: "£48, though the paper went through the wash and is no more.", set: {amount: "£48"}, did: [lost_receipt]}
  - {system: "The clinic can email a copy. When was the treatment?", asked: treated_on, state: {benefit: physiotherapy, amount: "£48"}, user: "last Tuesday", set: {treated_on: last Tuesday}}
  - {asked: paid_on, state: {benefit: physiotherapy, amount: "£48", treated_on: last Tuesday}, user: "There and then.", take: {paid_on: last Tuesday}}
  - {system: "Submitted.", state: {benefit: physiotherapy, amount: "£48"}, user: "Oh, bother. Work has already reimbursed that one. Please pull it.", did: [withdraw_claim]}
  - {system: "A withdrawn claim can't be sent again. Withdraw it?", state: {benefit: physiotherapy, amount: "£48"}, user: "Understood, go ahead.", did: [affirm]}
---
task: Drone insurance by the hour
slots:
  - {name: model, about: drone, ask: "Which drone?"}
  - {name: operator_id, about: operator ID, ask: "Operator ID?"}
  - {name: takeoff, about: cover starts, type: time, ask: "When do you take off?"}
  - {name: landing, about: cover ends, type: time, ask: "When will you be down?"}
  - {name: purpose, about: purpose, values: [recreational, commercial], ask: "Recreational or commercial?"}
  - {name: over_people, about: flying above crowds, values: ["yes", "no"], ask: "Will you fly over people?"}
  - {name: place, about: location, ask: "Where are you flying?"}
goals:
  - {name: buy_cover, about: insure a flight}
  - {name: extend_cover, about: lengthen running cover}
  - {name: void_cover, about: cancel cover that has not begun}
  - {name: report_crash, about: claim for a crash or flyaway}
actions:
  - {name: ask_price, about: price}
  - {name: send_proof, about: wants the policy document}
turns:
  - {user: "Cover me 14:00 till 16:00 at Holme Quarry, Skylark 3 Pro, roof survey for a client", set: {takeoff: "14:00", landing: "16:00", place: Holme Quarry, model: Skylark 3 Pro, purpose: commercial}, did: [buy_cover]}
  - {asked: over_people, state: {takeoff: "14:00", landing: "16:00", place: Holme Quarry}, user: "Site's shut, there won't be a soul about", set: {over_people: "no"}}
  - {asked: operator_id, state: {over_people: "no", place: Holme Quarry}, user: "GBR-OP-7HX2K9WQ4L", set: {operator_id: GBR-OP-7HX2K9WQ4L}}
  - {system: "14:00 to 16:00 at Holme Quarry. No refunds once it starts. Buy?", state: {takeoff: "14:00", landing: "16:00", place: Holme Quarry}, user: "Stuck in traffic, won't be airborne before 14:30", set: {takeoff: "14:30"}}
  - {system: "14:30 to 16:00. Buy?", state: {takeoff: "14:30", landing: "16:00", place: Holme Quarry}, user: "Roger that. The site manager will want to see it in black and white", did: [affirm, send_proof]}
  - {system: "Bought, and the document is sent.", state: {takeoff: "14:30", landing: "16:00"}, user: "OK, running over, stretch it to 17:15", set: {landing: "17:15"}, did: [extend_cover]}
  - {system: "Extended.", user: "Cheers. Signing off", did: [thank, goodbye]}
  - {user: "my drone is at the bottom of a lake :(", did: [report_crash]}
  - {asked: model, user: "wasp mini", set: {model: wasp mini}}
  - {asked: place, state: {model: wasp mini}, user: "i drove up from Leeds, it went down at Semerwater", set: {place: Semerwater}}
  - {asked: purpose, state: {model: wasp mini, place: Semerwater}, user: "just mucking about, nobodys paying me", set: {purpose: recreational}}
  - {system: "The claim is open.", user: "thx. also scrap the cover i booked for sunday, nothing to fly now", did: [thank, void_cover]}
  - {system: "Cancel Sunday's cover? That price won't be available again.", user: "ya", did: [affirm]}
  - {user: "Hello, I need insurance for one flight, how much is it?", did: [buy_cover, ask_price]}
  - {system: "From 6 euros an hour. When do you take off?", asked: takeoff, user: "I must finish by 8pm. For the start I look at my plan.", set: {landing: 8pm}}
  - {asked: takeoff, state: {landing: 8pm}, user: "6pm", set: {takeoff: 6pm}}
  - {asked: over_people, state: {landing: 8pm, takeoff: 6pm}, user: "It is a village festival, I film the dancers from directly above.", set: {over_people: "yes"}}
  - {system: "6pm to 8pm over a crowd is 74 euros. Buy?", state: {landing: 8pm, takeoff: 6pm, over_people: "yes"}, user: "Ok... it is much. I reflect."}
  - {system: "Buy 6pm to 8pm?", state: {landing: 8pm, takeoff: 6pm, over_people: "yes"}, user: "No, I stop at 7pm, it will be cheaper.", set: {landing: 7pm}, did: [negate]}
  - {system: "You're covered from 6pm to 7pm.", user: "Au revoir!", did: [goodbye]}
---
task: Support for a black box car insurance policy
slots:
  - {name: driven, about: miles driven so far this policy year, type: integer, ask: "How many miles have you done so far?"}
  - {name: extra, about: extra miles to buy, type: integer, ask: "How many extra miles do you want?"}
  - {name: trip_day, about: day of the journey in dispute, type: date, ask: "Which day was the journey?"}
  - {name: flag, about: what the box marked them down for, values: [speeding, harsh braking, night driving, cornering, phone use], ask: "What was flagged?"}
  - {name: recorded_speed, about: speed the box recorded, ask: "What speed did it record?"}
  - {name: speed_limit, about: the true limit on that road, ask: "What's the limit there?"}
goals:
  - {name: buy_miles, about: raise the mileage allowance}
  - {name: dispute_trip, about: challenge how a journey was scored}
  - {name: box_fault, about: report that the box is not working}
  - {name: cancel_policy, about: end the insurance}
actions:
  - {name: ask_score, about: asks for their driving score}
  - {name: ask_exit_fee, about: asks what leaving early costs}
turns:
  - {user: "ur box says i was speeding on saturday but its a 60 road and i was doing 52", set: {flag: speeding, trip_day: saturday, speed_limit: "60", recorded_speed: "52"}, did: [dispute_trip]}
  - {system: "Saturday, 52 recorded, limit 60. Send it for review?", state: {flag: speeding, trip_day: saturday, speed_limit: "60", recorded_speed: "52"}, user: "app actually has me at 54", set: {recorded_speed: "54"}}
  - {system: "54 recorded, limit 60. Send it?", state: {flag: speeding, trip_day: saturday, speed_limit: "60", recorded_speed: "54"}, user: "yh defo", did: [affirm]}
  - {system: "Sent.", user: "what am i on out of 100 rn", did: [ask_score]}
  - {system: "58.", user: "thats a joke. im going elsewhere, end it", did: [cancel_policy]}
  - {system: "You'd be uninsured from midnight and lose this year's no-claims. Cancel?", user: "yeah wait do i get stung for leaving", did: [ask_exit_fee]}
  - {system: "There's a £125 fee. Cancel?", user: "lol no", did: [negate]}
  - {system: "Your policy continues.", user: "whatever bye", did: [goodbye]}
  - {user: "I need another 2000 miles, as I've already used 5400.", set: {extra: "2000", driven: "5400"}, did: [buy_miles]}
  - {system: "5400 used and 2000 extra for £88, not refundable. Buy?", state: {extra: "2000", driven: "5400"}, user: "No, 1000 should see me through.", set: {extra: "1000"}, did: [negate]}
  - {system: "1000 extra for £46. Buy?", state: {extra: "1000", driven: "5400"}, user: "Yes, thank you.", did: [affirm, thank]}
  - {system: "Added.", user: "Good. I also object to being marked down for stamping on the pedal when a deer ran out.", set: {flag: harsh braking}, did: [dispute_trip]}
  - {asked: trip_day, state: {flag: harsh braking}, user: "The 17th.", set: {trip_day: The 17th}}
  - {system: "I've removed that event.", user: "Very decent of you.", did: [thank]}
  - {user: "so the app hasnt shown a single trip in two weeks and uh i also need more miles", did: [box_fault, buy_miles]}
  - {asked: driven, user: "id have to go out to the car"}
  - {asked: driven, user: "okay the clock says 48000 but this policy year its 6100", set: {driven: "6100"}}
  - {asked: extra, state: {driven: "6100"}, user: "500", set: {extra: "500"}}
  - {system: "The smallest bundle is 750. Take that?", state: {driven: "6100", extra: "500"}, user: "uh yeah okay", take: {extra: "750"}, did: [affirm]}
  - {system: "Added, and a new box is in the post.", user: "whats a good name for a red hatchback", did: [off_topic]}
---
task: Prepaid funeral plan administration
slots:
  - {name: plan_no, about: "Plan number, as on the certificate", ask: "What is the plan number?"}
  - {name: current_director, about: "Funeral director named on the plan at present", ask: "Which funeral director is on the plan now?"}
  - {name: new_director, about: "Funeral director to name instead", ask: "Which firm would you like instead?"}
  - {name: committal, about: "Form of funeral", values: [burial, cremation, woodland burial], ask: "Burial, cremation or woodland burial?"}
  - {name: lump_sum, about: "One-off payment toward the plan", type: money, ask: "How much would you like to pay?"}
  - {name: representative, about: "Person who may deal with the plan", ask: "Whom would you like to nominate?"}
goals:
  - {name: change_director, about: "Use another funeral director"}
  - {name: change_wishes, about: "Alter the kind of funeral"}
  - {name: pay_extra, about: "Pay some of the plan off early"}
  - {name: nominate, about: "Name someone to act for the holder"}
  - {name: cancel_plan, about: "Cancel and take a refund"}
actions:
  - {name: ask_remaining, about: "Asks how much is left to pay"}
  - {name: ask_safe, about: "Asks what happens to the money if the company fails"}
turns:
  - {user: "We've moved to the coast, so I'd like Tregear & Sons rather than Hobdays.", set: {new_director: Tregear & Sons, current_director: Hobdays}, did: [change_director]}
  - {asked: plan_no, state: {new_director: Tregear & Sons, current_director: Hobdays}, user: "FP/0092817", set: {plan_no: FP/0092817}}
  - {system: "From Hobdays to Tregear & Sons. Is that right?", state: {new_director: Tregear & Sons, current_director: Hobdays, plan_no: FP/0092817}, user: "My neighbour has just been shaking her head at me. She says Penhallow's are much nicer, so them.", set: {new_director: "Penhallow's"}}
  - {system: "From Hobdays to Penhallow's?", state: {new_director: "Penhallow's", current_director: Hobdays}, user: "That's right, dear.", did: [affirm]}
  - {system: "Changed.", state: {committal: burial}, user: "Lovely. And I've gone off the churchyard, I'd like to be ashes so they can scatter me at sea.", set: {committal: cremation}, did: [change_wishes]}
  - {system: "Your plan now says cremation.", user: "Thank you. I hope not to need you for a while! Goodbye.", did: [thank, goodbye]}
  - {user: "had a bit of a windfall, want to chuck some at my plan. whats still owing", did: [pay_extra, ask_remaining]}
  - {system: "£2,150. How much would you like to pay?", asked: lump_sum, user: "came into £5,000 but ill put in £1,200", set: {lump_sum: "£1,200"}}
  - {asked: plan_no, state: {lump_sum: "£1,200"}, user: "bear with"}
  - {asked: plan_no, state: {lump_sum: "£1,200"}, user: "fp/0110463", set: {plan_no: fp/0110463}}
  - {system: "Pay £1,200? It can't be drawn out again.", state: {lump_sum: "£1,200", plan_no: fp/0110463}, user: "aye so long as its not lost if you lot go bust. is it", did: [ask_safe]}
  - {system: "It's held in an independent trust. Pay £1,200?", state: {lump_sum: "£1,200"}, user: "champion, take it", did: [affirm]}
  - {system: "Paid.", user: "ta muchly", did: [thank]}
  - {user: "I go back to live in my country so this plan I don't need. Please return my money.", did: [cancel_plan]}
  - {system: "There is a £249 fee, and today's price would be lost for good. Cancel?", user: "Hm. This I did not know."}
  - {system: "Would you like to cancel?", user: "No. Maybe I return one day. But I want my niece can speak for me while I am away.", did: [negate, nominate]}
  - {asked: representative, user: "Grace Mensah", set: {representative: Grace Mensah}}
  - {asked: committal, state: {representative: Grace Mensah}, user: "For me any of them, I will not be there to complain.", set: {committal: dontcare}}
  - {system: "Grace Mensah may act for you, and your director is Albright Funerals. Correct?", state: {representative: Grace Mensah, current_director: Albright Funerals, committal: dontcare}, user: "No, put her sister Abena Mensah, she is more serious.", set: {representative: Abena Mensah}, did: [negate]}
  - {system: "Abena Mensah is nominated.", user: "Stay well, I go now.", did: [goodbye]}
