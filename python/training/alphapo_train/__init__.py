"""Holds the programs that `alphapo.train` and `alphapo.learn` run. It has nothing to import."""
