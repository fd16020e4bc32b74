"""The options that choose and tune a learner. A field has the name that `Settings` gives it."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias, cast

from typer import Option

from distlearn import Options, Settings
from distlearn_cli.session import Session


def limit(what: str, default: int) -> object:
    """The option for a limit, which stays None unless the user gives it."""
    return Option(min=0, metavar="N", help=f"The most {what}.  [default: {default:,}]")


def _width(flag: str, side: str, default: int, also: str = "") -> object:
    text = f"The tokens that a local learner sees on the {side}{also}.  [default: {default}]"
    return Option(flag, min=0, metavar="N", help=text)


MaxLength: TypeAlias = Annotated[int | None, limit("tokens in a word", Settings.max_length)]
MaxSteps: TypeAlias = Annotated[int | None, limit("rewriting steps on a word", Settings.max_steps)]


@dataclass(frozen=True, kw_only=True)
class LearnerChoice:
    """What a characteristic sample depends on."""

    session: Session
    learner: Annotated[str, Option(metavar="NAME", help="One of `distlearn learners`.")] = (
        "substitutable"
    )
    k: Annotated[
        int | None,
        _width(
            "-k",
            "left",
            Settings.k,
            ", the generators of a nonterminal, or the length of a leader or factor",
        ),
    ] = None
    l: Annotated[int | None, _width("-l", "right", Settings.l)] = None
    padded: Annotated[
        bool | None,
        Option("--padded/--unpadded", help="Whether a word's ends count as a local context."),
    ] = None
    full: Annotated[
        bool | None, Option("--full", help="Test whole sets of factors: not strictly testable.")
    ] = None
    polynomial: Annotated[
        bool | None, Option("--polynomial", help="Use the polynomial variant of ReGLiS.")
    ] = None
    rank: Annotated[
        int | None,
        limit("nonterminals in a rule's body, or arguments of one in a tree", Settings.rank),
    ] = None
    dimension: Annotated[int | None, limit("strings in a tuple", Settings.dimension)] = None
    copies: Annotated[int | None, limit("copies of a string in a rule", Settings.copies)] = None
    boundary: Annotated[int | None, limit("edges around a plane pattern", Settings.boundary)] = None
    max_size: Annotated[
        int | None, limit("occurrences of substrings in the sample", Settings.max_size)
    ] = None
    max_rules: Annotated[int | None, limit("rules in the grammar", Settings.max_rules)] = None
    max_states: Annotated[int | None, limit("states in the automaton", Settings.max_states)] = None
    max_shapes: Annotated[
        int | None, limit("choices of arities for a very simple grammar", Settings.max_shapes)
    ] = None
    max_length: MaxLength = None

    def options(self) -> Options:
        """Only what the user gave, since a learner refuses an option that it does not take."""
        given = {
            name: value
            for name, value in vars(self).items()
            if name not in ("session", "learner") and value is not None
        }
        return cast(Options, {**given, "progress": self.session.progress})


@dataclass(frozen=True, kw_only=True)
class Learning(LearnerChoice):
    """What a hypothesis depends on."""

    literal: Annotated[bool | None, Option("--literal", help="Give the paper's own result.")] = None
    constants: Annotated[
        str | None,
        Option(metavar="TEXT", help="The constants of a PAC theorem, as 'mu=0.1 delta=0.01'."),
    ] = None
    max_steps: MaxSteps = None
    max_paths: Annotated[
        int | None, limit("irreducible paths through a rule, in ReGLiS", Settings.max_paths)
    ] = None
