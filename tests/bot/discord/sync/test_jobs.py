import asyncio

from bot.discord.sync.jobs import SlowJob
from bot.discord.transport.errors import CallFailed


async def test_only_the_newest_caller_waits_for_a_slow_job_and_hears_of_its_failure():
    released, runs = asyncio.Event(), []

    async def work():
        runs.append(len(runs))
        await released.wait()
        if len(runs) == 2:
            raise CallFailed

    job = SlowJob(work)
    first, *between, newest = [asyncio.create_task(job.run()) for _ in range(50)]
    assert await asyncio.gather(*between) == [[]] * 48
    assert runs == [0] and not newest.done()
    released.set()
    assert (len(await first), len(await newest), runs) == (0, 1, [0, 1])
