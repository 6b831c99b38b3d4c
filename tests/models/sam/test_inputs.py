import json
from dataclasses import replace

import numpy as np
import pytest

from anytod.corpora import CORPORA
from anytod.corpora.star.graphs import Node
from anytod.dialogue import Exchange
from anytod.errors import InputError
from anytod.models.sam.config import SamConfig
from anytod.models.sam.examples import SamExamples
from anytod.models.sam.inputs import SamInputs
from anytod.models.sam.vocabulary import SamVocabulary, learnt_pieces
from anytod.models.sam.walks import StarWalks

STAR = CORPORA["star"]
VOCABULARY = SamVocabulary(learnt_pieces(["user system query where to oslo hi snow sep"], 200), ())
WALKS = StarWalks().dialogues(StarWalks().generate("dev"))


def inputs(lengths=(16, 16), **switches):
    return SamInputs(SamConfig(row_turns=6, **switches), VOCABULARY, lengths)


def spelt(tokens):
    return " ".join(VOCABULARY.pieces[token] for token in tokens if token)


def test_a_context_is_the_end_of_what_was_said_before_the_answer():
    exchanges = [
        Exchange("Hi", reply="Where to"),
        Exchange("Oslo", system_actions=("query",)),
        Exchange("snow", system_actions=("secret",), reply="secret"),
    ]
    assert [(spelt(one.tokens), one.truncated) for one in inputs((14, 4)).windows(exchanges)] == [
        ("[CLS] user : hi [SEP]", False),
        ("[CLS] user : hi [SEP] system : where to [SEP] user : oslo [SEP]", False),
        ("[CLS] [SEP] user : oslo [SEP] system : query [SEP] user : snow [SEP]", True),
    ]


def test_a_typed_separator_stays_text():
    (context,) = inputs().windows([Exchange("[SEP]")])
    assert spelt(context.tokens) == "[CLS] user : [ sep ] [SEP]"


@pytest.mark.parametrize(
    ("reading", "length", "expected"),
    [
        ("with_previous", 16, "[CLS] system : where to [SEP] user : oslo [SEP]"),
        ("with_previous", 7, "[CLS] to [SEP] user : oslo [SEP]"),
        ("alone", 16, "[CLS] user : oslo [SEP]"),
    ],
)
def test_a_nodes_text(reading, length, expected):
    (tokens,) = inputs((4, length), node_text=reading).nodes((Node("n", "Oslo", "a", "Where to"),))
    assert spelt(tokens) == expected


def rows(count, **switches):
    batch = SamExamples(WALKS, inputs((64, 64), **switches)).batch(0, seed=0, rows=range(count))
    return [{name: rows[n] for name, rows in batch.items()} for n in range(count)]


def tasks_with_all(row):
    """The tasks whose graph has every node of the row."""
    nodes = {tuple(node) for node in row["node_tokens"] if node.any()}
    graphs = {one.schema.name: inputs((64, 64)).nodes(one.graphs("user")) for one in WALKS}
    return [task for task, graph in graphs.items() if nodes <= set(map(tuple, graph))]


@pytest.mark.parametrize("same_task", [True, False])
def test_negatives_come_from_one_task_or_from_all(same_task):
    for row in rows(5, same_task_negatives=same_task):
        assert bool(tasks_with_all(row)) == same_task
        np.testing.assert_array_equal(row["right_nodes"].any(axis=1), row["weights"])


def test_the_users_node_is_a_right_one_and_ends_the_context():
    for row in rows(5):
        for context, user, right in zip(
            row["context_tokens"], row["user_nodes"], row["right_nodes"], strict=True
        ):
            (node,) = np.flatnonzero(user)
            assert right[node]
            own_text = spelt(row["node_tokens"][node]).rpartition("user :")[2]
            assert spelt(context).endswith(own_text) or context.all()


def test_a_process_gets_its_own_rows_of_any_batch():
    examples = SamExamples(WALKS, inputs())
    third = examples.batch(2, seed=1, rows=range(4))
    own = examples.batch(2, seed=1, rows=[2, 3])
    np.testing.assert_equal(own, {name: rows[2:] for name, rows in third.items()})


@pytest.mark.parametrize("classifier", [False, True])
def test_only_a_classifier_learns_an_action_outside_the_graph(classifier):
    first, *others = WALKS[0].exchanges
    odd = replace(WALKS[0], exchanges=(replace(first, system_actions=("custom",)), *others))
    examples = SamExamples([odd], inputs(classifier=classifier))
    assert (len(examples), examples.outside_graph) == (len(others) + classifier, not classifier)


def weather_graph(folder, graph):
    replies = {"hello": "Hello!", "weather_ask_day": "Which {day:s}?", "query": "Query"}
    task = {"replies": replies, "graph": graph}
    (folder / "tasks/weather/weather.json").write_text(json.dumps(task))
    return STAR.dialogues(STAR.read(folder, "dev"))[0].graphs("system")


def test_the_system_only_graph_is_the_folders_own(star_folder):
    assert weather_graph(star_folder, {"hello": "weather_ask_day", "weather_ask_day": "query"}) == (
        Node("hello", "Hello!", "weather_ask_day"),
        Node("weather_ask_day", "Which [day]?", "query"),
    )


def test_a_dangling_edge_is_refused_by_name(star_folder):
    with pytest.raises(InputError, match=r"weather: the edge from 'hello' .* node 'ask_city'"):
        weather_graph(star_folder, {"hello": "ask_city"})


def test_result_nodes_are_worded_like_results():
    graphs = (one.graphs("user") for one in WALKS)
    texts = {node.text for graph in graphs for node in graph if node.name.startswith("db_")}
    assert {"query result: nothing found", "query result: Message: Ride booked."} <= texts
    assert [text for text in texts if "APIName" in text or "RESULT" in text] == []


def test_the_leak_trains_on_held_out_dialogues_with_a_null_domain(corpus_folder):
    stored = {name: STAR.read(corpus_folder("star"), name) for name in STAR.splits}
    assert sum(one["null_domain"] for part in stored.values() for one in part.records) == 145

    def ids(subset, split):
        return {one["id"] for one in STAR.subset(subset).split(split, stored.get).records}

    # The AnyTOD paper names this dialogue.
    (domain,) = (r["task"].split("_")[0] for r in stored["train"].records if r["id"] == "102")
    assert "102" in ids(f"domain_{domain}", "test") - ids(f"domain_{domain}", "train")
    assert "102" in ids(f"leaky_domain_{domain}", "train") - ids(f"leaky_domain_{domain}", "test")
