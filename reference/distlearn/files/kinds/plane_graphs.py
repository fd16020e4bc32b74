"""Moved. This module is about to be removed."""

from distlearn.plane.kind import PLANE_GRAPHS as PLANE_GRAPHS
