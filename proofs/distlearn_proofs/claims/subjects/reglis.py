"""ReGLiS (Coste, Garet and Nicolas 2014) and ReGLiScore (Coste and Nicolas 2019)."""

from functools import partial
from itertools import combinations

from distlearn import Grammar, characteristic_sample, congruence_of, is_prime
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.learners.reglis.exhaustive import MAX_PATHS, non_redundant_bodies
from distlearn_proofs.claims.stating.checks import equals, isomorphic, same
from distlearn_proofs.claims.stating.claim import Check, Cited, Claim, Subject, false
from distlearn_proofs.claims.stating.given import Given, rules, window
from distlearn_proofs.claims.stating.learning import identified, learned, learned_grammar, relearned
from distlearn_proofs.claims.stating.logic import all_of, for_each, instances
from distlearn_proofs.claims.stating.sources import DERIVED, GROWTH, MISPRINT

_REGLIS, _CORE = "Coste, Garet and Nicolas 2014", "Coste and Nicolas 2019"
_PATHS = MAX_PATHS.default
_LOOP = "S -> A B d; A -> A c | a; B -> b"
_INNER_LOOP = "S -> e A B d; A -> A c | a; B -> b"
_SLOTS = rules("S -> A P B; A -> a | b; B -> d | e; P -> x | C D; C -> m | n; D -> u | v")
_SEVEN = learned_grammar(learned(window("seventeen-primes", 6), "reglis", k=9, l=9))


def _reductions(body: str, **label_of: str) -> Given[list[str]]:
    edges = ", ".join(f"{label} → {span}" for span, label in label_of.items())
    return Given(
        f"the full reductions of {body} by {edges}",
        lambda _: sorted(non_redundant_bodies(body, label_of, _PATHS)),
    )


def _paths(span: str, language: Grammar) -> str:
    """The irreducible paths of a span, when each substring of a prime class is an edge."""
    classes = congruence_of(language)
    pieces = {span[i:j] for i, j in combinations(range(len(span) + 1), 2)}
    edges = {piece: f"[{piece}]" for piece in pieces if is_prime(classes, piece)}
    return edges.get(span) or " and ".join(sorted(non_redundant_bodies(span, edges, _PATHS)))


def _one_path(text: str) -> Check:
    """The witness is replayed: each path spells the span in primes, and no two of those join."""

    def replay(paths: str) -> bool:
        language = Grammar.from_text(text.replace("; ", "\n"))
        cuts = [path.strip("[]").split("][") for path in paths.split(" and ")]
        return not is_prime(language, "acb") and all(
            "".join(cut) == "acb" and all(is_prime(language, each) for each in cut) for cut in cuts
        )

    return equals(
        rules(text).then("the irreducible paths for acb in the primes", partial(_paths, "acb")),
        "[a][cb]",
        replay=replay,
    )


def _from_one_word_a_rule(target: Given[Grammar], *more: str, k: int) -> Given[Grammar]:
    words = target.then(" and ".join((*more, "χ")), lambda it: [*rule_witnesses(it), *more])
    return learned_grammar(learned(words, "reglis", k=k, l=k, polynomial=True))


SUBJECT: Subject = Subject(
    "reglis",
    "ReGLiS",
    (
        Claim(
            "a-body-has-two-full-reductions",
            "With nonterminals for bcd, de and abc, the body abcde reduces in just two ways.",
            f"{_REGLIS}, Figure 1",
            equals(_reductions("abcde", bcd="X", de="Y", abc="Z"), ["ZY", "aXe"]),
        ),
        Claim(
            "reglis-finds-local-languages",
            "From its characteristic sample, ReGLiS finds a local language.",
            _REGLIS,
            for_each(
                lambda name: identified(name, "reglis", 8), L="a-plus ab-plus two-loops three-slots"
            ),
        ),
        false(
            "reglis-core-never-gives-up-on-its-target",
            "In a local language, a proper span of a word has one irreducible path, so ReGLiScore "
            "may give up on two: acb has only [a][cb] in ac*bd.",
            f"{_CORE}, Algorithm 2. Its line 24 spares a prefix, and its message does not; eac*bd "
            "fails either way",
            instances(_one_path(_LOOP), _one_path(_INNER_LOOP)),
            "paths-with-the-same-labels-count-as-one",
            "The paths are $found.",
        ),
        Claim(
            "paths-with-the-same-labels-count-as-one",
            "If paths with the same labels count as one, ReGLiScore learns ac*bd and eac*bd.",
            DERIVED,
            all_of(
                *(
                    same(relearned(rules(text), "reglis", polynomial=True), rules(text), 9)
                    for text in (_LOOP, _INNER_LOOP)
                )
            ),
        ),
        false(
            "one-word-a-rule-gives-the-reduced-grammar",
            "From one word for each rule of a local language's reduced grammar, ReGLiScore "
            "returns that grammar.",
            f"{_CORE}, section 4",
            isomorphic(_SEVEN, _from_one_word_a_rule(_SEVEN, k=9)),
            "words-that-show-the-primes-give-the-reduced-grammar",
            "For {syp, sefg, tpb, thij, mmypb, mmefgb, mmyhij} it only lists the sample: $found.",
        ),
        Claim(
            "words-that-show-the-primes-give-the-reduced-grammar",
            "ReGLiS and ReGLiScore return the reduced grammar from a sample that also shows each "
            "prime to be one, and each local context.",
            DERIVED,
            instances(
                *(
                    isomorphic(
                        _SEVEN,
                        learned_grammar(relearned(_SEVEN, "reglis", k=9, l=9, polynomial=each)),
                    )
                    for each in (False, True)
                )
            ),
        ),
        false(
            "further-words-never-upset-reglis-core",
            "With one word for each rule of the reduced grammar, ReGLiScore finds the language "
            "whatever other words of it are given.",
            f"{_CORE}, section 4. This library's version of the algorithm is what is run",
            same(_from_one_word_a_rule(_SLOTS, "bnve", k=1), _SLOTS, 4),
            "every-local-context-steadies-reglis-core",
            "For {a, b}{x, mu, mv, nu, nv}{d, e}, with bnve as the further word, the result lacks"
            " $word.",
        ),
        Claim(
            "every-local-context-steadies-reglis-core",
            "No further word upsets ReGLiScore once the sample shows every local context.",
            DERIVED,
            for_each(
                lambda word: same(
                    learned(
                        _SLOTS.then(
                            f"{word} and the characteristic sample",
                            lambda it: [
                                *characteristic_sample(it, "reglis", polynomial=True),
                                word,
                            ],
                        ),
                        "reglis",
                        polynomial=True,
                    ),
                    _SLOTS,
                    4,
                ),
                w=Given("that language", lambda watch: map("".join, _SLOTS.make(watch).words())),
            ),
        ),
    ),
    (
        Cited(
            "A body can have exponentially many irreducible paths, while ReGLiScore runs in "
            "polynomial time.",
            _CORE,
            GROWTH,
        ),
        Cited(
            "The printed Algorithm 4 lacks the edges for a body's own symbols, which its figure "
            "has.",
            _REGLIS,
            MISPRINT,
        ),
        Cited("Line 24 of Algorithm 2 has and where its message needs or.", _CORE, MISPRINT),
    ),
)
