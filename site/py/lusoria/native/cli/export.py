"""`lusoria export`."""

from pathlib import Path
from typing import Annotated

import typer

from lusoria.core.errors import BadInput
from lusoria.native import built_site, site_folder


def export(
    directory: Annotated[str, typer.Argument(metavar="DIR", help="The folder to write to.")],
) -> None:
    """Write the static site, ready for any web host."""
    site, target = built_site.folder().resolve(), Path(directory).resolve()
    if target.is_relative_to(site):
        raise BadInput(f"{directory} is inside the built site itself; choose another folder.")
    site_folder.write(Path(directory), site_folder.read(site))
    print(f"Wrote the site to {target}")
