"""Regular languages, and the earlier results on context-free ones."""

from distlearn_proofs.checks.grammars.very_simple.check import check_very_simple
from distlearn_proofs.checks.regular.splicing.check import check_reversible
from distlearn_proofs.checks.regular.states.check import check_regular
from distlearn_proofs.claims.stating.checks import checked, same, searched, substitutable
from distlearn_proofs.claims.stating.claim import Cited, Claim, Subject, false
from distlearn_proofs.claims.stating.given import grammar, named, rules
from distlearn_proofs.claims.stating.learning import identified, relearned, taught
from distlearn_proofs.claims.stating.logic import all_of, fails, for_each
from distlearn_proofs.claims.stating.sources import ALL_GRAMMARS, DERIVED, GROWTH, TEMPTING, lecture
from distlearn_proofs.claims.stating.witnesses import never_testable
from distlearn_proofs.conjectures.universes.automata import Automata

_REGULAR, _EARLIER = lecture("regular languages"), lecture("earlier results")
_PAPER = "Clark and Eyraud 2007"
_TARGETS = "a-or-aa even-length ab-plus one-b distant-choice"
_AUTOMATA = Automata("ab", states=3)
_OVERLAP = rules("S -> A c | B c | A d; A -> a; B -> b")

SUBJECT: Subject = Subject(
    "baselines",
    "Baselines",
    (
        Claim(
            "rpni-identifies-regular-languages",
            "Positive and negative examples identify any regular language.",
            f"Oncina and García 1992; {_REGULAR}",
            for_each(lambda name: identified(name, "rpni", 8), L=_TARGETS),
        ),
        Claim(
            "lstar-learns-regular-languages",
            "Membership and equivalence queries give any regular language.",
            f"Angluin 1987; {_REGULAR}",
            for_each(
                lambda name: taught(name, "", "lstar", 8, literal=True),
                L=_TARGETS,
            ),
        ),
        Claim(
            "reversible-languages-are-identified",
            "Positive examples identify a k-reversible language.",
            f"Angluin 1982; {_REGULAR}",
            for_each(
                lambda name, k: identified(name, "reversible", 8, k=k),
                L="ab-or-bb even-length one-b distant-choice",
                k=range(3),
            ),
        ),
        Claim(
            "a-or-aa-is-2-reversible",
            "{a, aa} is 2-reversible, and not 1-reversible.",
            DERIVED,
            all_of(
                checked(check_reversible, grammar("a-or-aa"), 4, k=2),
                fails(checked(check_reversible, grammar("a-or-aa"), 4, k=1)),
            ),
        ),
        Claim(
            "reversible-is-not-substitutable",
            "{ab, bb} is 0-reversible and not substitutable.",
            f"{_PAPER}, section 8.1",
            all_of(
                checked(check_reversible, grammar("ab-or-bb"), 4, k=0),
                fails(substitutable(named("ab-or-bb"), 4)),
            ),
        ),
        false(
            "substitutable-regular-languages-are-0-reversible",
            "Every substitutable regular language is 0-reversible.",
            f"{_PAPER}, section 8.1",
            searched(
                "substitutable(L) implies reversible(L, k=0)", Automata("a", empty_word=False)
            ),
            "substitutable-regular-languages-are-1-reversible",
            "In $L, the prefixes $u and $v share a continuation, and not all.",
        ),
        Claim(
            "substitutable-regular-languages-are-1-reversible",
            "Every substitutable regular language is 1-reversible, as its non-empty prefixes are "
            "substrings.",
            DERIVED,
            searched("substitutable(L) implies reversible(L, k=1)", _AUTOMATA),
        ),
        Claim(
            "locally-testable-languages-are-identified",
            "For a fixed k, positive examples identify a strictly k-testable language.",
            f"García and Vidal 1990; {_REGULAR}",
            for_each(
                lambda name, k: identified(name, "locally-testable", 8, k=k),
                L="a-plus ab-plus two-loops",
                k=range(2, 4),
            ),
        ),
        Claim(
            "even-length-is-not-locally-testable",
            "(aa)* is k-testable for no k.",
            DERIVED,
            never_testable(grammar("even-length"), "a^2n", "a^(2n+1)"),
        ),
        Claim(
            "ancbn-needs-ever-more-states",
            "No automaton of n states accepts {aⁱcbⁱ : i ≥ 0}.",
            lecture("prime classes"),
            fails(checked(check_regular, grammar("ancbn"), 13)),
        ),
        false(
            "any-grammars-skeletons-identify-it",
            "The skeletons of any context-free grammar identify its language.",
            f"{TEMPTING}. It misreads Sakakibara 1992",
            same(relearned(_OVERLAP, "skeletons"), _OVERLAP, 3),
            "a-reversible-grammars-skeletons-identify-it",
            "For S → Ac | Bc | Ad, A → a, B → b, the learner adds $word.",
        ),
        Claim(
            "a-reversible-grammars-skeletons-identify-it",
            "The skeletons of a reversible grammar identify its language.",
            f"Sakakibara 1992; {_EARLIER}",
            for_each(
                lambda name: same(relearned(grammar(name), "skeletons"), named(name), 9),
                G="anbn ancbn marked-palindromes equal-counts",
            ),
        ),
        Claim(
            "very-simple-languages-are-identified",
            "Positive examples identify a very simple language.",
            f"Yokomori 2003; {_EARLIER}",
            for_each(
                lambda name: same(relearned(grammar(name), "very-simple"), named(name), 9),
                L="very-simple ancbn",
            ),
        ),
        Claim(
            "very-simple-and-substitutable-are-incomparable",
            "bn ∪ anr*p is very simple and not substitutable. The marked palindromes are not very "
            "simple.",
            f"{_PAPER}, section 6.2",
            all_of(
                checked(check_very_simple, grammar("very-simple"), 7),
                fails(substitutable(named("very-simple"), 7)),
                fails(checked(check_very_simple, grammar("marked-palindromes"), 7)),
            ),
        ),
    ),
    (
        Cited(
            "Substitutability is to context-free languages what 0-reversibility is to regular "
            "ones.",
            f"{_PAPER}; {lecture('0-reversible languages')}",
            "It is an analogy.",
        ),
        Cited(
            "Some small classes of context-free languages are learned from positive and negative "
            "examples, by reduction to regular ones.",
            _EARLIER,
            "The lecture names no class or learner.",
        ),
        Cited(
            "RPNI and L* take polynomial time.",
            f"Oncina and García 1992; Angluin 1987; {_REGULAR}",
            GROWTH,
        ),
        Cited(
            "Every context-free language has a reversible grammar, so the whole class is "
            "learnable from suitable skeletons.",
            f"Sakakibara 1992; {_EARLIER}",
            ALL_GRAMMARS,
        ),
    ),
)
