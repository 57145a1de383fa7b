"""The few other units that a unit's findings rest on, for the pane."""

from itertools import chain, takewhile
from typing import NamedTuple

from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.bulletin import RELATED_WATCHED, ids_of
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.group_review import Candidate, Group, candidates, group_of, in_references

_AGAINST_REFERENCES = "inconsistent-target"


class Related(NamedTuple):
    candidate: Candidate
    place: str
    """Its file, where that is not the file of the unit in front of her."""


def related_to(document: Document, entry: Entry) -> list[Related]:
    related = []
    # A shifted unit names itself after the unit that holds its translation. What follows only marks the run.
    named = (takewhile(entry.id.__ne__, finding.related[:RELATED_WATCHED]) for finding in entry.findings)
    if ids := dict.fromkeys(chain.from_iterable(named)):
        for other in candidates(document, Group("", ids_of(ids), ids_of(()))):
            if not other.entry.rejection:
                related.append(Related(other, "" if other.entry.record.file == entry.record.file else other.file_name))
    # A finding never names a reference's pair by id, since nothing can be decided about it.
    if document.settings.references and any(finding.check == _AGAINST_REFERENCES for finding in entry.findings):
        theirs = in_references(document, group_of(document, entry.id, _AGAINST_REFERENCES), RELATED_WATCHED)
        related += (Related(other, tr("reference memory {file}").format(file=other.file_name)) for other in theirs)
    return related
