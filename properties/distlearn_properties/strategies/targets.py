"""Languages that are substitutable at every length, and samples of a target."""

from hypothesis import strategies as st

from distlearn import Grammar, Nonterminal, Rule, Symbol, Word, WordList
from distlearn_properties.definitions import violations
from distlearn_properties.strategies.strings import samples


def finite_substitutable_languages(
    *, max_length: int = 4, max_words: int = 24
) -> st.SearchStrategy[WordList]:
    """The least substitutable language around a few words, as many as keep it finite and small."""

    def closure(words: set[Word]) -> set[Word] | None:
        while missing := {left + v + right for _, v, _, (left, right) in violations(words)}:
            words = words | missing
            if len(words) > max_words or max(map(len, words)) > 2 * max_length:
                return None
        return words

    def grow(seeds: list[Word]) -> WordList:
        language: set[Word] = set()
        for seed in seeds:
            language = closure(language | {seed}) or language
        return WordList(language)

    return samples("abcde", max_length=max_length).map(grow)


@st.composite
def _bracketed_grammars(draw: st.DrawFn) -> Grammar:
    """Each rule has terminals of its own at both ends and between its nonterminals.

    A context of a word then fixes the open nodes of its tree on both sides, and so the set of
    substrings that fit: two such sets are equal or disjoint.
    """
    names = [Nonterminal(f"N{index}") for index in range(draw(st.integers(1, 3)))]
    children = st.lists(st.sampled_from(names), max_size=2)
    shapes: list[tuple[Nonterminal, list[Nonterminal]]] = [(name, []) for name in names]
    shapes += draw(st.lists(st.tuples(st.sampled_from(names), children), min_size=1, max_size=3))
    rules = []
    for number, (head, nonterminals) in enumerate(shapes):
        body: list[Symbol] = [f"t{number}"]
        for position, child in enumerate(nonterminals):
            body += [child, f"t{number}{'ab'[position]}"]
        rules.append(Rule(head, tuple(body)))
    return Grammar(names[:1], rules)


_CLASSICS = (
    "S -> 'a' S 'b' | 'c'",
    "S -> 'a' S 'a' | 'b' S 'b' | 'c'",
    "S -> 'a' S | ",
    "S -> 'a' S | S 'a' | 'b'",
    "S -> 'a' S | 'b' S | 'a' | 'b'",
    "S -> 'a' S 'b' S | 'b' S 'a' S | ",
)


def substitutable_targets() -> st.SearchStrategy[Grammar]:
    """Grammars of substitutable languages: finite ones, bracketed ones and the classic ones."""
    return st.one_of(
        finite_substitutable_languages().map(WordList.to_grammar),
        _bracketed_grammars(),
        st.sampled_from(_CLASSICS).map(Grammar.from_text),
    )


def samples_of(
    target: Grammar, *, up_to: int = 9, max_words: int = 6
) -> st.SearchStrategy[list[Word]]:
    """Lists of a target's words. It must have one of at most `up_to` tokens."""
    return st.lists(st.sampled_from(list(target.words(up_to))), min_size=1, max_size=max_words)
