croupier_files(sources *.cpp *.h)
add_library(croupier_db STATIC ${sources})
target_link_libraries(croupier_db PUBLIC croupier_core Qt6::Sql)
croupier_unite(croupier_db ${sources})
