# What each system needs around the program. See docs/install.md and docs/android.md.
set(app_id org.croupier.Croupier)
set(here ${CMAKE_CURRENT_LIST_DIR})

if(ANDROID)
    math(EXPR code "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
    set_target_properties(croupier PROPERTIES
        QT_ANDROID_PACKAGE_SOURCE_DIR ${here}/android
        QT_ANDROID_VERSION_NAME ${PROJECT_VERSION}
        QT_ANDROID_VERSION_CODE ${code}
        QT_ANDROID_MIN_SDK_VERSION 28
        # From 37, a shared table needs the user to grant ACCESS_LOCAL_NETWORK, which the app does not ask for.
        QT_ANDROID_TARGET_SDK_VERSION 36
        # The screens are in a library, where the deployment tool would not look for imports.
        QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml)
    return()
elseif(IOS)
    set_target_properties(croupier PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${here}/ios/Info.plist.in
        MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id}
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
        XCODE_ATTRIBUTE_PRODUCT_BUNDLE_IDENTIFIER ${app_id}
        XCODE_ATTRIBUTE_TARGETED_DEVICE_FAMILY "1,2"
        QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml)
    # The installer's Qt Multimedia does not link without them.
    if(COMMAND qt_add_ios_ffmpeg_libraries)
        qt_add_ios_ffmpeg_libraries(croupier)
    endif()
    return()
endif()

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/croupier)
install(TARGETS croupier)
install(FILES ${here}/linux/copyright ${PROJECT_BINARY_DIR}/app/licences.txt DESTINATION ${docs})
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

install(FILES ${here}/linux/${app_id}.desktop DESTINATION ${data}/applications)
install(FILES ${here}/linux/${app_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${here}/linux/${app_id}.mime.xml DESTINATION ${data}/mime/packages RENAME ${app_id}.xml)
install(FILES qml/drawings/logo.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)

# Debian wants both compressed, without a time stamp.
function(croupier_install_compressed file destination)
    get_filename_component(name ${file} NAME)
    set(copy ${PROJECT_BINARY_DIR}/packaging/${name})
    configure_file(${file} ${copy} @ONLY)
    execute_process(COMMAND gzip -9nf ${copy} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${copy}.gz DESTINATION ${destination})
endfunction()
set(CPACK_PACKAGE_CONTACT "Croupier maintainers <maintainers@croupier.example>" CACHE STRING "The .deb's maintainer")
croupier_install_compressed(${here}/linux/croupier.1 ${CMAKE_INSTALL_MANDIR}/man1)
croupier_install_compressed(${here}/linux/changelog ${docs})

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${here}/linux/run-packages.txt)
file(STRINGS ${here}/linux/run-packages.txt run_packages REGEX "^[a-z]")
list(JOIN run_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME croupier)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chips, scores and clocks for tabletop games")
set(CPACK_PACKAGE_DESCRIPTION "Croupier is a touch app for whoever runs a tabletop game. It works offline,
in French and English. Every entry is on disk before it shows, and any of
them can be undone or corrected.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info")
include(CPack)
