"""Behind a real nginx with TLS, under a sub-path, configured as docs/hosting.md says."""

import re
import socket
import subprocess
from contextlib import contextmanager

import pytest

from scripts.programs import find_nginx
from tests.support import pages
from tests.support.pages import button, join, play_in_turn
from tests.support.processes import ROOT, Server, eventually, free_port

pytestmark = pytest.mark.still

DOCS = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, location):
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=phone.test -keyout key -out cert"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    scratch = "".join(
        f"{k}_temp_path .;" for k in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid pid; error_log stderr; events {{}}
        http {{ {scratch} access_log access.log;
          server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert; ssl_certificate_key key;
            {location} }} }}""")
    with subprocess.Popen([find_nginx(), "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            eventually(lambda: is_open(port))
            yield
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("path", "upstream_path"), [("/zathura/", "/"), ("/games/", "")], ids=["taken off", "passed on"]
)
def test_two_players_play_behind_nginx(visit, tmp_path, path, upstream_path):
    port = free_port()
    public = f"https://phone.test:{port}{path}"
    with Server(tmp_path, public_url=public) as server:
        location = re.search(r"```nginx\n(.*?)```", DOCS, re.DOTALL)[1]
        location = location.replace("/zathura/", path).replace(
            ":8926/", f":{server.port}{upstream_path}"
        )
        with nginx(tmp_path, port, location):
            host = visit(public.rstrip("/"), ignore_https_errors=True)
            button(host, "Play with friends").click()
            link = host.get_by_role("link", name="Invite link").get_attribute("href")
            assert link == host.url
            guest = visit(link, ignore_https_errors=True)
            join(guest, "Bo")
            button(host, "Start").click()
            play_in_turn([host, guest], 8)
            assert pages.download(guest).game.move_count >= 4
            [cookie] = guest.context.cookies()
    assert cookie["secure"]
    logs = (tmp_path / "access.log").read_text() + server.log.read_text()
    assert link.rpartition("/")[2] in logs
    assert " 404 " not in logs
    assert cookie["value"] not in logs
