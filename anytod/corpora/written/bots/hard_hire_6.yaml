task: Keep a horse at a livery yard
slots:
  - {name: package, about: level of livery, values: [DIY, part, full, grass], ask: "DIY, part, full or grass livery?"}
  - {name: bedding, about: bedding in the stable, values: [straw, wood shavings, paper, rubber mats], ask: "Which bedding?"}
  - {name: horse_sex, about: sex of the horse, values: [mare, gelding, stallion], ask: "Mare, gelding or stallion?"}
  - {name: horse, about: horse's name, ask: "What's the horse called?"}
  - {name: owner, about: owner's name, ask: "And you are?"}
  - {name: arrival, about: arrival date, type: date, ask: "When would the horse arrive?"}
  - {name: insured, about: whether the horse is insured, values: ["yes", "no"], ask: "Is the horse insured?"}
goals:
  - {name: enquire, about: user wants a place for a horse}
  - {name: give_notice, about: user wants to leave the yard}
  - {name: book_arena, about: user wants to reserve the riding arena}
actions:
  - {name: ask_turnout, about: user asks about time in the field}
  - {name: ask_hacking, about: user asks about riding routes nearby}
  - {name: ask_own_farrier, about: user asks about using their own farrier}
turns:
  - {asked: package, user: "I'll do all the mucking out and feeding myself", set: {package: DIY}}
  - {user: "Looking for a stable for my girl, with your staff doing absolutely everything", set: {horse_sex: mare, package: full}, did: [enquire]}
  - {asked: horse_sex, user: "a boy, castrated", set: {horse_sex: gelding}}
  - {asked: arrival, user: "1st March. He goes on shredded newsprint because of his cough", set: {arrival: 1st March, bedding: paper}}
  - {asked: bedding, user: "not straw, she eats it. Those pine flakes", set: {bedding: wood shavings}}
  - {asked: bedding, user: "hemp"}
  - {asked: package, user: "what's included in part?"}
  - {asked: horse, user: "Harriet Lowe here, and he's Captain Jack", set: {owner: Harriet Lowe, horse: Captain Jack}}
  - {user: "any spaces? Duchess mare grass livery from 9 April", set: {horse: Duchess, horse_sex: mare, package: grass, arrival: 9 April}, did: [enquire]}
  - {asked: horse_sex, state: {arrival: Saturday}, user: "the last of those, and the lorry can't bring him until Monday", set: {horse_sex: stallion, arrival: Monday}}
  - {asked: owner, user: "Niamh Breen. I let the policy lapse so there's no cover on him at present", set: {owner: Niamh Breen, insured: "no"}}
  - {asked: arrival, user: "Gave notice at the old yard on 2 May, so 2 June", set: {arrival: 2 June}}
  - {asked: bedding, state: {horse: Rosie, owner: Kate Dunn}, user: "put Silver Rosalind for her, that's what the passport says", set: {horse: Silver Rosalind}}
  - {asked: insured, user: "up to the eyeballs, costs me a fortune", set: {insured: "yes"}}
  - {asked: bedding, user: "whatever the others are on is fine", set: {bedding: dontcare}}
  - {user: "We're moving to Devon and taking Bramble with us, so you can relet his box", set: {horse: Bramble}, did: [give_notice]}
  - {user: "can I bag the school for an hour's jumping", did: [book_arena]}
  - {asked: arrival, user: "Do they get out to graze in winter? Any bridleways round you?", did: [ask_turnout, ask_hacking]}
  - {asked: horse, user: "my broadband's been anything but stable all week", did: [off_topic]}
  - {system: "Full livery is £720 a month. Shall I reserve a stable?", state: {package: full}, user: "too rich for my blood", did: [negate]}
---
task: Call out a farrier
slots:
  - {name: job, about: work needed, values: [trim, full set, fronts only, lost shoe, remove shoes], ask: "What needs doing?"}
  - {name: animal, about: kind of animal, values: [horse, pony, donkey, mule], ask: "Horse, pony, donkey or mule?"}
  - {name: head, about: number of animals, type: integer, ask: "How many animals?"}
  - {name: last_visit, about: date of the previous farrier visit, ask: "When were they last done?"}
  - {name: wanted, about: date wanted for this visit, type: date, ask: "When do you want me out?"}
  - {name: barn, about: name of the barn, ask: "Which barn?"}
  - {name: stands_well, about: animal stands quietly, values: ["yes", "no"], ask: "Do they stand quietly?"}
actions:
  - {name: ask_trip_fee, about: travel charge}
  - {name: ask_interval, about: how often hooves need attention}
  - {name: ask_payment, about: ways to pay}
  - {name: human, about: wants the farrier in person on the phone}
turns:
  - {asked: job, user: "new iron on all four", set: {job: full set}}
  - {user: "he threw one in the mud and I can't find it, can you come tomorrow", set: {job: lost shoe, wanted: tomorrow}}
  - {asked: animal, user: "burro", set: {animal: donkey}}
  - {asked: head, user: "2 Shetlands", set: {head: "2", animal: pony}}
  - {asked: barn, state: {job: full set}, user: "Twin Oaks. Forget resetting, she's going barefoot so just pull em off", set: {barn: Twin Oaks, job: remove shoes}}
  - {asked: animal, user: "goats"}
  - {asked: job, user: "their feet"}
  - {asked: wanted, user: "Sept 12 if you can, nobody's touched them since July 3", set: {wanted: Sept 12, last_visit: July 3}}
  - {user: "Lazy K Ranch 4 mules trim friday", set: {barn: Lazy K Ranch, head: "4", animal: mule, job: trim, wanted: friday}}
  - {asked: last_visit, state: {head: "3"}, user: "April 20, and count 5, my neighbor's adding hers", set: {last_visit: April 20, head: "5"}}
  - {asked: job, user: "shoe the forefeet, leave the hinds bare. fair warning he kicks and won't hold still", set: {job: fronts only, stands_well: "no"}}
  - {asked: barn, user: "moved out of Cedar Run, we're at Foxglove Stables now", set: {barn: Foxglove Stables}}
  - {asked: wanted, user: "we show on Saturday so Wednesday", set: {wanted: Wednesday}}
  - {asked: stands_well, user: "like a statue", set: {stands_well: "yes"}}
  - {asked: wanted, user: "next time you're out this way, any day's good", set: {wanted: dontcare}}
  - {asked: barn, user: "we're 50 miles out, you tack on for gas?", did: [ask_trip_fee]}
  - {asked: head, user: "just one. venmo ok? and how many weeks should I go between visits", set: {head: one}, did: [ask_payment, ask_interval]}
  - {asked: job, user: "do you float teeth too"}
  - {system: "Two trims at Twin Oaks on Friday. That right?", state: {head: Two, job: trim, barn: Twin Oaks, wanted: Friday}, user: "darn tootin", did: [affirm]}
  - {system: "I could come Monday. Does that work?", user: "might could, depends if I get off work"}
---
task: Book horse transport
slots:
  - {name: reason, about: "Why is the horse travelling?", values: [competition, veterinary, sale, breeding, moving yard], ask: "What's the journey for?"}
  - {name: load_type, about: "Is the vehicle shared?", values: [sole use, shared, self drive], ask: "Sole use, shared or self drive?"}
  - {name: origin, about: "Where is the horse collected?", ask: "Where from?"}
  - {name: destination, about: "Where is the horse taken?", ask: "Where to?"}
  - {name: load_at, about: "When is it loaded?", type: time, ask: "What time shall we load?"}
  - {name: arrive_by, about: "When must it arrive?", type: time, ask: "When must you be there?"}
  - {name: return_trip, about: "Is a return journey needed?", values: ["yes", "no"], ask: "Do you need a return journey?"}
actions:
  - {name: ask_ride_along, about: user asks to travel with the horse}
  - {name: ask_stops, about: user asks about rest and water stops}
  - {name: ask_papers, about: user asks which documents must travel}
  - {name: ask_quote, about: user asks the cost}
turns:
  - {asked: reason, user: "dressage championships", set: {reason: competition}}
  - {user: "My mare is going to the stud to be put in foal", set: {reason: breeding}}
  - {asked: load_type, user: "happy for him to go in with other people's horses", set: {load_type: shared}}
  - {asked: destination, user: "Kildare, he's having surgery on his hock", set: {destination: Kildare, reason: veterinary}}
  - {asked: load_type, user: "just give me the keys to the box", set: {load_type: self drive}}
  - {asked: reason, user: "she's appearing in a TV advert"}
  - {asked: load_type, user: "what would sole use come to?", did: [ask_quote]}
  - {asked: origin, user: "He's wanted in Mullingar and he's standing in Ennis", set: {destination: Mullingar, origin: Ennis}}
  - {asked: load_at, user: "on the grounds for 10.30, so up the ramp at 7", set: {arrive_by: "10.30", load_at: "7"}}
  - {user: "Naas to Gorey load 6am there and back", set: {origin: Naas, destination: Gorey, load_at: 6am, return_trip: "yes"}}
  - {asked: arrive_by, state: {origin: Tuam}, user: "2pm, with the whole lorry to ourselves", set: {arrive_by: 2pm, load_type: sole use}}
  - {asked: origin, user: "I live in Cork but the horse is at Fermoy", set: {origin: Fermoy}}
  - {asked: return_trip, state: {load_at: 8am, arrive_by: noon}, user: "hold on, they now want him there for 11am", set: {arrive_by: 11am}}
  - {asked: return_trip, state: {reason: sale}, user: "he's staying with the buyer for good", set: {return_trip: "no"}}
  - {asked: load_at, user: "any hour that suits the driver", set: {load_at: dontcare}}
  - {asked: destination, user: "is there a spare seat in the cab for me", did: [ask_ride_along]}
  - {asked: arrive_by, user: "will she get a drink on the way, and does her passport go with her", did: [ask_stops, ask_papers]}
  - {user: "well, how's she cuttin"}
  - {system: "Ennis to Mullingar, loading at 7. Shall I book?", state: {origin: Ennis, destination: Mullingar, load_at: "7"}, user: "fire away so", did: [affirm]}
  - {system: "From Gorey to Naas. Is that correct?", state: {origin: Gorey, destination: Naas}, user: "you have it backwards", take: {origin: Naas, destination: Gorey}, did: [negate]}
---
task: Schedule a wash-and-fold laundry pickup
slots:
  - {name: temperature, about: wash temperature, values: [cold, warm, hot], ask: "Cold, warm or hot wash?"}
  - {name: scent, about: detergent scent, values: [unscented, lavender, citrus, pine], ask: "Which detergent scent?"}
  - {name: drying, about: how to dry, values: [tumble dry, air dry, return damp], ask: "How should we dry it?"}
  - {name: bags, about: bags of laundry, type: integer, ask: "How many bags?"}
  - {name: pickup, about: pickup day, type: date, ask: "When should we pick up?"}
  - {name: dropoff, about: day it's brought back, type: date, ask: "When do you want it back?"}
  - {name: softener, about: use fabric softener, values: ["yes", "no"], ask: "Fabric softener?"}
goals:
  - {name: schedule, about: schedule a pickup}
  - {name: missing_item, about: report a missing garment}
  - {name: track, about: find out where an order is}
actions:
  - {name: ask_minimum, about: asks about the minimum order}
  - {name: ask_separate, about: asks if loads are mixed with other customers' laundry}
  - {name: ask_sorting, about: asks if they must sort colors}
turns:
  - {asked: temperature, user: "boil it all", set: {temperature: hot}}
  - {user: "come grab my laundry tmrw, fragrance free soap only", set: {pickup: tmrw, scent: unscented}, did: [schedule]}
  - {asked: scent, user: "lemony", set: {scent: citrus}}
  - {asked: bags, user: "2, hang everything on a line, nothing in the machine after", set: {bags: "2", drying: air dry}}
  - {asked: drying, user: "just toss it in the dryer", set: {drying: tumble dry}}
  - {asked: scent, user: "vanilla"}
  - {asked: temperature, user: "would hot shrink my jeans?"}
  - {asked: pickup, user: "need it in my closet by fri, it'll be on the stoop tues", set: {dropoff: fri, pickup: tues}}
  - {user: "pickup request 3 bags cold lavendar monday", set: {bags: "3", temperature: cold, scent: lavender, pickup: monday}, did: [schedule]}
  - {asked: dropoff, state: {pickup: Sunday, bags: "1"}, user: "wednesday, n its gonna be 4 sacks actually", set: {dropoff: wednesday, bags: "4"}}
  - {asked: temperature, user: "middle one, any scent is cool", set: {temperature: warm, scent: dontcare}}
  - {asked: bags, user: "usually 5 but the kids are at camp so 2", set: {bags: "2"}}
  - {asked: softener, state: {pickup: Monday, dropoff: Wednesday}, user: "wont be home to receive it wednesday, do saturday", set: {dropoff: saturday}}
  - {asked: softener, user: "that stuff gives me hives", set: {softener: "no"}}
  - {asked: drying, user: "tumble, and a splash of Downy in the rinse pls", set: {drying: tumble dry, softener: "yes"}}
  - {user: "sent 6 shirts got 5 back", did: [missing_item]}
  - {user: "yall took my clothes 3 days ago, eta??", did: [track]}
  - {asked: pickup, user: "my stuff doesnt go in with strangers undies right? do i split whites n darks myself", did: [ask_separate, ask_sorting]}
  - {asked: scent, user: "brb someones at the door"}
  - {system: "2 bags, Tuesday to Friday. Confirm?", state: {bags: "2", pickup: Tuesday, dropoff: Friday}, user: "bet", did: [affirm]}
---
task: Leave a garment at the dry cleaner's
slots:
  - {name: garment, about: The type of garment to be cleaned, values: [suit, dress, coat, shirt, trousers, knitwear], ask: "What is the garment?"}
  - {name: stain, about: The cause of the stain, values: [wine, grease, ink, blood, coffee, make-up], ask: "What caused the stain?"}
  - {name: fabric, about: What the garment is made of, values: [silk, wool, cotton, leather, synthetic], ask: "What is it made of?"}
  - {name: stained_on, about: The day on which the stain happened, ask: "When did it happen?"}
  - {name: needed_on, about: The day on which the garment is needed, type: date, ask: "When do you need it?"}
  - {name: treated, about: Whether the customer has already tried to remove the stain, values: ["yes", "no"], ask: "Have you tried to remove it yourself?"}
actions:
  - {name: ask_success, about: The customer asks whether the stain will come out}
  - {name: ask_liability, about: The customer asks about compensation for damage}
  - {name: ask_solvent, about: The customer asks which chemicals are used}
  - {name: ask_price, about: The customer asks the price}
turns:
  - {asked: stain, user: "a glass of Merlot", set: {stain: wine}}
  - {user: "A biro has leaked all over my cardigan", set: {stain: ink, garment: knitwear}}
  - {asked: fabric, user: "Label says 100% polyester", set: {fabric: synthetic}}
  - {asked: garment, user: "An evening gown, with lipstick down the front", set: {garment: dress, stain: make-up}}
  - {asked: needed_on, state: {stain: coffee}, user: "It wasn't coffee, my husband now confesses. He dripped butter on it", set: {stain: grease}}
  - {asked: stain, user: "grass"}
  - {asked: fabric, user: "It isn't silk, I know that much"}
  - {asked: stained_on, user: "I'm wearing it on Friday and the spill was last Sunday", set: {needed_on: Friday, stained_on: last Sunday}}
  - {user: "merino slacks espresso need by thurs", set: {fabric: wool, garment: trousers, stain: coffee, needed_on: thurs}}
  - {asked: stained_on, user: "Yesterday. I've been at it with salt and soda water", set: {stained_on: Yesterday, treated: "yes"}}
  - {asked: fabric, state: {needed_on: the 9th}, user: "Cotton, and I'll want it sooner, the 6th", set: {fabric: cotton, needed_on: the 6th}}
  - {asked: garment, user: "The shirt escaped, thankfully. It's the parka", set: {garment: coat}}
  - {asked: treated, state: {stained_on: Monday, needed_on: Saturday}, user: "Come to think of it the accident was Tuesday", set: {stained_on: Tuesday}}
  - {asked: treated, user: "I didn't dare touch it", set: {treated: "no"}}
  - {asked: needed_on, user: "Take as long as you please", set: {needed_on: dontcare}}
  - {asked: fabric, state: {stain: blood}, user: "Be honest, is there any hope for it?", did: [ask_success]}
  - {asked: needed_on, user: "What will I owe, and where do I stand if you ruin it?", did: [ask_price, ask_liability]}
  - {asked: garment, user: "Can you recommend a good red to go with lamb?", did: [off_topic]}
  - {system: "A wool suit, ready on Friday. Is that agreeable?", state: {fabric: wool, garment: suit, needed_on: Friday}, user: "Suits me down to the ground", did: [affirm]}
  - {system: "The colour may fade. Shall we go ahead at your own risk?", user: "I'd sooner live with the mark", did: [negate]}
---
task: Order a commercial linen service
slots:
  - {name: business, about: type of business, values: [gym, care home, spa, bakery, garage, nursery], ask: "What type of business are you?"}
  - {name: cycle, about: how often linen is swapped, values: [daily, weekly, fortnightly, monthly], ask: "Daily, weekly, fortnightly or monthly?"}
  - {name: towels, about: towels per delivery, type: integer, ask: "How many towels?"}
  - {name: uniforms, about: uniforms per delivery, type: integer, ask: "How many uniforms?"}
  - {name: po, about: purchase order number, ask: "Do you have a PO number?"}
  - {name: own_linen, about: whether the customer owns the linen, values: ["yes", "no"], ask: "Do you own the linen?"}
  - {name: start, about: first delivery date, type: date}
actions:
  - {name: ask_contract, about: asks the minimum contract length}
  - {name: ask_losses, about: asks about charges for lost items}
  - {name: ask_trial, about: asks for a trial}
  - {name: ask_terms, about: asks when invoices fall due}
  - {name: human, about: asks for a sales rep}
turns:
  - {asked: business, user: "we fix cars", set: {business: garage}}
  - {user: "I run a CrossFit box and we get through 200 towels", set: {business: gym, towels: "200"}}
  - {asked: cycle, user: "every second week", set: {cycle: fortnightly}}
  - {asked: uniforms, user: "18, for the staff who look after our elderly residents", set: {uniforms: "18", business: care home}}
  - {asked: po, state: {cycle: weekly}, user: "weekly won't cut it, we need the van seven days out of seven", set: {cycle: daily}}
  - {asked: business, user: "butcher's"}
  - {asked: cycle, user: "twice a week"}
  - {asked: towels, user: "12 sets of overalls and 80 for drying hands", set: {uniforms: "12", towels: "80"}}
  - {user: "under PO-77314 pls send 150 towels 10 tunics wkly from 3 Feb", set: {po: PO-77314, towels: "150", uniforms: "10", cycle: weekly, start: 3 Feb}}
  - {asked: po, state: {towels: "60"}, user: "A9920, and bump the towels to 90", set: {po: A9920, towels: "90"}}
  - {asked: business, user: "Massages and facials. We'd begin next Monday", set: {business: spa, start: next Monday}}
  - {asked: towels, user: "Our last supplier sent 500, far too many. 320", set: {towels: "320"}}
  - {asked: cycle, state: {towels: "40", uniforms: "40"}, user: "Staff outfits should read 14, typo", set: {uniforms: "14"}}
  - {asked: own_linen, user: "bought and paid for, our logo's on it", set: {own_linen: "yes"}}
  - {asked: uniforms, user: "25, we'd be renting yours as we have none", set: {uniforms: "25", own_linen: "no"}}
  - {asked: cycle, user: "how long are we tied in for? can we give it a whirl first?", did: [ask_contract, ask_trial]}
  - {asked: towels, user: "members walk off with them constantly, do we get stung for that", did: [ask_losses]}
  - {asked: po, user: "55108. is it net 30? cheers", set: {po: "55108"}, did: [ask_terms, thank]}
  - {asked: business, user: "Do you service washing machines as well?"}
  - {system: "200 towels weekly. Shall I open the account?", state: {towels: "200", cycle: weekly}, user: "Knock ten percent off and you've got a deal"}
