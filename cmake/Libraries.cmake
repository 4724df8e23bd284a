# The libraries besides Qt. Each is the system's, or else is built from its source.
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
endif()
include(FetchContent)

# croupier_library(NAME LIBRARY name HEADER path LICENCE path SOURCES pattern... [URL address] SHA256 checksum)
# The target NAME. The paths are inside the source's archive, which CROUPIER_<NAME>_ARCHIVE can name.
function(croupier_library name)
    cmake_parse_arguments(PARSE_ARGV 1 the "" "LIBRARY;HEADER;LICENCE;URL;SHA256" "SOURCES")
    string(TOUPPER ${name} upper)
    set(CROUPIER_${upper}_ARCHIVE "${the_URL}"
        CACHE STRING "The address or the path of its source, for a system that does not have it")
    cmake_path(GET the_HEADER FILENAME header)
    cmake_path(GET the_HEADER PARENT_PATH folder)
    find_library(${upper}_LIBRARY ${the_LIBRARY})
    find_path(${upper}_FOLDER ${header} PATH_SUFFIXES ${name} ${the_LIBRARY})
    if(${upper}_LIBRARY AND ${upper}_FOLDER)
        add_library(${name} INTERFACE)
        target_link_libraries(${name} INTERFACE ${${upper}_LIBRARY})
        target_include_directories(${name} SYSTEM INTERFACE ${${upper}_FOLDER})
        return()
    endif()
    if(NOT CROUPIER_${upper}_ARCHIVE)
        message(FATAL_ERROR "Install ${name}, or set CROUPIER_${upper}_ARCHIVE to Debian's archive of its source")
    endif()
    # A folder that does not exist keeps the library's own build files out.
    FetchContent_Declare(${name} URL ${CROUPIER_${upper}_ARCHIVE} URL_HASH SHA256=${the_SHA256} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${name})
    croupier_notice(${name} "Its source is in Debian's archive." ${${name}_SOURCE_DIR}/${the_LICENCE})
    list(TRANSFORM the_SOURCES PREPEND ${${name}_SOURCE_DIR}/)
    file(GLOB sources ${the_SOURCES})
    add_library(${name} STATIC ${sources})
    target_compile_options(${name} PRIVATE -w)
    target_include_directories(${name} SYSTEM PUBLIC ${${name}_SOURCE_DIR}/${folder})
endfunction()

croupier_library(qrcodegen LIBRARY qrcodegencpp HEADER cpp/qrcodegen.hpp LICENCE Readme.markdown SOURCES cpp/qrcodegen.cpp
    URL https://github.com/nayuki/QR-Code-generator/archive/refs/tags/v1.8.0.tar.gz
    SHA256 2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60)
croupier_library(uchardet LIBRARY uchardet HEADER src/uchardet.h LICENCE COPYING SOURCES src/*.cpp src/LangModels/*.cpp
    URL https://www.freedesktop.org/software/uchardet/releases/uchardet-0.0.7.tar.xz
    SHA256 3fc79408ae1d84b406922fa9319ce005631c95ca0f34b205fad867e8b30e45b1)
croupier_library(libcsv LIBRARY csv HEADER csv.h LICENCE COPYING.LESSER SOURCES libcsv.c
    SHA256 06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef)
find_package(Iconv REQUIRED)
