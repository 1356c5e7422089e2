"""The list of commands. Each one's module is imported only when it is run."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import Annotated, Any, cast

import typer
from typer.core import TyperGroup

COMMANDS = {
    "play": "serve:play",
    "learn": "serve:learn",
    "rules": "rulebook:rules",
    "replay": "files:replay",
    "trace": "files:trace",
    "games": "games:games",
    "export": "games:export",
    "import": "files:import_game",
    "puzzles": "puzzles:puzzles",
    "captain": "captain:captain",
    "simulate": "captain:simulate",
    "broadside": "broadside:broadside",
    "doctor": "doctor:doctor",
    "flash": "flash:flash",
    "tournament": "tournament:app",
}
"""In the order of `--help`: the module in this package, and its function or its `typer.Typer`."""


class _CommandsOnDemand(Mapping[str, object]):
    def __getitem__(self, name: str) -> object:
        command = resolve_name(f"{__package__}.{COMMANDS[name]}")
        parent = typer.Typer(add_completion=False, rich_markup_mode=None)
        if isinstance(command, typer.Typer):
            parent.add_typer(command, name=name)
        else:
            parent.command(name)(command)
        return typer.main.get_group(parent).commands[name]

    def __iter__(self) -> Iterator[str]:
        return iter(COMMANDS)

    def __len__(self) -> int:
        return len(COMMANDS)


class _OnDemandGroup(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = cast(Any, _CommandsOnDemand())


app = typer.Typer(
    cls=_OnDemandGroup,
    help="A referee, sensor board and virtual table for Carrier Strike.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        from carrier_strike.text.version import version_line

        print(version_line())
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass
