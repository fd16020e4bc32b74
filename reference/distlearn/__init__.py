"""Distributional learning of formal languages."""

from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import automaton_of
from distlearn.automata.semigroup import SyntacticSemigroup
from distlearn.cbfg.grammar import ContextualFeatureGrammar
from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.conjunctive.rules import ConjunctiveRule
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.isomorphism import is_isomorphism, isomorphism
from distlearn.context_free.normal_forms import chomsky_normal_form, trim
from distlearn.context_free.rules import Nonterminal, Rule, Symbol
from distlearn.context_free.tree import Tree
from distlearn.distributions.observation_table import Concept, ObservationTable
from distlearn.distributions.substitution_graph import SubstitutionGraph
from distlearn.errors import DistlearnError, InputError, LimitError
from distlearn.languages.classes import Family, LanguageClass
from distlearn.languages.language import Language
from distlearn.languages.letter_counts import LetterCounts
from distlearn.languages.predicate import Predicate
from distlearn.languages.word_list import WordList
from distlearn.learners.learner import Hypothesis, Learner, Needs
from distlearn.learners.learning import characteristic_sample, hypotheses, learn
from distlearn.learners.registry import LEARNERS
from distlearn.primes import (
    CanonicalGrammar,
    CongruenceClass,
    canonical_grammar,
    congruence_classes,
    congruence_of,
    is_correct,
    is_pleonastic,
    is_prime,
    is_valid,
    observed_congruence,
    prime_decomposition,
    prime_decompositions,
)
from distlearn.progress import Progress
from distlearn.rewriting.system import RewritingSystem
from distlearn.settings import Options, Settings
from distlearn.teachers.answer_file import AnswerFile
from distlearn.teachers.oracle import Oracle, TeacherError
from distlearn.teachers.report import QueryReport, Tested
from distlearn.words.tokens import Tokens
from distlearn.words.word import Context, Token, Word, WordLike, shortlex, show

__all__ = [
    "LEARNERS",
    "AnswerFile",
    "Automaton",
    "CanonicalGrammar",
    "Concept",
    "CongruenceClass",
    "ConjunctiveGrammar",
    "ConjunctiveRule",
    "Context",
    "ContextualFeatureGrammar",
    "DistlearnError",
    "Family",
    "Grammar",
    "Hypothesis",
    "InputError",
    "Language",
    "LanguageClass",
    "Learner",
    "LetterCounts",
    "LimitError",
    "Needs",
    "Nonterminal",
    "ObservationTable",
    "Options",
    "Oracle",
    "Predicate",
    "Progress",
    "QueryReport",
    "RewritingSystem",
    "Rule",
    "Settings",
    "SubstitutionGraph",
    "Symbol",
    "SyntacticSemigroup",
    "TeacherError",
    "Tested",
    "Token",
    "Tokens",
    "Tree",
    "Word",
    "WordLike",
    "WordList",
    "automaton_of",
    "canonical_grammar",
    "characteristic_sample",
    "chomsky_normal_form",
    "congruence_classes",
    "congruence_of",
    "hypotheses",
    "is_correct",
    "is_isomorphism",
    "is_pleonastic",
    "is_prime",
    "is_valid",
    "isomorphism",
    "learn",
    "observed_congruence",
    "prime_decomposition",
    "prime_decompositions",
    "shortlex",
    "show",
    "trim",
]
