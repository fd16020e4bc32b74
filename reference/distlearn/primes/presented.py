"""The congruence classes of a language that a cancellative reduction system presents.

Each letter must have one symbol as its image. A non-zero class is then a normal form.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import accumulate, chain

from distlearn.certificates.cancellation import quotients
from distlearn.certificates.reduction import Reduction
from distlearn.certificates.reduction_system import Form, ReductionSystem, steps
from distlearn.context_free.characteristic import least_yields
from distlearn.context_free.factors import factor_grammar
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.settings import Settings
from distlearn.words.word import Word, shortlex
from distlearn.work import Budget

_TRIAL_STEPS = 20_000


class PresentedCongruence:
    """The classes can be infinitely many, so `names` has only those of the symbols and the axiom.

    A `proof` of substitutability is given once each symbol is known to be prime, and makes this
    exact. Without one, a class is taken to be a product when a short search finds no word outside
    it, and what is built on that must be checked.
    """

    def __init__(
        self,
        system: ReductionSystem,
        has_empty_word: bool,
        settings: Settings,
        proof: Reduction | None = None,
    ) -> None:
        self.proof, self.exact = proof, proof is not None
        self._system, self._settings = system, settings
        self._grammar = trim(system.grammar())
        yields = least_yields(self._grammar, settings.max_length)
        forms = ((self._form(word), word) for word in yields.values())
        self._least = {form[0]: word for form, word in forms if len(form) == 1}
        self._expansions: defaultdict[str, list[tuple[Word, Form]]] = defaultdict(list)
        for token, (symbol,) in system.morphism.items():
            self._expansions[symbol].append(((token,), ()))
        for body, head in system.rules.items():
            if self._least.keys() >= {*body}:
                self._expansions[head].append(((), body))
        language = [yields[start] for start in self._grammar.starts]
        self.alphabet = self._grammar.alphabet
        self.names = tuple(sorted({*self._least.values(), *language}, key=shortlex))
        self.examples = (*[()] * has_empty_word, *language)
        self._outside: dict[tuple[Word, ...], Word | None] = {}

    def classes_of(
        self, words: Sequence[Word], among: Collection[Word] | None = None
    ) -> list[Word | None]:
        """Every string that has a context has a class."""
        names = [self._name(self._system.image(word) or ()) for word in words]
        if among is None:
            asked = list({name: None for name in names if name})
            answers = self._substrings.accepts(asked, max_length=self._settings.max_length)
            among = {name for name, has_context in zip(asked, answers, strict=True) if has_context}
        return [name if name and name in among else None for name in names]

    def outside(self, whole: Word, factors: Sequence[Word]) -> Word | None:
        """Where each symbol is prime, a class is the product of the pieces of its normal form."""
        form, pieces = self._form(whole), list(map(self._form, factors))
        if (joined := tuple(chain(*pieces))) == form:
            return None
        if self._system.normal_form(joined) != form:
            return whole
        if (key := (whole, *factors)) not in self._outside:
            cuts = list(accumulate(pieces, lambda x, y: self._system.normal_form(x + y)))[:-1]
            self._outside[key] = None
            if self.exact:
                cause = "the language's congruence classes are too large to multiply"
                budget = Budget(self._settings.max_size, cause, progress=self._settings.progress)
                self._outside[key] = self._avoiding(form, cuts, budget)
            else:
                with Budget(_TRIAL_STEPS, progress=self._settings.progress) as budget:
                    self._outside[key] = self._avoiding(form, cuts, budget)
        return self._outside[key]

    def _avoiding(self, form: Form, cuts: Sequence[Form], budget: Budget) -> Word | None:
        """The least word of the form whose proper prefixes do not reduce to each cut in turn.

        Classes cancel, so that is the least word outside the product. Leftmost derivations are
        tried in the order of the least word that each can reach. The symbols still to be expanded
        fix the class of the prefix, so of two derivations that have the same, the first will do.
        """
        waiting: list[tuple[tuple[int, Word], Word, Form, int]] = [((0, ()), (), form, 0)]
        seen: set[tuple[Form, int]] = set()
        while waiting:
            _, prefix, rest, passed = heappop(waiting)
            if not rest:
                return prefix
            if (rest, passed) in seen:
                continue
            seen.add((rest, passed))
            for letter, body in self._expansions[rest[0]]:
                longer, left = prefix + letter, body + rest[1:]
                least = longer + self._name(left)
                budget.spend(len(least))
                is_cut = bool(letter and left) and self._form(longer) == cuts[passed]
                if passed + is_cut < len(cuts):
                    heappush(waiting, (shortlex(least), longer, left, passed + is_cut))
        return None

    def products(self, primes: Sequence[Word]) -> Iterator[tuple[Word, Word, Word]]:
        """These are the quotients of one symbol by another."""
        wanted = set(primes)
        for first, rest, head in quotients(self._system, steps(self._settings.progress)):
            names = self._name((head,)), self._name((first,)), self._name(rest)
            if names[2] and wanted.issuperset(names[:2]):
                yield names

    def _form(self, word: Word) -> Form:
        return self._system.image(word) or ()

    def _name(self, form: Form) -> Word:
        """The least word of an irreducible form, or ε if one of its symbols is in no word."""
        words = [self._least.get(symbol, ()) for symbol in form]
        return tuple(chain(*words)) if all(words) else ()

    @cached_property
    def _substrings(self) -> Grammar:
        return factor_grammar(self._grammar)
