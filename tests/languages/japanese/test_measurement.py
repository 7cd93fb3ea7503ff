from paraphraser_gui.evaluation.japanese import measure_conjugator, measure_parser
from paraphraser_gui.evaluation.japanese_treebank import read_treebank

TREEBANK = "* 0 1D\n猫\t名詞\nが\t助詞,格助詞\n* 1 -1D\n眠る\t動詞\nEOS\n"


def test_parser_rows(japanese, tmp_path):
    path = tmp_path / "tiny.cabocha"
    path.write_text(TREEBANK, encoding="utf-8")
    assert [figure for _, figure in measure_parser(japanese, read_treebank(path))] == [
        "100.0%",
        "100.0% of 1",
        "100.0% of 1",
    ]


def test_conjugator_rows(tmp_path):
    rows = [
        ("漕ぐ", "漕いだ", "V;PST;PFV"),
        ("漕ぐ", "漕ぎた", "V;PST;PFV"),
        ("漕ぐ", "漕がす", "V;PRS;IPFV;CAUS"),
        ("漕ぐ", "お漕ぎになる", "V;FORM;ELEV;PRS;IPFV"),
    ]
    path = tmp_path / "unimorph.tsv"
    path.write_text("\n".join(map("\t".join, rows)), "utf-8")
    assert [figure for _, figure in measure_conjugator(path)] == ["50.0% of 2", "1 forms", "1 forms"]
