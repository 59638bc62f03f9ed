from pathlib import Path

import pygame
import pytest

from okey.storage.logs import MOST_LOGS, write_log
from okey_scenes.crash_screen import CrashScreen
from okey_scenes.launch import run
from okey_scenes.table import hud


def broken(*_arguments):
    raise RuntimeError("the pond has frozen")


def run_briefly(game, monkeypatch):
    monkeypatch.setattr(game.app, "close", lambda: None)
    pygame.time.set_timer(pygame.QUIT, 200, loops=1)
    run(game.app)


def test_an_unexpected_error_is_logged_and_the_game_can_be_continued(games, monkeypatch, home):
    game = games.dealt("K13")
    game.click(game.piece("K13"), times=2)
    with monkeypatch.context() as patch:
        patch.setattr(hud, "draw_prompt", broken)
        run_briefly(game, patch)
    assert isinstance(game.scene, CrashScreen)
    log = Path(game.scene.log)
    assert log.is_relative_to(home) and "the pond has frozen" in log.read_text(encoding="utf-8")
    game.click("home")
    game.click("continue")
    game.click("game 0")
    assert str(game.table.view.history[1].tile) == "K13"


def test_an_error_in_the_error_screen_ends_the_game_and_does_not_loop(games, monkeypatch):
    game = games.open()
    with monkeypatch.context() as patch, pytest.raises(RuntimeError):
        patch.setattr(game.app, "draw", broken)
        run_briefly(game, patch)
    pygame.time.set_timer(pygame.QUIT, 0)


def test_only_the_latest_logs_are_kept(home):
    for _ in range(MOST_LOGS + 3):
        write_log(home, RuntimeError())
    assert len(list(home.glob("logs/*.log"))) == MOST_LOGS


def test_someone_else_s_log_is_never_deleted(home):
    (home / "logs").mkdir()
    (notes := home / "logs" / "notes.log").touch()
    for _ in range(MOST_LOGS + 1):
        write_log(home, RuntimeError())
    assert notes.exists()


def test_logs_that_go_to_the_temporary_folder_are_limited_too(home, tmp_path, monkeypatch):
    (home / "logs").write_text("in the way")
    monkeypatch.setattr("tempfile.gettempdir", lambda: str(tmp_path))
    for _ in range(MOST_LOGS + 3):
        write_log(home, RuntimeError())
    assert len(list(tmp_path.glob("*.log"))) == MOST_LOGS
