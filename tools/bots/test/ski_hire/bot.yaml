name: ski_hire
description: Hire skis or a snowboard at the resort shop
slots:
  gear:
    description: equipment to hire
    values: [skis, snowboard]
    ask: Skis or a snowboard?
  level:
    description: how experienced the customer is
    values: [beginner, intermediate, expert]
    ask: Would you call yourself a beginner, intermediate or expert?
  boot_size:
    description: shoe size for the boots
    ask: What's your shoe size?
  days:
    description: number of days of hire
    values: ["1", "2", "3", "4", "5", "6", "7"]
    ask: For how many days?
  helmet:
    description: whether to add a helmet
    values: ["yes", "no"]
    ask: Would you like a helmet too?
user_actions:
  ask_hours: user asks when the shop opens or closes
  ask_damage: user asks what happens if the equipment is damaged or lost
  ask_lessons: user asks about lessons or instructors
system_actions:
  tell_hours:
    description: give the opening hours
    say: We're open every day from 7:30 to 19:00.
  tell_damage:
    description: explain the damage cover
    say: Damage and loss are covered, apart from the first €50.
  tell_lessons:
    description: point to the ski school
    say: The ski school next door runs lessons every morning.
  confirm_hire:
    description: give the total and ask whether to reserve
    call: price
    say: That comes to €{total}, boots included. Shall I reserve it?
  reserve:
    description: reserve the equipment
    call: reserve
    say: Reserved. It will be waiting on rack {rack}.
  start_over:
    description: drop the declined hire
    say: All right, I've dropped that. Tell me if you'd like something else.
  enjoy:
    description: close after a reservation
    say: Everything's ready for you. Enjoy the snow!
