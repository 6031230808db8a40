# shellcheck shell=bash
# shellcheck disable=SC2154 # Tests/Scripts/run sets $checkout and $work.
# Another package depends on this one by its git URL, and builds no feature.

outside=$work/outside
rm -rf "$outside"
mkdir -p "$outside/Sources/Outside"
cd "$outside" || exit

cat >Package.swift <<SWIFT
// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Outside",
    platforms: [.macOS(.v15)],
    dependencies: [
        .package(url: "file://$checkout", revision: "$(git -C "$checkout" rev-parse HEAD)")
    ],
    targets: [
        .executableTarget(
            name: "Outside",
            dependencies: [.product(name: "CorePresentation", package: "checkout")]
        )
    ]
)
SWIFT

cat >Sources/Outside/main.swift <<'SWIFT'
import CorePresentation

struct Counter: Reducer {
    func reduce(_ count: inout Int, _ step: Int) -> Effect<Int, Never> {
        count += step
        return .none
    }
}

let store = Store(Counter(), state: 1)
store.send(2)
print(store.state.counting("fern"))
SWIFT

says "3 ferns" swift run --disable-dependency-cache Outside
built=$(cd .build/debug/Modules && echo *.swiftmodule)
expected="CoreDomain.swiftmodule CorePresentation.swiftmodule Outside.swiftmodule"
[ "$built" = "$expected" ] || fail "it built $built"
