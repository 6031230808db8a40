import CoreDomain

@testable import Accounts

/// Serves statements from memory instead of from the disk.
struct FakeStatementSource: StatementSource {
    let textsByPath: [String: String]

    func entries(at path: String) async -> Result<[StatementEntry], AccountsError> {
        let inside = textsByPath.keys.filter { $0.hasPrefix(path + "/") }
        let paths = inside.isEmpty ? [path] : inside.sorted()
        return .success(paths.map { path in StatementEntry(path: path) { await open(path) } })
    }

    private func open(_ path: String) async -> Result<StatementFile, AccountsError> {
        await .catching {
            guard let text = textsByPath[path] else {
                throw Fault("\(path) does not exist.", remedy: "Check the name and the folder.")
            }
            return try statementFile(text)
        }
    }
}
