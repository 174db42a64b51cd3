"""How much a server takes. Each limit is well above real use, and `--limit` changes it."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from time import monotonic

from rumpus.core.errors import BadOption, listed, shown

LARGEST_MESSAGE = 4096  # bytes, on a socket
LARGEST_BODY = 8 * 2**20  # bytes of a new table, with its board or record
LARGEST_SMALL_BODY = 64 * 2**10  # bytes of any other request
SLOWEST_BODY = 120  # seconds
LONGEST_ID = 64
MOST_UNSENT = 16 * 2**20  # bytes queued for a page that has stopped reading
MOST_JOBS = 256  # waiting for the workers of one lane


@dataclass(frozen=True)
class Limits:
    tables: int = 100_000  # stored
    sockets: int = 10_000
    spectators: int = 100  # at one table
    # For one network address, which may be a whole school.
    sockets_an_address: int = 500
    requests_a_minute: int = 6000
    tables_an_hour: int = 600
    uploads_an_hour: int = 120
    questions_a_minute: int = 600  # hints, replays, reviews, records, invitations and seats taken
    guesses_a_minute: int = 10
    # For one socket.
    messages_a_minute: int = 12_000
    reactions_a_minute: int = 30
    # Seconds.
    silence: int = 30  # before a socket is given up; it is pinged at half of this
    linger: int = 60  # before a table that nobody is at leaves memory


def read_limits(pairs: Iterable[str]) -> Limits:
    given = {
        name.strip().lower(): value.strip() for name, _, value in (pair.partition("=") for pair in pairs)
    }
    names = [field.name for field in fields(Limits)]
    for name, value in given.items():
        if name not in names:
            raise BadOption(f"unknown limit {shown(name)}: use {listed(names)}")
        if not (value.isdecimal() and len(value) <= 12 and int(value) > 0):
            raise BadOption(f"limit {name} must be a whole number above 0, not {shown(value)}")
    return Limits(**{name: int(value) for name, value in given.items()})


class Allowance:
    """A token bucket: so many at once, and as many again in each period."""

    __slots__ = ("checked", "left", "most", "pace")

    def __init__(self, most: int, period: float) -> None:
        self.most = most
        self.pace = most / period
        self.left = float(most)
        self.checked = monotonic()

    def balance(self) -> float:
        now = monotonic()
        self.left = min(self.most, self.left + (now - self.checked) * self.pace)
        self.checked = now
        return self.left

    def spend(self) -> bool:
        if self.balance() < 1:
            return False
        self.left -= 1
        return True


class Allowances(dict[str, Allowance]):
    """One for each network address."""

    def __init__(self, most: int, period: float) -> None:
        self.most = most
        self.period = period
        self.crowd = 1000

    def __missing__(self, address: str) -> Allowance:
        if len(self) >= self.crowd:
            for rested in [known for known, allowance in self.items() if allowance.balance() >= self.most]:
                del self[rested]
            self.crowd = 2 * len(self) + 1000
        return self.setdefault(address, Allowance(self.most, self.period))
