/// The rules for Core: each target imports only what lies below it.
struct CoreRules {
    /// Each target of the package, with the targets that the manifest lets it use.
    let dependencies: [String: [String]]

    func violations() throws -> [Violation] {
        try dependencies.keys.filter { $0.hasPrefix("Core") }.sorted().flatMap { target in
            try Source.all(in: "Core/\(target)", modules: []).flatMap { file in
                file.imports.filter { !target.mayImport($0.text, given: dependencies) }.map {
                    Violation(
                        path: file.path,
                        line: $0.line,
                        rule: "\(target) may not import \($0.text).",
                        remedy:
                            "Core uses only the Core targets below it, and CoreDomain only the standard library."
                    )
                }
            }
        }
    }
}

extension String {
    fileprivate func mayImport(_ module: String, given dependencies: [String: [String]]) -> Bool {
        if self == "CoreDomain" { return module == "Synchronization" }
        guard dependencies[module] != nil else { return true }
        return dependencies[self, default: []].contains {
            $0 == module || $0.mayImport(module, given: dependencies)
        }
    }
}
