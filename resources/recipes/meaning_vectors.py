"""Step 1 of the meaning model: ask LaBSE what each token of its vocabulary means on its own.

    python meaning_vectors.py LABSE_FOLDER WORK_FOLDER

Needs torch and safetensors. Writes tokens.txt and states.npy (each token's hidden state at two depths).

A token is encoded as "[CLS] token [SEP]". The two markers hardly depend on the token, so they are held at their mean
and only the token's own row is computed, in int8: five times as fast as the whole model in float32.
"""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

CLS, SEP, FIRST_TOKEN = 101, 102, 106
LAYERS, HEADS, WIDTH = 12, 12, 768
KEPT_LAYERS = (8, 11)
BATCH = 512


class Int8Linear:
    """A linear layer that calibrates itself on its first batch.

    A few of LaBSE's activations are huge and ruin plain int8, so each input is centred and scaled first.
    """

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        self.weight, self.bias = weight, bias
        self.quantized: Callable[[Tensor], Tensor] | None = None

    def __call__(self, inputs: Tensor) -> Tensor:
        if self.quantized is None:
            rows = inputs.flatten(0, 1)
            self.centre = rows.mean(0)
            reach = (rows - self.centre).abs().amax(0) + 0.01
            self.scale = reach.clamp(min=reach.median()).pow(0.7)
            layer = torch.nn.Linear(*reversed(self.weight.shape))
            layer.weight.data = self.weight * self.scale
            layer.bias.data = functional.linear(self.centre, self.weight, self.bias)
            settings = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
            self.quantized = torch.ao.quantization.quantize_dynamic(torch.nn.Sequential(layer), settings)
        return self.quantized((inputs - self.centre).div_(self.scale))


class TokenEncoder:
    def __init__(self, weights: dict[str, Tensor], calibration: Sequence[int]) -> None:
        self.weights = weights
        self.int8_layers: dict[str, Int8Linear] = {}
        self.markers: list[Tensor] = []
        states = self._embed(calibration)
        for layer in range(LAYERS):
            projected = self._project(states, layer, self._exact)
            self.markers.append(projected.mean(0)[[0, 2]])
            states = self._finish(states, projected, layer, self._exact)
        self.encode(calibration)

    def encode(self, ids: Sequence[int]) -> Tensor:
        states, kept = self._embed(ids)[:, 1:2], []
        for layer in range(LAYERS):
            markers = self.markers[layer].expand(len(ids), -1, -1, -1, -1)
            projected = torch.cat([self._project(states, layer, self._int8), markers], 1)
            states = self._finish(states, projected, layer, self._int8)
            if layer in KEPT_LAYERS:
                kept.append(states[:, 0])
        return torch.cat(kept, 1)

    def _exact(self, inputs: Tensor, name: str) -> Tensor:
        return functional.linear(inputs, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def _int8(self, inputs: Tensor, name: str) -> Tensor:
        if name not in self.int8_layers:
            self.int8_layers[name] = Int8Linear(self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])
        return self.int8_layers[name](inputs)

    def _norm(self, inputs: Tensor, name: str) -> Tensor:
        weight, bias = self.weights[f"{name}.LayerNorm.weight"], self.weights[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(inputs, (WIDTH,), weight, bias, 1e-12)

    def _embed(self, ids: Sequence[int]) -> Tensor:
        words = self.weights["embeddings.word_embeddings.weight"][torch.tensor([[CLS, id_, SEP] for id_ in ids])]
        places = self.weights["embeddings.position_embeddings.weight"][:3]
        return self._norm(words + places + self.weights["embeddings.token_type_embeddings.weight"][0], "embeddings")

    def _project(self, states: Tensor, layer: int, linear: Callable[[Tensor, str], Tensor]) -> Tensor:
        parts = [linear(states, f"encoder.layer.{layer}.attention.self.{part}") for part in ("query", "key", "value")]
        return torch.stack(parts, 2).unflatten(3, (HEADS, -1))

    def _finish(self, states: Tensor, projected: Tensor, layer: int, linear: Callable[[Tensor, str], Tensor]) -> Tensor:
        name = f"encoder.layer.{layer}"
        queries, keys, values = projected.unbind(2)
        attention = ((queries[:, : states.shape[1], None] * keys[:, None]).sum(-1) / 8).softmax(2)
        attended = (attention[..., None] * values[:, None]).sum(2).flatten(2)
        states = self._norm(states + linear(attended, f"{name}.attention.output.dense"), f"{name}.attention.output")
        inner = functional.gelu(linear(states, f"{name}.intermediate.dense"))
        return self._norm(states + linear(inner, f"{name}.output.dense"), f"{name}.output")


def lower_case_vocabulary(labse: Path) -> dict[str, int]:
    """Each token in lower case, with the id of its most frequent spelling, which LaBSE lists first."""
    ids: dict[str, int] = {}
    for id_, token in enumerate((labse / "vocab.txt").read_text("utf-8").split("\n")[:-1]):
        if id_ >= FIRST_TOKEN:
            ids.setdefault(token.lower(), id_)
    return ids


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labse", type=Path)
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    torch.backends.quantized.engine = "onednn"
    vocabulary = lower_case_vocabulary(arguments.labse)
    ids = list(vocabulary.values())
    (arguments.work / "tokens.txt").write_text("\n".join(vocabulary), "utf-8")
    encoder = TokenEncoder(load_file(arguments.labse / "model.safetensors"), ids[:: len(ids) // BATCH])
    shape = (len(ids), WIDTH * len(KEPT_LAYERS))
    states = np.lib.format.open_memmap(arguments.work / "states.npy", "w+", np.float16, shape)
    for start in range(0, len(ids), BATCH):
        states[start : start + BATCH] = encoder.encode(ids[start : start + BATCH]).numpy()
        print(f"{start:,} of {len(ids):,}", end="\r", flush=True)
    states.flush()


if __name__ == "__main__":
    main()
