"""Arbitrary words, samples and grammars. All shrink towards fewer and shorter."""

from collections.abc import Sequence

from hypothesis import strategies as st

from distlearn import Grammar, Nonterminal, Rule, Symbol, Token, Word

_AWKWARD_TOKENS = ("a", "b", "c", "S", "ab", "bc", "0", "(", "'", "|", "λ", "the", "N<a>")


def words(
    alphabet: Sequence[Token] = "abc", *, min_length: int = 0, max_length: int = 6
) -> st.SearchStrategy[Word]:
    """Words over an alphabet."""
    letters = st.sampled_from(tuple(alphabet))
    return st.lists(letters, min_size=min_length, max_size=max_length).map(tuple)


@st.composite
def samples(
    draw: st.DrawFn,
    alphabet: Sequence[Token] = "abc",
    *,
    min_length: int = 1,
    max_length: int = 6,
    max_words: int = 6,
) -> list[Word]:
    """Non-empty lists of distinct words.

    Independent words seldom share a context, so some are made by editing an earlier one.
    """
    fresh = words(alphabet, min_length=min_length, max_length=max_length)
    sample = [draw(fresh)]
    for edits in draw(st.lists(st.booleans(), max_size=max_words - 1)):
        if edits:
            word = draw(st.sampled_from(sample))
            start = draw(st.integers(0, len(word)))
            end = draw(st.integers(start, len(word)))
            kept = len(word) - (end - start)
            fewest, most = max(0, min_length - kept), max_length - kept
            middle = draw(words(alphabet, min_length=fewest, max_length=most))
            sample.append(word[:start] + middle + word[end:])
        else:
            sample.append(draw(fresh))
    return list(dict.fromkeys(sample))


@st.composite
def grammars(
    draw: st.DrawFn,
    alphabet: Sequence[Token] = "ab",
    *,
    max_nonterminals: int = 4,
    max_rules: int = 9,
    max_body: int = 4,
    empty_rules: bool = True,
) -> Grammar:
    """Grammars with ε-rules, unit cycles, useless symbols, and one or two start symbols."""
    names = [Nonterminal(f"N{index}") for index in range(draw(st.integers(1, max_nonterminals)))]
    heads = st.sampled_from(names)
    symbols: st.SearchStrategy[Symbol] = st.sampled_from(tuple(alphabet)) | heads
    shortest = 0 if empty_rules else 1
    bodies = st.lists(symbols, min_size=shortest, max_size=max_body).map(tuple)
    # Most nonterminals get a way to stop, or nearly every language would be empty.
    stops = words(alphabet, min_length=shortest, max_length=min(2, max_body))
    rules = [Rule(name, draw(stops)) for name in names if draw(st.integers(0, 4)) < 4]
    rules += draw(st.lists(st.builds(Rule, heads, bodies), min_size=1, max_size=max_rules))
    return Grammar(names[: draw(st.sampled_from([1, 1, 2]))], rules[:max_rules])


def renamings(alphabet: Sequence[Token] = "abc") -> st.SearchStrategy[dict[Token, Token]]:
    """One-to-one maps from an alphabet to tokens, some long, some that look like syntax."""
    targets = st.permutations(list(dict.fromkeys([*alphabet, *_AWKWARD_TOKENS])))
    return targets.map(lambda tokens: dict(zip(alphabet, tokens, strict=False)))
