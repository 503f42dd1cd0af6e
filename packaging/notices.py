#!/usr/bin/env python3
"""Prints the licence notices of the font and of every crate that is linked into the game.

usage: python3 packaging/notices.py TARGET > FILE
"""

import json
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

ROOT = Path(__file__).resolve().parent.parent
NOTICE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# What is in these is not compiled into the game.
UNUSED_FOLDERS = {"assets", "benches", "examples", "tests"}
# These ask for no notice beside a compiled program.
NO_NOTICE_NEEDED = {"BSL-1.0", "CC0-1.0"}

PREFACE = """\
Third-party notices for Shelf Life

The font is Noto Sans 1.04. Copyright 2012 Google Inc. All Rights Reserved.
Noto is a trademark of Google Inc. The font files state that they are licensed
under the Apache License, Version 2.0. The notosans crate, which supplies them,
gives the SIL Open Font License, Version 1.1. Both licences are below.

The game includes the Rust standard library, copyright The Rust Project
Developers, under the Apache License, Version 2.0.

It also includes these crates, unchanged. Each is listed with its licence and
the place where its source code can be had. Their notices follow the list.
"""


class Crate(TypedDict):
    """The part of a package in `cargo metadata` that is needed here."""

    name: str
    version: str
    license: str | None
    repository: str | None
    source: str | None
    manifest_path: str


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def title(crate: Crate) -> str:
    return f"{crate['name']} v{crate['version']}"


def linked_crates(target: str) -> list[Crate]:
    """Only `cargo tree` leaves out what just tests, macros and unused features depend on."""
    tree = cargo("tree", f"--target={target}", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = cargo("metadata", f"--filter-platform={target}", "--format-version=1")
    crates: dict[str, Crate] = {title(crate): crate for crate in json.loads(metadata)["packages"]}
    return [crates[name] for name in sorted(linked) if crates[name]["source"]]


def notice_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        is_used = UNUSED_FOLDERS.isdisjoint(path.relative_to(folder).parts)
        is_notice = NOTICE_FILE.match(path.name) or path.parent.name.lower() == "licenses"
        if is_used and is_notice and path.suffix != ".rs" and path.is_file():
            yield path


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")


def notices(crate: Crate) -> list[str]:
    """A crate that was published without its licence file gets the standard text."""
    if files := list(notice_files(Path(crate["manifest_path"]).parent)):
        return [read(path) for path in files]
    choices = set(re.split(" OR |/", crate["license"] or ""))
    if "Apache-2.0" in choices:
        return [read(ROOT / "LICENSE-APACHE")]
    if "MIT" in choices:
        holders = f"Copyright (c) the authors of {crate['name']}"
        return [re.sub(r"(?m)^Copyright .*", holders, read(ROOT / "LICENSE-MIT"))]
    if choices & NO_NOTICE_NEEDED:
        return []
    sys.exit(f"{title(crate)} has no licence file, and no text is known for {crate['license']}")


def document(crates: list[Crate]) -> Iterator[str]:
    """Texts that differ only in their spacing are printed once."""
    yield PREFACE
    owners = {"Noto Sans": [read(ROOT / "LICENSE-APACHE")]}
    for crate in crates:
        yield f"{title(crate)} ({crate['license'] or 'see its notice'}) {crate['repository'] or ''}"
        owners[title(crate)] = notices(crate)
    groups: dict[str, tuple[str, list[str]]] = {}
    for owner, texts in owners.items():
        for text in texts:
            groups.setdefault("".join(text.split()), (text, []))[1].append(owner)
    for text, names in groups.values():
        heading = textwrap.fill(", ".join(dict.fromkeys(names)), 79, break_on_hyphens=False)
        yield f"\n{'=' * 79}\n{heading}\n{'=' * 79}\n\n{text}"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        lines = list(document(linked_crates(sys.argv[1])))
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
    # As bytes, because Windows would otherwise pick an encoding that lacks some authors' letters.
    sys.stdout.buffer.write(("\n".join(lines) + "\n").encode())
