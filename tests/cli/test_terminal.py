import io
import os
import subprocess
import sys

import pytest

import rumpus
from rumpus import games
from rumpus.cli.drawing import draw_board
from rumpus.cli.main import main
from rumpus.core.match import Match
from rumpus.files.records import read_record, write_record


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a command line, and gives its output and its complaint."""
    monkeypatch.chdir(tmp_path)

    def run(line, typed=""):
        monkeypatch.setattr("sys.argv", ["rumpus", *line.split()])
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return out, (f"{err}{stop.value.code}" if stop.value.code else "")

    return run


@pytest.mark.parametrize("name", games.GAMES)
def test_a_person_plays_to_the_end_and_the_replay_tells_it(run, name):
    match = Match(rumpus.load(name, players=2), 3)
    typed = []
    while not match.state.is_over:
        action = match.state.suggest(match.bot_rng())
        if match.state.seat == 0:
            typed.append(f"{match.state.legal_actions().index(action) + 1}\n")
        match.play(action)
    result = match.game.wording().result(match.state.view(), match.names)
    out, complaint = run(f"play {name} --seats human,normal --seed 3 --save game.json", "".join(typed))
    assert (out.splitlines()[-1], complaint) == (result, "")
    assert read_record("game.json").moves == match.moves
    assert run("replay game.json")[0].splitlines()[-1] == result
    assert "% luck" in run("review game.json")[0]


def test_quitting_and_resuming_gives_the_game_that_playing_on_would(run):
    run("play dragon-strike --seed 1 --save whole.json", "1\n" * 20)
    assert (
        "Saved in 'parts.json'" in run("play dragon-strike --seed 1 --save parts.json", "1\n" * 8 + "q\n")[0]
    )
    run("play dragon-strike --save parts.json", "1\r\n" * 12)
    assert read_record("parts.json").moves == read_record("whole.json").moves


def test_a_wrong_answer_is_asked_again_and_names_undo_and_hints_work(run):
    out, complaint = run("play pig --seats human,human --seed 3 --save game.json", "7\nh\n ROLL \n2\nq\n")
    assert "'7' is not a choice: type 1-2" in out
    assert "Hint: Roll." in out
    assert ([move["action"] for move in read_record("game.json").moves], complaint) == (["roll", "hold"], "")
    run("play dark-tower --set board=none --save tower.json", "inventory\nu\nq\n")
    assert read_record("tower.json").moves == []


def test_a_script_whose_last_move_is_illegal_fails(run):
    assert "'fly' is not a choice" in run("play pig", "fly\n")[1]


def test_a_shared_terminal_is_handed_over_before_a_secret_shows(run):
    match = Match(rumpus.load("dog-man", players=2, secret=True), 1)
    while match.state.view(match.state.seat) == match.state.view():
        match.play(match.state.suggest(match.bot_rng()))
    write_record("game.json", match)
    out, _ = run("play dog-man --save game.json", "q\n")
    assert "pass to" in out
    assert "Choose" not in out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play chess", "unknown game 'chess': use dark-tower"),
        ("play pig --seats human,wizard", "unknown seat 'wizard': a bot is random, easy"),
        ("play pig --seats human,hard:0", "N is from 1"),
        ("play pig --seats human", "players must be 2, 3 or 4"),
        ("play pig --seats human,human --set players=3", "make them agree"),
        ("play dark-tower --set level=9", "level must be 1, 2, 3 or 4"),
        ("play dark-tower --set level", "NAME=VALUE"),
        ("play dark-tower --set colour=red", "unknown option 'colour'"),
        ("play pig --seed x", "--seed"),
        ("play pig --save nowhere/game.json", "cannot save"),
        ("play dog-man --save pig.json", "holds a game of pig"),
        ("play pig --seats human,human,human --save pig.json", "players=2"),
        ("play pig --seed 2 --save pig.json", "another seed"),
        ("play pig --save notes.txt", "damaged"),
        ("replay missing.json", "cannot read"),
        ("replay .", "cannot read"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_gets_one_line_and_harms_no_file(run, tmp_path, line, cause):
    run("play pig --seed 1 --save pig.json", "1\n")
    (tmp_path / "notes.txt").write_text("shopping")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    complaint = run(line)[1].removesuffix("\n2")
    assert cause in complaint
    assert "\n" not in complaint
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_help_loads_no_engine_server_or_rich():
    code = "import sys, rumpus.cli.main; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"rich", "fastapi", "numpy", "rumpus.core.state"}


def test_crowded_spaces_are_all_drawn_and_names_stay_text():
    spaces = [
        {"id": str(n), "name": "", "x": 0, "y": 0, "mark": "X", "key": "[bold]", "colour": "", "links": []}
        for n in range(60)
    ]
    *board, key = draw_board(
        spaces, [{"space": "3", "name": "Zoë", "mark": "Z", "seat": 0}]
    ).plain.splitlines()
    assert sorted("".join(board).replace(" ", "")) == ["X"] * 59 + ["Z"]
    assert key.split() == ["X", "[bold]", "Z", "Zoë"]


def test_a_name_that_the_terminal_cannot_show_does_not_stop_it(tmp_path):
    match = Match(rumpus.load("pig"), 1)
    match.players[0]["name"] = "Zoë"
    write_record(tmp_path / "game.json", match)
    command = [
        sys.executable,
        "-c",
        "from rumpus.cli.main import main; main()",
        "replay",
        tmp_path / "game.json",
    ]
    assert b"Zo?" in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
