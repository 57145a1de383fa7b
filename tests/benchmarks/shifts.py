"""Shifts and shuffles runs of a clean corpus, and measures how many units TMClean flags and re-pairs.

python -m tests.benchmarks.shifts CORPUS.SOURCE-TARGET.tsv[.gz] [--seed N] [--units N] [--bad SHARE]

The corpus is in document order, with the columns `source` and `target`.
"""

import os
import random
import tempfile
from collections import Counter, defaultdict
from itertools import cycle

from tests.benchmarks.corpus import corpus_parser, read_corpus, write_memory
from tests.memories import entries_of, opened
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.re_pairing import is_in_a_run, pairing_work, step_work
from tmclean_gui.workspace.settings import Rules, Settings

SHORTEST, LONGEST = 5, 300
LENGTHS = {"5 to 9": range(5, 10), "10 to 49": range(10, 50), "50 to 300": range(50, 301)}


def rotated(targets, chance, _):
    distance = chance.choice([1, 1, 2, 3]) * chance.choice([1, -1])
    return targets[distance:] + targets[:distance]


def slid(targets, chance, stray):
    """Targets are lost at one end, and strays come in at the other."""
    strays = [stray() for _ in range(chance.choice([1, 1, 2]))]
    return chance.choice([targets[len(strays) :] + strays, strays + targets[: -len(strays)]])


def drifting(targets, chance, stray):
    """A second target is lost on the way, so the distance grows."""
    lost = chance.randrange(2, len(targets) - 1)
    return [*targets[1:lost], *targets[lost + 1 :], stray(), stray()]


def shuffled(targets, chance, _):
    return chance.sample(targets, len(targets))


KINDS = (rotated, shuffled, slid, drifting)


def spoil(pairs, chance, shortest=SHORTEST, longest=LONGEST, gap=200):
    """The pairs with runs in them, and for each run its kind and the places whose target changed."""
    sources, targets = map(list, zip(*pairs, strict=True))
    runs, start = [], chance.randint(gap // 2, gap)
    for kind in cycle(KINDS):
        # As many runs of 5 to 10 as of 150 to 300.
        end = start + round(shortest * (longest / shortest) ** chance.random())
        if end > len(pairs):
            break
        targets[start:end] = kind(targets[start:end], chance, lambda: chance.choice(pairs)[1])
        runs.append((kind.__name__, [at for at in range(start, end) if targets[at] != pairs[at][1]]))
        start = end + chance.randint(gap // 2, 3 * gap // 2)
    return list(zip(sources, targets, strict=True)), runs


def with_single_faults(pairs, chance, share, spared):
    """Bad units that make no run: each gets a neighbour's target or any other, and no two are neighbours."""
    pairs, free = list(pairs), set(range(1, len(pairs) - 1)) - spared
    for at in chance.sample(sorted(free), min(len(free), round(share * len(pairs)))):
        if at in free:
            pairs[at] = pairs[at][0], chance.choice([pairs[at - 1], pairs[at + 1], chance.choice(pairs)])[1]
            free -= {at - 1, at + 1}
    return pairs


def re_paired(pairs, languages):
    """The places with a `shifted` finding, those for review or worse, the runs, and the targets after re-pairing."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TMCLEAN_HOME"] = folder
        path = write_memory(folder, pairs, languages)
        with opened(path, settings=Settings(rules=Rules.named()), keeps_decisions=False) as document:
            entries = entries_of(document)
            assert len(entries) == len(pairs)
            shifted = {entry.id - 1 for entry in entries if is_in_a_run(entry)}
            flagged = {entry.id - 1 for entry in entries if entry.verdict >= Verdict.REVIEW}
            pairing = pairing_work(document)(unreported)
            runs = [set((pairing.ids[pairing.runs == run] - 1).tolist()) for run in set(pairing.runs.tolist())]
            document.do(step_work(document, pairing)(unreported))
            targets = [entry.pair.target.text for entry in entries_of(document)]
            assert Counter(targets) == Counter(entry.pair.target.text for entry in entries), "A target was lost."
    return shifted, flagged, runs, targets


def measure(clean, languages, seed, bad_share):
    chance = random.Random(seed)
    pairs, made = spoil(clean, chance)
    moved = {at for _, places in made for at in places}
    pairs = with_single_faults(pairs, chance, bad_share, moved)
    shifted, flagged, runs, targets = re_paired(pairs, languages)
    tallies = defaultdict(Counter)
    for kind, places in made:
        at_hand = {pairs[at][1] for at in places}
        length = next(name for name, lengths in LENGTHS.items() if max(len(places), SHORTEST) in lengths)
        for name in ("all", kind, f"{length} units"):
            tallies[name].update(
                runs=1,
                units=len(places),
                shifted=len(shifted.intersection(places)),
                flagged=len(flagged.intersection(places)),
                right=sum(targets[at] == clean[at][1] for at in places),
                possible=sum(clean[at][1] in at_hand for at in places),
            )
    print(f"{'':16}  runs   units  flagged as shifted  flagged at all  re-paired correctly  (at best)")
    for name, tally in sorted(tallies.items()):
        shares = (tally[count] / tally["units"] for count in ("shifted", "flagged", "right", "possible"))
        print(f"{name:16}{tally['runs']:6}{tally['units']:8}" + "{:20.1%}{:16.1%}{:21.1%}{:11.1%}".format(*shares))
    spoiled = sum(pair == good and now != good[1] for pair, good, now in zip(pairs, clean, targets, strict=True))
    print(f"False runs beside these: {sum(not run & moved for run in runs)}")
    print(f"Good units that lost their target: {spoiled}")
    _, _, runs, _ = re_paired(clean, languages)
    print(f"Runs in the corpus as it is ({len(clean):,} units): {len(runs)}")
    for run in sorted(runs, key=min):
        print(f"  units {min(run) + 1} to {max(run) + 1}")


def main():
    parser = corpus_parser(__doc__)
    parser.add_argument("--bad", type=float, default=0.02, help="the share of single bad units between the runs")
    given = parser.parse_args()
    measure(*read_corpus(given), given.seed, given.bad)


if __name__ == "__main__":
    main()
