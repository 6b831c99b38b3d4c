name: trivia
description: Play a quiz
slots:
  topic:
    description: subject of the quiz
    values: [geography, science]
    buttons: true
    ask: Geography or science?
  answer:
    description: the player's answer to the question
    ask: "{question}"
user_actions:
  ask_hint: user asks for a hint or a clue
  skip: user wants to skip the question
system_actions:
  request_answer:  # Built in. Its call finds the question to ask.
    call: next_question
  mark:
    description: mark the answer
    call: mark
    say: "{verdict}"
  give_hint:
    description: give a hint
    say: "A hint: {hint}."
  finish:
    description: give the score
    call: finish
    say: You scored {score}.
