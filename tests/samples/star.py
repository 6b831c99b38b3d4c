"""Invented dialogues in plain STAR's layout."""

from tests.samples import write_files


def user(text):
    return {"Agent": "User", "Action": "utter", "Text": text}


def picked(action, text="..."):
    return {"Agent": "Wizard", "Action": "pick_suggestion", "ActionLabel": action, "Text": text}


def query(**constraints):
    listed = [{slot: f'"{value}"'} for slot, value in constraints.items()]
    return {"Agent": "Wizard", "Action": "query", "Constraints": listed}


def result(**item):
    return {"Agent": "KnowledgeBase", "Action": "return_item", "Item": item}


def api(inputs, outputs, required):
    def fields(names):
        return [{"Name": name, "ReadableName": name} for name in names]

    return {"input": fields(inputs), "output": fields(outputs), "required": required}


WEATHER = [
    {"Agent": "UserGuide", "Action": "instruct", "Text": "A secret instruction"},
    user("Hi"),
    picked("hello"),
    user("What will the weather be on Friday?"),
    picked("weather_ask_location", "Where?"),
    user("Why do you ask?"),
    {"Agent": "Wizard", "Action": "utter", "Text": "To look it up."},
    user("Oslo, then"),
    query(Day="Friday", City="Oslo"),
    result(APIName="weather", Weather="Snowing"),
    picked("weather_inform_forecast", "Snow."),
    user("Thanks"),
]
TRIVIA = [
    user("Let's play trivia, from question 7"),
    query(QuestionNum="7"),
    result(Question="Which bird is on the flag?", Answer="Kiwi"),
    picked("trivia_ask_question"),
    user("a kiwi?"),
    picked("trivia_inform_answer_correct_ask_next"),
]
APIS = {
    "weather": api(["City", "Day"], ["Weather"], ["Day"]),
    "trivia": api(["QuestionNum"], ["Question", "Answer"], ["QuestionNum"]),
    "trip_directions": api(["TravelMode"], ["DrivingInstructions"], ["TravelMode"]),
    "bank_balance": api(
        ["FullName", "AccountNumber", "PIN", "DateOfBirth", "SecurityAnswer1", "SecurityAnswer2"],
        ["BankBalance"],
        [],
    ),
}


def dialogue(number, task, events, multi_task=False):
    capabilities = [{"Task": task, "Domain": None}]
    scenario = {"Happy": True, "MultiTask": multi_task, "WizardCapabilities": capabilities}
    return {"DialogueID": number, "Scenario": scenario, "Events": events}


def write_star(folder):
    """Each split has a weather and a trivia dialogue."""
    dialogues = [dialogue(3, "weather", WEATHER, multi_task=True)]
    for first in (1, 3600, 4000):
        dialogues += [dialogue(first, "weather", WEATHER), dialogue(first + 1, "trivia", TRIVIA)]
    return write_files(
        folder,
        {f"dialogues/{one['DialogueID']}.json": one for one in dialogues}
        | {f"tasks/{name}/{name}.json": {"task": name} for name in APIS}
        | {f"apis/apis/{name}.json": content for name, content in APIS.items()},
    )
