import pytest

from anytod.bots.simulated import Simulated
from anytod.catalogue import known_tasks, mixture_named
from anytod.data.ablations import Ablation
from anytod.dialogue import recommend


def advice_and_gold(ablation):
    split = Simulated().generate("dev").sample(10)
    for one in map(known_tasks()["simulated_stream"].converter(split, ablation), split.records):
        for number, exchange in enumerate(one.exchanges):
            advice = recommend(one.program, one.schema, one.exchanges[: number + 1])
            yield set(advice), set(exchange.system_actions)


@pytest.mark.parametrize(("name", "in_training"), [("norec", False), ("zero_rec", True)])
def test_no_recommendations(name, in_training):
    ablation = Ablation(**{name: True})
    assert not any(advice for advice, _ in advice_and_gold(ablation))
    assert any(advice for advice, _ in advice_and_gold(ablation.in_training())) == in_training


def test_bad_recommendations_are_one_to_three_wrong_actions_and_repeat():
    turns = list(advice_and_gold(Ablation(bad_rec=True)))
    assert {len(advice) for advice, _ in turns} == {1, 2, 3}
    assert not any(advice & gold for advice, gold in turns)
    assert turns == list(advice_and_gold(Ablation(bad_rec=True)))


def test_sgd_joins_training_in_the_same_format():
    mixture = mixture_named("star_fold1_paper", Ablation(sgd=True, prog=True))
    assert [(task.name, rate) for task, rate in mixture.rated] == [
        ("star_fold1_paper", 1),
        ("sgd_paper", 1),
    ]
