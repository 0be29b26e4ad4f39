import hashlib
import re
import shutil
import ssl
import subprocess
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from helpers import _movielens
from helpers.datasets import load_movielens
from tools.run_notebooks import reason_to_skip

# Made up, in the official layout.
FILES = {
    "ratings.dat": "2::7::1::0\n1::300::5::0\n1::4::3::0\n",
    "users.dat": "1::F::25::3::01234\n2::M::35::9::98765-4321\n",
}
LESSON = Path("12_movielens_1m.ipynb")


def write_archive(path, **changes):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in FILES.items():
            if (text := changes.get(name.removesuffix(".dat"), text)) is not None:
                archive.writestr(f"ml-1m/{name}", text)
    return path


@pytest.fixture
def archive(tmp_path):
    return write_archive(tmp_path / "ml-1m.zip")


@pytest.fixture(autouse=True)
def server(archive, tmp_path, monkeypatch):
    """Stands in for the real address in every test here."""
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requests.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        server.requests = requests
        monkeypatch.setattr(_movielens, "URL", f"http://127.0.0.1:{server.server_port}/ml-1m.zip")
        monkeypatch.setattr(_movielens, "SHA256", hashlib.sha256(archive.read_bytes()).hexdigest())
        monkeypatch.setattr(_movielens, "_cache_file", lambda: tmp_path / "cache" / "ml-1m.zip")
        monkeypatch.delenv("COURSE_MOVIELENS", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def assert_is_the_table(table):
    assert table[["UserID", "MovieID", "Rating", "Zipcode"]].to_numpy().tolist() == [
        [1, 4, 3, "01234"],
        [1, 300, 5, "01234"],
        [2, 7, 1, "98765-4321"],
    ]
    assert "Timestamp" not in table


def test_reads_the_zip_its_folder_or_the_variable(archive, tmp_path, monkeypatch, server):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(tmp_path / "unpacked")
    for path in [archive, tmp_path / "unpacked", str(tmp_path / "unpacked" / "ml-1m")]:
        assert_is_the_table(load_movielens(path))
    monkeypatch.setenv("COURSE_MOVIELENS", str(archive))
    assert_is_the_table(load_movielens())
    assert reason_to_skip(LESSON) is None
    assert server.requests == []


def test_downloads_once_with_progress_on_stdout(server, capsys):
    assert "COURSE_MOVIELENS" in reason_to_skip(LESSON)
    assert server.requests == []
    assert_is_the_table(load_movielens())
    assert_is_the_table(load_movielens())
    assert server.requests == ["/ml-1m.zip"]
    printed = capsys.readouterr()
    assert "100%" in printed.out
    assert printed.err == ""
    assert reason_to_skip(LESSON) is None


def test_a_download_with_the_wrong_hash_is_not_kept(archive, tmp_path):
    write_archive(archive, users="tampered")
    with pytest.raises(ValueError, match=r"hash is wrong.*save it as .*cache"):
        load_movielens()
    assert list((tmp_path / "cache").iterdir()) == []


def test_offline_says_what_to_download_and_where_to_put_it(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(OSError, match=r"offline\? Download http.*ml-1m.zip.*save it as .*cache"):
        load_movielens()


def test_a_refusal_by_the_server_is_not_taken_for_being_offline(archive):
    archive.unlink()
    with pytest.raises(OSError, match=r"failed \(404 .*\)\. Download"):
        load_movielens()


@pytest.mark.skipif(not shutil.which("openssl"), reason="it makes the certificate")
def test_a_bad_certificate_is_named_and_the_way_on_is_safe(server, archive, tmp_path, monkeypatch):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out signed"
    subprocess.run(request.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "signed", tmp_path / "key")
    with context.wrap_socket(server.socket.dup(), server_side=True) as secured:
        monkeypatch.setattr(server, "get_request", secured.accept)
        monkeypatch.setattr(_movielens, "URL", _movielens.URL.replace("http:", "https:"))
        with pytest.raises(OSError, match=r"certificate was refused \(self.signed") as refusal:
            load_movielens()
        place = re.search("save it as (.*), without", str(refusal.value))[1]

        write_archive(place, ratings="2::7::5::0\n1::4::5::0\n")  # whole, and tampered with
        with pytest.raises(OSError, match="there now has another hash"):
            load_movielens()
        shutil.copy(archive, place)
        assert_is_the_table(load_movielens())


@pytest.mark.parametrize("content", [b"damaged", None])
def test_a_bad_path_in_the_variable_is_traced_to_it(tmp_path, monkeypatch, content):
    monkeypatch.setenv("COURSE_MOVIELENS", str(file := tmp_path / "mine.zip"))
    if content:
        file.write_bytes(content)
    with pytest.raises((OSError, ValueError), match=r"mine.zip.*COURSE_MOVIELENS. Change or unset"):
        load_movielens()
    monkeypatch.delenv("COURSE_MOVIELENS")
    assert_is_the_table(load_movielens())


@pytest.mark.parametrize(
    "damage",
    [
        {"users": None},
        {"users": "1::F::25::3::01234\n"},
        {"ratings": "1::4::3::0\n2::7"},
        {"ratings": "1::4::9::0\n"},
        {"ratings": ""},
        {"ratings": "1::4::3::0\n"},
    ],
)
def test_damaged_contents_are_reported(archive, damage):
    with pytest.raises(ValueError, match=r"damaged.*Download"):
        load_movielens(write_archive(archive, **damage))


@pytest.mark.parametrize("name", FILES)
def test_a_folder_cut_short_anywhere_is_reported(tmp_path, monkeypatch, name):
    monkeypatch.setattr(_movielens, "USER_COUNT", 2)
    monkeypatch.setattr(_movielens, "RATING_COUNT", 3)
    for file, text in FILES.items():
        (tmp_path / file).write_text(text, newline="\n")
    assert_is_the_table(load_movielens(tmp_path))
    for length in range(len(FILES[name])):
        (tmp_path / name).write_text(FILES[name][:length], newline="\n")
        with pytest.raises(ValueError, match=r"damaged.*Download"):
            load_movielens(tmp_path)


def test_a_cut_or_absent_archive_is_reported(archive):
    archive.write_bytes(archive.read_bytes()[:100])
    with pytest.raises(ValueError, match=r"damaged.*Download"):
        load_movielens(archive)
    with pytest.raises(FileNotFoundError, match="Download"):
        load_movielens(archive.with_name("absent.zip"))
