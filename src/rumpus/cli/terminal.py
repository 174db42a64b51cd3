"""A match in the terminal."""

import sys
from pathlib import Path

from rich.console import Console
from rich.text import Text

from rumpus.bots.coach import hint
from rumpus.bots.players import HUMAN, bot, seat_kind
from rumpus.cli.drawing import draw_board
from rumpus.core.box import Data
from rumpus.core.errors import IllegalAction, shown
from rumpus.core.events import Event, told
from rumpus.core.fields import folded
from rumpus.core.match import Match
from rumpus.files.records import write_record


class Terminal:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.wording = match.game.wording()
        self.spaces = self.wording.spaces()
        self.console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self.drawn = Text()  # the board as last shown, which is not shown again until it changes

    def tell(self, events: list[Event], viewer: int | None) -> None:
        for event in events:
            if sentence := self.wording.sentence(told(event, viewer), self.match.names):
                print(sentence)

    def show(self, view: Data, numbers: dict[str, str]) -> None:
        names = self.match.names
        width = max(60, min(self.console.width, 100)) - 1
        board = draw_board(self.spaces, self.wording.pieces(view, names), width, numbers)
        if board != self.drawn:
            self.drawn = board
            self.console.print(Text("\n") + board)
        print()
        for row, card in enumerate(self.wording.cards(view)):
            print(f"{names[row]}: {card}" if row < len(names) else card)

    def conclude(self) -> None:
        view = self.match.state.view(None)
        self.show(view, {})
        if self.match.state.is_over:
            self.console.print(self.wording.result(view, self.match.names), style="bold")
        else:
            print(f"The game is unfinished after {len(self.match.moves):,} moves.")

    def replay(self) -> None:
        match = self.match
        print(f"{match.game.box.title}: {', '.join(match.names)}")
        state = match.opening()
        for _, events, after in match.steps():
            self.tell(events, None)
            state = after
        if state.position() != match.state.position():
            print("A rule has changed since this was played, so the story skips to the latest position.")
        self.conclude()

    def play(self, save: Path | None) -> None:
        match = self.match
        kinds = [seat_kind(player["kind"]) for player in match.players]
        bots = {seat: bot(kind) for seat, kind in enumerate(kinds) if kind != HUMAN}
        people = [seat for seat in range(len(kinds)) if seat not in bots]
        viewer = people[0] if len(people) == 1 else None

        def keep() -> None:
            if save:
                write_record(save, match)

        keep()
        print(
            f"{match.game.box.title}: "
            + ", ".join(f"{n} ({k})" for n, k in zip(match.names, kinds, strict=True))
        )
        last_move = len(match.moves) + match.game.cap
        try:
            while not match.state.is_over and (people or len(match.moves) < last_move):
                seat = match.state.seat
                if seat in bots:
                    events = match.play(bots[seat].choose(match.state, match.bot_rng()))
                    self.tell(events, viewer if len(people) == 1 else None)
                    continue
                keep()
                if seat != viewer:
                    self.hand_over(viewer, seat)
                    viewer = seat
                action = self.ask()
                events = [] if action is None else match.play(action)
                keep()
                self.tell(events, viewer)
        except EOFError:
            print(f"\nSaved in {str(save)!r}. The same command goes on from here." if save else "\nGoodbye.")
            return
        keep()
        self.conclude()

    def hand_over(self, giver: int | None, taker: int) -> None:
        state = self.match.state
        if state.view(None) != state.view(giver) or state.view(None) != state.view(taker):
            if folded(input(f"Press Enter, then pass to {self.match.names[taker]}. ")) in ("q", "quit"):
                raise EOFError
            self.console.clear()
            self.drawn = Text()
            if self.console.is_terminal:
                input(f"{self.match.names[taker]}, press Enter when only you are looking. ")

    def ask(self) -> int | None:
        """The action that the person chooses, or None if they undid their last one."""
        match, names = self.match, self.match.names
        state = match.state
        view = state.view(state.seat)
        answers: dict[str, int] = {}
        numbers: dict[str, str] = {}
        lines = []
        for number, action in enumerate(state.legal_actions(), 1):
            name = match.game.action_name(action)
            answers[folded(name)] = answers[str(number)] = action
            numbers.setdefault(self.wording.target(name, view) or "", str(number))
            lines.append(f"{number:>3}. {self.wording.label(name, view, names)}")
        self.show(view, numbers)
        if lesson := self.wording.lesson(view):
            print(lesson)
        self.console.print(self.wording.prompt(view, names), style="bold")
        print("\n".join(lines))
        allowed = "1" if len(lines) == 1 else f"1-{len(lines)}, h for a hint"
        allowed += ", u to undo" * match.can_undo(state.seat) + " or q to quit"
        refusal = ""
        while True:
            try:
                answer = folded(input(f"Choose {allowed}: "))
            except EOFError:
                if refusal and not sys.stdin.isatty():  # a script's last move was not made
                    raise IllegalAction(refusal) from None
                raise
            if answer in answers or (not answer and len(lines) == 1):
                return answers[answer or "1"]
            if answer in ("q", "quit"):
                raise EOFError
            if answer in ("u", "undo") and match.can_undo(state.seat):
                match.undo()
                return None
            if answer in ("h", "hint"):
                advice = hint(state, names)
                print(f"Hint: {self.wording.label(advice['action'], view, names)}. {advice['reason']}")
                continue
            refusal = f"{shown(answer)} is not a choice: type {allowed}"
            print(refusal)
