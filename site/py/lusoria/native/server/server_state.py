"""Everything that one server holds."""

import asyncio
import secrets
from collections.abc import Sequence
from functools import partial

from lusoria.native.server.connections import capacity
from lusoria.native.server.gate import Gate
from lusoria.native.server.maze.offers import Offer
from lusoria.native.server.maze.service import MazeService
from lusoria.native.server.options import Options
from lusoria.native.server.resk.service import ReskService
from lusoria.native.server.rota.service import RotaService
from lusoria.native.server.store import Store

MOST_HELD = 1000


class ServerState:
    def __init__(self, store: Store, offers: Sequence[Offer], options: Options) -> None:
        self.store, self.origins = store, options.origins
        self.grpc_port: int | None = None
        seed = secrets.randbits(128) if options.seed is None else options.seed
        # Held calls leave connections free, so that the host can always get in to resume.
        room = asyncio.Semaphore(min(MOST_HELD, capacity().http * 3 // 4))
        with store.step():
            self.host_key: str = options.host_key or store.get_or_make(
                "host.key", partial(secrets.token_hex, 12)
            )
            self.rota = RotaService(store, Gate(store, "rota", room), seed, options)
            self.maze = MazeService(store, Gate(store, "maze", room), offers, options.tokens)
            self.resk = ReskService(store, Gate(store, "resk", room), seed, options)
        self.games: dict[str, ReskService | MazeService | RotaService] = {
            "resk": self.resk,
            "maze": self.maze,
            "rota": self.rota,
        }
