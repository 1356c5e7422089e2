"""The options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games and settings are kept.", show_default=False),
]
Port = Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free one.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
Lan = Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")]
Hardware = Annotated[
    bool, typer.Option("--hardware", help="Use the real buttons, displays and sensor board.")
]
