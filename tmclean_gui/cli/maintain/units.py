"""tmclean reverse, languages, strip-tags, fields and anonymize: the commands that change every unit."""

from typing import Annotated

import typer

from tmclean_gui.cli import options
from tmclean_gui.cli.maintain.running import Maintaining, assignment
from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations.anonymize import Anonymize
from tmclean_gui.maintenance.operations.bridge import Bridge
from tmclean_gui.maintenance.operations.fields import EditFields, RemoveField, RenameField, ReplaceValue, SetField
from tmclean_gui.maintenance.operations.languages import DropLanguages, ExtractPair, RenameLanguages
from tmclean_gui.maintenance.operations.reverse import Reverse
from tmclean_gui.maintenance.operations.run import Operation
from tmclean_gui.maintenance.operations.strip_tags import StripTags

Repeated = list[str] | None


def reverse(
    files: options.Files,
    source: Annotated[str, typer.Option(metavar="CODE", help="The new source, where there are several targets.")] = "",
    *,
    maintaining: Maintaining,
) -> None:
    """Make the target language the source."""
    maintaining.apply(Reverse(source), files)


def languages(
    files: options.Files,
    rename: Annotated[Repeated, typer.Option(metavar="OLD=NEW", help="Change a code; may be repeated.")] = None,
    drop: Annotated[Repeated, typer.Option(metavar="CODE", help="Take a language out; may be repeated.")] = None,
    source: Annotated[str, typer.Option(metavar="CODE", help="Extract a pair with this source.")] = "",
    target: Annotated[str, typer.Option(metavar="CODE", help="Extract a pair with this target.")] = "",
    via: Annotated[str, typer.Option(metavar="CODE", help="Pair two memories through this shared language.")] = "",
    *,
    maintaining: Maintaining,
) -> None:
    """Rename, drop or extract languages."""
    if sum(map(bool, [rename, drop, source or target or via])) != 1:
        raise UserError("Choose one of --rename, --drop, or --source with --target.")
    operation: Operation
    if rename:
        pairs = (assignment(text, "--rename", "OLD=NEW") for text in rename)
        operation = RenameLanguages({old: new for old, new in pairs})  # noqa: C416
    elif drop:
        operation = DropLanguages(drop)
    else:
        operation = Bridge(source, target, via) if via else ExtractPair(source, target)
    maintaining.apply(operation, files)


def strip_tags(
    files: options.Files,
    in_text: Annotated[bool, typer.Option("--in-text", help="Also tags that are written as text.")] = False,
    *,
    maintaining: Maintaining,
) -> None:
    """Remove inline tags, leaving plain text."""
    maintaining.apply(StripTags(in_text), files)


def fields(
    files: options.Files,
    remove: Annotated[Repeated, typer.Option(metavar="NAME", help="Remove a field.")] = None,
    rename: Annotated[Repeated, typer.Option(metavar="OLD=NEW", help="Rename a field.")] = None,
    replace: Annotated[Repeated, typer.Option(metavar="NAME=OLD=NEW", help="Replace one value of a field.")] = None,
    values: Annotated[Repeated, typer.Option("--set", metavar="NAME=VALUE", help="Give every unit this value.")] = None,
    *,
    maintaining: Maintaining,
) -> None:
    """Edit fields in every unit. Each option may be repeated; they act in the order listed here."""
    edits = [
        *map(RemoveField, remove or ()),
        *(RenameField(*assignment(text, "--rename", "OLD=NEW")) for text in rename or ()),
        *(ReplaceValue(*assignment(text, "--replace", "NAME=OLD=NEW")) for text in replace or ()),
        *(SetField(*assignment(text, "--set", "NAME=VALUE")) for text in values or ()),
    ]
    if not edits:
        raise UserError("Give at least one of --set, --rename, --replace and --remove.")
    maintaining.apply(EditFields(edits), files)


def anonymize(
    files: options.Files,
    keep_users: Annotated[bool, typer.Option("--keep-users", help="Leave user names as they are.")] = False,
    keep_emails: Annotated[bool, typer.Option("--keep-emails", help="Leave e-mail addresses as they are.")] = False,
    keep_phones: Annotated[bool, typer.Option("--keep-phones", help="Leave phone numbers as they are.")] = False,
    name: Annotated[Repeated, typer.Option("--name", metavar="NAME", help="A further name; may be repeated.")] = None,
    keep_word: Annotated[Repeated, typer.Option(metavar="WORD", help="A user name that is a word in the text.")] = None,
    *,
    maintaining: Maintaining,
) -> None:
    """Replace user names, e-mail addresses and phone numbers with stand-ins."""
    operation = Anonymize(not keep_users, not keep_emails, not keep_phones, name or (), keep_word or ())
    maintaining.apply(operation, files)
