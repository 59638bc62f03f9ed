"""What a browser is sent on its first visit, and spared on its second."""

import json
import re
import zlib

import pytest

import okey_assets
from tools.support.clients import fetched

BROWSER = {"Accept-Encoding": "gzip, deflate"}
TEXTS = ["/", "/fonts/Baloo2-SemiBold.ttf", "/art/mascots/hops.json", "/words/tr.json"]
TEXTS += ["/lessons/tr.json"]


@pytest.mark.parametrize("path", TEXTS)
def test_text_is_compressed_only_for_a_client_that_asks(serve, path):
    url = serve().url + path
    _status, plain_headers, plain = fetched(url)
    status, headers, packed = fetched(url, **BROWSER)
    assert status == 200 and "Content-Encoding" not in plain_headers
    assert zlib.decompress(packed, wbits=32 + zlib.MAX_WBITS) == plain
    assert len(packed) < len(plain)
    assert headers["Vary"] == "Accept-Encoding"


@pytest.mark.parametrize("path", TEXTS)
def test_what_a_browser_already_has_is_not_sent_again(serve, path):
    url = serve().url + path
    tag = fetched(url, **BROWSER)[1]["ETag"]
    status, headers, body = fetched(url, **BROWSER, **{"If-None-Match": f'W/"old", {tag}'})
    assert (status, headers["ETag"], body) == (304, tag, b"")
    assert headers["Cache-Control"] == "no-cache" and "Content-Security-Policy" in headers
    assert fetched(url, **{"If-None-Match": 'W/"old"'})[0] == 200


def folder_named_by(url):
    page = fetched(f"{url}/t/123456")[2].decode()
    (folder,) = set(re.findall(r'(?:href|src)="(/[^/]*)', page))
    return url + folder


def test_a_reload_asks_only_for_the_page_and_its_words(serve):
    url = serve().url
    folder = folder_named_by(url)
    for path in ("/web/js/main.js", "/art/mascots/hops.json", "/fonts/Baloo2-SemiBold.ttf"):
        _status, headers, body = fetched(folder + path)
        assert "immutable" in headers["Cache-Control"] and body == fetched(url + path)[2]
    for path in ("/words/tr.json", "/about/tr.json", "/lessons/tr.json", "/leaders.json"):
        status, headers, _body = fetched(folder + path)
        assert (status, headers["Cache-Control"]) == (200, "no-cache")
    assert fetched(f"{folder}/web/../daily.json")[0] == 404


def test_a_changed_file_is_never_taken_from_a_browsers_cache(serve, tmp_path, monkeypatch):
    web = tmp_path / "assets" / "web"
    web.mkdir(parents=True)
    (web / "index.html").write_text('<script src="/web/a.js"></script>')
    (web / "a.js").write_text("old")
    monkeypatch.setattr(okey_assets, "ROOT", web.parent)
    url = serve().url
    before = folder_named_by(url)
    assert folder_named_by(url) == before
    (web / "a.js").write_text("newer")
    assert folder_named_by(url) != before
    _status, headers, body = fetched(f"{before}/web/a.js")
    assert (headers["Cache-Control"], body) == ("no-cache", b"newer")


def test_a_sound_is_sent_as_it_is(serve):
    url = serve().url
    path, *_others = json.loads(fetched(f"{url}/about.json")[2])["sounds"]["clack"]
    _status, headers, body = fetched(url + path, **BROWSER)
    assert headers["Content-Type"] == "audio/ogg"
    assert body == (okey_assets.ROOT / path[1:]).read_bytes()


@pytest.mark.parametrize(
    ("host", "site", "named"),
    [
        ("192.168.1.5:8101", None, " ws://192.168.1.5:8101 wss://192.168.1.5:8101"),
        ("app", "https://pond.test", " ws://app wss://app ws://pond.test wss://pond.test"),
        ("a; script-src *", None, ""),
    ],
)
def test_the_policy_names_the_pages_own_socket_for_older_iphones(serve, host, site, named):
    policy = fetched(serve(site=site).url, Host=host)[1]["Content-Security-Policy"]
    assert f"; connect-src 'self'{named}; " in policy
