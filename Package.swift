// swift-tools-version: 6.2
import PackageDescription

let appName = "Satchel"

/// Each name yields the target `Features/NAME` and its tests, `Tests/NAMETests`.
/// `Scripts/new-feature` and `Scripts/remove-feature` edit this list.
let features: [String] = [
    "Accounts",
    "Stopwatch",
    "Poetry",
    "Movies",
]

/// Each Core target, with the targets that it may import.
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

let coreNames = core.map(\.key)

// MARK: - What is built

/// The one target that `Scripts/test NAME`, `Scripts/preview NAME` or `Scripts/run --only NAME`
/// works on. The other features are then left out of the package, so they need not compile.
let onlyTarget = Context.environment["\(appName.uppercased())_ONLY"]

/// `Scripts/run --only NAME` also sets this, to get an executable with just that feature.
let includesOnlyApp = Context.environment["\(appName.uppercased())_ONLY_APP"] != nil

let includesApp = onlyTarget == nil || onlyTarget == "App"
let includedFeatures = features.filter { includesApp || $0 == onlyTarget }

let testableNames = coreNames + features + ["App"]
let testedNames = testableNames.filter { onlyTarget == nil || $0 == onlyTarget }

// MARK: - Targets

let swiftSettings: [SwiftSetting] = [.enableUpcomingFeature("ExistentialAny")]

/// `iconv` is part of the C library on Linux, and a library of its own on Apple's systems.
let iconvLibrary = LinkerSetting.linkedLibrary("iconv", .when(platforms: [.macOS, .iOS]))

func dependencies(named names: [String]) -> [Target.Dependency] {
    names.map { .target(name: $0) }
}

func libraryTarget(_ name: String, in folder: String, importing names: [String]) -> Target {
    .target(
        name: name,
        dependencies: dependencies(named: names),
        path: "\(folder)/\(name)",
        swiftSettings: swiftSettings,
        linkerSettings: name == "CoreFiles" ? [iconvLibrary] : []
    )
}

func testTarget(for name: String) -> Target {
    let importedNames = Set(coreNames + [name, "TestSupport"])
    let hasFixtures = !coreNames.contains(name)

    return .testTarget(
        name: "\(name)Tests",
        dependencies: dependencies(named: importedNames.sorted()),
        exclude: hasFixtures ? ["Fixtures"] : [],
        swiftSettings: swiftSettings
    )
}

let appTarget = Target.executableTarget(
    name: "App",
    dependencies: dependencies(named: coreNames + features),
    path: "App",
    swiftSettings: swiftSettings
)

/// App with another list of features. `Scripts/run` writes the folder, which has a link to `App`.
let onlyAppTarget = Target.executableTarget(
    name: "OnlyApp",
    dependencies: dependencies(named: coreNames + includedFeatures),
    path: ".build/only-app",
    exclude: ["App/FeatureList.swift"],
    swiftSettings: swiftSettings
)

var targets: [Target] = [
    .systemLibrary(name: "CSQLite", path: "Core/CSQLite"),
    .systemLibrary(name: "CZlib", path: "Core/CZlib"),
    libraryTarget("TestSupport", in: "Tests", importing: coreNames + ["CSQLite"]),
]
for (name, importedNames) in core {
    targets.append(libraryTarget(name, in: "Core", importing: importedNames))
}
for name in includedFeatures {
    targets.append(libraryTarget(name, in: "Features", importing: coreNames))
}
if includesApp {
    targets.append(appTarget)
}
if includesOnlyApp {
    targets.append(onlyAppTarget)
}
targets += testedNames.map(testTarget)

// MARK: - Products

/// Another package can import any of these without building a feature.
let libraryNames = coreNames + ["TestSupport"]

var products: [Product] = libraryNames.map { name in .library(name: name, targets: [name]) }
if includesApp {
    products.append(.executable(name: appName.lowercased(), targets: ["App"]))
}
if includesOnlyApp {
    products.append(.executable(name: "\(appName.lowercased())-only", targets: ["OnlyApp"]))
}

let package = Package(
    name: appName,
    platforms: [.macOS(.v15), .iOS(.v18)],
    products: products,
    targets: targets
)
