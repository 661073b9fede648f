"""`lusoria export`."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from lusoria.core.errors import BadInput
from lusoria.native import built_site


def export(
    directory: Annotated[str, typer.Argument(metavar="DIR", help="The folder to write to.")],
) -> None:
    """Write the static site, ready for any web host."""
    site, target = built_site.folder().resolve(), Path(directory).resolve()
    if target.is_relative_to(site):
        raise BadInput(f"{directory} is inside the built site itself; choose another folder.")
    if target.exists() and not target.is_dir():
        raise BadInput(f"{directory} is a file; choose a folder.")
    if _has_another_front_page(target):
        raise BadInput(f"{directory} holds another site's index.html; choose another folder.")
    try:
        shutil.copytree(site, target, dirs_exist_ok=True, copy_function=shutil.copyfile)
    except shutil.Error as error:
        _, _, reason = error.args[0][0]
        raise BadInput(f"Cannot write the site to {directory}: {reason}.") from None
    print(f"Wrote the site to {target}")


def _has_another_front_page(folder: Path) -> bool:
    page = folder / "index.html"
    return page.is_file() and b"Lusoria" not in page.read_bytes()
