"""Invented dialogues in ABCD's layout."""

from tests.samples import write_files

SUBFLOWS = {"account_access": ["lost_name", "lost_key"], "product_defect": ["torn"]}
STEPS = {
    "lost_name": ["pull-up-account", "verify-identity"],
    "lost_key": ["pull-up-account", "make-password"],
    "torn": ["offer-refund"],
}
BUTTONS = {
    "pull-up-account": ["customer_name"],
    "verify-identity": ["customer_name", "account_id", "zip_code"],
    "make-password": [],
    "offer-refund": ["amount"],
}
LOST_NAME = [
    ("customer", "Hi"),
    ("agent", "Hello."),
    ("customer", "I forgot my user name. I am Ada Byron"),
    ("agent", "One moment."),
    ("action", "Account pulled up.", "pull-up-account", ["ada byron"]),
    ("customer", "My zip code is 12345"),
    ("action", "Verified.", "verify-identity", ["ada byron", "<account_id>", "12345"]),
]
TORN = [("customer", "My new coat is torn"), ("action", "Refunded.", "offer-refund", ["40"])]


def dialogue(number, flow, subflow, turns):
    return {
        "convo_id": number,
        "scenario": {"flow": flow, "subflow": subflow, "personal": {}},
        "original": [turn[:2] for turn in turns],
        "delexed": [{"targets": [subflow, None, *(turn[2:] or (None, [])), -1]} for turn in turns],
    }


def write_abcd(folder):
    splits = {
        split: [
            dialogue(2 * number, "account_access", "lost_name_2", LOST_NAME),
            dialogue(2 * number + 1, "product_defect", "torn", TORN),
        ]
        for number, split in enumerate(("train", "dev", "test"))
    }
    guidelines = {
        flow.replace("_", " ").title(): {"subflows": {name.title(): {} for name in names}}
        for flow, names in SUBFLOWS.items()
    }
    files = {
        "abcd_v1.1.json": splits,
        "ontology.json": {"intents": {"subflows": SUBFLOWS}, "actions": {"all": BUTTONS}},
        "kb.json": STEPS,
        "guidelines.json": guidelines,
    }
    write_files(folder / "data", files)
    return folder
