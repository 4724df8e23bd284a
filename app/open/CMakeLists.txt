croupier_layer(open USES shell FILES
    books module.cpp open_offers open_view reports wording
    drafts/cell_draft.cpp drafts/deal_draft.cpp drafts/drafts.h drafts/money_drafts.cpp drafts/round_draft.cpp
    past/bg_stats past/bgg_plays past/result_correction past/result_draft
    seats/seating
    setup/level_list setup/row_form setup/sheet_editor setup/shipped_templates.cpp setup/templates
    words/labels.cpp words/refusals.cpp words/rules_page.cpp words/sentences.cpp)
