"""Measures how many inserted faults each check finds: python -m tests.benchmarks.recall NTREX_FOLDER

Faults go into professional news translations from English. The default checks run together with the one that is
measured, and learn their conventions from the clean text. A fault counts as found when that check, or a more specific
one that explains it, reports it. Notes are counted apart, except for a check that gives nothing else. A pair in which
the check finds something before the fault is inserted is passed over.

Spelling is measured in the languages that this computer has a Hunspell dictionary for.
"""

import argparse
from collections import defaultdict
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.benchmarks.faults import characters, completeness, literals, typography
from tests.benchmarks.ntrex import TARGET_LANGUAGES, Ntrex
from tests.benchmarks.trials import files, groups, languages, style, terms
from tests.benchmarks.trials.bench import Bench, inserting, severity_in
from tmclean_gui.checks.catalog import CHECKS, GROUP_CHECKS, UNIT_CHECKS
from tmclean_gui.checks.finding import Severity

TRIALS = {
    check: inserting(fault)
    for family in (characters, completeness, literals, typography)
    for check, fault in family.FAULTS.items()
} | {check: trial for family in (files, groups, languages, style, terms) for check, trial in family.TRIALS.items()}


def measure(ntrex, checks, seed, units, show_misses=False):
    """By check and language, the severity with which each fault was reported, or None."""
    results = defaultdict(dict)
    for language in TARGET_LANGUAGES:
        with TemporaryDirectory() as folder:
            bench = Bench(ntrex, language, Path(folder))
            for check in checks:
                cases = list(islice(TRIALS[check](bench, check, Random(f"{seed} {language} {check}")), units))
                if cases:
                    results[check][language] = [severity_in(findings, check) for _, findings in cases]
                for pair, findings in cases if show_misses else ():
                    if not _is_found(severity_in(findings, check), check):
                        print(
                            check, language, pair.source.text, pair.target.text, *(f.check for f in findings), sep="\t"
                        )
    return results


def _is_found(severity, check):
    return severity is not None and (severity > Severity.NOTE or CHECKS[check].severity is Severity.NOTE)


def table(checks, results):
    yield "| Check | Languages | Cases | Found | With notes |"
    yield "|---|--:|--:|--:|--:|"
    for check in checks:
        cases = [severity for severities in results[check].values() for severity in severities]
        counts = sum(_is_found(each, check) for each in cases), sum(each is not None for each in cases)
        shares = " | ".join(f"{count / len(cases):.1%}" if cases else "" for count in counts)
        yield f"| `{check}` | {len(results[check])} | {len(cases)} | {shares} |"


def main():
    every_check = [check.id for check in (*UNIT_CHECKS, *GROUP_CHECKS)]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ntrex", type=Path, help="a folder with eng.txt.gz, deu.txt.gz and so on")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--units", type=int, default=40, help="the most cases for each check and language")
    parser.add_argument("--check", action="append", choices=every_check, metavar="ID", help="may be repeated")
    parser.add_argument("--misses", action="store_true", help="also print each pair whose fault was not found")
    options = parser.parse_args()
    checks = options.check or every_check
    results = measure(Ntrex(options.ntrex), checks, options.seed, options.units, options.misses)
    print(*table(checks, results), sep="\n")


if __name__ == "__main__":
    main()
