"""`paper` lays a corpus out as the scripts of the AnyTOD authors do."""

import re
from dataclasses import replace

from anytod.agent import Agent, Context
from anytod.agent.replay import replay
from anytod.corpora import CORPORA, Options
from anytod.formats import Answer, TextTracker, format_named
from tests.samples import edit, write_files
from tests.samples.sgd import frame
from tests.samples.star import WEATHER, dialogue, picked

AS_AUTHORS = Options(as_authors=True)
PAPER = format_named("paper")(len, 100_000)


def read(corpus, folder, split, options=AS_AUTHORS):
    return CORPORA[corpus].dialogues(CORPORA[corpus].read(folder, split), options)


def examples(dialogue):
    return [(q.blocks[0], answer) for part in dialogue.as_read for q, answer in PAPER.gold(part)]


def test_a_frame_has_its_own_service_and_history_and_the_whole_conversation(sgd_folder):
    _, both = read("sgd", sgd_folder, "dev")
    *of_kayaks, (prompt, state), _ = examples(both)
    assert len(of_kayaks) == 6
    assert not any("Body of water" in text for text, _ in of_kayaks)
    assert "Lake to paddle on" not in prompt
    assert "[conversation] [user] I want a kayak." in prompt
    assert re.fullmatch(r"\[state\] p\d=Leman \[history\] u\d+", state)


def test_the_joined_layout_has_all_services_and_no_letters(sgd_folder, library):
    _, both = read("sgd", sgd_folder, "dev", Options())
    assert all("Body of water" in text and "Lake to paddle" in text for text, _ in examples(both))
    joined = format_named("paper", ["joined"])(len, 100_000)
    context = Context("c", library, [replace(both.exchanges[0], state={"period": "one week"})])
    assert "(one week, two weeks)" in joined.ask_tracking(context).blocks[0]
    assert "=one week " in joined.write_tracking(context)


def test_a_no_thanks_is_only_thanks(sgd_folder):
    def part(dialogues):
        dialogues[0]["turns"][4]["frames"] = [frame("Kayaks_1", ("NEGATE",), ("THANK_YOU",))]

    edit(sgd_folder / "dev/dialogues_001.json", part)
    assert read("sgd", sgd_folder, "dev")[0].exchanges[2].user_actions == ("thank",)
    assert read("sgd", sgd_folder, "dev", Options())[0].exchanges[2].user_actions == (
        "negate",
        "thank",
    )


def test_the_program_gets_the_system_actions_that_the_model_predicts(sgd_folder):
    class Forgetful:
        """Tracks rightly, but says that the system never did anything."""

        format = PAPER

        def answer(self, questions):
            golds = (Context.of_turn(renting, question.key[1]) for question in questions)
            texts = map(PAPER.right_answer, questions, golds)
            return [Answer(re.sub(r"; s[s\d ]+;", "; none;", text)) for text in texts]

    renting, told = read("sgd", sgd_folder, "dev")[0], []
    noting = replace(renting, program=lambda turn: told.append(turn.system_actions) or [])
    agent = Agent.around(TextTracker(Forgetful()))
    replay(agent, [noting, replace(noting, tells_system_actions=False)])
    assert told == [(), ("request_lake",), ("confirm_lake",), (), (), ()]


def test_star_skips_custom_turns_and_opens_with_the_wizards_facts(star_folder):
    events = [
        picked("custom", "One moment.") if e["Action"] == "utter" and e["Agent"] == "Wizard" else e
        for e in WEATHER
    ]
    changed = dialogue(3600, "weather", events)
    changed["Scenario"]["WizardTask"] = (
        "Help.\n * At the beginning of the conversation, it is noon\n* Today is Sunday"
    )
    write_files(star_folder, {"dialogues/3600.json": changed})
    weather = read("star", star_folder, "dev", Options())[0]
    assert weather.exchanges[0].utterance == "it is noon. Today is Sunday. Hi"
    assert (weather.exchanges[2].reply, weather.keys[2].scored) == ("One moment.", False)
    assert not weather.problems


def test_the_starv2_sample_has_what_the_authors_test_expects(corpus_folder):
    [sample] = read("star", corpus_folder("starv2_sample"), "train")
    assert sum(key.scored for key in sample.keys) == 11
    assert (len(sample.schema.slots), len(sample.schema.user_actions)) == (6, 15)
    assert len(sample.schema.system_actions) == 16  # They list `out_of_scope` twice, and have 17.
    prompt, target = examples(sample)[4]
    company, letter = re.search(r"(p\d)=Housing Company.*?(\w)\) north hill", prompt).groups()
    name = re.search(r"(p\d)=Renter Name", prompt)[1]
    assert set(re.findall(r"p\d=\w+", target)) == {f"{company}={letter}", f"{name}=ben"}
    assert f"user is informing {name}" in prompt
    assert f"request {name} from the user" in prompt
