alphapo_library(poker FOLDERS detail internal USES base NEEDS hwy::hwy)
alphapo_embed(alphapo_poker preflop_wins builtin/preflop-wins.csv)
