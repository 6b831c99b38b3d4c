"""Reply templates in Kale and Rastogi's layout, as sentences of a schema."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from anytod.corpora.sgd.layout import RawService
from anytod.corpora.sgd.services import DATA, Service, Templates
from anytod.dialogue import Sentence
from anytod.errors import InputError, errors_at, unknown

COUNT, INTENT = "result_count", "called_intent"
"""The names of the two result fields that are not slots."""

_FOLDER = "utterance_templates"
_ACTS_ON_SLOTS = ("REQUEST", "CONFIRM", "OFFER", "INFORM")
_ACTS_ON_INTENTS = (
    *("OFFER_INTENT", "INFORM_COUNT", "NOTIFY_SUCCESS", "NOTIFY_FAILURE", "REQ_MORE", "GOODBYE"),
)


def slot_sentences(service: Service, act: str, slot: str) -> tuple[Sentence, ...]:
    """Lists the wordings of an act on a slot. Plain ones come last, in case no template fits."""
    name = service.slots[slot].name
    field, label = "{" + name + "}", slot.replace("_", " ")
    sentences = []
    for key, text in service.templates:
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
    return [Sentence(text) for key, text in service.templates if key[:2] == [act, intent]]


def outcome_sentences(services: Sequence[Service], act: str) -> list[Sentence]:
    """Wordings of an act that reports on a call, for the intent that was called or for any."""
    texts = [
        (sentence.text, {INTENT: intent.name})
        for service in services
        for original, intent in service.intents.items()
        for sentence in intent_sentences(service, act, original)
    ]
    texts += [(text, {}) for service in services for key, text in service.templates if key == [act]]
    return [Sentence(text.replace("@", "{" + COUNT + "}"), when) for text, when in texts]


@cache
def packaged(service: str) -> Templates:
    files = {file.name: file for file in (DATA / _FOLDER).iterdir()}
    file = files.get(f"{service}.tsv")
    return _parsed(file.read_text("utf-8"), file.name) if file else []


def read_folder(corpus: Path, services: Iterable[RawService]) -> dict[str, Templates]:
    """Reads a corpus's own templates. A service without a file gets plain wordings."""
    templates = {}
    for service in services:
        if (path := corpus / _FOLDER / f"{service['service_name']}.tsv").exists():
            try:
                rows = _parsed(path.read_text("utf-8-sig"), str(path))
            except UnicodeError as error:
                raise InputError(f"{path}: save it as UTF-8: {error}") from error
            with errors_at(str(path)):
                _check_keys(rows, service)
            templates[service["service_name"]] = rows
    return templates


def _parsed(content: str, file: str) -> Templates:
    rows = []
    for number, line in enumerate(content.splitlines(), 1):
        key, tab, text = line.partition("\t")
        if line.strip() and not tab:
            raise InputError(f"{file}:{number}: put a tab between the key and the text")
        if text.strip():
            rows.append((key.strip().split("!!"), text.strip()))
    return rows


def _check_keys(rows: Templates, service: RawService) -> None:
    """A misspelt key would otherwise give the plain wording, and no sign of why."""
    slots, intents = ([part["name"] for part in service[kind]] for kind in ("slots", "intents"))
    for (act, *rest), _ in rows:
        if act not in (*_ACTS_ON_SLOTS, *_ACTS_ON_INTENTS):
            raise unknown("system act", act, (*_ACTS_ON_SLOTS, *_ACTS_ON_INTENTS))
        kind, names = ("slot", slots) if act in _ACTS_ON_SLOTS else ("intent", intents)
        if rest and rest[0] not in names:
            raise unknown(kind, rest[0], names)
