"""The search for a certificate of inclusion, which is undecidable and so has a budget.

Images grow from the rules until they are closed. Each new one is first made as general as the
contexts known for its nonterminal allow. When a rule then fails, its children have met contexts
that they did not know, and the search starts again with those.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeAlias

from distlearn.context_free.characteristic import least_contexts, least_yields
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.inclusion import Derivation, Inclusion
from distlearn.context_free.isomorphism import isomorphism
from distlearn.context_free.normal_forms import trim
from distlearn.context_free.rules import Rule, Symbol
from distlearn.context_free.sentential_forms import SententialForms
from distlearn.errors import LimitError
from distlearn.graphs import grouped
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress, silent
from distlearn.words.alphabet import Packed
from distlearn.work import Budget

BASE_STEPS = 30_000
STEPS_PER_RULE = 400
MAX_STEPS = 1_000_000
_LONGEST_WORD = 500
_RETRIES = 100

_Context: TypeAlias = tuple[Packed, Packed]


def find_inclusion(
    smaller: Grammar, larger: Grammar, *, max_steps: int | None = None, progress: Progress = silent
) -> Inclusion | None:
    """A certificate that `larger` generates every word of `smaller`. None proves nothing.

    >>> even = Grammar.from_text("S -> a a S b b | c")
    >>> find_inclusion(even, Grammar.from_text("T -> a T b | c")).images
    {Nonterminal(name='S'): ((Nonterminal(name='T'),),)}
    """
    if (renaming := _embedding(smaller, larger, progress)) is not None:
        steps = (Derivation((rule.head,), ((0, index),)) for index, rule in enumerate(larger.rules))
        namesakes = {symbol: ((renaming[symbol],),) for symbol in smaller.nonterminals}
        return Inclusion(smaller, larger, namesakes, tuple(steps))
    if max_steps is None:
        rules = len(smaller.rules) + len(larger.rules)
        max_steps = min(BASE_STEPS + STEPS_PER_RULE * rules, MAX_STEPS)
    try:
        yields = least_yields(smaller, _LONGEST_WORD)
        budget = Budget(max_steps, progress=progress, step="seeking a certificate", every=1)
        forms = SententialForms(larger, smaller.alphabet, budget)
        useful = trim(smaller)
        contexts = least_contexts(useful, yields, _LONGEST_WORD)
        search = _Search(useful, forms)
        for symbol, (left, right) in contexts.items():
            search.contexts[symbol].append((forms.pack(left), forms.pack(right)))
        if (pairs := search.run()) is None:
            return None
        derivations = tuple(forms.derivations(pairs))
    except LimitError:
        return None
    images = {
        symbol: tuple(map(forms.unpack, search.images[symbol]))
        for symbol in smaller.nonterminals
        if symbol in contexts or symbol not in yields
    }
    return Inclusion(smaller, larger, images, derivations)


def _embedding(
    smaller: Grammar, larger: Grammar, progress: Progress
) -> dict[Nonterminal, Nonterminal] | None:
    """A renaming that takes rules to rules, if the grammars are nested or isomorphic."""
    if set(smaller.starts) <= set(larger.starts) and set(smaller.rules) <= set(larger.rules):
        return {symbol: symbol for symbol in smaller.nonterminals}
    try:
        return isomorphism(smaller, larger, max_retries=_RETRIES, progress=progress)
    except LimitError:
        return None


class _Search:
    def __init__(self, grammar: Grammar, forms: SententialForms) -> None:
        self.grammar, self.forms = grammar, forms
        self.contexts: defaultdict[Symbol, list[_Context]] = defaultdict(list)
        self.images: defaultdict[Symbol, dict[Packed, Packed]] = defaultdict(dict)
        """For each image, a word that both it and the symbol derive."""
        self.users = grouped((s, rule) for rule in grammar.rules for s in dict.fromkeys(rule.body))

    def run(self) -> list[tuple[Packed, Packed]] | None:
        """Close the images, and return each source with the form that it must derive."""
        while (failure := self._close()) is not None:
            if not self._learn_contexts(*failure):
                return None
        demands = [
            (list(self.images[head]), "".join(choice))
            for head, body in self.grammar.rules
            for choice in self._choices(body)
        ]
        for start in self.grammar.starts:
            demands += [(self.forms.starts, image) for image in self.images[start]]
        return list(
            dict.fromkeys(
                (next(each for each in sources if self.forms.derives(each, form)), form)
                for sources, form in demands
                if form not in sources
            )
        )

    def _close(self) -> tuple[Rule, Sequence[Packed]] | None:
        """Grow the images afresh. Stop at a choice of images that does not fit its head."""
        self.images.clear()
        for token in self.grammar.alphabet:
            letter = self.forms.pack([token])
            self.images[token][letter] = letter
        queue = list(self.grammar.rules)
        waiting = set(queue)
        for rule in queue:
            waiting.remove(rule)
            known, added = self.images[rule.head], dict[Packed, Packed]()
            for choice in self._choices(rule.body):
                form = "".join(choice)
                if not any(self.forms.derives(image, form) for image in (*known, *added)):
                    if not self._fits(rule.head, form):
                        return rule, choice
                    added[self._generalised(rule.head, form)] = "".join(self._words(rule, choice))
            for image, word in added.items():
                for covered in [old for old in known if self.forms.derives(image, old)]:
                    del known[covered]
                known[image] = word
            if added:
                queue += [user for user in self.users[rule.head] if user not in waiting]
                waiting.update(self.users[rule.head])
        return None

    def _learn_contexts(self, rule: Rule, choice: Sequence[Packed]) -> bool:
        """Give each child the contexts that reject its image here, and say if there were any."""
        words, learned = self._words(rule, choice), False
        for left, right in list(self.contexts[rule.head]):
            if not self._is_sentential(left + "".join(words) + right):
                return False  # the inclusion is false
            for index, child in enumerate(rule.body):
                before, after = left + "".join(words[:index]), "".join(words[index + 1 :]) + right
                if not self._is_sentential(before + choice[index] + after):
                    self.contexts[child].append((before, after))
                    learned = True
        return learned

    def _generalised(self, symbol: Symbol, form: Packed) -> Packed:
        while shorter := next(
            (f for f in self.forms.reductions(form) if self._fits(symbol, f)), ""
        ):
            form = shorter
        return form

    def _fits(self, symbol: Symbol, form: Packed) -> bool:
        return all(self._is_sentential(l + form + r) for l, r in self.contexts[symbol])

    def _is_sentential(self, form: Packed) -> bool:
        if len(form) > _LONGEST_WORD:
            raise LimitError("a sentential form is too long", _LONGEST_WORD, "max_length")
        return any(self.forms.derives(start, form) for start in self.forms.starts)

    def _choices(self, body: Sequence[Symbol]) -> Iterator[tuple[Packed, ...]]:
        for choice in product(*(self.images[symbol] for symbol in body)):
            self.forms.budget.spend(1)
            yield choice

    def _words(self, rule: Rule, choice: Sequence[Packed]) -> list[Packed]:
        return [self.images[child][image] for child, image in zip(rule.body, choice, strict=True)]
