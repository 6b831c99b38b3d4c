import itertools
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from anytod.bots.simulated import Simulated
from anytod.data.batching import to_batch
from anytod.data.examples import ExampleMaker
from anytod.data.pipeline import packed_batches, stored_examples
from anytod.data.token_store import TokenStore, write_store
from anytod.errors import InputError
from anytod.formats import FORMATS
from anytod.training.feed import POSITION_FILE, Feed
from tests.tiny_model import example


def store_of(folder, names):
    """Each example's tokens all spell its name."""
    sizes = np.random.default_rng(0).integers(1, 12, (len(names), 2))
    examples = [example([[n] * a], (0, [n] * b)) for n, (a, b) in zip(names, sizes, strict=True)]
    write_store(folder, examples, {})
    return TokenStore(folder)


def names_in(batch):
    starts = (batch["decoder_positions"] == 0) & (batch["decoder_segment_ids"] > 0)
    return batch["decoder_target_tokens"][starts].tolist()


def test_a_packed_row():
    row = [example([(5, 1), (6, 1)], (0, (7, 1)), (1, (8, 1))), example([(9, 1)], (0, (4, 1)))]
    assert {name: rows[0].tolist() for name, rows in to_batch([row], (7, 7)).items()} == {
        "encoder_input_tokens": [5, 1, 6, 1, 9, 1, 0],
        "encoder_blocks": [0, 0, 1, 1, 0, 0, 0],
        "encoder_segment_ids": [1, 1, 1, 1, 2, 2, 0],
        "decoder_input_tokens": [0, 7, 0, 8, 0, 4, 0],
        "decoder_target_tokens": [7, 1, 8, 1, 4, 1, 0],
        "decoder_blocks": [0, 0, 1, 1, 0, 0, 0],
        "decoder_positions": [0, 1, 0, 1, 0, 1, 0],
        "decoder_loss_weights": [1, 1, 1, 1, 1, 1, 0],
        "decoder_segment_ids": [1, 1, 1, 1, 2, 2, 0],
    }


def batches(stores, size, seed=0, own_rows=None, **options):
    rated = [(stored_examples(store, seed), rate) for store, rate in stores]
    return packed_batches(rated, (24, 20), size, seed, own_rows or range(size), **options)


def test_epochs_have_each_example_once_and_rows_are_full(tmp_path):
    names = range(2, 514)
    read = list(itertools.islice(batches([(store_of(tmp_path / "a", names), 1.0)], 8), 104))
    seen = [name for batch in read for name in names_in(batch)]
    counts = Counter(seen)
    assert sorted(counts) == list(names) != seen[:512]
    assert (
        max(counts.values()) - min(counts.values()) <= 2
    )  # Packing reorders across an epoch's end.
    assert np.mean([batch["decoder_loss_weights"].mean() for batch in read]) > 0.85


def test_rates_are_kept_and_a_process_gets_its_own_rows(tmp_path):
    stores = [(store_of(tmp_path / "a", [2] * 9), 3.0), (store_of(tmp_path / "b", [3] * 50), 1.0)]
    read = list(itertools.islice(batches(stores, 4), 64))
    own = next(iter(batches(stores, 4, own_rows=[1, 3])))
    np.testing.assert_equal(own, {name: rows[[1, 3]] for name, rows in read[0].items()})
    counts = Counter(name for batch in read for name in names_in(batch))
    assert counts[2] / counts[3] == pytest.approx(3, rel=0.05)
    assert len(names_in(next(iter(batches(stores, 4, pack=False))))) == 4


def test_a_feed_goes_on_from_any_position_that_it_saved(tmp_path):
    stores = [(store_of(tmp_path / "a", range(2, 90)), 2.0), (store_of(tmp_path / "b", [99]), 1.0)]

    def order(first_batch):
        return batches(stores, 24, seed=first_batch)

    feed = Feed(order, used=7, resumed=None)
    for used in range(7, 15):
        (tmp_path / POSITION_FILE).write_bytes(feed.files[POSITION_FILE])
        np.testing.assert_equal(Feed(order, used, tmp_path).batch, feed.batch)
        feed.advance()
    (tmp_path / POSITION_FILE).write_text('{"first_batch": 0, "iterator": {"next_index": 3}}')
    with pytest.raises(InputError, match="does not fit this mixture"):
        Feed(order, 15, tmp_path)


def test_a_truncated_store_is_reported(tmp_path):
    store_of(tmp_path / "a", [2, 3])
    (tmp_path / "a/targets").write_bytes(b"1234")
    with pytest.raises(InputError, match="damaged cache"):
        TokenStore(tmp_path / "a")


@pytest.fixture
def dialogue():
    return Simulated().dialogues(Simulated().generate("dev").sample(1))[0]


@pytest.mark.parametrize(
    ("name", "lengths"), [("stream", (999, 999)), ("stream", (420, 160)), ("paper", (999, 999))]
)
def test_each_answer_is_trained_on_the_input_that_it_is_asked_with(
    small_vocabulary, dialogue, name, lengths
):
    decode, found = small_vocabulary.decode, []
    for one in ExampleMaker(name, small_vocabulary, *lengths).examples(dialogue):
        assert len(one.inputs) <= lengths[0]
        assert len(one.targets) <= lengths[1]
        for segment in np.split(one.targets, np.flatnonzero(one.targets[:, 2] == 0)[1:]):
            tokens, blocks, _, weights = segment.T
            seen = [one.inputs[one.inputs[:, 1] == n, 0].tolist() for n in range(blocks[0] + 1)]
            texts = [decode(tokens[weights == weight].tolist()) for weight in (0, 1)]
            found.append((tuple(map(decode, seen)), *texts))
    gold = FORMATS[name](small_vocabulary.count, lengths[0]).gold(dialogue)
    assert found == [(question.blocks, question.prefix, answer) for question, answer in gold]


def test_what_cannot_fit_is_counted(small_vocabulary, dialogue):
    maker = ExampleMaker("stream", small_vocabulary, 20, 999, selection_share=0)
    turns = len(dialogue.exchanges)
    assert list(maker.examples(dialogue)) == []
    assert maker.counts == {"questions": turns, "truncated": turns - 1, "too_long": turns}


def test_tracking_can_be_left_out(small_vocabulary, dialogue):
    def targets(dialogue, **shares):
        maker = ExampleMaker("stream", small_vocabulary, 9999, 9999, **shares)
        return [one.targets[:, 0].tolist() for one in maker.examples(dialogue)]

    selections = targets(replace(dialogue, tracked=False))
    assert targets(dialogue, tracking_share=0) == selections != targets(dialogue)


@pytest.mark.parametrize(("share", "kept"), [(1, [0, 1, 2]), (0, [0, 2])])
def test_turns_that_override_the_program_can_be_left_out(small_vocabulary, dialogue, share, kept):
    exchanges = dialogue.exchanges[:3]
    wrong = dialogue.schema.system_action.keys() - exchanges[1].system_actions
    advice = [exchanges[0].system_actions, sorted(wrong)[:1], ()]
    advised = replace(
        dialogue,
        exchanges=exchanges,
        keys=dialogue.keys[:3],
        tracked=False,
        program=lambda turn: advice[len(turn.history)],
    )
    maker = ExampleMaker("stream", small_vocabulary, 9999, 9999, override_share=share)
    (only,) = maker.examples(advised)
    assert sorted(set(only.targets[:, 1] - 1)) == kept
