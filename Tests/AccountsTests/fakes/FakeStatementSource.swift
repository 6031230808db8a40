import CoreDomain

@testable import Accounts

/// Serves statements from memory instead of from the disk.
struct FakeStatementSource: StatementSource {
    let textsByPath: [String: String]

    func paths(at path: String) async -> Result<[String], AccountsError> {
        let inside = textsByPath.keys.filter { $0.hasPrefix(path + "/") }
        return .success(inside.isEmpty ? [path] : inside.sorted())
    }

    func open(_ path: String) async -> Result<StatementFile, AccountsError> {
        await .catching {
            guard let text = textsByPath[path] else {
                throw Fault("\(path) does not exist.", remedy: "Check the name and the folder.")
            }
            return try statementFile(text)
        }
    }
}
