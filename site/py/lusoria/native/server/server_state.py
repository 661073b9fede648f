"""Everything that one server holds."""

import secrets
from collections.abc import Sequence
from functools import partial

from lusoria.native.server.maze.offers import Offer
from lusoria.native.server.maze.service import MazeService
from lusoria.native.server.options import Options
from lusoria.native.server.resk.service import ReskService
from lusoria.native.server.rota.service import RotaService
from lusoria.native.server.store import Store


class ServerState:
    def __init__(self, store: Store, offers: Sequence[Offer], options: Options) -> None:
        self.store = store
        seed = secrets.randbits(128) if options.seed is None else options.seed
        with store.step():
            self.host_key: str = options.host_key or store.get_or_make(
                "host.key", partial(secrets.token_hex, 12)
            )
            self.rota = RotaService(store, seed, options.rota_timeout)
            self.maze = MazeService(store, offers, options.tokens)
            self.resk = ReskService(store, seed, options)
        self.games: dict[str, ReskService | MazeService | RotaService] = {
            "resk": self.resk,
            "maze": self.maze,
            "rota": self.rota,
        }
