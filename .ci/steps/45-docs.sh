#!/bin/sh
# Doxygen builds the manual without a warning, and every public name has a comment.
. .ci/setup.sh
need_build_tools
need_packages doxygen libxml2-utils

rm -rf build-docs
meson setup build-docs -Ddocs=enabled -Dexamples=disabled -Dtests=disabled >/dev/null
ninja -C build-docs docs/html

# Doxygen does not warn of a bare enumerator, so its XML is searched. One planted in a copy of the
# headers shows that the search works.
mkdir -p build-docs/copy/docs
cp -R include build-docs/copy
printf '/** @file */\n\n/** A list. */\nenum { PLANTED };\n' >build-docs/copy/include/ttt/planted.h
printf '@INCLUDE = docs/Doxyfile\nGENERATE_XML = YES\nUSE_MDFILE_AS_MAINPAGE =\n' |
    TTT_SOURCE=build-docs/copy TTT_OUTPUT=build-docs/copy doxygen -
bare=$(xmllint --xpath '(//memberdef | //enumvalue)[not(*/para)]/name/text()' \
    build-docs/copy/xml/*_8h.xml 2>/dev/null) || true
if [ "$bare" != PLANTED ]; then
    echo "Only PLANTED should lack a comment, but these do: $bare" >&2
    exit 1
fi
