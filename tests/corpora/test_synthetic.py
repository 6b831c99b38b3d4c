import re

from anytod.agent import Agent
from anytod.agent.replay import replay
from anytod.corpora import Synthetic
from anytod.corpora.synthetic.library import tasks
from anytod.dialogue import DONTCARE, annotation_errors, inform
from anytod.evaluation.metrics import score
from anytod.formats import FORMATS, TextTracker
from anytod.models.t5.oracle import Oracle


def dialogues(count):
    return Synthetic().dialogues(Synthetic().generate("train").sample(count))


def test_a_free_value_is_a_span_of_what_was_typed():
    sample, checked = dialogues(600), 0
    assert annotation_errors(sample) == {}
    for dialogue in sample:
        free = [slot.name for slot in dialogue.schema.slots if not slot.values]
        for exchange in dialogue.exchanges:
            assert not re.search(r"[{}]", exchange.utterance + exchange.reply)
            for slot in free:
                if inform(slot) in exchange.user_actions and exchange.state[slot] != DONTCARE:
                    assert exchange.state[slot] in exchange.utterance
                    checked += 1
    assert checked > 1000


def test_the_format_can_express_the_labels(t5_vocabulary):
    sample, form = dialogues(40), FORMATS["stream"].with_default_limit(t5_vocabulary.count)
    agent = Agent.around(TextTracker(Oracle(form, t5_vocabulary, sample)))
    scores = score(sample, replay(agent, sample))
    assert min(scores["jga"], scores["user_f1"], scores["system_f1"]) >= 99


def test_no_task_is_in_a_zero_shot_field():
    held_out = {"train", "taxi", "hotel", "restaurant", "attraction", "alarm", "bank", "library"}
    assert not held_out & {word for name in tasks() for word in name.split("_")}
