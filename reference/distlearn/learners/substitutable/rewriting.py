"""The substitution graph, read out as a reduction system (Clark and Eyraud 2007, section 5)."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from distlearn.context_free.characteristic import rule_witnesses
from distlearn.errors import LimitError
from distlearn.formalisms.string_keys import plain_key
from distlearn.formalisms.string_size import check_size
from distlearn.formalisms.strings import Strings
from distlearn.graphs import Classes, components
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.substitutable.variants import check_first_words
from distlearn.options import Option
from distlearn.progress import counting
from distlearn.rewriting.rewriter import Rewriter
from distlearn.rewriting.system import MAX_STEPS, RewritingSystem
from distlearn.settings import Settings
from distlearn.strategies.substitutable import classes_by_size
from distlearn.words.alphabet import Packed, packed_shortlex
from distlearn.words.word import Word
from distlearn.work import Budget

STEP_LIMIT = Option(
    "max_steps", MAX_STEPS, "The most rewriting steps that are tried on one word.", is_private=True
)
_STEPS_PER_TOKEN = 2  # of a word that is looked through for left sides, and copied for each


def essential_edges(name_of: Mapping[Packed, Packed]) -> Iterator[tuple[Packed, Packed]]:
    """An edge from each node to the least of its component, unless a shorter edge implies it."""

    def joined(u: Packed, v: Packed) -> bool:
        return u in name_of and name_of[u] == name_of.get(v)

    for node, least in name_of.items():
        if not (
            node == least
            or (node[0] == least[0] and joined(node[1:], least[1:]))
            or (node[-1] == least[-1] and joined(node[:-1], least[:-1]))
        ):
            yield node, least


def reduce_graph(edges: Iterable[tuple[Packed, Packed]], settings: Settings) -> Rewriter:
    """Rewrite the nodes of each edge by the smaller edges, until that changes nothing."""
    rules = set(edges)
    budget = Budget(settings.max_size, "the substitution graph takes too many steps to reduce")
    while True:
        budget.spend(sum(len(left) + len(right) for left, right in rules))
        rewriter = Rewriter((), settings[STEP_LIMIT])
        ordered = sorted(rules, key=lambda rule: (len(rule[0]), rule))
        reduced = set()
        for edge in counting(ordered, "reducing the graph", settings.progress):
            right, left = sorted(map(rewriter.reduce, edge), key=packed_shortlex)
            if left != right:
                rewriter.add(left, right)
                reduced.add((left, right))
        if reduced == rules:
            return rewriter
        rules = reduced


def reduce_nodes(name_of: Mapping[Packed, Packed], settings: Settings) -> Rewriter:
    """The paper's own steps, for `literal`: rewrite a proper part of the least node that has one.

    Each step takes the rules from the graph as it then is, so this is quadratic in its size.
    """
    cause = "the substitution graph takes too many steps to reduce node by node"
    budget = Budget(settings.max_size, cause, progress=settings.progress, step="reducing the graph")
    while True:
        budget.spend(sum(map(len, name_of)))
        rewriter = Rewriter([(u, v) for u, v in name_of.items() if u != v], settings[STEP_LIMIT])
        steps = (
            (node, node[:at] + name_of[left] + node[at + len(left) :])
            for node in sorted(name_of, key=packed_shortlex)
            for at, left in rewriter.redexes(node)
            if left != node
        )
        if (step := next(steps, None)) is None:
            return rewriter
        old, new = step
        edges = ([new if node == old else node for node in edge] for edge in name_of.items())
        name_of = Classes.of(components(edges), packed_shortlex).name_of


def build(sample: Collection[Word], settings: Settings) -> RewritingSystem:
    """The reduced graph's rules, and the least word that the least sample word rewrites to.

    Before convergence, reduction can cut a sample word off from the axiom. A rule is added from
    where it is stuck, which is sound because all the words of the sample share a context.

    >>> print(build([tuple("c"), tuple("acb"), tuple("aacbb")], Settings()))
    %axiom 'c'
    'a' 'c' 'b' |- 'c'
    """
    check_size(sample, settings)
    strings, words = Strings.of(sample)
    if not words:
        return RewritingSystem(None, (), strings.has_empty_word, max_steps=settings[STEP_LIMIT])
    check_first_words(strings, words, plain_key(), settings)
    of_first = classes_by_size(strings, words, plain_key(), settings.progress, settings.max_size)
    classes = of_first(len(words))
    if settings.literal:
        rewriter = reduce_nodes(classes.name_of, settings)
    else:
        rewriter = reduce_graph(essential_edges(classes.name_of), settings)
    axiom = _connect(rewriter, words, settings)
    unpack = strings.alphabet.unpack
    rules = [
        (unpack(left), unpack(right)) for left, each in rewriter.rights.items() for right in each
    ]
    if len(rules) > settings.max_rules:
        raise LimitError("the system has too many rules", settings.max_rules, "max_rules")
    return RewritingSystem(
        unpack(axiom), rules, strings.has_empty_word, max_steps=settings[STEP_LIMIT]
    )


def _connect(rewriter: Rewriter, words: Sequence[Packed], settings: Settings) -> Packed:
    """Find the axiom, and add a rule for each word from which no order of steps reaches it."""
    # After reduction, a letter that is a whole left side occurs in no other rule. Rewriting such
    # letters first loses nothing, and saves trying most orders of steps.
    urgent = {left for left in rewriter.rights if len(left) == 1}
    budget = Budget(settings.max_size, "the sample takes too many steps to rewrite")

    def descendants(word: Packed) -> Iterator[Packed]:
        for each in rewriter.descendants(word, urgent):
            budget.spend(_STEPS_PER_TOKEN * len(each))
            yield each

    axiom = rewriter.reduce(words[0])
    if axiom != words[0] and not rewriter.is_known_confluent():
        axiom = min(descendants(words[0]), key=packed_shortlex)
    for word in counting(words[1:], "rewriting the sample", settings.progress):
        stuck = rewriter.reduce(word)
        if stuck != axiom and axiom not in descendants(word):
            left = stuck if packed_shortlex(stuck) > packed_shortlex(axiom) else word
            rewriter.add(left, axiom)
            urgent.difference_update(left)
    return axiom


REWRITING = Learner(
    name="rewriting",
    summary="Substrings that share one context rewrite to the least of them",
    source="Clark and Eyraud 2007",
    spec="distlearn.spec.rewriting",
    language_class=Family.SUBSTITUTABLE,
    parameters=(STEP_LIMIT,),
    build=build,
    characteristic_sample=lambda grammar, settings: rule_witnesses(grammar, settings.max_length),
    determined=False,
    consistent=False,
    page="variants",
    cost="O(nm²) cuts; parsing can be exponential",
    checks=("substitutable",),
)
