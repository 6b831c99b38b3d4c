# General lists of English words and phrases. Each entry is a regular expression for whole words,
# matched against lower-case text that has no apostrophes and no punctuation.

# These are a yes to any question, and never a slot's value.
yes_word:
  - y|ye|yes|yea|yeah|yeh|yah|ya|yas|yep|yup|yip|yeap|yeppers|(um|uh|er|well) (yes|yeah)|i (already )?said yes|yessir|yes s?ir+ee|yessiree|yh|yuh|yesplease|ys|yws|aye|uh huh|mhm
  - k|kk|ok|o k|okay|oki|okie|okey|oky|okies|oke|oka?(ey|ie|y) doke?(y|ie)|alright|alrighty|all right|aight|righto
  - sure|sure thing|for sure|of course|(most )?(certainly|definitely)|def|defo|absolutely|go ahead|goahead|please|pls|plz

# A plain yes is made of these, the words above, `courtesy`, and values that the bot has just read out.
agreeing:
  - totally|indeed|exactly|precisely|bet|sweet( as)?|bring it on|do the needful|thats the ticket
  - (roger|copy) that|will do
  - affirmative|positive|gladly|naturally|by all means|you bet|hell yeah?|heck yeah?|oh yes
  - confirm|confirmed|confirming|approve|approved|accept|accepted|agree|agreed|authori[sz]ed?|sold
  - (done |its a |you have a |youve got a |you got a |we have a )?deal|with pleasure|(you have|youve got) the (green light|go ahead)
  - ((i|we) (do |hereby )?)?(confirm|approve|accept|authori[sz]e)( it| that| this| (the|this) (booking|order|payment|transfer|reservation|request))?
  - (i|we) (do |am )?(agree|consent)|(proceed|continue|go ahead) with (the|this|my) (booking|order|payment|transfer|reservation|request)
  - (that |this |it |all |everything )?(all )?(looks?|sounds?|seems?) (all )?(good|great|fine|right|correct|perfect|lovely|ok|okay|wonderful|excellent)( to me)?
  - (thats|its|everythings|(that|this|it|everything|all) is|(those|these|they|(all )?(the |those |these )?details) are|theyre|all) (all |exactly |absolutely |quite )?(good|great|fine|right|correct|perfect|ok|okay|lovely|spot on|in order)
  - (thats|that is) (me|us|him|her|them)|(youve|you have|you) got (it|that|everything) (all )?right
  - (that would|thatd|that will|thatll) (be (great|good|fine|perfect|lovely|wonderful|brilliant)|do( nicely)?|work)
  - (thats|that is) (exactly )?(it|the one|what i (want|wanted|need|said)|what id like)
  - correct|right|fine|good|great|perfect|lovely|excellent|brilliant|wonderful|awesome|fantastic|super|cool
  - splendid|marvell?ous|smashing|terrific|fabulous|superb|jolly good|(thats|that is) (grand|champion|brilliant|ideal)|just the ticket
  - (i |we )?love it|right you are|it sure is|is correct|works a treat|(yes|thumbs up) from (me|us)
  - (im|i am|were|we are) (in|game)|count (me|us) in|(put|sign) (me|us) (down|up)|lets roll|hit it|take my money
  - (very|all) (good|well)|quite right|too right|spot on|bang on|nailed it|you got it|youve got it|lgtm
  - (that |it )?works( for (me|us))?|(good|fine) (by|with) (me|us)|suits (me|us)|(good|ready) to go|sounds like a plan
  - (im|i am|were|we are) (happy|fine|good|ok|okay) with (that|it|this)|(im|i am) sure
  - (please|pls|plz|kindly) do|do (it|that|so)|lets (do (it|that|this)|go( for it| ahead)?)|make it (so|happen)
  - go|go (right )?ahead( and)?|go for it|go on( then)?|go with (it|that)|carry on|crack on|fire away|get it done
  - (proceed|continue|go ahead)( with (it|that|this))?|submit( it)?|lock it in|set (it|that) up|put it through
  - (id|i would|wed|we would) ((like|love|appreciate) that|love (one|some|to)|be (delighted|glad|happy)( to)?)|(ill|well|i will|we will) (take|have) (it|them|that|those)|(i|we) (do|would)|it is
  - ((i|we) would like|(id|wed) like|(i|we) want|happy) to (proceed|continue|confirm|go ahead)|you may|just do it
  - make the (payment|transfer|booking|reservation|change)

# These hold a negative word, and count as courtesy only beside a yes.
reassurance:
  - no (problem|problems|prob|probs|worries|changes|objections?|doubt)|not a problem|nothing to change|no need to change( it| anything)?
  - fair enough|no doubt about it|no point waiting|couldnt be better|(i |we )?(cant|dont) see any (mistakes|errors|problems)
  - why not|cant wait|wouldnt change a thing|if you (would|could|dont mind|please)( please)?

courtesy:
  - thanks( a lot| so much| very much)?|thank you( so much| very much)?|thx|ty|ta|cheers|many thanks|thankyou|thank u
  - have a (nice|good|great|lovely) (day|one|evening|weekend)
  - for (your|the) help|much appreciated|appreciate it
  - kindly|sir|maam|madam|mate|man|pal|buddy|bro|dear|ji|oh|ah|ooh|yay|woo|woohoo|lah|and|then|now|right now|right away|you can|x|xx

# What users tell a bot to do when they agree. The verb of the bot's own question counts too.
doing:
  - book|send|order|place|reserve|pay|buy|transfer|process|file|submit
undoing:
  - cancel|delete|remove|block|freeze|stop|close|end|erase|clear|drop|discard|unsubscribe

# These hold a word for yes, and mean something else.
no_yes:
  - ^(yeah|ya|yea|aye|oh) right(?! away| now)|^oh (great|wonderful|brilliant)$|please please
  - ^(fine|good|(its|thats) (ok|okay|alright)) (thanks|thank you)$
  - ^(ok|okay|alright|fine|right|cool|great)( then| thanks| thank you)* (bye|goodbye)$
  - ^((no|ok|oh) )?(im|i am|were|we are) (all )?(good|ok|okay|fine|alright|all right)(?! with| to| for)
  - correct (the|my|it|that|this)(?! is| looks)|confirm (the|my)(?! (booking|order|payment|transfer|reservation|request))

# To "Cancel it?", these say that the user is content with things as they are.
content:
  - (its|thats|it is|that is|all) (fine|ok|okay|good|alright)|(looks?|sounds?) (fine|ok)|(take|have) (it|them|that|those)|love it|want (it|my|the)|(continue|proceed|go ahead) with (my|the)

# Other words that a yes may hold, if the tracker hears a yes too.
harmless:
  # Phrases come first, since the first entry that matches wins.
  - (thats|that is|its|it is) (well )?(within|under|in) (my |our )?budget|(the )?price is (fine|good|right|fair)|(that |it )?(seems|sounds|is) (fair|reasonable|sensible|wise|fun)
  - (youve|you have) been (very |so |really |most |ever so )?(helpful|kind|patient)|(im|i am|were|we are) (so |really |very )?(excited|delighted|thrilled|stoked)
  - looking forward|worth it|what a relief|(that )?covers everything|just what (i|we) (need|needed|want|wanted)
  - a|an|the|it|its|that|thats|this|those|these|them|em|him|her|us|my|our|i|im|we|your
  - do|get|to|for|of|on|in|with|from|by|at|up|over|through|along|so|very|much|really
  - want|(would|id) (like|love)|happy|glad|ready|sorting|sorted|done|appreciate|appreciated|same
  - booking|reservation|payment|money|funds|request|amount|nice|grand|ideal|amazing|fab|beautiful|beauty|delicious
  - sounds|looks|ahead|asap|immediately|straight|bye|goodbye

# With one of these, a message is no clear yes, whatever the tracker hears.
doubt:
  - no|not|never|nope|nah|nothing|neither|nor|dont|doesnt|didnt|cant|cannot|wont|wouldnt|shouldnt|isnt|arent|wasnt|havent
  - but|however|though|although|except|instead|rather|actually|if|unless|provided|providing|assuming|depending|depends
  - as long as|so long as|subject to|once|after|before|first|until|till|when|later|yet|tomorrow|next|only|or
  - maybe|perhaps|probably|possibly|might|guess|think|suppose|almost|nearly|sort of|kind of|ish|hmm?|um|uh$|whatever
  - wait|hold|hang|sec|second|moment|minute|let me|lemme|check|ask|change|wrong|cancel|stop|undo|abort|forget
  - what|whats|how|why|who|where|which|said|say|says|kidding|joking|lol

# A plain no is made of these, and of `courtesy`.
"no":
  - n|no|nope|nah|naw|nay|negative|never|no way|not really|not at all|not (now|today|this time)|no need|no thank
  - (absolutely|definitely|certainly|of course|id rather|i would rather|better) not|(hell|heck|oh) no|yeah nah?
  - (please )?(dont|do not)( do (it|that))?|i (dont|do not) (want|think) (to|it|that|so)|i decline|decline|ill pass

giving_up:
  - (cancel|stop|abort|scrap|drop|forget|leave|skip)( about)? (it|that|this|all that|everything|the whole thing)
  - cancel|stop|abort|quit|never ?mind( that| about that)?|nvm|dont bother|i give up|call it off
  - (ive |i have |i )?changed my mind|i (want|would like) to (cancel|stop)( it| that| this)?

# What may stand around giving up, or around a correction.
preamble:
  - oh|ah|ok|okay|actually|sorry|wait|hang on|hold on|no|just|please|um|uh|hmm|on second thoughts?|you know what|then|lets

not_knowing:
  - (no|not a|any) (idea|clue)|no way (of knowing|to know|to tell)|dunno|idk|who knows|beats me|unsure|uncertain|undecided
  - (dont|do not|didnt|wouldnt|cant|cannot|can not|couldnt|could not) (really |honestly |quite |even |actually )?(know|remember|recall|say|tell|decide|be sure)
  - not (really |quite |too |entirely |totally |completely |so |100 )?(sure|certain)|hard to (say|tell)|no memory
  - (havent|have not|not) (yet )?(decided|thought|checked|looked|a clue|the (foggiest|faintest))|(id|i would|ill|i will|i) (have|need) to (check|look|ask|find out)
  - ^(maybe|perhaps|possibly|unknown|could be|might be|might have|it depends|depends|good question)$

declining:
  - not (telling|saying)|no comment|(prefer|rather) not( to)?( say)?|none of your business|forget|forgot
  - (dont|do not|havent|have not) (have|got) (one|any|it|that)|never (got|had|received) (it|one)

# What may stand before a refusal to answer.
subject:
  - i|id|im|ive|we|i would|i have|i am|sorry|really|yet|just pick|will do|is fine|you like

question_word:
  - why|what|whats|how|who|does|do you|is it|is that|can|should

no_value:
  - none|nothing|no|nil|zero|missing|lost

not_minding:
  - any|anyone|anybody|anything|anywhere|anytime|any time|(what|who|when|where|which)evers?|either
  - dont (really )?(care|mind)|doesnt (really )?matter|no preference|not (fussed|bothered|picky|fussy)|up to you|you (choose|pick|decide)|surprise me
  - makes? no (difference|odds)|no strong (feelings?|opinion|view)|(all|just) the same to (me|us)|(im|i am|were|we are|totally|completely) (easy|flexible)

# A message made of these alone gives no value.
filler:
  - hi|hello|hey|hiya|yo|good (morning|afternoon|evening)|bye|goodbye|see you|see ya|cya|gtg|g 2 g|ttyl|sorry|oops|whoops|pardon|excuse me
  - hm|hmm|um|uh|er|erm|eh|huh|meh|ugh|wow|lol|ha|haha|hahaha|well|so|maybe|perhaps|whatever|really|seriously|noted|i see
  - wait|hold on|hang on|(one|a|1) (sec|second|moment|minute|min)|brb|later|again|testing
  - help|menu|back|go back|undo|skip|pass|next|repeat|restart|start (over|again)|reset|exit|(live |an? )?(agent|human)|main menu|(gimme|give me|just) a (sec|second|moment|minute)|operator|thanks|thank you|thx|cheers

# A bare answer has none of these, which make a sentence or a question.
sentence:
  - i|im|ive|id|ill|me|we|weve|you|youre|your|he|she|they|it|its|this|that|thats|there|theres|lets|let
  - is|are|was|were|be|do|does|did|have|has|had|can|could|would|should|shall|want|wanna|need|tell|give|show|get|got
  - no|not|never|dont|doesnt|didnt|cant|wont|isnt|havent|what|whats|why|how|hows|who|whos|where|when|which
  - cancel|stop|abort|help|wait|change|wrong|talk|speak|forgot|forgotten|none|nothing|nobody|n a|private|test

# With one of these, the rest of a short message says why the user needs time.
stalling:
  - ^(hold|hang) on|^(one|1|just a|gimme a) (sec|second|mo|moment|minute|min|tick) (?=[a-z])|bear with|brb

# A bare answer has none of these either. They can be the verb of a confirmation, though.
editing:
  - add|remove|without

# With one of these, a user may mean a value that they gave for another slot.
referring:
  - same|ditto|likewise|too|also|as well|again|both|there|that (one|day|place|address)|as (before|above)|myself|for me|mine

negation:
  - no|not|never|nothing|hadnt|non|neither|nor|without|except|(anything|everything|all|anywhere|anyone) but|other than|instead of|rather than
  - dont|doesnt|didnt|cant|cannot|wont|wouldnt|isnt|arent|wasnt|werent|hasnt|havent|aint|hate|dislike|avoid|apart from

# People cut these short, as in "thurs", and mean nothing else by it.
calendar:
  - (mon|tues|wednes|thurs|fri|satur|sun)day|january|february|august|september|october|november|december

# Beside a part of a listed value, as in "Sunday instead", these name no other value.
beside_a_choice:
  - instead|again|too|maybe|perhaps|probably|actually|works|suits|fine|good|best|ideally|preferably|rather|though|but|if

# These mean the same in a listed value, as in "full day" and "all day".
entire:
  - full|whole|entire|all|complete

# With one of these, a bare value replaces one that was given earlier.
correcting:
  - i meant?( to (say|type|write))?|meant|(that|it) should (be|have been|say|read)|should be|correction
  - scratch that|make that|(that was|thats) wrong|i (mistyped|misspoke|got that wrong)|or rather

# These open a correction too, but just as often an answer or a remark.
objecting:
  - oops|whoops|typo|my (bad|mistake)|sorry|actually|wait|no|nope|make it|(yes |yeah |ok |okay )?but|change (it|that) to

changing:
  - change|wrong|incorrect|correct (the|my)|fix|edit|update|amend|different|another|not right|isnt right|mistake|typo
