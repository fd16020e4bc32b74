"""The record that describes a check to the command line, `gate`, `classify` and `search`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, StrEnum, auto

from distlearn_proofs.verdicts.verdict import Evidence, Verdict


class Takes(Enum):
    """What an operand of a check can be."""

    LANGUAGE = auto()
    """A language of words, however it is described."""
    ANY_LANGUAGE = auto()
    """A language of words, trees, graphs or any other kind of example."""
    GRAMMAR = auto()
    """A context-free grammar. The check is about its rules, and not just its language."""
    MODEL = auto()
    """A probabilistic grammar or automaton."""
    WORD = auto()
    LABELLED_WORDS = auto()
    LEMMA = auto()


@dataclass(frozen=True)
class Operand:
    """Something that a check is about."""

    name: str
    takes: Takes
    help: str | None = None
    """Needed only where `takes` does not say enough."""
    is_optional: bool = False


LANGUAGE = Operand("language", Takes.LANGUAGE)
ANY_LANGUAGE = Operand("language", Takes.ANY_LANGUAGE)
GRAMMAR = Operand("grammar", Takes.GRAMMAR)
MODEL = Operand("model", Takes.MODEL)


@dataclass(frozen=True)
class OwnOption:
    """A keyword that belongs to one check."""

    name: str
    type: type[int | str]
    default: int | str | None
    help: str
    _: KW_ONLY
    is_required: bool = False
    flag: str | None = None
    """Its spelling on the command line, if that is not `--name`, or `-k` for a single letter."""
    metavar: str | None = None
    least: int | None = None
    switches: Mapping[str, str] = field(default_factory=dict)
    """Values that the command line spells as flags of their own, each with its help."""


class Bound(StrEnum):
    """What `up_to` limits. In both cases the check looks at a window of the language."""

    WORDS = "The most tokens in a word."
    EXAMPLES = "The largest size of an example."


class Method(Enum):
    """How a check reaches its verdict. The value lists the shared keywords that it takes."""

    SEARCH = ("engine", "timeout", "progress", "queries")
    LOGIC = ("timeout", "progress", "queries")
    ARITHMETIC = ("timeout", "progress")
    READING_RULES = ()


@dataclass(frozen=True, kw_only=True)
class CheckEntry:
    """One check, as `distlearn_proofs.registry` lists it."""

    summary: str
    """The question that it answers."""
    details: str
    examples: tuple[str, ...]
    """Each is a command line, without `distlearn check NAME`."""
    operands: tuple[Operand, ...]
    bound: Bound | None = Bound.WORDS
    """None for a check that needs no bound."""
    options: tuple[OwnOption, ...] = ()
    method: Method = Method.SEARCH
    function: Callable[..., Verdict[Evidence]]
    """Takes the operands, then the bound if it has one, and then keywords."""
    is_decided_by_z3: Callable[[Sequence[object], Mapping[str, object]], bool] = lambda *_: False
    """Whether, for these operands and options, the exact method of `auto` is a query to Z3."""

    def run(
        self, *operands: object, up_to: int | None = None, **keywords: object
    ) -> Verdict[Evidence]:
        """Call any check alike. A bound or a shared keyword that it has no use for is dropped."""
        unused = set(Method.SEARCH.value).difference(self.method.value)
        kept = {name: value for name, value in keywords.items() if name not in unused}
        bound = () if self.bound is None else (up_to,)
        return self.function(*operands, *bound, **kept)
