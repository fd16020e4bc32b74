"""k,l-substitutability and local substitutability."""

from distlearn_proofs.claims.stating.checks import same, substitutable
from distlearn_proofs.claims.stating.claim import Check, Cited, Claim, Subject, false
from distlearn_proofs.claims.stating.given import grammar, listed, named
from distlearn_proofs.claims.stating.learning import converges, learned
from distlearn_proofs.claims.stating.logic import all_of, fails, for_each
from distlearn_proofs.claims.stating.sources import DERIVED, GROWTH, TEMPTING, lecture
from distlearn_proofs.claims.stating.witnesses import never_k_l, never_local
from distlearn_proofs.claims.subjects.primes import ANCBN_HAS_THREE_PRIMES

_KL, _LOCAL = "Yoshinaka 2008", "Coste, Garet and Nicolas 2012"
_FOUR = "abcde abfde yzcji vzmjk"
_UNPADDED = f"{_FOUR} yzmji vzcjk yzfji vzfjk abmde"


def _kl(name: str, up_to: int, k: int, l: int) -> Check:
    return substitutable(named(name), up_to, k=k, l=l)


def _local(name: str, up_to: int, k: int, *, padded: bool = True) -> Check:
    return substitutable(named(name), up_to, scope="local", k=k, l=k, padded=padded)


SUBJECT: Subject = Subject(
    "variants",
    "k,l-substitutable and local languages",
    (
        Claim(
            "anbn-is-1-1-substitutable",
            "{aⁿbⁿ : n > 0} is 1,1-substitutable, and neither 1,0- nor 0,1-substitutable.",
            f"{DERIVED}, from the definition of {_KL}",
            all_of(
                _kl("anbn", 14, 1, 1), fails(_kl("anbn", 10, 1, 0)), fails(_kl("anbn", 10, 0, 1))
            ),
        ),
        Claim(
            "ancbn-positive-is-1-0-substitutable",
            "{aⁿcbⁿ : n > 0} is 1,0- and 0,1-substitutable.",
            DERIVED,
            all_of(_kl("ancbn-positive", 15, 1, 0), _kl("ancbn-positive", 15, 0, 1)),
        ),
        Claim(
            "a-regular-language-is-never-k-l-substitutable",
            "ae*cf*a ∪ ae*df*a ∪ be*cf*b is k,l-substitutable for no k and l.",
            f"{_LOCAL}, Proposition 1",
            never_k_l(grammar("distant-choice"), "e^n □ f^n", "c", "d", "a □ a", "b □ b"),
        ),
        Claim(
            "dyck-is-never-k-l-substitutable",
            "The Dyck language is k,l-substitutable for no k and l.",
            DERIVED,
            never_k_l(grammar("dyck"), "b^n □ a^n", "ε", "b a", "a^(n+1) □ b^(n+1)", "a^n □ b^n"),
        ),
        false(
            "the-plain-sample-suffices-for-k-l",
            "One word for each rule, {c, acb} for aⁿcbⁿ, is characteristic for the "
            "1,1-substitutable learner.",
            TEMPTING,
            converges(named("ancbn"), 9, "kl-substitutable", k=1, l=1, sample=["c", "acb"]),
            "k-l-substitutable-languages-are-identified",
            "What is learned from $sample lacks $word.",
        ),
        Claim(
            "k-l-substitutable-languages-are-identified",
            "With nonterminals split by their first k and last l letters, a word for each rule is "
            "characteristic.",
            f"{_KL}; {lecture('direct extensions')}. The sample is derived here",
            for_each(
                lambda name: converges(named(name), 10, "kl-substitutable", k=1, l=1),
                L="ancbn anbn ancbn-positive",
            ),
        ),
        Claim(
            "four-words-tell-the-learners-apart",
            "To {abcde, abfde, yzcji, vzmjk} the plain learner adds yzfji, the 1,1-substitutable "
            "one nothing, and the 1,1-local-context one yzmji and vzcjk.",
            f"{_LOCAL}, section 4",
            all_of(
                same(learned(_FOUR), listed(f"{_FOUR} yzfji"), 6),
                same(learned(_FOUR, "kl-substitutable"), listed(_FOUR), 6),
                same(learned(_FOUR, "local-context"), listed(f"{_FOUR} yzmji vzcjk"), 6),
            ),
        ),
        false(
            "the-local-example-survives-padding",
            "With end marks around each word, the 1,1-local learner adds five words to "
            "{abcde, abfde, yzcji, vzmjk}.",
            TEMPTING,
            same(learned(_FOUR, "local"), listed(_UNPADDED), 6),
            "the-local-example-is-unpadded",
            "It also adds $word, among others.",
        ),
        Claim(
            "the-local-example-is-unpadded",
            "The 1,1-local learner adds five words to {abcde, abfde, yzcji, vzmjk} without end "
            "marks. With them it gives all 27 words of {ab, yz, vz}{c, f, m}{de, ji, jk}.",
            f"{_LOCAL}, section 4, for the five",
            all_of(
                same(learned(_FOUR, "local", padded=False), listed(_UNPADDED), 6),
                same(learned(_FOUR, "local"), named("three-slots"), 6),
            ),
        ),
        Claim(
            "matching-ends-are-local-only-unpadded",
            "ae*(c|d)f*a ∪ be*(c|d)f*b is 1,1-local without end marks, and not with them.",
            f"{_LOCAL}, for the first half",
            all_of(
                _local("matching-ends", 8, 1, padded=False), fails(_local("matching-ends", 8, 1))
            ),
        ),
        Claim(
            "local-languages-are-identified",
            "The local learners find each language of their classes.",
            f"Coste and Nicolas 2019; {lecture('direct extensions')}",
            for_each(
                lambda learner, name: converges(named(name), 8, learner),
                A="local local-context",
                L="ab-plus two-loops three-slots",
            ),
        ),
        Claim(
            "finitely-many-primes-do-not-make-a-language-local",
            "{aⁿcbⁿ : n ≥ 0} has three primes, and is k,k-local for no k.",
            f"{DERIVED}, against an intuition of Coste and Nicolas 2019",
            all_of(
                ANCBN_HAS_THREE_PRIMES,
                never_local(grammar("ancbn"), "a^n □ b^n", ("□", "c"), ("□ b", "a c"), "□"),
            ),
        ),
    ),
    (
        Cited(
            "With end marks, every local language has finitely many classes, and so is regular.",
            "Coste and Nicolas 2019, for the classes",
            "It ranges over all languages, and all k and l.",
        ),
        Cited(
            "The k,l-substitutable learner needs data polynomial in the grammar's size and "
            "thickness.",
            _KL,
            GROWTH,
        ),
    ),
)
