from types import SimpleNamespace

from bench import run
from bench.figures import Figure


def table_of(times, **more):
    each = iter(times)

    def measure():
        took = next(each)
        return [Figure("A tap", f"{took} ms", "16 ms", took < 16, f"beside {took}", took)]

    topic = SimpleNamespace(measure=measure, **more)
    return [run.table_row(runs) for runs in run.measured(topic)]


def test_a_row_shows_its_middle_run_and_is_met_if_every_run_meets_it():
    assert table_of([15, 9, 3, 12, 11], RUNS=5) == [
        "| A tap | 11 ms | beside 11 | 16 ms (met in 5 of 5 runs) |"
    ]


def test_a_row_is_missed_though_its_middle_run_meets_it():
    assert table_of([30, 9, 17, 3, 11], RUNS=5) == [
        "| A tap | 11 ms | beside 11 | 16 ms (**missed** in 2 of 5 runs) |"
    ]


def test_what_is_measured_once_claims_no_runs():
    once = [Figure("Opening", "2 s"), Figure("A link", "59", "64", True)]
    assert table_of([20], measure_once=lambda: once) == [
        "| A tap | 20 ms | beside 20 | 16 ms (**missed**) |",
        "| Opening | 2 s |  |  |",
        "| A link | 59 |  | 64 (met) |",
    ]
