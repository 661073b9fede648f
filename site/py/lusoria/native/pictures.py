"""Has Pillow decode a screenshot."""

import io
import warnings

from PIL import Image, ImageOps

from lusoria.core import pictures
from lusoria.core.errors import OverLimit
from lusoria.core.pictures import Pixels


def decoded(data: bytes) -> Pixels:
    try:
        # Pillow's own limit is above ours, which `size_to_read` holds to before any decoding.
        with warnings.catch_warnings(action="ignore"):
            stored = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            pictures.size_to_read(*stored.size)
            picture = ImageOps.exif_transpose(stored).convert("RGBA")
    except Image.DecompressionBombError:
        raise pictures.too_large() from None
    except OverLimit:
        raise
    except (OSError, SyntaxError, ValueError):
        raise pictures.damaged() from None
    picture = picture.resize(pictures.size_to_read(*picture.size))
    on_white = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return Pixels(on_white.tobytes(), *picture.size)
