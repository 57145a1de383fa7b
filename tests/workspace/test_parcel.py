"""What goes to a job's process and back."""

from collections import Counter

import pytest

from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.parcel import packed, unpacked
from tmclean_gui.workspace.progress import Cancelled

STEP = Step("Reject", {at: Decision().rejecting(str(at)) if at % 3 else None for at in range(5000, 0, -1)})


def test_long_containers_keep_their_kind_and_order():
    sent = STEP, list(range(4001)), Counter(range(3000)), [], {"a": 1}
    came = unpacked(packed(sent))
    assert came == sent
    assert list(map(type, came)) == list(map(type, sent))
    assert list(came[0].decisions) == list(STEP.decisions)


def test_packing_can_be_cancelled():
    def cancel():
        raise Cancelled

    with pytest.raises(Cancelled):
        packed(STEP, cancel)
