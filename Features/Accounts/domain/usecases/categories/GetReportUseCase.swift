/// One report for each currency that the month has income or spending in.
struct GetReportUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ month: Month) async -> Result<[MonthReport], AccountsError> {
        await repository.read { books in
            Dictionary(grouping: try books.categoryTotals(in: month), by: \.amount.currency)
                .map(MonthReport.init).sorted { $0.currency < $1.currency }
        }
    }
}
