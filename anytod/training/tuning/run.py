"""Tunes, measures before and after, and keeps the better model."""

import itertools
import logging
import math
import random
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import jax

from anytod import compilation_cache
from anytod.agent import Context
from anytod.bots.bot import tracker_for
from anytod.bots.folder import Definition
from anytod.errors import InputError
from anytod.formats import TextTracker
from anytod.models.loading import load_tracker, tunable_for_bots
from anytod.models.tunable import Lesson, Tunable
from anytod.progress import console, progress_bar
from anytod.settings import Optimizer, Partitioning, Step
from anytod.training.trainer import Trainer
from anytod.training.tuning import lessons
from anytod.training.tuning.turns import LabelledTurn, labelled_turns, split

FEWEST_TURNS = 5

_STEPS_A_TURN, _FEWEST_STEPS, _MOST_STEPS = 4, 40, 600
_ROWS_A_STEP, _LEARNING_RATE = 2, 2e-4
_GENERAL_TURNS = 60
_GENERAL_TURNS_TO_SPARE = 4
"""Any change of the weights flips a few close calls, so only a larger loss counts as forgetting."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Score:
    mistakes: int
    """How many slots and actions of the bot's held-out turns were misheard."""
    sureness: float
    """The mean probability of the right answer to those turns' questions. It breaks a tie."""
    general: int
    """How many turns of other bots were tracked as labelled."""


@dataclass(frozen=True)
class Outcome:
    learnt_turns: int
    held_out_turns: int
    general_turns: int
    steps: int
    before: Score
    after: Score

    @property
    def is_better(self) -> bool:
        before, after = self.before, self.after
        has_forgotten = after.general < before.general - _GENERAL_TURNS_TO_SPARE
        return (-after.mistakes, after.sureness) > (
            -before.mistakes,
            before.sureness,
        ) and not has_forgotten


def tune(bot: Definition, steps: int | None = None) -> Outcome:
    """Starts from the shipped model. The result replaces the bot's model only if it is better."""
    turns = labelled_turns(bot)
    if (count := len({turn.message.text.casefold() for turn in turns})) < FEWEST_TURNS:
        raise InputError(
            f"{bot.folder}: has {count} messages to learn from, and needs {FEWEST_TURNS}; "
            "add examples to bot.yaml, or /save conversations in anytod chat"
        )
    learnt, held_out = split(turns)
    steps = steps or min(max(_STEPS_A_TURN * len(learnt), _FEWEST_STEPS), _MOST_STEPS)
    # The scratch folder comes first, to show at once whether the bot's folder can be written.
    with tempfile.TemporaryDirectory(prefix=".tuning-", dir=bot.folder) as scratch:
        _log.info("Learning from %d turns, and holding out %d", len(learnt), len(held_out))
        before = _score(bot, None, held_out)
        candidate = Path(scratch) / bot.tuned_adapter.name
        model = tunable_for_bots()
        _train(model, _rows(bot, model, learnt), steps, candidate)
        after = _score(bot, str(candidate), held_out)
        outcome = Outcome(len(learnt), len(held_out), _GENERAL_TURNS, steps, before, after)
        if outcome.is_better:
            candidate.replace(bot.tuned_adapter)
    return outcome


def _rows(bot: Definition, model: Tunable, turns: Sequence[LabelledTurn]) -> Iterator[list[Lesson]]:
    _log.info("Finding the questions that the shipped model gets wrong")
    shipped = load_tracker("shipped")
    assert isinstance(shipped, TextTracker)
    return lessons.rows(bot, turns, model, shipped.model)


def _train(model: Tunable, rows: Iterator[list[Lesson]], steps: int, path: Path) -> None:
    _log.info("Preparing to train, which takes a minute or two")
    compilation_cache.enable()
    optimizer = Optimizer(
        name="muon",
        learning_rate=_LEARNING_RATE,
        warmup_steps=5,
        decay_steps=steps,
        max_gradient_norm=1.0,
        lora_up_speed=4.0,
    )
    settings = Step(loss_normalizing_factor=25, bfloat16_products=True)
    trainer = Trainer(
        model.network, optimizer, settings, Partitioning(), seed=0, devices=jax.devices()[:1]
    )
    state, losses, started = trainer.new_state(model.params()), list[float](), time.monotonic()
    with progress_bar() as bar:
        task = bar.add_task("Training", total=steps, note="")
        for step in range(1, steps + 1):
            batch = model.batch(list(itertools.islice(rows, _ROWS_A_STEP)))
            state, loss = trainer.step(state, batch)
            losses.append(float(loss) / batch["decoder_loss_weights"].sum())
            if not math.isfinite(losses[-1]):
                raise InputError(f"the loss is {losses[-1]} at step {step}; the bot is unchanged")
            note = f"loss {statistics.fmean(losses[-10:]):.2f}"
            bar.update(task, advance=1, note=note)
            if not console.is_terminal and (step % 10 == 0 or step == steps):
                _log.info("step %d/%d  %s  %.0f s", step, steps, note, time.monotonic() - started)
    model.save(path, state["params"], steps)


def _score(bot: Definition, model: str | None, held_out: Sequence[LabelledTurn]) -> Score:
    tracker = tracker_for(bot, model)
    assert isinstance(tracker, TextTracker)
    _log.info("Scoring the %s model", "tuned" if model else "present")
    dialogues = itertools.islice(lessons.general_dialogues("dev", random.Random(0)), _GENERAL_TURNS)
    general = [Context.of_turn(dialogue, 0) for dialogue in dialogues]
    return Score(
        sum(turn.mistakes(bot, tracker) for turn in held_out),
        round(
            statistics.fmean(
                lessons.chances(tracker.model, lessons.own_lessons(bot, held_out)) or [0]
            ),
            3,
        ),
        sum(
            tracked.state == gold.exchanges[-1].state
            and set(tracked.user_actions) == set(gold.exchanges[-1].user_actions)
            for gold, tracked in zip(general, tracker.track(general), strict=True)
        ),
    )
