"""Equilibria: of small games over their whole tree, and of guts from sampled deals."""
