"""A report as JUnit XML, with one test case for each stage."""

import re
from xml.etree import ElementTree

from distlearn.languages.kind import Example
from distlearn_proofs import Outcome
from distlearn_properties.conformance.report import Report

# XML 1.0 cannot hold most of these, even as references.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_TAGS = {Outcome.REFUTED: "failure", Outcome.UNKNOWN: "error", None: "skipped"}


def to_junit(report: Report[Example]) -> str:
    """An unknown verdict is an error, since CI systems count a skipped test as a pass."""
    name = f"distlearn.conform.{report.plan.entry.name}"
    tags = [_TAGS.get(stage.outcome) for stage in report.stages]
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name=name, tests=str(len(tags)))
    for key, counted in {"failures": "failure", "errors": "error", "skipped": "skipped"}.items():
        suite.set(key, str(tags.count(counted)))
    for stage, tag in zip(report.stages, tags, strict=True):
        case = ElementTree.SubElement(suite, "testcase", classname=name, name=stage.name)
        if tag == "skipped":
            ElementTree.SubElement(case, tag, message="an earlier stage ended the run")
        elif tag is not None:
            witness = report.verdict.witness
            message = f"{witness.law}: {witness.finding}" if witness else report.verdict.reason
            ElementTree.SubElement(case, tag, message=_text(message)).text = _text(report)
    ElementTree.SubElement(suite, "system-out").text = _text(report)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _text(value: object) -> str:
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], str(value))
