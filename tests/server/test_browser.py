"""The inspector, and a widget on another site, in Chromium."""

import contextlib
import functools
import http.server
import os
import shutil
import socket
import threading

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from anytod.bots import testing
from anytod.bots.folder import Definition
from anytod.server.access import Access
from anytod.training.tuning.turns import labelled_turns
from tests.sample_bot import BOT, write_bot

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
LOCAL = Access(local_names=("127.0.0.1",))


@pytest.fixture(scope="module")
def browser():
    if not (chromium := os.environ.get("CHROMIUM") or shutil.which("chromium")):
        pytest.skip("needs chromium on the path, or in $CHROMIUM")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_page() as page:
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


@contextlib.contextmanager
def listening(served):
    server = uvicorn.Server(uvicorn.Config(served.app, log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = served.client.base_url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


def send(page, text):
    page.get_by_label("Message").fill(text)
    page.get_by_label("Message").press("Enter")


def say(page, text, reply):
    send(page, text)
    expect(page.locator("#chat .bot").last).to_have_text(reply)
    expect(page.get_by_label("Message")).to_be_editable()


def test_it_chats_explains_and_keeps_markup_as_text(serve, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    with listening(server := serve(access=LOCAL)) as url:
        server.say("count", "<img src=x>")
        page.goto(url)
        say(page, "maybe payment bill <img/src=x>", "Pay bill <img/src=x>?")
        for part in ("bill = <img/src=x>", "confirm_pay", " ms"):
            expect(page.locator("#turns")).to_contain_text(part)
        expect(page.locator("code.unsure").first).to_have_text("inform_bill 60%, unsure")
        page.get_by_role("button", name="Yes").click()
        expect(page.locator("#chat .bot").last).to_have_text("Paid <img/src=x>.")
        expect(page.locator("#chat .user").last).to_have_text("Yes")
        server.say("count", "a newcomer")
        expect(page.get_by_role("link")).to_have_count(3)
    assert page.locator("img").count() == 0
    assert all(one.startswith(url) for one in fetched)


def test_links_and_back_lead_to_the_conversation_that_gets_the_next_message(serve, page):
    with listening(server := serve(access=LOCAL)) as url:
        server.say("payment bill 7", "ann")
        server.say("payment bill 8", "b/ob #2")
        page.goto(f"{url}#ann")
        expect(page.locator("#chat .bot")).to_have_text(["Pay bill 7?"])
        page.get_by_role("link", name="b/ob #2").click()
        expect(page.locator("#chat .bot")).to_have_text(["Pay bill 8?"])
        page.get_by_role("button", name="New conversation").click()
        expect(page.locator("#chat p")).to_have_count(0)
        page.go_back()
        expect(page.get_by_label("Sender")).to_have_value("b/ob #2")
        say(page, "yes", "Paid 8.")
        page.goto(f"{url}#ann")
        expect(page.get_by_label("Sender")).to_have_value("ann")
        say(page, "yes", "Paid 7.")


def test_a_wrong_token_a_long_message_and_a_stopped_server_are_said_plainly(serve, page):
    problem = page.locator("#problem")
    with listening(serve(access=Access("secret"))) as url:
        page.goto(url)
        expect(problem).to_have_text("Enter this server's token.")
        for token, said in (("guess", "That token is wrong."), ("secret", "")):
            page.get_by_label("Token").fill(token)
            page.get_by_label("Token").press("Enter")
            expect(problem).to_have_text(said)
        page.reload()
        say(page, "payment", "Which bill?")
        send(page, "x" * 2001)
        expect(problem).to_have_text("The message has 2,001 characters, and the limit is 2,000.")
    send(page, "bill 7")
    expect(problem).to_have_text("The server does not answer. Is it still running?")
    expect(page.get_by_label("Message")).to_have_value("bill 7")


def test_a_failure_an_unknown_outcome_and_a_rejection_show_as_such(serve, page, ledger_bot):
    program = ledger_bot / "program.py"
    rejecting = '\ndef count(turn: Turn):\n    turn.reject("bill", "Not today.")\n'
    program.write_text(program.read_text() + rejecting)
    with listening(server := serve(access=LOCAL, call_seconds=1)) as url:
        server.say("postage parcel 7", fail=True)
        server.say("parcel 8", **{"await": 30})
        server.say("count")
        page.goto(f"{url}#ann")
        expect(page.locator("code.bad")).to_have_text(
            [
                "The call of post failed. The server's log has the cause.",
                "The call of post has not ended, so its outcome is unknown.",
                "Not today.",
            ]
        )


def test_a_misheard_turn_is_undone_corrected_and_saved_as_a_lesson(serve, page, tmp_path):
    folder, misheard = write_bot(tmp_path / "library", BOT), "a fortnight, and what is the fine?"
    with listening(server := serve(folder, access=LOCAL)) as url:
        page.goto(f"{url}#ann")
        say(page, "title Emma", "For one week or two?")
        say(page, "period one week", "Emma is now due on 3 May.")
        page.once("dialog", lambda dialog: dialog.accept())  # The turn has run a call.
        page.get_by_role("button", name="Undo", exact=True).click()
        expect(page.locator("#chat .user")).to_have_text(["title Emma"])

        send(page, misheard)
        expect(page.locator("article")).to_have_count(2)
        page.get_by_role("button", name="Correct or save").last.click()
        page.get_by_label("ask_fine").check()
        page.get_by_label("period").fill("a fortnight")
        page.get_by_role("button", name="Save as test").click()
        expect(page.locator("#labels-problem")).to_contain_text("Unknown value of period")
        page.get_by_label("period").fill("two weeks")
        page.get_by_role("button", name="Save as test").click()
        expect(page.get_by_role("status")).to_contain_text("chat_1.yaml")
        page.get_by_role("button", name="Undo and answer again").click()
        expect(page.locator("#chat .bot").last).to_have_text("It is 20 cents a day.")
        assert server.said() == ["title Emma", misheard]

    bot = Definition.read(folder)
    [result] = testing.run_without_model(bot, testing.cases_of(bot))
    assert (len(result.replies), result.differences) == (2, [])
    lesson = labelled_turns(bot)[-1]
    assert (lesson.message.text, lesson.actions) == (misheard, {"ask_fine"})
    assert lesson.values == {"period": "two weeks"}


WIDGET = """async ([url, path, body]) => {
  const headers = {"Content-Type": "application/json", "Idempotency-Key": crypto.randomUUID()};
  const options = body ? {method: "POST", headers, body: JSON.stringify(body)} : {};
  if (body?.metadata) options.body = JSON.stringify({...body, message: "payment 😀".slice(0, -1)});
  return fetch(url + path, options).then((answer) => answer.json(), () => "blocked");
}"""


@contextlib.contextmanager
def site(folder):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_a_widget_on_a_named_site_chats_and_reads_nothing(serve, page, tmp_path):
    with site(tmp_path) as ours, site(tmp_path) as theirs:
        server = serve(access=Access("all", "chat", origins=(ours,)))
        with listening(server) as url:

            def post(**body):
                return page.evaluate(WIDGET, [url, "webhooks/rest/webhook?token=chat", body])

            page.goto(ours)
            [first] = post(sender=None, metadata={"page": "shop"})  # It ends in half an emoji.
            sender = first["recipient_id"]
            [question] = post(sender=sender, message="bill 7")
            yes = question["buttons"][0]["payload"]
            assert post(sender=sender, message=yes)[0]["text"] == "Paid 7."
            assert post(sender=sender, message="/session_start") == []
            assert page.evaluate(WIDGET, [url, "conversations?token=all", None]) == "blocked"
            page.goto(theirs)
            assert post(sender=sender, message="postage parcel 8") == "blocked"
    assert server.ledger == ["7"]
