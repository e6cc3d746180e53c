if(CONFIG_MOTEKEY)
  include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/sources.cmake")
  zephyr_library_named(motekey)
  zephyr_library_sources(${MOTEKEY_SOURCES})
  zephyr_include_directories("${MOTEKEY_SOURCE_FOLDER}")

  # For the whole image, since the application must agree with the library.
  foreach(profile FAST BALANCED SMALL)
    if(CONFIG_MOTEKEY_PROFILE_${profile})
      zephyr_compile_definitions(MK_PROFILE=MK_PROFILE_${profile})
    endif()
  endforeach()
endif()
