"""Membership and enumeration beside Lark (Earley), pyformlang and NLTK.

Run `python tests/benchmarks/parsing.py` with the `benchmarks` extra installed. Grammars are
prepared before the clock starts, for every tool. A peer is stopped after PATIENCE seconds, which
understates its time, and every answer that it finishes is compared with ours.
"""

import random
import signal
import statistics
from functools import partial

import lark
import nltk
from nltk.parse.generate import generate
from pyformlang.cfg import CFG
from timing import header, milliseconds, row, seconds

from distlearn import Grammar, Nonterminal, Rule

PATIENCE = 20
GRAMMARS = {
    "unambiguous": "S -> S p T | T\nT -> T m F | F\nF -> l S r | x | x x",
    "ambiguous": "S -> S S | a S b | b S a | a b | b a",
}


class ImpatientError(BaseException):
    pass


def give_up(*_):
    raise ImpatientError


def peers(text):
    """For each peer, its membership test and its enumerator."""
    grammar = Grammar.from_text(text)
    bodies = {head: [] for head in grammar.nonterminals}
    for head, body in grammar.rules:
        bodies[head].append(
            " ".join(f'"{s}"' if isinstance(s, str) else s.name.lower() for s in body)
        )
    source = "\n".join(f"{head.name.lower()}: {' | '.join(each)}" for head, each in bodies.items())
    earley = lark.Lark(source, start="s", lexer="basic", ambiguity="forest")
    formlang = CFG.from_text(text)
    formlang.to_normal_form()
    theirs = nltk.CFG.fromstring(grammar.to_text())
    chart_parser = nltk.parse.chart.LeftCornerChartParser(theirs, max_time=None)

    def in_lark(word):
        try:
            return earley.parse("".join(word)) is not None
        except lark.UnexpectedInput:
            return False

    def in_nltk(word):
        chart = chart_parser.chart_parse(word)
        whole = chart.select(start=0, end=len(word), is_complete=True, lhs=theirs.start())
        return any(True for _ in whole)

    def formlang_words(up_to):
        return {tuple(token.value for token in word) for word in formlang.get_words(up_to)}

    def nltk_words(up_to):
        return {tuple(word) for word in generate(theirs, depth=2 * up_to) if len(word) <= up_to}

    return {
        "Lark": (in_lark, None),
        "pyformlang": (formlang.contains, formlang_words),
        "NLTK": (in_nltk, nltk_words),
    }


def word_of(grammar, length):
    drawn = grammar.random_words(8 * length, seed=length, up_to=length)
    return max(drawn, key=len)


def short_words(grammar):
    """Words of up to 10 tokens, half of them shuffled so that many are rejected."""
    words, shuffler = grammar.random_words(10_000, seed=1, up_to=10), random.Random(1)
    return [tuple(shuffler.sample(w, len(w))) if n % 2 else w for n, w in enumerate(words)]


def compare(label, ours, theirs):
    our_time, expected = seconds(ours)
    cells, times = [], []
    for job in theirs:
        if job is None:
            cells.append("cannot")
            continue
        signal.setitimer(signal.ITIMER_REAL, PATIENCE)
        try:
            taken, answer = seconds(job)
            assert answer == expected, label
            cells.append(milliseconds(taken))
            times.append(taken)
        except ImpatientError:
            cells.append(f"over {milliseconds(PATIENCE)}")
            times.append(PATIENCE)
        except (ValueError, RuntimeError):
            cells.append("cannot")
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
    row(label, milliseconds(our_time), *cells, f"{min(times) / our_time:,.0f}")
    return min(times) / our_time


def each(test, words):
    return [bool(test(word)) for word in words]


def beside_peers():
    header("Job (ms)", "distlearn", "Lark", "pyformlang", "NLTK", "Best peer ÷ ours")
    ratios = []
    for name, text in GRAMMARS.items():
        grammar, others = Grammar.from_text(text), peers(text).values()
        jobs = {f"{n} tokens": [word_of(grammar, n)] for n in (20, 100, 400)}
        for job, words in {**jobs, "10,000 short words": short_words(grammar)}.items():
            theirs = [partial(each, test, words) for test, _ in others]
            ratios.append(compare(f"{name}, {job}", partial(grammar.accepts, words), theirs))
        theirs = [words and partial(words, 14) for _, words in others]
        ratios.append(compare(f"{name}, words to 14", lambda g=grammar: set(g.words(14)), theirs))
    mean = statistics.geometric_mean(ratios)
    print(f"\nLeast ratio {min(ratios):.1f}; geometric mean {mean:.0f}")


def large_inputs():
    header("Job (ms)", "Membership", "One tree")
    rng = random.Random(1)
    names = [Nonterminal(f"N{index}") for index in range(500)]
    tokens = [f"t{index}" for index in range(1000)]
    rules = [Rule(rng.choice(names), (token,)) for token in tokens]
    while len(rules) < 5000:
        rules.append(Rule(rng.choice(names), tuple(rng.choices(names, k=rng.randint(2, 4)))))
    large = Grammar(names[:1], rules)
    cases = [("5,000 rules, 40 tokens", large, max(large.random_words(200, up_to=40), key=len))]
    for name, text in GRAMMARS.items():
        grammar = Grammar.from_text(text)
        joint = ("p",) if name == "unambiguous" else ()
        pieces = [word_of(grammar, length) + joint for length in range(391, 401)]
        word = sum(pieces, ())[: -1 if joint else None]
        cases.append((f"{name}, {len(word):,} tokens", grammar, word))
    for label, grammar, word in cases:
        jobs = partial(grammar.accepts, [word]), partial(grammar.parse, word)
        row(label, *(milliseconds(seconds(job)[0]) for job in jobs))


if __name__ == "__main__":
    signal.signal(signal.SIGALRM, give_up)
    large_inputs()
    beside_peers()
