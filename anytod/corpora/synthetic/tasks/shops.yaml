- name: pizza_order
  about: ["Order a pizza for delivery", "Ordering assistant for a takeaway pizzeria"]
  slots:
    - names: [size, pizza_size, diameter]
      about: ["size of the pizza", "how big the pizza should be"]
      ask: ["What size would you like?", "How big shall we make it?"]
      listed:
        small: ["small", "personal size", "little"]
        medium: ["medium", "mid-size", "regular size"]
        large: ["large", "big", "family size"]
      say: ["make it a {} pizza", "I'll have the {} one", "go {} on the size", "a {} pie please"]
    - names: [add_topping, extra, topping_wanted]
      about: ["topping to put on the pizza", "ingredient the customer wants added"]
      ask: ["What would you like on it?", "Which topping shall I add?"]
      values: ["pepperoni", "mushrooms", "black olives", "pineapple", "red onion", "anchovies", "green peppers", "smoked ham", "jalapenos"]
      say: ["put {} on it", "add {}", "I want it topped with {}", "loads of {} please"]
    - names: [leave_off, excluded_ingredient, without]
      about: ["ingredient to leave off the pizza", "what the customer does not want on top"]
      ask: ["Anything we should leave off?", "Which ingredient don't you want?"]
      values: ["mushrooms", "black olives", "red onion", "anchovies", "garlic", "oregano", "tomato sauce", "green peppers", "basil"]
      say: ["hold the {}", "leave off the {}", "I can't stand {}", "make sure it comes without {}"]
    - names: [crust, base, dough_style]
      about: ["style of crust", "which pizza base to use"]
      ask: ["Which crust do you want?", "What kind of base?"]
      listed:
        thin: ["thin", "skinny", "thin and crispy"]
        deep_pan: ["deep pan", "thick", "deep dish"]
        stuffed: ["stuffed", "cheese-filled"]
      say: ["{} crust", "on a {} base", "I like the crust {}", "do the base {}"]
      any: ["any crust is fine", "I'm not fussy about the base"]
    - names: [address, deliver_to, street_address]
      about: ["where the pizza is delivered", "the customer's delivery address"]
      ask: ["Where are we delivering to?", "What's your address?"]
      kind: address
      say: ["bring it to {}", "I'm at {}", "the address is {}", "it's going to {}"]
  requests:
    - names: [order_pizza, new_order]
      about: ["user wants to order a pizza", "the customer would like a pizza delivered"]
      slots: [size, add_topping, leave_off, crust, address]
      say:
        - "I want a pizza"
        - "can I put in an order for delivery?"
        - "We're starving, could you send some food round?"
        - "{size} pizza with {add_topping} please"
        - "can I get a pizza to {address}"
        - "I'd like a {crust} crust pizza, no {leave_off}"
        - "pizza with {add_topping} but without {leave_off}, to {address}"
        - "gimme a {size} {crust} crust"
      done: "Your pizza is on its way to {address}."
  together:
    - "{size}, {crust} crust"
    - "yes to {add_topping}, no to {leave_off}"
    - "skip the {leave_off}, throw on {add_topping} and send it to {address}"
    - "oh let's go {size}, and we're at {address}"
  actions:
    - names: [ask_wait, delivery_eta]
      about: ["user asks how long delivery takes", "question about the waiting time"]
      say: ["how long will delivery take?", "when will it get here", "eta?", "Are you very backed up tonight?", "will it be here before kickoff", "what's the wait like"]
      reply: "About 35 minutes at the moment."
    - names: [ask_keeps_hot, temperature_question]
      about: ["user asks whether the pizza arrives hot", "worry about food cooling on the way"]
      say: ["will it still be hot?", "do your riders use insulated bags", "am I going to have to microwave it", "Does it stay warm on the scooter?", "it won't turn up cold, will it", "how do you keep it hot"]
      reply: "Everything travels in heated bags."
    - names: [faq_deals, promotions]
      about: ["user asks about special offers", "wants to know of current deals"]
      say: ["any deals on?", "is it still two for one", "got a coupon I could use?", "Do students get money off?", "what offers do you have", "any promo codes going"]
      reply: "A second pizza is half price this week."
    - names: [complain_last_order, past_problem]
      about: ["user complains about an earlier order", "the customer was unhappy last time"]
      say: ["my last order was awful", "you burnt it the other night", "The previous one arrived squashed against the lid.", "you forgot my dips again on the weekend", "I wasn't happy last time", "the guy who came before was really rude"]
      reply: "I'm sorry about that. I've told the manager."
  chatter: ["nobody feels like cooking", "we're watching a film tonight", "your leaflet came through the door"]

- name: coffee_order
  about: ["Order a coffee ahead for collection", "Click-and-collect bot of a coffee bar"]
  slots:
    - names: [drink, beverage, coffee_type]
      about: ["the drink being ordered", "which coffee the customer wants"]
      ask: ["What can I get you?", "Which drink would you like?"]
      values: ["flat white", "latte", "cappuccino", "cortado", "mocha", "caramel macchiato", "dirty chai", "cafe au lait", "vanilla latte"]
      say: ["I'll have a {}", "my drink is a {}", "make me a {}", "I fancy a {}"]
    - names: [milk, milk_choice, milk_type]
      about: ["type of milk", "what milk goes in the drink"]
      ask: ["Which milk?", "What milk would you like in that?"]
      listed:
        Whole: ["whole", "full fat", "full cream"]
        Skimmed: ["skimmed", "nonfat", "skim"]
        Oat: ["oat", "oat-based"]
        Soy: ["soy", "soya"]
      say: ["with {} milk", "use {} for the milk", "I take {} milk", "{} milk in it please"]
      any: ["any milk will do", "whichever milk is open"]
    - names: [pickup_time, ready_at, collection_time]
      about: ["time the drink is collected", "when the order should be ready"]
      ask: ["When will you pick it up?", "What time should it be ready?"]
      kind: time
      say: ["I'll grab it at {}", "have it ready for {}", "I'm passing at {}", "pickup {}"]
    - names: [cup_name, customer, order_name]
      about: ["name written on the cup", "who the order is under"]
      ask: ["What name for the cup?", "Who's the order for?"]
      kind: person
      say: ["put {} on the cup", "it's under {}", "the name's {}", "call out {} when it's done"]
    - names: [decaf, caffeine_free, is_decaf]
      about: ["whether the coffee is decaffeinated", "customer wants it without caffeine"]
      ask: ["Would you like that decaf?", "Shall I use decaffeinated beans?"]
      yes_no:
        "yes": ["make it decaf", "no caffeine for me", "use the decaffeinated beans"]
        "no": ["not decaf", "I need the caffeine", "fully caffeinated please"]
  requests:
    - names: [order_coffee, order_ahead]
      about: ["user wants to order a coffee", "the customer orders a drink to collect"]
      slots: [drink, milk, pickup_time, cup_name, decaf]
      say:
        - "coffee please"
        - "Could I order ahead and skip the queue?"
        - "I need a drink to go"
        - "one {drink} please"
        - "can I get a {drink} with {milk} milk"
        - "{drink} for {cup_name}, ready at {pickup_time}"
        - "I'd like to pick up a coffee at {pickup_time}"
        - "it's {cup_name}, I want to order a {drink}"
      done: "Your {drink} will be on the counter at {pickup_time}."
  together:
    - "{drink}, {milk}"
    - "{cup_name}, {pickup_time}"
    - "a {drink} would be lovely, I'll be there around {pickup_time}"
    - "{milk} milk, name is {cup_name}, coming at {pickup_time}"
  actions:
    - names: [ask_bean_origin, bean_source]
      about: ["user asks where the beans come from", "question about the origin of the coffee"]
      say: ["where are your beans from?", "is it Ethiopian or Colombian", "Which farms do you buy from?", "single origin or a blend?", "what country is it grown in", "who supplies you"]
      reply: "Our beans come from Colombia and Rwanda."
    - names: [ask_retail_beans, bags_for_sale]
      about: ["user asks if beans are sold to take home", "question about retail bags of coffee"]
      say: ["do you sell bags of beans?", "can I buy some to brew myself", "Do you do it ground for a cafetiere?", "is your roast available by the pound", "got any retail packs", "could I get a kilo for my own grinder"]
      reply: "We sell 250g bags at the till."
    - names: [loyalty_info, stamp_card]
      about: ["user asks about the loyalty scheme", "question on stamps and rewards"]
      say: ["do I get a stamp for this?", "is the tenth one free", "Do you have a loyalty card?", "how do I earn points", "any perks for regulars", "does this count towards my freebie"]
      reply: "Every tenth drink is on us."
    - names: [own_cup, reusable_question]
      about: ["user asks about bringing a reusable cup", "wants to know if own cups are accepted"]
      say: ["can I bring my own cup?", "will you fill my flask", "Is a travel mug OK?", "could you pour it into my tumbler", "do you take reusables", "can I avoid the throwaway packaging"]
      reply: "Of course, just hand it to the barista."
  chatter: ["my office is just round the corner", "our machine at work is broken", "it's been a long week"]

- name: bakery_cake
  about: ["Order a custom cake from a bakery", "Cake desk of a family bakery"]
  slots:
    - names: [flavour, sponge, cake_flavor]
      about: ["flavour of the cake", "which sponge is baked"]
      ask: ["Which flavour would you like?", "What sponge shall we bake?"]
      listed:
        chocolate: ["chocolate", "choc", "cocoa"]
        vanilla: ["vanilla", "plain vanilla"]
        lemon: ["lemon", "citrus"]
        red velvet: ["red velvet", "velvet"]
        carrot: ["carrot", "spiced carrot"]
      say: ["make it a {} cake", "{} sponge please", "for the flavour I'd like {}", "let's go with the {} flavor"]
    - names: [inscription, icing_text, wording]
      about: ["words piped on the cake", "what is written in icing"]
      ask: ["What should it say on top?", "Which words shall we pipe?"]
      values: ["Well Done Sam", "Happy Retirement", "Congratulations", "Best Mum Ever", "Forty and Fabulous", "Welcome Home", "You Passed", "Love You Lots"]
      say: ["write {} on it", "it should say {}", "pipe {} across the top", "I want the words {} in icing"]
    - names: [collection_day, pickup_date, needed_on]
      about: ["day the cake is collected, as first booked", "the original pickup date of the order"]
      ask: ["Which day is the cake booked for?", "What pickup date goes on the order?"]
      kind: date
      say: ["the cake is due {}", "it's down for collection {}", "the order is for {}", "pickup is set for {}"]
    - names: [new_day, moved_to, revised_date]
      about: ["new day for collecting the cake", "date the pickup is moved to"]
      ask: ["Which day would you like instead?", "When shall I move it to?"]
      kind: date
      say: ["move it to {}", "I'd rather come {} instead", "the new date is {}", "reschedule it for {}"]
    - names: [tiers, layer_count, layers]
      about: ["number of layers", "how many tiers the cake has"]
      ask: ["How many layers?", "How many tiers would you like?"]
      kind: count
      say: ["{} layers", "make it {} tiers high", "I'd like {} layers of sponge", "stack it {} high"]
  requests:
    - names: [order_cake, new_cake]
      about: ["user wants to order a cake", "the customer needs a cake made"]
      slots: [flavour, inscription, collection_day, tiers]
      say:
        - "I'd like to order a cake"
        - "do you make cakes to order? I need one"
        - "can you bake something special for me"
        - "I need a {flavour} cake for {collection_day}"
        - "could you do a cake that says {inscription}"
        - "{flavour} cake, {tiers} layers please"
        - "I'm after a cake to collect {collection_day}"
        - "Please bake a {flavour} sponge with {inscription} on top, ready {collection_day}."
      done: "Your {flavour} cake will be ready {collection_day}."
    - names: [move_collection, change_pickup]
      about: ["user wants to collect a cake on a different day", "reschedule the pickup of a cake"]
      slots: [collection_day, new_day]
      say: ["I need to change when I collect my cake", "can I shift my pickup?", "move my cake from {collection_day} to {new_day}", "could I get my cake {new_day} instead of {collection_day}", "my cake is due {collection_day} and I can't make it then"]
      done: "Moved. See you {new_day}."
  together:
    - "{flavour}, {tiers} layers"
    - "it was {collection_day}, I want {new_day}"
    - "{new_day} please rather than {collection_day}"
    - "I think {flavour}, with {inscription} written on it, for {collection_day}"
  actions:
    - names: [ask_storage, how_to_store]
      about: ["user asks how to store the cake", "question about where to keep it"]
      say: ["how should I store it?", "does it go in the fridge", "Can it sit out on the counter?", "should I cover it overnight", "where do I keep it", "is it ok to freeze"]
      reply: "Keep it boxed somewhere cool."
    - names: [ask_shelf_life, freshness]
      about: ["user asks how long the cake stays fresh", "question about shelf life"]
      say: ["how long does it stay fresh?", "when will it go stale", "What's the use-by?", "how soon must we eat it", "will leftovers last a week", "what's the shelf life"]
      reply: "It's best within three days."
    - names: [allergen_info, nut_question]
      about: ["user asks about allergens", "wants to know if nuts or other allergens are present"]
      say: ["does it contain nuts?", "is it safe for a coeliac", "Is there egg in it?", "can I see an allergen list", "do you handle sesame in your kitchen", "any dairy in there"]
      reply: "Our cakes contain wheat, egg and milk, and may contain nuts."
    - names: [see_photos, wants_gallery]
      about: ["user wants to see pictures of past cakes", "asks for a gallery of examples"]
      say: ["got any photos?", "show me some you've done", "Are you on Instagram?", "what do they look like", "I'd love to browse your designs", "is there a gallery"]
      reply: "There's a gallery on our website."
  chatter: ["I'm hopeless at baking", "it's meant to be a surprise", "my neighbour recommended you"]

- name: florist
  about: ["Send flowers to someone", "Bouquet ordering line of a flower shop"]
  slots:
    - names: [flowers, blooms, flower_type]
      about: ["kind of flowers", "which blooms go in the bouquet"]
      ask: ["Which flowers would you like?", "What shall we put in the bouquet?"]
      values: ["red roses", "tulips", "white lilies", "sunflowers", "peonies", "freesias", "pink carnations", "sweet peas", "dahlias"]
      say: ["I'd like {}", "make the bouquet {}", "a bunch of {}", "{} are the favourite, so use those"]
      any: ["any flowers are fine", "I'll leave the choice of blooms to you"]
    - names: [recipient, to_name, addressee]
      about: ["person receiving the flowers", "who the bouquet is for"]
      ask: ["Who are they for?", "What's the recipient's name?"]
      kind: person
      say: ["they're for {}", "send them to {}", "{} is getting them", "address them to {}"]
    - names: [sender, from_name, signed_by]
      about: ["person sending the flowers", "name the card is signed with"]
      ask: ["Who are they from?", "How shall we sign the card?"]
      kind: person
      say: ["they're from {}", "sign the card {}", "the sender is {}", "say {} sent them"]
    - names: [budget, spend, price_limit]
      about: ["amount to spend on the bouquet", "the customer's budget"]
      ask: ["How much would you like to spend?", "What's your budget?"]
      kind: money
      say: ["I can spend {}", "keep it to {}", "my budget is {}", "about {} worth"]
    - names: [presentation, wrapping, arrangement]
      about: ["how the flowers are presented", "packaging of the bouquet"]
      ask: ["How would you like them presented?", "Paper, vase or basket?"]
      listed:
        paper_wrap: ["paper wrap", "brown paper wrapper", "simple wrap"]
        vase: ["vase", "glass jar"]
        basket: ["basket", "wicker trug"]
      say: ["put them in a {}", "presented in a {}", "they should come in a {}", "a {} would show them off nicely"]
  requests:
    - names: [send_flowers, order_bouquet]
      about: ["user wants to send flowers", "the customer orders a bouquet"]
      slots: [flowers, recipient, sender, budget, presentation]
      say:
        - "I want to send some flowers"
        - "need a bouquet"
        - "Could you put together something pretty for a friend?"
        - "send {flowers} to {recipient}"
        - "a bouquet from {sender} to {recipient} please"
        - "I'd like to order {flowers} in a {presentation}"
        - "I've got {budget} to spend on flowers, let's order some"
        - "please get {recipient} some {flowers}, signed {sender}"
      done: "The bouquet for {recipient} is ordered."
  together:
    - "to {recipient}, from {sender}"
    - "{flowers}, {budget} max"
    - "it's {sender} sending them and {recipient} getting them"
    - "maybe {flowers} in a {presentation}, if that can be done for {budget}"
  actions:
    - names: [ask_care, flower_care]
      about: ["user asks how to look after the flowers", "wants care tips"]
      say: ["how do you look after them?", "should the stems be trimmed", "How often does the water need changing?", "any care tips", "does sugar stop them drooping", "do they need to be out of the sun"]
      reply: "Trim the stems and change the water every two days."
    - names: [nobody_home, missed_delivery_policy]
      about: ["user asks what happens if the recipient is out", "question about missed deliveries"]
      say: ["what if she's out?", "will you leave them on the porch", "Suppose no one answers the door?", "would you try a neighbour", "what happens if the delivery is missed", "do you come back a second time"]
      reply: "We try a neighbour and leave a note."
    - names: [delivery_confirmation, proof_of_delivery]
      about: ["user asks if they are notified on delivery", "wants proof the flowers arrived"]
      say: ["will I be notified?", "how will I know he's got them", "Do you text once it's done?", "do I get proof of delivery", "does the driver take a picture", "can you ping me afterwards"]
      reply: "You'll get a text as soon as they're handed over."
    - names: [pet_safety, toxic_question]
      about: ["user asks if the flowers are safe for pets", "worry about toxicity to animals"]
      say: ["are they safe for pets?", "would they poison a cat", "What if the dog chews one?", "anything toxic in there", "could a kitten get ill from the pollen", "ok around rabbits?"]
      reply: "Some are harmful to animals, so keep them out of reach."
  chatter: ["I owe someone an apology", "we haven't seen each other in ages", "your window display always looks lovely"]

- name: grocery_delivery
  about: ["Book and amend supermarket deliveries", "Online grocery helper"]
  slots:
    - names: [delivery_day, day, slot_date]
      about: ["day the groceries are delivered", "date of the delivery slot"]
      ask: ["Which day should we come?", "What day do you want your shopping?"]
      kind: date
      say: ["deliver {}", "I want the shopping {}", "send the van {}", "{} is the best day"]
      any: ["any day is fine", "I don't mind which day you come"]
    - names: [earliest, window_start, not_before]
      about: ["earliest time for the delivery", "start of the delivery window"]
      ask: ["What's the earliest we can come?", "From what time are you in?"]
      kind: time
      say: ["not before {}", "I'm home from {}", "{} at the earliest", "come after {}"]
    - names: [latest, window_end, not_after]
      about: ["latest time for the delivery", "end of the delivery window"]
      ask: ["What's the latest we can come?", "Until what time are you in?"]
      kind: time
      say: ["no later than {}", "I have to leave at {}", "it must be here by {}", "I'm only in until {}"]
    - names: [substitutions, allow_swaps, replacements_ok]
      about: ["whether substitutes are accepted", "sold-out products may be replaced by similar ones"]
      ask: ["Are substitutions OK?", "May we swap anything that's sold out?"]
      yes_no:
        "yes": ["substitutions are fine", "swap things if you run out", "I don't mind getting a similar brand"]
        "no": ["no substitutions", "if it's sold out just leave it", "I only want exactly what I picked"]
    - names: [item, product, extra_item]
      about: ["product to add to the order", "grocery item the customer forgot"]
      ask: ["What would you like to add?", "Which product is it?"]
      values: ["free range eggs", "basmati rice", "washing-up liquid", "bananas", "cheddar", "paper towels", "orange juice", "frozen peas", "peanut butter"]
      say: ["add {}", "I forgot the {}", "stick some {} in the basket", "we've run out of {}"]
  requests:
    - names: [book_slot, schedule_delivery]
      about: ["user wants to book a delivery slot", "arrange when the groceries come"]
      slots: [delivery_day, earliest, latest, substitutions]
      say:
        - "I need a delivery slot"
        - "can you bring my shopping round"
        - "My trolley's full, now I'd like to arrange the van."
        - "book a grocery delivery for {delivery_day}"
        - "can I have a slot between {earliest} and {latest}"
        - "I need my groceries {delivery_day} by {latest}"
        - "get me a slot after {earliest}"
        - "delivery {delivery_day} please, {earliest} to {latest}"
      done: "We'll be there {delivery_day} between {earliest} and {latest}."
    - names: [add_item, amend_basket]
      about: ["user wants to add a product to an order", "the customer forgot something"]
      slots: [item]
      say: ["I left something off my order", "can I squeeze one more thing in?", "add {item} to my shop", "oops, my order needs {item} too", "please put {item} on the order"]
      done: "I've added {item}."
  together:
    - "{earliest} to {latest}"
    - "{delivery_day}, before {latest}"
    - "I go out at {latest} but I'm around from {earliest}"
    - "let's say {delivery_day}, once it's gone {earliest}"
  actions:
    - names: [minimum_spend, ask_minimum]
      about: ["user asks about the minimum spend", "question on the smallest order allowed"]
      say: ["is there a minimum spend?", "how much do I have to buy", "Would you come out for just a few bits?", "what's the smallest order", "is there a basket threshold", "do I need to hit a certain total"]
      reply: "The minimum order is 25."
    - names: [ask_bags, bag_question]
      about: ["user asks whether the shopping comes in bags", "question about how groceries are packed"]
      say: ["does it come in bags?", "is it all loose in crates", "Do you use plastic carriers?", "how is it packed", "will it be boxed up", "paper or plastic?"]
      reply: "It comes loose in crates."
    - names: [carry_inside, driver_help]
      about: ["user asks if the driver carries the shopping in", "wants to know about help getting it indoors"]
      say: ["will the driver carry it in?", "do they come up stairs", "Can it be put on my kitchen table?", "is it doorstep only", "can someone help me get it indoors", "will they lift the heavy stuff for me"]
      reply: "The driver will bring it to your kitchen if you like."
    - names: [short_dates_complaint, freshness_complaint]
      about: ["user complains about food that was not fresh", "complaint about short use-by dates"]
      say: ["the use-by dates are always too short", "last week's strawberries were mouldy", "You sent me wilted lettuce before.", "the bread was stale when I got it", "your fruit is never fresh", "half of it had gone off the next morning"]
      reply: "Sorry about that. I'll tell the pickers."
  chatter: ["the fridge is nearly bare", "I hate pushing a trolley round", "teenagers eat so much"]

- name: parcel_return
  about: ["Return something bought online", "Returns desk of a web store"]
  slots:
    - names: [order_number, order_ref, purchase_id]
      about: ["number of the original order", "reference of the purchase"]
      ask: ["What's the order number?", "Which order was it part of?"]
      kind: code
      say: ["the order number is {}", "it came in order {}", "my purchase reference is {}", "the invoice says {}"]
    - names: [product, returned_item, article]
      about: ["the product being sent back", "which item is returned"]
      ask: ["What are you sending back?", "Which item is it?"]
      values: ["desk lamp", "rain jacket", "blender", "phone case", "wool jumper", "yoga mat", "bluetooth speaker", "backpack", "toaster"]
      say: ["it's the {}", "the {} is going back", "I'm returning a {}", "the item is a {}"]
    - names: [reason, return_reason, why]
      about: ["reason for the return", "why the customer does not keep it"]
      ask: ["Why are you returning it?", "What's the reason?"]
      listed:
        damaged: ["damaged", "broken", "in pieces"]
        wrong item: ["the wrong item", "not the thing I ordered", "someone else's order"]
        unwanted: ["unwanted", "no longer needed", "just not my taste"]
      say: ["it's {}", "because it's {}", "the reason is that it's {}", "turns out it's {}"]
    - names: [method, return_route, handover]
      about: ["how the parcel is handed in", "way of sending the item back"]
      ask: ["How do you want to send it back?", "Post office, locker or courier?"]
      listed:
        Post Office: ["post office", "postal counter"]
        Locker: ["locker", "self-service drop box"]
        Courier: ["courier", "home pickup", "doorstep collection"]
      say: ["I'll use the {}", "send it via the {}", "the {} option is easiest", "I'd prefer to do it by {}"]
      any: ["I can send it back any way you like", "whichever drop-off method"]
    - names: [return_number, rma, return_ref]
      about: ["number of the return", "reference printed on the return label"]
      ask: ["What's the return number?", "Which reference is on your return label?"]
      kind: code
      say: ["the return number is {}", "RMA {}", "my return label shows {}", "the return was logged as {}"]
  requests:
    - names: [start_return, send_back]
      about: ["user wants to return a purchase", "the customer is sending an item back"]
      slots: [order_number, product, reason, method]
      say:
        - "I want to return something"
        - "this has to go back"
        - "Could you set up a return for me, please?"
        - "I need to send back the {product}"
        - "start a return on order {order_number}"
        - "the {product} is {reason}, take it back"
        - "can I return a {product} by {method}"
        - "returning the {product} from order {order_number} as it's {reason}"
      done: "The return of your {product} is set up."
    - names: [check_return, return_status]
      about: ["user wants to know if a return was received", "asks about the progress of a return"]
      slots: [return_number, order_number]
      say: ["did you get my return?", "I posted something back and heard nothing", "status of return {return_number}", "has what I sent back from order {order_number} reached you", "any news on RMA {return_number}, order {order_number}?"]
      done: "Return {return_number} has reached our warehouse."
  together:
    - "{product}, {reason}"
    - "order {order_number}, return {return_number}"
    - "the RMA is {return_number} and I bought it under {order_number}"
    - "it's the {product} from {order_number}, and I'll use the {method}"
  actions:
    - names: [faq_packaging, original_box]
      about: ["user asks if the original box is needed", "question about packaging a return"]
      say: ["do I need the original box?", "can I wrap it in any old thing", "Will a padded envelope do?", "how should I package it", "is a bin bag and tape ok", "does it matter that I recycled the carton"]
      reply: "Any sturdy packaging is fine."
    - names: [no_printer, label_printing]
      about: ["user asks about returning without a printer", "question about printing the label"]
      say: ["I don't have a printer", "can I just show a QR code", "Could I handwrite the address?", "do I have to print the label", "is there a paperless way", "my ink's run out, what now"]
      reply: "You can show a QR code instead."
    - names: [return_deadline, ask_time_limit]
      about: ["user asks how long they have to return goods", "question about the deadline for returns"]
      say: ["how long do I have?", "is there a deadline", "Am I too late after three weeks?", "what's the cutoff", "is it 14 days or 30", "when does the window close"]
      reply: "You have 30 days from delivery."
    - names: [wants_human, agent_handoff]
      about: ["user wants to speak to a person", "asks for a human agent"]
      say: ["let me speak to a person", "get me your supervisor", "I'm done with this bot", "Is there someone I can ring?", "human please", "put me through to staff"]
      reply: "I'll ask a colleague to join us."
  chatter: ["I order from you quite a lot", "it's been sitting in my hallway", "I do most of my shopping online"]

- name: shoe_shop
  about: ["Reserve or exchange shoes", "Assistant for a high-street shoe shop"]
  slots:
    - names: [style, shoe_type, footwear]
      about: ["style of shoe", "which kind of footwear it is"]
      ask: ["Which style is it?", "What kind of shoes?"]
      values: ["loafers", "Chelsea boots", "running shoes", "brogues", "ballet flats", "high tops", "sandals", "wellies", "hiking boots"]
      say: ["the style is {}", "it's the {}", "a pair of {}", "I mean the {}"]
    - names: [wanted_size, size_needed, new_size]
      about: ["shoe size the customer wants", "size to be put aside"]
      ask: ["What size do you need?", "Which size shall I get for you?"]
      kind: count
      say: ["I need a size {}", "get me them in size {}", "size {} is what I'm after", "I should be in a size {}"]
    - names: [bought_size, current_size, old_size]
      about: ["size of the pair already bought", "shoe size being brought back"]
      ask: ["What size did you buy?", "Which size have you got now?"]
      kind: count
      say: ["I bought a size {}", "the pair I have is a {}", "I'm bringing back the size {}", "I came home with size {}"]
    - names: [colour, color, shade]
      about: ["colour of the shoes", "which shade is wanted"]
      ask: ["Which colour?", "What color would you like them in?"]
      listed:
        black: ["black", "jet black"]
        brown: ["brown", "tan", "chestnut"]
        navy: ["navy", "dark blue"]
        white: ["white", "ivory"]
      say: ["in {}", "the {} pair", "I'd like them {}", "{} for the colour"]
      any: ["any colour", "I don't care what shade they are"]
    - names: [branch, store, pickup_shop]
      about: ["branch the customer will visit", "which store holds the shoes"]
      ask: ["Which branch will you come to?", "Which store is handiest?"]
      listed:
        High Street: ["High Street", "main street"]
        Retail Park: ["retail park", "out-of-town"]
        Shopping Centre: ["shopping centre", "mall"]
      say: ["at the {} branch", "I'll go to the {} store", "your {} shop is nearest", "hold them at the {} one"]
  requests:
    - names: [reserve_shoes, hold_pair]
      about: ["user wants shoes put aside", "reserve a pair to try on"]
      slots: [style, wanted_size, colour, branch]
      say:
        - "can you put some shoes aside for me"
        - "I'd like to reserve a pair"
        - "Saw something on your site that I want to try on."
        - "hold some {style} for me"
        - "reserve {colour} {style} in a {wanted_size}"
        - "I want to try on {style} at the {branch} store"
        - "could you keep a size {wanted_size} behind the till for me?"
        - "looking for {style} in {colour}, please save me a pair"
      done: "The {style} are on hold for you."
    - names: [exchange_size, swap_pair]
      about: ["user wants to exchange shoes for another size", "the pair bought does not fit"]
      slots: [style, bought_size, wanted_size, branch]
      say: ["my new shoes don't fit", "I need to do an exchange", "swap my size {bought_size} for a {wanted_size}", "the {style} I bought are the wrong size", "can I get a {wanted_size} in place of the {bought_size} you sold me"]
      done: "A size {wanted_size} is waiting for you to swap."
  together:
    - "{style}, {colour}, size {wanted_size}"
    - "got {bought_size}, need {wanted_size}"
    - "a {wanted_size} would be right, these are a {bought_size}"
    - "the {style}, and I'll pop into the {branch} shop"
  actions:
    - names: [ask_sizing, true_to_size]
      about: ["user asks whether the shoes run true to size", "question about how the sizing compares"]
      say: ["are they true to size?", "do they come up small", "Do people usually go one up?", "is that UK or US numbering", "is this brand on the roomy side", "how's the sizing"]
      reply: "They're in UK sizes and fit as expected."
    - names: [foot_measuring, fitting_service]
      about: ["user asks if feet can be measured in store", "question about the fitting service"]
      say: ["can you measure my feet?", "do you have one of those sliding gauges", "Can staff check my width?", "do you do fittings", "could someone look at my arches", "is there a 3D scanner there"]
      reply: "Every branch measures feet for free."
    - names: [material_info, ask_material]
      about: ["user asks what the shoes are made of", "question about materials"]
      say: ["what are they made of?", "is it real leather", "Are they vegan?", "rubber soles?", "what material is the lining", "is that suede or synthetic"]
      reply: "The materials are listed on each box and product page."
    - names: [hold_length, reservation_period]
      about: ["user asks how long a pair is held", "question about when a reservation ends"]
      say: ["how long will you hold them?", "when do they go back on the shelf", "Do I have to rush over?", "does the reservation expire", "what if I can't get in for a while", "how soon must I turn up"]
      reply: "We keep them for three days."
  chatter: ["I'm on my feet all day", "I start a new job soon", "I own far too many shoes already"]

- name: furniture_delivery
  about: ["Arrange delivery of furniture", "Home delivery desk of a furniture store"]
  slots:
    - names: [piece, furniture_item, goods]
      about: ["new furniture being delivered", "the piece the customer bought"]
      ask: ["What are we delivering?", "Which piece did you buy?"]
      values: ["corner sofa", "wardrobe", "dining table", "double bed", "bookcase", "sideboard", "recliner", "chest of drawers"]
      say: ["I bought a {}", "you're bringing a {}", "the new piece is a {}", "it's the {} I ordered"]
    - names: [old_piece, haul_away, item_to_remove]
      about: ["old furniture to be taken away", "what the crew should remove"]
      ask: ["What should we take away?", "Which old piece is going?"]
      values: ["futon", "wardrobe", "dining table", "double bed", "bookcase", "mattress", "recliner", "couch"]
      say: ["take away my old {}", "I need the {} removed", "the {} has to go", "haul off the {} while you're here"]
    - names: [date, delivery_date, arrival_day]
      about: ["day of the delivery", "when the furniture should come"]
      ask: ["Which day shall we deliver?", "When will you be home for it?"]
      kind: date
      say: ["bring it {}", "I'm off work {}", "the van can come {}", "schedule it for {}"]
      any: ["I'm home every day", "whatever date you have"]
    - names: [access, way_in, entry_route]
      about: ["how the crew reaches the room", "access to the customer's home"]
      ask: ["What's the access like?", "Stairs, lift or level entry?"]
      listed:
        level_entry: ["level entry", "ground floor door", "street-level entrance"]
        stairs: ["stairs", "staircase", "steps"]
        lift: ["lift", "elevator"]
      say: ["access is by the {}", "they'll have to use the {}", "you get in via the {}", "tell the crew to take the {}"]
    - names: [assembly, build_service, needs_assembly]
      about: ["whether the crew assembles the furniture", "customer wants it put together"]
      ask: ["Would you like it assembled?", "Should the crew put it together?"]
      yes_no:
        "yes": ["please assemble it", "I want it put together for me", "have the crew build it"]
        "no": ["I'll build it myself", "no assembly needed", "just leave it in the boxes"]
  requests:
    - names: [arrange_delivery, book_van]
      about: ["user wants furniture delivered", "schedule the delivery of a purchase"]
      slots: [piece, old_piece, date, access, assembly]
      say:
        - "I need to arrange a delivery"
        - "got a note saying my furniture is in, let's book it"
        - "Can we sort out getting my purchase to the house?"
        - "please deliver my {piece}"
        - "can my {piece} come {date}?"
        - "bring the {piece} and take the old {old_piece}"
        - "book my furniture delivery for {date}"
        - "I want my {old_piece} collected when you drop off the {piece} {date}"
      done: "Your {piece} will arrive {date}."
  together:
    - "{piece}, {date}"
    - "{old_piece} out, {piece} in"
    - "{date} is good, and they'll need to use the {access}"
    - "the new one's a {piece} and I'm getting rid of a {old_piece}"
  actions:
    - names: [ask_dimensions, will_it_fit]
      about: ["user asks about the dimensions of the package", "wants to know if it will fit through the door"]
      say: ["will it fit through my door?", "how wide is the box", "What are the dimensions?", "can it get round a tight hallway", "how tall is it boxed up", "got the measurements?"]
      reply: "Package dimensions are on your order confirmation."
    - names: [ask_weight, heaviness]
      about: ["user asks how heavy the furniture is", "question about weight"]
      say: ["how heavy is it?", "how many kilos are we talking", "Could I shift it on my own afterwards?", "what's the weight", "is it over a hundred pounds to lift", "would it take two of us to pick it up"]
      reply: "Most pieces weigh 30 to 70 kg."
    - names: [damage_cover, liability_question]
      about: ["user asks who covers damage to the home", "question about liability during delivery"]
      say: ["what if they scratch my floor?", "are your guys insured", "Who pays if a wall gets dented?", "is damage covered", "suppose they knock a light down", "are you liable for breakages"]
      reply: "We're insured for any damage we cause."
    - names: [call_ahead, wants_warning]
      about: ["user wants a call before the crew arrives", "asks for advance warning"]
      say: ["can they call ahead?", "give me a heads up when they're close", "Please ring half an hour beforehand.", "I'd like some warning", "text me when the truck sets off", "let me know when I'm the next stop"]
      reply: "The crew will phone 30 minutes before."
  chatter: ["we've just redecorated", "it took us months to choose", "the room looks so empty right now"]

- name: gift_card
  about: ["Buy and manage store gift cards", "Gift voucher service of a department store"]
  slots:
    - names: [amount, card_value, denomination]
      about: ["value put on the card", "how much the voucher is worth"]
      ask: ["How much should be on it?", "What value would you like?"]
      kind: money
      say: ["put {} on it", "make it worth {}", "load {}", "the value should be {}"]
    - names: [design, artwork, theme]
      about: ["picture on the gift card", "which card design is chosen"]
      ask: ["Which design would you like?", "What picture should it have?"]
      listed:
        Floral: ["floral", "flowery", "roses"]
        Stars: ["stars", "starry", "night sky"]
        Animals: ["animals", "puppy and kitten"]
        Plain: ["plain", "blank", "no-frills"]
      say: ["the {} design", "use the {} artwork", "I like the {} look", "go with the {} theme"]
      any: ["any design is fine", "the picture doesn't matter"]
    - names: [recipient_email, send_to, giftee_email]
      about: ["email of the person getting the card", "where the voucher is sent"]
      ask: ["What's the recipient's email?", "Where should the voucher go?"]
      kind: email
      say: ["send the card to {}", "her email is {}", "the voucher goes to {}", "you can reach him at {}"]
    - names: [buyer_email, receipt_email, own_email]
      about: ["email of the buyer", "where the receipt is sent"]
      ask: ["What's your own email?", "Where shall I send the receipt?"]
      kind: email
      say: ["my own email is {}", "receipt to {}", "I'm at {}", "send my confirmation to {}"]
    - names: [card_number, voucher_id, serial]
      about: ["number on an existing gift card", "serial of the voucher"]
      ask: ["What's the card number?", "Can you read me the digits on the back?"]
      kind: digits
      say: ["the card number is {}", "it says {} on the back", "serial {}", "it's voucher {}"]
  requests:
    - names: [buy_card, purchase_voucher]
      about: ["user wants to buy a gift card", "the customer is giving someone a voucher"]
      slots: [amount, design, recipient_email, buyer_email]
      say:
        - "I'd like to buy a gift card"
        - "need a voucher for my niece"
        - "Can I get an e-gift for somebody?"
        - "a gift card for {amount} please"
        - "email a voucher to {recipient_email}"
        - "I want the {design} gift card with {amount} on it"
        - "buy a {amount} card for {recipient_email}, receipt to {buyer_email}"
        - "one of your {design} vouchers please"
      done: "A card worth {amount} has gone to {recipient_email}."
    - names: [check_balance, remaining_credit]
      about: ["user wants the balance of a gift card", "asks how much credit is left"]
      slots: [card_number]
      say: ["how much is left on my gift card?", "balance check", "what's on card {card_number}", "is there anything left on {card_number}?", "I can't remember if I spent my voucher"]
      done: "Card {card_number} has 18.50 left."
    - names: [report_lost, block_card]
      about: ["user has lost a gift card", "a missing voucher should be blocked"]
      slots: [card_number, buyer_email]
      say: ["I've lost a gift card", "my voucher was stolen", "block card {card_number}, it's gone missing", "can't find voucher {card_number} anywhere", "I bought a card as {buyer_email} and now I've mislaid it"]
      done: "Card {card_number} is blocked and a new one is on its way."
  together:
    - "{amount}, {design}"
    - "card to {recipient_email}, receipt to {buyer_email}"
    - "mine is {buyer_email} and theirs is {recipient_email}"
    - "the number was {card_number} and my email's {buyer_email}"
  actions:
    - names: [ask_expiry, validity]
      about: ["user asks when the card expires", "question about how long it is valid"]
      say: ["when does it expire?", "is there a use-by date", "Will it still work in two years?", "how long is it valid", "do they ever run out", "is there a deadline for spending it"]
      reply: "Cards are valid for 24 months."
    - names: [where_accepted, redeem_locations]
      about: ["user asks where the card can be spent", "question about which places accept it"]
      say: ["where can it be spent?", "does it work online", "Is it good at your outlet stores?", "which shops accept it", "will the cafe take it", "can it be used abroad"]
      reply: "In all our stores and on the website."
    - names: [partial_use, split_spending]
      about: ["user asks if the card can be spent in parts", "question about using it over several purchases"]
      say: ["can it be spent in parts?", "does it all have to go at once", "Can she use a bit now and a bit later?", "is the remainder lost after one trip", "does it work over several purchases", "is it single use"]
      reply: "It can be used as many times as it takes."
    - names: [cash_out, faq_cash]
      about: ["user asks if the card can be exchanged for cash", "question about cashing a voucher in"]
      say: ["can it be exchanged for cash?", "could he take the money instead", "Will the till give notes for it?", "can you cash these in", "do you buy them back", "can it be turned into real dollars"]
      reply: "Cards can't be exchanged for cash."
  chatter: ["I never know what to get people", "my whole family shops with you", "vouchers are so handy"]

- name: wine_club
  about: ["Join or pause a wine subscription", "Membership assistant of a wine club"]
  slots:
    - names: [wine_style, selection, case_type]
      about: ["style of wine in the case", "what the member likes to drink"]
      ask: ["Which style of wine?", "What do you like to drink?"]
      listed:
        red: ["red", "reds"]
        white: ["white", "whites"]
        sparkling: ["sparkling", "fizz", "bubbly"]
        mixed: ["a mixed selection", "a bit of everything", "an assortment"]
      say: ["I like to drink {}", "fill the case with {}", "send me {}", "{} would suit my taste"]
    - names: [bottles, case_size, bottle_count]
      about: ["number of bottles per case", "how many bottles come each time"]
      ask: ["How many bottles per case?", "How many bottles each time?"]
      kind: count
      say: ["{} bottles", "a case of {}", "{} per box is plenty", "I'd get through {} bottles"]
    - names: [frequency, interval, cadence]
      about: ["how often a case is sent", "interval between shipments"]
      ask: ["How often would you like a case?", "How frequently should we ship?"]
      listed:
        monthly: ["monthly", "every month", "every four weeks"]
        quarterly: ["quarterly", "every three months", "once a season"]
        twice_yearly: ["twice yearly", "every six months", "two times a year"]
      say: ["ship it {}", "I'd like a case {}", "{} is often enough", "have it come {}"]
    - names: [member_number, membership_id, account]
      about: ["club membership number", "number identifying the member"]
      ask: ["What's your membership number?", "Can I have your member ID?"]
      kind: digits
      say: ["I'm member {}", "membership number {}", "my club ID is {}", "the account is {}"]
    - names: [pause_length, break_duration, hold_for]
      about: ["how long the membership is paused", "length of the break"]
      ask: ["How long a break would you like?", "For how long shall I pause it?"]
      kind: duration
      say: ["pause it for {}", "a break of {}", "hold everything for {}", "start again after {}"]
  requests:
    - names: [join_club, subscribe]
      about: ["user wants to join the wine club", "start a wine subscription"]
      slots: [wine_style, bottles, frequency]
      say:
        - "I'd like to join"
        - "sign me up for the wine club"
        - "I fancy having wine turn up at the door regularly."
        - "I want to subscribe, I like {wine_style}"
        - "sign me up for {bottles} bottles {frequency}"
        - "can I become a member and get a case {frequency}?"
        - "new subscription: {wine_style}, {bottles} bottles, {frequency}"
        - "start me off with a case of {bottles}"
      done: "Welcome to the club. You'll get {bottles} bottles in each case."
    - names: [pause_membership, take_break]
      about: ["user wants to pause shipments", "the member needs a break from deliveries"]
      slots: [member_number, pause_length]
      say: ["I need to pause my wine", "can you stop the cases for a bit?", "put my membership on hold for {pause_length}", "member {member_number} here, I'd like a break", "freeze account {member_number} for {pause_length}"]
      done: "Paused for {pause_length}."
  together:
    - "{wine_style}, {frequency}"
    - "{bottles} bottles {frequency}"
    - "{member_number}, for {pause_length}"
    - "oh, {wine_style} I think, and {bottles} bottles should do us"
  actions:
    - names: [food_pairing, ask_pairing]
      about: ["user asks what food goes with the wine", "wants pairing advice"]
      say: ["what food goes with it?", "would it work with lamb", "What should I cook alongside?", "any pairing ideas", "is it nice with cheese", "which one do I open for a curry"]
      reply: "Each case has a sheet of pairing ideas."
    - names: [serving_advice, how_to_serve]
      about: ["user asks how to serve the wine", "question about serving temperature or decanting"]
      say: ["how should I serve it?", "does it need to breathe", "Should I chill it first?", "what temperature is best", "which glasses do I use", "do I need a decanter"]
      reply: "Serving notes are on each bottle's tag."
    - names: [corked_policy, faulty_bottle]
      about: ["user asks what happens if a bottle is faulty", "question about corked wine"]
      say: ["what if a bottle is corked?", "suppose one tastes like vinegar", "Do you replace any that are off?", "are faulty bottles credited", "and if it smells of wet cardboard?", "is there a guarantee against duds"]
      reply: "We replace any faulty bottle."
    - names: [id_check, age_verification]
      about: ["user asks about age checks on delivery", "question about showing ID"]
      say: ["will I have to show ID?", "does an adult have to sign", "Can my teenager take it in?", "do you check age", "will the courier want my passport", "do I get carded at the door"]
      reply: "An adult with ID must sign for each case."
  chatter: ["we toured a vineyard last summer", "I'm no expert", "my brother-in-law raves about you"]

- name: sandwich_bar
  about: ["Order a made-to-order sandwich", "Lunch ordering bot for a deli counter"]
  slots:
    - names: [filling, main_filling, inside]
      about: ["filling of the sandwich", "what goes between the bread"]
      ask: ["Which filling?", "What would you like in it?"]
      values: ["pastrami", "tuna melt", "roast chicken", "ham and cheese", "falafel", "brie and cranberry", "smoked salmon", "meatball", "roast beef"]
      say: ["fill it with {}", "{} for the filling", "I'll have {} in it", "make it a {} sandwich"]
    - names: [bread, bread_type, loaf]
      about: ["type of bread", "what the sandwich is made on"]
      ask: ["Which bread?", "What would you like it on?"]
      listed:
        white: ["white", "plain white"]
        wholemeal: ["wholemeal", "whole wheat", "brown"]
        baguette: ["baguette", "French stick"]
        rye: ["rye", "pumpernickel"]
      say: ["on {}", "{} for the bread", "make it on {}", "the bread should be {}"]
      any: ["any bread", "whatever loaf you've got going"]
    - names: [sauce, spread, condiment]
      about: ["sauce on the sandwich", "which condiment is added"]
      ask: ["Which sauce?", "What condiment do you want?"]
      values: ["honey mustard", "mayo", "chipotle", "pesto", "ranch", "sweet chilli", "horseradish", "ketchup"]
      say: ["with a squirt of {}", "{} for the sauce", "spread some {} on it", "dress it with {}"]
      any: ["any sauce is good", "surprise me with the sauce"]
    - names: [toasted, heat_it, grilled]
      about: ["whether the sandwich is toasted", "customer wants it heated"]
      ask: ["Do you want it toasted?", "Shall I heat it up?"]
      yes_no:
        "yes": ["toast it please", "I'd like it hot", "stick it under the grill"]
        "no": ["not toasted", "I'll have it cold", "don't heat it"]
    - names: [service, eat_where, dining_option]
      about: ["whether it is eaten in or taken away", "how the order is served"]
      ask: ["Eat in or take away?", "Is that for here or to go?"]
      listed:
        eat in: ["to eat in", "for here", "to have at the counter"]
        take away: ["to take away", "to go", "for takeout"]
      say: ["it's {}", "that's {}", "I want it {}", "make that {} please"]
  requests:
    - names: [order_sandwich, lunch_order]
      about: ["user wants a sandwich", "the customer is ordering lunch"]
      slots: [filling, bread, sauce, toasted, service]
      say:
        - "can I get a sandwich"
        - "I'd like to order some lunch"
        - "make me a sarnie"
        - "{filling} on {bread} please"
        - "one sandwich {service}"
        - "Could I have a {filling} sandwich with {sauce}?"
        - "lemme get {filling} on {bread}, {service}"
        - "I'm after something with {filling} in it"
      done: "One {filling} sandwich coming up."
  together:
    - "{filling}, {bread}"
    - "{bread} with {sauce}"
    - "{sauce} please, and it's {service}"
    - "hmm, go on then, {filling} with a bit of {sauce} on {bread}"
  actions:
    - names: [ask_calories, nutrition_info]
      about: ["user asks about calories", "wants nutrition figures"]
      say: ["how many calories is that?", "is it fattening", "How much protein is in it?", "got nutrition info", "what are the macros", "is it high in salt"]
      reply: "Most are 400 to 650 calories; full figures are on the menu."
    - names: [ask_portion, portion_size]
      about: ["user asks how big the sandwiches are", "question about portion size"]
      say: ["how big are they?", "is it a footlong", "Would one do for two people?", "are the portions generous", "will I still be hungry after", "how many inches"]
      reply: "They're about eight inches and well filled."
    - names: [soup_of_day, daily_soup]
      about: ["user asks about the soup of the day", "wants to know today's soup"]
      say: ["what's the soup today?", "is the minestrone on", "Any chowder?", "what's in the big pot", "which soup have you got", "got any broth going"]
      reply: "Today it's tomato and basil."
    - names: [praise_food, compliment]
      about: ["user praises the food", "the customer pays a compliment"]
      say: ["your food is amazing", "best deli in town", "That last one was delicious.", "you lot never let me down", "I have to compliment the cook", "five stars every time"]
      reply: "That's lovely to hear."
  chatter: ["I skipped breakfast", "I left my lunchbox at home", "work is manic today"]

- name: plant_nursery
  about: ["Reserve plants or get planting suggestions", "Assistant of a garden nursery"]
  slots:
    - names: [plant, variety, species]
      about: ["plant to be reserved", "which variety the customer wants"]
      ask: ["Which plant are you after?", "What variety would you like?"]
      values: ["lavender", "Japanese maple", "hydrangea", "rosemary", "clematis", "box hedging", "hosta", "climbing rose", "bamboo"]
      say: ["I'm after {}", "the plant I want is {}", "some {} please", "I'd like to grow {}"]
    - names: [quantity, plant_count, how_many]
      about: ["number of plants", "how many are reserved"]
      ask: ["How many plants?", "How many shall I set aside?"]
      kind: count
      say: ["{} plants", "I'll take {} of them", "set aside {}", "I have room for {}"]
    - names: [pot_size, container, litres]
      about: ["size of the pot in litres", "which container size the plants come in"]
      ask: ["Which pot size?", "One, three or ten litre pots?"]
      listed:
        "1": ["1 litre", "one-litre", "smallest"]
        "3": ["3 litre", "three-litre", "middle-sized"]
        "10": ["10 litre", "ten-liter", "biggest"]
      say: ["in the {} pots", "the {} containers please", "I want the {} pot", "go for the {} tubs"]
      any: ["any pot size", "the container doesn't matter"]
    - names: [light, exposure, sun_level]
      about: ["how much sun the spot gets", "light conditions in the garden"]
      ask: ["How much sun does the spot get?", "Is it sunny or shady there?"]
      listed:
        full_sun: ["full sun", "sunshine all day", "non-stop sun"]
        part_shade: ["part shade", "dappled light", "sun for half the day"]
        full_shade: ["full shade", "no sun at all", "deep shadow"]
      say: ["the spot gets {}", "it has to cope with {}", "there's {} there", "that corner has {}"]
    - names: [soil, soil_type, ground]
      about: ["type of soil", "what the ground is like"]
      ask: ["What's your soil like?", "Which type of ground is it?"]
      listed:
        Clay: ["clay", "heavy and sticky"]
        Sandy: ["sandy", "light and gritty"]
        Chalk: ["chalk", "chalky", "full of lime"]
        Loam: ["loam", "rich and crumbly"]
      say: ["the soil is {}", "my ground is {}", "it's {} when you dig", "the earth here is {}"]
  requests:
    - names: [reserve_plants, order_plants]
      about: ["user wants to reserve plants", "the customer is buying a particular plant"]
      slots: [plant, quantity, pot_size]
      say:
        - "I'd like to reserve some plants"
        - "can you put a few things by for me"
        - "I know what I want from your catalogue, can I order?"
        - "I want to buy {plant}"
        - "reserve {quantity} {plant} plants"
        - "could you hold {plant} in the {pot_size} pots?"
        - "I need {quantity} plants set aside"
        - "{plant}, {quantity} of them, in the {pot_size} containers please"
      done: "I've reserved {quantity} of the {plant}."
    - names: [suggest_plants, get_recommendation]
      about: ["user wants suggestions for what to plant", "recommend plants for a spot"]
      slots: [light, soil]
      say: ["what should I plant?", "I've got a bare patch and no ideas", "what grows well with {light}", "my soil is {soil}, what do you suggest?", "recommend something for a bed that's {soil} and gets {light}"]
      done: "Hardy geraniums should do well there."
  together:
    - "{plant}, {quantity}"
    - "{light}, {soil}"
    - "{quantity} of them in the {pot_size} pots"
    - "well it gets {light} and the ground is mostly {soil}"
  actions:
    - names: [ask_watering, watering_advice]
      about: ["user asks how much to water", "question about watering"]
      say: ["how often should I water?", "are they thirsty", "Will I need the hose out daily?", "can they handle a drought", "how much watering do they need", "should I keep the roots moist"]
      reply: "Soak them weekly for the first year."
    - names: [ask_feeding, fertiliser_advice]
      about: ["user asks about feeding plants", "question about fertiliser"]
      say: ["do they need feeding?", "should I add manure", "Is bonemeal any good?", "which fertiliser is best", "do I give them extra nutrients", "would liquid seaweed help"]
      reply: "A general feed each spring is enough."
    - names: [frost_hardiness, winter_question]
      about: ["user asks if plants survive frost", "question about winter hardiness"]
      say: ["will they survive frost?", "do I bring them indoors in December", "Can they take minus ten?", "are they hardy", "should I wrap them in fleece", "would a cold snap kill them"]
      reply: "All our outdoor stock is hardy."
    - names: [pot_recycling, return_pots]
      about: ["user asks if empty pots are taken back", "question about recycling pots"]
      say: ["do you take empty pots back?", "can you reuse my old trays", "What do I do with all the plastic afterwards?", "is there a recycling bin", "want my stack of used containers?", "can I drop off last year's tubs"]
      reply: "There's a crate for them by the gate."
  chatter: ["we've only just got a garden", "my gran had green fingers", "I spend every weekend outside"]

- name: print_shop
  about: ["Order printing from a copy shop", "Job intake for a print and copy centre"]
  slots:
    - names: [document, job_type, print_item]
      about: ["what is being printed", "kind of printed matter"]
      ask: ["What are we printing?", "What kind of document is it?"]
      values: ["brochure", "thesis", "training manual", "newsletter", "product catalogue", "course handbook", "screenplay", "recipe book"]
      say: ["it's a {}", "I'm printing a {}", "the file is my {}", "the job is a {}"]
    - names: [copies, print_run, quantity]
      about: ["number of copies", "how many are printed"]
      ask: ["How many copies?", "How big is the print run?"]
      kind: number
      say: ["{} copies", "run off {}", "I need {} of them", "a print run of {}"]
    - names: [pages, page_count, length]
      about: ["number of pages in the document", "how long each copy is"]
      ask: ["How many pages is it?", "What's the page count?"]
      kind: number
      say: ["it's {} pages", "the PDF runs to {} sides", "each one has {} pages", "page count is {}"]
    - names: [binding, bind_style, fastening]
      about: ["how the pages are bound", "type of binding"]
      ask: ["How should it be bound?", "Which binding would you like?"]
      listed:
        stapled: ["stapled", "saddle stitched"]
        spiral bound: ["spiral bound", "coil bound", "put on a wire spine"]
        glued: ["glued", "perfect bound", "done like a paperback"]
        loose: ["loose", "unbound", "left as separate sheets"]
      say: ["I want them {}", "have each copy {}", "they should be {}", "{} is best for the binding"]
      any: ["bind it however you like", "no preference on binding"]
    - names: [double_sided, duplex, both_sides]
      about: ["whether both sides of the sheet are printed", "duplex printing wanted"]
      ask: ["Double-sided?", "Shall we print on both sides?"]
      yes_no:
        "yes": ["double-sided please", "print front and back", "use both sides of the sheet"]
        "no": ["single-sided", "leave the backs blank", "only print on one side"]
  requests:
    - names: [order_printing, new_print_job]
      about: ["user wants something printed", "the customer places a print job"]
      slots: [document, copies, pages, binding, double_sided]
      say:
        - "I need some printing done"
        - "got a job for you"
        - "Could you run something off for me?"
        - "print my {document} please"
        - "I need {copies} copies of a {document}"
        - "can you print a {pages} page {document} and have it {binding}"
        - "{pages} pages, {copies} copies, can you do it?"
        - "I'd like a {document} printed and {binding}"
      done: "We'll print {copies} copies of your {document}."
  together:
    - "{copies} copies, {pages} pages"
    - "{document}, {binding}"
    - "it's {pages} sides long and I want {copies} of them"
    - "let's do {copies} of the {document}, all {binding}"
  actions:
    - names: [file_formats, accepted_formats]
      about: ["user asks which file formats are accepted", "question about file types"]
      say: ["what formats do you accept?", "is a Word doc ok", "Does it have to be a PDF?", "can you open InDesign", "which file type is best", "will a JPEG do"]
      reply: "PDF is best, but we take Word too."
    - names: [how_to_upload, send_file]
      about: ["user asks how to get the file to the shop", "question about uploading"]
      say: ["how do I send you the file?", "can I bring a USB stick", "Shall I email it over?", "where do I upload", "would a Dropbox link work", "where do I attach it"]
      reply: "Use the upload link on our site or bring a USB stick."
    - names: [request_proof, wants_sample]
      about: ["user wants to see a proof first", "asks for a sample before the full run"]
      say: ["can I see a proof first?", "let me check one before you do the lot", "I'd like to approve a mock-up.", "could I get a sample", "show me a test sheet", "don't start until I've signed it off"]
      reply: "We'll send a proof for approval."
    - names: [ask_turnaround, lead_time]
      about: ["user asks how soon the job is finished", "question about turnaround"]
      say: ["what's the turnaround?", "can you do it while I wait", "When could I collect?", "how quick are you", "how soon will it be finished", "is same day possible"]
      reply: "Most jobs take two working days."
  chatter: ["our office printer gave up", "I was up all night on the layout", "I've proofread it three times"]

- name: tshirt_printing
  about: ["Order custom printed T-shirts", "Design and reorder bot for a garment printer"]
  slots:
    - names: [slogan, print_text, caption]
      about: ["text printed on the shirts", "the slogan to print"]
      ask: ["What should the shirts say?", "What's the text?"]
      values: ["Team Thunder", "Run Happy", "Event Crew", "Class of Champions", "Save Our Park", "Dad Squad", "Ask Me Anything", "Riverside Rovers"]
      say: ["they should say {}", "print the words {}", "the slogan is {}", "put {} on them"]
    - names: [shirt_colour, fabric_color, garment_colour]
      about: ["colour of the shirt fabric", "what color the garments are"]
      ask: ["What colour shirts?", "Which fabric color?"]
      listed:
        black: ["black", "charcoal black"]
        white: ["white", "snow white"]
        red: ["red", "scarlet"]
        blue: ["blue", "royal blue", "navy"]
      say: ["{} shirts", "on {} fabric", "the tees should be {}", "use {} cotton"]
      any: ["any colour of shirt", "the fabric color is up to you"]
    - names: [ink_colour, print_color, lettering_colour]
      about: ["colour of the printed lettering", "which ink is used"]
      ask: ["What colour should the lettering be?", "Which ink color?"]
      listed:
        black: ["black", "jet black"]
        white: ["white", "bright white"]
        red: ["red", "crimson"]
        gold: ["gold", "golden"]
      say: ["{} lettering", "in {} ink", "the writing should be {}", "make the text {}"]
    - names: [shirt_count, quantity, units]
      about: ["number of shirts", "how many are ordered"]
      ask: ["How many shirts?", "What quantity do you need?"]
      kind: number
      say: ["{} shirts", "we need {} of them", "enough for {} people", "make it a batch of {}"]
    - names: [design_code, previous_job, artwork_id]
      about: ["code of a design printed before", "reference of the saved artwork"]
      ask: ["What's the design code?", "Which reference was on your last batch?"]
      kind: code
      say: ["the design code is {}", "it's saved as {}", "last time's reference was {}", "artwork {}"]
  requests:
    - names: [order_shirts, new_design]
      about: ["user wants T-shirts printed with a new design", "the customer orders custom tees"]
      slots: [slogan, shirt_colour, ink_colour, shirt_count]
      say:
        - "I want some T-shirts printed"
        - "need custom tees"
        - "Our club would like its own shirts made up."
        - "can you print {shirt_count} shirts"
        - "I'd like tees that say {slogan}"
        - "I want {ink_colour} text on {shirt_colour} shirts"
        - "{shirt_count} {shirt_colour} tees with {slogan} on the front please"
        - "print {slogan} in {ink_colour} on some shirts for me"
      done: "{shirt_count} shirts saying {slogan} are in the queue."
    - names: [reorder, repeat_batch]
      about: ["user wants more of an earlier design", "repeat a previous batch"]
      slots: [design_code, shirt_count]
      say: ["I'd like to reorder", "we need more of the same shirts", "another run of {design_code} please", "{shirt_count} more like last time", "repeat design {design_code}, {shirt_count} shirts"]
      done: "We'll print {shirt_count} more of {design_code}."
  together:
    - "{shirt_colour} shirts, {ink_colour} ink"
    - "{ink_colour} writing on {shirt_colour}"
    - "{design_code}, {shirt_count} of them"
    - "we'd want {shirt_count}, all saying {slogan}"
  actions:
    - names: [washing_instructions, ask_washing]
      about: ["user asks how to wash the shirts", "question about laundry care"]
      say: ["how do I wash them?", "can they go in the dryer", "Is ironing OK?", "thirty degrees or forty?", "any laundry instructions", "should I turn them inside out in the machine"]
      reply: "Wash inside out at 30 and line dry."
    - names: [print_durability, ask_fading]
      about: ["user asks how long the print lasts", "worry about fading"]
      say: ["will the print fade?", "does it crack after a while", "Will the letters peel off?", "how long does it last", "will they still look good next year", "is it hard-wearing"]
      reply: "The print lasts for years."
    - names: [bulk_discount, volume_pricing]
      about: ["user asks about discounts for large orders", "question on volume pricing"]
      say: ["is there a bulk discount?", "is it cheaper if we get more", "Do you do wholesale rates?", "any discount on large orders", "does the unit cost drop at some point", "can you knock a bit off for a big batch"]
      reply: "There's 15% off from fifty shirts."
    - names: [ethical_sourcing, faq_ethics]
      about: ["user asks if the shirts are ethically sourced", "question about working conditions of suppliers"]
      say: ["are they ethically sourced?", "no sweatshops, I hope", "Is the cotton Fairtrade?", "do the people sewing them get a living wage", "do you audit your suppliers", "is the factory certified"]
      reply: "All our shirts come from certified factories."
  chatter: ["I got put in charge of this somehow", "we want everyone to match", "it's for a good cause"]

- name: order_tracking
  about: ["Track or redirect an online order", "Where-is-my-order assistant of a retailer"]
  slots:
    - names: [tracking_number, shipment_id, consignment]
      about: ["tracking number of the shipment", "code identifying the parcel"]
      ask: ["What's the tracking number?", "Can you give me the code from the dispatch email?"]
      kind: code
      say: ["the tracking number is {}", "parcel {}", "the dispatch email says {}", "it's shipment {}"]
    - names: [carrier, courier, shipping_company]
      about: ["company carrying the parcel", "which courier has the order"]
      ask: ["Which carrier is it with?", "Who's delivering it?"]
      listed:
        DHL: ["DHL", "DHL Express"]
        UPS: ["UPS", "United Parcel Service"]
        FedEx: ["FedEx", "Federal Express"]
        Royal Mail: ["Royal Mail", "the ordinary post"]
      say: ["it's coming with {}", "it was shipped by {}", "the carrier is {}", "it went out via {}"]
    - names: [original_postcode, current_zip, postcode_on_order]
      about: ["postcode the order was addressed to", "zip code currently on the parcel"]
      ask: ["Which postcode is on the order?", "What zip code was it addressed to?"]
      kind: postcode
      say: ["it's addressed to {}", "the postcode on the order is {}", "I put {} at checkout", "it's currently headed for {}"]
    - names: [new_postcode, redirect_zip, forward_to]
      about: ["postcode the parcel is redirected to", "zip code of the new destination"]
      ask: ["What's the new postcode?", "Which zip code should it go to instead?"]
      kind: postcode
      say: ["send it to {} instead", "the new postcode is {}", "reroute it to {}", "I've moved to {}"]
    - names: [safe_place, leave_at, drop_spot]
      about: ["where the parcel may be left", "safe place for the driver to use"]
      ask: ["Where can the driver leave it?", "What's your safe place?"]
      values: ["front porch", "garden shed", "garage", "greenhouse", "recycling bin", "mail room", "log store", "side passage"]
      say: ["leave it in the {}", "the {} is my safe place", "they can pop it in the {}", "hide it in the {}"]
      any: ["leave it anywhere", "any spot will do"]
  requests:
    - names: [track_order, where_is_parcel]
      about: ["user wants to know where an order is", "asks for the status of a shipment"]
      slots: [tracking_number, carrier, original_postcode]
      say:
        - "where's my order?"
        - "has my stuff shipped yet"
        - "I'd like an update on a package, please."
        - "track {tracking_number}"
        - "where has my {carrier} parcel got to"
        - "looking for a package addressed to {original_postcode}"
        - "any sign of {tracking_number}? it's with {carrier}"
        - "status of {tracking_number} going to {original_postcode}"
      done: "Parcel {tracking_number} is at the local depot."
    - names: [redirect_parcel, change_destination]
      about: ["user wants a parcel sent somewhere else", "change the destination of a shipment"]
      slots: [tracking_number, original_postcode, new_postcode]
      say: ["I need my parcel sent somewhere else", "I gave you the wrong address", "redirect {tracking_number} to {new_postcode}", "can it go to {new_postcode} rather than {original_postcode}?", "divert my order from {original_postcode} to {new_postcode}"]
      done: "It will now go to {new_postcode}."
    - names: [set_safe_place, leave_instructions]
      about: ["user wants to say where a parcel can be left", "add a safe place to a delivery"]
      slots: [tracking_number, safe_place]
      say: ["I won't be in, can it be left somewhere?", "I want to add a safe place", "tell the driver to leave it in the {safe_place}", "put {tracking_number} in the {safe_place} if I'm out", "set a drop spot for {tracking_number}"]
      done: "The driver will use the {safe_place}."
  together:
    - "{tracking_number}, {carrier}"
    - "old one {original_postcode}, new one {new_postcode}"
    - "it should be {new_postcode}, I typed {original_postcode} by mistake"
    - "it's {tracking_number} and the {safe_place} is fine"
  actions:
    - names: [customs_charges, ask_duty]
      about: ["user asks about customs charges", "question about import duty"]
      say: ["will there be customs charges?", "do I owe any tax at the border", "Are tariffs included?", "is import duty paid", "will I get stung for VAT on arrival", "is there a clearance fee"]
      reply: "All duties were included at checkout."
    - names: [weekend_delivery, delivery_days]
      about: ["user asks if deliveries happen at weekends", "question about which days couriers work"]
      say: ["do they deliver at weekends?", "do vans go out on Sundays", "Is it Monday to Friday only?", "what about Saturdays", "which days do couriers work", "are there rounds on public holidays"]
      reply: "Deliveries run Monday to Saturday."
    - names: [evening_delivery, delivery_hours]
      about: ["user asks how late deliveries run", "question about the hours couriers work"]
      say: ["how late do they deliver?", "could it come after dark", "When do the vans stop for the night?", "what hours do couriers work", "do they ever knock past eight", "are there evening rounds"]
      reply: "Drivers are out until 8pm."
    - names: [complain_slow, frustration]
      about: ["user complains that shipping is slow", "the customer is frustrated by the delay"]
      say: ["your shipping is so slow", "this is taking forever", "I could have walked there and back by now.", "I'm sick of waiting", "the delay is unacceptable", "three weeks is a joke"]
      reply: "I'm sorry it's taking so long."
  chatter: ["it's a present for my dad", "I bought it in the sale", "the dog barks at every van"]

- name: meal_kit
  about: ["Start or adjust a recipe box subscription", "Customer assistant for a meal kit service"]
  slots:
    - names: [plan, diet, menu_type]
      about: ["meal plan chosen", "dietary style of the recipes"]
      ask: ["Which plan would you like?", "What sort of diet do you follow?"]
      listed:
        Classic: ["classic", "standard", "meat and veg"]
        Vegetarian: ["vegetarian", "veggie", "meat-free"]
        Vegan: ["vegan", "fully plant-based"]
        Low Carb: ["low carb", "keto"]
      say: ["the {} plan", "we'd like {} recipes", "put us on the {} menu", "keep the meals {}"]
    - names: [servings, people, household_size]
      about: ["number of people each meal feeds", "servings per recipe"]
      ask: ["How many people are you feeding?", "How many servings per meal?"]
      kind: count
      say: ["it's for {} people", "there are {} of us", "{} servings each time", "I cook for {}"]
    - names: [meals_per_week, recipe_count, dinners]
      about: ["number of meals each week", "how many recipes come in a box"]
      ask: ["How many meals a week?", "How many recipes per box?"]
      kind: count
      say: ["{} meals a week", "{} recipes per box", "send {} dinners weekly", "I want to cook {} times a week"]
    - names: [dish_out, remove_recipe, unwanted_dish]
      about: ["recipe to take out of the box", "dish the customer no longer wants"]
      ask: ["Which recipe should come out?", "What don't you want?"]
      values: ["mushroom risotto", "chicken katsu", "lentil dal", "beef tacos", "pad thai", "shepherd's pie", "halloumi burger", "prawn linguine"]
      say: ["take out the {}", "I don't want the {}", "drop the {}", "we've gone off the {}"]
    - names: [dish_in, add_recipe, replacement_dish]
      about: ["recipe to put in the box instead", "the replacement dish"]
      ask: ["What would you like instead?", "Which recipe should go in?"]
      values: ["mushroom risotto", "chicken katsu", "lentil dal", "beef tacos", "pad thai", "bean chilli", "halloumi burger", "miso ramen"]
      say: ["put in the {}", "I'd rather have the {}", "give me the {} instead", "replace it with the {}"]
      any: ["replace it with anything", "you pick what goes in instead"]
  requests:
    - names: [start_subscription, sign_up]
      about: ["user wants to start getting meal kits", "sign up for a recipe box"]
      slots: [plan, servings, meals_per_week]
      say:
        - "I'd like to try your boxes"
        - "sign me up"
        - "How do I get started with the meal kits?"
        - "I want to subscribe to the {plan} plan"
        - "set up a box for {servings} people"
        - "can we start getting {meals_per_week} dinners a week"
        - "new subscription, {meals_per_week} meals for {servings} people"
        - "start a {plan} box for {servings} of us, {meals_per_week} recipes"
      done: "You're signed up for {meals_per_week} meals a week."
    - names: [swap_recipe, change_dish]
      about: ["user wants to swap a recipe in the next box", "exchange one dish for another"]
      slots: [dish_out, dish_in]
      say: ["can I change one of my recipes?", "I don't like what's in my next box", "swap the {dish_out} for the {dish_in}", "I'd like {dish_in} instead of {dish_out}", "change the {dish_out} to something else"]
      done: "The {dish_out} has been swapped."
  together:
    - "{servings} people, {meals_per_week} meals"
    - "{plan}, {meals_per_week} dinners, and there's {servings} of us"
    - "{dish_in} in, {dish_out} out"
    - "lose the {dish_out}, the kids would prefer {dish_in}"
  actions:
    - names: [cooking_time, ask_prep_time]
      about: ["user asks how long the recipes take", "question about cooking time"]
      say: ["how long do they take to cook?", "can I be eating in twenty minutes", "Are they quick?", "what's the prep time", "will I be at the stove all evening", "doable in half an hour?"]
      reply: "Most take about 30 minutes."
    - names: [skill_level, ask_difficulty]
      about: ["user asks how difficult the recipes are", "question about the skill needed"]
      say: ["are the recipes difficult?", "could a beginner manage", "Do I have to be a chef?", "what skill level is it", "are the steps easy to follow", "any tricky techniques involved"]
      reply: "They're written for beginners."
    - names: [pantry_staples, not_included]
      about: ["user asks which staples they must supply", "question about what is not included"]
      say: ["what isn't included?", "do I need my own oil", "Does it come with salt and pepper?", "which staples should I have in", "will I still have to buy butter", "anything I need in the cupboard"]
      reply: "You only need oil, salt and pepper."
    - names: [commitment_question, minimum_term]
      about: ["user asks if there is a minimum term", "question about being committed to a contract"]
      say: ["is there a minimum term?", "am I locked in", "Can people quit whenever they like?", "is it a contract", "how much notice does leaving take", "any strings attached"]
      reply: "There's no minimum term."
  chatter: ["I'm bored of making the same things", "we waste so much food", "I heard about you on a podcast"]

- name: ice_cream
  about: ["Order ice cream from a parlour", "Counter assistant at a gelato shop"]
  slots:
    - names: [flavor, gelato, ice_cream_flavour]
      about: ["flavor of ice cream", "which gelato is scooped"]
      ask: ["Which flavor?", "What ice cream would you like?"]
      values: ["pistachio", "mint choc chip", "salted caramel", "strawberry", "rum and raisin", "cookie dough", "mango", "rocky road", "hazelnut"]
      say: ["{} ice cream", "the flavor I want is {}", "scoop me some {}", "I'll go for the {} gelato"]
      any: ["any flavor", "surprise me with the flavour"]
    - names: [scoops, scoop_count, portion]
      about: ["number of scoops", "how many scoops are served"]
      ask: ["How many scoops?", "How many scoops can I get you?"]
      kind: count
      say: ["{} scoops", "make it {} scoops", "pile on {} scoops", "I can manage {} balls of it"]
    - names: [served_in, holder, vessel]
      about: ["what the ice cream is served in", "cone, cup or waffle bowl"]
      ask: ["Cone, cup or waffle bowl?", "What would you like it in?"]
      listed:
        cone: ["cone", "cornet"]
        cup: ["cup", "tub", "paper pot"]
        waffle_bowl: ["waffle bowl", "wafer basket"]
      say: ["in a {}", "serve it in a {}", "I'll take a {} to hold it", "put it in a {} please"]
    - names: [topping, garnish, on_top]
      about: ["topping on the ice cream", "what is sprinkled or poured over it"]
      ask: ["What would you like on top?", "Which topping?"]
      values: ["sprinkles", "hot fudge", "chopped nuts", "whipped cream", "marshmallows", "raspberry sauce", "crushed cookies", "salted caramel"]
      say: ["with {} on top", "top it with {}", "cover it in {}", "{} for the topping"]
      any: ["any topping you like", "put whatever on top"]
  requests:
    - names: [order_ice_cream, buy_scoops]
      about: ["user wants an ice cream", "the customer is ordering gelato"]
      slots: [flavor, scoops, served_in, topping]
      say:
        - "ice cream please"
        - "can I order a gelato"
        - "I could really go for something cold and sweet."
        - "{scoops} scoops of {flavor}"
        - "can I get {flavor} in a {served_in}"
        - "I'd like an ice cream topped with {topping}"
        - "a {served_in} of {flavor} with {topping} on top please"
        - "one {flavor} ice cream for me"
      done: "Here's your {flavor} ice cream. Enjoy!"
  together:
    - "{flavor}, {served_in}"
    - "{scoops} scoops in a {served_in}"
    - "{topping} over {flavor}"
    - "ooh, {flavor} I think, {scoops} scoops, and finish it with {topping}"
  actions:
    - names: [dairy_free_options, ask_vegan]
      about: ["user asks about dairy-free options", "wants to know if anything is vegan"]
      say: ["anything dairy-free?", "what can I have if I'm lactose intolerant", "Are any made without milk?", "got vegan ones", "do you do plant-based", "is there one with no cream in"]
      reply: "All our sorbets are dairy-free."
    - names: [sugar_free_options, ask_low_sugar]
      about: ["user asks about sugar-free options", "wants to know if anything is low in sugar"]
      say: ["anything sugar-free?", "what's ok for a diabetic", "Are any made with stevia?", "got a low sugar one", "do you do unsweetened", "is there one that's keto friendly"]
      reply: "We always have one with no added sugar."
    - names: [request_taste, free_sample]
      about: ["user wants to taste before choosing", "asks for a sample"]
      say: ["can I have a taste first?", "could I try a little spoonful", "Do you give samples?", "let me have a lick before I decide", "can I test a couple", "try before you buy?"]
      reply: "Of course, tasters are free."
    - names: [homemade_question, made_on_site]
      about: ["user asks if the ice cream is made on site", "question about who makes it"]
      say: ["is it made on site?", "do you churn it yourselves", "Is it bought in?", "is it homemade", "does it come from a factory", "is it your own recipe"]
      reply: "We churn it here every morning."
  chatter: ["I've earned a treat", "we've been at the beach all day", "I used to come here as a kid"]

- name: marketplace_listing
  about: ["List a used item for sale", "Seller assistant on a second-hand marketplace"]
  slots:
    - names: [item, listing_title, thing_for_sale]
      about: ["item being sold", "what the listing is for"]
      ask: ["What are you selling?", "What's the item?"]
      values: ["baby stroller", "games console", "leather jacket", "lawn mower", "sewing machine", "coffee table", "film camera", "rowing machine", "tent"]
      say: ["I'm selling a {}", "the item is a {}", "it's my {}", "I've got a {} to shift"]
    - names: [condition, state, wear]
      about: ["condition of the item", "how worn it is"]
      ask: ["What condition is it in?", "How worn is it?"]
      listed:
        like_new: ["like new", "mint", "as good as the day I got it"]
        good: ["in good shape", "lightly used", "in decent nick"]
        worn: ["worn", "a bit battered", "pretty scuffed"]
        for_parts: ["for parts only", "broken", "beyond repair"]
      say: ["it's {}", "condition-wise it's {}", "describe it as {}", "I'd say it's {}"]
    - names: [asking_price, list_price, advertised_price]
      about: ["price shown on the listing", "what the seller is asking"]
      ask: ["What's your asking price?", "What price should the ad show?"]
      kind: money
      say: ["I'm asking {}", "list it at {}", "advertise it for {}", "the price tag should say {}"]
    - names: [lowest_offer, reserve, floor_price]
      about: ["lowest offer the seller accepts", "amount below which offers are declined"]
      ask: ["What's the lowest you'd take?", "Below what amount should offers be declined?"]
      kind: money
      say: ["I won't go below {}", "the least I'd take is {}", "reject offers under {}", "{} is my floor"]
    - names: [will_ship, postage_offered, can_post]
      about: ["whether the seller will post the item", "shipping is offered to buyers"]
      ask: ["Are you willing to post it?", "Will you offer shipping?"]
      yes_no:
        "yes": ["I'm happy to post it", "I can ship it", "I'll mail it to the buyer"]
        "no": ["collection only", "I won't ship it", "the buyer has to come and get it"]
    - names: [listing_id, ad_number, advert_ref]
      about: ["number of an existing listing", "ID of the advert"]
      ask: ["What's the listing number?", "Which ad ID is it?"]
      kind: digits
      say: ["the listing number is {}", "ad {}", "its ID is {}", "it's advert number {}"]
  requests:
    - names: [create_listing, sell_item]
      about: ["user wants to list something for sale", "post a new advert"]
      slots: [item, condition, asking_price, lowest_offer, will_ship]
      say:
        - "I want to sell something"
        - "new listing"
        - "Could you help me put an ad up?"
        - "I'd like to list my {item}"
        - "sell my {item} for {asking_price}"
        - "got a {item} to sell, it's {condition}"
        - "post a {item} at {asking_price}, I'd take {lowest_offer} at a push"
        - "I want at least {lowest_offer} for my {item}, can you list it"
      done: "Your {item} is live at {asking_price}."
    - names: [remove_listing, delete_ad]
      about: ["user wants a listing taken down", "delete an existing advert"]
      slots: [listing_id]
      say: ["take my ad down", "it's sold, please remove it", "delete listing {listing_id}", "pull {listing_id}, I'm keeping it", "I don't want my advert up any more"]
      done: "Listing {listing_id} has been removed."
  together:
    - "{item}, {condition}"
    - "asking {asking_price}, minimum {lowest_offer}"
    - "nothing under {lowest_offer}, but put it up for {asking_price}"
    - "it's a {item}, honestly it's {condition}, so let's advertise it at {asking_price}"
  actions:
    - names: [seller_fees, ask_commission]
      about: ["user asks about selling fees", "question about the site's commission"]
      say: ["what are the fees?", "do you take a cut", "Is it free to advertise?", "how much commission", "what percentage do you keep", "will this cost me anything"]
      reply: "Listing is free and we take 5% of a sale."
    - names: [photo_tips, picture_advice]
      about: ["user asks for advice on photos", "question about pictures for the listing"]
      say: ["any tips for the photos?", "is a plain background best", "Should I shoot it in daylight?", "how many pictures do I need", "will phone snaps do", "which angles work"]
      reply: "Take four or more in daylight against a plain wall."
    - names: [avoid_scams, fraud_advice]
      about: ["user asks how to avoid scams", "worry about fraudulent buyers"]
      say: ["how do I avoid scams?", "what if someone tries to rip me off", "How can I spot a con artist?", "is there fraud protection", "can I trust the people on here", "what are the red flags"]
      reply: "Keep all contact on the site and we'll protect the sale."
    - names: [privacy_question, details_visible]
      about: ["user asks which personal details are visible", "question about the seller's privacy"]
      say: ["are my details visible?", "will strangers see where I live", "Is my phone number shown?", "can I stay anonymous", "what about my privacy", "does my surname appear"]
      reply: "Only your first name and town are shown."
  chatter: ["I'm having a big clear-out", "the garage is overflowing", "my partner says we have too much stuff"]
