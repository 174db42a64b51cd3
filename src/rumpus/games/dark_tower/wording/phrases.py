"""Small pieces of wording that several sentences share."""

NAMES = {
    "beast": "Beast",
    "scout": "Scout",
    "healer": "Healer",
    "sword": "Dragon Sword",
    "pegasus": "Pegasus",
    "wizard": "Wizard",
    "brass-key": "brass key",
    "silver-key": "silver key",
    "gold-key": "gold key",
}
USES = {
    "warrior": "Warriors win battles and carry gold.",
    "food": "An army eats every turn.",
    "beast": "The Beast carries 50 more gold.",
    "scout": "The Scout turns getting lost into an extra turn.",
    "healer": "The Healer turns a plague into two new warriors.",
}


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" + ("" if count == 1 else "s")


def warriors(count: int) -> str:
    return counted(count, "warrior")


def brigands(count: int) -> str:
    return counted(count, "brigand")


def goods(ware: str, count: int | None = None) -> str:
    """A ware as it is bought: "3 warriors", "food" or "the Beast"."""
    if ware == "warrior":
        return "warriors" if count is None else warriors(count)
    if ware == "food":
        return "food" if count is None else f"{count} food"
    return f"the {NAMES[ware]}"


def joined(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def amounts(army: int, gold: int, food: int = 0) -> str:
    """As in "2 warriors and 7 gold", leaving out what is none."""
    parts = [(army, warriors(army)), (gold, f"{gold} gold"), (food, f"{food} food")]
    return joined([words for count, words in parts if count]) or "nothing"


def percent(chance: float) -> str:
    """Never rounded up to a certainty, or down to no hope."""
    return f"{max(1, min(round(100 * chance), 99))}%" if 0 < chance < 1 else f"{chance:.0%}"
