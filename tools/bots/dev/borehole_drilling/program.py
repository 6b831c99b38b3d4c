"""Routes an enquiry to a survey or a call-out, by what the customer has said so far."""

from anytod import Turn

TOPICS = ("permit", "cost", "dry_hole")
CONTACT = ("nearest_town", "contact_name", "phone")
FORMS = {"log_callout": ("fault", "depth"), "log_survey": ("water_use", "daily_demand")}
PHONE_DIGITS = 10


def policy(turn: Turn) -> list[list[str]]:
    answers = [f"explain_{topic}" for topic in TOPICS if f"ask_{topic}" in turn.user_actions]
    return [[*answers, next_step(turn)]]


def job(turn: Turn) -> str | None:
    for name, slots in FORMS.items():
        if any(slot in turn.state for slot in slots):
            return name
    if "new_borehole" in turn.user_actions or "request_water_use" in turn.system_actions:
        return "log_survey"
    return None


def next_step(turn: Turn) -> str:
    if "goodbye" in turn.user_actions:
        return "goodbye"
    name = job(turn)
    if name is None:
        return "in_hand" if "log" in turn.results else "ask_need"
    if "phone" in turn.state and sum(c.isdigit() for c in turn.state["phone"]) < PHONE_DIGITS:
        turn.reject("phone", "That number is too short. Please include the area code.")
    missing = [slot for slot in (*FORMS[name], *CONTACT) if slot not in turn.state]
    return f"request_{missing[0]}" if missing else name


def log(turn: Turn) -> None:
    turn.clear()
