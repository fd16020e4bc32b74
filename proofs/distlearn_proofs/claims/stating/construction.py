"""The primal and dual construction in first-order logic, for every language, formalism and rank.

The definitions are those of `distlearn.spec.primal_dual`, less its sorts and its bound on the size
of a set: neither depends on a sample. A grammar that has all of another's rules and start symbols
has all its words.
"""

from distlearn import Progress
from distlearn_proofs.claims.stating.claim import Check
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

_EFFORT = 2_000_000
_METHOD = "first-order logic"
_TRUSTS = "Z3's unsat, and the first-order statement of the construction"
_DEFINITIONS = """
(declare-sort Example 0) (declare-sort Sample 0) (declare-sort Part 0) (declare-sort Around 0)
(declare-sort Name 0) (declare-sort Rule 0) (declare-sort Place 0) (declare-sort Tuple 0)
(declare-fun L (Example) Bool) (declare-fun has (Sample Example) Bool)
(declare-fun plug (Around Part) Example) (declare-const hole Around)
(declare-fun primal (Name) Bool)
(declare-fun S (Name Part) Bool) (declare-fun C (Name Around) Bool)
(declare-fun head (Rule) Name) (declare-fun child (Rule Place) Name)
(declare-fun place (Rule Place) Bool) (declare-fun decomposes (Rule Part) Bool)
(declare-fun at (Tuple Place) Part) (declare-fun apply (Rule Tuple) Part)

(define-fun within ((D Sample) (E Sample)) Bool (forall ((w Example)) (=> (has D w) (has E w))))
(define-fun fits ((c Around) (s Part)) Bool (L (plug c s)))
(define-fun K ((D Sample) (s Part)) Bool (exists ((c Around)) (has D (plug c s))))
(define-fun J ((D Sample) (c Around)) Bool (exists ((s Part)) (has D (plug c s))))
(define-fun AllStr ((X Name) (s Part)) Bool
  (ite (primal X) (S X s) (forall ((c Around)) (=> (C X c) (fits c s)))))
(define-fun AllCtx ((X Name) (c Around)) Bool
  (ite (primal X) (forall ((s Part)) (=> (S X s) (fits c s))) (C X c)))
(define-fun Str ((D Sample) (X Name) (s Part)) Bool (and (AllStr X s) (or (primal X) (K D s))))
(define-fun Ctx ((D Sample) (X Name) (c Around)) Bool (and (AllCtx X c) (=> (primal X) (J D c))))
(define-fun named ((D0 Sample) (X Name)) Bool
  (ite (primal X) (forall ((s Part)) (=> (S X s) (K D0 s)))
                  (forall ((c Around)) (=> (C X c) (J D0 c)))))
(define-fun initial ((D0 Sample) (D Sample) (X Name)) Bool
  (and (named D0 X) (forall ((s Part)) (=> (Str D X s) (fits hole s)))))
(define-fun production ((D0 Sample) (D Sample) (r Rule)) Bool
  (and (named D0 (head r))
       (forall ((p Place)) (=> (place r p) (named D0 (child r p))))
       (exists ((s Part)) (and (K D0 s) (decomposes r s)))
       (forall ((c Around) (t Tuple))
         (=> (and (Ctx D (head r) c)
                  (forall ((p Place)) (=> (place r p) (Str D (child r p) (at t p)))))
             (fits c (apply r t))))))

(declare-const D0 Sample) (declare-const D Sample)
(declare-const E0 Sample) (declare-const E Sample)
(declare-const rule Rule) (declare-const name Name)
(declare-const around Around) (declare-const parts Tuple)
(declare-fun some-part (Name) Part) (declare-fun some-around (Name) Around)
(assert (forall ((X Name)) (ite (primal X) (S X (some-part X)) (C X (some-around X)))))
"""


def theorem(text: str, premises: str, conclusion: str) -> Check:
    """In those terms, the premises imply the conclusion, and Z3 finds no contradiction in them."""

    def run(progress: Progress) -> Verdict[Evidence]:
        with Solver() as solver:

            def refutes(formula: str) -> bool:
                solver.load_commands([_DEFINITIONS, f"(assert {formula})"], text, logic="UF")
                return solver.refutes(_EFFORT, progress)

            if refutes(f"(and {premises} (not {conclusion}))") and not refutes(premises):
                return Verdict(Outcome.PROVED, method=_METHOD, trusts=_TRUSTS)
        return Verdict(Outcome.UNKNOWN, method=_METHOD, reason=f"it is not shown that {text}")

    return Check(f"in the construction, {text}", run)


KEEPS_ALL = """(and (=> (production D0 D rule) (production E0 E rule))
                    (=> (initial D0 D name) (initial E0 E name)))"""
"""The grammar named by E0 and filtered by E has the rules and start symbols of that of D0 and D."""

INCORRECT = """(and (AllCtx (head rule) around) (not (fits around (apply rule parts)))
  (forall ((p Place)) (=> (place rule p) (AllStr (child rule p) (at parts p)))))"""
"""The rule is incorrect, as that context and those parts show."""


def exposing_words(test: str) -> str:
    """The test holds of one word for the head, if it is primal, and one for each dual child."""
    return f"""(and (=> (primal (head rule)) ({test} (plug around (some-part (head rule)))))
      (forall ((p Place)) (=> (and (place rule p) (not (primal (child rule p))))
        ({test} (plug (some-around (child rule p)) (at parts p))))))"""


MORE_NAMING = theorem(
    "more naming words keep each rule and start symbol", "(and (within D0 E0) (= D E))", KEEPS_ALL
)
MORE_FILTERING = theorem(
    "more filtering words add no rule or start symbol", "(and (= D0 E0) (within E D))", KEEPS_ALL
)
ENOUGH_FILTERS = theorem(
    "an incorrect rule goes once the filter has certain words, at most one for each nonterminal",
    INCORRECT,
    f"(and {exposing_words('L')} (=> {exposing_words('has D')} (not (production D0 D rule))))",
)
