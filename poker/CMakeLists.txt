alphapo_library(poker USES base NEEDS hwy::hwy ALONE cards/evaluator_batch.cpp equity/reel_fits.cpp)
alphapo_embed(alphapo_poker preflop_wins builtin/preflop-wins.csv)
