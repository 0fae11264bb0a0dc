"""Gives each action the parts that it uses, and says which action each control runs."""

from bot.discord.actions.coach import CoachActions
from bot.discord.actions.guide import GuideActions
from bot.discord.actions.lobby_options import LobbyOptionActions
from bot.discord.actions.log import LogActions
from bot.discord.actions.lookup import TableFinder
from bot.discord.actions.members import MemberActions
from bot.discord.actions.moves import MoveActions
from bot.discord.actions.my_games import MyGamesActions
from bot.discord.actions.opening import OpeningActions
from bot.discord.actions.privacy import PrivacyActions
from bot.discord.actions.puzzle import PuzzleActions
from bot.discord.actions.rankings import RankingActions
from bot.discord.actions.replays import ReplayActions
from bot.discord.actions.seats import SeatActions
from bot.discord.actions.settings import SettingsActions
from bot.discord.actions.threads import ThreadOpener
from bot.discord.actions.tournaments import TournamentActions
from bot.discord.context import Dispatcher, Press
from bot.discord.runtime import Runtime


class Routes:
    def __init__(self, runtime: Runtime) -> None:
        tables, service, sync, store = runtime.tables, runtime.service, runtime.sync, runtime.store
        looks, catalogues, clock = runtime.looks, runtime.catalogues, runtime.clock
        self.run = Dispatcher(
            catalogues,
            store.people,
            tables,
            runtime.background,
            runtime.uploads,
            runtime.tournaments.has_stake,
        ).run
        self.members = MemberActions(store.rankings, tables, service, runtime.membership, clock)
        self.finder = finder = TableFinder(tables, service, sync, looks, self.members)
        threads = ThreadOpener(service, sync, looks, catalogues, clock, runtime.pacer)
        self.opening = OpeningActions(
            finder, tables, service, sync, store, looks, catalogues, clock, threads
        )
        self.seats = SeatActions(finder, service, sync, store.people, clock, runtime.rng)
        self.moves = MoveActions(finder, service, sync, looks, runtime.rng)
        self.guide = GuideActions(looks, tables, store.servers)
        self.log = LogActions(finder, looks)
        self.options = LobbyOptionActions(finder, self.seats, self.opening, looks)
        self.my_games = MyGamesActions(tables, store.people, looks, clock)
        self.replays = ReplayActions(store.results, looks, catalogues, runtime.worker)
        self.coach = CoachActions(finder, service, runtime.coach, store.results, looks)
        self.puzzle = PuzzleActions(runtime.coach.puzzles, store.puzzles, looks)
        self.rankings = RankingActions(store, looks, catalogues, clock)
        self.settings = SettingsActions(store.servers, store.rankings, catalogues, looks, clock)
        self.tournaments = TournamentActions(
            runtime.tournaments,
            runtime.tournament_sync,
            store,
            looks,
            catalogues,
            clock,
            runtime.rng,
        )
        self.privacy = PrivacyActions(store, tables, service, sync, runtime.tournaments, clock)

    def presses(self) -> dict[str, Press]:
        """By the verb of a control. Boards that are posted already hold these, so none may go."""
        return {
            "start": self.opening.start_pressed,
            "replace": self.opening.replace,
            "rematch": self.opening.rematch,
            "join": lambda ctx, _: self.seats.join(ctx),
            "leave": lambda ctx, _: self.seats.leave(ctx),
            "begin": lambda ctx, _: self.seats.begin(ctx),
            "computers": self.seats.computers,
            "option": self.options.pressed,
            "log": self.log.pressed,
            "games": self.my_games.pressed,
            "alerts": lambda ctx, control: self.my_games.show(ctx, control.word(0)),
            "move": self.moves.move_pressed,
            "panel": self.moves.panel,
            "hand": lambda ctx, _: self.moves.hand(ctx),
            "board": lambda ctx, _: self.moves.board(ctx),
            "rules": lambda ctx, control: self.guide.rules(ctx, control.word(0)),
            "page": self.guide.turn_page,
            "record": self.replays.record,
            "hint": lambda ctx, _: self.coach.hint(ctx),
            "review": self.coach.review,
            "today": lambda ctx, _: self.puzzle.show(ctx),
            "puzzle": self.puzzle.pressed,
            "ranks": self.rankings.leaderboard_pressed,
            "fame": self.rankings.hall_of_fame_pressed,
            "relist": self.members.relist_pressed,
            "tournament": self.tournaments.pressed,
            "settings": self.settings.pressed,
            "privacy": self.privacy.pressed,
        }
