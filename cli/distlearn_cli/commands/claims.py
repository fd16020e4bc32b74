"""`distlearn claims`."""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from distlearn import InputError
from distlearn_cli.arguments.flags import seconds
from distlearn_cli.session import Session
from distlearn_proofs.verdicts.status import exit_code, tally


def command(
    session: Session,
    names: Annotated[
        list[str] | None, Argument(help="Claims or subjects. The default is all of them.")
    ] = None,
    only_list: Annotated[bool, Option("--list", help="List them, and check nothing.")] = False,
    markdown: Annotated[bool, Option("--markdown", help="Write the manual's page.")] = False,
    timeout: Annotated[float | None, seconds("For each, answer unknown after this long.")] = None,
) -> int:
    """Check named statements from the literature.

    A false one is shown with its witness and its corrected form. The exit code is 1 if a verdict
    is not the expected one, or else 3 if one is unknown.

    \b
    Example:
      distlearn claims --list
      distlearn claims ancbn-positive-is-substitutable primes
    """
    # The catalogue imports every check, which `distlearn --help` has no need of.
    from distlearn_proofs.claims import catalogue, page, report, running

    names = names or []
    if markdown:
        if names or only_list or session.as_json:
            raise InputError("--markdown writes the whole page; give it no name, --list or --json")
        session.write(page.claims_page(timeout=timeout, progress=session.progress))
        return 0
    chosen, cited = catalogue.find_claims(names), catalogue.cited_in(names)
    unchecked = {"cited": list(map(asdict, cited))}
    if only_list:
        data = [claim.to_data() for claim in chosen]
        session.report({"claims": data, **unchecked}, report.listing(chosen, cited))
        return 0
    results = []
    for result in running.check_claims(chosen, timeout=timeout, progress=session.progress):
        results.append(result)
        if not session.as_json:
            session.print_lines(report.result_lines(result))
            session.result.flush()
    summary = tally(statuses := [result.status for result in results])
    if session.as_json:
        data = [result.to_data() for result in results]
        session.print_json({"claims": data, **unchecked, "summary": summary})
    else:
        session.print_lines([", ".join(f"{count} {status}" for status, count in summary.items())])
        if cited:
            session.note(f"{len(cited)} more cited and not checked: see --list")
    return exit_code(statuses)
