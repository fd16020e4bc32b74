"""Small mutations of one independent learner are caught at default settings, and shrunk."""

from collections import defaultdict
from functools import partial
from itertools import combinations, cycle, product

import pytest

from distlearn import Grammar, Nonterminal, Predicate, Rule, WordList, learn
from distlearn_properties.conformance import Case, Plan, check_conformance

QUICK = {"small": 4, "examples": 10}


class Sgl:
    """Clark and Eyraud 2007, Algorithm 1. Each keyword replaces one step."""

    def __init__(self, **steps):
        vars(self).update(steps)

    def read(self, sample):
        return sample

    def spans(self, word):
        return combinations(range(len(word) + 1), 2)

    def context(self, left, right):
        return left, right

    def node(self, part):
        return part

    def kept(self, contexts):
        return contexts

    def cuts(self, part):
        return range(1, len(part))

    def starts(self, sample):
        return sample

    def finish(self, rules):
        return rules

    def classes(self, groups):
        component = {}
        for group in groups:
            merged = set().union(*(component.get(node, {node}) for node in group))
            component.update(dict.fromkeys(merged, merged))
        return {node: min(members) for node, members in component.items()}

    def names(self, sample):
        contexts, groups = defaultdict(list), defaultdict(list)
        for word in sample:
            for i, j in self.spans(word):
                contexts[word[i:j]].append(self.context(word[:i], word[j:]))
        for part, found in contexts.items():
            for context in self.kept(found):
                groups[context].append(self.node(part))
        least = self.classes(groups.values())
        nodes = {part: self.node(part) for part in contexts}
        return {part: Nonterminal(repr(least.get(node, node))) for part, node in nodes.items()}

    def __call__(self, sample):
        sample = self.read(sample)
        name = self.names(sample)
        rules = [Rule(name[u], u) for u in name if len(u) <= 1]
        rules += [
            Rule(name[u], (name[u[:cut]], name[u[cut:]]))
            for u in name
            for cut in self.cuts(u)
            if u[:cut] in name and u[cut:] in name
        ]
        return Grammar([name[w] for w in self.starts(sample) if w in name], self.finish(rules))


def neighbours(groups):
    least = {}
    for group in groups:
        for node in group:
            least[node] = min(least.get(node, node), *group)
    return least


def joins_without_finding_roots(groups):
    parent = {}
    for first, *others in groups:
        for node in others:
            parent[max(node, first)] = min(node, first)

    def root(node):
        return root(parent[node]) if parent.get(node, node) != node else node

    return {node: root(node) for node in parent}


def all_spans(word):
    return combinations(range(len(word) + 1), 2)


def first_occurrences(word):
    return {word[i:j]: (i, j) for i, j in reversed(list(all_spans(word)))}.values()


def short_spans(word):
    return [(i, j) for i, j in all_spans(word) if j - i <= 6 or j - i == len(word)]


def spans_with_empty(word):
    return [*all_spans(word), *((i, i) for i in range(len(word) + 1))]


FAULTS = {
    "neighbours taken for components": Sgl(classes=neighbours),
    "the empty substring counted": Sgl(spans=spans_with_empty),
    "the last cut missed": Sgl(cuts=lambda u: range(1, len(u) - 1)),
    "the last cut missed in long substrings": Sgl(cuts=lambda u: range(1, max(2, len(u) - 1))),
    "left contexts only": Sgl(context=lambda l, r: l),
    "right contexts only": Sgl(context=lambda l, r: r),
    "tokens joined into a string": Sgl(read=lambda d: [tuple("".join(w)) for w in d]),
    "tokens joined in a substring's key": Sgl(node="".join),
    "tokens joined in a context's key": Sgl(context=lambda l, r: ("".join(l), "".join(r))),
    "tokens joined by spaces": Sgl(node=" ".join),
    "tokens joined by commas": Sgl(node=",".join),
    "only the first context of a substring kept": Sgl(kept=lambda found: found[:1]),
    "only the last context of a substring kept": Sgl(kept=lambda found: found[-1:]),
    "substrings of at most six tokens": Sgl(spans=short_spans),
    "contexts cut off at six tokens": Sgl(context=lambda l, r: (l[-6:], r[:6])),
    "a context without its hole": Sgl(context=lambda l, r: l + r),
    "a context's sides unordered": Sgl(context=lambda l, r: frozenset([l, r])),
    "adjacent letters as the context": Sgl(context=lambda l, r: (l[-1:], r[:1])),
    "only the first occurrence in a word": Sgl(spans=first_occurrences),
    "only the first cut": Sgl(cuts=lambda u: range(1, min(2, len(u)))),
    "union without find": Sgl(classes=joins_without_finding_roots),
    "only pairs joined": Sgl(classes=lambda groups: Sgl().classes(g[:2] for g in groups)),
    "the empty context skipped": Sgl(kept=lambda found: [c for c in found if c != ((), ())]),
    "the last word dropped": Sgl(read=lambda d: d[:-1] or d),
    "case folded": Sgl(node=lambda u: tuple(map(str.lower, u))),
    "spaces stripped": Sgl(node=lambda u: tuple(map(str.strip, u))),
    "every letter a start symbol": Sgl(starts=lambda d: [*d, *((t,) for w in d for t in w)]),
    "one rule for each head": Sgl(finish=lambda rules: {r.head: r for r in rules}.values()),
    "recursive rules dropped": Sgl(finish=lambda rules: [r for r in rules if r.head not in r.body]),
}


def caught(learner, plan):
    report = check_conformance(learner, plan)
    failure = report.verdict.witness
    assert report.verdict.exit_code == 1, str(report)
    assert failure.is_shrunk
    assert len(failure.sample) <= 4, str(report)
    assert check_conformance(learner, plan, only=failure.case).verdict.witness == failure
    return failure


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught_and_shrunk(fault):
    failure = caught(FAULTS[fault], Plan())
    assert (failure.word in FAULTS[fault](failure.sample)) != (
        failure.word in Sgl()(failure.sample)
    )


def test_the_smallest_sample_is_found():
    assert caught(FAULTS["the last cut missed"], Plan()).sample == (("a", "a"),)


@pytest.mark.parametrize("fault", ["left contexts only", "recursive rules dropped"])
def test_the_laws_alone_catch_too_much_and_too_little(fault):
    assert caught(FAULTS[fault], Plan(laws_only=True)).law != "has the reference's language"


def looped(build):
    def learn(sample):
        grammar = Grammar([], [])
        for end, word in enumerate(sample, start=1):
            grammar = grammar if word in grammar else build(sample[:end])
        return grammar

    return learn


def with_unit_rules(sample):
    """Clark 2013, Algorithm 1: a nonterminal for each substring, and two rules for each edge."""
    classes = Sgl().names(sample)
    name = {u: Nonterminal(f"x{number}") for number, u in enumerate(sorted(classes))}
    rules = [Rule(name[u], (name[v],)) for u in name for v in name if classes[u] == classes[v]]
    rules += [Rule(name[u], u) for u in name]
    rules += [Rule(name[u], (name[u[:i]], name[u[i:]])) for u in name for i in range(1, len(u))]
    return Grammar([name[sample[-1]]], rules[::-1])


@pytest.mark.parametrize(
    ("learner", "options"),
    [
        (with_unit_rules, {}),
        (Sgl(), {"laws_only": True}),
        (looped(Sgl()), {"mode": "incremental"}),
        (looped(Sgl()), {"mode": "incremental", "laws_only": True, "small": 3}),
    ],
)
def test_a_correct_learner_of_another_shape_passes(learner, options):
    report = check_conformance(learner, Plan(**QUICK | options))
    assert report, str(report)
    assert all(stage.samples for stage in report.stages)


def test_the_two_modes_are_told_apart():
    caught(Sgl(), Plan(mode="incremental", small=3))
    caught(looped(Sgl()), Plan(small=3))


def test_a_loop_that_forgets_the_words_that_it_accepted_is_caught():
    def learn(sample):
        kept = []
        for word in sample:
            kept += [word] * (word not in Sgl()(kept))
        return Sgl()(kept)

    caught(learn, Plan(mode="incremental", small=0, examples=0))


def test_a_cap_on_the_number_of_words_is_caught():
    report = check_conformance(Sgl(read=lambda d: d[:8]), Plan(small=0, examples=0))
    assert len(report.verdict.witness.sample) == 9


def test_parameters_matter():
    def local(k, l):
        return Sgl(context=lambda left, right: ((("<",) * k + left)[-k:], (*right, *">" * l)[:l]))

    plan = Plan("local", options={"k": 2, "l": 1}, small=4, examples=10)
    assert check_conformance(local(2, 1), plan)
    caught(local(1, 2), plan)


def strong(sample, longest_prefix=99, longest_body=99, start_rule=True):
    """Clark 2013, section 6, which does not mend a lost word."""
    weak, context = Sgl()(sample), {}
    for word in sample:
        for i, j in all_spans(word):
            context.setdefault(word[i:j], (word[:i], word[j:]))
    parts = sorted(context, key=lambda u: (len(u), u))

    def fitting(u, others):
        left, right = context[u]
        answers = weak.accepts([left + v + right for v in others])
        return [v for v, fits in zip(others, answers, strict=True) if fits]

    members, least = {}, {}
    for u in parts:
        if u not in least:
            members[u] = [v for v in fitting(u, parts) if v not in least]
            least.update(dict.fromkeys(members[u], u))

    def is_product(w, cut):
        pairs = product(members[least[w[:cut]]], members[least[w[cut:]]])
        return set(members[w]) <= {u + v for u, v in pairs}

    primes = [w for w in members if not any(is_product(w, cut) for cut in range(1, len(w)))]

    def factors(w):
        paths = [()]
        for j in range(1, len(w) + 1):
            steps = [(*paths[i], least[w[i:j]]) for i in range(j) if least[w[i:j]] in primes]
            paths.append(min(steps, key=len))
        return paths[-1]

    def names(body):
        return tuple(Nonterminal(repr(each)) for each in body)

    rules = [Rule(*names([least[u]]), u) for u in parts if len(u) == 1]
    for n in primes:
        correct = set(fitting(n, [m + q for m in primes for q in members]))
        for m, q in product(primes, members):
            if m + q in correct:
                body = (m, *factors(q))
                prefixes = [sum(body[:end], ()) for end in range(2, len(body))]
                is_pleonastic = any(fitting(p, prefixes[: longest_prefix - 1]) for p in primes)
                if len(body) <= longest_body and not is_pleonastic:
                    rules.append(Rule(*names([n]), names(body)))
    top = names(factors(least[sample[0]]))
    if len(top) == 1 and not start_rule:
        return Grammar(top, rules)
    return Grammar([Nonterminal("S")], [Rule(Nonterminal("S"), top), *rules])


@pytest.mark.parametrize("start_rule", [True, False])
@pytest.mark.parametrize(
    ("sample", "rules"),
    [
        ("c acb", "S -> a S b | c"),
        ("a", "S -> a"),
        ("ab", "S -> a b"),
        ("acb aacbb", "S -> a S b | c"),
    ],
)
def test_the_strong_learner_as_published_passes(sample, rules, start_rule):
    case = Case(tuple(map(tuple, sample.split())), Grammar.from_text(rules))
    report = check_conformance(
        lambda d: strong(d, start_rule=start_rule), Plan("strong"), only=case
    )
    assert report, str(report)


@pytest.mark.parametrize(
    "learner", [partial(strong, longest_prefix=1), partial(strong, longest_prefix=2), Sgl()]
)
def test_a_strong_learner_with_the_right_language_and_wrong_rules_is_caught(learner):
    assert caught(learner, Plan("strong")).law == "finds the canonical grammar"


def test_a_strong_learner_without_long_rules_is_caught():
    assert caught(partial(strong, longest_body=4), Plan("strong")).law == "converges to the target"


@pytest.mark.deep
@pytest.mark.parametrize("mode", ["batch", "incremental"])
def test_whole_runs_pass(mode):
    assert check_conformance(strong, Plan("strong", mode=mode, **QUICK))
    report = check_conformance(Sgl() if mode == "batch" else looped(Sgl()), Plan(mode=mode))
    assert report
    assert report.samples >= 2000


ANCBN = Case((("c",), tuple("acb")), Grammar.from_text("S -> a S b | c"))


def test_a_learner_that_needs_more_text_than_ours_passes_the_laws():
    """Every substitutable language is 1,1-substitutable, so this learner identifies it."""
    slower = partial(learn, learner="kl-substitutable")
    assert "aacbb" not in slower(ANCBN.sample)
    assert check_conformance(slower, Plan(laws_only=True), only=ANCBN).verdict.outcome == "holds"
    assert check_conformance(slower, Plan(), only=ANCBN).verdict.outcome == "refuted"


@pytest.mark.deep
@pytest.mark.parametrize("mode", ["batch", "incremental"])
@pytest.mark.parametrize("name", ["kl-substitutable", "rewriting"])
def test_other_learners_of_the_class_pass_a_whole_run_of_the_laws(name, mode):
    build = partial(learn, learner=name)
    plan = Plan(laws_only=True, mode=mode, **QUICK)
    report = check_conformance(build if mode == "batch" else looped(build), plan)
    assert report, str(report)


@pytest.mark.parametrize(
    ("learner", "reason"),
    [
        (WordList, "still wrong about"),  # it fills any window, and never generalises
        (lambda d: Sgl()(d) if len(d) > 1000 else WordList(d), "still wrong about"),
        (lambda d: Sgl()(d) if len(d) > 3 else WordList([]), "more text mends that"),
        (lambda d: Sgl()(d) if len(d) > 3 else WordList([*d, "x"]), "more text mends that"),
    ],
)
def test_what_more_text_may_mend_neither_refutes_nor_passes(learner, reason):
    verdict = check_conformance(learner, Plan(laws_only=True), only=ANCBN).verdict
    assert (verdict.outcome, reason in verdict.reason) == ("unknown", True)


def test_a_doubt_does_not_hide_a_later_refutation():
    """The golden samples with no target come first, and leave the lost word in doubt."""
    failure = caught(FAULTS["tokens joined into a string"], Plan(laws_only=True))
    assert failure.law == "generates its sample"


def test_the_headline_gives_the_bound_that_most_samples_reached():
    def opaque(sample):
        grammar = Sgl()(sample)
        return Predicate(grammar.__contains__, grammar.alphabet) if sample[0] == ("b",) else grammar

    report = check_conformance(opaque, Plan(up_to=6, max_words=20, small=3, examples=0))
    assert report.verdict.bound == 6 > report.least_bound
    most = f"on {report.samples - report.dense_samples} of {report.samples} samples"
    assert str(report).startswith(f"holds up to length 6 (reference): {most}")


def test_a_failure_that_does_not_always_replay_is_called_nondeterministic():
    answers = cycle([WordList([]), Sgl()(ANCBN.sample)])
    report = check_conformance(lambda _: next(answers), Plan(), only=ANCBN)
    assert str(report).startswith("refuted (reference): the learner is nondeterministic")
    assert report.to_data()["witness"]["nondeterministic"]
    steady = check_conformance(lambda _: WordList([]), Plan(), only=ANCBN)
    assert "nondeterministic" not in str(steady)
