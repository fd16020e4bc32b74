"""Reading corpora and other tools' grammars, at two sizes. Run by hand."""

import json
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import conllu
import nltk
from lark import Lark
from timing import header, milliseconds, row, seconds

from distlearn import to_grammar_mutator, to_lark
from distlearn.files.grammars import parse_grammar
from distlearn.files.samples import parse_sample


def sentences(count):
    draw = random.Random(count)
    tags = ["DT", "NN", "VBZ", "IN", "JJ"]
    return [
        [(f"w{draw.randrange(5000)}", draw.choice(tags)) for _ in range(draw.randint(3, 25))]
        for _ in range(count)
    ]


def conll(pairs):
    rows = (f"{n}\t{w}\t{w}\t{t}\t{t}\tA=B\t0\tdep\t_\t_\n" for n, (w, t) in enumerate(pairs, 1))
    return "".join(rows)


# How a sentence is written, and the usual way to read the file.
FORMATS = {
    "lines": (
        lambda pairs: " ".join(word for word, _ in pairs),
        lambda text: parse_sample(text, format="lines"),
    ),
    "conllu": (conll, lambda text: [[t["form"] for t in s] for s in conllu.parse(text)]),
    "tagged": (
        lambda pairs: " ".join(map("/".join, pairs)),
        lambda text: [list(map(nltk.str2tuple, line.split())) for line in text.splitlines()],
    ),
    "penn": (
        lambda pairs: f"(S (NP {' '.join(f'({tag} {word})' for word, tag in pairs)}))",
        lambda text: [nltk.Tree.fromstring(line).leaves() for line in text.splitlines()],
    ),
    "fasta": (
        lambda pairs: ">seq1\n" + "ACGTTGCA" * len(pairs),
        lambda text: [tuple("".join(each.splitlines()[1:])) for each in text.split(">")[1:]],
    ),
    "jsonl": (
        lambda pairs: json.dumps({"tokens": [word for word, _ in pairs]}),
        lambda text: [tuple(json.loads(line)["tokens"]) for line in text.splitlines()],
    ),
}


def command_line(text, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "file").write_text(text)
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [sys.executable, "-m", "distlearn_cli", *arguments]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def corpus(name, count):
    write, usual = FORMATS[name]
    text = "".join(f"{write(each)}\n" for each in sentences(count))
    ours, sample = seconds(lambda: parse_sample(text), 0.5)
    assert (sample.format, len(sample.words)) == (name, count)
    theirs, _ = seconds(lambda: usual(text), 0.5)
    whole = command_line(text, "words", "words:file", "--up-to", "3")
    row(name, count, *map(milliseconds, (ours, theirs, whole)), f"{theirs / ours:.1f}")


def lark_grammar(count):
    rules = (f'r{n}: "a{n}" (r{n + 1} | "b")* ["c"] | "0".."9"\n' for n in range(count))
    text = f'start: r0\n{"".join(rules)}r{count}: "d"\n%ignore " "\n'
    ours, grammar = seconds(lambda: parse_grammar(text))
    jobs = (lambda: Lark(text), lambda: to_lark(grammar), lambda: to_grammar_mutator(grammar))
    times = [ours, *(seconds(job, 0.3)[0] for job in jobs), command_line(text, "convert", "file")]
    row(count, *map(milliseconds, times))


if __name__ == "__main__":
    header("format", "sentences", "ms", "usual way, ms", "command, ms", "speed-up")
    for name in FORMATS:
        for count in (1000, 10_000):
            corpus(name, count)
    header("Lark rules", "read, ms", "Lark(), ms", "to Lark, ms", "to a fuzzer, ms", "convert, ms")
    for count in (20, 200):
        lark_grammar(count)
