"""The limits of one server. docs/hosting.md explains each."""

from dataclasses import dataclass

SMALLEST_SHARE = 5
MOST_PICTURES_BYTES = 300_000_000  # In one pack: as many as it can have, each the size of a detailed photo.


@dataclass(frozen=True)
class Limits:
    requests_a_second: int = 200
    connections: int = 200
    messages_a_minute: int = 30
    body_bytes: int = 100_000
    upload_bytes: int = 50_000_000
    tables_a_visitor: int = 200
    tables: int = 20_000
    stored_bytes: int = 20_000_000_000
    share_percent: int = 10
    unplayed_days: int = 14
    bot_moves_waiting: int = 200
    coach_jobs: int = 8
    pack_jobs: int = 64
    simulations: int = 2
    simulated_games: int = 20_000
    simulation_seconds: int = 900
    exports: int = 2
    exported_pieces: int = 600
    export_seconds: int = 900

    @property
    def record_bytes(self) -> int:
        """Room for a pack's pictures, in Base64, so that the server's own records open."""
        return self.upload_bytes + min(self.share_of(self.stored_bytes), MOST_PICTURES_BYTES) * 4 // 3

    def share_of(self, total: int) -> int:
        """What one address may have of the server's tables or bytes."""
        return max(total * self.share_percent // 100, SMALLEST_SHARE)
