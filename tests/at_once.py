from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def at_once(calls):
    barrier = Barrier(len(calls))

    def on_the_mark(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(on_the_mark, calls))
