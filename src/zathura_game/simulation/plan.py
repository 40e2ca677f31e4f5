"""What a simulation is asked to play, and playing a batch of it."""

import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral
from random import Random

from zathura_game.bots import QUICK_BOTS, find_bot
from zathura_game.bots.custom import checked, import_bot
from zathura_game.errors import SetupError, WrongType
from zathura_game.rules.edition import Edition
from zathura_game.rules.events import Event
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.playout import Bot, imagine, play_out, random_move
from zathura_game.simulation.tally import Tally
from zathura_game.validation.mistakes import show

MAX_GAMES = 1_000_000_000

# A built-in bot's name, FILE.py:FUNCTION, MODULE:FUNCTION, or the function itself.
BotChoice = str | Bot


@dataclass(frozen=True)
class Plan:
    edition: Edition
    bots: tuple[BotChoice, ...]
    house_rules: tuple[str, ...]
    games: int
    seed: int
    detailed: bool = False

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def games_a_seed(self) -> int:
        """Each run of this many games has its own generator, so it does not matter who plays it.

        Seeding is dear beside a quick game, but a slow bot's games must be shared out singly.
        """
        return 25 if all(bot in QUICK_BOTS for bot in self.bots) else 1


@dataclass(frozen=True)
class Batch:
    tally: Tally
    seconds: float


def make_plan(
    edition: Edition,
    players: int,
    games: int,
    bots: BotChoice | Sequence[BotChoice],
    house_rules: Iterable[str],
    seed: int | None,
) -> Plan:
    """Finds every mistake that can be found before a game is played."""
    if not isinstance(edition, Edition):
        raise WrongType("A simulation needs an Edition: pass load_edition(name_or_path).")
    if not isinstance(house_rules, Iterable):
        raise WrongType("House rules come as a list, which may be empty.")
    start = Game(edition, players, house_rules)
    listed = list(bots) if isinstance(bots, Iterable) and not isinstance(bots, str) else [bots]
    if len(listed) not in (1, players):
        raise SetupError(f"{len(listed)} bots for {players} players. Name one bot, or one a seat.")
    choices = tuple(map(_tidy, listed))
    for choice in choices:
        _load(choice)
    if not isinstance(games, Integral) or not 1 <= games <= MAX_GAMES:
        raise SetupError(f"Ask for 1 to {MAX_GAMES:,} games.")
    seed = secrets.randbelow(2**32) if seed is None else seed
    seats = choices * (start.players // len(choices))
    return Plan(edition, seats, tuple(start.house_rules), int(games), seed)


def play_batch(plan: Plan, first: int, games: int) -> Batch:
    """Play the games from number `first` on, which is a multiple of `games_a_seed`."""
    started = time.perf_counter()
    bots = [_load(bot) for bot in plan.bots]
    start, games_a_seed = Game(plan.edition, plan.players, plan.house_rules), plan.games_a_seed
    # Then nothing looks at a game but for how it ends.
    is_unseen = not plan.detailed and all(bot is random_move for bot in bots)
    tally, rng = Tally(), Random()
    for number in range(first, first + games):
        if number % games_a_seed == 0:
            rng.seed(f"{plan.seed}/{number}")
        if is_unseen:
            tally.count(imagine(start, rng, MOVE_CAP))
            continue
        game = start.copy()
        events: list[Event] | None = [] if plan.detailed else None
        play_out(game, bots, rng, MOVE_CAP, events)
        tally.count(game)
        if events:
            tally.count_details(events, plan.players)
    return Batch(tally, time.perf_counter() - started)


def name_of(bot: BotChoice) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def load_bot(bot: BotChoice) -> Bot:
    return _load(_tidy(bot))


def _tidy(bot: BotChoice) -> BotChoice:
    if isinstance(bot, str):
        return bot.strip() if ":" in bot else bot.strip().lower()
    if not callable(bot):
        raise SetupError(f"{show(bot)} is not a bot. Give a name or a function.")
    return bot


def _load(bot: BotChoice) -> Bot:
    if not isinstance(bot, str):
        return checked(bot, name_of(bot))
    if ":" in bot:
        return checked(import_bot(bot), bot)
    try:
        return find_bot(bot)
    except SetupError as error:
        raise SetupError(f"{error} Or name your own as FILE.py:FUNCTION.") from None
