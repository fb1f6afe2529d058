"""`inquest sim --table`, as another program would drive it."""

import http.client
import json
import re
import socket
import subprocess
import sys

import pytest

from inquest_tools.cli import main
from tests.support.table import Table


def test_a_get_and_the_real_port_give_the_same_view_and_take_no_time():
    command = [sys.executable, "-m", "inquest_tools", "sim", "--headless", "--table", "0"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as sim:

        def ask(request):
            print(json.dumps(request), file=sim.stdin, flush=True)
            return json.loads(sim.stdout.readline())

        port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", sim.stderr.readline())[1])
        sim.stdout.readline()
        dealt = [ask({"press": "ok"}) for _ in range(4)][-1]
        got = ask({"get": "/view.json"})
        assert json.loads(got["body"])["title"] == "Singing Bone"
        assert got == dealt | {"status": 200, "body": got["body"]}
        assert ask({"get": "/no thé"})["status"] == 404
        assert "error" in ask({"get": "view.json"})
        for path in ("/view.json", "/"):
            link = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
            link.request("GET", path)
            assert link.getresponse().read().decode() == ask({"get": path})["body"]
        sim.stdin.close()
    assert sim.returncode == 0


def test_a_get_with_the_table_view_off_is_a_bad_request():
    assert "--table" in Table().session.answer({"get": "/"})["error"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--headless", "--table", "70000"], "from 1 to 65535"),
        (["--serve", "0", "--table", "0"], "does not go with --serve"),
    ],
)
def test_a_mistake_is_named(words, cause, capsys):
    assert main(["sim", *words]) == 2
    assert cause in capsys.readouterr().err


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["sim", "--headless", "--table", str(taken.getsockname()[1])]) == 2
    assert "in use" in capsys.readouterr().err
