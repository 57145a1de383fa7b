"""What a trial works with. A trial takes a bench, a check's id and a random generator, and yields faulty pairs, each
with its findings.
"""

from dataclasses import replace
from functools import cached_property

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.profile import load_profile
from tmclean_gui.checks.references import References


class Bench:
    def __init__(self, ntrex, language, folder):
        self.ntrex, self.language, self.folder = ntrex, language, folder
        self.pairs = ntrex.pairs(language)

    @cached_property
    def _surveyed(self):
        return Checker.for_memory(profile_with("garbled", "term-drift", "character-width", "all-caps"), self.pairs)

    def checker(self, check, references=References()):
        return replace(self._surveyed, profile=profile_with(check), references=references)

    def shuffled(self, rng):
        return rng.sample(self.pairs, len(self.pairs))


def profile_with(*checks):
    """The default checks and these. A stated length is that of the profile for MT training."""
    default, stricter = load_profile("translating"), load_profile("mt-training")
    wanted = CHECKS | ({"too-long": stricter.checks["too-long"]} if "too-long" in checks else {})
    return replace(default, checks={id: wanted[id] for id in CHECKS if id in default.checks or id in checks})


def severity_in(findings, check):
    reported = (found for found in findings if found.check == check or check in CHECKS[found.check].explains)
    return max((found.severity for found in reported), default=None)


def judged(checker, check, pairs, fault, rng):
    for pair in pairs:
        faulty = fault(pair, rng)
        if faulty and severity_in(checker.check(pair), check) is None:
            yield faulty, checker.check(faulty)


def inserting(fault):
    """The trial of a fault that needs nothing but a pair."""
    return lambda bench, check, rng: judged(bench.checker(check), check, bench.shuffled(rng), fault, rng)
