task: Order bulk livestock feed from a mill
slots:
  - {name: farm, about: farm name, ask: "Which farm is it for?"}
  - {name: ration, about: feed, values: [dairy nuts, calf starter, beef finisher, ewe rolls, lamb creep, sow nuts, pig grower, layers mash, broiler pellets, turkey crumb], ask: "Which feed?"}
  - {name: amount, about: how much feed, ask: "How much?"}
  - {name: bin, about: number of the bin to fill, values: ["1", "2", "3", "4"], ask: "Which bin?"}
  - {name: delivery, about: delivery day, type: date, ask: "When do you want it?"}
goals:
  - {name: order_feed, about: farmer wants a delivery}
  - {name: complain_quality, about: farmer says a load was bad}
actions:
  - {name: price_per_tonne, about: asks the price}
  - {name: ask_protein, about: asks what is in the ration}
turns:
  - {user: "want to order some feed", did: [order_feed]}
  - {asked: farm, user: "Low Garth", set: {farm: Low Garth}}
  - {asked: ration, state: {farm: Low Garth}, user: "ewe rolls", set: {ration: ewe rolls}}
  - {asked: amount, state: {farm: Low Garth, ration: ewe rolls}, user: "6 tonne", set: {amount: 6 tonne}}
  - {asked: bin, state: {ration: ewe rolls, amount: 6 tonne}, user: "2", set: {bin: "2"}}
  - {asked: delivery, state: {amount: 6 tonne, bin: "2"}, user: "Thursday would suit.", set: {delivery: Thursday}}
  - {asked: amount, state: {ration: pig grower}, user: "what's it a tonne now", did: [price_per_tonne]}
  - {user: "12t dairy nuts bin 1 mon Ballyroe", set: {amount: 12t, ration: dairy nuts, bin: "1", delivery: mon, farm: Ballyroe}, did: [order_feed]}
  - {user: "It's Ted at Hollins Farm, could you blow three ton of the mash for the laying hens in tomorrow?", set: {farm: Hollins Farm, amount: three ton, ration: layers mash, delivery: tomorrow}, did: [order_feed]}
  - {user: "the calf starter you tipped at Pen y Bryn is full of mould", set: {ration: calf starter, farm: Pen y Bryn}, did: [complain_quality]}
  - {asked: amount, state: {ration: sow nuts}, user: "number four, 8 tonnes", set: {bin: "4", amount: 8 tonnes}}
  - {asked: delivery, state: {amount: 12t, bin: "1"}, user: "it won't hold 12 with what's left in it, 10t", set: {amount: 10t}}
  - {asked: delivery, state: {amount: 6 tonne, bin: "2"}, user: "auger's bust on that one, use 3", set: {bin: "3"}}
  - {system: "10t of dairy nuts to Ballyroe on Monday. Right?", state: {farm: Ballyroe, ration: dairy nuts, amount: 10t, bin: "1", delivery: mon}, user: "sound", did: [affirm]}
  - {system: "8 tonnes of sow nuts on Friday. Right?", state: {farm: Oak Lodge, ration: sow nuts, amount: 8 tonnes, bin: "4", delivery: Friday}, user: "aye if it's the same price as last load. is it?", did: [price_per_tonne]}
  - {asked: ration, state: {farm: Oak Lodge}, user: "alpaca mix"}
  - {asked: amount, state: {ration: beef finisher}, user: "there's 85 bullocks in the shed, I'll have to do the sums"}
  - {system: "The wagon is your way on Wednesday. Will that do?", state: {farm: Hollins Farm}, user: "it'll have to, go on", take: {delivery: Wednesday}, did: [affirm]}
  - {asked: ration, state: {farm: Pen y Bryn}, user: "lamb creep. is there soya in that?", set: {ration: lamb creep}, did: [ask_protein]}
  - {asked: delivery, state: {amount: three ton, bin: "1"}, user: "whenever you're passing", set: {delivery: dontcare}}
---
task: Record a crop spray application
slots:
  - {name: field, about: "name of the field sprayed", ask: "Which field?"}
  - {name: products, about: "chemicals in the tank", many: true, ask: "What was in the tank?"}
  - {name: dose, about: "product rate per hectare", ask: "At what dose?"}
  - {name: water_rate, about: "water volume per hectare", ask: "And the water rate?"}
  - {name: wind, about: "direction the wind blew from", values: [north, south, east, west], ask: "Where was the wind from?"}
  - {name: operator, about: "who drove the sprayer", ask: "Who was spraying?"}
actions:
  - {name: harvest_interval, about: "asks how long before the crop may be harvested"}
  - {name: export_records, about: "wants the spray records for an inspection"}
turns:
  - {user: "spray record to enter"}
  - {asked: field, user: "Long Acre", set: {field: Long Acre}}
  - {asked: products, state: {field: Long Acre}, user: "glyphosate", add: {products: [glyphosate]}}
  - {asked: dose, state: {field: Long Acre, products: [glyphosate]}, user: "3 l/ha", set: {dose: 3 l/ha}}
  - {asked: water_rate, state: {dose: 3 l/ha}, user: "150", set: {water_rate: "150"}}
  - {asked: wind, state: {dose: 3 l/ha, water_rate: "150"}, user: "It was from the west.", set: {wind: west}}
  - {asked: operator, state: {wind: west}, user: "Angus", set: {operator: Angus}}
  - {user: "Church Piece, tebuconazole, 0.8 l/ha in 200 l/ha, Rhys", set: {field: Church Piece, dose: 0.8 l/ha, water_rate: 200 l/ha, operator: Rhys}, add: {products: [tebuconazole]}}
  - {user: "Fiona went over Top Meadow this morning with manganese and a wetter in a light northerly.", set: {operator: Fiona, field: Top Meadow, wind: north}, add: {products: [manganese, wetter]}}
  - {asked: dose, state: {field: Top Meadow}, user: "100 litres of water, 1.5 litres of product", set: {water_rate: 100 litres, dose: 1.5 litres}}
  - {asked: field, user: "South Bank, wind E", set: {field: South Bank, wind: east}}
  - {asked: wind, state: {dose: 0.8 l/ha, water_rate: 200 l/ha}, user: "the 200 was the old nozzles, it's 175 l/ha", set: {water_rate: 175 l/ha}}
  - {asked: products, state: {field: Long Acre}, user: "no I'm wrong, that was yesterday. Today was Mill Close", set: {field: Mill Close}}
  - {system: "Tebuconazole on Church Piece, by Rhys. Save?", state: {field: Church Piece, products: [tebuconazole], dose: 0.8 l/ha, water_rate: 175 l/ha, wind: south, operator: Rhys}, user: "that's her", did: [affirm]}
  - {system: "Glyphosate on Mill Close, by Angus. Save?", state: {field: Mill Close, products: [glyphosate], dose: 3 l/ha, water_rate: "150", wind: west, operator: Angus}, user: "No, Callum took over from him before that field", set: {operator: Callum}, did: [negate]}
  - {asked: wind, state: {field: South Bank}, user: "dead calm"}
  - {asked: dose, state: {field: South Bank}, user: "the field's 14 ha, would have to check the can for the rate"}
  - {asked: dose, state: {products: [manganese, wetter]}, user: "we'd run out of wetter come to think of it, but there was boron in", add: {products: [boron]}, remove: {products: [wetter]}}
  - {system: "Saved.", user: "so how soon can we put the combine in?", did: [harvest_interval]}
  - {user: "assurance bloke's coming and he'll want the whole year on paper", did: [export_records]}
---
task: Cattle register
slots:
  - {name: tag, about: ear tag of the animal, ask: "What's the ear tag?"}
  - {name: dam_tag, about: ear tag of its mother, ask: "And the dam's tag?"}
  - {name: sex, about: sex, values: [bull, heifer], ask: "Bull or heifer?"}
  - {name: breed, about: breed, values: [Angus, Hereford, Holstein, Jersey, Limousin, Charolais, Simmental, Shorthorn, Dexter, Highland, Wagyu, Belgian Blue, Galloway], ask: "What breed?"}
  - {name: event_date, about: date of the birth or death, type: date, ask: "On what date?"}
goals:
  - {name: register_birth, about: a calf has been born}
  - {name: report_death, about: an animal has died}
  - {name: replace_tag, about: an animal needs a new ear tag}
actions:
  - {name: ask_deadline, about: asks how long they have to report}
turns:
  - {user: "I want to register a calf", did: [register_birth]}
  - {asked: tag, user: "700412", set: {tag: "700412"}}
  - {asked: dam_tag, state: {tag: "700412"}, user: "300188", set: {dam_tag: "300188"}}
  - {asked: sex, state: {tag: "700412", dam_tag: "300188"}, user: "heifer", set: {sex: heifer}}
  - {asked: breed, state: {sex: heifer}, user: "She's a Hereford.", set: {breed: Hereford}}
  - {asked: event_date, state: {sex: heifer, breed: Hereford}, user: "2nd March", set: {event_date: 2nd March}}
  - {system: "Registered. The passport is in the post.", user: "thanks now, bye bye", did: [thank, goodbye]}
  - {user: "new calf: dam 0451, calf 0933, lim bull, 14/2", set: {dam_tag: "0451", tag: "0933", breed: Limousin, sex: bull, event_date: "14/2"}, did: [register_birth]}
  - {user: "Old 2207 had a lovely little Jersey girl on Sunday and I've tagged her 2681.", set: {dam_tag: "2207", breed: Jersey, sex: heifer, event_date: Sunday, tag: "2681"}, did: [register_birth]}
  - {user: "found 5530 stiff in the ditch yesterday", set: {tag: "5530", event_date: yesterday}, did: [report_death]}
  - {asked: sex, state: {tag: "8114"}, user: "male, dexter", set: {sex: bull, breed: Dexter}}
  - {asked: sex, state: {tag: "700412", dam_tag: "300188"}, user: "300186 that should be, it's faded", set: {dam_tag: "300186"}}
  - {asked: event_date, state: {tag: "2681", sex: heifer}, user: "had another look underneath and she's a he", set: {sex: bull}}
  - {system: "Limousin bull 0933, born 14/2 to 0451. Register?", state: {tag: "0933", dam_tag: "0451", sex: bull, breed: Limousin, event_date: "14/2"}, user: "right you are", did: [affirm]}
  - {system: "Dexter bull 8114, born 9 May. Register?", state: {tag: "8114", dam_tag: "6002", sex: bull, breed: Dexter, event_date: 9 May}, user: "I will once I've checked the diary. How many days have I got?", did: [ask_deadline]}
  - {asked: breed, state: {sex: heifer}, user: "Brahman"}
  - {asked: dam_tag, state: {tag: "8115"}, user: "3 of them calved the same night and I can't tell whose it is"}
  - {user: "4419 has ripped hers out on the feed barrier again", set: {tag: "4419"}, did: [replace_tag]}
  - {system: "The dam is on file as Angus. Same for the calf?", state: {tag: "9001", dam_tag: "7120"}, user: "yes pure bred", take: {breed: Angus}, did: [affirm]}
  - {asked: breed, state: {tag: "8115", dam_tag: "6002"}, user: "take that dam off, it's suckling a different cow now and I'm not sure", clear: [dam_tag]}
---
task: Order irrigation water from a canal district
slots:
  - {name: turnout, about: gate number, ask: "Which turnout?"}
  - {name: flow, about: flow rate, ask: "What flow?"}
  - {name: on_day, about: day the water is turned on, type: date, ask: "What day do you want it on?"}
  - {name: on_time, about: time it is turned on, type: time, ask: "What time?"}
  - {name: run_length, about: how long it runs, type: duration, ask: "For how long?"}
  - {name: crop, about: crop being watered}
goals:
  - {name: order_water, about: grower wants water}
  - {name: shut_off, about: grower wants running water stopped}
  - {name: report_leak, about: a canal or gate is leaking}
actions:
  - {name: allocation_left, about: grower asks how much of the season's allocation remains}
turns:
  - {user: "I'd like to order water", did: [order_water]}
  - {asked: turnout, user: "L-17", set: {turnout: L-17}}
  - {asked: flow, state: {turnout: L-17}, user: "5 cfs", set: {flow: 5 cfs}}
  - {asked: on_day, state: {turnout: L-17, flow: 5 cfs}, user: "Saturday", set: {on_day: Saturday}}
  - {asked: on_time, state: {flow: 5 cfs, on_day: Saturday}, user: "6 am", set: {on_time: 6 am}}
  - {asked: run_length, state: {on_day: Saturday, on_time: 6 am}, user: "Let it run for 24 hours.", set: {run_length: 24 hours}}
  - {user: "How much allocation do I have left?", did: [allocation_left]}
  - {user: "order 36 hrs 3 cfs gate 208 tues alfalfa", set: {run_length: 36 hrs, flow: 3 cfs, turnout: "208", on_day: tues, crop: alfalfa}, did: [order_water]}
  - {user: "Buenos dias, the almonds are thirsty, can I get water at M-4 tomorrow at 5pm for two days?", set: {crop: almonds, turnout: M-4, on_day: tomorrow, on_time: 5pm, run_length: two days}, did: [order_water]}
  - {asked: on_day, state: {turnout: "91"}, user: "7am on the 11th", set: {on_time: 7am, on_day: the 11th}}
  - {asked: flow, state: {turnout: "91"}, user: "10 megs a day, its for rice", set: {flow: 10 megs a day, crop: rice}}
  - {asked: on_time, state: {turnout: "208", flow: 3 cfs, run_length: 36 hrs}, user: "bump it to 48 hrs", set: {run_length: 48 hrs}}
  - {asked: run_length, state: {on_day: Saturday, on_time: 6 am}, user: "hay won't be off by then. Sunday", set: {on_day: Sunday}}
  - {system: "5 cfs at L-17, Sunday at 6 am, for 24 hours. Place it?", state: {turnout: L-17, flow: 5 cfs, on_day: Sunday, on_time: 6 am, run_length: 24 hours}, user: "let 'er rip", did: [affirm]}
  - {system: "3 cfs at 208 for 48 hours. Place it?", state: {turnout: "208", flow: 3 cfs, on_day: tues, on_time: 8am, run_length: 48 hrs}, user: "yep so long as it doesn't put me over, where am I at for the season?", did: [allocation_left]}
  - {asked: flow, state: {turnout: M-4}, user: "it's 80 acres, my foreman knows the number"}
  - {asked: on_time, state: {on_day: tues}, user: "last time you opened it at 2am and nobody told me"}
  - {user: "tail end's flooding onto the road, close 114 now", set: {turnout: "114"}, did: [shut_off]}
  - {system: "Your neighbour finishes at 9pm. Do you want it straight after?", state: {turnout: "91", on_day: the 11th}, user: "perfect", take: {on_time: 9pm}, did: [affirm]}
  - {user: "gophers have been at the canal bank and it's seeping through pretty good", did: [report_leak]}
---
task: Sell grain to an elevator
slots:
  - {name: grain, about: Commodity, values: [corn, soybeans, wheat, barley, oats, canola, sorghum], ask: "Which grain?"}
  - {name: bushels, about: Bushels, type: integer, ask: "How many bushels?"}
  - {name: price, about: Asking price per bushel, type: money, ask: "At what price?"}
  - {name: moisture, about: Moisture, ask: "What's the moisture?"}
  - {name: month, about: Delivery month, values: [January, February, March, April, May, June, July, August, September, October, November, December], ask: "For delivery in which month?"}
actions:
  - {name: todays_bid, about: Asks for the current bid}
  - {name: ask_drying, about: Asks about drying charges}
  - {name: ask_line, about: Asks how long the wait to unload is}
turns:
  - {user: "Howdy"}
  - {asked: grain, user: "corn", set: {grain: corn}}
  - {asked: bushels, state: {grain: corn}, user: "10,000", set: {bushels: "10,000"}}
  - {asked: price, state: {grain: corn, bushels: "10,000"}, user: "$4.65", set: {price: $4.65}}
  - {asked: moisture, state: {bushels: "10,000", price: $4.65}, user: "It's testing 15.5%.", set: {moisture: "15.5%"}}
  - {asked: month, state: {price: $4.65, moisture: "15.5%"}, user: "november", set: {month: November}}
  - {user: "what's today's bid", did: [todays_bid]}
  - {user: "5000 beans Jan 11.20", set: {bushels: "5000", grain: soybeans, month: January, price: "11.20"}}
  - {user: "If you could get me $6.10 I'd let go of 8,500 bushels of wheat and haul it in July.", set: {price: $6.10, bushels: "8,500", grain: wheat, month: July}}
  - {asked: grain, user: "milo, 14 percent", set: {grain: sorghum, moisture: 14 percent}}
  - {asked: bushels, state: {grain: canola}, user: "got 20000 in the bin but only selling 6000, for March", set: {bushels: "6000", month: March}}
  - {asked: moisture, state: {grain: soybeans, bushels: "5000", price: "11.20"}, user: "board's rallying, make it 11.35", set: {price: "11.35"}}
  - {system: "Noted.", state: {grain: wheat, month: July}, user: "harvest is running late, August is safer", set: {month: August}}
  - {system: "I can pay $4.58 today. Sell at that?", state: {grain: corn, bushels: "10,000", price: $4.65, month: November}, user: "sold", take: {price: $4.58}, did: [affirm]}
  - {system: "6000 bushels of canola for March. Write the contract?", state: {grain: canola, bushels: "6000", price: $14, moisture: "9%", month: March}, user: "sounds good, I'll run it by Dad and let you know"}
  - {asked: grain, user: "sunflowers"}
  - {asked: month, state: {grain: oats}, user: "I may have to think on that"}
  - {asked: moisture, state: {grain: corn}, user: "19, what'll you dock me to get it down?", set: {moisture: "19"}, did: [ask_drying]}
  - {asked: month, state: {grain: barley, price: $5.40}, user: "pull my price for now, I want to see the crop report", clear: [price]}
  - {user: "trucks backed up to the highway again or can I get right in?", did: [ask_line]}
---
task: Book a sheep shearing contractor
slots:
  - {name: ewes, about: number of ewes, ask: "How many ewes?"}
  - {name: rams, about: number of rams, ask: "How many rams?"}
  - {name: hoggets, about: number of yearlings, ask: "Any hoggets?"}
  - {name: day, about: shearing day, ask: "What day were you after?"}
  - {name: add_ons, about: other jobs done on the day, many: true, values: [crutching, foot trimming, drenching, wool pressing], ask: "Anything else while we're there?"}
  - {name: power, about: the shed has electricity, values: ["yes", "no"], ask: "Is there power in the shed?"}
actions:
  - {name: ask_per_head, about: user asks the rate per sheep}
  - {name: ask_if_wet, about: user asks what happens if the sheep are wet}
turns:
  - {user: "Kia ora, after a shearer"}
  - {asked: ewes, user: "450", set: {ewes: "450"}}
  - {asked: rams, state: {ewes: "450"}, user: "8", set: {rams: "8"}}
  - {asked: hoggets, state: {ewes: "450", rams: "8"}, user: "We've got 120 hoggets.", set: {hoggets: "120"}}
  - {asked: day, state: {ewes: "450", rams: "8", hoggets: "120"}, user: "3 December", set: {day: 3 December}}
  - {asked: power, state: {day: 3 December}, user: "yip", set: {power: "yes"}}
  - {user: "what do you charge a head", did: [ask_per_head]}
  - {user: "3 tups 90 yows 25 hoggs, 10 June", set: {rams: "3", ewes: "90", hoggets: "25", day: 10 June}}
  - {user: "We only keep twelve ewes and one ram as pets, and I'm afraid the barn isn't wired up.", set: {ewes: twelve, rams: one, power: "no"}}
  - {asked: add_ons, state: {ewes: "90"}, user: "feet and a drench. friday if you can", add: {add_ons: [foot trimming, drenching]}, set: {day: friday}}
  - {asked: ewes, user: "200 yearlings, 1100 ewes", set: {hoggets: "200", ewes: "1100"}}
  - {asked: day, state: {ewes: "450", rams: "8", hoggets: "120"}, user: "sold some so the 120 is down to 95", set: {hoggets: "95"}}
  - {asked: power, state: {day: 10 June}, user: "10th clashes with the show, 12 June?", set: {day: 12 June}}
  - {system: "450 ewes, 8 rams and 95 hoggets on 3 December. Book you in?", state: {ewes: "450", rams: "8", hoggets: "95", day: 3 December, power: "yes"}, user: "sweet as", did: [affirm]}
  - {system: "Twelve ewes and one ram on Friday. Book you in?", state: {ewes: twelve, rams: one, hoggets: "0", day: friday, power: "no"}, user: "Oh no, it's two rams, I forgot Gerald", set: {rams: two}, did: [negate]}
  - {asked: add_ons, state: {ewes: twelve}, user: "could you do the llama's teeth"}
  - {asked: rams, state: {ewes: "1100"}, user: "won't know till we muster, lost a few in the snow"}
  - {asked: power, state: {add_ons: [crutching, wool pressing]}, user: "we'll press it ourselves actually", remove: {add_ons: [wool pressing]}}
  - {asked: day, state: {ewes: "90"}, user: "Monday. And if they get rained on the night before?", set: {day: Monday}, did: [ask_if_wet]}
  - {asked: power, state: {day: Monday}, user: "you'd need to bring a generator", set: {power: "no"}}
---
task: Daily flock record for a poultry house
slots:
  - {name: house, about: "which poultry house", values: [A, B, C, D], ask: "Which house?"}
  - {name: eggs, about: "saleable eggs collected", type: integer, ask: "How many good eggs?"}
  - {name: cracked, about: "cracked or dirty eggs", type: integer, ask: "How many seconds?"}
  - {name: deaths, about: "birds found dead", type: integer, ask: "Any mortality?"}
  - {name: temperature, about: "house temperature", type: number, ask: "House temperature?"}
actions:
  - {name: flag_disease, about: "stockperson thinks that the birds are ill"}
  - {name: compare_yesterday, about: "stockperson asks how today compares with yesterday"}
turns:
  - {user: "hello doing todays numbers"}
  - {asked: house, user: "B", set: {house: B}}
  - {asked: eggs, state: {house: B}, user: "11240", set: {eggs: "11240"}}
  - {asked: cracked, state: {house: B, eggs: "11240"}, user: "180", set: {cracked: "180"}}
  - {asked: deaths, state: {eggs: "11240", cracked: "180"}, user: "I picked up three", set: {deaths: three}}
  - {asked: temperature, state: {cracked: "180", deaths: three}, user: "21.5", set: {temperature: "21.5"}}
  - {system: "Save today's record?", state: {house: B, eggs: "11240", cracked: "180", deaths: three, temperature: "21.5"}, user: "yes", did: [affirm]}
  - {user: "house C 9800 good 210 cracked 5 dead", set: {house: C, eggs: "9800", cracked: "210", deaths: "5"}}
  - {user: "Lost two birds overnight in shed D, but the rest still gave us 7,420 good eggs.", set: {deaths: two, house: D, eggs: "7,420"}}
  - {asked: eggs, state: {house: A}, user: "95 seconds, 6030 firsts", set: {cracked: "95", eggs: "6030"}}
  - {asked: deaths, state: {house: A}, user: "0, temp 19", set: {deaths: "0", temperature: "19"}}
  - {asked: temperature, state: {eggs: "9800", cracked: "210", deaths: "5"}, user: "another one under the feeder so 6", set: {deaths: "6"}}
  - {asked: eggs, state: {house: A}, user: "wrong shed sorry this is D", set: {house: D}}
  - {system: "House C: 9800 good, 210 seconds, 6 dead. Save?", state: {house: C, eggs: "9800", cracked: "210", deaths: "6", temperature: "22"}, user: "no 9080", set: {eggs: "9080"}, did: [negate]}
  - {system: "House A: 6030 good, 95 seconds. Save?", state: {house: A, eggs: "6030", cracked: "95", deaths: "0", temperature: "19"}, user: "seems low though doesn't it, what did we get yesterday", did: [compare_yesterday]}
  - {asked: house, user: "F"}
  - {asked: temperature, state: {house: D}, user: "probe's broken, all I know is it's 4 degrees outside"}
  - {asked: deaths, state: {house: C}, user: "40, and a lot of the others have swollen heads and are gasping", set: {deaths: "40"}, did: [flag_disease]}
  - {asked: deaths, state: {eggs: "7,420", cracked: "60"}, user: "rub out the seconds, Maria's still grading", clear: [cracked]}
  - {asked: cracked, state: {house: B}, user: "whats a good phone for under 200", did: [off_topic]}
---
task: Sign up for seasonal fruit picking
slots:
  - {name: picker, about: name of the worker, ask: "What is your name?"}
  - {name: arrive, about: first day available, type: date, ask: "When can you start?"}
  - {name: depart, about: last day available, type: date, ask: "When do you have to leave?"}
  - {name: fruits, about: fruit they have picked before, many: true, values: [apples, pears, cherries, strawberries, raspberries, blueberries, grapes, plums, peaches, kiwifruit, oranges], ask: "Which fruit have you picked before?"}
  - {name: ladder, about: willing to work on ladders, values: ["yes", "no"], ask: "Are you OK on ladders?"}
  - {name: phone, about: contact number, type: phone, ask: "What's your phone number?"}
actions:
  - {name: ask_piece_rate, about: asks what a bin or tray pays}
  - {name: ask_what_to_bring, about: asks about clothes or gear to bring}
turns:
  - {user: "hello i look for picking work"}
  - {asked: picker, user: "Dimitar Kolev", set: {picker: Dimitar Kolev}}
  - {asked: arrive, state: {picker: Dimitar Kolev}, user: "1 june", set: {arrive: 1 june}}
  - {asked: depart, state: {picker: Dimitar Kolev, arrive: 1 june}, user: "I must leave on 20 september", set: {depart: 20 september}}
  - {asked: fruits, state: {arrive: 1 june, depart: 20 september}, user: "cherries", add: {fruits: [cherries]}}
  - {asked: ladder, state: {fruits: [cherries]}, user: "yes no problem", set: {ladder: "yes"}}
  - {asked: phone, state: {ladder: "yes"}, user: "+44 7700 900561", set: {phone: "+44 7700 900561"}}
  - {user: "Chloé Marchand, free Feb 3 - Apr 15, done grapes + apples", set: {picker: Chloé Marchand, arrive: Feb 3, depart: Apr 15}, add: {fruits: [grapes, apples]}}
  - {asked: arrive, state: {picker: Tevita}, user: "My visa runs out so I finish 30 May, but I can be there from next Monday", set: {depart: 30 May, arrive: next Monday}}
  - {asked: fruits, state: {picker: Sana}, user: "strawberry raspberry, only ground work please i fear heights", add: {fruits: [strawberries, raspberries]}, set: {ladder: "no"}}
  - {asked: picker, user: "Jonas, 0491 570 156", set: {picker: Jonas, phone: "0491 570 156"}}
  - {asked: fruits, state: {arrive: Feb 3, depart: Apr 15}, user: "I can stay longer finally, until May 1", set: {depart: May 1}}
  - {asked: ladder, state: {picker: Sana}, user: "my name write wrong, is Sanaa", set: {picker: Sanaa}}
  - {system: "Dimitar Kolev, 1 June to 20 September. Add you to the crew?", state: {picker: Dimitar Kolev, arrive: 1 june, depart: 20 september, ladder: "yes", phone: "+44 7700 900561"}, user: "da, yes, is all correct", did: [affirm]}
  - {system: "Jonas, from Monday to 30 March. Add you to the crew?", state: {picker: Jonas, arrive: Monday, depart: 30 March, ladder: "yes", phone: "0491 570 156"}, user: "maybe yes, first tell me how much for one bin", did: [ask_piece_rate]}
  - {asked: fruits, state: {picker: Tevita}, user: "bananas and mangoes"}
  - {asked: fruits, state: {picker: Jonas}, user: "I love eating peaches but have never picked anything"}
  - {system: "The pears begin on 8 March. Can you start then?", state: {picker: Tevita}, user: "yes can", take: {arrive: 8 March}, did: [affirm]}
  - {asked: phone, state: {fruits: [grapes, apples]}, user: "ah and plums also, one summer", add: {fruits: [plums]}}
  - {system: "You're on the list.", user: "merci! do I need my own gloves and boots?", did: [thank, ask_what_to_bring]}
---
task: Hire a baling contractor
slots:
  - {name: material, about: what is being baled, values: [hay, straw, silage], ask: "Hay, straw or silage?"}
  - {name: area, about: size of the ground, ask: "How much ground?"}
  - {name: shape, about: bale type, values: [round, big square, small square], ask: "Which kind of bale?"}
  - {name: cut_day, about: day it is mown, ask: "When is it being cut?"}
  - {name: bale_day, about: day it is baled, ask: "When do you want it baled?"}
  - {name: wrap_layers, about: layers of film, values: ["4", "6", "8"], ask: "How many layers of wrap?"}
actions:
  - {name: ask_bale_price, about: asks the charge per bale}
  - {name: want_carting, about: wants the bales hauled off the field too}
  - {name: call_off, about: no longer needs the contractor}
turns:
  - {user: "Are you taking on baling?"}
  - {asked: material, user: "silage", set: {material: silage}}
  - {asked: area, state: {material: silage}, user: "22 acres", set: {area: 22 acres}}
  - {asked: shape, state: {material: silage, area: 22 acres}, user: "Round bales please.", set: {shape: round}}
  - {asked: cut_day, state: {area: 22 acres, shape: round}, user: "tuesday", set: {cut_day: tuesday}}
  - {asked: bale_day, state: {cut_day: tuesday}, user: "thursday", set: {bale_day: thursday}}
  - {asked: wrap_layers, state: {cut_day: tuesday, bale_day: thursday}, user: "six", set: {wrap_layers: "6"}}
  - {user: "40ha straw big squares sat", set: {area: 40ha, material: straw, shape: big square, bale_day: sat}}
  - {user: "I'd like you on the 9th for five acres of hay that I'm knocking down on the 5th, in the little oblong bales I can lift by hand.", set: {bale_day: the 9th, area: five acres, material: hay, cut_day: the 5th, shape: small square}}
  - {asked: cut_day, state: {material: silage}, user: "mowed it today, bale tomorrow", set: {cut_day: today, bale_day: tomorrow}}
  - {asked: shape, state: {material: silage}, user: "rounds, 8 layers, crows are terrible", set: {shape: round, wrap_layers: "8"}}
  - {asked: wrap_layers, state: {cut_day: tuesday, bale_day: thursday}, user: "give it another day to wilt, friday", set: {bale_day: friday}}
  - {asked: shape, state: {material: hay, area: five acres}, user: "it'll never dry, we'll make silage of it", set: {material: silage}}
  - {system: "40ha of straw in big squares on Saturday. Put you down?", state: {material: straw, area: 40ha, shape: big square, cut_day: Wednesday, bale_day: sat}, user: "do, and bring a trailer to lead them back to the yard for me", did: [affirm, want_carting]}
  - {system: "22 acres of silage on Friday. Put you down?", state: {material: silage, area: 22 acres, shape: round, cut_day: tuesday, bale_day: friday, wrap_layers: "6"}, user: "if it stays dry. I'll tell you for definite later"}
  - {asked: wrap_layers, state: {material: silage}, user: "five"}
  - {asked: area, state: {material: hay}, user: "it did 140 bales last year is all I know"}
  - {asked: shape, state: {material: straw, area: 40ha}, user: "whatever baler's free. what's it per bale?", set: {shape: dontcare}, did: [ask_bale_price]}
  - {asked: bale_day, state: {material: straw, cut_day: 14 August}, user: "straight behind the combine, same day", take: {bale_day: 14 August}}
  - {asked: bale_day, state: {material: hay}, user: "neighbour's just offered to do it for nothing so I'll leave you be", did: [call_off]}
---
task: Dairy co-op supplier line
slots:
  - {name: producer_no, about: supplier number, ask: "Your supplier number?"}
  - {name: volume, about: milk in the tank, ask: "How much is in the tank?"}
  - {name: tank_temp, about: milk temperature, ask: "What's the tank temperature?"}
goals:
  - {name: extra_pickup, about: farmer needs an additional tanker collection}
  - {name: stop_pickup, about: the milk must not be collected}
  - {name: test_results, about: farmer wants fat and protein or cell count results}
  - {name: payment_query, about: farmer has a question on the milk cheque}
actions:
  - {name: field_officer, about: wants to speak to the co-op's adviser}
turns:
  - {user: "I need an extra collection", did: [extra_pickup]}
  - {asked: producer_no, user: "30871", set: {producer_no: "30871"}}
  - {asked: volume, state: {producer_no: "30871"}, user: "7800 litres", set: {volume: 7800 litres}}
  - {asked: tank_temp, state: {producer_no: "30871", volume: 7800 litres}, user: "It's at 3.4 degrees.", set: {tank_temp: 3.4 degrees}}
  - {user: "latest test results please", did: [test_results]}
  - {user: "I have a question about this month's milk cheque", did: [payment_query]}
  - {system: "A tanker is on its way.", user: "good man thanks", did: [thank]}
  - {user: "extra lift pls 4C 9200L supplier 1145", set: {tank_temp: 4C, volume: 9200L, producer_no: "1145"}, did: [extra_pickup]}
  - {user: "A treated cow went through the parlour by mistake, so for God's sake keep the tanker away from 22904, there's 5,000 litres to dump.", set: {producer_no: "22904", volume: "5,000 litres"}, did: [stop_pickup]}
  - {asked: volume, state: {producer_no: "618"}, user: "38F, 2100 gallons", set: {tank_temp: 38F, volume: 2100 gallons}}
  - {asked: producer_no, user: "7042, holding 6400 litres in a 6500 tank", set: {producer_no: "7042", volume: 6400 litres}}
  - {asked: tank_temp, state: {producer_no: "30871", volume: 7800 litres}, user: "dipstick says 8050 litres now", set: {volume: 8050 litres}}
  - {asked: volume, state: {producer_no: "1145"}, user: "that's the home farm, this is the other unit, 1146", set: {producer_no: "1146"}}
  - {system: "An extra tanker for 6400 litres. Send it?", state: {producer_no: "7042", volume: 6400 litres, tank_temp: 3C}, user: "sooner the better", did: [affirm]}
  - {system: "2100 gallons at 38F. Send the tanker?", state: {producer_no: "618", volume: 2100 gallons, tank_temp: 38F}, user: "no wait, compressor's quit and it reads 47F", set: {tank_temp: 47F}, did: [negate]}
  - {asked: volume, state: {producer_no: "22904"}, user: "we're milking 210, I haven't looked in it"}
  - {asked: producer_no, user: "it's on the milk cheque somewhere, hold on"}
  - {user: "did the cell count come down any?", did: [test_results]}
  - {asked: tank_temp, state: {producer_no: "1146"}, user: "5C. could one of your advisers ring me about why it cools so slow", set: {tank_temp: 5C}, did: [field_officer]}
  - {system: "This phone is registered to supplier 4471. Is that you?", user: "it is indeed", take: {producer_no: "4471"}, did: [affirm]}
