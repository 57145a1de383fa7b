"""Links, placeholders and markup: the parts of a text that are not language."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from tmclean_gui.text.patterns import lazy_pattern


class LiteralKind(StrEnum):
    LINK = "link"
    """A web address, a bare domain name or an e-mail address."""
    PLACEHOLDER = "placeholder"
    """Stands for a value, so it reads as a word."""
    MARKUP = "markup"
    """A tag written as text: HTML, XML, RTF, OmegaT's `<g1>` or Phrase's `{1>`."""
    CODE = "code"
    """Needs no counterpart: the branches of a plural message, `%%`, or code quoted in documentation."""


class Literal(NamedTuple):
    kind: LiteralKind
    start: int
    end: int
    text: str


_HTML_NAMES = (
    "a|abbr|b|big|blockquote|body|br|center|cite|code|dd|div|dl|dt|em|font|h[1-6]|head|hr|html|i|img|kbd|li|nobr|ol|p"
    "|pre|qt|samp|small|span|strong|sub|sup|table|tbody|td|th|tr|tt|u|ul|var|wbr"
)
_RTF_WORDS = (
    r"rtf1|par|pard|plain|ul|ulnone|nosupersub|lquote|rquote|[lr]dblquote|e[mn]dash|(?:fs?|cf|cs|lang)\d+|[bi]0"
)
_NAME = r"[A-Za-z_][\w.:-]{0,40}+"
_ATTRIBUTE = rf"""\s++{_NAME}\s?=\s?(?:\\?"[^"<]{{0,500}}+"|'[^'<]{{0,500}}+'|[^\s<>]{{1,500}}+)"""
_CHOICE = r"\s*+\w{1,60}\s*+,\s*+(?:plural|select|selectordinal)\s*+,|\s?[$\w()-]{1,60}\s->"

# Every branch starts with one of a few signs, which lets the search skip ordinary text quickly.
_SIGNED = lazy_pattern(
    rf"""[%{{<$&`\\](?:
    (?<=%)(?:
        (?P<percent>(?<!\d%%)%)
      | [A-Za-z_][A-Za-z0-9_]{{2,40}}+%(?![sd]) | [A-Z][A-Z_]{{3,40}}+
      | \{{[\w.]{{1,60}}\}} | \#@\w{{1,60}}@
      | (?:\d{{1,2}}\$|\(\w{{1,60}}\)|<\w{{1,60}}>)[-+\#0]?\d{{0,3}}(?:\.\d{{1,2}})?(?:ll?|hh?|z)?[A-Za-z@]
      # After a number, this is the per cent sign with an ending: 20%-os, 20 %ige.
      | (?<!\d%)(?:(?<!\d\s%)|(?=[sd]\b))[-+\#0']?(?:\d{{1,2}}|\*)?(?:\.(?:\d{{1,2}}|\*))?(?:ll?|hh?|z)?
        (?:[sd@]|(?<=%)[A-Za-z](?![A-Za-z0-9])|[SfiuxXeEgGcpo](?![A-Za-z]))
      | (?:(?<!\d%)|(?<=%\d%))L?[1-9](?![.,]?\d)
    )
  | (?<=\{{)(?:
        (?P<choice>{_CHOICE})
      | (?P<opening>[\dbiu^_]{{1,4}}>)
      | \{{\{{?[^{{}}\n\ufffc]{{1,100}}+\}}\}}\}}? | %[^{{}}\n\ufffc]{{1,200}}%\}}
      | \s?[-$!]?\$?\w[\w.\[\]-]{{0,80}}+(?:\((?:\$|\w{{1,30}}:)[^(){{}}\ufffc]{{0,100}}\)|\(\))?\s?\}}
      | [\w.]{{0,60}}+(?:![rsa])?(?::[^{{}}\s\ufffc]{{1,30}})?\}}
      | \w{{1,60}},\s?(?:-?\d+:\w+|(?:number|date|time)(?:,[^{{}}\ufffc]{{1,40}})?)\}}
      | (?P<spacer>\s""\s\}})
    )
  | (?<=<)(?:
        (?P<tag>/{_NAME}\s?> | {_NAME}(?:(?:{_ATTRIBUTE}){{1,30}}+\s?/?|\s?/)> | (?i:{_HTML_NAMES})>
          | [a-z]{{1,2}}\d{{1,3}}> | /?\d{{1,2}}/?> | [\dbiu^_]{{1,4}}\}})
      | (?P<bare>{_NAME})>
    )
  | (?<=\$)(?:
        \{{[^{{}}\s\ufffc]{{1,80}}\}} | \([A-Za-z_][A-Za-z0-9_]{{0,60}}\) | \[[A-Za-z_]{{1,60}}\]
      # Not money: US$m, 5 $CAN, $A100.
      | (?<![A-Za-z0-9]\$)(?<!\d\s\$)(?![A-Z]{{1,3}}(?![A-Za-z_])|(?:m|bn|k)\b)[A-Za-z_][A-Za-z0-9_]{{0,60}}+\$?
    )
  | (?<=&)[a-z]{{3,20}}[A-Z.][\w.]{{2,40}};
  | (?<=`)(?P<quoted>`[^`\ufffc]{{1,200}}+``)
  | (?<=\\)(?<![\w:]\\)(?P<rtf>(?:{_RTF_WORDS})(?![\w.])|(?<=\{{\\)[a-z]{{1,12}}\d{{0,4}}\b)
    )""",
    re.VERBOSE,
)
_KINDS: dict[str | None, LiteralKind] = {
    **dict.fromkeys((None, "choice"), LiteralKind.PLACEHOLDER),
    **dict.fromkeys(("opening", "tag", "bare", "rtf"), LiteralKind.MARKUP),
    **dict.fromkeys(("percent", "spacer", "quoted"), LiteralKind.CODE),
}
_CLOSING_NAME = lazy_pattern(rf"</({_NAME})")
_BRANCH = lazy_pattern(
    rf"(?<=[,}}])\s*+(?:offset:\d+\s*+)?=?\w{{1,60}}\s*+\{{(?!{_CHOICE}) | \*?\[\w{{1,30}}\] | \{{(?!{_CHOICE}) | \}}",
    re.VERBOSE,
)

_DOMAIN_ENDINGS = "com|org|net|edu|gov|info|biz|io|eu|uk|de|fr|ru|cn|jp|kr|nl|ch|br|au|ca|cz|dk|fi|hu|nz|ua|tw|za|gr|mx"
# Scripts without spaces are left out, since their next word follows a link directly.
_LETTER = r"A-Za-z0-9\u00c0-\u024f\u0370-\u052f"
_LINK = lazy_pattern(
    rf"""(?<![A-Za-z0-9])(?:(?i:[a-z]{{3,8}}+)://|(?i:www)\.(?=\w))[{_LETTER}!\#-&(-;=?@_~\[\]]++
    | (?<![{_LETTER}_.+-])(?:
        [{_LETTER}_.+-]{{1,64}}+@[{_LETTER}-]{{1,63}}+(?:\.[A-Za-z0-9-]{{1,63}}+){{1,8}}
      | (?:[{_LETTER}-]{{1,63}}+\.){{1,8}}(?:{_DOMAIN_ENDINGS})(?![{_LETTER}_(]|\.[a-z])(?:/[{_LETTER}\#%&+-:=?_~]*+)?
    )""",
    re.VERBOSE,
)
_AFTER_LINK_SIGN = rf"//|(?<=\.)(?=\w)(?:(?<=[wW]{{3}}\.)|(?:{_DOMAIN_ENDINGS})(?![a-z]))"
_LINK_SIGN = lazy_pattern(rf"[@:.](?:(?<=@)|{_AFTER_LINK_SIGN})")
_ANY_SIGN = lazy_pattern(rf"[%{{<$&`\\@:.](?:(?<![:.])|{_AFTER_LINK_SIGN})")


def find_literals(text: str) -> list[Literal]:
    """In the order of the text, and never overlapping."""
    if not _ANY_SIGN.search(text):
        return []
    literals: list[Literal] = []
    for literal in sorted((*_signed(text), *find_links(text)), key=lambda found: found.start):
        if not literals or literal.start >= literals[-1].end:
            literals.append(literal)
    return literals


def find_links(text: str) -> Iterator[Literal]:
    """Also those inside markup, which `find_literals` counts as part of the markup."""
    if _LINK_SIGN.search(text):
        for match in _LINK.finditer(text):
            link = _without_sentence_punctuation(match[0])
            yield Literal(LiteralKind.LINK, match.start(), match.start() + len(link), link)


def _without_sentence_punctuation(link: str) -> str:
    link = link.rstrip(".,;:!?*([")
    for opening, closing in ("()", "[]"):
        if link.count(closing) > link.count(opening):
            link = link[: link.rindex(closing)].rstrip(".,;:!?" + ("" if opening in link else ")]"))
    return link


def _signed(text: str) -> Iterator[Literal]:
    closed_names = set(_CLOSING_NAME.findall(text)) if "</" in text else ()
    has_choice = False
    for match in _SIGNED.finditer(text):
        has_choice |= match.lastgroup == "choice"
        # <none> and <name> are words to translate, unless something closes them.
        if match.lastgroup != "bare" or match["bare"] in closed_names:
            yield Literal(_KINDS[match.lastgroup], *match.span(), match[0])
    if has_choice:
        yield from _branches(text)


def _branches(text: str) -> Iterator[Literal]:
    """The syntax around each wording of a plural or select message. The `{file}` of `one {file}` is no placeholder."""
    depth_of_values = 0
    value_end = -1
    for match in _BRANCH.finditer(text):
        # In `{first} of {total}`, "of" only looks like the name of a branch.
        if match[0] == "{" or (match[0].endswith("{") and match.start() == value_end):
            depth_of_values += 1
        elif match[0] == "}" and depth_of_values:
            depth_of_values -= 1
            value_end = match.end()
        else:
            yield Literal(LiteralKind.CODE, *match.span(), match[0])
