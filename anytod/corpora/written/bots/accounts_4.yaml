task: Get a quote for pet insurance
slots:
  - {name: pet_name, about: what the animal is called, ask: "What's your pet's name?"}
  - {name: species, about: kind of animal, values: [dog, cat, rabbit], ask: "Dog, cat or rabbit?"}
  - {name: breed, about: breed, ask: "What breed?"}
  - {name: pet_age, about: age of the animal, ask: "How old?"}
  - {name: neutered, about: neutered or spayed, values: ["yes", "no"], ask: "Have they been neutered?"}
  - {name: owner_name, about: name of the policyholder, ask: "And your name?"}
  - {name: conditions, about: existing health conditions, many: true, ask: "Any existing conditions?"}
actions:
  - {name: ask_dental, about: user asks if teeth are covered}
  - {name: ask_multi_pet, about: user asks about a discount for more than one animal}
  - {name: email_quote, about: user wants the quote in writing}
turns:
  - {asked: pet_name, user: "Gerald", set: {pet_name: Gerald}}
  - {asked: species, state: {pet_name: Gerald}, user: "cat", set: {species: cat}}
  - {asked: breed, state: {pet_name: Gerald, species: cat}, user: "He's a Maine Coon.", set: {breed: Maine Coon}}
  - {asked: pet_age, state: {pet_name: Gerald, species: cat, breed: Maine Coon}, user: "18 months", set: {pet_age: 18 months}}
  - {asked: neutered, state: {pet_name: Gerald, pet_age: 18 months}, user: "yes", set: {neutered: "yes"}}
  - {asked: owner_name, state: {pet_name: Gerald, neutered: "yes"}, user: "Poppy Lane", set: {owner_name: Poppy Lane}}
  - {system: "That comes to £21 a month.", user: "Can you email me the quote?", did: [email_quote]}
  - {user: "dog, whippet, 4 yrs, spayed, Luna", set: {species: dog, breed: whippet, pet_age: 4 yrs, neutered: "yes", pet_name: Luna}}
  - {user: "Hi I'm Max Ferris and I want to cover my bunny Charlotte, who is ten weeks old", set: {owner_name: Max Ferris, species: rabbit, pet_name: Charlotte, pet_age: ten weeks}}
  - {asked: pet_name, user: "Bruno the puppy, cockapoo", set: {pet_name: Bruno, species: dog, breed: cockapoo}}
  - {asked: conditions, state: {pet_name: Luna}, user: "arthritis and a heart murmur", add: {conditions: [arthritis, heart murmur]}}
  - {asked: neutered, state: {pet_name: Luna, pet_age: "4"}, user: "I tell a lie she's 5", set: {pet_age: "5"}}
  - {asked: species, state: {pet_name: Helen}, user: "oh you meant the pet! Helen is me, he's Waffles", set: {owner_name: Helen, pet_name: Waffles}}
  - {system: "Luna, a whippet, aged 5. Get the quote?", state: {pet_name: Luna, breed: whippet, pet_age: "5"}, user: "that's my girl, go ahead", did: [affirm]}
  - {system: "Cover for Bruno is £34 a month. Take it?", state: {pet_name: Bruno, species: dog}, user: "I would if it includes teeth, does it", did: [ask_dental]}
  - {asked: species, state: {pet_name: Sid}, user: "ferret"}
  - {asked: breed, state: {pet_name: Mabel, species: dog}, user: "people ask if she's a collie but she isn't. no idea really"}
  - {asked: neutered, state: {pet_name: Bruno}, user: "he's booked in for it next month", set: {neutered: "no"}}
  - {system: "Noted.", state: {conditions: [arthritis, ear infection]}, user: "the ear thing cleared up so take that off", remove: {conditions: [ear infection]}}
  - {asked: pet_age, state: {pet_name: Mabel}, user: "9. any cheaper if I put her brother on too?", set: {pet_age: "9"}, did: [ask_multi_pet]}
---
task: Make a change to a car insurance policy
slots:
  - {name: policy_no, about: policy number, ask: "What's your policy number?"}
  - {name: driver_name, about: the driver being added, ask: "What's the driver's name?"}
  - {name: relation, about: how that driver is related to the policyholder, values: [spouse, child, parent, sibling, friend, employee], ask: "How are they related to you?"}
  - {name: years_licensed, about: years they have held a licence, type: integer, ask: "How many years have they been driving?"}
  - {name: points, about: penalty points on their licence, type: integer, ask: "How many penalty points do they have?"}
  - {name: from_date, about: when the change starts, type: date, ask: "From when?"}
  - {name: new_reg, about: plate of the replacement car, ask: "What's the new car's registration?"}
goals:
  - {name: add_driver, about: put another driver on the policy}
  - {name: change_car, about: move the policy to a different car}
  - {name: get_certificate, about: get proof of insurance}
actions:
  - {name: ask_admin_fee, about: asks what the change costs}
turns:
  - {user: "add a driver", did: [add_driver]}
  - {user: "I've changed my car.", did: [change_car]}
  - {asked: policy_no, user: "PC/4471/0093", set: {policy_no: PC/4471/0093}}
  - {asked: driver_name, state: {policy_no: PC/4471/0093}, user: "Kwame Boateng", set: {driver_name: Kwame Boateng}}
  - {asked: relation, state: {driver_name: Kwame Boateng}, user: "my husband", set: {relation: spouse}}
  - {asked: years_licensed, state: {driver_name: Kwame Boateng, relation: spouse}, user: "11", set: {years_licensed: "11"}}
  - {asked: points, state: {driver_name: Kwame Boateng, years_licensed: "11"}, user: "3", set: {points: "3"}}
  - {user: "put my daughter Ellie Shaw on MV220781 from saturday", set: {relation: child, driver_name: Ellie Shaw, policy_no: MV220781, from_date: saturday}, did: [add_driver]}
  - {asked: years_licensed, state: {driver_name: Rob Tan}, user: "6 points, 9 years", set: {points: "6", years_licensed: "9"}}
  - {user: "I'm trading in AB12 KLM and collecting GJ73 WPO on 1 March, so the cover needs to move across then", set: {new_reg: GJ73 WPO, from_date: 1 March}, did: [change_car]}
  - {asked: driver_name, user: "Ines Duarte, mum, 0 pts", set: {driver_name: Ines Duarte, relation: parent, points: "0"}}
  - {asked: from_date, state: {years_licensed: "9", points: "6"}, user: "he says some have expired so it's only 3", set: {points: "3"}}
  - {asked: from_date, state: {policy_no: MV220781, new_reg: GJ73 WPO}, user: "GJ73 WPD even", set: {new_reg: GJ73 WPD}}
  - {system: "Add Ellie Shaw from Saturday?", state: {driver_name: Ellie Shaw, from_date: Saturday}, user: "heaven help us, yes", did: [affirm]}
  - {system: "Add Rob Tan from Monday?", state: {driver_name: Rob Tan, from_date: Monday}, user: "No, from today, he needs it tonight", set: {from_date: today}, did: [negate]}
  - {asked: relation, state: {driver_name: Iris Vale}, user: "she's my grandmother"}
  - {asked: years_licensed, state: {driver_name: Iris Vale}, user: "well she's 78, so ages"}
  - {user: "my boss wants something on paper showing I'm covered", did: [get_certificate]}
  - {asked: from_date, state: {new_reg: HN21 ZZT}, user: "the 5th - will you sting me for this?", set: {from_date: the 5th}, did: [ask_admin_fee]}
  - {system: "The earliest I can start it is tomorrow. OK?", state: {driver_name: Ines Duarte}, user: "fine", take: {from_date: tomorrow}, did: [affirm]}
---
task: Apply for term life insurance
slots:
  - {name: cover, about: "The lump sum that the policy would pay", type: money, ask: "How much cover would you like?"}
  - {name: income, about: "The applicant's yearly earnings", type: money, ask: "What's your annual income?"}
  - {name: term_years, about: "How many years the policy runs", values: ["10", "15", "20", "25", "30"], ask: "For 10, 15, 20, 25 or 30 years?"}
  - {name: age, about: "The applicant's age", type: integer, ask: "How old are you?"}
  - {name: smoker, about: "Whether the applicant has used tobacco in the past year", values: ["yes", "no"], ask: "Have you used tobacco in the past year?"}
  - {name: height, about: "The applicant's height", ask: "How tall are you?"}
  - {name: weight, about: "The applicant's weight", ask: "What do you weigh?"}
  - {name: occupation, about: "What the applicant does for a living", ask: "What's your occupation?"}
  - {name: beneficiary, about: "Who receives the money", ask: "Who is the beneficiary?"}
actions:
  - {name: ask_exam, about: "The user asks if a medical exam is needed"}
  - {name: talk_to_adviser, about: "The user wants a licensed adviser"}
turns:
  - {asked: cover, user: "500k", set: {cover: 500k}}
  - {asked: income, state: {cover: 500k}, user: "$72,000", set: {income: "$72,000"}}
  - {asked: term_years, state: {cover: 500k, income: "$72,000"}, user: "twenty", set: {term_years: "20"}}
  - {asked: age, state: {cover: 500k, term_years: "20"}, user: "30", set: {age: "30"}}
  - {asked: smoker, state: {age: "30"}, user: "Never", set: {smoker: "no"}}
  - {asked: occupation, state: {age: "30", smoker: "no"}, user: "I work as a crane operator.", set: {occupation: crane operator}}
  - {user: "Do I need a medical exam?", did: [ask_exam]}
  - {user: "41 nonsmoker $750,000 25 yr", set: {age: "41", smoker: "no", cover: "$750,000", term_years: "25"}}
  - {asked: height, state: {age: "41"}, user: "185 lbs, 5 ft 11", set: {weight: 185 lbs, height: 5 ft 11}}
  - {user: "I'm a welder making $58k and I want my wife, Lorna Diaz, to get $400k if anything happens to me", set: {occupation: welder, income: "$58k", beneficiary: Lorna Diaz, cover: "$400k"}}
  - {asked: term_years, state: {cover: 1 million}, user: "15, im 52, pack a day", set: {term_years: "15", age: "52", smoker: "yes"}}
  - {asked: occupation, state: {height: 170 cm, weight: 68 kg}, user: "ok honestly 74 kg", set: {weight: 74 kg}}
  - {asked: age, state: {cover: "$400k", income: "$58k", term_years: "20"}, user: "let's raise that $400k to $600k", set: {cover: "$600k"}}
  - {system: "$600k for 20 years. Submit the application?", state: {cover: "$600k", term_years: "20"}, user: "Where do I sign", did: [affirm]}
  - {system: "$750,000 for 25 years. Submit the application?", state: {cover: "$750,000", term_years: "25"}, user: "Looks good, I'll sleep on it."}
  - {asked: term_years, state: {cover: 250k}, user: "40 years"}
  - {asked: cover, user: "enough to look after 3 kids"}
  - {asked: smoker, state: {age: "47"}, user: "quit in 2009 and haven't touched one since", set: {smoker: "no"}}
  - {asked: beneficiary, state: {cover: 250k}, user: "this is too big a decision to make with a chat window, who can I call", did: [talk_to_adviser]}
  - {system: "Got it.", state: {cover: 250k, beneficiary: Todd Kemp}, user: "On reflection leave the beneficiary empty for now", clear: [beneficiary]}
---
task: Buy travel insurance
slots:
  - {name: region, about: area of cover, values: [Europe, worldwide excluding USA, worldwide], ask: "Europe, worldwide, or worldwide excluding the USA?"}
  - {name: leave, about: trip start, ask: "When do you leave?"}
  - {name: back, about: trip end, ask: "When are you back?"}
  - {name: adults, about: adults covered, ask: "How many adults?"}
  - {name: children, about: children covered, ask: "How many children?"}
  - {name: addons, about: optional cover, many: true, values: [gadgets, cruise, golf, scuba, business equipment, excess waiver], ask: "Any optional cover?"}
actions:
  - {name: declare_condition, about: mentions a medical condition that needs declaring}
  - {name: ask_cancellation_cover, about: asks what is paid if the trip is called off}
turns:
  - {user: "need travel insurance"}
  - {asked: region, user: "europe", set: {region: Europe}}
  - {asked: leave, state: {region: Europe}, user: "6th May", set: {leave: 6th May}}
  - {asked: back, state: {region: Europe, leave: 6th May}, user: "20th May", set: {back: 20th May}}
  - {asked: adults, state: {leave: 6th May, back: 20th May}, user: "2", set: {adults: "2"}}
  - {asked: children, state: {adults: "2"}, user: "one", set: {children: one}}
  - {system: "Your policy is on its way.", user: "lovely thanks, see ya", did: [thank, goodbye]}
  - {user: "3 kids 2 adults Portugal 1 Aug-15 Aug", set: {children: "3", adults: "2", region: Europe, leave: 1 Aug, back: 15 Aug}}
  - {asked: leave, state: {region: worldwide}, user: "back 9/1, out 27/12", set: {back: "9/1", leave: "27/12"}}
  - {user: "Four adults, we need the whole world including the States, and we'll be diving and taking our laptops and phones so add gadget cover", set: {adults: Four, region: worldwide}, add: {addons: [scuba, gadgets]}}
  - {asked: adults, user: "1 + 2 children, golf cover", set: {adults: "1", children: "2"}, add: {addons: [golf]}}
  - {asked: addons, state: {adults: "2", children: "3"}, user: "eldest is 18 now so that's 3 and 2 kids", set: {adults: "3", children: "2"}}
  - {asked: adults, state: {leave: 1 Aug, back: 15 Aug}, user: "we land after midnight so 16 Aug really", set: {back: 16 Aug}}
  - {system: "Europe, 2 adults, £38. Buy it?", state: {region: Europe, adults: "2"}, user: "bargain, I'll have it", did: [affirm]}
  - {system: "Worldwide with cruise and golf cover. Buy it?", state: {region: worldwide, addons: [cruise, golf]}, user: "no, I'm leaving the clubs at home", remove: {addons: [golf]}, did: [negate]}
  - {asked: addons, state: {region: Europe}, user: "motorbike racing"}
  - {asked: back, state: {leave: 2 Feb}, user: "it's open ended, haven't decided"}
  - {asked: children, state: {adults: "2"}, user: "2, aged 7 and 10. the younger has asthma if that matters", set: {children: "2"}, did: [declare_condition]}
  - {asked: addons, state: {region: Europe}, user: "say we couldn't go in the end, would we see our money again", did: [ask_cancellation_cover]}
  - {asked: region, user: "we set off on Friday", set: {leave: Friday}}
---
task: Check on an insurance claim
slots:
  - {name: claim_ref, about: claim reference, ask: "What's the claim reference?"}
  - {name: surname, about: claimant's surname, ask: "And your surname?"}
goals:
  - {name: claim_status, about: user wants to know how a claim is going}
  - {name: send_document, about: user wants to add a document to a claim}
  - {name: appeal, about: user wants to challenge a decision}
  - {name: withdraw, about: user wants to drop a claim}
actions:
  - {name: ask_handler, about: user asks who is dealing with the claim}
  - {name: callback, about: user wants to be phoned}
  - {name: repeat, about: user wants the last reply said again}
turns:
  - {user: "claim status", did: [claim_status]}
  - {user: "I would like to appeal your decision.", did: [appeal]}
  - {asked: claim_ref, user: "CLM-2025-00817", set: {claim_ref: CLM-2025-00817}}
  - {asked: surname, state: {claim_ref: CLM-2025-00817}, user: "De la Cruz", set: {surname: De la Cruz}}
  - {asked: surname, state: {claim_ref: H77120}, user: "my surname is Price", set: {surname: Price}}
  - {system: "It is with the assessor and should be decided in five working days.", user: "say that again?", did: [repeat]}
  - {system: "Anything else?", user: "that's all, bye", did: [goodbye]}
  - {user: "Yamamoto H90433 any news", set: {surname: Yamamoto, claim_ref: H90433}, did: [claim_status]}
  - {user: "This is Mrs Abernathy. I've finally got the plumber's invoice for claim 5582-W and want to upload it.", set: {surname: Abernathy, claim_ref: 5582-W}, did: [send_document]}
  - {asked: claim_ref, user: "tc 40019, singh", set: {claim_ref: tc 40019, surname: singh}}
  - {user: "drop claim B2207 under Novak, the ring turned up", set: {claim_ref: B2207, surname: Novak}, did: [withdraw]}
  - {system: "I can't find that claim.", state: {claim_ref: H90433, surname: Yamamoto}, user: "try H90483", set: {claim_ref: H90483}}
  - {system: "I can't find that claim.", state: {claim_ref: 5582-W, surname: Abernathy}, user: "might be under my maiden name, use Holt", set: {surname: Holt}}
  - {system: "Withdraw claim B2207?", state: {claim_ref: B2207, surname: Novak}, user: "quite sure, yes", did: [affirm]}
  - {system: "Withdraw claim K1180?", state: {claim_ref: K1180, surname: Reid}, user: "you'd love that, wouldn't you"}
  - {asked: claim_ref, user: "I've only got the policy number, HP3390127, not the claim one"}
  - {asked: surname, state: {claim_ref: K1180}, user: "the letter was signed by a Mr Dobbs, hang on it's my wife's claim and I need to see which name she used"}
  - {user: "turning me down for wear and tear is nonsense and I want it looked at again", did: [appeal]}
  - {asked: surname, state: {claim_ref: K1180}, user: "Reid. whose desk is it on? have them ring me", set: {surname: Reid}, did: [ask_handler, callback]}
  - {system: "I see two claims, W4410 for a window and R9921 for the roof. Which one?", state: {surname: Osei}, user: "the roof", take: {claim_ref: R9921}}
---
task: Quote for renters' contents insurance
slots:
  - {name: contents_value, about: "What is everything worth?", type: money, ask: "What are your belongings worth in total?"}
  - {name: deductible, about: "How much does the customer pay per claim?", type: money, ask: "What deductible would you like?"}
  - {name: building, about: "What sort of building is it?", values: [apartment, house, townhouse, dorm], ask: "What kind of building do you live in?"}
  - {name: valuables, about: "Which expensive items are listed separately?", many: true, ask: "Any valuables to list?"}
  - {name: deadbolt, about: "Does the door have a deadbolt?", values: ["yes", "no"], ask: "Does your door have a deadbolt?"}
  - {name: landlord_email, about: "Where does proof of cover go?", type: email}
actions:
  - {name: ask_flood, about: "Is flooding covered?"}
  - {name: ask_roommate, about: "Are a roommate's things covered?"}
  - {name: explain_deductible, about: "What does deductible mean?"}
turns:
  - {user: "hiya"}
  - {asked: contents_value, user: "$25,000", set: {contents_value: "$25,000"}}
  - {asked: deductible, state: {contents_value: "$25,000"}, user: "500", set: {deductible: "500"}}
  - {asked: building, state: {contents_value: "$25,000", deductible: "500"}, user: "I live in a townhouse", set: {building: townhouse}}
  - {asked: valuables, state: {building: townhouse}, user: "cello", add: {valuables: [cello]}}
  - {asked: deadbolt, state: {building: apartment}, user: "yeah", set: {deadbolt: "yes"}}
  - {asked: deductible, state: {contents_value: 10k}, user: "what's a deductible", did: [explain_deductible]}
  - {user: "apt, $250 deductible, 15k of stuff", set: {building: apartment, deductible: "$250", contents_value: 15k}}
  - {user: "I rent a house and need $40,000 in coverage, with proof sent to leasing@example.com before I can get my keys", set: {building: house, contents_value: "$40,000", landlord_email: leasing@example.com}}
  - {asked: valuables, user: "engagement ring, road bike, gaming PC", add: {valuables: [engagement ring, road bike, gaming PC]}}
  - {asked: building, user: "campus residence hall, no deadbolt", set: {building: dorm, deadbolt: "no"}}
  - {asked: building, state: {contents_value: "$15,000", deductible: "$250"}, user: "forgot the furniture, more like $22,000", set: {contents_value: "$22,000"}}
  - {asked: deadbolt, state: {contents_value: "$30,000", deductible: "$1,000"}, user: "I could never come up with $1,000, go $500", set: {deductible: "$500"}}
  - {system: "$22,000 of cover for $14 a month. Start the policy?", state: {contents_value: "$22,000", deductible: "$250"}, user: "bet, sign me up", did: [affirm]}
  - {system: "$30,000 of cover for $19 a month. Start the policy?", state: {contents_value: "$30,000", deductible: "$500"}, user: "yes if it pays out when the creek comes in, will it?", did: [ask_flood]}
  - {asked: building, user: "an RV"}
  - {asked: contents_value, user: "my rent's $1,650 but no clue what my stuff's worth"}
  - {system: "Listed.", state: {valuables: [road bike, camera]}, user: "sold the bike, but add my saxophone", remove: {valuables: [road bike]}, add: {valuables: [saxophone]}}
  - {asked: deductible, state: {contents_value: 12k}, user: "any is fine", set: {deductible: dontcare}}
  - {asked: deadbolt, state: {building: apartment}, user: "two of them. does this do anything for the girl I share with?", set: {deadbolt: "yes"}, did: [ask_roommate]}
---
task: Claim on gadget insurance
slots:
  - {name: item, about: device claimed for, ask: "Which device is it?"}
  - {name: incident, about: what happened, values: [cracked screen, liquid damage, theft, loss, breakdown], ask: "What happened to it?"}
  - {name: bought_on, about: purchase date, type: date, ask: "When did you buy it?"}
  - {name: happened_on, about: incident date, type: date, ask: "When did it happen?"}
  - {name: price, about: price paid, type: money, ask: "What did you pay for it?"}
  - {name: has_receipt, about: has proof of purchase, values: ["yes", "no"], ask: "Do you have the receipt?"}
actions:
  - {name: ask_loaner, about: wants a temporary device}
  - {name: ask_refurbished, about: asks if the replacement will be new or refurbished}
turns:
  - {user: "I need to make a claim"}
  - {asked: item, user: "iPad Air", set: {item: iPad Air}}
  - {asked: incident, state: {item: iPad Air}, user: "cracked screen", set: {incident: cracked screen}}
  - {asked: bought_on, state: {item: iPad Air, incident: cracked screen}, user: "November 2023", set: {bought_on: November 2023}}
  - {asked: happened_on, state: {item: iPad Air, bought_on: November 2023}, user: "last night", set: {happened_on: last night}}
  - {asked: price, state: {item: iPad Air}, user: "It cost €699.", set: {price: "€699"}}
  - {asked: has_receipt, state: {price: "€699"}, user: "I do", set: {has_receipt: "yes"}}
  - {user: "Pixel 8 went in the bath on Sunday, only got it on 2 Jan", set: {item: Pixel 8, incident: liquid damage, happened_on: Sunday, bought_on: 2 Jan}}
  - {user: "headphones stolen 14/6 £280 no receipt", set: {item: headphones, incident: theft, happened_on: "14/6", price: "£280", has_receipt: "no"}}
  - {asked: item, user: "My Kindle simply stopped switching on yesterday, and I have the invoice here", set: {item: Kindle, incident: breakdown, happened_on: yesterday, has_receipt: "yes"}}
  - {asked: bought_on, state: {item: drone}, user: "$1,100, March 9", set: {price: "$1,100", bought_on: March 9}}
  - {asked: price, state: {bought_on: 2 Jan, happened_on: Sunday}, user: "was Saturday come to think of it", set: {happened_on: Saturday}}
  - {system: "Thanks.", state: {price: "£280", has_receipt: "no"}, user: "wait, found it in my emails! and it says £265", set: {has_receipt: "yes", price: "£265"}}
  - {system: "A lost smartwatch. File the claim?", state: {item: smartwatch, incident: loss}, user: "no it wasn't lost, it was pinched from my bag", set: {incident: theft}, did: [negate]}
  - {system: "A Pixel 8 with liquid damage. File the claim?", state: {item: Pixel 8, incident: liquid damage}, user: "sadly that's accurate", did: [affirm]}
  - {asked: incident, state: {item: laptop}, user: "it caught fire when the shed burned down"}
  - {asked: price, state: {item: laptop}, user: "was a present. they're £900 new these days but I don't know what was paid"}
  - {asked: happened_on, state: {item: camera, bought_on: 8 July}, user: "the very day I bought it, would you believe", take: {happened_on: 8 July}}
  - {asked: has_receipt, state: {item: laptop}, user: "what do I work on in the meantime, can you lend me one", did: [ask_loaner]}
  - {asked: price, state: {item: Galaxy S23}, user: "749. am I going to get somebody's second hand one?", set: {price: "749"}, did: [ask_refurbished]}
---
task: Enroll in an employer's health plan
slots:
  - {name: employee_id, about: staff ID, ask: "What's your employee ID?"}
  - {name: plan, about: plan level, values: [Bronze, Silver, Gold, Platinum], ask: "Bronze, Silver, Gold or Platinum?"}
  - {name: dependents, about: names of family members covered, many: true, ask: "Who else should be covered?"}
  - {name: vision, about: add vision cover, values: ["yes", "no"], ask: "Add vision?"}
  - {name: dental, about: add dental cover, values: ["yes", "no"], ask: "Add dental?"}
goals:
  - {name: enroll, about: join the plan}
  - {name: waive, about: decline the employer's cover}
  - {name: new_id_card, about: get a replacement member card}
actions:
  - {name: compare_plans, about: asks how the plans differ}
  - {name: ask_deadline, about: asks when enrollment closes}
turns:
  - {user: "I want to enroll", did: [enroll]}
  - {user: "Lost my insurance card, need another", did: [new_id_card]}
  - {asked: employee_id, user: "e104482", set: {employee_id: e104482}}
  - {asked: plan, state: {employee_id: e104482}, user: "Silver", set: {plan: Silver}}
  - {asked: vision, state: {plan: Silver}, user: "no thanks", set: {vision: "no"}}
  - {asked: dental, state: {plan: Silver, vision: "no"}, user: "sure", set: {dental: "yes"}}
  - {asked: plan, user: "What's the difference between them?", did: [compare_plans]}
  - {user: "sign me up: 77310, gold, dental yes vision no", set: {employee_id: "77310", plan: Gold, dental: "yes", vision: "no"}, did: [enroll]}
  - {asked: vision, state: {plan: Bronze}, user: "that and dental both", set: {vision: "yes", dental: "yes"}}
  - {asked: plan, user: "We'll go with the top tier, and it should cover my husband Andre Wills and our son Micah Wills", set: {plan: Platinum}, add: {dependents: [Andre Wills, Micah Wills]}}
  - {asked: employee_id, user: "bronze no extras, id K2291", set: {plan: Bronze, vision: "no", dental: "no", employee_id: K2291}}
  - {asked: dental, state: {plan: Gold, vision: "no"}, user: "go back, I do want the eye one", set: {vision: "yes"}}
  - {asked: dependents, state: {plan: Platinum}, user: "just saw the premium. Gold.", set: {plan: Gold}}
  - {system: "Gold with dental. Submit?", state: {plan: Gold, dental: "yes", vision: "no"}, user: "lock it in", did: [affirm]}
  - {system: "Silver with vision. Submit?", state: {plan: Silver, vision: "yes", dental: "no"}, user: "Most likely. How long do I have to decide?", did: [ask_deadline]}
  - {asked: plan, state: {employee_id: K2291}, user: "I had Silver at my last job and hated it"}
  - {asked: vision, state: {plan: Gold}, user: "hmm I go back and forth on that"}
  - {user: "I'm on my wife's plan so I don't need yours", did: [waive]}
  - {asked: dental, state: {dependents: [Andre Wills, Micah Wills]}, user: "Andre gets his own through work, just keep Micah", remove: {dependents: [Andre Wills]}}
  - {asked: employee_id, user: "write me a limerick about Mondays", did: [off_topic]}
---
task: Quote for small business liability cover
slots:
  - {name: trade, about: line of work, ask: "What does your business do?"}
  - {name: trading_name, about: name the business trades under, ask: "What's the trading name?"}
  - {name: structure, about: legal form, values: [sole trader, partnership, limited company, charity], ask: "How is the business set up?"}
  - {name: staff, about: employees, type: integer, ask: "How many employees?"}
  - {name: past_claims, about: claims in the last five years, type: integer, ask: "How many claims in the last five years?"}
  - {name: turnover, about: yearly sales, type: money, ask: "What's your turnover?"}
  - {name: limit, about: limit of cover, values: ["1 million", "2 million", "5 million", "10 million"], ask: "Cover of 1, 2, 5 or 10 million?"}
actions:
  - {name: ask_tools_cover, about: asks whether tools or stock are covered}
  - {name: ask_pay_monthly, about: asks about paying in instalments}
turns:
  - {asked: trade, user: "window cleaning", set: {trade: window cleaning}}
  - {asked: trading_name, state: {trade: window cleaning}, user: "Pane Relief", set: {trading_name: Pane Relief}}
  - {asked: structure, state: {trading_name: Pane Relief}, user: "ltd", set: {structure: limited company}}
  - {asked: staff, state: {structure: limited company}, user: "4", set: {staff: "4"}}
  - {asked: past_claims, state: {staff: "4"}, user: "zero", set: {past_claims: zero}}
  - {asked: turnover, state: {staff: "4", past_claims: "0"}, user: "We turn over about £180,000.", set: {turnover: "£180,000"}}
  - {system: "The quote is £412 a year.", user: "can i pay monthly", did: [ask_pay_monthly]}
  - {user: "plasterer, sole trader, 45k turnover, 2m cover", set: {trade: plasterer, structure: sole trader, turnover: 45k, limit: "2 million"}}
  - {asked: staff, user: "1 claim, 7 staff", set: {past_claims: "1", staff: "7"}}
  - {user: "The council insists on five million before Green Shoots can start. We're a registered charity doing tree planting.", set: {limit: "5 million", trading_name: Green Shoots, structure: charity, trade: tree planting}}
  - {asked: trading_name, user: "Moss & Webb, partnership, 12 employees", set: {trading_name: "Moss & Webb", structure: partnership, staff: "12"}}
  - {asked: turnover, state: {staff: "7", past_claims: "1"}, user: "8 with the apprentice", set: {staff: "8"}}
  - {system: "Noted.", state: {turnover: "£1 million", limit: "2 million"}, user: "client's contract says 10, better go with that", set: {limit: "10 million"}}
  - {system: "Pane Relief, 2 million of cover. Issue the policy?", state: {trading_name: Pane Relief, limit: "2 million"}, user: "get it done", did: [affirm]}
  - {system: "A plasterer with 1 million of cover. Issue the policy?", state: {trade: plasterer, limit: "1 million"}, user: "alright but what about my gear in the van, is that in?", did: [ask_tools_cover]}
  - {asked: limit, state: {turnover: 60k}, user: "3 million"}
  - {asked: turnover, state: {staff: "2"}, user: "only been going 6 weeks so couldn't say"}
  - {system: "Most roofers take 5 million. Go with that?", state: {trade: roofer}, user: "if that's the norm then yes, that", take: {limit: "5 million"}, did: [affirm]}
  - {asked: past_claims, state: {staff: "3"}, user: "we're called Bright Sparks by the way", set: {trading_name: Bright Sparks}}
  - {asked: limit, state: {turnover: "£95,000"}, user: "strike the turnover figure, my accountant will send the real one", clear: [turnover]}
---
task: Renew a home insurance policy
slots:
  - {name: policy, about: the number of the policy that is up for renewal, ask: "Which policy is it?"}
  - {name: rival, about: another insurer that has quoted the customer, ask: "Who gave you the other quote?"}
  - {name: rival_price, about: the price that the other insurer quoted, ask: "What did they quote?"}
  - {name: pay_by, about: whether the premium is paid in one go or spread out, values: [annually, monthly], ask: "Annually or monthly?"}
  - {name: auto_renew, about: whether the policy renews by itself next year, values: ["yes", "no"], ask: "Should it renew automatically next year?"}
goals:
  - {name: renew, about: the customer wants to carry on for another year}
  - {name: price_match, about: the customer wants us to match or beat another quote}
  - {name: lapse, about: the customer does not want to renew}
actions:
  - {name: ask_why_higher, about: the customer asks why the price has risen}
turns:
  - {user: "I'd like to renew my policy.", did: [renew]}
  - {user: "do not renew", did: [lapse]}
  - {asked: policy, user: "HH 5520 1187", set: {policy: HH 5520 1187}}
  - {asked: rival, state: {policy: HH 5520 1187}, user: "Oakshield", set: {rival: Oakshield}}
  - {asked: rival_price, state: {rival: Oakshield}, user: "£312", set: {rival_price: "£312"}}
  - {asked: pay_by, state: {policy: HH 5520 1187}, user: "monthly", set: {pay_by: monthly}}
  - {asked: auto_renew, state: {pay_by: monthly}, user: "No.", set: {auto_renew: "no"}}
  - {user: "You want £440 and Harbour Mutual will do it for £355. Can you beat that?", set: {rival: Harbour Mutual, rival_price: "£355"}, did: [price_match]}
  - {user: "renew B90017, lump sum, auto renew off", set: {policy: B90017, pay_by: annually, auto_renew: "no"}, did: [renew]}
  - {asked: rival, user: "289 from SafeNest", set: {rival_price: "289", rival: SafeNest}}
  - {asked: pay_by, user: "spread it over the year, and let it roll on by itself in future", set: {pay_by: monthly, auto_renew: "yes"}}
  - {asked: pay_by, state: {rival: SafeNest, rival_price: "289"}, user: "beg pardon, 298", set: {rival_price: "298"}}
  - {asked: auto_renew, state: {pay_by: monthly}, user: "oh there's interest on that? all at once then", set: {pay_by: annually}}
  - {system: "I can renew at £360. Shall I?", state: {policy: B90017, rival_price: "£355"}, user: "close enough, deal", did: [affirm]}
  - {system: "I can renew at £425. Shall I?", state: {policy: B90017, rival_price: "£355"}, user: "not a chance", did: [negate]}
  - {asked: rival_price, state: {rival: Oakshield}, user: "less than your £440, I'll find the email"}
  - {asked: rival, user: "one of those comparison site ones, can't recall"}
  - {asked: policy, user: "T33108. I've never claimed, so what's the extra ninety pounds for?", set: {policy: T33108}, did: [ask_why_higher]}
  - {user: "we've sold up, so just let it run out at the end of the month", did: [lapse]}
  - {asked: pay_by, state: {policy: T33108}, user: "either suits", set: {pay_by: dontcare}}
