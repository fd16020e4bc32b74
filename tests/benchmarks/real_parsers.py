"""The black-box learner on parsers from Python's libraries.

    python tests/benchmarks/real_parsers.py [PARSER...]

Seeds and held-out inputs are drawn from model-written generators, which the learner never sees.
"""

import ast
import json
import random
import re
import shlex
import string
import sys
import time
import tomllib
import warnings
from datetime import datetime
from functools import partial
from statistics import mean

import cssselect
import jmespath
import sexpdata
from _pytest.mark.expression import Expression as MarkExpression
from nltk import CFG
from nltk.sem import Expression
from packaging.requirements import Requirement
from packaging.version import Version
from pycparser import CParser

import distlearn

SEEDS, HELD_OUT, DRAWS = 25, 500, 1000


def run_of(characters, most, least=1):
    return lambda draw: "".join(draw.choices(characters, k=draw.randint(least, most)))


COMMON = {
    "name": lambda draw: (
        draw.choice(string.ascii_lowercase) + run_of(string.ascii_letters + "012_", 5, 0)(draw)
    ),
    "number": lambda draw: str(draw.randrange(draw.choice([10, 100, 10_000]))),
    "digits": run_of(string.digits, 3),
    "text": run_of(string.ascii_letters + string.digits + "   .,:-/!?()", 8, 0),
    "_": ["", " ", " "],
}
JSON = {
    "start": ["<value>", "<object>", "<array>"],
    "value": ["<scalar>", "<scalar>", "<object>", "<array>"],
    "scalar": ["<real>", "<string>", "<real>", "<string>", "true", "false", "null"],
    "real": [
        "<integer>",
        "<integer>",
        "<integer>.<digits>",
        "<integer>e<number>",
        "<integer>.<digits>E-<number>",
    ],
    "integer": ["<number>", "<number>", "-<number>"],
    "string": ['"<text>"', '"<text>"', '"<text><escape><text>"'],
    "escape": ["\\n", '\\"', "\\\\", "\\t", "\\u00e9", "\\u20AC"],
    "object": ["{}", "{<members>}", "{\n  <members>\n}"],
    "members": ["<string>:<_><value>", "<string>:<_><value>,<_><members>"],
    "array": ["[]", "[<values>]", "[ <values> ]"],
    "values": ["<value>", "<value>,<_><values>"],
}
REQUIREMENTS = {
    "start": ["<project>", "<project><_><versions>", "<project><versions>;<_><marker>"],
    "project": ["<name>x", "<name>-<name>x", "<name>x[<extras>]"],
    "extras": ["<name>x", "<name>x,<_><extras>"],
    "versions": ["<sign><version>", "<sign><version>,<_><versions>"],
    "sign": ["==", ">=", "<", "!=", "<=", ">"],
    "version": [
        "<number>",
        "<number>.<number>",
        "<number>.<number>.<number>",
        "<number>.<number>rc<number>",
    ],
    "marker": ["<test>", "<test> and <marker>", "<test> or <marker>", "(<marker>)"],
    "test": ['<variable> <sign> "<version>"', "<variable> == '<name>'"],
    "variable": ["python_version", "os_name", "sys_platform", "extra"],
}
SELECTORS = {
    "start": ["<chain>", "<chain>", "<chain>,<_><start>"],
    "chain": ["<compound>", "<compound> <chain>", "<compound><_><sign><_><chain>"],
    "sign": [">", "+", "~"],
    "compound": ["<name>", "*", "<name><filters>", "<filters>"],
    "filters": ["<filter>", "<filter>", "<filter><filters>"],
    "filter": [
        ".<name>",
        "#<name>",
        "[<name>]",
        '[<name><match>"<text>"]',
        ":hover",
        ":not(.<name>)",
        ":nth-child(<number>)",
    ],
    "match": ["=", "^=", "~="],
}
QUERIES = {
    "start": ["<path>", "<path>", "<path> | <start>", "<path> || <path>", "<call>"],
    "path": ["<name>", "<name>.<path>", "<name><index>", "<name><index>.<path>", "<name>.<hash>"],
    "index": ["[<number>]", "[*]", "[]", "[<number>:<number>]", "[?<test>]"],
    "test": ["<path><_><sign><_><value>", "<test> && <test>", "!<name>"],
    "sign": ["==", "!=", "<", ">="],
    "value": ["'<text>'", "<path>"],
    "call": ["length(<path>)", "join('<text>',<_><path>)"],
    "hash": ["{<name>:<_><path>}", "{<name>: <path>, <name>: <path>}"],
}
EXPRESSIONS = {
    "start": ["(<items>)"],
    "items": ["<item>", "<item> <items>", "<item> <items>", "<item>\n  <items>"],
    "item": [
        "<name>",
        "<number>",
        '"<text>"',
        "<start>",
        "<start>",
        "'<name>",
        "()",
        "[<items>]",
        "-<number>.<digits>",
    ],
}
COMMANDS = {
    "start": ["<name>", "<name> <arguments>", "<name> <arguments>"],
    "arguments": ["<argument>", "<argument> <arguments>", "<argument>  <arguments>"],
    "argument": [
        "<name>",
        "--<name>=<argument>",
        "-<name>",
        '"<text>"',
        "'<text>'",
        "<name>\\ <name>",
        '"<text>\\"<text>"',
        "./<name>/<number>",
    ],
}
VERSIONS = {
    "start": [
        "<release><stage>",
        "v<release><stage>",
        "<number>!<release>",
        "<release><stage>+<local>",
    ],
    "release": ["<number>", "<number>.<release>", "<number>.<number>"],
    "stage": [
        "",
        "",
        "a<number>",
        "rc<number>",
        ".post<number>",
        ".dev<number>",
        "b<number>.dev<number>",
        "-beta.<number>",
    ],
    "local": ["<name>x", "<name>x.<number>"],
}
SETTINGS = {
    "start": [
        "<pair>\n",
        "<pair>\n<start>",
        "<pair>\n<start>",
        "[<name>]\n<start>",
        "# <text>\n<start>",
    ],
    "pair": ["<name><_>=<_><value>"],
    "value": [
        "<number>",
        '"<text>"',
        "true",
        "false",
        "<number>.<digits>",
        "[<values>]",
        "{ <pair> }",
        "-<number>",
    ],
    "values": ["<value>", "<value>, <values>"],
}
PYTHON = {
    "start": ["<operand>", "<operand><_><sign><_><start>", "<operand> <keyword> <start>"],
    "operand": [
        "<name>",
        "<name>",
        "<number>",
        '"<text>"',
        "<name>.<name>",
        "<compound>",
    ],
    "compound": [
        "(<start>)",
        "<name>(<list>)",
        "[<list>]",
        "<name>[<start>]",
        "(not <start>)",
        "(<start> if <start> else <start>)",
        "(lambda <name>: <start>)",
    ],
    "sign": ["+", "-", "*", "/", "==", "<", "%"],
    "keyword": ["and", "or", "in"],
    "list": ["<start>", "<start>, <list>"],
}
FORMULAS = {
    "start": [
        "<atom>",
        "<atom>",
        "-<start>",
        "(<start> <sign> <start>)",
        "(<start> <sign> <start>)",
        "all <variable>.<start>",
        "exists <variable>.<start>",
        "\\<variable>.<start>",
    ],
    "atom": ["<predicate>(<terms>)", "<predicate>(<terms>)", "(<term> = <term>)"],
    "sign": ["&", "|", "->", "<->"],
    "terms": ["<term>", "<term>,<_><terms>"],
    "term": ["<variable>", "<variable>", "john", "mary", "father(<term>)"],
    "predicate": ["man", "walk", "love", "see", "give", "P", "Q"],
    "variable": ["x", "y", "z", "e1"],
}
TIMES = {
    "start": ["<date>", "<date>T<time>", "<date>T<time><zone>", "<date> <time><zone>"],
    "date": lambda draw: (
        f"{draw.randint(1970, 2030)}-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}"
    ),
    "time": ["<hour>:<sixty>", "<hour>:<sixty>:<sixty>", "<hour>:<sixty>:<sixty>.<thousand>"],
    "zone": ["Z", "+<hour>:00", "-<hour>:30"],
    "hour": lambda draw: f"{draw.randrange(24):02}",
    "sixty": lambda draw: f"{draw.randrange(60):02}",
    "thousand": lambda draw: f"{draw.randrange(1000):03}",
}
PRODUCTIONS = {
    "start": ["<rule>", "<rule>\n<start>", "<rule>\n<start>", "# <text>\n<start>"],
    "rule": ["<name> -> <bodies>"],
    "bodies": ["<body>", "<body>", "<body><_>|<_><bodies>"],
    "body": ["<symbol>", "<symbol> <body>"],
    "symbol": ["<name>", "<name>", "'<text>'", '"<text>"', "<name>/<name>"],
}
MARKS = {
    "start": ["<mark>", "<mark> <sign> <start>", "<mark> <sign> <start>", "not <start>"],
    "mark": ["<name>", "<name>", "(<start>)", "<name>(<arguments>)", "<name>.py::<name>"],
    "sign": ["and", "or"],
    "arguments": ["<name>=<value>", "<name>=<value>,<_><arguments>"],
    "value": ["<number>", "-<number>", "'<text>'", '"<text>"', "True", "False", "None"],
}
C = {
    "start": [
        "<type> <name>(<parameters>) {<_><statements><_>}",
        "<type> <name>(<parameters>) {<_><statements><_>}",
        "<type> <name>;\n<start>",
    ],
    "type": ["int", "char", "float"],
    "parameters": ["", "<type> <name>", "<type> <name>, <type> <name>"],
    "statements": ["<statement>", "<statement> <statements>"],
    "statement": [
        "<name> = <value>;",
        "return <value>;",
        "<type> <name> = <value>;",
        "if (<value>) { <statements> }",
        "if (<value>) { <statements> } else { <statements> }",
        "while (<value>) { <statements> }",
        "<name>(<value>);",
    ],
    "value": [
        *["<name>", "<number>"] * 2,
        "<value> <sign> <value>",
        "(<value>)",
        "<name>(<value>, <value>)",
        "<name>[<value>]",
    ],
    "sign": ["+", "-", "*", "<", "==", "&&"],
}
PARSERS = {
    "json.loads": (json.loads, JSON),
    "packaging.requirements.Requirement": (Requirement, REQUIREMENTS),
    "cssselect.parse": (cssselect.parse, SELECTORS),
    "jmespath.compile": (jmespath.compile, QUERIES),
    "sexpdata.loads": (sexpdata.loads, EXPRESSIONS),
    "shlex.split": (shlex.split, COMMANDS),
    "packaging.version.Version": (Version, VERSIONS),
    "tomllib.loads": (tomllib.loads, SETTINGS),
    "ast.parse": (partial(ast.parse, mode="eval"), PYTHON),
    "nltk.sem.Expression.fromstring": (Expression.fromstring, FORMULAS),
    "datetime.fromisoformat": (datetime.fromisoformat, TIMES),
    "pycparser.CParser": (CParser().parse, C),
    "nltk.CFG.fromstring": (CFG.fromstring, PRODUCTIONS),
    "pytest -m": (MarkExpression.compile, MARKS),
}


def drawn(rules, head, draw, depth=8):
    """Past the depth, each head takes its first alternative."""
    if callable(rules[head]):
        return rules[head](draw)
    body = draw.choice(rules[head]) if depth > 0 else rules[head][0]
    return re.sub(r"<(\w+)>", lambda match: drawn(rules, match[1], draw, depth - 1), body)


def measure(name):
    parse, rules = PARSERS[name]

    def accepts(text):
        try:
            parse(text)
        except Exception:
            return False
        return True

    draw = random.Random(0)
    texts = dict.fromkeys(drawn(COMMON | rules, "start", draw) for _ in range(3 * HELD_OUT))
    valid = list(filter(accepts, texts))
    seeds, tests, reports, status = valid[:SEEDS], valid[SEEDS : SEEDS + HELD_OUT], [], 0
    began = time.process_time()
    try:
        grammar = distlearn.learn(seeds, "black-box", oracle=accepts, report=reports.append)
    except distlearn.UnfinishedError as error:
        grammar, status = error.hypothesis, 3
        print(error, file=sys.stderr)
    seconds = time.process_time() - began
    recall = mean(grammar.accepts(list(map(tuple, tests))))
    words = set(distlearn.draw_by_rules(grammar, DRAWS, seed=1000))
    precision = mean(accepts("".join(each)) for each in words)
    f1, queries = 2 * precision * recall / (precision + recall), reports[-1].membership_queries
    cells = f"{precision:.3f} | {recall:.3f} | {f1:.3f} | {queries:,} | {seconds:.1f}"
    print(f"| `{name}` | {cells} | {len(grammar.rules)} | {status} |", flush=True)


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # Python's parser warns of odd escapes and numbers
    print("| Parser | Precision | Recall | F1 | Queries | Seconds | Rules | Status |")
    for each in sys.argv[1:] or PARSERS:
        measure(each)
