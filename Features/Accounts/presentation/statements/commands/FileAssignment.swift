import CoreDomain
import CorePresentation

/// One part of `--send`, such as `amex-05.csv=Amex`. It also holds for the files like that one.
struct FileAssignment: Equatable, Sendable {
    private static let separator: Character = ";"

    let fileName: String
    let account: String

    /// Reads `amex-05.csv=Amex;loan-05.csv=Mortgage`.
    @Sendable static func list(from typed: String) throws -> [FileAssignment] {
        try typed.split(separator: separator).map { part in
            let sides = part.split(separator: "=", maxSplits: 1).map(\.trimmed)
            guard sides.count == 2 else {
                throw UsageError("'\(part)' names no account. Write FILE=ACCOUNT.")
            }
            return FileAssignment(fileName: sides[0], account: sides[1])
        }
    }

    /// The text that `list(from:)` reads.
    static func text(of assignments: [FileAssignment]) -> String {
        let parts = assignments.map { part in "\(part.fileName)=\(part.account)" }
        return parts.joined(separator: String(separator))
    }

    func names(_ file: StatementFile) -> Bool {
        file.name == fileName || file.name.hasSuffix("/" + fileName)
    }
}
