"""Rate limits: one for the whole token, and a bucket per route and channel or webhook."""

import math
import time
from dataclasses import dataclass, field


@dataclass
class Window:
    ends: float = 0.0
    used: int = 0

    def take(self, limit: int, seconds: float) -> bool:
        if (now := time.monotonic()) >= self.ends:
            self.ends, self.used = now + seconds, 0
        self.used += 1
        return self.used <= limit

    @property
    def left(self) -> float:
        return math.ceil(max(self.ends - time.monotonic(), 0.001) * 1000) / 1000


class Limited(Exception):
    def __init__(self, retry_after: float, headers: dict[str, str]) -> None:
        self.body = {
            "message": "You are being rate limited.",
            "retry_after": retry_after,
            "global": "X-RateLimit-Global" in headers,
        }
        # discord.py takes a 429 without Via for a ban by Cloudflare.
        self.headers = headers | {"Retry-After": str(math.ceil(retry_after)), "Via": "1.1 google"}


@dataclass
class Rates:
    per_second: int = 50
    # Discord publishes no figure for a route. Five in five seconds is the one that is often quoted.
    per_route: int = 5
    route_seconds: float = 5.0
    _overall: Window = field(default_factory=Window)
    buckets: dict[tuple[str, str], Window] = field(default_factory=dict)

    def admit(self, route: str, major: str | None, *, counted: bool) -> dict[str, str]:
        """The response's headers, unless the request is one too many."""
        if counted and not self._overall.take(self.per_second, 1):
            raise Limited(self._overall.left, {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"})
        if major is None:
            return {}
        bucket = self.buckets.setdefault((route, major), Window())
        admitted = bucket.take(self.per_route, self.route_seconds)
        headers = {
            "X-RateLimit-Bucket": f"{hash(route) & 0xFFFFFFFF:08x}",
            "X-RateLimit-Limit": str(self.per_route),
            "X-RateLimit-Remaining": str(max(self.per_route - bucket.used, 0)),
            "X-RateLimit-Reset": f"{time.time() + bucket.left:.3f}",
            "X-RateLimit-Reset-After": f"{bucket.left:.3f}",
        }
        if not admitted:
            raise Limited(bucket.left, headers | {"X-RateLimit-Scope": "user"})
        return headers
