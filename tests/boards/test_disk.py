"""How a save, a report or a backup replaces a file."""

import os

import pytest

from rumpus import RumpusError
from rumpus.files.disk import replacing, write_whole

posix = pytest.mark.skipif(os.name == "nt", reason="needs links, modes and named pipes")


@posix
def test_a_link_is_written_through_and_the_mode_is_kept(tmp_path):
    (real := tmp_path / ("x" * 255)).touch(0o600)
    (link := tmp_path / "link").symlink_to(real)
    write_whole(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)


@posix
def test_what_is_not_an_ordinary_file_is_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(RumpusError, match="Not an ordinary file"):
        write_whole(pipe, "new")
    assert pipe.is_fifo()


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    (kept := tmp_path / "kept").write_text("old")
    monkeypatch.setattr(os, "access", lambda path, _: path.name != "kept")  # root could write it anyway
    with pytest.raises(RumpusError, match="Permission denied"):
        write_whole(kept, "new")
    assert kept.read_text() == "old"


def test_ctrl_c_leaves_the_old_file_and_no_draft(tmp_path):
    def interrupted():
        with replacing(tmp_path / "kept") as draft:
            draft.write_text("half")
            raise KeyboardInterrupt

    (tmp_path / "kept").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
