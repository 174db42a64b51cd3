"""Events as sentences."""

from rumpus.core.events import Event
from rumpus.core.phrases import joined
from rumpus.core.wording import Names
from rumpus.games.dragon_strike.cave import Cave
from rumpus.games.dragon_strike.dragon import DEGREES_AN_HOUR, HOURS
from rumpus.games.dragon_strike.wording.places import ITEMS, place, sign

SENTENCES = {
    "opening-roll": "{who} rolls {face}.",
    "first": "{who} goes first!",
    "rolled": "{who} rolls {face}.",
    "moved": "{who} moves to {goal}.",
    "jumped": "{who} jumps to the jewel on {goal}.",
    "crept": "{who} creeps through the hidden passage to {goal}.",
    "slid": "Wheee! {who} slides down to {goal}. The race is on!",
    "claimed": "{who} lays both jewels on the steps. Nobody else can climb now!",
    "took": "{who} picks up {item}.",
    "dropped": "{who} puts down {item}.",
    "stole": "{who} snatches {item} from {victim}!",
    "knocked": "Whack! The dragon knocks {item} off {who}.",
    "collected": "{who} gets {item} out of the cave!",
    "passed": "{who} lets the chance go.",
    "again": "{who} gets another roll!",
}


def hour(degrees: int) -> int:
    return degrees // DEGREES_AN_HOUR % HOURS or HOURS


def sentence(cave: Cave, event: Event, names: Names) -> str:
    match event["type"]:
        case "end":
            return f"{names[event['winners'][0]]} escapes with the golden eggs and wins!"
        case "tied":
            return f"A tie! {joined([names[seat] for seat in event['seats']])} roll again."
        case "swept":
            return f"The dragon swings from {hour(event['start'])} o'clock to {hour(event['end'])} o'clock!"
        case "rolled" if event["green"]:
            return f"{names[event['seat']]} rolls a green {event['face']}. The dragon stirs!"
        case "moved" if (goal := cave.named[event["to"]]).on_path() and sign(goal).title:
            return f"{names[event['seat']]} lands on {sign(goal).title}, at {place(goal)}."
    said = SENTENCES[event["type"]].format(
        who=names[event["seat"]],
        face=event.get("face"),
        goal=place(cave.named[event["to"]]) if "to" in event else "",
        item=ITEMS.get(event.get("item", "")),
        victim=names[event["victim"]] if "victim" in event else "",
    )
    return f"{said} That makes both colours." if event.get("both") else said
