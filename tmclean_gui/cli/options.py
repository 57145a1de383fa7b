"""The options that several commands take, and opening a document by them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tmclean_gui.checks.checklists.inheritance import with_inherited
from tmclean_gui.cli.console import progress, tell
from tmclean_gui.cli.groups import OptionGroup
from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.sources import find_sources
from tmclean_gui.maintenance.checklists import checklist_omissions
from tmclean_gui.workspace import deep_model
from tmclean_gui.workspace.atomic import split_name
from tmclean_gui.workspace.coverage import dictionary_notices, glossary_notices
from tmclean_gui.workspace.dictionaries import spelling_references
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.file_parts import Content
from tmclean_gui.workspace.session import Session
from tmclean_gui.workspace.settings import LeftOut, Rules, Settings


class Meaning(StrEnum):
    OFF = "off"
    FAST = "fast"
    DEEP = "deep"


class Summary(StrEnum):
    TEXT = "text"
    JSON = "json"


TextOrJson = Annotated[Summary, typer.Option("--format")]
File = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]
Files = Annotated[list[Path], typer.Argument(metavar="FILE...", show_default=False)]
_OUT = typer.Option("-o", "--output", metavar="OUT", help="The file to write.", show_default=False)
Out = Annotated[Path, _OUT]
OptionalOut = Annotated[Path | None, _OUT]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace files that exist, keeping dated backups.")]
ProfileName = Annotated[
    str,
    typer.Option(
        "--profile",
        metavar="NAME|FILE",
        help="translating, qa, mt-training or a TOML file.  [default: qa for bilingual files, else translating]",
        show_default=False,
    ),
]
SourceLanguage = Annotated[
    str, typer.Option("--source", metavar="CODE", help="The source language.", show_default=False)
]
TargetLanguage = Annotated[
    str, typer.Option("--target", metavar="CODE", help="Only this target language.", show_default=False)
]
EncodingName = Annotated[
    str,
    typer.Option("--encoding", metavar="NAME", help="Read in this encoding, not the detected one.", show_default=False),
]
MeaningModel = Annotated[
    Meaning | None,
    typer.Option(
        "--meaning",
        help="The model that judges meaning.  [default: deep where installed, else fast]",
        case_sensitive=False,
    ),
]


Glossaries = Annotated[
    list[Path] | None, typer.Option("--glossary", metavar="FILE", help="A glossary; may be repeated.")
]
Checklists = Annotated[
    list[Path] | None, typer.Option("--checklist", metavar="FILE", help="An Xbench checklist; may be repeated.")
]
ClientField = Annotated[
    str,
    typer.Option("--client-field", metavar="NAME", help="The field that names each unit's client.", show_default=False),
]
Client = Annotated[
    str, typer.Option("--client", metavar="NAME", help="The client of units that name none.", show_default=False)
]
ReferenceMemories = Annotated[
    list[Path] | None,
    typer.Option("--reference", metavar="FILE", help="A memory that the translations should follow; may be repeated."),
]
SkipLocked = Annotated[bool, typer.Option("--skip-locked/--check-locked", help="Leave out locked segments.")]
SkipExact = Annotated[bool, typer.Option("--skip-exact-matches", help="Leave out 100% and context matches.")]


def for_qa(settings: Settings, references: ReferenceMemories, client: str, locked: bool, exact: bool) -> Settings:
    contents = tuple(map(Content.of, find_sources(references or ())))
    return replace(settings, references=contents, client=client, left_out=LeftOut(locked, exact))


@dataclass(frozen=True)
class Reading(OptionGroup):
    source: SourceLanguage = ""
    target: TargetLanguage = ""
    encoding: EncodingName = ""

    @property
    def languages(self) -> Languages:
        return Languages(self.source, self.target)

    def scanned(self, paths: Sequence[Path], one_file: bool = False) -> AbstractContextManager[Document]:
        return scanned(paths, self.encoding, self.settings(), one_file)

    def settings(self) -> Settings:
        return Settings(self.languages)


@dataclass(frozen=True)
class Judging(Reading):
    """For a command that needs only the verdicts."""

    profile: ProfileName = ""
    meaning: MeaningModel = None

    @property
    def unchecked(self) -> Reading:
        return Reading(self.source, self.target, self.encoding)

    def settings(self) -> Settings:
        return Checking(**vars(self)).settings()


@dataclass(frozen=True)
class Checking(Judging):
    glossary: Glossaries = None
    checklist: Checklists = None
    client_field: ClientField = ""

    def settings(self) -> Settings:
        references = spelling_references().plus(self.glossary or (), with_inherited(self.checklist or ()))
        rules = Rules.named(self.profile, references)
        deep = deep_model.fingerprint() if self.meaning in (None, Meaning.DEEP) else ""
        if self.meaning is Meaning.DEEP and not deep:
            raise UserError("The deep model is not installed. Run `tmclean models install`, or pass --meaning fast.")
        return Settings(self.languages, rules, self.meaning != Meaning.OFF, deep, client_field=self.client_field)


@dataclass(frozen=True)
class Writing(OptionGroup):
    out: OptionalOut = None
    overwrite: Overwrite = False
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be done, and write nothing.")] = False

    def refuse_if_aimless(self) -> None:
        if not (self.out or self.dry_run):
            raise UserError("Say where to write with -o, or pass --dry-run.")

    def destination(self) -> Path | None:
        """A file that may be written, or None in a dry run."""
        self.refuse_if_aimless()
        if self.dry_run or not self.out:
            return None
        refuse_to_overwrite([self.out], self.overwrite)
        return self.out


@contextmanager
def scanned(paths: Sequence[Path], encoding: str, settings: Settings, one_file: bool = False) -> Iterator[Document]:
    sources = [source._replace(encoding=encoding) for source in find_sources(paths)]
    if one_file and len(sources) != 1:
        raise UserError(f"{paths[0]}: this command takes one file, not a folder.")
    with Document(Session(sources, keeps_decisions=False), settings) as document:
        with progress() as report:
            document.scan_here(report)
        _mention_absent_languages(document, settings.languages)
        for file, facts in zip(document.session.files, document.facts, strict=True):
            for remark in facts.snapshot.remarks:
                tell(f"{file.path}: {remark}")
        for notice in (*glossary_notices(document), *dictionary_notices(document), *checklist_omissions(settings)):
            tell(str(notice))
        yield document


def mention_checks_not_run(document: Document, asked_for: Iterable[str]) -> None:
    """A check that is off finds nothing, which must not pass for a clean result."""
    if rules := document.settings.rules:
        profiles = [rules.profile(facts.working_file) for facts in document.facts]
        for check in asked_for:
            if not any(check in profile.checks for profile in profiles):
                tell(f"The profile does not run the check {check}. Choose one that does, with --profile.")


def refuse_to_overwrite(paths: Sequence[Path], overwrite: bool) -> None:
    for path in paths:
        with naming(path):
            if path.is_dir():
                raise UserError("this is a folder. Name the file to write.")
            if path.exists() and not overwrite:
                raise UserError("it exists. Choose another name, or pass --overwrite.")
            if not path.parent.is_dir():
                raise UserError("its folder does not exist.")


def rejected_beside(out: Path, overwrite: bool) -> Path:
    refuse_to_overwrite([path := out.with_name(f"{split_name(out)[0]}.rejected.tmx")], overwrite)
    return path


def _mention_absent_languages(document: Document, chosen: Languages) -> None:
    """A file with no pairs is not an error, but a mistyped code must not pass for a clean result."""
    if any(chosen) and not document.index.size:
        asked = " and ".join(f"{role} {code}" for role, code in chosen._asdict().items() if code)
        tell(f"No pair has the {asked}. `tmclean info` lists a file's languages.")
