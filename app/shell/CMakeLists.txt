croupier_layer(shell USES table FILES
    game_rows open_tables settings shell storage_fault terminal_lists terminal_work
    work/files work/slices.h work/user_file work/work
    transfers/exports transfers/file_kinds transfers/importing transfers/jobs transfers/merge_report
    transfers/revising transfers/tasks
    setup/kit_file setup/list_preview setup/new_game setup/new_game_lists.cpp
    history/comparison history/game_versions history/history history/people history/review history/season
    history/worked_round)
