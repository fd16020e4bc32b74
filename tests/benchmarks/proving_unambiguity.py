"""The reach of `check unambiguous`: `python tests/benchmarks/proving_unambiguity.py [N [SEED]]`.

Times are CPU seconds. The searches were tuned on the random grammars of seed 1 only.
"""

import sys
from collections import defaultdict
from itertools import islice
from time import process_time

from random_grammars import counted_words, passing, unambiguous_window
from timing import header, row

from distlearn import Grammar
from distlearn_proofs import check_unambiguous, verify

BRUTE_FORCE_WORDS = 5_000


def programming_language(is_else_dangling=False):
    """A model-written grammar in the manner of C, with declarations and queries."""
    lines = [
        "Program -> Declaration | Program Declaration",
        "Declaration -> 'fn' id '(' Parameters ')' ':' Type Block | Variable"
        " | 'type' id '=' Type ';' | 'import' Path ';'",
        "Variable -> 'var' id ':' Type ';' | 'var' id ':' Type '=' Expression ';'",
        "Path -> id | Path '.' id",
        "Parameters -> | Fields",
        "Fields -> id ':' Type | Fields ',' id ':' Type",
        "Type -> Path | '*' Type | '[' Expression ']' Type | 'struct' '{' Fields '}'"
        " | 'fn' '(' Parameters ')' Type | " + " | ".join(f"type{n}" for n in range(20)),
        "Block -> '{' Statements '}'",
        "Statements -> | Statements Statement | Statements Variable",
        "Simple -> Block | Expression ';' | ';' | 'return' ';' | 'return' Expression ';'"
        " | 'do' Statement 'while' Test ';' | 'switch' Test '{' Cases '}'",
        "Cases -> | Cases 'case' Expression ':' Statements",
        "Test -> '(' Expression ')'",
        "Arguments -> Expression | Arguments ',' Expression",
        "Expression -> Level0 | Level0 '?' Expression ':' Expression | Unary Assign Expression",
        "Assign -> '=' | " + " | ".join(f"assign{n}" for n in range(10)),
        "Level14 -> Unary | Level14 '*' Unary",
        "Unary -> Postfix | '*' Unary | " + " | ".join(f"prefix{n} Unary" for n in range(8)),
        "Postfix -> Primary | Postfix '[' Expression ']' | Postfix '(' ')'"
        " | Postfix '(' Arguments ')' | Postfix '.' id",
        "Primary -> id | Test | " + " | ".join(f"literal{n}" for n in range(10)),
    ]
    for n in range(14):
        operations = (f"Level{n} operator{n}{each} Level{n + 1}" for each in "abc")
        lines.append(f"Level{n} -> Level{n + 1} | {' | '.join(operations)}")
    for n in range(30):
        lines.append(f"Simple -> query{n} Path Clause{n} ';' | query{n} Test Block")
        lines.append(f"Clause{n} -> | Clause{n} with{n} Arguments | Clause{n} as{n} '(' Type ')'")
    if is_else_dangling:
        lines.append(
            "Statement -> Simple | 'while' Test Statement | 'if' Test Statement"
            " | 'if' Test Statement 'else' Statement"
        )
    else:
        lines += [
            "Statement -> Closed | Open",
            "Closed -> Simple | 'while' Test Closed | 'if' Test Closed 'else' Closed",
            "Open -> 'while' Test Open | 'if' Test Statement | 'if' Test Closed 'else' Open",
        ]
    return "\n".join(lines)


def periodic(head, period, middle):
    return f"{head} -> {'a ' * period}{head}{' b' * period} | {middle}"


NAMED = {
    "Sums and products": "E -> E '+' T | T\nT -> T '*' F | F\nF -> '(' E ')' | x",
    "Bracketed expressions": "E -> '(' E '+' E ')' | '(' E '*' E ')' | x | y",
    "One counter": "S -> a a S b b b | c",
    "Weighted mirror": "S -> a S x | b S x x | c",
    "Twice as many a": "S -> S S | a S a S b | a S b S a | b S a S a | ε",
    "Two blocks": "S -> A B\nA -> a A b | a b\nB -> c B d | c d",
    "Long periods": f"S -> X | Y\n{periodic('X', 11, 'c')}\n{periodic('Y', 13, 'd')}",
    "Long periods that meet": "S -> X | Y\n"
    + "\n".join(periodic(h, n, "a " * n + "c" + " b" * n) for h, n in (("X", 11), ("Y", 13))),
    "Long hole": "S -> "
    + " | ".join("a " * n + "c" + " b" * n for n in range(20))
    + f" | {'a ' * 21}T{' b' * 21}\nT -> a T b | c",
    "Doubling": "".join(f"N{n} -> N{n + 1} N{n + 1}\n" for n in range(29)) + "N29 -> a | ε",
    "Palindromes": "S -> a S a | b S b | a | b | ε",
    "aⁿbⁿ ∪ aⁿb²ⁿ": "S -> A | B\nA -> a A b | a b\nB -> a B b b | a b b",
    "A programming language": programming_language(),
    "With a dangling else": programming_language(is_else_dangling=True),
    "With casts": programming_language() + "\nUnary -> '(' Type ')' Unary",
}


def timed(grammar, up_to=None):
    start = process_time()
    verdict = check_unambiguous(grammar, up_to)
    seconds = process_time() - start
    assert verdict.outcome not in ("proved", "refuted") or verify(verdict), grammar
    return verdict, seconds


def named():
    header("Grammar", "Rules", "Verdict", "Method", "Witness", "s")
    for name, text in NAMED.items():
        verdict, seconds = timed(grammar := Grammar.from_text(text))
        length = len(verdict.witness.word) if verdict.witness else ""
        row(name, len(grammar.rules), verdict.outcome, verdict.method, length, f"{seconds:.2f}")


def contradicts_brute_force(grammar, verdict):
    """A proof needs no two trees in a far larger window, and a witness needs two by the parser."""
    if verdict.witness:
        return grammar.count_trees(verdict.witness.word) < 2
    words = 0
    for trees in islice(counted_words(grammar), 100):
        if any(number > 1 for number in trees.values()):
            return True
        if (words := words + len(trees)) >= BRUTE_FORCE_WORDS:
            break
    return False


def random(count, seed):
    times, left, wrong = defaultdict(list), [], 0
    for grammar in islice(passing(unambiguous_window, seed), count):
        verdict, seconds = timed(grammar, unambiguous_window(grammar))
        times[verdict.outcome.value, verdict.method].append(seconds)
        if verdict.outcome in ("proved", "refuted"):
            wrong += contradicts_brute_force(grammar, verdict)
        else:
            left.append(grammar)
    header("Verdict", "Method", "Grammars", "Mean s", "Most s")
    for key, each in sorted(times.items()):
        row(*key, len(each), f"{sum(each) / len(each):.3f}", f"{max(each):.2f}")
    print(
        f"\n{count - len(left)} of {count} are decided, and {wrong} contradict brute force. Left:"
    )
    for grammar in left:
        print(" ", "; ".join(grammar.to_text().replace("'", "").splitlines()))


if __name__ == "__main__":
    given = list(map(int, sys.argv[1:]))
    named()
    random(*given, *(500, 2)[len(given) :])
