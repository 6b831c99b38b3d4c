"""Kale and Rastogi's reply templates, as sentences of a schema."""

from collections.abc import Iterable
from functools import cache

from anytod.corpora.sgd.services import DATA, Service
from anytod.dialogue import Sentence

COUNT, INTENT = "result_count", "called_intent"
"""The names of the two result fields that are not slots."""


def slot_sentences(service: Service, act: str, slot: str) -> tuple[Sentence, ...]:
    """Lists the wordings of an act on a slot. Plain ones come last, in case no template fits."""
    name = service.slots[slot].name
    field, label = "{" + name + "}", slot.replace("_", " ")
    sentences = []
    for key, text in _templates(service.name):
        if key[:2] != [act, slot]:
            continue
        if key[2:] == ([] if act == "REQUEST" else ["@"]):
            sentences.append(Sentence(text.replace("@", field)))
        elif len(key) == 3 and "@" not in key[2]:
            sentences.append(Sentence(text, when={name: key[2]}))
    plain = f"What is the {label}?" if act == "REQUEST" else f"The {label} is {field}."
    # Silence about a value that is not at hand would hide a wrong selection from BLEU.
    return (*sentences, Sentence(plain), Sentence(f"I do not know the {label}."))


def intent_sentences(service: Service, act: str, intent: str) -> list[Sentence]:
    return [Sentence(text) for key, text in _templates(service.name) if key[:2] == [act, intent]]


def outcome_sentences(services: Iterable[Service], act: str) -> list[Sentence]:
    """Wordings of an act that reports on a call, each for the intent that was called."""
    return [
        Sentence(sentence.text.replace("@", "{" + COUNT + "}"), when={INTENT: intent.name})
        for service in services
        for original, intent in service.intents.items()
        for sentence in intent_sentences(service, act, original)
    ]


@cache
def _templates(service: str) -> list[tuple[list[str], str]]:
    files = {file.name: file for file in (DATA / "utterance_templates").iterdir()}
    if f"{service}.tsv" not in files:
        return []
    rows = (
        line.partition("\t") for line in files[f"{service}.tsv"].read_text("utf-8").splitlines()
    )
    return [(key.split("!!"), text.strip()) for key, _, text in rows if text]
