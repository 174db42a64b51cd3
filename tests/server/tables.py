"""Ways to get a table going."""

import json

import rumpus
from rumpus.core import record
from rumpus.core.match import Match


def seated(server, count=2, **request):
    """A page for each seat, each on its own device. The first is the host's."""
    devices = [server.device() for _ in range(count)]
    request = request if "record" in request else {"game": "pig"} | request
    table = devices[0].create(seats=[{}, *[{"open": True}] * (count - 1)], **request)
    pages = [device.open(table) for device in devices]
    for seat, page in enumerate(pages):
        assert page.ask("sit", seat=seat, name=["Ann", "Bo", "Cy"][seat])["type"] == "done"
    return [page.catch_up() for page in pages]


def record_at(game, position, seed=1, **options):
    return record.dumps(Match(rumpus.load(game, **options), seed, position))


def one_hold_from_winning():
    return record_at("pig", {"scores": [90, 40], "pot": 10})


def watcher(server, page):
    return server.device().open(page.table)


def cause(reply):
    assert reply["type"] == "refused", reply
    assert "\n" not in reply["message"]
    return reply["cause"]


def downloaded(page):
    return json.loads(page.ask("record")["text"])
