"""STAR's zero-shot folds, and its happy dialogues."""

from collections.abc import Collection

from anytod.corpora.corpus import Record, Subset
from anytod.corpora.star.packaged import domain_of, task_notes

_TASKS = sorted(task_notes())
_DOMAINS = sorted(set(map(domain_of, _TASKS)))

FOLDS = {f"fold{number + 1}": _DOMAINS[number::3] for number in range(3)}


def _holding_out(tasks: Collection[str], happy_only: bool) -> Subset:
    """Tests on every dialogue of the held-out tasks. Dev has none of them."""

    def is_seen(record: Record) -> bool:
        return record["task"] not in tasks

    def keeps(split: str, record: Record) -> bool:
        return (record["happy"] or not happy_only) and is_seen(record) != (split == "test")

    return Subset(keeps, is_seen, {"train": ("train", "test"), "test": ("train", "dev", "test")})


def _of_domains(domains: Collection[str]) -> list[str]:
    return [task for task in _TASKS if domain_of(task) in domains]


_HELD_OUT = {
    **{name: _of_domains(domains) for name, domains in FOLDS.items()},
    **{f"domain_{domain}": _of_domains([domain]) for domain in _DOMAINS},
    **{f"task_{task}": [task] for task in _TASKS},
}

SUBSETS = {
    **{name: _holding_out(tasks, happy_only=False) for name, tasks in _HELD_OUT.items()},
    "happy": Subset(keeps=lambda split, record: record["happy"]),
    **{f"happy_{name}": _holding_out(tasks, happy_only=True) for name, tasks in _HELD_OUT.items()},
}
