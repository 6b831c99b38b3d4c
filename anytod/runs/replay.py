"""Runs the agent over a corpus, and scores it."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from anytod import __version__
from anytod.agent import Agent, Conversation, Model
from anytod.corpora import Split
from anytod.dialogue import Dialogue, Exchange, Outcome
from anytod.engine.checkpoints import Checkpoint, Description
from anytod.errors import InputError
from anytod.metrics import Scores, score
from anytod.models.decoding import Decoding
from anytod.runs.progress import progress_bar

_log = logging.getLogger(__name__)

# Enough to sort into batches of like lengths, few enough for their encodings to stay cached.
_DIALOGUES_AT_ONCE = 64


@dataclass(frozen=True)
class Selection:
    """The dialogues to replay, and where they came from."""

    data: str
    split: Split
    """The whole split, of which `dialogues` may be a sample."""
    dialogues: Sequence[Dialogue]


@dataclass(frozen=True)
class Replay:
    selection: Selection
    outcomes: Sequence[Sequence[Outcome]]
    format: str

    @classmethod
    def run(cls, model: Model, selection: Selection) -> "Replay":
        dialogues, outcomes = selection.dialogues, []
        with progress_bar() as progress:
            bar = progress.add_task("Evaluating", total=len(dialogues), note="dialogues")
            for start in range(0, len(dialogues), _DIALOGUES_AT_ONCE):
                chunk = dialogues[start : start + _DIALOGUES_AT_ONCE]
                outcomes += Agent(model).respond(list(map(Conversation.replay, chunk)))
                progress.advance(bar, len(chunk))
                if progress.disable and len(outcomes) < len(dialogues):
                    _log.info("Evaluated %d of %d dialogues", len(outcomes), len(dialogues))
        return cls(selection, outcomes, model.format.name)

    def scores(self, model: str) -> Scores:
        """`model` names the model and its options in the signature."""
        selection = self.selection
        signature = {
            "data": selection.data,
            "split": selection.split.name,
            "corpus": selection.split.extent,
            "dialogues": f"{len(selection.dialogues)}/{len(selection.split.records)}",
            "model": model,
            "format": self.format,
            "selection": "soft",
            "earlier_state_and_user_actions": "predicted",
            "earlier_system_actions": "known",
            "anytod": __version__,
        }
        text = "|".join(f"{name}:{value}" for name, value in signature.items())
        return score(selection.dialogues, self.outcomes) | {"signature": text}

    def write_predictions(self, path: Path) -> None:
        """One JSON object a turn."""
        with path.open("w", encoding="utf-8") as file:
            for dialogue, outcomes in zip(self.selection.dialogues, self.outcomes, strict=True):
                for turn, (gold, outcome) in enumerate(
                    zip(dialogue.exchanges, outcomes, strict=True)
                ):
                    line = {
                        "dialogue": dialogue.id,
                        "turn": turn,
                        "utterance": gold.utterance,
                        **_labels(outcome.exchange),
                        "recommended": outcome.recommended,
                        "readable": outcome.tracking_read and outcome.selection_read,
                        "gold": _labels(gold),
                    }
                    file.write(json.dumps(line, ensure_ascii=False) + "\n")

    def transcript(self) -> str:
        """The first dialogue, turn by turn."""
        turns = []
        for outcome in self.outcomes[0]:
            exchange = outcome.exchange
            rows = {
                "user": exchange.utterance,
                "  state": "; ".join(f"{slot} = {value}" for slot, value in exchange.state.items()),
                "  user actions": ", ".join(exchange.user_actions),
                "  recommended": ", ".join(outcome.recommended),
                "  selected": ", ".join(exchange.system_actions),
                "reply": exchange.reply,
            }
            turns.append("".join(f"{name + ':':<16}{text or '-'}\n" for name, text in rows.items()))
        return "\n".join(turns)


def find_checkpoint(path: Path, form: str | None) -> Checkpoint:
    """The checkpoint at or in `path`, which must be in the format `form` if one is given."""
    if not (checkpoint := Checkpoint.find(path)):
        raise InputError(
            f"{path}: {'holds no AnyTOD checkpoint' if path.exists() else 'no such folder'}"
        )
    if form and (trained_on := checkpoint.description().format) != form:
        raise InputError(f"{checkpoint.path} was trained on the {trained_on} format, not {form}")
    return checkpoint


def model_signature(step: int, description: Description, decoding: Decoding) -> str:
    network = description.network
    size = f"{network.emb_dim}x{network.num_encoder_layers}"
    adapter = f"+lora{network.lora_rank}" if network.lora_rank else ""
    constrained = "yes" if decoding.constrained else "no"
    return (
        f"t5-{size}{adapter}@{step}|input_limit:{description.input_length}"
        f"|beams:{decoding.beams}|constrained:{constrained}"
    )


def _labels(exchange: Exchange) -> dict[str, object]:
    return {
        "state": exchange.state,
        "user_actions": exchange.user_actions,
        "selected": exchange.system_actions,
        "reply": exchange.reply,
    }
