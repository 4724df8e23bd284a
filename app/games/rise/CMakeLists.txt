croupier_layer(rise USES shell FILES
    example.cpp module.cpp report.cpp rise_offers rise_view rules_page.cpp wording
    phones/roles phones/scorer)
