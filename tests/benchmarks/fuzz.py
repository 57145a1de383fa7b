"""Feeds a reader damaged files: python -m tests.benchmarks.fuzz READER --seconds N [--seeds FOLDER]

Every input must be read or refused with a one-line UserError, within five seconds of processor time. What is read
must also be written again, with random changes and repaired, as well-formed XML. Exits with 1 if any input fails.
"""

import argparse
import io
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from xml.parsers import expat

from lxml import etree

from tests.benchmarks.fuzz_mutations import mutated
from tests.benchmarks.fuzz_seeds import seeds
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Change, Languages, Stamp
from tmclean_gui.formats.imports.table import is_table, preview_table
from tmclean_gui.formats.rewriting import rewrite, write_rejected
from tmclean_gui.formats.snapshot import take_snapshot, write_packed
from tmclean_gui.formats.sources import Source
from tmclean_gui.text.segment import compose

SLOW_SECONDS = 5
LARGEST_SEED = 200_000


class TooSlow(BaseException):
    """Not an Exception, so that no reader can mistake it for damage."""


def exercise(path: Path, random: Random) -> None:
    partner = None
    if path.suffix == ".en":
        partner = path.with_suffix(".de")
        partner.write_bytes(path.read_bytes())
    source = Source(path, partner=partner)
    if is_table(path):
        preview_table(source)
    (folder := path.parent / "snapshot").mkdir()
    snapshot = take_snapshot(source, folder, Languages())
    xml = snapshot.xml
    with xml.path.open("rb") as stream:
        scanner = xml.scanner(stream)
        extents = list(scanner)
    changes = {}
    for extent, (reading, damage) in zip(extents, xml.read(extents), strict=True):
        chosen = {
            slot: _change(p, xml.format.working_file, random) for slot, p in reading.pairs if random.random() < 0.6
        }
        if chosen or damage:
            changes[extent] = chosen
    gaps = scanner.gaps if xml.frame_damage(scanner.gaps) or random.random() < 0.3 else ()
    rewrite(xml, changes, (output := io.BytesIO()).write, gaps)
    _assert_well_formed(output.getvalue(), xml.encoding.codec)
    write_packed(snapshot, snapshot.packing, io.BytesIO(), lambda write: write(output.getvalue()))
    if not xml.format.working_file and any(c.rejection for slots in changes.values() for c in slots.values()):
        write_rejected(xml, changes, (rejected := io.BytesIO()).write)
        _assert_well_formed(rejected.getvalue(), xml.encoding.codec)


def _change(pair, is_working_file: bool, random: Random) -> Change:
    edited = compose([random.choice(("<&>]]>", "\r\n", "語 😀", "")), pair.target])
    stamp = random.choice((None, Stamp('a "user"', "20240131T154500Z")))
    source = None if is_working_file else compose([pair.source, "!"])
    return random.choice((Change(target=edited, stamp=stamp), Change(source, pair.source), Change(rejection="<why>")))


def _assert_well_formed(data: bytes, codec: str) -> None:
    # By another parser than the one that the writer checks itself with.
    document = data.decode(codec).encode()
    try:
        expat.ParserCreate("utf-8", namespace_separator="\x01").Parse(document, True)
    except expat.ExpatError as error:
        # Expat follows the fourth edition of XML 1.0, which allows fewer letters in names than the fifth.
        if expat.ErrorString(error.code) != expat.errors.XML_ERROR_INVALID_TOKEN:
            raise
        parser = etree.XMLParser(encoding="utf-8", recover=True, huge_tree=True, resolve_entities=False)
        etree.fromstring(document, parser)
        if parser.error_log.filter_from_fatals():
            raise


def outcome(name: str, data: bytes, random: Random) -> tuple[str, str]:
    """`read`, `refused`, or else the kind of failure with its details."""
    started = time.process_time()
    _limit_time(SLOW_SECONDS)
    try:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, name)).write_bytes(data)
            exercise(path, random)
        result = "read", ""
    except UserError as error:
        result = ("refused", "") if len(str(error).splitlines()) == 1 else ("an error of several lines", str(error))
    except (Exception, TooSlow) as error:
        frames = traceback.extract_tb(error.__traceback__)
        place = next((frame for frame in reversed(frames) if "tmclean_gui" in frame.filename), frames[-2])
        result = f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}", str(error)[:200]
    finally:
        _limit_time(0)
    return result if result[1] or time.process_time() - started < SLOW_SECONDS else ("too slow", "")


def _limit_time(seconds: float) -> None:
    """Windows has no such timer, so there a slow input is reported only once it ends."""

    def interrupt(*_: object) -> None:
        raise TooSlow(f"over {SLOW_SECONDS} s")

    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGPROF, interrupt)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def main() -> int:
    built = seeds()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=[*built, "all"])
    parser.add_argument("--seconds", type=float, default=20, help="for each reader")
    parser.add_argument(
        "--seeds", type=Path, help="a folder of more files; those with the reader's extensions are used"
    )
    parser.add_argument("--findings", type=Path, help="where failing inputs go (default: a new temporary folder)")
    parser.add_argument("--random-seed", type=int, default=0)
    options = parser.parse_args()
    failed = False
    for reader in built if options.reader == "all" else [options.reader]:
        files, extensions = built[reader], {Path(name).suffix for name, _ in built[reader]}
        for path in sorted(options.seeds.rglob("*")) if options.seeds else ():
            if path.suffix in extensions and path.is_file() and path.stat().st_size <= LARGEST_SEED:
                files.append((path.name, path.read_bytes()))
        tally, deadline = Counter[str](), time.monotonic() + options.seconds
        for number in count():
            random = Random(f"{options.random_seed} {reader} {number}")
            name, data = random.choice(files)
            data = mutated(data, random)
            kind, details = outcome(name, data, random)
            tally[kind] += 1
            if kind not in ("read", "refused"):
                failed = True
                options.findings = options.findings or Path(tempfile.mkdtemp(prefix="tmclean-fuzz-"))
                options.findings.mkdir(parents=True, exist_ok=True)
                (saved := options.findings / f"{reader}-{options.random_seed}-{number}-{name}").write_bytes(data)
                if tally[kind] <= 2:
                    print(f"{saved}: {kind}: {details!r}", flush=True)
            if time.monotonic() > deadline:
                break
        print(f"{reader}: {tally.total():,} inputs;", ", ".join(f"{n:,} {k}" for k, n in tally.items()), flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
