"""profile: see and change what has been learned."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from paraphraser_gui.cli.inputs import STANDARD_INPUT
from paraphraser_gui.cli.output import counted, print_object, report
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.profile import (
    ALTERNATIVE,
    ENTRY_KINDS,
    PAIR,
    PAIR_JOINT,
    Entry,
    Item,
    LearnedRule,
    Profile,
    Source,
    Vote,
    tidied,
)
from paraphraser_gui.text.display import one_line

_KINDS = (*ENTRY_KINDS, "vote", "rule", "source")


@click.group("profile")
def profile_commands() -> None:
    """See and change your word lists, and all that was learned."""


@profile_commands.command("list")
@click.argument("kind", type=click.Choice(_KINDS), required=False)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object an item.")
def list_items(kind: str | None, as_json: bool) -> None:
    """Everything, or one kind of thing."""
    profile = Profile(notify=report)
    items = [(each, item) for each in _KINDS if kind in (None, each) for item in _items(profile, each)]
    for each, item in items:
        if as_json:
            rule = {"rule": item.rule._asdict()} if isinstance(item, LearnedRule) else {}
            print_object({"item": each, **item._asdict(), **rule})
        else:
            click.echo(f"{each:12}{one_line(_described(item))}")
    if not items and not as_json:
        click.echo(one_line(f"Nothing{f' of the kind {kind}' if kind else ''} in {profile.path}"))


@profile_commands.command()
@click.argument("kind", type=click.Choice(ENTRY_KINDS))
@click.argument("words", nargs=-1, required=True, metavar="PHRASE...")
@click.option("--note", default="", help="Shown beside it.")
def add(kind: str, words: tuple[str, ...], note: str) -> None:
    """Banned words, frozen terms, or a phrase followed by its alternatives."""
    if kind == ALTERNATIVE:
        entries = [Entry(kind, words[0], alternative, note) for alternative in words[1:] or [""]]
    else:
        entries = [Entry(kind, word, note=note) for word in words]
    _add(entries)


@profile_commands.command()
@click.argument("kind", type=click.Choice(_KINDS))
@click.argument("names", nargs=-1, required=True, metavar="ITEM...")
def delete(kind: str, names: tuple[str, ...]) -> None:
    """Items by their words or numbers, or a source by its file. Nothing is deleted unless all are found."""
    profile = Profile(notify=report)
    items = _items(profile, kind)
    if kind == ALTERNATIVE:
        items = [item for item in items if _is_named(item, names[0])]
        if len(names) > 1:
            groups = {f"{names[0]} → {name}": [i for i in items if _same(name, i[2])] for name in names[1:]}
        else:
            groups = {names[0]: items}
    else:
        groups = {name: [item for item in items if _is_named(item, name)] or _pairs_with(items, name) for name in names}
    if missing := [name for name, found in groups.items() if not found]:
        raise ParaphraserError(f"the profile has no {kind} item {missing[0]!r}; see paraphraser profile list {kind}")
    click.echo(f"Deleted {profile.delete(*(item for found in groups.values() for item in found)):,}")


@profile_commands.command("import")
@click.argument("file")
@click.option("--kind", type=click.Choice(ENTRY_KINDS), help="For a file that has no kind column.")
def import_lists(file: str, kind: str | None) -> None:
    """Add the word lists of a CSV file ("-" reads standard input). One bad row stops them all."""
    from paraphraser_gui.documents.text_file import read_stream
    from paraphraser_gui.documents.word_lists import decode_word_lists, read_word_lists

    if file == "-":
        _add(decode_word_lists(read_stream(sys.stdin.buffer, STANDARD_INPUT), STANDARD_INPUT, kind))
    else:
        _add(read_word_lists(Path(file), kind))


@profile_commands.command()
@click.argument("file", default="-")
@click.option("--json", "as_json", is_flag=True, help="Everything as JSON, as for a FILE that ends in .json.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def export(file: str, as_json: bool, force: bool) -> None:
    """Write the word lists as CSV, to FILE or standard output."""
    from paraphraser_gui.documents.atomic import write_atomically
    from paraphraser_gui.documents.word_lists import encode_profile, encode_word_lists

    profile, path = Profile(notify=report), Path(file)
    if as_json or path.suffix.lower() == ".json":
        data = encode_profile(profile)
    else:
        data = encode_word_lists(profile.entries())
    if file == "-":
        sys.stdout.buffer.write(data)
        sys.stdout.flush()
    elif path.resolve() == profile.path.resolve():
        raise ParaphraserError(f"{file} is the profile itself")
    elif path.exists() and not force:
        raise ParaphraserError(f"{file} exists; use --force to replace it")
    else:
        write_atomically(path, data)


@profile_commands.command()
@click.option("--yes", is_flag=True, help="Do not ask first.")
def reset(yes: bool) -> None:
    """Delete everything."""
    profile = Profile(notify=report)
    if not yes and not sys.stdin.isatty():
        raise ParaphraserError("this deletes all votes, word lists and rules; add --yes to go ahead")
    if yes or click.confirm(one_line(f"Delete all votes, word lists and rules in {profile.path}?"), abort=True):
        profile.reset()
        click.echo("The profile is empty")


def _add(entries: Sequence[Entry]) -> None:
    added = Profile(notify=report).add(*entries)
    click.echo(f"Added {added:,}" + (f"; already there: {len(entries) - added:,}" if added < len(entries) else ""))


def _items(profile: Profile, kind: str) -> Sequence[Item]:
    if kind in ENTRY_KINDS:
        return profile.entries(kind)
    return profile.votes() if kind == "vote" else profile.rules() if kind == "rule" else profile.sources()


def _is_named(item: Item, name: str) -> bool:
    if isinstance(item, Entry):
        return _same(name, item.phrase)
    if name.isdecimal():
        return name == str(item.id)
    if isinstance(item, Source):
        return item.name in (name, str(Path(name).resolve()))
    return _same(name, item.phrase if isinstance(item, Vote) else item.rule.predicate)


def _pairs_with(items: Sequence[Item], file: str) -> list[Item]:
    return [i for i in items if isinstance(i, Source) and str(Path(file).resolve()) in i.name.split(PAIR_JOINT)]


def _same(typed: str, stored: object) -> bool:
    return tidied(typed).casefold() == str(stored).casefold()


def _described(item: Item) -> str:
    if isinstance(item, Entry):
        return " → ".join(filter(None, (item.phrase, item.alternative))) + (f" ({item.note})" if item.note else "")
    if isinstance(item, Vote):
        phrase = f"{item.phrase} ({item.sense})" if item.sense else item.phrase
        return f"{item.id}. {item.verdict}: {' → '.join(filter(None, (phrase, item.alternative)))}"
    if isinstance(item, LearnedRule):
        return f"{item.id}. {item.rule.predicate} → {item.rule.alternative} (source {item.source})"
    taught = counted(item.rules, "rule") if item.kind == PAIR else counted(item.collocations, "collocation")
    return f"{item.id}. {item.name} ({taught}, {item.time[:10]})"
