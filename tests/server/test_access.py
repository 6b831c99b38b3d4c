import pytest
from fastapi.testclient import TestClient

from anytod import InputError
from anytod.server.access import Access, origin_of
from tools.benchmarking.servers import WEBHOOK

LOCAL = ("testserver",)
PUBLIC = {"/webhooks/rest/", "/health", "/metrics"}
INSPECTOR = [("get", "/inspector/bot"), ("get", "/inspector/turns")]
INSPECTOR += [("post", "/inspector/undo"), ("post", "/inspector/test")]


@pytest.mark.parametrize(
    ("access", "may_chat", "may_read"),
    [
        (Access(local_names=LOCAL), {"", "all", "chat"}, {"", "all", "chat"}),
        (Access(), {"", "all", "chat"}, set()),
        (Access("all", local_names=LOCAL), {"all"}, {"all"}),
        (Access("all", "chat"), {"all", "chat"}, {"all"}),
        (Access(None, "chat", local_names=LOCAL), {"chat"}, set()),
    ],
    ids=["loopback", "elsewhere", "token", "both tokens", "chat token"],
)
def test_who_may_chat_and_who_may_read(serve, access, may_chat, may_read):
    client = serve(access=access).client
    paths = client.get("/openapi.json").json()["paths"]
    routes = [(verb, path) for path in paths.keys() - PUBLIC for verb in paths[path]]
    assert len(routes) == 5
    for token in ("", "all", "chat"):
        ways = [{"headers": {"Authorization": f"Bearer {token}"}}, {"params": {"token": token}}]
        for verb, path in routes + INSPECTOR:
            allowed = may_chat if path == WEBHOOK else may_read
            for way in ways:
                answer = client.request(verb, path, json={"message": ""}, **way)
                assert (answer.status_code != 401) == (token in allowed), (token, path)
    assert all(client.get(path).is_success for path in PUBLIC)


def test_with_no_token_neither_a_proxy_nor_another_host_name_can_read(serve):
    server = serve()
    proxied = server.client.get("/conversations", headers={"X-Forwarded-For": "192.0.2.1"})
    assert proxied.status_code == 401
    assert TestClient(server.app, "http://rebound.example").get("/").status_code == 400


@pytest.mark.parametrize("tokens", [("", None), (None, ""), ("same", "same")])
def test_tokens_that_would_guard_nothing_are_refused(tokens):
    with pytest.raises(InputError):
        Access(*tokens)


def test_cors_opens_the_webhook_to_the_named_site_only(serve):
    client = serve(access=Access("all", origins=("https://shop.example",))).client

    def allowed(origin, verb, path):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        return "access-control-allow-origin" in client.request(verb, path, headers=headers).headers

    assert allowed("https://shop.example", "OPTIONS", WEBHOOK)
    assert allowed("https://shop.example", "POST", WEBHOOK)  # A widget can read even a 401.
    assert not allowed("https://other.example", "OPTIONS", WEBHOOK)
    assert not allowed("https://shop.example", "GET", "/conversations?token=all")


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Shop.Example:443/", "https://shop.example"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
        ("*", "*"),
    ],
)
def test_an_origin_is_spelt_as_browsers_send_it(typed, origin):
    assert origin_of(typed) == origin


@pytest.mark.parametrize(
    "typed", ["shop.example", "localhost:80", "http://a/chat", "http://*.a", "http://a:b", ""]
)
def test_what_is_no_origin_is_refused(typed):
    with pytest.raises(InputError, match="--cors"):
        origin_of(typed)
