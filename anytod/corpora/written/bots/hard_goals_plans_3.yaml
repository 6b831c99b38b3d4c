task: Switching mobile networks
slots:
  - {name: msisdn, about: the mobile number, type: phone, ask: "Which mobile number?"}
  - {name: pac, about: porting code, ask: "What's the porting code?"}
  - {name: other_net, about: the other provider, ask: "Who's the other provider?"}
  - {name: switch_day, about: day of the switch, type: date, ask: "Which day should it happen?"}
  - {name: contract, about: kind of account, values: [prepaid, postpaid], ask: "Prepaid or postpaid?"}
  - {name: reason, about: why they are changing, values: [price, coverage, service], ask: "What's the main reason?"}
goals:
  - {name: port_in, about: bring a number to us from another network}
  - {name: port_out, about: take a number from us to another network}
  - {name: etf, about: find out the charge for ending a contract early}
  - {name: renumber, about: get a brand new number on the same account}
turns:
  - {user: "Coming over from Zippa and want to keep 0491 570 110", set: {other_net: Zippa, msisdn: "0491 570 110"}, did: [port_in]}
  - {user: "You're too dear, I'm taking my number to Koalatel", set: {reason: price, other_net: Koalatel}, did: [port_out]}
  - {system: "What can I do for you?", user: "what's the damage if I walk before my term's up", did: [etf]}
  - {user: "I keep getting prank calls, give me different digits", did: [renumber]}
  - {user: "got code KLM482913 from my old mob, move me across to you Monday", set: {pac: KLM482913, switch_day: Monday}, did: [port_in]}
  - {asked: contract, user: "forget it, release my number, I'm going elsewhere", did: [port_out]}
  - {asked: switch_day, user: "first, is there a penalty for leaving on 0491 570 157?", set: {msisdn: "0491 570 157"}, did: [etf]}
  - {system: "What can I do for you?", user: "put my old number on your SIM", did: [port_in]}
  - {user: "No bars at my farm so I need the code to give my next carrier", set: {reason: coverage}, did: [port_out]}
  - {user: "Tell me the exit fee and start my transfer to Bluegum", set: {other_net: Bluegum}, did: [etf, port_out]}
  - {user: "My daughter's number should come over to you. Mine I'd like replaced with a fresh one.", did: [port_in, renumber]}
  - {user: "work line is joining you, personal line is leaving you, sort both", did: [port_in, port_out]}
  - {system: "Are you joining us, leaving us, or after a new number?", user: "number one", did: [port_in]}
  - {asked: pac, user: "TRX550921, they're called Opal Mobile", set: {pac: TRX550921, other_net: Opal Mobile}}
  - {asked: contract, user: "prepaid, 0491 570 313", set: {contract: prepaid, msisdn: "0491 570 313"}}
  - {asked: switch_day, user: "I'm on call all week and can't be without a phone until Sunday", set: {switch_day: Sunday}}
  - {asked: contract, user: "a bill turns up at the end of each month", set: {contract: postpaid}}
  - {asked: reason, user: "sorry, watching the cricket coverage, what was that"}
  - {asked: other_net, user: "one of the big ones"}
  - {system: "The switch is booked.", user: "legend, thanks", did: [thank]}
---
task: Heating oil and bottled gas accounts
slots:
  - {name: product, about: fuel wanted, values: [kerosene, propane, pellets], ask: "Kerosene, propane or pellets?"}
  - {name: volume, about: quantity with its unit, ask: "How much do you need?"}
  - {name: urgency, about: delivery speed, values: [standard, express], ask: "Standard or express?"}
  - {name: arrive, about: earliest time the driver can come, type: time, ask: "From what time can we deliver?"}
  - {name: eircode, about: postal code, ask: "What's the Eircode?"}
  - {name: gate_code, about: keypad code for access}
  - {name: phone, about: number for the driver, type: phone, ask: "A number for the driver?"}
goals:
  - {name: spot_order, about: one delivery of fuel}
  - {name: keep_full, about: ongoing automatic refills whenever the level drops}
  - {name: quote, about: "today's price, without ordering"}
  - {name: eta, about: where an order already placed has got to}
actions:
  - {name: ask_minimum, about: asks about the smallest order}
turns:
  - {user: "Tank's nearly dry, send 500 litres as fast as you can", set: {volume: 500 litres, urgency: express}, did: [spot_order]}
  - {user: "Could ye watch the gauge yourselves and come whenever it's low?", did: [keep_full]}
  - {system: "What can I do for you?", user: "what's 1000L of kero going for", set: {volume: 1000L, product: kerosene}, did: [quote]}
  - {user: "been waiting in all morning for your lorry", did: [eta]}
  - {asked: eircode, user: "H91 X2P4. And make it a permanent arrangement so I never run out", set: {eircode: H91 X2P4}, did: [keep_full]}
  - {user: "2 tonnes pellets, single drop, gate is 4471", set: {volume: 2 tonnes, product: pellets, gate_code: "4471"}, did: [spot_order]}
  - {asked: urgency, user: "hold on now, what would it cost me?", did: [quote]}
  - {system: "What can I do for you?", user: "bring me propane", set: {product: propane}, did: [spot_order]}
  - {user: "is the driver near V94 T6K8 yet", set: {eircode: V94 T6K8}, did: [eta]}
  - {user: "Fill it this week, and from then on look after it without me ringing.", did: [spot_order, keep_full]}
  - {user: "When is my delivery landing? Also what do you charge for 300 litres these days?", set: {volume: 300 litres}, did: [eta, quote]}
  - {user: "give me a price on propane and put me on the auto scheme", set: {product: propane}, did: [quote, keep_full]}
  - {system: "I can quote, take an order, or track one.", user: "track", did: [eta]}
  - {asked: volume, user: "700 litres, he'll need to punch in 9026 at the lane", set: {volume: 700 litres, gate_code: "9026"}}
  - {asked: phone, user: "087 555 0142, not before 11 please", set: {phone: "087 555 0142", arrive: "11"}}
  - {asked: arrive, user: "the cattle are in the yard till half ten", set: {arrive: half ten}}
  - {asked: urgency, user: "we've plenty for a fortnight, no rush on it", set: {urgency: standard}}
  - {asked: urgency, user: "hard to express how cold last winter was, let me think"}
  - {asked: product, user: "the heating fuel"}
  - {asked: volume, user: "what's the least you'll deliver?", did: [ask_minimum]}
---
task: Domain names and web hosting
slots:
  - {name: domain, about: the domain name, ask: "Which domain?"}
  - {name: period, about: registration length, type: duration, ask: "For how long?"}
  - {name: package, about: hosting package, values: [shared, vps, dedicated], ask: "Shared, VPS or dedicated?"}
  - {name: privacy, about: whether to hide owner details, values: ["yes", "no"], ask: "Hide your details from the public record?"}
  - {name: epp, about: transfer authorisation code, ask: "What's the auth code?"}
  - {name: registrant, about: legal owner, ask: "Who is the owner?"}
  - {name: window, about: time at which downtime is acceptable, type: time, ask: "What time can we take it offline?"}
goals:
  - {name: whois, about: check whether a name is free}
  - {name: register, about: buy a name that nobody holds}
  - {name: renew, about: keep a name that the user already holds with us}
  - {name: xfer, about: move a name here from another registrar}
  - {name: resize, about: change the hosting package}
turns:
  - {user: "has anybody got kiln.example.com?", set: {domain: kiln.example.com}, did: [whois]}
  - {user: "Grab loaf.example.com for me, 2 years, details hidden", set: {domain: loaf.example.com, period: 2 years, privacy: "yes"}, did: [register]}
  - {system: "What can I do for you?", user: "got a warning that my name expires soon, don't let it", did: [renew]}
  - {user: "It's with another company now and I want you to manage it. Code is Zq81-kk4", set: {epp: Zq81-kk4}, did: [xfer]}
  - {asked: period, user: "also the site keeps choking, put us on a whole machine of our own", set: {package: dedicated}, did: [resize]}
  - {user: "another five years on fern.example.com", set: {period: five years, domain: fern.example.com}, did: [renew]}
  - {system: "What can I do for you?", user: "I need a new web address for Holt Joinery Ltd to own", set: {registrant: Holt Joinery Ltd}, did: [register]}
  - {asked: registrant, user: "wait, is it even available?", did: [whois]}
  - {user: "smaller server please", did: [resize]}
  - {user: "Extend my domain and bump hosting to a virtual server", set: {package: vps}, did: [renew, resize]}
  - {user: "Pull my name over from the old registrar. And see if the short version is taken.", did: [xfer, whois]}
  - {user: "want to buy one fresh domain + prolong my existing", did: [register, renew]}
  - {system: "Register, renew or transfer?", user: "the third option", did: [xfer]}
  - {asked: domain, user: "otter.example.com, it belongs to Ines Duarte", set: {domain: otter.example.com, registrant: Ines Duarte}}
  - {asked: package, user: "vps, do the cutover at 2am", set: {package: vps, window: 2am}}
  - {asked: window, user: "customers stop ordering around 11pm", set: {window: 11pm}}
  - {asked: privacy, user: "I really don't want strangers finding my home address", set: {privacy: "yes"}}
  - {asked: package, user: "I've shared this with our dedicated IT guy, waiting to hear"}
  - {system: "Anything else?", user: "the transfer last year was smoother than I feared"}
  - {asked: epp, user: "how tall is a giraffe", did: [off_topic]}
---
task: Rooftop solar and tariffs with a power retailer
slots:
  - {name: icp, about: connection number, ask: "What's your connection number?"}
  - {name: tariff, about: pricing plan, values: [fixed, variable, night saver], ask: "Fixed, variable or night saver?"}
  - {name: array, about: capacity of the panels, ask: "How big is the system?"}
  - {name: battery, about: whether there is storage, values: ["yes", "no"], ask: "Do you have a battery?"}
  - {name: usage, about: yearly consumption, ask: "How much do you use in a year?"}
  - {name: begin, about: start date, type: date, ask: "When should it begin?"}
  - {name: callback, about: phone, type: phone}
goals:
  - {name: compare, about: "The customer wants to know which plan would be cheapest, but isn't committing."}
  - {name: switch, about: "The customer instructs us to put them on another plan."}
  - {name: feed_in, about: "The customer wants to start being paid for power they export."}
  - {name: export_query, about: "The customer already exports and says a payment is missing or wrong."}
turns:
  - {user: "Would I be better off on something else? We get through 7200 kWh", set: {usage: 7200 kWh}, did: [compare]}
  - {user: "Lock my rate in from 1 July.", set: {tariff: fixed, begin: 1 July}, did: [switch]}
  - {system: "What can I do for you?", user: "just had 6.6 kW put on the roof, no storage, want to sell you the spare", set: {array: 6.6 kW, battery: "no"}, did: [feed_in]}
  - {user: "you've paid me nothing for what I sent to the grid this quarter", did: [export_query]}
  - {asked: battery, user: "yep. and move me to the cheap overnight one while you're at it", set: {battery: "yes", tariff: night saver}, did: [switch]}
  - {user: "show me the deals", did: [compare]}
  - {asked: usage, user: "different thing, my solar credit looks half what it should on 00418823", set: {icp: "00418823"}, did: [export_query]}
  - {system: "What can I do for you?", user: "How do I start earning from my panels?", did: [feed_in]}
  - {user: "put me on variable", set: {tariff: variable}, did: [switch]}
  - {user: "Sign my 4kW system up for buy-back and tell me which plan suits it best", set: {array: 4kW}, did: [feed_in, compare]}
  - {user: "My generation payment is short. Also I've decided on fixed, go ahead.", set: {tariff: fixed}, did: [export_query, switch]}
  - {user: "chase my missing solar money and run the numbers on other plans", did: [export_query, compare]}
  - {system: "Shall I compare plans or change yours now?", user: "only compare", did: [compare]}
  - {asked: icp, user: "00973351, and ring 021 555 0164 with any issues", set: {icp: "00973351", callback: "021 555 0164"}}
  - {asked: array, user: "5 kW, the household burns roughly 9000 kWh annually", set: {array: 5 kW, usage: 9000 kWh}}
  - {asked: begin, user: "the inspector doesn't sign it off until 12 November", set: {begin: 12 November}}
  - {asked: battery, user: "there's a Powerwall bolted to the garage", set: {battery: "yes"}}
  - {asked: tariff, user: "hang on, just fixed my glasses, reading the leaflet"}
  - {asked: battery, user: "my phone battery's at 2%, getting a charger"}
  - {system: "You're all set.", user: "ka kite, goodbye", did: [goodbye]}
---
task: Coworking space memberships
slots:
  - {name: desk, about: kind of workspace, values: [hot desk, own desk, private office], ask: "Hot desk, own desk or private office?"}
  - {name: site, about: building, values: [Harbour, Old Town, Station], ask: "Which building?"}
  - {name: day, about: first or only day, type: date, ask: "Which day?"}
  - {name: heads, about: number of people, type: integer, ask: "How many people?"}
  - {name: company, about: business name, ask: "Company name?"}
  - {name: arrival, about: time of arrival, type: time, ask: "When will you arrive?"}
  - {name: phone, about: contact, type: phone}
goals:
  - {name: drop_in, about: pay to work here for one day}
  - {name: residency, about: take an ongoing monthly membership}
  - {name: tour, about: look round before deciding}
  - {name: virtual, about: use our address for business post}
actions:
  - {name: ask_parking, about: asks about parking}
turns:
  - {user: "wifi's dead at home, need somewhere to sit just for today", set: {day: today}, did: [drop_in]}
  - {user: "We're 4 people after a lockable room long term", set: {heads: "4", desk: private office}, did: [residency]}
  - {system: "What can I do for you?", user: "Could I come and see Harbour on Wednesday at 3?", set: {site: Harbour, day: Wednesday, arrival: "3"}, did: [tour]}
  - {user: "I'd like letters for Nimbus Labs to come to you rather than my flat", set: {company: Nimbus Labs}, did: [virtual]}
  - {asked: heads, user: "hmm can somebody show me around first", did: [tour]}
  - {user: "day pass", did: [drop_in]}
  - {asked: arrival, user: "actually I'll be coming all the time, bill me by the month for a hot desk", set: {desk: hot desk}, did: [residency]}
  - {system: "What can I do for you?", user: "In town Friday only, want to work from Old Town", set: {day: Friday, site: Old Town}, did: [drop_in]}
  - {user: "looking for a permanent base", did: [residency]}
  - {user: "Rolling membership please, and I want to use you as my mailing address.", did: [residency, virtual]}
  - {user: "give me a walkthrough tomorrow and I'll pay to stay and work the rest of that day", set: {day: tomorrow}, did: [tour, drop_in]}
  - {user: "Can you receive our post? We'd also like a look at the place.", did: [virtual, tour]}
  - {system: "We do day passes, memberships and tours.", user: "the second thing", did: [residency]}
  - {asked: company, user: "Pixel & Pine, there's 3 of us", set: {company: "Pixel & Pine", heads: "3"}}
  - {asked: site, user: "Station. buzz me on 555-0155", set: {site: Station, phone: "555-0155"}}
  - {asked: arrival, user: "daycare drop-off means I can't make it before 9:45", set: {arrival: "9:45"}}
  - {asked: desk, user: "I'll perch wherever happens to be free each morning", set: {desk: hot desk}}
  - {asked: site, user: "just paying at the petrol station, two secs"}
  - {asked: desk, user: "somewhere to work"}
  - {asked: day, user: "anywhere to leave a car?", did: [ask_parking]}
---
task: Handsets on a mobile contract
slots:
  - {name: number, about: phone number of the handset, type: phone, ask: "What's the number?"}
  - {name: model, about: make and model, ask: "Which model?"}
  - {name: imei, about: serial, ask: "What's the IMEI?"}
  - {name: state_of, about: condition, values: [mint, scratched, cracked], ask: "What condition is it in?"}
  - {name: handover, about: how devices change hands, values: [store, courier], ask: "In store or by courier?"}
  - {name: missing_at, about: time it went missing, type: time, ask: "What time did you last have it?"}
  - {name: budget, about: monthly spend, type: money, ask: "What's your monthly budget?"}
goals:
  - {name: bar, about: block a lost or stolen phone}
  - {name: unbar, about: lift the block on a phone that has turned up}
  - {name: upgrade, about: get a newer handset}
  - {name: valuation, about: ask what an old handset is worth}
  - {name: trade_in, about: actually sell an old handset to us}
turns:
  - {user: "some guy on a bike snatched it at 5:20", set: {missing_at: "5:20"}, did: [bar]}
  - {user: "It was down the sofa all along! Get 07700 900528 working again", set: {number: "07700 900528"}, did: [unbar]}
  - {system: "What can I do for you?", user: "fancy a Pixel 9, up to £35 a month", set: {model: Pixel 9, budget: "£35"}, did: [upgrade]}
  - {user: "just curious what a Galaxy S21 with a smashed screen fetches", set: {model: Galaxy S21, state_of: cracked}, did: [valuation]}
  - {user: "I accept your offer for my old one, send a driver for it", set: {handover: courier}, did: [trade_in]}
  - {asked: budget, user: "first how much would mine go for", did: [valuation]}
  - {system: "What can I do for you?", user: "left my mobile in a park, stop anyone using it", did: [bar]}
  - {asked: imei, user: "oh wait a neighbour just handed it in, undo the block", did: [unbar]}
  - {user: "Buy my iPhone 12 off me, it's flawless", set: {model: iPhone 12, state_of: mint}, did: [trade_in]}
  - {user: "Phone got nicked, kill it. May as well move to a newer one too.", did: [bar, upgrade]}
  - {user: "I want the latest model and I'll sell you this one at the shop", set: {handover: store}, did: [upgrade, trade_in]}
  - {user: "found it so reconnect it, and give me an estimate of its value", did: [unbar, valuation]}
  - {system: "Do you want a valuation or to sell it now?", user: "sell", did: [trade_in]}
  - {asked: model, user: "Moto G54, few scuffs on the back", set: {model: Moto G54, state_of: scratched}}
  - {asked: number, user: "07700 900774, box says 356938035643809", set: {number: "07700 900774", imei: "356938035643809"}}
  - {asked: missing_at, user: "I paid for lunch with it at 1:10 and that's the last I saw", set: {missing_at: "1:10"}}
  - {asked: handover, user: "I walk past your high street branch daily so I'll pop in", set: {handover: store}}
  - {asked: state_of, user: "finally cracked how to get the case off, having a look"}
  - {asked: handover, user: "how do you store my data though, need to think"}
  - {system: "The line is blocked.", user: "phew thank u", did: [thank]}
