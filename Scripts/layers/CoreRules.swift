/// Each Core target imports only what lies below it.
struct CoreRules {
    let graph: TargetGraph

    func violations() throws -> [Violation] {
        try graph.coreTargets.flatMap(forbiddenImports)
    }

    private func forbiddenImports(in target: String) throws -> [Violation] {
        let imports = try SourceFile.all(in: "Core/\(target)").flatMap(\.imports)
        let forbidden = imports.filter { !isAllowed($0.text, in: target) }
        return forbidden.map { module in
            Violation(
                place: module.place,
                rule: "\(target) may not import \(module.text).",
                remedy: "Core uses only the Core targets below it, "
                    + "and CoreDomain only the standard library."
            )
        }
    }

    private func isAllowed(_ module: String, in target: String) -> Bool {
        if target == "CoreDomain" {
            return module == "Synchronization"
        }
        let isFromToolchain = !graph.isTarget(module)
        return isFromToolchain || graph.target(target, uses: module)
    }
}
