# PyInstaller's recipe. bundle.py runs it, with SITE naming the folder where the wheel is installed.
import os
import sys
from pathlib import Path

site, here = Path(os.environ["SITE"]), Path(SPECPATH)
package = site / "lacrosse_desktop"
# Sports' parts and commands are imported by name, and compiled modules hide their imports.
modules = {
    ".".join([*file.relative_to(site).parts[:-1], file.name.partition(".")[0]]).removesuffix(".__init__")
    for file in package.rglob("*")
    if file.suffix in (".py", ".so", ".pyd")
}
found = Analysis(
    [str(package / "__main__.py")],
    pathex=[str(site)],
    hiddenimports=[*sorted(modules), "hashlib", "_cffi_backend", "PySide6.QtSvg"],
    datas=[(str(package / "data"), "lacrosse_desktop/data")],
    excludes=["tkinter", "pandas", "pytest", "hypothesis", "mypy", "setuptools", "readline"],
)
# Qt's software OpenGL is 20 MB, under other licences, and nothing here draws with OpenGL.
found.binaries = [entry for entry in found.binaries if not entry[0].endswith("opengl32sw.dll")]
archive = PYZ(found.pure)
icon = {"win32": str(here / "icon.ico"), "darwin": str(here / "icon.icns")}.get(sys.platform)


def program(name, console):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# On Windows one program cannot both open without a console and print to one.
programs = [program("lacrosse-desktop", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("Lacrosse Desktop", console=False))
folder = COLLECT(*programs, found.binaries, found.datas, name="lacrosse-desktop")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Lacrosse Desktop.app",
        icon=icon,
        bundle_identifier="org.lacrosse-desktop.app",
        version=os.environ["VERSION"],
        info_plist={
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "Season", "CFBundleTypeExtensions": ["season"], "CFBundleTypeRole": "Editor"}
            ],
        },
    )
sources = [source for _, source, _ in [*found.pure, *found.binaries] if source]
Path(os.environ["SOURCES"]).write_text("\n".join(sources), "utf-8")
