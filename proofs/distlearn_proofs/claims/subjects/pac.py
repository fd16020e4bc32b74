"""Learning from examples that are drawn at random."""

from distlearn import nts_bounds, pdfa_bounds
from distlearn.catalogue import DISTRIBUTIONS
from distlearn_proofs.checks.grammars.ambiguity.check import check_unambiguous
from distlearn_proofs.checks.grammars.nts.check import check_nts
from distlearn_proofs.claims.stating.checks import checked, equals, same
from distlearn_proofs.claims.stating.claim import Check, Cited, Claim, Subject
from distlearn_proofs.claims.stating.given import Given, call, grammar, rules
from distlearn_proofs.claims.stating.learning import learned
from distlearn_proofs.claims.stating.logic import all_of, fails, for_each
from distlearn_proofs.claims.stating.sources import ALL_GRAMMARS, DERIVED, MISPRINT, lecture

_NTS, _PDFA = "Clark 2006", "Clark and Thollard 2004"
_NTS_CONSTANTS = {"n": 1, "p": 2, "l": 3, "mu1": 0.49, "mu2": 0.49, "nu": 1, "B": 10}
_PDFA_CONSTANTS = {"n": 2, "letters": 2, "B": 3, "mu": 0.1}
_RISKS = {"epsilon": 0.1, "delta": 0.1}


def _finds_support(learner: str, name: str, draws: int, seed: int) -> Check:
    words = Given(
        f"{draws} draws from {name} with seed {seed}",
        lambda _: DISTRIBUTIONS[name].model.random_words(draws, seed=seed),
    )
    return same(
        learned(words, learner), Given("its support", lambda _: DISTRIBUTIONS[name].predicate), 7
    )


SUBJECT: Subject = Subject(
    "pac",
    "Probably approximately correct learning",
    (
        Claim(
            "a-plus-is-nts-and-ambiguous",
            "S → SS | a is NTS and ambiguous, while S → aS | a is unambiguous and not NTS.",
            _NTS,
            all_of(
                checked(check_nts, rules("S -> S S | a"), 6),
                fails(checked(check_unambiguous, rules("S -> S S | a"), 6)),
                checked(check_unambiguous, grammar("a-plus"), 12),
                fails(checked(check_nts, grammar("a-plus"), 6)),
            ),
        ),
        Claim(
            "frequencies-give-unambiguous-nts-languages",
            "Random examples give an unambiguous NTS language, with no query.",
            f"{_NTS}; {lecture('direct extensions')}",
            for_each(
                lambda name, seed: _finds_support("pac-nts", name, 2000, seed),
                P="random-anbn random-palindromes random-polish",
                s=range(2),
            ),
        ),
        Claim(
            "frequencies-can-answer-queries",
            "Frequencies can stand for the primal learner's membership queries.",
            f"{lecture('direct extensions')}. The learner is this library's own, after Shibata "
            "and Yoshinaka 2016",
            for_each(
                lambda seed: _finds_support("pac-distributional", "random-dyck", 3000, seed),
                s=range(2),
            ),
        ),
        Claim(
            "frequencies-give-automata",
            "Random examples give the support of a deterministic probabilistic automaton whose "
            "states are distinguishable.",
            f"{_PDFA}; {lecture('regular languages')}",
            for_each(lambda seed: _finds_support("pdfa", "random-even", 3000, seed), s=range(3)),
        ),
        Claim(
            "the-nts-guarantee-needs-millions-of-words",
            "For a grammar of two rules, the published guarantee needs about 5.8 million words.",
            f"{DERIVED}, from equations 4 to 12 of {_NTS}",
            equals(
                Given(
                    f"N in {call('nts_bounds', (), _NTS_CONSTANTS | _RISKS)}",
                    lambda _: f"{nts_bounds(**_NTS_CONSTANTS, **_RISKS).N:.1e}",
                ),
                "5.8e+06",
            ),
        ),
        Claim(
            "the-pdfa-guarantee-is-out-of-reach",
            "For two states over two letters, the published guarantee needs about 3·10²⁰ words in "
            "each round.",
            f"{DERIVED}, from section 3 of {_PDFA}",
            equals(
                Given(
                    f"N in {call('pdfa_bounds', (), _PDFA_CONSTANTS | _RISKS)}",
                    lambda _: f"{pdfa_bounds(**_PDFA_CONSTANTS, **_RISKS).N:.0e}",
                ),
                "3e+20",
            ),
        ),
    ),
    (
        Cited(
            "With probability 1 − δ, polynomially many examples give a subset of an unambiguous "
            "NTS language that lacks under ε of its mass.",
            _NTS,
            "It ranges over all distributions.",
        ),
        Cited(
            "With probability 1 − δ, polynomially many examples give an automaton within "
            "divergence ε of the target.",
            _PDFA,
            "It ranges over all distributions.",
        ),
        Cited(
            "Under assumptions on the distribution, classes that are learnable with queries are "
            "learnable from examples alone.",
            "Shibata and Yoshinaka 2016",
            "The published algorithm is not implemented.",
        ),
        Cited("Equation 6 prints |Σ + 1| for |Σ| + 1.", _PDFA, MISPRINT),
        Cited("No unambiguous NTS grammar generates a⁺.", _NTS, ALL_GRAMMARS),
    ),
)
