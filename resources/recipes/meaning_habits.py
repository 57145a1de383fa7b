"""Step 3 of the meaning model: how common the commoner pieces are, and how well each usually finds a match.

python meaning_habits.py CORPORA CATALOGS
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from meaning_corpora import Memory, read_memories

from tmclean_gui.classifier.meaning.alignment import align
from tmclean_gui.classifier.meaning.batch import Batch
from tmclean_gui.classifier.meaning.habits import USUAL_SIMILARITY, units_per_token
from tmclean_gui.classifier.meaning.lexicon import FOLDER, vectors

CORPORA = ("ntrex", "paracrawl3", "tatoeba", "tico19")
MOST_UNITS = 1600
# A rarer piece's habits would only record the training sentences that it is in.
FEWEST_UNITS = 6


def write_habits(memories: Sequence[Memory]) -> None:
    shares, squared_shares, excess, evidence = np.zeros((4, len(vectors())))
    for memory in (memory.part(held_out=False) for memory in memories if memory.corpus in CORPORA):
        pairs = [(unit.source, unit.target) for unit in memory.units if unit.label == "good"][:MOST_UNITS]
        if not pairs:
            continue
        batch = Batch.of(pairs)
        even_weights = (np.ones(len(tokens.rows), np.float32) for tokens in (batch.sources, batch.targets))
        alignment = align(batch.sources, batch.targets, *even_weights)
        for side in (alignment.source, alignment.target):
            rows, units = units_per_token(side.tokens)
            rows, units = rows[units >= FEWEST_UNITS], units[units >= FEWEST_UNITS]
            shares[rows] += units / len(pairs)
            squared_shares[rows] += (units / len(pairs)) ** 2
            # Against the side's own mean, since how well the lexicon knows a language is for each memory to show.
            excess[rows] += np.bincount(side.tokens.rows, side.similarity - side.similarity.mean())[rows]
            evidence[rows] += np.bincount(side.tokens.rows)[rows]
    rows = np.flatnonzero(shares)
    np.savez_compressed(
        FOLDER / "habits.npz",
        rows=rows.astype(np.int32),
        # A piece's share in the languages that use it most.
        shares=(squared_shares[rows] / shares[rows]).astype(np.float16),
        similarities=(USUAL_SIMILARITY + excess[rows] / (evidence[rows] + FEWEST_UNITS)).astype(np.float16),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("catalogs", type=Path)
    arguments = parser.parse_args()
    write_habits(read_memories(arguments.corpora, arguments.catalogs))


if __name__ == "__main__":
    main()
