"""What every gadget must do, whichever game it is from."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from rumpus import BadOption, BadRecord, IllegalAction, games
from rumpus.core.chance import seeded
from rumpus.table.gadgets import FORMAT, gadget_of, press

HAVING = [name for name in games.GAMES if gadget_of(name)]
STORED = Path(__file__).parent / "stored"


def presses(name, count):
    """Each random key, with what it gave; what is saved goes through JSON, as it does on the page."""
    keys, chance, saved = random.Random(1), seeded(1), None
    for _ in range(count):
        key = keys.choice(gadget_of(name).keys)
        pressed = json.loads(json.dumps(press(name, saved, key, chance)))
        saved = pressed["saved"]
        yield key, pressed


def test_each_boxed_game_has_a_gadget():
    assert HAVING == ["dark-tower", "dragon-strike", "dog-man"]


@pytest.mark.parametrize("name", HAVING)
def test_saving_between_keys_changes_nothing(name):
    unbroken = gadget_of(name)(seeded(1))
    for key, pressed in presses(name, 300):
        assert (pressed["events"], pressed["face"]) == (unbroken.press(key), unbroken.face())
        assert pressed["face"]["text"]


@pytest.mark.parametrize("name", HAVING)
def test_looking_changes_nothing(name):
    for _, pressed in presses(name, 100):
        assert press(name, pressed["saved"], None) == pressed | {"events": []}


@pytest.mark.parametrize("name", HAVING)
def test_a_damaged_save_is_refused_or_playable(name):
    for _, pressed in list(presses(name, 120))[::12]:
        saved = pressed["saved"]
        for field in saved["gadget"]:
            for junk in (None, -1, 3, "x", [], [{}], {}, True):
                damaged = saved | {"gadget": saved["gadget"] | {field: junk}}
                with suppress(BadRecord):
                    assert all(press(name, damaged, key)["face"]["text"] for key in gadget_of(name).keys)


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
@pytest.mark.parametrize("name", HAVING)
def test_a_game_kept_in_any_format_goes_on(name, version):
    for saved in json.loads((STORED / f"gadgets-{version}.json").read_text("utf-8"))[name]:
        assert all(press(name, saved, key)["face"]["text"] for key in gadget_of(name).keys)


def test_bad_input_names_its_cause():
    saved = press("dog-man", None, None)["saved"]
    with pytest.raises(BadOption, match="Pig has no gadget: use dark-tower, dragon-strike or dog-man"):
        press("pig", None, None)
    with pytest.raises(IllegalAction, match="unknown key 'jump': use roll"):
        press("dragon-strike", None, "jump")
    with pytest.raises(BadRecord, match="must be dragon-strike, not 'dog-man'"):
        press("dragon-strike", saved, None)
    with pytest.raises(BadRecord, match="newer Rumpus"):
        press("dog-man", saved | {"format": FORMAT + 1}, None)
    with pytest.raises(BadRecord, match="must be a table"):
        press("dog-man", [], None)
