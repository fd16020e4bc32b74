"""From text to a conjecture: names are resolved, and sorts and arities are checked."""

import re
from collections.abc import Hashable, Mapping, Sequence
from functools import reduce
from typing import cast

from lark import ParseTree

from distlearn import Automaton, DistlearnError, InputError, Language, Word, automaton_of
from distlearn.automata.conversion import prefix_tree
from distlearn.words.tokens import splitter
from distlearn.words.word import EPSILON
from distlearn_proofs.conjectures.conjecture import CONSTANT, UNWRITTEN, VARIABLE, Conjecture, Node
from distlearn_proofs.conjectures.learning import ChosenLearner
from distlearn_proofs.conjectures.syntax import ConjectureError, error_at, parse, suggestion
from distlearn_proofs.conjectures.truth import CONNECTIVES
from distlearn_proofs.conjectures.vocabulary import (
    FUNCTIONS,
    SHORT_NAMES,
    Given,
    OwnPredicate,
    Setting,
    Sort,
    as_function,
)
from distlearn_proofs.conjectures.windows import is_finite
from distlearn_proofs.running.window import validate_window, word_lengths

MAX_VARIABLES = 6

_COMPARISONS = {  # the predicate, the left side's sort, the direction, and whether it is denied
    "equal": ("equal", Sort.LANGUAGE, 1, False),
    "unequal": ("equal", Sort.LANGUAGE, 1, True),
    "included": ("included", Sort.LANGUAGE, 1, False),
    "includes": ("included", Sort.LANGUAGE, -1, False),
    "member": ("included", Sort.WORD, 1, False),
    "nonmember": ("included", Sort.WORD, 1, True),
}
_TYPES = {int: "a whole number", bool: "true or false", str: "a string"}


def read_conjecture(
    text: str,
    alphabet: Sequence[str],
    window: int,
    languages: Mapping[str, Language],
    predicates: Mapping[str, OwnPredicate],
    learner: Mapping[str, object] | None = None,
) -> Conjecture:
    """The only errors are `InputError`s, and one about the text is a `ConjectureError`."""
    for language in languages.values():
        validate_window(language, window)
    for name in predicates.keys() & {*FUNCTIONS, *SHORT_NAMES, *CONNECTIVES}:
        raise InputError(f"{name} is built in; give your predicate another name")
    tokens = {*alphabet, *(token for each in languages.values() for token in each.alphabet)}
    reader, tree = (
        _Reader(text, Setting(window, splitter(tokens), learner or {}), languages, predicates),
        parse(text),
    )
    for subtree in tree.iter_subtrees():
        reader.visit(subtree)
    reader.operand(tree, Sort.STATEMENT)
    called = {node.name for node in reader.nodes}.intersection(predicates)
    conjecture = Conjecture(text, tuple(reader.nodes), {n: predicates[n] for n in sorted(called)})
    if learner and not any(
        isinstance(each, ChosenLearner) for n in reader.nodes for each in n.prepared
    ):
        raise InputError("a learner is given, but nothing in the conjecture learns")
    if sum(conjecture.counts) > MAX_VARIABLES:
        raise InputError(f"a conjecture has at most {MAX_VARIABLES} variables")
    return conjecture


class _Reader:
    """Each subtree comes after its children. A leaf is read by its parent, which knows its role."""

    def __init__(
        self,
        text: str,
        setting: Setting,
        languages: Mapping[str, Language],
        predicates: Mapping[str, OwnPredicate],
    ) -> None:
        self._text, self._setting = text, setting
        self._languages, self._predicates = languages, predicates
        self.nodes: list[Node] = []
        self._shared: dict[Hashable, int] = {}
        self._of_tree: dict[int, int] = {}

    def visit(self, tree: ParseTree) -> None:
        kind, children = str(tree.data), cast(list[ParseTree], tree.children)
        if kind in CONNECTIVES:
            parts = [self.operand(child, Sort.STATEMENT) for child in children]
            self._of_tree[id(tree)] = self._add(tree, kind, Sort.STATEMENT, parts)
        elif kind in _COMPARISONS:
            name, left, step, is_denied = _COMPARISONS[kind]
            sides = [self.operand(children[0], left), self.operand(children[1], Sort.LANGUAGE)]
            self._of_tree[id(tree)] = self._compare(tree, name, sides[::step], is_denied)
        elif kind == "words":
            self._of_tree[id(tree)] = self._set(tree, children)
        elif kind == "call":
            self._of_tree[id(tree)] = self._call(tree, str(children[0]), children[1:])

    def operand(self, tree: ParseTree, sort: Sort) -> int:
        if tree.data == "number":
            raise self._error(tree, f"expected {sort}, not a number")
        index = self._of_tree[id(tree)] if id(tree) in self._of_tree else self._leaf(tree)
        found = self.nodes[index].sort
        if found is not sort and (found, sort) != (Sort.WORD, Sort.LANGUAGE):
            raise self._error(tree, f"expected {sort}, not {found}")
        return index

    def _leaf(self, tree: ParseTree) -> int:
        name = str(tree.children[0])
        if tree.data == "string" or name == EPSILON:
            return self._words(tree, Sort.WORD, [self._word(tree)])
        if name in self._languages:
            key = (CONSTANT, name)
            language = None if key in self._shared else _constant(self._languages[name])
            return self._add(tree, CONSTANT, Sort.LANGUAGE, (), (language,), key)
        if re.fullmatch("[A-Za-z][0-9]*", name):
            sort = Sort.LANGUAGE if name[0].isupper() else Sort.WORD
            return self._add(tree, VARIABLE, sort, (), (name,), name)
        if name in FUNCTIONS or name in self._predicates:
            raise self._error(tree, f"{name} needs its arguments, as in {name}(L)")
        cause = f"{name!r:.40} is neither a named language nor a variable, such as L, M2 or w"
        hint = f"; {suggestion(name, self._languages)}" if self._languages else ""
        raise self._error(tree, cause + hint)

    def _word(self, tree: ParseTree) -> Word:
        try:
            return self._setting.split(_unquoted(str(tree.children[0])))
        except InputError as error:
            raise self._error(tree, error.cause) from None

    def _words(self, tree: ParseTree, sort: Sort, words: Sequence[Word]) -> int:
        key = (sort, frozenset(words))
        return self._add(tree, CONSTANT, sort, (), (prefix_tree(words).minimal(),), key)

    def _set(self, tree: ParseTree, children: Sequence[ParseTree]) -> int:
        written = [self._word(child) for child in children if child.data == "string"]
        others = [self.operand(child, Sort.WORD) for child in children if child.data != "string"]
        return self._chain(tree, "union", [self._words(tree, Sort.LANGUAGE, written), *others])

    def _compare(self, tree: ParseTree, name: str, sides: Sequence[int], is_denied: bool) -> int:
        if not is_denied:
            return self._add(tree, name, Sort.STATEMENT, sides)
        return self._add(
            tree,
            "not",
            Sort.STATEMENT,
            [self._add(None, name, Sort.STATEMENT, sides, key=(UNWRITTEN, name, *sides))],
        )

    def _call(self, tree: ParseTree, name: str, children: Sequence[ParseTree]) -> int:
        name = SHORT_NAMES.get(name, name)
        if name not in FUNCTIONS and name not in self._predicates:
            hint = suggestion(name, [*FUNCTIONS, *self._predicates])
            raise self._error(tree, f"no function is named {name!r:.40}; {hint}")
        function = FUNCTIONS.get(name) or as_function(name, self._predicates[name])
        unnamed = [child for child in children if child.data != "option"]
        count = max(function.arity, len(unnamed)) if function.chains else function.arity
        options = function.options
        if not count <= len(unnamed) <= count + len(options or ()):
            wanted = f"{count} language{'s' * (count != 1)}{' or more' * function.chains}"
            also = f" and the options {', '.join(options)}" if options else ""
            raise self._error(tree, f"{name} takes {wanted}{also}, but has {len(unnamed)}")
        arguments = [self.operand(child, Sort.LANGUAGE) for child in unnamed[:count]]
        pairs = list(zip(options or (), unnamed[count:], strict=False))
        named = [child for child in children if child.data == "option"]
        pairs += [(_unquoted(str(o.children[0])), cast(ParseTree, o.children[1])) for o in named]
        places = [*unnamed[count:], *named]
        if function.takes_others:
            options = {option: object for option, _ in pairs} | {**(options or {})}
        given = self._options(name, options, pairs, places)
        try:
            prepared = function.prepare(given, self._setting)
        except DistlearnError as error:
            raise self._error(places[0] if places else tree, str(error)) from None
        if function.chains:
            return self._chain(tree, name, arguments)
        sort = self._sort(function.gives, arguments)
        return self._add(tree, name, sort, arguments, prepared, (name, *arguments, repr(given)))

    def _options(
        self,
        function: str,
        known: Mapping[str, type] | None,
        pairs: Sequence[tuple[str, ParseTree]],
        places: Sequence[ParseTree],
    ) -> Given:
        given: dict[str, int | bool | str] = {}
        for (name, tree), place in zip(pairs, places, strict=True):
            if known is not None and name not in known:
                cause = f"{function} has no option {name!r:.40}; {suggestion(name, known)}"
                raise self._error(place, cause)
            if name in given:
                raise self._error(place, f"{name!r:.40} is given twice")
            wanted, value = object if known is None else known[name], _option_value(tree)
            if value is None or wanted not in (object, type(value)):
                expected = _TYPES.get(wanted, "a number, a string, true or false")
                raise self._error(tree, f"the option {name:.40} of {function} is {expected}")
            given[name] = value
        return dict(sorted(given.items()))

    def _chain(self, tree: ParseTree, name: str, arguments: Sequence[int]) -> int:
        def joined(*pair: int) -> int:
            return self._add(tree, name, self._sort(FUNCTIONS[name].gives, pair), pair)

        return reduce(joined, arguments)

    def _sort(self, gives: Sort, arguments: Sequence[int]) -> Sort:
        are_words = all(self.nodes[each].sort is Sort.WORD for each in arguments)
        return Sort.LANGUAGE if gives is Sort.WORD and not are_words else gives

    def _add(
        self,
        tree: ParseTree | None,
        name: str,
        sort: Sort,
        arguments: Sequence[int],
        prepared: tuple[object, ...] = (),
        key: Hashable = None,
    ) -> int:
        """The node's index, which equal parts share. A part that was not written has no tree."""
        index = self._shared.setdefault(key or (name, *arguments), len(self.nodes))
        if index == len(self.nodes):
            span = UNWRITTEN if tree is None else (tree.meta.start_pos, tree.meta.end_pos)
            self.nodes.append(Node(name, sort, tuple(arguments), prepared, span))
        return index

    def _error(self, tree: ParseTree, cause: str) -> ConjectureError:
        return error_at(self._text, tree.meta.start_pos, cause)


def _unquoted(token: str) -> str:
    return token[1:-1] if token[0] in "'\"" else token


def _option_value(tree: ParseTree) -> int | bool | str | None:
    if tree.data not in ("number", "string", "name"):
        return None
    token = str(tree.children[0])
    if tree.data == "name":
        return {"true": True, "false": False}.get(token.lower())
    return int(token) if tree.data == "number" else _unquoted(token)


def _constant(language: Language) -> Language:
    """An automaton if the language is finite, and never otherwise, so both engines see it alike."""
    if isinstance(language, Automaton):
        return minimal if is_finite(minimal := language.minimal()) else minimal.to_grammar()
    is_whole = word_lengths(language).most < float("inf")
    return (automaton_of(language) if is_whole else None) or language
