"""Token buckets, for one sender and for many."""

import time

from pawlour.app.limits import Rate
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _

_MOST_SENDERS = 10_000


class Bucket:
    __slots__ = ("_filled_at", "_rate", "_tokens")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._filled_at = time.monotonic()

    def take(self) -> bool:
        now, rate = time.monotonic(), self._rate
        self._tokens = min(rate.burst, self._tokens + (now - self._filled_at) * rate.per_second)
        self._filled_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def give_back(self) -> None:
        self._tokens += 1


class Buckets:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, Bucket] = {}

    def of(self, sender: str) -> Bucket:
        bucket = self._buckets.pop(sender) if sender in self._buckets else Bucket(self._rate)
        self._buckets[sender] = bucket
        if len(self._buckets) > _MOST_SENDERS:
            del self._buckets[next(iter(self._buckets))]
        return bucket

    def take(self, sender: str) -> Bucket:
        """Raises a `Refusal` if the sender has none left."""
        bucket = self.of(sender)
        if not bucket.take():
            raise too_many_tries()
        return bucket


def too_many_tries() -> Refusal:
    return Refusal("limit", _("Too many tries. Wait a little, and try again."))
