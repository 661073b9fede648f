"""What a teacher has dropped and pasted. Nothing here runs a bot."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from lusoria.catalog import GAMES
from lusoria.core.errors import BadInput
from lusoria.runner.batch import Entrant, check_bot_count
from lusoria.runner.roster import Listing, Skipped, roster, tidy, unzipped
from lusoria.ui.drafts import Draft
from lusoria.workshop import files

_LINK = re.compile(r"(?:https?://[^\s#]*)?#bots/[^\s,;\"<>]+")
_AROUND_A_NAME = " \t,;:-\"'<>"


@dataclass(frozen=True)
class Entries:
    listings: tuple[Listing, ...] = ()
    linked: Mapping[str, Draft | str] = field(default_factory=dict)
    """By name: the bot in a link, or why there is none."""

    def with_files(self, dropped: Mapping[str, bytes]) -> "Entries":
        """A zip that comes alone is the class."""
        listing = Listing.of(dropped)
        if len(dropped) == 1 and (name := next(iter(dropped))).lower().endswith(".zip"):
            listing = unzipped(dropped[name], name)
        if not dropped:
            raise BadInput("There is no file there.")
        return replace(self, listings=(*self.listings, listing))

    def with_links(self, text: str) -> "Entries":
        """Words before a link on its line name its bot, as in two columns of a spreadsheet."""
        found = [*_LINK.finditer(text)]
        if not found:
            raise BadInput(
                "That holds no bot’s link. A student gets one from Share, in the workshop."
            )
        check_bot_count(len(found))
        linked = dict(self.linked)
        for link, start in zip(found, (0, *(each.end() for each in found)), strict=False):
            before = text[start : link.start()].rpartition("\n")[2]
            label = " ".join(before.replace("/", " ").split()).strip(_AROUND_A_NAME)
            bot: Draft | str
            try:
                bot = files.from_link(link[0])
            except BadInput as error:
                bot = str(error)
            if label:
                linked[tidy(label.lstrip("."))] = bot
            elif bot not in linked.values():
                name = "link" if isinstance(bot, str) else bot.name
                names = (f"{name} {number}" if number > 1 else name for number in count(1))
                linked[next(each for each in names if each not in linked)] = bot
        return replace(self, linked=linked)

    def likely_game(self) -> str:
        """The one that most bots say they play, if any does."""
        games = Counter(bot.game for bot in self.linked.values() if isinstance(bot, Draft))
        for listing in self.listings:
            python = (path for path in listing.paths if path.lower().endswith(".py"))
            games.update(files.game_of(listing.read(path).decode("latin-1")) for path in python)
        return next((game for game, _ in games.most_common() if game), "")

    def roll(self, game: str, no_solvers: bool) -> tuple[list[Entrant], list[Skipped]]:
        """In the order of a folder that held them all. A file given again replaces the earlier."""
        entrants: list[Entrant] = []
        skipped, codes = [], {}
        for name, bot in self.linked.items():
            if isinstance(bot, str):
                skipped.append(Skipped(name, bot))
            elif bot.game != game:
                skipped.append(Skipped(name, f"Its link is for {GAMES[bot.game].title}."))
            else:
                codes[f"{name}.py"] = bot.text.encode(errors="replace")
        for listing in (*self.listings, *[Listing.of(codes)] * bool(codes)):
            able, unable = roster(game, listing, no_solvers)
            again = {name for name, *_ in (*able, *unable)}
            entrants = [each for each in entrants if each.name not in again] + able
            skipped = [each for each in skipped if each.bot not in again] + unable
        check_bot_count(len(entrants))
        if len(self.listings) + bool(codes) > 1:
            entrants.sort(key=lambda each: (f"{each.name}.py".casefold(), each.name))
        return entrants, sorted(skipped, key=lambda each: each.bot.casefold())
