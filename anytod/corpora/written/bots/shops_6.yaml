task: Send a bouquet
slots:
  - {name: flower, about: main flower in the bouquet, values: [roses, tulips, lilies, sunflowers, peonies, freesias, gerberas, carnations, dahlias, irises, daffodils], ask: "Which flowers?"}
  - {name: recipient, about: person getting the flowers, ask: "Who are they for?"}
  - {name: sender, about: name signed on the card, ask: "Who shall we say they're from?"}
  - {name: card_text, about: words on the card, ask: "What should the card say?"}
  - {name: deliver_on, about: delivery date, type: date, ask: "When should they arrive?"}
  - {name: spend, about: price of the bouquet, type: money, ask: "How much would you like to spend?"}
  - {name: vase, about: whether a vase is included, values: ["yes", "no"], ask: "Add a vase?"}
actions:
  - {name: ask_pet_safe, about: user asks if flowers are poisonous to pets}
  - {name: see_picture, about: user wants to see what the bouquet looks like}
  - {name: ask_if_out, about: user asks what happens if nobody is home}
turns:
  - {user: "I want to send some flowers"}
  - {user: "tulips for Rose, friday, £35, from Dan", set: {flower: tulips, recipient: Rose, deliver_on: friday, spend: £35, sender: Dan}}
  - {user: "This is Lily Chen. My aunt Margaret comes out of hospital on the 6th and I'd like sunflowers to get there on the 7th, signed from me.", set: {sender: Lily Chen, recipient: Margaret, flower: sunflowers, deliver_on: the 7th}}
  - {asked: flower, user: "peonies", set: {flower: peonies}}
  - {asked: flower, user: "orchids"}
  - {asked: flower, user: "She has two cats, are lilies dangerous for them?", did: [ask_pet_safe]}
  - {asked: recipient, state: {flower: peonies}, user: "Iris Bell", set: {recipient: Iris Bell}}
  - {asked: recipient, state: {flower: roses}, user: "from Theo, to Amara", set: {sender: Theo, recipient: Amara}}
  - {asked: sender, state: {flower: peonies, recipient: Iris Bell}, user: "Uncle Frank", set: {sender: Uncle Frank}}
  - {asked: card_text, state: {recipient: Amara, sender: Theo}, user: "Thank you and goodbye, we'll miss you", set: {card_text: "Thank you and goodbye, we'll miss you"}}
  - {asked: card_text, state: {recipient: Rose, sender: Dan}, user: "ugh I'm rubbish at these"}
  - {asked: deliver_on, state: {recipient: Amara, sender: Theo, card_text: Well done}, user: "put Theodore rather than Theo, looks smarter", set: {sender: Theodore}}
  - {asked: deliver_on, state: {recipient: Iris Bell, sender: Uncle Frank}, user: "14 May. What if she's at work?", set: {deliver_on: 14 May}, did: [ask_if_out]}
  - {asked: spend, state: {flower: peonies, deliver_on: 14 May}, user: "fifty quid, in a vase", set: {spend: fifty quid, vase: "yes"}}
  - {asked: vase, state: {flower: tulips, deliver_on: friday, spend: £35}, user: "she's got cupboards full. oh and saturday, not friday", set: {vase: "no", deliver_on: saturday}}
  - {asked: vase, state: {recipient: Amara, sender: Theodore, spend: £45}, user: "take my name off actually, let her wonder", clear: [sender]}
  - {system: "Peonies are over for the year, but the dahlias are lovely. Would those do?", state: {flower: peonies}, user: "oh she'd adore those", take: {flower: dahlias}, did: [affirm]}
  - {system: "Tulips for Rose on Saturday, £35. Send them?", state: {flower: tulips, recipient: Rose, sender: Dan, card_text: Sorry, deliver_on: Saturday, spend: £35, vase: "no"}, user: "probably, can I see them first", did: [see_picture]}
  - {system: "Sunflowers for Margaret on the 7th, £40. Send them?", state: {flower: sunflowers, recipient: Margaret, sender: Lily Chen, card_text: Welcome home, deliver_on: the 7th, spend: £40, vase: "yes"}, user: "Yes please", did: [affirm]}
  - {system: "They're ordered.", user: "thanks, bye", did: [thank, goodbye]}
---
task: Order funeral flowers
slots:
  - {name: deceased, about: The name of the person who has died., ask: "May I ask the name of the person who has died?"}
  - {name: ordered_by, about: The name of the person placing the order., ask: "And your own name?"}
  - {name: tribute, about: The form that the flowers take., values: [wreath, casket spray, posy, heart, cross, letters], ask: "What kind of tribute did you have in mind?"}
  - {name: colours, about: The colours to be used., many: true, ask: "Which colours would you like?"}
  - {name: service_date, about: The day of the funeral., ask: "When is the service?"}
  - {name: undertaker, about: The funeral director to whom the flowers are delivered., ask: "Which funeral director is it?"}
actions:
  - {name: ask_etiquette, about: The customer asks what is customary or appropriate.}
  - {name: ask_price, about: The customer asks about cost.}
  - {name: phone_me, about: The customer would rather talk by telephone.}
turns:
  - {user: "I need flowers for a funeral."}
  - {user: "Wreath, white and yellow, for Harold Penn, service 11 April, via Gossage & Sons", set: {tribute: wreath, deceased: Harold Penn, service_date: 11 April, undertaker: Gossage & Sons}, add: {colours: [white, yellow]}}
  - {user: "My name is Carys Bowen. We lost my mother, Nesta Bowen, on Sunday and the funeral is a week on Friday.", set: {ordered_by: Carys Bowen, deceased: Nesta Bowen, service_date: a week on Friday}}
  - {asked: deceased, user: "Winston Clarke", set: {deceased: Winston Clarke}}
  - {asked: deceased, user: "Sorry. Give me a moment."}
  - {asked: ordered_by, state: {deceased: Winston Clarke}, user: "Beverley Clarke", set: {ordered_by: Beverley Clarke}}
  - {asked: ordered_by, state: {deceased: Bill Ashworth}, user: "Better put William Ashworth for him, that's what they'll have", set: {deceased: William Ashworth}}
  - {asked: tribute, state: {deceased: Winston Clarke, ordered_by: Beverley Clarke}, user: "A heart.", set: {tribute: heart}}
  - {asked: tribute, state: {deceased: Nesta Bowen, ordered_by: Carys Bowen}, user: "the long one that lies on top of the coffin, in lilac", set: {tribute: casket spray}, add: {colours: [lilac]}}
  - {asked: tribute, state: {deceased: Harold Penn, ordered_by: Ian Moss}, user: "I was only a colleague. What would be the done thing?", did: [ask_etiquette]}
  - {asked: tribute, state: {deceased: Joan Tully, ordered_by: Pete Tully}, user: "She wasn't religious so not a cross"}
  - {asked: colours, state: {tribute: heart}, user: "red", add: {colours: [red]}}
  - {asked: service_date, state: {tribute: posy, colours: [pink, cream]}, user: "My sister says she loathed pink. Blue instead.", remove: {colours: [pink]}, add: {colours: [Blue]}}
  - {asked: service_date, state: {tribute: heart, colours: [red]}, user: "Tuesday 9th, Marlow Funeral Care are looking after him", set: {service_date: Tuesday 9th, undertaker: Marlow Funeral Care}}
  - {asked: undertaker, state: {service_date: 11 April}, user: "The crematorium has moved us to 15 April", set: {service_date: 15 April}}
  - {asked: undertaker, state: {service_date: a week on Friday}, user: "Pugh Brothers", set: {undertaker: Pugh Brothers}}
  - {system: "A red heart for Winston Clarke on Tuesday 9th. Have I got that right?", state: {deceased: Winston Clarke, ordered_by: Beverley Clarke, tribute: heart, colours: [red], service_date: Tuesday 9th, undertaker: Marlow Funeral Care}, user: "You have. He'd have liked that.", did: [affirm]}
  - {system: "A lilac casket spray for Nesta Bowen. Shall I go ahead?", state: {deceased: Nesta Bowen, ordered_by: Carys Bowen, tribute: casket spray, colours: [lilac], service_date: a week on Friday, undertaker: Pugh Brothers}, user: "I'd need to know what it comes to before I say yes", did: [ask_price]}
  - {asked: colours, state: {tribute: letters}, user: "I can't do this by typing. Could someone ring me", did: [phone_me]}
  - {system: "We'll take care of everything.", user: "You've been very kind.", did: [thank]}
---
task: Enquire about wedding flowers
slots:
  - {name: wedding_date, about: the big day, type: date, ask: "When's the wedding?"}
  - {name: consult_date, about: day to come into the studio and talk it through, type: date, ask: "When could you come in for a chat?"}
  - {name: bridesmaids, about: bridesmaid bouquets, type: integer, ask: "How many bridesmaid bouquets?"}
  - {name: buttonholes, about: buttonholes, type: integer, ask: "How many buttonholes?"}
  - {name: centrepieces, about: table arrangements, type: integer, ask: "How many centrepieces?"}
  - {name: style, about: overall look, values: [classic, wildflower, tropical, minimalist, dried], ask: "What style do you love?"}
  - {name: budget, about: total flower budget, type: money, ask: "What's your budget?"}
goals:
  - {name: get_estimate, about: couple wants a price}
  - {name: book_consultation, about: couple wants to meet the florist}
actions:
  - {name: see_portfolio, about: wants to see past work}
  - {name: ask_deposit, about: asks about the deposit}
turns:
  - {user: "Could I get an estimate?", did: [get_estimate]}
  - {user: "We'd love to come and see you on 3 February, we're getting married 19 September", set: {consult_date: 3 February, wedding_date: 19 September}, did: [book_consultation]}
  - {user: "ballpark for 12 centrepieces, 7 buttonholes, 4 bridesmaids, dried?", set: {centrepieces: "12", buttonholes: "7", bridesmaids: "4", style: dried}, did: [get_estimate]}
  - {asked: wedding_date, user: "June 20th", set: {wedding_date: June 20th}}
  - {asked: wedding_date, user: "we only got engaged on Saturday!! no date yet"}
  - {asked: consult_date, state: {wedding_date: June 20th}, user: "next Thursday", set: {consult_date: next Thursday}}
  - {asked: consult_date, state: {wedding_date: 8 August}, user: "venue's just emailed, they've bumped us to 15 August", set: {wedding_date: 15 August}}
  - {asked: bridesmaids, state: {wedding_date: June 20th, consult_date: next Thursday}, user: "3", set: {bridesmaids: "3"}}
  - {asked: bridesmaids, state: {wedding_date: 15 August}, user: "five, and eight for the lads' lapels", set: {bridesmaids: five, buttonholes: eight}}
  - {asked: buttonholes, state: {bridesmaids: "3"}, user: "match the bridesmaids", take: {buttonholes: "3"}}
  - {asked: centrepieces, state: {bridesmaids: five, buttonholes: eight}, user: "90 guests, 10 tables, one on each", set: {centrepieces: "10"}}
  - {asked: centrepieces, state: {bridesmaids: "4", buttonholes: "7"}, user: "forgot both dads, 9", set: {buttonholes: "9"}}
  - {asked: style, state: {centrepieces: "10"}, user: "like it's just been gathered from a meadow, and we've put by £1,800", set: {style: wildflower, budget: "£1,800"}}
  - {asked: style, state: {centrepieces: "12"}, user: "gothic"}
  - {asked: style, state: {centrepieces: "6"}, user: "have you got photos of other weddings you've done?", did: [see_portfolio]}
  - {asked: budget, state: {style: classic}, user: "2500", set: {budget: "2500"}}
  - {asked: budget, state: {centrepieces: "14", style: tropical}, user: "leave the centrepiece number open actually, the seating plan's in chaos", clear: [centrepieces]}
  - {system: "Consultation on 3 February for your wedding on 19 September. Book it?", state: {wedding_date: 19 September, consult_date: 3 February, bridesmaids: "2", buttonholes: "5", centrepieces: "8", style: classic, budget: "2500"}, user: "eek yes!!!", did: [affirm]}
  - {system: "Shall I hold June 20th for you?", state: {wedding_date: June 20th, consult_date: next Thursday, bridesmaids: "3", buttonholes: "3", centrepieces: "10", style: wildflower, budget: "£1,800"}, user: "would that mean paying something now?", did: [ask_deposit]}
  - {system: "We look forward to meeting you.", user: "See you then!", did: [goodbye]}
---
task: Buy houseplants by post
slots:
  - {name: plant, about: plant, ask: "Which plant?"}
  - {name: height, about: plant height, ask: "How tall?"}
  - {name: pot_width, about: pot diameter, ask: "What pot diameter?"}
  - {name: pot, about: pot material, values: [terracotta, ceramic, concrete, basket, nursery pot], ask: "Which pot?"}
  - {name: light, about: light in the room, values: [low, medium, bright], ask: "How much light does the spot get?"}
goals:
  - {name: buy_plant, about: buy}
  - {name: plant_guarantee, about: claim for a plant that died or came damaged}
  - {name: care_help, about: get advice on looking after a plant}
actions:
  - {name: suggest, about: wants a recommendation}
turns:
  - {user: "I'd like to buy a plant", did: [buy_plant]}
  - {user: "my calathea came snapped in half, I want it replaced", set: {plant: calathea}, did: [plant_guarantee]}
  - {user: "How often should I water a monstera?", set: {plant: monstera}, did: [care_help]}
  - {user: "want a rubber plant, 21cm pot, 90cm tall, concrete", set: {plant: rubber plant, pot_width: 21cm, height: 90cm, pot: concrete}, did: [buy_plant]}
  - {asked: plant, user: "snake plant", set: {plant: snake plant}}
  - {asked: plant, user: "no idea, it's a gloomy basement, what would survive?", set: {light: low}, did: [suggest]}
  - {asked: plant, user: "I've killed three ferns so not one of those"}
  - {system: "A ZZ plant copes well with shade. Would you like one?", state: {light: low}, user: "sold", take: {plant: ZZ plant}, did: [affirm]}
  - {asked: height, state: {plant: snake plant}, user: "60 cm", set: {height: 60 cm}}
  - {asked: height, state: {plant: kentia palm}, user: "ceiling's 2.4m so about 1.5m, in a basket", set: {height: 1.5m, pot: basket}}
  - {asked: pot_width, state: {plant: snake plant, height: 60 cm}, user: "17 cm", set: {pot_width: 17 cm}}
  - {asked: pot_width, state: {plant: pothos, height: 30cm}, user: "I meant philodendron, I always confuse them", set: {plant: philodendron}}
  - {asked: pot, state: {height: 60 cm, pot_width: 17 cm}, user: "Terracotta", set: {pot: terracotta}}
  - {asked: pot, state: {height: 40cm, pot_width: 14cm}, user: "brass"}
  - {asked: pot, state: {height: 1m, pot_width: 24cm}, user: "just the plastic one it grew in. it's going in a south window, full sun all day", set: {pot: nursery pot, light: bright}}
  - {asked: light, state: {height: 90cm, pot_width: 21cm, pot: concrete}, user: "90 won't go under the shelf, 70cm", set: {height: 70cm}}
  - {asked: light, state: {plant: snake plant, pot: terracotta}, user: "medium i guess", set: {light: medium}}
  - {system: "A 60 cm snake plant in terracotta. Add to basket?", state: {plant: snake plant, height: 60 cm, pot_width: 17 cm, pot: terracotta, light: medium}, user: "hmm no, ceramic", set: {pot: ceramic}, did: [negate]}
  - {system: "A 70cm rubber plant in concrete. Add to basket?", state: {plant: rubber plant, height: 70cm, pot_width: 21cm, pot: concrete, light: bright}, user: "it's gorgeous but I need to measure the corner first"}
  - {system: "It ships tomorrow.", user: "yay thank u", did: [thank]}
---
task: Order an iced cake from a cake shop
slots:
  - {name: sponge, about: flavour of the cake itself, values: [vanilla, chocolate, lemon, red velvet, carrot, coffee], ask: "Which sponge?"}
  - {name: icing, about: flavour of the icing, values: [vanilla, chocolate, lemon, cream cheese, salted caramel], ask: "Which icing?"}
  - {name: servings, about: how many slices it should give, type: integer, ask: "How many servings?"}
  - {name: candles, about: how many candles to supply, type: integer}
  - {name: wording, about: what is piped on top, ask: "What should we write on it?"}
  - {name: needed, about: day it is collected, type: date, ask: "When do you need it?"}
actions:
  - {name: ask_nut_free, about: user asks if the cake is safe for a nut allergy}
  - {name: send_design, about: user wants to share a picture of the design they want}
  - {name: ask_storage, about: user asks how to keep the cake}
turns:
  - {user: "Hi, can I order a cake?"}
  - {user: "vanilla icing on chocolate, serves 20, 7 candles, for sat", set: {icing: vanilla, sponge: chocolate, servings: "20", candles: "7", needed: sat}}
  - {user: "I'd like a carrot cake with cream cheese frosting that says Happy Retirement Joyce", set: {sponge: carrot, icing: cream cheese, wording: Happy Retirement Joyce}}
  - {asked: sponge, user: "lemon", set: {sponge: lemon}}
  - {asked: sponge, user: "black forest"}
  - {asked: sponge, user: "chocolate inside and out", set: {sponge: chocolate, icing: chocolate}}
  - {asked: icing, state: {sponge: red velvet}, user: "vanilla", set: {icing: vanilla}}
  - {asked: icing, state: {sponge: lemon}, user: "same as the sponge", take: {icing: lemon}}
  - {asked: servings, state: {sponge: lemon, icing: lemon}, user: "12", set: {servings: "12"}}
  - {asked: servings, state: {sponge: coffee, icing: vanilla}, user: "he's turning 40"}
  - {asked: servings, state: {sponge: vanilla, icing: chocolate}, user: "30. one of the kids can't have peanuts, is that ok?", set: {servings: "30"}, did: [ask_nut_free]}
  - {asked: wording, state: {servings: "12"}, user: "Good Luck Sam", set: {wording: Good Luck Sam}}
  - {asked: wording, state: {sponge: coffee, icing: vanilla, servings: "16"}, user: "ooh change the vanilla to salted caramel", set: {icing: salted caramel}}
  - {asked: needed, state: {servings: "20", candles: "7", wording: Hooray}, user: "she's 8!! what kind of mother am I. 8 candles", set: {candles: "8"}}
  - {asked: needed, state: {servings: "12", wording: Good Luck Sam}, user: "he leaves on the 30th so the 28th", set: {needed: the 28th}}
  - {asked: needed, state: {servings: "30", wording: Well Done Team}, user: "5 July, and I've a photo of one I'd like you to copy", set: {needed: 5 July}, did: [send_design]}
  - {system: "Lemon with lemon icing for 12 on the 28th. Confirm?", state: {sponge: lemon, icing: lemon, servings: "12", wording: Good Luck Sam, needed: the 28th}, user: "get baking!", did: [affirm]}
  - {system: "Carrot cake for 16 saying Happy Retirement Joyce. Confirm?", state: {sponge: carrot, icing: cream cheese, servings: "16", wording: Happy Retirement Joyce, needed: Friday}, user: "No, lose the writing, she hates a fuss", clear: [wording], did: [negate]}
  - {system: "It's in the diary.", user: "Does it need to go in the fridge?", did: [ask_storage]}
  - {system: "A cool room is fine.", user: "Great, thanks!", did: [thank]}
---
task: Jeweller's ring orders and resizing
slots:
  - {name: metal, about: metal, values: [yellow gold, white gold, rose gold, platinum, silver], ask: "Which metal?"}
  - {name: stone, about: gemstone, ask: "Which stone?"}
  - {name: current_size, about: size the ring is now, ask: "What size is it now?"}
  - {name: target_size, about: size the ring should be, ask: "What size should it be?"}
  - {name: need_by, about: deadline, ask: "When do you need it by?"}
  - {name: discreet, about: send in plain packaging, values: ["yes", "no"], ask: "Shall we use unmarked packaging?"}
goals:
  - {name: buy_ring, about: purchase a new ring}
  - {name: resize_ring, about: have a ring made bigger or smaller}
  - {name: valuation, about: learn what a piece is worth}
actions:
  - {name: request_sizer, about: wants a finger gauge sent}
  - {name: ask_ethics, about: asks how the stones are sourced}
turns:
  - {user: "I need a ring resized", did: [resize_ring]}
  - {user: "Gran left me her opal ring and I've no idea if it's worth anything", set: {stone: opal}, did: [valuation]}
  - {user: "looking to buy, sapphire in platinum, size M, by 12 Feb", set: {stone: sapphire, metal: platinum, target_size: M, need_by: 12 Feb}, did: [buy_ring]}
  - {user: "can u take a silver band down to 6 from 7.5", set: {metal: silver, target_size: "6", current_size: "7.5"}, did: [resize_ring]}
  - {asked: metal, user: "rose gold", set: {metal: rose gold}}
  - {asked: metal, user: "titanium"}
  - {asked: stone, state: {metal: rose gold}, user: "Emerald", set: {stone: Emerald}}
  - {asked: stone, state: {metal: white gold}, user: "diamond, though I'd want to know where they're mined", set: {stone: diamond}, did: [ask_ethics]}
  - {asked: current_size, state: {metal: yellow gold, stone: garnet}, user: "P", set: {current_size: P}}
  - {asked: current_size, state: {metal: platinum, stone: ruby}, user: "K, needs to be N", set: {current_size: K, target_size: N}}
  - {asked: target_size, state: {current_size: P}, user: "R", set: {target_size: R}}
  - {asked: target_size, state: {metal: rose gold, stone: Emerald}, user: "she has smallish hands?"}
  - {asked: target_size, state: {current_size: L}, user: "could you post me one of those plastic things to measure with", did: [request_sizer]}
  - {asked: need_by, state: {current_size: K, target_size: N}, user: "tried my sister's on and N is loose, go with M", set: {target_size: M}}
  - {asked: need_by, state: {current_size: P, target_size: R}, user: "no rush at all, any time", set: {need_by: dontcare}}
  - {asked: discreet, state: {stone: sapphire, need_by: 12 Feb}, user: "she opens all the post so no logos whatsoever. and I need it sooner, 5 Feb", set: {discreet: "yes", need_by: 5 Feb}}
  - {asked: discreet, state: {stone: garnet, target_size: R}, user: "No need", set: {discreet: "no"}}
  - {system: "Platinum with a sapphire, size M, by 5 Feb. Shall we make it?", state: {metal: platinum, stone: sapphire, target_size: M, need_by: 5 Feb, discreet: "yes"}, user: "deep breath. yes. do it", did: [affirm]}
  - {system: "Resizing from P to R for £85. Proceed?", state: {metal: yellow gold, stone: garnet, current_size: P, target_size: R, need_by: dontcare, discreet: "no"}, user: "Oh certainly, and would you like a kidney as well?"}
  - {system: "We'll be in touch.", user: "Thank you, goodbye", did: [thank, goodbye]}
---
task: Order a book in at an independent bookshop
slots:
  - {name: title, about: title of the book, ask: "What's the title?"}
  - {name: author, about: who wrote it, ask: "Who's it by?"}
  - {name: binding, about: edition, values: [hardback, paperback, large print], ask: "Hardback, paperback or large print?"}
  - {name: copies, about: number of copies, type: integer, ask: "How many copies?"}
  - {name: customer, about: name to keep it under, ask: "What name shall I keep it under?"}
  - {name: email, about: address to notify when it arrives, type: email, ask: "And an email for when it's in?"}
actions:
  - {name: ask_signed, about: user asks for a copy signed by the author}
  - {name: gift_wrap, about: user wants it wrapped}
  - {name: ask_how_long, about: user asks how long ordering takes}
turns:
  - {user: "Could you order a book for me?"}
  - {user: "Mara Quill, The Salt Orchard, pb x2", set: {author: Mara Quill, title: The Salt Orchard, binding: paperback, copies: "2"}}
  - {user: "It's Hugh Danner here, our reading group needs nine copies of Seven Winters by Ola Brandt", set: {customer: Hugh Danner, copies: nine, title: Seven Winters, author: Ola Brandt}}
  - {asked: title, user: "Goodbye, Tuesday", set: {title: "Goodbye, Tuesday"}}
  - {asked: title, user: "it had a blue cover and there was a lighthouse in it"}
  - {asked: title, user: "the new one by Femi Lawal, can't recall what it's called", set: {author: Femi Lawal}}
  - {asked: author, state: {title: "Goodbye, Tuesday"}, user: "P. J. Arden", set: {author: P. J. Arden}}
  - {asked: author, state: {title: The Glass River}, user: "sorry it's The Glass Harbour", set: {title: The Glass Harbour}}
  - {asked: binding, state: {title: The Glass Harbour, author: Ines Roca}, user: "hardback", set: {binding: hardback}}
  - {asked: binding, state: {title: Seven Winters, author: Ola Brandt}, user: "audiobook"}
  - {asked: binding, state: {title: Low Tide, author: Ann Kerr}, user: "Mum's eyes aren't good so the big type, just one, and could you do it up in nice paper", set: {binding: large print, copies: one}, did: [gift_wrap]}
  - {asked: copies, state: {binding: hardback}, user: "1. any autographed ones about?", set: {copies: "1"}, did: [ask_signed]}
  - {asked: customer, state: {author: Ines Roca, copies: "1"}, user: "Stella Marr", set: {customer: Stella Marr}}
  - {asked: customer, state: {author: Mara Quill, copies: "2"}, user: "Raj Patel, raj.p@example.com", set: {customer: Raj Patel, email: raj.p@example.com}}
  - {asked: email, state: {copies: nine, customer: Hugh Danner}, user: "Two have dropped out, so seven", set: {copies: seven}}
  - {asked: email, state: {customer: Stella Marr}, user: "stellam@example.com", set: {email: stellam@example.com}}
  - {system: "The hardback is out of print but I can get the paperback. Shall I?", state: {title: The Glass Harbour, binding: hardback}, user: "same words inside I suppose, go ahead", take: {binding: paperback}, did: [affirm]}
  - {system: "Two paperbacks of The Salt Orchard for Raj Patel. Order them?", state: {title: The Salt Orchard, author: Mara Quill, binding: paperback, copies: "2", customer: Raj Patel, email: raj.p@example.com}, user: "yes if they'd be here this week, how long does it take?", did: [ask_how_long]}
  - {system: "Seven copies of Seven Winters. Order them?", state: {title: Seven Winters, author: Ola Brandt, binding: paperback, copies: seven, customer: Hugh Danner, email: hugh@example.com}, user: "No, don't. They've gone off the idea.", did: [negate]}
  - {system: "It's on order.", user: "Wonderful, thank you", did: [thank]}
---
task: Keep a gift registry for a new baby
slots:
  - {name: parent, about: whose registry it is, ask: "Whose name is the registry under?"}
  - {name: co_parent, about: second person named on the registry, ask: "Is there a second name to add?"}
  - {name: due_date, about: when the baby is expected, type: date, ask: "When is the baby due?"}
  - {name: wishes, about: things on the list, many: true, ask: "What would you like on the list?"}
  - {name: visibility, about: who can see it, values: [public, link only, private], ask: "Public, link only or private?"}
goals:
  - {name: create_registry, about: user wants to start a registry}
  - {name: find_registry, about: user wants to look up somebody else's registry}
  - {name: see_purchases, about: user wants to know which gifts have been bought}
actions:
  - {name: share_link, about: user wants a link to send to people}
  - {name: get_checklist, about: user wants a list of suggested essentials}
turns:
  - {user: "I want to create a registry", did: [create_registry]}
  - {user: "my coworker Tanya Brooks is expecting and I wanna see what she's asked for", set: {parent: Tanya Brooks}, did: [find_registry]}
  - {user: "new registry: Mia Ortiz + Leo Ortiz, due 10/14, keep it private", set: {parent: Mia Ortiz, co_parent: Leo Ortiz, due_date: 10/14, visibility: private}, did: [create_registry]}
  - {user: "Has anybody gotten us anything yet?", did: [see_purchases]}
  - {asked: parent, user: "Keisha Grant", set: {parent: Keisha Grant}}
  - {asked: parent, user: "Add Noor Haddad as the second name, but it's mine, Erin Walsh", set: {co_parent: Noor Haddad, parent: Erin Walsh}}
  - {asked: co_parent, state: {parent: Keisha Grant}, user: "Andre Grant", set: {co_parent: Andre Grant}}
  - {asked: co_parent, state: {parent: Jill Sato}, user: "we're thinking of calling the baby Hana"}
  - {asked: due_date, state: {parent: Keisha Grant, co_parent: Andre Grant}, user: "March 22", set: {due_date: March 22}}
  - {asked: due_date, state: {parent: Erin Walsh, co_parent: Noor Haddad}, user: "Jan 9, and we really need a stroller and a crib", set: {due_date: Jan 9}, add: {wishes: [stroller, crib]}}
  - {asked: wishes, state: {due_date: March 22}, user: "car seat", add: {wishes: [car seat]}}
  - {asked: wishes, state: {due_date: 10/14}, user: "first baby, I have no clue what people even need. got a cheat sheet?", did: [get_checklist]}
  - {asked: wishes, state: {due_date: Jan 9}, user: "please no more stuffed animals"}
  - {asked: visibility, state: {wishes: [stroller, crib, bouncer]}, user: "my sister's handing down her crib so that can go", remove: {wishes: [crib]}}
  - {asked: visibility, state: {due_date: March 22, wishes: [car seat]}, user: "they redid the scan, March 15 now", set: {due_date: March 15}}
  - {asked: visibility, state: {parent: Mia Ortiz, co_parent: Leo Ortiz}, user: "public. he prefers Leonardo Ortiz btw", set: {visibility: public, co_parent: Leonardo Ortiz}}
  - {system: "Registry for Keisha Grant and Andre Grant, due March 15, public. Publish?", state: {parent: Keisha Grant, co_parent: Andre Grant, due_date: March 15, wishes: [car seat], visibility: public}, user: "noo not for everyone, only people I send it to", set: {visibility: link only}, did: [negate]}
  - {system: "Registry for Erin Walsh and Noor Haddad, due Jan 9. Publish?", state: {parent: Erin Walsh, co_parent: Noor Haddad, due_date: Jan 9, wishes: [stroller], visibility: link only}, user: "love it, let's go", did: [affirm]}
  - {system: "It's live.", user: "How do I send it to my family?", did: [share_link]}
  - {system: "Here's your link.", user: "thanks so much", did: [thank]}
---
task: Order a custom picture frame
slots:
  - {name: artwork, about: "what's being framed", ask: "What are we framing?"}
  - {name: width, about: "width of the artwork", type: number, ask: "How wide is it?"}
  - {name: height, about: "height of the artwork", type: number, ask: "How tall?"}
  - {name: frame_finish, about: "colour of the frame", values: [black, white, oak, walnut, gold], ask: "Which frame finish?"}
  - {name: mount_colour, about: "colour of the card border inside the frame", values: [black, white, cream, grey], ask: "Which mount colour?"}
  - {name: glazing, about: "type of glass", values: [standard, anti-reflective, UV, acrylic], ask: "Which glazing?"}
actions:
  - {name: preview, about: "wants to see a mock-up"}
  - {name: ask_hanging, about: "asks about hooks, cord or fixings"}
  - {name: price, about: "asks the cost"}
turns:
  - {user: "I need a frame for a watercolour", set: {artwork: watercolour}}
  - {user: "map, 70cm high 50cm wide, white mount black frame", set: {artwork: map, height: 70cm, width: 50cm, mount_colour: white, frame_finish: black}}
  - {asked: artwork, user: "football shirt", set: {artwork: football shirt}}
  - {asked: artwork, user: "It's my daughter's diploma, 11 inches across and 14 inches down, and I think walnut would suit it", set: {artwork: diploma, width: 11 inches, height: 14 inches, frame_finish: walnut}}
  - {asked: width, state: {artwork: watercolour}, user: "42 cm", set: {width: 42 cm}}
  - {asked: width, state: {artwork: poster}, user: "the wall's about 3 metres"}
  - {asked: height, state: {artwork: watercolour, width: 42 cm}, user: "30", set: {height: "30"}}
  - {asked: height, state: {artwork: record sleeve, width: 315 mm}, user: "it's square", take: {height: 315 mm}}
  - {asked: frame_finish, state: {width: 42 cm, height: "30"}, user: "white", set: {frame_finish: white}}
  - {asked: frame_finish, state: {width: 50cm, height: 70cm}, user: "it's landscape, so I had those reversed: 70cm wide, 50cm high", set: {width: 70cm, height: 50cm}}
  - {asked: frame_finish, state: {width: 20cm, height: 25cm}, user: "brushed aluminium"}
  - {asked: mount_colour, state: {frame_finish: gold}, user: "black", set: {mount_colour: black}}
  - {asked: mount_colour, state: {frame_finish: oak}, user: "cream, with the glass that stops it fading in the sun", set: {mount_colour: cream, glazing: UV}}
  - {asked: glazing, state: {frame_finish: black, mount_colour: white}, user: "black's too heavy, try oak", set: {frame_finish: oak}}
  - {asked: glazing, state: {frame_finish: walnut, mount_colour: grey}, user: "plastic, it's going over a cot. does it come with wire on the back?", set: {glazing: acrylic}, did: [ask_hanging]}
  - {asked: glazing, state: {frame_finish: white, mount_colour: white}, user: "no preference", set: {glazing: dontcare}}
  - {system: "Oak frame, cream mount, UV glass. Order it?", state: {artwork: watercolour, width: 42 cm, height: "30", frame_finish: oak, mount_colour: cream, glazing: UV}, user: "that'll look splendid, order it", did: [affirm]}
  - {system: "Gold frame, black mount, standard glass. Order it?", state: {artwork: poster, width: 20cm, height: 25cm, frame_finish: gold, mount_colour: black, glazing: standard}, user: "I like the sound of it but can't picture it, can you show me?", did: [preview]}
  - {system: "Here is the mock-up.", user: "How much is that?", did: [price]}
  - {system: "Anything else to frame?", user: "my wifi keeps dropping, any ideas", did: [off_topic]}
---
task: Order prom corsages and boutonnieres
slots:
  - {name: piece, about: what to make, values: [wrist corsage, pin-on corsage, boutonniere, matching set], ask: "Wrist corsage, pin-on, boutonniere or a matching set?"}
  - {name: dress_color, about: color of the outfit to go with, ask: "What color is the dress?"}
  - {name: ribbon_color, about: color of the ribbon, ask: "What color ribbon?"}
  - {name: pickup_day, about: pickup day, ask: "What day will you pick up?"}
  - {name: cell, about: number to text when it's ready, ask: "What number can we text?"}
actions:
  - {name: ask_how_to_wear, about: asks how or where it is worn}
  - {name: ask_cheapest, about: asks for the lowest-priced option}
  - {name: cancel, about: no longer needs it}
turns:
  - {user: "um hi i need a flower thing for prom"}
  - {user: "wrist corsage, silver ribbon, dress is emerald green, pickup friday", set: {piece: wrist corsage, ribbon_color: silver, dress_color: emerald green, pickup_day: friday}}
  - {user: "My son needs one for his lapel and I can come by May 2. Text me at 555-0163.", set: {piece: boutonniere, pickup_day: May 2, cell: 555-0163}}
  - {asked: piece, user: "matching set", set: {piece: matching set}}
  - {asked: piece, user: "flower crown"}
  - {asked: piece, user: "which one costs the least lol", did: [ask_cheapest]}
  - {asked: dress_color, state: {piece: matching set}, user: "navy", set: {dress_color: navy}}
  - {asked: dress_color, state: {piece: wrist corsage}, user: "she won't tell me!! my suit's gray tho"}
  - {asked: dress_color, state: {piece: pin-on corsage}, user: "lavender, so maybe ivory for the ribbon", set: {dress_color: lavender, ribbon_color: ivory}}
  - {asked: ribbon_color, state: {dress_color: navy}, user: "gold", set: {ribbon_color: gold}}
  - {asked: ribbon_color, state: {dress_color: dusty pink}, user: "just match the dress", take: {ribbon_color: dusty pink}}
  - {asked: pickup_day, state: {dress_color: red, ribbon_color: black}, user: "she returned the red one, it's teal now", set: {dress_color: teal}}
  - {asked: pickup_day, state: {dress_color: navy, ribbon_color: gold}, user: "Saturday", set: {pickup_day: Saturday}}
  - {asked: cell, state: {pickup_day: Saturday}, user: "555 0128", set: {cell: 555 0128}}
  - {asked: cell, state: {dress_color: lavender, ribbon_color: ivory, pickup_day: the 17th}, user: "555-0151 and can u do white instead of ivory", set: {cell: 555-0151, ribbon_color: white}}
  - {system: "Matching set with gold ribbon for Saturday. Good to go?", state: {piece: matching set, dress_color: navy, ribbon_color: gold, pickup_day: Saturday, cell: 555 0128}, user: "bet", did: [affirm]}
  - {system: "Wrist corsage with silver ribbon for Friday. Good to go?", state: {piece: wrist corsage, dress_color: emerald green, ribbon_color: silver, pickup_day: Friday, cell: 555-0109}, user: "yeah assuming she says yes, haven't asked her yet so hold off"}
  - {system: "You're all set.", user: "which side does it go on", did: [ask_how_to_wear]}
  - {asked: cell, state: {piece: wrist corsage}, user: "welp she's going with tyler. won't be needing it", did: [cancel]}
  - {system: "Enjoy prom!", user: "thx bye", did: [thank, goodbye]}
