"""Keeps each section's last report, and writes the reports into the docs."""
import json
import os
import platform
import re
import subprocess
from dataclasses import asdict, dataclass
from importlib import metadata
from pathlib import Path

MARKED = re.compile(r"(<!-- benchmark: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)
PEER_PACKAGES = ("highspy", "igraph", "corankco", "numba", "pulp")


@dataclass
class Report:
    text: str
    files: dict[str, str]
    faults: list[str]
    machine: str

    def save(self, cache: Path, section: str) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        (cache / f"{section}.json").write_text(json.dumps(asdict(self)))
        self.write_files(cache)

    def write_files(self, folder: Path) -> None:
        for name, content in self.files.items():
            (folder / name).write_text(content, encoding="utf-8")


def load_reports(cache: Path) -> dict[str, Report]:
    return {path.stem: Report(**json.loads(path.read_text())) for path in cache.glob("*.json")}


def describe_machine(build: Path, version: str) -> str:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    targets = json.loads((build / "meson-info/intro-targets.json").read_text())
    core = next(target for target in targets if target["name"] == "kcf_core")["target_sources"][0]
    compiler = subprocess.check_output([*core["compiler"], "--version"], text=True).splitlines()[0]
    level = next((flag for flag in core["parameters"] if flag.startswith("-O")), "-O0")
    versions = {package.name.lower(): package.version for package in metadata.distributions()}
    peers = "".join(f", {name} {versions[name]}" for name in PEER_PACKAGES if name in versions)
    return (f"Measured on {processor[1] if processor else platform.machine()}, "
            f"{os.cpu_count()} cores, {platform.system()}: kcf {version} built by {compiler} "
            f"at `{level}`; Python {platform.python_version()}{peers}.")


def write_page(page: Path, reports: dict[str, Report]) -> None:
    """Replaces the marked parts that have a report without faults, and leaves the others."""
    text = page.read_text(encoding="utf-8")
    shown = {name: reports[name] for _, name, _ in MARKED.findall(text)
             if name in reports and not reports[name].faults}
    if not shown:
        return
    parts = {name: report.text for name, report in shown.items()}
    parts["machine"] = "\n\n".join(sorted({report.machine for report in shown.values()}))
    page.write_text(MARKED.sub(lambda found: f"{found[1]}\n{parts[found[2]]}\n\n{found[3]}"
                               if found[2] in parts else found[0], text), encoding="utf-8")
    for report in shown.values():
        report.write_files(page.parent)
