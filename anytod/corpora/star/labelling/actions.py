"""User actions from the graph: the edge that best joins the system actions on either side."""

from collections.abc import Collection

from anytod.corpora.star.events import is_result, likeness, text_of
from anytod.corpora.star.layout import RawEvent, RawTask
from anytod.corpora.star.schemas import OFF_TOPIC

# Each neighbour that fits gives a point, as does a model's vote, and likeness to the action's
# template up to one and a half. So both neighbours are enough, and one needs support.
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
    found = []
    for slot in changed:
        questions = task["slot_actions"].get(slot, [])
        answers = [a for a in candidates if task["r_graph"].get(a) in questions and _gives_value(a)]
        found += sorted(answers, key=evidence)[-1:]
    answered = {task["r_graph"].get(action) for action in found}
    others = [action for action in candidates if task["r_graph"].get(action) not in answered]
    if after == "out_of_scope" and not found and not is_result(event):
        return [OFF_TOPIC]
    if others and evidence(best := max(others, key=evidence)) >= _ENOUGH:
        found.append(best)
    return list(dict.fromkeys(found))


def _merge_endings(action: str | None) -> str | None:
    """Wizards end a dialogue with any of these, whichever the graph has."""
    return "ending" if action and ("bye" in action or action == "anything_else") else action


def _gives_value(action: str) -> bool:
    return not {"no", "forgot", "none"} & set(action.split("_"))
