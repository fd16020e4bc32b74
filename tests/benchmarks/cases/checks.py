"""A case for each `check` subcommand, with the default engine."""

import shlex
from functools import partial

from cases import inputs
from cases.case import Case, text_of

import distlearn_proofs
from distlearn.files.languages import parse_language
from distlearn_proofs.checks.lemmas.statements import LEMMAS


def _check(name):
    return getattr(distlearn_proofs, "check_" + name.replace("-", "_"))


def _flags(options):
    spelt = {
        ("-" if len(key) == 1 else "--") + key.replace("_", "-"): options[key] for key in options
    }
    return "".join(f" {flag} {value}" for flag, value in spelt.items())


def in_window(name, *, twin=False, strings=(), **options):
    """The window has `size` words of the language of tags, to within one."""

    def bound(size):
        return 2 * len(str(size)) - 1

    def files(rng, size):
        grammar = inputs.tags(rng)
        return dict(zip(names, (grammar, inputs.unrolled(grammar)), strict=False))

    def read(size):
        for each in names:
            list(parse_language(text_of(each)).words(bound(size)))
        return [parse_language(text_of(each)) for each in names]

    names = ["language", "twin"][: 1 + twin]
    line = shlex.join(["check", name, *names, *strings]) + _flags(options)
    return Case(
        what="words in the window",
        size=1111,
        files=files,
        arguments=lambda size: f"{line} --up-to {bound(size)}",
        read=read,
        job=lambda given, size: _check(name)(*given, *strings, bound(size), **options),
    )


def of_file(name, what, size, text, *, function=None, **options):
    """The language itself has `size` rules or states."""
    line = f"check {name} language{_flags(options)}"
    return Case(
        what=what,
        size=size,
        files=lambda rng, size: {"language": text(rng, size)},
        arguments=lambda size: line,
        read=lambda size: parse_language(text_of("language")),
        job=lambda given, size: _check(function or name)(given, **options),
    )


def _lemmas(size):
    """Each statement is fixed, so the size is how many are checked."""
    return list(LEMMAS)[:size]


_RULES = "rules", 30, inputs.operators
_MANY_RULES = "rules", 3000, inputs.operators
_STATES = "states", 50, inputs.automaton
CASES = {
    "substitutable": in_window("substitutable"),
    "equivalent": in_window("equivalent", twin=True),
    "included": in_window("included", twin=True),
    "unique-primes": in_window("unique-primes"),
    "lemmas": Case(
        what="lemma, then all",
        size=1,
        files=lambda rng, size: {},
        arguments=lambda size: " ".join(["check lemmas", *_lemmas(size)]),
        read=_lemmas,
        job=lambda names, size: [distlearn_proofs.check_lemma(name) for name in names],
    ),
    "converges": in_window("converges"),
    "unambiguous": in_window("unambiguous"),
    "congruent": in_window("congruent", strings=("text", "o0 text c0")),
    "congruential": of_file("congruential", *_RULES, up_to=6),
    "nts": of_file("nts", *_RULES, up_to=6),
    "finite-kernel": in_window("finite-kernel"),
    "finite-context": in_window("finite-context"),
    "context-deterministic": in_window("context-deterministic"),
    "regular": in_window("regular", states=20),
    "smallest": of_file("smallest", "states", 4, inputs.automaton),
    "reversible": of_file("reversible", *_STATES, up_to=8, k=2),
    "locally-testable": of_file("locally-testable", *_STATES, up_to=8, k=2),
    "reversible-grammar": of_file("reversible-grammar", *_MANY_RULES),
    "very-simple": of_file("very-simple", *_MANY_RULES, function="very-simple-grammar"),
    "consistent": of_file("consistent", "rules", 30, partial(inputs.operators, weighted=True)),
    "distinguishable": of_file(
        "distinguishable", "states", 10, inputs.weighted_automaton, mu="0.001"
    ),
}
