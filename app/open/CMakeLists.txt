croupier_layer(open USES shell FILES
    module.cpp open_offers open_view reports rules_page.cpp shipped_templates.cpp templates wording
    past/bg_stats past/result_correction past/result_draft
    seats/seating)
