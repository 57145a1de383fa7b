"""Finds words in the window's source that a translator would not get. Run it on files to list theirs."""

import ast
import re
import sys
from pathlib import Path
from string import Formatter

LOOKUPS = {"tr": 1, "trn": 2}
"""With how many of their arguments are messages."""

_EXCUSE = "# Not translated"
"""On a literal's line, or on the first line of its assignment."""
_NAMES = {"TMClean", "TMX", "XLIFF", "TBX", "Python", "Qt"}
_KEYS = re.compile(
    r"(?:(?:Ctrl|Shift|Alt|Meta)\+.*|Backspace|Del(?:ete)?|Down|End|Enter|Esc|Home|Left|Return|Right|Space|Tab|Up)"
)
_MARKUP = re.compile(r"<[^<>]*>?|&\w+;|\{[^{}]*\}|\bQ[A-Z]\w+[:\w-]*|\*\.\w+")
_FILE_NAME = re.compile(r"[\w.-]+\.[a-z]{2,5}")
_WORD = re.compile(r"[A-Za-z]{2,}")
_PROSE = re.compile(r"(?<![\w/.-])(?:[A-Z]&?[a-z]|[a-z]{2,}[,.:]? [a-z{])|[a-z]{2,}(?:…|: | \{)|\}[,.:]? [a-z]{2,}")
# What these get is read by a person, so even one word in lower case counts.
_SHOWING = re.compile(
    r"Q(?:Action|CheckBox|GroupBox|Label|Menu|PushButton|RadioButton|\w+Item)|add(?:Button|Items|Menu|Row|Tab|ToolBar)"
    r"|set(?:Accessible\w+|\w*Text|\w*Tip|\w*Title|Prefix|Suffix)|showMessage|ask|button|caption|label|tell|text_run"
)
# What these get is read by a program.
_INTERNAL = {"TypeVar", "NewType", "QFont", "QKeySequence", "compile", "fromTheme", "get_all", "report", "field"}
_INTERNAL |= {"cast", "setObjectName", "setProperty", "setStyle", "setStyleSheet", "split", "sub", "value", "setValue"}


def untranslated(source):
    """Each as its line and what is wrong there."""
    tree = ast.parse(source)
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    excused = {number for number, line in enumerate(source.splitlines(), 1) if _EXCUSE in line}
    for node in ast.walk(tree):
        if problem := _problem(node, parents):
            assignments = [one.lineno for one in _above(node, parents) if isinstance(one, ast.Assign | ast.AnnAssign)]
            if excused.isdisjoint([node.lineno, *assignments]):
                yield node.lineno, problem


def messages(source):
    for node in ast.walk(ast.parse(source)):
        if count := LOOKUPS.get(_called(node)):
            yield from (given.value for given in node.args[:count] if isinstance(given, ast.Constant))


def _problem(node, parents):
    if count := LOOKUPS.get(_called(node)):
        return _misuse(node.args[:count], _above(node, parents))
    if _called(node) == "counted":
        return "counted() knows only English plurals; use trn"
    text = _text_of(node)
    if text is None or isinstance(parents[node], ast.Expr | ast.JoinedStr):
        return ""
    above = list(_above(node, parents))
    call = _called(next((one for one in above if isinstance(one, ast.Call)), None))
    if call in LOOKUPS or call in _INTERNAL or any(isinstance(one, ast.Assert) for one in above):
        return ""
    if _FILE_NAME.fullmatch(text) or (_KEYS.fullmatch(text) and not _SHOWING.fullmatch(call)):
        return ""
    words = _WORD.sub(lambda word: "" if word[0] in _NAMES else word[0], _without_markup(text))
    is_shown = _SHOWING.fullmatch(_called(parents[node])) and _WORD.search(words)
    return f"{text[:60]!r} skips tr" if is_shown or _PROSE.search(words) else ""


def _misuse(given, above):
    if not all(isinstance(message, ast.Constant) for message in given):
        return "only a literal message can be extracted"
    if any(isinstance(node, ast.JoinedStr) for node in above):
        return "a message inside an f-string is not extracted"
    fields = [field for message in given for _, field, _, _ in Formatter().parse(message.value) if field is not None]
    return "" if all(map(str.isidentifier, fields)) else "a placeholder needs a plain name"


def _without_markup(text):
    return _MARKUP.sub(lambda found: "{}" if found[0].startswith("{") else "", text)


def _text_of(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _called(node):
    return getattr(node.func, "id", None) or getattr(node.func, "attr", "") if isinstance(node, ast.Call) else ""


def _above(node, parents):
    while node := parents.get(node):
        yield node


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for line, problem in sorted(untranslated(Path(name).read_text(encoding="utf-8"))):
            print(f"{name}:{line}: {problem}")
