task: Board a dog at kennels
slots:
  - {name: dog_name, about: the dog's name, ask: "What's your dog called?"}
  - {name: owner, about: the owner's name, ask: "And your name?"}
  - {name: dog_size, about: size of the dog, values: [small, medium, large, giant], ask: "Is your dog small, medium, large or giant?"}
  - {name: food, about: what the dog eats, values: [dry, wet, raw, home cooked], ask: "What food is your dog on?"}
  - {name: check_in, about: day the dog arrives, type: date, ask: "When's drop-off?"}
  - {name: check_out, about: day the dog goes home, type: date, ask: "When's pick-up?"}
  - {name: sociable, about: whether the dog can mix with other dogs, values: ["yes", "no"], ask: "Can your dog mix with others?"}
goals:
  - {name: book_stay, about: user wants to book a stay}
  - {name: check_on_dog, about: user wants news of a dog that is boarding now}
  - {name: cancel_stay, about: user wants to cancel a stay}
actions:
  - {name: ask_vaccines, about: user asks which vaccinations are required}
  - {name: ask_walks, about: user asks how much exercise dogs get}
  - {name: ask_tour, about: user asks to visit the kennels beforehand}
  - {name: ask_own_bed, about: user asks about bringing the dog's belongings}
turns:
  - {asked: dog_size, user: "she's a chihuahua", set: {dog_size: small}}
  - {user: "Can you take our Great Dane from Friday?", set: {dog_size: giant, check_in: Friday}, did: [book_stay]}
  - {asked: food, user: "kibble", set: {food: dry}}
  - {asked: dog_name, user: "Biscuit. He only eats the meaty stuff in gravy out of tins", set: {dog_name: Biscuit, food: wet}}
  - {asked: food, user: "Nothing from a shop, I boil chicken and rice for her myself", set: {food: home cooked}}
  - {asked: dog_size, user: "he's a rescue, bit of everything"}
  - {asked: food, user: "do you have a freezer for people who feed raw?"}
  - {asked: dog_name, user: "I'm Molly and he's George", set: {owner: Molly, dog_name: George}}
  - {asked: check_in, user: "home again 19 Aug, with you from 5 Aug", set: {check_out: 19 Aug, check_in: 5 Aug}}
  - {user: "kennel needed for Pepper medium 3rd-10th, name's Ian Croft", set: {dog_name: Pepper, dog_size: medium, check_in: 3rd, check_out: 10th, owner: Ian Croft}, did: [book_stay]}
  - {asked: check_out, state: {check_in: Monday}, user: "Saturday, and keep him apart, he goes for other dogs", set: {check_out: Saturday, sociable: "no"}}
  - {asked: check_out, state: {check_in: 2 July}, user: "we land late on the 16th so it'll be the 17th", set: {check_out: the 17th}}
  - {asked: food, state: {dog_name: Bailey, owner: Jo Hart}, user: "sorry, Bailey's our other one. It's Tilly who's staying", set: {dog_name: Tilly}}
  - {asked: sociable, user: "best friends with every mutt in the park", set: {sociable: "yes"}}
  - {user: "missing my Rolo like mad, is he settling in ok", set: {dog_name: Rolo}, did: [check_on_dog]}
  - {user: "trip's fallen through so she can stop at home after all", did: [cancel_stay]}
  - {asked: check_in, user: "could we have a nose round first? and what jabs does he need", did: [ask_tour, ask_vaccines]}
  - {asked: owner, user: "do you microchip them as well"}
  - {system: "Biscuit, 5 to 19 August. Shall I book?", state: {dog_name: Biscuit, check_in: 5 August, check_out: 19 August}, user: "bang on, get him in", did: [affirm]}
  - {system: "Would you like a bath for him before he goes home?", user: "don't bother, he'll only roll in something", did: [negate]}
---
task: Book a cat into a cattery
slots:
  - {name: life_stage, about: age group of the cat, values: [kitten, adult, senior], ask: "Kitten, adult or senior?"}
  - {name: medication, about: form of any medicine, values: [none, tablets, injections, eye drops, cream], ask: "Is your cat on any medicine?"}
  - {name: sex, about: sex of the cat, values: [male, female, unknown], ask: "Male or female?"}
  - {name: owner_phone, about: owner's own number, type: phone, ask: "What's your number?"}
  - {name: emergency_phone, about: number of someone to call if the owner is unreachable, type: phone, ask: "And an emergency contact number?"}
  - {name: stay, about: length of stay, type: duration, ask: "How long is the stay?"}
  - {name: neutered, about: whether the cat is neutered, values: ["yes", "no"], ask: "Is your cat neutered?"}
actions:
  - {name: ask_heating, about: asks whether pens are heated}
  - {name: ask_updates, about: asks for updates during the stay}
  - {name: ask_illness, about: asks what happens if the cat falls ill}
  - {name: repeat, about: asks for the question again}
turns:
  - {asked: life_stage, user: "she's 18, a proper old lady", set: {life_stage: senior, sex: female}}
  - {user: "Our little tom is only fourteen weeks old, could you have him for a weekend?", set: {sex: male, life_stage: kitten, stay: a weekend}}
  - {asked: medication, user: "insulin, with a needle, twice a day", set: {medication: injections}}
  - {asked: stay, user: "ten days. There's a pill to hide in the breakfast each morning", set: {stay: ten days, medication: tablets}}
  - {asked: medication, user: "finished the tablets, it's just an ointment to rub on the ear now", set: {medication: cream}}
  - {asked: medication, user: "an asthma inhaler"}
  - {asked: life_stage, user: "What age do you count as senior?"}
  - {asked: owner_phone, user: "if you can't get me try my sister on 07700 900318, mine is 07700 900764", set: {emergency_phone: "07700 900318", owner_phone: "07700 900764"}}
  - {user: "adult female no meds 2 weeks 07700 900251", set: {life_stage: adult, sex: female, medication: none, stay: 2 weeks, owner_phone: "07700 900251"}}
  - {asked: sex, user: "a boy, and he's had the snip", set: {sex: male, neutered: "yes"}}
  - {asked: emergency_phone, state: {stay: 5 nights}, user: "01632 960447, and we've stretched the holiday to 8 nights", set: {emergency_phone: "01632 960447", stay: 8 nights}}
  - {asked: owner_phone, user: "You'll have 01632 960112 on file but we got rid of the landline. 07700 900583", set: {owner_phone: "07700 900583"}}
  - {asked: stay, state: {owner_phone: "07700 900140", emergency_phone: "07700 900226"}, user: "my neighbour's away too, so the backup had better be 07700 900879", set: {emergency_phone: "07700 900879"}}
  - {asked: neutered, user: "the op isn't until next spring", set: {neutered: "no"}}
  - {asked: stay, user: "It's January, won't the poor thing be shivering out there?", did: [ask_heating]}
  - {asked: emergency_phone, user: "will u whatsapp me pics, and wot if it gets poorly", did: [ask_updates, ask_illness]}
  - {asked: stay, user: "6 days, you're an angel", set: {stay: 6 days}, did: [thank]}
  - {asked: owner_phone, user: "oh I never remember it, hold on, it's on the fridge"}
  - {system: "A senior cat for 10 days with tablets. All correct?", state: {life_stage: senior, stay: 10 days, medication: tablets}, user: "Right on every count, dear", did: [affirm]}
  - {system: "Shall I reserve the garden suite?", user: "I expect so, but let me ring my daughter first"}
---
task: Book a mobile pet groomer
slots:
  - {name: service, about: "What does the pet need done?", values: [bath, haircut, nail trim, teeth cleaning, flea treatment, de-shedding], ask: "What service do you need?"}
  - {name: coat, about: "What is the coat like?", values: [short, long, curly, wiry], ask: "Is the coat short, long, curly or wiry?"}
  - {name: after, about: "From what time is the owner available?", type: time, ask: "What's the earliest we can come?"}
  - {name: before, about: "By what time must the groom be over?", ask: "When do we need to be done?"}
  - {name: day, about: "Which day?", type: date, ask: "What day works?"}
  - {name: nervous, about: "Is the pet nervous of grooming?", values: ["yes", "no"], ask: "Is your pet nervous about grooming?"}
  - {name: groomer, about: "Which groomer is requested?"}
actions:
  - {name: ask_hookups, about: user asks whether the van needs water or power}
  - {name: ask_products, about: user asks what shampoo is used}
  - {name: ask_watch, about: user asks to stay with the pet}
  - {name: ask_price, about: user asks the price}
turns:
  - {asked: service, user: "his claws are clicking on the floor", set: {service: nail trim}}
  - {user: "my dog's breath could peel paint and there's tartar everywhere", set: {service: teeth cleaning}}
  - {asked: coat, user: "tight ringlets, she's a poodle", set: {coat: curly}}
  - {asked: day, user: "Wednesday, he rolled in mud and needs a good shampoo", set: {day: Wednesday, service: bath}}
  - {asked: service, user: "not a haircut, I just need the tiny jumping bugs gone", set: {service: flea treatment}}
  - {asked: service, user: "can you dye her tail pink"}
  - {asked: coat, user: "brown with white patches"}
  - {asked: after, user: "wrapped up by 2:30, I'm home from 11", set: {before: "2:30", after: "11"}}
  - {user: "haircut w Marcy tues 9-12 wiry coat", set: {service: haircut, groomer: Marcy, day: tues, after: "9", before: "12", coat: wiry}}
  - {asked: before, state: {after: 1pm, day: Monday}, user: "4pm, except on Thursday rather than Monday", set: {before: 4pm, day: Thursday}}
  - {asked: day, user: "the 8th, whoever's free can do it", set: {day: the 8th, groomer: dontcare}}
  - {system: "Do you want a particular groomer?", asked: groomer, user: "Luis did it last time and left her lopsided, send Keisha", set: {groomer: Keisha}}
  - {asked: before, user: "school pickup's at 3:15 so 2:45", set: {before: "2:45"}}
  - {asked: nervous, user: "shakes like a leaf when he sees the clippers", set: {nervous: "yes"}}
  - {asked: coat, user: "long. she loves being brushed, falls asleep on the table", set: {coat: long, nervous: "no"}}
  - {asked: after, user: "do I have to run a hose and extension cord out to you", did: [ask_hookups]}
  - {asked: service, user: "deshed. what do u lather them with and can I sit in the van", set: {service: de-shedding}, did: [ask_products, ask_watch]}
  - {asked: day, user: "I just lost my watch somewhere at the gym", did: [off_topic]}
  - {system: "Keisha is off Friday, but Luis is free. OK?", state: {groomer: Keisha, day: Friday}, user: "he'll do just fine", take: {groomer: Luis}, did: [affirm]}
  - {system: "Want to add a blueberry facial for $15?", user: "he's a dog. I think we'll live without", did: [negate]}
---
task: Arrange a dog walker
slots:
  - {name: walk_type, about: kind of walk, values: [solo, pack, jog, garden visit], ask: "Solo, pack, jog or garden visit?"}
  - {name: entry, about: how the walker gets in, values: [key safe, someone home, neighbour, concierge], ask: "How will the walker get in?"}
  - {name: dogs, about: number of dogs, type: integer, ask: "How many dogs?"}
  - {name: per_week, about: walks each week, type: integer, ask: "How many walks a week?"}
  - {name: length, about: length of each walk, type: duration, ask: "How long should each walk be?"}
  - {name: off_lead, about: allowed off the lead, values: ["yes", "no"], ask: "Can we let them off the lead?"}
goals:
  - {name: start_walks, about: set up regular walks}
  - {name: pause_walks, about: pause walks for a while}
  - {name: change_walker, about: get a different walker}
actions:
  - {name: ask_vetting, about: asks if walkers are background checked}
  - {name: ask_tracking, about: asks about tracking the walk}
  - {name: ask_holidays, about: asks about service on public holidays}
turns:
  - {asked: walk_type, user: "on his own, just him and the walker", set: {walk_type: solo}}
  - {user: "after someone to take my husky running a few mornings every week", set: {walk_type: jog}, did: [start_walks]}
  - {asked: entry, user: "there's a little coded box by the door", set: {entry: key safe}}
  - {asked: length, user: "45 mins. Mrs Gill next door will let you in", set: {length: 45 mins, entry: neighbour}}
  - {asked: entry, user: "no key needed, I wfh so I'll answer the door", set: {entry: someone home}}
  - {asked: entry, user: "I'll just leave it unlocked"}
  - {asked: walk_type, user: "how many go out in a pack?"}
  - {asked: dogs, user: "5 outings a week for 2 spaniels", set: {per_week: "5", dogs: "2"}}
  - {user: "sign me up, 1 dog 3x weekly 30min pack", set: {dogs: "1", per_week: "3", length: 30min, walk_type: pack}, did: [start_walks]}
  - {asked: per_week, state: {length: 20 minutes}, user: "four, and stretch them to an hour", set: {per_week: four, length: an hour}}
  - {asked: dogs, user: "two, front desk of our building holds the keys", set: {dogs: two, entry: concierge}}
  - {asked: dogs, user: "we own 3 but the old boy stays home, so 2", set: {dogs: "2"}}
  - {asked: length, state: {dogs: "2", per_week: "2"}, user: "back in the office more so up it to 4 times", set: {per_week: "4"}}
  - {asked: off_lead, user: "you'd never see her again", set: {off_lead: "no"}}
  - {asked: length, user: "half an hour, and let him run loose, his recall's perfect", set: {length: half an hour, off_lead: "yes"}}
  - {user: "we're off to Spain with the dog so don't send anyone till I say", did: [pause_walks]}
  - {user: "Callum and my dog really aren't clicking, who else have you got", did: [change_walker]}
  - {asked: entry, user: "r they dbs checked? can i follow em on a map", did: [ask_vetting, ask_tracking]}
  - {user: "alright mate"}
  - {system: "Three pack walks a week, 30 minutes each. Start on Monday?", state: {per_week: Three, walk_type: pack, length: 30 minutes}, user: "can't come soon enough, he's eating the sofa", did: [affirm]}
---
task: Arrange home visits for small pets while the owner is away
slots:
  - {name: species, about: The kind of animal that the sitter will look after, values: [rabbit, rodent, bird, reptile, poultry, ferret], ask: "What kind of animal is it?"}
  - {name: frequency, about: How often the sitter should call at the house, values: [once a day, twice a day, every other day, live in], ask: "How often should the sitter come?"}
  - {name: first_visit, about: The date of the sitter's first visit, type: date, ask: "When's the first visit?"}
  - {name: last_visit, about: The date of the sitter's final visit, ask: "And the last?"}
  - {name: animals, about: How many animals there are, type: integer, ask: "How many are there?"}
  - {name: plants, about: Whether the sitter should also water the plants, values: ["yes", "no"], ask: "Should we water your plants too?"}
actions:
  - {name: ask_meet, about: The user asks to meet the sitter in advance}
  - {name: ask_keys, about: The user asks how keys are handed over}
  - {name: ask_cage_cleaning, about: The user asks whether cleaning the enclosure is included}
  - {name: restart, about: The user wants to begin again}
turns:
  - {asked: species, user: "bearded dragon", set: {species: reptile}}
  - {user: "Who could look after my 5 hens?", set: {animals: "5", species: poultry}}
  - {asked: frequency, user: "morning and night", set: {frequency: twice a day}}
  - {asked: animals, user: "two bunnies", set: {animals: two, species: rabbit}}
  - {asked: first_visit, state: {frequency: once a day}, user: "the 3rd. And daily visits won't do, I'd like them to stay over and sleep here", set: {first_visit: the 3rd, frequency: live in}}
  - {asked: species, user: "a tarantula"}
  - {asked: frequency, user: "regularly"}
  - {asked: first_visit, user: "stop after Dec 28, begin Dec 22", set: {last_visit: Dec 28, first_visit: Dec 22}}
  - {user: "3 hamsters alternate days mon thru sun", set: {animals: "3", species: rodent, frequency: every other day, first_visit: mon, last_visit: sun}}
  - {asked: last_visit, state: {first_visit: 6 May}, user: "13 May, and the ferns will want a drink as well", set: {last_visit: 13 May, plants: "yes"}}
  - {asked: frequency, state: {animals: "2"}, user: "daily, and it's 4 now, they had babies", set: {frequency: once a day, animals: "4"}}
  - {asked: species, user: "The ferret's coming with us, it's the budgie who's staying", set: {species: bird}}
  - {asked: plants, state: {first_visit: Friday, last_visit: Tuesday}, user: "oh, I can feed them Friday myself, so come from Saturday", set: {first_visit: Saturday}}
  - {asked: plants, user: "they're all plastic", set: {plants: "no"}}
  - {asked: last_visit, user: "I'd feel better having a cup of tea with whoever it is before I go", did: [ask_meet]}
  - {asked: animals, user: "1. Do they muck out the hutch? and how do I get the spare set to you", set: {animals: "1"}, did: [ask_cage_cleaning, ask_keys]}
  - {system: "Your sitter is booked.", user: "brill, ta ever so, toodle-oo", did: [thank, goodbye]}
  - {asked: species, user: "could the sitter paint my fence while they're there"}
  - {system: "Once a day from 6 May to 13 May. Is that right?", state: {frequency: once a day, first_visit: 6 May, last_visit: 13 May}, user: "afraid you've muddled it", did: [negate]}
  - {system: "Shall I assign Petra as your sitter?", user: "fine as long as she's not scared of snakes"}
---
task: Enrol a dog in training classes
slots:
  - {name: problem, about: main behaviour to work on, values: [barking, pulling, biting, recall, house training, separation anxiety, jumping up], ask: "What would you most like to work on?"}
  - {name: venue, about: where classes happen, values: [our hall, your home, park, online], ask: "Our hall, your home, the park or online?"}
  - {name: dog_age, about: dog's age now, ask: "How old is your dog?"}
  - {name: owned_for, about: how long they've had the dog, type: duration, ask: "How long have you had the dog?"}
  - {name: breed, about: breed, ask: "What breed?"}
  - {name: first_dog, about: is this the owner's first dog, values: ["yes", "no"], ask: "Is this your first dog?"}
actions:
  - {name: ask_methods, about: asks about training methods}
  - {name: ask_class_size, about: asks how many dogs are in a class}
  - {name: ask_missed, about: asks about making up a missed class}
  - {name: ask_family, about: asks whether family can attend}
  - {name: greet, about: says hello}
turns:
  - {asked: problem, user: "he won't come back when I call", set: {problem: recall}}
  - {user: "yo, my corgi keeps peeing on the rug", set: {breed: corgi, problem: house training}, did: [greet]}
  - {asked: venue, user: "over Zoom", set: {venue: online}}
  - {asked: breed, user: "boxer. nearly yanks my arm out of its socket on the leash", set: {breed: boxer, problem: pulling}}
  - {asked: problem, user: "It isn't the noise so much, she goes to pieces whenever I leave the apartment", set: {problem: separation anxiety}}
  - {asked: problem, user: "digging holes in the yard"}
  - {asked: venue, user: "park's out, he can't focus there"}
  - {asked: dog_age, user: "with us 3 months, but she's 2 years altogether", set: {owned_for: 3 months, dog_age: 2 years}}
  - {user: "shiba inu 7 months nipping hands", set: {breed: shiba inu, dog_age: 7 months, problem: biting}}
  - {asked: owned_for, state: {dog_age: 4 years}, user: "six weeks, and could the trainer come to our place", set: {owned_for: six weeks, venue: your home}}
  - {asked: venue, state: {breed: labrador}, user: "the first. also the DNA test says she's a golden retriever", set: {venue: our hall, breed: golden retriever}}
  - {asked: breed, user: "shelter said pit bull, vet's sure he's a cane corso so go with that", set: {breed: cane corso}}
  - {asked: breed, state: {dog_age: 1 year, owned_for: 1 year}, user: "wait we only adopted him 8 months ago", set: {owned_for: 8 months}}
  - {asked: first_dog, user: "she's number six", set: {first_dog: "no"}}
  - {asked: dog_age, user: "12 weeks, I've never owned one before", set: {dog_age: 12 weeks, first_dog: "yes"}}
  - {asked: venue, user: "you don't use shock collars or anything right, is it all treats?", did: [ask_methods]}
  - {asked: owned_for, user: "can my kids tag along, and if we skip a week do we lose it", did: [ask_family, ask_missed]}
  - {asked: problem, user: "ugh where do I even begin"}
  - {system: "Six classes on barking at the park. Sign you up?", state: {problem: barking, venue: park}, user: "count us in", did: [affirm]}
  - {system: "There's a spot in tonight's class. Want it?", user: "tonight's impossible", did: [negate]}
