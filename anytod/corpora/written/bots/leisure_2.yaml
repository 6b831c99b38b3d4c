task: Offer to foster animals for a rescue shelter
slots:
  - {name: animal, about: what the user could take in, values: [kittens, adult cat, puppies, adult dog, rabbits, guinea pigs], ask: "What could you take in?"}
  - {name: free_from, about: first day the user can have an animal, type: date, ask: "From when?"}
  - {name: free_until, about: last day the user can have an animal, type: date, ask: "Until when?"}
  - {name: own_cats, about: cats already living in the home, type: integer, ask: "How many cats of your own?"}
  - {name: own_dogs, about: dogs already living in the home, type: integer, ask: "And dogs?"}
  - {name: spare_room, about: whether there is a separate room for the animal, values: ["yes", "no"], ask: "Do you have a room you can close off?"}
goals:
  - {name: offer_foster, about: user wants to become a foster carer}
  - {name: return_animal, about: user needs to bring a foster animal back early}
  - {name: adopt_foster, about: user wants to adopt the animal in their care}
actions:
  - {name: ask_costs, about: user asks who pays for food and treatment}
turns:
  - {user: "hiii I'd love to foster!! im home from June 10 all the way to August 25", set: {free_from: June 10, free_until: August 25}, did: [offer_foster]}
  - {asked: animal, state: {free_from: June 10, free_until: August 25}, user: "the tiny baby cats that need bottles omg", set: {animal: kittens}}
  - {asked: own_cats, state: {free_from: June 10, free_until: August 25, animal: kittens}, user: "we have 1 dog and 2 cats", set: {own_dogs: "1", own_cats: "2"}}
  - {asked: spare_room, state: {free_from: June 10, free_until: August 25, animal: kittens, own_dogs: "1", own_cats: "2"}, user: "my brother moved out so his is just sitting empty", set: {spare_room: "yes"}}
  - {system: "Kittens, June 10 to August 25, in a home with 2 cats and 1 dog. Send the application?", state: {free_from: June 10, free_until: August 25, animal: kittens, own_dogs: "1", own_cats: "2", spare_room: "yes"}, user: "wait classes start earlier than i thought, id have to stop August 18", set: {free_until: August 18}}
  - {system: "Until August 18. Send it?", state: {free_from: June 10, free_until: August 18, animal: kittens, own_dogs: "1", own_cats: "2", spare_room: "yes"}, user: "yesss", did: [affirm]}
  - {system: "Sent.", user: "cool cool. is the formula and stuff on me? im kinda broke", did: [ask_costs]}
  - {system: "We supply everything.", user: "tysm", did: [thank]}
  - {user: "We have had your lurcher for six weeks now and frankly none of us can bear to part with him.", set: {animal: adult dog}, did: [adopt_foster]}
  - {system: "Wonderful. How many cats of your own?", asked: own_cats, state: {animal: adult dog}, user: "Just one.", set: {own_cats: one}}
  - {asked: own_dogs, state: {animal: adult dog, own_cats: one}, user: "Two. It was three until the spring.", set: {own_dogs: Two}}
  - {system: "Shall I start the adoption papers?", state: {animal: adult dog, own_cats: one, own_dogs: Two}, user: "Without a moment's hesitation.", did: [affirm]}
  - {system: "They'll be with you tomorrow.", user: "I must dash, he has got hold of a cushion.", did: [goodbye]}
  - {user: "landlord found out about the bunnies, they cant stay past friday", set: {animal: rabbits, free_until: friday}, did: [return_animal]}
  - {system: "I'm sorry. Shall I book them back in on Friday?", state: {animal: rabbits, free_until: friday}, user: "nah im at work then, do thursday", set: {free_until: thursday}, did: [negate]}
  - {system: "They're booked back in for Thursday.", state: {animal: rabbits, free_until: thursday}, user: "ok. moving to a pet friendly place tho so sign me up to foster again from 1 nov", set: {free_from: 1 nov}, did: [offer_foster]}
  - {asked: animal, state: {free_from: 1 nov}, user: "got any ferrets"}
  - {system: "We don't take ferrets. What could you take in?", asked: animal, state: {free_from: 1 nov}, user: "whoever needs it most then", set: {animal: dontcare}}
  - {asked: spare_room, state: {free_from: 1 nov, animal: dontcare}, user: "no", set: {spare_room: "no"}}
  - {asked: free_until, state: {free_from: 1 nov, animal: dontcare, spare_room: "no"}, user: "hmm gimme a sec ill dig the lease out"}
---
task: Report a missing or found pet to a neighbourhood register
slots:
  - {name: species, about: kind of animal, values: [dog, cat, rabbit, tortoise, parrot, ferret], ask: "What kind of animal?"}
  - {name: pet_name, about: name the animal answers to, ask: "What's the pet's name?"}
  - {name: reporter, about: name of the person reporting, ask: "And your name?"}
  - {name: home_street, about: street where the person reporting lives, ask: "Which street do you live on?"}
  - {name: seen_at, about: place the animal was last seen or was picked up, ask: "Where was it last seen?"}
  - {name: chipped, about: has a microchip, values: ["yes", "no"], ask: "Is it microchipped?"}
  - {name: phone, about: number to ring with news, type: phone, ask: "What number should people ring?"}
goals:
  - {name: report_lost, about: their own pet is missing}
  - {name: report_found, about: they have come across a stray}
  - {name: close_report, about: the pet is home and the notice can come down}
actions:
  - {name: make_poster, about: wants a printable poster}
  - {name: ask_sightings, about: asks whether anyone has reported seeing the animal}
turns:
  - {user: "please help my spaniel slipped her lead at Cowley Marsh and hasnt come back, we live miles off on Ash Grove", set: {species: dog, seen_at: Cowley Marsh, home_street: Ash Grove}, did: [report_lost]}
  - {asked: pet_name, state: {species: dog, seen_at: Cowley Marsh, home_street: Ash Grove}, user: "im Rosie shes Molly", set: {reporter: Rosie, pet_name: Molly}}
  - {asked: chipped, state: {species: dog, seen_at: Cowley Marsh, home_street: Ash Grove, reporter: Rosie, pet_name: Molly}, user: "the breeder had it put in at 8 weeks", set: {chipped: "yes"}}
  - {asked: phone, state: {species: dog, seen_at: Cowley Marsh, home_street: Ash Grove, reporter: Rosie, pet_name: Molly, chipped: "yes"}, user: "07700 900461 has anyone rung in about her yet", set: {phone: "07700 900461"}, did: [ask_sightings]}
  - {system: "Nothing yet. Molly, a dog from Ash Grove, last seen at Cowley Marsh. Post the alert?", state: {species: dog, seen_at: Cowley Marsh, home_street: Ash Grove, reporter: Rosie, pet_name: Molly, chipped: "yes", phone: "07700 900461"}, user: "my husband just spotted her running through Florence Park, put that instead", set: {seen_at: Florence Park}}
  - {system: "Florence Park. Post the alert?", state: {species: dog, seen_at: Florence Park, home_street: Ash Grove, reporter: Rosie, pet_name: Molly, chipped: "yes", phone: "07700 900461"}, user: "yes go go. and i need something to tape to lampposts", did: [affirm, make_poster]}
  - {system: "The alert is out and your poster is attached.", user: "going back out to look, bye", did: [goodbye]}
  - {user: "Good evening. There is a tortoise eating my lettuces, and I do not own a tortoise.", set: {species: tortoise}, did: [report_found]}
  - {asked: reporter, state: {species: tortoise}, user: "Edwin Marsh", set: {reporter: Edwin Marsh}}
  - {asked: home_street, state: {species: tortoise, reporter: Edwin Marsh}, user: "Glebe Close", set: {home_street: Glebe Close}}
  - {asked: seen_at, state: {species: tortoise, reporter: Edwin Marsh, home_street: Glebe Close}, user: "At the very same address.", take: {seen_at: Glebe Close}}
  - {asked: chipped, state: {species: tortoise, reporter: Edwin Marsh, home_street: Glebe Close, seen_at: Glebe Close}, user: "I haven't the faintest idea how one would tell."}
  - {asked: phone, state: {species: tortoise, reporter: Edwin Marsh, home_street: Glebe Close, seen_at: Glebe Close}, user: "01632 960774", set: {phone: "01632 960774"}}
  - {system: "A tortoise found in Glebe Close; ring Edwin Marsh on 01632 960774. Post it?", state: {species: tortoise, reporter: Edwin Marsh, home_street: Glebe Close, seen_at: Glebe Close, phone: "01632 960774"}, user: "On second thoughts, remove my number. One gets such odd calls.", clear: [phone]}
  - {system: "Number removed. Post it?", state: {species: tortoise, reporter: Edwin Marsh, home_street: Glebe Close, seen_at: Glebe Close}, user: "If you would be so good.", did: [affirm]}
  - {system: "Posted.", user: "I am indebted to you.", did: [thank]}
  - {user: "lol so Biscuit just strolled in thru the cat flap like nothing happened, call off the search", set: {pet_name: Biscuit, species: cat}, did: [close_report]}
  - {asked: reporter, state: {pet_name: Biscuit, species: cat}, user: "Tom Achebe, Mill Road. he'd gone missing from Dock Street", set: {reporter: Tom Achebe, home_street: Mill Road, seen_at: Dock Street}}
  - {system: "Close the report on Biscuit, filed by Tom Achebe of Mill Road?", state: {pet_name: Biscuit, species: cat, reporter: Tom Achebe, home_street: Mill Road, seen_at: Dock Street}, user: "ah no it'll be under my gf, Sara Quinn", set: {reporter: Sara Quinn}, did: [negate]}
  - {system: "I've found it and closed it.", user: "ur a star, ciao", did: [thank, goodbye]}
---
task: Transfer a pet's microchip record to a new keeper
slots:
  - {name: chip, about: microchip number, ask: "What's the chip number?"}
  - {name: old_keeper, about: person now on the record, ask: "Who is the registered keeper at present?"}
  - {name: new_keeper, about: person taking the animal on, ask: "Who is the new keeper?"}
  - {name: old_email, about: email of the outgoing keeper, type: email, ask: "What's the previous keeper's email?"}
  - {name: new_email, about: email of the incoming keeper, type: email, ask: "And the new keeper's email?"}
  - {name: how_acquired, about: how the animal changed hands, values: [bought, gift, rescue, inherited], ask: "How did the animal change hands?"}
actions:
  - {name: ask_fee, about: Asks what the transfer costs.}
  - {name: request_certificate, about: Wants written proof of registration.}
  - {name: dispute, about: Says that a transfer was made without their consent.}
turns:
  - {user: "I need the cat's chip put in my name, Helen Voss. It's still under my late aunt, Marjorie Voss.", set: {new_keeper: Helen Voss, old_keeper: Marjorie Voss}}
  - {asked: chip, state: {new_keeper: Helen Voss, old_keeper: Marjorie Voss}, user: "It'll be in her papers somewhere, bear with me"}
  - {asked: chip, state: {new_keeper: Helen Voss, old_keeper: Marjorie Voss}, user: "900164001837254", set: {chip: "900164001837254"}}
  - {asked: old_email, state: {new_keeper: Helen Voss, old_keeper: Marjorie Voss, chip: "900164001837254"}, user: "She never had one. Mine is hvoss@example.com", set: {new_email: hvoss@example.com}}
  - {asked: how_acquired, state: {new_keeper: Helen Voss, old_keeper: Marjorie Voss, chip: "900164001837254", new_email: hvoss@example.com}, user: "He was left to me in the will", set: {how_acquired: inherited}}
  - {system: "From Marjorie Voss to Helen Voss, inherited. Submit the transfer?", state: {new_keeper: Helen Voss, old_keeper: Marjorie Voss, chip: "900164001837254", new_email: hvoss@example.com, how_acquired: inherited}, user: "She'd have used her married name, come to think of it. Marjorie Denholm.", set: {old_keeper: Marjorie Denholm}}
  - {system: "From Marjorie Denholm. Submit?", state: {new_keeper: Helen Voss, old_keeper: Marjorie Denholm, chip: "900164001837254", new_email: hvoss@example.com, how_acquired: inherited}, user: "Yes, that's right. Thank you.", did: [affirm, thank]}
  - {user: "sold a pup, chip 953010004471190, goin to Liam Doyle from meself Aoife Brady", set: {how_acquired: bought, chip: "953010004471190", new_keeper: Liam Doyle, old_keeper: Aoife Brady}}
  - {asked: old_email, state: {how_acquired: bought, chip: "953010004471190", new_keeper: Liam Doyle, old_keeper: Aoife Brady}, user: "his is ld88@example.com mines setters@example.com", set: {new_email: ld88@example.com, old_email: setters@example.com}}
  - {system: "From Aoife Brady (setters@example.com) to Liam Doyle (ld88@example.com). Submit?", state: {how_acquired: bought, chip: "953010004471190", new_keeper: Liam Doyle, old_keeper: Aoife Brady, new_email: ld88@example.com, old_email: setters@example.com}, user: "no yer man says use doylel@example.com", set: {new_email: doylel@example.com}, did: [negate]}
  - {system: "Changed. Submit?", state: {how_acquired: bought, chip: "953010004471190", new_keeper: Liam Doyle, old_keeper: Aoife Brady, new_email: doylel@example.com, old_email: setters@example.com}, user: "whats the damage first, and will he get a bit of paper sayin shes his? he wants one", did: [ask_fee, request_certificate]}
  - {system: "It's 12 euro, certificate included. Submit?", state: {how_acquired: bought, chip: "953010004471190", new_keeper: Liam Doyle, old_keeper: Aoife Brady, new_email: doylel@example.com, old_email: setters@example.com}, user: "ah go on so", did: [affirm]}
  - {system: "Submitted.", user: "thanks a million", did: [thank]}
  - {user: "Why does my dog show as belonging to Craig Nunn? I never signed anything!", set: {new_keeper: Craig Nunn}, did: [dispute]}
  - {system: "I'll open a dispute. What's the chip number?", asked: chip, state: {new_keeper: Craig Nunn}, user: "Your letter ref is 55102 and the chip is 826098100552317", set: {chip: "826098100552317"}}
  - {system: "Whose name was on the record before?", asked: old_keeper, state: {new_keeper: Craig Nunn, chip: "826098100552317"}, user: "Dana Whitlock", set: {old_keeper: Dana Whitlock}}
  - {asked: old_email, state: {new_keeper: Craig Nunn, chip: "826098100552317", old_keeper: Dana Whitlock}, user: "dana.w@example.com", set: {old_email: dana.w@example.com}}
  - {asked: how_acquired, state: {new_keeper: Craig Nunn, chip: "826098100552317", old_keeper: Dana Whitlock, old_email: dana.w@example.com}, user: "It was not a gift, whatever he's told you."}
  - {system: "The record is frozen while we look into it.", user: "Good. I want something in writing that shows he's registered to me.", did: [request_certificate]}
  - {system: "We'll send that once the dispute is settled.", user: "We'll leave it there for today.", did: [goodbye]}
---
task: Enquire about keeping a horse at a livery yard
slots:
  - {name: package, about: "level of care, from the owner doing everything to the yard doing everything", values: [DIY, part, full, grass], ask: "DIY, part, full or grass livery?"}
  - {name: horse_height, about: how tall the horse is, ask: "How big is the horse?"}
  - {name: horse_age, about: how old the horse is, ask: "How old?"}
  - {name: sex, about: sex of the horse, values: [mare, gelding, stallion], ask: "Mare, gelding or stallion?"}
  - {name: viewing, about: day the owner comes to look round, ask: "When would you like to see the yard?"}
  - {name: move_in, about: day the horse would arrive, ask: "When would the horse move?"}
  - {name: budget, about: most the owner will pay}
actions:
  - {name: ask_turnout, about: the user asks how much time horses spend in the field}
  - {name: ask_facilities, about: "the user asks about the arena, walker or other facilities"}
  - {name: arrange_transport, about: the user needs the horse fetched}
turns:
  - {user: "Looking for a box for my 16.2hh TB gelding, rising 9", set: {horse_height: 16.2hh, sex: gelding, horse_age: rising 9}}
  - {asked: package, state: {horse_height: 16.2hh, sex: gelding, horse_age: rising 9}, user: "I'm in town all week so I'd need you to do absolutely everything", set: {package: full}}
  - {asked: viewing, state: {horse_height: 16.2hh, sex: gelding, horse_age: rising 9, package: full}, user: "He has to be out of his current place on 1 March so could I pop over on 10 Feb", set: {move_in: 1 March, viewing: 10 Feb}}
  - {system: "Full livery from 1 March, with a viewing on 10 Feb. Shall I put that in the diary?", state: {horse_height: 16.2hh, sex: gelding, horse_age: rising 9, package: full, move_in: 1 March, viewing: 10 Feb}, user: "Only if the school is floodlit. Is it?", did: [ask_facilities]}
  - {system: "It is. Shall I put that in the diary?", state: {horse_height: 16.2hh, sex: gelding, horse_age: rising 9, package: full, move_in: 1 March, viewing: 10 Feb}, user: "Oh, bother, I'm hunting on the 10th. 11 Feb.", set: {viewing: 11 Feb}}
  - {system: "Viewing on 11 Feb. All right?", state: {horse_height: 16.2hh, sex: gelding, horse_age: rising 9, package: full, move_in: 1 March, viewing: 11 Feb}, user: "Super, yes", did: [affirm]}
  - {system: "See you then.", user: "Toodle-pip", did: [goodbye]}
  - {user: "hi do u have any spaces, cant go over £140 a month", set: {budget: "£140 a month"}}
  - {asked: package, state: {budget: "£140 a month"}, user: "diy", set: {package: DIY}}
  - {asked: horse_height, state: {budget: "£140 a month", package: DIY}, user: "shes 14 years old and 13 hands", set: {horse_age: 14 years, horse_height: 13 hands, sex: mare}}
  - {asked: viewing, state: {budget: "£140 a month", package: DIY, horse_age: 14 years, horse_height: 13 hands, sex: mare}, user: "tomoz", set: {viewing: tomoz}}
  - {asked: move_in, state: {budget: "£140 a month", package: DIY, horse_age: 14 years, horse_height: 13 hands, sex: mare, viewing: tomoz}, user: "the 20th but i havent got a trailer so no idea how she'd get to u", set: {move_in: the 20th}, did: [arrange_transport]}
  - {system: "We can fetch her. DIY from the 20th, viewing tomorrow. Shall I put that in the diary?", state: {budget: "£140 a month", package: DIY, horse_age: 14 years, horse_height: 13 hands, sex: mare, viewing: tomoz, move_in: the 20th}, user: "yh defo thank u xx", did: [affirm, thank]}
  - {user: "Do your horses get out every day in winter, and is there a solarium?", did: [ask_turnout, ask_facilities]}
  - {system: "Daily turnout all year, but no solarium. DIY, part, full or grass livery?", asked: package, user: "He's retired and lives out all year, never sees a stable", set: {package: grass}}
  - {asked: horse_age, state: {package: grass}, user: "24", set: {horse_age: "24"}}
  - {asked: horse_height, state: {package: grass, horse_age: "24"}, user: "I'd have to look at his passport, wait a tick"}
  - {asked: move_in, state: {package: grass, horse_age: "24"}, user: "April 6th", set: {move_in: April 6th}}
  - {system: "Grass livery from April 6th for a 24-year-old. Is that right?", state: {package: grass, horse_age: "24", move_in: April 6th}, user: "No, found the passport and he's 26. And 15.1.", set: {horse_age: "26", horse_height: "15.1"}, did: [negate]}
  - {system: "Updated. We'll hold a place.", state: {package: grass, horse_age: "26", horse_height: "15.1", move_in: April 6th}, user: "That's a weight off, good of you", did: [thank]}
---
task: Reserve ex-commercial hens on a rehoming day
slots:
  - {name: hens_wanted, about: "Hens to adopt", type: integer, ask: "How many hens would you like?"}
  - {name: hens_kept, about: "Hens already in the flock", type: integer, ask: "How many do you keep now?"}
  - {name: site, about: "Collection point", values: [Devon, Somerset, Kent, Essex, Norfolk, Shropshire, Cheshire, Yorkshire, Cumbria, Fife, Powys], ask: "Which collection point?"}
  - {name: housing, about: "How the hens will live", values: [free range, enclosed run], ask: "Free range or an enclosed run?"}
  - {name: donation, about: "Donation", type: money, ask: "What would you like to donate?"}
actions:
  - {name: ask_laying, about: "Asks whether the hens still produce eggs"}
  - {name: ask_carrier, about: "Asks what to transport them in"}
  - {name: cancel_reservation, about: "No longer wants the hens"}
turns:
  - {user: "We've got 3 old girls and would love 4 more to keep them company", set: {hens_kept: "3", hens_wanted: "4"}}
  - {asked: site, state: {hens_kept: "3", hens_wanted: "4"}, user: "whichever is your Scottish one", set: {site: Fife}}
  - {asked: housing, state: {hens_kept: "3", hens_wanted: "4", site: Fife}, user: "They get the whole orchard to wander from dawn till dusk", set: {housing: free range}}
  - {asked: donation, state: {hens_kept: "3", hens_wanted: "4", site: Fife, housing: free range}, user: "£30. Will a cardboard box do for getting them home?", set: {donation: "£30"}, did: [ask_carrier]}
  - {system: "Yes, with air holes. 4 hens to join your 3, from Fife, £30. Reserve them?", state: {hens_kept: "3", hens_wanted: "4", site: Fife, housing: free range, donation: "£30"}, user: "Och, there's room in the coop, make it 6", set: {hens_wanted: "6"}}
  - {system: "6 hens. Reserve them?", state: {hens_kept: "3", hens_wanted: "6", site: Fife, housing: free range, donation: "£30"}, user: "Aye, do", did: [affirm]}
  - {system: "Reserved.", user: "Cheerio the now", did: [goodbye]}
  - {user: "yeah hi erm i'm ringing about the chickens"}
  - {asked: hens_wanted, user: "erm five", set: {hens_wanted: five}}
  - {asked: hens_kept, state: {hens_wanted: five}, user: "two and there's six ducks as well but they're separate", set: {hens_kept: two}}
  - {asked: site, state: {hens_wanted: five, hens_kept: two}, user: "suffolk"}
  - {system: "We have no site in Suffolk, but Norfolk is close. Would that do?", state: {hens_wanted: five, hens_kept: two}, user: "yeah that's no bother", take: {site: Norfolk}, did: [affirm]}
  - {asked: housing, state: {hens_wanted: five, hens_kept: two, site: Norfolk}, user: "not free range no we've got foxes so it's wire all round and over the top", set: {housing: enclosed run}}
  - {asked: donation, state: {hens_wanted: five, hens_kept: two, site: Norfolk, housing: enclosed run}, user: "twenty pounds", set: {donation: twenty pounds}}
  - {system: "Five hens to join your two, from Norfolk, twenty pounds. Reserve them?", state: {hens_wanted: five, hens_kept: two, site: Norfolk, housing: enclosed run, donation: twenty pounds}, user: "sounds lovely i'll just run it past the wife first"}
  - {system: "Of course. Shall I reserve them?", state: {hens_wanted: five, hens_kept: two, site: Norfolk, housing: enclosed run, donation: twenty pounds}, user: "no she says we've got enough mouths to feed so forget the whole thing sorry", did: [negate, cancel_reservation]}
  - {user: "Kent, 10 birds, have 12, £50", set: {site: Kent, hens_wanted: "10", hens_kept: "12", donation: "£50"}}
  - {system: "10 hens to join your 12, from Kent, £50. Reserve them?", state: {site: Kent, hens_wanted: "10", hens_kept: "12", donation: "£50"}, user: "Lost one overnight, so 11 at home. Will I get any breakfast out of the new lot?", set: {hens_kept: "11"}, did: [ask_laying]}
  - {system: "Most still lay. Reserve them?", state: {site: Kent, hens_wanted: "10", hens_kept: "11", donation: "£50"}, user: "Done deal", did: [affirm]}
  - {system: "Reserved.", user: "Ta muchly. Over and out", did: [thank, goodbye]}
---
task: Enter a dog agility trial
slots:
  - {name: dog, about: "dog's call name", ask: "What's the dog's call name?"}
  - {name: handler, about: who runs the dog in the ring, ask: "Who's handling?"}
  - {name: owner, about: who owns the dog, ask: "Who's the owner?"}
  - {name: jump_height, about: jump height in inches, values: ["8", "12", "16", "20", "24"], ask: "Jump height?"}
  - {name: level, about: level, values: [novice, open, excellent, masters], ask: "What level?"}
  - {name: runs, about: courses entered, many: true, values: [standard, jumpers, gamblers, snooker, pairs], ask: "Which runs?"}
goals:
  - {name: enter_trial, about: enter a dog}
  - {name: move_up, about: move an entered dog to a higher level}
  - {name: scratch, about: pull a dog from the trial}
actions:
  - {name: ask_running_order, about: ask when the dog will run}
  - {name: ask_refund, about: ask about getting entry fees back}
turns:
  - {user: "Entering Zip, 20 inch masters, standard and jumpers", set: {dog: Zip, jump_height: "20", level: masters}, add: {runs: [standard, jumpers]}, did: [enter_trial]}
  - {asked: handler, state: {dog: Zip, jump_height: "20", level: masters, runs: [standard, jumpers]}, user: "He belongs to Carol Yates but Nina Park is running him", set: {owner: Carol Yates, handler: Nina Park}}
  - {system: "Zip, 20 inch masters, standard and jumpers, handled by Nina Park for Carol Yates. Enter?", state: {dog: Zip, jump_height: "20", level: masters, runs: [standard, jumpers], owner: Carol Yates, handler: Nina Park}, user: "Throw in gamblers, lose the standard. His contacts are a mess", add: {runs: [gamblers]}, remove: {runs: [standard]}}
  - {system: "Jumpers and gamblers. Enter?", state: {dog: Zip, jump_height: "20", level: masters, runs: [jumpers, gamblers], owner: Carol Yates, handler: Nina Park}, user: "Ugh, Nina just blew out her knee. Joel Ames will step in.", set: {handler: Joel Ames}}
  - {system: "Joel Ames handling. Enter?", state: {dog: Zip, jump_height: "20", level: masters, runs: [jumpers, gamblers], owner: Carol Yates, handler: Joel Ames}, user: "We're good to go", did: [affirm]}
  - {system: "Entered.", user: "Perfect. Are the big dogs up first thing or can we sleep in?", did: [ask_running_order]}
  - {system: "Tall to small, from 8am.", user: "Appreciate the heads up", did: [thank]}
  - {user: "hi id like to put my corgi in, its our very first trial", did: [enter_trial]}
  - {asked: dog, user: "Walter", set: {dog: Walter}}
  - {asked: handler, state: {dog: Walter}, user: "me, Bea Lindqvist", set: {handler: Bea Lindqvist}}
  - {asked: owner, state: {dog: Walter, handler: Bea Lindqvist}, user: "also me", take: {owner: Bea Lindqvist}}
  - {asked: jump_height, state: {dog: Walter, handler: Bea Lindqvist, owner: Bea Lindqvist}, user: "the lowest you have, hes basically a footstool", set: {jump_height: "8"}}
  - {asked: level, state: {dog: Walter, handler: Bea Lindqvist, owner: Bea Lindqvist, jump_height: "8"}, user: "the beginner one", set: {level: novice}}
  - {asked: runs, state: {dog: Walter, handler: Bea Lindqvist, owner: Bea Lindqvist, jump_height: "8", level: novice}, user: "uhh texting my trainer"}
  - {asked: runs, state: {dog: Walter, handler: Bea Lindqvist, owner: Bea Lindqvist, jump_height: "8", level: novice}, user: "jumpers", add: {runs: [jumpers]}}
  - {system: "Walter, 8 inch novice jumpers, with Bea Lindqvist. Enter?", state: {dog: Walter, handler: Bea Lindqvist, owner: Bea Lindqvist, jump_height: "8", level: novice, runs: [jumpers]}, user: "yes! thanks, see ya there", did: [affirm, thank, goodbye]}
  - {user: "Pixel finished her open title last weekend, so bump her to excellent", set: {dog: Pixel, level: excellent}, did: [move_up]}
  - {system: "Move Pixel to excellent at 16 inches?", state: {dog: Pixel, level: excellent, jump_height: "16"}, user: "No, she was remeasured, she jumps 12", set: {jump_height: "12"}, did: [negate]}
  - {system: "Pixel is in excellent at 12 inches.", state: {dog: Pixel, level: excellent, jump_height: "12"}, user: "OK. My other one, Juno, came into season so she can't run. Do I eat the fees?", set: {dog: Juno}, did: [scratch, ask_refund]}
  - {system: "Juno is scratched with a half refund.", user: "Later, gator", did: [goodbye]}
---
task: Arrange a pet's cremation
slots:
  - {name: pet_name, about: "The name of the pet who has died", ask: "What was your pet's name?"}
  - {name: weight, about: "Roughly how much the pet weighed", ask: "Roughly how much did they weigh?"}
  - {name: service, about: "Individual cremation, after which ashes are returned, or communal, after which they are not", values: [individual, communal], ask: "Would you like an individual or a communal cremation?"}
  - {name: collect_from, about: "Where we should collect the pet", ask: "Where shall we collect them from?"}
  - {name: return_to, about: "Where the ashes should be brought afterwards", ask: "Where should the ashes go?"}
  - {name: container, about: "What the ashes come back in", values: [scatter tube, oak casket, ceramic urn], ask: "A scatter tube, an oak casket or a ceramic urn?"}
actions:
  - {name: request_keepsake, about: "The owner would like a paw print or a lock of fur"}
  - {name: ask_to_attend, about: "The owner asks whether they can be present"}
  - {name: ask_when_returned, about: "The owner asks how long it takes for the ashes to come back"}
turns:
  - {user: "We said goodbye to our old lab Bramble this morning. He's at Oakfield Vets.", set: {pet_name: Bramble, collect_from: Oakfield Vets}}
  - {asked: weight, state: {pet_name: Bramble, collect_from: Oakfield Vets}, user: "He was 34 kilos in his prime but only 27 kilos at the end", set: {weight: 27 kilos}}
  - {asked: service, state: {pet_name: Bramble, collect_from: Oakfield Vets, weight: 27 kilos}, user: "We want him back with us, and only him", set: {service: individual}}
  - {asked: return_to, state: {pet_name: Bramble, collect_from: Oakfield Vets, weight: 27 kilos, service: individual}, user: "sorry. I need a moment"}
  - {system: "Take all the time you need. Where should the ashes go?", asked: return_to, state: {pet_name: Bramble, collect_from: Oakfield Vets, weight: 27 kilos, service: individual}, user: "Back to the same place, we'll fetch him from there", take: {return_to: Oakfield Vets}}
  - {asked: container, state: {pet_name: Bramble, collect_from: Oakfield Vets, weight: 27 kilos, service: individual, return_to: Oakfield Vets}, user: "The wooden one. Could you save a little curl from his ear for my son?", set: {container: oak casket}, did: [request_keepsake]}
  - {system: "Of course. Bramble, from Oakfield Vets and back there in an oak casket. Is that right?", state: {pet_name: Bramble, collect_from: Oakfield Vets, weight: 27 kilos, service: individual, return_to: Oakfield Vets, container: oak casket}, user: "I don't think I can face walking in there again. Bring him to 8 Larch Way.", set: {return_to: 8 Larch Way}}
  - {system: "We'll bring him to 8 Larch Way.", state: {pet_name: Bramble, collect_from: Oakfield Vets, return_to: 8 Larch Way}, user: "You've been so gentle about it all, it means a lot", did: [thank]}
  - {user: "My cat is died in the night. Ashes please to 41 Harbour Street, but she is now in my mother house, 6 Vine Court", set: {return_to: 41 Harbour Street, collect_from: 6 Vine Court}}
  - {asked: pet_name, state: {return_to: 41 Harbour Street, collect_from: 6 Vine Court}, user: "Luna", set: {pet_name: Luna}}
  - {asked: weight, state: {return_to: 41 Harbour Street, collect_from: 6 Vine Court, pet_name: Luna}, user: "4 kg", set: {weight: 4 kg}}
  - {asked: service, state: {return_to: 41 Harbour Street, collect_from: 6 Vine Court, pet_name: Luna, weight: 4 kg}, user: "individuel", set: {service: individual}}
  - {asked: container, state: {return_to: 41 Harbour Street, collect_from: 6 Vine Court, pet_name: Luna, weight: 4 kg, service: individual}, user: "is not important for me, you choose. I can be there when it happens? And after how many days she comes home?", set: {container: dontcare}, did: [ask_to_attend, ask_when_returned]}
  - {system: "You may attend, and she'll be home in five days. From 6 Vine Court, back to 41 Harbour Street. Is that right?", state: {return_to: 41 Harbour Street, collect_from: 6 Vine Court, pet_name: Luna, weight: 4 kg, service: individual, container: dontcare}, user: "no sorry, my mother is 16 Vine Court", set: {collect_from: 16 Vine Court}, did: [negate]}
  - {system: "From 16 Vine Court. Is that right?", state: {return_to: 41 Harbour Street, collect_from: 16 Vine Court, pet_name: Luna, weight: 4 kg, service: individual, container: dontcare}, user: "now yes", did: [affirm]}
  - {system: "We'll be there at two.", user: "until then", did: [goodbye]}
  - {user: "Guinea pig, Nugget, 900g, pick up from 2 Kiln Row", set: {pet_name: Nugget, weight: 900g, collect_from: 2 Kiln Row}}
  - {asked: service, state: {pet_name: Nugget, weight: 900g, collect_from: 2 Kiln Row}, user: "In with the others is fine, we don't need anything back", set: {service: communal}}
  - {system: "A communal cremation for Nugget, collected from 2 Kiln Row. Shall I arrange it?", state: {pet_name: Nugget, weight: 900g, collect_from: 2 Kiln Row, service: communal}, user: "Probably. I ought to tell the kids before anything's fixed"}
  - {system: "Of course. Shall I arrange it now?", state: {pet_name: Nugget, weight: 900g, collect_from: 2 Kiln Row, service: communal}, user: "They know. Go ahead.", did: [affirm]}
---
task: Order a made-to-measure dog coat
slots:
  - {name: back, about: collar to base of tail, ask: "What's the back length?"}
  - {name: chest, about: girth at the widest point, ask: "And round the chest?"}
  - {name: neck, about: neck circumference, ask: "Neck?"}
  - {name: outer, about: outside colour, values: [red, navy, olive, black, mustard, purple, teal, grey, pink, orange], ask: "Which colour outside?"}
  - {name: lining, about: inside colour, values: [red, navy, olive, black, mustard, purple, teal, grey, pink, orange], ask: "And for the lining?"}
  - {name: harness_hole, about: opening for a harness clip, values: ["yes", "no"], ask: "Do you want a harness opening?"}
actions:
  - {name: how_to_measure, about: needs help measuring}
  - {name: ask_washing, about: care instructions}
  - {name: ask_lead_time, about: how long it takes to make}
turns:
  - {user: "Coat for a whippet please, 26in round the ribs, 12in neck, 22in long", set: {chest: 26in, neck: 12in, back: 22in}}
  - {asked: outer, state: {chest: 26in, neck: 12in, back: 22in}, user: "mustard against his skin and navy on top", set: {lining: mustard, outer: navy}}
  - {asked: harness_hole, state: {chest: 26in, neck: 12in, back: 22in, lining: mustard, outer: navy}, user: "He's only ever walked on a collar", set: {harness_hole: "no"}}
  - {system: "Back 22in, chest 26in, neck 12in, navy lined with mustard. Order it?", state: {chest: 26in, neck: 12in, back: 22in, lining: mustard, outer: navy, harness_hole: "no"}, user: "I'd like it to cover his bum a bit more, 23in", set: {back: 23in}}
  - {system: "Back 23in. Order it?", state: {chest: 26in, neck: 12in, back: 23in, lining: mustard, outer: navy, harness_hole: "no"}, user: "Get sewing!", did: [affirm]}
  - {system: "Ordered.", user: "Fab. He rolls in things, will it survive the machine?", did: [ask_washing]}
  - {system: "Yes, at 30 degrees.", user: "Brill, thanks, bye for now", did: [thank, goodbye]}
  - {user: "gday after a jacket for me staffy"}
  - {asked: back, user: "where do i even start the tape from", did: [how_to_measure]}
  - {system: "From where the collar sits to the base of the tail. What's the back length?", asked: back, user: "hang on gotta catch him"}
  - {asked: back, user: "45cm", set: {back: 45cm}}
  - {asked: chest, state: {back: 45cm}, user: "72cm", set: {chest: 72cm}}
  - {asked: neck, state: {back: 45cm, chest: 72cm}, user: "46cm, hes a unit", set: {neck: 46cm}}
  - {asked: outer, state: {back: 45cm, chest: 72cm, neck: 46cm}, user: "camo"}
  - {system: "No camo, sorry. Which colour outside?", asked: outer, state: {back: 45cm, chest: 72cm, neck: 46cm}, user: "that army green then. dont give a rats about the inside", set: {outer: olive, lining: dontcare}}
  - {system: "Back 45cm, chest 72cm, neck 46cm, olive. Order it?", state: {back: 45cm, chest: 72cm, neck: 46cm, outer: olive, lining: dontcare}, user: "yeah nah he was sucking his gut in, 75cm", set: {chest: 75cm}, did: [negate]}
  - {system: "Chest 75cm. Order it?", state: {back: 45cm, chest: 75cm, neck: 46cm, outer: olive, lining: dontcare}, user: "too right", did: [affirm]}
  - {user: "I'd like a red one lined in grey, with a slot for the harness. Would I have it before the cold sets in?", set: {outer: red, lining: grey, harness_hole: "yes"}, did: [ask_lead_time]}
  - {system: "It takes three weeks. What's the back length?", asked: back, state: {outer: red, lining: grey, harness_hole: "yes"}, user: "I only have her collar size to hand, which is 28 cm.", set: {neck: 28 cm}}
  - {asked: back, state: {outer: red, lining: grey, harness_hole: "yes", neck: 28 cm}, user: "Ignore that neck figure, it was the old dog's. I'll measure properly tonight.", clear: [neck]}
---
task: Hire a secure field for exercising dogs
slots:
  - {name: field, about: "Which field?", values: [meadow, woodland, agility paddock], ask: "The meadow, the woodland or the agility paddock?"}
  - {name: day, about: "Which day?", type: date, ask: "Which day?"}
  - {name: start, about: "From what time?", type: time, ask: "Starting when?"}
  - {name: end, about: "Until what time?", type: time, ask: "Finishing when?"}
  - {name: dogs, about: "How many dogs?", type: integer, ask: "How many dogs?"}
  - {name: people, about: "How many humans?", type: integer}
goals:
  - {name: book_field, about: "Wants to hire a field"}
  - {name: report_problem, about: "Reports something wrong on site"}
actions:
  - {name: get_gate_code, about: "Needs the code for the gate"}
  - {name: ask_fence_height, about: "Asks how high the fences are"}
turns:
  - {user: "can i book sat 10 to 11, 2 of us and 3 dogs", set: {day: sat, start: "10", end: "11", people: "2", dogs: "3"}, did: [book_field]}
  - {asked: field, state: {day: sat, start: "10", end: "11", people: "2", dogs: "3"}, user: "one with all the trees, they love a squirrel", set: {field: woodland}}
  - {system: "Woodland, Saturday 10 to 11, 3 dogs and 2 people. Book it?", state: {day: sat, start: "10", end: "11", people: "2", dogs: "3", field: woodland}, user: "mums tagging along so 3 of us", set: {people: "3"}}
  - {system: "3 people. Book it?", state: {day: sat, start: "10", end: "11", people: "3", dogs: "3", field: woodland}, user: "ya", did: [affirm]}
  - {system: "Booked.", user: "k how do i get past the padlock", did: [get_gate_code]}
  - {system: "The code is 4471.", user: "fanx", did: [thank]}
  - {user: "I've just come from the meadow and something has dug right under the wire by the water trough.", set: {field: meadow}, did: [report_problem]}
  - {system: "Thank you. When were you there?", asked: day, state: {field: meadow}, user: "Today. The hole's big enough for a terrier.", set: {day: Today}}
  - {system: "We'll mend it this afternoon.", state: {field: meadow, day: Today}, user: "Good. While I have you, I'd like the one with the jumps and tunnels on Thursday.", set: {field: agility paddock, day: Thursday}, did: [book_field]}
  - {asked: start, state: {field: agility paddock, day: Thursday}, user: "I need to be gone by 3pm, so from 2pm.", set: {end: 3pm, start: 2pm}}
  - {asked: dogs, state: {field: agility paddock, day: Thursday, end: 3pm, start: 2pm}, user: "One.", set: {dogs: One}}
  - {system: "Agility paddock, Thursday 2pm to 3pm, one dog. Book it?", state: {field: agility paddock, day: Thursday, end: 3pm, start: 2pm, dogs: One}, user: "No, let's give her longer. We'll arrive at 1.30pm.", set: {start: 1.30pm}, did: [negate]}
  - {system: "1.30pm to 3pm. Book it?", state: {field: agility paddock, day: Thursday, end: 3pm, start: 1.30pm, dogs: One}, user: "That will do nicely. Goodbye.", did: [affirm, goodbye]}
  - {user: "My husky cleared a five footer last week, would yours hold him? If so I want a session", did: [ask_fence_height, book_field]}
  - {system: "All our fences are eight feet. The meadow, the woodland or the agility paddock?", asked: field, user: "He won't know the difference, any", set: {field: dontcare}}
  - {asked: day, state: {field: dontcare}, user: "Wendsday", set: {day: Wendsday}}
  - {asked: start, state: {field: dontcare, day: Wendsday}, user: "7am", set: {start: 7am}}
  - {asked: end, state: {field: dontcare, day: Wendsday, start: 7am}, user: "Which tyres are best in snow, do you reckon", did: [off_topic]}
  - {system: "I can't help with tyres. Finishing when?", asked: end, state: {field: dontcare, day: Wendsday, start: 7am}, user: "7:45", set: {end: "7:45"}}
  - {system: "Any field, Wednesday 7am to 7:45. Book it?", state: {field: dontcare, day: Wendsday, start: 7am, end: "7:45"}, user: "Okay, thinking..."}
---
task: Send horse rugs to be washed and mended
slots:
  - {name: turnouts, about: number of outdoor waterproof rugs, ask: "How many turnouts?"}
  - {name: stable_rugs, about: number of indoor quilted rugs, ask: "How many stable rugs?"}
  - {name: reproof, about: whether to renew the waterproofing, values: ["yes", "no"], ask: "Shall we reproof the turnouts?"}
  - {name: repairs, about: parts that need mending, many: true, ask: "Anything to mend?"}
  - {name: pickup_day, about: day the van fetches the rugs, ask: "When shall the van call?"}
  - {name: return_day, about: day the rugs are wanted back, ask: "When do you need them back?"}
actions:
  - {name: quote_first, about: user wants to approve the price of repairs before work starts}
  - {name: ask_detergent, about: user asks what the rugs are washed in}
turns:
  - {user: "End of season clear-out here, 7 stable and 11 turnouts, all minging", set: {stable_rugs: "7", turnouts: "11"}}
  - {asked: reproof, state: {stable_rugs: "7", turnouts: "11"}, user: "They've all been letting the rain in over the shoulders", set: {reproof: "yes"}}
  - {asked: repairs, state: {stable_rugs: "7", turnouts: "11", reproof: "yes"}, user: "a surcingle and a tail flap. Don't touch them till I've heard what it comes to though", add: {repairs: [surcingle, tail flap]}, did: [quote_first]}
  - {asked: pickup_day, state: {stable_rugs: "7", turnouts: "11", reproof: "yes", repairs: [surcingle, tail flap]}, user: "Tuesday", set: {pickup_day: Tuesday}}
  - {asked: return_day, state: {stable_rugs: "7", turnouts: "11", reproof: "yes", repairs: [surcingle, tail flap], pickup_day: Tuesday}, user: "no rush at all, any time", set: {return_day: dontcare}}
  - {system: "11 turnouts and 7 stable rugs, collected Tuesday. Book the van?", state: {stable_rugs: "7", turnouts: "11", reproof: "yes", repairs: [surcingle, tail flap], pickup_day: Tuesday, return_day: dontcare}, user: "Found another quilted one behind the feed bins so that's 8", set: {stable_rugs: "8"}}
  - {system: "8 stable rugs. Book the van?", state: {stable_rugs: "8", turnouts: "11", reproof: "yes", repairs: [surcingle, tail flap], pickup_day: Tuesday, return_day: dontcare}, user: "Crack on", did: [affirm]}
  - {system: "Booked.", user: "Lifesaver, cheers", did: [thank]}
  - {user: "Hello. My pony comes up in lumps with biological powder. What do you use?", did: [ask_detergent]}
  - {system: "An unscented non-bio soap. How many turnouts?", asked: turnouts, user: "2", set: {turnouts: "2"}}
  - {asked: stable_rugs, state: {turnouts: "2"}, user: "1", set: {stable_rugs: "1"}}
  - {asked: reproof, state: {turnouts: "2", stable_rugs: "1"}, user: "Not this time.", set: {reproof: "no"}}
  - {asked: repairs, state: {turnouts: "2", stable_rugs: "1", reproof: "no"}, user: "The front buckle. The lining is perfectly sound.", add: {repairs: [front buckle]}}
  - {asked: pickup_day, state: {turnouts: "2", stable_rugs: "1", reproof: "no", repairs: [front buckle]}, user: "I'd need them home by 19 October, and they can go on 7 October.", set: {return_day: 19 October, pickup_day: 7 October}}
  - {system: "2 turnouts and 1 stable rug, out 7 October, back 19 October. Book the van?", state: {turnouts: "2", stable_rugs: "1", reproof: "no", repairs: [front buckle], return_day: 19 October, pickup_day: 7 October}, user: "No, he's being clipped on the 17th and will need them. 16 October, please.", set: {return_day: 16 October}, did: [negate]}
  - {system: "Back on 16 October. Book the van?", state: {turnouts: "2", stable_rugs: "1", reproof: "no", repairs: [front buckle], return_day: 16 October, pickup_day: 7 October}, user: "Leave the buckle, I've a spare. Do the leg strap instead.", remove: {repairs: [front buckle]}, add: {repairs: [leg strap]}}
  - {system: "Leg strap only. Book the van?", state: {turnouts: "2", stable_rugs: "1", reproof: "no", repairs: [leg strap], return_day: 16 October, pickup_day: 7 October}, user: "Yes please, and many thanks. Bye-bye.", did: [affirm, thank, goodbye]}
  - {user: "4 outdoor rugs, collect mon back fri", set: {turnouts: "4", pickup_day: mon, return_day: fri}}
  - {asked: repairs, state: {turnouts: "4", pickup_day: mon, return_day: fri}, user: "dunno, ill go spread em out in the yard"}
  - {system: "No hurry.", state: {turnouts: "4", pickup_day: mon, return_day: fri}, user: "horse is loose gtg", did: [goodbye]}
