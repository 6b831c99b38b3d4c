"""STAR's zero-shot folds, and its happy dialogues."""

from collections.abc import Collection

from anytod.corpora.corpus import Record, Subset
from anytod.corpora.star.packaged import domain_of, task_notes
from anytod.errors import InputError

_TASKS = sorted(task_notes())
_DOMAINS = sorted(set(map(domain_of, _TASKS)))

FOLDS = {f"fold{number + 1}": _DOMAINS[number::3] for number in range(3)}


def _holding_out(tasks: Collection[str], happy_only: bool, leaky: bool = False) -> Subset:
    """Makes a subset that tests on every dialogue of `tasks`, and keeps them out of dev.

    With `leaky`, dialogues with a null domain count as seen, as they did for Mehri and Eskenazi.
    """

    def is_seen(record: Record) -> bool:
        return record["task"] not in tasks or (leaky and _has_null_domain(record))

    def keeps(split: str, record: Record) -> bool:
        return (record["happy"] or not happy_only) and is_seen(record) != (split == "test")

    sources = {"train": ("train", "test"), "test": ("train", "dev", "test")}
    return Subset(keeps, is_seen, sources, scored_split="test")


def _has_null_domain(record: Record) -> bool:
    if "null_domain" not in record:
        raise InputError(
            "this prepared STAR does not mark null domains; prepare it in a new folder"
        )
    return bool(record["null_domain"])


def _of_domains(domains: Collection[str]) -> list[str]:
    return [task for task in _TASKS if domain_of(task) in domains]


_BY_DOMAIN = {
    **{name: _of_domains(domains) for name, domains in FOLDS.items()},
    **{f"domain_{domain}": _of_domains([domain]) for domain in _DOMAINS},
}
_HELD_OUT = _BY_DOMAIN | {f"task_{task}": [task] for task in _TASKS}

SUBSETS = {
    **{name: _holding_out(tasks, happy_only=False) for name, tasks in _HELD_OUT.items()},
    "happy": Subset(keeps=lambda split, record: record["happy"]),
    **{f"happy_{name}": _holding_out(tasks, happy_only=True) for name, tasks in _HELD_OUT.items()},
    **{
        f"{prefix}_{name}": _holding_out(tasks, happy_only, leaky=True)
        for prefix, happy_only in (("leaky", False), ("happy_leaky", True))
        for name, tasks in _BY_DOMAIN.items()
    },
}
