"""Test vectors: samples with their answers, as JSON that any implementation can run."""

from distlearn_properties.vectors.building import vectors_of
from distlearn_properties.vectors.files import read_vectors, write_vectors
from distlearn_properties.vectors.schema import SCHEMA
from distlearn_properties.vectors.vector import Binding, Vector, failures

__all__ = ["SCHEMA", "Binding", "Vector", "failures", "read_vectors", "vectors_of", "write_vectors"]
