# shellcheck shell=bash
# shellcheck disable=SC2154 # Tests/Scripts/run sets $app_command, $app_prefix and $work.
# The installed executable reaches a server, and works without libcurl as far as it can. It is not
# optimised, which spares minutes, but it is linked as any other is.

Scripts/new-feature Letters --remote --entity Letter >/dev/null
without_warnings Scripts/install --quick --prefix "$work/prefix"
installed=$work/prefix/bin/$app_command

# serve FOLDER PORT_FILE serves the folder on a free loopback port, and writes down which.
serve() {
    exec python3 -c '
import functools, http.server, pathlib, sys
handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=sys.argv[1])
server = http.server.HTTPServer(("127.0.0.1", 0), handler)
pathlib.Path(sys.argv[2]).write_text(str(server.server_port))
server.serve_forever()' "$1" "$2" 2>/dev/null
}

# The subshell has a trap of its own, which stops the server.
(
    mkdir -p "$work/site"
    echo '[{"text": "Dear Ivy"}]' >"$work/site/letters"
    rm -f "$work/port"
    serve "$work/site" "$work/port" &
    server=$!
    trap 'kill $server' EXIT
    until [ -s "$work/port" ]; do
        kill -0 $server || fail "the server did not start"
        sleep 0.1
    done
    export "${app_prefix}_LETTERS_URL=http://127.0.0.1:$(cat "$work/port")"

    if [ "$(uname)" = Linux ]; then
        if ldd "$installed" | grep -E 'curl|swift|Foundation'; then
            fail "those are loaded at every start"
        fi

        # The loader finds this empty file first, and gives up as it does when there is none.
        mkdir -p "$work/no-libcurl"
        touch "$work/no-libcurl/libcurl.so.4"
        without_libcurl=(env "LD_LIBRARY_PATH=$work/no-libcurl" "$installed")

        refuses "libcurl is missing*apt-get install libcurl4" "${without_libcurl[@]}" letters feed
        says "Added 'Ferns'" "${without_libcurl[@]}" letters add Ferns
        says "Network*libcurl is missing*apt-get install" "${without_libcurl[@]}" doctor
        says '"has_libcurl":*false' "${without_libcurl[@]}" doctor --json
    fi

    says "Dear Ivy" "$installed" letters feed
    says '"has_libcurl":*true' "$installed" doctor --json
)
