"""How soon each method returns after its time limit or a cancel."""
import threading
import time

from .bench import Bench, duration
from .library import Answer, Context, Refused
from .problems import UKSP, Problem, from_lists, noisy_lists

SIZES = (10, 100, 1000, 5000)

# Early and late, to meet the cost table, the search and the proof.
MOMENTS = (0.002, 0.03, 0.3)


def stop_by_limit(bench: Bench, problem: Problem, method: str, moment: float) -> Answer:
    with Context(bench.kcf, problem, UKSP, method=method, time_limit=moment) as context:
        answer = context.solve()
    answer.seconds -= moment
    return answer


def stop_by_cancel(bench: Bench, problem: Problem, method: str, moment: float) -> Answer:
    cancelled_at: list[float] = []
    with Context(bench.kcf, problem, UKSP, method=method) as context:
        def cancel() -> None:
            cancelled_at.append(time.perf_counter())
            context.cancel()

        timer = threading.Timer(moment, cancel)
        timer.start()
        try:
            answer = context.solve()
            returned_at = time.perf_counter()
        finally:
            timer.cancel()
            timer.join()
    answer.seconds = returned_at - cancelled_at[0] if cancelled_at else 0
    return answer


def latency(bench: Bench) -> None:
    """the delay after a time limit or a cancel, for every method at 10 to 5,000 items"""
    sizes = [bench.scaled(size, least=10) for size in SIZES]
    moments = [moment * bench.cap(MOMENTS[-1]) / MOMENTS[-1] for moment in MOMENTS]
    table = {method: [f"`{method}`"] for method in bench.kcf.methods()}
    for size in sizes:
        problem = from_lists(f"{size} items", size, noisy_lists(size, 7, size * 9 // 10, noise=10))
        answers = []
        for method, row in table.items():
            try:
                stopped = [[stop(bench, problem, method, moment) for moment in moments]
                           for stop in (stop_by_limit, stop_by_cancel)]
            except Refused:
                row.append("refused")
                continue
            delays = [max(answer.seconds for answer in group) for group in stopped]
            row.append(" / ".join(duration(delay) if delay > 0 else "-" for delay in delays))
            answers += stopped[0] + stopped[1]
        bench.rescore(problem, UKSP, answers)
    bench.table(("Method", *(f"{size:,} items" for size in sizes)), table.values())
    bench.say("The longest delay after a time limit / after a cancel, over stops at "
              f"{', '.join(map(duration, moments))}, on seven near-random lists under `uksp`. "
              "A dash means that the method had finished each time.")
