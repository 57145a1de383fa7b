"""Converts the published weights with NumPy alone: the lower layers for CTranslate2, the upper ones as plain arrays."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save

from tmclean_gui.classifier.deep import layout

# Of LaBSE's twelve layers, the eighth tells best which words correspond.
_LOWER_SHARE = 8 / 12
# The table of word pieces takes 1.5 GB at full precision, so it is never read whole.
_ROWS_AT_ONCE = 16384
_DENSE_LAYERS = {"mix": "attention.output.dense", "widen": "intermediate.dense", "narrow": "output.dense"}
_NORMS = {"mix_norm": "attention.output.LayerNorm", "narrow_norm": "output.LayerNorm"}

Arrays = dict[str, NDArray[Any]]


def convert(published: Path, converted: Path, progress: Callable[[float], None]) -> None:
    settings = json.loads((published / layout.SETTINGS).read_bytes())
    count = settings["num_hidden_layers"]
    lower_count = round(count * _LOWER_SHARE)
    with safe_open(published / layout.WEIGHTS, "numpy") as weights:
        encoder = _embeddings(weights, settings, lower_count, progress)
        for number, spec in enumerate(encoder.layer):
            _fill_layer(spec, _layer(weights, number))
            progress(0.7 + 0.2 * number / lower_count)
        upper = {
            f"{number - lower_count}.{name}": array
            for number in range(lower_count, count)
            for name, array in _layer(weights, number).items()
        }
        upper |= _part(weights, "pooler.dense", "pooler")
    with safe_open(published / layout.PROJECTION, "numpy") as weights:
        upper |= _part(weights, "linear", "projection")
    halved = {name: array.astype(np.float16) for name, array in upper.items()}
    shape = {"layers": np.array([count - lower_count]), "heads": np.array([settings["num_attention_heads"]])}
    (converted / layout.UPPER_LAYERS).write_bytes(save(halved | shape))
    progress(0.9)

    model = transformer_spec.TransformerEncoderModelSpec(encoder)
    model.config.unk_token, model.config.layer_norm_epsilon = "[UNK]", settings["layer_norm_eps"]
    # Pieces are passed by number, so their spelling is left to the tokenizer.
    model.register_vocabulary(map(str, range(settings["vocab_size"])))
    model.validate()
    model.save(str(converted))
    shutil.copyfile(published / layout.TOKENIZER, converted / layout.TOKENIZER)


def _embeddings(weights: Any, settings: dict[str, Any], layers: int, progress: Callable[[float], None]) -> Any:
    encoder = transformer_spec.TransformerEncoderSpec(
        layers,
        settings["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    table, rows = weights.get_slice("embeddings.word_embeddings.weight"), settings["vocab_size"]
    pieces, scales = np.empty((rows, settings["hidden_size"]), np.int8), np.empty(rows, np.float32)
    for start in range(0, rows, _ROWS_AT_ONCE):
        block = slice(start, min(rows, start + _ROWS_AT_ONCE))
        pieces[block], scales[block] = _quantized(table[block])
        progress(0.7 * start / rows)
    encoder.embeddings[0].weight, encoder.embeddings[0].weight_scale = pieces, scales
    # Every token is of the first type, so that type's vector can be added to the positions once.
    first_type = weights.get_tensor("embeddings.token_type_embeddings.weight")[0]
    encoder.position_encodings.encodings = weights.get_tensor("embeddings.position_embeddings.weight") + first_type
    norm = encoder.layernorm_embedding
    norm.gamma, norm.beta = _part(weights, "embeddings.LayerNorm", "norm").values()
    return encoder


def _part(weights: Any, published_name: str, name: str) -> Arrays:
    return {f"{name}.{kind}": weights.get_tensor(f"{published_name}.{kind}") for kind in ("weight", "bias")}


def _layer(weights: Any, number: int) -> Arrays:
    prefix = f"encoder.layer.{number}"
    roles = [_part(weights, f"{prefix}.attention.self.{role}", "attend") for role in ("query", "key", "value")]
    arrays = {name: np.concatenate([role[name] for role in roles]) for name in roles[0]}
    for name, published_name in (_DENSE_LAYERS | _NORMS).items():
        arrays |= _part(weights, f"{prefix}.{published_name}", name)
    return arrays


def _fill_layer(spec: Any, arrays: Arrays) -> None:
    dense_layers = (*spec.self_attention.linear, spec.ffn.linear_0, spec.ffn.linear_1)
    for name, dense in zip(("attend", *_DENSE_LAYERS), dense_layers, strict=True):
        dense.weight, dense.weight_scale = _quantized(arrays[f"{name}.weight"])
        dense.bias = arrays[f"{name}.bias"]
    for name, norm in zip(_NORMS, (spec.self_attention.layer_norm, spec.ffn.layer_norm), strict=True):
        norm.gamma, norm.beta = arrays[f"{name}.weight"], arrays[f"{name}.bias"]


def _quantized(rows: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = 127 / np.maximum(np.abs(rows).max(1), 1e-9)
    return np.rint(rows * scales[:, None]).astype(np.int8), scales
