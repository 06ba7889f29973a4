"""What the tests of the packages share: paths, and ways to run tools."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
EXAMPLES = ROOT / "examples"
CASES = ROOT / "tests" / "support" / "cases.tsv"
BUILD = Path(os.environ.get("KCF_BUILD_DIR", ROOT / "build")).resolve()
JOBS = os.environ.get("KCF_JOBS", str(os.cpu_count()))

MINIMAL_OUTPUT = "1 apple\n2 pear\n3 plum\n4 fig\nscore 3\n"


def run(*command, cwd=None, **variables):
    """The command's output. Keywords are added to its environment."""
    environment = {**os.environ, **{name: str(value) for name, value in variables.items()}}
    done = subprocess.run(
        [str(word) for word in command], cwd=cwd, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}\n{done.stderr}"
    return done.stdout


def declarations(header):
    """Each function that a header declares, on one line."""
    return [" ".join(text.split()) for text in re.findall(r"^KCF_API ([^;]*);", header, re.M)]


def require(tool):
    if shutil.which(tool) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{tool} is not on PATH")


class Installation:
    """A build, installed below a folder of the test's own."""

    def __init__(self, build, folder):
        run("meson", "install", "-C", build, "--no-rebuild", "--destdir", folder)
        self.folder = folder
        self.libdir = next(folder.rglob("libkcf.so")).parent
        self.prefix = next(folder.rglob("kcf.h")).parent.parent
        self.library = self.libdir / "libkcf.so"
        self.program = self.prefix / "bin" / "kcf"

    def query(self, *options):
        """Asks pkg-config, which must see that the copy is not at the prefix it was built for."""
        return run("pkg-config", *options, "kcf", PKG_CONFIG_PATH=self.libdir / "pkgconfig")

    def flags(self, linking):
        flags = self.query("--cflags", "--libs", *(["--static"] if linking == "static" else []))
        if linking == "static":
            return shlex.split(flags.replace("-lkcf", "-l:libkcf.a"))
        return [*shlex.split(flags), f"-Wl,-rpath,{self.libdir}"]

    def compile(self, source, *options, linking="shared"):
        compiler = {".c": "cc", ".cpp": "c++", ".f90": "gfortran"}[source.suffix]
        program = self.folder / f"{source.stem}-{linking}"
        strict = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
        run(compiler, *strict, *options, source, "-o", program, *self.flags(linking),
            cwd=self.folder)
        assert ("libkcf.so.1" in run("readelf", "-d", program)) == (linking == "shared")
        return program


def r_variables(library):
    """For R to find packages in `library`, and to compile quickly."""
    library.mkdir(exist_ok=True)
    return {"R_LIBS": library, "MAKEFLAGS": f"-j{JOBS}",
            "R_MAKEVARS_USER": HERE / "quick.Makevars"}


def julia_variables(depot, library):
    """For Julia to work in a depot of its own. An empty registry keeps Pkg off the network."""
    registry = depot / "registries" / "Empty"
    registry.mkdir(parents=True, exist_ok=True)
    (registry / "Registry.toml").write_text(
        'name = "Empty"\nuuid = "5e0c1a52-93f7-4b0e-8a57-3f1d6c2b7e90"\n[packages]\n'
    )
    return {"JULIA_DEPOT_PATH": f"{depot}:", "JULIA_PKG_SERVER": "", "KCF_LIBRARY": library}
