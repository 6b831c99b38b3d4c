import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from anytod.bots.check import check
from anytod.bots.folder import Definition
from anytod.bots.spec import json_schema
from tests.sample_bot import BOT, POLICY, write_bot

ROOT = Path(__file__).parents[2]
SHIPPED = sorted([*ROOT.glob("examples/*/bot.yaml"), *ROOT.glob("tools/bots/*/*/bot.yaml")])
# Its two like slots are a hard case, and rewording them would change the dev scores.
WARNED = {"boat_mooring": [(20, "warning")]}


def found(folder, **files):
    problems = check(write_bot(folder, **files))
    return [(one.file.name, one.line, one.severity, one.message) for one in problems]


def with_title(line):
    return BOT.replace("    ask: Which", f"    {line}\n    ask: Which")


def test_every_problem_is_reported_at_once(tmp_path):
    bot = (
        BOT.replace("    ask: Which", "    aks: Which")
        .replace("call: renew", "call: renw")
        .replace("user_actions:", "user_actions:\n  ask_fine: a\n  ask_fee: user asks about a fee")
        .replace("ask_fine: a\n", "ask_fine: user asks about fees\n")
    )
    problems = found(tmp_path, bot=bot, policy=POLICY.replace("tell_fine", "tell_fin"))
    expected = [
        ("bot.yaml", 6, "error", "did you mean 'ask'"),
        ("bot.yaml", 13, "warning", "almost alike"),
        ("bot.yaml", 14, "error", "already defined on line 12"),
        ("bot.yaml", 21, "error", "did you mean 'renew'"),
        ("program.py", 3, "error", "did you mean 'tell_fine'"),
    ]
    assert [one[:3] for one in problems] == [one[:3] for one in expected]
    assert all(want[3] in got[3] for want, got in zip(expected, problems, strict=True))


@pytest.mark.parametrize(
    ("returned", "severities"),
    [("{'due': 1}", []), ("{'date': 1}", ["error"]), ("dict(turn.results)", ["warning"])],
)
def test_a_missing_field_is_an_error_only_where_that_is_certain(tmp_path, returned, severities):
    problems = found(tmp_path, calls=f"def renew(turn): return {returned}")
    assert [one[2] for one in problems] == severities


@pytest.mark.parametrize(
    ("files", "line", "cause"),
    [
        ({"bot": BOT.replace('"{title} is now due on {due}."', "{title} is due")}, 20, "quotes"),
        ({"bot": BOT.replace("[one week, two weeks]", "one, two")}, 9, "should be a list"),
        ({"bot": BOT.replace("  title:", "\ttitle:")}, 4, "indent with spaces"),
        ({"bot": BOT.replace("  ask_fine:", "  ask fine:")}, 12, "as 'ask_fine'"),
        ({"bot": "version: 2\n" + BOT}, 1, "newer anytod"),
        ({"bot": ""}, 1, "empty"),
        ({"bot": "a: " + "[" * 100_000}, 1, "nested"),
        ({"bot": "a: &a [*a]"}, 1, "nested"),
        ({"bot": "#" * (2 << 20)}, 1, "1 MiB"),
        ({"policy": "def policy(turn)\n"}, 1, "SyntaxError"),
        ({"policy": "\nimport missing_module\n"}, 2, "ModuleNotFoundError"),
        ({"policy": "def policy(): pass\n"}, 1, "one argument"),
        ({"policy": ""}, 1, "add a function policy"),
        ({"policy": "async def policy(turn): pass"}, 1, "only a call can be async"),
        ({"bot": with_title("type: mony")}, 6, "did you mean 'money'"),
        ({"bot": with_title("pattern: '(a'")}, 6, "no regular expression"),
        ({"bot": with_title("pattern: '((a{999}){999}){999}'")}, 6, "too large"),
        ({"bot": with_title('pattern: "\\d"')}, 6, "single quotes"),
        ({"bot": with_title("type: boolean")}, 6, "values: [yes, no]"),
        ({"bot": BOT + "    confirm: true"}, 21, "holds the question"),
        ({"bot": BOT + "    confirm: Until {due}?"}, 21, "only after the yes"),
        ({"bot": with_title("currency: USD")}, 6, "needs type: money"),
        ({"bot": with_title("buttons: true")}, 6, "needs values"),
        ({"bot": with_title("secret: perhaps")}, 6, "true or false"),
        ({"bot": BOT.replace("    values", "    type: date\n    values")}, 10, "does not fit"),
        ({"bot": BOT + "goals:\n  a:\n    slots: [titel]"}, 23, "did you mean 'title'"),
        ({"bot": BOT + "goals:\n  a:\n    then: renw"}, 23, "did you mean 'renew'"),
        ({"bot": BOT + "goals:\n  ask_fine: a"}, 22, "a name of its own"),
        ({"bot": BOT + "goals:\n  a: b", "policy": ""}, 22, "add then:"),
    ],
)
def test_bad_files_get_a_line_and_a_cause(tmp_path, files, line, cause):
    errors = [one for one in found(tmp_path, **files) if one[2] == "error"]
    assert any(one[1] == line and cause in one[3] for one in errors), errors


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_values_stay_text_however_the_file_was_saved(tmp_path, encoding):
    text = BOT.replace("one week, two weeks", "yes, no, 9:30, 007, null, Zoë")
    (write_bot(tmp_path) / "bot.yaml").write_text(text, encoding, newline="\r\n")
    values = Definition.read(tmp_path).schema.slots[1].values
    assert values == ("yes", "no", "9:30", "007", "null", "Zoë")


KEYS = st.sampled_from(
    ["slots", "system_actions", "user_actions", "values", "say", "call", "a", ""]
)


@given(
    st.recursive(
        st.text("a{ é", max_size=3),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
        max_leaves=8,
    )
)
def test_any_yaml_gets_problems_and_no_exception(tmp_path_factory, content):
    folder = tmp_path_factory.mktemp("bot")
    problems = found(folder, bot=yaml.safe_dump(content))
    assert any(one[2] == "error" for one in problems)  # The policy's actions are never there.


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.parent.name)
def test_our_own_bots_are_clean_and_fit_the_json_schema(path):
    problems = [(one.line, one.severity) for one in check(path.parent)]
    assert problems == WARNED.get(path.parent.name, [])
    jsonschema.validate(yaml.safe_load(path.read_text("utf-8")), json_schema())


def test_the_published_json_schema_is_current_and_refuses_a_typo():
    published = json.loads((ROOT / "docs/bot.schema.json").read_text())
    assert published == json_schema()
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(BOT.replace("ask:", "aks:")), published)


@pytest.mark.parametrize(
    "files",
    [
        {"bot": BOT.replace("system_actions", "system_action")},
        {"bot": BOT.replace(":\n    description: explain the late fee\n    say:", ":")},
        {"calls": "def renew(turn)"},
    ],
)
def test_one_mistake_gives_one_error(tmp_path, files):
    assert [one[2] for one in found(tmp_path, **files)].count("error") == 1


@pytest.mark.parametrize(
    "bot", [BOT.replace("{due}", "{due:.2f}"), BOT + "  request_titel:\n    say: x"]
)
def test_likely_slips_get_a_warning(tmp_path, bot):
    assert [one[2] for one in found(tmp_path, bot=bot)] == ["warning"]


def test_a_program_that_expects_dontcare_is_told_to_opt_in(tmp_path):
    calls = "def renew(turn):\n    return {'due': turn.state['title'] == 'dontcare'}"
    [(file, line, severity, cause)] = found(tmp_path, calls=calls)
    assert (file, line, severity) == ("program.py", 7, "warning")
    assert "title can be dontcare only with allow_any" in cause
    assert found(tmp_path, bot=with_title("allow_any: true"), calls=calls) == []


def test_a_malformed_turn_does_not_shift_the_lines_of_later_ones(tmp_path):
    (write_bot(tmp_path) / "tests").mkdir()
    (tmp_path / "tests/a.yaml").write_text("turns:\n- oops\n- user: hi\n  selected: renw\n")
    assert [one[1] for one in found(tmp_path)] == [2, 4]
