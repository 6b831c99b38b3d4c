task: Get help for a wild animal from a rescue centre
slots:
  - {name: animal, about: species, values: [hedgehog, fox, badger, deer, squirrel, bat, swan, duck, pigeon, toad], ask: "What kind of animal is it?"}
  - {name: adults, about: how many grown animals, type: integer, ask: "How many adults?"}
  - {name: young, about: how many babies, type: integer, ask: "Any young?"}
  - {name: found_at, about: where the animal was discovered, ask: "Where did you find it?"}
  - {name: now_at, about: where the animal is at present, ask: "Where is it now?"}
  - {name: can_bring, about: whether the caller can drive it to the centre, values: ["yes", "no"], ask: "Can you bring it to us?"}
goals:
  - {name: report_casualty, about: an animal needs help}
  - {name: ask_update, about: caller wants news of an animal admitted earlier}
actions:
  - {name: ask_first_aid, about: caller asks how to look after it meanwhile}
  - {name: donate, about: caller wants to give money}
turns:
  - {user: "I've just put a fork through a nest, oh god, little spiky things, 4 babies and 1 mum", set: {animal: hedgehog, young: "4", adults: "1"}, did: [report_casualty]}
  - {asked: found_at, state: {animal: hedgehog, young: "4", adults: "1"}, user: "They're at 12 Birch Road now, I carried them home from Moorside allotments", set: {now_at: 12 Birch Road, found_at: Moorside allotments}}
  - {asked: can_bring, state: {animal: hedgehog, young: "4", adults: "1", now_at: 12 Birch Road, found_at: Moorside allotments}, user: "I don't drive. Should I be giving them milk or something?", set: {can_bring: "no"}, did: [ask_first_aid]}
  - {system: "No milk, just a warm box. One adult and 4 young at 12 Birch Road. Send a volunteer?", state: {animal: hedgehog, young: "4", adults: "1", now_at: 12 Birch Road, found_at: Moorside allotments, can_bring: "no"}, user: "There's another tiny one under her! 5", set: {young: "5"}}
  - {system: "5 young. Send a volunteer?", state: {animal: hedgehog, young: "5", adults: "1", now_at: 12 Birch Road, found_at: Moorside allotments, can_bring: "no"}, user: "Yes quick as you can", did: [affirm]}
  - {system: "Maureen is on her way.", user: "Oh bless you", did: [thank]}
  - {user: "Good morning. I have been wondering all week how the swan from Abbey Lock is getting on.", set: {animal: swan, found_at: Abbey Lock}, did: [ask_update]}
  - {system: "Is that the one brought in with two cygnets?", state: {animal: swan, found_at: Abbey Lock}, user: "No, there were three.", set: {young: three}, did: [negate]}
  - {system: "I have them. All four are doing well.", user: "What a relief. I should like to put something towards their board and lodging.", did: [donate]}
  - {system: "I've sent you a link.", user: "Keep up the good work. Good day.", did: [goodbye]}
  - {user: "theres something hurt by the road can someone come", did: [report_casualty]}
  - {asked: animal, user: "hang on getting closer"}
  - {asked: animal, user: "not a fox. black n white stripy face", set: {animal: badger}}
  - {asked: adults, state: {animal: badger}, user: "1", set: {adults: "1"}}
  - {asked: found_at, state: {animal: badger, adults: "1"}, user: "Tanyard Lane", set: {found_at: Tanyard Lane}}
  - {asked: now_at, state: {animal: badger, adults: "1", found_at: Tanyard Lane}, user: "still there it aint moved", take: {now_at: Tanyard Lane}}
  - {asked: can_bring, state: {animal: badger, adults: "1", found_at: Tanyard Lane, now_at: Tanyard Lane}, user: "im on a moped mate", set: {can_bring: "no"}}
  - {system: "One badger on Tanyard Lane. Send a volunteer?", state: {animal: badger, adults: "1", found_at: Tanyard Lane, now_at: Tanyard Lane, can_bring: "no"}, user: "wait its just dragged itself into the churchyard", set: {now_at: the churchyard}}
  - {system: "In the churchyard. Send a volunteer?", state: {animal: badger, adults: "1", found_at: Tanyard Lane, now_at: the churchyard, can_bring: "no"}, user: "yh", did: [affirm]}
  - {system: "Twenty minutes. Please keep your distance.", user: "will do cheers bye", did: [thank, goodbye]}
---
task: Enter birds for a pigeon club's race
slots:
  - {name: loft, about: name the fancier races under, ask: "Which loft?"}
  - {name: race_point, about: place where the birds are released, ask: "Which race?"}
  - {name: cocks, about: male birds sent, ask: "How many cocks?"}
  - {name: hens, about: female birds sent, ask: "How many hens?"}
  - {name: age_class, about: age of the birds, values: [young birds, yearlings, old birds], ask: "Young birds, yearlings or old birds?"}
  - {name: clock, about: how arrivals are timed, values: [electronic, manual], ask: "Electronic or manual clock?"}
actions:
  - {name: ask_basketing, about: asks when birds must be at the clubhouse}
  - {name: report_stray, about: "someone else's bird has turned up"}
  - {name: ask_liberation, about: asks whether the birds have been let go yet}
turns:
  - {user: "Alreet, Dodds and Son for Peterborough, 14 hens 10 cocks", set: {loft: Dodds and Son, race_point: Peterborough, hens: "14", cocks: "10"}}
  - {asked: age_class, state: {loft: Dodds and Son, race_point: Peterborough, hens: "14", cocks: "10"}, user: "all hatched this spring", set: {age_class: young birds}}
  - {asked: clock, state: {loft: Dodds and Son, race_point: Peterborough, hens: "14", cocks: "10", age_class: young birds}, user: "still rubbers and thimbles in the old wind-up for me", set: {clock: manual}}
  - {system: "Dodds and Son, Peterborough: 10 cocks and 14 hens. Enter?", state: {loft: Dodds and Son, race_point: Peterborough, hens: "14", cocks: "10", age_class: young birds, clock: manual}, user: "One of the lasses has dropped a flight so 13", set: {hens: "13"}}
  - {system: "13 hens. Enter?", state: {loft: Dodds and Son, race_point: Peterborough, hens: "13", cocks: "10", age_class: young birds, clock: manual}, user: "Why aye", did: [affirm]}
  - {system: "Entered.", user: "Canny. What time do you want them doon the club Friday?", did: [ask_basketing]}
  - {system: "By 6.30pm.", user: "Ta-ra then pet", did: [goodbye]}
  - {user: "are they up yet or still held over? also ive a blue chequer in my loft that isnt mine", did: [ask_liberation, report_stray]}
  - {system: "They went at 9.15, and I've noted the stray. Which loft?", asked: loft, user: "Hilltop Lofts", set: {loft: Hilltop Lofts}}
  - {system: "Thanks. Anything else?", state: {loft: Hilltop Lofts}, user: "yeah after how they flew from Newbury ill send to Falaise next, 6 cocks", set: {race_point: Falaise, cocks: "6"}}
  - {asked: hens, state: {loft: Hilltop Lofts, race_point: Falaise, cocks: "6"}, user: "2", set: {hens: "2"}}
  - {asked: age_class, state: {loft: Hilltop Lofts, race_point: Falaise, cocks: "6", hens: "2"}, user: "old", set: {age_class: old birds}}
  - {system: "Hilltop Lofts, Falaise: 6 cocks and 2 hens. Enter?", state: {loft: Hilltop Lofts, race_point: Falaise, cocks: "6", hens: "2", age_class: old birds}, user: "aye if they all get home today, so dont put it through yet"}
  - {system: "I'll hold it.", user: "good man thanks", did: [thank]}
  - {user: "Dzien dobry, new member Nowak Loft, I want enter for Saturday race", set: {loft: Nowak Loft}}
  - {asked: race_point, state: {loft: Nowak Loft}, user: "Wetherby", set: {race_point: Wetherby}}
  - {asked: cocks, state: {loft: Nowak Loft, race_point: Wetherby}, user: "females 7, males 9, all from last year", set: {hens: "7", cocks: "9", age_class: yearlings}}
  - {asked: clock, state: {loft: Nowak Loft, race_point: Wetherby, hens: "7", cocks: "9", age_class: yearlings}, user: "they have chip on leg and pad reads it", set: {clock: electronic}}
  - {system: "Nowak Loft, Wetherby: 9 cocks and 7 hens. Enter?", state: {loft: Nowak Loft, race_point: Wetherby, hens: "7", cocks: "9", age_class: yearlings, clock: electronic}, user: "no, not 9, I send 8", set: {cocks: "8"}, did: [negate]}
  - {system: "8 cocks and 7 hens. Enter?", state: {loft: Nowak Loft, race_point: Wetherby, hens: "7", cocks: "8", age_class: yearlings, clock: electronic}, user: "tak, good, thank you", did: [affirm, thank]}
---
task: Register a litter of pedigree puppies
slots:
  - {name: breed, about: "Breed", values: [labrador, beagle, dachshund, poodle, whippet, border collie, boxer, dalmatian, pug, great dane, cocker spaniel, german shepherd], ask: "What breed?"}
  - {name: dam, about: "Mother's registered name", ask: "Who is the dam?"}
  - {name: sire, about: "Father's registered name", ask: "And the sire?"}
  - {name: mated, about: "Date of mating", type: date, ask: "When was she mated?"}
  - {name: born, about: "Date of birth", type: date, ask: "When were they born?"}
  - {name: males, about: "Male puppies", type: integer, ask: "How many males?"}
  - {name: females, about: "Female puppies", type: integer, ask: "How many females?"}
  - {name: caesarean, about: "Delivered by surgery", values: ["yes", "no"], ask: "Was it a caesarean?"}
actions:
  - {name: ask_naming_rules, about: "Asks what the puppies may be called"}
  - {name: restrict_breeding, about: "Wants buyers barred from breeding from the puppies"}
turns:
  - {user: "Litter of whippets by Stormhill Arrow out of Fenside Grace, whelped 2 April", set: {breed: whippet, sire: Stormhill Arrow, dam: Fenside Grace, born: 2 April}}
  - {asked: mated, state: {breed: whippet, sire: Stormhill Arrow, dam: Fenside Grace, born: 2 April}, user: "30 January", set: {mated: 30 January}}
  - {asked: males, state: {breed: whippet, sire: Stormhill Arrow, dam: Fenside Grace, born: 2 April, mated: 30 January}, user: "Four bitches, three dogs", set: {females: Four, males: three}}
  - {asked: caesarean, state: {breed: whippet, sire: Stormhill Arrow, dam: Fenside Grace, born: 2 April, mated: 30 January, females: Four, males: three}, user: "She shelled them like peas, all by herself", set: {caesarean: "no"}}
  - {system: "Three males and four females by Stormhill Arrow out of Fenside Grace, born 2 April. Register?", state: {breed: whippet, sire: Stormhill Arrow, dam: Fenside Grace, born: 2 April, mated: 30 January, females: Four, males: three, caesarean: "no"}, user: "Strictly they arrived after midnight, so 3 April", set: {born: 3 April}}
  - {system: "Born 3 April. Register?", state: {breed: whippet, sire: Stormhill Arrow, dam: Fenside Grace, born: 3 April, mated: 30 January, females: Four, males: three, caesarean: "no"}, user: "Yes. And I don't want any of the new owners having litters off them", did: [affirm, restrict_breeding]}
  - {system: "Registered, with the restriction.", user: "Very efficient, thank you", did: [thank]}
  - {user: "hiya our sausage dog had babies!! first time doing this", set: {breed: dachshund}}
  - {asked: dam, state: {breed: dachshund}, user: "we call her Pickle but her papers say Lowdown Lady Luck", set: {dam: Lowdown Lady Luck}}
  - {asked: sire, state: {breed: dachshund, dam: Lowdown Lady Luck}, user: "ooh its on an email somewhere bear with"}
  - {asked: sire, state: {breed: dachshund, dam: Lowdown Lady Luck}, user: "Copper Baron", set: {sire: Copper Baron}}
  - {asked: mated, state: {breed: dachshund, dam: Lowdown Lady Luck, sire: Copper Baron}, user: "they popped out 18 aug and the deed was done 16 june", set: {born: 18 aug, mated: 16 june}}
  - {asked: males, state: {breed: dachshund, dam: Lowdown Lady Luck, sire: Copper Baron, born: 18 aug, mated: 16 june}, user: "2 boys 3 girls. can we name them all after cheeses or is that not allowed", set: {males: "2", females: "3"}, did: [ask_naming_rules]}
  - {system: "Cheeses are fine. Was it a caesarean?", asked: caesarean, state: {breed: dachshund, dam: Lowdown Lady Luck, sire: Copper Baron, born: 18 aug, mated: 16 june, males: "2", females: "3"}, user: "vet had to operate at 3am poor love", set: {caesarean: "yes"}}
  - {system: "2 males and 3 females by Copper Baron out of Lowdown Lady Luck. Register?", state: {breed: dachshund, dam: Lowdown Lady Luck, sire: Copper Baron, born: 18 aug, mated: 16 june, males: "2", females: "3", caesarean: "yes"}, user: "no sorry the dads full name is Ashby Copper Baron", set: {sire: Ashby Copper Baron}, did: [negate]}
  - {system: "By Ashby Copper Baron. Register?", state: {breed: dachshund, dam: Lowdown Lady Luck, sire: Ashby Copper Baron, born: 18 aug, mated: 16 june, males: "2", females: "3", caesarean: "yes"}, user: "thats him!", did: [affirm]}
  - {system: "Registered.", user: "gotta go, feeding time x", did: [goodbye]}
  - {user: "Got five female pups to register.", set: {females: five}}
  - {asked: breed, state: {females: five}, user: "Labradoodle."}
  - {system: "We can't register crossbreeds, I'm afraid.", state: {females: five}, user: "Oh well. Thanks for your time. So long.", did: [thank, goodbye]}
---
task: Borrow traps to have feral cats neutered
slots:
  - {name: colony_address, about: "Where do the cats live?", ask: "Where's the colony?"}
  - {name: cats, about: "How many cats still need fixing?", type: integer, ask: "How many cats need fixing?"}
  - {name: traps, about: "How many traps are wanted?", type: integer, ask: "How many traps?"}
  - {name: trap_night, about: "When will the traps be set?", type: date, ask: "When will you trap?"}
  - {name: surgery_day, about: "When do the cats go to the clinic?", type: date, ask: "Which day for surgery?"}
  - {name: recovery_space, about: "Is there somewhere indoors to keep them afterwards?", values: ["yes", "no"], ask: "Do you have somewhere for them to recover?"}
actions:
  - {name: ask_bait, about: "Is the user asking what to put in the trap?"}
  - {name: request_volunteer, about: "Does the user want someone to help with the trapping?"}
  - {name: ask_ear_tip, about: "Is the user asking about the clipped ear?"}
turns:
  - {user: "I could use 5 traps, I've got 8 unfixed cats behind Rosa's Laundromat", set: {traps: "5", cats: "8", colony_address: "Rosa's Laundromat"}}
  - {asked: trap_night, state: {traps: "5", cats: "8", colony_address: "Rosa's Laundromat"}, user: "If they can go under the knife Tuesday I'll set up Monday", set: {surgery_day: Tuesday, trap_night: Monday}}
  - {asked: recovery_space, state: {traps: "5", cats: "8", colony_address: "Rosa's Laundromat", surgery_day: Tuesday, trap_night: Monday}, user: "My garage is heated and already covered in tarps", set: {recovery_space: "yes"}}
  - {system: "5 traps for 8 cats, trapping Monday, surgery Tuesday. Reserve?", state: {traps: "5", cats: "8", colony_address: "Rosa's Laundromat", surgery_day: Tuesday, trap_night: Monday, recovery_space: "yes"}, user: "Come to think of it only 4 will fit in my Corolla", set: {traps: "4"}}
  - {system: "4 traps. Reserve?", state: {traps: "4", cats: "8", colony_address: "Rosa's Laundromat", surgery_day: Tuesday, trap_night: Monday, recovery_space: "yes"}, user: "You got it", did: [affirm]}
  - {system: "Reserved.", user: "Alrighty. Sardines or fried chicken, what gets them in?", did: [ask_bait]}
  - {system: "Sardines work best.", user: "You people are saints", did: [thank]}
  - {user: "yes hello there are cats having kittens under my porch and i'm eighty four years old i can't be lifting cages somebody would have to come do it", set: {colony_address: my porch}, did: [request_volunteer]}
  - {system: "We'll send someone. What's the street address?", asked: colony_address, state: {colony_address: my porch}, user: "nineteen alder street", set: {colony_address: nineteen alder street}}
  - {asked: cats, state: {colony_address: nineteen alder street}, user: "well now let me go to the window"}
  - {asked: cats, state: {colony_address: nineteen alder street}, user: "three and there's a gray one with the top of his ear cut off now why would that be", set: {cats: three}, did: [ask_ear_tip]}
  - {system: "It means he's already fixed. When shall we trap?", asked: trap_night, state: {colony_address: nineteen alder street, cats: three}, user: "oh i'm always home it makes no difference", set: {trap_night: dontcare}}
  - {asked: recovery_space, state: {colony_address: nineteen alder street, cats: three, trap_night: dontcare}, user: "no dear", set: {recovery_space: "no"}}
  - {system: "A volunteer will call you tomorrow.", user: "all right then i'll hang up now", did: [goodbye]}
  - {user: "TNR for Dockside Storage. trap 3/10, clinic 3/11", set: {colony_address: Dockside Storage, trap_night: "3/10", surgery_day: "3/11"}}
  - {asked: cats, state: {colony_address: Dockside Storage, trap_night: "3/10", surgery_day: "3/11"}, user: "colony is 15, 6 left to do", set: {cats: "6"}}
  - {asked: traps, state: {colony_address: Dockside Storage, trap_night: "3/10", surgery_day: "3/11", cats: "6"}, user: "one per cat", take: {traps: "6"}}
  - {system: "6 traps for 6 cats, trapping 3/10, surgery 3/11. Reserve?", state: {colony_address: Dockside Storage, trap_night: "3/10", surgery_day: "3/11", cats: "6", traps: "6"}, user: "negative, cant transport to the vet till 3/12", set: {surgery_day: "3/12"}, did: [negate]}
  - {system: "Surgery 3/12. Reserve?", state: {colony_address: Dockside Storage, trap_night: "3/10", surgery_day: "3/12", cats: "6", traps: "6"}, user: "fine by me IF the site manager oks it. waiting on him"}
  - {system: "I'll hold them for two days.", user: "thx. bye", did: [thank, goodbye]}
---
task: Commission a painted portrait of a pet
slots:
  - {name: subjects, about: names of the animals to be in the picture, many: true, ask: "Who's going to be in it?"}
  - {name: medium, about: what it is done in, values: [pencil, pastel, watercolour, oil], ask: "Pencil, pastel, watercolour or oil?"}
  - {name: pose, about: how much of the animal is shown, values: [head only, full body], ask: "Head only or full body?"}
  - {name: buyer, about: person ordering, ask: "What's your name?"}
  - {name: recipient, about: person it is for, ask: "Who is it for?"}
  - {name: needed_by, about: date it has to arrive, type: date, ask: "When do you need it?"}
actions:
  - {name: ask_photo_tips, about: customer asks what sort of photo to send}
  - {name: request_preview, about: customer wants to see it before it is finished}
  - {name: add_frame, about: customer wants it framed}
turns:
  - {user: "It's a present for Moira Dunn from me, Alec Dunn. Her two cats, Salt and Pepper", set: {recipient: Moira Dunn, buyer: Alec Dunn}, add: {subjects: [Salt, Pepper]}}
  - {asked: medium, state: {recipient: Moira Dunn, buyer: Alec Dunn, subjects: [Salt, Pepper]}, user: "Thick paint on canvas like the old masters used", set: {medium: oil}}
  - {asked: pose, state: {recipient: Moira Dunn, buyer: Alec Dunn, subjects: [Salt, Pepper], medium: oil}, user: "Nose to tail", set: {pose: full body}}
  - {asked: needed_by, state: {recipient: Moira Dunn, buyer: Alec Dunn, subjects: [Salt, Pepper], medium: oil, pose: full body}, user: "Anniversary's 20 May so by 15 May. Ready to hang, with a nice gilt surround", set: {needed_by: 15 May}, did: [add_frame]}
  - {system: "Salt and Pepper in oil, framed, from Alec Dunn to Moira Dunn by 15 May. Order?", state: {recipient: Moira Dunn, buyer: Alec Dunn, subjects: [Salt, Pepper], medium: oil, pose: full body, needed_by: 15 May}, user: "She kept her own name, she'd kill me. Moira Lennox", set: {recipient: Moira Lennox}}
  - {system: "For Moira Lennox. Order?", state: {recipient: Moira Lennox, buyer: Alec Dunn, subjects: [Salt, Pepper], medium: oil, pose: full body, needed_by: 15 May}, user: "That's the very thing", did: [affirm]}
  - {system: "Ordered.", user: "Magic, thanks pal", did: [thank]}
  - {user: "i only have blurry pics of my horse, will they do? and id want a peek at the sketch before you colour it", did: [ask_photo_tips, request_preview]}
  - {system: "Send the sharpest, and yes, you'll see the sketch. Who's going to be in it?", asked: subjects, user: "Domino", add: {subjects: [Domino]}}
  - {asked: medium, state: {subjects: [Domino]}, user: "acrylic"}
  - {system: "I don't work in acrylic. Pencil, pastel, watercolour or oil?", asked: medium, state: {subjects: [Domino]}, user: "watercolor", set: {medium: watercolour}}
  - {asked: buyer, state: {subjects: [Domino], medium: watercolour}, user: "Jess Ferreira", set: {buyer: Jess Ferreira}}
  - {asked: recipient, state: {subjects: [Domino], medium: watercolour, buyer: Jess Ferreira}, user: "treating myself", take: {recipient: Jess Ferreira}}
  - {asked: needed_by, state: {subjects: [Domino], medium: watercolour, buyer: Jess Ferreira, recipient: Jess Ferreira}, user: "no deadline, take as long as u like", set: {needed_by: dontcare}}
  - {system: "Domino in watercolour is on order.", user: "yay. off to the stables, bye", did: [goodbye]}
  - {user: "Our office would like a pencil study of Rex and Tilly, just their faces, for Mr Okafor's retirement on 30 June.", set: {medium: pencil, pose: head only, recipient: Mr Okafor, needed_by: 30 June}, add: {subjects: [Rex, Tilly]}}
  - {asked: buyer, state: {medium: pencil, pose: head only, recipient: Mr Okafor, needed_by: 30 June, subjects: [Rex, Tilly]}, user: "Linda Shaw", set: {buyer: Linda Shaw}}
  - {system: "Rex and Tilly in pencil for Mr Okafor by 30 June. Order?", state: {medium: pencil, pose: head only, recipient: Mr Okafor, needed_by: 30 June, subjects: [Rex, Tilly], buyer: Linda Shaw}, user: "No, it transpires that Tilly is his daughter. Only the dog, please.", remove: {subjects: [Tilly]}, did: [negate]}
  - {system: "Rex alone. Order?", state: {medium: pencil, pose: head only, recipient: Mr Okafor, needed_by: 30 June, subjects: [Rex], buyer: Linda Shaw}, user: "That seems right. I must just count the collection money before committing."}
  - {system: "Of course. Order?", state: {medium: pencil, pose: head only, recipient: Mr Okafor, needed_by: 30 June, subjects: [Rex], buyer: Linda Shaw}, user: "We have enough. Please proceed, with our thanks.", did: [affirm, thank]}
---
task: Set up a vivarium for a pet reptile
slots:
  - {name: species, about: reptile, values: [bearded dragon, leopard gecko, crested gecko, corn snake, ball python, chameleon, blue-tongued skink, tortoise], ask: "Which reptile is it for?"}
  - {name: tank_length, about: enclosure length, ask: "How long is the enclosure?"}
  - {name: tank_height, about: enclosure height, ask: "How tall?"}
  - {name: warm_temp, about: temperature at the basking end, ask: "What's the warm end reading?"}
  - {name: cool_temp, about: temperature at the far end, ask: "And the cool end?"}
  - {name: uv_lamp, about: has an ultraviolet lamp, values: ["yes", "no"], ask: "Do you have a UV lamp?"}
goals:
  - {name: plan_setup, about: get a shopping list for a new enclosure}
  - {name: troubleshoot, about: find out why a reptile is not thriving}
actions:
  - {name: ask_feeding, about: ask what or how often to feed}
  - {name: speak_to_keeper, about: talk to a person in the shop}
turns:
  - {user: "my beardie just lies there all day and hes gone really dark", set: {species: bearded dragon}, did: [troubleshoot]}
  - {asked: warm_temp, state: {species: bearded dragon}, user: "70F in the shady corner, 88F under the bulb", set: {cool_temp: 70F, warm_temp: 88F}}
  - {asked: uv_lamp, state: {species: bearded dragon, cool_temp: 70F, warm_temp: 88F}, user: "only light in there is a normal household bulb", set: {uv_lamp: "no"}}
  - {asked: tank_length, state: {species: bearded dragon, cool_temp: 70F, warm_temp: 88F, uv_lamp: "no"}, user: "4ft", set: {tank_length: 4ft}}
  - {system: "A 4ft enclosure, 88F warm and 70F cool, with no UV. Is that right?", state: {species: bearded dragon, cool_temp: 70F, warm_temp: 88F, uv_lamp: "no", tank_length: 4ft}, user: "just put the probe right on his basking rock and its 92F", set: {warm_temp: 92F}}
  - {system: "92F warm. Is that right?", state: {species: bearded dragon, cool_temp: 70F, warm_temp: 92F, uv_lamp: "no", tank_length: 4ft}, user: "uh huh", did: [affirm]}
  - {system: "He needs more heat and a UV tube, and a vet if he doesn't perk up.", user: "ok. can i get an actual human to go over it w me", did: [speak_to_keeper]}
  - {system: "Sam will ring you shortly.", user: "thank u sm", did: [thank]}
  - {user: "My son is getting one of those lizards that change colour. What must we buy, and what does it eat?", set: {species: chameleon}, did: [plan_setup, ask_feeding]}
  - {system: "Live insects, mostly. How long is the enclosure?", asked: tank_length, state: {species: chameleon}, user: "It stands 120 cm high and is 60 cm along.", set: {tank_height: 120 cm, tank_length: 60 cm}}
  - {asked: uv_lamp, state: {species: chameleon, tank_height: 120 cm, tank_length: 60 cm}, user: "I shall go and rummage in the box."}
  - {asked: uv_lamp, state: {species: chameleon, tank_height: 120 cm, tank_length: 60 cm}, user: "Yes, there is one.", set: {uv_lamp: "yes"}}
  - {system: "A chameleon in 60 cm by 120 cm high, with UV. Is that right?", state: {species: chameleon, tank_height: 120 cm, tank_length: 60 cm, uv_lamp: "yes"}, user: "No, I included the legs of the stand. It's 90 cm.", set: {tank_height: 90 cm}, did: [negate]}
  - {system: "I've sent a list for 60 cm by 90 cm.", user: "Most helpful, thank you. Goodbye.", did: [thank, goodbye]}
  - {user: "kitting out a new viv from scratch, what do i need", did: [plan_setup]}
  - {asked: species, user: "iguana"}
  - {system: "We don't advise on iguanas. Which reptile is it for?", asked: species, user: "fine the leo gecko can have it", set: {species: leopard gecko}}
  - {asked: tank_length, state: {species: leopard gecko}, user: "36in x 18in tall", set: {tank_length: 36in, tank_height: 18in}}
  - {system: "A leopard gecko in 36in by 18in high. Is that right?", state: {species: leopard gecko, tank_length: 36in, tank_height: 18in}, user: "bang on", did: [affirm]}
  - {system: "I've sent your list.", user: "whats the capital of peru", did: [off_topic]}
---
task: Book a saddle fitter's visit
slots:
  - {name: horse, about: "the horse's name", ask: "What's the horse called?"}
  - {name: rider, about: "the rider's name", ask: "And the rider?"}
  - {name: discipline, about: type of saddle, values: [dressage, jumping, general purpose, endurance, western], ask: "What type of saddle?"}
  - {name: yard, about: where the horse is kept, ask: "Where's the horse kept?"}
  - {name: visit_date, about: day of the visit, ask: "Which day?"}
  - {name: spend_min, about: lower end of the budget}
  - {name: spend_max, about: upper end of the budget, ask: "What's your limit?"}
goals:
  - {name: buy_saddle, about: try saddles with a view to buying}
  - {name: check_fit, about: have an existing saddle checked or adjusted}
actions:
  - {name: part_exchange, about: offer an old saddle against the price}
  - {name: ask_callout_fee, about: ask what the visit costs}
turns:
  - {user: "Harvey needs a new saddle, I'm Lucy. Anywhere from £900 up to £1,500", set: {horse: Harvey, rider: Lucy, spend_min: "£900", spend_max: "£1,500"}, did: [buy_saddle]}
  - {asked: discipline, state: {horse: Harvey, rider: Lucy, spend_min: "£900", spend_max: "£1,500"}, user: "We do a bit of everything so an all-rounder", set: {discipline: general purpose}}
  - {asked: yard, state: {horse: Harvey, rider: Lucy, spend_min: "£900", spend_max: "£1,500", discipline: general purpose}, user: "Pear Tree Farm. Would you knock something off if I gave you his old one?", set: {yard: Pear Tree Farm}, did: [part_exchange]}
  - {system: "We'll value it on the day. Which day?", asked: visit_date, state: {horse: Harvey, rider: Lucy, spend_min: "£900", spend_max: "£1,500", discipline: general purpose, yard: Pear Tree Farm}, user: "The 18th", set: {visit_date: The 18th}}
  - {system: "Harvey and Lucy at Pear Tree Farm on the 18th, £900 to £1,500. Book?", state: {horse: Harvey, rider: Lucy, spend_min: "£900", spend_max: "£1,500", discipline: general purpose, yard: Pear Tree Farm, visit_date: The 18th}, user: "Bring cheaper ones too, down to £600", set: {spend_min: "£600"}}
  - {system: "£600 to £1,500. Book?", state: {horse: Harvey, rider: Lucy, spend_min: "£600", spend_max: "£1,500", discipline: general purpose, yard: Pear Tree Farm, visit_date: The 18th}, user: "Fab, yes", did: [affirm]}
  - {system: "Booked.", user: "Thanks heaps", did: [thank]}
  - {user: "my dressage saddle keeps sliding left and the mare's got white hairs coming under it", set: {discipline: dressage}, did: [check_fit]}
  - {asked: horse, state: {discipline: dressage}, user: "Bella", set: {horse: Bella}}
  - {asked: rider, state: {discipline: dressage, horse: Bella}, user: "Ruby", set: {rider: Ruby}}
  - {asked: yard, state: {discipline: dressage, horse: Bella, rider: Ruby}, user: "just left Oakhanger, shes at Stone Cross Livery now. what do you charge to come out", set: {yard: Stone Cross Livery}, did: [ask_callout_fee]}
  - {system: "£65. Which day?", asked: visit_date, state: {discipline: dressage, horse: Bella, rider: Ruby, yard: Stone Cross Livery}, user: "whenever youre next out this way", set: {visit_date: dontcare}}
  - {system: "Bella, ridden by Ruby, at Stone Cross Livery. Book?", state: {discipline: dressage, horse: Bella, rider: Ruby, yard: Stone Cross Livery, visit_date: dontcare}, user: "no, ive broken my wrist so Steph will be the one on board", set: {rider: Steph}, did: [negate]}
  - {system: "Ridden by Steph. Book?", state: {discipline: dressage, horse: Bella, rider: Steph, yard: Stone Cross Livery, visit_date: dontcare}, user: "yes pls. bye for now", did: [affirm, goodbye]}
  - {user: "Lookin to buy one with a horn, for roping. Wade rides, Duke carries.", set: {discipline: western, rider: Wade, horse: Duke}, did: [buy_saddle]}
  - {asked: spend_max, state: {discipline: western, rider: Wade, horse: Duke}, user: "Gotta ask the boss. Hold your horses"}
  - {asked: spend_max, state: {discipline: western, rider: Wade, horse: Duke}, user: "$2,500", set: {spend_max: "$2,500"}}
  - {asked: yard, state: {discipline: western, rider: Wade, horse: Duke, spend_max: "$2,500"}, user: "Broken Spur Ranch, Friday", set: {yard: Broken Spur Ranch, visit_date: Friday}}
  - {system: "Duke and Wade at Broken Spur Ranch on Friday. Book?", state: {discipline: western, rider: Wade, horse: Duke, spend_max: "$2,500", yard: Broken Spur Ranch, visit_date: Friday}, user: "Scratch Friday, we're branding. I'll get back to you with a day", clear: [visit_date]}
  - {system: "I'll wait to hear.", user: "Happy trails", did: [goodbye]}
---
task: Enter a cat show
slots:
  - {name: cat_name, about: name of the cat, ask: "What's your cat's name?"}
  - {name: section, about: show section, values: [Persian, Siamese, British Shorthair, Maine Coon, Bengal, Ragdoll, Sphynx, Burmese, Abyssinian, household pet], ask: "Which section?"}
  - {name: status, about: class by age and neutering, values: [kitten, adult, neuter], ask: "Kitten, adult or neuter?"}
  - {name: birth_date, about: when the cat was born, type: date, ask: "Date of birth?"}
  - {name: last_jab, about: when it was last vaccinated, type: date, ask: "When was the last vaccination?"}
  - {name: pen, about: pen size, values: [single, double], ask: "A single or a double pen?"}
actions:
  - {name: ask_judges, about: exhibitor asks who is judging}
  - {name: order_catalogue, about: exhibitor wants the printed list of entries}
  - {name: ask_vetting_in, about: exhibitor asks about the health check at the door}
turns:
  - {user: "I wish to enter Moonspun Caspian, Maine Coon, boosted 4 January, born 9 May 2021.", set: {cat_name: Moonspun Caspian, section: Maine Coon, last_jab: 4 January, birth_date: 9 May 2021}}
  - {asked: status, state: {cat_name: Moonspun Caspian, section: Maine Coon, last_jab: 4 January, birth_date: 9 May 2021}, user: "He had his little operation last year.", set: {status: neuter}}
  - {asked: pen, state: {cat_name: Moonspun Caspian, section: Maine Coon, last_jab: 4 January, birth_date: 9 May 2021, status: neuter}, user: "He is eleven kilos and requires all the room you have.", set: {pen: double}}
  - {system: "Moonspun Caspian, Maine Coon neuter, born 9 May 2021, vaccinated 4 January. Enter?", state: {cat_name: Moonspun Caspian, section: Maine Coon, last_jab: 4 January, birth_date: 9 May 2021, status: neuter, pen: double}, user: "Only if it isn't that Pemberton woman handling the longhairs again. Is it?", did: [ask_judges]}
  - {system: "It's Mr Sandhu. Enter?", state: {cat_name: Moonspun Caspian, section: Maine Coon, last_jab: 4 January, birth_date: 9 May 2021, status: neuter, pen: double}, user: "I see the vet's stamp actually reads 14 January.", set: {last_jab: 14 January}}
  - {system: "Vaccinated 14 January. Enter?", state: {cat_name: Moonspun Caspian, section: Maine Coon, last_jab: 14 January, birth_date: 9 May 2021, status: neuter, pen: double}, user: "You may.", did: [affirm]}
  - {system: "Entered.", user: "That will be all. Good morning.", did: [goodbye]}
  - {user: "can normal moggies enter?? mine came from a skip but hes gorgeous", set: {section: household pet}}
  - {system: "They can! What's your cat's name?", asked: cat_name, state: {section: household pet}, user: "Sir Beans", set: {cat_name: Sir Beans}}
  - {asked: status, state: {section: household pet, cat_name: Sir Beans}, user: "kiten", set: {status: kitten}}
  - {asked: birth_date, state: {section: household pet, cat_name: Sir Beans, status: kitten}, user: "no idea exactly. he had his injections 2 sept tho", set: {last_jab: 2 sept}}
  - {system: "An estimate is fine. Date of birth?", asked: birth_date, state: {section: household pet, cat_name: Sir Beans, status: kitten, last_jab: 2 sept}, user: "1 june", set: {birth_date: 1 june}}
  - {asked: pen, state: {section: household pet, cat_name: Sir Beans, status: kitten, last_jab: 2 sept, birth_date: 1 june}, user: "either tbh. what does the vet look at when we arrive? n i want the booklet w his name in", set: {pen: dontcare}, did: [ask_vetting_in, order_catalogue]}
  - {system: "Ears, eyes and fleas. Sir Beans, household pet kitten, with a catalogue. Enter?", state: {section: household pet, cat_name: Sir Beans, status: kitten, last_jab: 2 sept, birth_date: 1 june, pen: dontcare}, user: "obviously yes", did: [affirm]}
  - {system: "Entered.", user: "he says thank u", did: [thank]}
  - {user: "Entry for Nefertiti, the hairless breed, entire female adult, single pen", set: {cat_name: Nefertiti, section: Sphynx, status: adult, pen: single}}
  - {asked: birth_date, state: {cat_name: Nefertiti, section: Sphynx, status: adult, pen: single}, user: "She is sitting on the folder, one moment"}
  - {asked: birth_date, state: {cat_name: Nefertiti, section: Sphynx, status: adult, pen: single}, user: "12/03/2022, and vaccine 20/02/2025", set: {birth_date: "12/03/2022", last_jab: "20/02/2025"}}
  - {system: "Nefertiti, Sphynx adult, born 12/03/2022, vaccinated 20/02/2025. Enter?", state: {cat_name: Nefertiti, section: Sphynx, status: adult, pen: single, birth_date: "12/03/2022", last_jab: "20/02/2025"}, user: "No, she is one year younger, 12/03/2023", set: {birth_date: "12/03/2023"}, did: [negate]}
  - {system: "Corrected and entered.", user: "Obrigada, thanks, until the show", did: [thank, goodbye]}
---
task: Have a dog assessed as a care home visiting dog
slots:
  - {name: dog_name, about: "The dog's name", ask: "What's your dog called?"}
  - {name: dog_age, about: "How old the dog is", type: duration, ask: "How old is the dog?"}
  - {name: time_owned, about: "How long the dog has lived with the volunteer", type: duration, ask: "How long have you had the dog?"}
  - {name: setting, about: "Where they would like to visit", values: [care home, school, hospice, prison], ask: "Where would you like to visit?"}
  - {name: jumps_up, about: "Whether the dog jumps up at people", values: ["yes", "no"], ask: "Does the dog jump up?"}
  - {name: referee, about: "Someone who can vouch for the volunteer", ask: "Who can give you a reference?"}
actions:
  - {name: ask_test, about: "The volunteer asks what happens in the assessment"}
  - {name: ask_commitment, about: "The volunteer asks how often they must visit"}
turns:
  - {user: "We've had Maisie for 2 years, she's a rescue, 7 years old and soft as butter", set: {dog_name: Maisie, time_owned: 2 years, dog_age: 7 years}}
  - {asked: setting, state: {dog_name: Maisie, time_owned: 2 years, dog_age: 7 years}, user: "I'd love the kiddies to read to her in their classroom", set: {setting: school}}
  - {asked: jumps_up, state: {dog_name: Maisie, time_owned: 2 years, dog_age: 7 years, setting: school}, user: "All four paws stay on the floor, always", set: {jumps_up: "no"}}
  - {asked: referee, state: {dog_name: Maisie, time_owned: 2 years, dog_age: 7 years, setting: school, jumps_up: "no"}, user: "Rev Alan Tate", set: {referee: Rev Alan Tate}}
  - {system: "Maisie, aged 7 years, with you for 2 years, for schools. Send it to an assessor?", state: {dog_name: Maisie, time_owned: 2 years, dog_age: 7 years, setting: school, jumps_up: "no", referee: Rev Alan Tate}, user: "Hubby says it's 3 years since we brought her home. Doesn't time fly", set: {time_owned: 3 years}}
  - {system: "With you for 3 years. Send it?", state: {dog_name: Maisie, time_owned: 3 years, dog_age: 7 years, setting: school, jumps_up: "no", referee: Rev Alan Tate}, user: "Yes love", did: [affirm]}
  - {system: "Sent.", user: "Smashing. What will they make her do on the day?", did: [ask_test]}
  - {system: "Walk calmly, be stroked and ignore a dropped tray.", user: "She'll sail through. Ta ever so, ta-ta", did: [thank, goodbye]}
  - {user: "is this an every week thing or can it be less? and hows the dog get tested", did: [ask_commitment, ask_test]}
  - {system: "Fortnightly is fine, and the test is half an hour of handling. What's your dog called?", asked: dog_name, user: "Tank", set: {dog_name: Tank}}
  - {asked: dog_age, state: {dog_name: Tank}, user: "18 months", set: {dog_age: 18 months}}
  - {asked: time_owned, state: {dog_name: Tank, dog_age: 18 months}, user: "his whole life, he was born in my kitchen", take: {time_owned: 18 months}}
  - {asked: jumps_up, state: {dog_name: Tank, dog_age: 18 months, time_owned: 18 months}, user: "he flattened the postman tuesday trying to lick his face", set: {jumps_up: "yes"}}
  - {system: "He may need some training first. Shall I send it to an assessor anyway?", state: {dog_name: Tank, dog_age: 18 months, time_owned: 18 months, jumps_up: "yes"}, user: "nah best not", did: [negate]}
  - {system: "Do come back when he's calmer.", user: "see you in ten years then", did: [goodbye]}
  - {user: "Applying with Kofi, greyhound, aged nine, mine for five years. Dr Amin will vouch for me.", set: {dog_name: Kofi, dog_age: nine, time_owned: five years, referee: Dr Amin}}
  - {asked: setting, state: {dog_name: Kofi, dog_age: nine, time_owned: five years, referee: Dr Amin}, user: "Not a prison. Beyond that, give me a moment to think."}
  - {asked: setting, state: {dog_name: Kofi, dog_age: nine, time_owned: five years, referee: Dr Amin}, user: "With people at the end of their lives, in palliative care.", set: {setting: hospice}}
  - {system: "Kofi, aged nine, with you for five years, for hospices. Send it to an assessor?", state: {dog_name: Kofi, dog_age: nine, time_owned: five years, referee: Dr Amin, setting: hospice}, user: "No, he had a birthday last week, so ten.", set: {dog_age: ten}, did: [negate]}
  - {system: "Corrected and sent.", user: "I'm obliged to you.", did: [thank]}
---
task: Bring a dog to a sheepdog training day
slots:
  - {name: dog, about: dog, ask: "Dog's name?"}
  - {name: stage, about: how far on the dog is, values: [never seen sheep, started, trialling], ask: "How far on is the dog?"}
  - {name: handlers, about: people working a dog, type: integer, ask: "How many handling?"}
  - {name: spectators, about: people watching, type: integer, ask: "Anyone coming to watch?"}
  - {name: day, about: date, type: date, ask: "Which day?"}
  - {name: faults, about: things to work on, many: true, ask: "What do you want to work on?"}
actions:
  - {name: buy_whistle, about: wants to buy a whistle}
  - {name: ask_breeds, about: asks which breeds are accepted}
  - {name: ask_pups_for_sale, about: asks whether the farm has dogs to sell}
turns:
  - {user: "Kia ora, bringing Fly on 6 April. She's run in two nursery trials already", set: {dog: Fly, day: 6 April, stage: trialling}}
  - {asked: handlers, state: {dog: Fly, day: 6 April, stage: trialling}, user: "three leaning on the gate, one in the paddock with her", set: {spectators: three, handlers: one}}
  - {asked: faults, state: {dog: Fly, day: 6 April, stage: trialling, spectators: three, handlers: one}, user: "Her outrun's sweet as. It's shedding and penning", add: {faults: [shedding, penning]}}
  - {system: "Fly on 6 April, one handling and three watching, for shedding and penning. Book?", state: {dog: Fly, day: 6 April, stage: trialling, spectators: three, handlers: one, faults: [shedding, penning]}, user: "The boy's got rugby so only two looking on", set: {spectators: two}}
  - {system: "Two watching. Book?", state: {dog: Fly, day: 6 April, stage: trialling, spectators: two, handlers: one, faults: [shedding, penning]}, user: "Good as gold", did: [affirm]}
  - {system: "Booked.", user: "Choice. Got any young ones going at the moment? Could do with a second", did: [ask_pups_for_sale]}
  - {system: "There's a litter due in May.", user: "Chur, hooroo", did: [thank, goodbye]}
  - {user: "We live in a flat and our corgi herds the children. Is it collies only?", did: [ask_breeds]}
  - {system: "Any herding breed is welcome. Dog's name?", asked: dog, user: "Crumpet", set: {dog: Crumpet}}
  - {asked: stage, state: {dog: Crumpet}, user: "The nearest he's been to livestock is a wool rug", set: {stage: never seen sheep}}
  - {asked: handlers, state: {dog: Crumpet, stage: never seen sheep}, user: "2", set: {handlers: "2"}}
  - {asked: spectators, state: {dog: Crumpet, stage: never seen sheep, handlers: "2"}, user: "4", set: {spectators: "4"}}
  - {asked: day, state: {dog: Crumpet, stage: never seen sheep, handlers: "2", spectators: "4"}, user: "Just pulling up the family calendar"}
  - {asked: day, state: {dog: Crumpet, stage: never seen sheep, handlers: "2", spectators: "4"}, user: "May 11. And put aside one of those little flat things shepherds blow", set: {day: May 11}, did: [buy_whistle]}
  - {system: "Crumpet on May 11, 2 handling and 4 watching, plus a whistle. Book?", state: {dog: Crumpet, stage: never seen sheep, handlers: "2", spectators: "4", day: May 11}, user: "No, our eldest wants a turn too. 3 doing it and 3 not", set: {handlers: "3", spectators: "3"}, did: [negate]}
  - {system: "Booked for 3 and 3.", user: "Can't wait, thanks!", did: [thank]}
  - {user: "Moss. started. gripping and lying down. any day", set: {dog: Moss, stage: started, day: dontcare}, add: {faults: [gripping, lying down]}}
  - {system: "Moss on the next free day, for gripping and lying down. Book?", state: {dog: Moss, stage: started, day: dontcare, faults: [gripping, lying down]}, user: "never mind the gripping, do flanks", remove: {faults: [gripping]}, add: {faults: [flanks]}}
  - {system: "Lying down and flanks. Book?", state: {dog: Moss, stage: started, day: dontcare, faults: [lying down, flanks]}, user: "happen. depends how lambing goes"}
  - {system: "Let me know.", user: "will do. so long", did: [goodbye]}
