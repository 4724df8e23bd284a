# The libraries besides Qt. Each is the system's, or else is built from its source.
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
endif()
include(FetchContent)

set(CROUPIER_SOURCES "$ENV{CROUPIER_SOURCES}" CACHE PATH "A folder of source archives, under their names in Debian")

# croupier_library(NAME [LIBRARY name] HEADER path LICENCE path SOURCES pattern... [URL address] ARCHIVE name SHA256 checksum
#                  [PATCH file] [CONFIG file define...])
# The target NAME. Without LIBRARY it is always built. The paths are inside the archive, and CONFIG stands for the header that
# the library's own build would write.
function(croupier_library name)
    cmake_parse_arguments(PARSE_ARGV 1 the "" "LIBRARY;HEADER;LICENCE;URL;ARCHIVE;SHA256;PATCH" "SOURCES;CONFIG")
    string(TOUPPER ${name} upper)
    cmake_path(GET the_HEADER FILENAME header)
    cmake_path(GET the_HEADER PARENT_PATH folder)
    if(the_LIBRARY)
        find_library(${upper}_LIBRARY ${the_LIBRARY})
        find_path(${upper}_FOLDER ${header} PATH_SUFFIXES ${name} ${the_LIBRARY})
    endif()
    if(${upper}_LIBRARY AND ${upper}_FOLDER)
        add_library(${name} INTERFACE)
        target_link_libraries(${name} INTERFACE ${${upper}_LIBRARY})
        target_include_directories(${name} SYSTEM INTERFACE ${${upper}_FOLDER})
        return()
    endif()
    set(archive ${the_URL})
    if(CROUPIER_${upper}_ARCHIVE)
        set(archive ${CROUPIER_${upper}_ARCHIVE})
    endif()
    foreach(place IN ITEMS ${CROUPIER_SOURCES} $ENV{CROUPIER_SOURCES})
        if(EXISTS ${place}/${the_ARCHIVE})
            set(archive ${place}/${the_ARCHIVE})
        endif()
    endforeach()
    if(NOT archive)
        message(FATAL_ERROR "Install ${name}, or set CROUPIER_SOURCES to a folder that holds Debian's ${the_ARCHIVE}")
    endif()
    if(the_PATCH)
        set(patch PATCH_COMMAND patch -p1 -i ${the_PATCH})
    endif()
    # A folder that does not exist keeps the library's own build files out.
    FetchContent_Declare(${name} URL ${archive} URL_HASH SHA256=${the_SHA256} ${patch} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${name})
    set(root ${${name}_SOURCE_DIR})
    set(${name}_SOURCE_DIR ${root} PARENT_SCOPE)
    croupier_notice(${name} "Its source is in Debian's archive." ${root}/${the_LICENCE})
    list(TRANSFORM the_SOURCES PREPEND ${root}/)
    file(GLOB sources ${the_SOURCES})
    add_library(${name} STATIC ${sources})
    target_compile_options(${name} PRIVATE -w)
    target_include_directories(${name} SYSTEM PUBLIC ${root}/${folder})
    if(the_CONFIG)
        list(POP_FRONT the_CONFIG file)
        list(TRANSFORM the_CONFIG REPLACE "^([A-Z0-9_]+)$" "\\1 1")
        list(JOIN the_CONFIG "\n#define " defines)
        file(CONFIGURE OUTPUT ${root}/${folder}/${file} CONTENT "#define ${defines}\n")
        target_compile_definitions(${name} PRIVATE HAVE_CONFIG_H _GNU_SOURCE)
    endif()
endfunction()

croupier_library(qrcodegen LIBRARY qrcodegencpp HEADER cpp/qrcodegen.hpp LICENCE Readme.markdown SOURCES cpp/qrcodegen.cpp
    URL https://github.com/nayuki/QR-Code-generator/archive/refs/tags/v1.8.0.tar.gz
    ARCHIVE qr-code-generator_1.8.0.orig.tar.gz SHA256 2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60)
croupier_library(libcsv LIBRARY csv HEADER csv.h LICENCE COPYING.LESSER SOURCES libcsv.c
    ARCHIVE libcsv_3.0.3+dfsg.orig.tar.gz SHA256 06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef)
croupier_library(muparser LIBRARY muparser HEADER include/muParser.h LICENCE LICENSE
    SOURCES src/muParser.cpp src/muParserB*.cpp src/muParserCallback.cpp src/muParserError.cpp src/muParserTokenReader.cpp
    ARCHIVE muparser_2.3.3.orig.tar.gz SHA256 91d26d8274ae9cd9c776ee58250aeddc6b574f369eafd03b25045b858a2b8177)
find_package(Iconv REQUIRED)
if(Iconv_IS_BUILT_IN)
    # Qt's prefix may have GNU's iconv.h, which renames the C library's functions. This names them back.
    target_compile_definitions(Iconv::Iconv INTERFACE libiconv=iconv libiconv_open=iconv_open libiconv_close=iconv_close)
endif()

set(parts apprentice ascmagic buffer cdf cdf_time compress der encoding fmtcheck fsmagic funcs is_csv is_json is_tar magic print
    readcdf softmagic)
list(TRANSFORM parts REPLACE "(.+)" "src/\\1.c")
croupier_library(libmagic LIBRARY magic HEADER src/magic.h LICENCE COPYING SOURCES ${parts}
    ARCHIVE file_5.44.orig.tar.gz SHA256 3751c7fba8dbc831cb8d7cc8aff21035459b8ce5155ef8b0880a27d028475f3b
    CONFIG config.h "VERSION \"5.44\"" "MAGIC \"\"" HAVE_STDINT_H HAVE_INTTYPES_H HAVE_UNISTD_H HAVE_INTPTR_T HAVE_UINTPTR_T
        HAVE_PREAD HAVE_VASPRINTF HAVE_ASPRINTF HAVE_DPRINTF HAVE_STRLCPY HAVE_STRLCAT HAVE_STRCASESTR HAVE_GETLINE HAVE_CTIME_R
        HAVE_ASCTIME_R HAVE_GMTIME_R HAVE_LOCALTIME_R HAVE_MEMMEM HAVE_STRNDUP HAVE_MKSTEMP)
if(libmagic_SOURCE_DIR)
    file(READ ${libmagic_SOURCE_DIR}/src/magic.h.in header)
    string(REPLACE X.YY 544 header "${header}")
    file(CONFIGURE OUTPUT ${libmagic_SOURCE_DIR}/src/magic.h CONTENT "${header}" @ONLY)
endif()

# Workbooks.
croupier_library(expat LIBRARY expat HEADER expat/lib/expat.h LICENCE expat/COPYING
    SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
    ARCHIVE expat_2.7.1.orig.tar.gz SHA256 85372797ff0673a8fc4a6be16466bb5a0ca28c0dcf3c6f7ac1686b4a3ba2aabb
    CONFIG expat_config.h "BYTEORDER 1234" "XML_GE 0" "XML_CONTEXT_BYTES 0" XML_DEV_URANDOM)
croupier_library(minizip LIBRARY minizip HEADER unzip.h LICENCE LICENSE
    SOURCES adler32.c crc32.c inf*.c zutil.c contrib/minizip/ioapi.c contrib/minizip/unzip.c
    ARCHIVE zlib_1.3.dfsg+really1.3.1.orig.tar.gz SHA256 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb)
if(minizip_SOURCE_DIR)
    target_include_directories(minizip SYSTEM PUBLIC ${minizip_SOURCE_DIR}/contrib)
    target_compile_definitions(minizip PRIVATE USE_FILE32API Z_HAVE_UNISTD_H)
endif()
croupier_library(freexl HEADER headers/freexl.h LICENCE COPYING SOURCES src/*.c
    URL https://www.gaia-gis.it/gaia-sins/freexl-sources/freexl-2.0.0.tar.gz
    ARCHIVE freexl_2.0.0.orig.tar.gz SHA256 176705f1de58ab7c1eebbf5c6de46ab76fcd8b856508dbd28f5648f7c6e1a7f0
    PATCH ${CMAKE_CURRENT_LIST_DIR}/freexl.patch CONFIG config.h "VERSION \"2.0.0\"")
target_link_libraries(freexl PRIVATE expat minizip Iconv::Iconv)
