"""The learners of distributions, with their constants and statistical tests."""
