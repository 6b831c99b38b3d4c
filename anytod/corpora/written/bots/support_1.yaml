task: Character services for an online role-playing game
slots:
  - {name: character, about: name of the character, ask: "Which character?"}
  - {name: from_realm, about: server the character is on now, ask: "Which realm are they on now?"}
  - {name: to_realm, about: server to move to, ask: "Which realm should they go to?"}
  - {name: new_name, about: what the character should be called from now on, ask: "What is the new name?"}
  - {name: pay_with, about: how the fee is paid, values: [in-game gold, real money, free token], ask: "How will you pay the fee?"}
goals:
  - {name: transfer_character, about: user wants to move a character to another server}
  - {name: rename_character, about: user wants to change a character's name}
  - {name: delete_character, about: user wants to erase a character for good}
  - {name: restore_item, about: user wants a lost or sold item back}
actions:
  - {name: ask_fee, about: user asks what a service costs}
  - {name: cancel_request, about: user calls off the request in progress}
turns:
  - {user: "all my mates play on Duskmere and im stuck on Ironvale by myself, get me over there", set: {to_realm: Duskmere, from_realm: Ironvale}, did: [transfer_character]}
  - {asked: character, state: {to_realm: Duskmere, from_realm: Ironvale}, user: "Grumblefist", set: {character: Grumblefist}}
  - {asked: pay_with, state: {character: Grumblefist, to_realm: Duskmere, from_realm: Ironvale}, user: "whats the damage first", did: [ask_fee]}
  - {system: "A transfer is 15 dollars or 90,000 gold. How will you pay the fee?", asked: pay_with, state: {character: Grumblefist, to_realm: Duskmere, from_realm: Ironvale}, user: "been farming herbs all month so take it out of his coin purse lol", set: {pay_with: in-game gold}}
  - {system: "Grumblefist from Ironvale to Duskmere, paid in gold. He cannot move back for 90 days. Go ahead?", state: {character: Grumblefist, to_realm: Duskmere, from_realm: Ironvale, pay_with: in-game gold}, user: "wait they just told me theyre on Duskhollow", set: {to_realm: Duskhollow}}
  - {system: "Grumblefist from Ironvale to Duskhollow. Go ahead?", state: {character: Grumblefist, to_realm: Duskhollow, from_realm: Ironvale, pay_with: in-game gold}, user: "send it", did: [affirm]}
  - {system: "The transfer is queued.", user: "sweet. also i vendored my axe by accident last night, any chance", did: [restore_item]}
  - {system: "The axe is in your mailbox.", user: "tyvm", did: [thank]}
  - {user: "Good evening. I should like to rename one character and delete another.", did: [rename_character, delete_character]}
  - {system: "Let's do the name first. Which character?", asked: character, user: "She is to become Isolde; at present she goes by xXStabbyXx, which my grandson chose.", set: {new_name: Isolde, character: xXStabbyXx}}
  - {asked: pay_with, state: {character: xXStabbyXx, new_name: Isolde}, user: "I have the complimentary voucher you sent everyone at the anniversary.", set: {pay_with: free token}}
  - {system: "Isolde is taken, but Isoldewyn is free. Will that do?", state: {character: xXStabbyXx, new_name: Isolde, pay_with: free token}, user: "That will do nicely.", take: {new_name: Isoldewyn}, did: [affirm]}
  - {system: "Renamed. Now the deletion. Which character?", asked: character, user: "Bear with me while I look at the list."}
  - {asked: character, user: "Not Pellam, I am fond of him. The one to go is Oddric, on Thornwatch.", set: {character: Oddric, from_realm: Thornwatch}}
  - {system: "Oddric on Thornwatch will be erased with all his items. This cannot be undone. Are you sure?", state: {character: Oddric, from_realm: Thornwatch}, user: "Yes, once I have emptied his bags, that is."}
  - {system: "I'll wait. Shall I erase Oddric now?", state: {character: Oddric, from_realm: Thornwatch}, user: "No. On reflection, let us drop the matter. Good night.", did: [negate, cancel_request, goodbye]}
  - {user: "xfer Mooncalf Ashfen > Goldreach, paying cash", set: {character: Mooncalf, from_realm: Ashfen, to_realm: Goldreach, pay_with: real money}, did: [transfer_character]}
  - {system: "Goldreach is full. Which realm should they go to?", asked: to_realm, state: {character: Mooncalf, from_realm: Ashfen, pay_with: real money}, user: "literally any, just off this one", set: {to_realm: dontcare}}
  - {system: "Mooncalf from Ashfen to the first open realm. Go ahead?", state: {character: Mooncalf, from_realm: Ashfen, to_realm: dontcare, pay_with: real money}, user: "y", did: [affirm]}
  - {system: "The transfer is queued.", user: "gg cya", did: [goodbye]}
---
task: Help desk of a digital game store
slots:
  - {name: title, about: Game, ask: "Which game is it?"}
  - {name: order_id, about: Order ID, ask: "What's the order ID on the receipt?"}
  - {name: hours_played, about: Time played so far, type: duration, ask: "How long have you played it?"}
  - {name: key, about: Product key to redeem, ask: "What's the key?"}
  - {name: buyer_email, about: Email of the purchaser, type: email, ask: "What's your email?"}
  - {name: friend_email, about: Email of the gift recipient, type: email, ask: "Where should the gift go?"}
  - {name: reason, about: Refund reason, values: [will not run, bought by mistake, not fun, cheaper now], ask: "Why do you want a refund?"}
goals:
  - {name: refund, about: Get money back for a game}
  - {name: redeem_key, about: Activate a product key}
  - {name: send_gift, about: Buy a game for someone else}
actions:
  - {name: ask_refund_rules, about: Asks what the refund policy is}
  - {name: human, about: Wants a live agent}
turns:
  - {user: "Starlit Harbor crashes to desktop before the menu. I want my 40 bucks back", set: {title: Starlit Harbor, reason: will not run}, did: [refund]}
  - {asked: order_id, state: {title: Starlit Harbor, reason: will not run}, user: "GS-7710-44829", set: {order_id: GS-7710-44829}}
  - {asked: hours_played, state: {title: Starlit Harbor, order_id: GS-7710-44829}, user: "Spent 3 hours downloading, but the counter says 12 minutes. Is there a cutoff or something?", set: {hours_played: 12 minutes}, did: [ask_refund_rules]}
  - {system: "Anything under two hours qualifies. What's your email?", asked: buyer_email, state: {title: Starlit Harbor, hours_played: 12 minutes}, user: "dmercer88@example.com", set: {buyer_email: dmercer88@example.com}}
  - {system: "Starlit Harbor will leave your account and its cloud saves will be deleted. Refund it?", state: {title: Starlit Harbor, order_id: GS-7710-44829, hours_played: 12 minutes, buyer_email: dmercer88@example.com, reason: will not run}, user: "Good riddance. Do it.", did: [affirm]}
  - {system: "Refunded.", user: "Appreciate it, have a good one", did: [thank, goodbye]}
  - {user: "hello, is birthday of my cousin and I like to offer him Kiln Kings", set: {title: Kiln Kings}, did: [send_gift]}
  - {asked: buyer_email, state: {title: Kiln Kings}, user: "he has tiago.r@example.com and me I have ines.p@example.com", set: {friend_email: tiago.r@example.com, buyer_email: ines.p@example.com}}
  - {system: "Kiln Kings from ines.p@example.com to tiago.r@example.com. Gifts can't be recalled. Send it?", state: {title: Kiln Kings, friend_email: tiago.r@example.com, buyer_email: ines.p@example.com}, user: "no, he don't read that one more. put tiago2004@example.com", set: {friend_email: tiago2004@example.com}, did: [negate]}
  - {system: "Kiln Kings to tiago2004@example.com. Send it?", state: {title: Kiln Kings, friend_email: tiago2004@example.com, buyer_email: ines.p@example.com}, user: "yes now is correct thank you", did: [affirm, thank]}
  - {system: "Sent.", user: "Ok. Also in box of my graphic card there was a paper with code for free game, how I use?", did: [redeem_key]}
  - {asked: key, user: "moment, I search the paper"}
  - {asked: key, user: "serial is 00418822 but under the scratch it say K7QPD-2MXX9-RRT4B", set: {key: K7QPD-2MXX9-RRT4B}}
  - {system: "That key is now on your account.", user: "you know a good recipe for birthday cake?", did: [off_topic]}
  - {user: "refund pls, mudlark 2, order 55902817, played 40 min", set: {title: mudlark 2, order_id: "55902817", hours_played: 40 min}, did: [refund]}
  - {asked: reason, state: {title: mudlark 2, order_id: "55902817", hours_played: 40 min}, user: "runs fine its just dull as ditchwater", set: {reason: not fun}}
  - {asked: buyer_email, state: {title: mudlark 2, reason: not fun}, user: "its kez@exmaple.com sry kez@example.com", set: {buyer_email: kez@example.com}}
  - {system: "Mudlark 2, order 55902817, 40 min played. Refund it?", state: {title: mudlark 2, order_id: "55902817", hours_played: 40 min, reason: not fun, buyer_email: kez@example.com}, user: "thats last months reciept my bad, 55961140", set: {order_id: "55961140"}}
  - {system: "Order 55961140 is outside the 14 days, so I can't refund it.", state: {title: mudlark 2, order_id: "55961140"}, user: "oh great thanks a bunch. get me someone who isnt a script", did: [human]}
  - {system: "The wait for an agent is 50 minutes. Join the queue?", user: "nah", did: [negate]}
---
task: Player conduct desk for a competitive shooter
slots:
  - {name: own_tag, about: "What is the user's own gamertag?", ask: "What's your gamertag?"}
  - {name: offender_tag, about: "Whom is the user complaining about?", ask: "Who is the other player?"}
  - {name: offence, about: "What did the other player do?", values: [cheating, abusive chat, leaving the match, team killing, offensive name, spam], ask: "What did they do?"}
  - {name: match_id, about: "Which match was it?", ask: "Do you have the match ID?"}
  - {name: has_clip, about: "Is there a recording?", values: ["yes", "no"], ask: "Do you have a clip?"}
  - {name: ban_ref, about: "What is the reference on the ban notice?", ask: "What's the reference on your ban notice?"}
goals:
  - {name: report_player, about: "Does the user want to report someone?"}
  - {name: appeal_ban, about: "Does the user want their own ban lifted?"}
  - {name: block_player, about: "Does the user want never to meet or hear from a player again?"}
actions:
  - {name: ask_anonymous, about: "Is the user asking whether the other player will learn who reported them?"}
  - {name: ask_review_time, about: "Is the user asking how long a review takes?"}
turns:
  - {user: "N0scopeNed was headshotting us thru solid walls all game, reporting him", set: {offender_tag: N0scopeNed, offence: cheating}, did: [report_player]}
  - {asked: own_tag, state: {offender_tag: N0scopeNed, offence: cheating}, user: "tofu_bandit", set: {own_tag: tofu_bandit}}
  - {asked: match_id, state: {own_tag: tofu_bandit, offender_tag: N0scopeNed}, user: "we lost 13-2, match 9f3a-77c1", set: {match_id: 9f3a-77c1}}
  - {asked: has_clip, state: {own_tag: tofu_bandit, match_id: 9f3a-77c1}, user: "was streaming so the whole things on the vod", set: {has_clip: "yes"}}
  - {system: "tofu_bandit reports N0scopeNed for cheating in 9f3a-77c1. Submit?", state: {own_tag: tofu_bandit, offender_tag: N0scopeNed, offence: cheating, match_id: 9f3a-77c1, has_clip: "yes"}, user: "oh i was on my alt, tofu_smurf", set: {own_tag: tofu_smurf}}
  - {system: "Updated. Submit?", state: {own_tag: tofu_smurf, offender_tag: N0scopeNed, offence: cheating}, user: "yeah but only if he cant see it was me. can he", did: [ask_anonymous]}
  - {system: "Reports are anonymous. Submit?", state: {own_tag: tofu_smurf, offender_tag: N0scopeNed, offence: cheating}, user: "bet, and keep him out of my lobbies forever", did: [affirm, block_player]}
  - {user: "I logged in today and I'm locked out for 30 days for something I never did.", did: [appeal_ban]}
  - {asked: ban_ref, user: "It says BN-204-88317.", set: {ban_ref: BN-204-88317}}
  - {asked: own_tag, state: {ban_ref: BN-204-88317}, user: "The banned account is MarigoldMain.", set: {own_tag: MarigoldMain}}
  - {system: "You get one appeal per ban and the decision is final. Lodge it for BN-204-88317?", state: {ban_ref: BN-204-88317, own_tag: MarigoldMain}, user: "Hmm. One shot. Let me think about that for a second."}
  - {system: "Take your time. Lodge the appeal?", state: {ban_ref: BN-204-88317, own_tag: MarigoldMain}, user: "Yes. Will I hear before the season ends?", did: [affirm, ask_review_time]}
  - {system: "Most appeals are decided in five days.", user: "That's a relief, thank you.", did: [thank]}
  - {user: "um so i want to report vexmoor and block him as well and my name on there is pipsqueak9", set: {offender_tag: vexmoor, own_tag: pipsqueak9}, did: [report_player, block_player]}
  - {asked: offence, state: {offender_tag: vexmoor, own_tag: pipsqueak9}, user: "well he wasnt cheating or anything"}
  - {asked: offence, state: {offender_tag: vexmoor, own_tag: pipsqueak9}, user: "he just uh kept calling me horrible things on the mic", set: {offence: abusive chat}}
  - {asked: has_clip, state: {offender_tag: vexmoor, offence: abusive chat}, user: "no", set: {has_clip: "no"}}
  - {system: "pipsqueak9 reports vexmoor for abusive chat. Submit?", state: {offender_tag: vexmoor, own_tag: pipsqueak9, offence: abusive chat, has_clip: "no"}, user: "no hang on vexmoor was the one sticking up for me it was drakko", set: {offender_tag: drakko}, did: [negate]}
  - {system: "pipsqueak9 reports drakko for abusive chat. Submit?", state: {offender_tag: drakko, own_tag: pipsqueak9, offence: abusive chat, has_clip: "no"}, user: "mm hm thats the one", did: [affirm]}
  - {system: "Reported and blocked.", user: "right im off then", did: [goodbye]}
---
task: Run a clan in a strategy game
slots:
  - {name: invitees, about: players to invite, many: true, ask: "Who should I invite?"}
  - {name: member, about: existing member to act on, ask: "Which member?"}
  - {name: rank, about: rank to give, values: [recruit, soldier, treasurer, officer, co-leader], ask: "Which rank?"}
  - {name: min_level, about: lowest level allowed to join, type: integer, ask: "Minimum level?"}
  - {name: max_level, about: highest level allowed to join, type: integer, ask: "Maximum level?"}
goals:
  - {name: invite, about: invite players}
  - {name: change_rank, about: promote or demote a member}
  - {name: kick, about: remove a member from the clan}
  - {name: set_entry_rules, about: change who may join}
  - {name: disband, about: close the clan for good}
actions:
  - {name: show_roster, about: list the members}
  - {name: abort, about: drop the current command}
turns:
  - {user: "invite Krag, lil_onion and Sefa77", add: {invitees: [Krag, lil_onion, Sefa77]}, did: [invite]}
  - {system: "Invite Krag, lil_onion and Sefa77?", state: {invitees: [Krag, lil_onion, Sefa77]}, user: "the onion guy joined somewhere else, put Bramwell in his spot", add: {invitees: [Bramwell]}, remove: {invitees: [lil_onion]}}
  - {system: "Invite Krag, Sefa77 and Bramwell?", state: {invitees: [Krag, Sefa77, Bramwell]}, user: "yep", did: [affirm]}
  - {system: "Invitations sent.", user: "cool. from now on nobody over 60 or under 25 gets in", set: {max_level: "60", min_level: "25"}, did: [set_entry_rules]}
  - {system: "Levels 25 to 60. Save?", state: {min_level: "25", max_level: "60"}, user: "raise the floor to 30", set: {min_level: "30"}}
  - {system: "Levels 30 to 60. Save?", state: {min_level: "30", max_level: "60"}, user: "lock it in", did: [affirm]}
  - {system: "Saved.", user: "who've we even got these days", did: [show_roster]}
  - {user: "Right, Dunc hasnae logged in since March. Show him the door.", set: {member: Dunc}, did: [kick]}
  - {system: "Dunc will lose all his clan points for good. Remove him?", state: {member: Dunc}, user: "Och no, that's harsh. Just bump him down tae the very bottom rung instead.", set: {rank: recruit}, did: [negate, change_rank]}
  - {system: "Dunc is now a recruit.", user: "Braw. And promote Morven.", set: {member: Morven}, did: [change_rank]}
  - {asked: rank, state: {member: Morven}, user: "Whichever one minds the clan's money, she's good wi' sums", set: {rank: treasurer}}
  - {system: "Morven is now treasurer.", user: "Cheers pal", did: [thank]}
  - {user: "i need to chnage the joining requirements", did: [set_entry_rules]}
  - {asked: min_level, user: "10", set: {min_level: "10"}}
  - {asked: max_level, state: {min_level: "10"}, user: "skys the limit, any", set: {max_level: dontcare}}
  - {system: "Level 10 and up. Save?", state: {min_level: "10", max_level: dontcare}, user: "actualy between 15 and 45", set: {min_level: "15", max_level: "45"}}
  - {system: "Levels 15 to 45. Save?", state: {min_level: "15", max_level: "45"}, user: "ugh whats the point theres 3 of us left. shut the whole clan down", did: [disband]}
  - {system: "Disbanding destroys the clan's castle and treasury for ever. Disband?", user: "sure sure... wait the castle too??"}
  - {system: "Yes, the castle too. Disband?", user: "no no forget i said anythign", did: [negate, abort]}
  - {system: "Nothing was changed.", user: "phew ty, nite", did: [thank, goodbye]}
---
task: Admin bot of an amateur esports league
slots:
  - {name: team, about: "the user's own team", ask: "Which team are you?"}
  - {name: opponent, about: the team they play against, ask: "Who is the opponent?"}
  - {name: maps_won, about: "maps won by the user's team", values: ["0", "1", "2", "3"], ask: "How many maps did you win?"}
  - {name: maps_lost, about: maps won by the opponent, values: ["0", "1", "2", "3"], ask: "How many did they win?"}
  - {name: player_in, about: player joining the line-up, ask: "Who is coming in?"}
  - {name: player_out, about: player leaving the line-up, ask: "Who is sitting out?"}
goals:
  - {name: submit_score, about: user reports the result of a match}
  - {name: substitute, about: user swaps a player in the line-up}
  - {name: forfeit, about: user concedes a match without playing it}
actions:
  - {name: ask_next_match, about: user asks when or whom they play next}
  - {name: call_referee, about: user wants a human official to step in}
turns:
  - {user: "we just beat Null Pointers 3-1, this is Team Wombat", set: {opponent: Null Pointers, maps_won: "3", maps_lost: "1", team: Team Wombat}, did: [submit_score]}
  - {system: "Team Wombat 3, Null Pointers 1. Results are final once posted. Post it?", state: {opponent: Null Pointers, maps_won: "3", maps_lost: "1", team: Team Wombat}, user: "oops they took two off us actually", set: {maps_lost: "2"}}
  - {system: "Team Wombat 3, Null Pointers 2. Post it?", state: {opponent: Null Pointers, maps_won: "3", maps_lost: "2", team: Team Wombat}, user: "too right", did: [affirm]}
  - {system: "Posted.", state: {team: Team Wombat}, user: "beauty. who've we drawn after this", did: [ask_next_match]}
  - {system: "You play Hexed on Saturday at 19:00.", state: {team: Team Wombat}, user: "Jono's working sat so Fizz will have to cover for him", set: {player_out: Jono, player_in: Fizz}, did: [substitute]}
  - {system: "Fizz in, Jono out. Confirm?", state: {team: Team Wombat, player_out: Jono, player_in: Fizz}, user: "yep ta", did: [affirm, thank]}
  - {system: "Line-up changed.", user: "hooroo", did: [goodbye]}
  - {user: "I would like to enter a result.", did: [submit_score]}
  - {asked: team, user: "Aurora Five", set: {team: Aurora Five}}
  - {asked: opponent, state: {team: Aurora Five}, user: "It was supposed to be Bad Ping but they were replaced by Salt Mine.", set: {opponent: Salt Mine}}
  - {asked: maps_won, state: {team: Aurora Five, opponent: Salt Mine}, user: "Not a single one, sadly.", set: {maps_won: "0"}}
  - {asked: maps_lost, state: {team: Aurora Five, opponent: Salt Mine, maps_won: "0"}, user: "three", set: {maps_lost: "3"}}
  - {system: "Aurora Five 0, Salt Mine 3. Results are final once posted. Post it?", state: {team: Aurora Five, opponent: Salt Mine, maps_won: "0", maps_lost: "3"}, user: "The numbers are right, but I think they used a pro. Could somebody in charge look first?", did: [call_referee]}
  - {user: "need a sub. benching Kairo", set: {player_out: Kairo}, did: [substitute]}
  - {asked: player_in, state: {player_out: Kairo}, user: "sec checking discord"}
  - {asked: player_in, state: {player_out: Kairo}, user: "mothlight", set: {player_in: mothlight}}
  - {system: "mothlight in, Kairo out. Confirm?", state: {player_out: Kairo, player_in: mothlight}, user: "nope kairo can stay, its Denz whos sick", set: {player_out: Denz}, did: [negate]}
  - {system: "mothlight isn't registered. Who is coming in?", asked: player_in, state: {player_out: Denz}, user: "then we cant field five. just hand Red Shift the win", set: {opponent: Red Shift}, did: [forfeit]}
  - {system: "A forfeit to Red Shift cannot be reversed. Forfeit?", state: {opponent: Red Shift}, user: "probably yeah, lemme ask the others"}
  - {system: "Forfeit to Red Shift?", state: {opponent: Red Shift}, user: "they agree, do it. when do we play again", did: [affirm, ask_next_match]}
---
task: Player support for a mobile farming game
slots:
  - {name: player_id, about: id of the farm to keep, ask: "What's the player ID of the farm you want to keep?"}
  - {name: discard_id, about: id of the farm that will be overwritten, ask: "And the ID of the farm to overwrite?"}
  - {name: gems_expected, about: gems that should have arrived, type: integer, ask: "How many gems did you buy?"}
  - {name: gems_received, about: gems that did arrive, type: integer, ask: "How many arrived?"}
  - {name: charged, about: amount charged, type: money, ask: "How much were you charged?"}
  - {name: platform, about: device, values: [iOS, Android, browser], ask: "What do you play on?"}
goals:
  - {name: missing_purchase, about: something paid for was not delivered}
  - {name: recover_progress, about: get an old saved game back}
  - {name: disable_purchases, about: turn off in-app buying}
actions:
  - {name: ask_where_id, about: asks where to find the player ID}
  - {name: ask_compensation, about: asks for a freebie to make up for the trouble}
turns:
  - {user: "Hello dears, I got a new phone and my lovely level 112 farm has turned into an empty field!", did: [recover_progress]}
  - {asked: player_id, user: "Now where would I see that?", did: [ask_where_id]}
  - {system: "It's under Settings, then About. What's the player ID of the farm you want to keep?", asked: player_id, user: "The empty one says 8820 4417 and I'd written my proper one in my diary, 1093 5526", set: {discard_id: "8820 4417", player_id: "1093 5526"}}
  - {asked: platform, state: {discard_id: "8820 4417", player_id: "1093 5526"}, user: "It's a Samsung Galaxy, my daughter says", set: {platform: Android}}
  - {system: "Keep 1093 5526 and permanently overwrite 8820 4417?", state: {discard_id: "8820 4417", player_id: "1093 5526", platform: Android}, user: "Oh my handwriting. The diary one is 1098 5526", set: {player_id: "1098 5526"}}
  - {system: "Keep 1098 5526 and permanently overwrite 8820 4417?", state: {discard_id: "8820 4417", player_id: "1098 5526", platform: Android}, user: "Please do", did: [affirm]}
  - {system: "Your farm is back.", user: "There are my cows! Bless you!", did: [thank]}
  - {user: "only got 50 gems out of the 500 I paid $4.99 for", set: {gems_received: "50", gems_expected: "500", charged: "$4.99"}, did: [missing_purchase]}
  - {asked: platform, state: {gems_received: "50", gems_expected: "500", charged: "$4.99"}, user: "ipad", set: {platform: iOS}}
  - {asked: player_id, state: {gems_received: "50", gems_expected: "500", platform: iOS}, user: "70025513. I missed the event over this so I think a little extra is in order", set: {player_id: "70025513"}, did: [ask_compensation]}
  - {system: "I can add 450 gems plus 25 as an apology. Is that OK?", state: {player_id: "70025513"}, user: "works for me", did: [affirm]}
  - {system: "Added.", user: "k later", did: [goodbye]}
  - {user: "my 6yo bought gems, they never even showed up, and I want it so he can't buy anything ever again", did: [missing_purchase, disable_purchases]}
  - {asked: gems_expected, user: "1200", set: {gems_expected: "1200"}}
  - {asked: gems_received, state: {gems_expected: "1200"}, user: "0", set: {gems_received: "0"}}
  - {asked: charged, state: {gems_expected: "1200", gems_received: "0"}, user: "ELLIOT PUT THAT DOWN. sorry one sec"}
  - {asked: charged, state: {gems_expected: "1200", gems_received: "0"}, user: "the missing gems were £9.99", set: {charged: "£9.99"}}
  - {asked: platform, state: {gems_expected: "1200", gems_received: "0", charged: "£9.99"}, user: "Nintendo Switch"}
  - {system: "1200 bought, 0 received, £9.99 charged. Is that right?", state: {gems_expected: "1200", gems_received: "0", charged: "£9.99"}, user: "no, looking again 200 did come through", set: {gems_received: "200"}, did: [negate]}
  - {system: "I've sent the rest and switched buying off.", user: "lifesaver, thanks, bye", did: [thank, goodbye]}
---
task: Replacement parts service of a board game publisher
slots:
  - {name: game, about: "The title of the game that the customer owns.", ask: "Which game?"}
  - {name: parts, about: "The kinds of component that need replacing.", many: true, values: [dice, cards, board, rulebook, miniatures, tokens, box, sand timer, score pad, tiles], ask: "Which parts do you need?"}
  - {name: problem, about: "What is wrong with the components.", values: [missing from new, damaged in the box, misprinted, lost or broken at home], ask: "What happened to them?"}
  - {name: first_name, about: "The customer's given name.", ask: "Your first name?"}
  - {name: last_name, about: "The customer's family name.", ask: "Your surname?"}
  - {name: batch, about: "The batch code printed beside the barcode.", ask: "What's the batch code by the barcode?"}
actions:
  - {name: ask_cost, about: "The customer asks whether they must pay."}
  - {name: ask_rules, about: "The customer asks how the game is played."}
  - {name: cancel, about: "The customer no longer needs the parts."}
turns:
  - {user: "Just took the shrink wrap off Copper Canyon and there are no dice or tokens in it", set: {game: Copper Canyon, problem: missing from new}, add: {parts: [dice, tokens]}}
  - {asked: batch, state: {game: Copper Canyon, parts: [dice, tokens], problem: missing from new}, user: "The barcode is 5060123 400178 and next to it there's L2309B", set: {batch: L2309B}}
  - {asked: first_name, state: {game: Copper Canyon, parts: [dice, tokens], batch: L2309B}, user: "Priya Raghavan", set: {first_name: Priya, last_name: Raghavan}}
  - {system: "Dice and tokens for Copper Canyon, to Priya Raghavan. Send them?", state: {game: Copper Canyon, parts: [dice, tokens], first_name: Priya, last_name: Raghavan}, user: "Oh, the dice were under the insert! But I can't see the booklet that tells you how to play.", remove: {parts: [dice]}, add: {parts: [rulebook]}}
  - {system: "Tokens and a rulebook. Send them?", state: {game: Copper Canyon, parts: [tokens, rulebook], first_name: Priya, last_name: Raghavan}, user: "Yes please", did: [affirm]}
  - {system: "They're on their way.", user: "Great. In the meantime, who goes first in a two player game?", did: [ask_rules]}
  - {user: "Guten Tag, I need spare parts."}
  - {asked: game, user: "Owls of Marrowby", set: {game: Owls of Marrowby}}
  - {asked: parts, state: {game: Owls of Marrowby}, user: "The little glass which runs for one minute, I do not know the English word.", add: {parts: [sand timer]}}
  - {asked: problem, state: {game: Owls of Marrowby, parts: [sand timer]}, user: "I have stepped on it. So I suppose it is not for free?", set: {problem: lost or broken at home}, did: [ask_cost]}
  - {system: "It's 3 euros with postage. Your first name?", asked: first_name, state: {game: Owls of Marrowby, parts: [sand timer]}, user: "Walter, Jonas. Walter is the family name.", set: {last_name: Walter, first_name: Jonas}}
  - {system: "A sand timer to Jonas Walter. Send it?", state: {game: Owls of Marrowby, parts: [sand timer], last_name: Walter, first_name: Jonas}, user: "Excuse me, with h: Walther.", set: {last_name: Walther}}
  - {system: "A sand timer to Jonas Walther. Send it?", state: {game: Owls of Marrowby, parts: [sand timer], last_name: Walther, first_name: Jonas}, user: "Exactly so. Many thanks and auf Wiedersehen.", did: [affirm, thank, goodbye]}
  - {user: "half the cards in tidepool have the text upside down. batch 24C-118", set: {game: tidepool, problem: misprinted, batch: 24C-118}, add: {parts: [cards]}}
  - {asked: first_name, state: {game: tidepool, parts: [cards]}, user: "surname's okafor", set: {last_name: okafor}}
  - {asked: first_name, state: {game: tidepool, parts: [cards], last_name: okafor}, user: "ben", set: {first_name: ben}}
  - {system: "Cards for Tidepool, to Ben Okafor. Send them?", state: {game: tidepool, parts: [cards], last_name: okafor, first_name: ben}, user: "nah address it to my wife, ada, same surname", set: {first_name: ada}, did: [negate]}
  - {system: "Cards for Tidepool, to Ada Okafor. Send them?", state: {game: tidepool, parts: [cards], last_name: okafor, first_name: ada}, user: "right... hang about, she's saying something"}
  - {system: "No rush. Send them?", state: {game: tidepool, parts: [cards], last_name: okafor, first_name: ada}, user: "apparently theyre meant to be like that lol. dont bother", did: [negate, cancel]}
  - {system: "Cancelled.", user: "sorry for the faff, see ya", did: [goodbye]}
---
task: Customer desk of a trading card grading company
slots:
  - {name: card_count, about: number of cards, ask: "How many cards?"}
  - {name: declared_value, about: what the cards are worth, ask: "What's their declared value?"}
  - {name: speed, about: turnaround, values: [economy, standard, same week], ask: "Which turnaround?"}
  - {name: cert_number, about: number on a graded card's label, ask: "What's the cert number?"}
  - {name: current_grade, about: grade it has now, ask: "What grade does it have?"}
  - {name: min_grade, about: lowest new grade the owner will accept, ask: "What's the lowest grade you'd accept?"}
goals:
  - {name: submit_cards, about: send in ungraded cards}
  - {name: regrade, about: have a graded card assessed again}
  - {name: verify_cert, about: check that a graded card is genuine}
  - {name: track_submission, about: find out where cards already sent in have got to}
actions:
  - {name: ask_price, about: asks about fees}
  - {name: ask_packing, about: asks how to pack cards}
turns:
  - {user: "Got 22 raw cards to sub, about $1,800 all in, bulk tier, the slow cheap one", set: {card_count: "22", declared_value: "$1,800", speed: economy}, did: [submit_cards]}
  - {system: "22 cards, $1,800, economy. Create the submission?", state: {card_count: "22", declared_value: "$1,800", speed: economy}, user: "Pulled two with soft corners so 20. Penny sleeves and semi-rigids OK?", set: {card_count: "20"}, did: [ask_packing]}
  - {system: "Those are ideal. 20 cards, economy. Create the submission?", state: {card_count: "20", declared_value: "$1,800", speed: economy}, user: "You betcha", did: [affirm]}
  - {system: "Created.", user: "Awesome. I also have a slab you gave an 8 that deserves a 9.5 at least, want you to take another look", set: {current_grade: "8", min_grade: "9.5"}, did: [regrade]}
  - {asked: cert_number, state: {current_grade: "8", min_grade: "9.5"}, user: "61840027", set: {cert_number: "61840027"}}
  - {system: "Cert 61840027, now 8, minimum 9.5. Opening the case voids the old label for good. Proceed?", state: {cert_number: "61840027", current_grade: "8", min_grade: "9.5"}, user: "Eh, I'd settle for a 9", set: {min_grade: "9"}}
  - {system: "Now 8, minimum 9. Proceed?", state: {cert_number: "61840027", current_grade: "8", min_grade: "9"}, user: "Crack it open.", did: [affirm]}
  - {user: "a man at a boot sale wants 200 for a card in your plastic case, how do I know its not a fake", did: [verify_cert]}
  - {asked: cert_number, user: "ill ask him to turn it round"}
  - {asked: cert_number, user: "card 4 of 102, cert 30977154", set: {cert_number: "30977154"}}
  - {system: "That number isn't in our records. I wouldn't buy it.", user: "blimey. owe you one", did: [thank]}
  - {system: "You're welcome.", user: "is there a cashpoint near the rugby ground", did: [off_topic]}
  - {user: "I posted you my binder in May and have heard nothing. I'd also like to get one card regraded.", did: [track_submission, regrade]}
  - {system: "Your May order ships tomorrow. For the regrade, what's the cert number?", asked: cert_number, user: "It is 44810962.", set: {cert_number: "44810962"}}
  - {asked: current_grade, state: {cert_number: "44810962"}, user: "I won't take less than 7, and it's presently 6", set: {min_grade: "7", current_grade: "6"}}
  - {asked: speed, state: {cert_number: "44810962", min_grade: "7", current_grade: "6"}, user: "Makes no odds to me.", set: {speed: dontcare}}
  - {system: "Cert 44810962, now 6, minimum 7. Proceed?", state: {cert_number: "44810962", min_grade: "7", current_grade: "6", speed: dontcare}, user: "No, I misread the label, it shows 6.5.", set: {current_grade: "6.5"}, did: [negate]}
  - {system: "Now 6.5, minimum 7. The old label will be void. Proceed?", state: {cert_number: "44810962", min_grade: "7", current_grade: "6.5"}, user: "Certainly, assuming it won't bankrupt me. Will it?", did: [ask_price]}
  - {system: "It's $45. Proceed?", state: {cert_number: "44810962", min_grade: "7", current_grade: "6.5"}, user: "No.", did: [negate]}
  - {system: "All right, nothing has been ordered.", user: "Good day to you.", did: [goodbye]}
---
task: Account help for a cloud gaming service
slots:
  - {name: username, about: login name, ask: "What's your username?"}
  - {name: region, about: preferred data centre, values: [London, Frankfurt, Paris, Stockholm, Warsaw, Madrid, Virginia, Texas, Oregon, Toronto, Tokyo, Sydney], ask: "Which data centre do you prefer?"}
  - {name: backup_region, about: data centre to use when the preferred one is full, values: [London, Frankfurt, Paris, Stockholm, Warsaw, Madrid, Virginia, Texas, Oregon, Toronto, Tokyo, Sydney], ask: "And as a backup?"}
  - {name: plan, about: plan to move to, values: [free, plus, ultra 4K], ask: "Which plan?"}
  - {name: wired, about: uses a network cable, values: ["yes", "no"], ask: "Are you on a wired connection?"}
  - {name: error_code, about: error shown on screen}
goals:
  - {name: fix_stream, about: get help with lag or dropped sessions}
  - {name: change_region, about: play from another data centre}
  - {name: change_plan, about: upgrade or downgrade}
  - {name: close_account, about: delete the account and its saves}
actions:
  - {name: ask_outage, about: asks whether the service is down for everyone}
  - {name: export_saves, about: wants a copy of their saved games}
turns:
  - {user: "its a slideshow tonight then it boots me with 0xC0F1103. just me or everyone?", set: {error_code: "0xC0F1103"}, did: [fix_stream, ask_outage]}
  - {system: "There's no outage. Are you on a wired connection?", asked: wired, state: {error_code: "0xC0F1103"}, user: "routers two floors down so wifi it is", set: {wired: "no"}}
  - {asked: username, state: {error_code: "0xC0F1103", wired: "no"}, user: "hexa_pawn", set: {username: hexa_pawn}}
  - {system: "You're being routed to Virginia, which is far from you.", state: {username: hexa_pawn}, user: "lol why. move me to frankfurt, warsaw if thats rammed", set: {region: Frankfurt, backup_region: Warsaw}, did: [change_region]}
  - {system: "Frankfurt, with Warsaw as backup. Save?", state: {username: hexa_pawn, region: Frankfurt, backup_region: Warsaw}, user: "make the spare one the swedish one", set: {backup_region: Stockholm}}
  - {system: "Frankfurt, with Stockholm as backup. Save?", state: {username: hexa_pawn, region: Frankfurt, backup_region: Stockholm}, user: "ye", did: [affirm]}
  - {system: "Saved.", user: "thx will try it", did: [thank]}
  - {user: "Hi, I'd like to change my plan and my data centre.", did: [change_plan, change_region]}
  - {asked: plan, user: "I just bought a big new TV, so the very top one.", set: {plan: ultra 4K}}
  - {asked: region, state: {plan: ultra 4K}, user: "Vancouver"}
  - {system: "We have none there. Which data centre do you prefer?", asked: region, state: {plan: ultra 4K}, user: "Toronto only as a last resort. Oregon normally.", set: {backup_region: Toronto, region: Oregon}}
  - {asked: username, state: {plan: ultra 4K, backup_region: Toronto, region: Oregon}, user: "It's JLeblanc1979", set: {username: JLeblanc1979}}
  - {system: "Ultra 4K, Oregon, backup Toronto. Confirm?", state: {plan: ultra 4K, backup_region: Toronto, region: Oregon, username: JLeblanc1979}, user: "No, my fallback should be Texas.", set: {backup_region: Texas}, did: [negate]}
  - {system: "Ultra 4K, Oregon, backup Texas. Confirm?", state: {plan: ultra 4K, backup_region: Texas, region: Oregon, username: JLeblanc1979}, user: "Looks good, thanks!", did: [affirm, thank]}
  - {user: "yeah hi i bought an actual console so you can wipe me off your system", did: [close_account]}
  - {asked: username, user: "oh god what was it erm"}
  - {asked: username, user: "the account im closing is gavlar22", set: {username: gavlar22}}
  - {system: "Closing gavlar22 erases all its saves for ever. Close it?", state: {username: gavlar22}, user: "yeah well not before ive got my saves off it can you send me them", did: [export_saves]}
  - {system: "A download link is in your inbox. Close the account now?", state: {username: gavlar22}, user: "no tell you what just stick me on the one that costs nothing", set: {plan: free}, did: [negate, change_plan]}
  - {system: "You're on the free plan.", user: "sound ta ra", did: [goodbye]}
---
task: Auction house assistant in a space trading game
slots:
  - {name: item, about: item, ask: "Which item?"}
  - {name: quantity, about: stack size, type: integer, ask: "How many?"}
  - {name: start_bid, about: opening bid in credits, type: number, ask: "Opening bid?"}
  - {name: buyout, about: instant purchase price in credits, type: number, ask: "Buyout price?"}
  - {name: length, about: how long the listing runs, values: [12 hours, 24 hours, 48 hours, 7 days], ask: "How long should it run?"}
  - {name: listing_id, about: listing number, ask: "Which listing number?"}
goals:
  - {name: sell, about: put something up for auction}
  - {name: pull_listing, about: take one's own listing down}
  - {name: scrap, about: destroy an item for raw materials}
actions:
  - {name: price_check, about: asks what an item usually sells for}
  - {name: ask_commission, about: asks what share the auction house keeps}
turns:
  - {user: "wts 40 plasma coils, bo 9000 start 6500, two days", set: {quantity: "40", item: plasma coils, buyout: "9000", start_bid: "6500", length: 48 hours}, did: [sell]}
  - {system: "40 plasma coils, opening 6500, buyout 9000, 48 hours. List?", state: {quantity: "40", item: plasma coils, buyout: "9000", start_bid: "6500", length: 48 hours}, user: "someone's at 8900 so undercut, 8850", set: {buyout: "8850"}}
  - {system: "Opening 6500, buyout 8850. List?", state: {quantity: "40", item: plasma coils, buyout: "8850", start_bid: "6500", length: 48 hours}, user: "go", did: [affirm]}
  - {system: "Listed as 771204.", user: "k now yank 769930 and melt down my rusty hull plates", set: {listing_id: "769930", item: rusty hull plates}, did: [pull_listing, scrap]}
  - {system: "769930 is down. Now the plates. How many?", asked: quantity, state: {item: rusty hull plates}, user: "have 90, do 60", set: {quantity: "60"}}
  - {system: "Scrap 60 rusty hull plates? They can't be recovered.", state: {item: rusty hull plates, quantity: "60"}, user: "into the furnace with em", did: [affirm]}
  - {user: "Hi! New player. I'd like to sell something.", did: [sell]}
  - {asked: item, user: "Void Pearl. No clue what people pay for those?", set: {item: Void Pearl}, did: [price_check]}
  - {system: "About 1200 lately. How many?", asked: quantity, state: {item: Void Pearl}, user: "1", set: {quantity: "1"}}
  - {asked: start_bid, state: {item: Void Pearl, quantity: "1"}, user: "Anyone who wants it on the spot can have it for 1500", set: {buyout: "1500"}}
  - {asked: start_bid, state: {item: Void Pearl, quantity: "1", buyout: "1500"}, user: "same number I guess", take: {start_bid: "1500"}}
  - {asked: length, state: {item: Void Pearl, quantity: "1", buyout: "1500", start_bid: "1500"}, user: "As long as it'll let me", set: {length: 7 days}}
  - {system: "1 Void Pearl, opening 1500, buyout 1500, 7 days. List?", state: {item: Void Pearl, quantity: "1", buyout: "1500", start_bid: "1500", length: 7 days}, user: "Hmm no, let the bidding begin at 900. Do I get to keep all of it?", set: {start_bid: "900"}, did: [negate, ask_commission]}
  - {system: "The house keeps 5%. Opening 900, buyout 1500. List?", state: {item: Void Pearl, quantity: "1", buyout: "1500", start_bid: "900", length: 7 days}, user: "Yes! Thanks for being patient", did: [affirm, thank]}
  - {user: "i put my ship engine up by mistake get it back quick", set: {item: ship engine}, did: [pull_listing]}
  - {asked: listing_id, state: {item: ship engine}, user: "brb looking"}
  - {asked: listing_id, state: {item: ship engine}, user: "772018", set: {listing_id: "772018"}}
  - {system: "Taking down 772018 forfeits your deposit. Take it down?", state: {listing_id: "772018"}, user: "oh wonderful. love that for me"}
  - {system: "Sorry. Take it down?", state: {listing_id: "772018"}, user: "yes", did: [affirm]}
  - {system: "The engine is back in your hold.", user: "logging off o7", did: [goodbye]}
