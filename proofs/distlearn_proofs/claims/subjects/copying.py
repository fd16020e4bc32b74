"""Parallel multiple context-free grammars, whose rules may copy (Clark and Yoshinaka 2014)."""

from collections.abc import Hashable, Iterable
from itertools import product

from distlearn import (
    Language,
    MultipleGrammar,
    Oracle,
    Progress,
    Settings,
    Variable,
    Word,
    WordList,
)
from distlearn.catalogue import find_target
from distlearn.formalisms.parallel import ParallelShapes
from distlearn.formalisms.shapes import Name
from distlearn.formalisms.tuple_patterns import Template
from distlearn.strategies.primal_dual.construction import extents_of, valid_rules
from distlearn.strategies.primal_dual.material import Material
from distlearn.teachers.oracle import as_oracle
from distlearn.words.alphabet import Alphabet
from distlearn_proofs.claims.stating.checks import equals, same, within
from distlearn_proofs.claims.stating.claim import Claim, Subject, false
from distlearn_proofs.claims.stating.given import Given, defined, listed, named, sample, split
from distlearn_proofs.claims.stating.learning import taught
from distlearn_proofs.claims.stating.logic import all_of
from distlearn_proofs.claims.stating.sources import TEMPTING, lecture

_PAPER = "Clark and Yoshinaka 2014"
_FIVE = "aaaa bbbb ad bd cd"
_X = Variable(0, 0)


def _filtered(
    language: Language,
    names: list[Name[tuple[str, ...], Template]],
    bodies: list[Template],
    filtering: Iterable[Word],
) -> MultipleGrammar:
    """The rules of one dimension that pass the filters. The last nonterminal is the start."""
    shapes = ParallelShapes(Alphabet(language.alphabet), 1, complete=True)
    oracle: Oracle[tuple[str, ...]] = as_oracle(lambda part: part[0] in language)
    filters = Material.of(shapes, list(map(shapes.part_of, filtering)))
    extents = extents_of(shapes, oracle, names, filters, merged=False)
    offered: list[tuple[tuple[Template, ...], tuple[Hashable, ...]]] = [
        ((body,), (1, 1) if _X in body else (1,)) for body in bodies
    ]
    rules = valid_rules(shapes, oracle, extents, offered, Settings())
    return shapes.named_grammar(names[-1:], rules)


def _primal_with_copying(language: WordList) -> MultipleGrammar:
    """No learner here does this, so the strategy is run on the paper's four nonterminals."""
    kernels: list[Name[tuple[str, ...], Template]] = [
        Name(tuple((word,) for word in words.split()))
        for words in ("c", "a b", "aa bb", "aaaa bbbb")
    ]
    return _filtered(language, kernels, [(_X, _X), (_X,), ("c",)], language.words())


def _doubling(filtering: str) -> Given[MultipleGrammar]:
    """The empty context names the one nonterminal."""
    return Given(
        f"those of S(xx) :- S(x), S(xa) :- S(x) and S(a) that {sample(filtering).text} leaves",
        lambda _: _filtered(
            find_target("powers-of-two").predicate,
            [Name((), ((_X,),))],
            [(_X, _X), (_X, "a"), ("a",)],
            split(filtering),
        ),
    )


def _stacking_pairs(_: Progress) -> str:
    """The (x, y) of at most 9 letters that the context x y n y g v accepts."""
    language = find_target("suffix-stacking").predicate
    strings = ("".join(each) for length in range(10) for each in product("gn", repeat=length))
    pairs = ((each[:cut], each[cut:]) for each in strings for cut in range(len(each) + 1))
    return " ".join(f"({x}, {y or 'ε'})" for x, y in pairs if f"{x}{y}n{y}gv" in language)


SUBJECT: Subject = Subject(
    "copying",
    "Rules that copy",
    (
        false(
            "copying-is-sound-on-the-primal-side",
            "With rules that copy, a primal learner that filters by the whole language stays "
            "inside it.",
            f"{TEMPTING}. {_PAPER}, section 6.2, refute it",
            within(
                listed(_FIVE).then(
                    "the valid primal rules X → YY, X → Y and X → c, for {c}, {a, b}, {aa, bb} "
                    "and {aaaa, bbbb},",
                    _primal_with_copying,
                ),
                listed(_FIVE),
                4,
            ),
            "copying-is-learned-from-the-dual-side",
            "For {aaaa, bbbb, ad, bd, cd}, rules that pass every filter derive $word.",
        ),
        Claim(
            "copying-is-learned-from-the-dual-side",
            "With membership queries and rules that copy, the dual learner finds a^(2ⁿ) and {ww}.",
            f"{_PAPER}; {lecture('direct extensions')}",
            all_of(
                taught("powers-of-two", "a aa aaaa", "pmcfg", 32, dimension=1, rank=1),
                taught("ww", "ε aa bb abab", "pmcfg", 10, dimension=1, rank=1),
            ),
        ),
        Claim(
            "a-filter-removes-the-rule-that-appends",
            "For a^(2ⁿ), the rule S(xa) :- S(x) passes while a is the only filter. Once aa is one "
            "it goes, and S(xx) :- S(x) and S(a) stay.",
            f"{_PAPER}, Example 10",
            all_of(
                within(listed("aaa"), _doubling("a"), 3),
                same(_doubling("aa"), named("powers-of-two"), 32),
            ),
        ),
        Claim(
            "three-rules-stack-suffixes",
            "S(xyv) :- N(x, y), N(xyn, yg) :- N(x, y) and N(n, ε) generate {nv, nngv, nngnggv, …}, "
            "a model of Old Georgian.",
            f"{_PAPER}, Example 4",
            same(named("suffix-stacking"), defined("suffix-stacking"), 11),
        ),
        Claim(
            "one-context-describes-stacked-suffixes",
            "In the three rules that stack suffixes, the context x y n y g v accepts just the "
            "pairs (x, y) that N derives.",
            f"{_PAPER}, section 5.1",
            equals(
                Given("the pairs over g and n that x y n y g v accepts", _stacking_pairs),
                "(n, ε) (nn, g) (nngn, gg)",
                seen_up_to=9,
            ),
        ),
    ),
)
