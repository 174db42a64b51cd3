"""What a table does with each message. One with an `id` gets exactly one reply, now or after a job."""

from collections.abc import Callable
from typing import Any

from rumpus.bots import coach
from rumpus.core.box import Data
from rumpus.core.errors import RumpusError, listed, shown
from rumpus.table import jobs, making
from rumpus.table import messages as m
from rumpus.table.jobs import Job, Lane
from rumpus.table.refusal import Refusal, refused
from rumpus.table.table import Guest, Table
from rumpus.table.telling import viewer_of

MOST_QUESTIONS = 8  # that one page may have with the workers


def receive(table: Table, guest: Guest, message: Any) -> None:
    """Take a well-formed message from a guest who has joined."""
    kind, command = message["type"], message.get("id")
    try:
        if command is not None and guest.tag(command) in table.commands:
            table.mail.append((guest, {"type": "done", "id": command}))
        elif kind in ANSWERED:
            ANSWERED[kind](table, guest, message)
        elif kind in RESEATING:
            RESEATING[kind](table, guest.device, message)
            table.remember(guest.tag(command))
            table.reseat()
            table.mail.append((guest, {"type": "done", "id": command}))
        else:
            raise Refusal("invalid", f"this table takes {listed([*ANSWERED, *RESEATING])}, not {shown(kind)}")
    except RumpusError as error:
        table.mail.append((guest, refused(error, command)))


def _act(table: Table, guest: Guest, message: m.Act) -> None:
    table.act(guest, message["id"], message["revision"], message["action"])


def _undo(table: Table, guest: Guest, message: m.Undo) -> None:
    table.undo(guest, message["id"], message["revision"])


def _seen(table: Table, guest: Guest, message: m.Seen) -> None:
    guest.seen = min(message["revision"], table.revision)
    table.wake_bot()


def _ping(table: Table, guest: Guest, message: m.Ping) -> None:
    table.mail.append((guest, {"type": "done", "id": message["id"]}))


def _react(table: Table, guest: Guest, message: m.React) -> None:
    seat = guest.seats[0] if guest.seats else None
    table.broadcast({"type": "reacted", "seat": seat, "reaction": message["reaction"]})
    table.mail.append((guest, {"type": "done", "id": message["id"]}))


def _about(table: Table, guest: Guest, message: m.AskAbout) -> None:
    state, space = table.match.state, message["space"]
    if all(known["id"] != space for known in table.spaces):
        raise Refusal("invalid", f"there is no space {shown(space)} on this board")
    text = table.wording.about(space, state.view(viewer_of(guest.seats, state.seat)), table.names)
    table.mail.append((guest, {"type": "about", "id": message["id"], "text": text}))


def _hint(table: Table, guest: Guest, message: m.AskHint) -> None:
    table.check_turn(guest, message["revision"])
    if not table.seating.hints:
        raise Refusal("forbidden", "the host has turned hints off")

    def answer(hint: Data) -> m.Hint:
        # By now a shared device may be in other hands.
        table.check_turn(guest, message["revision"])
        return {"type": "hint", "id": message["id"], "action": hint["action"], "reason": hint["reason"]}

    arguments = (table.match.state.copy(), table.names, len(table.match.moves))
    _ask(table, guest, message["id"], "search", coach.hint, arguments, answer)


def _replay(table: Table, guest: Guest, message: m.AskReplay) -> None:
    _check_over(table, "replayed")
    first = message["first"]
    if not 0 <= first <= len(table.match.moves):
        raise Refusal("invalid", f"there is no such frame: frames run from 0 to {len(table.match.moves)}")

    def answer(found: tuple[list[m.Frame], int]) -> m.Replay:
        return {"type": "replay", "id": message["id"], "first": first, "total": found[1], "frames": found[0]}

    arguments = (jobs.parcel(table.match), viewer_of(guest.seats, None), first)
    _ask(table, guest, message["id"], "search", jobs.frames, arguments, answer)


def _record(table: Table, guest: Guest, message: m.AskRecord) -> None:
    if not table.seating.can_download(guest.device):
        _check_over(table, "downloaded")

    def answer(text: str) -> m.Record:
        return {
            "type": "record",
            "id": message["id"],
            "filename": f"{table.match.game.name}.json",
            "text": text,
        }

    _ask(table, guest, message["id"], "search", jobs.record_text, (jobs.parcel(table.match),), answer)


def _review(table: Table, guest: Guest, message: m.AskReview) -> None:
    """All who ask share one review."""
    _check_over(table, "reviewed")

    def progress(fraction: float) -> None:
        table.mail += [
            (asker, {"type": "progress", "of": command, "fraction": fraction})
            for asker, command in table.reviewers
        ]

    def settle(reply: Callable[[str], m.ToDevice]) -> None:
        for asker, command in table.reviewers:
            asker.asking -= 1
            table.mail.append((asker, reply(command)))
        table.reviewers = []

    def done(review: Data) -> None:
        table.review = review
        settle(lambda command: {"type": "review", "id": command, "review": review})

    def failed(error: RumpusError) -> None:
        settle(lambda command: refused(error, command))

    _count_question(guest)
    table.reviewers.append((guest, message["id"]))
    if table.review is not None:
        done(table.review)
    elif len(table.reviewers) == 1:
        table.jobs.append(Job("background", jobs.review, (jobs.parcel(table.match),), done, failed, progress))


def _ask(
    table: Table,
    guest: Guest,
    command: str,
    lane: Lane,
    work: Callable[..., Any],
    arguments: tuple[Any, ...],
    answer: Callable[[Any], m.ToDevice],
) -> None:
    def done(result: Any) -> None:
        try:
            table.mail.append((guest, answer(result)))
            guest.asking -= 1
        except RumpusError as error:
            failed(error)

    def failed(error: RumpusError) -> None:
        table.mail.append((guest, refused(error, command)))
        guest.asking -= 1

    _count_question(guest)
    table.jobs.append(Job(lane, work, arguments, done, failed))


def _count_question(guest: Guest) -> None:
    if guest.asking >= MOST_QUESTIONS:
        raise Refusal("limit", f"at most {MOST_QUESTIONS} questions can wait for an answer at once")
    guest.asking += 1


def _check_over(table: Table, done: str) -> None:
    if not table.match.state.is_over:
        raise Refusal("forbidden", f"this game can be {done} once it is over")


def _rematch(table: Table, device: str, _: m.Rematch) -> None:
    _check_over(table, "played again")
    if device not in table.seating.members():
        raise Refusal("forbidden", "only the players and the host can call a rematch")
    if table.seating.rematch is None:
        table.sequel = making.rematch(table)
        table.seating.rematch = table.sequel.id


ANSWERED: dict[str, Callable[[Table, Guest, Any], None]] = {
    "act": _act,
    "undo": _undo,
    "seen": _seen,
    "ping": _ping,
    "react": _react,
    "about": _about,
    "hint": _hint,
    "replay": _replay,
    "record": _record,
    "review": _review,
}

RESEATING: dict[str, Callable[[Table, str, Any], None]] = {
    "sit": lambda table, device, it: table.seating.sit(device, it["seat"], it.get("name", ""), it.get("key")),
    "leave": lambda table, device, it: table.seating.leave(device, it["seat"]),
    "assign": lambda table, device, it: table.seating.assign(device, it["seat"], it["kind"], table.present()),
    "hints": lambda table, device, it: table.seating.set_hints(device, it["on"]),
    "forget": lambda table, device, _: table.seating.forget(device),
    "rematch": _rematch,
}
