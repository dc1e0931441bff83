"""The sports that there are, each with the manifest of its parts."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.sports.lacrosse.manifest import LacrosseManifest
from lacrosse_desktop.sports.manifest import Manifest
from lacrosse_desktop.sports.soccer.manifest import SoccerManifest

if TYPE_CHECKING:
    from lacrosse_desktop.engine.sport import AnySport

MANIFESTS: dict[str, Manifest] = {"lacrosse": LacrosseManifest(), "soccer": SoccerManifest()}
KEYS = tuple(MANIFESTS)


@cache
def sport(key: str) -> AnySport:
    if key not in KEYS:
        raise UserError(f"There is no sport called '{key[:40]}'; there is {' and '.join(KEYS)}.")
    return MANIFESTS[key].sport()


def every_sport() -> list[AnySport]:
    return [sport(key) for key in KEYS]
