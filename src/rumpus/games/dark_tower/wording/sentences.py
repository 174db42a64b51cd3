"""Each event as a sentence of the story."""

from collections.abc import Callable

from rumpus.core.events import Event
from rumpus.core.wording import Names
from rumpus.games.dark_tower.wording.phrases import NAMES, amounts, brigands, goods, warriors

PLAIN = {
    "cursed": "{who} is cursed and loses this turn.",
    "safe": "All is quiet.",
    "battle-won": "{who} wins the battle!",
    "retreated": "{who} runs away, with {army} left.",
    "bazaar": "The bazaar is open.",
    "key-missing": "A key is missing. {who} cannot go this way.",
    "riddle": "The tower asks {who} the riddle of the keys.",
    "victory": "The last brigand falls. {who} scores {score:02}.",
    "perished": "{who} has no warriors left.",
    "cleared": "{who} takes the turn back.",
    "passed": "",
}
MOVES = {"walk": "walks to", "fly": "flies the Pegasus to", "stay": "stays at", "back": "goes back to"}


def sentence(event: Event, names: Names, place: Callable[[str], str]) -> str:
    if event["type"] == "end":
        winners = event["winners"]
        return f"{names[winners[0]]} takes the Dark Tower and wins!" if winners else "The quest has failed."
    who = names[event["seat"]]
    if event["type"] in PLAIN:
        return PLAIN[event["type"]].format(who=who, army=warriors(event.get("warriors", 0)), **event)
    return _on_the_road(event, who, names, place) or _in_battle(event, who) or _indoors(event, who)


def _on_the_road(event: Event, who: str, names: Names, place: Callable[[str], str]) -> str:
    match event["type"]:
        case "ate" if event["low"]:
            return f"{who} is running out of food: {event['food'] or 'none'} left!"
        case "starved":
            return f"{who} has too little food" + (", and a warrior starves." if event["died"] else ".")
        case "moved":
            return f"{who} {MOVES[event['how']]} {place(event['to'])}."
        case "lost" if event["scout"]:
            return f"{who} is lost, but the Scout finds the way. Another turn!"
        case "lost":
            return f"{who} is lost!"
        case "plague" if event["healer"]:
            return f"Plague! The Healer cures it, and {who} gains {amounts(event['change'], 0)}."
        case "plague":
            return f"Plague! {who} loses {amounts(-event['change'], 0)}."
        case "dragon":
            return f"The dragon swoops! It takes {_loot(event)} from {who}."
        case "slain":
            return f"{who} slays the dragon with the Sword, and finds {_loot(event)} in its hoard!"
        case "dragon-placed":
            return f"{who} sends the dragon to {place(event['to'])}."
        case "treasure":
            load = ". That is all the army can carry" if event["full"] else ""
            return f"Treasure! {who} finds {event['amount']} gold and now has {event['gold']}{load}."
        case "found" if event["item"] == "wizard":
            return f"A Wizard appears, and offers {who} a curse!"
        case "found":
            return f"{who} finds {'a' if event['item'] == 'pegasus' else 'the'} {NAMES[event['item']]}!"
        case "curse":
            victim = names[event["victim"]]
            return f"{who} curses {victim} and takes {_loot(event)}. {victim} will lose a turn."
        case "frontier" if event["frontiers"] == 4:
            return f"{who} is home again, with all three keys!"
        case "frontier":
            return f"{who} crosses into a new kingdom."
    return ""


def _loot(event: Event) -> str:
    return amounts(event["took_warriors"], event["took_gold"])


def _in_battle(event: Event, who: str) -> str:
    match event["type"]:
        case "battle":
            cry = "The tower opens!" if event["siege"] else "Brigands!"
            return f"{cry} {who} has {warriors(event['warriors'])} against {brigands(event['brigands'])}."
        case "round":
            outcome = "wins" if event["won"] else "loses"
            return f"{who} {outcome} a round: {warriors(event['warriors'])}, {brigands(event['brigands'])}."
        case "beaten":
            return f"{who} is beaten." + (" One warrior gets away." if event["warriors"] else "")
    return ""


def _indoors(event: Event, who: str) -> str:
    match event["type"]:
        case "tomb":
            return "The door creaks open" + (", but nothing is inside." if event["empty"] else "...")
        case "sanctuary" if any(event["gifts"].values()):
            gifts = event["gifts"]
            return f"{who} rests, and is given {amounts(gifts['warriors'], gifts['gold'], gifts['food'])}."
        case "sanctuary":
            return f"{who} rests safely. There are no gifts today."
        case "haggled":
            return f"The haggle works! The price of {goods(event['ware'])} drops to {event['price']} gold."
        case "closed" if event["why"] == "gold":
            return f"{who} cannot pay for that. The bazaar closes!"
        case "closed":
            return "The merchant will not haggle. The bazaar closes!"
        case "bought":
            return f"{who} buys {goods(event['ware'], event['count'])} for {event['cost']} gold."
        case "left":
            return (
                f"{who} can buy nothing, and leaves." if event["broke"] else f"{who} leaves without buying."
            )
        case "key":
            key = f"the {event['secret']['key']} key" if "secret" in event else "a key"
            lock = "first" if event["place"] == 1 else "second"
            return f"{who} tries {key} in the {lock} lock. " + (
                "It turns!" if event["right"] else "It sticks."
            )
        case "inventory":
            return f"{who} waits and counts: {amounts(event['warriors'], event['gold'], event['food'])}."
    return ""
