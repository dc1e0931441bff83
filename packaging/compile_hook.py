"""The build hook that compiles the rules with mypyc, wherever there is a C compiler.

An editable install stays plain, and so does any build under HATCH_BUILD_NO_HOOKS=1.
"""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILED = {
    # A subclass must be compiled along with its base, which is why `replaying` is here.
    "engine": "modifiers table replaying",
    "sports/lacrosse": "picking squad modified match tactics coach rules boxscore",
    "sports/soccer": "rules shots shootout squad match changes coach tactics shares boxscore",
}
_PROBE = """
from setuptools import Extension, setup
modules = [Extension("probe", ["probe.c"])]
setup(name="probe", packages=[], ext_modules=modules, script_args=["-q", "build_ext"])
"""
_PROBE_SOURCE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
# Silent, since the modules that the rules import name packages that a build does not install.
_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup
modules = mypycify(["--follow-imports=silent", *sys.argv[1:]], group_name="lacrosse_desktop.rules")
if sys.platform == "linux":  # lets the compiler inline mypyc's own helpers
    flags = ["-fno-semantic-interposition", "-fno-plt"]
    flags += ["--param=max-inline-insns-auto=80", "--param=inline-unit-growth=200"]
    for module in modules:
        module.extra_compile_args = [*module.extra_compile_args, *flags]
setup(name="rules", packages=[], ext_modules=modules, script_args=["-q", "build_ext", "--inplace"])
"""


@cache
def can_compile() -> bool:
    """Whether a tiny module builds, since a compiler is no use without Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text(_PROBE_SOURCE)
        probe = subprocess.run([sys.executable, "-c", _PROBE], cwd=folder, capture_output=True)
        return probe.returncode == 0


class CompileHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return ["mypy>=1.15", "msgspec>=0.19"] if can_compile() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._work = Path(tempfile.mkdtemp())
        if version == "editable":
            return
        if not (can_compile() and self._compile()):
            self.app.display_warning("The rules were not compiled: bulk play will be slower.")
            return
        for library in self._work.glob(
            f"lacrosse_desktop/**/*{sysconfig.get_config_var('EXT_SUFFIX')}"
        ):
            build_data["force_include"][str(library)] = library.relative_to(self._work).as_posix()
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._work, ignore_errors=True)

    def _compile(self) -> bool:
        # In a copy, since compiled modules left in the checkout would hide later edits.
        package = self._work / "lacrosse_desktop"
        shutil.copytree(Path(self.root, package.name), package)
        files = [
            f"{package.name}/{folder}/{module}.py"
            for folder, modules in COMPILED.items()
            for module in modules.split()
        ]
        return subprocess.call([sys.executable, "-c", _SETUP, *files], cwd=self._work) == 0
