"""The build hook that compiles the rules with mypyc. It runs only if HATCH_BUILD_HOOKS_ENABLE=1."""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILED = {
    # A subclass must be compiled along with its base, which is why `replaying` is here.
    "engine": "modifiers table replaying",
    "sports/lacrosse": "picking squad match rules boxscore",
    "sports/soccer": "rules shots shootout squad match changes coach boxscore",
}
_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup
modules = mypycify(sys.argv[1:], group_name="lacrosse_desktop.rules")
setup(name="rules", packages=[], ext_modules=modules, script_args=["-q", "build_ext", "--inplace"])
"""


class CompileHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return ["mypy>=1.15", "setuptools>=70", "msgspec>=0.19"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a copy, since compiled modules left in the checkout would hide later edits.
        self._work = Path(tempfile.mkdtemp())
        package = self._work / "lacrosse_desktop"
        shutil.copytree(Path(self.root, package.name), package)
        files = [
            f"{package.name}/{folder}/{module}.py"
            for folder, modules in COMPILED.items()
            for module in modules.split()
        ]
        subprocess.run([sys.executable, "-c", _SETUP, *files], cwd=self._work, check=True)
        for library in package.rglob(f"*{sysconfig.get_config_var('EXT_SUFFIX')}"):
            build_data["force_include"][str(library)] = library.relative_to(self._work).as_posix()
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._work, ignore_errors=True)
