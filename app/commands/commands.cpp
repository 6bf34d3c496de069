#include "alphapo/app/commands/commands.h"

namespace alphapo::app {

std::vector<Command> all_commands() {
  return {
      train_command(),   ablate_command(),     evaluate_command(),  predict_command(),      decide_command(),
      sweep_command(),   rank_command(),       equity_command(),    odds_command(),         spot_command(),
      ranges_command(),  icm_command(),        table_command(),     bots_command(),         match_command(),
      compare_command(), tournament_command(), tune_command(),      replay_command(),       review_command(),
      convert_command(), connect_command(),    calibrate_command(), bayes_tables_command(), solve_command(),
      learn_command(),   audit_command(),      exploit_command(),   export_command(),       quiz_command(),
      play_command(),    serve_command(),
  };
}

}  // namespace alphapo::app
