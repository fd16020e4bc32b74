"""Prime congruence classes and the canonical grammar (Clark 2013)."""

from functools import cache
from itertools import product

from distlearn import (
    Context,
    Grammar,
    Language,
    Nonterminal,
    ObservationTable,
    Predicate,
    Rule,
    Word,
    congruence_classes,
    congruence_of,
    is_correct,
    is_pleonastic,
    is_valid,
    trim,
)
from distlearn.catalogue import find_target
from distlearn.context_free.factors import factor_grammar
from distlearn.primes import primes
from distlearn.primes.congruence import Congruence
from distlearn.work import Budget, UndecidedError
from distlearn_proofs.certificates.contexts.constructions import quotient
from distlearn_proofs.certificates.contexts.transduction import fresh_mark
from distlearn_proofs.checks.primes.check import check_unique_primes
from distlearn_proofs.checks.primes.universe import check_unique_primes_in_universe
from distlearn_proofs.claims.gloss import VIOLATION
from distlearn_proofs.claims.stating.checks import (
    checked,
    equals,
    same,
    substitutable,
    within,
)
from distlearn_proofs.claims.stating.claim import Cited, Claim, Subject, false
from distlearn_proofs.claims.stating.families import always, at_all_exponents, only
from distlearn_proofs.claims.stating.given import (
    Given,
    grammar,
    listed,
    matching,
    named,
    rules,
    spelt,
    split,
)
from distlearn_proofs.claims.stating.logic import all_of, argued, instances
from distlearn_proofs.claims.stating.sources import DERIVED, TEMPTING, lecture
from distlearn_proofs.claims.stating.witnesses import accepts_just, has_one_context, prime_pair

_PRIMES = lecture("prime classes")
_SEEN = 9
_SUBSTRINGS = grammar("ancbn").then("the non-empty substrings", lambda it: trim(factor_grammar(it)))
_RUNS = "A -> a A | ε; B -> b B | ε"
_MARKERS = "b a^(i+1) b", "d e^(i+1) d"
_ANY_COUNTS = "C -> a C | C b | c"
_BY_EXCESS = "C -> V | U; V -> a V | T; U -> U b | T; T -> a T b | c"
"""Like `_ANY_COUNTS`, it derives a*cb*. The proof that those are substrings goes through it."""


@cache
def _contexts() -> tuple[Context, ...]:
    return ObservationTable.of_sample(find_target("ancbn").grammar.words(_SEEN)).contexts


@cache
def _row(string: Word) -> list[bool]:
    """A string of at most 4 letters that occurs in aⁿcbⁿ occurs in a word of the window."""
    return find_target("ancbn").predicate.accepts(each.wrap(string) for each in _contexts())


def _product(*names: str) -> Given[Predicate]:
    """A product of classes of aⁿcbⁿ. The zero class and the unit count as classes."""

    def is_in(word: Word, factors: list[Word]) -> bool:
        if not factors:
            return not word
        cuts = (cut for cut in range(len(word) + 1) if _row(word[:cut]) == _row(factors[0]))
        return any(is_in(word[cut:], factors[1:]) for cut in cuts)

    text = (
        "".join(f"[{name}]" for name in names) + f" by the contexts in the {_SEEN}-window of ancbn"
    )
    product = Predicate(lambda word: is_in(word, split(" ".join(names))), "abc")
    return Given(text, lambda _: product, frozenset(["ancbn"]))


def _exact_classes(language: Grammar) -> Congruence:
    if not (classes := congruence_of(language)).exact:
        raise UndecidedError("the language's own classes were not found")
    return classes


_ANCBN = grammar("ancbn").then("the exact classes", _exact_classes)


def _accepted_by(context: str) -> Given[Grammar]:
    left, right = map(tuple, context.split("□"))
    return grammar("ancbn").then(
        f"the quotient by {context}", lambda it: quotient(it, Context(left, right), Budget(10_000))
    )


def _after_a(language: Grammar) -> Grammar:
    start = Nonterminal(fresh_mark(language))
    return Grammar([start], [*(Rule(start, ("a", s)) for s in language.starts), *language.rules])


def _primes(source: Congruence | Language) -> str:
    return spelt(each.least for each in primes(source))


ANCBN_HAS_THREE_PRIMES = equals(_ANCBN.then("the primes", _primes), "a b c")


def _rule_tests(body: str) -> Given[list[bool]]:
    return _ANCBN.then(
        f"is_correct, is_pleonastic and is_valid for c → {body} in the congruence",
        lambda it: [
            is_correct(it, "c", list(body)),
            is_pleonastic(it, list(body)),
            is_valid(it, "c", list(body)),
        ],
    )


def _correct_rules(classes: Congruence) -> str:
    bodies = (body for length in range(2, 6) for body in product("abc", repeat=length))
    return ", ".join(
        f"{head} → {''.join(body)}"
        for body, head in product(bodies, "abc")
        if is_correct(classes, head, body)
    )


SUBJECT: Subject = Subject(
    "primes",
    "Prime classes",
    (
        false(
            "the-zero-class-of-ancbn-is-the-strings-with-ba",
            "The zero class of {aⁿcbⁿ : n ≥ 0} is Σ*baΣ*.",
            _PRIMES,
            same(_product("ba"), matching("[abc]*ba[abc]*"), 4),
            "the-zero-class-of-ancbn-is-all-but-its-substrings",
            "$word has no ba, and occurs in no word.",
        ),
        Claim(
            "the-zero-class-of-ancbn-is-all-but-its-substrings",
            "The zero class of {aⁿcbⁿ : n ≥ 0} is the complement of a* ∪ b* ∪ a*cb*.",
            DERIVED,
            all_of(
                within(_SUBSTRINGS, rules(f"S -> a A | b B | C; {_RUNS}; {_ANY_COUNTS}"), 6),
                within(rules(_ANY_COUNTS), rules(_BY_EXCESS), 6),
                within(rules(f"S -> a A | b B | C; {_RUNS}; {_BY_EXCESS}"), _SUBSTRINGS, 6),
            ),
        ),
        Claim(
            "ancbn-has-the-classes-of-the-lecture",
            "In {aⁿcbⁿ : n ≥ 0}, ε and each power of a or b is a class by itself, [c] is the "
            "language, [aⁱc] = aⁱ[c] and [cbⁱ] = [c]bⁱ.",
            _PRIMES,
            argued(
                "a class lies within what one of its contexts accepts, and in a substitutable "
                "language it has all of that but ε",
                substitutable(named("ancbn"), 9),
                at_all_exponents(
                    grammar("ancbn"),
                    *accepts_just("□ c b^i", "a^i"),
                    *accepts_just("a^i c □", "b^i"),
                    *accepts_just("□ b^i", "a^(i+j) c b^j"),
                    *accepts_just("a^i □", "a^j c b^(i+j)"),
                ),
            ),
        ),
        false(
            "a-times-ca-is-ancbn-positive",
            "In {aⁿcbⁿ : n ≥ 0}, the product [a][ca] is {aⁿcbⁿ : n > 0}.",
            f"{_PRIMES}, where ca is a slip for cb",
            same(_product("a", "ca"), named("ancbn-positive"), 5),
            "a-times-cb-is-ancbn-positive",
            "[ca] is the zero class, so the product holds $word.",
        ),
        Claim(
            "a-times-cb-is-ancbn-positive",
            "In {aⁿcbⁿ : n ≥ 0}, the product [a][cb] is {aⁿcbⁿ : n > 0}, and so lacks c.",
            DERIVED,
            all_of(
                substitutable(named("ancbn"), 9),  # so a class is what one of its contexts accepts
                same(_accepted_by("□cb"), listed("a"), 5),
                same(
                    _accepted_by("a□").then("a before each", _after_a), named("ancbn-positive"), 5
                ),
            ),
        ),
        Claim(
            "ancbn-has-three-primes",
            "The primes of {aⁿcbⁿ : n ≥ 0} are [a], [b] and [c].",
            f"Clark 2013; {_PRIMES}",
            ANCBN_HAS_THREE_PRIMES,
        ),
        Claim(
            "one-word-has-five-classes",
            "Beside the unit and the zero, {ab} has the classes [a], [b] and [ab]. Only the first "
            "two are prime.",
            f"Clark 2013; {_PRIMES}",
            all_of(
                equals(
                    listed("ab").then(
                        "the classes",
                        lambda it: spelt(each.least for each in congruence_classes(it)),
                    ),
                    "a b ab",
                ),
                equals(listed("ab").then("the primes", _primes), "a b"),
            ),
        ),
        false(
            "the-repeated-marker-language-is-substitutable",
            "{cⁱbaⁱb : i > 0} ∪ {cⁱdeⁱd : i > 0} is substitutable.",
            f"Clark 2013, Example 4; {_PRIMES}",
            substitutable(named("repeated-marker"), 10),
            "distinct-markers-make-it-substitutable",
            VIOLATION,
        ),
        Claim(
            "distinct-markers-make-it-substitutable",
            "{cⁱbaⁱf : i ≥ 0} ∪ {cⁱdeⁱg : i ≥ 0} is substitutable.",
            DERIVED,
            substitutable(named("infinitely-many-primes"), 20),
        ),
        Claim(
            "the-repeated-marker-language-is-context-free",
            "{cⁱbaⁱb : i > 0} ∪ {cⁱdeⁱd : i > 0} has a context-free grammar.",
            _PRIMES,
            all_of(
                within(
                    grammar("repeated-marker"),
                    rules("S -> c S | b A b | d E d; A -> a A | ε; E -> e E | ε"),
                    8,
                ),
                at_all_exponents(
                    grammar("repeated-marker"),
                    *(always(f"c^(i+1) {each}") for each in _MARKERS),
                    only("X b Y b", X="c^(i+1)", Y="a^(i+1)"),
                    only("X d Y d", X="c^(i+1)", Y="e^(i+1)"),
                ),
            ),
        ),
        Claim(
            "repeated-markers-pair-up",
            "In {cⁱbaⁱb : i > 0} ∪ {cⁱdeⁱd : i > 0}, baⁱb is congruent to deⁱd.",
            f"Clark 2013, Example 4; {_PRIMES}",
            at_all_exponents(
                grammar("repeated-marker"),
                *(fact for each in _MARKERS for fact in has_one_context(each, "c^(i+1) □")),
            ),
        ),
        Claim(
            "repeated-markers-are-prime",
            "In {cⁱbaⁱb : i > 0} ∪ {cⁱdeⁱd : i > 0}, baⁱb has the one context cⁱ□, and its class "
            "is prime.",
            f"Clark 2013, Example 4; {_PRIMES}",
            prime_pair(grammar("repeated-marker"), *_MARKERS, "c^(i+1) □"),
        ),
        Claim(
            "a-substitutable-language-has-ever-more-primes",
            "In {cⁱbaⁱf : i ≥ 0} ∪ {cⁱdeⁱg : i ≥ 0}, each [baⁱf] is prime.",
            f"{DERIVED}, after Clark 2013, Example 4",
            prime_pair(grammar("infinitely-many-primes"), "b a^i f", "d e^i g", "c^i □"),
        ),
        false(
            "any-class-has-one-prime-decomposition",
            "In any language, each class but the zero and the unit is a product of primes in one "
            "way.",
            f"{TEMPTING}. Clark 2013, Example 5, refutes it",
            checked(check_unique_primes, grammar("two-decompositions"), 4),
            "substitutable-classes-have-one-prime-decomposition",
            "In {abcd, apcd, bx}, [$class] is both $decompositions.",
        ),
        Claim(
            "substitutable-classes-have-one-prime-decomposition",
            "In a substitutable language with finitely many primes, each class but the zero and "
            "the unit is a product of primes in one way.",
            f"Clark 2013, Lemma 11; {lecture('prime decomposition')}",
            instances(
                checked(check_unique_primes_in_universe, Given("ab", lambda _: "ab"), 4),
                *(
                    checked(check_unique_primes, grammar(name), 9)
                    for name in ("ancbn", "marked-palindromes", "seventeen-primes")
                ),
            ),
        ),
        Claim(
            "only-c-heads-a-correct-rule",
            "In {aⁿcbⁿ : n ≥ 0}, the correct rules with at most five primes in the body are [c] → "
            "[a][c][b] and [c] → [a][a][c][b][b].",
            lecture("correct and valid rules"),
            equals(_ANCBN.then("the correct rules", _correct_rules), "c → acb, c → aacbb"),
        ),
        Claim(
            "only-the-shortest-correct-rule-is-valid",
            "In {aⁿcbⁿ : n ≥ 0}, [c] → [a][c][b] is valid, [c] → [a][a][c][b][b] is correct but "
            "too long, and [c] → [a][c] is not correct.",
            lecture("correct and valid rules"),
            all_of(
                equals(_rule_tests("acb"), [True, False, True]),
                equals(_rule_tests("aacbb"), [True, True, False]),
                equals(_rule_tests("ac"), [False, False, False]),
            ),
        ),
    ),
    (
        Cited(
            "{cⁱbaⁱb} ∪ {cⁱdeⁱd} has infinitely many primes, and so has {cⁱbaⁱf} ∪ {cⁱdeⁱg}.",
            f"Clark 2013, Example 4, for the first; {_PRIMES}",
            "No window shows that a set of classes is infinite.",
        ),
    ),
)
