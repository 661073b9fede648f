"""Has the browser decode a screenshot. This module is downloaded with the reader."""

import json

from pyodide.ffi import to_js

from lusoria.browser.glue import glue
from lusoria.core.pictures import Pixels, size_to_read
from lusoria.ui.events import Pictured


async def decoded(data: bytes) -> Pictured:
    script = await glue.importScript("screenshot")
    address, *full_size = json.loads(await script.open(to_js(data)))
    size = size_to_read(*full_size)
    return Pictured(Pixels(script.pixels(*size).to_bytes(), *size), address)
