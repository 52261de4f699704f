import time

from games.engine.system.workers import worker_pool


def test_leaving_a_pool_ends_a_worker_that_is_halfway_through_sending_its_result():
    with worker_pool(1) as pool:
        pool.submit(int).result()
        sending = [pool.submit(bytes, 50_000_000) for _ in range(40)]
        sending[0].result()
        time.sleep(0.05)
    assert all(each.done() for each in sending)
