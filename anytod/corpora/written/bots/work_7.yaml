task: Reserve time on a shared research instrument
slots:
  - {name: instrument, about: instrument, values: [confocal, SEM, TEM, NMR, flow cytometer, mass spec, XRD, AFM, plate reader, ultracentrifuge, qPCR], ask: "Which instrument?"}
  - {name: day, about: day of the session, type: date, ask: "Which day?"}
  - {name: start, about: session start, type: time, ask: "From what time?"}
  - {name: end, about: session end, type: time, ask: "Until?"}
  - {name: grant, about: grant code to charge, ask: "Which grant should be charged?"}
  - {name: assisted, about: a technician helps, values: ["yes", "no"], ask: "Do you need a technician?"}
goals:
  - {name: reserve, about: book a session}
  - {name: get_trained, about: learn to use an instrument}
  - {name: report_fault, about: an instrument is misbehaving}
actions:
  - {name: ask_hourly, about: asks the hourly fee}
turns:
  - {user: "I'd like to book an instrument", did: [reserve]}
  - {asked: instrument, user: "the confocal", set: {instrument: confocal}}
  - {asked: day, state: {instrument: confocal}, user: "Wednesday", set: {day: Wednesday}}
  - {asked: start, state: {instrument: confocal, day: Wednesday}, user: "10", set: {start: "10"}}
  - {asked: end, state: {day: Wednesday, start: "10"}, user: "1pm", set: {end: 1pm}}
  - {asked: grant, state: {start: "10", end: 1pm}, user: "Please charge RG-20417.", set: {grant: RG-20417}}
  - {asked: assisted, state: {grant: RG-20417}, user: "no", set: {assisted: "no"}}
  - {user: "book nmr fri 14:00-16:30 G8812", set: {instrument: NMR, day: fri, start: "14:00", end: "16:30", grant: G8812}, did: [reserve]}
  - {user: "Could I have the scanning electron microscope tomorrow, with somebody there to help as it's my first real sample?", set: {instrument: SEM, day: tomorrow, assisted: "yes"}, did: [reserve]}
  - {asked: start, state: {instrument: XRD, day: monday}, user: "done by noon, in at 8", set: {end: noon, start: "8"}}
  - {asked: day, state: {instrument: AFM}, user: "the 6th 3pm, solo", set: {day: the 6th, start: 3pm, assisted: "no"}}
  - {asked: grant, state: {day: fri, start: "14:00", end: "16:30"}, user: "extend to 18:00, I've got carbons to run", set: {end: "18:00"}}
  - {asked: assisted, state: {grant: RG-20417}, user: "that one's spent out apparently. RG-31002", set: {grant: RG-31002}}
  - {system: "XRD on Monday, 8 to noon. Reserve?", state: {instrument: XRD, day: monday, start: "8", end: noon, grant: G8812, assisted: "no"}, user: "pls and ty", did: [affirm, thank]}
  - {system: "SEM tomorrow, 9 to 5, assisted. Reserve?", state: {instrument: SEM, day: tomorrow, start: "9", end: "5", grant: K771, assisted: "yes"}, user: "Yes if my PI can afford it, what is it per hour?", did: [ask_hourly]}
  - {asked: instrument, user: "the Raman"}
  - {asked: day, state: {instrument: TEM}, user: "not Thursday, and beyond that it depends on my cells"}
  - {user: "never touched the flow cytometer, who can show me the ropes?", set: {instrument: flow cytometer}, did: [get_trained]}
  - {user: "ultracentrifuge is making a noise like a cement mixer", set: {instrument: ultracentrifuge}, did: [report_fault]}
  - {system: "It's taken until 11:30. Start then?", state: {instrument: confocal, day: Wednesday}, user: "guess so, yes", take: {start: "11:30"}, did: [affirm]}
---
task: Submit soil samples to a testing laboratory
slots:
  - {name: samples, about: "How many samples are being sent?", ask: "How many samples?"}
  - {name: tests, about: "Which analyses are wanted?", many: true, values: [pH, phosphorus, potassium, magnesium, nitrate, organic matter, texture, salinity, lead, sulfur, zinc, nematodes], ask: "Which tests?"}
  - {name: last_crop, about: "What grew there before?", ask: "What was the previous crop?"}
  - {name: next_crop, about: "What will be grown next?", ask: "What will you grow next?"}
  - {name: depth, about: "How deep were the cores taken?", ask: "To what depth did you sample?"}
  - {name: speed, about: "How fast are results needed?", values: [standard, express]}
actions:
  - {name: how_to_sample, about: "Is the user asking how to take a sample?"}
  - {name: order_bags, about: "Does the user need sample bags sent?"}
turns:
  - {user: "Hello, I have some soil to be tested."}
  - {asked: samples, user: "seven", set: {samples: seven}}
  - {asked: tests, state: {samples: seven}, user: "pH", add: {tests: [pH]}}
  - {asked: last_crop, state: {samples: seven, tests: [pH]}, user: "potatoes", set: {last_crop: potatoes}}
  - {asked: next_crop, state: {last_crop: potatoes}, user: "We'll be growing winter wheat.", set: {next_crop: winter wheat}}
  - {asked: depth, state: {last_crop: potatoes, next_crop: winter wheat}, user: "15 cm", set: {depth: 15 cm}}
  - {user: "How do I take a sample?", did: [how_to_sample]}
  - {user: "12 samples 6 inch, P K Mg, express", set: {samples: "12", depth: 6 inch, speed: express}, add: {tests: [phosphorus, potassium, magnesium]}}
  - {asked: last_crop, state: {samples: "4"}, user: "maize after clover", set: {next_crop: maize, last_crop: clover}}
  - {user: "I want to put carrots in where the lawn was and I'm worried about lead from old paint, so I've dug three samples.", set: {next_crop: carrots, last_crop: lawn, samples: three}, add: {tests: [lead]}}
  - {asked: tests, state: {samples: "20"}, user: "nitrate, sulphur. normal turnaround's fine", add: {tests: [nitrate, sulfur]}, set: {speed: standard}}
  - {asked: depth, state: {last_crop: potatoes, next_crop: winter wheat}, user: "too wet to drill so it'll be spring barley instead", set: {next_crop: spring barley}}
  - {asked: last_crop, state: {samples: "12", depth: 6 inch}, user: "one bag split. 11", set: {samples: "11"}}
  - {system: "Three samples for lead. Create the submission form?", state: {samples: three, tests: [lead], last_crop: lawn, next_crop: carrots, depth: 20 cm}, user: "That would be marvellous", did: [affirm]}
  - {system: "20 samples for nitrate and sulfur, standard. Create the submission form?", state: {samples: "20", tests: [nitrate, sulfur], last_crop: canola, next_crop: oats, depth: 60 cm, speed: standard}, user: "no, need the fast service now, spreader's coming early", set: {speed: express}, did: [negate]}
  - {asked: tests, state: {samples: "4"}, user: "asbestos"}
  - {asked: last_crop, state: {samples: "4"}, user: "only bought the place in May, no idea"}
  - {asked: next_crop, state: {last_crop: cotton}, user: "same again", take: {next_crop: cotton}}
  - {asked: depth, state: {tests: [pH, texture, zinc]}, user: "skip texture and do salinity", add: {tests: [salinity]}, remove: {tests: [texture]}}
  - {asked: samples, user: "it'll be 9 but I've nothing to put them in, can you post me some?", set: {samples: "9"}, did: [order_bags]}
---
task: Laboratory stores counter
slots:
  - {name: reagent, about: chemical name, ask: "Which reagent?"}
  - {name: pack, about: pack size, ask: "What pack size?"}
  - {name: bottles, about: number of packs, type: integer, ask: "How many?"}
  - {name: grade, about: purity, values: [technical, analytical, HPLC], ask: "Which grade?"}
  - {name: room, about: lab to deliver to, ask: "Which room?"}
goals:
  - {name: order, about: get a reagent from stores}
  - {name: check_stock, about: find out if stores has something}
actions:
  - {name: get_sds, about: wants the safety data sheet}
  - {name: ask_opening, about: asks when the counter is open}
turns:
  - {user: "I need to order a reagent", did: [order]}
  - {asked: reagent, user: "sodium chloride", set: {reagent: sodium chloride}}
  - {asked: pack, state: {reagent: sodium chloride}, user: "500 g", set: {pack: 500 g}}
  - {asked: bottles, state: {reagent: sodium chloride, pack: 500 g}, user: "2", set: {bottles: "2"}}
  - {asked: grade, state: {pack: 500 g, bottles: "2"}, user: "analytical", set: {grade: analytical}}
  - {asked: room, state: {grade: analytical}, user: "Bring it to G.12 please", set: {room: G.12}}
  - {user: "Do you have any agarose in stock?", set: {reagent: agarose}, did: [check_stock]}
  - {user: "order 4 x 2.5L methanol hplc to 317", set: {bottles: "4", pack: 2.5L, reagent: methanol, grade: HPLC, room: "317"}, did: [order]}
  - {user: "We've run dry in B204, so please send up three bottles of technical ethanol when you can.", set: {room: B204, bottles: three, grade: technical, reagent: ethanol}, did: [order]}
  - {asked: pack, state: {reagent: glycerol}, user: "six of the 100 ml", set: {bottles: six, pack: 100 ml}}
  - {asked: reagent, user: "tris base 1kg", set: {reagent: tris base, pack: 1kg}}
  - {asked: pack, state: {reagent: sodium chloride}, user: "potassium chloride!! not sodium", set: {reagent: potassium chloride}}
  - {system: "Noted.", state: {bottles: "4", room: "317"}, user: "nobody's in there today, drop them at 319", set: {room: "319"}}
  - {system: "Three 1 L technical ethanol to B204. Place the order?", state: {reagent: ethanol, pack: 1 L, bottles: three, grade: technical, room: B204}, user: "exactly so", did: [affirm]}
  - {system: "Six 100 ml glycerol to 2.08. Place the order?", state: {reagent: glycerol, pack: 100 ml, bottles: six, grade: analytical, room: "2.08"}, user: "yeah hang on let me check nobody's hiding some in the cold room"}
  - {asked: grade, state: {reagent: agarose}, user: "molecular biology grade"}
  - {asked: bottles, state: {reagent: methanol}, user: "we have 96 samples to get through, haven't calculated it"}
  - {asked: grade, state: {reagent: acetone}, user: "it's only for rinsing glassware, any", set: {grade: dontcare}}
  - {system: "We only have the 250 g size. Is that OK?", state: {reagent: tris base, pack: 1kg}, user: "fine. and can you attach the hazard sheet", take: {pack: 250 g}, did: [affirm, get_sds]}
  - {asked: room, state: {reagent: acetone}, user: "will the hatch still be open if I come down at 4?", did: [ask_opening]}
---
task: Send a measuring instrument for calibration
slots:
  - {name: device, about: the instrument that needs calibrating, ask: "What's the instrument?"}
  - {name: serial, about: the manufacturer's serial number, ask: "Serial number?"}
  - {name: asset_tag, about: the owner's own inventory number, ask: "Do you have your own asset number for it?"}
  - {name: accredited, about: whether an accredited certificate is required, values: ["yes", "no"], ask: "Do you need an accredited certificate?"}
  - {name: interval, about: months until the next calibration, values: ["3", "6", "12", "24"], ask: "What recall interval, in months?"}
  - {name: return_by, about: the date the owner needs it back, ask: "When do you need it back?"}
actions:
  - {name: loan_unit, about: the owner wants a stand-in while theirs is away}
  - {name: old_certificate, about: the owner wants a copy of an earlier certificate}
turns:
  - {user: "hi, something's due for calibration"}
  - {asked: device, user: "analytical balance", set: {device: analytical balance}}
  - {asked: serial, state: {device: analytical balance}, user: "B7730912", set: {serial: B7730912}}
  - {asked: asset_tag, state: {device: analytical balance, serial: B7730912}, user: "QC-044", set: {asset_tag: QC-044}}
  - {asked: accredited, state: {asset_tag: QC-044}, user: "Yes we do", set: {accredited: "yes"}}
  - {asked: interval, state: {accredited: "yes"}, user: "12", set: {interval: "12"}}
  - {asked: return_by, state: {interval: "12"}, user: "We need it back by 18 July.", set: {return_by: 18 July}}
  - {user: "multimeter s/n 4409127 asset 0031, 6 monthly", set: {device: multimeter, serial: "4409127", asset_tag: "0031", interval: "6"}}
  - {user: "Our pressure gauge has to be back before 2 October for an audit, and an ordinary unaccredited certificate is enough.", set: {device: pressure gauge, return_by: 2 October, accredited: "no"}}
  - {asked: serial, state: {device: pipette}, user: "our sticker says P17, the maker's says K55120J", set: {asset_tag: P17, serial: K55120J}}
  - {asked: interval, state: {device: pipette}, user: "quarterly. back fri", set: {interval: "3", return_by: fri}}
  - {asked: accredited, state: {serial: B7730912, asset_tag: QC-044}, user: "QC-045 sorry, 044 is its twin", set: {asset_tag: QC-045}}
  - {asked: return_by, state: {device: multimeter, interval: "6"}, user: "it hardly drifts, every two years will do", set: {interval: "24"}}
  - {system: "Pipette K55120J, back by Friday. Issue the shipping label?", state: {device: pipette, serial: K55120J, asset_tag: P17, accredited: "yes", interval: "3", return_by: fri}, user: "no objections here", did: [affirm]}
  - {system: "Analytical balance, back by 18 July. Issue the shipping label?", state: {device: analytical balance, serial: B7730912, asset_tag: QC-045, accredited: "yes", interval: "12", return_by: 18 July}, user: "Only if you can lend us one in the meantime", did: [loan_unit]}
  - {asked: interval, state: {device: pressure gauge}, user: "18"}
  - {asked: serial, state: {device: thermometer}, user: "I can only see the model, TX-200"}
  - {asked: asset_tag, state: {device: thermometer, serial: "880214"}, user: "we just use the serial for that", take: {asset_tag: "880214"}}
  - {user: "auditor's asking for last year's paperwork and I can't find it", did: [old_certificate]}
  - {asked: return_by, state: {device: thermometer}, user: "it's a spare so any time", set: {return_by: dontcare}}
---
task: Laboratory waste pickup
slots:
  - {name: streams, about: kinds of waste, many: true, values: [solvents, acids, sharps, broken glass, gels, oil, batteries, silica], ask: "What kinds of waste?"}
  - {name: containers, about: full containers to take away, type: integer, ask: "How many containers to collect?"}
  - {name: empties, about: empty containers to leave, type: integer, ask: "How many empties do you want?"}
  - {name: building, about: building, ask: "Which building?"}
  - {name: labelled, about: all containers carry waste labels, values: ["yes", "no"], ask: "Is everything labelled?"}
goals:
  - {name: request_pickup, about: have waste collected}
  - {name: report_spill, about: something has been spilled or is leaking}
actions:
  - {name: need_labels, about: asks for blank waste labels}
  - {name: ask_round, about: asks when the collection round comes}
turns:
  - {user: "waste pickup please", did: [request_pickup]}
  - {asked: streams, user: "sharps", add: {streams: [sharps]}}
  - {asked: containers, state: {streams: [sharps]}, user: "5", set: {containers: "5"}}
  - {asked: empties, state: {streams: [sharps], containers: "5"}, user: "three", set: {empties: three}}
  - {asked: building, state: {containers: "5", empties: three}, user: "We're in Hodgkin Hall.", set: {building: Hodgkin Hall}}
  - {asked: labelled, state: {building: Hodgkin Hall}, user: "yes", set: {labelled: "yes"}}
  - {user: "When's the next round?", did: [ask_round]}
  - {user: "pickup Chem West: solvents + silica, leave 4 take 6", set: {building: Chem West, empties: "4", containers: "6"}, add: {streams: [solvents, silica]}, did: [request_pickup]}
  - {user: "Could someone come to the Lovell Building for two drums of old pump oil? They're both tagged already.", set: {building: the Lovell Building, containers: two, labelled: "yes"}, add: {streams: [oil]}, did: [request_pickup]}
  - {asked: containers, state: {streams: [gels]}, user: "8 out 8 in", set: {containers: "8", empties: "8"}}
  - {user: "acid carboy has cracked in Block C and it's spreading over the floor", set: {building: Block C}, add: {streams: [acids]}, did: [report_spill]}
  - {asked: building, state: {containers: "6", empties: "4"}, user: "only room for 2 new ones, not 4", set: {empties: "2"}}
  - {system: "Thanks.", state: {containers: "5", labelled: "yes"}, user: "I spoke too soon, one has nothing written on it", set: {labelled: "no"}}
  - {system: "Two containers of oil from the Lovell Building. Schedule it?", state: {streams: [oil], containers: two, empties: "1", building: the Lovell Building, labelled: "yes"}, user: "Please, we're tripping over them", did: [affirm]}
  - {system: "Six containers from Chem West. Schedule it?", state: {streams: [solvents, silica], containers: "6", empties: "2", building: Chem West, labelled: "yes"}, user: "no they've been carried over to Chem East", set: {building: Chem East}, did: [negate]}
  - {asked: streams, user: "an old mercury thermometer"}
  - {asked: containers, state: {streams: [solvents]}, user: "nothing's spilled, don't worry, I just need to go count"}
  - {asked: empties, state: {containers: "7"}, user: "one for one", take: {empties: "7"}}
  - {asked: labelled, state: {building: Block C}, user: "no, we've used the last sticker, can you bring a roll", set: {labelled: "no"}, did: [need_labels]}
  - {asked: building, state: {streams: [batteries, broken glass]}, user: "cleaners took the glass already", remove: {streams: [broken glass]}}
---
task: Log a sample into a lab freezer inventory
slots:
  - {name: sample_id, about: ID, ask: "Sample ID?"}
  - {name: kind, about: Type, values: [plasmid, RNA, protein, cell line, tissue, antibody], ask: "What type of sample?"}
  - {name: rack, about: Rack, ask: "Rack?"}
  - {name: box, about: Box, ask: "Box?"}
  - {name: vials, about: Vials, ask: "How many vials?"}
  - {name: owner, about: Owner, ask: "Whose is it?"}
goals:
  - {name: deposit, about: Put samples in}
  - {name: withdraw, about: Take samples out}
  - {name: locate, about: Find a sample}
actions:
  - {name: free_space, about: Ask where there is room}
turns:
  - {user: "depositing some samples", did: [deposit]}
  - {asked: sample_id, user: "pKM112", set: {sample_id: pKM112}}
  - {asked: kind, state: {sample_id: pKM112}, user: "It's a plasmid", set: {kind: plasmid}}
  - {asked: rack, state: {sample_id: pKM112, kind: plasmid}, user: "4", set: {rack: "4"}}
  - {asked: box, state: {kind: plasmid, rack: "4"}, user: "11", set: {box: "11"}}
  - {asked: vials, state: {rack: "4", box: "11"}, user: "6", set: {vials: "6"}}
  - {asked: owner, state: {box: "11", vials: "6"}, user: "Xiaoyu", set: {owner: Xiaoyu}}
  - {user: "in: R-0921 rna box 3 rack 7 x10", set: {sample_id: R-0921, kind: RNA, box: "3", rack: "7", vials: "10"}, did: [deposit]}
  - {user: "I'm thawing two vials of Esther's cell line, the one called HK-p14, so knock them off the count.", set: {vials: two, owner: Esther, kind: cell line, sample_id: HK-p14}, did: [withdraw]}
  - {user: "where on earth did Matteo put antibody AB-77", set: {owner: Matteo, kind: antibody, sample_id: AB-77}, did: [locate]}
  - {asked: rack, state: {sample_id: T-3310}, user: "F, box 2, 24 tubes", set: {rack: F, box: "2", vials: "24"}}
  - {asked: owner, state: {rack: "4", box: "11", vials: "6"}, user: "11 was full, went in 12", set: {box: "12"}}
  - {asked: owner, state: {rack: "7", box: "3", vials: "10"}, user: "dropped one :( 9", set: {vials: "9"}}
  - {system: "24 vials of T-3310 in rack F, box 2. Save?", state: {sample_id: T-3310, kind: tissue, rack: F, box: "2", vials: "24", owner: Noor}, user: "yes quick my fingers are freezing", did: [affirm]}
  - {system: "Nine vials of R-0921 under Xiaoyu. Save?", state: {sample_id: R-0921, kind: RNA, rack: "7", box: "3", vials: "9", owner: Xiaoyu}, user: "no these belong to Anselm", set: {owner: Anselm}, did: [negate]}
  - {asked: kind, state: {sample_id: W-12}, user: "pond water"}
  - {asked: rack, state: {sample_id: W-12}, user: "it's the -80 in the corridor, can't see the rack number for frost"}
  - {asked: rack, state: {sample_id: P-550, kind: protein}, user: "is there a gap anywhere?", did: [free_space]}
  - {system: "Rack 9, box 5 is empty. Put them there?", state: {sample_id: P-550, kind: protein}, user: "will do", take: {rack: "9", box: "5"}, did: [affirm]}
  - {asked: owner, state: {sample_id: AB-77}, user: "tell me a joke about penguins", did: [off_topic]}
---
task: Order DNA sequencing from a core facility
slots:
  - {name: method, about: sequencing service, values: [Sanger, whole plasmid, RNA-seq, amplicon], ask: "Which service?"}
  - {name: n_samples, about: number of samples, type: integer, ask: "How many samples?"}
  - {name: organism, about: species the material comes from, ask: "Which organism?"}
  - {name: concentration, about: how concentrated the samples are, ask: "What's the concentration?"}
  - {name: results_email, about: where the data goes, type: email, ask: "Where should we send the data?"}
  - {name: billing_email, about: where the invoice goes, type: email, ask: "And the invoice?"}
actions:
  - {name: ask_turnaround, about: user asks when the data will be ready}
  - {name: want_analysis, about: user wants a bioinformatician to analyse the data}
turns:
  - {user: "Hi there!"}
  - {asked: method, user: "sanger", set: {method: Sanger}}
  - {asked: n_samples, state: {method: Sanger}, user: "16", set: {n_samples: "16"}}
  - {asked: organism, state: {method: Sanger, n_samples: "16"}, user: "They're from zebrafish.", set: {organism: zebrafish}}
  - {asked: concentration, state: {organism: zebrafish}, user: "50 ng/ul", set: {concentration: 50 ng/ul}}
  - {asked: results_email, state: {concentration: 50 ng/ul}, user: "t.ngata@example.com", set: {results_email: t.ngata@example.com}}
  - {user: "What's the turnaround?", did: [ask_turnaround]}
  - {user: "rnaseq x24 arabidopsis 120ng/µl", set: {method: RNA-seq, n_samples: "24", organism: arabidopsis, concentration: 120ng/µl}}
  - {asked: results_email, state: {method: amplicon}, user: "bill accounts@example.com, data to lena@example.com", set: {billing_email: accounts@example.com, results_email: lena@example.com}}
  - {user: "I have eight yeast constructs and I'd like each plasmid read from end to end.", set: {n_samples: eight, organism: yeast, method: whole plasmid}}
  - {asked: n_samples, state: {method: RNA-seq}, user: "mouse, 3 groups of 4 so 12", set: {organism: mouse, n_samples: "12"}}
  - {asked: results_email, state: {n_samples: "24", concentration: 120ng/µl}, user: "two failed QC, so 22", set: {n_samples: "22"}}
  - {system: "Both addresses saved.", state: {results_email: lena@example.com, billing_email: accounts@example.com}, user: "Lena's left, use ravi@example.com", set: {results_email: ravi@example.com}}
  - {system: "16 Sanger reactions, zebrafish. Submit?", state: {method: Sanger, n_samples: "16", organism: zebrafish, concentration: 50 ng/ul, results_email: t.ngata@example.com, billing_email: fin@example.com}, user: "yes, fingers crossed", did: [affirm]}
  - {system: "12 mouse samples for RNA-seq. Submit?", state: {method: RNA-seq, n_samples: "12", organism: mouse, concentration: 80 ng/ul, results_email: jo@example.com, billing_email: fin@example.com}, user: "assuming it's back before my viva, yes. how long does it take?", did: [ask_turnaround]}
  - {asked: method, user: "ChIP-seq"}
  - {asked: concentration, state: {organism: yeast}, user: "the 260/280 was 1.8, didn't note the rest"}
  - {asked: billing_email, state: {results_email: t.ngata@example.com}, user: "that one too", take: {billing_email: t.ngata@example.com}}
  - {asked: organism, state: {method: RNA-seq}, user: "barley. nobody here can code so we'd need you to make sense of the reads too", set: {organism: barley}, did: [want_analysis]}
  - {asked: results_email, state: {concentration: 80 ng/ul}, user: "disregard the concentration, I forgot to blank the machine", clear: [concentration]}
---
task: Book concrete cube tests with a materials lab
slots:
  - {name: project, about: job the cubes come from, ask: "Which project?"}
  - {name: cubes, about: how many cubes, type: integer, ask: "How many cubes?"}
  - {name: cast_on, about: date cast, type: date, ask: "When were they cast?"}
  - {name: collect_on, about: date the lab picks them up, type: date, ask: "When shall we collect?"}
  - {name: ages, about: ages in days at which to crush them, many: true, values: ["3", "7", "14", "28", "56"], ask: "Test at how many days?"}
goals:
  - {name: book_tests, about: have cubes tested}
  - {name: get_strengths, about: hear the results}
actions:
  - {name: need_moulds, about: wants empty moulds brought}
turns:
  - {user: "I've got cubes that need testing", did: [book_tests]}
  - {asked: project, user: "Harbour Point", set: {project: Harbour Point}}
  - {asked: cubes, state: {project: Harbour Point}, user: "9", set: {cubes: "9"}}
  - {asked: cast_on, state: {project: Harbour Point, cubes: "9"}, user: "yesterday", set: {cast_on: yesterday}}
  - {asked: collect_on, state: {cubes: "9", cast_on: yesterday}, user: "You can collect on Friday.", set: {collect_on: Friday}}
  - {asked: ages, state: {cast_on: yesterday, collect_on: Friday}, user: "28", add: {ages: ["28"]}}
  - {user: "Are our results in?", did: [get_strengths]}
  - {user: "book 6 cubes Elm Wharf cast 4/3, 7 & 28 day", set: {cubes: "6", project: Elm Wharf, cast_on: "4/3"}, add: {ages: ["7", "28"]}, did: [book_tests]}
  - {asked: cast_on, state: {cubes: "12"}, user: "pick up weds, poured mon", set: {collect_on: weds, cast_on: mon}}
  - {user: "We need to strike the formwork at Dunmore School, so how did the cubes we made on 12 May come out?", set: {project: Dunmore School, cast_on: 12 May}, did: [get_strengths]}
  - {asked: cubes, state: {project: Elm Wharf}, user: "14 of them, crush at 3 days", set: {cubes: "14"}, add: {ages: ["3"]}}
  - {asked: ages, state: {cast_on: mon, collect_on: weds}, user: "site's shut weds, come thurs", set: {collect_on: thurs}}
  - {asked: collect_on, state: {cubes: "9", cast_on: yesterday}, user: "one's honeycombed so just 8", set: {cubes: "8"}}
  - {system: "Six cubes from Elm Wharf, at 7 and 28 days. Book?", state: {project: Elm Wharf, cubes: "6", cast_on: "4/3", collect_on: "6/3", ages: ["7", "28"]}, user: "bob on", did: [affirm]}
  - {system: "Eight cubes from Harbour Point, at 28 days. Book?", state: {project: Harbour Point, cubes: "8", cast_on: yesterday, collect_on: Friday, ages: ["28"]}, user: "nearly, engineer wants a 56 as well", add: {ages: ["56"]}}
  - {asked: ages, state: {cubes: "12"}, user: "21"}
  - {asked: cast_on, state: {cubes: "12"}, user: "the marker's rubbed off, all I can read is C35"}
  - {asked: collect_on, state: {cubes: "14"}, user: "tomorrow, and we've nothing left to cast the next lot in so bring some", set: {collect_on: tomorrow}, did: [need_moulds]}
  - {system: "Anything else?", state: {ages: ["7", "14", "28"]}, user: "don't bother with the fortnight one", remove: {ages: ["14"]}}
  - {asked: collect_on, state: {project: Dunmore School}, user: "they're in the tank by the gate so any day", set: {collect_on: dontcare}}
---
task: Food lab enquiry for shelf-life and nutrition testing
slots:
  - {name: food, about: "product to be tested", ask: "What's the product?"}
  - {name: storage, about: "how it is kept", values: [ambient, chilled, frozen], ask: "How is it stored?"}
  - {name: current_life, about: "shelf life it has today", type: duration, ask: "What shelf life do you give it now?"}
  - {name: target_life, about: "shelf life the maker hopes to prove", type: duration, ask: "And what are you aiming for?"}
  - {name: allergens, about: "allergens to screen for", many: true, values: [gluten, milk, egg, peanut, soya, sesame, mustard, celery, fish, almond], ask: "Any allergens to screen for?"}
actions:
  - {name: ask_sample_size, about: "asks how much product to send"}
  - {name: ask_accreditation, about: "asks about the lab's credentials"}
  - {name: talk_to_scientist, about: "wants to discuss it with a microbiologist"}
turns:
  - {user: "Hello, I run a small food business and need some testing"}
  - {asked: food, user: "hummus", set: {food: hummus}}
  - {asked: storage, state: {food: hummus}, user: "chilled", set: {storage: chilled}}
  - {asked: current_life, state: {food: hummus, storage: chilled}, user: "5 days", set: {current_life: 5 days}}
  - {asked: target_life, state: {current_life: 5 days}, user: "We'd like to reach two weeks.", set: {target_life: two weeks}}
  - {asked: allergens, state: {target_life: two weeks}, user: "peanut", add: {allergens: [peanut]}}
  - {user: "Are you accredited?", did: [ask_accreditation]}
  - {user: "granola, ambient, want 12 months, have 6 months", set: {food: granola, storage: ambient, target_life: 12 months, current_life: 6 months}}
  - {user: "I sell vegan brownies out of the freezer and have to prove there's no trace of egg or dairy in them.", set: {food: vegan brownies, storage: frozen}, add: {allergens: [egg, milk]}}
  - {asked: current_life, state: {food: kimchi}, user: "the supermarket insists on 90 days and we print 45 days", set: {target_life: 90 days, current_life: 45 days}}
  - {asked: food, user: "chilli jam, sits in the cupboard", set: {food: chilli jam, storage: ambient}}
  - {asked: allergens, state: {current_life: 5 days, target_life: two weeks}, user: "two weeks is greedy, ten days", set: {target_life: ten days}}
  - {asked: current_life, state: {food: chilli jam, storage: ambient}, user: "ah this is the low sugar one, it lives in the fridge", set: {storage: chilled}}
  - {system: "A 12-month study on granola. Shall I prepare a quote?", state: {food: granola, storage: ambient, current_life: 6 months, target_life: 12 months}, user: "I'd be grateful if you would", did: [affirm]}
  - {system: "A 90-day study on kimchi. Shall I prepare a quote?", state: {food: kimchi, storage: chilled, current_life: 45 days, target_life: 90 days}, user: "Possibly. I want a word with someone who understands fermentation first.", did: [talk_to_scientist]}
  - {asked: allergens, state: {food: granola}, user: "kiwi"}
  - {asked: current_life, state: {food: chilli jam}, user: "I've been making it for 3 years and never put a date on"}
  - {asked: target_life, state: {food: vegan brownies, current_life: 4 months}, user: "no change, I only want to validate what we have", take: {target_life: 4 months}}
  - {asked: allergens, state: {food: hummus}, user: "gluten. how many tubs will you need from me?", add: {allergens: [gluten]}, did: [ask_sample_size]}
  - {system: "Your quote will be with you today.", user: "Thanks ever so much, goodbye", did: [thank, goodbye]}
---
task: Order gas cylinders for a laboratory
slots:
  - {name: gas, about: gas, values: [nitrogen, argon, helium, oxygen, carbon dioxide, hydrogen, compressed air], ask: "Which gas?"}
  - {name: full, about: full cylinders to deliver, ask: "How many full cylinders?"}
  - {name: empty, about: empty cylinders to take back, ask: "How many empties to go back?"}
  - {name: account, about: account number, ask: "Account number?"}
actions:
  - {name: report_hiss, about: a cylinder or regulator is leaking}
  - {name: ask_rental, about: asks about the monthly cylinder rent}
  - {name: standing_order, about: wants the order repeated regularly}
turns:
  - {user: "gas order please"}
  - {asked: gas, user: "argon", set: {gas: argon}}
  - {asked: full, state: {gas: argon}, user: "3", set: {full: "3"}}
  - {asked: empty, state: {gas: argon, full: "3"}, user: "2", set: {empty: "2"}}
  - {asked: account, state: {gas: argon, full: "3", empty: "2"}, user: "Our account is 5510-88.", set: {account: "5510-88"}}
  - {system: "Three argon in, two out. Confirm?", state: {gas: argon, full: "3", empty: "2", account: "5510-88"}, user: "Confirm", did: [affirm]}
  - {user: "How much is the cylinder rent?", did: [ask_rental]}
  - {user: "CO2 x4, 3 MT, acct 70213", set: {gas: carbon dioxide, full: "4", empty: "3", account: "70213"}}
  - {user: "There are five dead bottles chained up outside, and we could use two fresh helium for the GC.", set: {empty: five, full: two, gas: helium}}
  - {asked: gas, user: "N2, six", set: {gas: nitrogen, full: six}}
  - {asked: empty, state: {gas: oxygen, full: "1"}, user: "0. LAB-204", set: {empty: "0", account: LAB-204}}
  - {asked: account, state: {gas: carbon dioxide, full: "4", empty: "3"}, user: "one of those still has some in so only 2 going back", set: {empty: "2"}}
  - {asked: empty, state: {gas: helium, full: two}, user: "we switched carrier gas, I keep forgetting. hydrogen", set: {gas: hydrogen}}
  - {system: "Six nitrogen in, six out. Confirm?", state: {gas: nitrogen, full: six, empty: "6", account: "70213"}, user: "yep, and do the same every month without me asking", did: [affirm, standing_order]}
  - {system: "One oxygen, arriving in three weeks. Confirm?", state: {gas: oxygen, full: "1", empty: "0", account: LAB-204}, user: "Three weeks, fantastic, I'll just hold my breath shall I"}
  - {asked: gas, user: "xenon"}
  - {asked: full, state: {gas: argon}, user: "gauge says 40 bar so I'm not sure we even need any"}
  - {asked: empty, state: {gas: nitrogen, full: "4"}, user: "same number", take: {empty: "4"}}
  - {asked: account, state: {gas: argon}, user: "also the soap test bubbles round the valve on the one you brought last week", did: [report_hiss]}
  - {system: "Anything else?", state: {gas: helium, account: "5510-88"}, user: "don't use that account, I'll get you the right one", clear: [account]}
