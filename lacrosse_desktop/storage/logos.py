"""Turning any common picture into the small PNG that a card carries."""

import base64
import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage.files import MEGABYTE, read_bytes

SIDE = 256
"""A logo's longest side in pixels, at which even pure noise fits in a card."""
LARGEST_FILE = 25 * MEGABYTE
MOST_PIXELS = 40_000_000
KINDS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "ICO")


def read_logo(path: Path) -> str:
    """A picture as a logo: a PNG in base64, upright, without clear margins or metadata."""
    data = read_bytes(path, LARGEST_FILE)
    too_large = UserError(f"{path}: has more than {MOST_PIXELS // 1_000_000} million pixels.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=KINDS)
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            logo = _shrunk(image)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        kinds = ", ".join(KINDS)
        raise UserError(f"{path}: is damaged, or not a picture of these kinds: {kinds}.") from error
    png = io.BytesIO()
    logo.save(png, "PNG", optimize=True)
    return base64.b64encode(png.getvalue()).decode()


def _shrunk(image: Image.Image) -> Image.Image:
    image.draft(None, (2 * SIDE, 2 * SIDE))
    upright = ImageOps.exif_transpose(image) or image
    if upright.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white
        upright = upright.convert("I").point(lambda level: level / 257)
    logo = upright.convert("RGBA")
    logo = logo.crop(logo.getbbox())
    logo.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    logo.info.clear()
    return logo
