task: Apply for a dropped kerb outside a house
slots:
  - {name: address, about: property the crossing will serve, ask: "Which address is it for?"}
  - {name: drive_width, about: width of the parking area along the pavement, type: number, ask: "How wide is the parking area?"}
  - {name: drive_depth, about: depth of the parking area from pavement to house, type: number, ask: "And how deep is it?"}
  - {name: surface, about: what the parking area is finished with, values: [gravel, block paving, tarmac, concrete, grass], ask: "What is the surface?"}
  - {name: owner, about: whether the applicant owns the property, values: ["yes", "no"], ask: "Do you own the property?"}
actions:
  - {name: ask_fee, about: user asks what the application costs}
  - {name: ask_contractors, about: user wants the list of approved contractors}
  - {name: ask_wait, about: user asks how long a decision takes}
turns:
  - {user: "Morning. I'd like the kerb lowered at 14 Harcourt Rise, please.", set: {address: "14 Harcourt Rise"}}
  - {asked: drive_width, state: {address: "14 Harcourt Rise"}, user: "Bear with me, the tape measure is in the shed."}
  - {system: "No rush. How wide is the parking area?", asked: drive_width, state: {address: "14 Harcourt Rise"}, user: "It goes back 5.2 metres to the bay window and runs 3.4 metres along the front.", set: {drive_depth: "5.2 metres", drive_width: "3.4 metres"}}
  - {asked: surface, state: {address: "14 Harcourt Rise", drive_width: "3.4 metres", drive_depth: "5.2 metres"}, user: "Those little loose stones that crunch.", set: {surface: gravel}}
  - {asked: owner, state: {address: "14 Harcourt Rise", drive_width: "3.4 metres", drive_depth: "5.2 metres", surface: gravel}, user: "We paid off the mortgage in 2019.", set: {owner: "yes"}}
  - {system: "14 Harcourt Rise, 3.4 metres wide, 5.2 metres deep, gravel, owner. Shall I submit?", state: {address: "14 Harcourt Rise", drive_width: "3.4 metres", drive_depth: "5.2 metres", surface: gravel, owner: "yes"}, user: "No, I measured into the porch. It only goes back 4.9 metres.", set: {drive_depth: "4.9 metres"}, did: [negate]}
  - {system: "3.4 metres wide and 4.9 metres deep. Shall I submit?", state: {address: "14 Harcourt Rise", drive_width: "3.4 metres", drive_depth: "4.9 metres", surface: gravel, owner: "yes"}, user: "By all means.", did: [affirm]}
  - {system: "Submitted, reference VC-2281.", user: "Splendid. Will I have heard by Easter, do you suppose?", did: [ask_wait]}
  - {system: "Most decisions take six weeks.", user: "Much obliged. Good day to you.", did: [thank, goodbye]}
  - {user: "how much r u lot gonna sting me for a dropped kerb", did: [ask_fee]}
  - {system: "The fee is £140. Which address is it for?", asked: address, user: "no 9 got theirs done last yr, im at 27 pinfold close", set: {address: "27 pinfold close"}}
  - {asked: drive_width, state: {address: "27 pinfold close"}, user: "4m", set: {drive_width: "4m"}}
  - {asked: drive_depth, state: {address: "27 pinfold close", drive_width: "4m"}, user: "6m", set: {drive_depth: "6m"}}
  - {asked: surface, state: {address: "27 pinfold close", drive_width: "4m", drive_depth: "6m"}, user: "bark chippings atm"}
  - {system: "It must be gravel, block paving, tarmac, concrete or grass. What will the surface be?", asked: surface, state: {address: "27 pinfold close", drive_width: "4m", drive_depth: "6m"}, user: "tarmack then. who am i allowed to use for the digging", set: {surface: tarmac}, did: [ask_contractors]}
  - {system: "I'll send you our approved list. Do you own the property?", asked: owner, state: {address: "27 pinfold close", drive_width: "4m", drive_depth: "6m", surface: tarmac}, user: "its housing association", set: {owner: "no"}}
  - {system: "27 Pinfold Close, 4m wide, 6m deep, tarmac, not the owner. Shall I submit?", state: {address: "27 pinfold close", drive_width: "4m", drive_depth: "6m", surface: tarmac, owner: "no"}, user: "the 4 shud be 4.5m", set: {drive_width: "4.5m"}}
  - {system: "4.5m wide and 6m deep. Shall I submit?", state: {address: "27 pinfold close", drive_width: "4.5m", drive_depth: "6m", surface: tarmac, owner: "no"}, user: "yeh once ive run it past the landlord"}
  - {system: "I'll keep it as a draft.", user: "laters", did: [goodbye]}
  - {user: "Block paved frontage, 7 m deep x 5 m wide, 3 Orchard Way, freeholder.", set: {surface: block paving, drive_depth: "7 m", drive_width: "5 m", address: "3 Orchard Way", owner: "yes"}}
---
task: Street works desk for temporary road closures
slots:
  - {name: road, about: "Road to be closed", ask: "Which road?"}
  - {name: diversion, about: "Road that traffic is sent along instead", ask: "What is the diversion route?"}
  - {name: first_day, about: "Closure starts", type: date, ask: "When does it start?"}
  - {name: last_day, about: "Closure ends", type: date, ask: "When does it end?"}
  - {name: utility, about: "Type of works", values: [gas, water, electricity, telecoms, sewer, resurfacing], ask: "What kind of works?"}
  - {name: footway_open, about: "Can pedestrians still get through?", values: ["yes", "no"], ask: "Will the footway stay open?"}
goals:
  - {name: new_closure, about: "Apply for a new closure"}
  - {name: extend_closure, about: "Extend a closure already granted"}
  - {name: cancel_closure, about: "Cancel a closure"}
actions:
  - {name: ask_clashes, about: "Asks whether other works conflict"}
  - {name: ask_charge, about: "Asks about charges"}
turns:
  - {user: "Need Mill Street shut 6 May to 10 May, pulling fibre", set: {road: Mill Street, first_day: "6 May", last_day: "10 May", utility: telecoms}, did: [new_closure]}
  - {asked: diversion, state: {road: Mill Street, first_day: "6 May", last_day: "10 May", utility: telecoms}, user: "Canal Road", set: {diversion: Canal Road}}
  - {asked: footway_open, state: {road: Mill Street, diversion: Canal Road, first_day: "6 May", last_day: "10 May", utility: telecoms}, user: "Peds get a barriered walkway the whole length. Anyone else digging round there that week?", set: {footway_open: "yes"}, did: [ask_clashes]}
  - {system: "Nothing nearby. Mill Street, 6 to 10 May, via Canal Road, footway open. Submit?", state: {road: Mill Street, diversion: Canal Road, first_day: "6 May", last_day: "10 May", utility: telecoms, footway_open: "yes"}, user: "Gang can't get on site till 7 May", set: {first_day: "7 May"}}
  - {system: "7 to 10 May. Submit?", state: {road: Mill Street, diversion: Canal Road, first_day: "7 May", last_day: "10 May", utility: telecoms, footway_open: "yes"}, user: "Bang it through", did: [affirm]}
  - {system: "Submitted as TC-5510.", user: "Top man", did: [thank]}
  - {user: "hiya so um we've hit rock on chapel lane and there's no way we're off site when the permit runs out we need longer", set: {road: chapel lane}, did: [extend_closure]}
  - {asked: last_day, state: {road: chapel lane}, user: "er it was meant to be the 12th so call it the 19th", set: {last_day: the 19th}}
  - {asked: utility, state: {road: chapel lane, last_day: the 19th}, user: "it's the foul drain you know where all the toilets go", set: {utility: sewer}}
  - {asked: footway_open, state: {road: chapel lane, last_day: the 19th, utility: sewer}, user: "no", set: {footway_open: "no"}}
  - {system: "Chapel Lane until the 19th, footway closed. Submit?", state: {road: chapel lane, last_day: the 19th, utility: sewer, footway_open: "no"}, user: "right and what's that going to set us back", did: [ask_charge]}
  - {system: "An extension is £420. Submit?", state: {road: chapel lane, last_day: the 19th, utility: sewer, footway_open: "no"}, user: "yeah go on cheers", did: [affirm, thank]}
  - {system: "Done.", user: "okay and the bank street job's been pulled so you can let that one go", set: {road: bank street}, did: [cancel_closure]}
  - {user: "Good afternoon. I wish to apply for a closure order.", did: [new_closure]}
  - {asked: road, user: "Traffic would be sent along Priory Avenue while we have Abbey Gate dug up.", set: {diversion: Priory Avenue, road: Abbey Gate}}
  - {asked: first_day, state: {road: Abbey Gate, diversion: Priory Avenue}, user: "The works are scheduled to begin on 2 September.", set: {first_day: "2 September"}}
  - {asked: last_day, state: {road: Abbey Gate, diversion: Priory Avenue, first_day: "2 September"}, user: "We shall be in and out the same day.", take: {last_day: "2 September"}}
  - {asked: utility, state: {road: Abbey Gate, diversion: Priory Avenue, first_day: "2 September", last_day: "2 September"}, user: "Gas.", set: {utility: gas}}
  - {system: "Abbey Gate, 2 September, via Priory Avenue, gas works. Submit?", state: {road: Abbey Gate, diversion: Priory Avenue, first_day: "2 September", last_day: "2 September", utility: gas}, user: "No. Priory Avenue has a low bridge, so it had better be Friars Walk.", set: {diversion: Friars Walk}, did: [negate]}
  - {system: "Via Friars Walk. Submit?", state: {road: Abbey Gate, diversion: Friars Walk, first_day: "2 September", last_day: "2 September", utility: gas}, user: "I should like my engineer to see it first."}
---
task: Get an open burn permit from the county fire marshal
slots:
  - {name: burn_day, about: the day the resident would most like to burn, type: date, ask: "What day do you want to burn?"}
  - {name: rain_day, about: a backup day in case the first is called off, type: date, ask: "Got a backup day?"}
  - {name: material, about: what is going on the pile, values: [leaves, brush, crop stubble, stumps], ask: "What are you burning?"}
  - {name: water_on_site, about: whether there is a water source within reach of the fire, values: ["yes", "no"], ask: "Is there water at the site?"}
  - {name: cell, about: number to call during the burn, type: phone, ask: "Best number to reach you?"}
actions:
  - {name: ask_burn_ban, about: the resident asks whether a burn ban is in force}
  - {name: ask_setback, about: the resident asks how far the fire must be from buildings}
  - {name: ask_hours, about: the resident asks at what hours burning is allowed}
turns:
  - {user: "Fixin to burn a heap of limbs and hedge cuttings Saturday, or Sunday if that don't work out", set: {material: brush, burn_day: Saturday, rain_day: Sunday}}
  - {asked: water_on_site, state: {material: brush, burn_day: Saturday, rain_day: Sunday}, user: "Hose reaches clear out there with twenty foot to spare", set: {water_on_site: "yes"}}
  - {asked: cell, state: {material: brush, burn_day: Saturday, rain_day: Sunday, water_on_site: "yes"}, user: "555-0142. Pile's kinda close to the barn, how much room I gotta leave?", set: {cell: "555-0142"}, did: [ask_setback]}
  - {system: "Fifty feet. Brush on Saturday, backup Sunday, water on site, 555-0142. Issue it?", state: {material: brush, burn_day: Saturday, rain_day: Sunday, water_on_site: "yes", cell: "555-0142"}, user: "Shoot, we got church. Make the backup Monday", set: {rain_day: Monday}}
  - {system: "Saturday, backup Monday. Issue it?", state: {material: brush, burn_day: Saturday, rain_day: Monday, water_on_site: "yes", cell: "555-0142"}, user: "You betcha", did: [affirm]}
  - {system: "Permit 8804 is issued.", user: "Preciate it, y'all take care now", did: [thank, goodbye]}
  - {user: "Hello, is it allowed to make fire now or is forbidden because of dry? And until what time in evening?", did: [ask_burn_ban, ask_hours]}
  - {system: "There's no ban, and you can burn from 8 to 5. What are you burning?", asked: material, user: "Old sofa and some tires"}
  - {system: "Those can't be burned. Only leaves, brush, crop stubble or stumps. What are you burning?", asked: material, user: "Ok then only what is left standing in field after wheat is cut", set: {material: crop stubble}}
  - {asked: burn_day, state: {material: crop stubble}, user: "October 9", set: {burn_day: October 9}}
  - {asked: rain_day, state: {material: crop stubble, burn_day: October 9}, user: "For me all days are same, you choose", set: {rain_day: dontcare}}
  - {asked: water_on_site, state: {material: crop stubble, burn_day: October 9, rain_day: dontcare}, user: "Nearest tap is one mile far", set: {water_on_site: "no"}}
  - {asked: cell, state: {material: crop stubble, burn_day: October 9, rain_day: dontcare, water_on_site: "no"}, user: "One moment, I never remember my own number"}
  - {system: "Sure. Best number to reach you?", asked: cell, state: {material: crop stubble, burn_day: October 9, rain_day: dontcare, water_on_site: "no"}, user: "It is 555 0177", set: {cell: "555 0177"}}
  - {user: "burn permit pls"}
  - {asked: burn_day, user: "nov 8 as a fallback but ideally nov 2", set: {rain_day: nov 8, burn_day: nov 2}}
  - {asked: material, state: {burn_day: nov 2, rain_day: nov 8}, user: "leafs", set: {material: leaves}}
  - {asked: water_on_site, state: {burn_day: nov 2, rain_day: nov 8, material: leaves}, user: "yep", set: {water_on_site: "yes"}}
  - {system: "Leaves on Nov 2, backup Nov 8, water on site. Issue it?", state: {burn_day: nov 2, rain_day: nov 8, material: leaves, water_on_site: "yes"}, user: "nope working on the 2nd, nov 3", set: {burn_day: nov 3}, did: [negate]}
  - {system: "Nov 3, backup Nov 8. Issue it?", state: {burn_day: nov 3, rain_day: nov 8, material: leaves, water_on_site: "yes"}, user: "sure if i can light it at 6am, can i", did: [ask_hours]}
---
task: Request permission to fly a drone over estate land
slots:
  - {name: pilot_first, about: pilot given name, ask: "Pilot's first name?"}
  - {name: pilot_last, about: pilot family name, ask: "And surname?"}
  - {name: takeoff, about: start of flight window, type: time, ask: "What time will you take off?"}
  - {name: landing, about: end of flight window, type: time, ask: "When will you be down?"}
  - {name: purpose, about: purpose, values: [hobby, commercial filming, mapping, roof inspection, research], ask: "What is the flight for?"}
  - {name: insured, about: has public liability cover, values: ["yes", "no"], ask: "Do you have liability cover?"}
  - {name: operator_id, about: operator ID}
actions:
  - {name: ask_height_limit, about: max altitude question}
  - {name: ask_no_fly_map, about: wants to know which areas are restricted}
turns:
  - {user: "Hi, Imogen Thackeray here, we're shooting a trainer advert for a client and want the drone up 7am till 9:30am", set: {pilot_first: Imogen, pilot_last: Thackeray, purpose: commercial filming, takeoff: "7am", landing: "9:30am"}}
  - {asked: insured, state: {pilot_first: Imogen, pilot_last: Thackeray, purpose: commercial filming, takeoff: "7am", landing: "9:30am"}, user: "Five million, renewed last week. Operator ID is OP-7XK42 if you need it", set: {insured: "yes", operator_id: OP-7XK42}}
  - {system: "Imogen Thackeray, commercial filming, 7am to 9:30am, insured. Send the request?", state: {pilot_first: Imogen, pilot_last: Thackeray, purpose: commercial filming, takeoff: "7am", landing: "9:30am", insured: "yes", operator_id: OP-7XK42}, user: "Director wants the sunrise, so we'd launch 6:15am", set: {takeoff: "6:15am"}}
  - {system: "6:15am to 9:30am. Send the request?", state: {pilot_first: Imogen, pilot_last: Thackeray, purpose: commercial filming, takeoff: "6:15am", landing: "9:30am", insured: "yes"}, user: "Spot on", did: [affirm]}
  - {system: "Sent to the estate office.", user: "Fab. Any bits we have to keep clear of?", did: [ask_no_fly_map]}
  - {system: "The deer park and the house are off limits.", user: "You've been a star", did: [thank]}
  - {user: "got a wee drone for my birthday, just want a muck about with it", set: {purpose: hobby}}
  - {asked: pilot_first, state: {purpose: hobby}, user: "Fraser", set: {pilot_first: Fraser}}
  - {asked: pilot_last, state: {purpose: hobby, pilot_first: Fraser}, user: "Murray", set: {pilot_last: Murray}}
  - {asked: takeoff, state: {purpose: hobby, pilot_first: Fraser, pilot_last: Murray}, user: "no sure yet but I'll be packed up by 4pm", set: {landing: "4pm"}}
  - {asked: takeoff, state: {purpose: hobby, pilot_first: Fraser, pilot_last: Murray, landing: "4pm"}, user: "say 2pm. how far up can I take her?", set: {takeoff: "2pm"}, did: [ask_height_limit]}
  - {system: "No higher than 120 m. Do you have liability cover?", asked: insured, state: {purpose: hobby, pilot_first: Fraser, pilot_last: Murray, takeoff: "2pm", landing: "4pm"}, user: "never got round to buying any", set: {insured: "no"}}
  - {system: "Fraser Murray, hobby, 2pm to 4pm, uninsured. Send the request?", state: {purpose: hobby, pilot_first: Fraser, pilot_last: Murray, takeoff: "2pm", landing: "4pm", insured: "no"}, user: "aye", did: [affirm]}
  - {system: "Sent to the estate office.", user: "cheerio the noo", did: [goodbye]}
  - {user: "Flight request. Pilot: Okonkwo, Daniel. ID OP-3MM90.", set: {pilot_last: Okonkwo, pilot_first: Daniel, operator_id: OP-3MM90}}
  - {asked: takeoff, state: {pilot_first: Daniel, pilot_last: Okonkwo}, user: "Wheels down 13:00, airborne 11:00.", set: {landing: "13:00", takeoff: "11:00"}}
  - {asked: purpose, state: {pilot_first: Daniel, pilot_last: Okonkwo, takeoff: "11:00", landing: "13:00"}, user: "Checking for slipped slates on the stable block.", set: {purpose: roof inspection}}
  - {asked: insured, state: {pilot_first: Daniel, pilot_last: Okonkwo, takeoff: "11:00", landing: "13:00", purpose: roof inspection}, user: "Yes. Are dogs allowed on the estate?", set: {insured: "yes"}}
  - {system: "On leads, yes. Daniel Okonkwo, roof inspection, 11:00 to 13:00. Send the request?", state: {pilot_first: Daniel, pilot_last: Okonkwo, takeoff: "11:00", landing: "13:00", purpose: roof inspection, insured: "yes"}, user: "Negative. Licence has me as Danyel.", set: {pilot_first: Danyel}, did: [negate]}
  - {system: "Danyel Okonkwo. Send the request?", state: {pilot_first: Danyel, pilot_last: Okonkwo, takeoff: "11:00", landing: "13:00", purpose: roof inspection, insured: "yes"}, user: "Strike the finish time for now, it depends on the scaffolders.", clear: [landing]}
---
task: Cemetery office permits for headstones
slots:
  - {name: deceased, about: name of the person buried in the grave, ask: "Whose grave is it?"}
  - {name: deed_holder, about: name of the living person who holds the grave deed, ask: "Who holds the deed?"}
  - {name: plot, about: section and number of the grave, ask: "What is the plot number?"}
  - {name: height, about: height of the memorial, ask: "How tall is the memorial?"}
  - {name: width, about: width of the memorial, ask: "How wide is it?"}
  - {name: stone, about: what the memorial is made of, values: [granite, marble, slate, sandstone, limestone], ask: "Which stone?"}
goals:
  - {name: erect_memorial, about: user wants permission to put up a new headstone}
  - {name: repair_memorial, about: user wants permission to mend or refix an existing headstone}
  - {name: transfer_deed, about: user wants the grave deed put in another name}
actions:
  - {name: ask_rules, about: user asks what may be placed on a grave}
  - {name: ask_fee, about: user asks about the permit fee}
turns:
  - {user: "It's been a year since we lost my mother, Edith Marlowe, and there's still only the wooden marker, so I think it's time she had something proper", set: {deceased: Edith Marlowe}, did: [erect_memorial]}
  - {asked: deed_holder, state: {deceased: Edith Marlowe}, user: "My brother Colin dealt with the undertaker but the paper is in my name, Susan Pryce", set: {deed_holder: Susan Pryce}}
  - {asked: plot, state: {deceased: Edith Marlowe, deed_holder: Susan Pryce}, user: "Oh goodness, it's in the bureau somewhere, don't go away"}
  - {system: "Take your time. What is the plot number?", asked: plot, state: {deceased: Edith Marlowe, deed_holder: Susan Pryce}, user: "Here we are, K-214", set: {plot: K-214}}
  - {asked: height, state: {deceased: Edith Marlowe, deed_holder: Susan Pryce, plot: K-214}, user: "The new stone is 24 inches across and stands 30 inches", set: {width: "24 inches", height: "30 inches"}}
  - {asked: stone, state: {deceased: Edith Marlowe, deed_holder: Susan Pryce, plot: K-214, height: "30 inches", width: "24 inches"}, user: "We decided against marble. It's the grey Welsh stuff they put on roofs", set: {stone: slate}}
  - {system: "Slate, 30 inches by 24 inches, plot K-214. Shall I apply?", state: {deceased: Edith Marlowe, deed_holder: Susan Pryce, plot: K-214, height: "30 inches", width: "24 inches", stone: slate}, user: "If you would, dear, thank you", did: [affirm, thank]}
  - {system: "The application is in.", user: "Lovely. Would anyone object to a little rose bush and a lantern?", did: [ask_rules]}
  - {system: "A lantern is fine, but no planting.", user: "I'll let you get on, then. Bye bye", did: [goodbye]}
  - {user: "Mason here. New lawn memorial, plot B-77, granite, 900mm H 600mm W", set: {plot: B-77, stone: granite, height: "900mm", width: "600mm"}, did: [erect_memorial]}
  - {asked: deceased, state: {plot: B-77, stone: granite, height: "900mm", width: "600mm"}, user: "Client's Anil Rao, he has the deed. It's for the late Meena Rao", set: {deed_holder: Anil Rao, deceased: Meena Rao}}
  - {system: "Granite, 900mm high, 600mm wide, B-77, for Meena Rao. Shall I apply?", state: {plot: B-77, stone: granite, height: "900mm", width: "600mm", deed_holder: Anil Rao, deceased: Meena Rao}, user: "Hang about, with the base it stands 975mm", set: {height: "975mm"}}
  - {system: "975mm high. Shall I apply?", state: {plot: B-77, stone: granite, height: "975mm", width: "600mm", deed_holder: Anil Rao, deceased: Meena Rao}, user: "Depends what you're charging these days", did: [ask_fee]}
  - {system: "£185. Shall I apply?", state: {plot: B-77, stone: granite, height: "975mm", width: "600mm", deed_holder: Anil Rao, deceased: Meena Rao}, user: "Yes", did: [affirm]}
  - {user: "grandads stone is leaning so bad its gonna topple, we want it sorted", did: [repair_memorial]}
  - {asked: deceased, user: "walter finch", set: {deceased: walter finch}}
  - {asked: deed_holder, state: {deceased: walter finch}, user: "joan finch", set: {deed_holder: joan finch}}
  - {asked: stone, state: {deceased: walter finch, deed_holder: joan finch}, user: "its just cast concrete i think"}
  - {system: "A repair for Walter Finch, deed held by Joan Finch. Shall I apply?", state: {deceased: walter finch, deed_holder: joan finch}, user: "no nan spells it joanne finch", set: {deed_holder: joanne finch}, did: [negate]}
  - {system: "Corrected, and the application is in.", state: {deceased: walter finch, deed_holder: joanne finch}, user: "ok also shes 91 n wants the grave signed over to me, wots the damage for that", did: [transfer_deed, ask_fee]}
---
task: Reserve a wilderness overnight permit
slots:
  - {name: entry, about: "Where does the trip start?", values: [Cedar Fork, Granite Gap, Lost Meadow, Pine Saddle, Eagle Creek, Mirror Lake, North Rim, Sawmill Flat, Devils Stair, Willow Springs, Iron Bridge], ask: "Which trailhead are you starting from?"}
  - {name: exit, about: "Where does the trip finish?", values: [Cedar Fork, Granite Gap, Lost Meadow, Pine Saddle, Eagle Creek, Mirror Lake, North Rim, Sawmill Flat, Devils Stair, Willow Springs, Iron Bridge], ask: "Where are you coming out?"}
  - {name: hikers, about: "How many people?", type: integer, ask: "How many in your group?"}
  - {name: nights, about: "How many nights out?", type: integer, ask: "How many nights?"}
  - {name: canister, about: "Does the group have a bear canister?", values: ["yes", "no"], ask: "Do you have a bear canister?"}
actions:
  - {name: ask_campfires, about: "Is the user asking whether fires are allowed?"}
  - {name: ask_quota, about: "Is the user asking how many permits are left?"}
  - {name: rent_canister, about: "Does the user want to rent a bear canister?"}
turns:
  - {user: "hey! wanna finish at mirror lake, going in at cedar fork, 3 nights, 4 of us", set: {exit: Mirror Lake, entry: Cedar Fork, nights: "3", hikers: "4"}}
  - {asked: canister, state: {entry: Cedar Fork, exit: Mirror Lake, nights: "3", hikers: "4"}, user: "all we've got is a stuff sack and some rope lol. can we get one off you guys", set: {canister: "no"}, did: [rent_canister]}
  - {system: "One is set aside. Cedar Fork to Mirror Lake, 4 people, 3 nights. Reserve?", state: {entry: Cedar Fork, exit: Mirror Lake, nights: "3", hikers: "4", canister: "no"}, user: "oh wait jess is coming too so 5", set: {hikers: "5"}}
  - {system: "5 people, 3 nights. Reserve?", state: {entry: Cedar Fork, exit: Mirror Lake, nights: "3", hikers: "5", canister: "no"}, user: "heck yeah", did: [affirm]}
  - {system: "Reserved, permit W-3306.", user: "sweet, can we roast marshmallows up there or is it stoves only", did: [ask_campfires]}
  - {system: "Stoves only above 9,000 feet.", user: "gotcha. peace out", did: [goodbye]}
  - {user: "I would like an overnight permit, please."}
  - {asked: entry, user: "Granite Gap", set: {entry: Granite Gap}}
  - {asked: exit, state: {entry: Granite Gap}, user: "It is a loop, so back where I began.", take: {exit: Granite Gap}}
  - {asked: hikers, state: {entry: Granite Gap, exit: Granite Gap}, user: "2", set: {hikers: "2"}}
  - {asked: nights, state: {entry: Granite Gap, exit: Granite Gap, hikers: "2"}, user: "We are covering 38 miles, so 4.", set: {nights: "4"}}
  - {asked: canister, state: {entry: Granite Gap, exit: Granite Gap, hikers: "2", nights: "4"}, user: "It is already packed with our oatmeal.", set: {canister: "yes"}}
  - {system: "Granite Gap loop, 2 people, 4 nights. Reserve?", state: {entry: Granite Gap, exit: Granite Gap, hikers: "2", nights: "4", canister: "yes"}, user: "No, on reflection we'll leave a car at Iron Bridge and walk out to it.", set: {exit: Iron Bridge}, did: [negate]}
  - {system: "Granite Gap to Iron Bridge. Reserve?", state: {entry: Granite Gap, exit: Iron Bridge, hikers: "2", nights: "4", canister: "yes"}, user: "Please do. Many thanks for your patience.", did: [affirm, thank]}
  - {user: "uh are there any spots still going or is it all snapped up", did: [ask_quota]}
  - {system: "There's space at most trailheads. Which trailhead are you starting from?", asked: entry, user: "um thunder basin"}
  - {system: "That one is outside the park. Which trailhead are you starting from?", asked: entry, user: "oh well i don't mind then as long as we end up at north rim", set: {entry: dontcare, exit: North Rim}}
  - {asked: hikers, state: {entry: dontcare, exit: North Rim}, user: "so it's two nights for six people", set: {nights: two, hikers: six}}
  - {asked: canister, state: {entry: dontcare, exit: North Rim, nights: two, hikers: six}, user: "hmm let me ask my buddy real quick"}
  - {system: "Sure. Do you have a bear canister?", asked: canister, state: {entry: dontcare, exit: North Rim, nights: two, hikers: six}, user: "yeah we do", set: {canister: "yes"}}
---
task: Take out a yard sale permit with the town clerk
slots:
  - {name: sale_address, about: where the sale is held, ask: "Where is the sale?"}
  - {name: opens, about: opening time, ask: "What time do you open?"}
  - {name: closes, about: closing time, ask: "What time do you close?"}
  - {name: goods, about: things for sale to show in the town listing, many: true, ask: "What will you be selling?"}
  - {name: signs, about: number of street signs, values: ["0", "1", "2", "3", "4"], ask: "How many street signs, up to four?"}
actions:
  - {name: ask_yearly_limit, about: asks how many sales a household may hold}
  - {name: ask_cost, about: asks the permit price}
turns:
  - {user: "We're clearing out Dad's garage at 418 Birchwood Drive, figure 8am to 2pm", set: {sale_address: "418 Birchwood Drive", opens: "8am", closes: "2pm"}}
  - {asked: goods, state: {sale_address: "418 Birchwood Drive", opens: "8am", closes: "2pm"}, user: "Oh, tools, records, golf clubs. Not the canoe, my sister wants that", add: {goods: [tools, records, golf clubs]}}
  - {asked: signs, state: {sale_address: "418 Birchwood Drive", opens: "8am", closes: "2pm", goods: [tools, records, golf clubs]}, user: "A pair should do it", set: {signs: "2"}}
  - {system: "418 Birchwood Drive, 8am to 2pm, tools, records and golf clubs, 2 signs. Issue the permit?", state: {sale_address: "418 Birchwood Drive", opens: "8am", closes: "2pm", goods: [tools, records, golf clubs], signs: "2"}, user: "I can't part with the records after all. Put lamps instead", add: {goods: [lamps]}, remove: {goods: [records]}}
  - {system: "Tools, golf clubs and lamps. Issue the permit?", state: {sale_address: "418 Birchwood Drive", opens: "8am", closes: "2pm", goods: [tools, golf clubs, lamps], signs: "2"}, user: "And let's keep going until 4pm", set: {closes: "4pm"}}
  - {system: "8am to 4pm. Issue the permit?", state: {sale_address: "418 Birchwood Drive", opens: "8am", closes: "4pm", goods: [tools, golf clubs, lamps], signs: "2"}, user: "That'll do nicely", did: [affirm]}
  - {system: "Issued. Post it where it can be seen.", user: "Thanks a million, hon", did: [thank]}
  - {user: "already had 2 sales this yr am i allowed another? and is it still free", did: [ask_yearly_limit, ask_cost]}
  - {system: "You can have three, at $5 each. Where is the sale?", asked: sale_address, user: "52 elm ct", set: {sale_address: "52 elm ct"}}
  - {asked: opens, state: {sale_address: "52 elm ct"}, user: "9", set: {opens: "9"}}
  - {asked: closes, state: {sale_address: "52 elm ct", opens: "9"}, user: "1", set: {closes: "1"}}
  - {asked: goods, state: {sale_address: "52 elm ct", opens: "9", closes: "1"}, user: "baby clothes n toys", add: {goods: [baby clothes, toys]}}
  - {asked: signs, state: {sale_address: "52 elm ct", opens: "9", closes: "1", goods: [baby clothes, toys]}, user: "not bothering w those, just posting online", set: {signs: "0"}}
  - {system: "52 Elm Ct, 9 to 1, baby clothes and toys, no signs. Issue the permit?", state: {sale_address: "52 elm ct", opens: "9", closes: "1", goods: [baby clothes, toys], signs: "0"}, user: "nah ill never be up by then, 10", set: {opens: "10"}, did: [negate]}
  - {system: "10 to 1. Issue the permit?", state: {sale_address: "52 elm ct", opens: "10", closes: "1", goods: [baby clothes, toys], signs: "0"}, user: "k ty byee", did: [affirm, thank, goodbye]}
  - {user: "We finish at noon and begin at 7:30, selling books. I need the paper for this.", set: {closes: noon, opens: "7:30"}, add: {goods: [books]}}
  - {asked: sale_address, state: {opens: "7:30", closes: noon, goods: [books]}, user: "I live in 6 Lake Street but sale is by my daughter house, 90 Ridge Road", set: {sale_address: "90 Ridge Road"}}
  - {asked: signs, state: {opens: "7:30", closes: noon, goods: [books], sale_address: "90 Ridge Road"}, user: "Ten signs"}
  - {system: "Four is the most I can allow. How many street signs?", asked: signs, state: {opens: "7:30", closes: noon, goods: [books], sale_address: "90 Ridge Road"}, user: "Then the maximum. How much money is for me to pay?", set: {signs: "4"}, did: [ask_cost]}
  - {system: "$5. 90 Ridge Road, 7:30 to noon, books, 4 signs. Issue the permit?", state: {opens: "7:30", closes: noon, goods: [books], sale_address: "90 Ridge Road", signs: "4"}, user: "Probably yes, but first I call my daughter"}
---
task: Confined space entry permits at a treatment works
slots:
  - {name: space, about: vessel or chamber to be entered, ask: "Which space?"}
  - {name: entrant, about: person going in, ask: "Who is going in?"}
  - {name: attendant, about: person on standby outside, ask: "Who is the attendant?"}
  - {name: oxygen, about: O2 reading, type: number, ask: "Oxygen reading?"}
  - {name: h2s, about: hydrogen sulphide reading, type: number, ask: "H2S reading?"}
  - {name: isolated, about: inflows and power locked off, values: ["yes", "no"], ask: "Is the space isolated?"}
  - {name: kit, about: safety kit on hand, many: true, values: [harness, tripod, escape set, radio, blower], ask: "What kit do you have?"}
goals:
  - {name: open_permit, about: start a permit}
  - {name: close_permit, about: sign a permit off when the job is over}
actions:
  - {name: call_supervisor, about: wants the supervisor}
  - {name: ask_validity, about: asks how long the permit lasts}
turns:
  - {user: "Need a permit for wet well 2. Gaz on top, Priya going down", set: {space: wet well 2, attendant: Gaz, entrant: Priya}, did: [open_permit]}
  - {asked: oxygen, state: {space: wet well 2, attendant: Gaz, entrant: Priya}, user: "H2S 1 ppm, O2 20.8%", set: {h2s: "1 ppm", oxygen: "20.8%"}}
  - {asked: isolated, state: {space: wet well 2, attendant: Gaz, entrant: Priya, oxygen: "20.8%", h2s: "1 ppm"}, user: "Penstock's shut, padlocks on both pumps, keys in my pocket", set: {isolated: "yes"}}
  - {asked: kit, state: {space: wet well 2, attendant: Gaz, entrant: Priya, oxygen: "20.8%", h2s: "1 ppm", isolated: "yes"}, user: "Harness, tripod, walkie talkies", add: {kit: [harness, tripod, radio]}}
  - {system: "Wet well 2, Priya in, Gaz attending, O2 20.8%, H2S 1 ppm, isolated. Send for approval?", state: {space: wet well 2, attendant: Gaz, entrant: Priya, oxygen: "20.8%", h2s: "1 ppm", isolated: "yes", kit: [harness, tripod, radio]}, user: "Gaz has been called off, Lee's covering", set: {attendant: Lee}}
  - {system: "Priya in, Lee attending. Send for approval?", state: {space: wet well 2, attendant: Lee, entrant: Priya, oxygen: "20.8%", h2s: "1 ppm", isolated: "yes", kit: [harness, tripod, radio]}, user: "Roger that", did: [affirm]}
  - {system: "Approved as CS-118.", user: "Good. Will it see us through to end of shift?", did: [ask_validity]}
  - {user: "yeah we're all out of the sludge tank now lid's back on job's done", set: {space: the sludge tank}, did: [close_permit]}
  - {asked: entrant, state: {space: the sludge tank}, user: "it was tomasz that went in", set: {entrant: tomasz}}
  - {asked: attendant, state: {space: the sludge tank, entrant: tomasz}, user: "bev", set: {attendant: bev}}
  - {system: "The permit is closed.", user: "magic ta see you tomorrow", did: [thank, goodbye]}
  - {user: "I'd like to raise an entry permit please", did: [open_permit]}
  - {asked: space, user: "The permit is for Digester B", set: {space: Digester B}}
  - {asked: entrant, state: {space: Digester B}, user: "Still deciding that, but Marta Kos will be watching from the hatch", set: {attendant: Marta Kos}}
  - {asked: oxygen, state: {space: Digester B, attendant: Marta Kos}, user: "Meter's still warming up, one sec"}
  - {system: "OK. Oxygen reading?", asked: oxygen, state: {space: Digester B, attendant: Marta Kos}, user: "19.1", set: {oxygen: "19.1"}}
  - {asked: h2s, state: {space: Digester B, attendant: Marta Kos, oxygen: "19.1"}, user: "14. I don't like that at all, can you get whoever's in charge down here", set: {h2s: "14"}, did: [call_supervisor]}
  - {system: "The supervisor is on the way. Stay out. Is the space isolated?", asked: isolated, state: {space: Digester B, attendant: Marta Kos, oxygen: "19.1", h2s: "14"}, user: "I can hear the feed still running into it", set: {isolated: "no"}}
  - {system: "Logging O2 19.1, H2S 14, not isolated, entry refused. Correct?", state: {space: Digester B, attendant: Marta Kos, oxygen: "19.1", h2s: "14", isolated: "no"}, user: "No, the rotten egg gas has gone up to 17", set: {h2s: "17"}, did: [negate]}
  - {system: "Logged. Nobody may enter.", user: "Understood, thanks", did: [thank]}
---
task: Pavement licence for tables and chairs outside a business
slots:
  - {name: business, about: trading name, ask: "What is the business called?"}
  - {name: tables, about: tables, ask: "How many tables?"}
  - {name: chairs, about: chairs, ask: "How many chairs?"}
  - {name: clear_width, about: pavement left free for walkers, ask: "How much pavement is left clear?"}
  - {name: alcohol, about: alcohol served outside, values: ["yes", "no"], ask: "Will alcohol be served outside?"}
  - {name: term, about: licence length, values: [summer only, one year, two years], ask: "Summer only, one year or two years?"}
actions:
  - {name: ask_heaters, about: user asks whether outdoor heaters are permitted}
  - {name: ask_objections, about: user asks what happens if neighbours object}
  - {name: send_plan, about: user wants to supply a site drawing}
turns:
  - {user: "Buongiorno, for Caffe Lupo I want put outside 12 chairs with 3 tables", set: {business: Caffe Lupo, chairs: "12", tables: "3"}}
  - {asked: clear_width, state: {business: Caffe Lupo, chairs: "12", tables: "3"}, user: "All pavement is 4 metres, we take some, it remains 2.2 metres", set: {clear_width: "2.2 metres"}}
  - {asked: alcohol, state: {business: Caffe Lupo, chairs: "12", tables: "3", clear_width: "2.2 metres"}, user: "Of course a spritz, a glass of prosecco", set: {alcohol: "yes"}}
  - {asked: term, state: {business: Caffe Lupo, chairs: "12", tables: "3", clear_width: "2.2 metres", alcohol: "yes"}, user: "Just for the hot months, June until August", set: {term: summer only}}
  - {system: "Caffe Lupo, 3 tables, 12 chairs, alcohol, summer only. Apply?", state: {business: Caffe Lupo, chairs: "12", tables: "3", clear_width: "2.2 metres", alcohol: "yes", term: summer only}, user: "No, twelve is too much crowded, we do 10", set: {chairs: "10"}, did: [negate]}
  - {system: "3 tables, 10 chairs. Apply?", state: {business: Caffe Lupo, chairs: "10", tables: "3", clear_width: "2.2 metres", alcohol: "yes", term: summer only}, user: "Perfetto, go", did: [affirm]}
  - {system: "Your application is lodged.", user: "Grazie mille, ciao ciao", did: [thank, goodbye]}
  - {user: "after a pavement licence"}
  - {asked: business, user: "The Crusty Cob", set: {business: The Crusty Cob}}
  - {asked: tables, state: {business: The Crusty Cob}, user: "2", set: {tables: "2"}}
  - {asked: chairs, state: {business: The Crusty Cob, tables: "2"}, user: "4. bloke upstairs moans about everything, can he scupper this?", set: {chairs: "4"}, did: [ask_objections]}
  - {system: "We weigh comments, but they are no veto. Will alcohol be served outside?", asked: alcohol, state: {business: The Crusty Cob, tables: "2", chairs: "4"}, user: "strongest thing we sell is builders tea", set: {alcohol: "no"}}
  - {asked: term, state: {business: The Crusty Cob, tables: "2", chairs: "4", alcohol: "no"}, user: "12 months", set: {term: one year}}
  - {system: "The Crusty Cob, 2 tables, 4 chairs, no alcohol, one year. Apply?", state: {business: The Crusty Cob, tables: "2", chairs: "4", alcohol: "no", term: one year}, user: "looks about right but dont send it yet"}
  - {system: "I've saved it for you.", user: "gotta dash, queue out the door", did: [goodbye]}
  - {user: "I act for Juniper Rooms. Twenty seats round five tables, 1.8 m clear. I have a scale sketch; where shall I upload it?", set: {business: Juniper Rooms, chairs: Twenty, tables: five, clear_width: "1.8 m"}, did: [send_plan]}
  - {system: "I'll send an upload link. Will alcohol be served outside?", asked: alcohol, state: {business: Juniper Rooms, chairs: Twenty, tables: five, clear_width: "1.8 m"}, user: "Yes.", set: {alcohol: "yes"}}
  - {asked: term, state: {business: Juniper Rooms, chairs: Twenty, tables: five, clear_width: "1.8 m", alcohol: "yes"}, user: "My client has no preference.", set: {term: dontcare}}
  - {system: "Juniper Rooms, five tables, twenty chairs, alcohol. Apply?", state: {business: Juniper Rooms, chairs: Twenty, tables: five, clear_width: "1.8 m", alcohol: "yes", term: dontcare}, user: "I see the sketch shows the same seating spread over six, in fact.", set: {tables: six}}
  - {system: "Six tables, twenty chairs. Apply?", state: {business: Juniper Rooms, chairs: Twenty, tables: six, clear_width: "1.8 m", alcohol: "yes", term: dontcare}, user: "Before you do, may they use those gas burners on poles to keep customers warm?", did: [ask_heaters]}
---
task: Personal-use cutting permits in a state forest
slots:
  - {name: product, about: the forest product that the permit covers, values: [firewood, fence posts, mushrooms, berries, pine cones, boughs, moss, decorative rock, transplants, willow whips], ask: "What do you want to collect?"}
  - {name: district, about: the ranger district the applicant prefers, ask: "Which district?"}
  - {name: second_district, about: the district to use if the preferred one is closed, ask: "And if that one's closed?"}
  - {name: plate, about: licence plate of the vehicle going in, ask: "What's your plate?"}
  - {name: for_resale, about: whether any of it will be sold, values: ["yes", "no"], ask: "Will you sell any of it?"}
goals:
  - {name: buy_permit, about: the user wants a new permit}
  - {name: replace_tags, about: the user needs lost or spoiled load tags replaced}
actions:
  - {name: ask_road_status, about: the user asks whether forest roads are passable}
  - {name: ask_limit, about: the user asks how much they may take}
turns:
  - {user: "Need a permit to get something to feed the stove this winter. Bear Creek, or Tamarack failing that", set: {product: firewood, district: Bear Creek, second_district: Tamarack}, did: [buy_permit]}
  - {asked: plate, state: {product: firewood, district: Bear Creek, second_district: Tamarack}, user: "It's the F-250, plate 7C 44192", set: {plate: "7C 44192"}}
  - {asked: for_resale, state: {product: firewood, district: Bear Creek, second_district: Tamarack, plate: "7C 44192"}, user: "Every stick's going in my own woodshed", set: {for_resale: "no"}}
  - {system: "Firewood, Bear Creek or else Tamarack, plate 7C 44192. Issue it?", state: {product: firewood, district: Bear Creek, second_district: Tamarack, plate: "7C 44192", for_resale: "no"}, user: "Tamarack's an awful long haul. Put Elk Ridge there", set: {second_district: Elk Ridge}}
  - {system: "Bear Creek or else Elk Ridge. Issue it?", state: {product: firewood, district: Bear Creek, second_district: Elk Ridge, plate: "7C 44192", for_resale: "no"}, user: "Yessir", did: [affirm]}
  - {system: "Issued.", user: "Alright. Can a truck get past that washout yet, and how many cords am I good for?", did: [ask_road_status, ask_limit]}
  - {system: "The road is open, and you may take six cords.", user: "So long", did: [goodbye]}
  - {user: "hii can i get a permit for picking morels", set: {product: mushrooms}, did: [buy_permit]}
  - {asked: district, state: {product: mushrooms}, user: "silver fork", set: {district: silver fork}}
  - {asked: second_district, state: {product: mushrooms, district: silver fork}, user: "wherever tbh", set: {second_district: dontcare}}
  - {asked: plate, state: {product: mushrooms, district: silver fork, second_district: dontcare}, user: "brb gotta run out to the driveway"}
  - {system: "Sure. What's your plate?", asked: plate, state: {product: mushrooms, district: silver fork, second_district: dontcare}, user: "hjk 2210", set: {plate: hjk 2210}}
  - {asked: for_resale, state: {product: mushrooms, district: silver fork, second_district: dontcare, plate: hjk 2210}, user: "a chef in town pays me by the pound", set: {for_resale: "yes"}}
  - {system: "Then you need a commercial permit. Shall I pass this to that desk?", state: {product: mushrooms, district: silver fork, for_resale: "yes"}, user: "no thx ill think about it", did: [negate, thank]}
  - {user: "My load tags went through the wash and came out as pulp.", did: [replace_tags]}
  - {asked: product, user: "The tags were for fence posts.", set: {product: fence posts}}
  - {asked: district, state: {product: fence posts}, user: "Coldwater was my second pick, Red Butte my first.", set: {second_district: Coldwater, district: Red Butte}}
  - {system: "New tags for fence posts, Red Butte or else Coldwater. Issue them?", state: {product: fence posts, district: Red Butte, second_district: Coldwater}, user: "No, I've got those backwards. Coldwater first, then Red Butte.", set: {district: Coldwater, second_district: Red Butte}, did: [negate]}
  - {system: "Coldwater or else Red Butte. Issue them?", state: {product: fence posts, district: Coldwater, second_district: Red Butte}, user: "Correct.", did: [affirm]}
  - {system: "They're in the mail.", user: "Who won the ball game last night?", did: [off_topic]}
