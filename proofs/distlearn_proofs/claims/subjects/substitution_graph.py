"""The learner of Clark and Eyraud (2007)."""

from distlearn import Grammar, SubstitutionGraph, Word, WordList, characteristic_sample
from distlearn.context_free.characteristic import least_yield, least_yields
from distlearn_proofs.claims.gloss import VIOLATION
from distlearn_proofs.claims.stating.checks import equals, lemma, same, searched, within
from distlearn_proofs.claims.stating.claim import Check, Cited, Claim, Subject, false
from distlearn_proofs.claims.stating.given import (
    Given,
    grammar,
    listed,
    named,
    rules,
    sample,
    small_sets,
    spelt,
    window,
)
from distlearn_proofs.claims.stating.learning import (
    converges,
    last_hypothesis,
    learned,
    learned_grammar,
)
from distlearn_proofs.claims.stating.logic import all_of, for_each
from distlearn_proofs.claims.stating.sources import DERIVED, GROWTH, TEMPTING, lecture
from distlearn_proofs.conjectures.universes.finite import FiniteLanguages
from distlearn_proofs.verdicts.verdict import Outcome

_PAPER, _RUN = "Clark and Eyraud 2007", lecture("the learner's running example")
PALINDROMES = "c aca bcb abcba aacaa"
SUBSTITUTABLE = "a-plus one-b ancbn marked-palindromes equal-counts"
_GRAPH = sample(PALINDROMES).then("the graph", SubstitutionGraph)
_DOUBLING = "S -> A A; A -> B B; B -> C C; C -> D D; D -> a a"
_QUESTIONS = (
    "the man who is hungry asked a beer .",
    "the man asked a beer .",
    "the man is hungry .",
    "the man is ordering dinner .",
    "is the man hungry ?",
)
_AUXILIARIES = (
    "it rains .",
    "it may rain .",
    "it may have rained .",
    "it may be raining .",
    "it has rained .",
    "it has been raining .",
    "it is raining .",
)


def _sentences(*sentences: str) -> Given[list[Word]]:
    return Given(
        f"{{{' / '.join(sentences)}}}", lambda _: [tuple(each.split()) for each in sentences]
    )


def _judges(text: tuple[str, ...], right: str, *wrong: str) -> Check:
    """Of some sentences, the learner accepts just the first."""
    asked, result = _sentences(right, *wrong), learned_grammar(learned(_sentences(*text)))
    answers = Given(
        f"{result.text} on {asked.text}",
        lambda watch: result.make(watch).accepts(asked.make(watch)),
    )
    return equals(answers, [True] + [False] * len(wrong))


def _bodies(head: str) -> Given[str]:
    """The running example's rules for one component. Each goes by its least word."""

    def spell(literal: Grammar) -> str:
        yields = least_yields(literal)
        bodies = (rule.body for rule in literal.rules if yields[rule.head] == tuple(head))
        cuts = ((spelt([least_yield([each], yields)]) for each in body) for body in bodies)
        return " ".join(sorted(map("·".join, cuts)))

    return learned_grammar(learned(PALINDROMES, literal=True)).then(f"[{head}]'s bodies", spell)


SUBJECT: Subject = Subject(
    "substitution-graph",
    "The substitutable learner",
    (
        false(
            "abcb-is-alone-in-its-component",
            "For the sample {c, aca, bcb, abcba, aacaa}, abcb is a component by itself.",
            f"{_RUN}, which lists it both alone and with ac",
            same(
                _GRAPH.then(
                    "the component of abcb", lambda graph: WordList(graph.class_of("abcb"))
                ),
                listed("abcb"),
                4,
            ),
            "the-running-example-has-three-shared-components",
            "$word is in its component.",
        ),
        Claim(
            "the-running-example-has-three-shared-components",
            "The 22 substrings of {c, aca, bcb, abcba, aacaa} fall into 14 components. Those of "
            "c, ac and ca have several members.",
            _RUN,
            all_of(
                equals(
                    _GRAPH.then(
                        "the nodes and components", lambda it: (len(it.substrings), len(it.classes))
                    ),
                    (22, 14),
                ),
                equals(
                    _GRAPH.then(
                        "the larger components",
                        lambda it: ", ".join(spelt(each) for each in it.classes if each[1:]),
                    ),
                    "c aca bcb aacaa abcba, ac aaca abcb, ca acaa bcba",
                ),
            ),
        ),
        Claim(
            "each-cut-gives-a-rule",
            "In the running example, the start symbol has one rule for c and eight for the cuts "
            "of the other words.",
            _RUN,
            equals(_bodies("c"), "aac·aa aa·caa abc·ba ab·cba ac·a a·ca bc·b b·cb c"),
        ),
        Claim(
            "the-other-components-have-the-listed-rules",
            "In the running example, [ca] and [ac] have five rules each, [aac] has two, and [ab] "
            "and [aa] one.",
            _RUN,
            all_of(
                equals(_bodies("ca"), "ac·aa a·caa bc·ba b·cba c·a"),
                equals(_bodies("ac"), "aac·a aa·ca abc·b ab·cb a·c"),
                equals(_bodies("aac"), "aa·c a·ac"),
                equals(_bodies("ab"), "a·b"),
                equals(_bodies("aa"), "a·a"),
            ),
        ),
        Claim(
            "the-running-example-gives-marked-palindromes",
            "From {c, aca, bcb, abcba, aacaa} the learner finds {w c wᴿ}.",
            _RUN,
            same(learned(PALINDROMES, literal=True), named("marked-palindromes"), 11),
        ),
        Claim(
            "the-hypothesis-generates-its-sample",
            "The learner's grammar generates every word of its sample.",
            _PAPER,
            for_each(
                lambda words: within(listed(words), learned(words), 3), D=small_sets("ab", 3, 2)
            ),
        ),
        Claim(
            "the-learners-rules-are-sound",
            "For a sample of a substitutable language, a component lies in one class, and no "
            "lexical, branching or start rule leaves the classes that it names.",
            _PAPER,
            all_of(
                lemma("sound-component"), lemma("sound-branching-rule"), lemma("sound-start-rule")
            ),
            Outcome.PROVED,
        ),
        false(
            "the-hypothesis-is-substitutable",
            "The substitutable learner's output is always substitutable.",
            TEMPTING,
            searched(
                "substitutable(hypothesis(L))",
                FiniteLanguages("ab", up_to=3, look_to=6, empty_word=False),
            ),
            "the-hypothesis-stays-inside-a-substitutable-target",
            f"In what it learns from $L, {VIOLATION}",
        ),
        Claim(
            "the-hypothesis-stays-inside-a-substitutable-target",
            "The output lies inside every substitutable language that holds the sample.",
            _PAPER,
            for_each(
                lambda name, n: within(learned(window(name, n)), named(name), 8),
                L=SUBSTITUTABLE,
                n=range(2, 6),
            ),
        ),
        Claim(
            "substitutable-languages-are-identified",
            "From a word for each rule, and any other words, the learner finds a substitutable "
            "context-free language.",
            f"{_PAPER}, Theorem 9; {lecture('the learning result')}",
            for_each(lambda name: converges(named(name), 8), L=SUBSTITUTABLE),
        ),
        Claim(
            "a-characteristic-sample-has-few-words",
            "The characteristic sample has at most as many words as the grammar has rules, if it "
            "has no ε-rule.",
            f"{_PAPER}; {lecture('the learning result')}",
            for_each(
                lambda name: equals(
                    grammar(name).then(
                        "|χ| ≤ |P|", lambda it: len(characteristic_sample(it)) <= len(it.rules)
                    ),
                    True,
                ),
                L="a-plus ancbn marked-palindromes equal-counts propositional-logic",
            ),
        ),
        Claim(
            "a-characteristic-sample-can-have-long-words",
            "Five rules that each double their body need a word of 2⁵ letters.",
            _PAPER,
            equals(
                rules(_DOUBLING).then(
                    "the lengths in χ", lambda it: list(map(len, characteristic_sample(it)))
                ),
                [32],
            ),
        ),
        false(
            "a-word-for-each-empty-rule-suffices",
            "One least word for each rule is characteristic even with ε-rules: {ε, a} for S → aS "
            "| ε.",
            TEMPTING,
            converges(rules("S -> a S | ε"), 6, sample=["", "a"]),
            "empty-rules-are-removed-first",
            "What is learned from $sample lacks $word.",
        ),
        Claim(
            "empty-rules-are-removed-first",
            "With ε-rules removed first, the sample {ε, a, aa} is characteristic for a*.",
            DERIVED,
            converges(rules("S -> a S | ε"), 8, sample=["", "a", "aa"]),
        ),
        Claim(
            "a-and-aa-give-a-plus",
            "From {a, aa} the learner outputs a⁺.",
            _PAPER,
            same(learned("a aa"), named("a-plus"), 10),
        ),
        false(
            "the-loop-agrees-with-the-batch",
            "Word by word, the learner has the language that it would build from the whole sample.",
            TEMPTING,
            same(last_hypothesis(sample("aa aab aba")), learned("aa aab aba"), 5),
            "the-loop-reaches-the-target",
            "After aa, aab and aba, only the grammar from the whole sample has $word.",
        ),
        Claim(
            "the-loop-reaches-the-target",
            "Rebuilding only on a rejected word, the learner reaches a substitutable target.",
            f"{_PAPER}, Algorithm 2",
            for_each(
                lambda name: same(last_hypothesis(window(name, 6)), named(name), 8), L=SUBSTITUTABLE
            ),
        ),
        Claim(
            "the-short-grammar-has-the-literal-language",
            "The grammar that `learn` prints has the language of the published construction.",
            DERIVED,
            for_each(
                lambda words: same(
                    learned(f"aab {words}"), learned(f"aab {words}", literal=True), 6
                ),
                w=small_sets("ab", 4, 1),
            ),
        ),
        Claim(
            "five-sentences-teach-auxiliary-fronting",
            "From five sentences, none a question with a relative clause, the learner accepts the "
            "right such question and rejects the wrong one.",
            lecture("natural languages"),
            _judges(
                _QUESTIONS,
                "is the man who is hungry ordering dinner ?",
                "is the man who hungry is ordering dinner ?",
            ),
        ),
        Claim(
            "seven-sentences-teach-auxiliary-order",
            "From seven sentences, the learner accepts an unseen chain of three auxiliaries and "
            "rejects three wrong ones.",
            f"{_PAPER}, Table 2",
            _judges(
                _AUXILIARIES,
                "it may have been raining .",
                "it may have been rained .",
                "it may been have rain .",
                "it may have been rain .",
            ),
        ),
    ),
    (
        Cited(
            "The learner builds each hypothesis in polynomial time.",
            f"{_PAPER}; {lecture('the learning result')}",
            GROWTH,
        ),
    ),
)
