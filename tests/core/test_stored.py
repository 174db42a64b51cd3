"""Records as earlier releases wrote them. Never edit one: a new format version gets a folder of its own."""

import json
from pathlib import Path

import pytest

import rumpus
from rumpus.bots.arena import play_out
from rumpus.bots.players import bot
from rumpus.core import record
from rumpus.core.chance import seeded
from rumpus.core.match import Match
from rumpus.files.records import read_record

STORED = Path(__file__).parents[1] / "stored"


def shape(data, path=""):
    """Every key of some JSON, with the keys that lead to it."""
    if isinstance(data, list):
        return {key for inner in data for key in shape(inner, path)}
    if isinstance(data, dict):
        return {
            key for name, inner in data.items() for key in (f"{path}.{name}", *shape(inner, f"{path}.{name}"))
        }
    return set()


@pytest.mark.parametrize(
    "path", sorted(STORED.glob("*/*.json")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_stored_record_opens_whole_and_plays_on(path):
    stored, match = json.loads(path.read_bytes()), read_record(path)
    assert (len(match.moves), match.players) == (len(stored["moves"]), stored["players"])
    play_out(match.state, [bot("normal")] * match.game.players, seeded(1))
    assert match.state.is_over


@pytest.mark.parametrize("name", ["dark-tower", "dragon-strike", "dog-man", "pig"])
def test_the_format_has_not_changed_without_a_new_version(name):
    path = STORED / str(record.VERSION) / f"{name}.json"
    stored = json.loads(path.read_bytes())
    assert json.loads(record.dumps(read_record(path))) == stored
    fresh = Match(rumpus.load(name, **stored["options"]), 1)
    assert shape(record.header(fresh)) == shape({key: stored[key] for key in record.header(fresh)})
