import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from distlearn import (
    Grammar,
    InputError,
    Nonterminal,
    ObservationTable,
    Rule,
    learn,
    to_latex,
)
from distlearn.files.languages import parse_language
from distlearn_proofs.verdicts.verdict import Outcome, SavedEvidence, Verdict

EXAMPLES = Path(__file__).parents[4] / "docs/examples"
IN_LATEX = {
    "<script>": r"\textless{}script\textgreater{}",
    "[red]": "[red]",
    "\\input{x}": r"\textbackslash{}input\{x\}",
    "%$&#_": r"\%\$\&\#\_",
    "^^5c~": r"\textasciicircum{}\textasciicircum{}5c\textasciitilde{}",
    "'`": r"\textquotesingle{}\textasciigrave{}",
    '"': r"\texttt{\upshape\symbol{34}}",
    "--": "-{}-{}",
    "\x1b\n\u202e": r"\textbackslash{}x1b\textbackslash{}n\textbackslash{}u202e",
}
ODD = Grammar([Nonterminal("S")], [Rule(Nonterminal(token), (token,)) for token in IN_LATEX])
SET = {
    "S -> a S b | ε": ["S → a S b | ε"],
    "S -> a S [1/3] | b [2/3]": ["S → a S [1/3] | b [2/3]"],
    "%conjunctive\nS -> A a & a A\nA -> a": ["S → A a & a A", "A → a"],
    "%mcfg\nS(y x) :- A(x, y)\nA('a', ε)": ["S(x₁,₂ x₁,₁) ← A(x₁,₁, x₁,₂)", "A(a, ε)"],
    "%tree-grammar\nS -> A(a)\nA(x1) -> f(x1, g(b))": ["S → A(a)", "A(x₁) → f(x₁, g(b))"],
    "%features\n{□} -> {□ 'b'} {□}\n{□} -> 'b'": ["{□} → {□ b} {□} | b"],
    learn(["c", "acb"], "rewriting").to_text(): ["axiom : c", "a c b ⊢ c"],
}


def rows(html):
    """It parses as XML only if nothing is left unescaped."""
    found = ElementTree.fromstring(html).iter("tr")
    return [" ".join("".join(row.itertext()).replace("|", " | ").split()) for row in found]


@pytest.mark.parametrize("text", SET)
def test_each_formalism_is_set_as_the_papers_set_it(text):
    grammar = parse_language(text)
    assert rows(grammar._repr_html_()) == SET[text]
    assert len(re.findall(r"(?<!\\)&", to_latex(grammar))) == len(SET[text])


def test_start_symbols_are_named_unless_the_first_head_is_the_only_one():
    a, b = Nonterminal("A"), Nonterminal("B")
    assert rows(Grammar([a, b], [Rule(a, ("a",))])._repr_html_()) == ["start : A | B", "A → a"]
    assert rows(Grammar([], [])._repr_html_()) == ["start : ∅"]


def test_tokens_stay_text_in_latex_and_html():
    for spelling in IN_LATEX.values():
        assert rf"\textit{{{spelling}}} &\to \texttt{{{spelling}}}" in to_latex(ODD)
    shown = [token.replace("\x1b\n\u202e", r"\x1b\n\u202e") for token in IN_LATEX]
    assert rows(ODD._repr_html_())[1:] == [f"{token} → {token}" for token in shown]


def test_a_plane_grammar_is_shown_as_its_text_and_has_no_latex():
    grammar = parse_language((EXAMPLES / "spirals.pgg").read_text())
    assert grammar.to_text() in "".join(ElementTree.fromstring(grammar._repr_html_()).itertext())
    with pytest.raises(InputError, match="not a PlaneGrammar"):
        to_latex(grammar)


def test_a_large_grammar_says_what_it_left_out():
    heads = [Nonterminal(f"N{n}") for n in range(100)]
    grammar = Grammar(heads[:1], [Rule(head, (str(n),)) for head in heads for n in range(15)])
    assert "40 of 100 lines" in grammar._repr_html_()
    assert rows(grammar._repr_html_())[0].endswith("11 … and 3 more")
    assert to_latex(grammar).count(r"\texttt") == 1500


def test_a_table_has_its_entries():
    contexts = [((), ()), (("<b>",), ())]
    table = ObservationTable([("a",), ("<b>",)], contexts, lambda word: word == ("<b>", "a"))
    assert rows(table._repr_html_()) == ["□ <b> □", "<b> 0 0", "a 0 1"]


def test_a_verdict_shows_all_its_text():
    refuted = Verdict(Outcome.REFUTED, method="z3", witness=SavedEvidence({"u": "<script>"}))
    for verdict in (refuted, Verdict(Outcome.HOLDS, bound=12, method="<z3>")):
        shown = "".join(ElementTree.fromstring(verdict._repr_html_()).itertext())
        assert shown.split() == str(verdict).split()


@pytest.mark.deep
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_latex_compiles(tmp_path):
    trees = parse_language((EXAMPLES / "four_counts.tg").read_text())
    body = "".join(map(to_latex, [ODD, trees, Grammar([], []), *map(parse_language, SET)]))
    opening = r"\documentclass{article}\usepackage{amsmath,amssymb}\begin{document}"
    (tmp_path / "all.tex").write_text(opening + body + r"\end{document}", encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-no-shell-escape", "-draftmode", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, input=b"", capture_output=True, timeout=80)
    assert done.returncode == 0, done.stdout
