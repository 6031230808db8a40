/// Lists the entries that imports have matched to a bank's row, newest first.
struct ListMatchesUseCase: Sendable {
    let books: Books

    func execute() async -> Result<[EntryMatch], AccountsError> {
        await books.read(\.entryMatches) { matches in
            try matches.all()
        }
    }
}
