import os
import shutil
import socket
import threading

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from anytod.server.app import create_app

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def url(new_queue):
    server = uvicorn.Server(uvicorn.Config(create_app(new_queue(), "secret"), log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        server.should_exit = True
        thread.join()


@pytest.fixture
def page():
    if not (chromium := os.environ.get("CHROMIUM") or shutil.which("chromium")):
        pytest.skip("needs chromium on the path, or in $CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()


def test_the_inspector_chats_explains_and_keeps_markup_as_text(url, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(url)
    page.get_by_label("Token").fill("secret")
    page.get_by_label("Message").fill("title <img src=x>")
    page.get_by_label("Message").press("Enter")
    expect(page.locator("#chat .bot")).to_have_text("For one week or two?", timeout=30_000)
    for part in ("title = <img src=x>", "inform_title 100%", "request_period", " ms"):
        expect(page.locator("#turns")).to_contain_text(part)
    assert page.locator("img").count() == 0
    assert all(one.startswith(url) for one in fetched)

    page.get_by_text("New conversation").click()
    expect(page.locator("#chat p")).to_have_count(0)
