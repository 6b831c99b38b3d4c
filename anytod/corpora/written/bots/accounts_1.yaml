task: Create an account on a stationery shop's website
slots:
  - {name: first_name, about: given name, ask: "What's your first name?"}
  - {name: last_name, about: family name, ask: "And your last name?"}
  - {name: email, about: email address used to sign in, type: email, ask: "Which email would you like to use?"}
  - {name: phone, about: contact number, type: phone, ask: "What's your phone number?"}
  - {name: newsletter, about: whether the user wants the newsletter, values: ["yes", "no"], ask: "Would you like our newsletter?"}
actions:
  - {name: ask_why_needed, about: user asks why a personal detail is needed}
  - {name: start_over, about: user wants to begin the form again}
turns:
  - {user: "hi"}
  - {asked: first_name, user: "Marisol", set: {first_name: Marisol}}
  - {asked: last_name, state: {first_name: Will}, user: "young", set: {last_name: young}}
  - {asked: email, state: {first_name: Will, last_name: Young}, user: "wyoung88@example.com", set: {email: wyoung88@example.com}}
  - {asked: phone, state: {first_name: Ana, last_name: Reis, email: ana@example.com}, user: "You can reach me on 07700 900412.", set: {phone: "07700 900412"}}
  - {asked: newsletter, state: {first_name: Ana, last_name: Reis, email: ana@example.com, phone: "07700 900412"}, user: "no", set: {newsletter: "no"}}
  - {system: "Your account is ready.", user: "thanks, bye", did: [thank, goodbye]}
  - {asked: first_name, user: "Tobias Renner", set: {first_name: Tobias, last_name: Renner}}
  - {user: "Okafor, Chidi. chidi.ok@example.com, 555-0142, no newsletter", set: {last_name: Okafor, first_name: Chidi, email: chidi.ok@example.com, phone: "555-0142", newsletter: "no"}}
  - {user: "Hello, my name is Ingrid van der Meer and I'd like to register with ingrid.vdm@example.com if that's possible", set: {first_name: Ingrid, last_name: van der Meer, email: ingrid.vdm@example.com}}
  - {asked: email, state: {first_name: Raj, last_name: Menon}, user: "0491 570 156 / rajm@example.com", set: {phone: "0491 570 156", email: rajm@example.com}}
  - {asked: email, state: {first_name: Kathryn, last_name: Boyle}, user: "oops that should be Catherine, not Kathryn", set: {first_name: Catherine}}
  - {asked: phone, state: {first_name: Li, last_name: Wen, email: liwen@example.com}, user: "actually use li.wen2@example.com", set: {email: li.wen2@example.com}}
  - {system: "Li Wen, liwen@example.com, 555-0170, no newsletter. Create the account?", state: {first_name: Li, last_name: Wen, email: liwen@example.com, phone: "555-0170", newsletter: "no"}, user: "not a letter out of place", did: [affirm]}
  - {system: "Sam Petrie, sp@example.com, 555-0119, with the newsletter. Create the account?", state: {first_name: Sam, last_name: Petrie, email: sp@example.com, phone: "555-0119", newsletter: "yes"}, user: "nope, it's Petty", set: {last_name: Petty}, did: [negate]}
  - {asked: first_name, user: "my friend Joanna told me about you lot"}
  - {asked: email, state: {first_name: Gus, last_name: Hale}, user: "well not gus.hale@example.com, that one got shut down. let me think"}
  - {asked: phone, state: {first_name: Gus, last_name: Hale, email: gh@example.com}, user: "555-0188 but what does a pen shop want with my number", set: {phone: "555-0188"}, did: [ask_why_needed]}
  - {asked: newsletter, state: {first_name: Gus, last_name: Hale, email: gh@example.com, phone: "555-0188"}, user: "take my phone number back off please", clear: [phone]}
  - {asked: phone, state: {first_name: asdf, last_name: Tom, email: t@example.com}, user: "I've made a right mess of this, can we go from the top", did: [start_over]}
---
task: Verify a caller before discussing their account
slots:
  - {name: full_name, about: "Who is the account holder?", ask: "Can I take the account holder's full name?"}
  - {name: dob, about: "When were they born?", type: date, ask: "And the date of birth?"}
  - {name: postcode, about: "What postcode is on the account?", ask: "What's the postcode?"}
  - {name: account_no, about: "What is the account number?", ask: "What's the account number?"}
  - {name: otp, about: "What one-time code did they receive?", ask: "Please enter the six-digit code we've just sent."}
actions:
  - {name: resend_code, about: "Does the user need the code to be sent again?"}
  - {name: ask_where_number, about: "Is the user asking where to find their account number?"}
  - {name: human, about: "Does the user want a person?"}
turns:
  - {asked: full_name, user: "Dermot O'Hanlon", set: {full_name: "Dermot O'Hanlon"}}
  - {asked: dob, state: {full_name: "Dermot O'Hanlon"}, user: "14/02/1971", set: {dob: "14/02/1971"}}
  - {asked: postcode, state: {full_name: Beth Sayer, dob: "3 May 1990"}, user: "ls6 2qt", set: {postcode: ls6 2qt}}
  - {asked: account_no, state: {full_name: Beth Sayer, dob: "3 May 1990", postcode: LS6 2QT}, user: "448120", set: {account_no: "448120"}}
  - {asked: otp, state: {full_name: Beth Sayer, dob: "3 May 1990", postcode: LS6 2QT, account_no: "448120"}, user: "903317", set: {otp: "903317"}}
  - {asked: otp, state: {full_name: Beth Sayer, account_no: "448120"}, user: "Please resend the code.", did: [resend_code]}
  - {user: "agent", did: [human]}
  - {user: "acct 77310254 NG7 4BD 9 sept 1984 Priya Nair", set: {account_no: "77310254", postcode: NG7 4BD, dob: 9 sept 1984, full_name: Priya Nair}}
  - {asked: full_name, user: "It's Walter J. Pym, born on the 2nd of June 1948, and we're at EX4 6LP", set: {full_name: Walter J. Pym, dob: the 2nd of June 1948, postcode: EX4 6LP}}
  - {asked: account_no, state: {full_name: Omar Said, dob: "1/1/80", postcode: B12 8AS}, user: "code is 551 209 and the account's 30018842", set: {otp: "551 209", account_no: "30018842"}}
  - {asked: dob, state: {full_name: Una Frost}, user: "CF10 3AT, 30.11.1999", set: {postcode: CF10 3AT, dob: "30.11.1999"}}
  - {system: "That code didn't match.", state: {full_name: Una Frost, account_no: "610044", otp: "228716"}, user: "ah fat fingers, 228761", set: {otp: "228761"}}
  - {asked: account_no, state: {full_name: Una Frost, dob: "30.11.1999", postcode: CF10 3AT}, user: "wait you'll still have my old postcode, put SA1 5DW", set: {postcode: SA1 5DW}}
  - {system: "I have Omar Said, 1/1/80, B12 8AS. Is that right?", state: {full_name: Omar Said, dob: "1/1/80", postcode: B12 8AS}, user: "the very same", did: [affirm]}
  - {system: "I have Hal Brandt, 4 April 1966, M4 1HN. Is that right?", state: {full_name: Hal Brandt, dob: 4 April 1966, postcode: M4 1HN}, user: "sounds about right but let me check with him, it's my dad's"}
  - {asked: otp, state: {full_name: Hal Brandt, account_no: "91827"}, user: "a text just came in from 60777, opening it now"}
  - {asked: full_name, user: "I was speaking to Gareth in your office earlier"}
  - {asked: otp, state: {full_name: Hal Brandt, account_no: "91827"}, user: "been staring at my phone 5 minutes and nothing's arrived", did: [resend_code]}
  - {asked: account_no, state: {full_name: Ida Moss, dob: "7/7/57"}, user: "is it printed on the bill somewhere? postcode's YO1 7HH anyway", set: {postcode: YO1 7HH}, did: [ask_where_number]}
  - {asked: dob, state: {full_name: Ida Moss}, user: "how long do you boil an egg for", did: [off_topic]}
---
task: Update the contact details on a customer profile
slots:
  - {name: old_email, about: the address currently on file, type: email, ask: "Which email do we have for you now?"}
  - {name: new_email, about: the address that replaces it, type: email, ask: "What should it be changed to?"}
  - {name: mobile, about: mobile number, type: phone, ask: "What's your mobile?"}
  - {name: landline, about: home phone number, type: phone, ask: "And your home number?"}
  - {name: channels, about: ways we may contact the customer, many: true, values: [email, text, phone call, post], ask: "How may we contact you?"}
goals:
  - {name: change_details, about: user wants to change their contact details}
  - {name: download_data, about: user wants a copy of the data held about them}
  - {name: delete_profile, about: user wants their profile erased}
actions:
  - {name: ask_current, about: user asks what details are on file}
turns:
  - {user: "I need to update my contact details", did: [change_details]}
  - {user: "Please delete my profile.", did: [delete_profile]}
  - {asked: old_email, user: "fenella@example.com", set: {old_email: fenella@example.com}}
  - {asked: new_email, state: {old_email: fenella@example.com}, user: "f.marsh@example.com", set: {new_email: f.marsh@example.com}}
  - {asked: landline, state: {mobile: "07700 900118"}, user: "01632 960441", set: {landline: "01632 960441"}}
  - {asked: channels, state: {mobile: "07700 900118", landline: "01632 960441"}, user: "text", add: {channels: [text]}}
  - {system: "Shall I save those changes?", state: {old_email: a1@example.com, new_email: a2@example.com}, user: "yes", did: [affirm]}
  - {user: "switch my email to kofi.b@example.com from kb1977@example.com", set: {new_email: kofi.b@example.com, old_email: kb1977@example.com}, did: [change_details]}
  - {asked: mobile, user: "home 01632 960003 mob 07700 900561", set: {landline: "01632 960003", mobile: "07700 900561"}}
  - {user: "I've left my job so dana.work@example.com is dead, could you put dana.l@example.com instead, and my cell is now 202-555-0133", set: {old_email: dana.work@example.com, new_email: dana.l@example.com, mobile: "202-555-0133"}, did: [change_details]}
  - {asked: channels, state: {new_email: dana.l@example.com}, user: "letters or sms, never ring me. sms to 07700 900870", add: {channels: [post, text]}, set: {mobile: "07700 900870"}}
  - {asked: channels, state: {mobile: "07700 900321", landline: "01632 960777"}, user: "sorry, 01632 960778", set: {landline: "01632 960778"}}
  - {asked: mobile, state: {old_email: jo@example.com, new_email: jo.pak@example.com}, user: "I dropped an r there: jo.park@example.com", set: {new_email: jo.park@example.com}}
  - {system: "Change jo@example.com to jo.park@example.com?", state: {old_email: jo@example.com, new_email: jo.park@example.com}, user: "only if I keep my order history"}
  - {system: "Mobile 07700 900321, contact by email and post. Save it?", state: {mobile: "07700 900321", channels: [email, post]}, user: "No, lose the post", remove: {channels: [post]}, did: [negate]}
  - {asked: channels, state: {mobile: "07700 900321"}, user: "fax"}
  - {asked: old_email, user: "no clue, I've had about 4 over the years"}
  - {asked: landline, state: {mobile: "07700 900654"}, user: "just use the mobile for that too", take: {landline: "07700 900654"}}
  - {user: "I believe I'm entitled to see everything you hold on me, send me the file", did: [download_data]}
  - {asked: mobile, user: "which number have you got down at the moment?", did: [ask_current]}
---
task: Set billing and delivery addresses for a new trade account
slots:
  - {name: company, about: business name, ask: "What's the business called?"}
  - {name: billing_street, about: street address for invoices, ask: "What street address should invoices go to?"}
  - {name: billing_city, about: city for invoices, ask: "Which city is that in?"}
  - {name: shipping_street, about: street address for deliveries, ask: "What's the delivery street address?"}
  - {name: shipping_city, about: city for deliveries, ask: "And the delivery city?"}
  - {name: state, about: US state where the business is registered, values: [Arizona, California, Colorado, Idaho, Montana, Nevada, New Mexico, Oregon, Texas, Utah, Washington, Wyoming], ask: "Which state are you registered in?"}
  - {name: tax_id, about: tax number}
actions:
  - {name: ask_po_box, about: user asks whether PO boxes are accepted}
  - {name: save_for_later, about: user wants to pause and finish another time}
turns:
  - {asked: company, user: "Red Mesa Tile & Stone", set: {company: "Red Mesa Tile & Stone"}}
  - {asked: billing_street, state: {company: Larkspur Supply}, user: "418 W Alder St, Suite 12", set: {billing_street: "418 W Alder St, Suite 12"}}
  - {asked: billing_city, state: {company: Larkspur Supply, billing_street: 418 W Alder St}, user: "Boise", set: {billing_city: Boise}}
  - {asked: shipping_city, state: {billing_city: Boise, shipping_street: 9 Depot Rd}, user: "nampa", set: {shipping_city: nampa}}
  - {asked: state, state: {company: Larkspur Supply}, user: "NV", set: {state: Nevada}}
  - {user: "Good morning, I'd like to open a trade account."}
  - {asked: billing_street, state: {company: Dune Works}, user: "Do you accept PO boxes?", did: [ask_po_box]}
  - {user: "ship to 77 Quarry Loop, Bend. bill to 1200 Pine Ave, Salem", set: {shipping_street: 77 Quarry Loop, shipping_city: Bend, billing_street: 1200 Pine Ave, billing_city: Salem}}
  - {asked: company, user: "Halvorsen Bros LLC, Utah, EIN 00-4417702", set: {company: Halvorsen Bros LLC, state: Utah, tax_id: "00-4417702"}}
  - {asked: billing_street, state: {company: Dune Works}, user: "52 Calle Luna Santa Fe", set: {billing_street: 52 Calle Luna, billing_city: Santa Fe}}
  - {user: "We're Copperline Electric, and while the goods should come to the yard in Mesa, our bookkeeper gets the invoices in Tempe.", set: {company: Copperline Electric, shipping_city: Mesa, billing_city: Tempe}}
  - {asked: state, state: {billing_street: 10 Oak St, billing_city: Reno, shipping_street: 640 Mill Rd, shipping_city: Sparks}, user: "make that 604 Mill Rd", set: {shipping_street: 604 Mill Rd}}
  - {asked: shipping_street, state: {company: Acme Fence, billing_street: 3 Elm Ct, billing_city: Denver}, user: "technically it's Lakewood rather than Denver", set: {billing_city: Lakewood}}
  - {system: "Invoices to 10 Oak St, Reno, deliveries to 604 Mill Rd, Sparks. Correct?", state: {billing_street: 10 Oak St, billing_city: Reno, shipping_street: 604 Mill Rd, shipping_city: Sparks}, user: "10-4", did: [affirm]}
  - {system: "Acme Fence, registered in Colorado. Shall I submit it?", state: {company: Acme Fence, state: Colorado}, user: "yeah well my partner has to okay it, hold onto this and I'll be back tomorrow", did: [save_for_later]}
  - {asked: state, state: {company: Acme Fence}, user: "Oklahoma"}
  - {asked: shipping_city, state: {shipping_street: 8 Spur Ln}, user: "don't send anything to Austin, we closed that warehouse"}
  - {asked: shipping_street, state: {company: Dune Works, billing_street: 52 Calle Luna, billing_city: Santa Fe}, user: "same as billing", take: {shipping_street: 52 Calle Luna, shipping_city: Santa Fe}}
  - {asked: shipping_street, state: {company: Dune Works, tax_id: "00-1180035"}, user: "scratch the tax number, I read it off the wrong form", clear: [tax_id]}
  - {asked: billing_city, state: {billing_street: 3 Elm Ct}, user: "btw our tax id is 00-9902114", set: {tax_id: "00-9902114"}}
---
task: Recover a locked online account
slots:
  - {name: username, about: login name, ask: "What's your username?"}
  - {name: method, about: how the recovery link or code is delivered, values: [email, sms, voice call], ask: "Email, SMS or voice call?"}
  - {name: pet_answer, about: "security answer: name of first pet", ask: "What was your first pet called?"}
  - {name: town_answer, about: "security answer: town of birth", ask: "Where were you born?"}
  - {name: mother_answer, about: "security answer: mother's maiden name", ask: "What's your mother's maiden name?"}
goals:
  - {name: reset_password, about: user has forgotten the password or wants a new one}
  - {name: find_username, about: user has forgotten the username}
  - {name: report_takeover, about: user thinks that someone else has got into the account}
actions:
  - {name: other_question, about: user wants a different security question}
  - {name: ask_lock_time, about: user asks how long the lock lasts}
turns:
  - {user: "forgot my password", did: [reset_password]}
  - {user: "I can't remember my username.", did: [find_username]}
  - {asked: username, user: "moss_boss_42", set: {username: moss_boss_42}}
  - {asked: pet_answer, state: {username: moss_boss_42, method: sms}, user: "Biscuit", set: {pet_answer: Biscuit}}
  - {asked: town_answer, state: {username: tkr9, pet_answer: Rex}, user: "I was born in Port Elizabeth", set: {town_answer: Port Elizabeth}}
  - {asked: mother_answer, state: {username: tkr9, pet_answer: Rex, town_answer: Leeds}, user: "Lancaster", set: {mother_answer: Lancaster}}
  - {system: "The link is on its way.", user: "cheers", did: [thank]}
  - {user: "pw reset for jlowe3, text me the code", set: {username: jlowe3, method: sms}, did: [reset_password]}
  - {asked: pet_answer, state: {username: jlowe3}, user: "I know the drill. mum was a Kowalski, born in Derby, cat was Mr Tibbs", set: {mother_answer: Kowalski, town_answer: Derby, pet_answer: Mr Tibbs}}
  - {asked: username, user: "nightowl77, by email pls", set: {username: nightowl77, method: email}}
  - {asked: town_answer, state: {username: evie.k}, user: "Dunedin, and if you need the pet one as well it was a budgie called Sydney", set: {town_answer: Dunedin, pet_answer: Sydney}}
  - {asked: mother_answer, state: {username: evie.k, pet_answer: Sooty, town_answer: Hull}, user: "hmm no, Pickle came before Sooty", set: {pet_answer: Pickle}}
  - {asked: pet_answer, state: {username: evie.k, method: email}, user: "can't open my inbox either come to think of it, ring me instead", set: {method: voice call}}
  - {system: "Send a code by SMS for user tkr9?", state: {username: tkr9, method: sms}, user: "fire away", did: [affirm]}
  - {system: "Send a link by email for user tkr9?", state: {username: tkr9, method: email}, user: "oh sure, because the last three worked SO well"}
  - {asked: method, state: {username: tkr9}, user: "whatsapp?"}
  - {asked: pet_answer, state: {username: bgood}, user: "we had so many animals growing up, god knows what I put"}
  - {user: "there are logins from a city I've never been to and my picture's been changed", did: [report_takeover]}
  - {asked: method, state: {username: bgood}, user: "whichever", set: {method: dontcare}}
  - {asked: mother_answer, state: {username: bgood, town_answer: Cork}, user: "ask me something else. and when does this lockout wear off?", did: [other_question, ask_lock_time]}
---
task: Check an identity document for a marketplace seller
slots:
  - {name: doc_type, about: document, values: [passport, driving licence, national ID card, residence permit], ask: "Which document will you use?"}
  - {name: doc_number, about: number, ask: "What's the document number?"}
  - {name: issued, about: issue date, type: date, ask: "When was it issued?"}
  - {name: expires, about: expiry date, type: date, ask: "When does it expire?"}
  - {name: country, about: issuing country, ask: "Which country issued it?"}
  - {name: selfie_ok, about: consent to a selfie check, values: ["yes", "no"], ask: "Do you agree to a selfie check?"}
actions:
  - {name: ask_retention, about: asks how long the images are kept}
  - {name: upload_trouble, about: cannot upload a picture}
  - {name: ask_review_time, about: asks how long the check takes}
turns:
  - {asked: doc_type, user: "passport", set: {doc_type: passport}}
  - {asked: doc_number, state: {doc_type: passport}, user: "X4471902B", set: {doc_number: X4471902B}}
  - {asked: issued, state: {doc_type: passport, doc_number: X4471902B}, user: "12 March 2019", set: {issued: 12 March 2019}}
  - {asked: expires, state: {doc_type: passport, issued: 12 March 2019}, user: "2029-03-11", set: {expires: "2029-03-11"}}
  - {asked: country, state: {doc_type: residence permit}, user: "It was issued in the Netherlands.", set: {country: the Netherlands}}
  - {asked: selfie_ok, state: {doc_type: passport, country: Ghana}, user: "I agree", set: {selfie_ok: "yes"}}
  - {system: "Your document has been submitted.", user: "How long does the check take?", did: [ask_review_time]}
  - {asked: issued, state: {doc_type: national ID card}, user: "exp 08/2031 iss 08/2021", set: {expires: "08/2031", issued: "08/2021"}}
  - {user: "drivers license, Canada, no. D6101-40706", set: {doc_type: driving licence, country: Canada, doc_number: D6101-40706}}
  - {user: "i have passport from Brazil, is valid until 5 jan 2030, they gave it to me 6 jan 2020", set: {doc_type: passport, country: Brazil, expires: 5 jan 2030, issued: 6 jan 2020}}
  - {asked: doc_number, state: {doc_type: national ID card}, user: "CBA 220913, Poland, happy to do the selfie", set: {doc_number: CBA 220913, country: Poland, selfie_ok: "yes"}}
  - {asked: country, state: {doc_type: passport, issued: 4 May 2018, expires: 4 May 2028}, user: "misread it, 14 May 2028", set: {expires: 14 May 2028}}
  - {asked: doc_number, state: {doc_type: passport}, user: "passport's at my mum's actually so let's go with the residence permit", set: {doc_type: residence permit}}
  - {system: "Passport K8830121 from Kenya. Submit for review?", state: {doc_type: passport, doc_number: K8830121, country: Kenya}, user: "Not quite: K8830127.", set: {doc_number: K8830127}, did: [negate]}
  - {system: "Driving licence from Spain, with a selfie. Submit for review?", state: {doc_type: driving licence, country: Spain, selfie_ok: "yes"}, user: "ok but first, when do you delete my photos?", did: [ask_retention]}
  - {asked: doc_type, user: "student card"}
  - {asked: country, state: {doc_type: passport}, user: "I live in Germany but it's not from there"}
  - {asked: selfie_ok, state: {doc_type: passport}, user: "nobody is scanning my face thank you very much", set: {selfie_ok: "no"}}
  - {asked: expires, state: {issued: June 2022}, user: "June 2032. the photo thing keeps sticking at 99% btw", set: {expires: June 2032}, did: [upload_trouble]}
  - {system: "The scan reads the number as P0937715. Is that right?", state: {doc_type: passport}, user: "yep", take: {doc_number: P0937715}, did: [affirm]}
---
task: Register a child and guardians on a school's parent portal
slots:
  - {name: pupil, about: name of the child who attends the school, ask: "What is your child's name?"}
  - {name: year_group, about: the school year that the child is in, values: ["1", "2", "3", "4", "5", "6"], ask: "Which year are they in?"}
  - {name: guardian, about: name of the parent or guardian who will own the login, ask: "And your own name?"}
  - {name: emergency_contact, about: the person to ring if the guardian cannot be reached, ask: "Who is your emergency contact?"}
  - {name: emergency_phone, about: phone number of that emergency contact, ask: "What's their number?"}
  - {name: collectors, about: other adults who are allowed to collect the child, many: true, ask: "Who else may collect your child?"}
actions:
  - {name: add_sibling, about: the user wants to register another child as well}
  - {name: ask_who_sees, about: the user asks who can see the information}
turns:
  - {user: "Hello there"}
  - {asked: pupil, user: "Amelie Dunn", set: {pupil: Amelie Dunn}}
  - {asked: year_group, state: {pupil: Amelie Dunn}, user: "4", set: {year_group: "4"}}
  - {asked: guardian, state: {pupil: Amelie Dunn, year_group: "4"}, user: "rachel dunn", set: {guardian: rachel dunn}}
  - {asked: emergency_contact, state: {pupil: Leo Park, guardian: Min Park}, user: "That would be my sister, Soo-ah Kim.", set: {emergency_contact: Soo-ah Kim}}
  - {asked: emergency_phone, state: {pupil: Leo Park, emergency_contact: Soo-ah Kim}, user: "07700900233", set: {emergency_phone: "07700900233"}}
  - {system: "Shall I create the login?", state: {pupil: Leo Park, guardian: Min Park}, user: "no", did: [negate]}
  - {user: "I'm Tariq Aziz, dad of Hana Aziz in year two", set: {guardian: Tariq Aziz, pupil: Hana Aziz, year_group: "2"}}
  - {asked: emergency_contact, state: {pupil: Hana Aziz, guardian: Tariq Aziz}, user: "07700 900871 Nasreen Bibi", set: {emergency_phone: "07700 900871", emergency_contact: Nasreen Bibi}}
  - {user: "Y6, Finn Doyle. parent Cara Doyle. if you can't get me try Pat Doyle", set: {year_group: "6", pupil: Finn Doyle, guardian: Cara Doyle, emergency_contact: Pat Doyle}}
  - {asked: collectors, state: {pupil: Finn Doyle}, user: "Pat Doyle, Maeve Quinn and our childminder Lucy Obi", add: {collectors: [Pat Doyle, Maeve Quinn, Lucy Obi]}}
  - {asked: guardian, state: {pupil: Zara Holt, year_group: "3"}, user: "what am I saying, she's gone up to 4 now", set: {year_group: "4"}}
  - {asked: emergency_phone, state: {pupil: Zara Holt, guardian: Ben Holt, emergency_contact: Jean Holt}, user: "Jean never picks up. Put Alan Holt", set: {emergency_contact: Alan Holt}}
  - {system: "Zara Holt, year 4, guardian Ben Holt. All correct?", state: {pupil: Zara Holt, year_group: "4", guardian: Ben Holt}, user: "full marks", did: [affirm]}
  - {system: "Ivy Cole, year 1, guardian Dee Cole. All correct?", state: {pupil: Ivy Cole, year_group: "1", guardian: Dee Cole}, user: "did you say Ivy or Evie?"}
  - {asked: year_group, state: {pupil: Ivy Cole}, user: "she's in reception"}
  - {asked: collectors, state: {pupil: Ivy Cole}, user: "definitely not Darren Webb, he must never take her"}
  - {system: "Anything else?", state: {collectors: [Pat Doyle, Lucy Obi]}, user: "Lucy's stopped working for us, Greta Lund does pickups now", remove: {collectors: [Lucy Obi]}, add: {collectors: [Greta Lund]}}
  - {system: "Finn is registered.", state: {pupil: Finn Doyle}, user: "ta. now his little brother needs doing too", did: [thank, add_sibling]}
  - {asked: year_group, state: {pupil: Noor Ali}, user: "he's 9, so year 5. can other parents view any of this?", set: {year_group: "5"}, did: [ask_who_sees]}
---
task: Set up two-step sign-in
slots:
  - {name: factor, about: second step to use, values: [authenticator app, text message, security key], ask: "App, text message or security key?"}
  - {name: code, about: verification code, ask: "What code do you see?"}
  - {name: trust_days, about: number of days to remember this device, type: integer, ask: "For how many days should we remember this device?"}
goals:
  - {name: enable_2fa, about: turn two-step sign-in on}
  - {name: disable_2fa, about: turn two-step sign-in off}
  - {name: get_backup_codes, about: get a new set of backup codes}
actions:
  - {name: cant_scan, about: user cannot scan the QR code}
  - {name: explain, about: user asks what two-step sign-in is}
turns:
  - {user: "turn on 2fa", did: [enable_2fa]}
  - {user: "I need new backup codes please", did: [get_backup_codes]}
  - {asked: factor, user: "the app", set: {factor: authenticator app}}
  - {asked: code, state: {factor: authenticator app}, user: "048 221", set: {code: "048 221"}}
  - {asked: trust_days, state: {factor: text message, code: "771902"}, user: "30", set: {trust_days: "30"}}
  - {user: "What is two-step sign-in?", did: [explain]}
  - {system: "Two-step sign-in is on.", user: "bye", did: [goodbye]}
  - {user: "enable two step w/ my yubikey, remember this laptop 14 days", set: {factor: security key, trust_days: "14"}, did: [enable_2fa]}
  - {asked: code, state: {factor: text message}, user: "60 days for the remember thing, code 319004", set: {trust_days: "60", code: "319004"}}
  - {asked: factor, user: "I've already got Authy open and it's showing 550812", set: {factor: authenticator app, code: "550812"}}
  - {asked: factor, user: "sms, 7 days", set: {factor: text message, trust_days: "7"}}
  - {asked: trust_days, state: {factor: authenticator app, code: "112090"}, user: "it just rolled over, now it's 874455", set: {code: "874455"}}
  - {system: "Got it.", state: {factor: text message, code: "400918", trust_days: "90"}, user: "hm 90 is a bit much, 20", set: {trust_days: "20"}}
  - {system: "Turn it on with text messages?", state: {factor: text message}, user: "nah my signal's rubbish, use the app", set: {factor: authenticator app}, did: [negate]}
  - {system: "Turn it on with a security key?", state: {factor: security key}, user: "will do once the key turns up in the post"}
  - {asked: factor, user: "email me the codes"}
  - {asked: code, state: {factor: authenticator app}, user: "there's a little circle counting down from 30"}
  - {user: "sick of typing a code every time I log in, make it stop", did: [disable_2fa]}
  - {asked: code, state: {factor: authenticator app}, user: "my camera won't pick up the square thing", did: [cant_scan]}
  - {system: "Most people choose 30 days. Shall I use that?", state: {factor: security key}, user: "sure", take: {trust_days: "30"}, did: [affirm]}
---
task: Record a change of name on an account
slots:
  - {name: previous_surname, about: surname the customer used before, ask: "What was your previous surname?"}
  - {name: new_surname, about: surname the customer uses now, ask: "What is your new surname?"}
  - {name: title, about: form of address, values: [Mr, Mrs, Ms, Miss, Mx, Dr], ask: "Which title should we use?"}
  - {name: reason, about: why the name changed, values: [marriage, divorce, deed poll], ask: "Was that by marriage, divorce or deed poll?"}
  - {name: effective, about: date the change took effect, ask: "When did it take effect?"}
  - {name: customer_ref, about: customer reference}
actions:
  - {name: ask_proof, about: user asks what evidence they must send}
turns:
  - {user: "I have changed my name and need to let you know"}
  - {asked: previous_surname, user: "Whitlock", set: {previous_surname: Whitlock}}
  - {asked: new_surname, state: {previous_surname: Whitlock}, user: "Whitlock-Adeyemi", set: {new_surname: Whitlock-Adeyemi}}
  - {asked: title, state: {previous_surname: Gray, new_surname: Soto}, user: "ms", set: {title: Ms}}
  - {asked: reason, state: {previous_surname: Gray, new_surname: Soto, title: Ms}, user: "Deed poll.", set: {reason: deed poll}}
  - {asked: effective, state: {new_surname: Soto, reason: deed poll}, user: "last Friday", set: {effective: last Friday}}
  - {system: "Anything else?", user: "What proof do you need from me?", did: [ask_proof]}
  - {user: "tied the knot on 8 June so I'm Mrs Baptiste now, was Cole", set: {reason: marriage, effective: 8 June, title: Mrs, new_surname: Baptiste, previous_surname: Cole}}
  - {user: "ref C-20931 Nguyen > Harper", set: {customer_ref: C-20931, previous_surname: Nguyen, new_surname: Harper}}
  - {asked: previous_surname, user: "I'm going back to Lindqvist after twelve years as a Burke, the divorce came through in April", set: {new_surname: Lindqvist, previous_surname: Burke, reason: divorce, effective: April}}
  - {asked: new_surname, state: {previous_surname: Tate}, user: "Mx Rowan", set: {title: Mx, new_surname: Rowan}}
  - {asked: title, state: {previous_surname: Fry, new_surname: Macdonald}, user: "it's McDonald, no a", set: {new_surname: McDonald}}
  - {asked: effective, state: {previous_surname: Fry, new_surname: McDonald, title: Mrs, reason: marriage}, user: "change the title to Dr, I worked hard for it", set: {title: Dr}}
  - {system: "From Tate to Rowan, title Mx. Shall I update it?", state: {previous_surname: Tate, new_surname: Rowan, title: Mx}, user: "I've waited years for this, please do", did: [affirm]}
  - {system: "From Harper to Nguyen. Shall I update it?", state: {previous_surname: Harper, new_surname: Nguyen}, user: "no! Nguyen is the old one and Harper's the new", set: {previous_surname: Nguyen, new_surname: Harper}, did: [negate]}
  - {asked: title, state: {previous_surname: Orr, new_surname: Bell}, user: "Reverend"}
  - {asked: new_surname, state: {previous_surname: Orr}, user: "my husband's a Jenkins but I'm not taking that"}
  - {asked: title, state: {previous_surname: Orr, new_surname: Bell}, user: "couldn't care less, pick any", set: {title: dontcare}}
  - {asked: effective, state: {new_surname: Bell, reason: marriage}, user: "2 Feb - will a photo of the certificate do?", set: {effective: 2 Feb}, did: [ask_proof]}
  - {system: "Noted.", state: {new_surname: Bell, effective: 2 Feb}, user: "leave the date blank actually, I need to dig the paperwork out", clear: [effective]}
---
task: Sign up for a neighbourhood volunteering platform
slots:
  - {name: display_name, about: name shown to others, ask: "What name should others see?"}
  - {name: age, about: age in years, type: integer, ask: "How old are you?"}
  - {name: zip, about: ZIP code, ask: "What's your ZIP code?"}
  - {name: radius, about: how far the user will travel, ask: "How far can you travel?"}
  - {name: languages, about: languages spoken, many: true, ask: "Which languages do you speak?"}
  - {name: invite_code, about: code from the member who invited them, ask: "Do you have an invite code?"}
  - {name: terms, about: accepts the terms of use, values: ["yes", "no"], ask: "Do you accept the terms of use?"}
goals:
  - {name: sign_up, about: make a new profile}
  - {name: log_in, about: get into an existing profile}
actions:
  - {name: show_terms, about: wants to read the terms}
  - {name: skip, about: wants to skip the current question}
turns:
  - {user: "I'd like to sign up", did: [sign_up]}
  - {asked: display_name, user: "GardenGreg", set: {display_name: GardenGreg}}
  - {asked: age, state: {display_name: GardenGreg}, user: "sixty-two", set: {age: sixty-two}}
  - {asked: zip, state: {display_name: GardenGreg, age: "62"}, user: "60614", set: {zip: "60614"}}
  - {asked: radius, state: {display_name: Lu, age: "19", zip: "94110"}, user: "5 miles", set: {radius: 5 miles}}
  - {asked: terms, state: {display_name: Lu, age: "19", zip: "94110"}, user: "yes", set: {terms: "yes"}}
  - {asked: invite_code, state: {display_name: Lu}, user: "skip", did: [skip]}
  - {user: "new here, make me a profile. call me Bex, 27, 30307", set: {display_name: Bex, age: "27", zip: "30307"}, did: [sign_up]}
  - {asked: zip, state: {display_name: Yusuf, age: "44"}, user: "48126, up to 10 mi, Arabic + English", set: {zip: "48126", radius: 10 mi}, add: {languages: [Arabic, English]}}
  - {user: "My neighbor gave me the code HELP-7Q2 to join with. I'm 71 and most folks know me as Miss Odessa.", set: {invite_code: HELP-7Q2, age: "71", display_name: Miss Odessa}, did: [sign_up]}
  - {asked: age, state: {display_name: Pip}, user: "02139 and im 23", set: {zip: "02139", age: "23"}}
  - {asked: radius, state: {display_name: Pip, age: "23", zip: "02139"}, user: "24 i mean, had a birthday lol", set: {age: "24"}}
  - {asked: languages, state: {age: "35", zip: "11215", radius: 8 miles}, user: "Cut that down to 3 miles, I'll be on foot", set: {radius: 3 miles}}
  - {system: "Bex, 27, in 30307. Create your profile?", state: {display_name: Bex, age: "27", zip: "30307"}, user: "don't see why not", did: [affirm]}
  - {system: "Pip, 24, in 02139. Create your profile?", state: {display_name: Pip, age: "24", zip: "02139"}, user: "yes as long as my age is hidden"}
  - {asked: terms, state: {display_name: Pip}, user: "I don't agree to things I haven't seen, put them on the screen and then I'll decide", did: [show_terms]}
  - {asked: age, state: {display_name: Walt}, user: "old enough, I've lived on this block 40 years"}
  - {asked: invite_code, state: {languages: [English, French, Spanish]}, user: "take French off, it's too rusty", remove: {languages: [French]}}
  - {asked: radius, state: {zip: "73102"}, user: "any distance, I've got a truck", set: {radius: dontcare}}
  - {asked: display_name, user: "wait I already made one of these last year, just get me back into it", did: [log_in]}
