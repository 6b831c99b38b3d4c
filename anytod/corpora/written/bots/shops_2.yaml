task: Send a parcel within the country
slots:
  - {name: from_town, about: where the parcel is collected, ask: "Where is it going from?"}
  - {name: to_town, about: where the parcel is delivered, ask: "Where is it going to?"}
  - {name: weight, about: weight of the packed parcel, type: number, ask: "How heavy is it?"}
  - {name: contents, about: what is inside, ask: "What's in it?"}
  - {name: worth, about: value of the contents, type: money, ask: "What is it worth?"}
  - {name: speed, about: service level, values: [same day, next day, economy], ask: "Same day, next day or economy?"}
  - {name: signature, about: whether a signature is needed on delivery, values: ["yes", "no"], ask: "Do you want it signed for?"}
actions:
  - {name: get_quote, about: user asks for the price}
  - {name: ask_prohibited, about: user asks whether something may be sent}
  - {name: ask_packing, about: user asks how to pack the parcel}
turns:
  - {user: "I have a parcel to send"}
  - {user: "to Dundee from Stroud, 4kg, books, next day", set: {to_town: Dundee, from_town: Stroud, weight: 4kg, contents: books, speed: next day}}
  - {user: "My daughter left her laptop here in Kendal and she's back in Brighton now. It's worth about £700 so I'd want someone to sign for it.", set: {contents: laptop, from_town: Kendal, to_town: Brighton, worth: £700, signature: "yes"}}
  - {asked: from_town, user: "Wigan", set: {from_town: Wigan}}
  - {asked: from_town, user: "it's headed for Truro", set: {to_town: Truro}}
  - {asked: to_town, state: {from_town: Wigan}, user: "Ipswich", set: {to_town: Ipswich}}
  - {asked: to_town, state: {from_town: Perth}, user: "she used to be in Luton but she's moved, I'll have to find out"}
  - {asked: weight, state: {from_town: Wigan, to_town: Ipswich}, user: "2.5 kg", set: {weight: 2.5 kg}}
  - {asked: weight, state: {from_town: Stroud, to_town: Dundee}, user: "not Dundee, what am I saying, Dunblane", set: {to_town: Dunblane}}
  - {asked: weight, state: {from_town: Ely, to_town: Truro}, user: "the box is 40 by 30 by 20"}
  - {asked: contents, state: {from_town: Ely, to_town: Truro, weight: 900g}, user: "perfume, about £60 worth. is that allowed?", set: {contents: perfume, worth: £60}, did: [ask_prohibited]}
  - {asked: worth, state: {weight: 2.5 kg, contents: plates}, user: "£35", set: {worth: £35}}
  - {asked: worth, state: {weight: 2.5 kg, contents: plates}, user: "would newspaper round each one be enough or do they need bubble wrap", did: [ask_packing]}
  - {asked: speed, state: {weight: 2.5 kg, contents: plates, worth: £35}, user: "slowest and cheapest, no need for a signature", set: {speed: economy, signature: "no"}}
  - {asked: speed, state: {weight: 4kg, contents: books, worth: £50}, user: "with the box it's 4.6kg actually", set: {weight: 4.6kg}}
  - {asked: signature, state: {contents: perfume, worth: £60, speed: next day}, user: "yep", set: {signature: "yes"}}
  - {asked: signature, state: {contents: books, worth: £50, speed: economy}, user: "makes no odds to me", set: {signature: dontcare}}
  - {system: "Wigan to Ipswich, 2.5 kg, economy. Book it?", state: {from_town: Wigan, to_town: Ipswich, weight: 2.5 kg, contents: plates, worth: £35, speed: economy, signature: "no"}, user: "depends what it costs", did: [get_quote]}
  - {system: "Brighton to Kendal, 3 kg, next day. Book it?", state: {from_town: Brighton, to_town: Kendal, weight: 3 kg, contents: laptop, worth: £700, speed: next day, signature: "yes"}, user: "No! From Kendal, to Brighton", set: {from_town: Kendal, to_town: Brighton}, did: [negate]}
  - {system: "Booked. Your label is ready to print.", user: "great thanks", did: [thank]}
---
task: Rearrange a missed delivery
slots:
  - {name: card_ref, about: "reference on the sorry-we-missed-you slip", ask: "What's the reference on the slip?"}
  - {name: new_day, about: "day to try again", type: date, ask: "Which day should we come back?"}
  - {name: window, about: "part of the day", values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
  - {name: own_number, about: "customer's house number", ask: "What's your house number?"}
  - {name: neighbour_number, about: "house number of a neighbour who can take it in", ask: "Which neighbour could take it?"}
  - {name: safe_place, about: "spot where it may be left if nobody answers"}
goals:
  - {name: redeliver, about: "have the parcel brought again"}
  - {name: collect_from_depot, about: "fetch the parcel in person"}
  - {name: return_to_sender, about: "refuse the parcel"}
actions:
  - {name: complain_driver, about: "user complains about the driver"}
  - {name: ask_sender, about: "user asks who the parcel is from"}
turns:
  - {user: "I'd like to book a redelivery", did: [redeliver]}
  - {user: "I was IN. He never even knocked, just shoved the slip through and legged it", did: [complain_driver]}
  - {user: "MD4471X, try again thurs afternoon, porch if im out", set: {card_ref: MD4471X, new_day: thurs, window: afternoon, safe_place: porch}, did: [redeliver]}
  - {user: "I drive past your warehouse every day, can I just grab it there?", did: [collect_from_depot]}
  - {asked: card_ref, user: "MD9020K", set: {card_ref: MD9020K}}
  - {asked: card_ref, user: "all he's scribbled is 10:42"}
  - {asked: new_day, state: {card_ref: MD9020K}, user: "Friday", set: {new_day: Friday}}
  - {asked: new_day, state: {card_ref: MD1138B}, user: "I'm out Monday and Tuesday, so Wednesday, before lunch", set: {new_day: Wednesday, window: morning}}
  - {asked: new_day, state: {card_ref: MD6652R}, user: "any day, I never go anywhere. Who's it from?", set: {new_day: dontcare}, did: [ask_sender]}
  - {asked: window, state: {card_ref: MD9020K, new_day: Friday}, user: "evening", set: {window: evening}}
  - {asked: window, state: {card_ref: MD7703A, new_day: the 14th}, user: "argh, the 15th", set: {new_day: the 15th}}
  - {asked: own_number, state: {new_day: Friday, window: evening}, user: "27", set: {own_number: "27"}}
  - {asked: own_number, state: {new_day: Wednesday, window: morning}, user: "Pat at 16 will take it in, we're 14", set: {neighbour_number: "16", own_number: "14"}}
  - {asked: neighbour_number, state: {window: evening, own_number: "27"}, user: "Anyone but 29, is what I'm tempted to say. Let me think who'll be in"}
  - {asked: neighbour_number, state: {window: afternoon, own_number: "8"}, user: "10b, or failing that the shed", set: {neighbour_number: 10b, safe_place: the shed}}
  - {system: "Noted.", state: {own_number: "14", neighbour_number: "16"}, user: "16 are on holiday it turns out. use 12", set: {neighbour_number: "12"}}
  - {system: "Friday is full. I can do Saturday. Any good?", state: {card_ref: MD9020K, new_day: Friday}, user: "suits me better in fact", take: {new_day: Saturday}, did: [affirm]}
  - {system: "Thursday afternoon to number 8, in the porch if you're out. Confirm?", state: {card_ref: MD4471X, new_day: Thursday, window: afternoon, own_number: "8", neighbour_number: 10b, safe_place: porch}, user: "no, forget the porch, stuff's been getting nicked", clear: [safe_place], did: [negate]}
  - {system: "Wednesday morning to number 14. Confirm?", state: {card_ref: MD1138B, new_day: Wednesday, window: morning, own_number: "14", neighbour_number: "12"}, user: "confirmed, third time lucky eh", did: [affirm]}
  - {system: "It's from Bargain Gadgets Ltd.", user: "I don't want it. Send it back to them.", did: [return_to_sender]}
---
task: Claim for a lost or damaged shipment
slots:
  - {name: tracking, about: tracking number, ask: "What's the tracking number?"}
  - {name: problem, about: what went wrong, values: [lost, damaged, items missing, delivered late], ask: "What went wrong with the shipment?"}
  - {name: role, about: whether the user shipped it or was to receive it, values: [sender, recipient], ask: "Are you the sender or the recipient?"}
  - {name: goods_value, about: value of the goods, type: money, ask: "What were the goods worth?"}
  - {name: postage_paid, about: what the shipping cost, type: money, ask: "How much was the shipping?"}
  - {name: kept_box, about: whether the packaging has been kept, values: ["yes", "no"], ask: "Do you still have the packaging?"}
  - {name: phone, about: callback number, type: phone, ask: "What number can we reach you on?"}
actions:
  - {name: upload_photos, about: wants to attach pictures}
  - {name: ask_timeline, about: asks how long a claim takes}
  - {name: escalate, about: wants a supervisor}
  - {name: withdraw, about: drops the claim}
turns:
  - {user: "My package arrived damaged.", set: {problem: damaged, role: recipient}}
  - {user: "Mailed a $340 guitar pedal to a buyer and it's vanished off the face of the earth. Paid $18.60 to ship it, tracking ZX5502918", set: {role: sender, goods_value: $340, problem: lost, postage_paid: $18.60, tracking: ZX5502918}}
  - {asked: tracking, user: "ZX8841007", set: {tracking: ZX8841007}}
  - {asked: tracking, user: "I only have the store's order number, 55120, not the tracking"}
  - {asked: problem, state: {tracking: ZX8841007}, user: "should've been six jars in there and there's four. I've saved the carton", set: {problem: items missing, kept_box: "yes"}}
  - {asked: role, state: {tracking: ZX8841007, problem: items missing}, user: "recipient", set: {role: recipient}}
  - {asked: goods_value, state: {problem: damaged, role: sender}, user: "shipping 22, vase 150", set: {postage_paid: "22", goods_value: "150"}}
  - {asked: goods_value, state: {problem: lost, role: recipient}, user: "It was my grandmother's. You can't put a price on that."}
  - {asked: goods_value, state: {problem: items missing, role: recipient}, user: "$48", set: {goods_value: $48}}
  - {asked: postage_paid, state: {role: recipient, goods_value: $48}, user: "$9.95", set: {postage_paid: $9.95}}
  - {asked: postage_paid, state: {problem: lost, role: recipient, goods_value: $75}, user: "well it just showed up, crushed flat, so change that to damaged", set: {problem: damaged}}
  - {asked: kept_box, state: {problem: damaged, goods_value: "150", postage_paid: "22"}, user: "went out with the recycling, but I got some shots of it first, where do I put them?", set: {kept_box: "no"}, did: [upload_photos]}
  - {asked: kept_box, state: {goods_value: $48, postage_paid: $9.95}, user: "I do. Call me on 555-0142", set: {kept_box: "yes", phone: 555-0142}}
  - {asked: phone, state: {goods_value: $340, postage_paid: $18.60}, user: "the 340 didn't include tax, should be $367", set: {goods_value: $367}}
  - {asked: phone, state: {goods_value: $75, postage_paid: $8, kept_box: "yes"}, user: "(312) 555-0177", set: {phone: (312) 555-0177}}
  - {system: "Lost shipment ZX5502918, $367 plus $18.60. File the claim?", state: {tracking: ZX5502918, problem: lost, role: sender, goods_value: $367, postage_paid: $18.60, phone: 555-0190}, user: "you bet", did: [affirm]}
  - {system: "Items missing from ZX8841007, $48. File the claim?", state: {tracking: ZX8841007, problem: items missing, role: recipient, goods_value: $48, postage_paid: $9.95, kept_box: "yes", phone: 555-0142}, user: "Right, and then what, I wait six months? How long does this take?", did: [ask_timeline]}
  - {system: "Cover is limited to $100.", user: "Then get me whoever has the authority to go above that", did: [escalate]}
  - {asked: phone, state: {problem: lost}, user: "lol never mind, my husband had it in his trunk all along. no claim needed", did: [withdraw]}
  - {system: "Your claim number is CL-7730.", user: "Goodbye", did: [goodbye]}
---
task: Fill in a customs form for an overseas parcel
slots:
  - {name: sender, about: "Who is sending it?", ask: "Sender's full name?"}
  - {name: addressee, about: "Who will receive it?", ask: "Who is it addressed to?"}
  - {name: destination, about: "Which country is it going to?", ask: "Which country is it going to?"}
  - {name: made_in, about: "In which country were the goods made?", ask: "Where were the goods made?"}
  - {name: goods, about: "What things are in the parcel?", many: true, ask: "Please list the contents."}
  - {name: purpose, about: "Why is it being sent?", values: [gift, sale, sample, return, documents], ask: "Is it a gift, a sale, a sample, a return or documents?"}
actions:
  - {name: ask_duty, about: "Is the user asking about import tax?"}
  - {name: find_tariff_code, about: "Does the user need help with the commodity code?"}
turns:
  - {user: "Hello, I need a customs form for Japan", set: {destination: Japan}}
  - {user: "birthday present for Lucia Ferraro in Argentina, from Ben Hale. scarf and tea", set: {purpose: gift, addressee: Lucia Ferraro, destination: Argentina, sender: Ben Hale}, add: {goods: [scarf, tea]}}
  - {asked: sender, user: "Nadia Karimi", set: {sender: Nadia Karimi}}
  - {asked: sender, user: "to: Jonas Weber, from: Amy Liu", set: {addressee: Jonas Weber, sender: Amy Liu}}
  - {asked: addressee, state: {sender: Nadia Karimi}, user: "It is for Reza Karimi.", set: {addressee: Reza Karimi}}
  - {asked: addressee, state: {sender: Paul Okoro}, user: "myself, same name, I'm shipping things ahead", take: {addressee: Paul Okoro}}
  - {asked: destination, state: {sender: Nadia Karimi, addressee: Reza Karimi}, user: "Canada", set: {destination: Canada}}
  - {asked: destination, state: {sender: Amy Liu, addressee: Jonas Weber}, user: "they're made in Vietnam and going to Austria, he bought them off my web shop", set: {made_in: Vietnam, destination: Austria, purpose: sale}}
  - {asked: made_in, state: {addressee: Reza Karimi, destination: Canada}, user: "portugal", set: {made_in: portugal}}
  - {asked: made_in, state: {addressee: Lucia Ferraro, destination: Argentina}, user: "no idea. I got it at the airport in Dubai but that means nothing"}
  - {asked: made_in, state: {sender: Amy Liu, addressee: Jonas Weber, destination: Austria}, user: "Weber has two b's sorry, Jonas Webber", set: {addressee: Jonas Webber}}
  - {asked: goods, state: {destination: Canada, made_in: portugal}, user: "soap, tiles, cork coasters", add: {goods: [soap, tiles, cork coasters]}}
  - {asked: goods, state: {destination: Japan, made_in: UK}, user: "nothing dangerous, no batteries"}
  - {asked: purpose, state: {destination: Australia, goods: [honey, socks, calendar]}, user: "I've taken the honey out, they're strict over there", remove: {goods: [honey]}}
  - {asked: purpose, state: {destination: Canada, goods: [soap, tiles]}, user: "Gift. Will he get stung for anything at his end?", set: {purpose: gift}, did: [ask_duty]}
  - {asked: purpose, state: {destination: Sweden, made_in: China, goods: [lamp]}, user: "The sticker says Taiwan actually, not China", set: {made_in: Taiwan}}
  - {system: "A gift of soap and tiles for Reza Karimi, Canada. Is the declaration true and complete?", state: {sender: Nadia Karimi, addressee: Reza Karimi, destination: Canada, made_in: portugal, goods: [soap, tiles], purpose: gift}, user: "every word of it", did: [affirm]}
  - {system: "A sale of sandals to Jonas Webber, Austria. Is the declaration true and complete?", state: {sender: Amy Liu, addressee: Jonas Webber, destination: Austria, made_in: Vietnam, goods: [sandals], purpose: sale}, user: "not quite, there's a belt in there too", add: {goods: [belt]}, did: [negate]}
  - {system: "Your form is ready.", user: "What is the HS code I should write?", did: [find_tariff_code]}
  - {system: "Anything else for this parcel?", user: "who won the rugby last night", did: [off_topic]}
---
task: Track an online order
slots:
  - {name: order, about: order ID, ask: "Please share your order ID."}
  - {name: pincode, about: delivery PIN code, ask: "What is the delivery PIN code?"}
  - {name: updates_by, about: channel for status updates, values: [SMS, email, app, none], ask: "How would you like to get updates?"}
goals:
  - {name: track, about: find out where an order is}
  - {name: cancel, about: cancel an order}
  - {name: get_invoice, about: obtain the bill for an order}
actions:
  - {name: call_rider, about: user wants to contact the delivery person}
  - {name: agent, about: user wants a human}
  - {name: repeat, about: user wants the last message again}
turns:
  - {user: "where is my order", did: [track]}
  - {user: "Namaste"}
  - {user: "Kindly tell status of OD44719023, pin 560034", set: {order: OD44719023, pincode: "560034"}, did: [track]}
  - {user: "office needs the GST bill for OD11820457 to reimburse me", set: {order: OD11820457}, did: [get_invoice]}
  - {user: "400076 OD90031288 cancel", set: {pincode: "400076", order: OD90031288}, did: [cancel]}
  - {asked: order, user: "OD77215604", set: {order: OD77215604}}
  - {asked: order, user: "It was for Rs 2499, a mixer, placed 8 days back"}
  - {asked: order, user: "ID is OD30558812 and please keep me posted by text only", set: {order: OD30558812, updates_by: SMS}}
  - {asked: pincode, state: {order: OD77215604}, user: "110019", set: {pincode: "110019"}}
  - {asked: pincode, state: {order: OD30558812}, user: "sorry that one is already delivered, I meant OD30559140", set: {order: OD30559140}}
  - {asked: pincode, state: {order: OD62004731}, user: "earlier 600020 but this is going to new flat, 600096. mail me the updates", set: {pincode: "600096", updates_by: email}}
  - {asked: updates_by, state: {order: OD77215604, pincode: "110019"}, user: "app", set: {updates_by: app}}
  - {asked: updates_by, state: {order: OD44719023, pincode: "560034"}, user: "WhatsApp"}
  - {asked: updates_by, state: {order: OD11820457, pincode: "411001"}, user: "*411007", set: {pincode: "411007"}}
  - {asked: updates_by, state: {order: OD90031288, pincode: "400076"}, user: "don't send anything, I'll check myself", set: {updates_by: none}}
  - {system: "Cancel order OD90031288?", state: {order: OD90031288, pincode: "400076"}, user: "haan, do the needful", did: [affirm]}
  - {system: "Cancel order OD62004731?", state: {order: OD62004731, pincode: "600096"}, user: "yes if it's not here by tonight, otherwise leave it"}
  - {system: "Your order is out for delivery.", user: "He will never find our lane, give me his mobile so I can guide him", did: [call_rider]}
  - {system: "It left the Bhiwandi hub at 04:10 and is due Friday.", user: "come again?", did: [repeat]}
  - {system: "It is delayed by two days.", user: "Connect me to customer care executive", did: [agent]}
---
task: Hold or forward mail at the post office
slots:
  - {name: old_address, about: the address where mail arrives now, ask: "What's your current address?"}
  - {name: new_address, about: the address mail should be sent on to, ask: "Where should we send it?"}
  - {name: start, about: first day of the service, type: date, ask: "Starting when?"}
  - {name: end, about: last day of the service, type: date, ask: "Until when?"}
  - {name: names, about: people whose mail is covered, many: true, ask: "Whose mail does this cover?"}
  - {name: include_parcels, about: whether packages are covered as well as letters, values: ["yes", "no"], ask: "Should we include packages?"}
goals:
  - {name: hold_mail, about: user wants the post office to keep their mail for a while}
  - {name: forward_mail, about: user wants their mail sent to another address}
actions:
  - {name: ask_cost, about: user asks about the charge}
turns:
  - {user: "I need my mail forwarded.", did: [forward_mail]}
  - {user: "We're away July 3 through July 21 and I don't want the box overflowing, can you keep it there?", set: {start: July 3, end: July 21}, did: [hold_mail]}
  - {user: "forward to 9 Quarry Rd from 210 Alder St starting monday", set: {new_address: 9 Quarry Rd, old_address: 210 Alder St, start: monday}, did: [forward_mail]}
  - {asked: old_address, user: "48 Birchmount Crescent", set: {old_address: 48 Birchmount Crescent}}
  - {asked: new_address, state: {old_address: 48 Birchmount Crescent}, user: "PO Box 312, Kelowna", set: {new_address: "PO Box 312, Kelowna"}}
  - {asked: new_address, state: {old_address: 77 Fir Lane}, user: "my sister's place, I'll have to look it up"}
  - {asked: start, state: {old_address: 48 Birchmount Crescent, new_address: "PO Box 312, Kelowna"}, user: "March 1", set: {start: March 1}}
  - {asked: start, state: {old_address: 77 Fir Lane}, user: "till Oct 30, from Oct 2", set: {end: Oct 30, start: Oct 2}}
  - {asked: start, state: {old_address: 210 Alder St, new_address: 9 Quarry Rd}, user: "dropped a digit, 19 Quarry Rd", set: {new_address: 19 Quarry Rd}}
  - {asked: end, state: {start: March 1}, user: "August 31, and what will that run me?", set: {end: August 31}, did: [ask_cost]}
  - {asked: end, state: {start: June 5}, user: "hold on, the kettle's going"}
  - {asked: names, state: {start: March 1, end: August 31}, user: "Gail Tremblay and Luc Tremblay", add: {names: [Gail Tremblay, Luc Tremblay]}}
  - {asked: names, state: {start: Oct 2, end: Oct 30}, user: "Just me, Owen Pike. My roommate Jas is staying put. Letters only.", add: {names: [Owen Pike]}, set: {include_parcels: "no"}}
  - {asked: include_parcels, state: {names: [Gail Tremblay, Luc Tremblay]}, user: "Yes", set: {include_parcels: "yes"}}
  - {asked: include_parcels, state: {names: [Dana Roy, Eli Roy, Max Roy]}, user: "take Max off, he's doing his own", remove: {names: [Max Roy]}}
  - {asked: names, state: {start: July 3, end: July 21}, user: "we get back later than I thought, July 24", set: {end: July 24}}
  - {asked: names, state: {start: May 6, end: May 20}, user: "scratch the end date, we haven't settled when we're coming home", clear: [end]}
  - {system: "Holding mail at 77 Fir Lane, Oct 2 to Oct 30. Is that right?", state: {old_address: 77 Fir Lane, start: Oct 2, end: Oct 30, names: [Owen Pike], include_parcels: "no"}, user: "bang on", did: [affirm]}
  - {system: "Forwarding from March 1 to August 31. Is that right?", state: {old_address: 48 Birchmount Crescent, new_address: "PO Box 312, Kelowna", start: March 1, end: August 31, names: [Gail Tremblay], include_parcels: "yes"}, user: "no, begin March 8", set: {start: March 8}, did: [negate]}
  - {system: "That's in place.", user: "Thanks so much, have a good one", did: [thank, goodbye]}
---
task: Book a same-day bike courier
slots:
  - {name: pickup, about: pickup, ask: "Pickup address?"}
  - {name: dropoff, about: dropoff, ask: "Drop-off address?"}
  - {name: ready_at, about: time the package is ready, type: time, ask: "When's it ready?"}
  - {name: deadline, about: latest delivery time, type: time, ask: "When does it have to be there?"}
  - {name: load, about: size, values: [envelope, small box, large box, tube], ask: "Envelope, small box, large box or tube?"}
  - {name: attn, about: person to hand it to}
  - {name: round_trip, about: rider waits and brings something back, values: ["yes", "no"], ask: "Does the rider need to bring anything back?"}
  - {name: job_ref, about: customer's billing reference}
actions:
  - {name: quote, about: price request}
  - {name: where_is_rider, about: asks for the rider's position}
  - {name: abort, about: call the job off}
turns:
  - {user: "need a courier"}
  - {user: "envelope, 40 King St to 5 Canal Wharf, ready 2pm, there by 3:30, attn Moira", set: {load: envelope, pickup: 40 King St, dropoff: 5 Canal Wharf, ready_at: 2pm, deadline: "3:30", attn: Moira}}
  - {user: "The county court has to have this by 4pm and we'll have finished printing at 2.45", set: {dropoff: The county court, deadline: 4pm, ready_at: "2.45"}}
  - {asked: pickup, user: "12 Tanner Row", set: {pickup: 12 Tanner Row}}
  - {asked: pickup, user: "going to 88 Mint Street, get it from Studio Nine", set: {dropoff: 88 Mint Street, pickup: Studio Nine}}
  - {asked: dropoff, state: {pickup: 12 Tanner Row}, user: "Harbour House", set: {dropoff: Harbour House}}
  - {asked: ready_at, state: {pickup: 12 Tanner Row, dropoff: Harbour House}, user: "11:15", set: {ready_at: "11:15"}}
  - {asked: ready_at, state: {pickup: Studio Nine, dropoff: 88 Mint Street}, user: "they said 10 but that's been and gone, no clue now"}
  - {asked: deadline, state: {ready_at: "11:15"}, user: "noon", set: {deadline: noon}}
  - {asked: deadline, state: {ready_at: 9am}, user: "no deadline, whenever's good", set: {deadline: dontcare}}
  - {asked: load, state: {ready_at: 2pm, deadline: "3:30"}, user: "push the 2 to 2.20pm", set: {ready_at: 2.20pm}}
  - {asked: load, state: {ready_at: "11:15", deadline: noon}, user: "rolled up plans in one of those cardboard cylinders. bill to ARC-218", set: {load: tube, job_ref: ARC-218}}
  - {asked: load, state: {ready_at: 1pm, deadline: 5pm}, user: "an office chair"}
  - {asked: round_trip, state: {load: tube}, user: "no", set: {round_trip: "no"}}
  - {asked: round_trip, state: {load: envelope, attn: Moira}, user: "Moira's off sick, ask for Declan", set: {attn: Declan}}
  - {asked: round_trip, state: {load: envelope}, user: "they sign it and it comes straight home to us. how much more is that?", set: {round_trip: "yes"}, did: [quote]}
  - {system: "Tube from 12 Tanner Row to Harbour House by noon. Dispatch?", state: {pickup: 12 Tanner Row, dropoff: Harbour House, ready_at: "11:15", deadline: noon, load: tube, round_trip: "no"}, user: "go go go", did: [affirm]}
  - {system: "Envelope from 40 King St to 5 Canal Wharf by 3:30. Dispatch?", state: {pickup: 40 King St, dropoff: 5 Canal Wharf, ready_at: 2.20pm, deadline: "3:30", load: envelope, round_trip: "yes"}, user: "yes in a sec, boss is still reading it, wait for my word"}
  - {system: "A rider has been assigned.", user: "how far away is he?", did: [where_is_rider]}
  - {system: "The rider is five minutes away.", user: "they've accepted a scan so stand him down", did: [abort]}
---
task: Buy packaging supplies for an online business
slots:
  - {name: box_size, about: size of shipping carton, values: [small, medium, large], ask: "Small, medium or large cartons?"}
  - {name: boxes, about: number of cartons, ask: "How many cartons?"}
  - {name: tape_rolls, about: number of rolls of tape, ask: "How many rolls of tape?"}
  - {name: filler, about: what to pad the cartons with, values: [bubble wrap, kraft paper, air pillows, wood wool], ask: "Which filler would you like?"}
  - {name: company, about: business name for the invoice, ask: "What's the business name?"}
actions:
  - {name: ask_bulk_discount, about: user asks if larger orders are cheaper}
  - {name: ask_recyclable, about: user asks how eco-friendly a product is}
  - {name: reorder_last, about: user wants their previous order repeated}
turns:
  - {user: "Could you just send the same as last time?", did: [reorder_last]}
  - {user: "12 tape 300 boxes medium", set: {tape_rolls: "12", boxes: "300", box_size: medium}}
  - {user: "We're Fernleaf Candles and we'd like 150 of your small cartons with some wood wool to go in them", set: {company: Fernleaf Candles, boxes: "150", box_size: small, filler: wood wool}}
  - {asked: box_size, user: "large", set: {box_size: large}}
  - {asked: box_size, user: "the mediums were no good last time"}
  - {asked: box_size, user: "biggest you do, eighty of them", set: {box_size: large, boxes: eighty}}
  - {asked: boxes, state: {box_size: large}, user: "200", set: {boxes: "200"}}
  - {asked: boxes, state: {box_size: small}, user: "we ship about 60 a week so let's have 500. price drop at that level?", set: {boxes: "500"}, did: [ask_bulk_discount]}
  - {asked: tape_rolls, state: {box_size: large, boxes: "200"}, user: "Six rolls, please.", set: {tape_rolls: Six}}
  - {asked: tape_rolls, state: {box_size: small, boxes: "150"}, user: "4 and kraft paper", set: {tape_rolls: "4", filler: kraft paper}}
  - {system: "Tape comes in packs of 36 rolls. Would you like 36?", state: {box_size: small, boxes: "500"}, user: "go on then, it won't go off", take: {tape_rolls: "36"}, did: [affirm]}
  - {asked: filler, state: {boxes: "300", tape_rolls: "12"}, user: "18 rather than 12", set: {tape_rolls: "18"}}
  - {asked: filler, state: {boxes: "200", tape_rolls: Six}, user: "polystyrene peanuts"}
  - {asked: filler, state: {boxes: eighty, tape_rolls: "3"}, user: "can customers put the air pillows in their green bin?", did: [ask_recyclable]}
  - {asked: filler, state: {boxes: "500", tape_rolls: "36"}, user: "bubblewrap", set: {filler: bubble wrap}}
  - {asked: company, state: {boxes: "200", tape_rolls: Six, filler: air pillows}, user: "Two Magpies Ltd", set: {company: Two Magpies Ltd}}
  - {asked: company, state: {box_size: medium, boxes: "300", tape_rolls: "18", filler: kraft paper}, user: "we haven't room for that many boxes come to think of it. 175", set: {boxes: "175"}}
  - {system: "200 large cartons, six tapes, air pillows. Order now?", state: {box_size: large, boxes: "200", tape_rolls: Six, filler: air pillows, company: Two Magpies Ltd}, user: "that's the lot, put it through", did: [affirm]}
  - {system: "150 small cartons, 4 tapes, wood wool. Order now?", state: {box_size: small, boxes: "150", tape_rolls: "4", filler: wood wool, company: Fernleaf Candles}, user: "Looks right to me but Priya signs off on spending, not me"}
  - {system: "Ordered.", user: "ta", did: [thank]}
---
task: Ship freight on pallets
slots:
  - {name: origin_zip, about: ZIP code of the dock where the freight is picked up, ask: "Origin ZIP?"}
  - {name: dest_zip, about: ZIP code of the place where the freight is dropped, ask: "Destination ZIP?"}
  - {name: pallets, about: how many pallets make up the shipment, values: ["1", "2", "3", "4", "5", "6"], ask: "How many pallets?"}
  - {name: total_weight, about: combined weight of everything including the pallets, type: number, ask: "Total weight?"}
  - {name: extras, about: additional services needed at either end, many: true, values: [liftgate, inside delivery, call ahead, residential, freeze protection], ask: "Any extra services?"}
  - {name: ship_date, about: the day the truck should come for it, type: date, ask: "What's the ship date?"}
goals:
  - {name: rate_quote, about: the shipper wants to know what a shipment would cost}
  - {name: schedule_pickup, about: the shipper wants a truck sent}
  - {name: get_pod, about: the shipper wants proof that a past shipment was delivered}
actions:
  - {name: ask_transit, about: the shipper asks how many days the freight is on the road}
  - {name: ask_class, about: the shipper asks about freight class}
turns:
  - {user: "Looking for a quote", did: [rate_quote]}
  - {user: "rate on 3 skids 1850 lbs 60632 > 30318", set: {pallets: "3", total_weight: 1850 lbs, origin_zip: "60632", dest_zip: "30318"}, did: [rate_quote]}
  - {user: "customer swears they never got last week's load. I need the signed paperwork", did: [get_pod]}
  - {user: "Send a truck Thursday for a single pallet, we'll need a liftgate", set: {ship_date: Thursday, pallets: "1"}, add: {extras: [liftgate]}, did: [schedule_pickup]}
  - {asked: origin_zip, user: "97210", set: {origin_zip: "97210"}}
  - {asked: origin_zip, user: "delivers to 85043 out of 75212", set: {dest_zip: "85043", origin_zip: "75212"}}
  - {asked: dest_zip, state: {origin_zip: "97210"}, user: "84104", set: {dest_zip: "84104"}}
  - {asked: pallets, state: {origin_zip: "97210", dest_zip: "84104"}, user: "four", set: {pallets: "4"}}
  - {asked: pallets, state: {origin_zip: "75212", dest_zip: "85043"}, user: "14"}
  - {asked: pallets, state: {origin_zip: "60632", dest_zip: "30318"}, user: "30318 is their billing office, my bad. warehouse is 30336", set: {dest_zip: "30336"}}
  - {asked: total_weight, state: {pallets: "4"}, user: "2,400 lb", set: {total_weight: "2,400 lb"}}
  - {asked: total_weight, state: {pallets: "2"}, user: "48 cases, haven't had them on the scale yet"}
  - {asked: extras, state: {pallets: "2", total_weight: 700 lbs}, user: "it's going to a guy's house and he wants a phone call first", add: {extras: [residential, call ahead]}}
  - {asked: ship_date, state: {pallets: "1", extras: [liftgate, call ahead]}, user: "turns out they have a forklift so kill the liftgate", remove: {extras: [liftgate]}}
  - {asked: ship_date, state: {pallets: "4", total_weight: "2,400 lb"}, user: "9/12. how many days to get there?", set: {ship_date: 9/12}, did: [ask_transit]}
  - {asked: ship_date, state: {pallets: "3", total_weight: 1850 lbs}, user: "we restacked it onto 2, same weight", set: {pallets: "2"}}
  - {system: "4 pallets, 97210 to 84104 on 9/12, $812. Book?", state: {origin_zip: "97210", dest_zip: "84104", pallets: "4", total_weight: "2,400 lb", ship_date: 9/12}, user: "10-4, book it", did: [affirm]}
  - {system: "2 pallets, 60632 to 30336 on Monday, $640. Book?", state: {origin_zip: "60632", dest_zip: "30336", pallets: "2", total_weight: 1850 lbs, ship_date: Monday}, user: "get it under 600 and you've got a deal"}
  - {asked: total_weight, state: {pallets: "5"}, user: "What freight class would ceramic tile be?", did: [ask_class]}
  - {system: "Pickup is scheduled.", user: "appreciate it, later", did: [thank, goodbye]}
---
task: Buy postage stamps online
slots:
  - {name: first_class, about: how many first class stamps, type: integer, ask: "How many first class?"}
  - {name: second_class, about: how many second class stamps, type: integer, ask: "How many second class?"}
  - {name: design, about: picture series on the stamps, values: [plain, wildflowers, lighthouses, castles, steam engines, dinosaurs, poets, space, butterflies, bridges, cats], ask: "Which design?"}
  - {name: postcode, about: where to deliver, ask: "What's your postcode?"}
actions:
  - {name: ask_old_stamps, about: asks whether older stamps can still be used}
  - {name: ask_rates, about: asks what a stamp costs}
  - {name: help, about: asks what the bot can do}
turns:
  - {user: "What can you help with?", did: [help]}
  - {user: "50 2nd, 10 1st", set: {second_class: "50", first_class: "10"}}
  - {user: "I would like twelve first class and twenty-four second class with the lighthouses on, sent to TR18 4QP, please.", set: {first_class: twelve, second_class: twenty-four, design: lighthouses, postcode: TR18 4QP}}
  - {user: "I've found a drawer full from 2015, will the postman still accept them", did: [ask_old_stamps]}
  - {asked: first_class, user: "8", set: {first_class: "8"}}
  - {asked: first_class, user: "let me do the second class first: 100", set: {second_class: "100"}}
  - {asked: first_class, user: "I remember when they were 26p"}
  - {asked: second_class, state: {first_class: "8"}, user: "16", set: {second_class: "16"}}
  - {asked: second_class, state: {first_class: "25"}, user: "as many again", take: {second_class: "25"}}
  - {asked: second_class, state: {first_class: "4"}, user: "30, the T. rex ones for my grandson", set: {second_class: "30", design: dinosaurs}}
  - {asked: design, state: {first_class: "8", second_class: "16"}, user: "Castles", set: {design: castles}}
  - {asked: design, state: {first_class: "25", second_class: "25"}, user: "dogs please"}
  - {asked: design, state: {first_class: "10", second_class: "50"}, user: "they're only for bills, doesn't matter a jot", set: {design: dontcare}}
  - {asked: design, state: {first_class: "6", second_class: "40"}, user: "Did I type 40? I meant 20.", set: {second_class: "20"}}
  - {asked: design, state: {first_class: "5", second_class: "5"}, user: "no picture, just ordinary. ng7 2ab", set: {design: plain, postcode: ng7 2ab}}
  - {asked: postcode, state: {first_class: "8", second_class: "16", design: castles}, user: "LL57 1DT", set: {postcode: LL57 1DT}}
  - {asked: postcode, state: {first_class: "6", second_class: "20", design: poets}, user: "ooh I've just seen the butterflies, those instead", set: {design: butterflies}}
  - {system: "8 first and 16 second class, castles, to LL57 1DT. Buy them?", state: {first_class: "8", second_class: "16", design: castles, postcode: LL57 1DT}, user: "I don't see why not", did: [affirm]}
  - {system: "25 first and 25 second class, space, to EH6 5NP. Buy them?", state: {first_class: "25", second_class: "25", design: space, postcode: EH6 5NP}, user: "No, only 10 of the first class. What are they each now?", set: {first_class: "10"}, did: [negate, ask_rates]}
  - {system: "They'll be with you in three days.", user: "Cheerio", did: [goodbye]}
