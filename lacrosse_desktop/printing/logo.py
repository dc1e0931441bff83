"""The logo that a team card carries."""

import base64
from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImage, QImageReader

_LARGEST_LOGO = 1024


@lru_cache(maxsize=32)
def decode_logo(encoded: str) -> QImage:
    """A card's logo as an image, which is null if it is missing, damaged or oversized."""
    try:
        data = base64.b64decode(encoded)
    except ValueError:
        return QImage()
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, QByteArray(b"png"))
    reader.setAutoDetectImageFormat(False)
    if not data or not 0 < max(reader.size().width(), reader.size().height()) <= _LARGEST_LOGO:
        return QImage()
    return reader.read()
