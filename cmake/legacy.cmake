# The schemes of legacy/, as a second library over the first.
add_library(motekey_legacy STATIC ${MOTEKEY_LEGACY_SOURCES})
add_library(motekey::legacy ALIAS motekey_legacy)
set_target_properties(motekey_legacy PROPERTIES EXPORT_NAME legacy)
target_link_libraries(motekey_legacy PUBLIC motekey)
target_include_directories(motekey_legacy PUBLIC "$<BUILD_INTERFACE:${MOTEKEY_LEGACY_FOLDER}>")
target_compile_options(motekey_legacy PRIVATE "$<TARGET_PROPERTY:motekey,COMPILE_OPTIONS>")
