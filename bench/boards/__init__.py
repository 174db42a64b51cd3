"""Boards ten times the usual size."""
