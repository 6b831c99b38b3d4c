import json
import random
import re
import shutil
from pathlib import Path

import pytest

from anytod.bots.examples import copy_example
from anytod.server.answering import Request
from tests.sample_bot import write_bot
from tools.benchmarking.servers import WEBHOOK

KEY = "a key that both workers have"
BOT = """\
slots:
  pin: {secret: true, pattern: '\\d{4}', ask: "PIN?"}
  card: {ask: "Card?"}
  ill: {secret: true, values: [flu, gout]}
system_actions:
  check: {call: check, say: "Checked {echo}."}
"""
PROGRAM = """
    def policy(turn):
        return [next((f"request_{s}" for s in ("pin", "card") if s not in turn.state), "check")]

    def check(turn):
        pin = turn.state["pin"]
        if turn.metadata.get("fail"):
            raise ValueError(f"no such PIN: {pin}")
        turn.memory.update({pin: [int(pin)], "ill": turn.state.get("ill")})
        turn.clear()
        return {"echo": f"{pin}, the right one" if pin == "4821" else "a wrong one"}
"""


@pytest.fixture
def bot(tmp_path):
    return write_bot(tmp_path / "bot", BOT, PROGRAM, "")


def everything(server):
    """All that the store holds, and all that the routes show."""
    store = server.service.settings.store
    paths = (
        "/conversations/ann/tracker",
        "/conversations/ann/turns",
        "/inspector/turns?sender=ann",
    )
    shown = [server.get(path) for path in paths]
    if "://" in store:
        columns = "SELECT turn FROM turns UNION SELECT carried FROM conversations"
        stored = repr(server.sql(columns))
    else:
        stored = repr([file.read_bytes() for file in Path(store).parent.glob("store.sqlite*")])
    for event in shown[0]["events"]:
        del event["timestamp"]  # Any four digits turn up in the clock sooner or later.
    return stored + json.dumps(shown)


def test_a_secret_is_nowhere_in_the_clear_wherever_it_was_typed_or_kept(store, serve, bot, log):
    server = serve(bot)
    said = ["is 4821 enough?", "4812x", "4821", "ill gout", "card 4821", "why not 48-21?"]
    answers = [server.say(text, key=text) for text in said]
    assert answers[4] == "Checked ****, the right one."
    server.say("pin 4821 card red", fail=True)
    server.post("/restart")
    server.say("it was 4821", "ann")
    assert server.say(said[2], key=said[2]) == answers[2]
    found = everything(server) + log.text + repr(answers)
    assert [word for word in ("4821", "48-21", "4812", "gout") if word in found] == []
    assert "no such PIN: ****" in log.text


@pytest.mark.parametrize(
    "said",
    [
        ['"4821" is mine'],
        ["pin:48211"],
        ["my PIN is four eight two one"],
        ["hello", "not 4812, pin 4821"],
        ["hello", "four eight two one one, thank you"],
        [
            "hello",
            "4 8 2 1",
            "card red",
            "why four, eight, two, one?",
            "card \uff14\uff18\uff12\uff11",
        ],
    ],
)
def test_a_pin_is_masked_however_it_is_typed(serve, bot, said):
    server = serve(bot)
    answers = [server.say(text) for text in said]
    found = everything(server) + repr(answers)
    assert [word for word in ("4821", "4812", "4 8", "eight", "ff18") if word in found] == []


def test_an_answer_that_comes_after_the_idle_time_is_masked(serve, bot):
    server = serve(bot)
    server.say("hello")
    server.sql("UPDATE turns SET time = time - 3700")
    server.say("swordfish")
    assert server.said() == ["hello", "****"]


WORDS = """\
slots: {pet: {secret: true}, to: who gets it}
system_actions: {look: {call: look}, send: {confirm: "Send to {to}, not {kept}?"}}
"""
SENDING = """
    import json, urllib.parse
    def policy(turn):
        turn.memory["card"] = "**** 1234"
        if turn.metadata:
            pet = turn.state["pet"]
            raise ValueError(json.dumps(pet) + urllib.parse.quote(pet))
        return [["look", "send"]] if "to" in turn.state else ["request_to"]
    look = lambda turn: {"kept": turn.state.get("pet", "")}
"""


def test_masking_spares_what_a_user_must_read_and_what_a_program_starred(serve, tmp_path, log):
    bot = write_bot(tmp_path / "bot", WORDS, SENDING, "")
    server = serve(bot)
    server.say("pet Zoë&co")
    for _ in range(2):
        assert server.say("to Zoë&co", key="a") == "Send to Zoë&co, not ****?"
    server.say("again", fail=True)
    assert not re.search(r"Zo[ë%\\]", log.text + everything(server))
    server.say("pet Rex", "bob")
    serve(bot).say("to Ann", "bob")
    assert not server.service.store.entries("bob")[-1].starts_session


def test_the_inspector_neither_saves_a_secret_nor_passes_its_mask_on(serve, bot):
    server = serve(bot)
    server.say("I have gout")
    labels = {"message": "I have gout", "heard": {"ill": "gout"}, "user_actions": []}
    edit = {"sender": "ann", "turn": 1, "labels": labels}
    server.client.post("/inspector/test", json=edit).raise_for_status()
    assert "gout" not in (bot / "tests" / "chat_1.yaml").read_text()
    labels["heard"] = {"ill": "****"}
    assert server.client.post("/inspector/undo", json=edit).status_code == 422


def test_workers_that_share_a_key_share_secrets(store, serve, bot):
    serve(bot, secret_key=KEY).say("pin 4821")
    assert serve(bot, secret_key=KEY).say("card red") == "Checked ****, the right one."


@pytest.mark.parametrize("keys", [(None, None), (KEY, KEY.upper())])
def test_without_the_key_the_bot_asks_again(serve, bot, keys):
    serve(bot, secret_key=keys[0]).say("pin 4821")
    restarted = serve(bot, secret_key=keys[1])
    assert restarted.say("card red") == "PIN?"
    assert restarted.say("4821") == "Checked ****, the right one."


def test_a_program_that_has_lost_a_secret_from_its_memory_starts_afresh(serve, bot):
    serve(bot).say("pin 4821 card red")
    restarted = serve(bot)
    restarted.say("card blue")
    assert restarted.service.store.entries("ann")[-1].turn.memory == {}


def test_encrypted_secrets_go_when_their_session_ends(store, serve, bot):
    server = serve(bot)
    for sender in ("ann", "bob"):
        server.say("pin 4821", sender)
    server.sql("UPDATE conversations SET updated = updated - 3700 WHERE sender = 'ann'")
    server.service.tidy()
    assert server.sql("SELECT sender FROM conversations WHERE carried IS NOT NULL") == [("bob",)]


def test_a_slot_that_becomes_secret_is_masked_in_what_was_stored(store, serve, bot, tmp_path):
    careless = serve(write_bot(tmp_path / "old", BOT.replace("secret: true,", ""), PROGRAM, ""))
    for text in ("pin 1906 card red", "pin 4821"):
        careless.say(text)
    assert "4821" in everything(careless)
    server = serve(bot)
    assert [pin for pin in ("1906", "4821") if pin in everything(server)] == []
    assert server.say("card red") == "Checked ****, the right one."


def test_a_version_1_store_loses_its_secrets_and_nothing_else(serve, tmp_path):
    released = Path(__file__).parents[1] / "stored" / "v1"
    path, bot = tmp_path / "store.sqlite", shutil.copytree(released / "bot", tmp_path / "bot")
    shutil.copy(released / "conversations.db", path)
    spec = (bot / "bot.yaml").read_text()
    (bot / "bot.yaml").write_text(
        spec.replace("    ask: Which", "    secret: true\n    ask: Which")
    )
    said = serve(bot).said("reader")
    assert said == ["title ****", "title ****", "off topic", "period one week"]
    assert b"Emma" not in path.read_bytes()


def test_erasing_leaves_nothing_of_the_sender_and_all_of_the_others(store, serve):
    server, rng = serve(), random.Random(0)
    senders = [f"sender-{number}-" for number in range(12)]
    for sender in rng.choices(senders, k=120):
        text = f"said by {sender} {'la ' * rng.randrange(200)}"
        server.service.submit(Request(sender, text)).result()
    for number, sender in enumerate(senders, 1):
        assert server.client.delete(f"/conversations/{sender}").status_code == 204
        assert (server.said(sender), sender in everything(server)) == ([], False)
        listed = {row["sender_id"] for row in server.get("/conversations")}
        assert listed == set(senders[number:])
    assert server.client.delete("/conversations/nobody").status_code == 204
    assert server.client.delete("/conversations/nobody/").status_code == 404


@pytest.mark.parametrize(("days", "left"), [(0, ["old", "new"]), (30, ["new"])])
def test_retention_erases_old_turns_only_when_it_is_set(store, serve, days, left):
    server = serve(retention_seconds=days * 86400)
    for sender in ("ann", "bob"):
        server.say("old", sender)
    server.sql("UPDATE turns SET time = time - 31 * 86400")
    server.sql("UPDATE conversations SET updated = updated - 31 * 86400")
    server.say("new")
    server.service.tidy()
    assert (server.said(), len(server.get("/conversations"))) == (left, len(left))


@pytest.mark.parametrize("sender", [{}, {"sender": None}, {"sender": ""}])
def test_a_message_with_no_sender_starts_a_conversation_of_its_own(serve, sender):
    server = serve()

    def post(text, **headers):
        return server.client.post(WEBHOOK, json={"message": text, **sender}, headers=headers)

    [first], [second] = post("payment bill 7").json(), post("yes").json()
    assert first["recipient_id"] != second["recipient_id"]
    assert server.say("yes", first["recipient_id"]) == "Paid 7."
    key = {"Idempotency-Key": "0b0e6a3c-5d2f-4f0e-9d55-3f1c1f0a7e42"}
    assert post("postage parcel 8", **key).json() == post("postage parcel 8", **key).json()
    assert post("postage parcel 9", **{"Idempotency-Key": "1"}).status_code == 422
    assert server.ledger == ["7", "8"]


def test_a_new_bot_keeps_its_store_out_of_git(tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    copy_example("bank", tmp_path)
    assert {"mine", "conversations.sqlite*"} <= set((tmp_path / ".gitignore").read_text().split())
