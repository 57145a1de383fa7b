"""The files of LaBSE: as the hub publishes them, and as they are kept once converted."""

from typing import NamedTuple

REPOSITORY = "sentence-transformers/LaBSE"
REVISION = "836121a0533e5664b21c7aacc5d22951f2b8b25b"


class Pinned(NamedTuple):
    size: int
    sha256: str


SETTINGS, TOKENIZER = "config.json", "tokenizer.json"
WEIGHTS, PROJECTION = "model.safetensors", "2_Dense/model.safetensors"
PUBLISHED = {
    SETTINGS: Pinned(804, "b6bd83d561db8d2ccb7f44dafcd945e39bea16dc2819072ffb10adb45608b029"),
    TOKENIZER: Pinned(9_621_556, "d09046654dc5151fc313613f16768b6ecc1e5e3bddbc9c8aca209a5f23fe3cd3"),
    PROJECTION: Pinned(2_362_528, "f866c945fa2147ce4940c8ead0b4b20af4217e0f4664bd35f41c2a0967c4fe77"),
    WEIGHTS: Pinned(1_883_734_344, "77d8e1f2dbab6eb5d3c261ce9d3dbf1e3c69e02938c95f934f94f42c22dfa31f"),
}

# CTranslate2 names the first three, which hold the layers up to the one whose tokens are compared.
UPPER_LAYERS = "upper.safetensors"
CONVERTED = ("model.bin", "config.json", "vocabulary.json", TOKENIZER, UPPER_LAYERS)
