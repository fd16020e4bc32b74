"""How a learner declares an option. Keywords, flags, help and validation all come from this."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from math import inf
from types import UnionType
from typing import Generic, Self, TypeAlias, TypeGuard, TypeVar

from distlearn.errors import InputError

Value = TypeVar("Value", covariant=True)

CLASS_DEFAULTS: Mapping[str, int] = {
    "k": 1,
    "l": 1,
    "padded": True,
    "full": False,
    "dimension": 2,
    "rank": 2,
    "copies": 2,
    "boundary": 8,
}
"""Which class of a `Family` is meant when a parameter has no value."""

_NOUNS: Mapping[object, str] = {
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "text",
}


@dataclass(frozen=True, eq=False)
class Option(str, Generic[Value]):
    """One option of a learner, whose value is `settings[option]`. As a string, it is its name.

    >>> WIDTH = Option("width", 2, "How many tokens are compared.", least=1)
    >>> WIDTH == "width", WIDTH.flag, WIDTH.checked(3)
    (True, '--width', 3)
    >>> WIDTH.checked(0)
    Traceback (most recent call last):
    distlearn.errors.InputError: width must be a whole number, 1 or more, not 0
    """

    name: str
    default: Value
    help: str
    """One sentence, in this learner's own terms."""
    _: KW_ONLY
    takes: type | UnionType | None = None
    """The type of its values, if that is not the type of the default."""
    least: float = 0
    most: float = inf
    choices: tuple[str, ...] = ()
    opposite: str | None = None
    """For a switch that is on by default, the name of the flag that turns it off."""
    is_private: bool = False
    """Whether each implementation sets it for itself, so that `conform` and `vectors` omit it."""

    def __new__(cls, name: str, *arguments: object, **keywords: object) -> Self:
        return super().__new__(cls, name)

    def __post_init__(self) -> None:
        if not (self.name.isidentifier() and self.name.isascii()) or self.name.startswith("_"):
            raise InputError(f"an option has a name such as max_depth, not {self.name!r:.40}")
        if self.default is None and self.takes is None:
            raise InputError(f"the option {self.name} has no default, so give its type as takes=")
        self.checked(self.default)

    @property
    def value_type(self) -> type | UnionType:
        """The type of its values, apart from a default of None."""
        return self.takes or type(self.default)

    @property
    def flag_type(self) -> type | None:
        """The type that the command line reads. None if only Python can give a value."""
        plain = (each for each in (int, float, bool, str) if issubclass(each, self.value_type))
        return None if self.value_type is object else next(plain, None)

    @property
    def flag(self) -> str:
        """Its spelling on the command line."""
        return flag(self.name)

    @property
    def opposite_flag(self) -> str | None:
        """The flag that turns it off, if it is a switch that is on by default."""
        return flag(self.opposite or f"no_{self.name}") if self.default is True else None

    @property
    def flags(self) -> list[str]:
        """All its spellings on the command line."""
        return [each for each in (self.flag, self.opposite_flag) if each]

    @property
    def shown_default(self) -> str:
        """The default, as help shows it."""
        if isinstance(self.default, bool):
            return "on" if self.default else "off"
        if isinstance(self.default, int):
            return f"{self.default:,}"
        return "none" if self.default is None else str(self.default)

    def arguments(self, value: object) -> list[str]:
        """The words of a command line that give it this value."""
        if self.flag_type is not bool:
            return [] if value is None else [self.flag, str(value)]
        return [each for each in [self.flag if value else self.opposite_flag] if each]

    def checked(self, value: object) -> Value:
        """The value, or an `InputError` that says what is allowed."""
        if not self._allows(value):
            raise InputError(f"{self.name} must be {self.allowed}, not {value!r:.60}")
        return value

    def _allows(self, value: object) -> TypeGuard[Value]:
        if value is None:
            return self.default is None
        if self.value_type is bool:
            return value in (True, False)
        if self.value_type in (int, float):
            is_number = isinstance(value, int | self.value_type)
            return is_number and isinstance(value, int | float) and self.least <= value <= self.most
        return isinstance(value, self.value_type) and (not self.choices or value in self.choices)

    @property
    def allowed(self) -> str:
        """Its valid values, in words."""
        if self.choices:
            return f"one of {', '.join(self.choices)}"
        if self.flag_type is None:
            return f"of the type {getattr(self.value_type, '__name__', self.value_type)}"
        noun = _NOUNS[self.flag_type]
        if self.flag_type not in (int, float):
            return noun
        if self.most < inf:
            return f"{noun} from {self.least} to {self.most}"
        return f"{noun}, {self.least} or more" if self.least > -inf else noun


AnyOption: TypeAlias = Option[object]


def class_option(name: str) -> Option[int]:
    """A parameter of a `Family`, for whoever has not declared it in their own terms."""
    return Option(name, CLASS_DEFAULTS[name], f"The parameter {name} of its class of languages.")


def flag(name: str) -> str:
    """The command line's spelling of a keyword.

    >>> flag("max_size"), flag("k")
    ('--max-size', '-k')
    """
    return ("-" if len(name) == 1 else "--") + name.replace("_", "-")
