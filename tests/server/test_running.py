"""What an operator meets: metrics, variables, logs, processes and the hosting page's files."""

import json
import os
import re
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager, suppress

import httpx
import psutil
import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families

from pawlour.server.cluster.lease import SERVERS
from pawlour.server.config import Config
from pawlour.server.serving import prepared
from pawlour.server.storage.postgres import MIGRATION_LOCK
from tests.server.clients import Browser
from tests.server.programs import HOSTING, PASSWORD, Nginx, free_port
from tests.server.running import RunningServer, ServerProcess, wait_until

TOKEN = "a-token-for-the-scraper-alone"


def figures(response):
    families = text_string_to_metric_families(response.text)
    return {
        " ".join([sample.name, *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


@contextmanager
def started(variables, command=(sys.executable, "-m", "pawlour"), **more):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=os.environ | variables, **pipes, **more) as process:
        try:
            yield process
        finally:
            process.kill()


def test_metrics_count_what_happens_and_name_nobody(server):
    browser = server.browser()
    room = browser.create(seats=[{"name": "Wilhelmina"}, {}], settings={"hands": "open"})
    page = browser.open(room)
    browser.open(room, "?screen=tv")
    for _move in range(3):
        page.play_on()
    page.catch_up()
    found = figures(response := browser.http.get("/metrics"))
    names = ("tables", "sockets", "move_seconds_count", "storage_errors_total", "queue_length play")
    assert [found[f"pawlour_{name}"] for name in names] == [1, 2, 3, 0, 0]
    assert found["pawlour_move_seconds_sum"] > 0
    assert not re.search(f"Wilhelmina|{room['id']}|{room['code']}", response.text)
    page.socket.close()
    wait_until(lambda: figures(browser.http.get("/metrics"))["pawlour_sockets"] == 1)


def test_metrics_are_for_this_machine_or_a_token(tmp_path):
    with RunningServer(tmp_path / "db", metrics_token=TOKEN) as server:
        direct = server.browser().http
        for headers in ({"X-Forwarded-For": "127.0.0.1"}, {"Via": "1.1 x"}, {"Host": "a.example"}):
            assert direct.get("/metrics", headers=headers).status_code == 403
            for token, status in ((TOKEN, 200), (TOKEN[:-1], 403), ("", 403)):
                with_token = headers | {"Authorization": f"Bearer {token}".strip()}
                assert direct.get("/metrics", headers=with_token).status_code == status
        with Nginx([server.port] * 3) as nginx:
            assert direct.get(f"http://127.0.0.1:{nginx.port}/metrics").status_code == 403


def test_the_nginx_of_the_hosting_page_serves_https(server, tmp_path):
    pem = tmp_path / "both.pem"
    request = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=x -addext"
    names = "subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), names, "-keyout", pem, "-out", pem], capture_output=True)
    trusting = ssl.create_default_context(cafile=pem)
    trusting.verify_flags &= ~ssl.VERIFY_X509_STRICT
    with Nginx([server.port, free_port(), free_port()], pem) as nginx:
        for _each in range(3):
            home = httpx.get(f"https://127.0.0.1:{nginx.port}", verify=trusting, trust_env=False)
            assert (home.status_code, "Secure" in home.headers["set-cookie"]) == (200, True)


def test_variables_stand_for_flags_and_each_line_of_the_log_is_json(postgres):
    port = free_port()
    variables = {
        "PAWLOUR_DATABASE": postgres.new_database(),
        "PAWLOUR_PORT": str(port),
        "PAWLOUR_NO_BROWSER": "1",
        "PAWLOUR_LOG_FORMAT": "JSON",
        "PAWLOUR_OPERATOR_TOKEN": TOKEN,
    }
    with started(variables) as process, closing(Browser(f"http://127.0.0.1:{port}")) as browser:
        lines = [process.stdout.readline()]
        browser.http.get(f"/?operator={TOKEN}")
        cookie = {"Cookie": f"pawlour_operator={TOKEN}"}
        assert browser.http.get("/api/playtests", headers=cookie).json() == []
        name = variables["PAWLOUR_DATABASE"].rpartition("/")[2]
        postgres.execute(f"DROP DATABASE {name} WITH (FORCE)")
        assert browser.http.get("/api/rooms").status_code == 503
        process.terminate()
        lines += process.stdout.readlines()
    logged = list(map(json.loads, lines))
    assert logged[0]["message"] == f"Pawlour is ready at http://127.0.0.1:{port}/"
    assert {"INFO", "ERROR"} == {each["level"] for each in logged}
    assert all(each["time"] for each in logged)
    assert not re.search(f"{PASSWORD}|{TOKEN}", "".join(lines))


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://pawlour:SECRET@127.0.0.1:{port}/postgres",
        "postgres://pawlour:SECRET@127.0.0.1:{closed}/postgres",
        "postgresql://pawlour@127.0.0.1:{port}/postgres?password=SECRET",
        "postgresql://127.0.0.1:{port}/postgres?password=a@SECRET",
        "postgresql://pawlour:a@SECRET@127.0.0.1:{port}/postgres",
        "postgresql://pawlour:SECRET/postgres",
        "postgresql://pawlour:SECRET@127.0.0.1:port/postgres",
        "postgresql://pawlour:SECRET@127.0.0.1:{port}/postgres?sslmode=perhaps&what=1",
        "postgresql:/pawlour:SECRET@127.0.0.1/postgres",
        "pawlour:SECRET@127.0.0.1/postgres",
        "host=127.0.0.1 password=SECRET",
        "mysql://pawlour:SECRET@127.0.0.1/postgres",
    ],
)
def test_no_error_shows_the_password(command, postgres, tmp_path, address):
    address = address.format(port=postgres.port, closed=free_port())
    status, output, errors = command(f"backup file --database '{address}'")
    assert (status, errors.count("\n"), "cannot be used" in errors) == (2, 1, True)
    assert "SECRET" not in output + errors + repr(list(tmp_path.rglob("*")))


@pytest.mark.parametrize("line", ["", "serve ", "backup ", "restore ", "--host ", "--port="])
def test_an_address_in_the_wrong_place_is_not_repeated(command, line):
    status, output, errors = command(f"{line}postgresql://pawlour:SECRET@127.0.0.1/cats")
    assert (status, output) == (2, "")
    assert errors == "pawlour: A database's address goes after --database.\n"


def test_a_wrong_variable_is_named_and_an_empty_one_is_not_set(command, monkeypatch):
    monkeypatch.setenv("PAWLOUR_PORT", "")
    monkeypatch.setenv("PAWLOUR_PROCESSES", "many")
    status, _output, errors = command("serve")
    assert (status, "PAWLOUR_PROCESSES" in errors) == (2, True)


def is_refused(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return False
    return True


@pytest.mark.long
def test_the_port_takes_no_connection_during_a_migration_or_a_handover(postgres):
    """A proxy tries the next machine only if it is refused."""
    url, port = postgres.new_database(bare=True), free_port()
    flags = {"DATABASE": url, "PORT": str(port), "PROCESSES": "2", "NO_BROWSER": "1"}
    with psycopg.connect(url) as in_the_way:

        def is_waited_for():
            return postgres.execute("SELECT 1 FROM pg_locks WHERE NOT granted")

        in_the_way.execute(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK}, 0)")
        variables = {f"PAWLOUR_{name}": value for name, value in flags.items()}
        with started(variables, process_group=0) as process:
            wait_until(is_waited_for)
            assert is_refused(port)
            in_the_way.commit()
            process.stdout.readline()
            wait_until(lambda: len(postgres.execute(SERVERS, url=url)) == 2)
            in_the_way.execute("LOCK holders")
            # A terminal's Ctrl-C may come after the SIGTERM that it led to.
            for child in psutil.Process(process.pid).children():
                child.terminate()
            wait_until(lambda: len(is_waited_for()) >= 2)
            os.killpg(process.pid, signal.SIGINT)
            wait_until(lambda: is_refused(port))
            assert len(postgres.execute(SERVERS, url=url)) == 2
            in_the_way.commit()
            assert "Traceback" not in process.stdout.read()
            assert process.wait(60) == 0


@pytest.mark.long
def test_servers_on_one_database_print_one_operators_token(postgres):
    database = postgres.new_database(bare=True)
    with ServerProcess(database) as one, ServerProcess(database) as other:
        [token] = {each.greeting.strip().partition("?operator=")[2] for each in (one, other)}
        assert len(token) >= 22
        for cookie, status in ((token, 200), (token[1:], 403)):
            headers = {"Cookie": f"pawlour_operator={cookie}"}
            assert other.browser().http.get("/api/playtests", headers=headers).status_code == status


def test_too_few_connections_for_all_the_servers_are_told_at_the_start(
    postgres, monkeypatch, caplog
):
    monkeypatch.setattr("pawlour.server.serving.migrate_apart", lambda location: None)  # It forks.
    config = Config(postgres.new_database())
    prepared(config, None, 8)
    assert not caplog.text
    with RunningServer(config.database):
        prepared(config, None, 8)
    assert "may need 99 connections, and the database allows 97" in caplog.text


def test_processes_need_postgres(command):
    status, _output, errors = command("serve --processes 2")
    assert (status, "--database postgresql://" in errors) == (2, True)


def test_the_unit_of_the_hosting_page_runs_processes_that_act_as_one(postgres, tmp_path):
    """Its own command and variables, but for the addresses. One that is killed comes back."""
    page = HOSTING.read_text("utf-8")
    unit, settings = re.findall(r"```ini\n(.*?)```", page, re.DOTALL)
    variables = dict(re.findall(r"^(\w+)=(.*)", settings, re.MULTILINE))
    own = {"DATABASE": postgres.new_database(), "HOST": "127.0.0.1", "PROCESSES": "2"}
    variables |= {f"PAWLOUR_{name}": value for name, value in own.items()}
    variables["PAWLOUR_PORT"] = str(port := free_port())
    _program, *arguments = re.search(r"ExecStart=(.*)", unit)[1].split()

    with (
        started(variables, [sys.executable, "-m", "pawlour", *arguments]) as process,
        closing(Browser(f"http://127.0.0.1:{port}")) as browser,
    ):
        process.stdout.readline()

        def has_servers(count):
            locks = "SELECT 1 FROM pg_locks JOIN pg_database ON database = oid WHERE datname = %s"
            name = own["DATABASE"].rpartition("/")[2]
            held = f"{locks} AND locktype = 'advisory' AND mode = 'ExclusiveLock'"
            return len(postgres.execute(held, name)) == count

        wait_until(lambda: has_servers(2))
        room = browser.create(seats=[{}, {}], settings={"hands": "open"})
        pages = [browser.open(room) for _page in range(8)]
        pages[0].play_on()
        for each in pages:
            each.until(lambda each=each: each.state["decision"] == pages[0].state["decision"])
        for _scrape in range(4):
            scraped = httpx.get(f"{browser.url}/metrics", trust_env=False)
            assert figures(scraped)["pawlour_sockets"] == 8

        supervisor = psutil.Process(process.pid)
        supervisor.children()[0].kill()
        wait_until(lambda: has_servers(1))
        wait_until(lambda: has_servers(2))
        assert browser.open(room).play_on()
        process.send_signal(signal.SIGKILL)
        wait_until(lambda: has_servers(0))


@pytest.mark.long
def test_systemd_accepts_the_unit_of_the_hosting_page(tmp_path):
    unit = re.findall(r"```ini\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[0]
    file = tmp_path / "pawlour.service"
    file.write_text(re.sub(r"(?<=ExecStart=)\S+", sys.executable, unit))
    checked = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True)
    assert (checked.returncode, "pawlour.service" in checked.stderr) == (0, False), checked.stderr
