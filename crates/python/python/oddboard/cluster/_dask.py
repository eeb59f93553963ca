"""All that is asked of Dask."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeAlias, TypeVar

from .._errors import check_count

try:
    from distributed import Client, Future, LocalCluster
except ModuleNotFoundError as error:
    error.msg = "oddboard.cluster needs Dask: install oddboard with its extra, `[cluster]`"
    raise

Cluster: TypeAlias = Client | str | int | None
"""A client, a scheduler's address, or how many processes to start here; by default one a core."""

LOOPBACK = "127.0.0.1"
JOBS_FOR_EACH_THREAD = 4

Result = TypeVar("Result")


@contextmanager
def connected(cluster: Cluster) -> Iterator[Client]:
    """A client of `cluster`. What is started here ends here."""
    if isinstance(cluster, Client):
        yield cluster
    elif isinstance(cluster, str):
        with Client(cluster, set_as_default=False) as client:
            yield client
    else:
        with local_cluster(cluster) as local, Client(local, set_as_default=False) as client:
            yield client


def local_cluster(workers: int | None) -> LocalCluster:
    """Worker processes on this machine, which no other machine can reach."""
    if workers is not None:
        check_count("the number of workers", workers, 1, 1024)
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host=LOOPBACK,
        dashboard_address=f"{LOOPBACK}:0",
        worker_dashboard_address=f"{LOOPBACK}:0",
        scheduler_kwargs={"dashboard": False},
    )


def in_order(
    client: Client, job: Callable[..., Result], arguments: Iterable[tuple[object, ...]]
) -> Generator[Result, None, None]:
    """The result of `job` for each of `arguments`. Only a few jobs a thread are submitted ahead,
    so a long run takes little memory, and one that is closed early wastes little."""
    pending: deque[Future[Result]] = deque()
    try:
        for these in arguments:
            pending.append(client.submit(job, *these, pure=False))
            while len(pending) >= JOBS_FOR_EACH_THREAD * max(1, sum(client.nthreads().values())):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        client.cancel(list(pending))
