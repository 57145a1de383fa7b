"""A BERT with random weights, in the files that LaBSE is published in, and a plain reading of it to compare with."""

import hashlib
import json
import string
from math import erf

import numpy as np
from safetensors.numpy import load_file, save_file

from tmclean_gui.classifier.deep import layout

WIDTH, HEADS, LAYERS = 32, 4, 6
_CHARACTERS = string.ascii_letters + string.digits + ".,"
PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *_CHARACTERS, *(f"##{character}" for character in _CHARACTERS)]


def publish(folder):
    """Writes the files, and returns what stands in for `layout.PUBLISHED`."""
    (folder / layout.PROJECTION).parent.mkdir(parents=True)
    chance, weights = np.random.default_rng(0), {}

    def drawn(*shape, scale=1.0):
        return chance.normal(0, scale, shape).astype(np.float32)

    def dense(name, outputs=WIDTH, inputs=WIDTH):
        return {
            f"{name}.weight": drawn(outputs, inputs, scale=0.5 / inputs**0.5),
            f"{name}.bias": drawn(outputs, scale=0.05),
        }

    def norm(name):
        return {
            f"{name}.LayerNorm.weight": 1 + drawn(WIDTH, scale=0.1),
            f"{name}.LayerNorm.bias": drawn(WIDTH, scale=0.1),
        }

    for name, rows in {"word": len(PIECES), "position": 512, "token_type": 2}.items():
        weights[f"embeddings.{name}_embeddings.weight"] = drawn(rows, WIDTH, scale=1 if name == "word" else 0.3)
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        for name in ("self.query", "self.key", "self.value", "output.dense"):
            weights |= dense(f"{layer}.attention.{name}")
        weights |= dense(f"{layer}.intermediate.dense", outputs=2 * WIDTH)
        weights |= dense(f"{layer}.output.dense", inputs=2 * WIDTH)
        weights |= norm(f"{layer}.attention.output") | norm(f"{layer}.output")
    save_file(weights | norm("embeddings") | dense("pooler.dense"), folder / layout.WEIGHTS)
    save_file(dense("linear"), folder / layout.PROJECTION)
    settings = {"hidden_size": WIDTH, "num_attention_heads": HEADS, "num_hidden_layers": LAYERS}
    (folder / layout.SETTINGS).write_text(json.dumps(settings | {"vocab_size": len(PIECES), "layer_norm_eps": 1e-12}))
    (folder / layout.TOKENIZER).write_text(json.dumps(_tokenizer()))
    contents = {name: (folder / name).read_bytes() for name in layout.PUBLISHED}
    return {name: layout.Pinned(len(data), hashlib.sha256(data).hexdigest()) for name, data in contents.items()}


def read(folder, pieces):
    """The states after each layer, and the sentence's vector, by the textbook and at full precision."""
    weights = load_file(folder / layout.WEIGHTS) | load_file(folder / layout.PROJECTION)

    def dense(name, states):
        return states @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(name, states):
        standard = (states - states.mean(1, keepdims=True)) / states.std(1, keepdims=True)
        return standard * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    ids = [PIECES.index("[CLS]"), *pieces, PIECES.index("[SEP]")]
    words, places, types = (
        weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
    )
    states, by_layer = norm("embeddings", words[ids] + places[: len(ids)] + types[0]), []
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        roles = (
            np.hsplit(dense(f"{layer}.attention.self.{role}", states), HEADS) for role in ("query", "key", "value")
        )
        heads = []
        for queries, keys, values in zip(*roles, strict=True):
            shares = np.exp(queries @ keys.T / (WIDTH / HEADS) ** 0.5)
            heads.append(shares / shares.sum(1, keepdims=True) @ values)
        states = norm(f"{layer}.attention.output", states + dense(f"{layer}.attention.output.dense", np.hstack(heads)))
        wide = dense(f"{layer}.intermediate.dense", states)
        wide = wide * (1 + np.vectorize(erf)(wide / 2**0.5)) / 2
        states = norm(f"{layer}.output", states + dense(f"{layer}.output.dense", wide))
        by_layer.append(states)
    sentence = np.tanh(dense("linear", np.tanh(dense("pooler.dense", states[0]))))
    return by_layer, sentence / np.linalg.norm(sentence)


def _tokenizer():
    opening, closing = ([mark, PIECES.index(mark)] for mark in ("[CLS]", "[SEP]"))
    return {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": opening, "sep": closing},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {piece: number for number, piece in enumerate(PIECES)},
        },
    }
