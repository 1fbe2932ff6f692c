"""Enforcing the rates that `limits.py` sets."""

import time
from collections import OrderedDict

from .caller import Caller
from .limits import Rate
from .refusals import TooOften

_ADDRESSES_REMEMBERED = 10_000


class Bucket:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._level = float(rate.burst)
        self._filled = time.monotonic()

    @property
    def empty(self) -> bool:
        now = time.monotonic()
        self._level = min(
            self._rate.burst, self._level + (now - self._filled) * self._rate.per_second
        )
        self._filled = now
        return self._level < 1

    def take(self) -> bool:
        if self.empty:
            return False
        self.spend(1)
        return True

    def spend(self, amount: float) -> None:
        """It may leave a debt, since some costs are known only afterwards."""
        self._level -= amount


class Allowance:
    """A bucket for each address."""

    def __init__(self, rate: Rate, refusal: str, *, exempts_local: bool = True) -> None:
        self._rate, self._refusal, self._exempts_local = rate, refusal, exempts_local
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def check(self, caller: Caller) -> None:
        if not self._exempt(caller) and self._bucket(caller.address).empty:
            raise TooOften(self._refusal)

    def spend(self, caller: Caller, amount: float) -> None:
        if not self._exempt(caller):
            self._bucket(caller.address).spend(amount)

    def take(self, caller: Caller) -> None:
        self.check(caller)
        self.spend(caller, 1)

    def _exempt(self, caller: Caller) -> bool:
        return caller.local and self._exempts_local

    def _bucket(self, address: str) -> Bucket:
        bucket = self._buckets.setdefault(address, Bucket(self._rate))
        self._buckets.move_to_end(address)
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            self._buckets.popitem(last=False)
        return bucket
