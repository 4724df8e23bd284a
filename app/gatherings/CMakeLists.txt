croupier_layer(gatherings USES shell FILES
    table_group
    attendance codes dealer game_gathering.h gathering plan shared_bell terminal_classes
    club/club_shelf club/evening club/evening_draw club/evening_games club/evening_report club/open_championship)
