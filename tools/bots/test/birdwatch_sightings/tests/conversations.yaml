name: a rarity
turns:
  - user: You won't believe this but I've just had a hoopoe!!
    state: {species: hoopoe}
    user_actions: [inform_species]
    selected: [request_count]
  - user: Just the 1
    state: {species: hoopoe, count: "1"}
    user_actions: [inform_count]
    selected: [request_site]
  - user: Saltby Golf Course, today
    state: {species: hoopoe, count: "1", site: Saltby Golf Course, day: today}
    user_actions: [inform_site, inform_day]
    selected: [request_activity]
  - user: Probing the turf and pulling out grubs
    state: {species: hoopoe, count: "1", site: Saltby Golf Course, day: today, activity: feeding}
    user_actions: [inform_activity]
    selected: [request_photo]
  - user: A blurry one on my phone but you can see the crest
    state: {species: hoopoe, count: "1", site: Saltby Golf Course, day: today, activity: feeding, photo: yes}
    user_actions: [inform_photo]
    selected: [request_observer]
  - user: Will the location be made public? The greenkeeper won't want crowds
    state: {species: hoopoe, count: "1", site: Saltby Golf Course, day: today, activity: feeding, photo: yes}
    user_actions: [ask_privacy]
    selected: [privacy, request_observer]
  - user: Maureen Tapp
    state: {species: hoopoe, count: "1", site: Saltby Golf Course, day: today, activity: feeding, photo: yes, observer: Maureen Tapp}
    user_actions: [inform_observer]
    selected: [read_back]
  - user: Yes, save
    state: {observer: Maureen Tapp}
    user_actions: [affirm]
    selected: [save]
  - user: Thanks, still shaking!
    state: {observer: Maureen Tapp}
    user_actions: [thank]
    selected: [good_birding]
---
name: a patch worker's list
turns:
  - user: 140 pink-footed geese overhead, Holme Marsh, 3 Nov
    state: {count: "140", species: pink-footed geese, activity: flying over, site: Holme Marsh, day: 3 Nov}
    user_actions: [inform_count, inform_species, inform_activity, inform_site, inform_day]
    selected: [request_observer]
  - user: K. Adeyemi
    state: {count: "140", species: pink-footed geese, activity: flying over, site: Holme Marsh, day: 3 Nov, observer: K. Adeyemi}
    user_actions: [inform_observer]
    selected: [read_back]
  - user: "y"
    state: {observer: K. Adeyemi}
    user_actions: [affirm]
    selected: [save]
  - user: "next: 2 spoonbills asleep on the island at Tern Pool"
    state: {observer: K. Adeyemi, count: "2", species: spoonbills, activity: resting, site: Tern Pool}
    user_actions: [inform_count, inform_species, inform_activity, inform_site]
    selected: [request_day]
  - user: 4 Nov
    state: {observer: K. Adeyemi, count: "2", species: spoonbills, activity: resting, site: Tern Pool, day: 4 Nov}
    user_actions: [inform_day]
    selected: [request_photo]
  - user: "no"
    state: {observer: K. Adeyemi, count: "2", species: spoonbills, activity: resting, site: Tern Pool, day: 4 Nov, photo: no}
    user_actions: [inform_photo]
    selected: [read_back]
  - user: no, 3. forgot the one behind the reeds
    state: {observer: K. Adeyemi, count: "3", species: spoonbills, activity: resting, site: Tern Pool, day: 4 Nov, photo: no}
    user_actions: [negate, inform_count]
    selected: [read_back]
  - user: save
    state: {observer: K. Adeyemi}
    user_actions: [affirm]
    selected: [save]
  - user: that's the lot, bye
    state: {observer: K. Adeyemi}
    user_actions: [goodbye]
    selected: [goodbye]
---
name: a beginner
turns:
  - user: Hello, I'm new to this and would like to report a bird
    state: {}
    user_actions: []
    selected: [request_species]
  - user: I took it for a blackbird at first but the book says song thrush
    state: {species: song thrush}
    user_actions: [inform_species]
    selected: [request_count]
  - user: one
    state: {species: song thrush, count: one}
    user_actions: [inform_count]
    selected: [request_site]
  - user: It was in Victoria Park when I walked the dog yesterday
    state: {species: song thrush, count: one, site: Victoria Park, day: yesterday}
    user_actions: [inform_site, inform_day]
    selected: [request_activity]
  - user: Having a fight with a squirrel
    state: {species: song thrush, count: one, site: Victoria Park, day: yesterday}
    user_actions: []
    selected: [request_activity]
  - user: Well before that it was belting out a tune from the top of a tree
    state: {species: song thrush, count: one, site: Victoria Park, day: yesterday, activity: singing}
    user_actions: [inform_activity]
    selected: [request_observer]
  - user: My grandson spotted it so please put Alfie Dunmore
    state: {species: song thrush, count: one, site: Victoria Park, day: yesterday, activity: singing, observer: Alfie Dunmore}
    user_actions: [inform_observer]
    selected: [read_back]
  - user: That isn't quite right
    state: {species: song thrush, count: one, site: Victoria Park, day: yesterday, activity: singing, observer: Alfie Dunmore}
    user_actions: [negate]
    selected: [ask_edit]
  - user: It was Sunday, I've lost track of the days
    state: {species: song thrush, count: one, site: Victoria Park, day: Sunday, activity: singing, observer: Alfie Dunmore}
    user_actions: [inform_day]
    selected: [read_back]
  - user: Yes that's it now
    state: {observer: Alfie Dunmore}
    user_actions: [affirm]
    selected: [save]
---
name: a mistake
turns:
  - user: anything good about at the moment?
    state: {}
    user_actions: [ask_recent]
    selected: [recent, request_species]
  - user: nice. i had an osprey at Welby Reservoir
    state: {species: osprey, site: Welby Reservoir}
    user_actions: [inform_species, inform_site]
    selected: [request_count]
  - user: hang on just zooming in on my screen
    state: {species: osprey, site: Welby Reservoir}
    user_actions: []
    selected: [request_count]
  - user: oh how embarrassing, scrap that record, dont submit it
    state: {}
    user_actions: [discard]
    selected: [discarded]
  - user: cheers anyway, laters
    state: {}
    user_actions: [thank, goodbye]
    selected: [goodbye]
---
name: under the eaves
turns:
  - user: Ruth Calloway here. Four house martins building mud nests at Orchard Farm.
    state: {observer: Ruth Calloway, count: Four, species: house martins, activity: nesting, site: Orchard Farm}
    user_actions: [inform_observer, inform_count, inform_species, inform_activity, inform_site]
    selected: [request_day]
  - user: How do I unblock a kitchen sink?
    off_topic: true
    state: {observer: Ruth Calloway, count: Four, species: house martins, activity: nesting, site: Orchard Farm}
    user_actions: []
    selected: [fallback, request_day]
  - user: Oh well. Last Thursday.
    state: {observer: Ruth Calloway, count: Four, species: house martins, activity: nesting, site: Orchard Farm, day: Last Thursday}
    user_actions: [inform_day]
    selected: [read_back]
  - user: I suppose so, but only if egg collectors can't find it. Who gets to see this?
    state: {observer: Ruth Calloway, count: Four, species: house martins, activity: nesting, site: Orchard Farm, day: Last Thursday}
    user_actions: [ask_privacy]
    selected: [privacy, read_back]
  - user: Good. Go ahead and save it.
    state: {observer: Ruth Calloway}
    user_actions: [affirm]
    selected: [save]
  - user: What have the other members turned up this week?
    state: {observer: Ruth Calloway}
    user_actions: [ask_recent]
    selected: [recent, request_species]
  - user: Nothing more from me. Goodbye.
    state: {observer: Ruth Calloway}
    user_actions: [goodbye]
    selected: [goodbye]
