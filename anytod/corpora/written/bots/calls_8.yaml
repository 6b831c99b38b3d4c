task: Order a singing telegram by phone
slots:
  - {name: sender, about: who it is from, ask: "Who is it from?"}
  - {name: recipient, about: who is sung to, ask: "Who is it for?"}
  - {name: occasion, about: the reason for it, values: [birthday, anniversary, retirement, apology, new baby, graduation], ask: "What's the occasion?"}
  - {name: costume, about: what the singer wears, values: [gorilla, tuxedo, chicken, pirate, Elvis], ask: "Which costume?"}
  - {name: place, about: where the singer goes, ask: "Where should the singer go?"}
  - {name: day, about: day of the performance, type: date, ask: "Which day?"}
actions:
  - {name: ask_recording, about: user asks for a video of the performance}
  - {name: ask_if_absent, about: user asks what happens if the recipient is not there}
turns:
  - {user: "hi so um this is for gloria its her last day after forty years of work and its from me bernadette", set: {recipient: gloria, occasion: retirement, sender: bernadette}}
  - {asked: costume, state: {recipient: gloria, occasion: retirement, sender: bernadette}, user: "oh the the king you know white jumpsuit sideburns", set: {costume: Elvis}}
  - {asked: place, state: {costume: Elvis}, user: "um dunmore post office on the thirtieth no the thirty first", set: {place: dunmore post office, day: the thirty first}}
  - {system: "Elvis for Gloria, from Bernadette, on the thirty-first. Shall I book it?", state: {recipient: gloria, occasion: retirement, sender: bernadette, costume: Elvis, place: dunmore post office, day: the thirty first}, user: "actually dont say its me say the sorting room", set: {sender: the sorting room}}
  - {system: "From the sorting room. Shall I book it?", state: {recipient: gloria, occasion: retirement, sender: the sorting room, costume: Elvis, place: dunmore post office, day: the thirty first}, user: "oh go on yes shell die", did: [affirm]}
  - {system: "It's booked.", user: "ha thanks a million bye bye", did: [thank, goodbye]}
  - {user: "i messed up bad n need to say sorry to Yuki", set: {occasion: apology, recipient: Yuki}}
  - {asked: sender, state: {occasion: apology, recipient: Yuki}, user: "Andre", set: {sender: Andre}}
  - {asked: costume, state: {sender: Andre}, user: "got a penguin?"}
  - {asked: costume, system: "Gorilla, tuxedo, chicken, pirate or Elvis.", state: {sender: Andre}, user: "big ape", set: {costume: gorilla}}
  - {asked: day, state: {costume: gorilla}, user: "tmrw. what if shes out", set: {day: tmrw}, did: [ask_if_absent]}
  - {asked: place, system: "We try once more. Where should the singer go?", state: {day: tmrw}, user: "22 Linden Ave", set: {place: 22 Linden Ave}}
  - {system: "A gorilla for Yuki, tomorrow. Shall I book it?", state: {occasion: apology, recipient: Yuki, sender: Andre, costume: gorilla, day: tmrw, place: 22 Linden Ave}, user: "is this a terrible idea"}
  - {system: "Only you can say! Shall I book it?", state: {occasion: apology, recipient: Yuki, sender: Andre, costume: gorilla, day: tmrw, place: 22 Linden Ave}, user: "sod it yes", did: [affirm]}
  - {user: "From Ignatius to Philomena, on 12 February, when we shall have been married fifty years.", set: {sender: Ignatius, recipient: Philomena, day: 12 February, occasion: anniversary}}
  - {asked: costume, state: {sender: Ignatius, recipient: Philomena, day: 12 February, occasion: anniversary}, user: "Black tie, naturally. Could it be filmed for the grandchildren?", set: {costume: tuxedo}, did: [ask_recording]}
  - {asked: place, system: "Yes, we'll send a link. Where should the singer go?", state: {costume: tuxedo}, user: "How thoughtful, thank you.", did: [thank]}
  - {asked: place, state: {costume: tuxedo}, user: "Larch Lodge.", set: {place: Larch Lodge}}
  - {system: "A tuxedo for Philomena, at Larch Lodge. Shall I book it?", state: {sender: Ignatius, recipient: Philomena, day: 12 February, occasion: anniversary, costume: tuxedo, place: Larch Lodge}, user: "No, have him call her Mena. She loathes the full thing.", set: {recipient: Mena}, did: [negate]}
  - {system: "Mena it is. It's booked.", state: {recipient: Mena}, user: "Farewell, then.", did: [goodbye]}
---
task: Chef whites and linen laundry round
slots:
  - {name: acct, about: account name}
  - {name: jackets, about: jackets, type: integer}
  - {name: aprons, about: aprons, type: integer}
  - {name: cloths, about: tea towels, type: integer}
  - {name: starch, about: starch, values: [none, light, heavy]}
  - {name: day, about: van day, type: date}
goals:
  - {name: order, about: place order}
  - {name: short, about: short delivery}
actions:
  - {name: bags, about: needs laundry bags}
  - {name: statement, about: wants statement}
turns:
  - {user: "yes chef here from osteria nove this week i need eh fifty tea towels twelve aprons and eight no ten jackets", set: {acct: osteria nove, cloths: fifty, aprons: twelve, jackets: ten}, did: [order]}
  - {asked: starch, system: "Starch?", state: {acct: osteria nove, cloths: fifty, aprons: twelve, jackets: ten}, user: "stiff like a board", set: {starch: heavy}}
  - {asked: day, system: "Which day?", state: {starch: heavy}, user: "tuesday and we have nothing left to put the dirty ones in", set: {day: tuesday}, did: [bags]}
  - {system: "We'll bring bags. Ten jackets, twelve aprons, fifty tea towels. OK?", state: {acct: osteria nove, cloths: fifty, aprons: twelve, jackets: ten, starch: heavy, day: tuesday}, user: "eh the fifty make it seventy", set: {cloths: seventy}}
  - {system: "Seventy tea towels. OK?", state: {acct: osteria nove, cloths: seventy, aprons: twelve, jackets: ten, starch: heavy, day: tuesday}, user: "perfetto yes", did: [affirm]}
  - {system: "It's on Tuesday's van.", user: "ciao ciao", did: [goodbye]}
  - {user: "half our order wasnt on the van this morning", did: [short]}
  - {asked: acct, system: "Sorry. Which account?", user: "Seoul Kitchen", set: {acct: Seoul Kitchen}}
  - {asked: aprons, system: "How many aprons do you still need?", state: {acct: Seoul Kitchen}, user: "15", set: {aprons: "15"}}
  - {asked: jackets, system: "And jackets?", state: {aprons: "15"}, user: "lemme go count"}
  - {asked: jackets, system: "Sure.", state: {aprons: "15"}, user: "6, the bag was really light", set: {jackets: "6"}}
  - {system: "Shall we bring them tomorrow?", state: {acct: Seoul Kitchen, aprons: "15", jackets: "6"}, user: "yes pls", take: {day: tomorrow}, did: [affirm]}
  - {system: "Done.", state: {day: tomorrow}, user: "ok n accountant wants a list of everything we been billed this qtr", did: [statement]}
  - {system: "I've emailed it.", user: "thx", did: [thank]}
  - {user: "I would like to order 20 aprons for Thornbury College.", set: {aprons: "20", acct: Thornbury College}, did: [order]}
  - {asked: jackets, system: "Any jackets?", state: {aprons: "20", acct: Thornbury College}, user: "One for each apron.", take: {jackets: "20"}}
  - {asked: starch, system: "Starch?", state: {aprons: "20", jackets: "20"}, user: "It brings the students out in a rash, so leave it out.", set: {starch: none}}
  - {asked: day, system: "Which day?", state: {starch: none}, user: "Whichever your van is nearby.", set: {day: dontcare}}
  - {system: "Twenty jackets and twenty aprons. OK?", state: {aprons: "20", acct: Thornbury College, jackets: "20", starch: none, day: dontcare}, user: "No, two have their own whites, so 18 jackets.", set: {jackets: "18"}, did: [negate]}
  - {system: "Eighteen jackets. It's ordered.", state: {jackets: "18", aprons: "20"}, user: "Thank you. That will be all; goodbye.", did: [thank, goodbye]}
---
task: Sign up for a walking pilgrimage
slots:
  - {name: christian_name, about: the walker's first name, ask: "Your first name?"}
  - {name: surname, about: the walker's surname, ask: "Your surname?"}
  - {name: join_at, about: the village where they start walking, ask: "Where will you join us?"}
  - {name: leave_at, about: the village where they stop, ask: "And where will you leave us?"}
  - {name: walkers, about: size of the party including the caller, values: ["1", "2", "3", "4", "5", "6"], ask: "How many of you are walking?"}
  - {name: pace, about: which group they walk with, values: [gentle, steady, brisk], ask: "Gentle, steady or brisk?"}
  - {name: bag_carried, about: whether the support van should take their bags, values: ["yes", "no"], ask: "Shall the van take your bags?"}
  - {name: next_of_kin, about: person to ring in an emergency, ask: "Who should we ring in an emergency?"}
actions:
  - {name: ask_distance, about: user asks how far the walk is}
  - {name: ask_belief, about: user asks whether they have to be religious}
turns:
  - {user: "hello um id like to walk as far as walsham starting from er from castle acre with my two sisters", set: {leave_at: walsham, join_at: castle acre, walkers: "3"}}
  - {asked: christian_name, state: {leave_at: walsham, join_at: castle acre, walkers: "3"}, user: "assumpta assumpta nwosu", set: {christian_name: assumpta, surname: nwosu}}
  - {asked: pace, state: {christian_name: assumpta, surname: nwosu}, user: "oh were terrible dawdlers put us with the slowcoaches", set: {pace: gentle}}
  - {asked: bag_carried, state: {pace: gentle}, user: "my shoulders would never stand a rucksack how many miles is it", set: {bag_carried: "yes"}, did: [ask_distance]}
  - {asked: next_of_kin, system: "Twenty-two. Who should we ring in an emergency?", state: {christian_name: assumpta, surname: nwosu, bag_carried: "yes"}, user: "my husband er no he never picks up my son ikenna", set: {next_of_kin: ikenna}}
  - {system: "Three walkers from Castle Acre to Walsham. Shall I sign you up?", state: {leave_at: walsham, join_at: castle acre, walkers: "3", christian_name: assumpta, surname: nwosu, pace: gentle, bag_carried: "yes", next_of_kin: ikenna}, user: "twenty two is a lot um wed better pick you up further on at fakenham", set: {join_at: fakenham}}
  - {system: "Fakenham to Walsham. Shall I sign you up?", state: {leave_at: walsham, join_at: fakenham, walkers: "3", pace: gentle}, user: "yes thats more like it", did: [affirm]}
  - {system: "You're signed up.", user: "bless you thank you", did: [thank]}
  - {user: "im an atheist can i still come", did: [ask_belief]}
  - {asked: join_at, system: "Everyone is welcome. Where will you join us?", user: "ely to brandon, solo, fastest group", set: {join_at: ely, leave_at: brandon, walkers: "1", pace: brisk}}
  - {asked: surname, state: {join_at: ely, leave_at: brandon, walkers: "1", pace: brisk}, user: "Lindo", set: {surname: Lindo}}
  - {asked: christian_name, state: {surname: Lindo}, user: "Marcus", set: {christian_name: Marcus}}
  - {asked: bag_carried, state: {surname: Lindo, christian_name: Marcus}, user: "carrying it is half the point", set: {bag_carried: "no"}}
  - {system: "Marcus Lindo, Ely to Brandon, brisk. Shall I sign you up?", state: {join_at: ely, leave_at: brandon, walkers: "1", pace: brisk, surname: Lindo, christian_name: Marcus, bag_carried: "no"}, user: "no ill push on to swaffham", set: {leave_at: swaffham}, did: [negate]}
  - {system: "Ely to Swaffham. You're signed up.", state: {join_at: ely, leave_at: swaffham}, user: "see u on the road", did: [goodbye]}
  - {user: "My fiancée and I would like to take part.", set: {walkers: "2"}}
  - {asked: join_at, state: {walkers: "2"}, user: "I must find my map; please excuse me a moment."}
  - {asked: join_at, state: {walkers: "2"}, user: "Thetford.", set: {join_at: Thetford}}
  - {asked: pace, state: {walkers: "2", join_at: Thetford}, user: "We'll go with whichever group has room.", set: {pace: dontcare}}
  - {system: "Shall I post you the kit list?", state: {walkers: "2", join_at: Thetford, pace: dontcare}, user: "That would be kind, yes. Thank you.", did: [affirm, thank]}
---
task: Headstone mason's line for booking a visit to clean or letter a memorial
slots:
  - {name: caller, about: the person ordering the work, ask: "Who am I speaking to?"}
  - {name: name_on_stone, about: the name on the memorial, ask: "What name is on the stone?"}
  - {name: churchyard, about: where the memorial stands, ask: "Which churchyard or cemetery?"}
  - {name: work, about: the work wanted, many: true, values: [cleaning, regilding, straightening, new chippings, crack repair], ask: "What would you like done?"}
  - {name: stone, about: the material, values: [granite, marble, slate, sandstone], ask: "What's it made of?"}
  - {name: needed_by, about: the date by which it must be finished, type: date, ask: "Is there a date you need it by?"}
actions:
  - {name: ask_estimate, about: user asks for a price}
  - {name: ask_permission, about: user asks if the church or council must agree first}
turns:
  - {user: "hello its um its about my dads stone its gone all green and the gold has come off the letters", add: {work: [cleaning, regilding]}}
  - {asked: caller, state: {work: [cleaning, regilding]}, user: "he was ivor prosser and im delyth prosser", set: {name_on_stone: ivor prosser, caller: delyth prosser}}
  - {asked: churchyard, state: {name_on_stone: ivor prosser, caller: delyth prosser}, user: "saint cynogs do i have to ask the vicar first", set: {churchyard: saint cynogs}, did: [ask_permission]}
  - {asked: stone, system: "We see to that. What's it made of?", state: {churchyard: saint cynogs}, user: "that thin grey stuff same as they put on roofs", set: {stone: slate}}
  - {asked: needed_by, state: {stone: slate}, user: "he died in november but his birthdays april the ninth so by then", set: {needed_by: april the ninth}}
  - {system: "Cleaning and regilding for Ivor Prosser by 9 April. Shall I book a visit?", state: {work: [cleaning, regilding], name_on_stone: ivor prosser, caller: delyth prosser, churchyard: saint cynogs, stone: slate, needed_by: april the ninth}, user: "there we are then yes", did: [affirm]}
  - {system: "It's booked.", user: "thank you bach ta ta now", did: [thank, goodbye]}
  - {user: "A marble headstone at Northfield Cemetery is tilting badly. What would it cost to set it upright?", set: {stone: marble, churchyard: Northfield Cemetery}, add: {work: [straightening]}, did: [ask_estimate]}
  - {asked: name_on_stone, system: "About £240. What name is on the stone?", state: {stone: marble, churchyard: Northfield Cemetery, work: [straightening]}, user: "Chaim Rubin", set: {name_on_stone: Chaim Rubin}}
  - {asked: caller, state: {name_on_stone: Chaim Rubin}, user: "Naomi Feld", set: {caller: Naomi Feld}}
  - {asked: needed_by, state: {caller: Naomi Feld}, user: "There's no deadline; any time will do.", set: {needed_by: dontcare}}
  - {system: "Straightening for Chaim Rubin. Shall I book a visit?", state: {stone: marble, churchyard: Northfield Cemetery, work: [straightening], name_on_stone: Chaim Rubin, caller: Naomi Feld, needed_by: dontcare}, user: "It's carved as Hyman Rubin, so your man should look for that.", set: {name_on_stone: Hyman Rubin}}
  - {system: "Noted, and booked.", state: {name_on_stone: Hyman Rubin}, user: "I'm grateful.", did: [thank]}
  - {user: "clean + fresh gravel for Lucia Ferreira at Holy Cross, this is Tiago", set: {name_on_stone: Lucia Ferreira, churchyard: Holy Cross, caller: Tiago}, add: {work: [cleaning, new chippings]}}
  - {asked: stone, state: {name_on_stone: Lucia Ferreira, churchyard: Holy Cross, caller: Tiago, work: [cleaning, new chippings]}, user: "no idea its just a stone"}
  - {asked: needed_by, state: {work: [cleaning, new chippings]}, user: "1 nov", set: {needed_by: 1 nov}}
  - {system: "Cleaning and new chippings by 1 November. Shall I book a visit?", state: {name_on_stone: Lucia Ferreira, churchyard: Holy Cross, caller: Tiago, work: [cleaning, new chippings], needed_by: 1 nov}, user: "no, ill do the gravel myself", remove: {work: [new chippings]}, did: [negate]}
  - {system: "Cleaning only. Shall I book a visit?", state: {name_on_stone: Lucia Ferreira, work: [cleaning], needed_by: 1 nov}, user: "yes if my brother goes halves"}
  - {system: "Shall I pencil it in meanwhile?", state: {work: [cleaning], needed_by: 1 nov}, user: "good idea", did: [affirm]}
  - {system: "It's pencilled in.", user: "speak soon", did: [goodbye]}
---
task: Pallet buy-back pickup
slots:
  - {name: firm, about: firm}
  - {name: good, about: sound pallets}
  - {name: broken, about: damaged pallets}
  - {name: size, about: size, values: [euro, standard, mixed]}
  - {name: flt, about: forklift on site, values: ["yes", "no"]}
  - {name: open, about: yard opens, type: time}
  - {name: close, about: yard closes, type: time}
actions:
  - {name: rate, about: rate query}
  - {name: sell_us, about: wants to buy pallets}
turns:
  - {user: "alright its baz at midland fasteners weve got about er forty knackered ones and a hundred and twenty decent", set: {firm: midland fasteners, broken: forty, good: a hundred and twenty}}
  - {asked: size, system: "What size?", state: {firm: midland fasteners, broken: forty, good: a hundred and twenty}, user: "bit of everything really", set: {size: mixed}}
  - {asked: flt, system: "Forklift on site?", state: {size: mixed}, user: "itll be handball mate ours is off the road", set: {flt: "no"}}
  - {asked: open, system: "When does the yard open?", state: {flt: "no"}, user: "we shut at half four and were here from six what you paying these days", set: {close: half four, open: six}, did: [rate]}
  - {system: "£3 sound, 50p damaged. 120 sound and 40 damaged, six to half four. Book it?", state: {firm: midland fasteners, broken: forty, good: a hundred and twenty, size: mixed, flt: "no", close: half four, open: six}, user: "oh its friday innit we knock off at one", set: {close: one}}
  - {system: "Six to one. Book it?", state: {firm: midland fasteners, broken: forty, good: a hundred and twenty, size: mixed, flt: "no", close: one, open: six}, user: "bostin yeah", did: [affirm]}
  - {system: "Booked.", user: "tara a bit", did: [goodbye]}
  - {user: "Please collect 75 euro pallets in good condition.", set: {good: "75", size: euro}}
  - {asked: broken, system: "Any damaged?", state: {good: "75", size: euro}, user: "9", set: {broken: "9"}}
  - {asked: firm, system: "Which firm?", state: {good: "75", broken: "9"}, user: "Baltic Foods UK", set: {firm: Baltic Foods UK}}
  - {asked: flt, system: "Forklift on site?", state: {firm: Baltic Foods UK}, user: "Janis will load you with the counterbalance.", set: {flt: "yes"}}
  - {asked: open, system: "When does the yard open?", state: {flt: "yes"}, user: "07:30", set: {open: "07:30"}}
  - {system: "75 sound and 9 damaged, from 07:30. Book it?", state: {good: "75", size: euro, broken: "9", firm: Baltic Foods UK, flt: "yes", open: "07:30"}, user: "Affirmative, thank you.", did: [affirm, thank]}
  - {user: "30 good 5 bust standard 8-5 Oakline", set: {good: "30", broken: "5", size: standard, open: "8", close: "5", firm: Oakline}}
  - {asked: flt, system: "Forklift on site?", state: {good: "30", broken: "5", size: standard, open: "8", close: "5", firm: Oakline}, user: "will ask hang on"}
  - {asked: flt, system: "OK.", state: {firm: Oakline}, user: "yep", set: {flt: "yes"}}
  - {system: "30 sound and 5 damaged. Book it?", state: {good: "30", broken: "5", size: standard, open: "8", close: "5", firm: Oakline, flt: "yes"}, user: "no more r split than i thought, 12", set: {broken: "12"}, did: [negate]}
  - {system: "Twelve damaged. It's booked.", state: {good: "30", broken: "12"}, user: "cool could u bring some heat treated ones for us to purchase", did: [sell_us]}
  - {system: "Sales will ring you.", user: "u watch the darts last night", did: [off_topic]}
  - {system: "I only do pallets.", user: "fair. ta", did: [thank]}
---
task: Register for a citizenship ceremony by telephone
slots:
  - {name: given_name, about: "The new citizen's given name, as it will be read aloud", ask: "What is your given name?"}
  - {name: family_name, about: "The new citizen's family name, as it will be read aloud", ask: "And your family name?"}
  - {name: pledge, about: "Form of words to be used", values: [religious oath, secular affirmation], ask: "Will you swear the oath or make the affirmation?"}
  - {name: guests, about: "Number of guests, not counting the new citizen", values: ["0", "1", "2", "3", "4"], ask: "How many guests will you bring?"}
  - {name: ceremony, about: "Kind of ceremony", values: [group, private], ask: "A group ceremony or a private one?"}
  - {name: date, about: "Date of the ceremony", type: date, ask: "Which date would you like?"}
goals:
  - {name: book_ceremony, about: "The caller wants to arrange their ceremony"}
  - {name: postpone_ceremony, about: "The caller cannot attend on the date already booked"}
actions:
  - {name: ask_photographer, about: "The caller asks about photographs"}
  - {name: ask_anthem, about: "The caller asks whether they have to sing"}
turns:
  - {user: "hello yes i got the the letter that i am approved so now i want to do the ceremony", did: [book_ceremony]}
  - {asked: given_name, user: "in my country we say family first so tran and then my name is quoc bao", set: {family_name: tran, given_name: quoc bao}}
  - {asked: pledge, state: {family_name: tran, given_name: quoc bao}, user: "eh the one without god please", set: {pledge: secular affirmation}}
  - {asked: guests, state: {pledge: secular affirmation}, user: "we are four all together with me", set: {guests: "3"}}
  - {asked: ceremony, state: {guests: "3"}, user: "with everybody is fine but eh i must sing my voice is very bad", set: {ceremony: group}, did: [ask_anthem]}
  - {system: "Singing is optional. The next group is on 17 March. Will that do?", state: {family_name: tran, given_name: quoc bao, pledge: secular affirmation, guests: "3", ceremony: group}, user: "yes yes very good", take: {date: 17 March}, did: [affirm]}
  - {system: "You're booked.", state: {date: 17 March}, user: "thank you so much i am so happy", did: [thank]}
  - {user: "got called into work on my ceremony day, can i do 9 may instead", set: {date: 9 may}, did: [postpone_ceremony]}
  - {asked: family_name, state: {date: 9 may}, user: "Abubakar", set: {family_name: Abubakar}}
  - {asked: given_name, state: {date: 9 may, family_name: Abubakar}, user: "Halima", set: {given_name: Halima}}
  - {system: "Halima Abubakar, 9 May, with two guests. Is that right?", state: {date: 9 may, family_name: Abubakar, given_name: Halima, guests: "2"}, user: "no just my mum now", set: {guests: "1"}, did: [negate]}
  - {system: "One guest. Is that right?", state: {date: 9 may, family_name: Abubakar, given_name: Halima, guests: "1"}, user: "yep. will someone be taking pics", did: [affirm, ask_photographer]}
  - {system: "Yes, prints are £10.", user: "ok see u then", did: [goodbye]}
  - {user: "Dr Rui Albuquerque speaking. I wish to book a ceremony for myself alone, with no other candidates present.", set: {given_name: Rui, family_name: Albuquerque, ceremony: private}, did: [book_ceremony]}
  - {asked: pledge, state: {given_name: Rui, family_name: Albuquerque, ceremony: private}, user: "I shall bring my own Bible to swear upon.", set: {pledge: religious oath}}
  - {asked: guests, state: {pledge: religious oath}, user: "Nobody; my family is all in Porto.", set: {guests: "0"}}
  - {asked: date, state: {guests: "0"}, user: "Permit me to check my operating list."}
  - {asked: date, state: {guests: "0"}, user: "22 April.", set: {date: 22 April}}
  - {system: "Rui Albuquerque, a private ceremony on 22 April. Is that right?", state: {given_name: Rui, family_name: Albuquerque, ceremony: private, pledge: religious oath, guests: "0", date: 22 April}, user: "If it is to be read aloud, let it be Sousa Albuquerque, with both my parents' names.", set: {family_name: Sousa Albuquerque}}
  - {system: "Changed and booked.", state: {given_name: Rui, family_name: Sousa Albuquerque}, user: "I thank you. Good afternoon.", did: [thank, goodbye]}
---
task: Walking football sign-up
slots:
  - {name: first, about: first name}
  - {name: last, about: surname}
  - {name: nick, about: name for bib}
  - {name: age, about: age, type: integer}
  - {name: pos, about: position, values: [goalkeeper, defence, midfield, attack]}
  - {name: lift, about: needs lift, values: ["yes", "no"]}
actions:
  - {name: boots, about: footwear query}
  - {name: watch, about: wants to watch first}
  - {name: subs, about: fee query}
turns:
  - {user: "howay the doctor says i need to get off the settee so put us down im sixty seven no sixty eight last week", set: {age: sixty eight}}
  - {asked: first, system: "First name?", state: {age: sixty eight}, user: "its norman charlton but they all call us nobby", set: {first: norman, last: charlton, nick: nobby}}
  - {asked: pos, system: "Position?", state: {first: norman, last: charlton, nick: nobby}, user: "stick us between the sticks pet less walking", set: {pos: goalkeeper}}
  - {asked: lift, system: "Need a lift?", state: {pos: goalkeeper}, user: "i only live ower the road will me old trainers do", set: {lift: "no"}, did: [boots]}
  - {system: "Trainers are fine. Norman Charlton, 68, in goal. Sign you up?", state: {age: sixty eight, first: norman, last: charlton, nick: nobby, pos: goalkeeper, lift: "no"}, user: "why aye", did: [affirm]}
  - {system: "See you Thursday.", user: "gan canny ta ra", did: [goodbye]}
  - {user: "signing up my dad Joginder Sandhu hes 72 im 41 lol", set: {first: Joginder, last: Sandhu, age: "72"}}
  - {asked: nick, system: "Name for his bib?", state: {first: Joginder, last: Sandhu, age: "72"}, user: "Joe", set: {nick: Joe}}
  - {asked: pos, system: "Position?", state: {nick: Joe}, user: "he'll play anywhere", set: {pos: dontcare}}
  - {asked: lift, system: "Need a lift?", state: {pos: dontcare}, user: "he gave up his licence n im at work so hes stuck otherwise", set: {lift: "yes"}}
  - {system: "Joginder Sandhu, Joe on the bib. Sign him up?", state: {first: Joginder, last: Sandhu, age: "72", nick: Joe, pos: dontcare, lift: "yes"}, user: "he wants Jogi on his back insted", set: {nick: Jogi}}
  - {system: "Jogi. Sign him up?", state: {first: Joginder, last: Sandhu, age: "72", nick: Jogi, pos: dontcare, lift: "yes"}, user: "yep thanks!", did: [affirm, thank]}
  - {user: "Hello. Could I stand on the touchline for a week before committing, and what does it cost?", did: [watch, subs]}
  - {asked: first, system: "Of course, and it's £3. First name?", user: "Celeste", set: {first: Celeste}}
  - {asked: last, system: "Surname?", state: {first: Celeste}, user: "Beaumont", set: {last: Beaumont}}
  - {asked: nick, system: "Name for your bib?", state: {first: Celeste, last: Beaumont}, user: "Just my surname.", take: {nick: Beaumont}}
  - {asked: pos, system: "Position?", state: {nick: Beaumont}, user: "Anywhere but in goal... oh, I don't really know."}
  - {system: "Shall I put you in defence?", state: {first: Celeste, last: Beaumont, nick: Beaumont}, user: "No, I'd like to be up front scoring.", set: {pos: attack}, did: [negate]}
  - {asked: age, system: "And your age?", state: {pos: attack}, user: "59", set: {age: "59"}}
  - {system: "You're signed up.", state: {first: Celeste, last: Beaumont, nick: Beaumont, pos: attack, age: "59"}, user: "How exciting. Thank you!", did: [thank]}
---
task: Public weighbridge appointments for trailers and motorhomes
slots:
  - {name: vehicle, about: what is being weighed, values: [motorhome, car and caravan, horsebox, van, boat trailer], ask: "What are we weighing?"}
  - {name: empty_time, about: time of the weighing without the load, type: time, ask: "When will you come empty?"}
  - {name: loaded_time, about: time of the weighing with the load, type: time, ask: "And when loaded?"}
  - {name: per_axle, about: whether each axle is to be weighed separately, values: ["yes", "no"], ask: "Do you want each axle weighed?"}
  - {name: driver, about: the driver's surname, ask: "The driver's surname?"}
actions:
  - {name: ask_if_reported, about: user asks whether an overweight vehicle is reported to the authorities}
  - {name: ask_ticket, about: user asks for a printed record of the weight}
turns:
  - {user: "hiya um i need to weigh the the lorry i take my ponies about in", set: {vehicle: horsebox}}
  - {asked: empty_time, state: {vehicle: horsebox}, user: "so id come with them on at nine and then back without at er eleven", set: {loaded_time: nine, empty_time: eleven}}
  - {asked: per_axle, state: {loaded_time: nine, empty_time: eleven}, user: "i just need the one total figure if im over you wont shop me will you", set: {per_axle: "no"}, did: [ask_if_reported]}
  - {asked: driver, system: "No, it stays private. The driver's surname?", state: {per_axle: "no"}, user: "its philippa er philippa st john", set: {driver: st john}}
  - {system: "A horsebox, loaded at nine and empty at eleven. Shall I book it?", state: {vehicle: horsebox, loaded_time: nine, empty_time: eleven, per_axle: "no", driver: st john}, user: "oh the grey takes forever to get up the ramp make the first one nine thirty", set: {loaded_time: nine thirty}}
  - {system: "Nine thirty and eleven. Shall I book it?", state: {vehicle: horsebox, loaded_time: nine thirty, empty_time: eleven, per_axle: "no", driver: st john}, user: "super yes", did: [affirm]}
  - {system: "Booked.", user: "thanks awfully bye", did: [thank, goodbye]}
  - {user: "I would like to have my motorhome weighed.", set: {vehicle: motorhome}}
  - {asked: empty_time, state: {vehicle: motorhome}, user: "8:15", set: {empty_time: "8:15"}}
  - {asked: loaded_time, state: {vehicle: motorhome, empty_time: "8:15"}, user: "15:00", set: {loaded_time: "15:00"}}
  - {asked: per_axle, state: {empty_time: "8:15", loaded_time: "15:00"}, user: "I need front and rear apart, for the tyre pressures. And something official to show at the border.", set: {per_axle: "yes"}, did: [ask_ticket]}
  - {asked: driver, system: "You'll get a stamped ticket. The driver's surname?", state: {per_axle: "yes"}, user: "Schäfer", set: {driver: Schäfer}}
  - {system: "Empty at 8:15, loaded at 15:00. Shall I book it?", state: {vehicle: motorhome, empty_time: "8:15", loaded_time: "15:00", per_axle: "yes", driver: Schäfer}, user: "Precisely so.", did: [affirm]}
  - {system: "Booked.", user: "Until tomorrow.", did: [goodbye]}
  - {user: "sprinter, full 2pm empty 4pm, Mbeki", set: {vehicle: van, loaded_time: 2pm, empty_time: 4pm, driver: Mbeki}}
  - {asked: per_axle, state: {vehicle: van, loaded_time: 2pm, empty_time: 4pm, driver: Mbeki}, user: "is that better?"}
  - {asked: per_axle, system: "It shows how the load is spread. Do you want each axle weighed?", state: {vehicle: van}, user: "up to u dont mind", set: {per_axle: dontcare}}
  - {system: "Loaded at 2pm, empty at 4pm. Shall I book it?", state: {vehicle: van, loaded_time: 2pm, empty_time: 4pm, driver: Mbeki, per_axle: dontcare}, user: "no idea when ill be unloaded actually, bin the 2nd time", clear: [empty_time]}
  - {system: "Loaded at 2pm only, driver Mbeki. Shall I book it?", state: {vehicle: van, loaded_time: 2pm, driver: Mbeki, per_axle: dontcare}, user: "no Oduya is driving today", set: {driver: Oduya}, did: [negate]}
  - {system: "Booked for Oduya.", state: {driver: Oduya}, user: "sharp thanks", did: [thank]}
---
task: Winter warm room line for reserving seats and a lift
slots:
  - {name: name, about: who the seats are for, ask: "What name shall I put?"}
  - {name: people, about: how many are coming, values: ["1", "2", "3", "4", "5", "6"], ask: "How many of you?"}
  - {name: days, about: the days that they will come, many: true, values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], ask: "Which days?"}
  - {name: come_at, about: time of arrival, ask: "What time will you come?"}
  - {name: go_at, about: time of going home, ask: "And when will you go home?"}
  - {name: soup, about: whether they want the free lunch, values: ["yes", "no"], ask: "Would you like soup at lunchtime?"}
actions:
  - {name: request_lift, about: user needs a volunteer to drive them there}
  - {name: ask_sockets, about: user asks about charging devices or using the internet}
  - {name: ask_eligibility, about: user asks whether they qualify}
turns:
  - {user: "hello pet its cyril i darent put the heating on could me and the wife come in mondays and er fridays", set: {name: cyril, people: "2"}, add: {days: [Monday, Friday]}}
  - {asked: come_at, state: {name: cyril, people: "2", days: [Monday, Friday]}, user: "wed stop till three and get there for ooh half ten only weve no way of getting to you", set: {go_at: three, come_at: half ten}, did: [request_lift]}
  - {asked: soup, system: "A driver will fetch you. Would you like soup at lunchtime?", state: {go_at: three, come_at: half ten}, user: "something hot would go down a treat", set: {soup: "yes"}}
  - {system: "Two people, Monday and Friday, half ten to three. Is that right?", state: {name: cyril, people: "2", days: [Monday, Friday], go_at: three, come_at: half ten, soup: "yes"}, user: "shes saying fridays her chiropodist so thursday instead", remove: {days: [Friday]}, add: {days: [Thursday]}}
  - {system: "Monday and Thursday. Is that right?", state: {name: cyril, people: "2", days: [Monday, Thursday], go_at: three, come_at: half ten, soup: "yes"}, user: "thats us", did: [affirm]}
  - {system: "We'll see you on Monday.", user: "youre very good to us thank you", did: [thank]}
  - {user: "is this only for oaps? im a student. also is there wifi", did: [ask_eligibility, ask_sockets]}
  - {asked: days, system: "It's for everyone, and there is. Which days?", user: "both wkend days", add: {days: [Saturday, Sunday]}}
  - {asked: people, state: {days: [Saturday, Sunday]}, user: "me + 2 flatmates", set: {people: "3"}}
  - {asked: come_at, state: {people: "3"}, user: "12 til 6", set: {come_at: "12", go_at: "6"}}
  - {asked: soup, state: {come_at: "12", go_at: "6"}, user: "we'll bring sarnies save it for others", set: {soup: "no"}}
  - {asked: name, state: {soup: "no"}, user: "Ifeoma", set: {name: Ifeoma}}
  - {system: "Three people at the weekend, 12 to 6. Is that right?", state: {days: [Saturday, Sunday], people: "3", come_at: "12", go_at: "6", soup: "no", name: Ifeoma}, user: "no we'd head off at 5", set: {go_at: "5"}, did: [negate]}
  - {system: "12 to 5. You're on the list.", state: {come_at: "12", go_at: "5"}, user: "cheers cya", did: [thank, goodbye]}
  - {user: "Hello, I would like to come Wednesday with my baby and my mother.", set: {people: "3"}, add: {days: [Wednesday]}}
  - {asked: name, state: {people: "3", days: [Wednesday]}, user: "Mariam Sesay", set: {name: Mariam Sesay}}
  - {asked: come_at, state: {name: Mariam Sesay}, user: "Wait small, let me ask her."}
  - {asked: come_at, state: {name: Mariam Sesay}, user: "11am", set: {come_at: 11am}}
  - {system: "Three people on Wednesday from 11am. Is that right?", state: {people: "3", days: [Wednesday], name: Mariam Sesay, come_at: 11am}, user: "Yes, that is it.", did: [affirm]}
  - {system: "You're on the list.", user: "Okay, we will see. Bye-bye.", did: [goodbye]}
---
task: Mobile shredding and scanning of family papers after a bereavement
slots:
  - {name: caller_first, about: caller first name}
  - {name: caller_last, about: caller surname}
  - {name: shred, about: boxes to shred, type: integer}
  - {name: scan, about: boxes to scan, type: integer}
  - {name: media, about: scan delivery, values: [USB stick, download link, DVD]}
  - {name: visit, about: visit date, type: date}
actions:
  - {name: witness, about: wants to watch shredding}
  - {name: staples, about: preparation query}
  - {name: callback, about: wants callback}
turns:
  - {user: "hi um im clearing my mums house and theres three boxes of letters id like copied and about er eleven of old bills to just destroy", set: {scan: three, shred: eleven}}
  - {asked: caller_first, system: "I'm sorry for your loss. Your first name?", state: {scan: three, shred: eleven}, user: "thanks its er rosalind rosalind achebe", set: {caller_first: rosalind, caller_last: achebe}, did: [thank]}
  - {asked: media, system: "How would you like the scans?", state: {caller_first: rosalind, caller_last: achebe}, user: "one of those little things you plug in the side of the laptop", set: {media: USB stick}}
  - {asked: visit, system: "Which date?", state: {media: USB stick}, user: "keys go back on the twentieth so um the seventeenth do i need to take all the paperclips out", set: {visit: the seventeenth}, did: [staples]}
  - {system: "No need. Eleven to shred and three to scan, on the seventeenth. OK?", state: {scan: three, shred: eleven, caller_first: rosalind, caller_last: achebe, media: USB stick, visit: the seventeenth}, user: "oh ive just found her diaries so its four to keep copies of", set: {scan: four}}
  - {system: "Four to scan. OK?", state: {scan: four, shred: eleven, caller_first: rosalind, caller_last: achebe, media: USB stick, visit: the seventeenth}, user: "yeah thats fine", did: [affirm]}
  - {system: "Booked.", user: "ok bye then", did: [goodbye]}
  - {user: "As executor I have 25 boxes for destruction, and I must see it done with my own eyes.", set: {shred: "25"}, did: [witness]}
  - {asked: scan, system: "You can watch at the van. Any to scan?", state: {shred: "25"}, user: "2", set: {scan: "2"}}
  - {asked: media, system: "How would you like the scans?", state: {shred: "25", scan: "2"}, user: "On microfiche."}
  - {asked: media, system: "We offer a USB stick, a download link or a DVD.", state: {shred: "25", scan: "2"}, user: "It is immaterial.", set: {media: dontcare}}
  - {asked: caller_last, system: "Your surname?", state: {media: dontcare}, user: "The deceased was Whitcombe; I am Gerald Fonseca.", set: {caller_first: Gerald, caller_last: Fonseca}}
  - {system: "We could come on 4 December. Would that suit?", state: {shred: "25", scan: "2", media: dontcare, caller_first: Gerald, caller_last: Fonseca}, user: "Perfectly.", take: {visit: 4 December}, did: [affirm]}
  - {system: "Booked.", state: {visit: 4 December}, user: "I am obliged to you.", did: [thank]}
  - {user: "shred 6 scan 1 thurs, just send me a url for it", set: {shred: "6", scan: "1", visit: thurs, media: download link}}
  - {asked: caller_first, system: "Your first name?", state: {shred: "6", scan: "1", visit: thurs, media: download link}, user: "Tuan", set: {caller_first: Tuan}}
  - {asked: caller_last, system: "And surname?", state: {caller_first: Tuan}, user: "Le", set: {caller_last: Le}}
  - {system: "Six to shred and one to scan, Thursday. OK?", state: {shred: "6", scan: "1", visit: thurs, media: download link, caller_first: Tuan, caller_last: Le}, user: "no only 4 for the bin, sis wants some", set: {shred: "4"}, did: [negate]}
  - {system: "Four to shred. OK?", state: {shred: "4", scan: "1", visit: thurs, media: download link, caller_first: Tuan, caller_last: Le}, user: "sorry cant do this rn its a lot. can someone ring me next wk", did: [callback]}
  - {system: "Of course. Take care.", user: "thanks for understanding. bye", did: [thank, goodbye]}
