import CoreDomain

@testable import Accounts

/// Serves statements from memory instead of from the disk.
struct FakeStatementSource: StatementSource {
    let textsByPath: [String: String]

    func open(_ path: String) async -> Result<StatementFile, AccountsError> {
        await .catching {
            guard let text = textsByPath[path] else {
                throw Fault("\(path) does not exist.", remedy: "Check the name and the folder.")
            }
            return try statementFile(text)
        }
    }
}
