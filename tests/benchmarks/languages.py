"""False alarms of the `wrong-language` check against those of fastText's lid.176.ftz, at equal recall.

    python -m tests.benchmarks.languages lid.176.ftz CORPUS.SOURCE-TARGET.tsv.gz...

Each corpus becomes a memory of its good pairs, half of them cut to their first 2 to 8 words, in which every tenth
target is one from a corpus in another language. The baseline accuses a target whose declared language it gives too low
a chance. Its threshold is set afterwards, to find as many of the foreign targets as the check did.
"""

import gzip
import random
import sys
from pathlib import Path

import numpy as np

from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.profile import load_profile
from tmclean_gui.classifier.language_model import load_model
from tmclean_gui.text.edit import Role
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment

MOST_PAIRS, FOREIGN_EVERY = 3000, 10
UNSPACED, CHARACTERS_A_WORD = ("ja", "zh"), 2


def good_pairs(path):
    header, *rows = (line.split("\t") for line in gzip.decompress(path.read_bytes()).decode().split("\n") if line)
    return [row[:2] for row in rows if dict(zip(header, row, strict=False)).get("label", "good") == "good"][:MOST_PAIRS]


def opening(text, language, words):
    return text[: words * CHARACTERS_A_WORD] if language in UNSPACED else " ".join(text.split()[:words])


def trials(corpora, baseline, chance):
    """For each target: whether it is foreign, whether it is short, our accusation, and the baseline's chance."""
    for languages, pairs in corpora:
        others = [(codes[1], rows) for codes, rows in corpora if codes[1] not in languages]
        memory, facts = [], []
        for number, (source, target) in enumerate(pairs):
            language, is_foreign, is_short = languages[1], not number % FOREIGN_EVERY, chance.random() < 0.5
            if is_foreign:
                language, rows = chance.choice(others)
                target = chance.choice(rows)[1]
            if is_short:
                words = chance.randint(2, 8)
                source, target = opening(source, languages[0], words), opening(target, language, words)
            memory.append(Pair(Segment(source), Segment(target), *languages))
            facts.append((is_foreign, is_short))
        found = Checker.for_memory(load_profile("translating"), memory).check_all(memory)
        for pair, findings, fact in zip(memory, found, facts, strict=True):
            accused = any(f.check == "wrong-language" and f.spans[0].side is Role.TARGET for f in findings)
            chances = dict(zip(*baseline.predict(pair.target.text, k=-1, threshold=-1), strict=True))
            yield *fact, accused, chances[f"__label__{languages[1]}"]


if __name__ == "__main__":
    model, *paths = map(Path, sys.argv[1:])
    corpora = [(path.name.split(".")[1].split("-"), good_pairs(path)) for path in paths]
    results = np.array(list(trials(corpora, load_model(model.resolve()), random.Random(1))))
    for title, chosen in (("all", slice(None)), ("whole", results[:, 1] == 0), ("short", results[:, 1] == 1)):
        is_foreign, _, accused = results[chosen, :3].astype(bool).T
        chances, recall = results[chosen, 3], accused[is_foreign].mean()
        # Where chances are equal, the baseline gets the benefit: it may find fewer, and errs no more.
        theirs = np.count_nonzero(chances[~is_foreign] < np.quantile(chances[is_foreign], recall))
        print(
            f"{title:6} recall {recall:.1%} of {is_foreign.sum():,}; false alarms in {(~is_foreign).sum():,}:"
            f" ours {accused[~is_foreign].sum()}, baseline {theirs}"
        )
