task: Book an appointment to register a birth
slots:
  - {name: mother_surname, about: the mother's surname, ask: "What is the mother's surname?"}
  - {name: baby_surname, about: the surname that the baby will have, ask: "And which surname will the baby have?"}
  - {name: birth_date, about: the day the baby was born, type: date, ask: "When was the baby born?"}
  - {name: appointment_date, about: the day of the appointment, type: date, ask: "When would you like to come in?"}
  - {name: married, about: whether the parents are married or civil partners, values: ["yes", "no"], ask: "Are the parents married?"}
  - {name: babies, about: how many babies are being registered, values: ["1", "2", "3"], ask: "How many babies?"}
  - {name: certificates, about: copies of the certificate wanted, type: integer, ask: "How many certificates?"}
actions:
  - {name: ask_what_to_bring, about: user asks which documents are needed}
  - {name: ask_deadline, about: user asks how long they have to register}
turns:
  - {user: "hi um sorry im a bit sleep deprived we had twins on the third of may and need to come in", set: {babies: "2", birth_date: the third of may}}
  - {asked: mother_surname, state: {babies: "2", birth_date: the third of may}, user: "so theyll be okonkwo after their dad but im um im fitzgerald", set: {baby_surname: okonkwo, mother_surname: fitzgerald}}
  - {asked: married, state: {baby_surname: okonkwo, mother_surname: fitzgerald}, user: "the weddings next summer", set: {married: "no"}}
  - {asked: appointment_date, state: {birth_date: the third of may, married: "no"}, user: "er friday we havent left it too late have we", set: {appointment_date: friday}, did: [ask_deadline]}
  - {asked: certificates, system: "No, you have 42 days. How many certificates?", state: {appointment_date: friday, babies: "2"}, user: "four", set: {certificates: four}}
  - {system: "Twins born on 3 May, appointment on Friday. Is that right?", state: {babies: "2", birth_date: the third of may, baby_surname: okonkwo, mother_surname: fitzgerald, married: "no", appointment_date: friday, certificates: four}, user: "oh wait it was after midnight when they came so the fourth of may", set: {birth_date: the fourth of may}}
  - {system: "Born on 4 May. Is that right?", state: {babies: "2", birth_date: the fourth of may, appointment_date: friday}, user: "yes sorry yes", did: [affirm]}
  - {system: "You're booked.", user: "thanks love bye", did: [thank, goodbye]}
  - {user: "I would like an appointment on 20 January for my son, born 2 January.", set: {appointment_date: 20 January, birth_date: 2 January, babies: "1"}}
  - {asked: mother_surname, state: {appointment_date: 20 January, birth_date: 2 January, babies: "1"}, user: "My wife is Sadia Chowdhury.", set: {mother_surname: Chowdhury, married: "yes"}}
  - {asked: baby_surname, state: {mother_surname: Chowdhury, married: "yes"}, user: "The same as hers.", take: {baby_surname: Chowdhury}}
  - {asked: certificates, state: {mother_surname: Chowdhury, baby_surname: Chowdhury}, user: "2. Will you need to see our passports?", set: {certificates: "2"}, did: [ask_what_to_bring]}
  - {system: "Yes, please. So, 20 January, with two certificates?", state: {appointment_date: 20 January, birth_date: 2 January, babies: "1", mother_surname: Chowdhury, baby_surname: Chowdhury, married: "yes", certificates: "2"}, user: "That is all in order.", did: [affirm]}
  - {system: "We'll see you then.", user: "Much obliged to you.", did: [thank]}
  - {user: "need to reg baby"}
  - {asked: birth_date, user: "11 aug", set: {birth_date: 11 aug}}
  - {asked: appointment_date, state: {birth_date: 11 aug}, user: "any day im on mat leave", set: {appointment_date: dontcare}}
  - {asked: baby_surname, state: {birth_date: 11 aug, appointment_date: dontcare}, user: "still arguing abt that lol"}
  - {system: "There's a slot on 29 August. Shall I book it?", state: {birth_date: 11 aug, appointment_date: dontcare}, user: "no thats the 1 day i cant, do 30 aug", set: {appointment_date: 30 aug}, did: [negate]}
  - {system: "Booked for 30 August.", state: {appointment_date: 30 aug}, user: "shes crying gtg", did: [goodbye]}
---
task: Mobile notary scheduling
slots:
  - {name: first, about: signer first name}
  - {name: last, about: signer last name}
  - {name: doc, about: document, values: [power of attorney, deed, affidavit, will, travel consent, vehicle title]}
  - {name: signers, about: signer count, values: ["1", "2", "3", "4", "5"]}
  - {name: pages, about: page count}
  - {name: where, about: location}
  - {name: at, about: time}
actions:
  - {name: fee, about: fee query}
  - {name: witness, about: needs witness supplied}
  - {name: id_ok, about: ID query}
turns:
  - {user: "yeah hi so um my ex and i both gotta sign the the letter that lets our kid go abroad with her grandma", set: {doc: travel consent, signers: "2"}}
  - {asked: first, system: "Your first name?", state: {doc: travel consent, signers: "2"}, user: "marisol uh marisol quintanilla", set: {first: marisol, last: quintanilla}}
  - {asked: where, system: "Where shall we meet?", state: {first: marisol, last: quintanilla}, user: "not my place um lets do the oak street diner like five fifteen", set: {where: the oak street diner, at: five fifteen}}
  - {asked: pages, system: "How many pages?", state: {signers: "2", where: the oak street diner, at: five fifteen}, user: "hang on lemme flip through it"}
  - {asked: pages, system: "Sure.", state: {signers: "2"}, user: "three whats that gonna run me", set: {pages: three}, did: [fee]}
  - {system: "$45. Two signers at five fifteen, Oak Street Diner. Good?", state: {doc: travel consent, signers: "2", first: marisol, last: quintanilla, where: the oak street diner, at: five fifteen, pages: three}, user: "sounds like a plan", did: [affirm]}
  - {system: "You're on the schedule.", user: "alrighty appreciate ya", did: [thank]}
  - {user: "I need a power of attorney notarized at Maple Ridge Senior Living.", set: {doc: power of attorney, where: Maple Ridge Senior Living}}
  - {asked: last, system: "The signer's last name?", state: {doc: power of attorney, where: Maple Ridge Senior Living}, user: "Rosenthal", set: {last: Rosenthal}}
  - {asked: first, system: "First name?", state: {last: Rosenthal}, user: "I'm David, but the one signing is my mother, Esther.", set: {first: Esther}}
  - {asked: signers, system: "How many signers?", state: {first: Esther, last: Rosenthal}, user: "Only her. Her license expired last year; is that a problem? And we have nobody independent to watch her sign, so could you bring someone?", set: {signers: "1"}, did: [id_ok, witness]}
  - {asked: at, system: "That's fine, and I will. What time?", state: {signers: "1"}, user: "10:30 am", set: {at: "10:30 am"}}
  - {system: "Esther Rosenthal, 10:30 am. Good?", state: {doc: power of attorney, where: Maple Ridge Senior Living, first: Esther, last: Rosenthal, signers: "1", at: "10:30 am"}, user: "The paper has her as Estelle, so use that.", set: {first: Estelle}}
  - {system: "Estelle Rosenthal. You're on the schedule.", state: {first: Estelle, last: Rosenthal}, user: "Have a good rest of your day.", did: [goodbye]}
  - {user: "12 pgs 3 signers, 2pm, Harbor Realty", set: {pages: "12", signers: "3", at: 2pm, where: Harbor Realty}}
  - {asked: doc, system: "Which document?", state: {pages: "12", signers: "3", at: 2pm, where: Harbor Realty}, user: "a lease"}
  - {asked: doc, system: "Leases aren't on my list. Anything else?", state: {pages: "12", signers: "3"}, user: "sry wrong file its the one transferring ownership of the house", set: {doc: deed}}
  - {asked: last, system: "The signer's last name?", state: {doc: deed}, user: "Baptiste, Jean-Luc", set: {last: Baptiste, first: Jean-Luc}}
  - {system: "A deed, 12 pages, three signers, 2pm. Good?", state: {pages: "12", signers: "3", at: 2pm, where: Harbor Realty, doc: deed, last: Baptiste, first: Jean-Luc}, user: "nope his wife has to sign too", set: {signers: "4"}, did: [negate]}
  - {system: "Four signers. Good?", state: {pages: "12", signers: "4", at: 2pm, where: Harbor Realty, doc: deed, last: Baptiste, first: Jean-Luc}, user: "yep thx bye", did: [affirm, thank, goodbye]}
---
task: Consulate appointment line
slots:
  - {name: given_names, about: given names as in the passport, ask: "Your given names, please?"}
  - {name: surname, about: surname as in the passport, ask: "And your surname?"}
  - {name: service, about: consular service needed, values: [passport renewal, emergency travel document, document legalisation, proof of life, voter registration], ask: "Which service do you need?"}
  - {name: office, about: the consulate that they would rather attend, ask: "Which of our offices?"}
  - {name: other_office, about: another consulate that they could attend, ask: "Could you attend any other office?"}
  - {name: applicants, about: how many people need the service, values: ["1", "2", "3", "4", "5", "6"], ask: "How many applicants?"}
  - {name: day, about: day of the appointment, type: date, ask: "Which day?"}
goals:
  - {name: new_appointment, about: user wants an appointment}
  - {name: check_progress, about: user asks about an application already made}
actions:
  - {name: ask_photo_rules, about: user asks about the photographs}
  - {name: ask_payment, about: user asks how fees can be paid}
turns:
  - {user: "hello yes eh i need to come in our passports they finish next month mine and my husband and the two girls", set: {service: passport renewal, applicants: "4"}, did: [new_appointment]}
  - {asked: given_names, state: {service: passport renewal, applicants: "4"}, user: "ana beatriz and the surname is eh dos santos", set: {given_names: ana beatriz, surname: dos santos}}
  - {asked: office, state: {given_names: ana beatriz, surname: dos santos}, user: "we can go to london if there is nothing but manchester is more near", set: {other_office: london, office: manchester}}
  - {asked: day, state: {other_office: london, office: manchester}, user: "the fifteen no sorry the sixteenth of july", set: {day: the sixteenth of july}}
  - {system: "Four renewals in Manchester, or else London, on 16 July. Shall I book?", state: {service: passport renewal, applicants: "4", given_names: ana beatriz, surname: dos santos, other_office: london, office: manchester, day: the sixteenth of july}, user: "ah for the second option put edinburgh my sister is there", set: {other_office: edinburgh}}
  - {system: "Manchester, or else Edinburgh. Shall I book?", state: {service: passport renewal, applicants: "4", other_office: edinburgh, office: manchester, day: the sixteenth of july}, user: "yes can be and you take card or only cash", did: [affirm, ask_payment]}
  - {system: "Card only.", user: "obrigada thank you tchau", did: [thank, goodbye]}
  - {user: "bag stolen w passport in it, need a temp one to get home, can i come tmrw", set: {service: emergency travel document, day: tmrw}, did: [new_appointment]}
  - {asked: office, state: {service: emergency travel document, day: tmrw}, user: "barcelona", set: {office: barcelona}}
  - {asked: other_office, state: {office: barcelona}, user: "anywhere honestly", set: {other_office: dontcare}}
  - {asked: surname, state: {office: barcelona, other_office: dontcare}, user: "Aoife Marie Devlin", set: {given_names: Aoife Marie, surname: Devlin}}
  - {asked: applicants, state: {given_names: Aoife Marie, surname: Devlin}, user: "im here w 2 friends but they still have theirs. will a selfie do for the pic", set: {applicants: "1"}, did: [ask_photo_rules]}
  - {system: "No, use a booth. Tomorrow in Barcelona. Shall I book?", state: {service: emergency travel document, day: tmrw, office: barcelona, other_office: dontcare, given_names: Aoife Marie, surname: Devlin, applicants: "1"}, user: "YES pls", did: [affirm]}
  - {user: "I handed in my papers eleven weeks ago and have heard not a word since.", did: [check_progress]}
  - {asked: surname, user: "Väisänen", set: {surname: Väisänen}}
  - {asked: given_names, state: {surname: Väisänen}, user: "Eero Juhani", set: {given_names: Eero Juhani}}
  - {asked: service, state: {surname: Väisänen, given_names: Eero Juhani}, user: "The yearly form by which the pension office knows I am not dead.", set: {service: proof of life}}
  - {system: "And you applied in Sydney?", state: {surname: Väisänen, given_names: Eero Juhani, service: proof of life}, user: "No, in Canberra.", set: {office: Canberra}, did: [negate]}
  - {system: "It was posted to you on Monday.", state: {office: Canberra}, user: "Hm. I shall go and look in the letterbox; stay on the line."}
  - {system: "Of course.", user: "It is here. My thanks.", did: [thank]}
---
task: Parents' evening slot booking line
slots:
  - {name: pupil, about: name of the child, ask: "What's your child's name?"}
  - {name: teachers, about: teachers the parent wants to see, many: true, ask: "Which teachers would you like to see?"}
  - {name: from_time, about: when the parent can arrive, ask: "From what time are you free?"}
  - {name: until_time, about: when the parent has to go, ask: "Until when?"}
  - {name: format, about: how the appointments are held, values: [at school, video, phone], ask: "At school, by video or by phone?"}
actions:
  - {name: request_interpreter, about: parent needs someone to translate}
  - {name: ask_bring_child, about: parent asks whether the child should come}
  - {name: ask_slot_length, about: parent asks how long each appointment is}
turns:
  - {user: "hiya its um its for jayden i need to see mr okafor and miss er miss lindley", set: {pupil: jayden}, add: {teachers: [mr okafor, miss lindley]}}
  - {asked: from_time, state: {pupil: jayden, teachers: [mr okafor, miss lindley]}, user: "i finish at four so i could be there for half four but ive got to be gone by six", set: {from_time: half four, until_time: six}}
  - {asked: format, state: {from_time: half four, until_time: six}, user: "ill come in i like it face to face do i drag him along", set: {format: at school}, did: [ask_bring_child]}
  - {system: "Yes, please. Mr Okafor and Miss Lindley, between half four and six. Shall I book?", state: {pupil: jayden, teachers: [mr okafor, miss lindley], from_time: half four, until_time: six, format: at school}, user: "oh its not miss lindley any more is it its mrs dhillon", remove: {teachers: [miss lindley]}, add: {teachers: [mrs dhillon]}}
  - {system: "Mr Okafor and Mrs Dhillon. Shall I book?", state: {pupil: jayden, teachers: [mr okafor, mrs dhillon], from_time: half four, until_time: six, format: at school}, user: "yeah ta", did: [affirm, thank]}
  - {system: "Booked.", user: "see ya", did: [goodbye]}
  - {user: "Hello, I am father of Oleksandr Melnyk. My English is not enough for teachers, somebody can help in Ukrainian?", set: {pupil: Oleksandr Melnyk}, did: [request_interpreter]}
  - {asked: teachers, system: "We'll arrange that. Which teachers would you like to see?", state: {pupil: Oleksandr Melnyk}, user: "Ms Grant", add: {teachers: [Ms Grant]}}
  - {asked: from_time, state: {teachers: [Ms Grant]}, user: "17:00", set: {from_time: "17:00"}}
  - {asked: until_time, state: {from_time: "17:00"}, user: "19:00", set: {until_time: "19:00"}}
  - {asked: format, state: {from_time: "17:00", until_time: "19:00"}, user: "On computer, with camera.", set: {format: video}}
  - {system: "Ms Grant by video, between 17:00 and 19:00. Shall I book?", state: {pupil: Oleksandr Melnyk, teachers: [Ms Grant], from_time: "17:00", until_time: "19:00", format: video}, user: "No, I forget, at 18:30 I must go to work.", set: {until_time: "18:30"}, did: [negate]}
  - {system: "17:00 to 18:30. Shall I book?", state: {pupil: Oleksandr Melnyk, teachers: [Ms Grant], from_time: "17:00", until_time: "18:30", format: video}, user: "Yes, book.", did: [affirm]}
  - {system: "Booked.", user: "Big thanks to you.", did: [thank]}
  - {user: "Tilly Marsh, Dr Amin pls, 3.45 to 5, just ring my mobile", set: {pupil: Tilly Marsh, from_time: "3.45", until_time: "5", format: phone}, add: {teachers: [Dr Amin]}}
  - {system: "Dr Amin by phone between 3.45 and 5. Shall I book?", state: {pupil: Tilly Marsh, from_time: "3.45", until_time: "5", format: phone, teachers: [Dr Amin]}, user: "yes unless its one of those 3 min rush jobs, how long do we get", did: [ask_slot_length]}
  - {system: "Ten minutes each.", state: {pupil: Tilly Marsh, from_time: "3.45", until_time: "5", teachers: [Dr Amin]}, user: "ok add Mr Boateng too", add: {teachers: [Mr Boateng]}}
  - {system: "Mr Boateng is busy until 5.", state: {pupil: Tilly Marsh, from_time: "3.45", until_time: "5", teachers: [Dr Amin, Mr Boateng]}, user: "ugh 2 secs lemme see if i can move something"}
  - {asked: until_time, state: {from_time: "3.45", until_time: "5"}, user: "done, no cutoff now, as late as u like", set: {until_time: dontcare}}
  - {system: "Both are booked.", user: "how long do u boil an egg", did: [off_topic]}
---
task: Auction house valuation day
slots:
  - {name: title_name, about: surname}
  - {name: category, about: dept, values: [ceramics, silver, paintings, furniture, clocks, books, coins, toys, militaria, jewellery, stamps]}
  - {name: items, about: item count, type: integer}
  - {name: paid, about: price paid, type: money}
  - {name: hoped, about: price hoped for, type: money}
  - {name: venue, about: venue, values: [saleroom, home visit]}
goals:
  - {name: value, about: get valuation}
  - {name: chase, about: chase sale proceeds}
actions:
  - {name: commission, about: commission query}
  - {name: photos, about: offers photos}
turns:
  - {user: "oh hello um id like someone to tell me what my late husbands medals and bayonets are worth", set: {category: militaria}, did: [value]}
  - {asked: items, system: "How many items?", state: {category: militaria}, user: "theres seven no eight with the helmet", set: {items: eight}}
  - {asked: hoped, system: "What do you hope they'll fetch?", state: {category: militaria, items: eight}, user: "well he gave two hundred pounds for them and id like to think a thousand pounds now", set: {paid: two hundred pounds, hoped: a thousand pounds}}
  - {asked: venue, system: "Saleroom or home visit?", state: {paid: two hundred pounds, hoped: a thousand pounds}, user: "im housebound dear theyd have to come to me", set: {venue: home visit}}
  - {asked: title_name, system: "Your surname?", state: {venue: home visit}, user: "its dorothy van alstyne", set: {title_name: van alstyne}}
  - {system: "A home visit for eight pieces of militaria. Book it?", state: {category: militaria, items: eight, paid: two hundred pounds, hoped: a thousand pounds, venue: home visit, title_name: van alstyne}, user: "if youd be so good", did: [affirm]}
  - {system: "It's booked.", user: "cheery bye", did: [goodbye]}
  - {user: "found 2 old vases at a boot fair can u value them. i can send pics", set: {items: "2", category: ceramics}, did: [value, photos]}
  - {asked: paid, system: "Please do. What did you pay?", state: {items: "2", category: ceramics}, user: "£15", set: {paid: "£15"}}
  - {asked: hoped, system: "And what do you hope for?", state: {paid: "£15"}, user: "£400? saw one like it online. whats ur cut", set: {hoped: "£400"}, did: [commission]}
  - {asked: venue, system: "15%. Saleroom or home visit?", state: {paid: "£15", hoped: "£400"}, user: "ill bring em to u", set: {venue: saleroom}}
  - {system: "Two ceramics, bought for £15, hoping for £400. Book it?", state: {items: "2", category: ceramics, paid: "£15", hoped: "£400", venue: saleroom}, user: "actually it was £25 i handed over", set: {paid: "£25"}}
  - {system: "Noted, and booked.", state: {paid: "£25", hoped: "£400"}, user: "cheers m8", did: [thank]}
  - {user: "My longcase sold in your March auction and I have yet to see a penny.", set: {category: clocks}, did: [chase]}
  - {asked: title_name, system: "Your surname?", state: {category: clocks}, user: "Featherstone", set: {title_name: Featherstone}}
  - {system: "The cheque went out yesterday.", state: {title_name: Featherstone}, user: "Very well. I also have a stuffed pike that I should like appraised.", did: [value]}
  - {system: "We have no one for taxidermy, I'm afraid. Anything else?", state: {title_name: Featherstone}, user: "There are 3 oils on canvas.", set: {items: "3", category: paintings}}
  - {asked: paid, system: "What did you pay?", state: {items: "3", category: paintings}, user: "I haven't the faintest idea."}
  - {system: "Three paintings, at the saleroom on Tuesday. Book it?", state: {title_name: Featherstone, items: "3", category: paintings}, user: "Certainly not, they are six feet high. Your man must come here.", set: {venue: home visit}, did: [negate]}
  - {system: "A home visit is booked.", state: {venue: home visit}, user: "Thank you. Good morning.", did: [thank, goodbye]}
---
task: Bridal boutique appointment line
slots:
  - {name: bride, about: the bride's name, ask: "What's the bride's name?"}
  - {name: wedding_date, about: date of the wedding, type: date, ask: "When is the wedding?"}
  - {name: appointment_date, about: date to come and try dresses on, type: date, ask: "When would you like to come in?"}
  - {name: guests, about: "people coming with the bride, not counting her", values: ["0", "1", "2", "3", "4", "5"], ask: "How many guests are coming with you?"}
  - {name: budget_low, about: bottom of the price range, type: money, ask: "Where does your budget start?"}
  - {name: budget_high, about: top of the price range, type: money, ask: "And what's the most you'd spend?"}
  - {name: silhouette, about: shape of dress, values: [ball gown, mermaid, A-line, sheath], ask: "Is there a shape you love?"}
actions:
  - {name: ask_sizes, about: user asks which sample sizes are in stock}
  - {name: ask_lead_time, about: user asks how long a dress takes to arrive}
turns:
  - {user: "hi oh my god so i just got engaged its um its june twentieth and i wanna come in this saturday", set: {wedding_date: june twentieth, appointment_date: this saturday}}
  - {asked: bride, state: {wedding_date: june twentieth, appointment_date: this saturday}, user: "keisha thibodeaux", set: {bride: keisha thibodeaux}}
  - {asked: guests, state: {bride: keisha thibodeaux}, user: "ok so my mom my two sisters and like my maid of honor", set: {guests: "4"}}
  - {asked: budget_low, state: {guests: "4"}, user: "um no more than three thousand dollars and i guess at least fifteen hundred", set: {budget_high: three thousand dollars, budget_low: fifteen hundred}}
  - {asked: silhouette, state: {budget_high: three thousand dollars, budget_low: fifteen hundred}, user: "like full on cinderella huge poofy skirt", set: {silhouette: ball gown}}
  - {system: "This Saturday with four guests. Shall I book it?", state: {wedding_date: june twentieth, appointment_date: this saturday, bride: keisha thibodeaux, guests: "4", budget_high: three thousand dollars, budget_low: fifteen hundred, silhouette: ball gown}, user: "oh my moms saying we can stretch to four thousand", set: {budget_high: four thousand}}
  - {system: "Up to four thousand. Shall I book it?", state: {appointment_date: this saturday, guests: "4", budget_high: four thousand, budget_low: fifteen hundred}, user: "heck yes", did: [affirm]}
  - {system: "You're booked!", user: "eee thank you thank you", did: [thank]}
  - {user: "I'm calling for my daughter, Shirin. I'm Parvaneh.", set: {bride: Shirin}}
  - {asked: wedding_date, state: {bride: Shirin}, user: "12 October. Would a dress even get here by then?", set: {wedding_date: 12 October}, did: [ask_lead_time]}
  - {asked: appointment_date, system: "Yes, it takes four months. When would you like to come in?", state: {bride: Shirin, wedding_date: 12 October}, user: "3 April", set: {appointment_date: 3 April}}
  - {asked: guests, state: {appointment_date: 3 April}, user: "It will be only me with her.", set: {guests: "1"}}
  - {asked: silhouette, state: {guests: "1"}, user: "She's open to anything.", set: {silhouette: dontcare}}
  - {system: "3 April, for a wedding on 12 October. Shall I book it?", state: {bride: Shirin, wedding_date: 12 October, appointment_date: 3 April, guests: "1", silhouette: dontcare}, user: "No, wait, the ceremony was moved to 19 October.", set: {wedding_date: 19 October}, did: [negate]}
  - {system: "Changed, and booked.", state: {wedding_date: 19 October, appointment_date: 3 April}, user: "We'll see you in April, then.", did: [goodbye]}
  - {user: "appt thurs? comin alone, £600-£900", set: {appointment_date: thurs, guests: "0", budget_low: "£600", budget_high: "£900"}}
  - {asked: silhouette, state: {appointment_date: thurs, guests: "0", budget_low: "£600", budget_high: "£900"}, user: "anything but mermaid tbh not sure"}
  - {asked: bride, state: {appointment_date: thurs, guests: "0"}, user: "Roz. will u have stuff to try in a 22", set: {bride: Roz}, did: [ask_sizes]}
  - {system: "Yes, about twenty gowns. Thursday, on your own. Shall I book it?", state: {appointment_date: thurs, guests: "0", budget_low: "£600", budget_high: "£900", bride: Roz}, user: "omg tempting.. let me sleep on it"}
  - {system: "Of course. Ring any time.", user: "ty bye x", did: [thank, goodbye]}
---
task: Book a slot at a councillor's advice surgery
slots:
  - {name: forename, about: Constituent's forename, ask: "Your first name?"}
  - {name: surname, about: Constituent's surname, ask: "Your surname?"}
  - {name: topic, about: Subject of the problem, values: [roads, schools, social care, antisocial behaviour, parks, benefits, street cleaning], ask: "What is it about?"}
  - {name: venue, about: Which surgery they will attend, ask: "Which surgery is handiest?"}
  - {name: contacted_before, about: Whether they have raised it with the council already, values: ["yes", "no"], ask: "Have you raised it with the council before?"}
actions:
  - {name: bring_companion, about: Wants to bring somebody along}
  - {name: ask_ward, about: Asks who their councillor is}
  - {name: prefer_letter, about: Would rather put it in writing than attend}
turns:
  - {user: "right i want to see the councillor cos theres lads on the corner every night shouting and and kicking the fences in", set: {topic: antisocial behaviour}}
  - {asked: forename, state: {topic: antisocial behaviour}, user: "its winston mr winston gayle", set: {forename: winston, surname: gayle}}
  - {asked: contacted_before, state: {forename: winston, surname: gayle}, user: "till im blue in the face", set: {contacted_before: "yes"}}
  - {asked: venue, state: {contacted_before: "yes"}, user: "the one at the er not the baptist hall the other one eastgate centre", set: {venue: eastgate centre}}
  - {system: "Winston Gayle, at Eastgate Centre. Shall I book it?", state: {topic: antisocial behaviour, forename: winston, surname: gayle, contacted_before: "yes", venue: eastgate centre}, user: "yes man and me neighbour want to sit in too", did: [affirm, bring_companion]}
  - {system: "They're welcome.", user: "respect thank you", did: [thank]}
  - {system: "Anything else?", user: "walk good", did: [goodbye]}
  - {user: "who even is my councillor, im on larch rd", did: [ask_ward]}
  - {asked: topic, system: "Councillor Reid. What is it about?", user: "the swings on the green have been broken since may", set: {topic: parks}}
  - {asked: surname, state: {topic: parks}, user: "Novak", set: {surname: Novak}}
  - {asked: forename, state: {topic: parks, surname: Novak}, user: "Tereza", set: {forename: Tereza}}
  - {asked: contacted_before, state: {surname: Novak, forename: Tereza}, user: "ur the first ive told", set: {contacted_before: "no"}}
  - {system: "Tereza Novak, about parks, on Saturday. Shall I book it?", state: {topic: parks, surname: Novak, forename: Tereza, contacted_before: "no"}, user: "nah i work sats, can i just email it all over instead", did: [negate, prefer_letter]}
  - {system: "Yes, to reid@example.com.", user: "cool thx", did: [thank]}
  - {user: "Surname Al-Rashid, first name Samir. I wish to discuss my mother's home carers, at the Town Hall if possible.", set: {surname: Al-Rashid, forename: Samir, topic: social care, venue: the Town Hall}}
  - {asked: contacted_before, state: {surname: Al-Rashid, forename: Samir, topic: social care, venue: the Town Hall}, user: "I am not certain. My sister may have."}
  - {system: "Samir Al-Rashid, at the Town Hall. Shall I book it?", state: {surname: Al-Rashid, forename: Samir, topic: social care, venue: the Town Hall}, user: "It had better be my sister who attends. Same surname, but Layla.", set: {forename: Layla}}
  - {system: "The Town Hall is full, but there's a slot at Weston Pavilion. Will that do?", state: {surname: Al-Rashid, forename: Layla, topic: social care, venue: the Town Hall}, user: "One moment while I ask her."}
  - {system: "Of course. Will Weston Pavilion do?", state: {surname: Al-Rashid, forename: Layla, topic: social care, venue: the Town Hall}, user: "She says that will be fine.", take: {venue: Weston Pavilion}, did: [affirm]}
  - {system: "It's booked.", state: {venue: Weston Pavilion}, user: "I bid you good day.", did: [goodbye]}
---
task: Fingerprinting appointments
slots:
  - {name: fname, about: first}
  - {name: mname, about: middle}
  - {name: lname, about: last}
  - {name: reason, about: purpose, values: [employment, adoption, immigration, licensing]}
  - {name: method, about: method, values: [digital scan, ink card]}
  - {name: day, about: date, type: date}
  - {name: time, about: time, type: time}
actions:
  - {name: results, about: turnaround query}
  - {name: walk_in, about: walk-in query}
  - {name: cancel, about: cancel}
turns:
  - {user: "uh hi yeah my new boss says i gotta get printed before i start", set: {reason: employment}}
  - {asked: fname, system: "First name?", state: {reason: employment}, user: "its tyrell james washington", set: {fname: tyrell, mname: james, lname: washington}}
  - {asked: method, system: "Digital scan or ink card?", state: {fname: tyrell, mname: james, lname: washington}, user: "uh the one where you put your hand on the glass", set: {method: digital scan}}
  - {asked: day, system: "Which day?", state: {method: digital scan}, user: "monday at like nine no nine forty five", set: {day: monday, time: nine forty five}}
  - {system: "Tyrell James Washington, Monday at 9:45. Correct?", state: {reason: employment, fname: tyrell, mname: james, lname: washington, method: digital scan, day: monday, time: nine forty five}, user: "yes maam and how soon do they hear back", did: [affirm, results]}
  - {system: "In about three days.", user: "aight peace", did: [goodbye]}
  - {user: "I need two ink cards for my green card application.", set: {method: ink card, reason: immigration}}
  - {asked: lname, system: "Last name?", state: {method: ink card, reason: immigration}, user: "Nguyen. My given name is Lan and the middle is Thi.", set: {lname: Nguyen, fname: Lan, mname: Thi}}
  - {asked: day, system: "Which day?", state: {lname: Nguyen, fname: Lan, mname: Thi}, user: "Could I not simply turn up without a booking?", did: [walk_in]}
  - {asked: day, system: "Appointments only. Which day?", state: {lname: Nguyen, fname: Lan, mname: Thi}, user: "March 6", set: {day: March 6}}
  - {asked: time, system: "What time?", state: {day: March 6}, user: "Whatever you have open.", set: {time: dontcare}}
  - {system: "Lan Thi Nguyen, March 6. Correct?", state: {method: ink card, reason: immigration, lname: Nguyen, fname: Lan, mname: Thi, day: March 6, time: dontcare}, user: "My passport has Thi Ngoc in the middle, so please use that.", set: {mname: Thi Ngoc}}
  - {system: "Updated and booked.", state: {mname: Thi Ngoc}, user: "I really appreciate it.", did: [thank]}
  - {user: "prints fri 2pm pls", set: {day: fri, time: 2pm}}
  - {asked: reason, system: "What are they for?", state: {day: fri, time: 2pm}, user: "just curious wat they look like lol"}
  - {asked: fname, system: "All right. First name?", state: {day: fri, time: 2pm}, user: "Kai", set: {fname: Kai}}
  - {asked: mname, system: "Middle name?", state: {fname: Kai}, user: "Anders", set: {mname: Anders}}
  - {system: "Kai Anders, Friday at 2pm. Correct?", state: {day: fri, time: 2pm, fname: Kai, mname: Anders}, user: "no u missed the last name, Holm", set: {lname: Holm}, did: [negate]}
  - {system: "Kai Anders Holm. The fee is $60. Shall I confirm?", state: {day: fri, time: 2pm, fname: Kai, mname: Anders, lname: Holm}, user: "60?! no scrap the appt", did: [negate, cancel]}
  - {system: "It's cancelled.", user: "thx tho, bye", did: [thank, goodbye]}
---
task: Kitchen showroom line for booking a design consultation
slots:
  - {name: room_length, about: "length of the kitchen, wall to wall", type: number, ask: "How long is the room?"}
  - {name: room_width, about: "width of the kitchen, wall to wall", type: number, ask: "And how wide?"}
  - {name: style, about: the look that the customer is after, values: [shaker, handleless, industrial, farmhouse], ask: "Which style do you like?"}
  - {name: owns_home, about: whether the customer owns the property, values: ["yes", "no"], ask: "Do you own the property?"}
  - {name: day, about: day of the consultation, type: date, ask: "Which day would you like?"}
  - {name: designer, about: a designer that the customer asks for by name}
goals:
  - {name: book_consultation, about: the customer wants to sit down with a designer}
  - {name: rearrange, about: the customer wants to move an existing consultation}
actions:
  - {name: ask_finance, about: the customer asks about paying in instalments}
  - {name: request_brochure, about: the customer wants a catalogue}
turns:
  - {user: "hi there um wed like to come and talk to someone about a new kitchen my friend had oksana and said she was great so her if possible", set: {designer: oksana}, did: [book_consultation]}
  - {asked: room_length, state: {designer: oksana}, user: "its a galley so only seven foot wide but its er sixteen foot long", set: {room_width: seven foot, room_length: sixteen foot}}
  - {asked: style, state: {room_width: seven foot, room_length: sixteen foot}, user: "really sleek you know no knobs or anything you just push the doors", set: {style: handleless}}
  - {asked: owns_home, state: {style: handleless}, user: "we paid off the mortgage last year", set: {owns_home: "yes"}}
  - {asked: day, state: {owns_home: "yes"}, user: "sunday and can you spread the cost at all", set: {day: sunday}, did: [ask_finance]}
  - {system: "Yes, over four years. Sunday with Oksana, sixteen by seven foot. Shall I book it?", state: {designer: oksana, room_width: seven foot, room_length: sixteen foot, style: handleless, owns_home: "yes", day: sunday}, user: "oh hes saying its eight foot across not seven", set: {room_width: eight foot}}
  - {system: "Sixteen by eight. Shall I book it?", state: {designer: oksana, room_width: eight foot, room_length: sixteen foot, style: handleless, owns_home: "yes", day: sunday}, user: "lets do it", did: [affirm]}
  - {system: "Booked.", user: "fab ta ra a bit", did: [goodbye]}
  - {user: "cant do my tues slot w Hamid, got weds?", set: {designer: Hamid, day: weds}, did: [rearrange]}
  - {system: "Hamid is off on Wednesday, but Clare is in. Will she do?", state: {designer: Hamid, day: weds}, user: "yeh fine", take: {designer: Clare}, did: [affirm]}
  - {asked: room_length, state: {designer: Clare, day: weds}, user: "4.2m x 3.1m", set: {room_length: "4.2m", room_width: "3.1m"}}
  - {system: "Wednesday with Clare, 4.2m by 3.1m. Shall I book it?", state: {designer: Clare, day: weds, room_length: "4.2m", room_width: "3.1m"}, user: "no long wall is 4.8m sorry", set: {room_length: "4.8m"}, did: [negate]}
  - {system: "Changed and booked.", state: {room_length: "4.8m", room_width: "3.1m"}, user: "ur a gem", did: [thank]}
  - {user: "I would like to arrange a design appointment.", did: [book_consultation]}
  - {asked: room_length, user: "5 metres", set: {room_length: 5 metres}}
  - {asked: room_width, state: {room_length: 5 metres}, user: "It is perfectly square.", take: {room_width: 5 metres}}
  - {asked: style, state: {room_length: 5 metres, room_width: 5 metres}, user: "Art deco, for preference."}
  - {asked: style, system: "We have shaker, handleless, industrial and farmhouse.", state: {room_length: 5 metres, room_width: 5 metres}, user: "I can't picture them. Is there something I could leaf through at home?", did: [request_brochure]}
  - {asked: owns_home, system: "I'll post one. Do you own the property?", state: {room_length: 5 metres, room_width: 5 metres}, user: "It belongs to my landlord.", set: {owns_home: "no"}}
  - {system: "You'll need their consent first. Do ring us back.", state: {owns_home: "no"}, user: "I shall. Thank you, goodbye.", did: [thank, goodbye]}
---
task: Job centre line for a careers interview
slots:
  - {name: name, about: client}
  - {name: last_job, about: previous job}
  - {name: want_job, about: target job}
  - {name: help, about: help wanted, many: true, values: [CV, interview practice, training, self-employment]}
  - {name: day, about: day}
  - {name: first_time, about: new client, values: ["yes", "no"]}
actions:
  - {name: travel_costs, about: fare refund query}
  - {name: running_late, about: will be late}
turns:
  - {user: "hiya um so i want to get into being a plumber ive been a a postman twelve years", set: {want_job: plumber, last_job: postman}}
  - {asked: help, system: "What would you like help with?", state: {want_job: plumber, last_job: postman}, user: "well id need to do a course wouldnt i and er eventually be my own boss", add: {help: [training, self-employment]}}
  - {asked: first_time, system: "Is this your first time with us?", state: {help: [training, self-employment]}, user: "never set foot in the place", set: {first_time: "yes"}}
  - {asked: name, system: "Your name?", state: {first_time: "yes"}, user: "gethin ap rhys", set: {name: gethin ap rhys}}
  - {asked: day, system: "Which day?", state: {name: gethin ap rhys}, user: "thurs no friday friday", set: {day: friday}}
  - {system: "Friday, postman to plumber. Book it?", state: {want_job: plumber, last_job: postman, help: [training, self-employment], first_time: "yes", name: gethin ap rhys, day: friday}, user: "tidy yeah", did: [affirm]}
  - {system: "Booked.", user: "cheers drive ta ra", did: [thank, goodbye]}
  - {user: "Good afternoon. I need help with my résumé.", add: {help: [CV]}}
  - {asked: last_job, system: "What was your last job?", state: {help: [CV]}, user: "Pharmacist", set: {last_job: Pharmacist}}
  - {asked: want_job, system: "And what are you looking for?", state: {help: [CV], last_job: Pharmacist}, user: "At this point I will take anything at all.", set: {want_job: dontcare}}
  - {asked: first_time, system: "Is this your first time with us?", state: {last_job: Pharmacist, want_job: dontcare}, user: "I saw one of your advisers in February.", set: {first_time: "no"}}
  - {asked: day, system: "Which day?", state: {first_time: "no"}, user: "Monday. It is a long way; would you pay back what it costs me to get there?", set: {day: Monday}, did: [travel_costs]}
  - {system: "Yes, keep the receipt. Monday, previously a pharmacist. Book it?", state: {help: [CV], last_job: Pharmacist, want_job: dontcare, first_time: "no", day: Monday}, user: "That was in Syria. Most recently I was a warehouse packer.", set: {last_job: warehouse packer}}
  - {system: "Noted, and booked.", state: {last_job: warehouse packer}, user: "You have my gratitude.", did: [thank]}
  - {user: "its Precious Moyo, stuck in traffic be there 15 mins after my slot", set: {name: Precious Moyo}, did: [running_late]}
  - {system: "We'd have to rebook you. Is Tuesday OK?", state: {name: Precious Moyo, help: [CV, training]}, user: "no weds", set: {day: weds}, did: [negate]}
  - {system: "Wednesday, for CV and training.", state: {name: Precious Moyo, help: [CV, training], day: weds}, user: "ok cv is sorted now, wd rather do a mock intervew", remove: {help: [CV]}, add: {help: [interview practice]}}
  - {asked: want_job, system: "For which job?", state: {help: [training, interview practice]}, user: "barista > paralegal", set: {last_job: barista, want_job: paralegal}}
  - {system: "Wednesday, barista to paralegal. Book it?", state: {name: Precious Moyo, help: [training, interview practice], day: weds, last_job: barista, want_job: paralegal}, user: "hold on lights changed"}
  - {system: "No rush. Book it?", state: {name: Precious Moyo, day: weds, last_job: barista, want_job: paralegal}, user: "parked now. yes", did: [affirm]}
