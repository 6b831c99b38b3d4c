"""One invented dialogue in the layouts of MultiWOZ 2.1 and 2.2."""

from tests.samples import write_files

NAMES = {"train": "SNG9001.json", "dev": "SNG9002.json", "test": "SNG9003.json"}
HOTELS = [
    {"id": "0", "name": "heron inn", "area": "north", "phone": "111"},
    {"id": "1", "name": "otter lodge", "area": "south", "phone": "222"},
]
GOAL = {"hotel": {"info": {"area": "north"}, "reqt": ["phone"]}, "taxi": {}, "message": ["Go"]}
# Text, act, slot and value. Users and the system take turns.
TURNS = [
    ("A hotel in the north please", "Hotel-Inform", "area", "north"),
    ("Try the Heron Inn .", "Hotel-Recommend", "name", "Heron Inn"),
    ("What is its number ?", "Hotel-Request", "phone", "?"),
    ("It is 111 .", "Hotel-Inform", "phone", "111"),
]
SERVICE = {
    "service_name": "hotel",
    "slots": [
        {
            "name": f"hotel-{name}",
            "description": f"{name} of the hotel",
            "is_categorical": bool(values),
            "possible_values": values,
        }
        for name, values in {"area": ["north", "south"], "name": [], "phone": []}.items()
    ],
    "intents": [
        {
            "name": "find_hotel",
            "description": "find a hotel",
            "optional_slots": {"hotel-area": "dontcare", "hotel-name": "dontcare"},
        }
    ],
}


def acts(text, act, slot, value, by_words):
    start = text.find(value)
    end = start + len(value)
    if by_words:
        slot, start, end = slot.title(), len(text[:start].split()), len(text[:end].split()) - 1
    return {"dialog_act": {act: [[slot, value]]}, "span_info": [[act, slot, value, start, end]]}


def write_multiwoz(folder):
    state = {"hotel": {"semi": {"area": "north", "name": "not mentioned"}, "book": {"booked": []}}}
    log = [
        {"text": turn[0], "metadata": state if number % 2 else {}, **acts(*turn, by_words=True)}
        for number, turn in enumerate(TURNS)
    ]
    return write_files(
        folder,
        {f"db/{domain}_db.json": [] for domain in ("attraction", "restaurant", "train")}
        | {
            "db/hotel_db.json": HOTELS,
            "data/MultiWOZ_2.2/schema.json": [SERVICE],
            "data/MultiWOZ_2.1/data.json": {n: {"goal": GOAL, "log": log} for n in NAMES.values()},
            "data/MultiWOZ_2.1/valListFile.txt": NAMES["dev"],
            "data/MultiWOZ_2.1/testListFile.txt": NAMES["test"],
        },
    )


def add_version_22(folder):
    frame = {"state": {"slot_values": {"hotel-area": ["north"]}}}
    turns = [
        {"turn_id": str(number), "utterance": turn[0], "frames": [] if number % 2 else [frame]}
        for number, turn in enumerate(TURNS)
    ]
    all_acts = {str(number): acts(*turn, by_words=False) for number, turn in enumerate(TURNS)}
    files = {
        f"{split}/dialogues_001.json": [{"dialogue_id": name, "turns": turns}]
        for split, name in NAMES.items()
    }
    files["dialog_acts.json"] = dict.fromkeys(NAMES.values(), all_acts)
    return write_files(folder / "data/MultiWOZ_2.2", files)
