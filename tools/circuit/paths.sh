#!/bin/sh
# paths.sh LIST: prints the paths in make's CIRCUITS, one a line.
#
# Spaces part the paths, but a path may hold them too, so words are joined until they name a file
# or end in an extension that the tool reads. Quotes, a backslash before a space, ~/ and wildcards
# work as in the shell.

print_path() {
    case $1 in
    \"*\" | \'*\') set -- "$(printf '%s' "$1" | sed 's/^.//; s/.$//')" ;;
    esac
    case $1 in
    \~/*) set -- "$HOME/${1#??}" ;;
    esac
    if [ -e "$1" ]; then
        printf '%s\n' "$1"
    else
        # shellcheck disable=SC2086 # Expands wildcards. A missing file is left for the tool to report.
        (IFS='' && set +f && printf '%s\n' $1)
    fi
}

set -f
path=
for word in $1; do
    path=${path:+$path }${word%\\}
    case $(printf '%s' "${word%[\"\']}" | tr '[:upper:]' '[:lower:]') in
    *.circuit | *.geojson | *.json | *.gpx | *.kml | *.csv | *.tsv) ;;
    *\\) continue ;;
    *) [ -f "$path" ] || continue ;;
    esac
    print_path "$path"
    path=
done
[ -z "$path" ] || print_path "$path"
