name: trivia
description: Play a quiz
slots:
  topic:
    description: subject of the quiz
    values: [geography, science]
    ask: Geography or science?
  answer:
    description: the player's answer to the question
    ask: What is your answer?
user_actions:
  ask_hint: user asks for a hint or a clue
  skip: user wants to skip the question
system_actions:
  ask_first:
    description: ask the first question
    call: start
    say: "{question} What is your answer?"
  mark:
    description: mark the answer and go on
    call: mark
    say: "{verdict} {question}"
  give_hint:
    description: give a hint
    say: "A hint: {hint}."
