"""How soon the table screen shows a change, and how long it takes to load."""

import time
from contextlib import closing
from statistics import median, quantiles

from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign
from tests.benchmarks.campaigns import HEROES, SQUAD, build
from tests.support.browser import Served, chromium, repeat_last_step, tabs

CHANGES = 60
LOADS = 9
SIZES = {  # characters, NPCs and steps; the first is the baseline
    "4 units, 100 steps": (4, 4, 100),
    "4 units, 100,000 steps": (4, 4, 100_000),
    "12 units, 500 NPCs, 100,000 steps": (12, 500, 100_000),
}
# A task queued from an animation frame runs once that frame has been painted.
WATCH = """() => {
    window.painted = new Promise((done) => {
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(Date.now())));
        });
        observer.observe(document.querySelector("[role=meter]"), { attributeFilter: ["aria-valuenow"] });
    });
}"""


def delays_ms(page, change):
    """`change` gives the moment to count from."""
    delays = []
    for turn in range(CHANGES):
        page.evaluate(WATCH)
        time.sleep(0.1 + turn % 7 * 0.003)  # so as not to fall in with the server's polling
        since = change({"character": HEROES[0], "field": "health", "value": 3 + turn % 2})
        delays.append(page.evaluate("painted") - since * 1000)
    return f"{median(delays):.0f} ms, p95 {quantiles(delays, n=20)[-1]:.0f}"


def load_ms(page):
    started = time.perf_counter()
    page.reload(wait_until="commit")
    page.evaluate("async () => { while (!document.querySelector('main')) await new Promise(requestAnimationFrame) }")
    return (time.perf_counter() - started) * 1000


def measure(browser, characters, npcs, steps):
    path = build(SQUAD, "page", characters=characters, extras=npcs, steps=100)
    with closing(Campaign(path)) as elsewhere, Served("--campaign", path) as served, tabs(browser) as visit:
        elsewhere.play([Call("roll_stat", {"character": HEROES[0], "stat": "Cool"})])
        repeat_last_step(elsewhere, until=steps)
        served.ask("say", text="how does harm work?")  # waits for the models to load

        def from_a_tab(args):
            sent = time.time()
            served.call("set_value", **args)
            return sent

        def from_a_process(args):
            elsewhere.play([Call("set_value", args)])
            return time.time()

        page = visit(served.gm)
        load = median(load_ms(page) for _ in range(LOADS))
        own, other = delays_ms(page, from_a_tab), delays_ms(page, from_a_process)
        page.close()
        return load, own, other, delays_ms(visit(served.players), from_a_tab)


def main():
    print(
        "| Campaign | Load | Ratio | Request to paint | Other process's commit to paint | Request to players' paint |"
    )
    with chromium() as browser:
        baseline = None
        for name, size in SIZES.items():
            load, *delays = measure(browser, *size)
            baseline = baseline or load
            print(f"| {name} | {load:.0f} ms | {load / baseline:.2f} | {' | '.join(delays)} |", flush=True)
