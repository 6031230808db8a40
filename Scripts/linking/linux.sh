# shellcheck shell=bash
# How Scripts/install links the executable on Linux, so that it needs no toolchain and starts fast.

# The linker looks here first, and takes an archive here in place of the system's shared library.
link_folder=$PWD/.build/link

# Without position independence, the loader has no hundred thousand addresses to fill in at each
# start. The libraries, the heap and the stacks still get random addresses.
# shellcheck disable=SC2034 # Scripts/install uses it.
linking_options=(
    --static-swift-stdlib
    --disable-local-rpath
    -Xswiftc -use-ld=lld
    -Xlinker --no-pie
    -Xlinker "-L$link_folder"
)

# Prints the name of each function of libcurl that this toolchain's Foundation calls.
libcurl_functions() {
    local folder
    folder=$(swiftc -print-target-info -static-stdlib |
        sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')
    nm --undefined-only "$folder"/linux/lib{FoundationNetworking,_CFURLSessionInterface}.a |
        awk '$2 ~ /^curl_/ { print $2 }' | sort -u
}

# Every function is defined, so the linker still reports any symbol that is missing.
add_late_libcurl() {
    libcurl_functions | sed 's/.*/FORWARD(&)/' >"$link_folder/libcurl-functions.h"
    clang -O2 -fPIC -fvisibility=hidden -I "$link_folder" \
        -c Scripts/linking/late-libcurl.c -o "$link_folder/late-libcurl.o"
    ar rcs "$link_folder/libcurl.a" "$link_folder/late-libcurl.o"
}

# Some systems have the archive in a package of its own. Without it, the shared library is used.
add_static_cpp_library() {
    local archive
    archive=$(clang -print-file-name=libstdc++.a)
    if [ -f "$archive" ]; then
        ln -s "$archive" "$link_folder"
    fi
}

prepare_linking() {
    rm -rf "$link_folder"
    mkdir -p "$link_folder"
    add_late_libcurl
    add_static_cpp_library
}
