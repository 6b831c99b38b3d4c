task: Street trading licences from the municipal corporation
slots:
  - {name: wares, about: goods sold, values: [hot food, produce, flowers, clothing, drinks, crafts], ask: "What will you sell?"}
  - {name: unit, about: what they trade from, values: [pushcart, truck, table, kiosk], ask: "Pushcart, truck, table or kiosk?"}
  - {name: trader, about: licence holder's name, ask: "Your good name, please?"}
  - {name: trading_name, about: name of the business, ask: "What is the business called?"}
  - {name: pitch, about: place of trading, ask: "Where will you trade?"}
  - {name: power, about: needs an electricity connection, values: [yes, no], ask: "Do you need an electricity connection?"}
goals:
  - {name: new_licence, about: obtain a trading licence}
  - {name: transfer_licence, about: pass a licence to another person}
  - {name: surrender_licence, about: give a licence up}
actions:
  - {name: ask_documents, about: asks which papers are needed}
  - {name: ask_validity, about: asks how long a licence lasts}
  - {name: ask_processing, about: asks how long approval takes}
turns:
  - {user: "Sir I want permission for selling fresh fried samosa and dosa", set: {wares: hot food}, did: [new_licence]}
  - {asked: wares, user: "onion, tomato, mango", set: {wares: produce}}
  - {asked: unit, user: "barrow with two wheels, I am moving it by hand", set: {unit: pushcart}}
  - {asked: unit, user: "not moving type, small fixed booth with shutter", set: {unit: kiosk}}
  - {asked: pitch, user: "Temple Road, for roses and marigold", set: {pitch: Temple Road, wares: flowers}}
  - {asked: wares, user: "mobile chargers"}
  - {asked: unit, user: "which is having less fees, table or truck?"}
  - {user: "Myself Farida Shaikh, running Noor Collection, sarees and kurtas at Station Square", set: {trader: Farida Shaikh, trading_name: Noor Collection, wares: clothing, pitch: Station Square}}
  - {asked: trading_name, user: "Raju's Corner, proprietor Mohan Pillai", set: {trading_name: "Raju's Corner", trader: Mohan Pillai}}
  - {asked: wares, user: "chai lassi juice lorry Lake Gate", set: {wares: drinks, unit: truck, pitch: Lake Gate}}
  - {asked: unit, state: {wares: flowers}, user: "third option. Also change it, I will sell my handmade pots and baskets", set: {unit: table, wares: crafts}}
  - {asked: pitch, user: "Earlier I was at Clock Tower, now I want Gandhi Chowk", set: {pitch: Gandhi Chowk}}
  - {asked: power, state: {trader: Anil Rao, trading_name: Anil Snacks}, user: "signboard will say Rao Tiffins, pls correct", set: {trading_name: Rao Tiffins}}
  - {asked: power, user: "own generator is there", set: {power: no}}
  - {asked: pitch, user: "anywhere is ok, only I must have a socket for the fridge", set: {pitch: dontcare, power: yes}}
  - {user: "I am old now, my son should have it in his name", did: [transfer_licence]}
  - {user: "closing the stall for good and going back to village, take it back", did: [surrender_licence]}
  - {asked: trader, user: "Aadhaar is enough or wat? and by when u will sanction", did: [ask_documents, ask_processing]}
  - {user: "Namaste ji"}
  - {system: "Shall I submit the application?", state: {wares: produce, unit: pushcart}, user: "kindly do the needful", did: [affirm]}
---
task: Rent a roll-off dumpster
slots:
  - {name: size, about: container size, values: [10 yard, 20 yard, 30 yard, 40 yard], ask: "10, 20, 30 or 40 yard?"}
  - {name: debris, about: what goes in it, values: [roofing, concrete, soil, household junk, yard waste], ask: "What's going in it?"}
  - {name: drop, about: delivery day, type: date, ask: "When should we drop it?"}
  - {name: haul, about: pickup day, type: date, ask: "When should we haul it?"}
  - {name: zip, about: ZIP code, ask: "ZIP?"}
  - {name: boards, about: add driveway protection boards, values: [yes, no], ask: "Add driveway protection for $20?"}
actions:
  - {name: ask_weight, about: asks about the weight limit}
  - {name: ask_fill, about: asks how high it may be filled}
  - {name: ask_banned, about: asks which items are prohibited}
  - {name: ask_permit, about: asks if a city permit is needed}
  - {name: rep, about: wants a live person}
turns:
  - {user: "tearing off old shingles, need a can", set: {debris: roofing}}
  - {asked: size, user: "biggest you've got", set: {size: 40 yard}}
  - {asked: debris, user: "dirt", set: {debris: soil}}
  - {asked: debris, user: "nothing from outside, just forty years of clutter from Mom's closets and attic", set: {debris: household junk}}
  - {asked: zip, state: {size: 30 yard}, user: "go one size down", set: {size: 20 yard}}
  - {asked: size, user: "15 yard"}
  - {asked: debris, user: "a whole lotta stuff"}
  - {asked: drop, user: "need it outta here by the 20th, bring it the 13th", set: {haul: the 20th, drop: the 13th}}
  - {user: "thirty yarder 43214 fri thru tues branches and leaves", set: {size: 30 yard, zip: 43214, drop: fri, haul: tues, debris: yard waste}}
  - {asked: size, user: "the baby one, it's a busted up cement slab", set: {size: 10 yard, debris: concrete}}
  - {asked: haul, state: {drop: Aug 3, zip: 30307}, user: "Aug 10 and the zip's 30317", set: {haul: Aug 10, zip: 30317}}
  - {asked: zip, user: "billing is 60614, job site's 60402", set: {zip: 60402}}
  - {asked: boards, state: {drop: Monday, haul: Thursday}, user: "let me hang onto it till Saturday", set: {haul: Saturday}}
  - {asked: boards, user: "just had it repaved so I'm not taking chances", set: {boards: yes}}
  - {asked: haul, state: {boards: yes, drop: Wednesday}, user: "knock those planks off the order, it's only gravel", set: {boards: no}}
  - {user: "can I heap it over the rim? how many tons do i get", did: [ask_fill, ask_weight]}
  - {asked: drop, user: "tomorrow. do I have to clear it with town hall", set: {drop: tomorrow}, did: [ask_permit]}
  - {asked: size, user: "anything I'm not supposed to toss in there", did: [ask_banned]}
  - {asked: zip, user: "do your guys do the loading too"}
  - {system: "A 20 yard for $465. Book it?", state: {size: 20 yard}, user: "yep just gotta run it by my wife first"}
---
task: Order heating fuel for an off-grid home
slots:
  - {name: fuel, about: fuel wanted, values: [heating oil, propane, firewood, coal, pellets], ask: "Which fuel?"}
  - {name: level, about: how much is left, values: [empty, quarter, half, nearly full], ask: "How much have you got left?"}
  - {name: quantity, about: amount to deliver, ask: "How much shall we bring?"}
  - {name: customer_no, about: customer number, ask: "Customer number?"}
  - {name: gate_code, about: code for the gate, ask: "Is there a gate code?"}
  - {name: auto_refill, about: wants automatic top-ups in future, values: [yes, no], ask: "Would you like automatic top-ups?"}
actions:
  - {name: ask_unit_price, about: user asks today's price}
  - {name: ask_minimum, about: user asks for the smallest order}
  - {name: ask_spread, about: user asks to spread the cost}
  - {name: ask_call_ahead, about: user wants a call before the driver arrives}
turns:
  - {user: "Needing a load of seasoned logs", set: {fuel: firewood}}
  - {asked: fuel, user: "kero", set: {fuel: heating oil}}
  - {asked: level, user: "not a drop", set: {level: empty}}
  - {asked: level, user: "gauge reads 50%", set: {level: half}}
  - {asked: quantity, state: {fuel: firewood}, user: "no wait, no logs, the black lumps, anthracite", set: {fuel: coal}}
  - {asked: fuel, user: "peat"}
  - {asked: level, user: "well it's no empty yet"}
  - {user: "400 litres of LPG for account 20871 please, we're down to 25%", set: {quantity: 400 litres, fuel: propane, customer_no: 20871, level: quarter}}
  - {asked: customer_no, user: "punch 1966 into the keypad to get in, and I'm 55302 on your books", set: {gate_code: 1966, customer_no: 55302}}
  - {asked: fuel, user: "pelets 2 tonnes", set: {fuel: pellets, quantity: 2 tonnes}}
  - {asked: gate_code, state: {quantity: 500 litres}, user: "7741#, and only 100 litres, tank's close to the brim", set: {gate_code: "7741#", quantity: 100 litres, level: nearly full}}
  - {asked: quantity, user: "tank holds 1200 litres but just bring 700 litres", set: {quantity: 700 litres}}
  - {asked: auto_refill, state: {customer_no: 31190, gate_code: 2580}, user: "farmer's changed the padlock, it's 0852 now", set: {gate_code: 0852}}
  - {asked: auto_refill, user: "aye, one less thing to mind", set: {auto_refill: yes}}
  - {asked: auto_refill, user: "I like to shop around each time", set: {auto_refill: no}}
  - {user: "whats it going for the day and whats the least youll come out for", did: [ask_unit_price, ask_minimum]}
  - {asked: gate_code, user: "4410, get him to gie me a bell when he's near", set: {gate_code: 4410}, did: [ask_call_ahead]}
  - {asked: quantity, user: "I cannae pay it all in one go", did: [ask_spread]}
  - {user: "fit like?"}
  - {system: "The tanker can be with you on Thursday. Does that suit?", user: "champion", did: [affirm]}
---
task: Life and income protection quotes
slots:
  - {name: product, about: The kind of protection the customer is after, values: [life cover, critical illness, income protection, funeral plan], ask: "Which kind of protection are you after?"}
  - {name: sector, about: The line of work the customer is in, values: [office, construction, healthcare, education, armed forces, retired], ask: "What line of work are you in?"}
  - {name: payout, about: The sum that the policy would pay, type: money, ask: "How much should it pay out?"}
  - {name: premium, about: The most the customer would pay each month, ask: "What can you spend a month?"}
  - {name: age, about: The customer's age in years, type: integer, ask: "How old are you?"}
  - {name: smoker, about: Whether the customer smokes, values: [yes, no], ask: "Do you smoke?"}
goals:
  - {name: get_quote, about: The customer wants a price for new cover}
  - {name: change_beneficiary, about: The customer wants the money to go to somebody else}
  - {name: report_death, about: The customer reports that a policyholder has died}
actions:
  - {name: ask_medical, about: The customer asks whether an examination is required}
  - {name: ask_tax, about: The customer asks whether the payout is taxed}
  - {name: adviser, about: The customer wants to talk to an adviser}
turns:
  - {user: "price me up something that keeps my wages coming if I'm off sick", set: {product: income protection}, did: [get_quote]}
  - {asked: product, user: "just enough for the coffin and the undertaker", set: {product: funeral plan}}
  - {asked: sector, user: "brickie", set: {sector: construction}}
  - {asked: sector, user: "left the navy, I'm a midwife now", set: {sector: healthcare}}
  - {asked: age, user: "71, hung up my boots and drawing my pension", set: {age: 71, sector: retired}}
  - {asked: sector, user: "I'm a chef"}
  - {asked: product, user: "what counts as a critical illness?"}
  - {asked: payout, user: "for £25 a month I'd hope to leave them £200k", set: {premium: £25, payout: £200k}}
  - {user: "quote pls 34 maths teacher never touched a cig", set: {age: 34, sector: education, smoker: no}, did: [get_quote]}
  - {asked: product, user: "A lump sum of $80,000 should I be diagnosed with cancer or have a stroke", set: {payout: "$80,000", product: critical illness}}
  - {asked: premium, state: {age: 28}, user: "£18. I'm 29 sorry, serving infantry corporal", set: {premium: £18, age: 29, sector: armed forces}}
  - {asked: age, user: "my partner's 52, I'm 47", set: {age: 47}}
  - {asked: smoker, state: {payout: "£150,000", premium: £20}, user: "I could stretch to £30 actually", set: {premium: £30}}
  - {asked: smoker, user: "twenty a day", set: {smoker: yes}}
  - {asked: premium, user: "money's no object", set: {premium: dontcare}}
  - {user: "divorced now and I don't want him getting a penny, put my sister on", did: [change_beneficiary]}
  - {user: "We lost Dad on Tuesday and I found your paperwork in his drawer.", did: [report_death]}
  - {asked: payout, user: "will I be poked and prodded, and does the Revenue take a cut", did: [ask_medical, ask_tax]}
  - {asked: age, user: "cheery subject this"}
  - {system: "Would you like an adviser to ring you?", user: "I'd rather be left in peace", did: [negate]}
---
task: Reclaim belongings left at a campsite
slots:
  - {name: item, about: what was left, values: [tent, sleeping bag, torch, footwear, cookware, medication], ask: "What did you leave behind?"}
  - {name: return_by, about: how to get it back, values: [collect, standard post, express courier, donate it], ask: "Collect, standard post, express courier, or shall we donate it?"}
  - {name: pitch, about: pitch number, ask: "Which pitch were you on?"}
  - {name: came, about: first day of the stay, type: date, ask: "When did you arrive?"}
  - {name: went, about: last day of the stay, ask: "When did you leave?"}
  - {name: abroad, about: lives outside the UK, values: [yes, no], ask: "Do you live outside the UK?"}
actions:
  - {name: ask_photo, about: asks for a picture of the found item}
  - {name: ask_postage, about: asks what sending it costs}
  - {name: ask_tracking, about: asks where a sent parcel is}
  - {name: found_it, about: says they have found it themselves}
turns:
  - {user: "think we drove off without Alfie's wellies", set: {item: footwear}}
  - {asked: item, user: "my inhaler", set: {item: medication}}
  - {asked: item, user: "a flashlight", set: {item: torch}}
  - {asked: return_by, user: "let some good cause have it", set: {return_by: donate it}}
  - {asked: pitch, state: {return_by: standard post}, user: "don't bother mailing, I'll swing by for it", set: {return_by: collect}}
  - {asked: item, user: "a folding chair"}
  - {asked: return_by, user: "I can't collect"}
  - {user: "frying pan and billy can, B14, 3 Aug to 9 Aug", set: {item: cookware, pitch: B14, came: 3 Aug, went: 9 Aug}}
  - {asked: came, user: "packed up Sunday after rolling in Thursday", set: {went: Sunday, came: Thursday}}
  - {asked: item, user: "the padded thing you zip yourself into at night. DHL it overnight please", set: {item: sleeping bag, return_by: express courier}}
  - {asked: went, state: {pitch: 22}, user: "17 July, and we were on 27 not 22", set: {went: 17 July, pitch: 27}}
  - {asked: pitch, user: "booked C2 but the warden moved us to F9", set: {pitch: F9}}
  - {asked: abroad, state: {came: 1 June, went: 5 June}, user: "tell a lie, we stayed on until 6 June", set: {went: 6 June}}
  - {asked: abroad, user: "Doncaster born and bred, still there", set: {abroad: no}}
  - {asked: return_by, user: "ordinary mail is good, to our home in Utrecht", set: {return_by: standard post, abroad: yes}}
  - {asked: pitch, user: "panic over, it was under the back seat. soz, ta-ra", did: [found_it, goodbye]}
  - {user: "you sent it a week ago and still nothing on the mat", did: [ask_tracking]}
  - {asked: return_by, user: "can u snap it so I know it's ours, and what's p&p", did: [ask_photo, ask_postage]}
  - {asked: came, user: "how long do you boil an egg for", did: [off_topic]}
  - {system: "Is it a green Vango with a bent pole?", state: {item: tent}, user: "that's the fella", did: [affirm]}
---
task: Register a sponsored challenge for a charity
slots:
  - {name: challenge, about: type of challenge, values: [run, swim, cycle, skydive, bake sale, head shave], ask: "What's your challenge?"}
  - {name: shirt, about: T-shirt size, values: [S, M, L, XL], ask: "Which T-shirt size?"}
  - {name: target, about: fundraising goal, type: money, ask: "What's your target?"}
  - {name: raised, about: money raised already, type: money, ask: "How much have you raised so far?"}
  - {name: team, about: team name, ask: "What's your team called?"}
  - {name: matched, about: employer matches donations, values: [yes, no], ask: "Will your employer match what you raise?"}
actions:
  - {name: ask_shortfall, about: user asks what happens if the target is missed}
  - {name: ask_pay_in, about: user asks how to hand over cash collected}
  - {name: request_materials, about: user wants posters or collection tins}
  - {name: ask_tips, about: user asks for fundraising ideas}
  - {name: greet, about: user says hello}
turns:
  - {user: "I'm jumping out of a plane for you!", set: {challenge: skydive}}
  - {asked: challenge, user: "flogging cupcakes at work", set: {challenge: bake sale}}
  - {asked: challenge, user: "going bald, clippers are ready", set: {challenge: head shave}}
  - {asked: shirt, user: "medium", set: {shirt: M}}
  - {asked: target, state: {challenge: run}, user: "knee's gone so no jogging, I'll do 200 lengths of front crawl instead", set: {challenge: swim}}
  - {asked: challenge, user: "sponsored silence"}
  - {asked: shirt, user: "do the L ones come up small?"}
  - {asked: target, user: "£340 in the pot, shooting for £1000", set: {raised: £340, target: £1000}}
  - {user: "Evening! Sign up the Saddle Sores, pedalling to Paris, hoping for £5k", set: {team: Saddle Sores, challenge: cycle, target: £5k}, did: [greet]}
  - {asked: challenge, user: "marathon extra large 750 quid goal", set: {challenge: run, shirt: XL, target: 750 quid}}
  - {asked: raised, state: {shirt: M}, user: "£60, and swap my top for the tiniest you do", set: {raised: £60, shirt: S}}
  - {asked: team, user: "last year we were Legs Eleven, now it's Slow Coaches", set: {team: Slow Coaches}}
  - {asked: matched, state: {target: £500, raised: £120}, user: "nan's just sponsored me, I'm on £170", set: {raised: £170}}
  - {asked: matched, user: "they double it pound for pound", set: {matched: yes}}
  - {asked: matched, user: "my boss wouldn't give you the time of day", set: {matched: no}}
  - {asked: target, user: "do I have to make up the difference if I don't get there", did: [ask_shortfall]}
  - {user: "got a jar full of coins for u, where does it go", did: [ask_pay_in]}
  - {asked: raised, user: "£15 lol. how do I get people to cough up? could do with some buckets and flyers too", set: {raised: £15}, did: [ask_tips, request_materials]}
  - {asked: team, user: "is there a training plan I can follow"}
  - {system: "Shall I publish your page now?", user: "in a bit maybe, once I find a decent photo"}
