"""The checks that two strings are congruent, and that a grammar is congruential."""

from collections.abc import Callable, Sequence
from functools import partial

from distlearn import Grammar, Language, Progress, WordLike, WordList, shortlex, trim
from distlearn.progress import silent
from distlearn.words.tokens import splitter
from distlearn_proofs.bounded.engine import Engine
from distlearn_proofs.bounded.lengths import Lengths, word_lengths
from distlearn_proofs.bounded.window import validate_window
from distlearn_proofs.congruence.enumerative import enumerate_for_separation, lists_a_comparison
from distlearn_proofs.congruence.exact import decide_congruent, decide_congruential
from distlearn_proofs.congruence.least_words import least_words
from distlearn_proofs.congruence.symbolic import solve_for_separation, solves_a_comparison
from distlearn_proofs.congruence.witness import Family, Separation
from distlearn_proofs.deciding.course import Question, decide, require_grammar
from distlearn_proofs.solver.solver import Queries, Solver
from distlearn_proofs.verdicts.verdict import Verdict


def check_congruent(
    language: Language,
    u: WordLike,
    v: WordLike,
    up_to: int,
    *,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    progress: Progress = silent,
    queries: Queries | None = None,
) -> Verdict[Separation]:
    """Whether lur is in the language exactly when lvr is, where both have at most `up_to` tokens.

    Either string may be empty. The witness has the least context, and its `u` is the string that
    the context accepts.

    >>> grammar = Grammar.from_text("S -> a S b | a c b")
    >>> print(check_congruent(grammar, "c", "acb", 9).witness.separating)
    □
    """
    validate_window(language, up_to)
    lesser, greater = sorted(map(splitter(language.alphabet), (u, v)), key=shortlex)
    families = [Family(None, lesser, WordList([greater]).to_grammar())]
    longest = word_lengths(language).most + len(greater) - len(lesser)
    sizes = Lengths(max(1, len(greater)), 0 if lesser == greater else longest)
    exactly = partial(decide_congruent, language, lesser, greater)
    question = _question(language, families, sizes, exactly, up_to)
    return decide(question, up_to, engine, timeout, progress, queries)


def check_congruential(
    grammar: Grammar,
    up_to: int,
    *,
    engine: Engine | str = Engine.AUTO,
    timeout: float | None = None,
    progress: Progress = silent,
    queries: Queries | None = None,
) -> Verdict[Separation]:
    """Whether each useful nonterminal derives only congruent strings (Clark 2010).

    Both lur and lvr have at most `up_to` tokens. The witness has the shortest longer word; then
    the first nonterminal by name; then the least strings; then the least context.

    >>> print(check_congruential(Grammar.from_text("S -> a S a | b S b | ε"), 6))
    refuted (enumerate)
    u = ε
    v = a a
    S derives both
    only u fits the context □ b b
      in the language:      b b
      not in the language:  a a b b
    """
    require_grammar(grammar, "a check of congruence")
    validate_window(grammar, up_to)
    grammar = trim(grammar)
    families = [
        Family(nonterminal, words[0], Grammar([nonterminal], grammar.rules))
        for nonterminal, words in least_words(grammar, silent, up_to=up_to).items()
        if words
    ]
    sizes = Lengths(1, 2 * word_lengths(grammar).most)
    question = _question(grammar, families, sizes, partial(decide_congruential, grammar), up_to)
    return decide(question, up_to, engine, timeout, progress, queries)


def _question(
    language: Language,
    families: Sequence[Family],
    sizes: Lengths,
    exactly: Callable[[Progress], Verdict[Separation] | None],
    up_to: int,
) -> Question[Separation]:
    def vacuity(solver: Solver | None, watch: Progress) -> str | None:
        if (
            lists_a_comparison(language, families, up_to, watch)
            if solver is None
            else solves_a_comparison(language, families, solver, up_to, watch)
        ):
            return None
        return f"no context accepts a string to compare; the bound must be more than {up_to}"

    return Question(
        listed=language,
        sizes=sizes,
        exactly=exactly,
        solve=partial(solve_for_separation, language, families),
        enumerate=partial(enumerate_for_separation, language, families),
        replay=lambda witness, bound: witness.refutes(language, bound),
        vacuity=vacuity,
    )
