"""Events as the story tells them, in the full game and on the spinner gadget."""

from collections.abc import Callable

from rumpus.core.events import Event
from rumpus.core.phrases import counted
from rumpus.core.wording import Names
from rumpus.games.dog_man import rounds

TOOL_NAMES = {"ray": "Shrink Ray", "chopper": "Chopper", "spray": "Invisible Spray", "push": "Push"}
PLAYS = {
    "ray": "fires a Shrink Ray!",
    "chopper": "jumps into the Chopper.",
    "spray": "puts on Invisible Spray.",
    "push": "plays a Push.",
}
BUMPS = {
    "no-ray": "lands on the robot, but has no Shrink Ray.",
    "after-push": "lands on the robot, but cannot fire a Shrink Ray on the same turn as a Push.",
}
ENDINGS = {
    rounds.ALL_HOME: "Everyone is home and the town is saved. The Supa Buddies win!",
    rounds.KA_BLAM: "The robot is gone and the town is saved. The Supa Buddies win!",
    rounds.THE_END: "The robot has reached The End. The Fleas win this time.",
    rounds.TOO_LATE: "You stopped the robot, but not everyone got home in time. So close!",
}


def _a_tool(tool: str) -> str:
    return f"{'an' if tool == 'spray' else 'a'} {TOOL_NAMES[tool]}"


def sentence(event: Event, names: Names, place: Callable[[str], str] = str) -> str:
    name = names[event["seat"]] if "seat" in event else ""
    match event["type"]:
        case "played":
            return f"{name} {PLAYS[event['kind']]}"
        case "spun" if "most" in event:
            return f"{name} spins {event['spin']}, and may move up to {event['most']}."
        case "spun":
            return f"{name} spins {event['spin']}."
        case "moved":
            return f"{name} runs to {place(event['to'])}."
        case "flew":
            return f"{name} flies to {place(event['to'])}."
        case "found":
            tool = event.get("secret", event).get("item")
            return f"{name} finds {_a_tool(tool)}!" if tool else f"{name} takes a {event['colour']} token."
        case "blocked":
            return "The robot is standing on the tokens, so nobody can take one."
        case "bumped":
            return f"{name} {BUMPS[event['kind']]}"
        case "hit" if event["pieces"]:
            return f"Zap! The robot has {counted(event['pieces'], 'piece')} left."
        case "hit":
            return "Zap! That was its last piece."
        case "ka-blam" if event["turns"]:
            return f"Ka-Blam! Now run to Dog Man's house! Everyone gets {event['turns']} turns."
        case "ka-blam":
            return "Ka-Blam!"
        case "hurried":
            return f"Hurry! {name} has {counted(event['turns_left'], 'turn')} left."
        case "home":
            return f"{name} is home!"
        case "stomped":
            return f"The robot spins {event['spin']} and stomps forward."
        case "pushed":
            steps = len(event["route"]) if "route" in event else event["spin"]
            how_far = counted(steps, "space") if steps == event["spin"] else "to its start"
            return f"{name} spins {event['spin']} and pushes the robot back {how_far}."
        case "jailed":
            return "Clang! The robot lands in jail and loses its next move."
        case "sat-out":
            return "The robot misses this move."
    return ENDINGS[event["ending"]]
