croupier_layer(open USES shell FILES
    books module.cpp open_offers open_view reports wording
    drafts/cell_draft.cpp drafts/deal_draft.cpp drafts/drafts.h drafts/money_drafts.cpp drafts/round_draft.cpp
    past/bg_stats past/bgg_plays past/club_sheet past/result_correction past/result_draft past/sheet_import past/sheet_plays past/sheet_rows past/sheet_twins
    phones/result_sheet.cpp phones/roles phones/scorer
    setup/evening_tables setup/level_list setup/row_form setup/sheet_editor setup/shipped_templates.cpp setup/templates
    words/labels.cpp words/refusals.cpp words/rules_page.cpp words/sentences.cpp)
