import os
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor

import pytest

from games.engine.errors import InputError
from games.engine.system.workers import JobRunner, job_runner, run_isolated


def square_or_die(number):
    if number == 2:
        os._exit(9)
    return number**2


def sleep(seconds):
    time.sleep(seconds)
    return seconds


def test_one_job_runs_in_this_process():
    with job_runner(1) as runner:
        assert list(runner.in_order(lambda _: os.getpid(), "ab")) == [os.getpid()] * 2


def test_results_come_in_order_or_as_they_are_ready():
    with ThreadPoolExecutor(2) as pool:
        assert list(JobRunner(pool).in_order(sleep, [0.2, 0])) == [0.2, 0]
        first, *waits, last = JobRunner(pool).as_completed(sleep, [1, 0])
    assert (first, set(waits), last) == (0, {None}, 1)


def test_a_task_is_taken_only_when_there_is_room_for_it():
    tasks = iter([1, 2, 3])
    with ThreadPoolExecutor(1) as pool:
        assert next(filter(None, JobRunner(pool, lambda: 1).as_completed(abs, tasks))) == 1
    assert list(tasks) == [2, 3]


def test_ctrl_c_ends_the_workers_without_waiting_for_their_tasks():
    def interrupt():
        raise KeyboardInterrupt

    started = time.monotonic()
    with pytest.raises(KeyboardInterrupt), job_runner(2) as runner:
        list(runner.in_order(time.sleep, [600] * 3, on_wait=interrupt))
    assert time.monotonic() - started < 120


@pytest.mark.parametrize(("if_killed", "error"), [("", BrokenExecutor), ("resume it", InputError)])
def test_a_killed_worker_ends_the_work_with_the_callers_advice(if_killed, error):
    with pytest.raises(error, match=if_killed or None), job_runner(2, if_killed) as runner:
        list(runner.in_order(square_or_die, [2]))


@pytest.mark.parametrize("jobs", [1, 2])
def test_in_isolation_a_killed_worker_loses_only_its_own_task(jobs):
    assert list(run_isolated(square_or_die, [1, 2, 3, 4], jobs)) == [1, None, 9, 16]
