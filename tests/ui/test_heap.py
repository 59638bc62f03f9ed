from okey_scenes import heap


def test_memory_is_given_back_seldom_and_never_while_the_table_is_busy(games, monkeypatch):
    game, busy = games.dealt("K13"), []
    monkeypatch.setattr(heap, "_malloc_trim", lambda: lambda _pad: busy.append(game.scene.busy))
    game.wait(8)
    game.drag(game.piece("K13"), ("pile", 0))
    game.until_my_move()
    game.wait(1)
    assert busy == [False]
