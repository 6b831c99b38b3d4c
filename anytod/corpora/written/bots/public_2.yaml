task: Council tax account service
slots:
  - {name: account, about: council tax account number, ask: "What's your account number?"}
  - {name: old_address, about: property being left, ask: "Which address are you leaving?"}
  - {name: new_address, about: property being moved into, ask: "And the new address?"}
  - {name: move_out, about: last day at the old property, type: date, ask: "When do you move out?"}
  - {name: move_in, about: first day at the new property, type: date, ask: "When do you move in?"}
  - {name: adults, about: number of adults who will live there, type: integer, ask: "How many adults will live there?"}
goals:
  - {name: report_move, about: tell the council about a change of address}
  - {name: claim_discount, about: claim a discount on the bill}
  - {name: copy_bill, about: get another copy of the bill}
actions:
  - {name: ask_band, about: asks which valuation band a property is in}
  - {name: ask_refund, about: asks about getting overpaid tax back}
turns:
  - {user: "I'm moving house and need to let you know", did: [report_move]}
  - {user: "Could I have a copy of my bill?", did: [copy_bill]}
  - {asked: account, user: "70031945", set: {account: "70031945"}}
  - {asked: old_address, state: {account: "70031945"}, user: "11 Garth Terrace", set: {old_address: 11 Garth Terrace}}
  - {asked: new_address, state: {account: "70031945", old_address: 11 Garth Terrace}, user: "2 Rowan Mews", set: {new_address: 2 Rowan Mews}}
  - {asked: move_out, state: {account: "70031945", old_address: 11 Garth Terrace, new_address: 2 Rowan Mews}, user: "31 July", set: {move_out: 31 July}}
  - {asked: adults, state: {new_address: 2 Rowan Mews, move_out: 31 July, move_in: 1 August}, user: "two", set: {adults: two}}
  - {user: "change of address: to 5 Sandpit Lane from 77 Derby Road, acct 61120087", set: {new_address: 5 Sandpit Lane, old_address: 77 Derby Road, account: "61120087"}, did: [report_move]}
  - {asked: move_out, state: {old_address: 77 Derby Road, new_address: 5 Sandpit Lane}, user: "We start at the new place on 2 Feb but don't hand the old keys back until 9 Feb.", set: {move_in: 2 Feb, move_out: 9 Feb}}
  - {user: "only 1 adult here now so i want the 25% off. 55098712", set: {adults: "1", account: "55098712"}, did: [claim_discount]}
  - {asked: new_address, state: {old_address: 6 Abbey Gate}, user: "30 Moor View, in on saturday, 3 adults 2 kids", set: {new_address: 30 Moor View, move_in: saturday, adults: "3"}}
  - {asked: adults, state: {move_out: 31 July, move_in: 1 August}, user: "1 August has slipped to 8 August, solicitors eh", set: {move_in: 8 August}}
  - {asked: old_address, state: {account: "61120087"}, user: "got two digits backwards, 61120078", set: {account: "61120078"}}
  - {system: "Leaving 6 Abbey Gate on Friday for 30 Moor View. Update the account?", state: {account: "48800213", old_address: 6 Abbey Gate, new_address: 30 Moor View, move_out: Friday, move_in: Saturday, adults: "3"}, user: "spot on", did: [affirm]}
  - {system: "Close the account at 77 Derby Road on 9 Feb?", state: {account: "61120078", old_address: 77 Derby Road, new_address: 5 Sandpit Lane, move_out: 9 Feb, move_in: 2 Feb, adults: "2"}, user: "well yes but only if I get back what I've paid up to April. Do I?", did: [ask_refund]}
  - {asked: account, user: "all I can see on this letter is £1,842.60"}
  - {asked: move_in, state: {move_out: 31 July}, user: "it was meant to be the 14th but that's fallen through"}
  - {asked: move_in, state: {old_address: 6 Abbey Gate, move_out: 20 September}, user: "that same day", take: {move_in: 20 September}}
  - {asked: new_address, state: {old_address: 6 Abbey Gate}, user: "18 Chapel Fold. is that a C or a D do you know", set: {new_address: 18 Chapel Fold}, did: [ask_band]}
  - {asked: adults, state: {move_out: 9 Feb, move_in: 2 Feb}, user: "take both of those dates off please, the chain's collapsed", clear: [move_out, move_in]}
---
task: Intake for a free volunteer tax preparation clinic
slots:
  - {name: filing_status, about: federal filing status, values: [single, married filing jointly, married filing separately, head of household, surviving spouse], ask: "What's your filing status?"}
  - {name: tax_year, about: year the return covers, ask: "Which tax year?"}
  - {name: dependents, about: how many dependents are claimed, ask: "How many dependents?"}
  - {name: income, about: total income for the year, ask: "Roughly what did you earn?"}
  - {name: withheld, about: federal tax already withheld, ask: "How much federal tax was withheld?"}
  - {name: forms, about: tax forms the client has received, many: true, values: [W-2, 1099-NEC, 1099-INT, 1099-R, 1098-T, 1095-A, SSA-1099], ask: "Which forms do you have?"}
actions:
  - {name: ask_eligibility, about: client asks if they qualify for the free service}
  - {name: need_interpreter, about: client wants help in another language}
  - {name: ask_refund_estimate, about: client asks how much they will get back}
turns:
  - {user: "hi there, need help with my taxes"}
  - {asked: filing_status, user: "Single", set: {filing_status: single}}
  - {asked: tax_year, state: {filing_status: single}, user: "2023", set: {tax_year: "2023"}}
  - {asked: dependents, state: {filing_status: single, tax_year: "2023"}, user: "0", set: {dependents: "0"}}
  - {asked: income, state: {filing_status: single, tax_year: "2023", dependents: "0"}, user: "I made $31,500.", set: {income: "$31,500"}}
  - {asked: withheld, state: {tax_year: "2023", income: "$31,500"}, user: "2140", set: {withheld: "2140"}}
  - {user: "Do I qualify for the free help?", did: [ask_eligibility]}
  - {user: "head of household, 2 kids, 2024, got a w2 and a 1098-T", set: {filing_status: head of household, dependents: "2", tax_year: "2024"}, add: {forms: [W-2, 1098-T]}}
  - {asked: income, state: {filing_status: single, tax_year: "2024", dependents: "1"}, user: "they took out $3,900 of my $44,000", set: {withheld: "$3,900", income: "$44,000"}}
  - {user: "My husband and I never got around to 2022 and we'd like to do one return together, with our three children on it.", set: {tax_year: "2022", filing_status: married filing jointly, dependents: three}}
  - {asked: forms, state: {filing_status: single, tax_year: "2024"}, user: "SSA-1099, 1099-R, 1099-INT", add: {forms: [SSA-1099, 1099-R, 1099-INT]}}
  - {asked: forms, state: {income: "$44,000", withheld: "$3,900"}, user: "misread the box, $3,090", set: {withheld: "$3,090"}}
  - {asked: income, state: {filing_status: married filing jointly, tax_year: "2022", dependents: three}, user: "make it two, the oldest files for herself", set: {dependents: two}}
  - {system: "Single, 2023, $31,500. Is that right?", state: {filing_status: single, tax_year: "2023", dependents: "0", income: "$31,500", withheld: "2140", forms: [W-2]}, user: "nope wrong year, 2024", set: {tax_year: "2024"}, did: [negate]}
  - {system: "Head of household with 2 dependents. Send this to a preparer?", state: {filing_status: head of household, tax_year: "2024", dependents: "2", income: "$38,000", withheld: "$2,700", forms: [W-2]}, user: "yes ma'am every word", did: [affirm]}
  - {asked: filing_status, user: "it's complicated lol"}
  - {asked: forms, state: {tax_year: "2024"}, user: "I have a K-1. Never did get a W-2"}
  - {system: "I have your forms down.", state: {forms: [W-2, 1099-INT]}, user: "that second one's really a 1099-NEC, not INT", add: {forms: [1099-NEC]}, remove: {forms: [1099-INT]}}
  - {asked: dependents, state: {filing_status: single, tax_year: "2024"}, user: "sorry my english not so good, somebody there speak Vietnamese?", did: [need_interpreter]}
  - {asked: withheld, state: {income: "$27,000"}, user: "$1,850, so what kind of check am I looking at", set: {withheld: "$1,850"}, did: [ask_refund_estimate]}
---
task: Set up an instalment plan for overdue income tax
slots:
  - {name: tax_ref, about: taxpayer reference, ask: "What is your taxpayer reference?"}
  - {name: owed, about: total arrears, type: money, ask: "How much do you owe?"}
  - {name: upfront, about: lump sum paid now, type: money, ask: "How much can you pay now?"}
  - {name: monthly, about: amount of each instalment, type: money, ask: "How much each month?"}
  - {name: first_due, about: date of first instalment, type: date, ask: "When should the instalments begin?"}
actions:
  - {name: ask_interest, about: asks about interest on the debt}
  - {name: dispute_debt, about: says that the tax is not really owed}
  - {name: debt_advice, about: wants independent debt advice}
  - {name: adviser, about: wants to speak to a tax officer}
turns:
  - {user: "I'd like to pay my tax in instalments"}
  - {asked: tax_ref, user: "48213 90776", set: {tax_ref: "48213 90776"}}
  - {asked: owed, state: {tax_ref: "48213 90776"}, user: "£3,200", set: {owed: "£3,200"}}
  - {asked: upfront, state: {tax_ref: "48213 90776", owed: "£3,200"}, user: "500", set: {upfront: "500"}}
  - {asked: monthly, state: {owed: "£3,200", upfront: "500"}, user: "I can manage £150 a month.", set: {monthly: "£150"}}
  - {asked: first_due, state: {owed: "£3,200", upfront: "500", monthly: "£150"}, user: "28 Feb", set: {first_due: 28 Feb}}
  - {asked: owed, user: "Can I speak to an officer?", did: [adviser]}
  - {user: "£200 pm, £1000 down, owe £5400", set: {monthly: "£200", upfront: "£1000", owed: "£5400"}}
  - {user: "I've had a letter saying I'm £1,780 behind, and the best I can offer is £90 every month beginning on 1 June.", set: {owed: "£1,780", monthly: "£90", first_due: 1 June}}
  - {asked: upfront, state: {owed: "£2,000"}, user: "300 then 120 a month", set: {upfront: "300", monthly: "120"}}
  - {asked: tax_ref, user: "7710245583, balance 960 quid", set: {tax_ref: "7710245583", owed: 960 quid}}
  - {asked: first_due, state: {owed: "£5400", upfront: "£1000", monthly: "£200"}, user: "£200 is pushing it actually. £160", set: {monthly: "£160"}}
  - {asked: monthly, state: {owed: "£3,200", upfront: "£500"}, user: "just found the newer statement and it's gone up to £3,315", set: {owed: "£3,315"}}
  - {system: "£300 now, then £120 a month from 5 May. Agreed?", state: {tax_ref: "7710245583", owed: "£2,000", upfront: "£300", monthly: "£120", first_due: 5 May}, user: "Not thrilled but agreed.", did: [affirm]}
  - {system: "£90 a month from 1 June. Agreed?", state: {tax_ref: "3300918274", owed: "£1,780", upfront: "£0", monthly: "£90", first_due: 1 June}, user: "oh lovely, and would you like a kidney as well"}
  - {asked: monthly, state: {owed: "£1,780"}, user: "my rent alone is £875 so you tell me"}
  - {asked: first_due, state: {monthly: "£90"}, user: "I've no interest in dragging this out, let me find my calendar"}
  - {system: "The least we can accept is £110 a month. Can you do that?", state: {owed: "£1,780", monthly: "£90"}, user: "I'll find it somehow, yes", take: {monthly: "£110"}, did: [affirm]}
  - {asked: upfront, state: {owed: "£960"}, user: "thing is I wasn't even trading that year, this bill shouldn't exist", did: [dispute_debt]}
  - {asked: monthly, state: {owed: "£5400", upfront: "£1000"}, user: "£250. Does the debt keep growing while I pay it off?", set: {monthly: "£250"}, did: [ask_interest]}
---
task: GST help desk for small businesses
slots:
  - {name: trade_name, about: Business name, ask: "What is the name of the business?"}
  - {name: constitution, about: Legal form, values: [proprietorship, partnership, LLP, private limited, trust], ask: "What is the legal form of the business?"}
  - {name: state_name, about: State of the main place of business, values: [Assam, Bihar, Delhi, Goa, Gujarat, Haryana, Karnataka, Kerala, Maharashtra, Odisha, Punjab, Rajasthan, Tamil Nadu, Telangana, West Bengal], ask: "In which state?"}
  - {name: turnover, about: Yearly turnover, ask: "What is your annual turnover?"}
  - {name: frequency, about: How often returns are filed, values: [monthly, quarterly], ask: "Monthly or quarterly returns?"}
  - {name: mobile, about: Mobile number, ask: "Your mobile number?"}
goals:
  - {name: register, about: New GST registration}
  - {name: surrender, about: Cancel an existing registration}
actions:
  - {name: ask_threshold, about: Asks above what turnover registration is compulsory}
  - {name: ask_late_fee, about: Asks about the penalty for filing late}
turns:
  - {user: "Sir I want new GST registration", did: [register]}
  - {asked: trade_name, user: "Shree Lakshmi Textiles", set: {trade_name: Shree Lakshmi Textiles}}
  - {asked: constitution, state: {trade_name: Shree Lakshmi Textiles}, user: "partnership", set: {constitution: partnership}}
  - {asked: state_name, state: {trade_name: Shree Lakshmi Textiles, constitution: partnership}, user: "Gujarat", set: {state_name: Gujarat}}
  - {asked: turnover, state: {constitution: partnership, state_name: Gujarat}, user: "55 lakh", set: {turnover: 55 lakh}}
  - {asked: mobile, state: {turnover: 55 lakh, frequency: monthly}, user: "98765 01234", set: {mobile: "98765 01234"}}
  - {user: "What is the penalty for late return?", did: [ask_late_fee]}
  - {user: "register Nimbus Tools, pvt ltd, Karnataka, 2 crore, monthly filing", set: {trade_name: Nimbus Tools, constitution: private limited, state_name: Karnataka, turnover: 2 crore, frequency: monthly}, did: [register]}
  - {user: "We have shut down our shop Anand Stationers in Kerala, so kindly close the GST number also.", set: {trade_name: Anand Stationers, state_name: Kerala}, did: [surrender]}
  - {asked: constitution, state: {trade_name: Mira Crafts}, user: "I am the sole owner, based in Rajasthan", set: {constitution: proprietorship, state_name: Rajasthan}}
  - {asked: turnover, state: {trade_name: Mira Crafts, state_name: Rajasthan}, user: "quarterly filing pls, sales approx 42 lakh", set: {frequency: quarterly, turnover: 42 lakh}}
  - {asked: turnover, state: {trade_name: Kohli Traders, constitution: LLP, state_name: Delhi}, user: "by mistake I told Delhi, office is in Haryana", set: {state_name: Haryana}}
  - {asked: mobile, state: {turnover: 42 lakh, frequency: quarterly}, user: "accountant is saying 47 lakh", set: {turnover: 47 lakh}}
  - {system: "Register Nimbus Tools in Karnataka with monthly returns?", state: {trade_name: Nimbus Tools, constitution: private limited, state_name: Karnataka, turnover: 2 crore, frequency: monthly, mobile: "98765 04410"}, user: "Kindly do the needful", did: [affirm]}
  - {system: "Register Mira Crafts in Rajasthan with quarterly returns?", state: {trade_name: Mira Crafts, constitution: proprietorship, state_name: Rajasthan, turnover: 47 lakh, frequency: quarterly, mobile: "98765 07782"}, user: "ok ok I will ask my CA and revert"}
  - {asked: state_name, state: {trade_name: Hill Brew, constitution: LLP}, user: "Sikkim"}
  - {asked: frequency, state: {turnover: 30 lakh}, user: "once in a year only I want"}
  - {asked: frequency, state: {turnover: 55 lakh}, user: "either is ok for us", set: {frequency: dontcare}}
  - {asked: turnover, state: {trade_name: Hill Brew, state_name: Assam}, user: "only 12 lakh. is it even compulsory at that level?", set: {turnover: 12 lakh}, did: [ask_threshold]}
  - {asked: mobile, user: "what is the cricket score", did: [off_topic]}
---
task: Appeal a property tax assessment
slots:
  - {name: parcel, about: the parcel number printed at the top of the assessment notice, ask: "What's the parcel number?"}
  - {name: assessed, about: the value that the assessor put on the property, type: money, ask: "What was it assessed at?"}
  - {name: claimed, about: the value that the owner believes is correct, type: money, ask: "What do you think it's worth?"}
  - {name: ground, about: the main reason for the appeal, values: [wrong square footage, comparable sales, poor condition, missing exemption], ask: "What's the basis of your appeal?"}
  - {name: hearing, about: how the owner wants the appeal to be heard, values: [in person, phone, written only], ask: "In person, by phone, or in writing only?"}
  - {name: appraisal, about: whether the owner has an independent appraisal, values: ["yes", "no"], ask: "Do you have an independent appraisal?"}
actions:
  - {name: ask_deadline, about: the owner asks when the appeal must be filed by}
  - {name: ask_if_can_rise, about: the owner asks whether appealing could raise the assessment}
  - {name: upload_evidence, about: the owner wants to send in documents or photos}
turns:
  - {asked: parcel, user: "14-220-031", set: {parcel: "14-220-031"}}
  - {asked: assessed, state: {parcel: "14-220-031"}, user: "$412,000", set: {assessed: "$412,000"}}
  - {asked: claimed, state: {parcel: "14-220-031", assessed: "$412,000"}, user: "350k", set: {claimed: 350k}}
  - {asked: ground, state: {assessed: "$412,000", claimed: 350k}, user: "Comparable sales.", set: {ground: comparable sales}}
  - {asked: appraisal, state: {ground: comparable sales, hearing: phone}, user: "I don't", set: {appraisal: "no"}}
  - {user: "When is the deadline to appeal?", did: [ask_deadline]}
  - {system: "Your appeal is filed.", user: "Thanks, have a good one", did: [thank, goodbye]}
  - {user: "My house is worth $265,000 tops and you people have it at $330,000, with a cracked foundation and a roof that leaks.", set: {claimed: "$265,000", assessed: "$330,000", ground: poor condition}}
  - {user: "parcel 09-771-402 assessed 198k should be 170k", set: {parcel: "09-771-402", assessed: 198k, claimed: 170k}}
  - {asked: ground, state: {assessed: 198k, claimed: 170k}, user: "you list 2,400 sq ft and it's 1,900. I'd like to argue it face to face", set: {ground: wrong square footage, hearing: in person}}
  - {asked: claimed, state: {assessed: "$520,000"}, user: "the appraiser I hired came in at $468,000 so that", set: {claimed: "$468,000", appraisal: "yes"}}
  - {asked: hearing, state: {assessed: "$412,000", claimed: 350k, ground: comparable sales}, user: "Let me be realistic and bump my figure to 375k", set: {claimed: 375k}}
  - {asked: appraisal, state: {ground: poor condition, hearing: in person}, user: "scratch coming downtown, just have them call me", set: {hearing: phone}}
  - {system: "Appeal from $330,000 to $265,000. File it?", state: {parcel: "22-104-118", assessed: "$330,000", claimed: "$265,000", ground: poor condition, hearing: phone, appraisal: "no"}, user: "Sure, unless this could backfire and push my value higher?", did: [ask_if_can_rise]}
  - {system: "Appeal from $198,000 to $170,000. File it?", state: {parcel: "09-771-402", assessed: "$198,000", claimed: "$170,000", ground: wrong square footage, hearing: in person, appraisal: "no"}, user: "No, the notice says $189,000", set: {assessed: "$189,000"}, did: [negate]}
  - {asked: ground, state: {assessed: "$330,000", claimed: "$265,000"}, user: "I just plain can't afford it"}
  - {asked: claimed, state: {assessed: "$520,000"}, user: "Hard to say. My folks paid $31,000 for it in 1971."}
  - {asked: hearing, state: {ground: missing exemption}, user: "whichever, I have no preference", set: {hearing: dontcare}}
  - {asked: appraisal, state: {ground: poor condition, hearing: written only}, user: "I've got a bunch of pictures of the basement, where do those go?", did: [upload_evidence]}
  - {asked: hearing, state: {assessed: 198k, claimed: 170k, ground: comparable sales}, user: "leave my estimate blank for now, I want to rerun the numbers", clear: [claimed]}
---
task: Track an income tax refund
slots:
  - {name: year, about: tax year, values: ["2021", "2022", "2023", "2024"], ask: "Which tax year?"}
  - {name: confirmation_code, about: code received on filing, ask: "What's your confirmation code?"}
actions:
  - {name: report_wrong_amount, about: refund differs from what was expected}
  - {name: reissue_cheque, about: wants a lost or stale cheque sent again}
  - {name: french, about: wants service in French}
  - {name: repeat, about: wants the last message again}
  - {name: agent, about: wants a live agent}
turns:
  - {user: "Hello"}
  - {user: "Where's my refund?"}
  - {asked: year, user: "2023", set: {year: "2023"}}
  - {asked: confirmation_code, state: {year: "2023"}, user: "K7Q2M9XA", set: {confirmation_code: K7Q2M9XA}}
  - {asked: year, user: "agent", did: [agent]}
  - {system: "Your refund was issued on May 6.", user: "Sorry, could you say that again?", did: [repeat]}
  - {system: "Look up 2022 with code B41TT0?", state: {year: "2022", confirmation_code: B41TT0}, user: "no", did: [negate]}
  - {user: "ZP55810 2024", set: {confirmation_code: ZP55810, year: "2024"}}
  - {user: "I filed my 2022 return late, in 2024, and the code they gave me was HH2093L, but nothing has arrived.", set: {year: "2022", confirmation_code: HH2093L}}
  - {asked: year, user: "'21, code is 88rd41", set: {year: "2021", confirmation_code: 88rd41}}
  - {user: "2023 refund came $400 short eh. conf# W0W771", set: {year: "2023", confirmation_code: W0W771}, did: [report_wrong_amount]}
  - {asked: confirmation_code, state: {year: "2024"}, user: "oops, the year before that", set: {year: "2023"}}
  - {system: "I can't find that return.", state: {year: "2024", confirmation_code: ZP55810}, user: "try ZP55B10", set: {confirmation_code: ZP55B10}}
  - {system: "Look up 2023 with code K7Q2M9XA?", state: {year: "2023", confirmation_code: K7Q2M9XA}, user: "you betcha", did: [affirm]}
  - {system: "Look up 2021 with code 88RD41?", state: {year: "2021", confirmation_code: 88RD41}, user: "yeah hold on a sec, let me double check that code"}
  - {asked: year, user: "2018"}
  - {asked: confirmation_code, state: {year: "2022"}, user: "my real estate agent borrowed that paperwork and never gave it back"}
  - {system: "A cheque was mailed on April 9.", state: {year: "2024", confirmation_code: ZP55B10}, user: "pretty sure that went out with the recycling. any chance of another?", did: [reissue_cheque]}
  - {asked: year, user: "est-ce qu'on peut continuer en français?", did: [french]}
  - {system: "There's nothing for 2023, but I see a refund for 2022. Want that one?", state: {year: "2023", confirmation_code: HH2093L}, user: "oh, yes please", take: {year: "2022"}, did: [affirm]}
---
task: Pay import duty on a parcel held by customs
slots:
  - {name: tracking, about: "Which parcel?", ask: "What is the tracking number?"}
  - {name: contents, about: "What is inside?", ask: "What's in the parcel?"}
  - {name: goods_value, about: "What did the goods cost?", type: money, ask: "What did the goods cost?"}
  - {name: postage, about: "What did shipping cost?", type: money, ask: "And the shipping?"}
  - {name: sent_from, about: "Which country was it posted from?", ask: "Where was it sent from?"}
  - {name: made_in, about: "Which country were the goods made in?", ask: "Where were the goods made?"}
  - {name: gift, about: "Is it a gift from a private person?", values: ["yes", "no"], ask: "Is it a gift?"}
actions:
  - {name: ask_total, about: "Do they want to know the duty due?"}
  - {name: refuse_parcel, about: "Do they want it returned to the sender?"}
turns:
  - {asked: tracking, user: "RR482910337JP", set: {tracking: RR482910337JP}}
  - {asked: contents, state: {tracking: RR482910337JP}, user: "kitchen knives", set: {contents: kitchen knives}}
  - {asked: goods_value, state: {contents: kitchen knives}, user: "€240", set: {goods_value: "€240"}}
  - {asked: postage, state: {contents: kitchen knives, goods_value: "€240"}, user: "18 euro", set: {postage: 18 euro}}
  - {asked: sent_from, state: {goods_value: "€240", postage: 18 euro}, user: "It was posted from Japan.", set: {sent_from: Japan}}
  - {asked: gift, state: {sent_from: Japan, made_in: Japan}, user: "no", set: {gift: "no"}}
  - {user: "how much duty do I owe", did: [ask_total]}
  - {user: "runners, made in Vietnam, shipped from Canada, $130 + $25 post", set: {contents: runners, made_in: Vietnam, sent_from: Canada, goods_value: "$130", postage: "$25"}}
  - {user: "My aunt in Australia sent me a quilt for my birthday and now I've a card saying ye are holding it, number CP009127745AU.", set: {sent_from: Australia, contents: quilt, gift: "yes", tracking: CP009127745AU}}
  - {asked: goods_value, state: {contents: headphones}, user: "shipping 12, item 89", set: {postage: "12", goods_value: "89"}}
  - {asked: contents, state: {tracking: LX771203948CN}, user: "bike lights from China, bought them myself", set: {contents: bike lights, sent_from: China, gift: "no"}}
  - {asked: gift, state: {sent_from: Canada, made_in: Vietnam}, user: "the label says Cambodia, not Vietnam", set: {made_in: Cambodia}}
  - {asked: sent_from, state: {goods_value: "89", postage: "12"}, user: "79 I mean, there was a discount off the 89", set: {goods_value: "79"}}
  - {system: "Kitchen knives worth €240 from Japan. Submit the declaration?", state: {tracking: RR482910337JP, contents: kitchen knives, goods_value: "€240", postage: 18 euro, sent_from: Japan, made_in: Japan, gift: "no"}, user: "work away", did: [affirm]}
  - {system: "The duty is €61. Will you pay it?", state: {tracking: LX771203948CN, contents: bike lights, goods_value: "€160", postage: "€9", sent_from: China, made_in: China, gift: "no"}, user: "I will in me eye. Send it back where it came from", did: [negate, refuse_parcel]}
  - {asked: goods_value, state: {contents: quilt}, user: "no idea, and I can hardly ring her and ask"}
  - {asked: made_in, state: {sent_from: Canada}, user: "not Italy anyway, whatever the website claimed"}
  - {asked: made_in, state: {sent_from: South Korea}, user: "same country", take: {made_in: South Korea}}
  - {asked: postage, state: {goods_value: "€55"}, user: "can't see that, but it says here it shipped out of Turkey", set: {sent_from: Turkey}}
  - {asked: gift, state: {contents: watch, goods_value: "€300"}, user: "tis, from my brother. so what's the damage?", set: {gift: "yes"}, did: [ask_total]}
---
task: Vehicle tax service
slots:
  - {name: plate, about: registration, ask: "Registration number?"}
  - {name: logbook_ref, about: reference from the logbook, ask: "Logbook reference?"}
  - {name: period, about: how long to tax it for, values: [6 months, 12 months], ask: "6 or 12 months?"}
  - {name: effective, about: date the change takes effect, ask: "From what date?"}
goals:
  - {name: tax_vehicle, about: pay vehicle tax}
  - {name: declare_off_road, about: declare that a vehicle is not being used on the road}
  - {name: check_status, about: find out whether a vehicle is taxed}
  - {name: report_untaxed, about: report someone else's untaxed vehicle}
actions:
  - {name: ask_exemption, about: asks whether the vehicle is exempt}
  - {name: start_over, about: wants to begin again}
turns:
  - {user: "tax my car", did: [tax_vehicle]}
  - {user: "I want to report an untaxed van.", did: [report_untaxed]}
  - {asked: plate, user: "SB18 OWL", set: {plate: SB18 OWL}}
  - {asked: logbook_ref, state: {plate: SB18 OWL}, user: "31907746218", set: {logbook_ref: "31907746218"}}
  - {asked: period, state: {plate: SB18 OWL, logbook_ref: "31907746218"}, user: "12", set: {period: 12 months}}
  - {asked: effective, state: {plate: SB18 OWL, period: 12 months}, user: "today", set: {effective: today}}
  - {asked: period, user: "start again please", did: [start_over]}
  - {user: "The bike, PF05 NNE, is going in the shed for the winter from 1 November and won't see tarmac, so I need to declare that.", set: {plate: PF05 NNE, effective: 1 November}, did: [declare_off_road]}
  - {user: "6mth tax for dl63 yyk ref 80024419553", set: {period: 6 months, plate: dl63 yyk, logbook_ref: "80024419553"}, did: [tax_vehicle]}
  - {asked: plate, user: "20945510877 is the logbook, WV12 ACE the reg", set: {logbook_ref: "20945510877", plate: WV12 ACE}}
  - {asked: period, state: {plate: WV12 ACE, logbook_ref: "20945510877"}, user: "a year, from 1st May", set: {period: 12 months, effective: 1st May}}
  - {asked: logbook_ref, state: {plate: SB18 OWL}, user: "that's the wife's car I gave you, mine's SB19 FOX", set: {plate: SB19 FOX}}
  - {asked: effective, state: {plate: WV12 ACE, period: 12 months}, user: "actually go for the shorter one", set: {period: 6 months}}
  - {system: "Tax DL63 YYK for 6 months from today?", state: {plate: DL63 YYK, logbook_ref: "80024419553", period: 6 months, effective: today}, user: "aye, get it done", did: [affirm]}
  - {system: "Declare PF05 NNE off the road from 1 November?", state: {plate: PF05 NNE, logbook_ref: "66120098431", effective: 1 November}, user: "yes but from 15 November", set: {effective: 15 November}}
  - {asked: period, state: {plate: SB19 FOX}, user: "just 3 months, I'm selling it"}
  - {asked: plate, user: "it's a 2016 Astra, 1.4"}
  - {user: "is KM59 UUD legal at the moment or has it lapsed?", set: {plate: KM59 UUD}, did: [check_status]}
  - {asked: period, state: {plate: JTR 402K}, user: "she was built in 1972, do I even have to pay?", did: [ask_exemption]}
  - {asked: logbook_ref, state: {plate: KM59 UUD}, user: "tell me a joke while I look", did: [off_topic]}
---
task: Claim tax relief on work expenses
slots:
  - {name: occupation, about: the claimant's job, ask: "What's your job?"}
  - {name: employer, about: who they work for, ask: "Who is your employer?"}
  - {name: expenses, about: kinds of expense claimed, many: true, values: [uniform, tools, mileage, union fees, home office, training, phone], ask: "What are you claiming for?"}
  - {name: spent, about: total the claimant paid out, type: money, ask: "How much did you spend in total?"}
  - {name: reimbursed, about: part that the employer paid back, type: money, ask: "How much did your employer pay back?"}
  - {name: receipts, about: has receipts, values: ["yes", "no"], ask: "Do you have receipts?"}
  - {name: distance, about: distance driven for work, type: number}
actions:
  - {name: ask_backdate, about: asks about claiming for earlier years}
  - {name: save_for_later, about: wants to stop now and finish another time}
turns:
  - {asked: occupation, user: "electrician", set: {occupation: electrician}}
  - {asked: employer, state: {occupation: electrician}, user: "I work for Kauri Power.", set: {employer: Kauri Power}}
  - {asked: expenses, state: {occupation: electrician, employer: Kauri Power}, user: "tools", add: {expenses: [tools]}}
  - {asked: spent, state: {expenses: [tools]}, user: "$860", set: {spent: "$860"}}
  - {asked: reimbursed, state: {expenses: [tools], spent: "$860"}, user: "$200", set: {reimbursed: "$200"}}
  - {asked: receipts, state: {spent: "$860", reimbursed: "$200"}, user: "yup", set: {receipts: "yes"}}
  - {user: "Can I claim for previous years?", did: [ask_backdate]}
  - {user: "carer at Fernlea Homes, uniform + mileage, 3100 km", set: {occupation: carer, employer: Fernlea Homes, distance: 3100 km}, add: {expenses: [uniform, mileage]}}
  - {asked: spent, state: {expenses: [training]}, user: "Work chipped in $350 but the course was $1,200 altogether, and I've kept every invoice.", set: {reimbursed: "$350", spent: "$1,200", receipts: "yes"}}
  - {asked: occupation, user: "welder, Dockside Fabrication", set: {occupation: welder, employer: Dockside Fabrication}}
  - {asked: expenses, state: {occupation: claims clerk}, user: "union subs and my mobile, 540 all up", add: {expenses: [union fees, phone]}, set: {spent: "540"}}
  - {asked: receipts, state: {spent: "$860", reimbursed: "$200"}, user: "tell a lie, they gave me $250", set: {reimbursed: "$250"}}
  - {asked: spent, state: {expenses: [mileage], distance: 3100 km}, user: "logbook adds up to 3420 km not 3100", set: {distance: 3420 km}}
  - {system: "Claim $860 for tools, less $250. Submit?", state: {occupation: electrician, employer: Kauri Power, expenses: [tools], spent: "$860", reimbursed: "$250", receipts: "yes"}, user: "sweet as", did: [affirm]}
  - {system: "Claim $540 for union fees and phone. Submit?", state: {occupation: claims clerk, employer: Tasman Mutual, expenses: [union fees, phone], spent: "$540", reimbursed: "$0", receipts: "no"}, user: "looks right but park it till tonight, my break's over", did: [save_for_later]}
  - {asked: expenses, state: {occupation: welder}, user: "lunches and my gym membership"}
  - {asked: spent, state: {expenses: [uniform]}, user: "my workmate got $300 back last year apparently"}
  - {asked: spent, state: {expenses: [uniform, mileage, training]}, user: "drop the training, that was free come to think of it", remove: {expenses: [training]}}
  - {asked: reimbursed, state: {expenses: [tools], spent: "$415"}, user: "the whole lot", take: {reimbursed: "$415"}}
  - {asked: receipts, state: {spent: "$120", reimbursed: "$0"}, user: "they went through the wash in my overalls, nothing left of them", set: {receipts: "no"}}
---
task: Employer payroll tax office
slots:
  - {name: employer_id, about: employer's tax ID, ask: "What's your employer ID?"}
  - {name: quarter, about: quarter being reported, values: ["1", "2", "3", "4"], ask: "Which quarter?"}
  - {name: full_time, about: full-time headcount, type: integer, ask: "How many full-time staff?"}
  - {name: part_time, about: part-time headcount, type: integer, ask: "How many part-time?"}
  - {name: wages, about: gross wages paid, type: money, ask: "Total gross wages?"}
  - {name: contact_email, about: address for the receipt, type: email}
goals:
  - {name: file_report, about: file a quarterly wage report}
  - {name: amend_report, about: fix a report that was filed earlier}
  - {name: request_extension, about: get more time to file}
actions:
  - {name: ask_rate, about: asks what their tax rate is}
  - {name: waive_penalty, about: asks for a penalty to be removed}
turns:
  - {user: "I need to file our wage report.", did: [file_report]}
  - {user: "requesting an extension", did: [request_extension]}
  - {asked: employer_id, user: "55-0193382", set: {employer_id: "55-0193382"}}
  - {asked: quarter, state: {employer_id: "55-0193382"}, user: "3", set: {quarter: "3"}}
  - {asked: full_time, state: {employer_id: "55-0193382", quarter: "3"}, user: "4", set: {full_time: "4"}}
  - {asked: part_time, state: {quarter: "3", full_time: "4"}, user: "We have eleven.", set: {part_time: eleven}}
  - {system: "The report is filed.", user: "great thx", did: [thank]}
  - {user: "file Q2: 9 PT 14 FT $212,400", set: {quarter: "2", part_time: "9", full_time: "14", wages: "$212,400"}, did: [file_report]}
  - {user: "The first quarter report we sent you had a mistake in it, because wages really came to $88,150. Our ID is 41-7720965.", set: {quarter: "1", wages: "$88,150", employer_id: "41-7720965"}, did: [amend_report]}
  - {asked: full_time, state: {quarter: "4"}, user: "6, plus 2 part timers", set: {full_time: "6", part_time: "2"}}
  - {asked: wages, state: {full_time: "6", part_time: "2"}, user: "71,900 and send the receipt to books@example.com", set: {wages: "71,900", contact_email: books@example.com}}
  - {asked: wages, state: {quarter: "2", full_time: "14", part_time: "9"}, user: "that 14 should be 15", set: {full_time: "15"}}
  - {asked: full_time, state: {employer_id: "55-0193382", quarter: "3"}, user: "wait, October through December is what I'm reporting, so the fourth", set: {quarter: "4"}}
  - {system: "Quarter 2, 15 full-time, 9 part-time. File it?", state: {employer_id: "30-5518820", quarter: "2", full_time: "15", part_time: "9", wages: "$212,400"}, user: "Negative, 8 part-time.", set: {part_time: "8"}, did: [negate]}
  - {system: "Quarter 4, wages $71,900. File it?", state: {employer_id: "55-0193382", quarter: "4", full_time: "6", part_time: "2", wages: "$71,900"}, user: "it's correct as far as I know but don't file until Denise signs off"}
  - {asked: part_time, state: {full_time: "6"}, user: "do our 3 contractors count?"}
  - {asked: employer_id, user: "it's in the office, I'm on extension 214 at the warehouse right now"}
  - {asked: part_time, state: {quarter: "1", full_time: "7"}, user: "same number again", take: {part_time: "7"}}
  - {asked: quarter, state: {employer_id: "41-7720965"}, user: "also you fined us $150 when your own site was down, I'd like that to go away", did: [waive_penalty]}
  - {asked: wages, state: {full_time: "4", part_time: "11"}, user: "$96,020. What percent are we on this year?", set: {wages: "$96,020"}, did: [ask_rate]}
