import CoreDomain
import CoreFiles

struct FileBooksExporter: BooksExporter {
    func export(_ archive: Archive, as format: Archive.Format, to path: String?) async -> Result<
        String, AccountsError
    > {
        await .catching {
            let text =
                switch format {
                case .csv: Self.csv(archive.transactions)
                case .json: try ArchiveDTO(archive).text()
                case .journal: Journal(archive).text
                }
            if let path { try OutputFile.write(text, to: path) }
            return text
        }
    }

    /// One row for each transaction, so that the amounts add up and the file can be imported again.
    private static func csv(_ transactions: [Transaction]) -> String {
        var csv = CSVWriter(header: [
            "Date", "Account", "Payee", "Amount", "Currency", "Category", "Note", "Status",
        ])
        for row in transactions {
            let parts = row.splits.map { "\($0.category)=\($0.amount.decimal)" }.joined(
                separator: "; "
            )
            csv.append([
                .value(row.date.description), .text(row.accountName), .text(row.payee),
                .value(row.amount.decimal),
                .value(row.amount.currency.code),
                .text(row.counterpart.map { "[\($0.accountName)]" } ?? row.category ?? parts),
                .text(row.note), .value(row.status.rawValue),
            ])
        }
        return csv.text
    }
}
