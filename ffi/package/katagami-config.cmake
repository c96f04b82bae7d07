# Defines katagami::katagami, the shared library, and katagami::static.

if(TARGET katagami::katagami)
  return()
endif()
get_filename_component(_katagami_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
separate_arguments(_katagami_system_libraries UNIX_COMMAND "@SYSTEM_LIBRARIES@")

add_library(katagami::katagami SHARED IMPORTED)
set_target_properties(katagami::katagami PROPERTIES
  IMPORTED_LOCATION "${_katagami_prefix}/lib/@SONAME@"
  IMPORTED_SONAME "@SONAME@"
  INTERFACE_INCLUDE_DIRECTORIES "${_katagami_prefix}/include")

add_library(katagami::static STATIC IMPORTED)
set_target_properties(katagami::static PROPERTIES
  IMPORTED_LOCATION "${_katagami_prefix}/lib/libkatagami.a"
  INTERFACE_INCLUDE_DIRECTORIES "${_katagami_prefix}/include"
  INTERFACE_LINK_LIBRARIES "${_katagami_system_libraries}")

unset(_katagami_prefix)
unset(_katagami_system_libraries)
