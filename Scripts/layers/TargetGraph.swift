import Foundation

/// The package's targets, each with the targets that the manifest lets it use.
struct TargetGraph {
    private var dependencies: [String: [String]] = [:]

    /// Reads lines such as `CoreDatabase CoreDomain CSQLite`.
    init(lines: some Sequence<String>) {
        for line in lines {
            let names = line.split(separator: " ").map(String.init)
            guard let target = names.first else { continue }
            dependencies[target] = Array(names.dropFirst())
        }
    }

    var coreTargets: [String] {
        dependencies.keys.filter { $0.hasPrefix("Core") }.sorted()
    }

    func isTarget(_ module: String) -> Bool {
        dependencies[module] != nil
    }

    func isFeature(_ module: String) -> Bool {
        isTarget(module) && FileManager.default.fileExists(atPath: "Features/\(module)")
    }

    /// Whether the target uses the module, directly or through other targets.
    func target(_ target: String, uses module: String) -> Bool {
        dependencies[target, default: []].contains { dependency in
            dependency == module || self.target(dependency, uses: module)
        }
    }
}
