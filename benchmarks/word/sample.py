"""A document with every feature that must survive, as OpenDocument XML for LibreOffice to save as .docx."""

import base64
import struct
import zlib

TEXTS = {
    "en": {
        "title": "The harbour report",
        "opening": ("The board made a ", "quick deci", "sion to run the trial, as ", "the minutes", " show."),
        "noted": ("We carried out a survey", " of the piers and ", "found two cracks", " in the wall", "."),
        "notes": ("The divers went down in May.", "Both are being watched.", "Are we sure of two?"),
        "revised": ("The crew ", "made an inspection of", "inspected", " the crane before dawn."),
        "fields": ("This is page ", ", written on ", " by the harbour master."),
        "ruby": ("The ", "quay", "key", " was closed for a week."),
        "image": ("The new flag ", " flies over the office."),
        "box": ("A notice hangs by the gate.", "Visitors must give notice at the desk.", "Dogs stay outside."),
        "cells": ("Task", "Result", "We took a look at the pumps.", "They work.", "One is loud.", "North", "South"),
        "items": ("Paint the railings.", "Order more rope."),
        "control": ("Signed by ", "the night clerk", " on duty."),
        "closing": ("Costs:", "ten pounds", "The work will come to an end in June. 😀"),
    },
    "ja": {
        "title": "港の報告書",
        "opening": ("昨年度は詳しい", "調査を行", "いませんでした。経緯は", "議事録", "にあります。"),
        "noted": ("桟橋の点検を実施し", "、壁に", "ひびを二つ見つけた", "ので報告する", "。"),
        "notes": ("潜水士は五月に潜った。", "どちらも観察を続けている。", "本当に二つですか。"),
        "revised": ("作業員は夜明け前にクレーンの", "確認を行った", "状態を確かめた", "そうだ。"),
        "fields": ("これは", "ページ目で、", "に港長が書いた。"),
        "ruby": ("𠮷田は岸壁を", "走", "はし", "って事務所へ戻った。"),
        "image": ("新しい旗", "が事務所の上に揚がる。"),
        "box": ("門のそばに掲示がある。", "来訪者は受付で記入を行うこと。", "犬は入れません。"),
        "cells": ("作業", "結果", "ポンプの様子を見た。", "どれも動く。", "一台は音が大きい。", "北側", "南側"),
        "items": ("手すりを塗る。", "ロープを追加で注文する。"),
        "control": ("署名は", "夜勤の係員", "による。"),
        "closing": ("費用：", "一万円", "工事は六月に終わる予定です。😀"),
    },
}

_SPACES = {
    "office": "office",
    "text": "text",
    "style": "style",
    "table": "table",
    "draw": "drawing",
    "fo": "xsl-fo-compatible",
    "svg": "svg-compatible",
}
_WHO = "<dc:creator>Noriko</dc:creator><dc:date>2024-05-01T09:00:00</dc:date>"
_TEMPLATE = """<?xml version="1.0" encoding="UTF-8"?>
<office:document {spaces} xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:loext="urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0"
 office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles><style:style style:name="Standard" style:family="paragraph"/>
<style:style style:name="Frame" style:family="graphic"/>
<style:style style:name="Heading_20_1" style:display-name="Heading 1" style:family="paragraph"
 style:next-style-name="Standard"><style:text-properties fo:font-size="18pt" style:font-size-asian="18pt"/>
</style:style></office:styles>
<office:automatic-styles>
<style:style style:name="B" style:family="text">
<style:text-properties fo:font-weight="bold" style:font-weight-asian="bold"/></style:style>
<style:style style:name="Box" style:family="graphic" style:parent-style-name="Frame">
<style:graphic-properties style:wrap="none" fo:border="1pt solid #000000"/></style:style>
<style:style style:name="C" style:family="table-cell">
<style:table-cell-properties fo:border="0.5pt solid #000000" fo:padding="1mm"/></style:style>
<text:list-style style:name="L"><text:list-level-style-bullet text:level="1" text:bullet-char="•"/></text:list-style>
</office:automatic-styles>
<office:body><office:text>
<text:tracked-changes text:track-changes="false">
<text:changed-region text:id="d"><text:deletion><office:change-info>{who}</office:change-info>
<text:p>{revised[1]}</text:p></text:deletion></text:changed-region>
<text:changed-region text:id="i"><text:insertion><office:change-info>{who}</office:change-info></text:insertion>
</text:changed-region></text:tracked-changes>
<text:h text:style-name="Heading_20_1" text:outline-level="1"><text:bookmark text:name="top"/>{title}</text:h>
<text:p>{opening[0]}<text:span text:style-name="B">{opening[1]}</text:span>{opening[2]}<text:a
 xlink:href="https://example.org/">{opening[3]}</text:a>{opening[4]}</text:p>
<text:p>{noted[0]}<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation><text:note-body
><text:p>{notes[0]}</text:p></text:note-body></text:note>{noted[1]}<office:annotation office:name="c">{who}<text:p
>{notes[2]}</text:p></office:annotation>{noted[2]}<office:annotation-end office:name="c"/>{noted[3]}<text:note
 text:note-class="endnote"><text:note-citation>i</text:note-citation><text:note-body><text:p>{notes[1]}</text:p
></text:note-body></text:note>{noted[4]}</text:p>
<text:p>{revised[0]}<text:change text:change-id="d"/><text:change-start text:change-id="i"/>{revised[2]}<text:change-end
 text:change-id="i"/>{revised[3]}</text:p>
<text:p>{fields[0]}<text:page-number text:select-page="current">1</text:page-number>{fields[1]}<text:bookmark-ref
 text:reference-format="page" text:ref-name="top">1</text:bookmark-ref>{fields[2]}</text:p>
<text:p>{ruby[0]}<text:ruby><text:ruby-base>{ruby[1]}</text:ruby-base><text:ruby-text>{ruby[2]}</text:ruby-text
></text:ruby>{ruby[3]}</text:p>
<text:p/>
<text:p>{image[0]}<draw:frame text:anchor-type="as-char" svg:width="8mm" svg:height="4mm"><draw:image
><office:binary-data>{png}</office:binary-data></draw:image></draw:frame>{image[1]}</text:p>
<table:table><table:table-column table:number-columns-repeated="2"/>
<table:table-row>{cell}<text:p>{cells[0]}</text:p>{next}<text:p>{cells[1]}</text:p>{end}</table:table-row>
<table:table-row>{cell}<text:p>{cells[2]}</text:p>{next}<text:p>{cells[3]}</text:p><text:p>{cells[4]}</text:p>{end}
</table:table-row><table:table-row>{cell}<text:p/>{next}<table:table>
<table:table-column table:number-columns-repeated="2"/><table:table-row>{cell}<text:p>{cells[5]}</text:p>{next}
<text:p>{cells[6]}</text:p>{end}</table:table-row></table:table><text:p>{cells[1]}</text:p>{end}</table:table-row>
</table:table>
<text:list text:style-name="L"><text:list-item><text:p>{items[0]}</text:p></text:list-item>
<text:list-item><text:p>{items[1]}</text:p></text:list-item></text:list>
<text:p>{control[0]}<loext:content-control>{control[1]}</loext:content-control>{control[2]}</text:p>
<text:p><draw:frame draw:style-name="Box" text:anchor-type="char" svg:width="90mm"><draw:text-box fo:min-height="9mm"
><text:p>{box[1]}</text:p><text:p>{box[2]}</text:p></draw:text-box></draw:frame>{box[0]}</text:p>
<text:p>{closing[0]}<text:tab/>{closing[1]}<text:line-break/>{closing[2]}</text:p>
</office:text></office:body></office:document>
"""


def flat_document(language: str) -> str:
    cell, end = '<table:table-cell table:style-name="C">', "</table:table-cell>"
    spaces = " ".join(f'xmlns:{a}="urn:oasis:names:tc:opendocument:xmlns:{b}:1.0"' for a, b in _SPACES.items())
    parts = {"spaces": spaces, "who": _WHO, "png": _blue_pixel(), "cell": cell, "next": end + cell, "end": end}
    return _TEMPLATE.format(**parts, **TEXTS[language])


def _blue_pixel() -> str:
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"\0\x20\x60\xc0"),
        b"IEND",
    )
    body = b"".join(struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return base64.b64encode(b"\x89PNG\r\n\x1a\n" + body).decode()
