"""learn."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from paraphraser_gui.cli.inputs import STANDARD_INPUT, read_argument, read_versions
from paraphraser_gui.cli.output import counted, print_object, report
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import LANGUAGES
from paraphraser_gui.knowledge.profile import PAIR_JOINT, Profile, ProfileError
from paraphraser_gui.text.display import one_line


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--pair", is_flag=True, help="Learn rules from a draft and its edited version, or a tracked .docx.")
@click.option("--keep-evidence", is_flag=True, help="With --pair, also store a pair of sentences for each rule.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a file, or a rule.")
@click.option("--lang", type=click.Choice(["auto", *LANGUAGES]), default="auto", help="auto decides per sentence.")
def learn(files: tuple[str, ...], pair: bool, keep_evidence: bool, as_json: bool, lang: str) -> None:
    """Learn from your texts, or from two versions of one ("-" reads standard input).

    `paraphraser profile delete source` undoes it.
    """
    from paraphraser_gui.documents.text_file import is_word

    if pair and len(files) != 2 and not (len(files) == 1 and is_word(files[0])):
        raise click.UsageError("--pair takes two files, the draft then the edited version, or one tracked .docx")
    if keep_evidence and not pair:
        raise click.UsageError("--keep-evidence needs --pair")
    profile = Profile(notify=report)
    profile.check()
    if pair:
        _learn_pair(profile, files, keep_evidence=keep_evidence, as_json=as_json)
    elif not _learn_texts(profile, files, lang, as_json):
        sys.exit(2)


def _source_name(files: Sequence[str], texts: Sequence[str]) -> str:
    """Standard input is named by its content, or each text would replace the last."""
    from paraphraser_gui.learning.own_texts import digest_of, source_name

    return PAIR_JOINT.join(
        f"{STANDARD_INPUT} {digest_of(text)[:8]}" if file == "-" else source_name(Path(file))
        for file, text in zip(files, texts, strict=False)
    )


def _learn_texts(profile: Profile, files: tuple[str, ...], lang: str, as_json: bool) -> bool:
    from paraphraser_gui.documents.text_file import is_markdown
    from paraphraser_gui.engine.paraphraser import Paraphraser
    from paraphraser_gui.learning.own_texts import learn_text

    engine, succeeded = Paraphraser(profile=False), True
    for file in files:
        try:
            text = read_argument(file)
            name = _source_name([file], [text])
            source, is_new = learn_text(profile, text, name, engine.toolkit, markdown=is_markdown(file), lang=lang)
        except ProfileError:
            raise
        except ParaphraserError as error:
            report(str(error))
            succeeded = False
            continue
        if as_json:
            print_object({"file": file, "source": source.id, "new": is_new, "collocations": source.collocations})
        elif is_new:
            click.echo(one_line(f"{file}: learned {counted(source.collocations, 'collocation')} (source {source.id})"))
        else:
            click.echo(one_line(f"{file}: already learned, as {source.name} (source {source.id})"))
    return succeeded


def _learn_pair(profile: Profile, files: tuple[str, ...], *, keep_evidence: bool, as_json: bool) -> None:
    from paraphraser_gui.documents.text_file import is_markdown
    from paraphraser_gui.learning.own_texts import keep_rules
    from paraphraser_gui.learning.versions import learn_pair

    draft, edited = texts = read_versions(files)
    if draft.strip() and draft.split() == edited.split():
        raise ParaphraserError("the two versions have the same text, so there is nothing to learn")
    name = _source_name(files, texts)
    lesson = learn_pair(draft, edited, name, markdown=any(map(is_markdown, files)))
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
        found = f"learned {counted(source.rules, 'rule')} from {counted(len(lesson.pairs), 'aligned sentence')}"
        found += "" if source.rules else ": no verb or adjective was put for another"
        click.echo(one_line(f"{found if is_new else f'already learned, as {source.name}'} (source {source.id})"))
