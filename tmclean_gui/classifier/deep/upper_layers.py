"""LaBSE's last layers, in NumPy.

CTranslate2 gives out only its last layer's states, and takes none in. So it stops at the layer whose tokens are
compared, and the way from there to the sentence's vector is finished here.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

States = NDArray[np.float32]


class UpperLayers:
    def __init__(self, path: Path) -> None:
        arrays = load_file(path)
        self._layers, self._heads = arrays.pop("layers").item(), arrays.pop("heads").item()
        self._arrays = {name: array.astype(np.float32) for name, array in arrays.items()}

    def sentence_vectors(self, texts: Sequence[States]) -> States:
        """From each text's token states, one vector of length 1."""
        ends = np.cumsum([len(text) for text in texts])
        starts = np.append(0, ends[:-1])
        states = np.concatenate(texts)
        for layer in range(self._layers):
            # The sentence is read off its first token, so the last layer needs no other.
            is_last = layer == self._layers - 1
            inputs = np.split(self._dense(f"{layer}.attend", states), starts[1:])
            attended = np.concatenate([self._attend(text, 1 if is_last else len(text)) for text in inputs])
            states = states[starts] if is_last else states
            states = self._norm(f"{layer}.mix_norm", states + self._dense(f"{layer}.mix", attended))
            widened = _gelu(self._dense(f"{layer}.widen", states))
            states = self._norm(f"{layer}.narrow_norm", states + self._dense(f"{layer}.narrow", widened))
        return unit_length(np.tanh(self._dense("projection", np.tanh(self._dense("pooler", states)))))

    def _attend(self, text: States, askers: int) -> States:
        queries, keys, values = text.reshape(len(text), 3, self._heads, -1).transpose(1, 2, 0, 3)
        scores = queries[:, :askers] @ keys.transpose(0, 2, 1) / keys.shape[2] ** 0.5
        shares = np.exp(scores - scores.max(2, keepdims=True))
        attended: States = shares @ values / shares.sum(2, keepdims=True)
        return attended.transpose(1, 0, 2).reshape(askers, -1)

    def _dense(self, name: str, states: States) -> States:
        result: States = states @ self._arrays[f"{name}.weight"].T
        result += self._arrays[f"{name}.bias"]
        return result

    def _norm(self, name: str, states: States) -> States:
        standard = unit_length(states - states.mean(1, keepdims=True)) * states.shape[1] ** 0.5
        result: States = standard * self._arrays[f"{name}.weight"] + self._arrays[f"{name}.bias"]
        return result


def unit_length(rows: States) -> States:
    scaled: States = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return scaled


def _gelu(values: States) -> States:
    """The usual approximation, since NumPy has no error function."""
    result: States = np.tanh(values * (0.7978846 + 0.0356774 * values * values))
    result += 1
    result *= values
    result /= 2
    return result
