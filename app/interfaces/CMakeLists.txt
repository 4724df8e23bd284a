croupier_layer(interfaces USES ground FILES
    game_module game_parts.h game_roles narrator offer offer_sheet pay_sheet payment.h refusals reseating role.h
    statement_grid.h)
