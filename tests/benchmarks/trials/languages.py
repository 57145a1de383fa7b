"""Faults that take their text from another language or from neighbouring units."""

from itertools import pairwise

from tests.benchmarks.ntrex import TARGET_LANGUAGES
from tests.benchmarks.trials.bench import inserting, judged
from tmclean_gui.text.segment import compose


def wrong_language(bench, check, rng):
    """The target is the translation into another language, as after an import into the wrong memory."""
    others = [language for language in TARGET_LANGUAGES if language != bench.language]
    lines = {pair: line for line, pair in enumerate(bench.pairs)}

    def fault(pair, rng):
        return pair._replace(target=bench.ntrex.segments(rng.choice(others))[lines[pair]])

    return judged(bench.checker(check), check, bench.shuffled(rng), fault, rng)


def run_together(bench, check, rng):
    """The aligner has given the target the next unit's sentence too."""
    following = dict(pairwise(bench.pairs))

    def fault(pair, rng):
        is_finished = pair in following and pair.target.text.endswith(tuple(".。।!?"))
        return pair._replace(target=compose([pair.target, " ", following[pair].target])) if is_finished else None

    return judged(bench.checker(check), check, bench.shuffled(rng), fault, rng)


def unsegmented(bench, check, rng):
    """A stretch of an article in one unit."""
    checker = bench.checker(check)
    while True:
        start = rng.randrange(len(bench.pairs) - 40)
        run = bench.pairs[start : start + rng.randint(20, 40)]
        source, target = (compose([" ".join(pair[side].text for pair in run)]) for side in (0, 1))
        pair = run[0]._replace(source=source, target=target)
        yield pair, checker.check(pair)


TRIALS = {
    "wrong-language": wrong_language,
    "swapped": inserting(lambda pair, _: pair._replace(source=pair.target, target=pair.source)),
    "sentence-count": run_together,
    "too-long": unsegmented,
}
