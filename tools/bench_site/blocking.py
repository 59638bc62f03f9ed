"""Blocking: the most processor time that one task takes on the page's own thread, by Chromium's
trace, from a throw until three Hard bots have played, with animations on. 50 ms is a long task.
"""

from tools.bench_site.result import Result
from tools.bench_site.tracing import tasks_of, traced
from tools.bench_site.visiting import visit
from tools.support.offline import without_copy

_ROUNDS = 3
# Playwright's own waiting would run on the thread that is being measured.
_MY_TURN = """() => new Promise((done) => {
    const table = document.querySelector(".table");
    const look = () => (table.dataset.can || document.querySelector("dialog")) && done();
    new MutationObserver(look).observe(document.body, { attributes: true, subtree: true });
    look();
})"""


def measure(browser, folder, _options):
    for game, key in (("classic", "set-up"), ("101", "101")):
        with visit(browser, folder, calm=False) as (host, phone):
            without_copy(phone)
            phone.play_alone(host.url, key, "level:hard")
            tasks = []
            for _ in range(_ROUNDS):
                if phone.hand_over:
                    break
                phone.play_turn()
                events = traced(browser, phone.page, _MY_TURN)
                tasks += [task["tdur"] / 1000 for task in tasks_of(events, "CrRendererMain")]
        yield Result(f"Page's longest task, {game}", max(tasks), "ms", 50, f"of {len(tasks)}")
