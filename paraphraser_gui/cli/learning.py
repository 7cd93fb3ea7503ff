"""learn."""

import sys
from pathlib import Path

import click

from paraphraser_gui.cli.output import one_line, print_object, report
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import LANGUAGES
from paraphraser_gui.knowledge.profile import Profile, ProfileError


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--pair", is_flag=True, help="Learn rules from a draft and its edited version, or a tracked .docx.")
@click.option("--keep-evidence", is_flag=True, help="With --pair, also store a pair of sentences for each rule.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a file, or a rule.")
@click.option("--lang", type=click.Choice(["auto", *LANGUAGES]), default="auto", help="auto decides per sentence.")
def learn(files: tuple[str, ...], pair: bool, keep_evidence: bool, as_json: bool, lang: str) -> None:
    """Learn from your texts, or from two versions of one. `profile delete source` undoes it."""
    from paraphraser_gui.documents.text_file import is_word

    if pair and len(files) != 2 and not (len(files) == 1 and is_word(files[0])):
        raise click.UsageError("--pair takes two files, the draft then the edited version, or one tracked .docx")
    if keep_evidence and not pair:
        raise click.UsageError("--keep-evidence needs --pair")
    profile = Profile(notify=report)
    profile.check()
    if pair:
        _learn_pair(profile, *map(Path, files), keep_evidence=keep_evidence, as_json=as_json)
    elif not _learn_texts(profile, files, lang, as_json):
        sys.exit(2)


def _learn_texts(profile: Profile, files: tuple[str, ...], lang: str, as_json: bool) -> bool:
    from paraphraser_gui.documents.text_file import is_markdown, read_text
    from paraphraser_gui.engine.paraphraser import Paraphraser
    from paraphraser_gui.learning.own_texts import learn_text, source_name

    engine, succeeded = Paraphraser(profile=False), True
    for file in files:
        path = Path(file)
        try:
            source, is_new = learn_text(
                profile, read_text(path), source_name(path), engine.toolkit, markdown=is_markdown(path), lang=lang
            )
        except ProfileError:
            raise
        except ParaphraserError as error:
            report(str(error))
            succeeded = False
            continue
        if as_json:
            print_object({"file": file, "source": source.id, "new": is_new, "collocations": source.collocations})
        elif is_new:
            click.echo(one_line(f"{file}: learned {source.collocations:,} collocations (source {source.id})"))
        else:
            click.echo(one_line(f"{file}: already learned, as {source.name} (source {source.id})"))
    return succeeded


def _learn_pair(profile: Profile, *paths: Path, keep_evidence: bool, as_json: bool) -> None:
    from paraphraser_gui.documents import word
    from paraphraser_gui.documents.text_file import is_markdown, read_text
    from paraphraser_gui.learning.own_texts import keep_rules, source_name
    from paraphraser_gui.learning.versions import learn_pair

    draft, edited = word.versions(*paths) if len(paths) == 1 else map(read_text, paths)
    name = source_name(*paths)
    lesson = learn_pair(draft, edited, name, markdown=any(map(is_markdown, paths)))
    source, is_new = keep_rules(profile, draft, edited, name, lesson.rules, evidence=keep_evidence)
    for rule, readable, evidence in lesson.rules:
        if as_json:
            sentences = [{"draft": each.draft, "edited": each.edited} for each in evidence]
            print_object(
                {"rule": readable, **rule._asdict(), "source": source.id, "new": is_new, "evidence": sentences}
            )
        else:
            click.echo(f"{rule.score:.2f}  {click.style(one_line(readable), bold=True)}")
            click.echo(f"  < {one_line(evidence[0].draft)}\n  > {one_line(evidence[0].edited)}")
    if not as_json:
        found = f"learned {source.rules:,} rules from {len(lesson.pairs):,} aligned sentences"
        click.echo(one_line(f"{found if is_new else f'already learned, as {source.name}'} (source {source.id})"))
