name: plays a round
turns:
  - user: let's play
    state: {}
    selected: [request_topic]
  - user: geography
    state: {topic: geography}
    selected: [request_answer]
  - user: Lima
    heard: {answer: Lima}
    reply: Right! Which river flows through Cairo?
  - user: can I have a hint?
    user_actions: [ask_hint]
    reply: "A hint: it is the longest in Africa. Which river flows through Cairo?"
  - user: my answer is Congo
    heard: {answer: Congo}
    reply: It is Nile. Which country is Oslo in?
  - user: skip this one
    user_actions: [skip]
    state: {}
    reply: It is Norway. You scored 1. Geography or science?
  - user: goodbye
    user_actions: [goodbye]
    selected: [goodbye]
---
name: starts with the topic
turns:
  - user: quiz me on science
    state: {topic: science}
    selected: [request_answer]
  - user: the answer is Mercury
    heard: {answer: Mercury}
    selected: [mark, request_answer]
