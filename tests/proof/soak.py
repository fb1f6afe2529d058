"""The long walk behind `make soak`: `python -m tests.proof.soak [STEPS] [FIRST_SEED]`."""

import collections
import itertools
import os
import sys
import time
import traceback
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait

from tests.proof.ledger import ENDINGS
from tests.proof.screen_names import NEED_A_PHONE, NEED_AN_EXTRA, screen_names
from tests.proof.walker import Walker

STEPS_A_WALK = 1000


def walk(seed):
    began, walker, failure = time.process_time(), Walker(seed), None
    try:
        walker.walk(STEPS_A_WALK)
    except KeyboardInterrupt:
        raise
    except BaseException:
        failure = traceback.format_exc()
    watch = walker.watch
    return walker.steps, watch.seen, watch.ledger.endings, time.process_time() - began, failure


def soak(wanted, first_seed):
    """Returns whether every walk was clean and every screen and ending was reached."""
    steps, screens, endings = (collections.Counter() for _ in range(3))
    seeds, cores = itertools.count(first_seed), os.cpu_count() or 1
    began = time.monotonic()
    walks = failures = cpu_s = 0
    with ProcessPoolExecutor(cores) as pool:
        running = {pool.submit(walk, next(seeds)) for _ in range(cores)}
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for future in done:
                made, seen, ended, took, failure = future.result()
                steps.update(made)
                screens.update(seen)
                endings.update(ended)
                walks, failures, cpu_s = walks + 1, failures + bool(failure), cpu_s + took
                if failure or not walks % 50:
                    print(failure or f"{steps.total():,} steps", flush=True)
                if steps.total() < wanted:
                    running.add(pool.submit(walk, next(seeds)))
    names = screen_names() - NEED_AN_EXTRA - NEED_A_PHONE
    missed = sorted(names - set(screens)) + [end for end in ENDINGS if not endings[end]]
    print(f"{steps.total():,} steps in {walks} walks, of which {failures} failed")
    print(f"{time.monotonic() - began:.0f} s on {cores} cores; {cpu_s:.0f} s of processor time")
    print(f"{screens.total():,} refreshes; {len(names & set(screens))} of {len(names)} screens")
    for counts in (steps, endings, screens):
        print(", ".join(f"{name} {count:,}" for name, count in counts.most_common()))
    print("Never reached:", ", ".join(missed) or "nothing")
    return not (failures or missed)


if __name__ == "__main__":
    numbers = [int(argument) for argument in sys.argv[1:]]
    sys.exit(not soak(*numbers, *(1_000_000, 0)[len(numbers) :]))
