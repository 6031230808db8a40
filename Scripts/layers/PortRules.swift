import SwiftSyntax

/// A port holds no logic, and each port to the outside has a fake.
struct PortRules {
    /// The syntax with which a body decides or repeats something.
    private static let controlFlow: Set<SyntaxKind> = [
        .ifExpr, .guardStmt, .switchExpr, .unresolvedTernaryExpr, .forStmt, .whileStmt,
        .repeatStmt, .doStmt, .closureExpr, .binaryOperatorExpr,
    ]

    let feature: FeatureSources

    func violations() -> [Violation] {
        feature.files.flatMap(extensionsWithLogic) + portsWithoutFakes()
    }

    private func extensionsWithLogic(in file: SourceFile) -> [Violation] {
        let portNames = feature.ports.map(\.text)
        let offenders = file.all(ExtensionDeclSyntax.self).filter { declaration in
            portNames.contains(declaration.extendedType.trimmedDescription)
                && holdsLogic(declaration.memberBlock)
        }
        return offenders.map { declaration in
            Violation(
                place: file.place(of: declaration),
                rule: "An extension of the port \(declaration.extendedType.trimmedDescription) "
                    + "may not hold logic.",
                remedy: "Move it to a named domain service that is given the port."
            )
        }
    }

    /// A member that only passes a call on, as `func all() { all(limit: nil) }` does, is no logic.
    private func holdsLogic(_ members: MemberBlockSyntax) -> Bool {
        members.descendants.contains { node in
            let statementCount = node.as(CodeBlockItemListSyntax.self)?.count ?? 0
            return statementCount > 1 || Self.controlFlow.contains(node.kind)
        }
    }

    private func portsWithoutFakes() -> [Violation] {
        let conformances = feature.tests.flatMap(\.conformances)
        let fakes = conformances.filter { $0.type.text.hasPrefix("Fake") }
        let fakedPorts = feature.protocols(adoptedBy: fakes)
        let unfakedPorts = feature.drivenPorts.filter { !fakedPorts.contains($0.text) }

        return unfakedPorts.map { port in
            Violation(
                place: port.place,
                rule: "The port \(port.text) has no fake.",
                remedy: "Add Fake\(port.text) to Tests/\(feature.name)Tests/fakes, and run "
                    + "one contract suite on it and on the real adapter."
            )
        }
    }
}
