import CoreDomain
import CoreFiles

/// Exports the books as text, and to files.
struct FileBooksExporter: BooksExporter {
    func export(
        _ archive: Archive,
        as format: Archive.Format,
        to path: String?
    ) async -> Result<String, AccountsError> {
        await .catching {
            let document =
                switch format {
                case .csv: TransactionsCSV(archive.transactions).text
                case .json: try ArchiveDTO(archive).text()
                case .journal: Journal(archive).text
                }
            if let path {
                try OutputFile.write(document, to: path)
            }
            return document
        }
    }
}
