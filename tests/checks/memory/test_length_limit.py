import pytest

from tests.checks.memory.groups import judged, unit

TAGGED = unit("<ph>a</ph>Deckel schließen", "<ph>a</ph>Close the lid")


def found(limit):
    return judged("length-limit", TAGGED._replace(details=TAGGED.details._replace(length_limit=limit)), profile="qa")[0]


def test_what_is_past_the_limit_is_marked():
    finding = found(13)
    assert finding.message == "The target has 16 characters, and the limit is 13."
    assert [TAGGED.target.text[start:end] for _, start, end in finding.spans] == ["ßen"]


@pytest.mark.parametrize("limit", [0, 16, 17])
def test_tags_do_not_count(limit):
    assert found(limit) is None
