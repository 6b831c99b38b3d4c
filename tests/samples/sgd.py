"""Invented services and dialogues in SGD's official layout."""

from tests.samples import write_files


def service(name, slots, intents):
    return {
        "service_name": name,
        "description": name,
        "slots": [
            {"name": n, "description": text, "is_categorical": bool(v), "possible_values": v}
            for n, text, v in slots
        ],
        "intents": [
            {
                "name": n,
                "description": text,
                "is_transactional": transactional,
                "required_slots": required,
                "optional_slots": dict.fromkeys(optional, "dontcare"),
                "result_slots": [slot for slot, _, _ in slots],
            }
            for n, text, transactional, required, optional in intents
        ],
    }


def kayaks(name="Kayaks_1", lake="lake", text="Lake to paddle on", intent="RentKayak"):
    slots = [(lake, text, []), ("seats", "Seats in the kayak", ["1", "2"]), ("price", "Cost", [])]
    return service(name, slots, [(intent, "Rent a kayak", True, [lake], ["seats"])])


def tides(name="Tides_1"):
    slots = [("lake", "Body of water", []), ("level", "Height of the water", [])]
    return service(name, slots, [("GetTide", "Check the tide", False, ["lake"], [])])


def frame(name, *acts, **state):
    actions = [{"act": act[0], "slot": "".join(act[1:2]), "values": list(act[2:])} for act in acts]
    return {"service": name, "actions": actions, "state": {"slot_values": state}}


def exchange(utterance, user_frames, reply, system_frame):
    del system_frame["state"]
    return [
        {"speaker": "USER", "utterance": utterance, "frames": user_frames},
        {"speaker": "SYSTEM", "utterance": reply, "frames": [system_frame]},
    ]


def renting(name):
    k = "Kayaks_1"
    state = {"lake": ["Léman"], "seats": ["dontcare"]}
    turns = [
        *exchange(
            "I want a kayak.",
            [frame(k, ("INFORM_INTENT", "intent", "RentKayak"))],
            "Where?",
            frame(k, ("REQUEST", "lake")),
        ),
        *exchange(
            "Any size, on Léman.",
            [frame(k, ("INFORM", "seats", "dontcare"), ("INFORM", "lake", "Léman"), **state)],
            "On Lake Geneva, then?",
            frame(k, ("CONFIRM", "lake", "Lake Geneva")),
        ),
        *exchange(
            "Yes. How much?",
            [
                frame(
                    k,
                    ("AFFIRM",),
                    ("REQUEST", "price"),
                    **state | {"lake": ["Lake Geneva", "Léman"]},
                )
            ],
            "Done. It is $20.",
            frame(k, ("NOTIFY_SUCCESS",), ("INFORM", "price", "$20")),
        ),
    ]
    return {"dialogue_id": name, "services": [k], "turns": turns}


def renting_then_tides(name):
    turns = renting(name)["turns"] + exchange(
        "How is the tide there?",
        [frame("Tides_1", ("INFORM_INTENT", "intent", "GetTide"), lake=["Léman"])],
        "It is low.",
        frame("Tides_1", ("OFFER", "level", "low")),
    )
    return {"dialogue_id": name, "services": ["Tides_1", "Kayaks_1"], "turns": turns}


def write_sgd(folder):
    reworded = kayaks("Kayaks_11", "water_name", "Where to go", "HireBoat")
    files = {
        "train/schema.json": [kayaks()],
        "train/dialogues_001.json": [renting("1_0"), renting("1_1")],
        "dev/schema.json": [kayaks(), tides()],
        "dev/dialogues_001.json": [renting("1_0"), renting_then_tides("1_1")],
        "sgd_x/data/v1/train/schema.json": [reworded],
        "sgd_x/data/v1/dev/schema.json": [reworded, tides("Tides_11")],
    }
    return write_files(folder, files)
