import pytest

from tests.server.running import Server

SCRIPT = "console.log('rumpus');\n" * 200


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "page" / "assets").mkdir(parents=True)
    (folder / "page" / "index.html").write_text("<!doctype html><title>Rumpus</title>")
    (folder / "page" / "assets" / "main-1234.js").write_text(SCRIPT)
    with Server(folder, page=folder / "page", guesses_a_minute=1000) as running:
        yield running


@pytest.fixture
def server(shared_server):
    earlier = len(shared_server.log)
    yield shared_server
    shared_server.close_sockets()
    assert "Traceback" not in shared_server.log[earlier:]
