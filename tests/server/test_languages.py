"""Each request and each screen is answered in its own language."""

import pytest
from babel.messages import Catalog
from websockets.exceptions import ConnectionClosed

from scripts.catalogue import compile_language
from tests.support.client import start_together
from tests.support.processes import Server

SPANISH = {
    "There is no game at this address.": "Aquí no hay ningún juego.",
    "The game is waiting for {name}.": "Le toca a {name}.",
    "Lost in space!": "¡Perdidos en el espacio!",
    "That file": "Ese archivo",
    "{name} spins {number}.": "{name} saca {number}.",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    catalogue = Catalog("es")
    for english, spanish in SPANISH.items():
        catalogue.add(english, spanish)
    compile_language(catalogue, Catalog(), folder / "es.mo")
    with Server(folder, locales=folder) as server:
        server.script(["spin 2"])
        yield server


def test_one_table_is_told_in_two_languages(client, guest, stranger):
    table = start_together(client, guest)
    with client.watch(table) as ada, guest.watch(table, lang="es-MX") as bo:
        assert bo.act("spin")["message"] == "Le toca a Ada."
        told = [message["frames"][0]["lines"][0] for message in (ada.act("spin"), bo.receive())]
        assert [line["text"] for line in told] == ["Ada spins 2.", "Ada saca 2."]
        with stranger.watch(table, lang="es") as late:
            assert told[1] in late.first["story"]


def test_a_language_that_nobody_was_hearing_misses_nothing(client):
    table = client.new_table("Ada", "Bo")
    with client.watch(table) as english:
        with client.watch(table, lang="es"):
            pass
        for _ in range(3):
            english.act()
        with client.watch(table, lang="es") as spanish:
            english.act()
            spanish.receive()
            assert spanish.view["number"] == english.view["number"]


@pytest.mark.parametrize(("lang", "start"), [("es", "Aquí no"), ("xx", "There is no")])
def test_refusals_are_in_the_language_asked_for_or_else_in_english(client, lang, start):
    assert client.get(f"api/tables/nothing/record?lang={lang}").json()["detail"].startswith(start)
    with pytest.raises(ConnectionClosed, match="4404") as closed, client.watch("nothing", lang):
        pass
    assert closed.value.__notes__[0].startswith(start)


def test_a_worker_process_speaks_it_too(client):
    assert "Ese archivo" in client.post("api/services/recap?lang=es", content=b"{").json()["detail"]


def test_a_wrong_address_follows_the_browser(client):
    page = client.get("nothing", headers={"Accept-Language": "fy, es-AR;q=0.8, en;q=0.5"}).text
    assert ('lang="es"' in page, "¡Perdidos" in page) == (True, True)


def test_the_page_can_fetch_each_language(client):
    tags = client.get("static/words/languages.json").json()
    assert tags == ["en", "es"]
    assert [client.get(f"static/words/{tag}.json").json()["language"] for tag in tags] == tags
    assert client.get("static/words/xx.json").status_code == 404
