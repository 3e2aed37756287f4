#!/bin/sh
# Writes the C source behind assets.h. Usage: embed.sh FILE...
set -eu

url_of() {
    case $1 in
    */page/index.html) echo / ;;
    */page/*) echo "/playground/${1##*/}" ;;
    *) echo "/${1##*/}" ;;
    esac
}

content_type_of() {
    case $1 in
    *.html) echo 'text/html; charset=utf-8' ;;
    *.css) echo 'text/css; charset=utf-8' ;;
    *.js) echo 'text/javascript; charset=utf-8' ;;
    *.json) echo application/json ;;
    *.svg) echo image/svg+xml ;;
    *.png) echo image/png ;;
    *)
        echo "$0: no content type is known for $1" >&2
        exit 1
        ;;
    esac
}

echo '/* Made by embed.sh. */'
echo '#include "playground/assets.h"'

index=0
for file in "$@"; do
    bytes=$(od -An -v -tx1 "$file")
    echo "static const unsigned char file${index}[] = {"
    echo "$bytes" | sed 's/ *\([0-9a-f][0-9a-f]\)/0x\1,/g'
    echo '};'
    index=$((index + 1))
done

echo 'const Asset assets[] = {'
index=0
for file in "$@"; do
    content_type=$(content_type_of "$file")
    echo "    {\"$(url_of "$file")\", \"$content_type\", file$index, sizeof file$index},"
    index=$((index + 1))
done
echo '};'
echo "const size_t asset_count = $#;"
