"""Reply templates in Kale and Rastogi's layout, as sentences of a schema."""

import logging
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from anytod.corpora.sgd.layout import RawService
from anytod.corpora.sgd.services import DATA, Service, Templates
from anytod.dialogue import Sentence
from anytod.dialogue.templates import fields_in
from anytod.errors import InputError, errors_at, find, first_few, unknown

_log = logging.getLogger(__name__)

COUNT, INTENT = "result_count", "called_intent"
"""The names of the two result fields that are not slots."""

_FOLDER = "utterance_templates"
_ACTS_ON_SLOTS = ("REQUEST", "CONFIRM", "OFFER", "INFORM")
_PARTS_AFTER_ACT = {
    **dict.fromkeys(_ACTS_ON_SLOTS, (2, 2)),
    **dict.fromkeys(("NOTIFY_SUCCESS", "NOTIFY_FAILURE", "REQ_MORE", "GOODBYE"), (0, 1)),
    "REQUEST": (1, 2),
    "OFFER_INTENT": (1, 1),
    "INFORM_COUNT": (0, 3),
}
"""The fewest and the most."""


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
    paths = {corpus / _FOLDER / f"{one['service_name']}.tsv": one for one in services}
    for path, service in paths.items():
        if path.exists():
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
        if fields := fields_in(text):
            raise InputError(f"{file}:{number}: write @ for the value, in place of {{{fields[0]}}}")
        if text.strip():
            rows.append((key.strip().split("!!"), text.strip()))
    return rows


def _check_keys(rows: Templates, service: RawService) -> None:
    """A misspelt key would otherwise give the plain wording, and no sign of why."""
    slots, intents = ([part["name"] for part in service[kind]] for kind in ("slots", "intents"))
    for key, _ in rows:
        act, *rest = key
        least, most = find("system act", act, _PARTS_AFTER_ACT)
        kind, names = ("slot", slots) if act in _ACTS_ON_SLOTS else ("intent", intents)
        if rest and rest[0] not in names:
            raise unknown(kind, rest[0], names)
        if not least <= len(rest) <= most:
            form = "!!".join((act, f"<{kind}>", "@")[: max(least, 1) + 1])
            raise InputError(f"the key {'!!'.join(key)} should be like {form}")


def warn_of_strays(corpus: Path, services: Iterable[RawService]) -> None:
    """`services` are those of every split, since the splits share the folder."""
    known = {f"{service['service_name']}.tsv" for service in services}
    if strays := sorted({path.name for path in (corpus / _FOLDER).glob("[!.]*")} - known):
        _log.warning(
            "%s: not read, as no service has the name: %s", corpus / _FOLDER, first_few(strays)
        )
