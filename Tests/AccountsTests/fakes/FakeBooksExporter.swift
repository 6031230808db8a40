import CoreDomain

@testable import Accounts

/// Keeps its files in memory. Its document names the format and lists the payees.
actor FakeBooksExporter: BooksExporter {
    private(set) var files: [String: String] = [:]

    func export(
        _ archive: Archive,
        as format: Archive.Format,
        to path: String?
    ) -> Result<String, AccountsError> {
        let lines = [format.rawValue] + archive.transactions.map(\.payee)
        let document = lines.joined(separator: "\n")
        guard let path else { return .success(document) }
        guard files[path] == nil else {
            return .failure(.fault(Fault("\(path) exists.", remedy: "Choose another name.")))
        }
        files[path] = document
        return .success(document)
    }
}
