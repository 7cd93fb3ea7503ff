import zipfile
from functools import cache
from pathlib import Path

import pytest

from paraphraser_gui.documents.word.document import WordDocument
from paraphraser_gui.documents.word.markup import NAMESPACES

HERE = Path(__file__).parent
OTHER_SPACES = " ".join(f'xmlns:{prefix}="urn:{prefix}"' for prefix in ("mc", "m", "wp", "w14", "w16se"))
NOTES = (
    '<w:footnote w:id="0" w:type="separator"><w:p><w:r><w:separator/></w:r></w:p></w:footnote><w:footnote w:id="2">'
    '<w:p><w:r><w:footnoteRef/></w:r><w:r><w:t xml:space="preserve"> See the log.</w:t></w:r></w:p></w:footnote>'
)
STYLES = '<w:style w:styleId="Heading1"><w:next w:val="Normal"/></w:style>'


def relationships(**targets):
    links = "".join(f'<Relationship Type="urn:x/{kind}" Target="{target}"/>' for kind, target in targets.items())
    return f'<Relationships xmlns="urn:relationships">{links}</Relationships>'


@pytest.fixture(scope="session")
def docx(tmp_path_factory):
    """Makes a file with this body, or by default with one of everything, spelt as Word spells it."""

    def make(body=None, *, strict=False, prolog="", extra=()):
        if body is None:
            body = (HERE / "as-word-writes.xml").read_text(encoding="utf-8")
        spaces = f'xmlns:w="{NAMESPACES[strict]}" {OTHER_SPACES}'
        parts = {
            "_rels/.rels": relationships(officeDocument="/word/Document2.xml"),
            "word/_rels/document2.xml.rels": relationships(footnotes="footnotes.xml", styles="../styles.xml"),
            "word/document2.xml": f"{prolog}<w:document {spaces}><w:body>{body}</w:body></w:document>",
            "word/footnotes.xml": f"<w:footnotes {spaces}>{NOTES}</w:footnotes>",
            "styles.xml": f"<w:styles {spaces}>{STYLES}</w:styles>",
        }
        path = tmp_path_factory.mktemp("word") / "report.docx"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in (parts | dict(extra)).items():
                archive.writestr(name, data)
        return path

    return make


@pytest.fixture(scope="session")
def samples(docx):
    paths = {"word": docx(), "strict": docx(strict=True)} | {
        language: HERE / f"libreoffice-{language}.docx" for language in ("en", "ja")
    }
    return cache(lambda name: WordDocument.open(paths[name]))
