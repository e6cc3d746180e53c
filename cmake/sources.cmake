# Everything under src/ compiles on every core: a file for another core compiles to nothing.
get_filename_component(MOTEKEY_SOURCE_FOLDER "${CMAKE_CURRENT_LIST_DIR}/../src" ABSOLUTE)
file(GLOB_RECURSE MOTEKEY_SOURCES CONFIGURE_DEPENDS
  "${MOTEKEY_SOURCE_FOLDER}/*.c" "${MOTEKEY_SOURCE_FOLDER}/*.S")

get_filename_component(MOTEKEY_LEGACY_FOLDER "${CMAKE_CURRENT_LIST_DIR}/../legacy" ABSOLUTE)
file(GLOB_RECURSE MOTEKEY_LEGACY_SOURCES CONFIGURE_DEPENDS
  "${MOTEKEY_LEGACY_FOLDER}/*.c" "${MOTEKEY_LEGACY_FOLDER}/*.S")
