"""Four grounds on which two words are congruent. Each `flaw` is None only if all the pairs are."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from textwrap import indent
from typing import TypeAlias

from distlearn import Automaton, Grammar, Symbol, Word, show
from distlearn.certificates import reduction
from distlearn.certificates.recogniser import Recogniser
from distlearn.work import Budget
from distlearn_proofs.certificates.contexts.constructions import Part
from distlearn_proofs.certificates.contexts.covering import automaton_data
from distlearn_proofs.certificates.contexts.implication import Implication
from distlearn_proofs.certificates.contexts.transduction import Form
from distlearn_proofs.certificates.nts import NtsCertificate
from distlearn_proofs.certificates.regular.language import language_flaw
from distlearn_proofs.certificates.symbols import useful_part

Pairs: TypeAlias = Sequence[tuple[Word, Word]]
_NO_GRAMMAR = "the proof is for a context-free grammar"


@dataclass(frozen=True)
class ByAutomaton:
    """Words that take each state of an automaton for the language to one state are congruent."""

    automaton: Automaton

    def flaw(self, language: object, pairs: Pairs, budget: Budget) -> str | None:
        return language_flaw(language, self.automaton, budget.progress) or self.apart(pairs, budget)

    def apart(self, pairs: Pairs, budget: Budget) -> str | None:
        """The flaw, given that the automaton has the language."""
        if not self.automaton.accepting:
            return None  # no string has a context, although ε keeps the start and others lose it

        def moves(word: Word) -> Hashable:
            budget.spend(len(word) * len(self.automaton.moves))
            return tuple(self.automaton.run(word, q) for q in range(len(self.automaton.moves)))

        return _apart(moves, pairs)

    def to_data(self) -> dict[str, object]:
        return {"by": "automaton", "proof": automaton_data(self.automaton)}

    def explain(self) -> str:
        return f"The two sides move each state of the language's automaton alike.\n{self.automaton}"


@dataclass(frozen=True)
class ByNts:
    """The rules of an NTS grammar, read backwards, keep the contexts of a form."""

    nts: NtsCertificate

    def flaw(self, language: object, pairs: Pairs, budget: Budget) -> str | None:
        if not (isinstance(language, Grammar) and self.nts.proves(language, budget.progress)):
            return "the grammar is not shown to be NTS"
        return _apart(self.reducer(language, budget), pairs)

    def reducer(self, grammar: Grammar, budget: Budget) -> Callable[[Word], Form]:
        """Gives an irreducible form of a word. Nonterminals are spelt as their images."""
        images = dict(self.nts.images)

        def image(form: Form) -> Form:
            return tuple(t for s in form for t in ((s,) if isinstance(s, str) else images[s]))

        rules = [(image(body), images[head]) for head, body in useful_part(grammar).rules]
        heads = {body: head for body, head in rules if body != head}
        lengths = sorted(set(map(len, heads)))

        def reduced(word: Word) -> Form:
            done: list[Symbol] = []
            waiting: list[Symbol] = list(word[::-1])
            while waiting:
                budget.spend(1 + sum(lengths))
                done.append(waiting.pop())
                if body := next((b for n in lengths if (b := tuple(done[-n:])) in heads), None):
                    del done[-len(body) :]
                    waiting += heads[body]
            return tuple(done)

        return reduced

    def to_data(self) -> dict[str, object]:
        return {"by": "nts", "proof": self.nts.to_data()}

    def explain(self) -> str:
        return f"The grammar is NTS, and the two sides reduce to one form.\n{self.nts}"


@dataclass(frozen=True)
class ByReduction:
    """Non-empty words are congruent if they have one normal form, or if neither is live.

    So u is congruent to ε if au and ua are congruent to each letter a, and □ treats both alike.
    """

    proof: reduction.Reduction

    def flaw(self, language: object, pairs: Pairs, budget: Budget) -> str | None:
        if not isinstance(language, Grammar):
            return _NO_GRAMMAR
        flaw = reduction.flaw(language, self.proof, progress=budget.progress)
        return flaw or self.apart(language, pairs, budget)

    def apart(self, grammar: Grammar, pairs: Pairs, budget: Budget) -> str | None:
        """The flaw, given that the system has the grammar's language."""
        system, recogniser = self.proof.system, Recogniser(grammar, budget.progress)

        def form(word: Word) -> Hashable:
            budget.spend(sum(len(system.morphism.get(token, ())) for token in word))
            found = system.image(word)
            return found if found is not None and system.is_live(found, budget) else None

        solid = [(u, v) for u, v in pairs if u and v]
        for word in (u + v for u, v in pairs if not (u and v)):
            if recogniser.generates(word) != recogniser.generates(()):
                return f"□ tells {show(word)} from ε"
            solid += [(w, (a,)) for a in grammar.alphabet for w in ((a, *word), (*word, a))]
        return _apart(form, solid)

    def to_data(self) -> dict[str, object]:
        return {"by": "reduction", "proof": self.proof.to_data()}

    def explain(self) -> str:
        return f"The two sides have one normal form in this system.\n{self.proof.explain()}"


@dataclass(frozen=True)
class ByInclusions:
    """For each pair in turn, that the contexts of u accept v, and that those of v accept u."""

    proofs: tuple[Implication, ...] = ()

    def flaw(self, language: object, pairs: Pairs, budget: Budget) -> str | None:
        if not isinstance(language, Grammar):
            return _NO_GRAMMAR
        swaps = both_ways(pairs)
        if [proof.words for proof in self.proofs] != [(u,) for u, _ in swaps]:
            return "the inclusions are about other words"
        for proof, (_, v) in zip(self.proofs, swaps, strict=True):
            if flaw := proof.flaw(language, Part.word(v), budget):
                return flaw
        return None

    def to_data(self) -> dict[str, object]:
        return {"by": "inclusions", "proofs": [each.to_data() for each in self.proofs]}

    def explain(self) -> str:
        proofs = (indent(each.explain(), "  ") for each in self.proofs)
        return "\n".join(("Either side, put in the other's contexts, gives only words.", *proofs))


Grounds: TypeAlias = ByAutomaton | ByNts | ByReduction | ByInclusions


def both_ways(pairs: Pairs) -> Pairs:
    """Each pair, and then its reverse."""
    return [swap for u, v in pairs for swap in ((u, v), (v, u))]


def _apart(value: Callable[[Word], Hashable], pairs: Pairs) -> str | None:
    for u, v in pairs:
        if value(u) != value(v):
            return f"{show(u)} is not shown to be congruent to {show(v)}"
    return None
