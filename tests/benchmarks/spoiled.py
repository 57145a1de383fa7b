"""Makes 5% of a clean corpus's units bad, and measures how many of them `tmclean check` flags and removes.

python -m tests.benchmarks.spoiled CORPUS.SOURCE-TARGET.tsv[.gz] [--seed N] [--units N] [--meaning deep]

The corpus is in document order, with the columns `source` and `target`. Its own exact duplicates and empty units are
left out first. Every other unit that was not spoiled counts as good.
"""

import json
import os
import random
import subprocess
import sys
from collections import Counter, defaultdict
from tempfile import TemporaryDirectory

from tests.benchmarks.corpus import corpus_parser, read_corpus, write_memory

BAD_SHARE = 0.05
GOOD, BAD, MISALIGNED = "good", "all bad", "neighbour's target"


def first_half(text):
    """Cut between words, where there are several."""
    words = text.split()
    return " ".join(words[: len(words) // 2]) if len(words) > 1 else text[: (len(text) + 1) // 2]


def faults(pair, neighbour):
    (source, target), (other_source, other_target) = pair, neighbour
    return {
        MISALIGNED: (source, other_target),
        "cut target": (source, first_half(target)),
        "extra in source": (f"{source} {other_source}", target),
        "extra in target": (source, f"{target} {other_target}"),
    }


def spoil(clean, chance):
    """The pairs, and what each one is."""
    pairs, kinds = list(clean), [GOOD] * len(clean)
    for at in chance.sample(range(len(clean)), round(BAD_SHARE * len(clean))):
        source, target = clean[at]
        # Another translation of the same source would be no fault.
        later = (clean[place % len(clean)] for place in range(at + 1, at + len(clean)))
        neighbour = next(other for other in later if other[0] != source and other[1] != target)
        kinds[at], pairs[at] = chance.choice([f for f in faults(clean[at], neighbour).items() if f[1] != clean[at]])
    return pairs, kinds


def checked(pairs, languages, meaning):
    with TemporaryDirectory() as folder:
        memory = write_memory(folder, pairs, languages)
        command = [sys.executable, "-m", "tmclean_gui", "check", memory, "--meaning", meaning, "--format", "jsonl"]
        home = {"TMCLEAN_HOME": f"{folder}/home"}
        output = subprocess.run(command, stdout=subprocess.PIPE, env=os.environ | home, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def measure(corpus, languages, seed, meaning):
    filled = [pair for pair in corpus if all(map(str.strip, pair))]
    clean = list(dict.fromkeys(filled))
    print(f"Left out: {len(filled) - len(clean):,} exact duplicates and {len(corpus) - len(filled):,} empty units")
    pairs, kinds = spoil(clean, random.Random(seed))
    verdicts, wrongly_removed = defaultdict(Counter), Counter()
    for kind, result in zip(kinds, checked(pairs, languages, meaning), strict=True):
        verdicts[kind][result["verdict"]] += 1
        if kind != GOOD:
            verdicts[BAD][result["verdict"]] += 1
        elif result["verdict"] == "remove":
            wrongly_removed[result["findings"][0]["check"]] += 1
    print(f"{'':20}   units  flagged  at remove")
    for kind, tally in sorted(verdicts.items()):
        units = tally.total()
        print(f"{kind:20}{units:8,}{(tally['review'] + tally['remove']) / units:9.1%}{tally['remove'] / units:11.1%}")
    if removed := verdicts[BAD]["remove"] + wrongly_removed.total():
        print(f"Precision of remove: {verdicts[BAD]['remove'] / removed:.2%} of {removed:,}")
    for check, count in wrongly_removed.most_common():
        print(f"  good units at remove for {check}: {count:,}")


def main():
    parser = corpus_parser(__doc__)
    parser.add_argument("--meaning", choices=["fast", "deep"], default="fast")
    given = parser.parse_args()
    measure(*read_corpus(given), given.seed, given.meaning)


if __name__ == "__main__":
    main()
