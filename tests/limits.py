#!/usr/bin/env python3
"""Tries each limit from both sides, under caps on memory and time, and prints the costs.

usage: tests/limits.py BINARY [WORD]    with WORD, only the trials whose title has it
"""

import base64
import re
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

CAPS = "ulimit -v 2097152; exec time -o cost -f '%U %S %M' timeout 120"
FILE_BYTES = 64 << 20
ADA = "characters = [{ name = 'Ada', at = [0, 0] }]\n"

# The contents of the file `input`, or several files by name.
Files = str | bytes | dict[str, str]


def drawing(width: int, height: int, tile: str = ".") -> str:
    return "'''\n" + (tile * width + "\n") * height + "'''"


def room(width: int = 4, height: int = 4) -> str:
    return f"map = {drawing(width, height)}\n"


def table(key: str, count: int, row: Callable[[int], str]) -> str:
    return f"{key} = [\n" + "".join(f"  {{ {row(n)} }},\n" for n in range(count)) + "]\n"


def at(n: int) -> str:
    return f"at = [{n % 512}, {n // 512}]"


def crowd(characters: int, items: int) -> str:
    cast = table("characters", characters, lambda n: f"name = 'c{n}', {at(n)}, look = 'finn'")
    books = table(
        "items", items, lambda n: f"name = 'b{n}', kind = 'book', {at(n)}, colour = 'red'"
    )
    return room(512, 512) + cast + books


def floors(count: int) -> str:
    floor = drawing(2048, 2048)
    return f"map = {floor}\nupstairs = [{', '.join([floor] * (count - 1))}]\n" + ADA


def text_maze(width: int) -> str:
    return "S" + "." * (width - 1) + "\n" + ("." * width + "\n") * 2046 + "." * (width - 1) + "E\n"


def goals(count: int) -> str:
    tiles = ("S" + "E" * count).ljust(512 * 512, ".")
    return "\n".join(tiles[start : start + 512] for start in range(0, len(tiles), 512))


def moving_ai(width: int) -> str:
    return f"type octile\nheight 2048\nwidth {width}\nmap\n" + ("." * width + "\n") * 2048


def pillars(count: int) -> str:
    return f"map = {drawing(512, 512, 'O')}\nupstairs = ['.{'O' * (count - 512 * 512)}']\n"


def floorings(count: int) -> str:
    area = "kind = 'tiles', from = [0, 0], to = [3, 3]"
    return room() + table("floorings", count, lambda _: area)


def captives(count: int) -> str:
    cast = table("characters", count + 1, lambda n: f"name = 'c{n}', {at(n * 4001)}")
    return "mode = 'rescue'\n" + room(512, 512) + cast


def picture(pixels: int) -> bytes:
    """A PNG of stripes, 8,000 pixels wide."""

    def chunk(body: bytes) -> bytes:
        return (len(body) - 4).to_bytes(4, "big") + body + zlib.crc32(body).to_bytes(4, "big")

    height = -(-pixels // 8000)
    header = b"IHDR" + (8000).to_bytes(4, "big") + height.to_bytes(4, "big") + b"\x08\0\0\0\0"
    row = b"\0" + (b"\0" * 10 + b"\xff" * 10) * 400
    chunks = [header, b"IDAT" + zlib.compress(row * height), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def json_grid(width: int) -> str:
    return "[" + ",".join(["[" + ",".join("0" * width) + "]"] * 2048) + "]"


def tiled(width: int) -> str:
    size = f'width="{width}" height="2048"'
    tiles = base64.b64encode(zlib.compress(bytes(4 * width * 2048))).decode()
    data = f'<data encoding="base64" compression="zlib">{tiles}</data>'
    head = f'<map version="1.10" orientation="orthogonal" {size} tilewidth="8" tileheight="8">'
    return f'{head}<layer id="1" name="Walls" {size}>{data}</layer></map>'


def padded(size: int) -> str:
    return (room() + "#").ljust(size, "x")


def share_code(text: str) -> str:
    packed = zlib.compress(text.encode(), 9)[2:-4]
    digits = base64.b32encode(packed + zlib.crc32(packed).to_bytes(4, "big")).decode()
    return f"SHLF1X{digits.rstrip('=')}0"


def pathery(width: int, budget: int = 9, tiles: str = "") -> str:
    return f"{width}.2048.{budget}.Vast...:,s1.,f1.{tiles}"


def filled(start: str, unit: str) -> str:
    return start + unit * ((FILE_BYTES - len(start)) // len(unit))


def building(lines: int) -> str:
    return "place bookcase 13,6\nundo\n" * (lines // 2) + "redo\n" * (lines % 2)


def building_in_a_crowd(lines: int) -> Files:
    return {"input": crowd(20_000, 0), "orders": building(lines).replace("13,6", "13,40")}


def rush_hour(width: int, height: int) -> str:
    pieces = "{ kind = 'doormat', at = [0, 0] }, { kind = 'counter', at = [3, 0] }"
    stack = "items = [{ kind = 'book', at = [3, 3] }]\n"
    return f"mode = 'rush-hour'\n{room(width, height)}furniture = [{pieces}]\n{stack}"


def blueprint(pieces: int) -> Files:
    lamps = " with ".join(f"lamp {n % 100},{n // 100}" for n in range(pieces))
    return {"input": room(100, 3), "orders": f"place {lamps}"}


def flooring(tiles: int) -> Files:
    """The narrowest box of just so many tiles that fits the map."""
    width = next(n for n in range(8, 512) if tiles % n == 0 and tiles // n <= 512)
    return {"input": room(512, 512), "orders": f"floor carpet 0,0 {width - 1},{tiles // width - 1}"}


def library(terms: str, height: int = 256, fittings: str = "") -> str:
    aisles = ("." * 256 + "\n" + ("." + "B" * 15) * 16 + "\n") * 128 + ("." * 256) * (height - 256)
    pieces = "{ kind = 'doormat', at = [0, 0] }, { kind = 'issue-desk', at = [3, 0] }"
    staff = "characters = [{ name = 'Ada', at = [1, 0] }]\n"
    head = f"mode = 'library'\nmap = '''\n{aisles}'''\nfurniture = [{pieces}{fittings}]\n"
    return f"{head}{staff}[library]\n{terms}"


def library_goals(count: int) -> str:
    return library(table("goals", count, lambda n: f"measure = 'served', target = {n + 1}"))


def fitted(kind: str, count: int) -> str:
    """They stand in every other aisle, with room to be reached."""
    places = (f"[{2 + n % 16 * 16}, {2 + n // 16 * 4}]" for n in range(count))
    return library("", fittings="".join(f", {{ kind = '{kind}', at = {it} }}" for it in places))


def symbols(count: int) -> str:
    cells = [str(n % count) for n in range(200 * 100)]
    return "\n".join(",".join(cells[start : start + 200]) for start in range(0, len(cells), 200))


def layers(count: int) -> str:
    layer = '<layer name="a" width="2" height="1"><data encoding="csv">0,0</data></layer>'
    head = '<map version="1.10" orientation="orthogonal" width="2" height="1"'
    return f'{head} tilewidth="8" tileheight="8">{layer * count}</map>'


def json_objects(count: int) -> str:
    return '{"maze": [[0, 0], [0, 0]], "notes": [' + ",".join(["{}"] * (count - 1)) + "]}"


def json_values(count: int) -> str:
    return '{"maze": [[0, 0], [0, 0]], "notes": [' + ",".join("0" * (count - 7)) + "]}"


RUN, ORDERS = "run input --json", "run common-room --orders input --json"
ROUTE, ENDS = "route input --json", " --from 0,0 --to 2047,2047"
NEAR, PLAY = ROUTE + " --from 0,0 --to 1,0", RUN + " --ticks 600 --save game.save"

# The title, the limit, the arguments, and the files for a number.
LIMITS: list[tuple[str, int, str, Callable[[int], Files]]] = [
    ("Tiles a side, in a level", 2048, ROUTE + ENDS, lambda n: room(n, 2048)),
    ("Tiles a side, in a text maze", 2048, ROUTE, text_maze),
    ("Tiles a side, for `scent --json`", 2048, "scent input --json", text_maze),
    ("Tiles a side, for `scent --png`", 2048, "scent input --png scent.png", text_maze),
    ("Tiles a side, in a Moving AI map", 2048, ROUTE + ENDS, moving_ai),
    ("Tiles a side, in a JSON grid", 2048, ROUTE + ENDS + " --open 0", json_grid),
    ("Tiles a side, in a Tiled map", 2048, ROUTE + ENDS, tiled),
    ("Pixels in a picture", 32_000_000, ROUTE + " --from 1,0 --to 1,1", picture),
    ("Tiles a side, in a Pathery code", 2048, RUN, lambda n: pathery(n, 9, "2,r1." * 1_390_000)),
    ("Tiles a side, for `maze`", 2048, "maze --size {}x2048", str),
    ("Floors, each of the largest size", 8, RUN + " --save game.save", floors),
    ("Characters", 20_000, RUN, lambda n: crowd(n, 0)),
    (
        "Items, with the most characters",
        100_000,
        RUN + " --save game.save",
        lambda n: crowd(20_000, n),
    ),
    ("Starts and goals in a text maze", 100_000, ROUTE, lambda n: goals(n - 1)),
    ("Furniture, bookcases aside", 262_144, RUN + " --save game.save", pillars),
    ("Floorings", 1_000, RUN + " --png room.png", floorings),
    ("Different symbols in a maze", 10_000, NEAR + " --wall 7", symbols),
    ("Layers in a Tiled map", 1_000, NEAR + " --layer a", layers),
    ("Values in a JSON file", 8_488_608, NEAR + " --open 0", json_values),
    ("Objects in a JSON file", 300_000, NEAR + " --open 0", json_objects),
    ("Rows of 256 tiles in a library, for 10 s", 256, PLAY, lambda n: library("", n)),
    ("Books in a library, for 10 s", 80_000, PLAY, lambda n: library(f"books = {n}")),
    (
        "Visitors of a kind a day, for 10 s",
        100_000,
        PLAY,
        lambda n: library(f"visitors = {{ borrowers = {n} }}"),
    ),
    ("Goals in a library, for 10 s", 100, PLAY, library_goals),
    ("Tiles a side in Rush Hour, for 10 s", 320, PLAY, lambda n: rush_hour(n, 320)),
    (
        "Students a minute in Rush Hour, for 10 s",
        10_000,
        PLAY,
        lambda n: rush_hour(9, 9) + f"[rush]\nstudents = {n}",
    ),
    ("Villain budget", 4_194_304, RUN, lambda n: pathery(4, n)),
    ("Captives, for `solve --seconds 2` on 512 x 512", 64, "solve input --seconds 2", captives),
    ("Letters in a name or a tip", 500, RUN, lambda n: f"name = '{'é' * n}'\n" + room()),
    ("Order lines", 200_000, ORDERS, building),
    (
        "Order lines, building among the most characters",
        200_000,
        RUN + " --orders orders",
        building_in_a_crowd,
    ),
    ("Bytes in an order line", 10_000, ORDERS, lambda n: "tidy #".ljust(n, "x")),
    ("Ticks", 10**15, "run input --ticks {}", lambda _: room() + ADA),
    ("Bytes in a file (64 MB)", FILE_BYTES, RUN, padded),
    ("Bytes that a code unpacks to", FILE_BYTES, RUN, lambda n: share_code(padded(n))),
]

# Past these, the file is read and its one order line is refused.
EDITS: list[tuple[str, int, Callable[[int], Files]]] = [
    ("Pieces in a blueprint", 200, blueprint),
    ("Tiles that one edit covers", 16_384, flooring),
]

# A library leaves any more than these unused.
FITTINGS = [
    ("Desks", 200, "issue-desk"),
    ("Cafés", 200, "cafe-counter"),
    ("Wardens", 8, "wardens-chair"),
]

# Files as large as may be, of whatever costs their reader most. Each must be refused.
FLOODS: list[tuple[str, str, Callable[[], Files]]] = [
    ("TOML numbers", RUN, lambda: filled("map = [", "1,")),
    ("TOML tables", RUN, lambda: filled("items = [", "{a=1},")),
    (
        "TOML tables, just too few to refuse unread",
        RUN,
        lambda: "items = [" + "{a=1}," * 599_000 + "]",
    ),
    (
        "TOML brackets, just too few to refuse unread",
        RUN,
        lambda: "items = [" + "[1]," * 1_499_000 + "]",
    ),
    ("One TOML key", RUN, lambda: filled("", "a")),
    ("Order lines", ORDERS, lambda: filled("", "undo\n")),
    ("Words of an order line", ORDERS, lambda: filled("", "a ")),
    ("Maze rows", ROUTE, lambda: filled("", "#\n")),
    ("One maze row", ROUTE, lambda: filled("", "#")),
    ("Fields of a scenario", "route common-room --scen input", lambda: filled("", "1 ")),
    ("Pathery walls", RUN, lambda: filled(pathery(4), "1,1.")[:-1] + "x"),
    ("Share code digits", RUN, lambda: filled("SHLF1X", "A")[:-1] + "0"),
]


def cost(binary: Path, arguments: str, made: Files, statuses: list[int], words: str = "") -> str:
    files: Mapping[str, str | bytes] = made if isinstance(made, dict) else {"input": made}
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_bytes(text.encode() if isinstance(text, str) else text)
        command = ["bash", "-c", f'{CAPS} "$0" {arguments} >output', str(binary)]
        ended = subprocess.run(command, cwd=folder, stderr=subprocess.PIPE, text=True)
        user, system, kilobytes = map(float, Path(folder, "cost").read_text().split()[-3:])
        said = ended.stderr + (Path(folder, "output").read_text() if words else "")
    figures = f"{user + system:.1f} s, {kilobytes / 1024:.0f} MB"
    if ended.returncode in statuses and re.search(words, said):
        return figures
    return f"FAILED with status {ended.returncode} ({figures}): {ended.stderr[:200]!r}"


def rows(binary: Path, word: str) -> Iterator[str]:
    yield "| Limit | | At it | One past it |\n|---|---|---|---|"
    for title, most, arguments, make in LIMITS:
        if word in title:
            within = cost(binary, arguments.format(most), make(most), [0, 1])
            words = f"limit|{most}"
            past = cost(binary, arguments.format(most + 1), make(most + 1), [2], words)
            yield f"| {title} | {most:,} | {within} | {past} |"
    for title, most, make in EDITS:
        if word in title:
            within = cost(binary, RUN + " --orders orders", make(most), [0])
            past = cost(binary, RUN + " --orders orders", make(most + 1), [1, 2], f"{most}")
            yield f"| {title} | {most:,} | {within} | {past} |"
    for name, most, kind in FITTINGS:
        if word in (title := f"{name} that a library uses, for 10 s"):
            within, past = (cost(binary, PLAY, fitted(kind, n), [0]) for n in (most, most + 1))
            yield f"| {title} | {most:,} | {within} | {past} |"
    yield "\n| A flood of | Refused in |\n|---|---|"
    for title, arguments, flood in FLOODS:
        if word in title:
            yield f"| {title} | {cost(binary, arguments, flood(), [2])} |"


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    has_failed = False
    for row in rows(Path(sys.argv[1]).resolve(), "".join(sys.argv[2:])):
        print(row, flush=True)
        has_failed |= "FAILED" in row
    sys.exit(has_failed)
