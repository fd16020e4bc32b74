"""Facts about a family of strings that hold for all its exponents. Z3 decides their arithmetic."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, compress, product
from typing import NamedTuple

from distlearn import Grammar, InputError, MultipleGrammar, Progress, Token
from distlearn_proofs.claims.stating.claim import Check
from distlearn_proofs.claims.stating.given import Given
from distlearn_proofs.claims.stating.powers import Tree, any_tree, parameters, powers
from distlearn_proofs.solver.arithmetic import Arithmetic, Term, conjunction, disjunction, total
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict, require_replay

_METHOD = "linear arithmetic"
_TRUSTS = "Z3's unsat, and the encoding of a grammar's trees as numbers of uses of rules"
_EFFORT = 100_000_000


class Fact(NamedTuple):
    """A statement about the words of a grammar."""

    text: str
    is_shown: Callable[[MultipleGrammar, Solver, Progress], bool]
    """False says nothing."""


def at_all_exponents(language: Given[Grammar | MultipleGrammar], *facts: Fact) -> Check:
    """The facts are true of the language. If one is not shown, the verdict is `unknown`."""

    def run(progress: Progress) -> Verdict[Evidence]:
        if isinstance(grammar := language.make(progress), Grammar):
            grammar = MultipleGrammar.from_grammar(grammar)
        with Solver() as solver:
            for fact in facts:
                if not fact.is_shown(grammar, solver, progress):
                    reason = f"it is not shown that {fact.text}"
                    return Verdict(Outcome.UNKNOWN, method=_METHOD, reason=reason)
        return Verdict(Outcome.PROVED, method=_METHOD, trusts=_TRUSTS)

    text = f"in {language.text}: {', '.join(each.text for each in facts)}"
    return Check(text, run, language.languages)


def always(family: str) -> Fact:
    """Each string of the family is a word.

    There is a case for each choice of the parameters that are 0. It has a tree in which the others
    are 1, and for each of those a tree in which it is 2, and which uses no rule less often. Adding
    those differences, any number of times each, keeps the uses those of a tree.
    """
    if any(power.base.isupper() for power in powers(family)):
        raise InputError(f"{family} has a string that is not spelt out")

    text, names = f"{_shown(family)} is always a word", parameters(family)

    def is_shown(grammar: MultipleGrammar, solver: Solver, progress: Progress) -> bool:
        words = _Words(grammar)
        trees: list[tuple[Tree, list[tuple[Token, int]]]] = []
        growing: list[tuple[Term, Term]] = []

        def uses(values: Mapping[str, int]) -> list[Term]:
            tree = words.add(family, {name: str(value) for name, value in values.items()})
            trees.append((tree, [(power.base, power.at(values)) for power in powers(family)]))
            return tree.uses

        for least in product((0, 1), repeat=len(names)):
            base = uses(values := dict(zip(names, least, strict=True)))
            for name in compress(names, least):
                growing += zip(base, uses(values | {name: 2}), strict=True)
        words.require(conjunction(f"(<= {fewer} {more})" for fewer, more in growing))
        wanted = [n for tree, _ in trees for n in tree.uses]
        words.load(solver, text)
        if not wanted or (found := solver.values([], wanted, progress)) is None:
            return False
        model = dict(zip(wanted, map(int, found), strict=True))
        grows = all(model[fewer] <= model[more] for fewer, more in growing)
        require_replay(grows and all(it.spells(runs, model) for it, runs in trees), _METHOD, text)
        return True

    return Fact(text, is_shown)


def _impossible(text: str, problem: Callable[[MultipleGrammar], "_Words"]) -> Fact:
    """A fact that is true if the problem has no solution."""

    def is_shown(grammar: MultipleGrammar, solver: Solver, progress: Progress) -> bool:
        problem(grammar).load(solver, text)
        return solver.refutes(_EFFORT, progress)

    return Fact(text, is_shown)


def never(*families: str) -> Fact:
    """For no values of their parameters and capitals are these all words."""
    text = f"{_shown(*families)} {'are never both words' if families[1:] else 'is never a word'}"
    return _impossible(text, lambda grammar: _Words(grammar).having(families))


def only(*families: str, **forms: str) -> Fact:
    """If these are all words, the capitals have those forms, for some values of new parameters.

    A form may list alternatives, with | between them. None may have a letter twice, so a string
    has that form if it has the same counts, and no two of its letters are out of order.
    """
    options = {name: list(map(powers, form.split("|"))) for name, form in forms.items()}
    orders = [(name, [p.base for p in form]) for name, own in options.items() for form in own]
    if any(len(set(order)) < len(order) or any(map(str.isupper, order)) for _, order in orders):
        raise InputError("a form has each letter once, and no capital")
    if not forms or forms.keys() - {power.base for each in families for power in powers(each)}:
        raise InputError("each form must be that of a capital in the families")
    new = set(parameters(*"|".join(forms.values()).split("|"))) - set(parameters(*families))

    def problem(grammar: MultipleGrammar) -> _Words:
        words = _Words(grammar, halved=forms).having(families)
        values = {**words.values, **{name: f"new-{name}" for name in new}}

        def counted(name: str) -> Iterator[Term]:
            for form in options[name]:
                wanted = dict.fromkeys(grammar.alphabet, "0")
                wanted |= {power.base: power.length(values) for power in form}
                yield conjunction(f"(= {words.count(name, t)} {n})" for t, n in wanted.items())

        fitting = [disjunction(counted(name)) for name in forms]
        misfit = f"(not {conjunction([*(f'(>= new-{name} 0)' for name in sorted(new)), *fitting])})"
        if new:
            misfit = f"(forall ({' '.join(f'(new-{name} Int)' for name in sorted(new))}) {misfit})"
        swaps = (
            f"(and (> {left.get(later, 0)} 0) (> {right.get(earlier, 0)} 0))"
            for name, order in orders
            for left, right in [words.halves[name]]
            for earlier, later in combinations(order, 2)
        )
        words.require(disjunction([misfit, *swaps]))
        return words

    shown = " and ".join(f"{name} = {_shown(form)}" for name, form in forms.items())
    text = f"{_shown(*families)} {'are words' if families[1:] else 'is a word'} only if {shown}"
    return _impossible(text, problem)


def _shown(*families: str) -> str:
    return " and ".join(" ".join(each.replace("ε", "").split()) or "ε" for each in families)


class _Words(Arithmetic):
    """That some strings are words. Two places of one capital need only have the same counts.

    That allows more solutions than there are, and so serves only to show that there is none.
    """

    def __init__(self, grammar: MultipleGrammar, halved: Iterable[str] = ()) -> None:
        super().__init__()
        self._grammar, self._halved = grammar, set(halved)
        self._counts: defaultdict[tuple[str, Token], Term] = defaultdict(self.variable)
        self.values: dict[str, Term] = {}
        self.halves: dict[str, list[dict[Token, Term]]] = {}
        """For each halved capital, the counts on either side of any one cut of it."""

    def load(self, solver: Solver, meaning: str) -> None:
        solver.load_commands(["".join(self.commands)], meaning, logic="LIA")

    def count(self, capital: str, token: Token) -> Term:
        return self._counts[capital, token] if token in self._grammar.alphabet else "0"

    def having(self, families: Sequence[str]) -> "_Words":
        self.values = {name: self.variable() for name in parameters(*families)}
        for family in families:
            self.add(family, self.values)
        return self

    def add(self, family: str, values: Mapping[str, Term]) -> Tree:
        """Require a tree for the family's string."""
        widths = [(power, 1 + (power.base in self._halved)) for power in powers(family)]
        kinds = [p.base if p.base.islower() else None for p, n in widths for _ in range(n)]
        tree = any_tree(self._grammar, kinds, self)
        cells = iter(tree.cells)
        for power, width in widths:
            own = [next(cells) for _ in range(width)]
            if power.exponent:
                length = total(count for cell in own for count in cell.values())
                self.require(f"(= {length} {power.length(values)})")
            if power.base.isupper():
                self.halves[power.base] = own
                for token in self._grammar.alphabet:
                    found = total(cell[token] for cell in own)
                    self.require(f"(= {self.count(power.base, token)} {found})")
        return tree
