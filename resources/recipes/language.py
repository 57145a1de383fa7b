"""Train the language model. It needs `fasttext-community` and `polib`; the model's card has the commands."""

import argparse
import random
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import fasttext
from language_corpora import Sentence, read_catalogs, read_ntrex, read_pairs

from tmclean_gui.classifier.language_model import LABEL_PREFIX, model_input

SEED = 1
# Every language gets as many examples, so that none wins a doubtful text by having had more data.
EXAMPLES_PER_LANGUAGE = 24_000
CORPUS_WEIGHTS = {"ntrex": 5.0, "interface": 3.0, "tatoeba": 1.0}
OTHER_CORPUS_WEIGHT = 0.5
FULL_WEIGHT_SENTENCES = 1500
SHARE_WITH_NOISE = 0.15
KEPT_FEATURES = 150_000

Corpora = dict[str, list[list[str]]]


def by_language(sentences: Iterable[Sentence]) -> dict[str, Corpora]:
    languages: dict[str, Corpora] = defaultdict(lambda: defaultdict(list))
    seen = set()
    for sentence in sentences:
        key = sentence.label, model_input(" ".join(sentence.words))
        if not sentence.held_out and len(key[1]) > 3 and key not in seen:
            seen.add(key)
            languages[sentence.label][sentence.corpus].append(sentence.words)
    return languages


def examples(languages: dict[str, Corpora], rng: random.Random) -> Iterator[str]:
    english = [word for sentences in languages["en"].values() for words in sentences for word in words[1:]]
    # Names, products and terms stay in English in every language, and must not speak for English.
    noise = sorted({word for word in english if word.isalpha() and len(word) > 3 and word[0].isupper()})
    for label, corpora in sorted(languages.items()):
        weights = [
            CORPUS_WEIGHTS.get(name, OTHER_CORPUS_WEIGHT) * min(1, len(sentences) / FULL_WEIGHT_SENTENCES)
            for name, sentences in corpora.items()
        ]
        for sentences in rng.choices(list(corpora.values()), weights, k=EXAMPLES_PER_LANGUAGE):
            words = excerpt(rng.choice(sentences), rng)
            if len(words) > 1 and rng.random() < SHARE_WITH_NOISE:
                words.insert(rng.randrange(len(words) + 1), rng.choice(noise))
            if text := model_input(" ".join(words)):
                yield f"{LABEL_PREFIX}{label} {text}\n"


def excerpt(words: list[str], rng: random.Random) -> list[str]:
    """A few words in a row. On whole sentences the model would learn a few sure signs and neglect the rest."""
    count = rng.choice((1, 2, 2, 3, 3, 4, 5, 6, 8, 12))
    start = rng.randrange(max(1, len(words) - count + 1))
    return [_cut(word, 4 * count, rng) for word in words[start : start + count]]


def _cut(word: str, length: int, rng: random.Random) -> str:
    """In a script without spaces, a "word" can be a whole sentence."""
    if len(word) < 20 or word.isascii():
        return word
    start = rng.randrange(max(1, len(word) - length + 1))
    return word[start : start + length]


def train(lines: list[str], output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        text = Path(folder) / "examples.txt"
        text.write_text("".join(lines), encoding="utf-8")
        # More than one thread would give another model on each run.
        model = fasttext.train_supervised(
            str(text), dim=24, minn=2, maxn=4, minCount=30, bucket=2_000_000, epoch=3, lr=0.5, thread=1, seed=SEED
        )
        model.quantize(str(text), cutoff=KEPT_FEATURES, retrain=True, epoch=1, lr=0.2, thread=1, qnorm=True, dsub=2)
    model.save_model(str(output))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ntrex", type=Path, required=True, help="folder of LANGUAGE.txt.gz")
    parser.add_argument("--pairs", type=Path, required=True, help="folder of SET.SOURCE-TARGET.tsv.gz")
    parser.add_argument("--catalogs", type=Path, required=True, help="folder of unpacked LibreOffice language packs")
    parser.add_argument("--output", type=Path, required=True)
    arguments = parser.parse_args()
    sentences = chain(read_ntrex(arguments.ntrex), read_pairs(arguments.pairs), read_catalogs(arguments.catalogs))
    rng = random.Random(SEED)
    lines = list(examples(by_language(sentences), rng))
    rng.shuffle(lines)
    train(lines, arguments.output)


if __name__ == "__main__":
    main()
