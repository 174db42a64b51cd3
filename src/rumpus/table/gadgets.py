"""Works a game's gadget one key at a time. Whoever asks keeps the saved data, so nothing is held here."""

from importlib import import_module
from importlib.util import find_spec

from rumpus import games
from rumpus.core.box import Data
from rumpus.core.chance import Chance, Unseeded
from rumpus.core.errors import BadOption, BadRecord, IllegalAction, listed, shown
from rumpus.core.fields import Fields
from rumpus.core.gadget import Gadget

FORMAT = 1


def gadget_of(game: str) -> type[Gadget] | None:
    """A game's gadget, if it has one."""
    package = f"{games.__name__}.{games.box(game).name.replace('-', '_')}.gadget"
    return import_module(package).GADGET if find_spec(package) else None


def gadget_for(game: str) -> type[Gadget]:
    if kind := gadget_of(game):
        return kind
    having = [name for name in games.GAMES if gadget_of(name)]
    raise BadOption(f"{games.box(game).title} has no gadget: use {listed(having)}")


def press(game: str, saved: object, key: str | None, chance: Chance | None = None) -> Data:
    """The gadget after a key: `saved` for the next call, its `face`, and the `events` to play first.

    With no saved data the gadget is switched on. With no key it is only looked at.
    """
    box, kind = games.box(game), gadget_for(game)
    if key is not None and key not in kind.keys:
        raise IllegalAction(f"unknown key {shown(key)}: use {listed(kind.keys)}")
    chance = chance or Unseeded()
    gadget = kind(chance) if saved is None else _restored(kind, chance, box.name, saved)
    events = [] if key is None else gadget.press(key)
    return {
        "saved": {"format": FORMAT, "game": box.name, "gadget": gadget.save()},
        "face": gadget.face(),
        "events": events,
    }


def _restored(kind: type[Gadget], chance: Chance, game: str, saved: object) -> Gadget:
    fields = Fields(saved, "saved", BadRecord)
    if fields.get("format").whole(1, 1_000_000) > FORMAT:
        fields.fail("this game was kept by a newer Rumpus: update Rumpus, or start again")
    fields.get("game").choice([game])
    gadget = kind(chance, fields.get("gadget").table())
    fields.finish()
    return gadget
