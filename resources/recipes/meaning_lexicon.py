"""Step 2 of the meaning model: shrink LaBSE's token states to short vectors in which translations lie close together.

    python meaning_lexicon.py WORK_FOLDER CORPORA CATALOGS

Needs torch. Pairs of pieces that keep turning up together in parallel text make a dictionary, and a linear map learns
to tell each piece's translation from other pieces. It sees states, not pieces, so what it learns holds for all of them.
"""

import argparse
import gzip
import unicodedata
from pathlib import Path

import numpy as np
import regex
import torch
from meaning_corpora import Memory, read_memories
from numpy.typing import NDArray
from scipy import sparse
from torch import Tensor
from torch.nn import functional

from tmclean_gui.classifier.meaning import lexicon
from tmclean_gui.classifier.meaning.tokens import Tokens, tokenize

DIMENSIONS = 64
STEPS, BATCH, TEMPERATURE = 4000, 768, 0.055
MOST_UNITS = 30_000
# What the tokenizer can ask for: Chinese characters, runs of other letters, and small numbers.
USABLE = regex.compile(r"\p{Han}|(##)?[[\p{L}\p{M}]--\p{Han}]+|1?[0-9]", regex.VERSION1)


def write_pieces(work: Path) -> NDArray[np.intp]:
    """Writes the list of pieces, and returns each one's row among the states."""
    pieces: dict[str, int] = {}
    for index, token in enumerate((work / "tokens.txt").read_text("utf-8").split("\n")):
        if USABLE.fullmatch(token) and len(token) <= lexicon.LONGEST_PIECE:
            pieces.setdefault(unicodedata.normalize("NFC", token), index)
    # Sorted, the list compresses far better.
    ordered = sorted(pieces)
    (lexicon.FOLDER / "pieces.txt.gz").write_bytes(gzip.compress("\n".join(ordered).encode(), mtime=0))
    return np.array([pieces[piece] for piece in ordered])


def presence(tokens: Tokens) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(tokens.rows), np.float32), (tokens.owners, tokens.rows))).sign()


def dictionary(memory: Memory) -> NDArray[np.intp]:
    """Pairs of pieces that Dice's coefficient ties to each other, as indices into the list of pieces."""
    units = [unit for unit in memory.units if unit.label == "good"][:MOST_UNITS]
    sources = presence(tokenize([unit.source for unit in units]))
    targets = presence(tokenize([unit.target for unit in units]))
    together = (sources.T @ targets).tocoo()
    repeated = together.data >= 2
    rows, columns, counts = together.row[repeated], together.col[repeated], together.data[repeated]
    dice = 2 * (counts - 0.7) / (sources.sum(0)[rows] + targets.sum(0)[columns])
    best_of_row, best_of_column = np.zeros(sources.shape[1]), np.zeros(targets.shape[1])
    np.maximum.at(best_of_row, rows, dice)
    np.maximum.at(best_of_column, columns, dice)
    # An inflected form need only be tied to its translation; the translation has other forms too.
    clear = (dice >= best_of_column[columns]) & (dice >= 0.4 * best_of_row[rows]) & (dice > 0.2) & (rows != columns)
    pairs = np.stack([rows[clear], columns[clear]], 1) - lexicon.FIRST_PIECE_ROW
    return pairs[(pairs >= 0).all(1)]


class Projection(torch.nn.Module):
    def __init__(self, sample: Tensor) -> None:
        super().__init__()
        self.mean, self.deviation = sample.mean(0), sample.std(0)
        self.linear = torch.nn.Linear(sample.shape[1], DIMENSIONS)

    def forward(self, states: Tensor) -> Tensor:
        return functional.normalize(self.linear((states.float() - self.mean) / self.deviation))


def train(states: Tensor, dictionaries: list[NDArray[np.intp]], chance: np.random.Generator) -> Projection:
    projection = Projection(states[::50].float())
    optimizer = torch.optim.AdamW(projection.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 2e-3, total_steps=STEPS, pct_start=0.05)
    sizes = np.array([len(pairs) for pairs in dictionaries])
    for step in range(STEPS):
        # One language pair a batch, since a piece only ever competes with pieces of its own language.
        pairs = chance.permutation(dictionaries[chance.choice(len(sizes), p=sizes / sizes.sum())])[:BATCH]
        logits = projection(states[pairs[:, 0]]) @ projection(states[pairs[:, 1]]).T / TEMPERATURE
        answers = torch.arange(len(pairs))
        same_source = torch.from_numpy(pairs[:, :1] == pairs[:, 0]) & (answers[:, None] != answers)
        logits = logits.masked_fill(same_source, -100)
        # Some of the dictionary is wrong, so a hopeless pair must not pull hard.
        loss = sum(-(side.softmax(1).diagonal() + 0.002).log().mean() for side in (logits, logits.T))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        print(f"step {step:,} of {STEPS:,}", end="\r")
    return projection


def write_vectors(pieces: NDArray[np.float32], chance: np.random.Generator) -> None:
    table = np.concatenate([chance.standard_normal((lexicon.LITERAL_ROWS, DIMENSIONS), np.float32), pieces])
    table *= lexicon.VECTOR_LENGTH / np.linalg.norm(table, axis=1, keepdims=True)
    np.save(lexicon.FOLDER / "vectors.npy", np.pad(table.round().clip(-127, 127).astype(np.int8), ((1, 0), (0, 0))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("work", "corpora", "catalogs"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    chance = np.random.default_rng(0)
    states = torch.from_numpy(np.load(arguments.work / "states.npy", mmap_mode="r")[write_pieces(arguments.work)])
    memories = [memory.part(held_out=False) for memory in read_memories(arguments.corpora, arguments.catalogs)]
    projection = train(states, [dictionary(memory) for memory in memories if len(memory.units) > 500], chance)
    with torch.no_grad():
        write_vectors(torch.cat([projection(block) for block in states.split(8192)]).numpy(), chance)


if __name__ == "__main__":
    main()
