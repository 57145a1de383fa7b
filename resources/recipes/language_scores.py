"""Score language models on the held-out parts of the training corpora: how often the likeliest language is right."""

import argparse
from collections import defaultdict
from itertools import chain
from pathlib import Path
from statistics import mean

from language_corpora import read_catalogs, read_ntrex, read_pairs

from tmclean_gui.classifier.language_labels import SHARED_LABELS
from tmclean_gui.classifier.language_model import LABEL_PREFIX, MODEL_FILE, load_model, model_input

SHORTEST = 20
_BASELINE_LABELS = SHARED_LABELS | {"tl": "fil", "ku": "kmr", "wuu": "zh", "arz": "ar"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("--ntrex", "--pairs", "--catalogs"):
        parser.add_argument(name, type=Path, required=True)
    parser.add_argument("--baseline", type=Path, required=True, help="fastText's lid.176.ftz")
    arguments = parser.parse_args()
    model, baseline = load_model(MODEL_FILE), load_model(arguments.baseline.resolve())

    def baseline_labels(text: str, count: int) -> list[str]:
        labels = [label.removeprefix(LABEL_PREFIX) for label in baseline.predict(text, k=count, threshold=-1)[0]]
        return [_BASELINE_LABELS.get(label, label) for label in labels]

    ours: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    theirs: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for row in chain(read_ntrex(arguments.ntrex), read_pairs(arguments.pairs), read_catalogs(arguments.catalogs)):
        text = " ".join(row.words)
        if row.held_out and len(text) >= SHORTEST:
            ours[row.corpus][row.label].append(model.predict(model_input(text))[0][0] == LABEL_PREFIX + row.label)
            # The baseline has no label for Serbian in Latin letters alone.
            right = {row.label, "sr"} if row.label == "sh" else {row.label}
            theirs[row.corpus][row.label].append(baseline_labels(text, 1)[0] in right)

    known_to_both = set(baseline_labels("a", -1))
    print("corpus\tlanguages\taccuracy\tknown to both\taccuracy\tbaseline")
    for corpus, languages in ours.items():
        both = languages.keys() & known_to_both
        overall = mean(map(mean, languages.values()))
        compared = (f"{mean(mean(results[corpus][label]) for label in both):.1%}" for results in (ours, theirs))
        print(corpus, len(languages), f"{overall:.1%}", len(both), *compared, sep="\t")


if __name__ == "__main__":
    main()
