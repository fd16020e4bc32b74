"""Literal definitions, Hypothesis strategies and the laws that learners obey."""
