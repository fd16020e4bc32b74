"""The findings as one HTML page, with no script and nothing to fetch."""

from itertools import islice
from typing import NamedTuple

from markupsafe import Markup

from distlearn import Automaton, LimitError, Tree, to_svg
from distlearn.analysis.pictures.graphviz import laid_out
from distlearn.analysis.pictures.html import grammar_html, templates
from distlearn.analysis.pictures.substitutions import of_cliques
from distlearn.languages.of_examples import size_of
from distlearn.text.plural import plural
from distlearn_cli.report.classes import Class
from distlearn_cli.report.findings import Findings

_DRAWN_CLASSES, _DRAWN_CONTEXTS, _DRAWN_MEMBERS = 8, 5, 6
_DRAWN_EDGES = 150


class _Figure(NamedTuple):
    svg: Markup
    members: int
    contexts: int


def page(findings: Findings, title: str) -> str:
    """The template says how much of each list is shown, and what it left out."""
    template = templates("distlearn_cli.report").get_template("page.html")
    return template.render(
        title=title,
        found=findings,
        seen=set(findings.sample),
        figures=list(map(_figure, findings.classes[:_DRAWN_CLASSES])),
        drawn=_drawn,
        is_automaton=isinstance(findings.hypothesis, Automaton),
        grammar_html=grammar_html,
        size_of=size_of,
        plural=plural,
    )


def _figure(each: Class) -> _Figure:
    """The first contexts of a class, each with its first members."""
    contexts = islice(each.contexts.items(), _DRAWN_CONTEXTS)
    cliques = {context: clique[:_DRAWN_MEMBERS] for context, clique in contexts}
    members = set().union(*cliques.values())
    return _Figure(Markup(laid_out(of_cliques(cliques))), len(members), len(cliques))


def _drawn(value: Tree | Automaton) -> Markup | None:
    try:
        return Markup(to_svg(value, max_edges=_DRAWN_EDGES))
    except LimitError:
        return None
