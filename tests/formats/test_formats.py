import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anytod.agent import Context
from anytod.dialogue import Exchange, Slot
from anytod.errors import InputError
from anytod.formats import FORMATS, UnreadableError
from anytod.formats.text import fold

EXCHANGES = (
    Exchange(
        "I'd like to renew Emma",
        {"title": "Emma"},
        ("inform_title",),
        ("request_period",),
        "For one week or two?",
    ),
    Exchange(
        "two please, and what's the late fee?",
        {"title": "Emma", "period": "two weeks"},
        ("inform_period", "ask_fine"),
        ("tell_fine",),
        "It is 20 cents a day.",
    ),
)

each_format = pytest.mark.parametrize("name", ["paper", "stream"])


def count_words(text):
    return len(text.split())


def make(name, limit=1000):
    return FORMATS[name](count_words, limit)


def test_stream_text(library):
    form, context = make("stream"), Context("c", library, EXCHANGES)
    assert form.ask_tracking(context).blocks == (
        "slots: title: title of the book; period: how long to keep it (one week, two weeks) "
        "facts: due date: when it is due actions: ask fine: user asks about late fees "
        "replies: tell fine; renew",
        "user: I'd like to renew Emma",
        "system: For one week or two? [request period] user: two please, and what's the late fee?",
    )
    assert form.write_tracking(context) == "period = two weeks | ask fine"
    assert form.ask_selection(context, ["tell_fine", "request_period"], False).prefix == (
        "after: ask fine recommend: tell fine: explain the late fee; request period select:"
    )
    assert form.write_selection(context) == "tell fine"


def test_paper_answers_use_the_indices_of_their_own_prompt(library):
    form, context = make("paper"), Context("c", library, EXCHANGES)
    (prompt,) = form.ask_tracking(context).blocks

    def index(description):
        return re.search(rf"(\w\d+)={description}", prompt)[1]

    title, period = index("title of the book"), index("how long")
    letter = re.search(r"(\w)\) two weeks", prompt)[1]
    state = "; ".join(sorted([f"{title}=Emma", f"{period}={letter}"]))
    last = " ".join(sorted([index(f"user is informing {period}"), index("user asks about late")]))
    history = f"{index(f'user is informing {title}')}; {index(f'ask for {period}')}; {last}"
    tracked, fee = f"[state] {state} [history] {history}", index("explain the late fee")
    assert form.write_tracking(context) == tracked
    assert form.ask_selection(context, ["tell_fine"], False).blocks == (
        f"{prompt} {tracked} [recommend] {fee}",
    )
    assert form.write_selection(context) == f"[selected] {fee} [response] It is 20 cents a day."


def test_paper_indices_are_shuffled_by_conversation(library):
    def prompts():
        contexts = [Context(str(n), library, EXCHANGES) for n in range(10)]
        return [make("paper").ask_tracking(context).blocks for context in contexts]

    assert prompts() == prompts()
    assert len(set(prompts())) > 5


@each_format
def test_a_question_holds_no_answer(library, name):
    form = make(name)
    labelled = Context("c", library, EXCHANGES)
    unlabelled = (
        replace(EXCHANGES[0], state={}, user_actions=()),
        Exchange(EXCHANGES[1].utterance),
    )
    assert form.ask_tracking(labelled) == form.ask_tracking(Context("c", library, unlabelled))
    unanswered = (EXCHANGES[0], replace(EXCHANGES[1], system_actions=(), reply=""))
    assert form.ask_selection(labelled, ["renew"], False) == form.ask_selection(
        Context("c", library, unanswered), ["renew"], False
    )


titles = (
    st.text("aZé9 ;=|[]:<{\n", min_size=1, max_size=12)
    .map(str.strip)
    .filter(lambda title: fold(title))
)


@st.composite
def exchanges(draw):
    periods = st.sampled_from(["one week", "two weeks", "dontcare"])
    state = draw(st.fixed_dictionaries({}, optional={"title": titles, "period": periods}))
    possible = ["ask_fine", "affirm", *(f"inform_{slot}" for slot in state)]
    user = draw(st.lists(st.sampled_from(possible), unique=True))
    system = draw(st.lists(st.sampled_from(["request_period", "tell_fine", "renew"]), unique=True))
    return Exchange(
        state.get("title", ""), state, tuple(user), tuple(system), draw(st.text(max_size=9))
    )


@each_format
@given(conversation=st.lists(exchanges(), min_size=1, max_size=3))
def test_parsing_inverts_rendering(library, name, conversation):
    form, context, gold = make(name), Context("c", library, conversation), conversation[-1]
    tracked, selected = form.write_tracking(context), form.write_selection(context)
    assert re.fullmatch(form.ask_tracking(context).pattern, tracked)
    assert re.fullmatch(form.ask_selection(context, [], False).pattern, selected)
    state, user_actions = form.read_tracking(context, tracked)
    assert (state, set(user_actions)) == (gold.state, set(gold.user_actions))
    assert set(form.read_selection(context, selected)[0]) == set(gold.system_actions)


@pytest.mark.parametrize(
    "answer",
    [
        "author = Austen |",
        "| ask fee",
        "title = Emma",
        "due date = May |",
        "title = |",
    ],
)
def test_stream_neither_allows_nor_reads_what_the_schema_lacks(library, answer):
    form, context = make("stream"), Context("c", library, EXCHANGES)
    assert not re.fullmatch(form.ask_tracking(context).pattern, answer)
    with pytest.raises(UnreadableError):
        form.read_tracking(context, answer)


def test_stream_keeps_a_slot_to_its_list(library):
    form, context = make("stream"), Context("c", library, EXCHANGES)
    assert form.read_tracking(context, "period = 2 Weeks |")[0]["period"] == "two weeks"
    assert form.read_tracking(context, "period = a year |") == (context.previous_state, ())


@pytest.mark.parametrize("answer", ["", "[state] p9=x [history] none", "[state] [history] u99"])
def test_paper_does_not_read_what_the_schema_lacks(library, answer):
    with pytest.raises(UnreadableError):
        make("paper").read_tracking(Context("c", library, EXCHANGES), answer)


@each_format
def test_a_strict_pattern_allows_only_what_was_recommended(library, name):
    form, context = make(name), Context("c", library, EXCHANGES)
    answer = form.write_selection(context)
    assert re.fullmatch(form.ask_selection(context, ["renew", "tell_fine"], True).pattern, answer)
    assert not re.fullmatch(form.ask_selection(context, ["renew"], True).pattern, answer)


@each_format
def test_a_long_conversation_loses_its_oldest_turns(library, name):
    conversation = [Exchange(f"turn{n}. a b c d", reply="e f g") for n in range(40)]
    context = Context("c", library, conversation)
    form = make(name, limit=130)
    for question in form.ask_tracking(context), form.ask_selection(context, ["renew"], False):
        text = " ".join(question.blocks)
        kept = list(map(int, re.findall(r"turn(\d+)", text)))
        assert question.truncated
        assert 0 < kept[0] < 39
        assert kept == list(range(kept[0], 40))
        assert "title of the book" in text
        assert count_words(text) + len(question.blocks) <= 130


@each_format
def test_the_schema_and_the_newest_turn_outlast_any_limit(library, name):
    question = make(name, limit=1).ask_tracking(Context("c", library, EXCHANGES))
    text = " ".join(question.blocks)
    assert question.truncated
    assert "title of the book" in text
    assert "two please" in text


@each_format
def test_a_huge_utterance_is_clipped_and_flagged(library, name):
    context = Context("c", library, [Exchange("word " * 2000)])
    question = make(name, limit=10_000).ask_tracking(context)
    assert question.truncated
    assert " ".join(question.blocks).count("word") <= 400


def test_names_that_read_the_same_are_refused(library):
    schema = replace(library, slots=(*library.slots, Slot("a_b", "one"), Slot("a b", "other")))
    with pytest.raises(InputError, match="'a_b' and 'a b' read the same"):
        make("stream").ask_tracking(Context("c", schema, EXCHANGES))
