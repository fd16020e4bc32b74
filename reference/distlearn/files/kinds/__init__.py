"""Kinds of example: how words, trees and graphs are read, shown and ordered."""
