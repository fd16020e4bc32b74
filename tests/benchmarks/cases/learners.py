"""A case for each registered learner."""

from cases import inputs
from cases.case import Case, text_of
from cases.inputs import draws, first

import distlearn
from distlearn.files.languages import parse_language


def learning(name, what, size, sample, oracle=None):
    """`oracle` is a language's text, or a function that gives one, as `sample` does."""

    def files(rng, size):
        language = oracle(rng, size) if callable(oracle) else oracle
        return {"sample": sample(rng, size), "oracle": language or ""}

    def read(size):
        teacher = {"oracle": parse_language(text_of("oracle"))} if oracle else {}
        return distlearn.LEARNERS[name].kind.parse(text_of("sample")), teacher

    line = f"learn sample --learner {name}" + " --oracle oracle" * bool(oracle)
    return Case(
        what=what,
        size=size,
        files=files,
        arguments=lambda size: line,
        read=read,
        job=lambda given, size: distlearn.learn(given[0], name, **given[1]),
    )


def _asking(what, target, up_to):
    return what, 100, draws(target, up_to), target


_LISTS = "S -> '[' L ']' | N\nL -> S | S ',' L\nN -> 'x' | 'y' | N N"


def _lists(rng, size):
    words = parse_language(_LISTS).random_words(size, seed=rng.randrange(1000), up_to=30)
    return "".join("".join(word) + "\n" for word in words)


_QUERIES = "queries", 1000, draws(inputs.QUERIES, 30)
_GROUPS = {
    "substitutable rewriting kl-substitutable": ("log lines", 1000, inputs.log_lines),
    "strong": _QUERIES,
    "local local-context reglis": ("log lines", 300, inputs.log_lines),
    "congruential context-deterministic cbfg conjunctive": _asking("documents", inputs.MARKUP, 30),
    "finite-kernel finite-context finite-distributional": _asking("documents", inputs.MARKUP, 30),
    "mcfg-substitutable": ("relays", 10, first(inputs.RELAYS, 40)),
    "mcfg-congruential mcfg-finite-kernel": _asking("echoes", inputs.ECHOES, 19),
    "mcfg-finite-context pmcfg": _asking("echoes", inputs.ECHOES, 19),
    "pac-nts pac-distributional": ("signals", 5000, draws(inputs.SIGNALS)),
    "pdfa": ("forecasts", 5000, draws(inputs.WEATHER)),
    "rpni": ("labelled words", 3000, inputs.labelled_words),
    "lstar": ("states", 50, lambda rng, size: "x y z\n", inputs.automaton),
    "reversible locally-testable": ("log lines", 5000, inputs.log_lines),
    "skeletons": ("skeletons", 1000, inputs.skeletons),
    "very-simple": _QUERIES,
    "tree-substitutable": ("trees", 30, draws(inputs.PULLEYS, 16)),
    "tree-finite-kernel tree-finite-context": _asking("trees", inputs.PULLEYS, 20),
    "plane-substitutable": ("wheels", 10, inputs.wheels),
    "black-box": ("lists", 100, _lists, _LISTS),
}
CASES = {name: learning(name, *group) for names, group in _GROUPS.items() for name in names.split()}
