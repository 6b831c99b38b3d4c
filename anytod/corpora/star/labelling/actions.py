"""Labels user actions with the graph's edge that best joins the system actions on either side."""

from collections.abc import Collection

from anytod.corpora.star.events import is_result, likeness, text_of
from anytod.corpora.star.layout import RawEvent, RawTask
from anytod.corpora.star.schemas import OFF_TOPIC

# A user action scores a point for each neighbouring system action that fits the graph, a point
# for a model's vote, and up to 1.5 for likeness to its template. So two fitting neighbours are
# enough, but a single one needs other evidence.
_ENOUGH = 1.7


def find_actions(
    event: RawEvent,
    task: RawTask,
    between: tuple[str | None, str | None],
    changed: Collection[str],
    votes: Collection[str],
) -> list[str]:
    before, after = between

    def evidence(action: str) -> float:
        alike = likeness(task["replies"].get(action, ""), text_of(event))
        follows = task["r_graph"].get(action) == before
        leads = _merge_endings(task["graph"][action]) == _merge_endings(after)
        return follows + leads + (action in votes) + 1.5 * alike

    side = "db_" if is_result(event) else "user_"
    candidates = [action for action in task["graph"] if action.startswith(side)]
    chosen = []
    for slot in changed:
        questions = task["slot_actions"].get(slot, [])
        answers = [a for a in candidates if task["r_graph"].get(a) in questions and _gives_value(a)]
        chosen += sorted(answers, key=evidence)[-1:]
    answered = {task["r_graph"].get(action) for action in chosen}
    others = [action for action in candidates if task["r_graph"].get(action) not in answered]
    if after == "out_of_scope" and not chosen and not is_result(event):
        return [OFF_TOPIC]
    if others and evidence(best := max(others, key=evidence)) >= _ENOUGH:
        chosen.append(best)
    return list(dict.fromkeys(chosen))


def _merge_endings(action: str | None) -> str | None:
    """Treats goodbyes and `anything_else` alike, since wizards use any of them to end."""
    return "ending" if action and ("bye" in action or action == "anything_else") else action


def _gives_value(action: str) -> bool:
    return not {"no", "forgot", "none"} & set(action.split("_"))
