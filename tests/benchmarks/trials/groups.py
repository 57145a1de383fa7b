"""Faults that lie in a second unit, and show only beside the first."""

import re

from tmclean_gui.checks.check import Member
from tmclean_gui.text.pair import Details
from tmclean_gui.text.segment import compose


def _beside(second_unit):
    def trial(bench, check, rng):
        checker = bench.checker(check)
        for first in bench.shuffled(rng):
            if second := second_unit(first, bench, rng):
                yield second, _findings(checker, (first, second))

    return trial


def _findings(checker, pairs):
    """Those of both units, since either may be the one that is kept."""
    findings = {at: checker.check(pair) for at, pair in enumerate(pairs)}
    for grouping in checker.profile.group_checks:
        if grouping(pairs[0]) == grouping(pairs[1]) != "":
            members = [Member(at, at + 1, pair, findings[at]) for at, pair in enumerate(pairs)]
            findings |= checker.check_group(members, grouping)
    return [*findings[0], *findings[1]]


def _imported_again(pair, bench, rng):
    return pair._replace(details=Details(changed=f"202{rng.randrange(5)}0301T120000Z", changed_by="import"))


def _retouched(pair, bench, rng):
    change = rng.choice(
        [
            lambda text: f"2. {text}",
            lambda text: text.rstrip(".。।"),
            lambda text: re.sub("[0-9]+", lambda figure: str(int(figure[0]) + 1), text),
            lambda text: re.sub('["“”„«»「」]', "", text),
            lambda text: f"• {text}",
            str.upper,
        ]
    )
    source, target = (compose([change(side.text)]) for side in pair[:2])
    return pair._replace(source=source, target=target) if source != pair.source else None


def _reworded(side):
    """One word differs: the unit was translated again, or a fuzzy match was confirmed unedited."""

    def second_unit(pair, bench, rng):
        word = r"[^\W\d_]{2}" if side == "target" and bench.language in ("ja", "zh") else r"[^\s\d.,]{4,}"
        text = getattr(pair, side).text
        places, others = list(re.finditer(word, text)), re.findall(word, getattr(rng.choice(bench.pairs), side).text)
        if not (places and others):
            return None
        place, other = rng.choice(places), rng.choice(others)
        changed = compose([text[: place.start()], other, text[place.end() :]])
        return pair._replace(**{side: changed}) if other.lower() != place[0].lower() else None

    return second_unit


TRIALS = {
    "duplicate": _beside(_imported_again),
    "near-duplicate": _beside(_retouched),
    "inconsistent-target": _beside(_reworded("target")),
    "inconsistent-source": _beside(_reworded("source")),
}
