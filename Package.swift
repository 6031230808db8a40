// swift-tools-version: 6.2
import PackageDescription

/// Each name yields the target `Features/NAME` and its tests, `Tests/NAMETests`.
let features: [String] = [
    "Accounts",
    "Stopwatch",
    "Poetry",
    "Movies",
]

/// Each Core target, with the targets below it.
let core: KeyValuePairs<String, [String]> = [
    "CoreDomain": [],
    "CoreDatabase": ["CoreDomain", "CSQLite"],
    "CoreFiles": ["CoreDomain", "CZlib"],
    "CoreNetwork": ["CoreDomain"],
    "CorePresentation": ["CoreDomain"],
    "CoreUI": ["CorePresentation"],
    "CoreFeature": [
        "CoreDomain", "CoreDatabase", "CoreFiles", "CoreNetwork", "CorePresentation", "CoreUI",
    ],
]

/// `Scripts/test NAME` sets this to leave out App, the other features and their tests, which then need not compile.
let only = Context.environment["SATCHEL_ONLY"]

let coreNames = core.map(\.key)
let keptFeatures = features.filter { only == nil || only == "App" || only == $0 }
let hasApp = only == nil || only == "App"
let settings: [SwiftSetting] = [.enableUpcomingFeature("ExistentialAny")]

/// `iconv` is part of the C library on Linux, and a library of its own on Apple's systems.
let iconvLibrary = LinkerSetting.linkedLibrary("iconv", .when(platforms: [.macOS, .iOS]))

func named(_ names: [String]) -> [Target.Dependency] { names.map { .target(name: $0) } }

func library(_ name: String, in folder: String, uses names: [String]) -> Target {
    .target(
        name: name,
        dependencies: named(names),
        path: "\(folder)/\(name)",
        swiftSettings: settings,
        linkerSettings: name == "CoreFiles" ? [iconvLibrary] : []
    )
}

func tests(of name: String) -> Target {
    let names = Set(coreNames + [name, "TestSupport"]).sorted()
    let fixtures = features.contains(name) || name == "App" ? ["Fixtures"] : []
    return .testTarget(
        name: "\(name)Tests",
        dependencies: named(names),
        exclude: fixtures,
        swiftSettings: settings
    )
}

let app = Target.executableTarget(
    name: "App",
    dependencies: named(coreNames + features),
    path: "App",
    swiftSettings: settings
)

var targets: [Target] = [
    .systemLibrary(name: "CSQLite", path: "Core/CSQLite"),
    .systemLibrary(name: "CZlib", path: "Core/CZlib"),
]
targets += core.map { library($0.key, in: "Core", uses: $0.value) }
targets += keptFeatures.map { library($0, in: "Features", uses: coreNames) }
targets += hasApp ? [app] : []
targets += [library("TestSupport", in: "Tests", uses: coreNames + ["CSQLite"])]
targets += (coreNames + features + ["App"]).filter { only == nil || only == $0 }.map(tests)

let package = Package(
    name: "Satchel",
    platforms: [.macOS(.v15)],
    products: hasApp ? [.executable(name: "satchel", targets: ["App"])] : [],
    targets: targets
)
