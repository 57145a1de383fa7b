"""Runs the checks on pairs written as the content of TMX `seg` elements."""

from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.profile import load_profile
from tmclean_gui.formats.inline import parse_segment
from tmclean_gui.text.pair import Details, Pair


def make_pair(languages, source, target, **details):
    """`languages` is written like `en-fr_CA`."""
    source_lang, target_lang = (code.replace("_", "-") for code in languages.split("-"))
    return Pair(parse_segment(source), parse_segment(target), source_lang, target_lang, Details(**details))


def findings_of(pair, memory=(), working_file=False, profile="translating"):
    return Checker.for_memory(load_profile(profile), [*memory, pair], working_file).check(pair)
