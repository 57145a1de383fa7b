import pytest

from tmclean_gui.classifier.language_labels import accepted_labels, name_of
from tmclean_gui.classifier.language_model import known_labels
from tmclean_gui.text.language import language_of


@pytest.mark.parametrize(
    ("code", "labels"),
    [
        ("pt-BR", {"pt"}),
        ("zh-TW", {"zh"}),
        ("cmn", {"zh"}),
        ("iw", {"he"}),
        ("tl", {"fil"}),
        ("nn-NO", {"no"}),
        ("sr", {"sr", "sh"}),
        ("sr-Latn", {"sr", "sh"}),
        ("ku", {"kmr", "ckb"}),
        ("la", set()),
        ("ja-Latn", set()),
        ("uz-Cyrl", set()),
        ("x-client", set()),
        ("", set()),
    ],
)
def test_declared_codes_lead_to_labels(code, labels):
    assert accepted_labels(language_of(code)) == labels


def test_every_label_can_be_declared_and_named():
    for label in known_labels():
        assert label in accepted_labels(language_of(label))
        assert name_of(label)[0].isupper()
