"""The commands and their help. Each imports what it needs, so that all of them start quickly."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Command, CommandWithGameOptions, Group, chosen_options
from bot.cli.serve import serve
from bot.games.registry import GAMES, NAMES

# Typer's own tracebacks can show local variables, and those hold the token and players' secrets.
app = typer.Typer(
    cls=Group, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)

# A file that cannot be read is reported in its turn, like any other bad file.
Files = Annotated[list[Path], typer.Argument(help="One or more JSON files.", readable=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, a line for each result.")]
GameName = Annotated[str, typer.Argument(help=f"{' or '.join(NAMES)}.")]


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"paddock {version('paddock')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def paddock(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """Racing board games for Discord.

    With no command, runs the bot on DISCORD_TOKEN and DATABASE_PATH from the environment or .env.
    """
    if context.invoked_subcommand is None:
        serve()


@app.command(cls=CommandWithGameOptions)
def demo(
    context: typer.Context,
    game: GameName = NAMES[0],
    computers: Annotated[int, typer.Option(metavar="N", help="How many to play against.")] = 2,
) -> None:
    """Play against computers in the terminal. Needs no token."""
    from bot.cli.demo import demo
    from bot.cli.messages import one_of

    rules = one_of(GAMES, game)
    demo(rules.name, chosen_options(context, rules), computers)


@app.command(cls=Command)
def replay(
    files: Files,
    as_json: AsJson = False,
    animation: Annotated[
        Path | None,
        typer.Option(metavar="OUT.gif", help="Also draw one record as a GIF.", readable=False),
    ] = None,
) -> None:
    """Check game records, and show where each game stands."""
    from bot.cli.replay import replay

    replay(files, as_json, animation)


@app.command(cls=Command)
def odds(
    files: Annotated[
        list[str],
        typer.Argument(
            help='JSON files, or one typed position: "1 blue green, 2 orange, 3 yellow white".'
        ),
    ],
    as_json: AsJson = False,
) -> None:
    """Give the odds of records or positions, in a game that has them."""
    from bot.cli.advise import print_odds

    print_odds(files, as_json)


@app.command(cls=Command)
def advise(
    files: Files,
    as_json: AsJson = False,
    all_moves: Annotated[
        bool, typer.Option("--all", help="List every legal move with its chance to win.")
    ] = False,
) -> None:
    """Show what the strongest computer would do next in each record."""
    from bot.cli.advise import every_move, next_move
    from bot.cli.files import answer_each

    answer_each(files, every_move if all_moves else next_move, as_json)


@app.command(cls=Command)
def review(
    files: Files,
    as_json: AsJson = False,
    seat: Annotated[
        int | None, typer.Option(help="Review one seat, counting from 0.", show_default="all")
    ] = None,
) -> None:
    """Show each player's accuracy, luck and worst decisions in finished games."""
    from bot.cli.files import answer_each
    from bot.cli.review import answer

    answer_each(files, lambda document: answer(document, seat), as_json)


@app.command(cls=CommandWithGameOptions)
def arena(
    context: typer.Context,
    game: GameName = NAMES[0],
    levels: Annotated[
        list[str] | None,
        typer.Argument(
            help="easy, normal or hard for each seat.", show_default="hard normal normal normal"
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=10**6, help="How many games to play.")] = 100,
    seed: Annotated[
        int | None, typer.Option(help="The same seed plays the same games.", show_default="fresh")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play computers against each other on all cores, and show who wins."""
    from bot.cli.arena import arena
    from bot.cli.messages import one_of

    rules = one_of(GAMES, game)
    options = rules.options_type.model_validate(chosen_options(context, rules))
    arena(rules, options, levels or ["hard", "normal", "normal", "normal"], games, seed, as_json)


@app.command(cls=Command)
def status() -> None:
    """Say whether the bot is online, and how it is doing. Exits 0 only when it is."""
    from bot.cli.hosting import show_status

    show_status()


@app.command(cls=Command)
def backup(
    file: Annotated[Path, typer.Argument(help="A new file to hold the copy.", readable=False)],
) -> None:
    """Copy the database, even while the bot runs. Overwrites nothing."""
    from bot.cli.hosting import back_up

    back_up(file)


@app.command(cls=Command)
def restore(
    file: Annotated[Path, typer.Argument(help="A copy made by paddock backup.", readable=False)],
) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    from bot.cli.hosting import restore

    restore(file)
